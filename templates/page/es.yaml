# The web page's words. $name is a placeholder. A field has a label, and may have a line of help.
# This translation is machine-made, and no native speaker has checked it.
nav:
  label: Herramientas
  start: Inicio
  kit: Tu kit
  randomizer: Proyectar un reto
  stuck: Grupo atascado
  undo: Deshacer
  redo: Rehacer
message:
  error: "Problema: "
  warning: "Revisa: "
  errors: {one: Hay que cambiar una respuesta., other: Hay que cambiar $count respuestas.}
  warnings: Hay algo que conviene revisar antes de imprimir.
  show: Ver dónde
  reset: Quitar este ajuste
  no_answer: printkit no responde. ¿Sigue en marcha? Tu trabajo se conserva, y la página continuará cuando vuelva a responder.
  no_python: printkit no ha podido iniciarse en este navegador. Comprueba la conexión y recarga la página, o prueba con un navegador más reciente.
  not_kept: Este navegador no guardará tu trabajo. Descarga el kit antes de salir y ábrelo aquí la próxima vez.
  too_large: Ese archivo supera el límite de $count MB. Usa uno más pequeño.
  quoted: «$text»
  comma: ", "
  machine_made: Esta traducción es automática y puede tener errores.
notice:
  opened: Se ha abierto $name en lugar del kit que había.
  given: Se ha abierto el kit con el que se inició printkit.
  list_replaced: La lista de $name ha sustituido a los nombres que tenías.
  list_edited: Los nombres están ahora en una lista que puedes editar, en lugar de $name.
  game_kept: Las opciones que solo sirven para «$game» se guardan para cuando vuelvas a ese juego.
  fresh: Has empezado de cero.
  style_replaced: El estilo en blanco y negro ha sustituido a «$name».
  thrift: Ahora las cartas son más pequeñas y los materiales comparten hojas.
  close: Cerrar
python:
  loading: Preparándolo todo. La primera visita es la que más tarda.
  offline: Listo. A partir de ahora funciona sin conexión.
start:
  title: ¿Qué quieres preparar?
  lead: Juegos de cartas para enseñar lógica sin pantallas, listos para imprimir.
  game: Elige un juego
  carry_on: Seguir con tu kit
  under_way: "$game: $job"
  packs: "Para imprimir ya:"
  pack: $job, para imprimir ya en papel $paper
  pack_language: "(idioma: $language)"
  more: En clase y después
  randomizer: Muestra a la clase un reto nuevo, con solución demostrada.
  stuck: ¿Aún pueden ganar? Encuentra la jugada con la que perdieron o da una pista.
  open: Abrir un kit guardado
  open_help: Elige un zip que hayas descargado aquí y modifícalo.
  private: Los nombres y las imágenes no salen de este ordenador, y este navegador recuerda tu kit.
  fresh: Empezar de cero
  forget: Borrar mi trabajo de este ordenador
  forget_sure: ¿Borrar el kit, los nombres y las imágenes de este navegador? No se puede deshacer.
game:
  central-processing.about: Desde los 10 años. Lleva ocho bits a una meta con AND, OR, XOR y NOT.
  big-small-same.about: De 3 a 10 años. Compara números y aprende qué significan el «no» y los conjuntos.
job:
  cards: [Una baraja, "Las cartas, sus reglas y doce retos, para probar el juego."]
  lesson: [Una sesión para mi clase, "Cartas para cada grupo, retos, fichas y un plan de la sesión."]
  unit: [Seis sesiones, "Cuadernos, diapositivas, una prueba y planes para toda una unidad."]
  worksheets: [Solo fichas, "Cada estudiante recibe sus propias preguntas, y tú, las soluciones."]
  puzzles: [Un libro de retos, "Cuarenta retos para hacer a solas con un lápiz. Nada que recortar."]
  together: [Un juego en equipo, "Todos en un tablero, para llegar a casa antes que el tiburón."]
  saved: [Tu kit guardado]
kit:
  label: Tus respuestas
  game: Juego
  job: Material
  skip: Saltar a la vista previa
  back: Volver a las preguntas
  see: Ver las páginas
  colour: Tinta o tóner
  in_colour: Color
  in_grey: Blanco y negro
  names: Nombres, si quieres que se impriman
  names_hint: Un nombre por línea, o filas de una hoja de cálculo
  choose_list: O elige un archivo
  counted: Se calcula a partir de los nombres.
  left_out: "Se ha omitido: $name"
  understood: {one: Cómo se ha leído el nombre, other: Cómo se han leído los $count nombres}
  group: grupo $name
  level: nivel $number
  large_print: letra grande
  choose_file: Elegir un archivo
  own_theme: Usar un archivo de estilo
  remove: Quitar
  remove_this: Quitar $name
  reading: Leyendo…
  add: Añadir
  add_to: Añadir a «$name»
  what_to_add: Qué añadir a «$name»
  theme_colours: Volver a los colores habituales
  usual: Lo habitual
  mixed: Variados, de fáciles a difíciles
  plays: {one: Se ganan en 1 jugada, other: Se ganan en $count jugadas}
  every_lesson: Todas las sesiones
  lesson: Sesión $number
  whole_class: Toda la clase
  pupil: Estudiante $number
  thrift: Para una clase, las cartas pequeñas y las hojas compartidas ahorran mucho papel.
  use_thrift: Ahorrar papel
  no_class: Si queda vacío, se hace uno de cada.
  one_set: Se hace solo un ejemplar. La clase se conserva para los demás materiales.
  class_set: Hay suficiente para toda la clase.
  make_one_set: Hacer solo uno
  make_class_set: Hacer para toda la clase
  new_groups: La lista ha cambiado desde la descarga, y los grupos pueden ser otros.
  keep_groups: Conservar los grupos anteriores
  only_part: "Esto es solo una parte del kit: $parts."
  whole_kit: Volver al kit completo
  more: Más opciones
group:
  your_class: Tu clase
  your_printer: Tu impresora
  teaching: Qué vas a enseñar
  look: Aspecto
  part: Reimprimir para una sesión o un estudiante
  art: Colores, imágenes y fuentes
  play: Reglas y variantes
  printer: Ajuste de la impresora
  deck: Cartas y corte
  class: Grupos, repuestos y lista de clase
  setups: Retos
  worksheets: Fichas
  unit: Cuaderno y prueba
  exports: Imprentas y mesas virtuales
  general: Idioma, textos y retos nuevos
preview:
  label: Vista previa
  files: Archivos del kit
  pages: Páginas de este archivo
  page: $name, página $number
  page_number: Página
  of: de $count
  earlier: Anterior
  later: Siguiente
  enlarge: Ampliar $name
  spare: opcional
  no_picture: Este archivo no tiene páginas que mostrar. Descárgalo para abrirlo.
  download_one: Descargar este archivo
  download: Descargar todo
  starting: Calculando los retos…
  making: Generando $name ($number de $count)…
  failed: No hay nada que descargar hasta que se corrija
  stale: Estas páginas son anteriores a tu último cambio.
  sheets: {one: $count hoja, other: $count hojas}
  count_files: {one: $count archivo, other: $count archivos}
  no_print: no se imprime
  plan: "Plan de impresión: $sheets"
  optional: y $count más si quieres
  columns: {file: Archivo, pages: Páginas, sheets: Hojas, ink: "Tinta, cm²", advice: Cómo imprimir}
  parts: {once: Imprimir una sola vez, lesson: Imprimir antes de cada sesión, one-lesson: Imprimir para la sesión, test: Imprimir para la prueba, optional: Opcional, unprinted: No se imprime}
  needed: Total necesario
  actual_size: Imprime a tamaño real (100 %), nunca con «ajustar a la página».
# A file's name is read a part at a time: worksheets-key.pdf is "Fichas, soluciones".
file:
  deck: Baraja
  reprint: reimpresión
  reference: Hoja de consulta
  setups: Retos
  worksheets: Fichas
  workbook: Cuadernos
  test: Prueba
  slides: Diapositivas
  puzzle-book: Libro de retos
  mat: Tapetes
  hints: Tiras de pistas
  box: Caja
  labels: Etiquetas
  groups: Grupos
  marks: Puntuaciones
  guide: Guía docente
  calibration: Hoja de calibración
  proof: Muestrario de cartas
  die: Dado
  board: Tablero
  exports: Exportación
  key: soluciones
  fronts: anversos
  backs: reversos
  large-print: letra grande
  lesson: sesión $number
randomizer:
  about: Un reto para el juego y las reglas de tu kit, con solución demostrada.
  hardness: Dificultad
  any: Cualquiera
  easy: Fácil
  medium: Media
  hard: Difícil
  deal: Nuevo reto
  fill: Pantalla completa
  picture: La mesa. $facts
  from_seat: Desde el lado de $who
  hands: Las manos son secretas. Muéstralas de una en una, mientras los demás no miran.
  show_hand: Cartas de $who
stuck:
  code: Código del reto
  code_help: Está impreso junto a cada reto.
  find: Buscar
  find_label: Buscar el reto
  no_code: ¿Sin código? Elige el juego
  unstarted: Escribe el código de la hoja del grupo. Luego añade las jugadas que han hecho, o coloca las cartas tal como están, para ver si aún pueden ganar.
  made: Jugadas hechas
  counted_from: Se cuentan desde que colocaste las cartas. «Deshacer» recupera las jugadas anteriores.
  type: O escribe una jugada
  again: Empezar de nuevo
  lost_it: aquí perdieron
  missed_par: aquí se escapó el mínimo
  go_back: Volver a antes de esa jugada
  advice: Pistas y solución
  hints: Pistas
  hint: Mostrar una pista
  answer: La solución, jugada a jugada
  next: Siguiente jugada
  back: Atrás
  needs_change: Hay que cambiar algo en las cartas.
  enter: Introduce las cartas tal como están.
  now: La mesa ahora
  after: Tras la jugada $number de la solución
  tap: Toca lo que no coincida con la mesa real.
  locked: Vuelve al principio de la solución para cambiar la mesa.
  bit: $row, bit $number
  reads: "Para $who: "
  remove: Quitar $card de «$row»
  add: Añadir…
  reached: Ya alcanzada
card:
  back: Reverso de las cartas
  accent: Títulos
  number: Número
field:
  language: [Idioma]
  paper: [Papel]
  theme: [Estilo]
  materials: [Qué incluye el kit]
  seed: [Palabra para retos nuevos, "Con otra palabra u otro número salen otros retos, preguntas y grupos."]
  text: [Tus propios textos, Sustituye una frase en todos los sitios donde se imprime.]
  printer.duplex: ["¿Imprime a doble cara?"]
  printer.margin: [Borde al que no llega la impresora]
  printer.back_offset: [Desplazar los reversos, "A la derecha y hacia abajo, si no coinciden con los anversos. La hoja de calibración da los dos números."]
  printer.reverse_backs: [Reversos en orden inverso, Si das la vuelta a las hojas a mano y los reversos salen en las que no son.]
  printer.save_paper: [Compartir hojas, "Pone los tapetes y las listas de jugadas al dorso de otras hojas, y abrevia las soluciones."]
  deck.copies: [Número de barajas, Una clase recibe una por grupo.]
  deck.size: [Tamaño de las cartas, "Un nombre, o una medida como 60x90mm."]
  deck.bit_size: [Tamaño de las cartas de bit]
  deck.bleed: [Dibujo más allá del corte, Disimula los cortes algo desviados.]
  deck.gutter: [Espacio entre cartas]
  deck.marks: [Cómo vas a cortar]
  deck.corner_radius: [Guías para redondear las esquinas]
  deck.backs: [Reverso en las cartas de la mano]
  deck.kit_marks: [Símbolo del grupo en cada carta, Ayuda a devolver las cartas sueltas a su sitio.]
  deck.thickness: [Grosor de una carta, La caja se hace a medida.]
  deck.only: [Cartas perdidas para reimprimir, "Sus nombres, separados por comas."]
  deck.kit: [Grupo que las perdió]
  deck.counts: [Cartas de la baraja]
  deck.immediates: [Tus propias filas de bits, "Separadas por comas: 11110000, 10101010."]
  deck.highest: [Número más alto, Elige 5 para los más pequeños.]
  deck.add_to: [Baraja que ya tienes, Imprime solo las cartas que le faltan.]
  deck.die: [Imprimir el dado]
  art.colors: [Colores]
  art.labels: [Nombres de las cartas]
  art.images: [Imágenes de las cartas]
  art.logo: [Logotipo de la escuela]
  art.gate_symbols: [Símbolos de las puertas lógicas]
  art.fonts.text: [Fuente del texto]
  art.fonts.bold: [Fuente de la negrita]
  art.fonts.display: [Fuente de los títulos]
  art.fonts.mono: [Fuente de los bits y los códigos]
  art.fonts.mono_bold: [Fuente de los bits grandes]
  art.fonts.fallback: [Fuente para otras escrituras]
  class.name: [Nombre de la clase]
  class.size: ["¿Cuántos estudiantes?"]
  class.roster: [Lista de clase]
  class.pairing: [Quién se sienta con quién]
  class.keep_groups: [Mantener los grupos anteriores, "El groups.csv de una descarga anterior, para que sus cartas sigan sirviendo."]
  class.spare_kits: [Barajas de repuesto]
  class.spare_sheets: [Fichas de repuesto sin nombre]
  class.only: [Solo un estudiante, "Sus páginas otra vez, con las mismas preguntas."]
  class.encoding: ["Codificación de la lista", "Cámbiala si las letras de los nombres se ven mal."]
  class.keep_rows: ["Filas que sí son alumnos", "Los números de las filas omitidas por error."]
  class.sheet: [Pestaña de la hoja de cálculo]
  class.name_column: [Columna de nombres, "Su encabezado, su letra o su número."]
  class.group_column: [Columna de grupos]
  class.level_column: [Columna de niveles]
  class.large_print_column: [Columna de quién necesita letra grande]
  class.language_column: [Columna de lenguas familiares]
  setups.count: [Retos por grupo, "En una unidad, para cada sesión."]
  setups.layout: [Retos por página]
  setups.deal: [Cartas iniciales]
  setups.par: ["¿Qué dificultad tienen los retos?"]
  setups.difficulty: [Tipo de reto, "Un número del 1 al 4, o un intervalo. Cuenta los unos o los ceros de la meta, los que sean menos. Más no significa más difícil."]
  big-small-same.setups.difficulty: [Lo poco que ayuda la suerte, "Un número del 1 al 4, o un intervalo. Con 1, a menudo se da con la mejor solución al azar."]
  setups.teamwork: [Hacen falta todos los jugadores]
  setups.uses: [Cartas necesarias en cada reto, "Separadas por comas: nand, shl."]
  setups.goals: [Metas seguidas]
  setups.aim: [Objetivo de los retos]
  worksheets.topics: [Temas, "Si no marcas ninguno, se incluyen todos los que encajan con el juego."]
  worksheets.level: ["¿Qué dificultad tienen las preguntas?", "Si la lista de clase indica un nivel, se usa ese."]
  worksheets.questions: [Preguntas por tema]
  worksheets.versions: [Versiones distintas, "Déjalo vacío para una por estudiante, o escribe un número."]
  worksheets.exit_ticket: [Terminar con un ticket de salida]
  worksheets.bits: [Bits por pregunta]
  worksheets.operators: [Operadores de las preguntas]
  unit.lessons: ["¿Qué sesiones?"]
  unit.minutes: [Minutos por sesión]
  unit.workbook: [Cuaderno]
  unit.test_versions: [Versiones de la prueba]
  unit.only: [Solo una sesión, Las cartas van con la primera.]
  proof.guides: [Líneas de corte en el muestrario de cartas]
  exports.formats: [Otros formatos de las cartas]
  exports.dpi: [Resolución de las imágenes PNG (ppp)]
  exports.tabletop_url: [Dirección de las imágenes para Tabletop Simulator]
  play.players: [Jugadores por grupo]
  play.bits: [Bits por fila, Las filas cortas van mejor con los más pequeños.]
  play.rules: [Reglas]
  play.seating: [Asientos]
  play.cards: [Cartas con las que jugar]
  play.level: ["¿Qué nivel tienen?", Cada nivel amplía el anterior. Las edades son orientativas.]
  play.win: [Cómo se gana]
  play.sets: [Número de conjuntos]
  play.swap: [Cambiar una carta al pasar]
option:
  "yes": Sí
  "no": "No"
  auto: Cuando convenga
  paper: {a4: A4, letter: Carta (EE. UU.), legal: Legal (EE. UU.), a3: A3, a5: A5, tabloid: Tabloide}
  theme: {classic: Clásico, mono: Blanco y negro, circuit: Circuito, large-print: Letra grande}
  printer.duplex:
    long-edge: Sí, gira la hoja como un libro
    short-edge: Sí, gira la hoja como un bloc
    manual: No, daré la vuelta a las hojas a mano
    fold: No, doblaré y pegaré las cartas
    none: No, imprimir solo a una cara
  materials: {deck: Baraja, reference: Hoja de consulta, setups: Retos, worksheets: Fichas, workbook: Cuadernos, test: Prueba, slides: Diapositivas, puzzle-book: Libro de retos, mat: Tapetes, box: Caja, guide: Guía docente, calibration: Hoja de calibración, proof: Muestrario de cartas}
  deck.marks: {crop: Con cúter y regla, lines: Con tijeras o guillotina, none: Sin marcas}
  art.gate_symbols: {ansi: Formas curvas (ANSI), iec: Rectángulos (IEC)}
  class.pairing: {seeded: Al azar, in-order: Por orden de lista}
  setups.layout: {page: Uno, slips: "Varios, en tiras"}
  setups.deal: {hands: Indicadas en la hoja, shuffled: Barajadas y repartidas}
  setups.aim: {both: Un poco de cada, clear: Llevarse todas las cartas, collect: Reunir números}
  worksheets.level: {1: Fácil, 2: Media, 3: Exigente}
  big-small-same.worksheets.level: {1: Solo dibujos, 2: "Signos, con puntos para contar", 3: Signos y números}
  unit.workbook: {booklet: Cuadernillo doblado, pages: Páginas enteras}
  exports.formats: {svg: SVG, png: PNG, tabletop-simulator: Tabletop Simulator, game-crafter: The Game Crafter, makeplayingcards: MakePlayingCards, print-shop: PDF para imprenta}
  play.rules: {beginner: Básicas, advanced: "Avanzadas, con una pila común"}
  play.seating: {facing: Frente a frente, side-by-side: Lado a lado}
  play.cards: {custom: La baraja impresa, standard: Una baraja de póquer}
  play.win: {most: Llevarse más cartas, sequence: Reunir antes todos los números, together: "En equipo, contra un tiburón"}
  play.level:
    die: "De 3 a 5 años: mayor, menor o igual, con un dado"
    basic: "Desde los 5: los signos >, < y =="
    tandem: "Desde los 6: dos signos juntos"
    not: "Desde los 6: «no»"
    sets: "Desde los 7: conjuntos"
    arithmetic: "Desde los 8: sumas y dobles"
