# The web page's words. $name is a placeholder. A field has a label, and may have a line of help.
# This translation is machine-made, and no native speaker has checked it.
nav:
  label: Werkzeuge
  start: Start
  kit: Ihr Set
  randomizer: Rätsel projizieren
  stuck: Gruppe steckt fest
  undo: Rückgängig
  redo: Wiederholen
message:
  error: "Problem: "
  warning: "Bitte prüfen: "
  errors: {one: Eine Angabe muss geändert werden., other: $count Angaben müssen geändert werden.}
  warnings: Etwas sollten Sie sich vor dem Drucken ansehen.
  show: Anzeigen
  reset: Diese Einstellung entfernen
  no_answer: printkit antwortet nicht. Läuft es noch? Ihre Arbeit bleibt erhalten, und es geht weiter, sobald es wieder antwortet.
  no_python: printkit konnte in diesem Browser nicht starten. Prüfen Sie die Verbindung und laden Sie die Seite neu, oder versuchen Sie es mit einem neueren Browser.
  not_kept: Dieser Browser speichert Ihre Arbeit nicht. Laden Sie das Set herunter, bevor Sie die Seite verlassen, und öffnen Sie es nächstes Mal hier.
  too_large: Die Datei ist größer als die erlaubten $count MB. Wählen Sie eine kleinere.
  quoted: „$text“
  comma: ", "
  machine_made: Diese Übersetzung ist maschinell erstellt und kann Fehler enthalten.
notice:
  opened: $name ist geöffnet und ersetzt das bisherige Set.
  given: Das Set, mit dem printkit gestartet wurde, ist geöffnet.
  list_replaced: Die Liste aus $name hat Ihre Namen ersetzt.
  list_edited: Die Namen stehen jetzt in einer Liste, die Sie bearbeiten können. Sie ersetzt $name.
  game_kept: Ihre Angaben, die nur zu „$game“ passen, bleiben für später erhalten.
  fresh: Neu begonnen.
  style_replaced: Der schwarz-weiße Stil hat „$name“ ersetzt.
  thrift: Die Karten sind jetzt kleiner, und mehrere Teile kommen auf ein Blatt.
  close: Schließen
python:
  loading: Wird vorbereitet. Beim ersten Besuch dauert das am längsten.
  offline: Bereit. Ab jetzt geht es auch ohne Internet.
start:
  title: Was möchten Sie erstellen?
  lead: Kartenspiele zum Ausdrucken, die Logik ohne Bildschirm vermitteln.
  game: Spiel wählen
  carry_on: Weiter mit Ihrem Set
  under_way: "$game: $job"
  packs: "Druckfertig:"
  pack: $job, druckfertig im Format $paper
  pack_language: auf $language
  more: In der Stunde und danach
  randomizer: Zeigen Sie der Klasse ein neues Rätsel, das nachweislich lösbar ist.
  stuck: Kann die Gruppe noch gewinnen? Finden Sie den Zug, der den Sieg gekostet hat, oder geben Sie einen Tipp.
  open: Gespeichertes Set öffnen
  open_help: Wählen Sie eine ZIP-Datei, die Sie hier heruntergeladen haben, und ändern Sie das Set.
  private: Namen und Bilder bleiben auf diesem Computer, und dieser Browser merkt sich Ihr Set.
  fresh: Neu beginnen
  forget: Meine Arbeit von diesem Computer löschen
  forget_sure: Set, Namen und Bilder aus diesem Browser löschen? Das lässt sich nicht rückgängig machen.
game:
  central-processing.about: Ab 10 Jahren. Acht Bits mit AND, OR, XOR und NOT an eine Vorgabe angleichen.
  big-small-same.about: Von 3 bis 10 Jahren. Zahlen vergleichen und lernen, was „nicht“ und Mengen bedeuten.
job:
  cards: [Ein Kartensatz, "Karten, Regeln und zwölf Rätsel zum Ausprobieren."]
  lesson: [Eine Stunde für meine Klasse, "Karten für jede Gruppe, Rätsel, Arbeitsblätter und ein Verlaufsplan."]
  unit: [Sechs Stunden, "Arbeitshefte, Folien, ein Test und Verlaufspläne für eine ganze Einheit."]
  worksheets: [Nur Arbeitsblätter, "Alle bekommen eigene Aufgaben, und Sie die Lösungen."]
  puzzles: [Ein Rätselheft, "Vierzig Rätsel für ein Kind und einen Bleistift. Ohne Ausschneiden."]
  together: [Ein Teamspiel, "Alle wollen vor dem Hai daheim sein, auf einem Spielplan."]
  saved: [Ihr gespeichertes Set]
kit:
  label: Ihre Angaben
  game: Spiel
  job: Material
  skip: Zur Vorschau springen
  back: Zurück zu den Fragen
  see: Seiten ansehen
  colour: Tinte oder Toner
  in_colour: Farbe
  in_grey: Schwarzweiß
  names: Namen, falls sie gedruckt werden sollen
  names_hint: Ein Name pro Zeile oder Zeilen aus einer Tabelle
  choose_list: Oder Datei wählen
  counted: Anhand der Namen gezählt.
  left_out: "Ausgelassen: $name"
  understood: {one: So wurde der Name gelesen, other: So wurden die $count Namen gelesen}
  group: Gruppe $name
  level: Niveau $number
  large_print: Großdruck
  choose_file: Datei wählen
  own_theme: Stildatei verwenden
  remove: Entfernen
  remove_this: $name entfernen
  reading: Wird gelesen…
  add: Hinzufügen
  add_to: Zu „$name“ hinzufügen
  what_to_add: Was zu „$name“ hinzukommen soll
  theme_colours: Zurück zu den Standardfarben
  usual: Standard
  mixed: Gemischt, von leicht bis schwer
  plays: {one: Sieg in 1 Zug, other: Sieg in $count Zügen}
  every_lesson: Alle Stunden
  lesson: Stunde $number
  whole_class: Die ganze Klasse
  pupil: Person $number
  thrift: Für eine Klasse sparen kleine Karten und mehrfach genutzte Blätter viel Papier.
  use_thrift: Papier sparen
  no_class: Bleibt das Feld leer, gibt es alles einmal.
  one_set: Das ergibt nur ein Exemplar. Ihre Klasse bleibt für anderes Material erhalten.
  class_set: Das reicht für die ganze Klasse.
  make_one_set: Nur ein Exemplar erstellen
  make_class_set: Für die ganze Klasse erstellen
  new_groups: Die Liste hat sich seit dem Download geändert. Die Gruppen können jetzt anders sein.
  keep_groups: Frühere Gruppen behalten
  only_part: "Das ist nur ein Teil des Sets: $parts."
  whole_kit: Zurück zum ganzen Set
  more: Weitere Einstellungen
group:
  your_class: Ihre Klasse
  your_printer: Ihr Drucker
  teaching: Ihr Unterricht
  look: Aussehen
  part: Für eine Stunde oder Person nachdrucken
  art: Farben, Bilder und Schriften
  play: Regeln und Varianten
  printer: Drucker ausrichten
  deck: Karten und Zuschnitt
  class: Gruppen, Ersatz und Klassenliste
  setups: Rätsel
  worksheets: Arbeitsblätter
  unit: Arbeitsheft und Test
  exports: Druckereien und Online-Spieltische
  general: Sprache, Wortlaut und neue Rätsel
preview:
  label: Vorschau
  files: Dateien im Set
  pages: Seiten dieser Datei
  page: $name, Seite $number
  page_number: Seite
  of: von $count
  earlier: Zurück
  later: Weiter
  enlarge: $name vergrößern
  spare: bei Bedarf
  no_picture: Für diese Datei gibt es keine Vorschau. Laden Sie sie zum Öffnen herunter.
  download_one: Diese Datei herunterladen
  download: Alles herunterladen
  starting: Rätsel werden berechnet…
  making: "Wird erstellt: $name ($number von $count)…"
  failed: Herunterladen geht erst, wenn das behoben ist
  stale: Diese Seiten zeigen den Stand vor Ihrer letzten Änderung.
  sheets: {one: $count Blatt, other: $count Blatt}
  count_files: {one: $count Datei, other: $count Dateien}
  no_print: nicht zum Drucken
  plan: "Druckplan: $sheets"
  optional: und $count bei Bedarf
  columns: {file: Datei, pages: Seiten, sheets: Blätter, ink: "Tinte, cm²", advice: So drucken}
  parts: {once: Einmalig drucken, lesson: Vor jeder Stunde drucken, one-lesson: Für die Stunde drucken, test: Für den Test drucken, optional: Bei Bedarf, unprinted: Nicht zum Drucken}
  needed: Insgesamt nötig
  actual_size: Drucken Sie in Originalgröße (100 %), nie mit „An Seite anpassen“.
# A file's name is read a part at a time: worksheets-key.pdf is "Arbeitsblätter, Lösungen".
file:
  deck: Karten
  reprint: Nachdruck
  reference: Regelblatt
  setups: Rätsel
  worksheets: Arbeitsblätter
  workbook: Arbeitshefte
  test: Test
  slides: Folien
  puzzle-book: Rätselheft
  mat: Spielpläne
  hints: Tippkarten
  box: Faltschachtel
  labels: Etiketten
  groups: Gruppen
  marks: Punkteliste
  guide: Handreichung
  calibration: Drucker-Testseite
  proof: Kartenübersicht
  die: Würfel
  board: Spielplan
  exports: Export
  key: Lösungen
  fronts: Vorderseiten
  backs: Rückseiten
  large-print: Großdruck
  lesson: Stunde $number
randomizer:
  about: Ein nachweislich lösbares Rätsel, passend zu Spiel und Regeln Ihres Sets.
  hardness: Schwierigkeit
  any: Beliebig
  easy: Leicht
  medium: Mittel
  hard: Schwer
  deal: Neues Rätsel
  fill: Vollbild
  picture: Der Tisch. $facts
  from_seat: Aus Sicht von $who
  hands: Die Handkarten sind geheim. Zeigen Sie immer nur eine Hand, während die anderen wegsehen.
  show_hand: Karten für $who
stuck:
  code: Code des Rätsels
  code_help: Er steht bei jedem Rätsel.
  find: Suchen
  find_label: Rätsel suchen
  no_code: Kein Code? Spiel wählen
  unstarted: Geben Sie den Code vom Blatt der Gruppe ein. Tragen Sie dann die gespielten Züge ein oder stellen Sie die Karten so ein, wie sie liegen. So sehen Sie, ob die Gruppe noch gewinnen kann.
  made: Gespielte Züge
  counted_from: Gezählt ab den Karten, die Sie eingestellt haben. „Rückgängig“ holt frühere Züge zurück.
  type: Oder Zug eintippen
  again: Von vorn
  lost_it: hier verloren
  missed_par: Par verpasst
  go_back: Zurück vor diesen Zug
  advice: Tipps und Lösung
  hints: Tipps
  hint: Tipp zeigen
  answer: Die Lösung, Zug um Zug
  next: Nächster Zug
  back: Zurück
  needs_change: An den Karten muss etwas geändert werden.
  enter: Geben Sie die Karten so ein, wie sie liegen.
  now: Der Tisch jetzt
  after: Nach Zug $number der Lösung
  tap: Tippen Sie alles an, was auf dem echten Tisch anders ist.
  locked: Gehen Sie zum Anfang der Lösung zurück, um den Tisch zu ändern.
  bit: $row, Bit $number
  reads: "Für $who: "
  remove: $card aus „$row“ entfernen
  add: Hinzufügen…
  reached: Schon erreicht
card:
  back: Rückseite der Karten
  accent: Überschriften
  number: Zahl
field:
  language: [Sprache]
  paper: [Papier]
  theme: [Stil]
  materials: [Inhalt des Sets]
  seed: [Wort für neue Rätsel, "Jedes andere Wort und jede andere Zahl ergibt andere Rätsel, Aufgaben und Gruppen."]
  text: [Eigener Wortlaut, "Ersetzt einen Text überall, wo er gedruckt wird."]
  printer.duplex: ["Druckt er beidseitig?"]
  printer.margin: [Nicht bedruckbarer Rand]
  printer.back_offset: [Rückseiten verschieben, "Nach rechts und unten, falls sie versetzt sind. Die Drucker-Testseite liefert beide Zahlen."]
  printer.reverse_backs: [Rückseiten in umgekehrter Reihenfolge, Falls Sie den Stapel von Hand wenden und die Rückseiten auf den falschen Blättern landen.]
  printer.save_paper: [Blätter mehrfach nutzen, Druckt Spielpläne und Protokolle auf die Rückseiten anderer Blätter und hält die Lösungen kurz.]
  deck.copies: [Anzahl der Kartensätze, Eine Klasse bekommt einen pro Gruppe.]
  deck.size: [Größe der Karten, Ein Name oder ein Maß wie 60x90mm.]
  deck.bit_size: [Größe der Bitkarten]
  deck.bleed: [Bild über den Schnitt hinaus, So fallen leicht schiefe Schnitte nicht auf.]
  deck.gutter: [Abstand zwischen den Karten]
  deck.marks: [So schneiden Sie]
  deck.corner_radius: [Hilfslinien für runde Ecken]
  deck.backs: [Handkarten mit Rückseite]
  deck.kit_marks: [Symbol der Gruppe auf jeder Karte, So finden verirrte Karten zurück.]
  deck.thickness: [Dicke einer Karte, Die Faltschachtel wird daran angepasst.]
  deck.only: [Verlorene Karten nachdrucken, "Ihre Namen, durch Kommas getrennt."]
  deck.kit: ["Gruppe, der sie fehlen"]
  deck.counts: [Karten im Kartensatz]
  deck.immediates: [Eigene Bitreihen, "Durch Kommas getrennt: 11110000, 10101010."]
  deck.highest: [Höchste Zahl, Wählen Sie 5 für die Jüngsten.]
  deck.add_to: [Schon vorhandener Kartensatz, "Druckt nur die Karten, die darin fehlen."]
  deck.die: [Würfel drucken]
  art.colors: [Farben]
  art.labels: [Namen auf den Karten]
  art.images: [Bilder auf den Karten]
  art.logo: [Schullogo]
  art.gate_symbols: [Symbole der Logikgatter]
  art.fonts.text: [Schrift für Text]
  art.fonts.bold: [Schrift für fetten Text]
  art.fonts.display: [Schrift für Titel]
  art.fonts.mono: [Schrift für Bits und Codes]
  art.fonts.mono_bold: [Schrift für große Bits]
  art.fonts.fallback: [Schrift für andere Schriftsysteme]
  class.name: [Name der Klasse]
  class.size: ["Wie viele Lernende?"]
  class.roster: [Klassenliste]
  class.pairing: [Wer zusammensitzt]
  class.keep_groups: [Frühere Gruppen behalten, "Die groups.csv eines früheren Downloads, damit dessen Karten weiter passen."]
  class.spare_kits: [Kartensätze als Ersatz]
  class.spare_sheets: [Ersatzblätter ohne Namen]
  class.only: [Nur eine Person, "Noch einmal die Seiten dieser Person, mit denselben Aufgaben."]
  class.encoding: ["Zeichenkodierung der Liste", "Ändern, wenn Buchstaben in den Namen falsch aussehen."]
  class.keep_rows: ["Zeilen, die doch Namen sind", "Die Nummern der zu Unrecht ausgelassenen Zeilen."]
  class.sheet: [Tabellenblatt mit der Liste]
  class.name_column: [Spalte mit den Namen, "Ihre Überschrift, ihr Buchstabe oder ihre Nummer."]
  class.group_column: [Spalte mit den Gruppen]
  class.level_column: [Spalte mit den Niveaus]
  class.large_print_column: [Spalte für Großdruck]
  class.language_column: [Spalte mit den Familiensprachen]
  setups.count: [Rätsel pro Gruppe, In einer Einheit gilt das pro Stunde.]
  setups.layout: [Rätsel pro Seite]
  setups.deal: [Startkarten]
  setups.par: ["Wie schwer sind die Rätsel?"]
  setups.difficulty: [Art des Rätsels, "Eine Zahl von 1 bis 4 oder ein Bereich. Gezählt werden die Einsen oder die Nullen der Vorgabe, je nachdem, welche seltener sind. Mehr heißt nicht schwerer."]
  big-small-same.setups.difficulty: [Wie wenig Glück hilft, Eine Zahl von 1 bis 4 oder ein Bereich. Bei 1 führt Raten oft zur besten Lösung.]
  setups.teamwork: [Alle Spieler werden gebraucht]
  setups.uses: ["Karten, die jedes Rätsel braucht", "Durch Kommas getrennt: nand, shl."]
  setups.goals: [Vorgaben nacheinander]
  setups.aim: [Worum es in den Rätseln geht]
  worksheets.topics: [Themen, "Ohne Häkchen erhalten Sie alle, die zum Spiel passen."]
  worksheets.level: ["Wie schwer sind die Aufgaben?", Ein Niveau in der Klassenliste hat Vorrang.]
  worksheets.questions: [Aufgaben pro Thema]
  worksheets.versions: [Verschiedene Fassungen, "Geben Sie eine Zahl ein. Bleibt das Feld leer, bekommen alle eine eigene."]
  worksheets.exit_ticket: [Mit einem Lerncheck abschließen]
  worksheets.bits: [Bits pro Aufgabe]
  worksheets.operators: [Operatoren in den Aufgaben]
  unit.lessons: ["Welche Stunden?"]
  unit.minutes: [Minuten pro Stunde]
  unit.workbook: [Arbeitsheft]
  unit.test_versions: [Fassungen des Tests]
  unit.only: [Nur eine Stunde, Die Karten sind bei der ersten dabei.]
  proof.guides: [Schnittlinien in der Kartenübersicht]
  exports.formats: [Weitere Formate der Karten]
  exports.dpi: [Auflösung der PNG-Bilder (dpi)]
  exports.tabletop_url: [Adresse der Bilder für Tabletop Simulator]
  play.players: [Spieler pro Gruppe]
  play.bits: [Bits pro Reihe, Kürzere Reihen eignen sich für Jüngere.]
  play.rules: [Regeln]
  play.seating: [Sitzplätze]
  play.cards: [Karten zum Spielen]
  play.level: ["Wie weit sind die Kinder?", Jede Stufe baut auf der vorigen auf. Das Alter ist nur ein Richtwert.]
  play.win: [So gewinnt man]
  play.sets: [Anzahl der Mengen]
  play.swap: [Beim Passen eine Karte tauschen]
option:
  "yes": Ja
  "no": Nein
  auto: Wo es passt
  paper: {a4: A4, letter: US Letter, legal: US Legal, a3: A3, a5: A5, tabloid: Tabloid}
  theme: {classic: Klassisch, mono: Schwarzweiß, circuit: Platine, large-print: Großdruck}
  printer.duplex:
    long-edge: Ja, er wendet wie bei einem Buch
    short-edge: Ja, er wendet wie bei einem Notizblock
    manual: Nein, ich wende den Stapel von Hand
    fold: Nein, ich falte und klebe die Karten
    none: Nein, nur einseitig drucken
  materials: {deck: Karten, reference: Regelblatt, setups: Rätsel, worksheets: Arbeitsblätter, workbook: Arbeitshefte, test: Test, slides: Folien, puzzle-book: Rätselheft, mat: Spielpläne, box: Faltschachtel, guide: Handreichung, calibration: Drucker-Testseite, proof: Kartenübersicht}
  deck.marks: {crop: Mit Messer und Lineal, lines: Mit Schere oder Schneidemaschine, none: Ohne Schnittmarken}
  art.gate_symbols: {ansi: Runde Formen (ANSI), iec: Rechtecke (IEC)}
  class.pairing: {seeded: Zufällig, in-order: In der Reihenfolge der Liste}
  setups.layout: {page: Eines, slips: "Mehrere, als Zettel"}
  setups.deal: {hands: Stehen auf dem Blatt, shuffled: Gemischt und ausgeteilt}
  setups.aim: {both: Von beidem etwas, clear: Alle Karten nehmen, collect: Zahlen sammeln}
  worksheets.level: {1: Leicht, 2: Mittel, 3: Anspruchsvoll}
  big-small-same.worksheets.level: {1: Nur Bilder, 2: "Zeichen, mit Punkten zum Zählen", 3: Zeichen und Zahlen}
  unit.workbook: {booklet: Gefaltetes Heft, pages: Ganze Seiten}
  exports.formats: {svg: SVG, png: PNG, tabletop-simulator: Tabletop Simulator, game-crafter: The Game Crafter, makeplayingcards: MakePlayingCards, print-shop: PDF für die Druckerei}
  play.rules: {beginner: Grundregeln, advanced: "Profiregeln, mit gemeinsamem Stack"}
  play.seating: {facing: Gegenüber, side-by-side: Nebeneinander}
  play.cards: {custom: Die gedruckten Karten, standard: Normale Spielkarten}
  play.win: {most: Die meisten Karten nehmen, sequence: Zuerst alle Zahlen sammeln, together: Gemeinsam gegen den Hai}
  play.level:
    die: "3 bis 5 Jahre: größer, kleiner oder gleich, mit Würfel"
    basic: "Ab 5: die Zeichen >, < und =="
    tandem: "Ab 6: zwei Zeichen verbinden"
    not: "Ab 6: „nicht“"
    sets: "Ab 7: Mengen"
    arithmetic: "Ab 8: addieren und verdoppeln"
