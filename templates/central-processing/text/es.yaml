# Central Processing's words. $AND, $OR, $XOR and $NOT are the operators' labels.
game:
  title: Central Processing
  credits: Central Processing es un diseño de Ford McDill, Ivy Huang y Luca Guerrera (Wesleyan University), que lo cedieron al dominio público. Edición hecha con printkit.
card:
  one: "1"
  zero: "0"
  and: AND
  or: OR
  xor: XOR
  not: NOT
  nand: NAND
  nor: NOR
  xnor: XNOR
  shl: SHL
  shr: SHR
  rol: ROL
  ror: ROR
  black: Negro
  red: Rojo
  house: Propio
  back: Central Processing
  immediate: $colour $bit
  standing_for: $rank ($card)
  kind:
    bit: Bit
    operator: Operador
    immediate: Inmediato
  rule:
    and: 1 solo si **ambos** bits son 1
    or: 1 si **al menos un** bit es 1
    xor: 1 solo si los bits **difieren**
    not: "**Invierte** cada bit; sin origen"
    nand: 0 solo si **ambos** bits son 1
    nor: 1 solo si **ningún** bit es 1
    xnor: 1 solo si los bits **coinciden**
    shl: Todo un lugar a tu **izquierda**; entra un 0
    shr: Todo un lugar a tu **derecha**; entra un 0
    rol: El bit de tu **izquierda** pasa al otro extremo
    ror: El bit de tu **derecha** pasa al otro extremo
    house: Una fila fija de bits.
    immediate: "El bit $bit es **$odd**.\nEl resto, $rest."
  use:
    set_bit: "**$operator** pone a 1 el bit $bit"
    clear_bit: "**$operator** pone a 0 el bit $bit"
    flip_bit: "**$operator** invierte el bit $bit"
    set_rest: "**$operator** pone a 1 el resto"
    clear_rest: "**$operator** pone a 0 el resto"
    flip_rest: "**$operator** invierte el resto"
    set_ones: "**$operator** pone a 1 donde hay 1"
    clear_zeros: "**$operator** pone a 0 donde hay 0"
    flip_ones: "**$operator** invierte donde hay 1"
rank:
  ace: A
  and: "9"
  or: "10"
  xor: J
  not: Q
  king: K
term:
  player: Jugador
  play: Jugada
  operator: Operador
  source: Origen
  target: Destino
  # In full, it is too wide for the truth tables in large print.
  result: Result.
  difficulty: Dificultad
register:
  own: el registro de $player
  center: el centro
play:
  with_source: "**$player:** $operator con $source sobre $target"
  without_source: "**$player:** $operator sobre $target"
table:
  goal: {one: Meta, other: Meta $number}
  center: Centro
  own: Jugador $player
setup:
  facts: "**Mínimo $par** · dificultad $difficulty · $rules · $seats"
  rules:
    beginner: reglas básicas
    advanced: reglas avanzadas
  seats:
    facing: asientos frente a frente
    side_by_side: asientos lado a lado
  hand: "**Jugador $player:** tu mano"
  fold: dobla primero
  pick: "Coloca los tres registros. Busca tus seis cartas sin que tu pareja mire. Baraja el resto: es el mazo."
  lucky: "Roba como siempre, pero separa en tu mano las cartas del mazo o de la pila: dan menos puntos."
  lucky_draw: "Roba como siempre, pero separa en tu mano las cartas nuevas: dan menos puntos."
  shuffle: Coloca los tres registros como se muestra. Baraja las $cards cartas y da seis a cada uno; el resto, boca abajo, es el mazo.
  shuffle_short: El mínimo exige las mejores cartas, y con unos pocos repartos no se puede ganar.
  face_up: Boca arriba es 1; boca abajo, 0; ★ es un comodín.
  in_turn: Alcanza las metas en orden; el mínimo las incluye todas.
  score:
    shuffled: {one: "**Puntos:** 3 por ganar en una jugada, 2 en $near como mucho y 1 por cualquier otra victoria.", other: "**Puntos:** 3 por ganar en $count jugadas, 2 en $near como mucho y 1 por cualquier otra victoria."}
    short: {one: "**Puntos:** 3 por ganar en una jugada, 2 con más, o solo 1 si juegas una carta que no es de tu lista.", other: "**Puntos:** 3 por ganar en $count jugadas, 2 con más, o solo 1 si juegas una carta que no es de tu lista."}
    par: {one: "**3 puntos** por ganar en una jugada, solo con las cartas de la lista", other: "**3 puntos** por ganar en $count jugadas, solo con las cartas de la lista"}
    longer: "**2 puntos** si tardas más, solo con las cartas de la lista"
    lucky: "**1 punto** por ganar con cualquier otra carta"
  aim: Haz el **centro** igual a la **meta**.
  fold_first: Dobla las dos manos hacia atrás, para que cada uno vea solo la suya.
  sit:
    facing: Se juega frente a frente.
    side_by_side: Se juega lado a lado.
  plan: "Primero planifica con tu pareja: importa quién empieza."
solution:
  a: Registro de A
  b: Registro de B
  c: Registro de C
  d: Registro de D
  center: Centro
  center_a: Centro para A
  center_b: Centro para B
hint:
  prepare: {one: "En algún momento, cambia el registro de $player y luego úsalo sobre el centro.", other: "En algún momento, cambia los dos registros y luego úsalos sobre el centro."}
  as_it_lies:
    one: El registro de $player sirve tal como está.
    other: Los dos registros sirven tal como están.
  center_only: No toques los registros de los jugadores; trabaja en el centro.
  prepare_some: En algún momento, cambia los registros de $owners y luego úsalos sobre el centro.
  as_it_lies_some: Los registros de $owners sirven tal como están.
  finish:
    and: La última jugada pone bits a 0.
    or: La última jugada pone bits a 1.
    xor: La última jugada invierte los bits que siguen mal.
    not: Busca justo lo contrario de la meta.
    nand: La última jugada deja un 0 solo donde se juntan dos 1.
    nor: La última jugada deja un 1 solo donde se juntan dos 0.
    xnor: La última jugada deja un 1 donde dos filas coinciden.
    shift: La última jugada mueve cada bit un lugar.
  uses: $player juega $cards.
  best_cards: Si no tienes esas cartas, roba hasta conseguirlas o busca otras que hagan lo mismo.
key:
  summary:
    one: Un reto, con $rules y $seats.
    other: $count retos, con $rules y $seats. El mínimo es el menor número de jugadas para ganar, y es lo que mejor indica lo difícil que es un reto.
  proved:
    uses: Con las cartas iniciales, toda victoria necesita $cards.
    hands: Todos los retos se pueden ganar con las manos iniciales, se baraje como se baraje el resto, y si cada uno usa solo sus seis cartas nunca bastan menos jugadas que el mínimo. Con una carta robada o pasada se puede ganar antes, así que esa victoria solo vale 1 punto.
    shuffled: El mínimo es el menor número de jugadas pudiendo usar cualquier carta de la baraja. En cada reto se jugaron tres repartos de muestra hasta ganar. Otro reparto puede exigir más jugadas, y con unos pocos no se puede ganar.
  marks: En cada solución, los bits que cambia una jugada van en un recuadro.
  marks_short: Junto a cada jugada está la fila que deja, como la lee quien juega, con los bits cambiados en un recuadro.
reference:
  aim: Dos jugadores cooperan para convertir el **centro**, una fila de ocho bits, en la **meta**. Una fila de ocho bits es un **registro**, y sus bits se numeran del 1 al 8 desde la derecha.
  setup:
    title: Preparación
    rows: "Coloca tres registros de ocho bits: uno por jugador y el centro."
    goal: "Baraja los bits del centro con dos (más fácil) o cuatro (más difícil) a 0. Anota esa fila: es la meta."
    toss: "Lanza una moneda por cada uno de los 24 bits: cara es 1."
    deal: Baraja las otras $cards cartas y da seis a cada uno. El resto, boca abajo, es el **mazo**.
    without_sheet: Preparación sin hoja
    copy: Cada uno se sienta como dice la hoja de reto. Copia sus tres registros con los 24 bits.
    pick: Por turnos, cada uno busca las seis cartas de su lista, sin que el otro mire.
    pile: "Baraja el resto: boca abajo, es el **mazo**."
    then: "**Después** elige quién empieza; se juega por turnos. Habla de tus cartas, pero no las muestres. Este kit es para **$rules** y **$seats**."
  operators: Los operadores
  plays:
    how: "En una **jugada**, un operador combina una fila **origen** con una fila **destino**, columna a columna. **Solo cambia el destino.** Aparta las cartas jugadas. Nunca uses el registro de tu pareja. Puedes jugar (origen → destino):"
    own: Tu registro
    center: El centro
    immediate: Un inmediato (una carta con una fila de bits)
    either: El centro o tu registro
    way: $source → $target
    alone: $NOT, sin origen → $target
    sourceless: $operators, sin origen → $target
    short: "**Solo cambia el destino.** Puedes jugar (origen → destino):"
  immediates:
    title: Los inmediatos
    how: Un inmediato es una fila fija de bits con uno distinto de los demás. Se juega junto con un operador.
  turn:
    title: Tu turno
    how: Haz al menos una acción, y tantas como quieras, en cualquier orden. Luego roba hasta tener seis cartas.
    beginner: "**Reglas básicas.** Una acción es hacer una jugada o descartar una carta. Se roba del mazo."
    advanced: "**Reglas avanzadas.** Una acción es una jugada o, una vez por turno, **apilar** una carta boca arriba en una pila común. Sin descartes. Si no apilaste, en vez de cualquier robo puedes **desapilar** la de arriba."
    other: Otra forma de jugar
  seats:
    title: Asientos
    facing: "**Frente a frente,** cada uno lee las filas desde su lado. A lee esta como $a y B como $b: el bit 1 de B es el bit 8 de A."
    side_by_side: "**Lado a lado,** los dos leen lo mismo."
    facing_short: "Cada uno lee las filas desde su lado: el bit 1 de B es el bit 8 de A."
  ending:
    title: Ganar y perder
    win: Los dos **ganan** en cuanto el centro es igual a la meta. La hoja de reto dice cuántos puntos vale.
    lose: El mazo nunca se vuelve a barajar. Si se agota, sigue con las cartas que queden, y pasa si no puedes actuar. Se **pierde** si con ellas no se llega a la meta.
    more: Si hay varias metas, van en orden; una jugada alcanza como mucho una.
  example:
    title: Un turno en la mesa del dibujo. Las flechas marcan los bits que hay que voltear.
    draw: {one: "Has jugado $played: roba una carta.", other: "Has jugado $played: roba $count cartas."}
    win: Tu pareja ya puede ganar con $played.
  standard:
    title: Con una baraja de póquer
    bits: "**Bits:** boca arriba es 1; boca abajo, 0. Diamantes y tréboles, del as al 8, son los registros de A y B, con el as a la derecha de su dueño. El centro son 4 reyes y 4 comodines (o cartas sobrantes)."
    hands: "**Las otras $cards cartas:** $operators, de cualquier palo."
    operator: {one: "$rank para $card (una carta)", other: "$rank para $card ($count cartas)"}
    black: Las picas $ranks son $colour $bits.
    red: Los corazones $ranks son $colour $bits.
  table:
    shows: La meta, sobre tres registros de ocho bits. Cada jugador tiene seis cartas, y el mazo está entre los dos.
    partner: Otro registro
    partner_hand: La mano de tu pareja
    pile: El mazo
    hand: Tu mano
  sides: Cada bit es una carta, con 1 en una cara y 0 en la otra.
  operator_rule: "**$card:** $rule"
mat:
  seat: ▲ Aquí se sienta $player ▲
  log: Lista de jugadas
  checker: Anota cada jugada y la fila que cambia. En un grupo de tres, lo hace el árbitro; los papeles cambian en cada ronda.
  goal: Copia aquí la meta a lápiz
  log_flat: Copia antes la meta. Desdobla la ficha y anota aquí cada jugada.
  log_back: Copia antes la meta. Luego anota cada jugada y la fila que cambia.
topic:
  binary:
    title: Binario y decimal
    ask: La posición de la derecha vale 1, y cada siguiente vale el doble.
    marking: 1 punto. En una fila de bits, acepta casillas en blanco a la izquierda del primer 1.
    ask_read: Para hallar el número, suma las posiciones con un 1.
    ask_write: Para los bits, pon 1 en la mayor que quepa y sigue con el resto.
  truth_table:
    title: Tablas de verdad
    ask: Completa Q en cada fila.
    ask_two: Completa Q en cada fila. Calcula primero los paréntesis.
    marking: La solución se lee de arriba abajo. 2 puntos por la columna entera. 1 si solo falla una fila, en una tabla de cuatro o más.
  apply:
    title: Aplica un operador
    ask: Opera columna por columna y escribe el resultado.
    ask_two: Haz la primera jugada, y la segunda sobre su resultado. Escribe solo el último resultado.
    ask_decimal: Escríbelo también en decimal.
    marking: 1 punto por la fila entera. Ignora las cuentas al margen.
  missing_operator:
    title: ¿Qué operador?
    ask: Rodea el operador que, con el origen, convierte el destino en el resultado.
    ask_two: "Dos jugadas seguidas convierten el destino en el resultado. Rodea dos operadores: uno encima de cada origen."
    marking: 1 punto, si no hay nada más rodeado. Acepta cualquier señal clara, como una marca o un subrayado.
  missing_operand:
    title: ¿Qué origen?
    ask: Escribe el origen que convierte el destino en el resultado.
    ask_two: El mismo operador y el mismo origen convierten cada destino en el resultado de debajo. Escribe ese origen.
  masks:
    title: Máscaras
    ask: Una máscara es un origen que cambia solo los bits elegidos. Rodea un operador y escribe una máscara que haga lo pedido en cualquier fila.
    marking: 1 punto por el operador, aunque la máscara esté mal, y 1 por la máscara entera.
  trace:
    title: Sigue las jugadas
    ask: La primera jugada cambia la fila de inicio; cada una de las demás, el último resultado. Escribe la fila tras cada jugada.
    marking: 2 puntos si todas las filas están bien. 1 si una está mal y las siguientes parten bien de ella.
  mistake:
    title: Encuentra el error
    ask: Cada jugada cambia el último resultado. Uno está mal, y los siguientes parten de él. Rodéalo y escribe cuál debería ser.
  other_seat:
    title: Desde el otro asiento
    ask: A y B están frente a frente, así que leen el centro desde extremos opuestos. Escribe lo que leen.
    ask_two: A y B están frente a frente, así que leen el centro desde extremos opuestos. Uno juega después sobre el centro, tal como él lo lee. Escribe lo que leen.
  gates:
    title: Circuitos lógicos
    ask: Sigue los bits de izquierda a derecha y escribe la salida de cada puerta lógica en su casilla.
    marking: 1 punto, si todas las casillas están bien. La solución va de izquierda a derecha, y de arriba abajo.
  reach_goal:
    title: Alcanza la meta
    ask: "Convierte el centro en la meta. El **mínimo** es el menor número de jugadas que lo logra: escribe esas jugadas, una por línea. Una jugada usa un operador sobre el centro o tu registro. Si necesita origen, es la otra fila o un inmediato que tengas. Usa cada carta una vez como mucho."
question:
  decimal: En decimal
  immediate: "El origen es un inmediato: un bit difiere del resto."
  set: {one: "**Pon a 1** el bit $bits.", other: "**Pon a 1** los bits $bits."}
  clear: {one: "**Pon a 0** el bit $bits.", other: "**Pon a 0** los bits $bits."}
  flip: {one: "**Invierte** el bit $bits.", other: "**Invierte** los bits $bits."}
  mask: Máscara
  result: Resultado $number
  should_be: El rodeado debería ser
  reads: $player lee
  now_reads: $player lee ahora
  own: Tu registro
  hand: "**Mínimo $par.** Tienes $cards."
  one_solution: (una solución posible)
  register:
    own: tu registro
    center: el centro
  with_source: $operator con $source sobre $target
  without_source: $operator sobre $target
  plays: $player juega $cards
  circuit: Un diagrama de puertas de $formula, con una casilla tras cada puerta
  gate: El símbolo de la puerta $gate
guide:
  aim: "**Objetivo.** Predecir qué hacen $operators con una fila de bits, y usar máscaras para cambiar solo los bits elegidos. Se trabaja en parejas; si hay un tercero, hace de árbitro y anota cada jugada."
  steps:
    hook: "**Inicio.** Muestra una fila de ocho bits y una meta. Pregunta: ¿cómo cambiar un solo bit, si cada jugada actúa sobre toda la fila? Explica que un procesador tiene el mismo problema."
    operators: "**Explicación.** Repasa los operadores de la hoja de consulta. Muestra cómo una máscara elige bits. $masks Proyecta el ejemplo y pide que predigan cada fila nueva antes de pasar la página. Solo usa las manos iniciales, así que no se muestran los robos."
    lay_out: "**Preparación.** Da a cada grupo su kit. Cada grupo coloca su primer reto y lo compara con la hoja antes de jugar."
    play: "**Juego.** Los grupos resuelven sus retos en orden y anotan las jugadas. Pide una predicción antes de dar la vuelta a un bit. Si un grupo se atasca, dale las pistas de una en una."
    worksheet: "**Práctica.** Cada estudiante empieza su ficha."
    close: "**Cierre.** Recoge las fichas mientras cada grupo cuenta sus cartas. Pregunta: ¿qué cartas jugarías para cambiar un solo bit, y por qué?"
  vocabulary:
    bit: "**Bit:** un dígito, 0 o 1."
    register: "**Registro:** una fila de ocho bits."
    operator: "**Operador:** regla que da un bit nuevo a partir de uno o dos."
    immediate: "**Inmediato:** fila fija que viene con la instrucción."
    source: "**Origen y destino:** las filas que se combinan. Solo cambia el destino."
    mask: "**Máscara:** fila que señala qué bits cambiar."
    truth_table: "**Tabla de verdad:** el resultado de un operador para cada entrada."
    par: "**Mínimo (par):** el menor número de jugadas para ganar."
  mistakes:
    either: Entender $OR como «uno u otro, pero no ambos». 1 $OR 1 da 1.
    carry: Llevarse una, como en la suma. Cada columna se opera por separado.
    source: Cambiar el origen además del destino.
    numbering: Contar los bits desde la izquierda. El bit 1 está a la derecha, según lo ve cada jugador.
    not_one: Aplicar $NOT a un solo bit. Invierte toda la fila.
  curriculum:
    england: ""
    states: ""
    without_xor: ""
  mask:
    and: $AND pone a 0 un bit donde la máscara tiene 0.
    or: $OR pone a 1 un bit donde la máscara tiene 1.
    xor: $XOR invierte un bit donde la máscara tiene 1.
  predict: $play. ¿Cómo quedará $target?

working:
  gives: $sum da **$result**.
  places: {one: "El único 1 está en la posición que vale **$places**.", other: "Los unos están en las posiciones que valen **$places**."}
  add: "Suma: **$sum**."
  fits: "La mayor posición que cabe en $number es **$place**. Escribe 1 ahí. Resto: $left."
  zeros: "No queda nada: escribe 0 en las demás."
  first_column: "La primera columna:"
  next_column: "La siguiente columna distinta:"
  other_columns: Las demás columnas repiten estas.
  try_pairs: Prueba cada primer operador, y luego cada segundo sobre su resultado.
  match: "Ese es el resultado: rodéalo."
  no_match: Ese no es el resultado.
  right: El resultado $number está bien.
  wrong: Así que el resultado $number es el erróneo.
  mask: {one: "Escribe **$digit** bajo el bit $bits. Escribe **$rest** bajo los demás, que así no cambian.", other: "Escribe **$digit** bajo los bits $bits. Escribe **$rest** bajo los demás, que así no cambian."}
  gate: En la puerta $gate,
  row: "Fila $number:"
  other_rows: Haz lo mismo en cada fila.
  try_it: "Pruébala en una fila:"

unit:
  about: El alumnado descubre jugando el sistema binario, y luego $operators. Sigue con programas cortos, máscaras y puertas lógicas. Se trabaja en parejas; en un trío, una persona revisa cada jugada. Se juega con las manos a la vista, y solo con operadores ya enseñados. La hoja de consulta trae el juego completo, con manos ocultas y mazo, para después.
  note_plays: Anota en cuántas jugadas ganas.
  worth: El centro vale $center, y la meta $goal = $center + $added.
  playing:
    lay_out: Coloca el centro y los dos registros.
    hands: Cada uno toma sus seis cartas, boca arriba. Sin cambiar ni robar.
    play: Una jugada usa un operador tuyo sobre el centro o tu registro. El origen es la otra de esas filas, o una carta tuya $BLACK o $RED. Cada carta sirve una vez.
    win: Se juega en cualquier orden. Se gana cuando el centro es igual a la meta.
  lessons:
    binary:
      title: Bits y binario
      aim: Leer una fila de bits como número, y escribir un número en bits.
      words:
        bit: "**Bit:** una cifra, 0 o 1."
        binary: "**Binario:** números escritos con bits."
        place: "**Valor de posición:** lo que vale un 1: 1, 2, 4, 8…"
      starter: Tienes tres lámparas, y cada una está encendida o apagada. ¿Cuántas señales distintas puedes enviar?
      starter_answer: Ocho. Una lámpara da dos señales, y cada lámpara más las duplica.
      idea: Un ordenador guarda un número como una fila de bits. La posición de la derecha vale 1, y cada una de las demás, el doble que la de su derecha. Un 1 cuenta su posición, y un 0 no.
      game: $BLACK 4 enciende la cuarta posición por la derecha, que vale 8. Calcula antes cuánto valen el centro y la meta.
      mistakes:
        order: Cuentan las posiciones desde la izquierda.
        counting: Dan a las posiciones los valores 1, 2, 3, 4.
        smallest: Empiezan por la posición más pequeña, y se atascan.
      say:
        order: ¿Dónde están las unidades en 365? En binario también están a la derecha.
        counting: ¿Puedes formar 3 con las que ya tienes? Entonces, ¿cuál necesitas ahora?
        smallest: Paga con la moneda más grande que quepa. ¿Cuánto falta?
      playing:
        lay_out: Hoy coloca solo el centro.
        hands: Cada uno toma sus seis cartas, boca arriba. Sin cambiarlas.
        play: Una jugada es un $OR y una carta $BLACK de la misma mano. Enciende un bit del centro. Cada carta sirve una vez.
        win: Se juega en cualquier orden. Se gana cuando el centro es igual a la meta.
    and_or:
      title: $AND y $OR
      aim: Combinar dos filas con $AND y con $OR, columna a columna.
      words:
        operator: "**Operador:** una regla que da un bit nuevo."
        register: "**Registro:** una fila de bits de un procesador."
        source: "**Origen y destino:** las dos filas. Solo cambia el destino."
      starter: ¿Quién tiene lápiz Y regla? ¿Quién tiene lápiz O regla? ¿Qué grupo no puede ser nunca el más pequeño?
      starter_answer: El segundo. Incluye a quienes tienen las dos cosas, y a quienes tienen solo una.
      idea: Un operador toma un bit del destino y otro del origen, y da un bit nuevo. Lo hace en cada columna. La fila nueva sustituye al destino.
      game: $AND solo apaga bits, y $OR solo los enciende. $BLACK 3 es la fila 00000100, y $RED 3 es 11111011.
      mistakes:
        either: Escriben 0 en 1 $OR 1.
        carry: Se llevan una, como al sumar.
        source: También giran bits del origen.
      say:
        either: Si tienes lápiz y regla, ¿tienes lápiz o regla?
        carry: Tapa todas las columnas menos una. ¿Qué necesitas saber de las otras?
        source: Señala el destino. Es la única fila que puedes tocar.
    xor_not:
      title: $XOR y $NOT
      aim: Invertir bits con $XOR y $NOT, y reconocer un operador por su resultado.
      words:
        flip: "**Invertir:** cambiar 0 por 1, o 1 por 0."
        xor: "**$XOR:** «o exclusivo»: uno u otro, pero no ambos."
      starter: La luz de una escalera tiene un interruptor arriba y otro abajo. Los dos están subidos, y la luz está apagada. ¿Qué pasa si cambias uno? ¿Y luego el otro?
      starter_answer: Se enciende, y luego se apaga. Solo luce mientras los interruptores están distintos.
      idea: $XOR da 1 donde dos bits difieren, así que un 1 en el origen invierte el bit del destino. $NOT invierte todos los bits, y no necesita origen.
      game: Busca los bits en que difieren centro y meta. ¿Una jugada invierte justo esos? Si no, prueba con dos.
      mistakes:
        as_or: Escriben 1 en 1 $XOR 1.
        not_one: Usan $NOT en un solo bit.
        one_column: Eligen un operador que solo encaja en la primera columna.
      say:
        as_or: ¿Esos dos bits son iguales o distintos?
        not_one: $NOT no tiene un origen que diga qué bit. Así que los invierte todos.
        one_column: Busca una columna con dos unos, y otra con 1 y 0. ¿Encaja en ambas?
    programs:
      title: Programas y errores
      aim: Seguir varias jugadas en orden, y hallar el paso que falla.
      words:
        program: "**Programa:** pasos que se siguen en orden."
        trace: "**Traza:** el resultado tras cada paso."
        bug: "**Error (bug):** un fallo en un programa."
      starter: Piensa un número. Súmale 3 y luego dóblalo. Vuelve a empezar, pero dóblalo primero. ¿Sale lo mismo?
      starter_answer: No. Cada paso parte del resultado anterior, así que el orden importa.
      idea: Un procesador hace una jugada tras otra, y cada una parte del último resultado. Para hallar un error, haz tú cada paso hasta que no coincidas con lo escrito.
      game: Planea todo en equipo. Para ganar en tres jugadas, cambia antes un registro y úsalo en el centro.
      mistakes:
        start: Hacen todas las jugadas sobre la fila de inicio.
        last: Rodean el último resultado, porque es el que sale mal.
        greedy: En el juego, solo prueban jugadas que acercan el centro a la meta.
      say:
        start: Tapa las filas que ya has usado. ¿Cuál es el resultado más nuevo?
        last: Comprueba cada paso con la fila de encima. ¿Cuál falla primero?
        greedy: ¿Qué fila querrías tener en tu registro? ¿Puedes hacerla?
    masks:
      title: Máscaras
      aim: Poner a 1, poner a 0 o invertir solo los bits elegidos.
      words:
        mask: "**Máscara:** un origen que señala qué bits cambiar."
        set: "**Poner a 1, poner a 0:** sea cual sea el bit antes."
        immediate: "**Inmediato:** una carta con una fila fija de bits."
      starter: Tienes que pintar una sola franja en una pared, pero el rodillo es tan ancho como la pared. ¿Cómo lo haces?
      starter_answer: Tapando el resto con cinta. Un operador actúa sobre toda la fila, y también necesita una máscara.
      idea: Para poner bits a 1, usa $OR con 1 en esos bits. Para invertirlos, $XOR con 1 ahí. Para ponerlos a 0, $AND con 0 ahí. En los demás bits, escribe la cifra contraria.
      game: Tus inmediatos son máscaras. Di qué necesita cada bit erróneo del centro, y busca dos cartas que lo hagan.
      mistakes:
        and_ones: Para poner bits a 0, escriben 1 en esos bits.
        numbering: Cuentan los bits desde la izquierda.
        flip: Usan $XOR para poner un bit a 1.
      say:
        and_ones: Prueba tu máscara en una fila de unos. ¿Qué bits conserva $AND?
        numbering: El bit 1 vale 1. ¿Dónde estaba eso en binario?
        flip: ¿Y si ese bit ya es 1? Una máscara debe servir en cualquier fila.
    gates:
      title: Puertas y tablas
      aim: Seguir bits por un circuito, y completar una tabla de verdad.
      words:
        gate: "**Puerta lógica:** pieza de un chip que aplica un operador."
        output: "**Entrada y salida:** lo que entra y lo que sale."
        table: "**Tabla de verdad:** la salida para cada entrada posible."
      starter: Un coche pita cuando el motor está en marcha y el cinturón no está abrochado. ¿Qué dos operadores necesita esa regla?
      starter_answer: "$AND y $NOT: pitido = motor $AND ($NOT cinturón)."
      idea: Dentro de un procesador, cada operador es una puerta. Los bits entran por la izquierda y el resultado sale por la derecha. La salida de una puerta puede ser la entrada de otra.
      game: Se puede ganar con un operador distinto en cada jugada. Luego elige un bit que cambió y di por qué puertas pasó.
      mistakes:
        shapes: Confunden las formas de las puertas.
        circle: No ven el circulito de una puerta $NOT.
        brackets: Operan de izquierda a derecha, sin mirar los paréntesis.
      say:
        shapes: $AND tiene la espalda recta, y $OR, curva. $XOR lleva una curva más.
        circle: El círculo significa invertir. ¿Qué entra y, por tanto, qué sale?
        brackets: El paréntesis es la primera puerta. Escribe su salida junto a la fila.

book:
  trail:
    title: Enciende las bombillas
    how: Cada vez que resuelvas un reto, colorea su bombilla.
  rules:
    aim: Convierte la fila de bits del **centro** en la **meta**. Un bit es un 0 o un 1.
    play: Cada **jugada** usa un **operador** de los que hay junto al número del reto, y una fila **origen**, como un **inmediato** (una carta que es una fila de bits). Combina el origen y el centro, columna a columna.
    write: Escribe la jugada en una línea y el nuevo centro en las casillas. La siguiente jugada parte de esa fila.
    once: Usa todas las líneas. Cada carta vale **una vez**, y algunas sobran.
  register: Registro
  into_register: $play → Registro
  house_rule: "**$card** es una carta de la casa: $rule."
  operator:
    or: "**$card** da 1 si al menos un bit es 1. Así, un 1 en el origen **enciende ese bit**, y un 0 lo deja como estaba."
    and: "**$card** da 1 solo si ambos bits son 1. Así, un 0 en el origen **apaga ese bit**, y un 1 lo deja como estaba."
    not: "**$card invierte cada bit**: el 0 pasa a 1 y el 1 a 0. No lleva origen. Importa si lo juegas antes o después."
    xor: "**$card** da 1 solo si los bits difieren. Así, un 1 en el origen **invierte ese bit**, y un 0 lo deja como estaba."
    negated: Como los demás operadores con origen, actúa columna a columna.
    shift: No lleva origen, y cada bit se mueve un lugar.
  idea:
    register:
      title: Tu registro
      how: Tu **registro** es una fila solo tuya. Puede ser el origen en vez de un inmediato y cambiar muchos bits a la vez. No es una carta, así que puedes volver a usarlo.
    house:
      title: Cartas de la casa
      how: Un **inmediato de la casa** se llama como sus bits. Juégalo como cualquier otro inmediato. Puede cambiar varios bits a la vez.
    prepare:
      title: Prepárate
      how: Una jugada puede **cambiar tu registro** sin tocar el centro. Escribe «→ Registro» detrás. Opera con el origen y tu registro, y pon el nuevo registro en las casillas. Luego úsalo como origen.
    long:
      title: Cuatro jugadas
      how: No hay cartas nuevas, pero necesitas **cuatro jugadas**. Piensa hacia atrás desde la meta. ¿Cuál puede ser la última, y qué filas necesita?
  hint:
    lead: Inténtalo antes. Si la pista es una fila de bits, consíguela con tu primera jugada.
    spare: No necesitas $card.
    center: "Centro: $row"
    own: "Registro: $row"

# In a variation, each phrase below takes the place of the one with the same key above.
# These are for any table but two players with eight bits.
variation:
  setup.pick: "Coloca los $registers registros. Busca tus seis cartas sin que nadie mire. Baraja el resto: es el mazo."
  setup.shuffle: Coloca los $registers registros como se muestra. Baraja las $cards cartas y da seis a cada uno; el resto, boca abajo, es el mazo.
  reference.aim: $players jugadores cooperan para convertir el **centro**, una fila de $width bits, en la **meta**. Una fila de $width bits es un **registro**, y sus bits se numeran del 1 al $width desde la derecha.
  reference.setup.rows: "Coloca $registers registros de $width bits: uno por jugador y el centro."
  reference.setup.goal: "Baraja los bits del centro con $easier (más fácil) o $harder (más difícil) a 0. Anota esa fila: es la meta."
  reference.setup.toss: "Lanza una moneda por cada uno de los $bit_cards bits: cara es 1."
  reference.setup.copy: Cada uno se sienta como dice la hoja de reto. Copia sus $registers registros con los $bit_cards bits.
  reference.seats.facing: "**Frente a frente,** cada uno lee las filas desde su lado. A lee esta como $a y B como $b: el bit 1 de B es el bit $width de A."
  reference.seats.facing_short: "Cada uno lee las filas desde su lado: el bit 1 de B es el bit $width de A."
  reference.standard.bits: "**Bits:** boca arriba es 1; boca abajo, 0. Los diamantes, del as al $width, son el registro de A, y los tréboles el de su pareja, con el as a la derecha de su dueño. El centro son reyes y comodines (o cartas sobrantes)."
  reference.table.shows: La meta, sobre $registers registros de $width bits. Cada jugador tiene seis cartas, y hay un mazo.
  guide.steps.hook: "**Inicio.** Muestra una fila de $width bits y una meta. Pregunta: ¿cómo cambiar un solo bit, si cada jugada actúa sobre toda la fila? Explica que un procesador tiene el mismo problema."
  guide.vocabulary.register: "**Registro:** una fila de $width bits."
  unit.playing.lay_out: Coloca el centro y el registro de cada jugador.
  unit.playing.hands: Toma las cartas de tu lista, boca arriba. Sin cambiar ni robar.
  unit.lessons.binary.playing.hands: Toma las cartas de tu lista, boca arriba. Sin cambiarlas.
  unit.lessons.and_or.game: $AND solo apaga bits, y $OR solo los enciende. $BLACK 3 es la fila $black3_row, y $RED 3 es $red3_row.

# For one player.
solo:
  setup.seats.facing: un solo jugador
  setup.seats.side_by_side: un solo jugador
  setup.sit.facing: Juegas en solitario.
  setup.sit.side_by_side: Juegas en solitario.
  setup.pick: "Coloca los dos registros. Busca tus seis cartas. Baraja el resto: es el mazo."
  setup.shuffle: Coloca los dos registros como se muestra. Baraja las $cards cartas y toma seis; el resto, boca abajo, es el mazo.
  setup.plan: "Primero planifica: el orden de las jugadas importa."
  reference.aim: Convierte el **centro**, una fila de $width bits, en la **meta**. Una fila de $width bits es un **registro**, y sus bits se numeran del 1 al $width desde la derecha.
  reference.setup.rows: "Coloca dos registros de $width bits: el tuyo y el centro."
  reference.setup.deal: Baraja las otras $cards cartas y toma seis. El resto, boca abajo, es el **mazo**.
  reference.setup.copy: Copia los dos registros de la hoja de reto con los $bit_cards bits.
  reference.setup.pick: Busca las seis cartas de tu lista.
  reference.setup.then: "**Después** juega un turno tras otro. Este kit es para **$rules** y **$seats**."
  reference.plays.how: "En una **jugada**, un operador combina una fila **origen** con una fila **destino**, columna a columna. **Solo cambia el destino.** Aparta las cartas jugadas. Puedes jugar (origen → destino):"
  reference.ending.win: "**Ganas** en cuanto el centro es igual a la meta. La hoja de reto dice cuántos puntos vale."
  mat.checker: Anota cada jugada y la fila que cambia.
  guide.aim: "**Objetivo.** Predecir qué hacen $operators con una fila de bits, y usar máscaras para cambiar solo los bits elegidos. Cada uno juega en solitario y anota cada jugada."
  unit.about: El alumnado descubre jugando el sistema binario, y luego $operators. Sigue con programas cortos, máscaras y puertas lógicas. Cada uno juega en solitario, y solo con operadores ya enseñados. La hoja de consulta trae el juego completo, con mazo, para después.
  reference.ending.lose: El mazo nunca se vuelve a barajar. Si se agota, sigue con las cartas que queden. **Pierdes** si con ellas no se llega a la meta.
  reference.turn.advanced: "**Reglas avanzadas.** Una acción es una jugada o, una vez por turno, **apilar** una carta boca arriba en una pila. Sin descartes. Si no apilaste, en vez de cualquier robo puedes **desapilar** la de arriba."
  reference.standard.bits: "**Bits:** boca arriba es 1; boca abajo, 0. Los diamantes, del as al $width, son tu registro, con el as a la derecha. El centro son reyes y comodines (o cartas sobrantes)."
  hint.center_only: No toques tu registro; trabaja en el centro.
  key.proved.hands: Todos los retos se pueden ganar con la mano inicial, se baraje como se baraje el resto, y con esas seis cartas nunca bastan menos jugadas que el mínimo. Con una carta robada se puede ganar antes, así que esa victoria solo vale 1 punto.
  key.stuck_title: Si alguien se atasca
  key.stuck: Da las pistas de una en una y deja que lo intente de nuevo antes de la siguiente. Cada solución es una de las más cortas; puede haber otras. **printkit solve CÓDIGO** resuelve cualquier reto a partir de su código.
  guide.steps.lay_out: "**Preparación.** Da a cada alumno su kit. Cada uno coloca su primer reto y lo compara con la hoja antes de jugar."
  guide.steps.play: "**Juego.** Los alumnos resuelven sus retos en orden y anotan las jugadas. Pide una predicción antes de dar la vuelta a un bit. Si alguien se atasca, dale las pistas de una en una."
  guide.steps.close: "**Cierre.** Recoge las fichas mientras cada alumno cuenta sus cartas. Pregunta: ¿qué cartas jugarías para cambiar un solo bit, y por qué?"
  unit.playing.lay_out: Coloca el centro y tu registro.
  unit.lessons.programs.game: Planea todo antes. Para ganar en tres jugadas, cambia antes tu registro y úsalo en el centro.

# For three or four players.
team:
  setup.seats.facing: $players jugadores frente a frente
  setup.seats.side_by_side: $players jugadores lado a lado
  setup.sit.facing: Siéntate del lado de tu registro.
  setup.fold_first: Dobla las dos solapas hacia atrás; los vecinos comparten una.
  setup.plan: "Primero planifica en equipo: el orden importa, y puedes pasar."
  key.proved.hands: Cada reto se puede ganar con las manos iniciales, se baraje como se baraje el resto, y nunca con menos jugadas que el mínimo mientras cada uno use solo sus seis cartas. A quien le toque antes de tiempo, pasa. Una carta robada o pasada puede ganar antes, así que esa victoria vale solo 1 punto.
  reference.setup.pick: Por turnos, cada uno busca las seis cartas de su lista, sin que los demás miren.
  reference.setup.then: "**Después** elige quién empieza; los turnos siguen el orden de las letras. Habla de tus cartas, pero no las muestres. Si falta alguien, una persona juega en dos puestos. Este kit es para **$rules** y **$seats**."
  reference.plays.how: "En una **jugada**, un operador combina una fila **origen** con una fila **destino**, columna a columna. **Solo cambia el destino.** Aparta las cartas jugadas. Nunca uses el registro de otro. Puedes jugar (origen → destino):"
  reference.turn.how: Haz tantas acciones como quieras, en cualquier orden, o pasa. Luego roba hasta tener seis cartas.
  reference.seats.side_by_side: "**Lado a lado,** todos leen lo mismo. Frente a frente, A y C comparten un lado y leen igual."
  reference.ending.win: El equipo **gana** en cuanto el centro es igual a la meta. La hoja de reto dice cuántos puntos vale.
  reference.example.win: Otro jugador ya puede ganar con $played.
  reference.table.partner_hand: Las demás manos
  reference.table.partner: Otro registro
  mat.checker: Anota cada jugada y la fila que cambia. En un grupo de $with_checker, lo hace el árbitro; los papeles cambian en cada ronda.
  guide.aim: "**Objetivo.** Predecir qué hacen $operators con una fila de bits, y usar máscaras para cambiar solo los bits elegidos. Se trabaja en grupos de $players. Si hay uno más, hace de árbitro y anota cada jugada; si falta uno, alguien juega en dos puestos."
  unit.about: "El alumnado descubre jugando el sistema binario, y luego $operators. Sigue con programas cortos, máscaras y puertas lógicas. Se trabaja en grupos de $players; si hay uno más, revisa cada jugada, y si falta uno, alguien juega en dos puestos. Se juega con las manos a la vista, y solo con operadores ya enseñados. Los retos son cortos y no siempre juegan todos: conviene cambiar de puesto entre uno y otro. La hoja de consulta trae el juego completo, con manos ocultas y mazo, para después."

# For a deck with immediates of one's own.
house:
  reference.immediates.how: Un inmediato es una fila fija de bits; si lleva número, tiene uno distinto de los demás. Se juega junto con un operador.
  question.immediate: Un bit del origen es distinto de los demás.

# For gates that are drawn as IEC's rectangles.
iec:
  topic.gates.ask: Sigue los bits de izquierda a derecha y escribe la salida de cada puerta lógica en la casilla vacía que la sigue. El signo de una puerta es su nombre, no un bit.
  unit.lessons.gates.mistakes.shapes: Confunden los signos de las puertas, o los leen como bits.
  unit.lessons.gates.say.shapes: "El signo dice cuántas entradas deben ser 1: $AND (&), las dos; $OR (≥1), al menos una; $XOR (=1), solo una."
