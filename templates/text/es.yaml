# Words that both games print. $name is a placeholder, and **this** is bold.
language: es
list:
  and: $first y $last
  or: $first o $last
title:
  document: "$game: $part"
  deck: Baraja
  reprint: Cartas reimpresas
  reference: Hoja de consulta
  setups: Retos
  setups_key: Soluciones de los retos
  calibration: Calibración
  proof: Vista previa
  worksheets: Fichas
  worksheets_key: Soluciones de las fichas
  answers: Respuestas
  exit_ticket: Ticket de salida
  groups: Grupos
  mat: Tapete
  hints: Tiras de pistas
  box: Caja
  labels: Etiquetas para sobres
  guide: Guía docente
  workbook: Cuaderno
  workbook_key: Soluciones de los cuadernos
  test: Prueba
  test_key: Criterios de corrección
  slides: Diapositivas
  puzzle_book: Libro de retos
advice:
  card: cartulina
  paper: papel
  long_edge: A doble cara, por el borde largo, en $stock
  short_edge: A doble cara, por el borde corto, en $stock
  one_side: A una cara, en $stock
  single_card: A una cara, en cartulina
  fold: A una cara, en papel; dobla por la línea discontinua, pega y recorta
  fold_some: A una cara, en cartulina fina; dobla y pega las hojas con línea discontinua y recorta
  manual_fronts: Imprime esto primero, a una cara, en $stock
  manual_backs: Da la vuelta a las hojas de $file por el borde largo, cárgalas de nuevo e imprime esto
  proof: Para ver en pantalla
  svg: Cada cara a tamaño real
  png: Cada cara a $dpi ppp
  service: Sube las imágenes; quantities.csv empareja anversos y reversos
  tabletop: En import.txt se explica cómo cargar las barajas
  print_shop: Para la imprenta; una cara de carta por página, con sangrado
  groups: No se imprime; conserva estos grupos para la próxima vez
  booklet: A doble cara, por el borde corto, en papel; dobla juntas las hojas de cada cuaderno
  slides: Proyéctalas a pantalla completa
  marks: Guarda una copia y anota en ella los puntos
tabletop:
  address: $file carga todas las barajas, pero solo si sabe dónde están las imágenes. Pon en exports.tabletop_url la dirección de su carpeta y vuelve a generar los archivos. Para jugar en línea, súbelas a una carpeta web, como https://example.org/cards. Si solo juegas en este ordenador, basta una dirección como file:///C:/cards.
  saved: Copia $file en Saves/Saved Objects, dentro de la carpeta del programa (Documents\My Games\Tabletop Simulator en Windows, ~/Library/Tabletop Simulator en macOS, ~/.local/share/Tabletop Simulator en Linux). En una partida, elige Objects, Saved Objects.
  cache: El programa guarda las imágenes que ya ha cargado. Si cambias las cartas, ponlas en una dirección nueva.
  by_hand: También puedes importar las barajas a mano, sin ninguna dirección. Busca cada imagen y elige Cloud para que la vean los demás jugadores, o Local si es solo para este ordenador.
  how: En Tabletop Simulator, elige Objects, Components, Cards, Custom Deck, una vez por cada baraja de abajo.
  sideways: Deja Sideways desactivado, incluso con cartas apaisadas. Gira la vista ampliada, y estas imágenes ya están derechas.
calibration:
  print: Imprime esta hoja a doble cara y a tamaño real, igual que imprimirás la baraja.
  rulers: Mide una de las reglas. Si sale corta o larga, desactiva «ajustar a la página» y vuelve a imprimir.
  light: Da la vuelta a la hoja, mírala al trasluz y sigue los pasos del reverso.
  flip: "**El giro.** Busca el círculo negro del anverso. Debe quedar en el recuadro «Bien»."
  right: Bien
  wrong: Borde erróneo
  flip_fix: Si queda en el otro, cambia el borde de giro en el diálogo de impresión o pon $other en printer.duplex.
  offset: "**El desfase.** Una línea del anverso cruza cada escala. Lee el número de la marca que tapa."
  type: "Escribe ambos números en la configuración:"
  across: primero
  down: segundo
  check: "**La comprobación.** Imprime otra vez esta hoja con los números nuevos. La cruz quedará en el centro del anillo."
  current: "Impreso con: $setting"
edge:
  front: $kit · hoja $number de $total · anverso
  back: $kit · hoja $number de $total · reverso
  cut_order: "Corta en orden: (1) las líneas paralelas a este texto, de marca a marca, sin llegar a los bordes del papel; (2) las demás, de lado a lado."
  fold: Dobla por la línea discontinua, con lo impreso hacia fuera. Pega, deja secar y corta por las líneas.
  two_sizes: ✂ Corta primero la tira de cartas pequeñas. Luego corta por todas las líneas rectas, por esta cara.
term:
  setup: Reto
  code: Código
  # Not "par", which also means an even number.
  par: Mínimo
  goal: Meta
  kit: Kit
  notes: Notas
  given_to: Asignado a
  how_many: Cantidad
  first: Primero
  last: Último
setup:
  title: Reto $number
solution:
  start: Inicio
kit:
  name: Kit $number $symbol
  count_back: Cuenta las cartas antes de cerrar
  total: {one: Una carta en total, other: $count cartas en total}
  slip:
    check: "Mírala a contraluz: las caras deben coincidir."
    cut: Recorta esta ficha, y luego las cartas.
    keep: Guarda la ficha para contar las cartas.
  pack_away: Cuenta las cartas al recoger
sheet:
  name: Nombre
  example: Ejemplo
  working_space: Espacio para operar
  glue: pegar
  make_box: Corta por las líneas continuas, marca y dobla las discontinuas y pega la pestaña por dentro del borde opuesto.
  check: preguntas
  continued: $title (continuación)
  cut: cortar
  fold: doblar
  number: N.º $number
spoken:
  space: Espacio para la respuesta
  boxes: "Casillas para rellenar: $count"
  answer: "Respuesta: $answer"
  circled: Rodeado
  gap: ¿Qué va aquí?
  places: "Posiciones, desde la izquierda: $numbers"
mat:
  part: Fila $row, columna $column. Recorta por la línea y une.
plan:
  title: Plan de impresión
  actual_size: Imprime todo a **tamaño real** (100 %), nunca con «ajustar a la página». Los archivos ya incluyen todas las copias, así que imprime cada uno **una sola vez**.
  pupils: {one: un estudiante, other: $count estudiantes}
  class: {one: "Para $pupils, con un kit.", other: "Para $pupils, con $count kits."}
  file: Archivo
  pages: Págs.
  sheets: Hojas
  how: Cómo imprimir
  total: {one: "Hace falta **una hoja**, además de esta guía.", other: "Hacen falta **$count hojas**, además de esta guía."}
  tips_title: En la impresora
  tips:
    trial: Imprime solo la primera hoja de la baraja y mírala al trasluz. Si los reversos no coinciden, añade **calibration** a materials, en la configuración.
    stacks: Las hojas con cartas del mismo tamaño llevan los mismos cortes, así que córtalas apiladas.
    answers: Las soluciones y las pistas contienen respuestas. Sepáralas del material del alumnado.
  when:
    once: {one: "Una sola vez: una hoja", other: "Una sola vez: $count hojas"}
    lesson: {one: "Para la clase: una hoja", other: "Para la clase: $count hojas"}
    optional: {one: "Opcional: una hoja", other: "Opcional: $count hojas"}
    each_lesson: {one: "Antes de cada sesión: una hoja en total", other: "Antes de cada sesión: $count hojas en total"}
    nothing: "Antes de cada sesión: nada"
    test: {one: "Para la prueba: una hoja", other: "Para la prueba: $count hojas"}
  why:
    once: Guarda los kits y sus reglas para el próximo grupo.
    lesson: Estas hojas se gastan en la sesión.
    optional: Se puede dar la clase sin imprimir esto.
    each_lesson: El nombre de cada archivo indica su sesión.
    nothing: Las diapositivas muestran los retos. Sin proyector, imprime los retos opcionales de la sesión.
    test: Resérvalas hasta después de la última sesión.
  on_screen: No se imprime
lesson:
  title: Una clase de $minutes minutos
  minutes: Minutos
  vocabulary: Vocabulario
  mistakes: Errores frecuentes
  curriculum: Relación con el currículo
  check_codes: Comprueba estos códigos en la edición que sigue tu escuela.
  worked_play: Un ejemplo para proyectar
  ticket: Reserva tiempo para el ticket de salida, que está al final.
  untaught: "La ficha tiene también temas que van más allá de esta clase, así que resuelve antes sus ejemplos: $topics."
  next_play: Siguiente jugada
  won: Con eso se gana.
hint:
  title:
    idea: "Pista 1: la idea"
    cards: "Pista 2: las cartas"
    first_play: "Pista 3: la primera jugada"
key:
  solution: $title · mínimo $par
  proved_title: Qué está demostrado
  stuck_title: Si un grupo se atasca
  stuck: Da las pistas de una en una y deja que lo intenten de nuevo antes de la siguiente. Cada solución es una de las más cortas; puede haber otras. **printkit solve CÓDIGO** resuelve cualquier reto a partir de su código.
  stuck_short: Pide que empiecen de nuevo. Nombra las cartas de la primera jugada y luego da las jugadas de una en una. Cada solución es una de las más cortas; puede haber otras. **printkit solve CÓDIGO** también da pistas.
  levels: "El alumnado solo ve un símbolo de su nivel: $level1 es el nivel 1, $level2 el nivel 2 y $level3 el nivel 3."
  marking: Busca cada ficha por el código de su encabezado. El código de sus preguntas, al pie, debe ser el mismo que aquí. Tras esta tabla vienen todas las fichas con sus respuestas.
  sheet: Ficha
  score: Puntos
  scores: Puntuaciones
  questions: Preguntas $first a $last
  marking_alone: Busca cada ficha por el código de su encabezado. El código de sus preguntas, al pie, debe ser el mismo que aquí.
  workbooks: Busca cada cuaderno por su nombre o su código. El código de las preguntas de una sesión, al pie de sus páginas, debe ser el mismo que aquí.
  part:
    practice: "**Práctica:** $numbers."
    exit: "**Pregunta de salida:** $numbers."
    homework: "**Deberes:** $numbers."

unit:
  lesson: Sesión $number
  lesson_title: "Sesión $number: $title"
  aim: "**Objetivo.**"
  words: Palabras nuevas
  game_time: A jugar
  part:
    exit: Pregunta de salida
    homework: "Deberes: $topic"
  contents:
    page: Página
    done: En clase
    homework: Deberes
  overview: {one: "Una sesión de $minutes minutos", other: "$count sesiones de $minutes minutos"}
  marking: Corrección
  changes: Si algo cambia
  advice:
    marking:
      exit: Revisa la pregunta de salida según van terminando, cada una con su fila de las soluciones de los cuadernos.
      homework: Los deberes están en el cuaderno, tras cada pregunta de salida. Se corrigen con la misma fila.
      test: Haz la prueba tras la última sesión, con minuto y medio por punto. Sus versiones preguntan lo mismo con otros números, y se alternan en cada grupo.
      totals: Anota los puntos en una copia de marks.xlsx. Los suma por tema, y así se ve qué repasar.
    changes:
      pupil: "Un cuaderno perdido o alguien nuevo: genera de nuevo con **--pupil NOMBRE**, solo para sus páginas."
      lesson: Para repartir las sesiones de una en una, genera con **--lesson N**. Las preguntas son las mismas que en el cuaderno completo.
      length: Para menos sesiones, o de otra duración, cambia **unit.lessons** y **unit.minutes**. Cada sesión se apoya en las anteriores.
  steps:
    kits: "**Kits.** Muestra la lista de grupos. Cada grupo recorta su kit: hacen falta tijeras y un sobre por grupo. Si ya están recortados, da estos minutos al juego."
    starter: "**Inicio.**"
    example: "**Ejemplo resuelto.**"
    game: "**A jugar.** Resuelve el primer reto con la clase. Los grupos más lentos pueden dejar el último."
    practice: "**Práctica.** Responden en el cuaderno las preguntas de la sesión, hasta la de salida."
    exit: "**Pregunta de salida.** A solas y sin ayuda. Quien la falle empieza contigo la próxima sesión."
    close: "**Cierre.** Los grupos cuentan sus cartas. Manda los deberes del cuaderno."
  recall: "Empieza con la diapositiva «De la última vez». Luego pregunta:"
  expect: "**Respuesta:**"
  slides: {one: "(Diapositiva $first)", other: "(Diapositivas $first–$last)"}
  example: Ejemplo resuelto
  solutions: Soluciones, con el mínimo de jugadas
  they: Lo que ves
  say: Qué decir
  cutting:
    check: Busca las hojas con el número de tu kit.
    cut: Repártelas y recorta por las líneas.
    count: Ordena las cartas y cuéntalas.
    keep: Guárdalas en un sobre. Sirven en todas las sesiones.

slides:
  example: "Ejemplo: $topic"
  answer: "$title: la respuesta"
  kits: Prepara tu kit
  recall: De la última vez
  starter: Para empezar
  idea: La idea de hoy
  together: Te toca
  hand: Tus cartas
  par: {one: "$title: gana en una jugada", other: "$title: gana en $count jugadas"}
  one_way: Es una de las soluciones más cortas. La tuya puede ser otra.
  practice: En tu cuaderno
  open: Abre el cuaderno por la sesión $number.
  alone:
    example: Mira el ejemplo.
    practice: Responde las preguntas que lo siguen.
    exit: Haz al final la pregunta de salida, sin ayuda.
    homework: Deja los deberes para casa.

test:
  total: Total
  marks: {one: "[1 punto]", other: "[$count puntos]"}
  marks_title: Puntos
  scheme: {one: "La prueba vale un punto. Busca su versión arriba y comprueba al pie el código de sus preguntas. Cada pregunta tiene una sola respuesta correcta, que vale se llegue como se llegue.", other: "La prueba vale **$count puntos**. Busca su versión arriba y comprueba al pie el código de sus preguntas. Cada pregunta tiene una sola respuesta correcta, que vale se llegue como se llegue."}
  awarding: Cómo puntuar

marks:
  out_of: Máximo
  mean: Media de la clase
  part:
    practice: Práctica
    exit: Pregunta de salida
    homework: Deberes
book:
  tagline: $puzzles retos para ti y tu lápiz
  how_to_play: Cómo se juega
  chapter: "Capítulo $number: $title"
  page: pág. $page
  hints: Pistas
  stuck: ¿No te sale? Hay **pistas** en la página $hints y **respuestas** en la $answers.
  every_answer: Las jugadas van en orden. Si hay una segunda respuesta correcta, también está aquí; no hay más.
  or: "O bien:"
  codes: "Para adultos: un ordenador comprobó cada reto. Da el código de un reto a «printkit solve» para verlo resuelto."
  done:
    title: ¡Enhorabuena!
    solved: He resuelto los $puzzles retos.
    date: Fecha
