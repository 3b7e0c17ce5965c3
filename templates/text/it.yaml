# Words that both games print. $name is a placeholder, and **this** is bold.
# This translation is machine-made, and no native speaker has checked it.
language: it
list:
  and: $first e $last
  or: $first o $last
title:
  document: "$game: $part"
  deck: Mazzo
  reprint: Carte ristampate
  reference: Foglio delle regole
  setups: Sfide
  setups_key: Soluzioni delle sfide
  calibration: Calibrazione
  proof: Bozza
  worksheets: Schede
  worksheets_key: Soluzioni delle schede
  answers: Risposte
  exit_ticket: Biglietto d’uscita
  groups: Gruppi
  mat: Tappetino
  hints: Strisce degli indizi
  box: Scatola
  labels: Etichette per le buste
  guide: Guida docente
  workbook: Quaderno
  workbook_key: Soluzioni dei quaderni
  test: Verifica
  test_key: Griglia di correzione
  slides: Diapositive
  puzzle_book: Libro delle sfide
advice:
  card: cartoncino
  paper: carta
  long_edge: Fronte-retro, lato lungo, su $stock
  short_edge: Fronte-retro, lato corto, su $stock
  one_side: Solo fronte, su $stock
  single_card: Solo fronte, su cartoncino
  fold: Solo fronte, su carta; piega sul tratteggio, incolla e taglia
  fold_some: Solo fronte, su cartoncino leggero; piega e incolla i fogli tratteggiati, poi taglia
  manual_fronts: Stampalo per primo, solo fronte, su $stock
  manual_backs: Gira i fogli di $file sul lato lungo, ricaricali e stampa questo
  proof: Da guardare sullo schermo
  svg: Ogni faccia a grandezza reale
  png: Ogni faccia a $dpi dpi
  service: Carica le immagini; quantities.csv abbina fronte e retro
  tabletop: In import.txt trovi come caricare i mazzi
  print_shop: Per la tipografia; una faccia per pagina, con abbondanza
  groups: Da non stampare; conserva i gruppi per la prossima volta
  booklet: Fronte-retro, lato corto, su carta; piega a metà, insieme, i fogli di ogni libretto
  slides: Da proiettare a schermo intero
  marks: Salva una copia e scrivi lì i punti
tabletop:
  address: $file carica tutti i mazzi, ma solo se sa dove sono le immagini. Metti in exports.tabletop_url l’indirizzo della loro cartella e genera di nuovo i file. Per giocare online, caricale in una cartella web, come https://example.org/cards. Solo su questo computer, basta un indirizzo come file:///C:/cards.
  saved: Copia $file in Saves/Saved Objects, nella cartella del programma (Documents\My Games\Tabletop Simulator su Windows, ~/Library/Tabletop Simulator su macOS, ~/.local/share/Tabletop Simulator su Linux). In una partita, scegli Objects, Saved Objects.
  cache: Il programma conserva le immagini già caricate. Se cambi le carte, mettile a un nuovo indirizzo.
  by_hand: Oppure importa i mazzi a mano, senza indirizzo. Cerca ogni immagine e scegli Cloud, perché la vedano anche gli altri, o Local, solo per questo computer.
  how: In Tabletop Simulator scegli Objects, Components, Cards, Custom Deck, una volta per ogni mazzo qui sotto.
  sideways: Lascia Sideways disattivato, anche per le carte larghe. Ruota la vista ingrandita, e queste immagini sono già dritte.
calibration:
  print: Stampa questo foglio fronte-retro a grandezza reale, come stamperai il mazzo.
  rulers: Misura uno dei righelli. Se è corto o lungo, disattiva «adatta alla pagina» e ristampa.
  light: Gira il foglio, tienilo in controluce e segui i passi sul retro.
  flip: "**Il verso.** Cerca il disco nero del fronte. Deve cadere nel riquadro «Giusto»."
  right: Giusto
  wrong: Lato errato
  flip_fix: Se cade nell’altro riquadro, cambia il lato del fronte-retro nella finestra di stampa, o imposta printer.duplex su $other.
  offset: "**Lo scarto.** Una linea del fronte attraversa ogni scala. Leggi il numero della tacca che copre."
  type: "Scrivi i due numeri nella configurazione:"
  across: primo
  down: secondo
  check: "**Il controllo.** Ristampa questo foglio con i nuovi numeri. Ora la croce è al centro dell’anello."
  current: "Stampato con: $setting"
edge:
  front: $kit · foglio $number di $total · fronte
  back: $kit · foglio $number di $total · retro
  cut_order: "Taglia in ordine: (1) le linee parallele a questo testo, da segno a segno, lasciando interi i bordi; (2) le altre, da parte a parte."
  fold: Piega sul tratteggio, con la stampa fuori. Incolla, fai asciugare e taglia lungo le linee.
  two_sizes: ✂ Stacca prima la striscia di carte piccole. Poi taglia lungo ogni linea dritta, da questo lato.
term:
  setup: Sfida
  code: Codice
  par: Minimo
  goal: Obiettivo
  kit: Kit
  notes: Note
  given_to: Per chi
  how_many: Quante
  first: Prima
  last: Ultima
setup:
  title: Sfida $number
solution:
  start: Inizio
kit:
  name: Kit $number $symbol
  count_back: Conta le carte prima di chiudere
  total: {one: Una carta in tutto, other: $count carte in tutto}
  slip:
    check: "Guarda in controluce: i lati devono coincidere."
    cut: Stacca questa striscia, poi ritaglia le carte.
    keep: Tieni la striscia con le carte, per ricontarle.
  pack_away: Conta le carte quando le riponi
sheet:
  name: Nome
  example: Esempio
  working_space: Spazio per i calcoli
  glue: incolla
  make_box: Taglia le linee continue, piega quelle tratteggiate e incolla la linguetta dentro il bordo opposto.
  check: domande
  continued: $title (continua)
  cut: taglia
  fold: piega
  number: N. $number
spoken:  # never printed: a screen reader says these
  space: Spazio per la risposta
  boxes: "Caselle da riempire: $count"
  answer: "Risposta: $answer"
  circled: Cerchiato
  gap: Che cosa va qui?
  places: "Posti, da sinistra: $numbers"
mat:
  part: Riga $row, colonna $column. Rifila sulla linea e unisci.
plan:
  title: Piano di stampa
  actual_size: "Stampa a **grandezza reale** (100%), mai con «adatta alla pagina». I file sono già moltiplicati: **una copia** di ciascuno basta per tutti."
  pupils: {one: una persona, other: $count alunni}
  class: {one: "Per $pupils, con un kit.", other: "Per $pupils, con $count kit."}
  file: File
  pages: Pagine
  sheets: Fogli
  how: Come stampare
  total: {one: "Serve **un foglio**, oltre a questa guida.", other: "Servono **$count fogli**, oltre a questa guida."}
  tips_title: Alla stampante
  tips:
    trial: Stampa solo il primo foglio del mazzo e guardalo in controluce. Se il retro è spostato, aggiungi **calibration** a materials, nella configurazione.
    stacks: "I fogli con carte dello stesso formato hanno gli stessi tagli: tagliali insieme."
    answers: Soluzioni e indizi svelano le risposte. Tienili lontani dai fogli per la classe.
  when:
    once: {one: "Una volta sola: un foglio", other: "Una volta sola: $count fogli"}
    lesson: {one: "Per la lezione: un foglio", other: "Per la lezione: $count fogli"}
    optional: {one: "Facoltativo: un foglio", other: "Facoltativo: $count fogli"}
    each_lesson: {one: "Prima di ogni lezione: un foglio in tutto", other: "Prima di ogni lezione: $count fogli in tutto"}
    nothing: "Prima di ogni lezione: niente"
    test: {one: "Per la verifica: un foglio", other: "Per la verifica: $count fogli"}
  why:
    once: Conserva i kit e le regole per la prossima classe.
    lesson: Questi fogli si consumano nella lezione.
    optional: Si può fare lezione anche senza stamparli.
    each_lesson: Il nome di ogni file indica la lezione.
    nothing: Le sfide sono nelle diapositive. Senza proiettore, stampa le sfide facoltative della lezione.
    test: Tienili da parte fin dopo l’ultima lezione.
  on_screen: Da non stampare
lesson:
  title: Una lezione di $minutes minuti
  minutes: Minuti
  vocabulary: Lessico
  mistakes: Errori comuni
  curriculum: Legami con il curricolo
  check_codes: Controlla questi codici sull’edizione seguita dalla tua scuola.
  worked_play: Un esempio da proiettare
  ticket: Lascia tempo per il biglietto d’uscita, in fondo.
  untaught: "Alcuni argomenti della scheda vanno oltre questa lezione; svolgine prima gli esempi: $topics."
  next_play: Prossima mossa
  won: Vittoria!
hint:
  title:
    idea: "Indizio 1: l’idea"
    cards: "Indizio 2: le carte"
    first_play: "Indizio 3: la prima mossa"
key:
  solution: $title · minimo $par
  proved_title: Che cosa è dimostrato
  stuck_title: Se un gruppo si blocca
  stuck: Dai un indizio alla volta e lascia riprovare prima del successivo. Ogni soluzione qui è una delle più brevi; possono essercene altre. **printkit solve CODICE** risolve ogni sfida dal suo codice.
  stuck_short: Fai ricominciare. Di’ le carte della prima mossa, poi dai una mossa alla volta. Ogni soluzione qui è una delle più brevi; possono essercene altre. **printkit solve CODICE** dà anche indizi.
  levels: "La classe vede solo un simbolo del livello: $level1 è il livello 1, $level2 il 2 e $level3 il 3."
  marking: Trova ogni scheda dall’ID in alto. Il codice delle domande, in fondo, deve essere uguale a questo. Dopo la tabella vengono le schede, con le risposte già scritte.
  sheet: Scheda
  score: Punti
  scores: Punteggi
  questions: Domande da $first a $last
  marking_alone: Trova ogni scheda dall’ID in alto. Il codice delle domande, in fondo, deve essere uguale a questo.
  workbooks: Trova ogni quaderno dal nome o dall’ID. Il codice delle domande di una lezione, in fondo alle sue pagine, deve essere uguale a questo.
  part:
    practice: "**Esercizi:** $numbers."
    exit: "**Domanda finale:** $numbers."
    homework: "**Compiti:** $numbers."

unit:
  lesson: Lezione $number
  lesson_title: "Lezione $number: $title"
  aim: "**Scopo.**"
  words: Parole nuove
  game_time: Si gioca
  part:
    exit: Domanda finale
    homework: "Compiti: $topic"
  contents:
    page: Pagina
    done: In classe
    homework: Compiti
  overview: {one: "Una lezione di $minutes minuti", other: "$count lezioni di $minutes minuti"}
  marking: Correzione
  changes: Se qualcosa cambia
  advice:
    marking:
      exit: Controlla la domanda finale di chi finisce, con la sua riga nelle soluzioni dei quaderni.
      homework: I compiti sono nel quaderno, dopo ogni domanda finale. Si correggono con la stessa riga.
      test: Dai la verifica dopo l’ultima lezione, con un minuto e mezzo per punto. Le versioni chiedono le stesse cose con altri numeri, e si alternano in ogni gruppo.
      totals: Scrivi i punti in una copia di marks.xlsx. Li somma per argomento, e mostra che cosa riprendere.
    changes:
      pupil: "Un quaderno perso, o un nuovo arrivo: rigenera con **--pupil NOME**, per avere solo quelle pagine."
      lesson: Per dare una lezione alla volta, genera con **--lesson N**. Le domande sono quelle del quaderno intero.
      length: Per meno lezioni, o un’altra durata, cambia **unit.lessons** e **unit.minutes**. Ogni lezione si basa sulle precedenti.
  steps:
    kits: "**Kit.** Mostra i gruppi. Ognuno ritaglia il suo kit, con forbici e una busta. Se i kit sono già ritagliati, dai questi minuti al gioco."
    starter: "**Avvio.**"
    example: "**Esempio svolto.**"
    game: "**Si gioca.** Fate insieme la prima sfida. I gruppi più lenti possono saltare l’ultima."
    practice: "**Esercizi.** La classe svolge sul quaderno le domande numerate, fermandosi prima di quella finale."
    exit: "**Domanda finale.** Individuale, senza aiuto. Chi sbaglia inizia con te la prossima lezione."
    close: "**Chiusura.** I gruppi ricontano le carte. Assegna i compiti del quaderno."
  recall: "Parti dalla diapositiva «Ripasso». Poi chiedi:"
  expect: "**Risposta:**"
  slides: {one: "(Diapositiva $first)", other: "(Diapositive $first–$last)"}
  example: Esempio svolto
  solutions: Soluzioni, con il minimo di mosse
  they: Che cosa vedi
  say: Che cosa dire
  cutting:
    check: Trovate i fogli con il numero del vostro kit.
    cut: Divideteli tra voi e tagliate lungo le linee.
    count: Ordinate le carte e contatele.
    keep: Tenetele in una busta. Servono in ogni lezione.

slides:
  example: "Esempio: $topic"
  answer: "$title: la risposta"
  kits: Preparate il kit
  recall: Ripasso
  starter: Per cominciare
  idea: L’idea di oggi
  together: Tocca a te
  hand: Le tue carte
  par: {one: "$title: vinci in una mossa", other: "$title: vinci in $count mosse"}
  one_way: È una delle soluzioni più brevi. La tua può essere diversa.
  practice: Sul quaderno
  open: Apri il quaderno alla lezione $number.
  alone:
    example: Guarda l’esempio.
    practice: Rispondi alle domande che seguono.
    exit: Fai per ultima la domanda finale, senza aiuto.
    homework: Lascia i compiti per casa.

test:
  total: Totale
  marks: {one: "[1 punto]", other: "[$count punti]"}
  marks_title: Punti
  scheme: {one: "La verifica vale un punto. Trova la versione in alto e controlla il codice delle domande in fondo. Ogni domanda ha una sola risposta giusta, che vale comunque sia stata trovata.", other: "La verifica vale **$count punti**. Trova la versione in alto e controlla il codice delle domande in fondo. Ogni domanda ha una sola risposta giusta, che vale comunque sia stata trovata."}
  awarding: Come assegnare i punti

marks:
  out_of: Massimo
  mean: Media della classe
  part:
    practice: Esercizi
    exit: Domanda finale
    homework: Compiti
book:
  tagline: $puzzles sfide per te e una matita
  how_to_play: Come si gioca
  chapter: "Capitolo $number: $title"
  page: pag. $page
  hints: Indizi
  stuck: Serve aiuto? Gli **indizi** sono a pagina $hints, le **risposte** a pagina $answers.
  every_answer: Le mosse sono in ordine. Se c’è una seconda risposta giusta, la trovi qui; non ce ne sono altre.
  or: "Oppure:"
  codes: "Per gli adulti: un computer ha verificato ogni sfida. Dai il suo codice a «printkit solve» per vederla risolta."
  done:
    title: Complimenti!
    solved: Ho risolto tutte le $puzzles sfide.
    date: Data
