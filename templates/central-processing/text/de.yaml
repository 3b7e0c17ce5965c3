# Central Processing's words. $AND, $OR, $XOR and $NOT are the operators' labels.
# "Ziel" could be the goal or a target, so it is neither. "Zug" is a play, never a whole turn.
game:
  title: Central Processing
  credits: Central Processing wurde von Ford McDill, Ivy Huang und Luca Guerrera an der Wesleyan University entwickelt und für gemeinfrei erklärt. Diese Ausgabe wurde mit printkit erstellt.
card:
  one: "1"
  zero: "0"
  and: AND
  or: OR
  xor: XOR
  not: NOT
  black: Schwarz
  red: Rot
  back: Central Processing
  immediate: $colour $bit
  standing_for: $rank ($card)
  kind:
    bit: Bit
    operator: Operator
    immediate: Konstante
  rule:
    and: 1 nur, wo **beide** Bits 1 sind
    or: 1, wo **mindestens ein** Bit 1 ist
    xor: 1 nur, wo die Bits **ungleich** sind
    not: "**Kippt** jedes Bit; keine Quelle"
    immediate: "Bit $bit ist **$odd**.\nDer Rest ist $rest."
  use:
    set_bit: "**$operator** setzt Bit $bit"
    clear_bit: "**$operator** löscht Bit $bit"
    flip_bit: "**$operator** kippt Bit $bit"
    set_rest: "**$operator** setzt den Rest"
    clear_rest: "**$operator** löscht den Rest"
    flip_rest: "**$operator** kippt den Rest"
rank:
  ace: A
  and: "9"
  or: "10"
  xor: B
  not: D
  king: K
term:
  player: Spieler
  play: Zug
  operator: Operator
  source: Quelle
  target: Empfänger
  result: Ergebnis
  difficulty: Schwierigkeit
register:
  own: Register $player
  center: die Mitte
play:
  with_source: "**$player:** $source mit $operator auf $target"
  without_source: "**$player:** $operator auf $target"
table:
  goal: {one: Vorgabe, other: Vorgabe $number}
  center: Mitte
  own: Spieler $player
setup:
  facts: "**Par $par** · Schwierigkeit $difficulty · $rules · $seats"
  rules:
    beginner: Grundregeln
    advanced: Profiregeln
  seats:
    facing: Plätze gegenüber
    side_by_side: Plätze nebeneinander
  hand: "**Spieler $player:** deine Karten"
  fold: zuerst umknicken
  pick: Legt die drei Register aus. Sucht eure sechs Karten; die andere Person schaut weg. Mischt den Rest.
  lucky: "Zieht wie immer nach, aber haltet diese Karten und solche vom Stack getrennt: Sie zählen weniger."
  lucky_draw: "Zieht wie immer nach, aber haltet die neuen Karten getrennt: Sie zählen weniger."
  shuffle: Legt die drei Register wie abgebildet aus. Mischt alle $cards Karten und teilt je sechs aus; der Rest ist der verdeckte Nachziehstapel.
  shuffle_short: Par braucht die besten Karten, und selten ist kein Sieg möglich.
  face_up: Offen ist 1, verdeckt ist 0, ★ ist ein Joker.
  in_turn: Erreicht die Vorgaben der Reihe nach; Par gilt für alle zusammen.
  score:
    shuffled: {one: "**Punkte:** 3 für einen Sieg in einem Zug (ein Operator), 2 bei höchstens $near Zügen, 1 für jeden anderen Sieg.", other: "**Punkte:** 3 für einen Sieg in $count Zügen (je ein Operator), 2 bei höchstens $near Zügen, 1 für jeden anderen Sieg."}
    short: {one: "**Punkte:** 3 für einen Sieg in einem Zug, 2 mit mehr Zügen, nur 1 mit einer Karte, die nicht auf deiner Liste steht.", other: "**Punkte:** 3 für einen Sieg in $count Zügen, 2 mit mehr Zügen, nur 1 mit einer Karte, die nicht auf deiner Liste steht."}
    par: {one: "**3 Punkte:** Sieg in einem Zug, nur mit Listenkarten", other: "**3 Punkte:** Sieg in $count Zügen, nur mit Listenkarten"}
    longer: "**2 Punkte:** längerer Sieg, nur mit Listenkarten"
    lucky: "**1 Punkt:** Sieg mit einer anderen Karte"
  aim: Macht die **Mitte** gleich der **Vorgabe**.
  fold_first: Knickt beide Listen um; seht nur die eigene an.
  sit:
    facing: Setzt euch gegenüber.
    side_by_side: Setzt euch nebeneinander.
  plan: "Plant erst gemeinsam: Es kommt darauf an, wer beginnt."
solution:
  a: Register A
  b: Register B
  center: Mitte
  center_a: Mitte für A
  center_b: Mitte für B
hint:
  prepare: {one: "Ändert unterwegs Register $player und wendet es dann auf die Mitte an.", other: "Ändert unterwegs beide Register und wendet sie dann auf die Mitte an."}
  as_it_lies:
    one: Register $player hilft so, wie es liegt.
    other: Beide Register helfen so, wie sie liegen.
  center_only: Lasst eure eigenen Register in Ruhe und arbeitet an der Mitte.
  finish:
    and: Der letzte Zug löscht Bits.
    or: Der letzte Zug setzt Bits.
    xor: Der letzte Zug kippt die Bits, die noch falsch sind.
    not: Steuert das genaue Gegenteil der Vorgabe an.
  uses: $player spielt $cards.
  best_cards: Fehlen euch solche Karten, zieht nach oder sucht andere, die dasselbe tun.
key:
  summary:
    one: Ein Rätsel ($rules, $seats).
    other: $count Rätsel ($rules, $seats). Par ist die kleinste Zugzahl zum Sieg und zeigt am besten, wie schwer ein Rätsel ist.
  proved:
    hands: Jedes Rätsel ist mit seinen Startkarten lösbar, egal wie der Rest gemischt ist, und nie in weniger Zügen als Par, solange beide nur ihre eigenen sechs Karten spielen. Mit einer gezogenen oder weitergereichten Karte kann es schneller gehen; so ein Sieg zählt darum nur 1 Punkt.
    shuffled: Par ist die kleinste Zugzahl mit beliebigen Karten des Spiels. Für jedes Rätsel wurden drei zufällige Kartenverteilungen bis zum Sieg durchgespielt. Andere können mehr Züge erfordern, und einige wenige sind nicht zu gewinnen.
  marks: In jeder Lösung sind die Bits umrahmt, die ein Zug ändert.
  marks_short: Neben jedem Zug steht die neue Reihe, wie die spielende Person sie liest; geänderte Bits sind umrahmt.
reference:
  aim: Zu zweit verwandelt ihr die acht Bits der **Mitte** in die **Vorgabe**. Eine Reihe aus acht Bits heißt **Register**; ihre Bits werden von rechts mit 1 bis 8 nummeriert.
  setup:
    title: Vorbereitung
    rows: "Legt drei Register zu je acht Bits aus: eines pro Person und die Mitte."
    goal: Mischt die Bits der Mitte; zwei (leichter) oder vier (schwerer) zeigen 0. Notiert diese Reihe als Vorgabe.
    toss: "Werft für jedes der 24 Bits eine Münze: Kopf ist 1."
    deal: Mischt die übrigen $cards Karten und teilt je sechs aus. Der Rest ist der verdeckte **Nachziehstapel**.
    without_sheet: Vorbereitung ohne Blatt
    copy: Setzt euch wie auf dem Rätselblatt. Legt seine drei Register mit den 24 Bits nach.
    pick: Sucht nacheinander die sechs Karten eurer Liste; die andere Person schaut weg.
    pile: Mischt den Rest zum verdeckten **Nachziehstapel**.
    then: "**Dann** wählt, wer beginnt, und wechselt euch ab. Redet über eure Karten, aber zeigt sie nicht. Für dieses Set gilt: **$rules**, **$seats**."
  operators: Die Operatoren
  plays:
    how: "In einem **Zug** verknüpft ein Operator eine **Quelle** mit einem **Empfänger**, Spalte für Spalte. **Nur der Empfänger ändert sich.** Lege gespielte Karten beiseite. Das Register der anderen Person ist tabu. Erlaubt (Quelle → Empfänger):"
    own: Dein Register
    center: Die Mitte
    immediate: Eine Konstante (Karte mit Bitreihe)
    either: Die Mitte oder dein Register
    way: $source → $target
    alone: $NOT, ohne Quelle → $target
    short: "**Nur der Empfänger ändert sich.** Erlaubt (Quelle → Empfänger):"
  immediates:
    title: Die Konstanten
    how: Eine Konstante ist eine feste Bitreihe, in der genau ein Bit anders ist. Spiele sie mit einem Operator.
  turn:
    title: Wenn du dran bist
    how: Mache beliebig viele Aktionen, mindestens eine, in freier Reihenfolge. Ziehe dann, bis du wieder sechs Karten hast.
    beginner: "**Grundregeln.** Eine Aktion ist ein Zug oder das Abwerfen einer Karte. Ziehe vom Nachziehstapel."
    advanced: "**Profiregeln.** Eine Aktion ist ein Zug oder, einmal wenn du dran bist, **push**: Lege eine Karte offen auf den gemeinsamen Stack. Kein Abwerfen. Ohne push darfst du bei jedem Ziehen stattdessen seine oberste Karte nehmen (**pop**)."
    other: Eine andere Spielweise
  seats:
    title: Sitzplätze
    facing: "**Gegenüber** lest ihr jede Reihe von der eigenen Seite. A liest hier $a und B $b. Bit\u00a01 von B ist also Bit\u00a08 von A."
    side_by_side: "**Nebeneinander** lest ihr beide gleich."
    facing_short: "Ihr lest jede Reihe von der eigenen Seite: Bit 1 von B ist Bit 8 von A."
  ending:
    title: Gewinnen und verlieren
    win: Ihr **gewinnt** gemeinsam, sobald die Mitte der Vorgabe gleicht. Die Punkte stehen auf dem Rätselblatt.
    lose: Der Nachziehstapel wird nie neu gemischt. Ist er leer, spielt mit den übrigen Karten weiter; wer nichts tun kann, passt. Reichen sie nicht, **verliert** ihr.
    more: Mehrere Vorgaben gelten der Reihe nach; ein Zug erreicht höchstens eine.
  example:
    title: Ein Beispiel am abgebildeten Tisch. Pfeile zeigen die Bits, die du umdrehst.
    draw: {one: "Für $played ziehst du eine Karte nach.", other: "Für $played ziehst du $count Karten nach."}
    win: Die andere Person kann nun mit $played gewinnen.
  standard:
    title: Mit normalen Spielkarten
    bits: "**Bits:** Offen ist 1, verdeckt ist 0. Karo und Kreuz, Ass bis 8, sind eure Register, das Ass jeweils von euch aus rechts. Vier Könige und vier Joker (oder andere übrige Karten) sind die Mitte."
    hands: "**Die übrigen $cards Karten:** $operators, in jeder Farbe."
    operator: {one: "$rank für $card (eine Karte)", other: "$rank für $card ($count Karten)"}
    black: Pik $ranks ist $colour $bits.
    red: Herz $ranks ist $colour $bits.
  table:
    shows: Die Vorgabe über drei Registern zu je acht Bits. Beide halten sechs Karten, dazwischen liegt der Nachziehstapel.
    partner: Anderes Register
    partner_hand: Die andere Hand
    pile: Nachziehstapel
    hand: Deine Hand
  sides: "Jedes Bit ist eine Karte: vorn 1, hinten 0."
  operator_rule: "**$card:** $rule"
mat:
  seat: ▲ Hier sitzt Spieler $player ▲
  log: Protokoll
  checker: Notiert jeden Zug und die Reihe, die er ändert. Zu dritt übernimmt das die Person, die prüft; tauscht nach jeder Partie die Rollen.
  goal: Vorgabe mit Bleistift eintragen
  log_flat: Erst die Vorgabe abschreiben, dann aufklappen und hier jeden Zug notieren.
  log_back: Schreibt erst die Vorgabe ab. Notiert dann jeden Zug und die neue Reihe.
topic:
  binary:
    title: Binär und dezimal
    ask: Ergänze die fehlende Zahl. Die rechte Stelle ist 1 wert, jede andere doppelt so viel wie die Stelle rechts daneben. Addiere die Werte der Stellen mit einer 1.
  truth_table:
    title: Wahrheitstabellen
    ask: Trage Q in jeder Zeile ein.
    ask_two: Trage Q in jeder Zeile ein. Rechne zuerst die Klammern aus.
  apply:
    title: Operatoren anwenden
    ask: Rechne Spalte für Spalte und notiere das Ergebnis.
    ask_two: Führe den ersten Zug aus, dann den zweiten auf dessen Ergebnis. Notiere nur das letzte Ergebnis.
    ask_decimal: Gib es auch dezimal an.
  missing_operator:
    title: Welcher Operator?
    ask: Kreise den Operator ein, der mit der Quelle aus dem Empfänger das Ergebnis macht.
    ask_two: "Zwei Züge nacheinander machen aus dem Empfänger das Ergebnis. Kreise zwei Operatoren ein: einen über jeder Quelle."
  missing_operand:
    title: Welche Quelle?
    ask: Notiere die Quelle, die aus dem Empfänger das Ergebnis macht.
    ask_two: Derselbe Operator und dieselbe Quelle machen aus jedem Empfänger das Ergebnis darunter. Notiere diese Quelle.
  masks:
    title: Masken
    ask: Eine Maske ist eine Quelle, die nur ausgewählte Bits ändert. Kreise einen Operator ein und notiere eine Maske, die bei jeder Reihe funktioniert.
  trace:
    title: Züge verfolgen
    ask: Der erste Zug ändert die Startreihe, jeder weitere das letzte Ergebnis. Notiere die Reihe nach jedem Zug.
  mistake:
    title: Finde den Fehler
    ask: Jeder Zug ändert das letzte Ergebnis. Eines ist falsch, und mit ihm wurde weitergerechnet. Kreise es ein und berichtige es.
  other_seat:
    title: Von der anderen Seite
    ask: A und B sitzen sich gegenüber und lesen die Mitte daher von verschiedenen Enden. Notiere, was sie lesen.
    ask_two: A und B sitzen sich gegenüber und lesen die Mitte von verschiedenen Enden. Eine Person spielt dann auf die Mitte, so wie sie sie liest. Notiere, was beide lesen.
  gates:
    title: Logikgatter
    ask: Folge den Bits von links nach rechts. Trage den Ausgangswert jedes Gatters in sein Kästchen ein.
  reach_goal:
    title: Erreiche die Vorgabe
    ask: "Verwandle die Mitte in die Vorgabe. **Par** ist die kleinste Zugzahl dafür: Notiere so viele Züge, einen pro Zeile. Ein Zug spielt einen Operator auf die Mitte oder dein Register. Braucht er eine Quelle, ist das die andere Reihe oder eine deiner Konstanten. Nutze jede Karte höchstens einmal."
question:
  decimal: Dezimal
  immediate: "Die Quelle ist eine Konstante: Genau ein Bit ist anders."
  set: {one: "**Setze** Bit $bits auf 1.", other: "**Setze** die Bits $bits auf 1."}
  clear: {one: "**Lösche** Bit $bits (auf 0).", other: "**Lösche** die Bits $bits (auf 0)."}
  flip: {one: "**Kippe** Bit $bits.", other: "**Kippe** die Bits $bits."}
  mask: Maske
  result: Ergebnis $number
  should_be: Eingekreistes muss lauten
  reads: $player liest
  now_reads: $player liest nun
  own: Dein Register
  hand: "**Par $par.** Du hast $cards."
  one_solution: (mögliche Lösung)
  register:
    own: dein Register
    center: die Mitte
  with_source: $source mit $operator auf $target
  without_source: $operator auf $target
  plays: $player spielt $cards
  circuit: Ein Schaltbild für $formula, mit einem Kästchen hinter jedem Gatter
  gate: Das Symbol des $gate-Gatters
guide:
  aim: "**Lernziel.** Die Lernenden sagen vorher, wie $operators auf eine Bitreihe wirken, und ändern mit Masken gezielt einzelne Bits. Sie arbeiten zu zweit; eine dritte Person prüft und notiert jeden Zug."
  steps:
    hook: "**Einstieg.** Acht Bits und eine Vorgabe zeigen. Fragen: Wie ändern wir nur ein Bit, wenn jeder Zug auf die ganze Reihe wirkt? Erklären, dass ein Prozessor dasselbe Problem hat."
    operators: "**Zeigen.** Die Wahrheitstabellen auf dem Regelblatt besprechen. Zeigen, wie eine Maske Bits auswählt. $masks Das Beispiel projizieren und jede neue Reihe vor dem Umblättern vorhersagen lassen. Gebraucht werden nur die Startkarten; Nachgezogenes wird nicht gezeigt."
    lay_out: "**Aufbau.** Jeder Gruppe ihr Set geben. Sie legt ihr erstes Rätsel aus und vergleicht es vor dem Spielen mit dem Blatt."
    play: "**Spiel.** Die Gruppen lösen ihre Rätsel der Reihe nach und notieren die Züge. Vor jedem Umdrehen eines Bits eine Vorhersage verlangen. Stockt eine Gruppe, die Tipps einzeln geben."
    worksheet: "**Übung.** Die Lernenden beginnen allein mit dem Arbeitsblatt."
    close: "**Abschluss.** Die Arbeitsblätter einsammeln, während die Gruppen ihre Karten nachzählen. Fragen: Mit welchen Karten würdet ihr nur ein Bit ändern, und warum?"
  vocabulary:
    bit: "**Bit:** eine Ziffer, 0 oder 1."
    register: "**Register:** eine Reihe aus acht Bits."
    operator: "**Operator:** eine Regel, die aus einem oder zwei Bits ein neues macht."
    immediate: "**Konstante:** eine feste Reihe, die direkt im Befehl steht (Immediate)."
    source: "**Quelle und Empfänger:** die Reihen, die verknüpft werden. Nur der Empfänger ändert sich."
    mask: "**Maske:** eine Reihe, die festlegt, welche Bits geändert werden."
    truth_table: "**Wahrheitstabelle:** das Ergebnis eines Operators für jede Eingabe."
    par: "**Par:** die kleinste Zugzahl zum Sieg."
  mistakes:
    either: $OR als „entweder – oder, aber nicht beides“ lesen. 1 $OR 1 ergibt 1.
    carry: Einen Übertrag bilden wie beim Addieren. Jede Spalte wird für sich berechnet.
    source: Außer dem Empfänger auch die Quelle ändern.
    numbering: Die Bits von links zählen. Bit 1 liegt rechts, vom eigenen Platz aus gesehen.
    not_one: $NOT auf ein einzelnes Bit anwenden. Es kippt die ganze Reihe.
  curriculum:
    england: ""
    states: ""
    without_xor: ""
  mask:
    and: $AND löscht ein Bit, wo die Maske 0 ist.
    or: $OR setzt ein Bit, wo die Maske 1 ist.
    xor: $XOR kippt ein Bit, wo die Maske 1 ist.
  predict: $play. Wie sieht $target danach aus?
