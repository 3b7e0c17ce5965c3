# Big, Small, Same's words. $BIG, $SMALL, $SAME and $NOT are the cards' labels.
# This translation is machine-made, and no native speaker has checked it.
game:
  title: Maggiore, minore, uguale
  credits: Maggiore, minore, uguale riprende un gioco senza nome di «A Card Game to Teach Kids Computer Science and Math» (javaunmoradi.com, 2013), il cui autore ha chiesto che resti libero. Edizione creata con printkit.
title:
  die: Dado
  board: Tabellone
card:
  greater: MAGGIORE
  less: minore
  equal: uguale
  not: non
  wild: jolly
  set: insieme
  plus1: più 1
  minus1: meno 1
  plus2: più 2
  minus2: meno 2
  times2: doppio
  mod2: pari o dispari
  member: elemento
  back: Maggiore, minore, uguale
  number: {n1: uno, n2: due, n3: tre, n4: quattro, n5: cinque, n6: sei, n7: sette, n8: otto, n9: nove, n10: dieci}
  kind:
    number: carta numero
    operation: carta operazione
    marker: segna-insieme
    member: carta elemento
  rule:
    greater: "**maggiore** della carta guida"
    less: "**minore** della carta guida"
    equal: "**uguale** alla carta guida"
    not: "con un’altra carta: **tutto il resto**"
    wild: vale come una di queste
    set: un **elemento** o il numero della guida
    marker: mettimi accanto due elementi
    plus1: la carta guida **+ 1**
    minus1: la carta guida **− 1**
    plus2: la carta guida **+ 2**
    minus2: la carta guida **− 2**
    times2: la carta guida **× 2**
    mod2: confronta ciò che **avanza**
  quoted: "«$card»"
  or: o
die:
  ordinary: "Con un dado normale:"
sheet:
  make_die: Taglia le linee continue, piega quelle tratteggiate e incolla ogni linguetta dentro la faccia che tocca.
level:
  die: {name: "dado (3–5 anni)", idea: "maggiore, minore e uguale"}
  basic: {name: base, idea: "i segni >, < e =="}
  tandem: {name: due segni, idea: "unire due segni, come in maggiore o uguale"}
  not: {name: non (!), idea: prendere tutto il resto con «non»}
  sets: {name: insiemi, idea: stare dentro o fuori da un insieme}
  arithmetic: {name: aritmetica, idea: cambiare un numero prima di confrontarlo}
# No article goes before a number, because it would have to change for 1 and 8.
say:
  greater: maggiore di $test
  less: minore di $test
  equal: uguale a $test
  greater_equal: maggiore o uguale a $test
  less_equal: minore o uguale a $test
  not_greater: non maggiore di $test
  not_less: non minore di $test
  not_equal: non uguale a $test
  in: nell’insieme $set
  not_in: fuori dall’insieme $set
term:
  difficulty: Difficoltà
  showing: Carte in tavola
  play: Mossa
  test: Carta guida
  takes: Prende
play:
  wild: $wild come $sign
  takes: Gioca **$play** contro $test e prendi $taken.
  predict: Gioca **$play** contro $test. Quali carte prendi?
setup:
  facts: "Minimo $par · difficoltà $difficulty · livello: $level"
challenge:
  clear: {one: "**Svuota il tavolo** in una mossa.", other: "**Svuota il tavolo** in $count mosse."}
  collect: {one: "**Prendi $values** in una mossa.", other: "**Prendi $values** in $count mosse."}
  tests: Carte guida
  piles: Tre mazzetti
  sets: Insiemi
  hand: La tua mano
  faces: Le tue facce del dado
  plays: Le tue mosse
  how: "Usa la prima carta guida rimasta. Guarda solo le carte in cima ai mazzetti e prendi **tutte** quelle adatte: leggi prima la carta, poi la guida. Devi prendere qualcosa."
  shown: {one: "una carta come questa", other: "una carta per ognuna di queste"}
  named: {one: "il numero $values", other: "i numeri $values"}
  score: {one: "**Punti:** 3 in una mossa, o 1 in $more mosse.", other: "**Punti:** 3 in $count mosse, o 1 in $more mosse."}
  spend:
    face: A ogni mossa scegli una delle tue facce del dado.
    card: A ogni mossa usa una carta della tua mano.
    pair: A ogni mossa usa una carta della mano, o due che vanno insieme; mai tre.
  done:
    clear: Il tavolo è vuoto quando i tre mazzetti sono finiti.
    collect: Non importa quali altre carte prendi.
  no_draw: Non si pesca e non si passa.
  cross_out: "**Barra** le carte prese, quelle giocate e la guida. Le tratteggiate aspettano il loro turno."
  top: cima
  write: Scrivi la mossa nella sua casella.
  circle: Cerchia i pesci nella casella della mossa.
  no_roll: "**Il dado non si tira.** Ogni faccia vale una volta."
hint:
  last: Pensa prima alla fine. L’ultima mossa è contro $test, e prende $taken.
  uses: Ti basta usare $cards.
key:
  summary:
    one: "Una sfida in solitario. Livello: $level."
    other: "$count sfide in solitario. Livello: $level. Il minimo è il minor numero di mosse per vincere. Più alta è la difficoltà, più è raro arrivarci per caso."
  proved: Ogni sfida si può vincere nel minimo indicato con le carte mostrate, e mai in meno mosse. Ogni soluzione è stata rigiocata secondo le regole prima della stampa.
  marks: Ogni passo mostra le carte in tavola, la mossa e la carta guida. Le frecce indicano le carte prese.
reference:
  aim: "Confronta i numeri per vincere carte. Da 1 a 4 giocatori. **Livello: $level.** Si impara: $new."
  setup:
    title: Preparazione
    piles: Mescola le carte numero. Dividile in quattro mazzetti coperti.
    die: Metti il dado a portata di tutti. Scegliete chi inizia.
    hands: Mescola le carte operazione e danne tre a testa. Scegliete chi inizia.
    sets: {one: "Mescola gli elementi. Scoprine due accanto al segna-insieme.", other: "Mescola gli elementi. Scoprine due per ognuno dei $count insiemi."}
    shuffle: Mescola le carte numero.
    deal: Dividile in quattro mazzetti coperti.
    turn_up: "Scopri le cime: sopra la **carta guida**, sotto le **carte in tavola**."
  turn:
    title: Un turno
    roll: "Tira il dado: $BIG, $SMALL o $SAME."
    choose: "**Scegli** una mossa dalla tua mano e dilla a voce alta."
    take: "**Prendi** e tieni **tutte** le carte in tavola adatte."
    refill: "**Scarta** la carta guida. Scoprine un’altra, e una dove hai preso. Tocca a chi è alla tua sinistra."
    draw: "**Scarta** guida e mossa. Scopri nuove carte. Pesca fino a tre in mano."
    pass: Se non puoi prendere niente, passa. La carta guida resta.
    swap: Se non puoi prendere, passa; puoi scartare una carta e pescarne un’altra. La guida resta.
    compare: "**Confronta.** Leggi prima la carta in tavola, poi la guida."
    next: Tocca a chi è alla tua sinistra. Se puoi prendere, devi farlo.
    pair: Una mossa è una carta o una coppia.
    here: Qui **$play** dice «**$condition**».
    sum: Qui **$sign** con **$card** dice «**$condition**», perché $sum.
    set: Conta anche il numero della carta guida.
  aloud: "**A voce alta.** Con la carta guida $test e in tavola $showing, di’: «Cerca ogni numero **$condition**». Chi gioca prende $taken. Contate i pallini per controllare."
  ending:
    title: Chi vince
    most: Finiti i tre mazzetti in tavola, vince chi ha **più carte**, anche a pari merito.
    sequence: Vince chi ha per primo **tutti i numeri da 1 a $highest**. Se i mazzetti finiscono, vince chi ha più numeri diversi, e poi chi ha più carte.
    alone: In solitario, finisci in meno turni che puoi.
    stall: Se tutti passano di fila, scopri una nuova guida. Dopo $limit guide di fila senza prese, fermatevi e contate.
  plays:
    title: Che cosa prende ogni mossa
    how: Qui la carta guida è $test.
    tandem: Una mossa è una carta, o una coppia di questa pagina; le altre coppie non valgono.
    not: "La carta ! non va mai da sola: prende tutto ciò che l’altra carta lascia."
    sets: Qui l’insieme A ha gli elementi $members; conta sempre anche il numero della guida.
    say: Si dice
    takes: Prende queste
    one: Una mossa è una carta.
  arithmetic:
    title: Aritmetica, con un confronto
    how: Qui la carta guida è $test. Ogni carta va con un confronto qualsiasi, e cambia la guida solo per questa mossa.
  ordinary:
    title: Con le carte francesi
    numbers: Come numeri usa ogni seme, da 1 (l’asso) a $highest.
    basic: Da un altro mazzo prendi $cards.
    sets: Scrivi le altre su foglietti.
    suit:
      greater: {one: "una carta di cuori per $card", other: "$count cuori per $card"}
      less: {one: "una carta di picche per $card", other: "$count picche per $card"}
      equal: {one: "una carta di quadri per $card", other: "$count quadri per $card"}
      not: {one: "una carta di fiori per $card", other: "$count fiori per $card"}
      wild: {one: "un jolly per $card", other: "$count jolly per $card"}
    copies: {one: "Le carte numero vanno da 1 a $highest, una per numero; l’asso vale 1.", other: "Le carte numero vanno da 1 a $highest, $count per numero; l’asso vale 1."}
  table: Due bambini a un tavolo. La carta guida sta sopra i tre mazzetti delle carte in tavola.
  details:
    title: Per l’adulto
    spare: Le carte numero in più vanno nel mazzetto della guida.
    sets: Le carte insieme vanno con le carte operazione.
    hands: Le carte operazione non distribuite sono il mazzo. All’inizio giocate a carte scoperte.
    empty: I mazzetti in tavola non si riformano; se finisce quello della guida, rimescola i suoi scarti.
    empty_both: I mazzetti in tavola non si riformano; se finisce quello della guida o il mazzo, rimescola i suoi scarti.
    equal: "«Uguale» si scrive ==, come nei programmi: lì un solo = memorizza un numero."
    fish: Nelle figure, il pesce bianco è la carta guida.
mat:
  test: Carta guida
  discards: Guide usate
  pile: Carte in tavola
  operations: Mazzo
  played: Scarti
  strip: Segna ogni numero che prendi. Riesci ad averli tutti?
together:
  title: Nuota a casa!
  home: Casa
  story: Un pesciolino è lontano da casa, e uno squalo vuole bloccargli la porta! **Fate arrivare prima il pesce.** Siete una sola squadra, da 1 a 4 giocatori.
  level: "**Livello: $level.**"
  setup:
    start: Metti il pesce e lo squalo sulle loro figure del tabellone. Inizia chi è più giovane.
    lay_out: "Scopri tre **carte in tavola**. Gira la carta in cima al mazzo: è la **carta guida**."
    hand: "Mescola le carte operazione. Scoprine $size: sono la **mano** di tutti."
  turn:
    pick: "**Scegli** $BIG, $SMALL o $SAME, e dillo. Devi prendere qualcosa."
    choose: "**Scegli** una mossa che prende qualcosa, e dilla a voce alta."
    swim: "**Prendi tutte** le carte in tavola adatte. Il pesce **nuota** di una casella per carta."
    hide: Si ferma sulle **alghe**? Si nasconde, e in questo turno lo squalo dorme.
    shark: Se no, lo **squalo** avanza di una casella.
    roll: "Se no, tira per lo **squalo**: $BIG vale due caselle, $SMALL una, $SAME nessuna."
    refill: "**Scarta** le carte prese e la guida. Riempi i vuoti dal mazzo e scopri una nuova guida. Tocca a chi è alla tua sinistra."
    draw: "**Scarta** la mossa, le carte prese e la guida. Rimpiazzale dai loro mazzi. Il turno passa a sinistra."
  stuck: "**Nessuna mossa prende?** Scarta la mano e scopri altre $size carte. Ancora niente? Lo squalo avanza, anche se il pesce è nascosto; cambia la guida e passa il turno."
  ending: Se arriva prima il pesce, **vincete tutti**, anche con passi in più. Se arriva lo squalo, il pesce dorme da un amico. Riprovate!
  tip: "**Consiglio:** se puoi, fermati sulle alghe; se no, prendi più carte che puoi. Tutti aiutano, ma sceglie chi è di turno."
  easier: Troppo difficile? Il pesce parte dalle prime alghe.
  untried: Il tabellone è stato tarato al computer; nessun bambino l’ha provato.
  empty: Se un mazzo finisce, rimescola i suoi scarti.
  made_for: "Livello: $level · numeri da 1 a $highest"
  markers: Stacca questa striscia. Ritaglia il pesce e lo squalo e piegali sul tratteggio, così stanno in piedi.
  discards: Numeri usati
  test: Numeri e carta guida
  die: Dado dello squalo
topic:
  bigger:
    title: Qual è maggiore?
    ask: Cerchia il **maggiore**.
    ask_three: Cerchia il **maggiore di tutti**.
    marking: 1 punto, se non è cerchiato altro. Accetta ogni scelta chiara, come una crocetta o un dito puntato.
  takes:
    title: Che cosa prende?
    ask: La carta guida ha il bordo spesso. Cerchia tutte le carte che la mossa prende.
    marking: 1 punto, se sono segnate tutte le carte adatte e nessun’altra. Ignora i segni sulla carta guida.
    ask_pictures: Confronta con la carta dal bordo spesso. Cerchia tutte quelle adatte.
  best_play:
    title: La mossa migliore
    ask: La carta guida ha il bordo spesso. Cerchia la mossa che prende più carte.
    marking: 1 punto, se non sono cerchiate altre mosse. Ignora i segni sulle carte numero.
    ask_pictures: Confronta con la carta dal bordo spesso. Cerchia la figura che prende più carte.
  missing_sign:
    title: Il segno che manca
    ask: "Leggi da sinistra a destra. Scrivi il segno giusto: > per $BIG, < per $SMALL o == per $SAME."
    ask_pictures: Il primo numero è maggiore, minore o uguale al secondo? Cerchia la figura.
    marking: 1 punto per la sola figura giusta, o per il suo segno o la sua parola. Accetta = per ==.
  odd_even:
    title: Pari e dispari
    ask: Un numero pari forma coppie. In un numero dispari avanza uno. Cerchia la risposta.
    ask_number: "Calcola le parentesi e forma le coppie. Scrivi quanto avanza: 0 o 1."
  not_equivalents:
    title: Dire «non»
    ask: "Il segno ! vuol dire «$NOT»: prende tutto ciò che l’altra carta lascia."
    ask_number: "Il segno ! vuol dire «$NOT»: prende tutto ciò che l’altra carta lascia. Scrivi il numero che fa prendere le stesse carte alle due mosse."
    ask_pictures: La carta guida ha il bordo spesso. «$NOT» prende tutto ciò che l’altra carta lascia.
  sets:
    title: Insiemi
    ask: Ogni anello contiene gli elementi del suo insieme. Cerchia le risposte nella fila sotto la figura.
  smaller:
    title: Qual è minore?
    ask: Cerchia il **minore**.
    ask_three: Cerchia il **minore di tutti**.
    marking: 1 punto, se non è cerchiato altro. Accetta ogni scelta chiara, come una crocetta o un dito puntato.
question:
  odd: dispari
  even: pari
  circle_odd: Cerchia i numeri **dispari**.
  circle_even: Cerchia i numeri **pari**.
  left_over: "% 2 è ciò che avanza."
  circle_taken: Cerchia le carte che prende.
  same_as: è come
  sets:
    a: Quali sono **in** $a?
    b: Quali sono **in** $b?
    not_a: Quali **non** sono in $a?
    not_b: Quali **non** sono in $b?
    both: Quali sono in **tutti e due** gli insiemi?
    either: Quali sono in $a **o** in $b, o in tutti e due?
    only_a: Quali sono in $a ma **non** in $b?
    neither: Quali non sono in **nessun** insieme?
  picture:
    card: Carta $number
    thick: "$card, con il bordo spesso"
    dots: {one: "$count pallino", other: "$count pallini"}
    outside: "Fuori: $numbers"
  circle_same: Cerchia la mossa che prende gli stessi numeri.
guide:
  aim: "**Scopo.** I bambini confrontano numeri e dicono ogni confronto con una frase intera. L’idea di oggi: $new. Con i più piccoli, dividi la lezione in due dopo il gioco."
  steps:
    hook: "**Avvio.** Dai una carta numero a testa a tre bambini e mostra una carta guida. Chiedi: chi ha un numero maggiore del mio? E minore? Contate i pallini e trovate ogni numero sulla linea dei numeri."
    show: "**Spiegazione.** Mostra $BIG, $SMALL e $SAME, poi l’idea di oggi: $new. $rules Proietta l’esempio, una sfida con tutte le carte in vista, e chiedi che cosa prende ogni mossa prima di voltare pagina."
    lay_out: "**Preparazione.** Dai un kit a ogni gruppo, che lo dispone come dice il foglio delle regole."
    play: "**Gioco.** Nessuno prende carte senza dire perché: «2 è minore di 4». Gli altri controllano con i pallini. Il gruppo che finisce prova insieme una sfida."
    worksheet: "**Esercizi.** Leggi a voce alta ogni consegna della scheda, e fate insieme l’esempio."
    close: "**Chiusura.** I gruppi ordinano e contano le carte. Chiedi: qual è la carta guida migliore per $BIG, e perché?"
  vocabulary:
    test: "**Carta guida:** il numero con cui confrontare."
    play: "**Carte in tavola:** le tre che si possono prendere."
    greater: "**$BIG, >:** più grande; più avanti sulla linea dei numeri."
    less: "**$SMALL, <:** più piccolo; più vicino all’inizio della linea."
    equal: "**$SAME, ==:** lo stesso numero, scritto come nei programmi."
    not: "**$NOT, !:** tutto ciò che l’altra carta lascia."
    set: "**Insieme:** una raccolta. Le cose che contiene sono i suoi elementi."
    par: "**Minimo:** il minor numero di mosse per vincere una sfida."
  mistakes:
    order: Confrontare al contrario. Si dice sempre prima la carta in tavola, poi la guida.
    one: Prendere una sola carta quando ne vanno bene due o tre.
    same: Prendere un numero uguale con $BIG o $SMALL.
    not: Credere che «non maggiore» sia «minore». Prende anche il numero uguale.
    upside_down: Tenere la carta capovolta, così < sembra > e 6 sembra 9. Il lato tondo va in alto.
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
  tandem: La carta $equal può andare con $other, e prende ciò che prenderebbe l’una o l’altra.
  not: "La carta $sign vuol dire **non**, e va con un’altra: $sign > prende le carte che non sono maggiori."
  wild: "★ vale come una di queste: >, <, == o !."
  set: Un insieme prende i suoi due elementi **e anche il numero della guida**.
  arithmetic: Una carta $signs va con un confronto, e prima cambia la carta guida.
  mod2: La carta $sign va con un confronto, e cambia i due numeri in 0 se pari, in 1 se dispari.
  not_word: Con $sign, copri ciò che i pesci prenderebbero e prendi le altre carte.
  tandem_word: Due figure prendono le carte della prima e anche quelle della seconda.

working:
  sums: "Calcola: $sums."
  dots: "Conta i pallini: $numbers."
  count: "Conta: $numbers."
  so:
    greater: $number è **maggiore** di $test.
    less: $number è **minore** di $test.
    equal: $number è **uguale** a $test.
  ask:
    greater: $number è maggiore di $test?
    less: $number è minore di $test?
    equal: $number è uguale a $test?
    greater_equal: $number è maggiore o uguale a $test?
    less_equal: $number è minore o uguale a $test?
  take: "Sì: **prendilo.**"
  leave: "No: lascialo."
  not_take: No, quindi «$NOT» **lo prende.**
  not_leave: Sì, quindi «$NOT» lo lascia.
  takes: {one: "**$play** prende una carta: $cards.", other: "**$play** prende $count carte: $cards."}
  takes_none: "**$play** non prende niente."
  most: Quindi **$play** è la mossa migliore.

unit:
  about: "Giocando, i bambini confrontano numeri e dicono ogni confronto con una frase intera. Non serve saper leggere: leggi tu ogni riga a voce alta, anche nella verifica. **Ritaglia prima i kit.** Ogni sfida usa solo carte già spiegate. Il foglio delle regole ha il gioco completo, per dopo l’ultima lezione."
  playing:
    lay_out: Copia la prossima figura. Le carte tratteggiate vanno sotto.
    play: Scegli una mossa. Prendi tutte le carte adatte in cima.
    next: Metti via la mossa e la carta guida.
    win: Finisci i tre mazzetti per vincere!
  steps:
    practice: "**Esercizi.** Una riga alla volta: leggi la consegna a voce alta e lascia rispondere tutti. Fermati alla domanda finale."
    exit: "**Domanda finale.** Leggi la consegna a voce alta, senza altro aiuto. Chi sbaglia inizia con te la prossima lezione."
  advice:
    game_time:
      before: Prima della lezione 1, metti da parte i numeri oltre il 5 fino alla lezione 3. Prepara dei cubetti.
      lay: "Il gruppo copia la sfida sul tappetino: le carte guida in un mazzetto, e sotto tre mazzetti. Una carta tratteggiata va sotto quella alla sua sinistra. La guida ha il bordo spesso solo nelle figure."
      turns: Il gruppo ha una sola mano, scoperta. A turno un bambino sceglie la mossa, e gli altri controllano. Poi si mettono via la mossa e la carta guida, e vale la guida successiva.
  fish: Il pesce **scuro** è la carta che prendi. Il pesce **bianco** è la carta guida.
  say_it: "**Si dice:** $conditions."
  lessons:
    bigger:
      title: Maggiore e minore
      aim: So trovare il numero maggiore e quello minore.
      words:
        greater: "**Maggiore:** più grande, più pallini."
        less: "**Minore:** più piccolo, meno pallini."
        test: "**Carta guida:** quella con cui confronti."
      starter: Mostra 2 dita con una mano e 4 con l’altra. Quale mano ne mostra di più?
      starter_answer: La mano con 4. Quindi 4 è maggiore di 2.
      idea: La carta guida ha il bordo spesso. $BIG prende i numeri più grandi. E $SMALL prende quelli più piccoli.
      game: "Servono solo i numeri da 1 a 5. Di’: «4 è maggiore di 2»."
      mistakes:
        counting: Saltano un pallino, o lo contano due volte.
        always: Cerchiano il maggiore quando si chiede il minore.
      say:
        counting: Tocca ogni pallino mentre dici il suo numero.
        always: Costruiscili con i cubetti. Quale torre è più bassa?
    same:
      title: Uguale
      aim: So dire se un numero è maggiore, minore o uguale.
      words:
        equal: "**Uguale:** lo stesso numero di pallini."
        compare: "**Confrontare:** maggiore, minore o uguale?"
      starter: Mostra 3 dita con ogni mano. Quale mano ne mostra di più?
      starter_answer: Nessuna! Ogni dito ha un amico. Sono uguali.
      idea: 3 non è maggiore di 3, e nemmeno minore. Lo prende solo $SAME.
      game: Servono solo i numeri da 1 a 5. Cerca la gemella della carta guida.
      mistakes:
        order: Partono dal secondo numero.
        sign: Confondono > e <, o le due figure.
      say:
        order: "Metti il dito sulla prima carta. Parti da lì: «2 è…»"
        sign: Il lato aperto, o il pesce grande, va vicino al numero maggiore.
    takes:
      title: Prendile tutte
      aim: So trovare tutte le carte che una mossa prende.
      words:
        play: "**Mossa:** $BIG, $SMALL o $SAME."
        every: "**Tutte:** senza lasciarne nessuna."
      starter: Mostra con una mano un numero maggiore di 2. Abbiamo scelto tutti lo stesso?
      starter_answer: 3, 4 e 5 vanno tutti bene.
      idea: Una mossa può prendere tante carte. Controllale una per una.
      game: Ora servono tutti i numeri. La carta sotto aspetta la prossima mossa.
      mistakes:
        one: Si fermano alla prima carta adatta.
        same: Prendono il numero uguale con $BIG o $SMALL.
      say:
        one: Questa va bene. Hai chiesto anche alle altre carte?
        same: Abbina i pallini. A una carta ne avanza qualcuno?
    best:
      title: La mossa migliore
      aim: So scegliere la mossa che prende più carte.
      words:
        most: "**Più di tutte:** più di ogni altra."
        best: "**Mossa migliore:** prende più carte di tutte."
      starter: Preferisci vincere una carta con il 5, o due carte con l’1?
      starter_answer: Due carte! In questo gioco contiamo le carte, non i pallini.
      idea: Prova ogni mossa e conta le sue carte. Poi scegli.
      game: Prima di giocare, mostra con le dita quante carte prende ogni mossa.
      mistakes:
        big: Scelgono sempre $BIG.
        first: Scelgono la prima mossa che prende qualcosa.
      say:
        big: Quante carte prende? E quante ne prende $SMALL?
        first: Funziona. Un’altra mossa ne prende di più?
    or_same:
      title: O uguale
      aim: So usare due carte per dire «o uguale».
      words:
        either: "**O:** va bene l’uno o l’altro."
        pair: "**Coppia:** due carte in una mossa."
      starter: Una giostra è per chi ha 4 anni o più. Puoi salirci a 3 anni? A 4? A 5?
      starter_answer: A 3 no. Ma a 4 sì, e anche a 5.
      idea: Gioca $SAME insieme a $BIG o $SMALL. Ora prendi anche il numero uguale.
      game: Due carte insieme sono una sola mossa.
      mistakes:
        half: Usano solo una carta della coppia.
        both: Mettono $BIG con $SMALL.
      say:
        half: Che cosa prende questa carta? E questa? Prendi tutto.
        both: Queste due non vanno mai insieme. Provane una con $SAME.
    saying_not:
      title: Dire «non»
      aim: So usare «$NOT» per prendere tutte le altre carte.
      words:
        others: "**Non:** tutte le altre."
        not_greater: "**Non maggiore:** minore o uguale."
      starter: In piedi chi indossa qualcosa di rosso. Ora scambiatevi! Chi è in piedi?
      starter_answer: Chi **non** indossa niente di rosso.
      idea: «$NOT» va con un’altra carta. Prende tutto ciò che l’altra carta lascia.
      game: Copri ciò che prenderebbe l’altra carta. Ora prendi il resto.
      mistakes:
        smaller: Credono che «non maggiore» sia «minore».
        alone: Giocano «$NOT» da solo.
      say:
        smaller: "3 è maggiore di 3? No! Quindi non è maggiore: prendilo."
        alone: Non che cosa? Mettigli accanto un’altra carta.
book:
  trail:
    title: Nuota a casa
    how: Ogni volta che risolvi una sfida, colora la sua bolla.
  rules:
    aim: Prendi tutte le **carte in tavola**. Quella con il bordo spesso è la **carta guida**.
    play: Scegli una carta della tua mano e **scrivi il suo segno** nella casella accanto alla guida. Ogni carta della mano vale una volta.
    take: "**Barra tutte** le carte in tavola adatte. Leggi prima la carta in tavola, poi il segno, poi la guida. Ogni mossa deve prendere qualcosa."
  aim:
    clear: Prendile tutte.
    collect: Prendi le carte con
  plays: {one: La tua mossa, other: Le tue mosse}
  working: dice «$says». Prende $taken.
  working_sum: dice «$says», perché $sum. Prende $taken.
  takes: prende $taken.
  idea:
    compare:
      title: Maggiore o minore
      how: "**$greater** prende le carte **maggiori** (più grandi) della carta guida. **$less** prende le **minori** (più piccole). Conta i pallini per controllare."
    turns:
      title: Due mosse
      how: Ora ci sono **due carte guida**, ognuna con la sua casella. Parti dalla casella con un pallino. La seconda mossa prende ciò che resta.
    equal:
      title: Uguale
      how: "**$equal** prende le carte **uguali** alla carta guida. Maggiore e minore le lasciano lì."
    piles:
      title: Mazzetti
      how: Le carte in una cornice sono un **mazzetto**. Vai da sinistra a destra. Una carta tratteggiata **aspetta** che esca la precedente, e una mossa prende al massimo una carta per mazzetto.
    collect:
      title: Conchiglie
      how: Se ci sono **conchiglie**, prendi tutte le carte che ne hanno una. Le altre puoi prenderle o lasciarle.
    tandem:
      title: O uguale
      how: Scrivi **due segni** in una casella, e usi tutte e due le carte. **$greater $equal** prende maggiore o uguale. **$less $equal** prende minore o uguale.
    not:
      title: Non
      how: "**$not** vuol dire **non**. Scrivilo nella casella con un altro segno. Insieme prendono le carte che l’altro segno lascerebbe."
    wild:
      title: Il jolly
      how: "**$wild** vale come $greater, $less, $equal o $not, da solo o in una coppia di segni. Scrivi la stella e il segno che scegli."
    sets:
      title: Insiemi
      how: La carta di un insieme prende i suoi **due elementi** e anche **il numero della guida**. Scrivi la sua lettera nella casella. Con una carta «non», prende tutte le altre.
    sums:
      title: Più o meno
      how: Una carta come **$plus1** o **$minus2** cambia prima la **carta guida**. Scrivi $greater, $less o $equal nella casella, poi il calcolo, vicino alla guida.
    times2:
      title: Il doppio
      how: "**$times2** raddoppia prima la **carta guida**. Scrivi $greater, $less o $equal nella casella, poi $times2, vicino alla guida."
    mod2:
      title: Pari o dispari
      how: "**$mod2** cambia ogni numero pari in 0 e ogni dispari in 1, anche la guida. Scrivi $greater, $less o $equal nella casella, poi $mod2."
    long:
      title: Quattro mosse
      how: Niente carte nuove, ma servono **quattro mosse**. Guarda avanti. Quale carta devi tenere per la fine?
  die:
    rules:
      play: "**Cerchia una figura** nella casella accanto alla carta guida. Il pesce bianco è la guida. Un adulto può leggere per te."
      take: "**Barra tutte** le carte in tavola adatte. Ogni mossa deve prendere qualcosa."
    idea:
      compare:
        how: Guarda il pesce **scuro**. Se è quello grande, la figura è **$BIG**. Prende le carte più grandi della guida. Se è quello piccolo, la figura è **$SMALL**. Prende le più piccole.
      equal:
        how: La figura con due pesci della stessa grandezza è **$SAME**. Prende le carte uguali alla carta guida.
  hint:
    lead: Prima prova tu. Ogni indizio aiuta con la prima mossa.
    compare: Confronta $card con $test.
    first: Prima prendi $taken.
