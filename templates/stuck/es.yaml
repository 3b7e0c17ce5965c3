# What a stuck table is told. This translation is machine-made, and no native speaker has checked it.
language: es
verdict:
  already_won: Ya está ganado.
  won: {one: Ganado en $count jugada., other: Ganado en $count jugadas.}
  winnable: {one: Se puede ganar en $count jugada., other: Se puede ganar en $count jugadas.}
  still: {one: Aún se puede ganar en $count jugada., other: Aún se puede ganar en $count jugadas.}
  still_more: {one: Aún se puede ganar con $count jugada más., other: Aún se puede ganar con $count jugadas más.}
  unknown: "No se sabe: la búsqueda llegó a su límite."
  no_proof: Eso no demuestra que esté perdido.
  at_least: Desde aquí hacen falta al menos $count jugadas para ganar.
  needs_draws: Con las cartas de la mano no se puede ganar.
  hope: Si hay mazo, aún se podría ganar robando. Añade las cartas robadas, o indica las manos tal como están.
  lost: Ya no se puede ganar.
  never: No se puede ganar.
  goals: "Metas alcanzadas: $reached de $goals."
  any_cards: No se conocen las manos, así que se cuenta con las mejores cartas de la baraja. Para una ayuda a medida, indica las manos tal como están.
  no_draw: Ninguna carta que se robe puede salvarlo.
turn:
  give: Indica la carta guía, las cartas en juego y la mano.
  nothing: Con esta mano, ninguna jugada se lleva nada.
  best: {one: La mejor jugada se lleva $count carta., other: La mejor jugada se lleva $count cartas.}
  hidden: El resto de cada montón está oculto, así que no se puede demostrar una victoria.
  hint: Busca una sola jugada que se lleve $taken.
move: {play: Jugada $number ($said), step: Paso $number ($said)}
par:
  beaten: Así se mejora el mínimo, que es $par.
  made: Así se logra el mínimo, que es $par.
  missed: El mínimo, que es $par, ya no se puede lograr.
  missed_by: "$move: aquí se escapó el mínimo, que es $par."
blame:
  none: "Ninguna jugada tiene la culpa: antes tampoco se podía ganar."
  unsure: "$move: después ya no se podía ganar. La búsqueda no pudo saber si antes se podía."
  lost: {one: "$move: aquí perdieron. Antes se ganaba en $count jugada.", other: "$move: aquí perdieron. Antes se ganaba en $count jugadas."}
made:
  draw: $player roba $cards
  discard: $player descarta $cards
  push: $player apila $cards
  take: $play contra el $test, se lleva $taken
typed:
  draw: roba, robar, desapila, desapilar
  discard: descarta, descartar
  push: apila, apilar
answer: {play: $play., goal: Así se alcanza la meta., wins: Así se gana.}
facts: {par: Mínimo $par, clear: Vaciar la mesa, collect: Reunir los números, ordinary: Una partida normal, level: "nivel: $level"}
ask: {who: "¿Quién jugó?", operator: "¿Qué operador?", target: "¿Sobre qué fila?", source: "¿Con qué?", play: "¿Qué se jugó?", wild: "¿Como qué?"}
row:
  read_by: como lo lee $player
  hand_of: Mano de $player
  hand: Mano
  faces: Caras del dado
  collect: Faltan por reunir
  pile: Montón $number
  set: Conjunto $set
  next_first: primero la siguiente
  top_first: primero la de arriba
