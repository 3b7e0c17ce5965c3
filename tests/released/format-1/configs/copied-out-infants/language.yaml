# Words that both games print. $name is a placeholder, and **this** is bold.
language: de
list:
  and: $first und $last
  or: $first oder $last
title:
  document: "$game: $part"
  deck: Karten
  reprint: Ersatzkarten
  reference: Regelblatt
  setups: Rätsel
  setups_key: Lösungen der Rätsel
  calibration: Kalibrierung
  proof: Vorschau
  worksheets: Arbeitsblätter
  worksheets_key: Lösungen der Arbeitsblätter
  answers: Lösungen
  exit_ticket: Lerncheck
  groups: Gruppen
  mat: Spielplan
  hints: Tippkarten
  box: Faltschachtel
  labels: Etiketten für Umschläge
  guide: Handreichung
  die: Würfel
advice:
  card: Karton
  paper: Papier
  long_edge: Beidseitig auf $stock, über die lange Kante wenden
  short_edge: Beidseitig auf $stock, über die kurze Kante wenden
  one_side: Einseitig auf $stock
  single_card: Einseitig auf Karton
  fold: Einseitig auf Papier; an der Strichlinie falten, kleben, dann schneiden
  fold_some: Einseitig, auf dünnem Karton; gestrichelte Bögen falten und kleben, dann schneiden
  manual_fronts: Zuerst drucken, einseitig auf $stock
  manual_backs: Die Blätter von $file über die lange Kante wenden, wieder einlegen und diese Datei drucken
  proof: Am Bildschirm ansehen
  svg: Jede Kartenseite in Originalgröße
  png: Jede Kartenseite mit $dpi dpi
  service: Bilder hochladen; quantities.csv ordnet Vorder- und Rückseiten einander zu
  tabletop: Die einzugebenden Zahlen stehen in import.txt
  print_shop: Für die Druckerei; eine Kartenseite pro Seite, mit Beschnitt
tabletop:
  how: Wählen Sie im Tabletop Simulator für jeden der folgenden Kartensätze einmal Objects, Components, Cards, Custom Deck.
calibration:
  print: Drucken Sie dieses Blatt beidseitig in Originalgröße, genau wie später die Karten.
  rulers: Messen Sie eines der Lineale nach. Ist es zu kurz oder zu lang, schalten Sie „An Seite anpassen“ aus und drucken Sie erneut.
  light: Halten Sie das Blatt mit der Rückseite zu sich gegen das Licht und folgen Sie den Schritten dort.
  flip: "**Das Wenden.** Suchen Sie den schwarzen Punkt der Vorderseite. Er sollte im Feld „Richtig“ liegen."
  right: Richtig
  wrong: Falsche Kante
  flip_fix: Liegt er im anderen Feld, ändern Sie die Wendekante im Druckdialog oder setzen Sie printer.duplex auf $other.
  offset: "**Der Versatz.** Je eine Linie der Vorderseite kreuzt jede Skala. Lesen Sie die Zahl an dem Strich ab, den sie verdeckt."
  type: "Tragen Sie beide Zahlen in die Konfiguration ein:"
  across: Zahl 1
  down: Zahl 2
  check: "**Die Probe.** Drucken Sie das Blatt mit den neuen Zahlen noch einmal. Das Kreuz liegt dann mitten im Ring."
  current: "Gedruckt mit: $setting"
edge:
  front: $kit · Blatt $number von $total · vorn
  back: $kit · Blatt $number von $total · hinten
  cut_order: "Erst (1) jede Linie parallel zu diesem Text von Marke zu Marke einschneiden, die Ränder ganz lassen; dann (2) die übrigen Linien durchschneiden."
  fold: An der Strichlinie falten, Druck nach außen. Kleben, trocknen lassen, dann an den Linien schneiden.
term:
  setup: Rätsel
  code: Code
  par: Par
  goal: Vorgabe
  kit: Set
  notes: Notizen
  given_to: Für
  how_many: Anzahl
  first: Erstes
  last: Letztes
  difficulty: Schwierigkeit
  showing: Tischkarten
  play: Zug
  test: Testkarte
  takes: Nimmt
setup:
  title: Rätsel $number
  facts: "Par $par · Schwierigkeit $difficulty · Stufe: $level"
solution:
  start: Start
kit:
  name: Set $number $symbol
  count_back: Vor dem Schließen nachzählen
  total: {one: Insgesamt eine Karte, other: Insgesamt $count Karten}
sheet:
  name: Name
  example: Bsp.
  working_space: Platz für Notizen
  glue: kleben
  make_box: Durchgezogene Linien schneiden, gestrichelte rillen und falten, die Lasche innen an die Gegenkante kleben.
  make_die: Durchgezogene Linien schneiden, gestrichelte rillen und falten, jede Lasche innen an die angrenzende Fläche kleben.
mat:
  part: Zeile $row, Spalte $column. An der Linie abschneiden und anfügen.
  test: Testkarte
  discards: Alte Testkarten
  pile: Tischkarten
  operations: Nachziehen
  played: Ablage
  strip: Hake jede Zahl ab, die du sammelst.
plan:
  title: Druckplan
  actual_size: "Drucken Sie jede Datei in **Originalgröße** (100\u00a0%), nie mit „An Seite anpassen“. Die Dateien enthalten schon alle Exemplare, also jede nur **einmal** drucken."
  pupils: {one: eine Person, other: $count Lernende}
  class: {one: "Für $pupils, mit einem Set.", other: "Für $pupils, mit $count Sets."}
  file: Datei
  pages: Seiten
  sheets: Blätter
  how: So drucken
  total: {one: Insgesamt ein Blatt., other: "Insgesamt **$count Blätter**, ohne diese Handreichung."}
  tips_title: Am Drucker
  tips:
    trial: Drucken Sie zuerst nur das erste Kartenblatt und halten Sie es gegen das Licht. Sind die Rückseiten versetzt, erstellen Sie das Blatt zur Kalibrierung.
    stacks: Blätter mit gleicher Kartengröße haben dieselben Schnittlinien. Schneiden Sie sie im Stapel.
    answers: Lösungsblätter und Tippkarten verraten Antworten. Legen Sie sie nicht zum Material der Klasse.
lesson:
  title: Eine Stunde in $minutes Minuten
  minutes: Minuten
  vocabulary: Begriffe
  mistakes: Häufige Fehler
  curriculum: Lehrplanbezug
  check_codes: Gleichen Sie diese Angaben mit der Fassung ab, die an Ihrer Schule gilt.
  worked_play: Ein Beispiel zum Projizieren
hint:
  title:
    idea: "Tipp 1: die Idee"
    cards: "Tipp 2: die Karten"
    first_play: "Tipp 3: der erste Zug"
  last: Plane vom Ende her. Der letzte Zug geht gegen die $test und nimmt die $taken.
  uses: Du brauchst nur $cards.
key:
  solution: $title · Par $par
  proved_title: Was bewiesen ist
  stuck_title: Wenn eine Gruppe nicht weiterkommt
  stuck: Geben Sie immer nur einen Tipp und lassen Sie die Gruppe vor dem nächsten erneut probieren. Jede Lösung hier ist ein kürzester Weg; es kann weitere geben. **printkit solve CODE** löst jedes Rätsel anhand seines Codes.
  levels: "Die Lernenden sehen nur ein Symbol für ihr Niveau: $level1 ist Niveau 1, $level2 ist Niveau 2 und $level3 ist Niveau 3."
  marking: Sie finden jedes Blatt über die Kennung oben. Nach dieser Tabelle folgen alle Blätter mit eingetragenen Lösungen.
  summary:
    one: "Ein Solo-Rätsel. Stufe: $level."
    other: "$count Solo-Rätsel. Stufe: $level. Par ist die kleinste Zugzahl zum Sieg. Je höher die Schwierigkeit, desto seltener gelingt Par durch Raten."
  proved: Jedes Rätsel ist mit den gezeigten Karten in Par lösbar und nie in weniger Zügen. Jede Lösung wurde vor dem Druck nach den Regeln nachgespielt.
game:
  title: Groß, Klein, Gleich
  credits: Groß, Klein, Gleich folgt einem namenlosen Spiel aus „A Card Game to Teach Kids Computer Science and Math“ (javaunmoradi.com, 2013), das auf Wunsch des Autors frei bleiben soll. Diese Ausgabe wurde mit printkit erstellt.
card:
  greater: GROSS
  less: klein
  equal: gleich
  not: nicht
  wild: Joker
  set: Menge
  plus1: plus 1
  minus1: minus 1
  plus2: plus 2
  minus2: minus 2
  times2: doppelt
  mod2: gerade oder ungerade
  member: Element
  back: Groß, Klein, Gleich
  number: {n1: eins, n2: zwei, n3: drei, n4: vier, n5: fünf, n6: sechs, n7: sieben, n8: acht, n9: neun, n10: zehn}
  kind:
    number: Zahlenkarte
    operation: Aktionskarte
    marker: Mengenschild
    member: Elementkarte
  rule:
    greater: "**größer** als die Testkarte"
    less: "**kleiner** als die Testkarte"
    equal: "**gleich** der Testkarte"
    not: "**kehrt** eine zweite Karte **um**"
    wild: ersetzt eines dieser Zeichen
    set: ein **Element** oder die Testkarte
    marker: lege zwei Elemente dazu
    plus1: die Testkarte **+ 1**
    minus1: die Testkarte **− 1**
    plus2: die Testkarte **+ 2**
    minus2: die Testkarte **− 2**
    times2: die Testkarte **× 2**
    mod2: vergleiche den **Rest**
die:
  ordinary: "Mit normalem Würfel:"
level:
  die: {name: "Würfel (3 bis 5 Jahre)", idea: "größer, kleiner und gleich"}
  basic: {name: Basis, idea: "die Zeichen >, < und =="}
  tandem: {name: Tandem, idea: "zwei Zeichen verbinden, etwa zu „größer oder gleich“"}
  not: {name: Verneinung, idea: eine Bedingung mit „nicht“ umkehren}
  sets: {name: Mengen, idea: zu einer Menge gehören oder nicht}
  arithmetic: {name: Rechnen, idea: eine Zahl vor dem Vergleich verändern}
say:
  greater: größer als $test
  less: kleiner als $test
  equal: gleich $test
  greater_equal: größer oder gleich $test
  less_equal: kleiner oder gleich $test
  not_greater: nicht größer als $test
  not_less: nicht kleiner als $test
  not_equal: nicht gleich $test
  in: in der Menge $set
  not_in: nicht in der Menge $set
play:
  wild: $wild als $sign
  takes: Spiele **$play** gegen die $test. Nimm die $taken.
challenge:
  clear: {one: "**Räume den Tisch** in einem Zug **ab**.", other: "**Räume den Tisch** in $count Zügen **ab**."}
  collect: {one: "**Sammle $values** in einem Zug.", other: "**Sammle $values** in $count Zügen."}
  tests: Testkarten
  piles: Drei Stapel
  sets: Mengen
  hand: Deine Karten
  faces: Deine Würfe
  plays: Deine Züge
  how: In jeder Reihe zählt nur die erste übrige Karte. Jeder Zug muss eine Karte nehmen. Streiche dann durch, was du genommen und gespielt hast, und die Testkarte. Du ziehst nicht nach und darfst nicht passen.
reference:
  aim: "Zahlen vergleichen und Karten gewinnen, allein oder bis zu viert. **Stufe: $level.** Thema: $new."
  setup:
    title: Vorbereitung
    piles: Verteilt die Zahlenkarten verdeckt auf vier Stapel und deckt je die oberste auf. Ein Stapel liegt oberhalb und liefert die **Testkarte**, die drei anderen die **Tischkarten**.
    die: Legt den Würfel für alle griffbereit hin.
    hands: Teilt je drei Aktionskarten aus; der Rest ist der Nachziehstapel. Spielt anfangs offen.
    sets:
      one: Legt ein Mengenschild mit zwei zufälligen Elementkarten offen aus.
      other: Legt $count Mengenschilder mit je zwei zufälligen Elementkarten offen aus.
  turn:
    title: Wenn du dran bist
    roll: "Würfle: $BIG, $SMALL oder $SAME."
    choose: Wähle einen Zug aus deiner Hand und sage ihn laut. Wer eine Karte nehmen kann, muss es tun.
    take: Nimm **jede** passende Tischkarte. Sie steht links vom Zeichen, die Testkarte rechts.
    refill: Lege die Testkarte ab und decke neue Karten auf. Leere Tischstapel bleiben leer; fehlen Testkarten, mische die alten. Weiter geht es nach links.
    draw: Lege die Testkarte und gespielte Karten ab, decke neue auf und ziehe auf drei nach. Leere Tischstapel bleiben leer; andere werden aus ihrer Ablage neu gemischt. Weiter geht es nach links.
    pass: Kannst du nichts nehmen, passe. Die Testkarte bleibt.
    swap: Kannst du nichts nehmen, passe; du darfst dann eine Karte tauschen. Die Testkarte bleibt.
  aloud: "**Laut sprechen.** Bei Testkarte $test und Tischkarten $showing fragen: „Welche sind **$condition**?“ Das Kind antwortet und nimmt die $taken. Zur Probe gemeinsam die Punkte zählen."
  ending:
    title: Wer gewinnt?
    most: Sind die drei Tischstapel leer, gewinnt, wer **die meisten Karten** hat, bei Gleichstand mehrere.
    sequence: Wer zuerst **alle Zahlen von 1 bis $highest** hat, gewinnt. Gehen die Stapel aus, zählen die meisten verschiedenen Zahlen, dann die meisten Karten.
    alone: "Allein: Schaffe es in möglichst wenigen Runden."
    stall: Passen alle nacheinander, deckt eine neue Testkarte auf. Nimmt bei $limit Testkarten in Folge niemand etwas, wird ausgezählt.
  plays:
    title: Was jeder Zug nimmt
    how: Die Testkarte ist hier die $test.
    tandem: Ein Zug hat höchstens zwei Karten.
    not: "! wird nie allein gespielt. ★ steht für >, <, == oder !."
    sets: Menge A hat hier die Elemente $members; die Testkarte zählt immer mit.
    say: Sprich
    takes: Das nimmt der Zug
  arithmetic:
    title: Rechnen, mit einem Vergleich
    how: Die Testkarte ist hier die $test; die erste Karte ändert sie für diesen Zug. %2 macht beide Zahlen zu 0 (gerade) oder 1 (ungerade).
  ordinary:
    title: Mit normalen Spielkarten
    numbers: Ass bis $highest jeder Farbe sind die Zahlenkarten; das Ass ist die 1.
    basic: Nehmt aus einem zweiten Spiel je nach Stufe siebenmal Herz für >, siebenmal Pik für <, zweimal Karo für ==, viermal Kreuz für ! und einen Joker für ★.
    sets: Schreibt weitere Karten auf Zettel.
topic:
  bigger:
    title: Was ist größer?
    ask: Kreise ein, was größer ist.
  takes:
    title: Was nimmt der Zug?
    ask: Die Testkarte hat einen dicken Rand. Kreise jede Karte ein, die der Zug nimmt.
  best_play:
    title: Der beste Zug
    ask: Die Testkarte hat einen dicken Rand. Kreise den Zug ein, der die meisten Karten nimmt.
  missing_sign:
    title: Welches Zeichen fehlt?
    ask: "Lies von links nach rechts. Kreise ein oder schreibe, was passt: $BIG (>), $SMALL (<) oder $SAME (==)."
  odd_even:
    title: Gerade und ungerade
    ask: Bei einer geraden Zahl gibt es nur Paare. Bei einer ungeraden bleibt eins übrig. Kreise die Antwort ein oder schreibe sie auf.
  not_equivalents:
    title: Verneinen
    ask: Das Zeichen ! heißt „$NOT“. Es nimmt jede ganze Zahl, die die andere Karte liegen lassen würde.
  sets:
    title: Mengen
    ask: In einem Ring stehen die Elemente seiner Menge. Kreise die passenden Zahlen unter dem Bild ein.
question:
  odd: ungerade
  even: gerade
  circle_odd: Kreise die **ungeraden** Zahlen ein.
  circle_even: Kreise die **geraden** Zahlen ein.
  left_over: "% 2 ist der Rest."
  circle_taken: Kreise ein, was der Zug nimmt.
  same_as: ist dasselbe wie
  sets:
    a: Welche sind **in** $a?
    b: Welche sind **in** $b?
    not_a: Welche sind **nicht** in $a?
    not_b: Welche sind **nicht** in $b?
    both: Welche sind in **beiden** Mengen?
    either: Welche sind in $a **oder** $b oder in beiden?
    only_a: Welche sind in $a, aber **nicht** in $b?
    neither: Welche sind in **keiner** Menge?
guide:
  aim: "**Lernziel.** Die Kinder vergleichen Zahlen und sprechen jeden Vergleich als ganzen Satz. Das Thema heute: $new. Bei den Jüngsten die Stunde nach dem Spiel teilen."
  steps:
    hook: "**Einstieg.** Drei Kindern je eine Zahlenkarte geben und eine Testkarte hochhalten. Fragen: Wessen Zahl ist größer als meine? Wessen ist kleiner? Gemeinsam die Punkte zählen und jede Zahl am Zahlenstrahl suchen."
    show: "**Zeigen.** $BIG, $SMALL und $SAME hochhalten, dann das Thema vorstellen: $new. Das Beispiel projizieren und vor jedem Zug fragen, was er nimmt."
    lay_out: "**Aufbau.** Die Sets nach der Gruppenliste verteilen. Jede Gruppe legt vier Stapel auf ihren Spielplan; etwaige Handkarten liegen offen."
    play: "**Spiel.** Wer eine Karte nimmt, begründet es vorher: „2 ist kleiner als 6.“ Die anderen prüfen mit den Punkten. Fertige Gruppen lösen gemeinsam ein Solo-Rätsel."
    worksheet: "**Übung.** Jede Aufgabe vorlesen und ihr Beispiel gemeinsam lösen. Genug Zeit für den Lerncheck am Ende lassen."
    close: "**Abschluss.** Die Gruppen sortieren ihre Karten nach Rückseiten und zählen sie. Fragen: Welche Testkarte ist am besten, wenn du $BIG hast, und warum?"
  vocabulary:
    test: "**Testkarte:** die Zahl, mit der verglichen wird."
    play: "**Tischkarten:** die drei, die man nehmen kann."
    greater: "**$BIG, >:** größer als; weiter rechts am Zahlenstrahl."
    less: "**$SMALL, <:** kleiner als; näher am Anfang des Zahlenstrahls."
    equal: "**$SAME, ==:** ist gleich, so geschrieben wie beim Programmieren."
    not: "**$NOT, !:** alles, was die andere Karte liegen lässt."
    set: "**Menge:** eine Sammlung. Die Dinge darin sind ihre Elemente."
    par: "**Par:** die kleinste Zugzahl, die ein Rätsel löst."
  mistakes:
    order: Falsch herum vergleichen. Immer zuerst die Tischkarte nennen, zuletzt die Testkarte.
    one: Nur eine Karte nehmen, obwohl zwei oder drei passen.
    same: Mit $BIG oder $SMALL eine gleich große Zahl nehmen.
    not: „Nicht größer“ als „kleiner“ verstehen. Es nimmt auch die gleiche Zahl.
    upside_down: Eine Karte verkehrt herum halten, sodass < wie > oder 6 wie 9 aussieht. Das runde Ende ist oben.
  curriculum:
    england: "**England:** passt zum EYFS-Ziel Numerical Patterns (Anzahlen bis 10 vergleichen; gerade und ungerade)."
    states: "**USA:** passt zu Common Core K.CC.C.7 (zwei geschriebene Zahlen von 1 bis 10 vergleichen)."
