# The web page's words. $name is a placeholder. A field has a label, and may have a line of help.
# This translation is machine-made, and no native speaker has checked it.
# The names of cards, topics and lessons come from each game's own language file.
nav:
  label: Strumenti
  start: Inizio
  kit: Il tuo kit
  randomizer: Proietta una sfida
  stuck: Gruppo bloccato
  undo: Annulla
  redo: Ripeti
message:
  error: "Problema: "
  warning: "Controlla: "
  errors: {one: Una scelta va cambiata., other: $count scelte vanno cambiate.}
  warnings: C’è qualcosa da controllare prima di stampare.
  show: Mostra
  reset: Togli questa impostazione
  no_answer: printkit non risponde. È ancora in esecuzione? Il tuo lavoro è al sicuro, e la pagina riparte appena torna.
  no_python: printkit non si è avviato in questo browser. Controlla la connessione e ricarica la pagina, o prova un browser più recente.
  not_kept: Questo browser non conserverà il tuo lavoro. Scarica il kit prima di uscire, e aprilo qui la prossima volta.
  too_large: Il file supera il limite di $count MB. Usane uno più piccolo.
  quoted: «$text»
  comma: ", "
  machine_made: Questa traduzione è automatica e può contenere errori.
notice:
  opened: Aperto $name, al posto del kit che c’era.
  given: Aperto il kit con cui è stato avviato printkit.
  list_replaced: L’elenco in $name ha sostituito i tuoi nomi.
  list_edited: Ora i nomi sono un elenco modificabile, al posto di $name.
  game_kept: Le scelte valide solo per «$game» sono conservate per quando tornerai a quel gioco.
  fresh: Hai ricominciato da capo.
  style_replaced: Lo stile in bianco e nero ha sostituito «$name».
  thrift: Ora le carte sono più piccole, e ogni foglio ne contiene di più.
  close: Chiudi
python:
  loading: Preparazione in corso. La prima volta ci vuole di più.
  offline: Pronto. D’ora in poi funziona anche senza connessione.
start:
  title: Che cosa vuoi creare?
  lead: Giochi di carte che insegnano la logica senza schermi, pronti da stampare.
  game: Scegli un gioco
  carry_on: Continua con il tuo kit
  under_way: "$game: $job"
  packs: "Già pronti:"
  pack: $job, kit pronto in formato $paper
  pack_language: in $language
  more: A lezione, e dopo
  randomizer: Mostra alla classe una nuova sfida, con soluzione garantita.
  stuck: Possono ancora vincere? Trova la mossa perdente, o dai un indizio.
  open: Apri un kit salvato
  open_help: Scegli uno zip scaricato da qui, e modificalo.
  private: Nomi e immagini restano su questo computer, e questo browser ricorda il tuo kit.
  fresh: Ricomincia da capo
  forget: Elimina il mio lavoro da questo computer
  forget_sure: Eliminare il kit, i nomi e le immagini da questo browser? Non si può annullare.
game:
  central-processing.about: Dai 10 anni. Porta otto bit a un obiettivo con AND, OR, XOR e NOT.
  big-small-same.about: Dai 3 ai 10 anni. Confronta i numeri, e scopri il «non» e gli insiemi.
job:
  cards: [Un mazzo di carte, "Un mazzo, le regole e dodici sfide, per provare il gioco."]
  lesson: [Una lezione per la classe, "Carte per ogni tavolo, sfide, schede e un piano di lezione."]
  unit: [Sei lezioni, "Quaderni, diapositive, una verifica e i piani di un’intera unità."]
  worksheets: [Solo schede, "Ognuno ha le sue domande, e tu hai le risposte."]
  puzzles: [Un libro di sfide, "Quaranta sfide per un bambino e una matita. Niente da ritagliare."]
  together: [Un gioco di squadra, "Tutti a casa prima dello squalo, su un solo tabellone."]
  saved: [Il tuo kit salvato]
kit:
  label: Le tue scelte
  game: Gioco
  job: Che cosa creare
  skip: Vai all’anteprima
  back: Torna alle domande
  see: Guarda le pagine
  colour: Inchiostro o toner
  in_colour: A colori
  in_grey: Bianco e nero
  names: Nomi, se vuoi stamparli
  names_hint: Un nome per riga, o righe di un foglio di calcolo
  choose_list: Oppure scegli un file
  counted: Contati dai nomi.
  left_out: "Riga esclusa: $name"
  understood: {one: Come è stato letto il nome, other: Come sono stati letti $count nomi}
  group: gruppo $name
  level: livello $number
  large_print: caratteri grandi
  choose_file: Scegli un file
  own_theme: Usa un file di stile
  remove: Rimuovi
  remove_this: Rimuovi $name
  reading: Lettura in corso…
  add: Aggiungi
  add_to: Aggiungi a «$name»
  what_to_add: Che cosa aggiungere a «$name»
  theme_colours: Torna ai colori normali
  usual: Come al solito
  mixed: Miste, da facili a difficili
  plays: {one: Si vince in 1 mossa, other: Si vince in $count mosse}
  every_lesson: Tutte le lezioni
  lesson: Lezione $number
  whole_class: Tutta la classe
  pupil: Studente $number
  thrift: Per una classe, carte piccole e fogli più pieni consumano molta meno carta.
  use_thrift: Usa meno carta
  no_class: Se è vuoto, crea una copia di ogni cosa.
  one_set: Così crei una sola copia. La tua classe resta per gli altri materiali.
  class_set: Così ce n’è per tutta la classe.
  make_one_set: Crea una sola copia
  make_class_set: Crea per tutta la classe
  new_groups: L’elenco è cambiato da quando hai scaricato il kit, e qualcuno può aver cambiato tavolo.
  keep_groups: Mantieni i gruppi di prima
  only_part: "Questa è solo una parte del kit: $parts."
  whole_kit: Torna al kit completo
  more: Altre scelte
group:
  your_class: La tua classe
  your_printer: La tua stampante
  teaching: Che cosa insegnerai
  look: Aspetto
  part: Ristampa una lezione o le pagine di qualcuno
  art: Colori, immagini e font
  play: Regole e varianti
  printer: Allineare la stampante
  deck: Carte e taglio
  class: Gruppi, scorte ed elenco della classe
  setups: Sfide
  worksheets: Schede
  unit: Quaderno e verifica
  exports: Tipografie e tavoli online
  general: Lingua, testi e nuove sfide
preview:
  label: Anteprima
  files: File del kit
  pages: Pagine di questo file
  page: $name, pagina $number
  page_number: Pagina
  of: di $count
  earlier: Precedenti
  later: Successive
  enlarge: Ingrandisci $name
  spare: facoltativo
  no_picture: Questo file non ha pagine da mostrare. Scaricalo per aprirlo.
  download_one: Scarica questo file
  download: Scarica tutto
  starting: Calcolo delle sfide…
  making: "In preparazione: $name ($number di $count)…"
  failed: Niente da scaricare finché non è corretto
  stale: Queste pagine sono di prima dell’ultima modifica.
  sheets: {one: $count foglio, other: $count fogli}
  count_files: {one: $count file, other: $count file}
  no_print: da non stampare
  plan: "Piano di stampa: $sheets"
  optional: più $count a scelta
  columns: {file: File, pages: Pagine, sheets: Fogli, ink: "Inchiostro, cm²", advice: Come stampare}
  parts: {once: Da stampare una volta, lesson: Da stampare prima di ogni lezione, one-lesson: Da stampare per la lezione, test: Da stampare per la verifica, optional: Facoltativo, unprinted: Da non stampare}
  needed: Totale necessario
  actual_size: Stampa a grandezza reale (100%), mai con «adatta alla pagina».
# A file's name is read a part at a time: worksheets-key.pdf is "Schede, soluzioni".
file:
  deck: Carte
  reprint: ristampa
  reference: Regole
  setups: Sfide
  worksheets: Schede
  workbook: Quaderni
  test: Verifica
  slides: Diapositive
  puzzle-book: Libro delle sfide
  mat: Tappetini
  hints: Strisce degli indizi
  box: Scatola
  labels: Etichette
  groups: Gruppi
  marks: Tabella dei punti
  guide: Guida docente
  calibration: Prova di stampa
  proof: Tutte le carte in sintesi
  die: Dado
  board: Tabellone
  exports: Esportazione
  key: soluzioni
  fronts: fronte
  backs: retro
  large-print: caratteri grandi
  lesson: lezione $number
randomizer:
  about: Una sfida per il gioco e le regole del tuo kit, con soluzione garantita.
  hardness: Difficoltà
  any: Qualsiasi
  easy: Facile
  medium: Media
  hard: Difficile
  deal: Nuova sfida
  fill: Schermo intero
  picture: Il tavolo. $facts
  from_seat: Dal lato di $who
  hands: Le mani sono segrete. Mostrane una alla volta, mentre gli altri non guardano.
  show_hand: Carte di $who
stuck:
  code: Codice della sfida
  code_help: È stampato su ogni sfida.
  find: Cerca
  find_label: Cerca la sfida
  no_code: Niente codice? Scegli il gioco
  unstarted: Scrivi il codice che è sul foglio del gruppo. Poi aggiungi le mosse fatte, o disponi le carte come sono sul tavolo, per vedere se si può ancora vincere.
  made: Mosse fatte
  counted_from: Contate dalle carte come le hai disposte. Annulla riporta le mosse precedenti.
  type: Oppure scrivi una mossa
  again: Ricomincia
  lost_it: mossa perdente
  missed_par: minimo mancato
  go_back: Torna a prima di questa
  advice: Indizi e soluzione
  hints: Indizi
  hint: Mostra un indizio
  answer: La soluzione, mossa per mossa
  next: Prossima mossa
  back: Indietro
  needs_change: Le carte vanno corrette.
  enter: Inserisci le carte come sono sul tavolo.
  now: Il tavolo ora
  after: Dopo la mossa $number della soluzione
  tap: Tocca ciò che è diverso dal tavolo vero.
  locked: Torna all’inizio della soluzione per cambiare il tavolo.
  bit: $row, bit $number
  reads: "Per $who: "
  remove: "$row: rimuovi $card"
  add: Aggiungi…
  reached: Già raggiunti
card:
  back: Retro delle carte
  accent: Titoli
  number: Numero
field:
  language: [Lingua]
  paper: [Formato della carta]
  theme: [Stile]
  materials: [Che cosa va nel kit]
  seed: [Parola per nuove sfide, "Un’altra parola o un altro numero dà altre sfide, domande e gruppi."]
  text: [I tuoi testi, Sostituisce una frase ovunque sia stampata.]
  printer.duplex: ["Stampa fronte-retro?"]
  printer.margin: [Bordo che la stampante non raggiunge]
  printer.back_offset: [Sposta il retro, "A destra e in basso, se non coincide con il fronte. La prova di stampa dà i due numeri."]
  printer.reverse_backs: [Retro in ordine inverso, Se giri i fogli a mano e il retro finisce su quelli sbagliati.]
  printer.save_paper: [Riempi di più ogni foglio, "Mette tappetini e diari sul retro di altri fogli, e accorcia le soluzioni."]
  deck.copies: [Numero di mazzi, Una classe ne riceve uno per tavolo.]
  deck.size: [Formato delle carte, "Un nome, o una misura come 60x90mm."]
  deck.bit_size: [Formato delle carte bit]
  deck.bleed: [Grafica oltre il taglio, Nasconde i tagli un po’ imprecisi.]
  deck.gutter: [Spazio tra le carte]
  deck.marks: [Come taglierai]
  deck.corner_radius: [Guide per gli angoli tondi]
  deck.backs: [Retro sulle carte della mano]
  deck.kit_marks: [Simbolo del tavolo su ogni carta, Aiuta a rimettere a posto le carte sparse.]
  deck.thickness: [Spessore di una carta, La scatola è fatta su misura.]
  deck.only: [Carte perse da ristampare, "I loro nomi, separati da virgole."]
  deck.kit: [Tavolo che le ha perse]
  deck.counts: [Carte del mazzo]
  deck.immediates: [Le tue file di bit, "Separate da virgole: 11110000, 10101010."]
  deck.highest: [Numero più alto, Scegli 5 per i più piccoli.]
  deck.add_to: [Mazzo che hai già, Stampa solo le carte che gli mancano.]
  deck.die: [Stampa il dado]
  art.colors: [Colori]
  art.labels: [Nomi sulle carte]
  art.images: [Immagini sulle carte]
  art.logo: [Logo della scuola]
  art.gate_symbols: [Simboli delle porte logiche]
  art.fonts.text: [Font del testo]
  art.fonts.bold: [Font del grassetto]
  art.fonts.display: [Font dei titoli]
  art.fonts.mono: [Font di bit e codici]
  art.fonts.mono_bold: [Font dei bit grandi]
  art.fonts.fallback: [Font per altre scritture]
  class.name: [Nome della classe]
  class.size: ["Quanti alunni?"]
  class.roster: [Elenco della classe]
  class.pairing: [Chi siede con chi]
  class.keep_groups: [Mantieni i gruppi di prima, "Il groups.csv di un kit già scaricato, così le sue carte valgono ancora."]
  class.spare_kits: [Mazzi di scorta]
  class.spare_sheets: [Fogli di scorta senza nome]
  class.only: [Una sola persona, "Di nuovo le sue pagine, con le stesse domande."]
  class.encoding: ["Codifica dell’elenco", "Cambiala se le lettere dei nomi sono sbagliate."]
  class.keep_rows: ["Righe da tenere come alunni", "I numeri delle righe escluse per errore."]
  class.sheet: [Foglio del file da leggere]
  class.name_column: [Colonna dei nomi, "La sua intestazione, la lettera o il numero."]
  class.group_column: [Colonna dei gruppi]
  class.level_column: [Colonna dei livelli]
  class.large_print_column: [Colonna di chi ha bisogno di caratteri grandi]
  class.language_column: [Colonna delle lingue parlate a casa]
  setups.count: [Sfide per tavolo, "In un’unità, per ogni lezione."]
  setups.layout: [Sfide per pagina]
  setups.deal: [Carte iniziali]
  setups.par: ["Quanto sono difficili le sfide?"]
  setups.difficulty: [Tipo di sfida, "Un numero da 1 a 4, o un intervallo. Conta gli 1 o gli 0 dell’obiettivo, quelli che sono di meno. Più alto non vuol dire più difficile."]
  big-small-same.setups.difficulty: [Difficile da indovinare, "Un numero da 1 a 4, o un intervallo. Con 1, spesso la risposta migliore si trova per caso."]
  setups.teamwork: [Servono tutti i giocatori]
  setups.uses: [Carte necessarie in ogni sfida, "Separate da virgole: nand, shl."]
  setups.goals: [Obiettivi di seguito]
  setups.aim: [Scopo delle sfide]
  worksheets.topics: [Argomenti, "Se non ne scegli, avrai tutti quelli adatti al gioco."]
  worksheets.level: ["Quanto sono difficili le domande?", Il livello nell’elenco della classe ha la precedenza.]
  worksheets.questions: [Domande per argomento]
  worksheets.versions: [Versioni diverse, "Lascia vuoto per averne una a testa, o scrivi un numero."]
  worksheets.exit_ticket: [Chiudi con un biglietto d’uscita]
  worksheets.bits: [Bit per domanda]
  worksheets.operators: [Operatori nelle domande]
  unit.lessons: ["Quali lezioni?"]
  unit.minutes: [Minuti per lezione]
  unit.workbook: [Quaderno]
  unit.test_versions: [Versioni della verifica]
  unit.only: [Una sola lezione, Le carte sono incluse nella prima.]
  proof.guides: [Linee di taglio in «Tutte le carte in sintesi»]
  exports.formats: [Le carte in altri formati]
  exports.dpi: [Punti per pollice delle immagini PNG]
  exports.tabletop_url: [Indirizzo delle immagini per Tabletop Simulator]
  play.players: [Giocatori per tavolo]
  play.bits: [Bit per fila, Le file corte sono adatte ai più piccoli.]
  play.rules: [Regole]
  play.seating: [Posti]
  play.cards: [Carte con cui giocare]
  play.level: ["Per che cosa è pronta la classe?", Ogni passo si aggiunge al precedente. Le età sono indicative.]
  play.win: [Come si vince]
  play.sets: [Numero di insiemi]
  play.swap: [Chi passa cambia una carta]
option:
  "yes": Sì
  "no": "No"
  auto: Dove serve
  paper: {a4: A4, letter: Lettera USA, legal: Legale USA, a3: A3, a5: A5, tabloid: Tabloid}
  theme: {classic: Classico, mono: Bianco e nero, circuit: Circuito, large-print: Caratteri grandi}
  printer.duplex:
    long-edge: Sì, gira la pagina come un libro
    short-edge: Sì, gira la pagina come un blocco note
    manual: No, girerò i fogli a mano
    fold: No, piegherò e incollerò le carte
    none: No, stampa solo il fronte
  materials: {deck: Carte, reference: Regole, setups: Sfide, worksheets: Schede, workbook: Quaderni, test: Verifica, slides: Diapositive, puzzle-book: Libro delle sfide, mat: Tappetini, box: Scatola, guide: Guida docente, calibration: Prova di stampa, proof: Tutte le carte in sintesi}
  deck.marks: {crop: Con taglierino e righello, lines: Con forbici o taglierina, none: Senza segni}
  art.gate_symbols: {ansi: Forme curve (ANSI), iec: Rettangoli (IEC)}
  class.pairing: {seeded: A caso, in-order: Nell’ordine dell’elenco}
  setups.layout: {page: Una, slips: "Più di una, in strisce"}
  setups.deal: {hands: Indicate sul foglio, shuffled: Mescolate e distribuite}
  setups.aim: {both: Un po’ di tutto, clear: Svuotare il tavolo, collect: Raccogliere numeri}
  worksheets.level: {1: Facili, 2: Normali, 3: Impegnative}
  big-small-same.worksheets.level: {1: Solo figure, 2: "Segni, con pallini da contare", 3: Segni e numeri}
  unit.workbook: {booklet: Un libretto piegato, pages: Pagine intere}
  exports.formats: {svg: SVG, png: PNG, tabletop-simulator: Tabletop Simulator, game-crafter: The Game Crafter, makeplayingcards: MakePlayingCards, print-shop: PDF per la tipografia}
  play.rules: {beginner: Base, advanced: "Avanzate, con pila comune"}
  play.seating: {facing: Di fronte, side-by-side: Fianco a fianco}
  play.cards: {custom: Il mazzo stampato, standard: Normali carte francesi}
  play.win: {most: Prendere più carte, sequence: Raccogliere per primi tutti i numeri, together: "Insieme, contro uno squalo"}
  play.level:
    die: "Dai 3 ai 5 anni: maggiore, minore o uguale, con un dado"
    basic: "Dai 5 anni: i segni >, < e =="
    tandem: "Dai 6 anni: due segni insieme"
    not: "Dai 6 anni: il «non»"
    sets: "Dai 7 anni: gli insiemi"
    arithmetic: "Dagli 8 anni: somme e doppi"
