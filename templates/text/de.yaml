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
  workbook: Arbeitsheft
  workbook_key: Lösungen der Arbeitshefte
  test: Test
  test_key: Bewertungsschema
  slides: Folien
  puzzle_book: Rätselheft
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
  tabletop: Wie Sie die Kartensätze laden, steht in import.txt
  print_shop: Für die Druckerei; eine Kartenseite pro Seite, mit Beschnitt
  groups: Nicht zum Drucken; beim nächsten Erstellen bleiben diese Gruppen erhalten
  booklet: Beidseitig auf Papier, über die kurze Kante wenden; die Blätter jedes Hefts gemeinsam falten
  slides: Im Vollbild projizieren
  marks: Eine Kopie speichern und dort die Punkte eintragen
tabletop:
  address: $file lädt alle Kartensätze, muss dazu aber wissen, wo die Bilder liegen. Tragen Sie die Adresse ihres Ordners in exports.tabletop_url ein und erzeugen Sie die Dateien neu. Um online zu spielen, laden Sie die Bilder in einen Webordner hoch, etwa https://example.org/cards. Nur auf diesem Computer genügt eine Adresse wie file:///C:/cards.
  saved: Kopieren Sie $file nach Saves/Saved Objects im Ordner des Programms (Documents\My Games\Tabletop Simulator unter Windows, ~/Library/Tabletop Simulator unter macOS, ~/.local/share/Tabletop Simulator unter Linux). Wählen Sie im Spiel Objects, Saved Objects.
  cache: Das Programm behält einmal geladene Bilder. Wenn Sie die Karten ändern, legen Sie sie unter einer neuen Adresse ab.
  by_hand: Sie können die Kartensätze auch von Hand importieren, ganz ohne Adresse. Suchen Sie jedes Bild aus und wählen Sie Cloud, damit andere es sehen, oder Local nur für diesen Computer.
  how: Wählen Sie im Tabletop Simulator für jeden der folgenden Kartensätze einmal Objects, Components, Cards, Custom Deck.
  sideways: Lassen Sie Sideways aus, auch bei Karten im Querformat. Es dreht die vergrößerte Ansicht, und diese Bilder stehen schon aufrecht.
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
  two_sizes: ✂ Schneidet zuerst den Streifen mit den kleinen Karten ab, dann auf dieser Seite entlang jeder geraden Linie.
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
setup:
  title: Rätsel $number
solution:
  start: Start
kit:
  name: Set $number $symbol
  count_back: Vor dem Schließen nachzählen
  total: {one: Insgesamt eine Karte, other: Insgesamt $count Karten}
  slip:
    check: Prüfe im Gegenlicht, ob sich beide Seiten decken.
    cut: Schneide erst diesen Zettel aus, dann die Karten.
    keep: Hebe den Zettel zum Nachzählen auf.
  pack_away: Beim Aufräumen nachzählen
sheet:
  name: Name
  example: Beispiel
  working_space: Platz für Notizen
  glue: kleben
  make_box: Durchgezogene Linien schneiden, gestrichelte rillen und falten, die Lasche innen an die Gegenkante kleben.
  check: Aufgaben
  continued: $title (Fortsetzung)
  cut: schneiden
  fold: falten
  number: Nr. $number
spoken:
  space: Platz für die Antwort
  boxes: "Kästchen zum Ausfüllen: $count"
  answer: "Antwort: $answer"
  circled: Eingekreist
  gap: Was gehört hierher?
  places: "Stellen, von links: $numbers"
mat:
  part: Zeile $row, Spalte $column. An der Linie abschneiden und anfügen.
plan:
  title: Druckplan
  actual_size: "Drucken Sie jede Datei in **Originalgröße** (100\u00a0%), nie mit „An Seite anpassen“. Die Dateien enthalten schon alle Exemplare, also jede nur **einmal** drucken."
  pupils: {one: eine Person, other: $count Lernende}
  class: {one: "Für $pupils, mit einem Set.", other: "Für $pupils, mit $count Sets."}
  file: Datei
  pages: Seiten
  sheets: Blätter
  how: So drucken
  total: {one: "Sie brauchen **ein Blatt**, ohne diese Handreichung.", other: "Sie brauchen **$count Blätter**, ohne diese Handreichung."}
  tips_title: Am Drucker
  tips:
    trial: Drucken Sie zuerst nur das erste Kartenblatt und halten Sie es gegen das Licht. Sind die Rückseiten versetzt, ergänzen Sie **calibration** unter materials.
    stacks: Blätter mit gleicher Kartengröße haben dieselben Schnittlinien. Schneiden Sie sie im Stapel.
    answers: Lösungsblätter und Tippkarten verraten Antworten. Legen Sie sie nicht zum Material der Klasse.
  when:
    once: {one: "Einmalig: ein Blatt", other: "Einmalig: $count Blatt"}
    lesson: {one: "Für die Stunde: ein Blatt", other: "Für die Stunde: $count Blatt"}
    optional: {one: "Bei Bedarf: ein Blatt", other: "Bei Bedarf: $count Blatt"}
    each_lesson: {one: "Vor jeder Stunde: insgesamt ein Blatt", other: "Vor jeder Stunde: insgesamt $count Blatt"}
    nothing: "Vor jeder Stunde: nichts"
    test: {one: "Für den Test: ein Blatt", other: "Für den Test: $count Blatt"}
  why:
    once: Heben Sie die Sets und ihre Regeln für die nächste Klasse auf.
    lesson: Diese Blätter werden in der Stunde verbraucht.
    optional: Der Unterricht geht auch ohne diese Ausdrucke.
    each_lesson: Der Name jeder Datei nennt ihre Stunde.
    nothing: Die Folien zeigen die Rätsel. Ohne Projektor drucken Sie die Rätsel der Stunde (siehe „Bei Bedarf“).
    test: Halten Sie diese bis nach der letzten Stunde zurück.
  on_screen: Nicht zum Drucken
lesson:
  title: Eine Stunde in $minutes Minuten
  minutes: Minuten
  vocabulary: Begriffe
  mistakes: Häufige Fehler
  curriculum: Lehrplanbezug
  check_codes: Gleichen Sie diese Angaben mit der Fassung ab, die an Ihrer Schule gilt.
  worked_play: Ein Beispiel zum Projizieren
  ticket: Genug Zeit für den Lerncheck am Ende lassen.
  untaught: "Das Blatt enthält auch Themen, die über diese Stunde hinausgehen; deren Beispiele zuerst besprechen: $topics."
  next_play: Nächster Zug
  won: Damit ist es geschafft.
hint:
  title:
    idea: "Tipp 1: die Idee"
    cards: "Tipp 2: die Karten"
    first_play: "Tipp 3: der erste Zug"
key:
  solution: $title · Par $par
  proved_title: Was bewiesen ist
  stuck_title: Wenn eine Gruppe nicht weiterkommt
  stuck: Geben Sie immer nur einen Tipp und lassen Sie die Gruppe vor dem nächsten erneut probieren. Jede Lösung hier ist ein kürzester Weg; es kann weitere geben. **printkit solve CODE** löst jedes Rätsel anhand seines Codes.
  stuck_short: Lassen Sie von vorn beginnen. Nennen Sie die Karten des ersten Zugs, dann immer nur einen Zug. Jede Lösung hier ist ein kürzester Weg; es kann weitere geben. **printkit solve CODE** gibt auch Tipps.
  levels: "Die Lernenden sehen nur ein Symbol für ihr Niveau: $level1 ist Niveau 1, $level2 ist Niveau 2 und $level3 ist Niveau 3."
  marking: Sie finden jedes Blatt über die Kennung oben. Der Code seiner Aufgaben, unten auf dem Blatt, muss derselbe sein wie hier. Nach dieser Tabelle folgen alle Blätter mit eingetragenen Lösungen.
  sheet: Blatt
  score: Punkte
  scores: Punktzahlen
  questions: Aufgaben $first bis $last
  marking_alone: Sie finden jedes Blatt über die Kennung oben. Der Code seiner Aufgaben, unten auf dem Blatt, muss derselbe sein wie hier.
  workbooks: Sie finden jedes Heft über den Namen oder die Kennung. Der Code der Aufgaben einer Stunde, unten auf ihren Seiten, muss derselbe sein wie hier.
  part:
    practice: "**Übung:** $numbers."
    exit: "**Schlussfrage:** $numbers."
    homework: "**Hausaufgabe:** $numbers."

unit:
  lesson: Stunde $number
  lesson_title: "Stunde $number: $title"
  aim: "**Lernziel.**"
  words: Neue Wörter
  game_time: Spielzeit
  part:
    exit: Schlussfrage
    homework: "Hausaufgabe: $topic"
  contents:
    page: Seite
    done: Geübt
    homework: Zu Hause
  overview: {one: "Eine Stunde zu $minutes Minuten", other: "$count Stunden zu $minutes Minuten"}
  marking: Korrigieren
  changes: Wenn sich etwas ändert
  advice:
    marking:
      exit: Prüfen Sie die Schlussfrage, sobald jemand fertig ist, anhand der passenden Zeile in den Lösungen der Arbeitshefte.
      homework: Die Hausaufgabe steht im Heft nach jeder Schlussfrage. Dieselbe Zeile enthält ihre Lösungen.
      test: Schreiben Sie den Test nach der letzten Stunde; rechnen Sie mit anderthalb Minuten je Punkt. Die Fassungen fragen dasselbe mit anderen Zahlen und wechseln in jeder Gruppe ab.
      totals: Tragen Sie die Punkte in eine Kopie von marks.xlsx ein. Die Summen je Thema zeigen, was zu wiederholen ist.
    changes:
      pupil: "Ein verlorenes Heft oder ein Neuzugang: Mit **--pupil NAME** erzeugen Sie nur die Seiten dieser Person."
      lesson: Mit **--lesson N** teilen Sie jede Stunde einzeln aus. Die Aufgaben sind dieselben wie im ganzen Heft.
      length: Für weniger, kürzere oder längere Stunden ändern Sie **unit.lessons** und **unit.minutes**. Jede Stunde baut auf den vorigen auf.
  steps:
    kits: "**Sets.** Zeigen Sie die Gruppenliste. Jede Gruppe schneidet ihr Set aus und braucht Scheren und einen Umschlag. Ist das schon erledigt, gehen diese Minuten an das Spiel."
    starter: "**Einstieg.**"
    example: "**Beispiel.**"
    game: "**Spielzeit.** Lösen Sie das erste Rätsel gemeinsam. Langsamere Gruppen lassen das letzte aus."
    practice: "**Übung.** Die Lernenden bearbeiten im Heft die Aufgaben der Stunde, bis zur Schlussfrage."
    exit: "**Schlussfrage.** Allein, ohne Hilfe. Wer sie falsch hat, beginnt die nächste Stunde bei Ihnen."
    close: "**Abschluss.** Die Gruppen zählen ihre Karten nach. Geben Sie die Hausaufgabe im Heft auf."
  recall: "Beginnen Sie mit der Folie „Vom letzten Mal“. Fragen Sie dann:"
  expect: "**Antwort:**"
  slides: {one: "(Folie $first)", other: "(Folien $first–$last)"}
  example: Beispiel
  solutions: Lösungen mit den wenigsten Zügen (Par)
  they: Das sehen Sie
  say: Das sagen Sie
  cutting:
    check: Sucht die Blätter mit der Nummer eures Sets.
    cut: Teilt sie auf und schneidet entlang der Linien.
    count: Sortiert die Karten und zählt sie.
    keep: Bewahrt sie in einem Umschlag auf. Ihr braucht sie jede Stunde.

slides:
  example: "Beispiel: $topic"
  answer: "$title: die Lösung"
  kits: Bastelt euer Set
  recall: Vom letzten Mal
  starter: Zum Einstieg
  idea: Die Idee von heute
  together: Jetzt du
  hand: Deine Karten
  par: {one: "$title: Sieg in einem Zug", other: "$title: Sieg in $count Zügen"}
  one_way: Das ist ein kürzester Weg. Deiner kann anders sein.
  practice: In deinem Heft
  open: Schlage dein Heft bei Stunde $number auf.
  alone:
    example: Sieh dir das Beispiel an.
    practice: Löse die Aufgaben danach.
    exit: Löse zuletzt die Schlussfrage, ganz allein.
    homework: Die Hausaufgabe machst du zu Hause.

test:
  total: Summe
  marks: {one: "[1 Punkt]", other: "[$count Punkte]"}
  marks_title: Punkte
  scheme: {one: "Der Test hat einen Punkt. Die Fassung steht oben, der Code der Aufgaben unten. Jede Aufgabe hat nur eine richtige Antwort; sie zählt, wie auch immer sie gefunden wurde.", other: "Der Test hat **$count Punkte**. Die Fassung steht oben, der Code der Aufgaben unten. Jede Aufgabe hat nur eine richtige Antwort; sie zählt, wie auch immer sie gefunden wurde."}
  awarding: So vergeben Sie die Punkte

marks:
  out_of: Höchstens
  mean: Klassenschnitt
  part:
    practice: Übung
    exit: Schlussfrage
    homework: Hausaufgabe
book:
  tagline: $puzzles Rätsel für dich und deinen Bleistift
  how_to_play: So geht es
  chapter: "Kapitel $number: $title"
  page: Seite $page
  hints: Tipps
  stuck: "**Tipps** findest du auf Seite $hints, **Lösungen** auf Seite $answers."
  every_answer: Die Züge stehen der Reihe nach da. Gibt es eine zweite richtige Lösung, steht sie auch hier; weitere gibt es nicht.
  or: "Oder:"
  codes: "Für Erwachsene: Ein Computer hat jedes Rätsel bewiesen. „printkit solve“ spielt ein Rätsel anhand seines Codes vor."
  done:
    title: Geschafft!
    solved: Ich habe alle $puzzles Rätsel gelöst.
    date: Datum
