# Central Processing's words. $AND, $OR, $XOR and $NOT are the operators' labels.
# This translation is machine-made, and no native speaker has checked it.
game:
  title: Central Processing
  credits: Central Processing è stato ideato da Ford McDill, Ivy Huang e Luca Guerrera (Wesleyan University), che l’hanno reso di pubblico dominio. Edizione creata con printkit.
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
  black: Nero
  red: Rosso
  house: Extra
  back: Central Processing
  immediate: $colour $bit
  standing_for: $rank ($card)
  kind:
    bit: Bit
    operator: Operatore
    immediate: Immediato
  rule:
    and: 1 solo dove **entrambi** i bit sono 1
    or: 1 dove **almeno un** bit è 1
    xor: 1 solo dove i bit sono **diversi**
    not: "**Inverte** ogni bit; senza sorgente"
    nand: 0 solo dove **entrambi** i bit sono 1
    nor: 1 solo dove **nessun** bit è 1
    xnor: 1 solo dove i bit sono **uguali**
    shl: Tutto di un posto alla tua **sinistra**; entra uno 0
    shr: Tutto di un posto alla tua **destra**; entra uno 0
    rol: Il bit più a **sinistra** per te va all’altro capo
    ror: Il bit più a **destra** per te va all’altro capo
    house: Una fila fissa di bit.
    immediate: "Il bit $bit è **$odd**.\nGli altri sono $rest."
  use:
    set_bit: "**$operator** accende il bit $bit"
    clear_bit: "**$operator** spegne il bit $bit"
    flip_bit: "**$operator** inverte il bit $bit"
    set_rest: "**$operator** accende gli altri"
    clear_rest: "**$operator** spegne gli altri"
    flip_rest: "**$operator** inverte gli altri"
    set_ones: "**$operator** accende dove c’è 1"
    clear_zeros: "**$operator** spegne dove c’è 0"
    flip_ones: "**$operator** inverte dove c’è 1"
rank:
  ace: A
  and: "9"
  or: "10"
  xor: J
  not: Q
  king: K
term:
  player: Giocatore
  play: Mossa
  operator: Operatore
  source: Sorgente
  target: Destinazione
  result: Risultato
  difficulty: Difficoltà
register:
  own: il registro $player
  center: il centro
play:
  # A verb, because "su" or "in" would have to fuse with the target's article.
  with_source: "**$player:** $operator con $source cambia $target"
  without_source: "**$player:** $operator cambia $target"
table:
  goal: {one: Obiettivo, other: Obiettivo $number}
  center: Centro
  own: Giocatore $player
setup:
  facts: "**Minimo $par** · difficoltà $difficulty · $rules · $seats"
  rules:
    beginner: regole base
    advanced: regole avanzate
  seats:
    facing: posti di fronte
    side_by_side: posti affiancati
  hand: "**Giocatore $player:** la tua mano"
  fold: piega subito
  pick: "Forma i tre registri. Cerca le tue sei carte senza farle vedere. Mescola le altre: sono il mazzo."
  lucky: "Pesca come sempre, ma tieni distinte le carte del mazzo o della pila: valgono meno."
  lucky_draw: "Pesca come sempre, ma tieni distinte le carte nuove: valgono meno."
  shuffle: Forma i tre registri come in figura. Mescola le $cards carte e danne sei a testa. Le altre, coperte, sono il mazzo.
  shuffle_short: Il minimo richiede le carte migliori, e a volte non si può vincere.
  face_up: Scoperta è 1, coperta è 0 e ★ è un jolly.
  in_turn: Gli obiettivi vanno raggiunti in ordine; il minimo li conta tutti.
  score:
    shuffled: {one: "**Punti:** 3 se vinci in una mossa, 2 entro $near mosse, 1 per ogni altra vittoria.", other: "**Punti:** 3 se vinci in $count mosse, 2 entro $near mosse, 1 per ogni altra vittoria."}
    short: {one: "**Punti:** 3 se vinci in una mossa, 2 se ne servono di più, ma solo 1 se giochi una carta fuori dalla tua lista.", other: "**Punti:** 3 se vinci in $count mosse, 2 se ne servono di più, ma solo 1 se giochi una carta fuori dalla tua lista."}
    par: {one: "**3 punti** se vinci in una mossa, solo con le carte in lista", other: "**3 punti** se vinci in $count mosse, solo con le carte in lista"}
    longer: "**2 punti** se servono più mosse, solo con le carte in lista"
    lucky: "**1 punto** se vinci usando altre carte"
  aim: Rendi il **centro** uguale all’**obiettivo**.
  fold_first: "Piegate indietro le due alette: ognuno vede solo la sua."
  sit:
    facing: Sedetevi di fronte.
    side_by_side: Sedetevi fianco a fianco.
  plan: "Prima fate un piano: conta chi inizia."
solution:
  a: Registro A
  b: Registro B
  c: Registro C
  d: Registro D
  center: Centro
  center_a: Centro per A
  center_b: Centro per B
hint:
  prepare: {one: "Cambia il registro $player, poi usalo sul centro.", other: "Cambia entrambi i registri, poi usali sul centro."}
  as_it_lies: {one: "Usa il registro $player senza cambiarlo.", other: "Usa entrambi i registri senza cambiarli."}
  center_only: Lasciate stare i vostri registri e lavorate sul centro.
  prepare_some: Cambia i registri $owners, poi usali sul centro.
  as_it_lies_some: Usa i registri $owners senza cambiarli.
  finish:
    and: L’ultima mossa spegne dei bit.
    or: L’ultima mossa accende dei bit.
    xor: L’ultima mossa inverte i bit sbagliati.
    not: Punta all’esatto opposto dell’obiettivo.
    nand: L’ultima mossa lascia 0 solo dove si incontrano due 1.
    nor: L’ultima mossa lascia 1 solo dove si incontrano due 0.
    xnor: L’ultima mossa lascia 1 dove due file sono uguali.
    shift: L’ultima mossa sposta ogni bit di un posto.
  uses: $player gioca $cards.
  best_cards: Se non hai queste carte, pesca o trovane altre che fanno lo stesso.
key:
  summary:
    one: Una sfida, per $rules e $seats.
    other: $count sfide, per $rules e $seats. Il minimo è il minor numero di mosse per vincere, ed è il miglior indice di quanto è difficile una sfida.
  proved:
    uses: Con le carte iniziali, ogni vittoria richiede $cards.
    hands: Ogni sfida si può vincere con le mani iniziali, comunque sia mescolato il mazzo, e mai sotto il minimo se ognuno usa solo le sue sei carte. Una carta pescata o ceduta può far vincere prima, perciò quella vittoria vale solo 1 punto.
    shuffled: Il minimo è il minor numero di mosse con qualsiasi carta del mazzo. Ogni sfida è stata giocata e vinta con tre mescolate di prova. Con un’altra possono servire più mosse, e con alcune non si può vincere.
  marks: In ogni soluzione, i bit cambiati da una mossa sono riquadrati.
  marks_short: Accanto a ogni mossa c’è la fila che ne risulta, come la legge chi gioca; i bit cambiati sono riquadrati.
reference:
  aim: In coppia, trasformate la fila di otto bit del **centro** nell’**obiettivo**. Una fila di otto bit è un **registro**, con i bit numerati da 1 a 8 partendo da destra.
  setup:
    title: Preparazione
    rows: "Forma tre registri di otto bit: uno a testa e il centro."
    goal: "Mescola i bit del centro, con due (più facile) o quattro (più difficile) a 0. Annota la fila: è l’obiettivo."
    toss: "Lancia una moneta per ognuno dei 24 bit: testa è 1."
    deal: Mescola le altre $cards carte e danne sei a testa. Il resto, coperto, è il **mazzo**.
    without_sheet: Preparazione senza sfida
    copy: Sedetevi come dice la sfida. Copiate i suoi tre registri con le 24 carte bit.
    pick: A turno, cerca le sei carte della tua lista, senza farle vedere.
    pile: Mescola le altre. Coperte, sono il **mazzo**.
    then: "**Poi** scegliete chi inizia e giocate a turno. Parlate delle carte, ma non mostratele. Questo kit è per **$rules** e **$seats**."
  operators: Gli operatori
  plays:
    how: "In una **mossa**, una carta operatore combina una fila **sorgente** con una fila **destinazione**, colonna per colonna. **Cambia solo la destinazione.** Le carte giocate escono. Non usare mai il registro del partner. Puoi giocare (sorgente → destinazione):"
    own: Il tuo registro
    center: Il centro
    immediate: Un immediato (carta con una fila di bit)
    either: Il centro o il tuo registro
    way: $source → $target
    alone: $NOT, senza sorgente → $target
    sourceless: $operators, senza sorgente → $target
    short: "**Cambia solo la destinazione.** Puoi giocare (sorgente → destinazione):"
  immediates:
    title: Gli immediati
    how: Un immediato è una fila fissa di bit, con un bit diverso dagli altri. Giocalo con un operatore.
  turn:
    title: Il tuo turno
    how: Fai una o più azioni, in qualsiasi ordine. Poi pesca fino ad avere sei carte.
    beginner: "**Regole base.** Un’azione è fare una mossa o scartare una carta. Pesca dal mazzo."
    advanced: "**Regole avanzate.** Un’azione è una mossa o, una volta per turno, un **push**: metti una carta scoperta sulla pila comune. Non si scarta. Se non hai fatto push, ogni pescata può essere un **pop**: prendi la carta in cima alla pila."
    other: Un altro modo di giocare
  seats:
    title: Posti
    facing: "**Di fronte,** ognuno legge le file dal suo lato. A legge questa fila $a e B la legge $b: il bit 1 di B è il bit 8 di A."
    side_by_side: "**Fianco a fianco,** leggete allo stesso modo."
    facing_short: "Ognuno legge le file dal suo lato: il bit 1 di B è il bit 8 di A."
  ending:
    title: Vincere e perdere
    win: "**Vincete** insieme appena il centro è uguale all’obiettivo. Il foglio della sfida dice quanti punti fate."
    lose: Il mazzo non si rimescola mai. Quando finisce, continuate con le carte rimaste; chi non può agire passa. **Perdete** se quelle carte non possono formare l’obiettivo.
    more: Con più obiettivi, segui l’ordine; una mossa ne raggiunge al massimo uno.
  example:
    title: Un turno sul tavolo in figura. Le frecce indicano i bit che giri.
    draw: {one: "Hai giocato $played, quindi pesca una carta.", other: "Hai giocato $played, quindi pesca $count carte."}
    win: Ora il partner può vincere con $played.
  standard:
    title: Con le carte francesi
    bits: "**Bit:** scoperta è 1, coperta è 0. Quadri e fiori, dall’asso all’8, sono i registri dei giocatori, con l’asso a destra di chi li usa. Quattro re e quattro jolly (o carte di scorta) sono il centro."
    hands: "**Le altre $cards carte:** $operators, di qualsiasi seme."
    operator: {one: "$rank per $card (una carta)", other: "$rank per $card ($count carte)"}
    black: Le picche $ranks sono $colour $bits.
    red: I cuori $ranks sono $colour $bits.
  table:
    shows: L’obiettivo, sopra tre registri di otto bit. Ogni giocatore ha sei carte, e il mazzo sta in mezzo.
    partner: Del partner
    partner_hand: Mano del partner
    pile: Il mazzo
    hand: La tua mano
  sides: Ogni carta bit ha 1 su un lato e 0 sull’altro.
  operator_rule: "**$card:** $rule"
mat:
  seat: ▲ Qui siede $player ▲
  log: Diario delle mosse
  checker: Annota ogni mossa e la fila che cambia. In un gruppo di tre lo fa l’arbitro; scambiatevi i ruoli a ogni partita.
  goal: Copia qui l’obiettivo, a matita
  log_flat: Copia l’obiettivo. Apri la striscia, con questo lato in su, e annota ogni mossa.
  log_back: Copia l’obiettivo. Poi annota ogni mossa e la fila che cambia.
topic:
  binary:
    title: Binario e decimale
    ask: Il posto a destra vale 1, e ogni posto dopo vale il doppio.
    marking: 1 punto. In una fila di bit, accetta caselle vuote a sinistra del primo 1.
    ask_read: Per trovare il numero, somma i posti che hanno un 1.
    ask_write: Per trovare i bit, metti 1 nel posto più grande che ci sta e continua con il resto.
  truth_table:
    title: Tabelle di verità
    ask: Completa Q in ogni riga.
    ask_two: Completa Q in ogni riga. Calcola prima le parentesi.
    marking: La soluzione si legge dall’alto in basso. 2 punti per tutta la colonna. 1 punto se è sbagliata una sola riga, in tabelle di almeno quattro righe.
  apply:
    title: Applica un operatore
    ask: Calcola ogni colonna e scrivi il risultato.
    ask_two: Fai la prima mossa, poi la seconda sul suo risultato. Scrivi solo l’ultimo risultato.
    ask_decimal: Scrivilo anche in decimale.
    marking: 1 punto per tutta la fila. Ignora i calcoli a margine.
  missing_operator:
    title: Quale operatore?
    ask: Cerchia l’operatore che, con la sorgente, trasforma la destinazione nel risultato.
    ask_two: "Due mosse di seguito trasformano la destinazione nel risultato. Cerchia due operatori: uno sopra ogni sorgente."
    marking: 1 punto, se non è cerchiato altro. Accetta ogni segno chiaro, come una crocetta o una sottolineatura.
  missing_operand:
    title: Quale sorgente?
    ask: Scrivi la sorgente che trasforma la destinazione nel risultato.
    ask_two: Lo stesso operatore e la stessa sorgente trasformano ogni destinazione nel risultato sotto. Scrivi la sorgente.
  masks:
    title: Maschere
    ask: Una maschera è una sorgente che cambia solo i bit scelti. Cerchia un operatore e scrivi una maschera che funzioni su ogni fila.
    marking: 1 punto per l’operatore, anche se la maschera è sbagliata, e 1 per tutta la maschera.
  trace:
    title: Traccia le mosse
    ask: La prima mossa cambia la fila iniziale, le altre l’ultimo risultato. Scrivi la fila dopo ogni mossa.
    marking: 2 punti se tutte le file sono giuste. 1 punto se una è sbagliata e le successive sono coerenti con essa.
  mistake:
    title: Trova l’errore
    ask: Ogni mossa cambia l’ultimo risultato. Un risultato è sbagliato, e i successivi partono da lì. Cerchialo e scrivi quello giusto.
  other_seat:
    title: Dall’altro lato
    ask: A e B siedono di fronte, quindi leggono il centro da capi opposti. Scrivi che cosa leggono.
    ask_two: A e B siedono di fronte, quindi leggono il centro da capi opposti. Poi uno dei due fa una mossa sul centro, così come lo legge. Scrivi che cosa leggono.
  gates:
    title: Porte logiche
    ask: Segui i bit da sinistra a destra e scrivi l’uscita di ogni porta nella sua casella.
    marking: 1 punto, se tutte le caselle sono giuste. La soluzione va da sinistra a destra, con la porta in alto prima di quella in basso.
  reach_goal:
    title: Raggiungi l’obiettivo
    ask: Trasforma il centro nell’obiettivo con il **minimo** di mosse indicato, una per riga. Una mossa usa un operatore sul centro o sul tuo registro. Se serve una sorgente, è l’altra fila o un immediato che hai in mano. Usa ogni carta al massimo una volta.
question:
  decimal: In decimale
  immediate: "La sorgente è un immediato: un bit è diverso dagli altri."
  set: {one: "**Accendi** il bit $bits (va a 1).", other: "**Accendi** i bit $bits (vanno a 1)."}
  clear: {one: "**Spegni** il bit $bits (va a 0).", other: "**Spegni** i bit $bits (vanno a 0)."}
  flip: {one: "**Inverti** il bit $bits.", other: "**Inverti** i bit $bits."}
  mask: Maschera
  result: Risultato $number
  should_be: Quello giusto è
  reads: $player legge
  now_reads: Ora $player legge
  own: Il tuo registro
  hand: "**Minimo $par.** Hai $cards."
  one_solution: (una soluzione possibile)
  register:
    own: il tuo registro
    center: il centro
  with_source: $operator con $source cambia $target
  without_source: $operator cambia $target
  plays: $player gioca $cards
  circuit: Un circuito di $formula, con una casella dopo ogni porta
  gate: Il simbolo della porta $gate
guide:
  aim: "**Scopo.** Prevedere che cosa fanno $operators a una fila di bit, e usare le maschere per cambiare solo i bit scelti. Si lavora in coppia; in tre, l’arbitro annota ogni mossa."
  steps:
    hook: "**Avvio.** Mostra una fila di otto bit e un obiettivo. Chiedi: come cambiare un solo bit, se ogni mossa agisce su tutta la fila? Spiega che un processore ha lo stesso problema."
    operators: "**Spiegazione.** Presenta gli operatori del foglio delle regole. Mostra come una maschera sceglie i bit. $masks Proietta l’esempio e fai prevedere ogni nuova fila prima di voltare pagina. Bastano le mani iniziali, quindi non si pesca."
    lay_out: "**Preparazione.** Dai un kit a ogni gruppo, che dispone la prima sfida e la confronta con il foglio prima di giocare."
    play: "**Gioco.** I gruppi fanno le sfide in ordine e annotano le mosse. Chiedi una previsione prima che girino un bit. A chi si blocca dai un indizio alla volta."
    worksheet: "**Esercizi.** Ognuno inizia la sua scheda."
    close: "**Chiusura.** Ritira le schede mentre i gruppi ricontano le carte. Chiedi: quali carte giocheresti per cambiare un solo bit, e perché?"
  vocabulary:
    bit: "**Bit:** una cifra, 0 o 1."
    register: "**Registro:** una fila di otto bit."
    operator: "**Operatore:** regola che crea un nuovo bit da uno o due altri."
    immediate: "**Immediato:** fila fissa contenuta nell’istruzione."
    source: "**Sorgente e destinazione:** le file combinate. Cambia solo la destinazione."
    mask: "**Maschera:** fila che sceglie i bit da cambiare."
    truth_table: "**Tabella di verità:** il risultato di un operatore per ogni ingresso."
    par: "**Minimo:** il minor numero di mosse per vincere."
  mistakes:
    either: Leggere $OR come «uno o l’altro, ma non entrambi». $OR di 1 e 1 dà 1.
    carry: Fare il riporto, come nell’addizione. Ogni colonna fa da sé.
    source: Cambiare la sorgente oltre alla destinazione.
    numbering: Contare i bit da sinistra. Il bit 1 è a destra di chi legge.
    not_one: Usare $NOT su un solo bit. Inverte tutta la fila.
  curriculum:
    england: ""
    states: ""
    without_xor: ""
  mask:
    and: $AND spegne un bit dove la maschera ha 0.
    or: $OR accende un bit dove la maschera ha 1.
    xor: $XOR inverte un bit dove la maschera ha 1.
  predict: $play. Come sarà $target?

working:
  gives: $sum dà **$result**.
  places: {one: "L’unico 1 è nel posto che vale **$places**.", other: "Gli 1 sono nei posti che valgono **$places**."}
  add: "Sommali: **$sum**."
  fits: "Il posto più grande che sta in $number è **$place**. Scrivi 1 lì. Resto: $left."
  zeros: "Non resta niente: scrivi 0 negli altri posti."
  first_column: "La prima colonna:"
  next_column: "Un altro tipo di colonna:"
  other_columns: Le altre colonne ripetono queste.
  try_pairs: Prova ogni primo operatore e, sul suo risultato, ogni secondo.
  match: È il risultato, quindi cerchia.
  no_match: Non è il risultato.
  right: Il risultato $number è giusto.
  wrong: Quindi è sbagliato il risultato $number.
  mask: {one: "Scrivi **$digit** sotto il bit $bits. Sotto gli altri scrivi **$rest**, che li lascia come sono.", other: "Scrivi **$digit** sotto i bit $bits. Sotto gli altri scrivi **$rest**, che li lascia come sono."}
  gate: Alla porta $gate,
  row: "Riga $number:"
  other_rows: Fai lo stesso per ogni riga.
  try_it: "Prova su una fila:"

unit:
  about: Giocando, la classe scopre il binario e poi $operators. Seguono brevi programmi, maschere e porte logiche. Si lavora in coppia; in tre, una persona controlla ogni mossa. Nel gioco le mani sono scoperte e hanno solo operatori già spiegati. Il foglio delle regole ha il gioco completo, con mani nascoste e mazzo, per dopo.
  note_plays: Scrivi in quante mosse hai vinto ogni sfida.
  worth: Il centro vale $center, e l’obiettivo $goal = $center + $added.
  playing:
    lay_out: Formate il centro e i vostri due registri.
    hands: Ognuno prende le sue sei carte, scoperte. Non si scambia e non si pesca.
    play: Una mossa usa un tuo operatore sul centro o sul tuo registro. La sorgente è l’altra delle due file, o una tua carta $BLACK o $RED. Le carte usate escono.
    win: Ogni ordine va bene. Si vince quando il centro è uguale all’obiettivo.
  lessons:
    binary:
      title: Bit e binario
      aim: Leggere una fila di bit come numero, e scrivere un numero come fila di bit.
      words:
        bit: "**Bit:** una cifra, 0 o 1."
        binary: "**Binario:** numeri scritti con i bit."
        place: "**Valore del posto:** quanto vale un 1: 1, 2, 4, 8 e così via."
      starter: Hai tre lampadine, ognuna accesa o spenta. Quanti segnali diversi puoi mandare?
      starter_answer: Otto. Una lampadina dà due segnali, e ogni lampadina in più li raddoppia.
      idea: Il computer conserva un numero come fila di bit. Il posto a destra vale 1, e ogni altro vale il doppio di quello alla sua destra. Con 1 il posto conta, con 0 no.
      game: $BLACK 4 accende il quarto posto da destra, che vale 8. Prima calcola quanto valgono il centro e l’obiettivo.
      mistakes:
        order: Contano i posti da sinistra.
        counting: Danno ai posti i valori 1, 2, 3, 4.
        smallest: Formano il numero dal posto più piccolo, e si bloccano.
      say:
        order: Dove sono le unità in 365? Anche in binario sono a destra.
        counting: Puoi fare 3 con i posti che hai già? Allora qual è il prossimo che ti serve?
        smallest: Paga con la moneta più grande che ci sta. Quanto resta da pagare?
      playing:
        lay_out: Oggi forma solo il centro.
        hands: Ognuno prende le sue sei carte, scoperte. Non si scambia.
        play: Una mossa è un $OR e una carta $BLACK della stessa mano. Accende un bit del centro. Le carte usate escono.
        win: Ogni ordine va bene. Si vince quando il centro è uguale all’obiettivo.
    and_or:
      title: $AND e $OR
      aim: Combinare due file di bit con $AND e con $OR, una colonna alla volta.
      words:
        operator: "**Operatore:** regola che crea un nuovo bit."
        register: "**Registro:** fila di bit su cui lavora un processore."
        source: "**Sorgente e destinazione:** le due file. Cambia solo la destinazione."
      starter: Chi ha una matita E un righello? Chi ha una matita O un righello? Quale gruppo non può mai essere il più piccolo?
      starter_answer: Il secondo. Comprende chi ha tutte e due le cose, e anche chi ne ha una sola.
      idea: Un operatore prende un bit dalla destinazione e uno dalla sorgente, e dà un nuovo bit. Lo fa in ogni colonna. La nuova fila sostituisce la destinazione.
      game: $AND può solo spegnere i bit, $OR solo accenderli. $BLACK 3 è la fila 00000100, e $RED 3 è 11111011.
      mistakes:
        either: Scrivono 0 per 1 $OR 1.
        carry: Fanno il riporto, come nell’addizione.
        source: Girano anche i bit della sorgente.
      say:
        either: Se hai una matita e un righello, hai una matita o un righello?
        carry: Copri tutte le colonne tranne una. Che cosa devi sapere delle altre?
        source: Indica la destinazione. È l’unica fila che puoi toccare.
    xor_not:
      title: $XOR e $NOT
      aim: Invertire i bit con $XOR e $NOT, e capire dal risultato qual era l’operatore.
      words:
        flip: "**Invertire:** cambiare 0 in 1, o 1 in 0."
        xor: "**$XOR:** «o esclusivo»: uno o l’altro, ma non entrambi."
      starter: La luce delle scale ha un interruttore in cima e uno in fondo. Sono tutti e due su, e la luce è spenta. Che succede se ne premi uno? E poi l’altro?
      starter_answer: Si accende, poi si spegne. È accesa solo finché i due interruttori sono diversi.
      idea: $XOR dà 1 dove due bit sono diversi, quindi un 1 nella sorgente inverte il bit della destinazione. $NOT inverte ogni bit, e non ha sorgente.
      game: Trova i bit in cui centro e obiettivo sono diversi. C’è una mossa che inverte solo quelli? Se no, provane due.
      mistakes:
        as_or: Scrivono 1 per 1 $XOR 1.
        not_one: Usano $NOT su un solo bit.
        one_column: Scelgono un operatore che va bene solo per la prima colonna.
      say:
        as_or: Quei due bit sono uguali o diversi?
        not_one: $NOT non ha una sorgente che dica quale bit. Quindi li inverte tutti.
        one_column: Trova una colonna con due 1, e una con 1 e 0. Va bene per entrambe?
    programs:
      title: Programmi e bug
      aim: Seguire più mosse in ordine, e trovare il passo sbagliato.
      words:
        program: "**Programma:** passi da seguire in ordine."
        trace: "**Tracciare:** scrivere il risultato dopo ogni passo."
        bug: "**Bug:** un errore in un programma."
      starter: Pensa un numero. Aggiungi 3, poi raddoppia. Ora ricomincia, ma prima raddoppia. Ottieni lo stesso risultato?
      starter_answer: No. Ogni passo usa il risultato del precedente, quindi l’ordine conta.
      idea: Il processore fa una mossa dopo l’altra, ognuna sull’ultimo risultato. Per trovare un bug, rifai ogni passo finché non ottieni qualcosa di diverso da ciò che è scritto.
      game: Decidete tutte le mosse prima di girare un bit. Per vincere in tre mosse, cambiate prima un registro, poi usatelo sul centro.
      mistakes:
        start: Fanno ogni mossa sulla fila iniziale.
        last: Cerchiano l’ultimo risultato, perché è lì che la risposta è sbagliata.
        greedy: Nel gioco provano solo le mosse che avvicinano il centro all’obiettivo.
      say:
        start: Copri le file che hai già usato. Qual è l’ultimo risultato?
        last: Controlla ogni passo con la fila subito sopra. Qual è il primo che non torna?
        greedy: Che fila vorresti avere nel tuo registro? Riesci a formarla?
    masks:
      title: Maschere
      aim: Accendere, spegnere o invertire i bit scelti, senza toccare gli altri.
      words:
        mask: "**Maschera:** sorgente che sceglie i bit da cambiare."
        set: "**Accendere:** mettere un bit a 1. **Spegnere:** metterlo a 0."
        immediate: "**Immediato:** carta con una fila fissa di bit."
      starter: Devi dipingere una sola striscia su un muro, ma il rullo è largo quanto il muro. Come fai?
      starter_answer: Copri il resto con il nastro adesivo. Un operatore agisce su tutta la fila, quindi anche a lui serve una maschera.
      idea: Per accendere dei bit, usa $OR con 1 in quei bit. Per invertirli, usa $XOR con 1. Per spegnerli, usa $AND con 0. In tutti gli altri bit metti la cifra opposta.
      game: I tuoi immediati sono maschere. Per ogni bit sbagliato del centro di’ «accendi», «spegni» o «inverti», poi trova due carte che lo fanno.
      mistakes:
        and_ones: Per spegnere dei bit, scrivono 1 in quei bit.
        numbering: Contano i bit da sinistra.
        flip: Usano $XOR per accendere un bit.
      say:
        and_ones: Prova la maschera su una fila di soli 1. Quali bit ha tenuto $AND?
        numbering: Il bit 1 vale 1. Dov’era nel binario?
        flip: E se quel bit è già 1? Una maschera deve funzionare su ogni fila.
    gates:
      title: Porte e tabelle di verità
      aim: Seguire i bit in un circuito di porte logiche, e completare una tabella di verità.
      words:
        gate: "**Porta logica:** parte di un chip che applica un operatore."
        output: "**Ingresso e uscita:** ciò che entra e ciò che esce."
        table: "**Tabella di verità:** l’uscita per ogni ingresso possibile."
      starter: Un’auto fa bip quando il motore è acceso e la cintura non è allacciata. Quali due operatori servono per questa regola?
      starter_answer: "$AND e $NOT: bip = motore $AND ($NOT cintura)."
      idea: Nel processore, ogni operatore è una porta. I bit entrano da sinistra, e il risultato esce a destra. L’uscita di una porta può essere l’ingresso della successiva.
      game: Puoi vincere con un operatore diverso a ogni mossa. Poi scegli un bit che è cambiato, e di’ per quali porte è passato.
      mistakes:
        shapes: Confondono le forme delle porte.
        circle: Non notano il cerchietto della porta $NOT.
        brackets: Vanno da sinistra a destra, e ignorano le parentesi.
      say:
        shapes: $AND ha il dorso dritto, $OR curvo. $XOR ha una curva in più.
        circle: Il cerchietto vuol dire «inverti». Che cosa entra? E allora che cosa esce?
        brackets: Le parentesi sono la prima porta. Scrivi la sua uscita accanto alla riga.

book:
  trail:
    title: Accendi le luci
    how: Ogni volta che risolvi una sfida, colora la sua lampadina.
  rules:
    aim: Trasforma la fila di bit del **centro** nell’**obiettivo**. Un bit è 0 oppure 1.
    play: Ogni **mossa** usa una delle carte **operatore** accanto al numero della sfida e una fila **sorgente**, come un **immediato** (una carta che è una fila di bit). Calcola ogni colonna con la sorgente e il centro.
    write: Scrivi la mossa su una riga e il nuovo centro nelle caselle. La mossa dopo parte da quella fila.
    once: Usa tutte le righe. Ogni carta vale **una volta**, e alcune non servono.
  register: Registro
  into_register: $play → Registro
  house_rule: "**$card** è una carta extra: $rule."
  operator:
    or: "**$card** dà 1 dove almeno un bit è 1. Quindi un 1 nella sorgente **accende quel bit**, e uno 0 lo lascia com’era."
    and: "**$card** dà 1 solo dove entrambi i bit sono 1. Quindi uno 0 nella sorgente **spegne quel bit**, e un 1 lo lascia com’era."
    not: "**$card inverte ogni bit**: 0 diventa 1, e 1 diventa 0. Non ha sorgente. Giocarlo prima o dopo fa differenza."
    xor: "**$card** dà 1 solo dove i due bit sono diversi. Quindi un 1 nella sorgente **inverte quel bit**, e uno 0 lo lascia com’era."
    negated: Come gli altri operatori con sorgente, agisce colonna per colonna.
    shift: Non ha sorgente, e ogni bit si sposta di un posto.
  idea:
    register:
      title: Il tuo registro
      how: Il **registro** è una fila tutta tua. Può fare da sorgente al posto di un immediato, e cambiare molti bit insieme. Non è una carta, quindi puoi riusarlo.
    house:
      title: Carte extra
      how: Un **immediato extra** ha per nome i suoi bit. Giocalo come ogni altro immediato. Può cambiare più bit insieme.
    prepare:
      title: Preparati
      how: Una mossa può **cambiare il tuo registro**, senza toccare il centro. Dopo la mossa scrivi «→ Registro». Combina sorgente e registro, e metti il nuovo registro nelle caselle. Poi usalo come sorgente.
    long:
      title: Quattro mosse
      how: Niente carte nuove, ma servono **quattro mosse**. Ragiona all’indietro dall’obiettivo. Quale può essere l’ultima mossa, e come devono essere le file prima?
  hint:
    lead: Prima prova tu. Se l’indizio è una fila di bit, formala con la prima mossa.
    spare: Non ti serve $card.
    center: "Centro: $row"
    own: "Registro: $row"

# In a variation, each phrase below takes the place of the one with the same key above.
# These are for any table but two players with eight bits.
variation:
  setup.pick: "Forma i $registers registri. Cerca le tue sei carte senza farle vedere. Mescola le altre: sono il mazzo."
  setup.shuffle: Forma i $registers registri come in figura. Mescola le $cards carte e danne sei a testa. Le altre, coperte, sono il mazzo.
  reference.aim: In $players, trasformate la fila di $width bit del **centro** nell’**obiettivo**. Una fila di $width bit è un **registro**, con i bit numerati da 1 a $width partendo da destra.
  reference.setup.rows: "Forma $registers registri di $width bit: uno a testa e il centro."
  reference.setup.goal: "Mescola i bit del centro, con $easier (più facile) o $harder (più difficile) a 0. Annota la fila: è l’obiettivo."
  reference.setup.toss: "Lancia una moneta per ognuna delle $bit_cards carte bit: testa è 1."
  reference.setup.copy: Sedetevi come dice la sfida. Copiate i suoi $registers registri con le $bit_cards carte bit.
  reference.seats.facing: "**Di fronte,** ognuno legge le file dal suo lato. A legge questa fila $a e B la legge $b: il bit 1 di B è il bit $width di A."
  reference.seats.facing_short: "Ognuno legge le file dal suo lato: il bit 1 di B è il bit $width di A."
  reference.standard.bits: "**Bit:** scoperta è 1, coperta è 0. I quadri da 1 (l’asso) a $width sono il registro di A, i fiori quello di un altro giocatore, con l’asso a destra di chi li usa. Re e jolly (o carte di scorta) sono il centro."
  reference.table.shows: L’obiettivo, sopra $registers registri di $width bit. Ogni giocatore ha sei carte, e c’è un mazzo.
  guide.steps.hook: "**Avvio.** Mostra una fila di $width bit e un obiettivo. Chiedi: come cambiare un solo bit, se ogni mossa agisce su tutta la fila? Spiega che un processore ha lo stesso problema."
  guide.vocabulary.register: "**Registro:** una fila di $width bit."
  unit.playing.lay_out: Formate il centro e il registro di ognuno.
  unit.playing.hands: Prendi le carte della tua lista, scoperte. Non si scambia e non si pesca.
  unit.lessons.binary.playing.hands: Prendi le carte della tua lista, scoperte. Non si scambia.
  unit.lessons.and_or.game: $AND può solo spegnere i bit, $OR solo accenderli. $BLACK 3 è la fila $black3_row, e $RED 3 è $red3_row.

# For one player.
solo:
  setup.seats.facing: un giocatore
  setup.seats.side_by_side: un giocatore
  setup.sit.facing: Giochi in solitario.
  setup.sit.side_by_side: Giochi in solitario.
  setup.pick: "Forma i due registri. Cerca le sei carte della tua lista. Mescola le altre: sono il mazzo."
  setup.shuffle: Forma i due registri come in figura. Mescola le $cards carte e prendine sei. Le altre, coperte, sono il mazzo.
  setup.plan: "Prima fai un piano: l’ordine delle mosse conta."
  reference.aim: Trasforma la fila di $width bit del **centro** nell’**obiettivo**. Una fila di $width bit è un **registro**, con i bit numerati da 1 a $width partendo da destra.
  reference.setup.rows: "Forma due registri di $width bit: il tuo e il centro."
  reference.setup.deal: Mescola le altre $cards carte e prendine sei. Il resto, coperto, è il **mazzo**.
  reference.setup.copy: Copia i due registri della sfida con le $bit_cards carte bit.
  reference.setup.pick: Cerca le sei carte della tua lista.
  reference.setup.then: "**Poi** gioca un turno dopo l’altro. Questo kit è per **$rules** e **$seats**."
  reference.plays.how: "In una **mossa**, una carta operatore combina una fila **sorgente** con una fila **destinazione**, colonna per colonna. **Cambia solo la destinazione.** Le carte giocate escono. Puoi giocare (sorgente → destinazione):"
  reference.ending.win: "**Vinci** appena il centro è uguale all’obiettivo. Il foglio della sfida dice quanti punti fai."
  mat.checker: Annota ogni mossa e la fila che cambia.
  guide.aim: "**Scopo.** Prevedere che cosa fanno $operators a una fila di bit, e usare le maschere per cambiare solo i bit scelti. Ognuno gioca per conto suo e annota ogni mossa."
  unit.about: Giocando, la classe scopre il binario e poi $operators. Seguono brevi programmi, maschere e porte logiche. Ognuno gioca per conto suo. Nel gioco la mano ha solo operatori già spiegati. Il foglio delle regole ha il gioco completo, con il mazzo, per dopo.
  reference.ending.lose: Il mazzo non si rimescola mai. Quando finisce, continua con le carte rimaste. **Perdi** se quelle carte non possono formare l’obiettivo.
  reference.turn.advanced: "**Regole avanzate.** Un’azione è una mossa o, una volta per turno, un **push**: metti una carta scoperta su una pila. Non si scarta. Se non hai fatto push, ogni pescata può essere un **pop**: prendi la carta in cima alla pila."
  reference.standard.bits: "**Bit:** scoperta è 1, coperta è 0. I quadri da 1 (l’asso) a $width sono il tuo registro, con l’asso a destra. Re e jolly (o carte di scorta) sono il centro."
  hint.center_only: Lascia stare il tuo registro e lavora sul centro.
  key.proved.hands: Ogni sfida si può vincere con la mano iniziale, comunque sia mescolato il mazzo, e mai sotto il minimo con quelle sei carte. Una carta pescata può far vincere prima, perciò quella vittoria vale solo 1 punto.
  key.stuck_title: Se qualcuno si blocca
  key.stuck: Dai un indizio alla volta e lascia riprovare prima del successivo. Ogni soluzione qui è una delle più brevi; possono essercene altre. **printkit solve CODICE** risolve ogni sfida dal suo codice.
  guide.steps.lay_out: "**Preparazione.** Dai un kit a testa. Ognuno dispone la prima sfida e la confronta con il foglio prima di giocare."
  guide.steps.play: "**Gioco.** Ognuno fa le sfide in ordine e annota le mosse. Chiedi una previsione prima che giri un bit. A chi si blocca dai un indizio alla volta."
  guide.steps.close: "**Chiusura.** Ritira le schede mentre la classe riconta le carte. Chiedi: quali carte giocheresti per cambiare un solo bit, e perché?"
  unit.playing.lay_out: Forma il centro e il tuo registro.
  unit.lessons.programs.game: Decidi tutte le mosse prima di girare un bit. Per vincere in tre mosse, cambia prima il tuo registro, poi usalo sul centro.

# For three or four players.
team:
  setup.seats.facing: $players giocatori di fronte
  setup.seats.side_by_side: $players giocatori affiancati
  setup.sit.facing: Siediti dal lato del tuo registro.
  setup.fold_first: Piegate indietro le due alette. I vicini ne condividono una.
  setup.plan: "Prima fate un piano: l’ordine conta, e si può passare."
  key.proved.hands: Ogni sfida si può vincere con le mani iniziali, comunque si mescoli, e mai sotto il minimo se ognuno usa solo le sue sei carte. Chi è di turno troppo presto passa. Una carta pescata o ceduta può far vincere prima, ma vale solo 1 punto.
  reference.setup.pick: A turno, cerca le sei carte della tua lista, senza farle vedere.
  reference.setup.then: "**Poi** scegliete chi inizia e giocate nell’ordine delle lettere. Parlate delle carte, ma non mostratele. Se manca qualcuno, uno di voi gioca per due. Questo kit è per **$rules** e **$seats**."
  reference.plays.how: "In una **mossa**, una carta operatore combina una fila **sorgente** con una fila **destinazione**, colonna per colonna. **Cambia solo la destinazione.** Le carte giocate escono. Non usare mai il registro di altri. Puoi giocare (sorgente → destinazione):"
  reference.turn.how: Fai quante azioni vuoi, in qualsiasi ordine, o passa. Poi pesca fino ad avere sei carte.
  reference.seats.side_by_side: "**Fianco a fianco,** leggete tutti allo stesso modo. Con i posti di fronte, A e C stanno dallo stesso lato e leggono allo stesso modo."
  reference.ending.win: "**Vincete** insieme appena il centro è uguale all’obiettivo. Il foglio della sfida dice quanti punti fate."
  reference.example.win: Ora qualcun altro può vincere con $played.
  reference.table.partner_hand: Ogni altra mano
  reference.table.partner: Di un altro
  mat.checker: Annota ogni mossa e la fila che cambia. In un gruppo di $with_checker lo fa l’arbitro; scambiatevi i ruoli a ogni partita.
  guide.aim: "**Scopo.** Prevedere che cosa fanno $operators a una fila di bit, e usare le maschere per cambiare solo i bit scelti. Si lavora in gruppi di $players. Chi è in più fa l’arbitro e annota ogni mossa; se manca qualcuno, una persona gioca per due."
  unit.about: "Giocando, la classe scopre il binario e poi $operators. Seguono brevi programmi, maschere e porte logiche. Si lavora in gruppi di $players; chi è in più controlla ogni mossa e, se manca qualcuno, una persona gioca per due. Nel gioco le mani sono scoperte e hanno solo operatori già spiegati. Le sfide sono brevi, e non tutti giocano in ognuna: fai cambiare posto tra l’una e l’altra. Il foglio delle regole ha il gioco completo, con mani nascoste e mazzo, per dopo."

# For a deck with immediates of one's own.
house:
  reference.immediates.how: Un immediato è una fila fissa di bit. Se ha un numero, ha un bit diverso dagli altri. Giocalo con un operatore.
  question.immediate: Un bit della sorgente è diverso dagli altri.

# For gates that are drawn as IEC's rectangles.
iec:
  topic.gates.ask: Segui i bit da sinistra a destra e scrivi l’uscita di ogni porta nella casella vuota che la segue. Il segno dentro una porta è il suo nome, non un bit.
  unit.lessons.gates.mistakes.shapes: Confondono i segni delle porte, o leggono un segno come un bit.
  unit.lessons.gates.say.shapes: Il segno dice quanti ingressi devono essere 1. $AND (&) li vuole entrambi, $OR (≥1) almeno uno, e $XOR (=1) esattamente uno.
