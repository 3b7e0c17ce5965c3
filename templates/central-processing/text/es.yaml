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
  black: Negro
  red: Rojo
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
    immediate: "El bit $bit es **$odd**.\nEl resto, $rest."
  use:
    set_bit: "**$operator** pone a 1 el bit $bit"
    clear_bit: "**$operator** pone a 0 el bit $bit"
    flip_bit: "**$operator** invierte el bit $bit"
    set_rest: "**$operator** pone a 1 el resto"
    clear_rest: "**$operator** pone a 0 el resto"
    flip_rest: "**$operator** invierte el resto"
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
  center: Centro
  center_a: Centro para A
  center_b: Centro para B
hint:
  prepare: {one: "En algún momento, cambia el registro de $player y luego úsalo sobre el centro.", other: "En algún momento, cambia los dos registros y luego úsalos sobre el centro."}
  as_it_lies:
    one: El registro de $player sirve tal como está.
    other: Los dos registros sirven tal como están.
  center_only: No toques los registros de los jugadores; trabaja en el centro.
  finish:
    and: La última jugada pone bits a 0.
    or: La última jugada pone bits a 1.
    xor: La última jugada invierte los bits que siguen mal.
    not: Busca justo lo contrario de la meta.
  uses: $player juega $cards.
  best_cards: Si no tienes esas cartas, roba hasta conseguirlas o busca otras que hagan lo mismo.
key:
  summary:
    one: Un reto, con $rules y $seats.
    other: $count retos, con $rules y $seats. El mínimo es el menor número de jugadas para ganar, y es lo que mejor indica lo difícil que es un reto.
  proved:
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
    ask: Escribe el número que falta. La posición de la derecha vale 1, y cada una de las demás vale el doble que la de su derecha. Suma las que tienen un 1.
  truth_table:
    title: Tablas de verdad
    ask: Completa Q en cada fila.
    ask_two: Completa Q en cada fila. Calcula primero los paréntesis.
  apply:
    title: Aplica un operador
    ask: Opera columna por columna y escribe el resultado.
    ask_two: Haz la primera jugada, y la segunda sobre su resultado. Escribe solo el último resultado.
    ask_decimal: Escríbelo también en decimal.
  missing_operator:
    title: ¿Qué operador?
    ask: Rodea el operador que, con el origen, convierte el destino en el resultado.
    ask_two: "Dos jugadas seguidas convierten el destino en el resultado. Rodea dos operadores: uno encima de cada origen."
  missing_operand:
    title: ¿Qué origen?
    ask: Escribe el origen que convierte el destino en el resultado.
    ask_two: El mismo operador y el mismo origen convierten cada destino en el resultado de debajo. Escribe ese origen.
  masks:
    title: Máscaras
    ask: Una máscara es un origen que cambia solo los bits elegidos. Rodea un operador y escribe una máscara que haga lo pedido en cualquier fila.
  trace:
    title: Sigue las jugadas
    ask: La primera jugada cambia la fila de inicio; cada una de las demás, el último resultado. Escribe la fila tras cada jugada.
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
    operators: "**Explicación.** Repasa las tablas de verdad de la hoja de consulta. Muestra cómo una máscara elige bits. $masks Proyecta el ejemplo y pide que predigan cada fila nueva antes de pasar la página. Solo usa las manos iniciales, así que no se muestran los robos."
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
