# What a stuck table is told. This translation is machine-made, and no native speaker has checked it.
language: it
verdict:
  already_won: La partita è già vinta.
  won: {one: Vittoria in $count mossa., other: Vittoria in $count mosse.}
  winnable: {one: Si può vincere in $count mossa., other: Si può vincere in $count mosse.}
  still: {one: Si può ancora vincere in $count mossa., other: Si può ancora vincere in $count mosse.}
  still_more: {one: Si può ancora vincere con un’altra mossa., other: Si può ancora vincere con altre $count mosse.}
  unknown: "Non si sa: la ricerca ha raggiunto il limite."
  no_proof: Questo non dimostra che la partita sia persa.
  at_least: Da qui servono almeno $count mosse per vincere.
  needs_draws: Con le carte in mano non si può vincere.
  hope: Se c’è il mazzo, pescando si potrebbe ancora vincere. Aggiungi le carte pescate, o indica le mani come sono.
  lost: Non si può più vincere.
  never: Non si può vincere.
  goals: "Obiettivi raggiunti: $reached su $goals."
  any_cards: Le mani non sono note, quindi si conta sulle carte migliori del mazzo. Per un aiuto su misura, indica le mani come sono.
  no_draw: Nessuna carta pescata può salvare la partita.
turn:
  give: Indica la carta guida, le carte in tavola e la mano.
  nothing: Con questa mano nessuna mossa prende carte.
  best: {one: La mossa migliore prende $count carta., other: La mossa migliore prende $count carte.}
  hidden: Il resto di ogni mazzetto è coperto, quindi non si può dimostrare una vittoria.
  hint: Cerca una sola mossa che prenda $taken.
move: {play: Mossa $number ($said), step: Passo $number ($said)}
par:
  beaten: Così si batte il minimo, che è $par.
  made: Così si raggiunge il minimo, che è $par.
  missed: Il minimo, che è $par, non è più raggiungibile.
  missed_by: "$move: qui è sfuggito il minimo, che è $par."
blame:
  none: "Non è colpa di nessuna mossa: non si poteva vincere nemmeno prima."
  unsure: "$move: dopo non si poteva vincere. La ricerca non ha stabilito se prima si poteva."
  lost: {one: "$move: qui si è persa la partita. Prima bastava $count mossa.", other: "$move: qui si è persa la partita. Prima bastavano $count mosse."}
made:
  draw: $player pesca $cards
  discard: $player scarta $cards
  push: $player fa push di $cards
  take: $play contro $test, prende $taken
typed:
  draw: pesca, pescare, fa pop, fa pop di
  discard: scarta, scartare
  push: fa push, fa push di
answer: {play: $play., goal: Così si raggiunge l’obiettivo., wins: Così si vince.}
facts: {par: Minimo $par, clear: Svuotare il tavolo, collect: Raccogliere i numeri, ordinary: Una partita normale, level: "livello: $level"}
ask: {who: "Chi ha giocato?", operator: "Quale operatore?", target: "Su quale fila?", source: "Con che cosa?", play: "Che cosa è stato giocato?", wild: "Al posto di che cosa?"}
row:
  read_by: dal lato di $player
  hand_of: Mano di $player
  hand: Mano
  faces: Facce del dado
  collect: Ancora da raccogliere
  pile: Mazzetto $number
  set: Insieme $set
  next_first: prima la prossima
  top_first: prima quella in cima
