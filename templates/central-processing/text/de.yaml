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
  nand: NAND
  nor: NOR
  xnor: XNOR
  shl: SHL
  shr: SHR
  rol: ROL
  ror: ROR
  black: Schwarz
  red: Rot
  house: Haus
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
    nand: 0 nur, wo **beide** Bits 1 sind
    nor: 1 nur, wo **kein** Bit 1 ist
    xnor: 1 nur, wo die Bits **gleich** sind
    shl: Alle Bits eins nach **links**; eine 0 rückt nach
    shr: Alle Bits eins nach **rechts**; eine 0 rückt nach
    rol: Das Bit ganz **links** kommt ans rechte Ende
    ror: Das Bit ganz **rechts** kommt ans linke Ende
    house: Eine feste Bitreihe.
    immediate: "Bit $bit ist **$odd**.\nDer Rest ist $rest."
  use:
    set_bit: "**$operator** setzt Bit $bit"
    clear_bit: "**$operator** löscht Bit $bit"
    flip_bit: "**$operator** kippt Bit $bit"
    set_rest: "**$operator** setzt den Rest"
    clear_rest: "**$operator** löscht den Rest"
    flip_rest: "**$operator** kippt den Rest"
    set_ones: "**$operator** setzt, wo 1 steht"
    clear_zeros: "**$operator** löscht, wo 0 steht"
    flip_ones: "**$operator** kippt, wo 1 steht"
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
  c: Register C
  d: Register D
  center: Mitte
  center_a: Mitte für A
  center_b: Mitte für B
hint:
  prepare: {one: "Ändert unterwegs Register $player und wendet es dann auf die Mitte an.", other: "Ändert unterwegs beide Register und wendet sie dann auf die Mitte an."}
  as_it_lies:
    one: Register $player hilft so, wie es liegt.
    other: Beide Register helfen so, wie sie liegen.
  center_only: Lasst eure eigenen Register in Ruhe und arbeitet an der Mitte.
  prepare_some: Ändert unterwegs die Register $owners und wendet sie dann auf die Mitte an.
  as_it_lies_some: Die Register $owners helfen so, wie sie liegen.
  finish:
    and: Der letzte Zug löscht Bits.
    or: Der letzte Zug setzt Bits.
    xor: Der letzte Zug kippt die Bits, die noch falsch sind.
    not: Steuert das genaue Gegenteil der Vorgabe an.
    nand: Nach dem letzten Zug steht 0 nur, wo zwei Einsen zusammentrafen.
    nor: Nach dem letzten Zug steht 1 nur, wo zwei Nullen zusammentrafen.
    xnor: Nach dem letzten Zug steht 1, wo zwei Reihen gleich waren.
    shift: Der letzte Zug verschiebt jedes Bit um eine Stelle.
  uses: $player spielt $cards.
  best_cards: Fehlen euch solche Karten, zieht nach oder sucht andere, die dasselbe tun.
key:
  summary:
    one: Ein Rätsel ($rules, $seats).
    other: $count Rätsel ($rules, $seats). Par ist die kleinste Zugzahl zum Sieg und zeigt am besten, wie schwer ein Rätsel ist.
  proved:
    uses: Mit den Startkarten braucht jeder Sieg $cards.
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
    sourceless: $operators, ohne Quelle → $target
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
    ask: Die rechte Stelle ist 1 wert, jede nächste das Doppelte.
    marking: 1 Punkt. In einer Bitreihe dürfen Kästchen links der ersten 1 leer sein.
    ask_read: Für die Zahl addiere die Stellen mit einer 1.
    ask_write: Für die Bits setze 1 an die größte Stelle, die passt; mach mit dem Rest weiter.
  truth_table:
    title: Wahrheitstabellen
    ask: Trage Q in jeder Zeile ein.
    ask_two: Trage Q in jeder Zeile ein. Rechne zuerst die Klammern aus.
    marking: Die Lösung gilt von oben nach unten. 2 Punkte für die ganze Spalte. 1 Punkt bei nur einer falschen Zeile, ab vier Zeilen.
  apply:
    title: Operatoren anwenden
    ask: Rechne Spalte für Spalte und notiere das Ergebnis.
    ask_two: Führe den ersten Zug aus, dann den zweiten auf dessen Ergebnis. Notiere nur das letzte Ergebnis.
    ask_decimal: Gib es auch dezimal an.
    marking: 1 Punkt für die ganze Reihe. Nebenrechnungen zählen nicht.
  missing_operator:
    title: Welcher Operator?
    ask: Kreise den Operator ein, der mit der Quelle aus dem Empfänger das Ergebnis macht.
    ask_two: "Zwei Züge nacheinander machen aus dem Empfänger das Ergebnis. Kreise zwei Operatoren ein: einen über jeder Quelle."
    marking: 1 Punkt, wenn sonst nichts eingekreist ist. Jedes klare Zeichen gilt, etwa ein Haken oder eine Unterstreichung.
  missing_operand:
    title: Welche Quelle?
    ask: Notiere die Quelle, die aus dem Empfänger das Ergebnis macht.
    ask_two: Derselbe Operator und dieselbe Quelle machen aus jedem Empfänger das Ergebnis darunter. Notiere diese Quelle.
  masks:
    title: Masken
    ask: Eine Maske ist eine Quelle, die nur ausgewählte Bits ändert. Kreise einen Operator ein und notiere eine Maske, die bei jeder Reihe funktioniert.
    marking: 1 Punkt für den Operator, auch bei falscher Maske, und 1 für die ganze Maske.
  trace:
    title: Züge verfolgen
    ask: Der erste Zug ändert die Startreihe, jeder weitere das letzte Ergebnis. Notiere die Reihe nach jedem Zug.
    marking: 2 Punkte, wenn alle Reihen stimmen. 1 Punkt, wenn eine falsch ist und mit ihr richtig weitergerechnet wurde.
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
    marking: 1 Punkt, wenn alle Kästchen stimmen. Die Lösung geht von links nach rechts, das obere Gatter vor dem unteren.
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
    operators: "**Zeigen.** Die Operatoren auf dem Regelblatt besprechen. Zeigen, wie eine Maske Bits auswählt. $masks Das Beispiel projizieren und jede neue Reihe vor dem Umblättern vorhersagen lassen. Gebraucht werden nur die Startkarten; Nachgezogenes wird nicht gezeigt."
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

working:
  gives: $sum ergibt **$result**.
  places: {one: "Die einzige 1 steht an der Stelle **$places**.", other: "Die Einsen stehen an den Stellen **$places**."}
  add: "Addiere: **$sum**."
  fits: "Die größte Stelle, die in $number passt, ist **$place**. Schreibe dort 1. Rest: $left."
  zeros: Nichts ist übrig, also schreibe 0 an die anderen Stellen.
  first_column: "Die erste Spalte:"
  next_column: "Die nächste neue Art von Spalte:"
  other_columns: Die anderen Spalten wiederholen diese.
  try_pairs: Probiere jeden ersten Operator, dann jeden zweiten mit dessen Ergebnis.
  match: Das ist das Ergebnis, also kreise ihn ein.
  no_match: Das ist nicht das Ergebnis.
  right: Ergebnis $number stimmt.
  wrong: Also ist Ergebnis $number das falsche.
  mask: {one: "Schreibe **$digit** unter Bit $bits. Schreibe **$rest** unter die anderen; so bleiben sie gleich.", other: "Schreibe **$digit** unter die Bits $bits. Schreibe **$rest** unter die anderen; so bleiben sie gleich."}
  gate: "Am $gate-Gatter:"
  row: "Zeile $number:"
  other_rows: Mach es in jeder Zeile genauso.
  try_it: "Probe an einer Reihe:"

unit:
  about: Die Lernenden entdecken im Spiel das Binärsystem und dann $operators. Es folgen kurze Programme, Masken und Logikgatter. Sie arbeiten zu zweit; in einer Dreiergruppe prüft eine Person jeden Zug. Gespielt wird mit offenen Karten und nur mit schon bekannten Operatoren. Das Regelblatt enthält für später das ganze Spiel, mit verdeckten Karten und Stapel.
  note_plays: Notiere die Zahl der Züge.
  worth: Die Mitte ist $center wert, die Vorgabe $goal = $center + $added.
  playing:
    lay_out: Legt die Mitte und beide Register aus.
    hands: Nehmt je eure sechs Karten, offen. Nicht tauschen, nicht ziehen.
    play: Ein Zug spielt einen deiner Operatoren auf die Mitte oder dein Register. Quelle ist die andere dieser Reihen oder eine deiner Karten $BLACK oder $RED. Jede Karte gilt einmal.
    win: Die Reihenfolge ist frei. Ihr gewinnt, wenn die Mitte der Vorgabe gleicht.
  lessons:
    binary:
      title: Bits und Binärzahlen
      aim: Eine Bitreihe als Zahl lesen und eine Zahl in Bits schreiben.
      words:
        bit: "**Bit:** eine Ziffer, 0 oder 1."
        binary: "**Binärzahl:** eine Zahl aus Bits."
        place: "**Stellenwert:** was eine 1 wert ist: 1, 2, 4, 8 …"
      starter: Du hast drei Lampen, und jede ist an oder aus. Wie viele verschiedene Signale kannst du senden?
      starter_answer: Acht. Eine Lampe gibt zwei Signale, und jede weitere verdoppelt sie.
      idea: Ein Computer speichert eine Zahl als Bitreihe. Die rechte Stelle ist 1 wert, jede andere doppelt so viel wie die rechts daneben. Bei einer 1 zählt die Stelle, bei einer 0 nicht.
      game: $BLACK 4 schaltet die vierte Stelle von rechts an; sie ist 8 wert. Berechnet zuerst Mitte und Vorgabe.
      mistakes:
        order: Sie zählen die Stellen von links.
        counting: Sie geben den Stellen die Werte 1, 2, 3, 4.
        smallest: Sie beginnen mit der kleinsten Stelle und bleiben stecken.
      say:
        order: Wo stehen die Einer in 365? Bei Binärzahlen stehen sie auch rechts.
        counting: Kannst du 3 schon mit deinen Stellen bilden? Welche brauchst du also als nächste?
        smallest: Zahle mit der größten Münze, die passt. Was bleibt zu zahlen?
      playing:
        lay_out: Legt heute nur die Mitte aus.
        hands: Nehmt je eure sechs Karten, offen. Nicht tauschen.
        play: Ein Zug ist ein $OR und eine Karte $BLACK aus derselben Hand. Er schaltet ein Bit der Mitte an. Jede Karte gilt einmal.
        win: Die Reihenfolge ist frei. Ihr gewinnt, wenn die Mitte der Vorgabe gleicht.
    and_or:
      title: $AND und $OR
      aim: Zwei Bitreihen mit $AND und $OR verknüpfen, Spalte für Spalte.
      words:
        operator: "**Operator:** eine Regel, die ein neues Bit ergibt."
        register: "**Register:** eine Bitreihe im Prozessor."
        source: "**Quelle und Empfänger:** Nur der Empfänger ändert sich."
      starter: Wer hat einen Stift UND ein Lineal? Wer hat einen Stift ODER ein Lineal? Welche Gruppe kann nie die kleinere sein?
      starter_answer: Die zweite. Zu ihr gehören alle, die beides haben, und alle, die nur eines haben.
      idea: Ein Operator nimmt ein Bit vom Empfänger und eines von der Quelle und ergibt ein neues Bit, in jeder Spalte. Die neue Reihe ersetzt den Empfänger.
      game: $AND schaltet Bits nur aus, $OR nur an. $BLACK 3 ist die Reihe 00000100, $RED 3 ist 11111011.
      mistakes:
        either: Sie schreiben 0 für 1 $OR 1.
        carry: Sie rechnen mit Übertrag, wie beim Addieren.
        source: Sie drehen auch Bits der Quelle um.
      say:
        either: Wenn du Stift und Lineal hast, hast du dann einen Stift oder ein Lineal?
        carry: Decke alle Spalten bis auf eine ab. Was musst du über die anderen wissen?
        source: Zeige auf den Empfänger. Nur diese Reihe darfst du anfassen.
    xor_not:
      title: $XOR und $NOT
      aim: Bits mit $XOR und $NOT kippen und einen Operator am Ergebnis erkennen.
      words:
        flip: "**Kippen:** aus 0 wird 1, aus 1 wird 0."
        xor: "**$XOR:** „entweder oder“: eines von beiden, nicht beide."
      starter: Ein Treppenlicht hat oben und unten einen Schalter. Beide stehen gleich, und das Licht ist aus. Was passiert, wenn du einen umlegst? Und dann den anderen?
      starter_answer: Es geht an und wieder aus. Es brennt nur, solange die Schalter verschieden stehen.
      idea: $XOR ergibt 1, wo zwei Bits verschieden sind; eine 1 in der Quelle kippt also das Bit des Empfängers. $NOT kippt alle Bits und braucht keine Quelle.
      game: Wo unterscheiden sich Mitte und Vorgabe? Kippt ein Zug genau diese Bits? Sonst probiert zwei.
      mistakes:
        as_or: Sie schreiben 1 für 1 $XOR 1.
        not_one: Sie wenden $NOT auf ein einzelnes Bit an.
        one_column: Sie wählen einen Operator, der nur zur ersten Spalte passt.
      say:
        as_or: Sind die beiden Bits gleich oder verschieden?
        not_one: $NOT hat keine Quelle, die ein Bit auswählt. Also kippt es alle.
        one_column: Suche eine Spalte mit zwei Einsen und eine mit 1 und 0. Passt er zu beiden?
    programs:
      title: Programme und Fehler
      aim: Mehreren Zügen folgen und den falschen Schritt finden.
      words:
        program: "**Programm:** Schritte in fester Reihenfolge."
        trace: "**Verfolgen:** nach jedem Schritt das Ergebnis notieren."
        bug: "**Bug:** ein Fehler in einem Programm."
      starter: Denk dir eine Zahl. Addiere 3 und verdopple dann. Beginne neu, aber verdopple zuerst. Kommt dasselbe heraus?
      starter_answer: Nein. Jeder Schritt arbeitet mit dem letzten Ergebnis, also zählt die Reihenfolge.
      idea: Ein Prozessor macht einen Zug nach dem anderen, jeden mit dem letzten Ergebnis. Einen Fehler findest du, indem du jeden Schritt nachrechnest, bis etwas anderes dasteht.
      game: Plant alle Züge vorher. Für einen Sieg in drei Zügen ändert erst ein Register und spielt es dann auf die Mitte.
      mistakes:
        start: Sie spielen jeden Zug auf die Startreihe.
        last: Sie kreisen das letzte Ergebnis ein, weil es am Ende nicht stimmt.
        greedy: Im Spiel probieren sie nur Züge, die die Mitte der Vorgabe näherbringen.
      say:
        start: Decke die erledigten Reihen ab. Was ist das neueste Ergebnis?
        last: Prüfe jeden Schritt an der Reihe darüber. Welcher scheitert zuerst?
        greedy: Welche Reihe hättest du gern im Register? Kannst du sie herstellen?
    masks:
      title: Masken
      aim: Nur ausgewählte Bits setzen, löschen oder kippen.
      words:
        mask: "**Maske:** eine Quelle, die Bits zum Ändern auswählt."
        set: "**Setzen:** Das Bit wird 1. **Löschen:** Es wird 0."
        immediate: "**Konstante:** eine Karte mit fester Bitreihe."
      starter: Du sollst einen Streifen an die Wand malen, aber deine Rolle ist so breit wie die Wand. Wie geht das?
      starter_answer: Klebe den Rest ab. Ein Operator wirkt auf die ganze Reihe, also braucht auch er eine Maske.
      idea: Zum Setzen nimm $OR mit 1 an diesen Bits. Zum Kippen nimm $XOR mit 1 dort. Zum Löschen nimm $AND mit 0 dort. Alle anderen Bits bekommen die andere Ziffer.
      game: Eure Konstanten sind Masken. Sagt, was jedes falsche Bit der Mitte braucht, und sucht zwei Karten dafür.
      mistakes:
        and_ones: Zum Löschen schreiben sie 1 an diese Bits.
        numbering: Sie zählen die Bits von links.
        flip: Sie nehmen $XOR, um ein Bit zu setzen.
      say:
        and_ones: Probiere deine Maske an lauter Einsen. Welche Bits behält $AND?
        numbering: Bit 1 ist 1 wert. Wo war das bei den Binärzahlen?
        flip: Und wenn das Bit schon 1 ist? Eine Maske muss bei jeder Reihe wirken.
    gates:
      title: Gatter und Tabellen
      aim: Bits durch Gatter verfolgen und eine Wahrheitstabelle ausfüllen.
      words:
        gate: "**Logikgatter:** Teil eines Chips, für einen Operator."
        output: "**Eingang, Ausgang:** was hineingeht, was herauskommt."
        table: "**Wahrheitstabelle:** der Ausgang für jeden Fall."
      starter: Ein Auto piept, wenn der Motor läuft und der Gurt nicht angelegt ist. Welche zwei Operatoren braucht diese Regel?
      starter_answer: "$AND und $NOT: Piepen = Motor $AND ($NOT Gurt)."
      idea: Im Prozessor ist jeder Operator ein Gatter. Links gehen Bits hinein, rechts kommt das Ergebnis heraus. Der Ausgang eines Gatters kann der Eingang des nächsten sein.
      game: Ihr könnt mit lauter verschiedenen Operatoren gewinnen. Durch welche Gatter ging ein geändertes Bit?
      mistakes:
        shapes: Sie verwechseln die Formen der Gatter.
        circle: Sie übersehen den kleinen Kreis am $NOT-Gatter.
        brackets: Sie rechnen von links nach rechts und übergehen die Klammern.
      say:
        shapes: $AND hat einen geraden Rücken, $OR einen gebogenen. $XOR hat einen Bogen mehr.
        circle: Der Kreis heißt kippen. Was geht hinein, was kommt also heraus?
        brackets: Die Klammer ist das erste Gatter. Notiere seinen Ausgang neben der Zeile.

book:
  trail:
    title: Bring Licht in die Lampen
    how: Wenn du ein Rätsel gelöst hast, male seine Lampe aus.
  rules:
    aim: Verwandle die Bitreihe der **Mitte** in die **Vorgabe**. Ein Bit ist eine 0 oder eine 1.
    play: Jeder **Zug** braucht einen der **Operatoren** bei der Rätselnummer und eine Reihe als **Quelle**, etwa eine **Konstante** (eine Karte, die eine Bitreihe ist). Verknüpfe Quelle und Mitte, Spalte für Spalte.
    write: Schreibe den Zug auf eine Linie und die neue Mitte in die Kästchen. Der nächste Zug geht von dieser Reihe aus.
    once: Nutze alle Linien. Jede Karte gilt **einmal**, und manche bleiben übrig.
  register: Register
  into_register: $play → Register
  house_rule: "**$card** ist eine Hauskarte: $rule."
  operator:
    or: "**$card** ergibt 1, wo mindestens ein Bit 1 ist. Eine 1 in der Quelle **schaltet das Bit also ein**, eine 0 lässt es, wie es war."
    and: "**$card** ergibt 1 nur, wo beide Bits 1 sind. Eine 0 in der Quelle **schaltet das Bit also aus**, eine 1 lässt es, wie es war."
    not: "**$card kippt jedes Bit**: Aus 0 wird 1, aus 1 wird 0. Es braucht keine Quelle. Es zählt, ob du es zuerst oder zuletzt spielst."
    xor: "**$card** ergibt 1 nur, wo die Bits ungleich sind. Eine 1 in der Quelle **kippt das Bit also**, eine 0 lässt es, wie es war."
    negated: Wie die anderen Operatoren mit Quelle wirkt sie Spalte für Spalte.
    shift: Sie braucht keine Quelle, und jedes Bit rückt um eine Stelle.
  idea:
    register:
      title: Dein Register
      how: Dein **Register** ist deine eigene Reihe. Es kann statt einer Konstante die Quelle sein und viele Bits auf einmal ändern. Es ist keine Karte, also darfst du es wieder nutzen.
    house:
      title: Hauskarten
      how: Eine **Hauskonstante** heißt wie ihre Bits. Spiele sie wie jede andere Konstante. Sie kann mehrere Bits auf einmal ändern.
    prepare:
      title: Vorbereiten
      how: Ein Zug kann **dein Register ändern** und die Mitte in Ruhe lassen. Schreibe „→ Register“ dahinter. Rechne mit der Quelle und deinem Register, und schreibe das neue Register in die Kästchen. Nutze es dann als Quelle.
    long:
      title: Vier Züge
      how: Keine neuen Karten, aber du brauchst **vier Züge**. Denke von der Vorgabe aus rückwärts. Welcher Zug kann der letzte sein, und welche Reihen braucht er?
  hint:
    lead: Versuche es erst selbst. Ist der Tipp eine Bitreihe, stelle sie mit deinem ersten Zug her.
    spare: $card bleibt übrig.
    center: "Mitte: $row"
    own: "Register: $row"

# In a variation, each phrase below takes the place of the one with the same key above.
# These are for any table but two players with eight bits.
variation:
  setup.pick: Legt die $registers Register aus. Sucht eure sechs Karten; die anderen schauen weg. Mischt den Rest.
  setup.shuffle: Legt die $registers Register wie abgebildet aus. Mischt alle $cards Karten und teilt je sechs aus; der Rest ist der verdeckte Nachziehstapel.
  reference.aim: Als Team aus $players Personen verwandelt ihr die $width Bits der **Mitte** in die **Vorgabe**. Eine Reihe aus $width Bits heißt **Register**; ihre Bits werden von rechts mit 1 bis $width nummeriert.
  reference.setup.rows: "Legt $registers Register zu je $width Bits aus: eines pro Person und die Mitte."
  reference.setup.goal: Mischt die Bits der Mitte; $easier (leichter) oder $harder (schwerer) zeigen 0. Notiert diese Reihe als Vorgabe.
  reference.setup.toss: "Werft für jedes der $bit_cards Bits eine Münze: Kopf ist 1."
  reference.setup.copy: Setzt euch wie auf dem Rätselblatt. Legt seine $registers Register mit den $bit_cards Bits nach.
  reference.seats.facing: "**Gegenüber** lest ihr jede Reihe von der eigenen Seite. A liest hier $a und B $b. Bit 1 von B ist also Bit $width von A."
  reference.seats.facing_short: "Ihr lest jede Reihe von der eigenen Seite: Bit 1 von B ist Bit $width von A."
  reference.standard.bits: "**Bits:** Offen ist 1, verdeckt ist 0. Karo, Ass bis $width, ist Register A und Kreuz ein zweites Register, das Ass jeweils rechts. Könige und Joker (oder andere übrige Karten) sind die Mitte."
  reference.table.shows: Die Vorgabe über $registers Registern zu je $width Bits. Jede Hand hat sechs Karten, daneben liegt der Nachziehstapel.
  guide.steps.hook: "**Einstieg.** $width Bits und eine Vorgabe zeigen. Fragen: Wie ändern wir nur ein Bit, wenn jeder Zug auf die ganze Reihe wirkt? Erklären, dass ein Prozessor dasselbe Problem hat."
  guide.vocabulary.register: "**Register:** eine Reihe aus $width Bits."
  unit.playing.lay_out: Legt die Mitte und jedes Register aus.
  unit.playing.hands: Nehmt die Karten eurer Liste, offen. Nicht tauschen, nicht ziehen.
  unit.lessons.binary.playing.hands: Nehmt die Karten eurer Liste, offen. Nicht tauschen.
  unit.lessons.and_or.game: $AND schaltet Bits nur aus, $OR nur an. $BLACK 3 ist die Reihe $black3_row, $RED 3 ist $red3_row.

# For one player.
solo:
  setup.seats.facing: eine Person
  setup.seats.side_by_side: eine Person
  setup.sit.facing: Du spielst allein.
  setup.sit.side_by_side: Du spielst allein.
  setup.pick: Lege beide Register aus. Suche deine sechs Karten. Mische den Rest.
  setup.shuffle: Lege beide Register wie abgebildet aus. Mische alle $cards Karten und nimm sechs; der Rest ist der verdeckte Nachziehstapel.
  setup.plan: "Plane zuerst: Es kommt auf die Reihenfolge an."
  reference.aim: Verwandle die $width Bits der **Mitte** in die **Vorgabe**. Eine Reihe aus $width Bits heißt **Register**; ihre Bits werden von rechts mit 1 bis $width nummeriert.
  reference.setup.rows: "Lege zwei Register zu je $width Bits aus: dein eigenes und die Mitte."
  reference.setup.deal: Mische die übrigen $cards Karten und nimm sechs. Der Rest ist der verdeckte **Nachziehstapel**.
  reference.setup.copy: Lege die zwei Register des Rätselblatts mit den $bit_cards Bits nach.
  reference.setup.pick: Suche die sechs Karten deiner Liste.
  reference.setup.then: "**Dann** spiele eine Runde nach der anderen. Für dieses Set gilt: **$rules**, **$seats**."
  reference.plays.how: "In einem **Zug** verknüpft ein Operator eine **Quelle** mit einem **Empfänger**, Spalte für Spalte. **Nur der Empfänger ändert sich.** Lege gespielte Karten beiseite. Erlaubt (Quelle → Empfänger):"
  reference.ending.win: Du **gewinnst**, sobald die Mitte der Vorgabe gleicht. Die Punkte stehen auf dem Rätselblatt.
  mat.checker: Notiere jeden Zug und die Reihe, die er ändert.
  guide.aim: "**Lernziel.** Die Lernenden sagen vorher, wie $operators auf eine Bitreihe wirken, und ändern mit Masken gezielt einzelne Bits. Alle spielen allein und notieren jeden Zug."
  unit.about: Die Lernenden entdecken im Spiel das Binärsystem und dann $operators. Es folgen kurze Programme, Masken und Logikgatter. Alle spielen allein, und nur mit schon bekannten Operatoren. Das Regelblatt enthält für später das ganze Spiel, mit Stapel.
  reference.ending.lose: Der Nachziehstapel wird nie neu gemischt. Ist er leer, spiele mit den übrigen Karten weiter. Reichen sie nicht, **verlierst** du.
  reference.turn.advanced: "**Profiregeln.** Eine Aktion ist ein Zug oder, einmal wenn du dran bist, **push**: Lege eine Karte offen auf einen Stack. Kein Abwerfen. Ohne push darfst du bei jedem Ziehen stattdessen seine oberste Karte nehmen (**pop**)."
  reference.standard.bits: "**Bits:** Offen ist 1, verdeckt ist 0. Karo, Ass bis $width, ist dein Register, das Ass rechts. Könige und Joker (oder andere übrige Karten) sind die Mitte."
  hint.center_only: Lass dein Register in Ruhe und arbeite an der Mitte.
  key.proved.hands: Jedes Rätsel ist mit seinen Startkarten lösbar, egal wie der Rest gemischt ist, und nie in weniger Zügen als Par, solange nur diese sechs Karten gespielt werden. Mit einer gezogenen Karte kann es schneller gehen; so ein Sieg zählt darum nur 1 Punkt.
  key.stuck_title: Wenn jemand nicht weiterkommt
  key.stuck: Geben Sie immer nur einen Tipp und lassen Sie vor dem nächsten erneut probieren. Jede Lösung hier ist ein kürzester Weg; es kann weitere geben. **printkit solve CODE** löst jedes Rätsel anhand seines Codes.
  guide.steps.lay_out: "**Aufbau.** Jedem Kind sein Set geben. Es legt sein erstes Rätsel aus und vergleicht es vor dem Spielen mit dem Blatt."
  guide.steps.play: "**Spiel.** Die Kinder lösen ihre Rätsel der Reihe nach und notieren die Züge. Vor jedem Umdrehen eines Bits eine Vorhersage verlangen. Stockt jemand, die Tipps einzeln geben."
  guide.steps.close: "**Abschluss.** Die Arbeitsblätter einsammeln, während die Kinder ihre Karten nachzählen. Fragen: Mit welchen Karten würdet ihr nur ein Bit ändern, und warum?"
  unit.playing.lay_out: Lege die Mitte und dein Register aus.
  unit.lessons.programs.game: Plane alle Züge vorher. Für einen Sieg in drei Zügen ändere erst dein Register und spiele es dann auf die Mitte.

# For three or four players.
team:
  setup.seats.facing: $players Personen gegenüber
  setup.seats.side_by_side: $players Personen nebeneinander
  setup.sit.facing: Setzt euch an die Seite eures Registers.
  setup.fold_first: Knickt beide Klappen um; Nachbarn teilen sich eine.
  setup.plan: "Plant erst gemeinsam: Die Reihenfolge zählt, und ihr dürft passen."
  key.proved.hands: Jedes Rätsel ist mit seinen Startkarten lösbar, egal wie der Rest gemischt ist, und nie in weniger Zügen als Par, solange alle nur die eigenen sechs Karten spielen. Wer zu früh an der Reihe ist, passt. Eine gezogene oder weitergegebene Karte kann schneller gewinnen; so ein Sieg zählt nur 1 Punkt.
  reference.setup.pick: Sucht nacheinander die sechs Karten eurer Liste; die anderen schauen weg.
  reference.setup.then: "**Dann** wählt, wer beginnt, und spielt reihum nach euren Buchstaben. Redet über eure Karten, aber zeigt sie nicht. Fehlt jemand, spielt eine Person zwei Plätze. Für dieses Set gilt: **$rules**, **$seats**."
  reference.plays.how: "In einem **Zug** verknüpft ein Operator eine **Quelle** mit einem **Empfänger**, Spalte für Spalte. **Nur der Empfänger ändert sich.** Lege gespielte Karten beiseite. Die Register der anderen sind tabu. Erlaubt (Quelle → Empfänger):"
  reference.turn.how: Mache beliebig viele Aktionen in freier Reihenfolge, oder passe. Ziehe dann, bis du wieder sechs Karten hast.
  reference.seats.side_by_side: "**Nebeneinander** lest ihr alle gleich. Sitzt ihr gegenüber, teilen A und C eine Seite und lesen gleich."
  reference.ending.win: Ihr **gewinnt** gemeinsam, sobald die Mitte der Vorgabe gleicht. Die Punkte stehen auf dem Rätselblatt.
  reference.example.win: Jemand anderes kann nun mit $played gewinnen.
  reference.table.partner_hand: Jede andere Hand
  reference.table.partner: Anderes Register
  mat.checker: Notiert jeden Zug und die Reihe, die er ändert. Seid ihr $with_checker, übernimmt das die Person, die prüft; tauscht nach jeder Partie die Rollen.
  guide.aim: "**Lernziel.** Die Lernenden sagen vorher, wie $operators auf eine Bitreihe wirken, und ändern mit Masken gezielt einzelne Bits. Je $players arbeiten zusammen. Eine weitere Person prüft und notiert jeden Zug; fehlt eine, spielt jemand zwei Plätze."
  unit.about: "Die Lernenden entdecken im Spiel das Binärsystem und dann $operators. Es folgen kurze Programme, Masken und Logikgatter. Je $players arbeiten zusammen; eine weitere Person prüft jeden Zug, und fehlt eine, spielt jemand zwei Plätze. Gespielt wird mit offenen Karten und nur mit schon bekannten Operatoren. Die Rätsel sind kurz, sodass nicht immer alle ziehen: dazwischen die Plätze tauschen. Das Regelblatt enthält für später das ganze Spiel, mit verdeckten Karten und Stapel."

# For a deck with immediates of one's own.
house:
  reference.immediates.how: Eine Konstante ist eine feste Bitreihe; hat sie eine Nummer, ist genau ein Bit anders. Spiele sie mit einem Operator.
  question.immediate: Genau ein Bit der Quelle ist anders als der Rest.

# For gates that are drawn as IEC's rectangles.
iec:
  topic.gates.ask: Folge den Bits von links nach rechts. Trage den Ausgangswert jedes Gatters in das leere Kästchen dahinter ein. Das Zeichen im Gatter ist sein Name, kein Bit.
  unit.lessons.gates.mistakes.shapes: Sie verwechseln die Zeichen der Gatter oder lesen sie als Bits.
  unit.lessons.gates.say.shapes: "Das Zeichen sagt, wie viele Eingänge 1 sein müssen: bei $AND (&) beide, bei $OR (≥1) mindestens einer, bei $XOR (=1) genau einer."
