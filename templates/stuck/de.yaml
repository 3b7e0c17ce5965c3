# What a stuck table is told. This translation is machine-made, and no native speaker has checked it.
language: de
verdict:
  already_won: Schon gewonnen.
  won: {one: In $count Zug gewonnen., other: In $count Zügen gewonnen.}
  winnable: {one: Es ist in $count Zug zu gewinnen., other: Es ist in $count Zügen zu gewinnen.}
  still: {one: "Es ist noch zu gewinnen, in $count Zug.", other: "Es ist noch zu gewinnen, in $count Zügen."}
  still_more: {one: "Es ist noch zu gewinnen, in $count weiteren Zug.", other: "Es ist noch zu gewinnen, in $count weiteren Zügen."}
  unknown: "Unbekannt: Die Suche hat ihre Grenze erreicht."
  no_proof: Das beweist nicht, dass es verloren ist.
  at_least: Ein Sieg braucht von hier aus mindestens $count Züge.
  needs_draws: Mit den Handkarten ist es nicht zu gewinnen.
  hope: Mit einem Nachziehstapel ist ein Sieg vielleicht noch möglich. Tragen Sie gezogene Karten ein oder geben Sie die Handkarten an.
  lost: Es ist nicht mehr zu gewinnen.
  never: Es ist nicht zu gewinnen.
  goals: "Bisher erreichte Vorgaben: $reached von $goals."
  any_cards: Die Handkarten sind unbekannt, daher wird mit den besten Karten des Spiels gerechnet. Geben Sie für passende Hilfe die Handkarten an.
  no_draw: Keine gezogene Karte kann es noch retten.
turn:
  give: Geben Sie die Testkarte, die Tischkarten und die Hand an.
  nothing: Mit dieser Hand nimmt kein Zug eine Karte.
  best: {one: Der beste Zug nimmt $count Karte., other: Der beste Zug nimmt $count Karten.}
  hidden: Der Rest jedes Stapels ist verdeckt, daher lässt sich kein Sieg beweisen.
  hint: Suche einen Zug, der die $taken nimmt.
move: {play: Zug $number ($said), step: Schritt $number ($said)}
par:
  beaten: Das ist besser als Par $par.
  made: Damit wird Par $par erreicht.
  missed: Par $par ist nicht mehr zu erreichen.
  missed_by: Seit $move ist Par $par nicht mehr zu erreichen.
blame:
  none: "Kein Zug ist schuld: Es war auch vorher nicht zu gewinnen."
  unsure: Nach $move war es nicht zu gewinnen. Ob vorher, konnte die Suche nicht klären.
  lost: {one: Mit $move ging es verloren. Vorher hätte $count Zug gereicht., other: Mit $move ging es verloren. Vorher hätten $count Züge gereicht.}
made:
  draw: $player zieht $cards
  discard: "$player wirft ab: $cards"
  push: $player pusht $cards
  take: $play gegen die $test, nimmt $taken
typed:
  draw: zieht, ziehen
  discard: wirft ab, abwerfen
  push: pusht, pushen
answer: {play: $play., goal: Damit ist die Vorgabe erreicht., wins: Damit ist es gewonnen.}
facts: {par: Par $par, clear: Den Tisch abräumen, collect: Die Zahlen sammeln, ordinary: Ein normales Spiel, level: "Stufe: $level"}
ask: {who: "Wer hat gespielt?", operator: "Welcher Operator?", target: "Auf welche Reihe?", source: "Womit?", play: "Was wurde gespielt?", wild: "Als was?"}
row:
  read_by: aus Sicht von $player
  hand_of: Hand von $player
  hand: Hand
  faces: Würfelseiten
  collect: Noch zu sammeln
  pile: Stapel $number
  set: Menge $set
  next_first: die nächste zuerst
  top_first: die oberste zuerst
