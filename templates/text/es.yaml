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
  total: {one: Una hoja en total., other: "**$count hojas** en total, además de esta guía."}
  tips_title: En la impresora
  tips:
    trial: Imprime solo la primera hoja de la baraja y mírala al trasluz. Si los reversos no coinciden, añade **calibration** a materials, en la configuración.
    stacks: Las hojas con cartas del mismo tamaño llevan los mismos cortes, así que córtalas apiladas.
    answers: Las soluciones y las pistas contienen respuestas. Sepáralas del material del alumnado.
  when:
    once: {one: "Una sola vez: una hoja", other: "Una sola vez: $count hojas"}
    lesson: {one: "Para la clase: una hoja", other: "Para la clase: $count hojas"}
    optional: {one: "Opcional: una hoja", other: "Opcional: $count hojas"}
  why:
    once: Cuenta con tiempo para recortar. Guarda todo para el próximo grupo, y reimprime solo las páginas escritas.
    lesson: En estas hojas se escribe o se dobla.
    optional: La clase funciona sin esto. Las soluciones se pueden leer en pantalla.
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
