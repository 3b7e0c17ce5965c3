# Big, Small, Same's words. $BIG, $SMALL, $SAME and $NOT are the cards' labels.
game:
  title: Mayor, menor, igual
  credits: Mayor, menor, igual se basa en un juego sin nombre de «A Card Game to Teach Kids Computer Science and Math» (javaunmoradi.com, 2013), cuyo autor pidió que siguiera siendo libre. Edición hecha con printkit.
title:
  die: Dado
  board: Tablero
card:
  greater: MAYOR
  less: menor
  equal: igual
  not: "no"
  wild: comodín
  set: conjunto
  plus1: más 1
  minus1: menos 1
  plus2: más 2
  minus2: menos 2
  times2: doble
  mod2: par o impar
  member: elemento
  back: Mayor, menor, igual
  number: {n1: uno, n2: dos, n3: tres, n4: cuatro, n5: cinco, n6: seis, n7: siete, n8: ocho, n9: nueve, n10: diez}
  kind:
    number: carta de número
    operation: carta de operación
    marker: marca de conjunto
    member: carta de elemento
  rule:
    greater: "**mayor** que la carta guía"
    less: "**menor** que la carta guía"
    equal: "**igual** que la carta guía"
    not: "con otra carta: **todo lo demás**"
    wild: vale por una de estas
    set: un **elemento** o el número de la guía
    marker: pon al lado dos elementos
    plus1: la carta guía **+ 1**
    minus1: la carta guía **− 1**
    plus2: la carta guía **+ 2**
    minus2: la carta guía **− 2**
    times2: la carta guía **× 2**
    mod2: compara lo que **sobra**
  quoted: "«$card»"
  or: o
die:
  ordinary: "Con un dado normal:"
sheet:
  make_die: Corta por las líneas continuas, marca y dobla las discontinuas y pega cada pestaña por dentro de la cara que toca.
level:
  die: {name: "dado (de 3 a 5 años)", idea: "mayor, menor e igual"}
  basic: {name: básico, idea: "los signos >, < y =="}
  tandem: {name: tándem, idea: "unir dos signos, como en «mayor o igual»"}
  not: {name: negación, idea: llevarse todo lo demás con «no»}
  sets: {name: conjuntos, idea: estar dentro o fuera de un conjunto}
  arithmetic: {name: aritmética, idea: cambiar un número antes de compararlo}
say:
  greater: mayor que $test
  less: menor que $test
  equal: igual que $test
  greater_equal: mayor o igual que $test
  less_equal: menor o igual que $test
  not_greater: no es mayor que $test
  not_less: no es menor que $test
  not_equal: no es igual que $test
  in: está en el conjunto $set
  not_in: no está en el conjunto $set
term:
  difficulty: Dificultad
  showing: Cartas en juego
  play: Jugada
  test: Carta guía
  takes: Se lleva
play:
  wild: $wild como $sign
  takes: "Juega **$play** contra el $test. Te llevas: $taken."
  predict: Juega **$play** contra el $test. ¿Qué cartas se lleva?
setup:
  facts: "Mínimo $par · dificultad $difficulty · nivel: $level"
challenge:
  clear: {one: "**Vacía la mesa** en una jugada.", other: "**Vacía la mesa** en $count jugadas."}
  collect: {one: "**Consigue $values** en una jugada.", other: "**Consigue $values** en $count jugadas."}
  tests: Cartas guía
  piles: Tres montones
  sets: Conjuntos
  hand: Tu mano
  faces: Tus caras del dado
  plays: Tus jugadas
  how: "Usa la primera carta guía que quede. Mira solo la carta de arriba de cada montón y llévate **todas** las que cumplan: lee al final la guía. Tienes que llevarte algo."
  shown: {one: "una carta como esta", other: "una carta como cada una de estas"}
  named: {one: "el número $values", other: "los números $values"}
  score: {one: "**Puntos:** 3 si lo logras en una jugada, o 1 si en $more.", other: "**Puntos:** 3 si lo logras en $count jugadas, o 1 si en $more."}
  spend:
    face: En cada jugada elige una de tus caras del dado.
    card: En cada jugada usa una carta de tu mano.
    pair: En cada jugada usa una carta de tu mano, o dos que vayan juntas; nunca tres.
  done:
    clear: La mesa está vacía cuando se acaban los tres montones.
    collect: No importa qué más te lleves.
  no_draw: No se roba ni se pasa.
  cross_out: "**Tacha** lo que te llevaste, lo que jugaste y la guía. Las cartas de borde discontinuo esperan a quedar arriba."
  top: arriba
  write: Escribe la jugada en su casilla.
  circle: Rodea sus peces en la casilla de esa jugada.
  no_roll: "**Nadie lanza el dado.** Cada cara vale una vez."
hint:
  last: "Piensa primero en el final. La última jugada es contra el $test y se lleva: $taken."
  uses: Solo necesitas $cards.
key:
  summary:
    one: "Un reto individual. Nivel: $level."
    other: "$count retos individuales. Nivel: $level. El mínimo es el menor número de jugadas para ganar. A mayor dificultad, menos veces se logra el mínimo jugando al azar."
  proved: Con las cartas mostradas, todos los retos se pueden superar en el mínimo de jugadas indicado, y nunca en menos. Cada solución se comprobó con las reglas antes de imprimirla.
  marks: Cada paso muestra las cartas en juego, la jugada y la carta guía. Las flechas marcan las cartas que se lleva.
reference:
  aim: "Compara números para ganar cartas (de 1 a 4 jugadores). **Nivel: $level.** Idea clave: $new."
  setup:
    title: Preparación
    piles: Baraja los números y repártelos boca abajo en cuatro montones.
    die: Pon el dado al alcance de todos. Elige quién empieza.
    hands: Baraja las cartas de operación y da tres a cada uno. Elige quién empieza.
    sets: {one: "Baraja los elementos. Pon dos boca arriba junto a la marca de conjunto.", other: "Baraja los elementos. Pon dos boca arriba junto a cada una de las $count marcas."}
    shuffle: Baraja los números.
    deal: Repártelos boca abajo en cuatro montones.
    turn_up: "Destapa la primera de cada uno: arriba, la **carta guía**; abajo, tres **cartas en juego**."
  turn:
    title: Un turno
    roll: "Lanza el dado: saldrá $BIG, $SMALL o $SAME."
    choose: "**Elige** una jugada de tu mano y dila en voz alta."
    take: "**Llévate** y guarda **todas** las cartas en juego que cumplan la condición."
    refill: "**Descarta** la guía. Destapa otra, y una carta donde te llevaste una. Sigue quien está a tu izquierda."
    draw: "**Descarta** la guía y tu jugada. Destapa cartas nuevas y roba hasta tener tres."
    pass: Si no puedes llevarte nada, pasa. La guía se queda.
    swap: Si no puedes llevarte nada, pasa; puedes descartar una carta y robar otra. La guía se queda.
    compare: "**Compara.** Lee primero la carta en juego y al final la guía."
    next: Sigue quien está a tu izquierda. Si alguna jugada se lleva algo, no puedes pasar.
    pair: Se juega una carta o una pareja.
    here: Aquí **$play** dice «**$condition**».
    sum: Aquí **$sign** con **$card** dice «**$condition**», pues $sum.
    set: El número de la guía también cuenta.
  aloud: "**En voz alta.** Con la carta guía $test y las cartas en juego $showing, di: «**$condition**». El niño busca cuáles lo cumplen y se lleva $taken. Cuenta los puntos con él."
  ending:
    title: Quién gana
    most: Al agotarse los tres montones en juego, gana quien tenga **más cartas**. Si hay empate, se comparte la victoria.
    sequence: Gana el primero que reúna **todos los números del 1 al $highest**. Si se agotan los montones, gana quien tenga más números distintos y, si hay empate, más cartas.
    alone: En solitario, termina en los menos turnos posibles.
    stall: Si todos pasan seguidos, destapa otra carta guía. Tras $limit guías seguidas sin que nadie se lleve nada, se para y se cuenta.
  plays:
    title: Qué se lleva cada jugada
    how: Aquí la carta guía es el $test.
    tandem: Una jugada es una carta o una pareja de esta página; no vale ninguna otra.
    not: "La carta ! nunca se juega sola: se lleva todo lo que la otra deja."
    sets: Aquí el conjunto A tiene los elementos $members; el número de la guía también cuenta siempre.
    say: Se dice
    takes: Se lleva estos números
    one: Una jugada es una sola carta.
  arithmetic:
    title: Aritmética, con una comparación
    how: Aquí la guía es el $test. Cada carta va con cualquier comparación y cambia la guía solo en esta jugada.
  ordinary:
    title: Con una baraja de póquer
    numbers: Los números son las cartas del as al $highest de cada palo; el as es el 1.
    basic: De otra baraja, toma $cards.
    sets: Escribe las demás cartas en papelitos.
    suit:
      greater: {one: "un corazón para $card", other: "$count corazones para $card"}
      less: {one: "una pica para $card", other: "$count picas para $card"}
      equal: {one: "un diamante para $card", other: "$count diamantes para $card"}
      not: {one: "un trébol para $card", other: "$count tréboles para $card"}
      wild: {one: "un comodín para $card", other: "$count comodines para $card"}
    copies: {one: "Los números son una carta de cada valor, del as al $highest; el as es el 1.", other: "Los números son $count cartas de cada valor, del as al $highest; el as es el 1."}
  table: Dos niños en una mesa. La carta guía está más arriba que los tres montones en juego.
  details:
    title: Para el adulto
    spare: Los números que sobren van con las guías.
    sets: Las cartas de conjunto van con las de operación.
    hands: Las de operación sin repartir son el mazo. Para aprender, las manos quedan a la vista.
    empty: Un montón en juego nunca se repone; si se agotan las guías, baraja las usadas.
    empty_both: Un montón en juego nunca se repone; si se agotan las guías o el mazo, baraja sus descartes.
    equal: "«Igual» se escribe ==, como al programar: un solo = guarda un número."
    fish: El pez blanco es la carta guía.
mat:
  test: Carta guía
  discards: Guías usadas
  pile: Cartas en juego
  operations: Mazo
  played: Descartes
  strip: Marca cada número que consigas. ¿Los tendrás todos?
together:
  title: ¡A casa!
  home: Casa
  story: "Un pez pequeño está lejos de casa, ¡y un gran tiburón va a taparle la puerta! **Haz que el pez llegue antes.** Se juega en equipo, de 1 a 4 jugadores."
  level: "**Nivel: $level.**"
  setup:
    start: Pon el pez y el tiburón sobre sus dibujos del tablero. Empieza el más joven.
    lay_out: "Destapa tres **cartas en juego**, y otra sobre el montón: la **carta guía**."
    hand: Baraja las de operación. Destapa $size, la **mano** de todo el equipo.
  turn:
    pick: "**Elige** $BIG, $SMALL o $SAME y dilo. Tiene que llevarse algo."
    choose: "**Elige** una jugada que se lleve algo y dila en voz alta."
    swim: "**Llévate todas** las que cumplan. El pez **nada** una casilla por carta."
    hide: "¿Cae en las **algas**? Se esconde, y el tiburón duerme este turno."
    shark: Si no, el **tiburón** avanza una casilla.
    roll: "Si no, lanza el dado del **tiburón**: $BIG son dos casillas; $SMALL, una; $SAME, ninguna."
    refill: "**Descarta** lo que te llevaste y la guía. Llena los huecos con el montón y destapa otra guía. Sigue quien está a tu izquierda."
    draw: "**Descarta** tu jugada, lo que te llevaste y la guía. Repón todo de los montones. ¡Siguiente!"
  stuck: "**¿Nada sirve?** Cambia la mano por $size cartas nuevas. ¿Tampoco? El tiburón avanza, aunque el pez esté en las algas; destapa otra guía y pasa el turno."
  ending: Si el pez llega antes a casa, **gana todo el equipo**; pueden sobrar pasos. Si llega el tiburón, el pez duerme con un amigo. ¡Otra partida!
  tip: "**Un consejo:** cae en las algas si puedes; si no, llévate el máximo de cartas. Todos ayudan, pero elige quien juega."
  easier: ¿Muy difícil? El pez sale de las primeras algas.
  untried: El tablero se ajustó por ordenador; ningún niño lo ha probado.
  empty: Si un montón se agota, baraja sus descartes.
  made_for: "Nivel: $level · números del 1 al $highest"
  markers: Corta esta tira. Recorta el pez y el tiburón y dóblalos por las rayas para que queden de pie.
  discards: Números usados
  test: Números y carta guía
  die: Dado del tiburón
topic:
  bigger:
    title: ¿Cuál es mayor?
    ask: Rodea el **mayor**.
    ask_three: Rodea el **mayor** de los tres.
    marking: 1 punto si no hay nada más rodeado. Vale cualquier señal clara, como marcar o señalar con el dedo.
  takes:
    title: ¿Qué se lleva?
    ask: La carta guía tiene el borde grueso. Rodea todas las cartas que se lleva la jugada.
    marking: 1 punto si están marcadas todas las cartas que cumplen y ninguna más. No cuenta una marca en la carta guía.
    ask_pictures: Compara con la carta de borde grueso. Rodea todas las que cumplan.
  best_play:
    title: La mejor jugada
    ask: La carta guía tiene el borde grueso. Rodea la jugada que se lleva más cartas.
    marking: 1 punto si no hay otra jugada rodeada. No cuentan las marcas en las cartas de números.
    ask_pictures: Compara con la carta de borde grueso. Rodea el dibujo que se lleva más cartas.
  missing_sign:
    title: El signo que falta
    ask: "Lee de izquierda a derecha. Escribe el signo que corresponda: > para $BIG, < para $SMALL o == para $SAME."
    ask_pictures: "¿El primer número es mayor que el segundo, menor o igual? Rodea el dibujo."
    marking: 1 punto por el dibujo correcto y ninguno más, o por su signo o su palabra. Vale = en lugar de ==.
  odd_even:
    title: Pares e impares
    ask: Con un número par se forman parejas. Con uno impar, sobra uno. Rodea la respuesta.
    ask_number: "Calcula el paréntesis y forma parejas. Escribe lo que sobra: 0 o 1."
  not_equivalents:
    title: La negación
    ask: "El signo ! significa «$NOT»: se lleva todo lo que la otra carta deja."
    ask_number: "El signo ! significa «$NOT»: se lleva todo lo que la otra carta deja. Completa el número para que las dos jugadas se lleven las mismas cartas."
    ask_pictures: La carta guía tiene el borde grueso. «$NOT» se lleva todo lo que la otra carta deja.
  sets:
    title: Conjuntos
    ask: Cada óvalo encierra los elementos de su conjunto. Rodea tus respuestas en la fila de debajo del dibujo.
  smaller:
    title: ¿Cuál es menor?
    ask: Rodea el **menor**.
    ask_three: Rodea el **menor** de los tres.
    marking: 1 punto si no hay nada más rodeado. Vale cualquier señal clara, como marcar o señalar con el dedo.
question:
  odd: impar
  even: par
  circle_odd: Rodea los números **impares**.
  circle_even: Rodea los números **pares**.
  left_over: "% 2 es lo que sobra."
  circle_taken: Rodea las cartas que se lleva.
  same_as: es lo mismo que
  sets:
    a: ¿Cuáles están **en** $a?
    b: ¿Cuáles están **en** $b?
    not_a: ¿Cuáles **no** están en $a?
    not_b: ¿Cuáles **no** están en $b?
    both: ¿Cuáles están en **ambos** conjuntos?
    either: ¿Cuáles están en $a **o** en $b, o en ambos?
    only_a: ¿Cuáles están en $a, pero **no** en $b?
    neither: ¿Cuáles no están en **ningún** conjunto?
  picture:
    card: Carta $number
    thick: "$card, de borde grueso"
    dots: {one: "$count punto", other: "$count puntos"}
    outside: "Fuera: $numbers"
  circle_same: Rodea la jugada que se lleva los mismos números.
guide:
  aim: "**Objetivo.** Comparar números y decir cada comparación con una frase completa. Idea de hoy: $new. Con los más pequeños, divide la clase en dos sesiones, cortando tras el juego."
  steps:
    hook: "**Inicio.** Da una carta de número a cada uno de tres niños y muestra una carta guía. Pregunta: ¿quién tiene un número mayor que el mío? ¿Y menor? Cuenta los puntos con ellos y busca cada número en la recta numérica."
    show: "**Explicación.** Muestra $BIG, $SMALL y $SAME, y luego la idea de hoy: $new. $rules Proyecta el ejemplo, un reto individual con todas las cartas a la vista, y pregunta qué se lleva cada jugada antes de pasar la página."
    lay_out: "**Preparación.** Da a cada grupo su kit. Cada grupo lo prepara como dice la hoja de consulta."
    play: "**Juego.** Nadie se lleva una carta sin decir por qué: «2 es menor que 4». Los demás lo comprueban con los puntos. El grupo que termine intenta en equipo un reto individual."
    worksheet: "**Práctica.** Lee cada enunciado de la ficha en voz alta y resuelve el ejemplo con la clase."
    close: "**Cierre.** Los grupos clasifican sus cartas y las cuentan. Pregunta: ¿qué carta guía conviene más con $BIG, y por qué?"
  vocabulary:
    test: "**Carta guía:** el número con el que se compara."
    play: "**Cartas en juego:** las tres que te puedes llevar."
    greater: "**$BIG, >:** mayor que; más adelante en la recta numérica."
    less: "**$SMALL, <:** menor que; más cerca del inicio de la recta."
    equal: "**$SAME, ==:** igual que, tal como se escribe al programar."
    not: "**$NOT, !:** todo lo que la otra carta deja."
    set: "**Conjunto:** una colección. Las cosas que contiene son sus elementos."
    par: "**Mínimo:** el menor número de jugadas para superar un reto."
  mistakes:
    order: Comparar al revés. Se dice siempre primero la carta en juego y al final la carta guía.
    one: Llevarse una sola carta cuando sirven dos o tres.
    same: Llevarse una carta igual con $BIG o $SMALL.
    not: Creer que «no es mayor» significa «es menor». También se lleva el número igual.
    upside_down: Poner una carta al revés, de modo que < parezca >, o el 6, un 9. El extremo redondeado va arriba.
  curriculum:
    england: ""
    england_signs: ""
    england_logic: ""
    england_sums: ""
    states: ""
    states_signs: ""
    states_sets: ""
    states_sums: ""

reminder:
  tandem: "La carta $equal puede ir con $other: te llevas lo que se llevaría cualquiera de las dos."
  not: "La carta $sign significa **no** y va con otra: $sign > se lleva las que no son mayores."
  wild: "★ vale por una de estas: >, <, == o !."
  set: Un conjunto se lleva sus dos elementos **y también el número de la carta guía**.
  arithmetic: Una carta $signs va con una comparación y cambia antes la guía.
  mod2: La carta $sign va con una comparación y convierte cada número en 0 si es par o en 1 si es impar.
  not_word: Con $sign, tapa lo que se llevarían los peces y llévate las demás.
  tandem_word: Dos dibujos se llevan las cartas del primero y también las del segundo.

working:
  sums: "Calcula: $sums."
  dots: "Cuenta los puntos: $numbers."
  count: "Cuenta en orden: $numbers."
  so:
    greater: $number es **mayor** que $test.
    less: $number es **menor** que $test.
    equal: $number es **igual** que $test.
  ask:
    greater: ¿$number es mayor que $test?
    less: ¿$number es menor que $test?
    equal: ¿$number es igual que $test?
    greater_equal: ¿$number es mayor o igual que $test?
    less_equal: ¿$number es menor o igual que $test?
  take: "Sí: **llévatela.**"
  leave: "No: déjala."
  not_take: No, así que «$NOT» **se la lleva.**
  not_leave: Sí, así que «$NOT» la deja.
  takes: {one: "**$play** se lleva una carta: $cards.", other: "**$play** se lleva $count cartas: $cards."}
  takes_none: "**$play** no se lleva nada."
  most: Así que **$play** es la mejor jugada.

unit:
  about: "Los niños comparan números jugando y dicen cada comparación con una frase completa. No hace falta que lean: tú lees cada línea en voz alta, también en la prueba. **Recorta antes las cartas.** Cada reto usa solo las cartas que ya conocen. La hoja de consulta explica el juego completo, para después de la última sesión."
  playing:
    lay_out: Coloca las cartas del dibujo. Las de borde a rayas van debajo.
    play: Elige una jugada. Llévate todas las cartas de arriba que cumplan.
    next: Aparta tu jugada y la carta guía.
    win: ¡Vacía los tres montones para ganar!
  steps:
    practice: "**Práctica.** Ve fila a fila: lee su línea en voz alta y deja que todos respondan. Para en la pregunta de salida."
    exit: "**Pregunta de salida.** Lee su línea en voz alta, sin más ayuda. Quien la falle empieza contigo la próxima sesión."
  advice:
    game_time:
      before: "Antes de la sesión 1, aparta hasta la sesión 3 los números mayores que 5. Ten unos cubos a mano."
      lay: "Cada grupo copia el reto en su tapete: las cartas guía en un montón y, debajo, tres montones. Una carta de borde a rayas va bajo la de su izquierda. La carta guía solo tiene el borde grueso en los dibujos."
      turns: "El grupo comparte una mano, boca arriba. Eligen la jugada por turnos, y los demás la comprueban. Luego apartan la jugada y la carta guía, y vale la guía siguiente."
  fish: El pez **oscuro** es la carta que te llevas. El pez **blanco** es la carta guía.
  say_it: "**Di:** $conditions."
  lessons:
    bigger:
      title: Mayor y menor
      aim: Sé cuál es el número mayor y cuál el menor.
      words:
        greater: "**Mayor:** más puntos."
        less: "**Menor:** menos puntos."
        test: "**Carta guía:** con ella se compara."
      starter: Saca 2 dedos en una mano y 4 en la otra. ¿En qué mano hay más?
      starter_answer: En la de 4. Así que 4 es mayor que 2.
      idea: La carta guía tiene el borde grueso. $BIG se lleva los números mayores, y $SMALL, los menores.
      game: "Solo hacen falta los números del 1 al 5. Dilo: «4 es mayor que 2»."
      mistakes:
        counting: Se saltan un punto o cuentan uno dos veces.
        always: Rodean el mayor cuando se pide el menor.
      say:
        counting: Toca cada punto al decir su número.
        always: Haz los dos con cubos. ¿Qué torre es más baja?
    same:
      title: Igual
      aim: Sé decir si un número es mayor, menor o igual.
      words:
        equal: "**Igual:** los mismos puntos."
        compare: "**Comparar:** ¿mayor, menor o igual?"
      starter: Saca 3 dedos en cada mano. ¿En qué mano hay más?
      starter_answer: ¡En ninguna! Cada dedo tiene su pareja. Son iguales.
      idea: 3 no es mayor ni menor que 3. Solo $SAME se lo lleva.
      game: Solo hacen falta los números del 1 al 5. Busca la gemela de la carta guía.
      mistakes:
        order: Empiezan por el segundo número.
        sign: Confunden > y <, o los dos dibujos.
      say:
        order: "Pon el dedo en la primera carta. Empieza por ella: «2 es…»."
        sign: El lado abierto, o el pez grande, va junto al número mayor.
    takes:
      title: Llévatelas todas
      aim: Sé encontrar todas las cartas que se lleva una jugada.
      words:
        play: "**Jugada:** $BIG, $SMALL o $SAME."
        every: "**Todas:** sin dejar ninguna."
      starter: Saca con una mano un número mayor que 2. ¿Hemos elegido todos el mismo?
      starter_answer: Valen el 3, el 4 y el 5.
      idea: Una jugada puede llevarse varias cartas. Míralas una por una.
      game: Ahora hacen falta todos los números. La carta de debajo espera a la jugada siguiente.
      mistakes:
        one: Se paran en la primera carta que cumple.
        same: Se llevan el número igual con $BIG o $SMALL.
      say:
        one: Esa cumple. ¿Has mirado las demás?
        same: Empareja los puntos. ¿Le sobra alguno a una carta?
    best:
      title: La mejor jugada
      aim: Sé elegir la jugada que se lleva más cartas.
      words:
        most: "**El que más:** más que cualquier otro."
        best: "**Mejor jugada:** se lleva más cartas."
      starter: ¿Prefieres ganar una carta con un 5 o dos cartas con un 1?
      starter_answer: ¡Dos cartas! En este juego se cuentan cartas, no puntos.
      idea: Prueba cada jugada y cuenta sus cartas. Luego elige.
      game: Antes de jugar, di con los dedos cuántas cartas se lleva cada jugada.
      mistakes:
        big: Eligen siempre $BIG.
        first: Eligen la primera jugada que se lleva algo.
      say:
        big: ¿Cuántas cartas se lleva? ¿Y $SMALL?
        first: Esa vale. ¿Hay otra que se lleve más?
    or_same:
      title: O igual
      aim: Sé decir «o igual» con dos cartas.
      words:
        either: "**O:** vale una cosa y vale la otra."
        pair: "**Pareja:** dos cartas en una jugada."
      starter: Un tobogán es para niños de 4 años o más. ¿Puedes subir con 3? ¿Con 4? ¿Con 5?
      starter_answer: Con 3, no. Con 4, sí, y con 5 también.
      idea: Juega $SAME junto con $BIG o $SMALL. Así te llevas también el número igual.
      game: Dos cartas juntas son una sola jugada.
      mistakes:
        half: Usan solo una carta de la pareja.
        both: Juntan $BIG con $SMALL.
      say:
        half: ¿Qué se lleva esta carta? ¿Y esta? Llévatelo todo.
        both: Esas dos nunca van juntas. Prueba una con $SAME.
    saying_not:
      title: Decir que no
      aim: Sé usar «$NOT» para llevarme todas las demás cartas.
      words:
        others: "**No:** todas las demás."
        not_greater: "**No es mayor:** menor o igual."
      starter: Levántate si llevas algo rojo. ¡Ahora al revés! ¿Quién está de pie?
      starter_answer: Todos los que **no** llevan nada rojo.
      idea: «$NOT» va con otra carta. Se lleva todo lo que la otra deja.
      game: Tapa lo que se llevaría la otra carta. Ahora llévate el resto.
      mistakes:
        smaller: Creen que «no es mayor» significa «es menor».
        alone: Juegan «$NOT» sin otra carta.
      say:
        smaller: "¿3 es mayor que 3? ¡No! Pues no es mayor: llévatela."
        alone: ¿No qué? Ponle otra carta al lado.
book:
  trail:
    title: Nada hasta casa
    how: Cada vez que resuelvas un reto, colorea su burbuja.
  rules:
    aim: Llévate todas las **cartas en juego**. La de borde grueso es la **carta guía**.
    play: Elige una carta de tu mano y **escribe su signo** en la casilla junto a la guía. Cada carta de tu mano vale una vez.
    take: "**Tacha todas** las cartas en juego que cumplan. Lee primero la carta, luego el signo y al final la guía. Tienes que llevarte algo."
  aim:
    clear: Llévatelas todas.
    collect: Llévate las que tienen
  plays: {one: Tu jugada, other: Tus jugadas}
  working: "dice «$says». Se lleva: $taken."
  working_sum: "dice «$says», porque $sum. Se lleva: $taken."
  takes: "se lleva $taken."
  idea:
    compare:
      title: Mayor o menor
      how: "**$greater** se lleva las cartas **mayores** que la guía. **$less** se lleva las **menores**. Cuenta los puntos para comprobarlo."
    turns:
      title: Dos jugadas
      how: Ahora hay **dos cartas guía**, cada una con su casilla. Empieza por la casilla de un punto. La segunda jugada se lleva lo que queda.
    equal:
      title: Iguales
      how: "**$equal** se lleva las cartas **iguales** a la guía. Mayor y menor las dejan donde están."
    piles:
      title: Montones
      how: Las cartas de un marco son un **montón**. Ve de izquierda a derecha. Una de borde discontinuo **espera** a que se vaya la anterior, y cada jugada se lleva solo una carta por montón.
    collect:
      title: Conchas
      how: Si hay **conchas**, llévate todas las cartas que tengan una. Puedes llevarte otras por el camino y dejar el resto.
    tandem:
      title: O igual
      how: Escribe **dos signos** en una casilla y gasta las dos cartas. **$greater $equal** se lleva mayores o iguales. **$less $equal** se lleva menores o iguales.
    not:
      title: "No"
      how: "**$not** significa **no**. Escríbelo en la casilla con otro signo. Juntos se llevan las cartas que el otro signo dejaría."
    wild:
      title: El comodín
      how: "**$wild** vale por $greater, $less, $equal o $not, solo o como uno de dos signos. Escribe la estrella y el signo que elijas."
    sets:
      title: Conjuntos
      how: La carta de un conjunto se lleva sus **dos elementos** y también **el número de la guía**. Escribe su letra en la casilla. Con una carta de «no», se lleva todas las demás.
    sums:
      title: Suma o resta
      how: Una carta como **$plus1** o **$minus2** cambia primero la **guía**. Escribe $greater, $less o $equal y después la operación, junto a la guía.
    times2:
      title: El doble
      how: "**$times2** duplica primero la **guía**. Escribe $greater, $less o $equal y después $times2, junto a la guía."
    mod2:
      title: Par o impar
      how: "**$mod2** convierte cada número par en 0 y cada impar en 1, también la guía. Escribe $greater, $less o $equal y después $mod2."
    long:
      title: Cuatro jugadas
      how: No hay cartas nuevas, pero necesitas **cuatro jugadas**. Piensa antes. ¿Qué carta debes guardar para el final?
  die:
    rules:
      play: "**Rodea un dibujo** en la casilla junto a la guía. Su pez blanco es la guía. Un adulto puede leerte las palabras."
      take: "**Tacha todas** las cartas en juego que cumplan. Tienes que llevarte algo."
    idea:
      compare:
        how: Mira el pez **oscuro**. Si es el grande, el dibujo es **$BIG**. Se lleva las cartas mayores que la guía. Si es el pequeño, el dibujo es **$SMALL**. Se lleva las menores.
      equal:
        how: El dibujo con dos peces del mismo tamaño es **$SAME**. Se lleva las cartas iguales a la guía.
  hint:
    lead: Inténtalo antes. Cada pista te ayuda con la primera jugada.
    compare: Compara $card con $test.
    first: Llévate primero $taken.
