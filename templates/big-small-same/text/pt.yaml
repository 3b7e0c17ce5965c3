# Big, Small, Same's words. $BIG, $SMALL, $SAME and $NOT are the cards' labels.
# This translation is machine-made, and no native speaker has checked it.
game:
  title: Maior, menor, igual
  credits: Maior, menor, igual baseia-se num jogo sem nome de “A Card Game to Teach Kids Computer Science and Math” (javaunmoradi.com, 2013), cujo autor pediu que continuasse livre. Edição feita com printkit.
title:
  die: Dado
  board: Tabuleiro
card:
  greater: MAIOR
  less: menor
  equal: igual
  not: não
  wild: curinga
  set: conjunto
  plus1: mais 1
  minus1: menos 1
  plus2: mais 2
  minus2: menos 2
  times2: dobro
  mod2: par ou ímpar
  member: elemento
  back: Maior, menor, igual
  number: {n1: um, n2: dois, n3: três, n4: quatro, n5: cinco, n6: seis, n7: sete, n8: oito, n9: nove, n10: dez}
  kind:
    number: carta de número
    operation: carta de operação
    marker: marca de conjunto
    member: carta de elemento
  rule:
    greater: "**maior** que a carta-guia"
    less: "**menor** que a carta-guia"
    equal: "**igual** à carta-guia"
    not: "com outra carta: **todo o resto**"
    wild: vale por uma destas
    set: um **elemento** ou o número da guia
    marker: ponha dois elementos ao lado
    plus1: a carta-guia **+ 1**
    minus1: a carta-guia **− 1**
    plus2: a carta-guia **+ 2**
    minus2: a carta-guia **− 2**
    times2: a carta-guia **× 2**
    mod2: compare o que **sobra**
  quoted: "“$card”"
  or: ou
die:
  ordinary: "Com um dado normal:"
sheet:
  make_die: Corte nas linhas contínuas, vinque e dobre as tracejadas e cole cada aba por dentro da face que ela toca.
level:
  die: {name: "dado (3 a 5 anos)", idea: "maior, menor e igual"}
  basic: {name: básico, idea: "os sinais >, < e =="}
  tandem: {name: dois sinais, idea: "juntar dois sinais, como em maior ou igual"}
  not: {name: não (!), idea: pegar todo o resto com “não”}
  sets: {name: conjuntos, idea: estar dentro ou fora de um conjunto}
  arithmetic: {name: aritmética, idea: mudar um número antes de comparar}
say:
  greater: maior que $test
  less: menor que $test
  equal: igual a $test
  greater_equal: maior ou igual a $test
  less_equal: menor ou igual a $test
  not_greater: não maior que $test
  not_less: não menor que $test
  not_equal: não igual a $test
  in: no conjunto $set
  not_in: fora do conjunto $set
term:
  difficulty: Dificuldade
  showing: Cartas da mesa
  play: Jogada
  test: Carta-guia
  takes: Pega
play:
  wild: $wild como $sign
  takes: Jogue **$play** contra $test e pegue $taken.
  predict: Jogue **$play** contra $test. Que cartas você pega?
setup:
  facts: "Mínimo $par · dificuldade $difficulty · nível: $level"
challenge:
  clear: {one: "**Limpe a mesa** em $count jogada.", many: "**Limpe a mesa** em $count de jogadas.", other: "**Limpe a mesa** em $count jogadas."}
  collect: {one: "**Pegue $values** em $count jogada.", many: "**Pegue $values** em $count de jogadas.", other: "**Pegue $values** em $count jogadas."}
  tests: Cartas-guia
  piles: Três montes
  sets: Conjuntos
  hand: Sua mão
  faces: Suas faces do dado
  plays: Suas jogadas
  how: "Use a primeira carta-guia que restar. Olhe só o topo de cada monte e pegue **todas** as cartas que servem: leia a carta e, depois, a guia. É preciso pegar algo."
  shown: {one: "uma carta como esta", many: "uma carta igual a cada uma destas", other: "uma carta igual a cada uma destas"}
  named: {one: "o número $values", many: "os números $values", other: "os números $values"}
  score: {one: "**Pontos:** 3 em $count jogada, ou 1 em $more jogadas.", many: "**Pontos:** 3 em $count de jogadas, ou 1 em $more jogadas.", other: "**Pontos:** 3 em $count jogadas, ou 1 em $more jogadas."}
  spend:
    face: Em cada jogada, escolha uma das suas faces do dado.
    card: Em cada jogada, use uma carta da sua mão.
    pair: Em cada jogada, use uma carta da mão, ou duas que combinem; nunca três.
  done:
    clear: A mesa fica limpa quando os três montes acabam.
    collect: Não importa que outras cartas você pegue.
  no_draw: Não vale comprar nem passar.
  cross_out: "**Risque** o que pegou, o que jogou e a carta-guia. As tracejadas esperam a vez."
  top: topo
  write: Escreva a jogada no quadro.
  circle: Circule os peixes no quadro da jogada.
  no_roll: "**Ninguém lança o dado.** Cada face vale uma vez."
hint:
  last: Pense primeiro no fim. A última jogada é contra $test, e pega $taken.
  uses: Você só precisa de $cards.
key:
  summary: {one: "$count desafio individual. Nível: $level.", many: "$count de desafios individuais. Nível: $level. O mínimo é o menor número de jogadas que vence. Quanto maior a dificuldade, mais raro é chegar ao mínimo por acaso.", other: "$count desafios individuais. Nível: $level. O mínimo é o menor número de jogadas que vence. Quanto maior a dificuldade, mais raro é chegar ao mínimo por acaso."}
  proved: Todo desafio pode ser vencido no mínimo indicado, com as cartas mostradas, e nunca em menos jogadas. Cada solução foi conferida pelas regras antes de ser impressa.
  marks: Cada passo mostra as cartas da mesa, a jogada e a carta-guia. As setas marcam as cartas que ela pega.
reference:
  aim: "Compare números para ganhar cartas. De 1 a 4 jogadores. **Nível: $level.** Ensina: $new."
  setup:
    title: Preparação
    piles: Embaralhe os números. Faça quatro montes iguais, fechados.
    die: Ponha o dado ao alcance de todos. Escolham quem começa.
    hands: Embaralhe as operações. Dê três a cada um. Vejam quem começa.
    sets: {one: "Embaralhe os elementos. Abra dois ao lado da marca de conjunto.", many: "Embaralhe os elementos. Abra dois em cada um dos $count de conjuntos.", other: "Embaralhe os elementos. Abra dois em cada um dos $count conjuntos."}
    shuffle: Embaralhe as cartas de número.
    deal: Faça quatro montes iguais, fechados.
    turn_up: "Vire cada topo: a **carta-guia** acima, as **cartas da mesa** abaixo."
  turn:
    title: Na sua vez
    roll: "Lance o dado: $BIG, $SMALL ou $SAME."
    choose: "**Escolha** uma jogada da mão e diga-a em voz alta."
    take: "**Pegue** e guarde **todas** as cartas da mesa que servem."
    refill: "**Descarte** a carta-guia. Vire outra, e uma carta onde você pegou. A vez passa para a esquerda."
    draw: "**Descarte** a guia e a jogada. Vire outras. Compre até ter três."
    pass: Se não puder pegar nada, passe. A carta-guia fica.
    swap: Se não puder pegar nada, passe; pode descartar uma carta e comprar outra. A carta-guia fica.
    compare: "**Compare.** Leia primeiro a carta da mesa, e a guia por último."
    next: A vez passa para a esquerda. Se alguma jogada pega algo, não vale passar.
    pair: Uma jogada tem uma ou duas cartas.
    here: Aqui, **$play** diz “**$condition**”.
    sum: Aqui, **$sign** com **$card** diz “**$condition**”, pois $sum.
    set: O número da carta-guia também conta.
  aloud: "**Em voz alta.** Com a carta-guia $test e, na mesa, $showing, peça: “Ache cada número **$condition**.” A criança responde e pega $taken. Contem as bolinhas para conferir."
  ending:
    title: Quem vence
    most: Ao fim dos três montes, vence quem tem **mais cartas**. Empatados vencem juntos.
    sequence: Vence quem juntar primeiro **todos os números, de 1 a $highest**. Se os montes acabarem, vence quem tem mais números diferentes e, depois, mais cartas.
    alone: No jogo individual, termine no menor número de turnos.
    stall: Se todos passarem em seguida, vire outra carta-guia. Após $limit guias seguidas sem pegar nada, parem e contem.
  plays:
    title: O que cada jogada pega
    how: Aqui a carta-guia é $test.
    tandem: Uma jogada é uma carta, ou uma combinação desta página; nenhuma outra vale.
    not: "A carta ! nunca vai sozinha: pega tudo o que a outra carta deixa."
    sets: Aqui o conjunto A tem os elementos $members; o número da guia sempre conta também.
    say: Diga
    takes: Pega estas
    one: Uma jogada é uma carta.
  arithmetic:
    title: Aritmética, com uma comparação
    how: Aqui a carta-guia é $test. Cada carta vai com uma comparação qualquer, e muda a guia só nesta jogada.
  ordinary:
    title: Com um baralho normal
    numbers: Os números vão do ás (1) ao $highest de cada naipe.
    basic: De outro baralho, tire $cards.
    sets: Escreva as outras em papel.
    suit:
      greater: {one: "$count carta de copas para $card", many: "$count de cartas de copas para $card", other: "$count de copas para $card"}
      less: {one: "$count carta de espadas para $card", many: "$count de cartas de espadas para $card", other: "$count de espadas para $card"}
      equal: {one: "$count carta de ouros para $card", many: "$count de cartas de ouros para $card", other: "$count de ouros para $card"}
      not: {one: "$count carta de paus para $card", many: "$count de cartas de paus para $card", other: "$count de paus para $card"}
      wild: {one: "$count curinga para $card", many: "$count de curingas para $card", other: "$count curingas para $card"}
    copies: {one: "As cartas de número vão do ás ao $highest, uma de cada; o ás é 1.", many: "As cartas de número vão do ás ao $highest, $count de cartas de cada; o ás é 1.", other: "As cartas de número vão do ás ao $highest, $count cartas de cada; o ás é 1."}
  table: Duas crianças a uma mesa. A carta-guia fica acima de três montes de cartas.
  details:
    title: Para o adulto
    spare: As cartas de número que sobram vão para o monte da guia.
    sets: As cartas de conjunto vão com as de operação.
    hands: As operações não distribuídas são o monte de compras. No começo, joguem de mão aberta.
    empty: Nunca reponha um monte da mesa; se o da guia acabar, embaralhe os descartes dele.
    empty_both: Nunca reponha um monte da mesa; se o da guia ou o de compras acabar, embaralhe os descartes dele.
    equal: "“Igual” é ==, como na programação: no código, um só = guarda um número."
    fish: Nas figuras, o peixe branco é a carta-guia.
mat:
  test: Carta-guia
  discards: Guias usadas
  pile: Cartas da mesa
  operations: Compras
  played: Descartes
  strip: Marque cada número que você pegar. Consegue todos?
together:
  title: Nade para casa!
  home: Casa
  story: Um peixinho está longe de casa, e um tubarão quer bloquear a porta! **Levem o peixe para casa antes.** Vocês são um só time, de 1 a 4 jogadores.
  level: "**Nível: $level.**"
  setup:
    start: Ponha o peixe e o tubarão nas suas figuras do tabuleiro. Começa quem tem menos idade.
    lay_out: "Abra três **cartas da mesa**. Vire o topo do monte: é a **carta-guia**."
    hand: "Embaralhe as cartas de operação. Abra $size: são a **mão** de todos."
  turn:
    pick: "**Escolha** $BIG, $SMALL ou $SAME, e diga. É preciso pegar algo."
    choose: "**Escolha** uma jogada que pegue algo, e diga-a em voz alta."
    swim: "**Pegue todas** as cartas da mesa que servem. O peixe **nada** uma casa por carta."
    hide: Parou nas **algas**? Ele se esconde, e o tubarão dorme neste turno.
    shark: Se não, o **tubarão** nada uma casa.
    roll: "Se não, lance o dado do **tubarão**: $BIG são duas casas, $SMALL é uma, $SAME é nenhuma."
    refill: "**Descarte** o que pegou e a carta-guia. Reponha com o monte e vire outra guia. A vez passa para a esquerda."
    draw: "**Descarte** a jogada, o que pegou e a guia. Reponha cada uma do seu monte. A vez passa à esquerda."
  stuck: "**Nenhuma jogada pega nada?** Descarte a mão e abra outras $size cartas. Nada ainda? O tubarão avança, mesmo com o peixe escondido; troque a guia e passe a vez."
  ending: Se o peixe chegar primeiro, **todos vencem**, mesmo sobrando passos. Se for o tubarão, o peixe dorme na casa de um amigo. Tentem de novo!
  tip: "**Dica:** pare nas algas se puder; se não, pegue o máximo de cartas. Todos ajudam, mas quem joga escolhe."
  easier: Muito difícil? O peixe começa nas primeiras algas.
  untried: O tabuleiro foi ajustado por computador; nenhuma criança o testou.
  empty: Se um monte acabar, embaralhe os descartes dele.
  made_for: "Nível: $level · números de 1 a $highest"
  markers: Corte esta tira. Recorte o peixe e o tubarão e dobre-os no tracejado, para ficarem de pé.
  discards: Números usados
  test: Números e carta-guia
  die: Dado do tubarão
topic:
  bigger:
    title: Qual é maior?
    ask: Circule o **maior**.
    ask_three: Circule o **maior de todos**.
    marking: 1 ponto, se nada mais estiver circulado. Aceite qualquer indicação clara, como marcar ou apontar.
  takes:
    title: O que a jogada pega?
    ask: A carta-guia tem borda grossa. Circule todas as cartas que a jogada pega.
    marking: 1 ponto, se todas as cartas que servem estiverem marcadas, e nenhuma outra. Ignore marcas na carta-guia.
    ask_pictures: Compare com a carta de borda grossa. Circule todas as que servem.
  best_play:
    title: A melhor jogada
    ask: A carta-guia tem borda grossa. Circule a jogada que pega mais cartas.
    marking: 1 ponto, se nenhuma outra jogada estiver circulada. Ignore marcas nas cartas de número.
    ask_pictures: Compare com a carta de borda grossa. Circule a figura que pega mais cartas.
  missing_sign:
    title: O sinal que falta
    ask: "Leia da esquerda para a direita. Escreva o sinal certo: > para $BIG, < para $SMALL ou == para $SAME."
    ask_pictures: O primeiro número é maior, menor ou igual ao segundo? Circule a figura.
    marking: 1 ponto só pela figura certa, ou pelo sinal ou pela palavra dela. Aceite = no lugar de ==.
  odd_even:
    title: Par e ímpar
    ask: Um número par forma pares. Num ímpar, sobra um. Circule a resposta.
    ask_number: "Resolva os parênteses e forme pares. Escreva o que sobra: 0 ou 1."
  not_equivalents:
    title: Dizer não
    ask: "O sinal ! quer dizer “$NOT”: pega tudo o que a outra carta deixa."
    ask_number: "O sinal ! quer dizer “$NOT”: pega tudo o que a outra carta deixa. Escreva o número para que as duas jogadas peguem as mesmas cartas."
    ask_pictures: A carta-guia tem borda grossa. O “$NOT” pega tudo o que a outra carta deixa.
  sets:
    title: Conjuntos
    ask: Cada anel cerca os elementos do seu conjunto. Circule as respostas na fila abaixo da figura.
  smaller:
    title: Qual é menor?
    ask: Circule o **menor**.
    ask_three: Circule o **menor de todos**.
    marking: 1 ponto, se nada mais estiver circulado. Aceite qualquer indicação clara, como marcar ou apontar.
question:
  odd: ímpar
  even: par
  circle_odd: Circule os números **ímpares**.
  circle_even: Circule os números **pares**.
  left_over: "% 2 é o que sobra."
  circle_taken: Circule as cartas que ela pega.
  same_as: é o mesmo que
  sets:
    a: Quais **estão** em $a?
    b: Quais **estão** em $b?
    not_a: Quais **não** estão em $a?
    not_b: Quais **não** estão em $b?
    both: Quais estão nos **dois** conjuntos?
    either: Quais estão em $a **ou** $b, ou nos dois?
    only_a: Quais estão em $a, mas **não** em $b?
    neither: Quais não estão em **nenhum**?
  picture:
    card: Carta $number
    thick: "$card, de borda grossa"
    dots: {one: "$count bolinha", many: "$count de bolinhas", other: "$count bolinhas"}
    outside: "Fora: $numbers"
  circle_same: Circule a jogada que pega os mesmos números.
guide:
  aim: "**Objetivo.** As crianças comparam números e dizem cada comparação numa frase completa. A ideia de hoje: $new. Com as menores, divida a aula em duas após o jogo."
  steps:
    hook: "**Início.** Dê uma carta de número a cada uma de três crianças e mostre uma carta-guia. Pergunte: quem tem um número maior que o meu? E menor? Contem as bolinhas e achem cada número na reta numérica."
    show: "**Explicação.** Mostre $BIG, $SMALL e $SAME, e depois a ideia de hoje: $new. $rules Projete o exemplo, um desafio individual com todas as cartas à vista, e pergunte o que cada jogada pega antes de virar a página."
    lay_out: "**Preparação.** Dê um kit a cada grupo, que prepara o jogo como diz a folha de regras."
    play: "**Jogo.** Ninguém pega cartas sem dizer por quê: “2 é menor que 4.” Os outros conferem pelas bolinhas. O grupo que terminar tenta junto um desafio."
    worksheet: "**Prática.** Leia cada tarefa da ficha em voz alta e faça o exemplo com a turma."
    close: "**Encerramento.** Os grupos separam e contam as cartas. Pergunte: qual é a melhor carta-guia para $BIG, e por quê?"
  vocabulary:
    test: "**Carta-guia:** o número com que se compara."
    play: "**Cartas da mesa:** as três que se podem pegar."
    greater: "**$BIG, >:** maior que; mais adiante na reta numérica."
    less: "**$SMALL, <:** menor que; mais perto do início da reta."
    equal: "**$SAME, ==:** igual a, como na programação."
    not: "**$NOT, !:** tudo o que a outra carta deixa."
    set: "**Conjunto:** uma coleção. O que há nele são os elementos."
    par: "**Mínimo:** o menor número de jogadas que vence um desafio."
  mistakes:
    order: Comparar ao contrário. Diga sempre a carta da mesa primeiro, e a guia por último.
    one: Pegar só uma carta quando duas ou três servem.
    same: Pegar um número igual com $BIG ou $SMALL.
    not: Achar que “não maior” é “menor”. Também pega o número igual.
    upside_down: Segurar a carta ao contrário, e ver < como > ou 6 como 9. A ponta redonda fica para cima.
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
  tandem: A carta $equal pode ir com $other, para pegar o que cada uma pegaria.
  not: "A carta $sign quer dizer **não**, e vai com outra: $sign > pega as cartas que não são maiores."
  wild: "★ vale por uma destas: >, <, == ou !."
  set: Um conjunto pega seus dois elementos **e também o número da guia**.
  arithmetic: Uma carta $signs vai com uma comparação, e muda antes a carta-guia.
  mod2: A carta $sign vai com uma comparação, e troca os dois números por 0, se par, ou 1, se ímpar.
  not_word: Com $sign, cubra o que os peixes pegariam e pegue as outras.
  tandem_word: Duas figuras pegam as cartas da primeira e também as da segunda.

working:
  sums: "Calcule: $sums."
  dots: "Conte as bolinhas: $numbers."
  count: "Conte: $numbers."
  so:
    greater: $number é **maior** que $test.
    less: $number é **menor** que $test.
    equal: $number é **igual** a $test.
  ask:
    greater: $number é maior que $test?
    less: $number é menor que $test?
    equal: $number é igual a $test?
    greater_equal: $number é maior ou igual a $test?
    less_equal: $number é menor ou igual a $test?
  take: "Sim: **pegue.**"
  leave: "Não: deixe."
  not_take: Não, então o “$NOT” **pega.**
  not_leave: Sim, então o “$NOT” deixa.
  takes: {one: "**$play** pega $count carta: $cards.", many: "**$play** pega $count de cartas: $cards.", other: "**$play** pega $count cartas: $cards."}
  takes_none: "**$play** não pega nada."
  most: Então **$play** é a melhor jogada.

unit:
  about: "Jogando, as crianças comparam números e dizem cada comparação numa frase completa. Ninguém precisa ler: você lê tudo em voz alta, também na prova. **Recorte os kits antes.** Cada desafio só usa cartas já ensinadas. A folha de regras traz o jogo completo, para depois da última aula."
  playing:
    lay_out: Copie a próxima figura. As tracejadas vão por baixo.
    play: Escolha uma jogada. Pegue todas as de cima que servem.
    next: Tire a jogada e a carta-guia.
    win: Acabe com os três montes para vencer!
  steps:
    practice: "**Prática.** Vá linha por linha: leia a instrução em voz alta e deixe todos responderem. Pare na questão de saída."
    exit: "**Questão de saída.** Leia a instrução em voz alta, sem outra ajuda. Quem errar começa a próxima aula com você."
  advice:
    game_time:
      before: Antes da aula 1, guarde os números acima de 5 até a aula 3. Tenha alguns cubos à mão.
      lay: "O grupo copia o desafio no tapete: as cartas-guia num monte, e três montes abaixo. A carta tracejada vai sob a que está à esquerda dela. Só nas figuras a guia tem borda grossa."
      turns: O grupo divide uma só mão, aberta. Uma criança por vez escolhe a jogada, e as outras conferem. Depois saem a jogada e a carta-guia, e vale a guia seguinte.
  fish: O peixe **escuro** é a carta que você pega. O peixe **branco** é a carta-guia.
  say_it: "**Diga:** $conditions."
  lessons:
    bigger:
      title: Maior e menor
      aim: Eu sei achar o número maior e o menor.
      words:
        greater: "**Maior:** mais bolinhas."
        less: "**Menor:** menos bolinhas."
        test: "**Carta-guia:** comparamos com ela."
      starter: Mostre 2 dedos numa mão e 4 na outra. Qual mão mostra mais?
      starter_answer: A mão com 4. Então 4 é maior que 2.
      idea: A carta-guia tem borda grossa. $BIG pega números maiores. E $SMALL pega os menores.
      game: "Use só os números de 1 a 5. Diga: “4 é maior que 2.”"
      mistakes:
        counting: Deixam de contar uma bolinha, ou contam duas vezes.
        always: Circulam o maior quando se pede o menor.
      say:
        counting: Toque cada bolinha ao dizer o número.
        always: Monte os dois com cubos. Qual torre é mais baixa?
    same:
      title: Igual
      aim: Eu sei dizer se um número é maior, menor ou igual.
      words:
        equal: "**Igual:** o mesmo número de bolinhas."
        compare: "**Comparar:** maior, menor ou igual?"
      starter: Mostre 3 dedos em cada mão. Qual mão mostra mais?
      starter_answer: Nenhuma! Cada dedo tem um amigo. São iguais.
      idea: 3 não é maior que 3, nem menor. Só $SAME pega o 3.
      game: Use só os números de 1 a 5. Procure a gêmea da carta-guia.
      mistakes:
        order: Começam pelo segundo número.
        sign: Confundem > e <, ou as duas figuras.
      say:
        order: "Ponha o dedo na primeira carta. Comece por ela: “2 é…”"
        sign: O lado aberto, ou o peixe grande, fica junto do número maior.
    takes:
      title: Pegue todas
      aim: Eu sei achar todas as cartas que uma jogada pega.
      words:
        play: "**Jogada:** $BIG, $SMALL ou $SAME."
        every: "**Todas:** sem faltar nenhuma."
      starter: Mostre com uma mão um número maior que 2. Todos escolheram o mesmo?
      starter_answer: 3, 4 e 5 estão certos.
      idea: Uma jogada pode pegar muitas cartas. Confira uma por uma.
      game: Agora use todos os números. A carta de baixo espera a próxima jogada.
      mistakes:
        one: Param na primeira carta que serve.
        same: Pegam o número igual com $BIG ou $SMALL.
      say:
        one: Essa serve. Você já perguntou às outras cartas?
        same: Ligue as bolinhas, uma a uma. Sobra alguma?
    best:
      title: A melhor jogada
      aim: Eu sei escolher a jogada que pega mais cartas.
      words:
        most: "**Mais cartas:** mais que todas as outras."
        best: "**Melhor jogada:** a que pega mais cartas."
      starter: Você prefere ganhar uma carta com o 5, ou duas cartas com o 1?
      starter_answer: Duas cartas! Neste jogo contamos cartas, não bolinhas.
      idea: Tente cada jogada e conte as cartas. Depois escolha.
      game: Antes de jogar, mostre nos dedos quantas cartas cada jogada pega.
      mistakes:
        big: Sempre escolhem $BIG.
        first: Escolhem a primeira jogada que pega algo.
      say:
        big: Quantas cartas ela pega? E quantas $SMALL pega?
        first: Essa funciona. Outra jogada pega mais?
    or_same:
      title: Ou igual
      aim: Eu sei usar duas cartas para dizer “ou igual”.
      words:
        either: "**Ou:** qualquer um dos dois serve."
        pair: "**Combinação:** duas cartas numa jogada."
      starter: Um brinquedo é para quem tem 4 anos ou mais. Pode ir com 3? Com 4? Com 5?
      starter_answer: Com 3, não. Com 4, sim, e com 5 também.
      idea: Jogue $SAME junto com $BIG ou $SMALL. Agora você pega também o número igual.
      game: Duas cartas juntas são uma só jogada.
      mistakes:
        half: Usam só uma das duas cartas.
        both: Juntam $BIG com $SMALL.
      say:
        half: O que esta carta pega? E esta? Pegue tudo isso.
        both: Essas duas nunca vão juntas. Tente uma delas com $SAME.
    saying_not:
      title: Dizer não
      aim: Eu sei usar o “$NOT” para pegar todas as outras cartas.
      words:
        others: "**Não:** todas as outras."
        not_greater: "**Não maior:** menor ou igual."
      starter: Fique de pé quem está de vermelho. Agora troquem! Quem está de pé?
      starter_answer: Quem **não** está de vermelho.
      idea: O “$NOT” vai com outra carta. Ele pega tudo o que a outra carta deixa.
      game: Cubra o que a outra carta pegaria. Agora pegue o resto.
      mistakes:
        smaller: Acham que “não maior” é “menor”.
        alone: Jogam o “$NOT” sozinho.
      say:
        smaller: "3 é maior que 3? Não! Então não é maior: pegue."
        alone: Não o quê? Junte outra carta a ele.
book:
  trail:
    title: Nade para casa
    how: A cada desafio resolvido, pinte a bolha dele.
  rules:
    aim: Pegue todas as **cartas da mesa**. A de borda grossa é a **carta-guia**.
    play: Escolha uma carta da sua mão e **escreva o sinal** no quadro ao lado da guia. Cada carta da mão vale uma vez.
    take: "**Risque todas** as cartas da mesa que servem. Leia a carta da mesa, depois o sinal, depois a guia. Toda jogada precisa pegar algo."
  aim:
    clear: Pegue todas.
    collect: Pegue as cartas com
  plays: {one: "Sua jogada", many: "Suas jogadas", other: "Suas jogadas"}
  working: diz “$says”. Pega $taken.
  working_sum: diz “$says”, pois $sum. Pega $taken.
  takes: pega $taken.
  idea:
    compare:
      title: Maior ou menor
      how: "**$greater** pega as cartas **maiores** que a carta-guia. **$less** pega as **menores**. Conte as bolinhas para conferir."
    turns:
      title: Duas jogadas
      how: Agora há **duas cartas-guia**, cada uma com seu quadro. Comece pelo quadro com uma bolinha. A segunda jogada pega o que sobrou.
    equal:
      title: Igual
      how: "**$equal** pega as cartas **iguais** à carta-guia. Maior e menor deixam essas na mesa."
    piles:
      title: Montes
      how: As cartas numa moldura são um **monte**. Vá da esquerda para a direita. A tracejada **espera** a anterior sair, e cada jogada só pega uma carta de cada monte.
    collect:
      title: Conchas
      how: Se houver **conchas**, pegue todas as cartas com concha. Você pode pegar outras no caminho, e deixar o resto.
    tandem:
      title: Ou igual
      how: Escreva **dois sinais** num quadro e gaste as duas cartas. **$greater $equal** pega maior ou igual. **$less $equal** pega menor ou igual.
    not:
      title: Não
      how: "**$not** quer dizer **não**. Escreva-o no quadro com outro sinal. Juntos, pegam as cartas que o outro sinal deixaria."
    wild:
      title: O curinga
      how: "**$wild** vale por $greater, $less, $equal ou $not, sozinho ou como um de dois sinais. Escreva a estrela e o sinal que escolher."
    sets:
      title: Conjuntos
      how: A carta de um conjunto pega seus **dois elementos** e também **o número da guia**. Escreva a letra no quadro. Com uma carta de “não”, ela pega todas as outras.
    sums:
      title: Somar ou subtrair
      how: Uma carta como **$plus1** ou **$minus2** muda antes a **carta-guia**. Escreva $greater, $less ou $equal no quadro e depois a conta, junto da guia.
    times2:
      title: Dobro
      how: "**$times2** dobra antes a **carta-guia**. Escreva $greater, $less ou $equal no quadro e depois $times2, junto da guia."
    mod2:
      title: Par ou ímpar
      how: "**$mod2** troca cada número par por 0 e cada ímpar por 1, também o da guia. Escreva $greater, $less ou $equal no quadro e depois $mod2."
    long:
      title: Quatro jogadas
      how: Não há cartas novas, mas são **quatro jogadas**. Pense adiante. Que carta você deve guardar para o fim?
  die:
    rules:
      play: "**Circule uma figura** no quadro ao lado da carta-guia. O peixe branco é a guia. Um adulto pode ler para você."
      take: "**Risque todas** as cartas da mesa que servem. Toda jogada precisa pegar algo."
    idea:
      compare:
        how: Olhe o peixe **escuro**. Se ele é o grande, a figura é **$BIG**. Ela pega as cartas maiores que a guia. Se é o pequeno, a figura é **$SMALL**. Ela pega as menores.
      equal:
        how: A figura com dois peixes do mesmo tamanho é **$SAME**. Ela pega as cartas iguais à carta-guia.
  hint:
    lead: Tente primeiro. Cada dica ajuda na primeira jogada.
    compare: Compare $card com $test.
    first: Pegue primeiro $taken.
