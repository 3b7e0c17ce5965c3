# Big, Small, Same's words. $BIG, $SMALL, $SAME and $NOT are the cards' labels.
game:
  title: Groß, Klein, Gleich
  credits: Groß, Klein, Gleich folgt einem namenlosen Spiel aus „A Card Game to Teach Kids Computer Science and Math“ (javaunmoradi.com, 2013), das auf Wunsch des Autors frei bleiben soll. Diese Ausgabe wurde mit printkit erstellt.
title:
  die: Würfel
  board: Spielplan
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
    not: "mit einer Karte: **alles andere**"
    wild: ersetzt eines dieser Zeichen
    set: ein **Element** oder die Testzahl
    marker: lege zwei Elemente dazu
    plus1: die Testkarte **+ 1**
    minus1: die Testkarte **− 1**
    plus2: die Testkarte **+ 2**
    minus2: die Testkarte **− 2**
    times2: die Testkarte **× 2**
    mod2: vergleiche den **Rest**
  quoted: "„$card“"
  or: oder
die:
  ordinary: "Mit normalem Würfel:"
sheet:
  make_die: Durchgezogene Linien schneiden, gestrichelte rillen und falten, jede Lasche innen an die angrenzende Fläche kleben.
level:
  die: {name: "Würfel (3 bis 5 Jahre)", idea: "größer, kleiner und gleich"}
  basic: {name: Basis, idea: "die Zeichen >, < und =="}
  tandem: {name: Tandem, idea: "zwei Zeichen verbinden, etwa zu „größer oder gleich“"}
  not: {name: Verneinung, idea: mit „nicht“ alles andere nehmen}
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
term:
  difficulty: Schwierigkeit
  showing: Tischkarten
  play: Zug
  test: Testkarte
  takes: Nimmt
play:
  wild: $wild als $sign
  takes: Spiele **$play** gegen die $test. Nimm die $taken.
  predict: Spiele **$play** gegen die $test. Welche Karten nimmst du?
setup:
  facts: "Par $par · Schwierigkeit $difficulty · Stufe: $level"
challenge:
  clear: {one: "**Räume den Tisch** in einem Zug **ab**.", other: "**Räume den Tisch** in $count Zügen **ab**."}
  collect: {one: "**Sammle $values** in einem Zug.", other: "**Sammle $values** in $count Zügen."}
  tests: Testkarten
  piles: Drei Stapel
  sets: Mengen
  hand: Deine Karten
  faces: Deine Würfelseiten
  plays: Deine Züge
  how: "Nutze die erste übrige Testkarte. Sieh nur die oberste Karte jedes Stapels an und nimm **alle**, die passen: Lies die Testkarte zuletzt. Du musst etwas nehmen."
  shown: {one: "so eine Karte", other: "je eine solche Karte"}
  named: {one: "die Zahl $values", other: "die Zahlen $values"}
  score: {one: "**Wertung:** 3 Punkte für einen Zug, 1 Punkt für $more Züge.", other: "**Wertung:** 3 Punkte für $count Züge, 1 Punkt für $more."}
  spend:
    face: Wähle in jedem Zug eine deiner Würfelseiten.
    card: Verbrauche in jedem Zug eine deiner Karten.
    pair: Verbrauche in jedem Zug eine deiner Karten oder zwei, die zusammengehören; nie drei.
  done:
    clear: Der Tisch ist abgeräumt, wenn die drei Stapel leer sind.
    collect: Was du sonst noch nimmst, ist egal.
  no_draw: Du ziehst nicht nach und darfst nicht passen.
  cross_out: "**Streiche durch**, was du genommen und gespielt hast, und die Testkarte. Gestrichelte Karten warten, bis sie oben sind."
  top: oben
  write: Schreibe den Zug in sein Kästchen.
  circle: Kreise ihre Fische im Kästchen des Zuges ein.
  no_roll: "**Niemand würfelt.** Jede Seite gilt einmal."
hint:
  last: Plane vom Ende her. Der letzte Zug geht gegen die $test und nimmt die $taken.
  uses: Du brauchst nur $cards.
key:
  summary:
    one: "Ein Solo-Rätsel. Stufe: $level."
    other: "$count Solo-Rätsel. Stufe: $level. Par ist die kleinste Zugzahl zum Sieg. Je höher die Schwierigkeit, desto seltener gelingt Par durch Raten."
  proved: Jedes Rätsel ist mit den gezeigten Karten in Par lösbar und nie in weniger Zügen. Jede Lösung wurde vor dem Druck nach den Regeln nachgespielt.
  marks: Jeder Schritt zeigt die Tischkarten, den Zug und die Testkarte. Pfeile markieren die genommenen Karten.
reference:
  aim: "Zahlen vergleichen und Karten gewinnen, allein oder bis zu viert. **Stufe: $level.** Thema: $new."
  setup:
    title: Vorbereitung
    piles: Mischt die Zahlenkarten. Verteilt sie verdeckt auf vier Stapel.
    die: Legt den Würfel für alle griffbereit hin. Wählt, wer beginnt.
    hands: Mischt die Aktionskarten und teilt je drei aus. Wählt, wer beginnt.
    sets: {one: "Mischt die Elemente. Legt zwei offen zum Mengenschild.", other: "Mischt die Elemente. Legt je zwei offen zu den $count Mengenschildern."}
    shuffle: Mischt die Zahlenkarten.
    deal: Verteilt sie verdeckt auf vier Stapel.
    turn_up: "Deckt je die oberste auf: oben die **Testkarte**, unten drei **Tischkarten**."
  turn:
    title: Wenn du dran bist
    roll: "Würfle: $BIG, $SMALL oder $SAME."
    choose: "**Wähle** einen Zug aus deiner Hand und sage ihn laut."
    take: "**Nimm** und behalte **jede** passende Tischkarte."
    refill: "**Lege** die Testkarte **ab**. Decke eine neue auf, und je eine, wo du genommen hast. Weiter geht es nach links."
    draw: Testkarte und Zug **ablegen**, neue Karten aufdecken, auf drei nachziehen.
    pass: Kannst du nichts nehmen, passe. Die Testkarte bleibt.
    swap: Kannst du nichts nehmen, passe; du darfst eine Karte ablegen und eine neue ziehen. Die Testkarte bleibt.
    compare: "**Vergleiche.** Lies zuerst die Tischkarte, zuletzt die Testkarte."
    next: Weiter geht es nach links. Kann ein Zug etwas nehmen, musst du spielen.
    pair: Ein Zug ist eine Karte oder ein Paar.
    here: Hier heißt **$play** „**$condition**“.
    sum: Hier heißt **$sign** mit **$card** „**$condition**“, denn $sum.
    set: Die Zahl der Testkarte zählt mit.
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
    tandem: Ein Zug ist eine Karte oder ein Paar von dieser Seite; andere Paare gelten nicht.
    not: "Die Karte ! wird nie allein gespielt: Sie nimmt alles, was die andere liegen lässt."
    sets: Menge A hat hier die Elemente $members; die Zahl der Testkarte zählt immer mit.
    say: Sprich
    takes: Das nimmt der Zug
    one: Ein Zug ist eine einzelne Karte.
  arithmetic:
    title: Rechnen, mit einem Vergleich
    how: Die Testkarte ist hier die $test. Jede Rechenkarte passt zu jedem Vergleich und ändert sie nur für diesen Zug.
  ordinary:
    title: Mit normalen Spielkarten
    numbers: Ass bis $highest jeder Farbe sind die Zahlenkarten; das Ass ist die 1.
    basic: Nehmt aus einem zweiten Spiel $cards.
    sets: Schreibt weitere Karten auf Zettel.
    suit:
      greater: {one: "einmal Herz für $card", other: "$count-mal Herz für $card"}
      less: {one: "einmal Pik für $card", other: "$count-mal Pik für $card"}
      equal: {one: "einmal Karo für $card", other: "$count-mal Karo für $card"}
      not: {one: "einmal Kreuz für $card", other: "$count-mal Kreuz für $card"}
      wild: {one: "einmal Joker für $card", other: "$count-mal Joker für $card"}
    copies: {one: "Die Zahlenkarten sind je einmal Ass bis $highest; das Ass ist die 1.", other: "Die Zahlenkarten sind je $count-mal Ass bis $highest; das Ass ist die 1."}
  table: Zwei Kinder am Tisch. Die Testkarte liegt oberhalb der drei Stapel mit Tischkarten.
  details:
    title: Für Erwachsene
    spare: Übrige Zahlenkarten kommen zu den Testkarten.
    sets: Die Mengenkarten kommen zu den Aktionskarten.
    hands: Übrige Aktionskarten sind der Nachziehstapel. Anfangs wird offen gespielt.
    empty: Tischstapel werden nie aufgefüllt; fehlen Testkarten, werden die alten gemischt.
    empty_both: Tischstapel werden nie aufgefüllt; gehen Testkarten oder Nachziehstapel aus, wird ihre Ablage gemischt.
    equal: „Gleich“ schreibt man == wie beim Programmieren, wo ein = eine Zahl speichert.
    fish: Der weiße Fisch ist die Testkarte.
mat:
  test: Testkarte
  discards: Alte Testkarten
  pile: Tischkarten
  operations: Nachziehen
  played: Ablage
  strip: Hake jede Zahl ab, die du sammelst. Schaffst du alle?
together:
  title: Schwimm heim!
  home: Daheim
  story: "Ein kleiner Fisch will heim, doch ein großer Hai will ihm die Tür versperren! **Bringt den Fisch zuerst heim.** Ihr seid ein Team, allein oder bis zu viert."
  level: "**Stufe: $level.**"
  setup:
    start: Stellt Fisch und Hai auf ihre Bilder auf dem Spielplan. Das jüngste Kind beginnt.
    lay_out: "Legt drei **Tischkarten** offen aus. Deckt auf dem Stapel die **Testkarte** auf."
    hand: "Mischt die Aktionskarten. Legt $size offen aus: eure gemeinsame **Hand**."
  turn:
    pick: "**Wähle** $BIG, $SMALL oder $SAME und sage es. Es muss etwas nehmen."
    choose: "**Wähle** einen Zug, der etwas nimmt, und sage ihn laut."
    swim: "**Nimm jede** passende Tischkarte. Der Fisch **schwimmt** je ein Feld."
    hide: "Landet er im **Seegras**? Er versteckt sich, und der Hai setzt einmal aus."
    shark: Sonst schwimmt der **Hai** ein Feld.
    roll: "Sonst würfle für den **Hai**: $BIG sind zwei Felder, $SMALL eins, $SAME keins."
    refill: "**Lege** deine Karten und die Testkarte **ab**. Fülle die Lücken vom Stapel und decke eine neue Testkarte auf. Weiter geht es nach links."
    draw: Zug, genommene Karten und Testkarte **ablegen** und von den Stapeln ersetzen. Weiter nach links!
  stuck: "**Kein Zug nimmt etwas?** Tausche die Hand gegen $size neue Karten. Wieder nichts? Der Hai schwimmt, auch wenn der Fisch versteckt ist; neue Testkarte, und weiter nach links."
  ending: Ist der Fisch zuerst daheim, **gewinnt ihr alle**; Schritte dürfen übrig bleiben. Ist es der Hai, schläft der Fisch bei Freunden. Noch einmal!
  tip: "**Ein Tipp:** Lande im Seegras, wenn es geht; sonst nimm die meisten Karten. Alle helfen, aber wer dran ist, wählt."
  easier: Zu schwer? Der Fisch startet im ersten Seegras.
  untried: Der Plan ist am Computer abgestimmt; kein Kind hat ihn erprobt.
  empty: Geht ein Stapel aus, wird seine Ablage gemischt.
  made_for: "Stufe: $level · Zahlen von 1 bis $highest"
  markers: Schneidet diesen Streifen ab. Schneidet Fisch und Hai aus und faltet sie an den Strichen, damit sie stehen.
  discards: Alte Zahlen
  test: Zahlen und Testkarte
  die: Würfel für den Hai
topic:
  bigger:
    title: Was ist größer?
    ask: Kreise ein, was **größer** ist.
    ask_three: Kreise ein, was am **größten** ist.
    marking: 1 Punkt, wenn sonst nichts eingekreist ist. Jedes klare Zeichen gilt, etwa ein Haken oder Zeigen.
  takes:
    title: Was nimmt der Zug?
    ask: Die Testkarte hat einen dicken Rand. Kreise jede Karte ein, die der Zug nimmt.
    marking: 1 Punkt, wenn alle passenden Karten markiert sind und keine andere. Ein Zeichen auf der Testkarte zählt nicht.
    ask_pictures: Vergleiche mit der dick umrandeten Karte. Kreise alle ein, die passen.
  best_play:
    title: Der beste Zug
    ask: Die Testkarte hat einen dicken Rand. Kreise den Zug ein, der die meisten Karten nimmt.
    marking: 1 Punkt, wenn kein anderer Zug eingekreist ist. Zeichen auf den Zahlenkarten zählen nicht.
    ask_pictures: Vergleiche mit der dick umrandeten Karte. Kreise das Bild ein, das die meisten nimmt.
  missing_sign:
    title: Welches Zeichen fehlt?
    ask: "Lies von links nach rechts. Schreibe das passende Zeichen: > für $BIG, < für $SMALL oder == für $SAME."
    ask_pictures: "Ist die erste Zahl größer als die zweite, kleiner oder gleich? Kreise das Bild ein."
    marking: 1 Punkt für das richtige Bild allein oder für sein Zeichen oder Wort. Statt == gilt auch =.
  odd_even:
    title: Gerade und ungerade
    ask: Bei einer geraden Zahl gibt es nur Paare. Bei einer ungeraden bleibt eins übrig. Kreise die Antwort ein.
    ask_number: "Rechne die Klammer aus und bilde Paare. Schreibe auf, was übrig bleibt: 0 oder 1."
  not_equivalents:
    title: Verneinen
    ask: "Das Zeichen ! heißt „$NOT“: Es nimmt alles, was die andere Karte liegen lässt."
    ask_number: "Das Zeichen ! heißt „$NOT“: Es nimmt alles, was die andere Karte liegen lässt. Ergänze die Zahl so, dass beide Züge dieselben Karten nehmen."
    ask_pictures: Die Testkarte hat einen dicken Rand. „$NOT“ nimmt alles, was die andere Karte liegen lässt.
  sets:
    title: Mengen
    ask: In einem Ring stehen die Elemente seiner Menge. Kreise deine Antworten in der Reihe unter dem Bild ein.
  smaller:
    title: Was ist kleiner?
    ask: Kreise ein, was **kleiner** ist.
    ask_three: Kreise ein, was am **kleinsten** ist.
    marking: 1 Punkt, wenn sonst nichts eingekreist ist. Jedes klare Zeichen gilt, etwa ein Haken oder Zeigen.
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
  picture:
    card: Karte $number
    thick: "$card, dick umrandet"
    dots: {one: "$count Punkt", other: "$count Punkte"}
    outside: "Außerhalb: $numbers"
  circle_same: Kreise den Zug ein, der dieselben Zahlen nimmt.
guide:
  aim: "**Lernziel.** Die Kinder vergleichen Zahlen und sprechen jeden Vergleich als ganzen Satz. Das Thema heute: $new. Bei den Jüngsten die Stunde nach dem Spiel teilen."
  steps:
    hook: "**Einstieg.** Drei Kindern je eine Zahlenkarte geben und eine Testkarte hochhalten. Fragen: Wessen Zahl ist größer als meine? Wessen ist kleiner? Gemeinsam die Punkte zählen und jede Zahl am Zahlenstrahl suchen."
    show: "**Zeigen.** $BIG, $SMALL und $SAME hochhalten, dann das Thema vorstellen: $new. $rules Das Beispiel projizieren, ein Solo-Rätsel mit offenen Karten, und vor dem Umblättern fragen, was der Zug nimmt."
    lay_out: "**Aufbau.** Jeder Gruppe ihr Set geben. Sie baut auf, wie es auf dem Regelblatt steht."
    play: "**Spiel.** Wer eine Karte nimmt, begründet es vorher: „2 ist kleiner als 4.“ Die anderen prüfen mit den Punkten. Fertige Gruppen lösen gemeinsam ein Solo-Rätsel."
    worksheet: "**Übung.** Jede Aufgabe des Blatts vorlesen und ihr Beispiel gemeinsam lösen."
    close: "**Abschluss.** Die Gruppen sortieren ihre Karten und zählen sie. Fragen: Welche Testkarte ist für $BIG am besten, und warum?"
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
    one: Nur eine der Karten nehmen, obwohl zwei oder drei passen.
    same: Mit $BIG oder $SMALL eine gleich große Zahl nehmen.
    not: „Nicht größer“ als „kleiner“ verstehen. Es nimmt auch die gleiche Zahl.
    upside_down: Eine Karte verkehrt herum halten, sodass < wie > oder 6 wie 9 aussieht. Das runde Ende ist oben.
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
  tandem: Die Karte $equal darf mit $other gespielt werden; dann gilt, was eine der beiden nimmt.
  not: "Die Karte $sign heißt **nicht** und gehört zu einer zweiten: $sign > nimmt alle, die nicht größer sind."
  wild: ★ steht für eines der Zeichen >, <, == oder !.
  set: Eine Menge nimmt ihre zwei Elemente **und auch die Zahl der Testkarte**.
  arithmetic: Eine Karte $signs gehört zu einem Vergleich und ändert zuerst die Testkarte.
  mod2: Die Karte $sign gehört zu einem Vergleich und macht beide Zahlen zu 0 (gerade) oder 1 (ungerade).
  not_word: Bei $sign deckst du ab, was die Fische nehmen würden, und nimmst den Rest.
  tandem_word: Zwei Bilder nehmen die Karten für das erste und auch die für das zweite.

working:
  sums: "Rechne: $sums."
  dots: "Zähle die Punkte: $numbers."
  count: "Zähle der Reihe nach: $numbers."
  so:
    greater: $number ist **größer** als $test.
    less: $number ist **kleiner** als $test.
    equal: $number ist **gleich** $test.
  ask:
    greater: Ist $number größer als $test?
    less: Ist $number kleiner als $test?
    equal: Ist $number gleich $test?
    greater_equal: Ist $number größer oder gleich $test?
    less_equal: Ist $number kleiner oder gleich $test?
  take: "Ja: **Nimm sie.**"
  leave: "Nein: Lass sie liegen."
  not_take: Nein, also **nimmt** „$NOT“ sie.
  not_leave: Ja, also lässt „$NOT“ sie liegen.
  takes: {one: "**$play** nimmt eine Karte: $cards.", other: "**$play** nimmt $count Karten: $cards."}
  takes_none: "**$play** nimmt nichts."
  most: Also ist **$play** der beste Zug.

unit:
  about: "Die Kinder vergleichen spielend Zahlen und sagen jeden Vergleich als ganzen Satz. Niemand muss lesen: Sie lesen jede Zeile vor, auch im Test. **Schneiden Sie die Karten vorher aus.** Ein Rätsel braucht nur die schon bekannten Karten. Das Regelblatt erklärt das ganze Spiel, für die Zeit nach der letzten Stunde."
  playing:
    lay_out: Lege das nächste Bild nach. Gestrichelte Karten kommen darunter.
    play: Wähle einen Zug. Nimm alle oberen Karten, die passen.
    next: Lege deinen Zug und die Testkarte weg.
    win: Leere alle drei Stapel, dann gewinnst du!
  steps:
    practice: "**Übung.** Gehen Sie Reihe für Reihe vor: Lesen Sie die Zeile vor und lassen Sie alle antworten, bis zur Schlussfrage."
    exit: "**Schlussfrage.** Lesen Sie die Zeile vor, ohne weiter zu helfen. Wer sie falsch hat, beginnt die nächste Stunde bei Ihnen."
  advice:
    game_time:
      before: "Legen Sie vor Stunde 1 die Zahlen über 5 bis Stunde 3 beiseite. Halten Sie Steckwürfel bereit."
      lay: "Die Gruppe legt das Rätsel auf ihrem Spielplan nach: die Testkarten als ein Stapel, darunter drei Stapel. Eine gestrichelte Karte kommt unter die Karte links von ihr. Einen dicken Rand hat die Testkarte nur auf den Bildern."
      turns: "Die Gruppe teilt sich eine offene Hand. Die Kinder wählen reihum einen Zug, die anderen prüfen ihn. Dann kommen Zug und Testkarte weg, und die nächste Testkarte gilt."
  fish: Der **dunkle** Fisch ist die Karte, die du nimmst. Der **weiße** Fisch ist die Testkarte.
  say_it: "**Sag:** $conditions."
  lessons:
    bigger:
      title: Groß und klein
      aim: Ich finde die größere und die kleinere Zahl.
      words:
        greater: "**Größer:** mehr Punkte."
        less: "**Kleiner:** weniger Punkte."
        test: "**Testkarte:** Mit ihr vergleichen wir."
      starter: Zeige an einer Hand 2 Finger und an der anderen 4. Welche Hand zeigt mehr?
      starter_answer: Die Hand mit 4. Also ist 4 größer als 2.
      idea: Die Testkarte hat einen dicken Rand. $BIG nimmt größere Zahlen und $SMALL kleinere.
      game: "Du brauchst nur die Zahlen 1 bis 5. Sag es: „4 ist größer als 2.“"
      mistakes:
        counting: Sie lassen einen Punkt aus oder zählen einen doppelt.
        always: Sie kreisen die größere Zahl ein, wenn die kleinere gesucht ist.
      say:
        counting: Tippe jeden Punkt an, wenn du seine Zahl sagst.
        always: Baue beide mit Würfeln. Welcher Turm ist niedriger?
    same:
      title: Gleich
      aim: Ich sage, ob eine Zahl größer, kleiner oder gleich ist.
      words:
        equal: "**Gleich:** genauso viele Punkte."
        compare: "**Vergleichen:** größer, kleiner oder gleich?"
      starter: Zeige an jeder Hand 3 Finger. Welche Hand zeigt mehr?
      starter_answer: Keine! Jeder Finger hat einen Partner. Es sind gleich viele.
      idea: 3 ist nicht größer und nicht kleiner als 3. Nur $SAME nimmt sie.
      game: Du brauchst nur die Zahlen 1 bis 5. Suche den Zwilling der Testkarte.
      mistakes:
        order: Sie beginnen mit der zweiten Zahl.
        sign: Sie verwechseln > und < oder die beiden Bilder.
      say:
        order: "Lege den Finger auf die erste Karte. Fang mit ihr an: „2 ist …“"
        sign: Die offene Seite oder der große Fisch steht bei der größeren Zahl.
    takes:
      title: Nimm sie alle
      aim: Ich finde alle Karten, die ein Zug nimmt.
      words:
        play: "**Zug:** $BIG, $SMALL oder $SAME."
        every: "**Alle:** Keine wird vergessen."
      starter: Zeige mit einer Hand eine Zahl, die größer als 2 ist. Haben alle dieselbe?
      starter_answer: 3, 4 und 5 sind alle richtig.
      idea: Ein Zug kann mehrere Karten nehmen. Prüfe eine nach der anderen.
      game: Jetzt brauchst du alle Zahlen. Eine Karte darunter wartet auf den nächsten Zug.
      mistakes:
        one: Sie hören bei der ersten passenden Karte auf.
        same: Sie nehmen die gleiche Zahl mit $BIG oder $SMALL.
      say:
        one: Die passt. Hast du die anderen schon geprüft?
        same: Bilde Punktepaare. Bleibt auf einer Karte einer übrig?
    best:
      title: Der beste Zug
      aim: Ich wähle den Zug, der die meisten Karten nimmt.
      words:
        most: "**Die meisten:** mehr als alle anderen."
        best: "**Bester Zug:** Er nimmt die meisten Karten."
      starter: Gewinnst du lieber eine Karte mit einer 5 oder zwei Karten mit einer 1?
      starter_answer: Zwei Karten! In diesem Spiel zählen wir Karten, nicht Punkte.
      idea: Probiere jeden Zug und zähle seine Karten. Dann wähle.
      game: Zeige vorher mit den Fingern, wie viele Karten jeder Zug nimmt.
      mistakes:
        big: Sie wählen immer $BIG.
        first: Sie wählen den ersten Zug, der etwas nimmt.
      say:
        big: Wie viele Karten nimmt es? Und wie viele nimmt $SMALL?
        first: Das geht. Nimmt ein anderer Zug mehr?
    or_same:
      title: Oder gleich
      aim: Ich sage mit zwei Karten „oder gleich“.
      words:
        either: "**Oder:** Eins von beiden genügt."
        pair: "**Paar:** zwei Karten in einem Zug."
      starter: Eine Rutsche ist für Kinder, die 4 oder älter sind. Darfst du mit 3 rutschen? Mit 4? Mit 5?
      starter_answer: Mit 3 nicht. Aber mit 4 schon, und mit 5 auch.
      idea: Spiele $SAME zusammen mit $BIG oder $SMALL. So nimmst du auch die gleiche Zahl.
      game: Zwei Karten zusammen sind nur ein Zug.
      mistakes:
        half: Sie nutzen nur eine Karte des Paars.
        both: Sie legen $BIG zu $SMALL.
      say:
        half: Was nimmt diese Karte? Und diese? Nimm beides.
        both: Die zwei gehören nie zusammen. Probiere eine mit $SAME.
    saying_not:
      title: Verneinen
      aim: Ich nehme mit „$NOT“ alle anderen Karten.
      words:
        others: "**Nicht:** alle anderen."
        not_greater: "**Nicht größer:** kleiner oder gleich."
      starter: Steh auf, wenn du etwas Rotes trägst. Jetzt tauscht! Wer steht?
      starter_answer: Alle, die **nichts** Rotes tragen.
      idea: „$NOT“ gehört zu einer zweiten Karte. Es nimmt alles, was sie liegen lässt.
      game: Decke ab, was die andere Karte nehmen würde. Nimm dann den Rest.
      mistakes:
        smaller: Sie verstehen „nicht größer“ als „kleiner“.
        alone: Sie spielen „$NOT“ allein.
      say:
        smaller: "Ist 3 größer als 3? Nein! Also ist sie nicht größer: Nimm sie."
        alone: Nicht was? Lege eine zweite Karte dazu.
book:
  trail:
    title: Schwimm nach Hause
    how: Wenn du ein Rätsel gelöst hast, male seine Blase aus.
  rules:
    aim: Nimm alle **Tischkarten**. Die Karte mit dem dicken Rand ist die **Testkarte**.
    play: Wähle eine deiner Karten und **schreibe ihr Zeichen** in das Kästchen neben der Testkarte. Jede deiner Karten gilt einmal.
    take: "**Streiche alle** Tischkarten durch, die passen. Lies erst die Tischkarte, dann das Zeichen, dann die Testkarte. Du musst etwas nehmen."
  aim:
    clear: Nimm alle Karten.
    collect: Nimm alle Karten mit
  plays: {one: Dein Zug, other: Deine Züge}
  working: "heißt „$says“. Das nimmt $taken."
  working_sum: "heißt „$says“, denn $sum. Das nimmt $taken."
  takes: "nimmt $taken."
  idea:
    compare:
      title: Groß oder klein
      how: "**$greater** nimmt die Karten, die **größer** sind als die Testkarte. **$less** nimmt die, die **kleiner** sind. Zähle zur Probe die Punkte."
    turns:
      title: Zwei Züge
      how: Jetzt gibt es **zwei Testkarten**, jede mit eigenem Kästchen. Beginne beim Kästchen mit einem Punkt. Der zweite Zug nimmt den Rest.
    equal:
      title: Gleich
      how: "**$equal** nimmt die Karten, die **gleich** der Testkarte sind. Größer und kleiner lassen sie liegen."
    piles:
      title: Stapel
      how: Karten in einem Rahmen sind ein **Stapel**. Gehe von links nach rechts. Eine gestrichelte Karte **wartet**, bis die davor weg ist, und ein Zug nimmt von jedem Stapel höchstens eine.
    collect:
      title: Muscheln
      how: Gibt es **Muscheln**, nimm jede Karte, die eine hat. Unterwegs darfst du andere Karten nehmen und den Rest liegen lassen.
    tandem:
      title: Oder gleich
      how: Schreibe **zwei Zeichen** in ein Kästchen; das verbraucht beide Karten. **$greater $equal** nimmt größer oder gleich. **$less $equal** nimmt kleiner oder gleich.
    not:
      title: Nicht
      how: "**$not** heißt **nicht**. Schreibe es mit einem anderen Zeichen in das Kästchen. Zusammen nehmen sie die Karten, die das andere Zeichen liegen ließe."
    wild:
      title: Der Joker
      how: "**$wild** steht für $greater, $less, $equal oder $not, allein oder als eines von zwei Zeichen. Schreibe den Stern und das Zeichen, das du wählst."
    sets:
      title: Mengen
      how: Die Karte einer Menge nimmt ihre **zwei Elemente** und auch **die Zahl der Testkarte**. Schreibe ihren Buchstaben in das Kästchen. Mit einer Karte „nicht“ nimmt sie alle anderen.
    sums:
      title: Plus oder minus
      how: Eine Karte wie **$plus1** oder **$minus2** ändert zuerst die **Testkarte**. Schreibe $greater, $less oder $equal und dann die Rechnung, direkt neben die Testkarte.
    times2:
      title: Doppelt
      how: "**$times2** verdoppelt zuerst die **Testkarte**. Schreibe $greater, $less oder $equal und dann $times2, direkt neben die Testkarte."
    mod2:
      title: Gerade oder nicht
      how: "**$mod2** macht jede gerade Zahl zu 0 und jede ungerade zu 1, auch die Testkarte. Schreibe $greater, $less oder $equal und dann $mod2 in das Kästchen."
    long:
      title: Vier Züge
      how: Keine neuen Karten, aber du brauchst **vier Züge**. Denke voraus. Welche Karte musst du für den Schluss aufheben?
  die:
    rules:
      play: "**Kreise ein Bild** im Kästchen neben der Testkarte ein. Sein weißer Fisch ist die Testkarte. Jemand kann dir die Wörter vorlesen."
      take: "**Streiche alle** Tischkarten durch, die passen. Du musst etwas nehmen."
    idea:
      compare:
        how: Schau auf den **dunklen** Fisch. Ist er der große, heißt das Bild **$BIG**. Es nimmt Karten, die größer sind als die Testkarte. Ist er der kleine, heißt es **$SMALL**. Es nimmt die kleineren.
      equal:
        how: Das Bild mit zwei gleich großen Fischen heißt **$SAME**. Es nimmt die Karten, die gleich der Testkarte sind.
  hint:
    lead: Versuche es erst selbst. Jeder Tipp hilft beim ersten Zug.
    compare: Vergleiche $card mit $test.
    first: Nimm zuerst $taken.
