# Central Processing's words. $AND, $OR, $XOR and $NOT are the operators' labels.
# This translation is machine-made, and no native speaker has checked it.
game:
  title: Central Processing
  credits: Central Processing foi criado por Ford McDill, Ivy Huang e Luca Guerrera (Wesleyan University), que o puseram em domínio público. Edição feita com printkit.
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
  black: Preto
  red: Vermelho
  house: Extra
  back: Central Processing
  immediate: $colour $bit
  standing_for: $rank ($card)
  kind:
    bit: Bit
    operator: Operador
    immediate: Imediato
  rule:
    and: 1 só onde **ambos** os bits são 1
    or: 1 onde **ao menos um** bit é 1
    xor: 1 só onde os bits **diferem**
    not: "**Inverte** cada bit; sem origem"
    nand: 0 só onde **ambos** os bits são 1
    nor: 1 só onde **nenhum** bit é 1
    xnor: 1 só onde os bits são **iguais**
    shl: Tudo uma casa à sua **esquerda**; entra um 0
    shr: Tudo uma casa à sua **direita**; entra um 0
    rol: O bit da sua **esquerda** vai para a outra ponta
    ror: O bit da sua **direita** vai para a outra ponta
    house: Uma fila fixa de bits.
    immediate: "O bit $bit é **$odd**.\nO resto é $rest."
  use:
    set_bit: "**$operator** liga o bit $bit"
    clear_bit: "**$operator** desliga o bit $bit"
    flip_bit: "**$operator** inverte o bit $bit"
    set_rest: "**$operator** liga o resto"
    clear_rest: "**$operator** desliga o resto"
    flip_rest: "**$operator** inverte o resto"
    set_ones: "**$operator** liga onde há 1"
    clear_zeros: "**$operator** desliga onde há 0"
    flip_ones: "**$operator** inverte onde há 1"
rank:
  ace: A
  and: "9"
  or: "10"
  xor: J
  not: Q
  king: K
term:
  player: Jogador
  play: Jogada
  operator: Operador
  source: Origem
  target: Destino
  result: Resultado
  difficulty: Dificuldade
register:
  own: o registrador $player
  center: o centro
play:
  with_source: "**$player:** $operator com $source sobre $target"
  without_source: "**$player:** $operator sobre $target"
table:
  goal: {one: "Meta", many: "Meta $number", other: "Meta $number"}
  center: Centro
  own: Jogador $player
setup:
  facts: "**Mínimo $par** · dificuldade $difficulty · $rules · $seats"
  rules:
    beginner: regras básicas
    advanced: regras avançadas
  seats:
    facing: jogo frente a frente
    side_by_side: jogo lado a lado
  hand: "**Jogador $player:** sua mão"
  fold: dobre primeiro
  pick: "Forme os três registradores. Ache suas seis cartas sem sua dupla olhar. Embaralhe o resto: é o monte."
  lucky: "Compre como sempre, mas separe na mão as cartas do monte ou da pilha: valem menos."
  lucky_draw: "Compre como sempre, mas separe na mão as cartas novas: valem menos."
  shuffle: Forme os três registradores como na figura. Embaralhe as $cards cartas e dê seis a cada um. O resto, para baixo, é o monte.
  shuffle_short: O mínimo exige as melhores cartas, e às vezes não há como vencer.
  face_up: Para cima é 1, para baixo é 0, e ★ é um curinga.
  in_turn: Alcancem as metas em ordem; o mínimo conta todas.
  score:
    shuffled: {one: "**Pontos:** 3 por vencer em $count jogada, 2 em até $near jogadas e 1 por outra vitória.", many: "**Pontos:** 3 por vencer em $count de jogadas, 2 em até $near jogadas e 1 por outra vitória.", other: "**Pontos:** 3 por vencer em $count jogadas, 2 em até $near jogadas e 1 por outra vitória."}
    short: {one: "**Pontos:** 3 por vencer em $count jogada, ou 2 se levar mais, mas só 1 se jogar uma carta fora da sua lista.", many: "**Pontos:** 3 por vencer em $count de jogadas, ou 2 se levar mais, mas só 1 se jogar uma carta fora da sua lista.", other: "**Pontos:** 3 por vencer em $count jogadas, ou 2 se levar mais, mas só 1 se jogar uma carta fora da sua lista."}
    par: {one: "**3 pontos** por vencer em $count jogada, só com cartas da lista", many: "**3 pontos** por vencer em $count de jogadas, só com cartas da lista", other: "**3 pontos** por vencer em $count jogadas, só com cartas da lista"}
    longer: "**2 pontos** com mais jogadas, só com cartas da lista"
    lucky: "**1 ponto** por vencer com qualquer outra carta"
  aim: Deixe o **centro** igual à **meta**.
  fold_first: "Dobrem as duas abas para trás: cada um só vê a sua."
  sit:
    facing: Sentem frente a frente.
    side_by_side: Sentem lado a lado.
  plan: "Planejem antes: quem começa faz diferença."
solution:
  a: Registrador A
  b: Registrador B
  c: Registrador C
  d: Registrador D
  center: Centro
  center_a: Centro para A
  center_b: Centro para B
hint:
  prepare: {one: "Mude o registrador $player e depois use-o no centro.", many: "Mude os dois registradores e depois use-os no centro.", other: "Mude os dois registradores e depois use-os no centro."}
  as_it_lies: {one: "Use o registrador $player sem mudá-lo.", many: "Use os dois registradores sem mudá-los.", other: "Use os dois registradores sem mudá-los."}
  center_only: "Não mexam nos registradores de vocês: trabalhem no centro."
  prepare_some: Mude os registradores $owners e depois use-os no centro.
  as_it_lies_some: Use os registradores $owners sem mudá-los.
  finish:
    and: A última jogada desliga bits.
    or: A última jogada liga bits.
    xor: A última jogada inverte os bits ainda errados.
    not: Busque o oposto exato da meta.
    nand: A última jogada só deixa 0 onde dois 1 se encontram.
    nor: A última jogada só deixa 1 onde dois 0 se encontram.
    xnor: A última jogada deixa 1 onde duas filas coincidem.
    shift: A última jogada move cada bit uma casa.
  uses: $player joga $cards.
  best_cards: Sem essas cartas, compre mais ou ache outras que façam o mesmo.
key:
  summary: {one: "$count desafio, para $rules e $seats.", many: "$count de desafios, para $rules e $seats. O mínimo é o menor número de jogadas que vence, e é o que melhor indica se um desafio é difícil.", other: "$count desafios, para $rules e $seats. O mínimo é o menor número de jogadas que vence, e é o que melhor indica se um desafio é difícil."}
  proved:
    uses: Com as cartas iniciais, toda vitória exige $cards.
    hands: Todo desafio pode ser vencido com as mãos iniciais, seja qual for a ordem do monte, e nunca abaixo do mínimo se cada um usar só as suas seis cartas. Uma carta comprada ou repassada pode vencer antes; por isso, essa vitória vale só 1 ponto.
    shuffled: O mínimo é o menor número de jogadas com quaisquer cartas do baralho. Cada desafio foi jogado até a vitória com três ordens de cartas. Outra ordem pode exigir mais jogadas, e algumas não permitem vencer.
  marks: Em cada solução, os bits que a jogada muda têm moldura.
  marks_short: Ao lado de cada jogada está a fila que ela deixa, como a lê quem jogou; os bits mudados têm moldura.
reference:
  aim: Em dupla, transformem a fila de oito bits do **centro** na **meta**. Uma fila de oito bits é um **registrador**, com os bits numerados de 1 a 8 a partir da direita.
  setup:
    title: Preparação
    rows: "Forme três registradores de oito bits: um por jogador e o centro."
    goal: "Embaralhe os bits do centro, com dois (mais fácil) ou quatro (mais difícil) em 0. Anote essa fila: é a meta."
    toss: "Lance uma moeda para cada um dos 24 bits: cara é 1."
    deal: Embaralhe as outras $cards cartas e dê seis a cada um. O resto, para baixo, é o **monte**.
    without_sheet: Preparação sem folha de desafio
    copy: Sentem como diz o desafio. Copiem os três registradores com as 24 cartas de bit.
    pick: Um por vez, ache as seis cartas da sua lista, sem sua dupla olhar.
    pile: Embaralhe o resto. Virado para baixo, é o **monte**.
    then: "**Depois**, escolham quem começa e alternem a vez. Falem das cartas, mas sem mostrá-las. Este kit é para **$rules** e **$seats**."
  operators: Os operadores
  plays:
    how: "Numa **jogada**, uma carta de operador combina uma fila de **origem** com uma de **destino**, coluna a coluna. **Só o destino muda.** As cartas jogadas saem. Nunca use o registrador da sua dupla. Vale jogar (origem → destino):"
    own: Seu registrador
    center: O centro
    immediate: Um imediato (carta com uma fila de bits)
    either: O centro ou seu registrador
    way: $source → $target
    alone: $NOT, sem origem → $target
    sourceless: $operators, sem origem → $target
    short: "**Só o destino muda.** Vale jogar (origem → destino):"
  immediates:
    title: Os imediatos
    how: Um imediato é uma fila fixa de bits, com um bit diferente. Jogue-o junto com um operador.
  turn:
    title: Sua vez
    how: Faça uma ou mais ações, em qualquer ordem. Depois compre até ter seis cartas.
    beginner: "**Regras básicas.** Uma ação é uma jogada ou o descarte de uma carta. Compre do monte."
    advanced: "**Regras avançadas.** Uma ação é uma jogada ou, uma vez por turno, **empilhar**: pôr uma carta aberta na pilha comum. Não há descarte. Se não empilhou, em cada compra pode **desempilhar** a carta do topo."
    other: Outro modo de jogar
  seats:
    title: Lugares
    facing: "**Frente a frente,** cada um lê as filas do seu lado. A lê esta fila como $a e B como $b: o bit 1 de B é o bit 8 de A."
    side_by_side: "**Lado a lado,** os dois leem igual."
    facing_short: "Cada um lê as filas do seu lado: o bit 1 de B é o bit 8 de A."
  ending:
    title: Vencer e perder
    win: Vocês **vencem** assim que o centro fica igual à meta. A folha do desafio diz quanto vale a vitória.
    lose: O monte nunca é refeito. Quando acabar, sigam com as cartas que restam; quem não pode agir passa. Vocês **perdem** se elas não puderem formar a meta.
    more: Com várias metas, siga a ordem; cada jogada alcança no máximo uma.
  example:
    title: Um turno na mesa da figura. As setas marcam os bits que você vira.
    draw: {one: "Você jogou $played, então compre $count carta.", many: "Você jogou $played, então compre $count de cartas.", other: "Você jogou $played, então compre $count cartas."}
    win: Agora sua dupla pode vencer com $played.
  standard:
    title: Com um baralho normal
    bits: "**Bits:** para cima é 1, para baixo é 0. Ouros e paus, do ás ao 8, são os registradores dos jogadores, com o ás à direita do dono. Quatro reis e quatro curingas (ou cartas de sobra) são o centro."
    hands: "**As outras $cards cartas:** $operators, de qualquer naipe."
    operator: {one: "$rank para $card ($count carta)", many: "$rank para $card ($count de cartas)", other: "$rank para $card ($count cartas)"}
    black: Espadas $ranks são $colour $bits.
    red: Copas $ranks são $colour $bits.
  table:
    shows: A meta, acima de três registradores de oito bits. Cada jogador tem seis cartas, e o monte fica entre eles.
    partner: Da sua dupla
    partner_hand: Mão da sua dupla
    pile: O monte
    hand: Sua mão
  sides: Cada carta de bit tem 1 de um lado e 0 do outro.
  operator_rule: "**$card:** $rule"
mat:
  seat: ▲ Lugar de $player ▲
  log: Lista de jogadas
  checker: Anote cada jogada e a fila que ela muda. Num grupo de três, quem anota é o fiscal; troquem de papel a cada rodada.
  goal: Copie aqui a meta, a lápis
  log_flat: Copie a meta. Desdobre a tira, com este lado para cima, e anote cada jogada.
  log_back: Copie a meta. Depois anote cada jogada e a fila que ela muda.
topic:
  binary:
    title: Binário e decimal
    ask: A casa da direita vale 1, e cada casa seguinte vale o dobro.
    marking: 1 ponto. Numa fila de bits, aceite casas em branco à esquerda do primeiro 1.
    ask_read: Para achar o número, some as casas que têm 1.
    ask_write: Para achar os bits, ponha 1 na maior casa que couber e continue com o que sobra.
  truth_table:
    title: Tabelas-verdade
    ask: Complete Q em cada linha.
    ask_two: Complete Q em cada linha. Resolva primeiro os parênteses.
    marking: Leia a solução de cima para baixo. 2 pontos pela coluna toda. 1 ponto se só uma linha estiver errada, em tabelas de quatro linhas ou mais.
  apply:
    title: Aplique um operador
    ask: Resolva cada coluna e escreva o resultado.
    ask_two: Faça a primeira jogada e, sobre o resultado, a segunda. Escreva só o último resultado.
    ask_decimal: Escreva-o também em decimal.
    marking: 1 ponto pela fila toda. Ignore rascunhos na margem.
  missing_operator:
    title: Qual operador?
    ask: Circule o operador que, com a origem, transforma o destino no resultado.
    ask_two: "Duas jogadas seguidas transformam o destino no resultado. Circule dois operadores: um acima de cada origem."
    marking: 1 ponto, se nada mais estiver circulado. Aceite qualquer marca clara, como um X ou um sublinhado.
  missing_operand:
    title: Qual origem?
    ask: Escreva a origem que transforma o destino no resultado.
    ask_two: O mesmo operador e a mesma origem transformam cada destino no resultado abaixo dele. Escreva essa origem.
  masks:
    title: Máscaras
    ask: Máscara é uma origem que só muda os bits escolhidos. Circule um operador e escreva uma máscara que sirva para qualquer fila.
    marking: 1 ponto pelo operador, mesmo com a máscara errada, e 1 pela máscara toda.
  trace:
    title: Rastreie as jogadas
    ask: A primeira jogada muda o início, e cada uma das outras muda o último resultado. Escreva a fila após cada jogada.
    marking: 2 pontos se todas as filas estiverem certas. 1 ponto se uma estiver errada e as seguintes decorrerem bem dela.
  mistake:
    title: Ache o erro
    ask: Cada jogada muda o último resultado. Um resultado está errado, e os seguintes partem dele. Circule-o e escreva como deveria ser.
  other_seat:
    title: Do outro lado
    ask: A e B estão frente a frente, e cada um lê o centro por uma ponta. Escreva o que leem.
    ask_two: A e B estão frente a frente, e cada um lê o centro por uma ponta. Um deles joga no centro, tal como o lê. Escreva o que leem.
  gates:
    title: Portas lógicas
    ask: Siga os bits da esquerda para a direita e escreva a saída de cada porta no quadro dela.
    marking: 1 ponto, se todos os quadros estiverem certos. A solução vai da esquerda para a direita, com a porta de cima antes da de baixo.
  reach_goal:
    title: Alcance a meta
    ask: Transforme o centro na meta com o **mínimo** de jogadas, uma por linha. Uma jogada usa um operador no centro ou no seu registrador. Se precisar de origem, ela é a outra fila ou um imediato da sua mão. Use cada carta no máximo uma vez.
question:
  decimal: Em decimal
  immediate: "A origem é um imediato: um bit difere dos outros."
  set: {one: "**Ligue** o bit $bits (fica 1).", many: "**Ligue** os bits $bits (ficam 1).", other: "**Ligue** os bits $bits (ficam 1)."}
  clear: {one: "**Desligue** o bit $bits (fica 0).", many: "**Desligue** os bits $bits (ficam 0).", other: "**Desligue** os bits $bits (ficam 0)."}
  flip: {one: "**Inverta** o bit $bits.", many: "**Inverta** os bits $bits.", other: "**Inverta** os bits $bits."}
  mask: Máscara
  result: Resultado $number
  should_be: O circulado deveria ser
  reads: $player lê
  now_reads: $player agora lê
  own: Seu registrador
  hand: "**Mínimo $par.** Você tem $cards."
  one_solution: (uma solução possível)
  register:
    own: seu registrador
    center: o centro
  with_source: $operator com $source sobre $target
  without_source: $operator sobre $target
  plays: $player joga $cards
  circuit: Um circuito de $formula, com um quadro após cada porta
  gate: O símbolo da porta $gate
guide:
  aim: "**Objetivo.** Prever o que $operators fazem a uma fila de bits, e usar máscaras para mudar só os bits escolhidos. A turma trabalha em duplas; num trio, o fiscal anota cada jogada."
  steps:
    hook: "**Início.** Mostre uma fila de oito bits e uma meta. Pergunte: como mudar um só bit, se cada jogada age na fila toda? Conte que um processador tem o mesmo problema."
    operators: "**Explicação.** Apresente os operadores da folha de regras. Mostre como uma máscara escolhe bits. $masks Projete o exemplo e peça que prevejam cada nova fila antes de virar a página. Ele só usa as mãos iniciais, por isso não mostra compras."
    lay_out: "**Preparação.** Dê um kit a cada grupo. Cada um monta o primeiro desafio e o confere com a folha antes de jogar."
    play: "**Jogo.** Os grupos fazem os desafios em ordem e anotam as jogadas. Peça uma previsão antes de virarem qualquer bit. A quem não avança, dê uma dica por vez."
    worksheet: "**Prática.** Cada estudante começa a sua ficha."
    close: "**Encerramento.** Recolha as fichas enquanto os grupos contam as cartas. Pergunte: que cartas você jogaria para mudar um só bit, e por quê?"
  vocabulary:
    bit: "**Bit:** um dígito, 0 ou 1."
    register: "**Registrador:** uma fila de oito bits."
    operator: "**Operador:** regra que faz um novo bit a partir de um ou dois."
    immediate: "**Imediato:** fila fixa que vem com a instrução."
    source: "**Origem e destino:** as filas combinadas. Só o destino muda."
    mask: "**Máscara:** fila que escolhe os bits a mudar."
    truth_table: "**Tabela-verdade:** o resultado de um operador para cada entrada."
    par: "**Mínimo:** o menor número de jogadas que vence."
  mistakes:
    either: Ler $OR como “um ou outro, mas não ambos”. $OR de 1 e 1 dá 1.
    carry: Fazer “vai um”, como na adição. Cada coluna é independente.
    source: Mudar a origem, além do destino.
    numbering: Contar os bits pela esquerda. O bit 1 fica à direita de quem lê.
    not_one: Usar $NOT num só bit. Ele inverte a fila toda.
  curriculum:
    england: ""
    states: ""
    without_xor: ""
  mask:
    and: $AND desliga o bit onde a máscara tem 0.
    or: $OR liga o bit onde a máscara tem 1.
    xor: $XOR inverte o bit onde a máscara tem 1.
  predict: $play. Como vai ficar $target?

working:
  gives: $sum dá **$result**.
  places: {one: "O único 1 está na casa que vale **$places**.", many: "Há 1 nas casas que valem **$places**.", other: "Há 1 nas casas que valem **$places**."}
  add: "Some tudo: **$sum**."
  fits: "A maior casa que cabe em $number é **$place**. Escreva 1 nela. Resto: $left."
  zeros: "Não sobra nada: escreva 0 nas outras casas."
  first_column: "A primeira coluna:"
  next_column: "O próximo tipo de coluna:"
  other_columns: As outras colunas repetem estas.
  try_pairs: Tente cada primeiro operador e, sobre o resultado, cada segundo.
  match: É o resultado, então circule.
  no_match: Não é o resultado.
  right: O resultado $number está certo.
  wrong: Então o errado é o resultado $number.
  mask: {one: "Escreva **$digit** sob o bit $bits. Sob os outros escreva **$rest**, que os deixa como estão.", many: "Escreva **$digit** sob os bits $bits. Sob os outros escreva **$rest**, que os deixa como estão.", other: "Escreva **$digit** sob os bits $bits. Sob os outros escreva **$rest**, que os deixa como estão."}
  gate: Na porta $gate,
  row: "Linha $number:"
  other_rows: Faça o mesmo em cada linha.
  try_it: "Teste numa fila:"

unit:
  about: Jogando, a turma conhece o binário e depois $operators. Seguem-se programas curtos, máscaras e portas lógicas. O trabalho é em duplas; num trio, alguém confere cada jogada. Na hora do jogo, as mãos ficam abertas e só têm operadores já ensinados. A folha de regras traz o jogo completo, com mãos ocultas e monte, para depois.
  note_plays: Anote quantas jogadas cada vitória levou.
  worth: O centro vale $center, e a meta, $goal = $center + $added.
  playing:
    lay_out: Formem o centro e os registradores dos dois jogadores.
    hands: Cada um pega suas seis cartas, abertas. Sem trocar nem comprar.
    play: Uma jogada usa um operador seu no centro ou no seu registrador. A origem é a outra dessas filas, ou um $BLACK ou $RED da sua mão. Cartas usadas saem.
    win: Vale qualquer ordem. Centro igual à meta é vitória.
  lessons:
    binary:
      title: Bits e binário
      aim: Ler uma fila de bits como número, e escrever um número como fila de bits.
      words:
        bit: "**Bit:** um dígito, 0 ou 1."
        binary: "**Binário:** números escritos com bits."
        place: "**Valor posicional:** quanto vale um 1: 1, 2, 4, 8 etc."
      starter: Você tem três lâmpadas, cada uma acesa ou apagada. Quantos sinais diferentes pode enviar?
      starter_answer: Oito. Uma lâmpada dá dois sinais, e cada lâmpada a mais dobra o total.
      idea: O computador guarda um número como uma fila de bits. A casa da direita vale 1, e cada outra vale o dobro da que está à sua direita. Com 1, a casa conta; com 0, não.
      game: $BLACK 4 liga a quarta casa a partir da direita, que vale 8. Primeiro descubra quanto valem o centro e a meta.
      mistakes:
        order: Contam as casas pela esquerda.
        counting: Dão às casas os valores 1, 2, 3, 4.
        smallest: Montam o número a partir da menor casa, e não saem do lugar.
      say:
        order: Onde ficam as unidades em 365? No binário também ficam à direita.
        counting: Você consegue formar 3 com as casas que já tem? Então qual é a próxima que falta?
        smallest: Pague com a maior moeda que couber. Quanto falta pagar?
      playing:
        lay_out: Hoje, forme só o centro.
        hands: Cada um pega suas seis cartas, abertas. Sem trocar.
        play: Uma jogada é um $OR e um $BLACK da mesma mão. Ela liga um bit do centro. Cartas usadas saem.
        win: Vale qualquer ordem. Centro igual à meta é vitória.
    and_or:
      title: $AND e $OR
      aim: Combinar duas filas de bits com $AND e com $OR, uma coluna por vez.
      words:
        operator: "**Operador:** regra que faz um novo bit."
        register: "**Registrador:** fila de bits em que o processador trabalha."
        source: "**Origem e destino:** as duas filas. Só o destino muda."
      starter: Quem tem lápis E régua? Quem tem lápis OU régua? Qual grupo nunca pode ser o menor?
      starter_answer: O segundo. Nele está quem tem as duas coisas, e também quem tem só uma.
      idea: Um operador pega um bit do destino e um da origem, e dá um novo bit. Faz isso em cada coluna. A nova fila fica no lugar do destino.
      game: $AND só desliga bits, e $OR só liga. $BLACK 3 é a fila 00000100, e $RED 3 é 11111011.
      mistakes:
        either: Escrevem 0 para 1 $OR 1.
        carry: Fazem “vai um”, como na adição.
        source: Viram também bits da origem.
      say:
        either: Se você tem lápis e régua, tem lápis ou régua?
        carry: Cubra todas as colunas menos uma. O que precisa saber das outras?
        source: Aponte o destino. É a única fila em que pode mexer.
    xor_not:
      title: $XOR e $NOT
      aim: Inverter bits com $XOR e $NOT, e descobrir pelo resultado qual foi o operador.
      words:
        flip: "**Inverter:** mudar 0 para 1, ou 1 para 0."
        xor: "**$XOR:** “ou exclusivo”: um ou outro, mas não ambos."
      starter: A luz da escada tem um interruptor no alto e outro embaixo. Os dois estão para cima, e a luz, apagada. O que acontece se você apertar um? E depois o outro?
      starter_answer: Ela acende e depois apaga. Só fica acesa enquanto os interruptores estão diferentes.
      idea: $XOR dá 1 onde dois bits diferem; assim, um 1 na origem inverte o bit do destino. $NOT inverte todos os bits, e não usa origem.
      game: Ache os bits em que o centro e a meta diferem. Uma jogada inverte só esses? Se não, tente duas.
      mistakes:
        as_or: Escrevem 1 para 1 $XOR 1.
        not_one: Usam $NOT num só bit.
        one_column: Escolhem um operador que só serve na primeira coluna.
      say:
        as_or: Esses dois bits são iguais ou diferentes?
        not_one: $NOT não tem origem que diga qual bit. Então inverte todos.
        one_column: Ache uma coluna com dois 1, e outra com 1 e 0. Ele serve nas duas?
    programs:
      title: Programas e bugs
      aim: Seguir várias jogadas em ordem, e achar o passo que deu errado.
      words:
        program: "**Programa:** passos a seguir em ordem."
        trace: "**Rastrear:** anotar o resultado de cada passo."
        bug: "**Bug:** um erro num programa."
      starter: Pense num número. Some 3 e depois dobre. Agora recomece, mas dobre primeiro. Dá o mesmo?
      starter_answer: Não. Cada passo usa o resultado do anterior, então a ordem importa.
      idea: O processador faz uma jogada após a outra, cada uma sobre o último resultado. Para achar um bug, refaça cada passo até discordar do que está escrito.
      game: Combinem todas as jogadas antes de virar um bit. Para vencer em três, mudem primeiro um registrador e depois usem-no no centro.
      mistakes:
        start: Fazem todas as jogadas na fila inicial.
        last: Circulam o último resultado, pois é ali que a resposta sai errada.
        greedy: No jogo, só tentam jogadas que aproximam o centro da meta.
      say:
        start: Cubra as filas que já usou. Qual é o resultado mais novo?
        last: Confira cada passo com a fila logo acima. Qual é o primeiro que falha?
        greedy: Que fila você gostaria de ter no seu registrador? Consegue formá-la?
    masks:
      title: Máscaras
      aim: Ligar, desligar ou inverter os bits escolhidos, sem mexer nos outros.
      words:
        mask: "**Máscara:** origem que escolhe os bits a mudar."
        set: "**Ligar:** pôr um bit em 1. **Desligar:** pôr em 0."
        immediate: "**Imediato:** carta com uma fila fixa de bits."
      starter: Você precisa pintar uma faixa na parede, mas o rolo é da largura da parede. Como faz?
      starter_answer: Cubra o resto com fita. Um operador age na fila toda, então também precisa de uma máscara.
      idea: Para ligar bits, use $OR com 1 nesses bits. Para inverter, use $XOR com 1 neles. Para desligar, use $AND com 0 neles. Nos outros bits, ponha o dígito oposto.
      game: Seus imediatos são máscaras. Para cada bit errado do centro, diga “ligar”, “desligar” ou “inverter”, e ache duas cartas que façam isso.
      mistakes:
        and_ones: Para desligar bits, escrevem 1 nesses bits.
        numbering: Contam os bits pela esquerda.
        flip: Usam $XOR para ligar um bit.
      say:
        and_ones: Teste a máscara numa fila só de 1. Quais bits o $AND manteve?
        numbering: O bit 1 vale 1. Onde ele ficava no binário?
        flip: E se esse bit já for 1? A máscara deve servir para qualquer fila.
    gates:
      title: Portas e tabelas-verdade
      aim: Seguir bits por um circuito de portas lógicas, e completar uma tabela-verdade.
      words:
        gate: "**Porta lógica:** parte de um chip que aplica um operador."
        output: "**Entrada e saída:** o que entra e o que sai."
        table: "**Tabela-verdade:** a saída para cada entrada possível."
      starter: Um carro apita quando o motor está ligado e o cinto não está preso. Que dois operadores essa regra usa?
      starter_answer: "$AND e $NOT: apito = motor $AND ($NOT cinto)."
      idea: No processador, cada operador é uma porta. Os bits entram pela esquerda, e o resultado sai pela direita. A saída de uma porta pode ser a entrada da próxima.
      game: É possível vencer com um operador diferente em cada jogada. Depois, escolha um bit que mudou e diga por quais portas ele passou.
      mistakes:
        shapes: Confundem as formas das portas.
        circle: Não notam a bolinha da porta $NOT.
        brackets: Vão da esquerda para a direita, e ignoram os parênteses.
      say:
        shapes: $AND é reta atrás, e $OR é curva. $XOR tem uma curva a mais.
        circle: A bolinha quer dizer inverter. O que entra nela? Então, o que sai?
        brackets: Os parênteses são a primeira porta. Escreva a saída dela ao lado da linha.

book:
  trail:
    title: Acenda as luzes
    how: A cada desafio resolvido, pinte a lâmpada dele.
  rules:
    aim: Transforme a fila de bits do **centro** na **meta**. Um bit é 0 ou 1.
    play: Cada **jogada** usa uma das cartas de **operador** ao lado do número do desafio e uma fila de **origem**, como um **imediato** (carta que é uma fila de bits). Resolva cada coluna com a origem e o centro.
    write: Escreva a jogada numa linha e o novo centro nos quadros. A próxima jogada parte dessa fila.
    once: Use todas as linhas. Cada carta vale **uma vez**, e algumas sobram.
  register: Reg.
  into_register: $play → Reg.
  house_rule: "**$card** é uma carta extra: $rule."
  operator:
    or: "**$card** dá 1 onde ao menos um bit é 1. Assim, um 1 na origem **liga esse bit**, e um 0 o deixa como estava."
    and: "**$card** dá 1 só onde ambos os bits são 1. Assim, um 0 na origem **desliga esse bit**, e um 1 o deixa como estava."
    not: "**$card inverte cada bit**: 0 passa a 1, e 1 passa a 0. Não usa origem. Faz diferença jogá-lo antes ou depois."
    xor: "**$card** dá 1 só onde os dois bits diferem. Assim, um 1 na origem **inverte esse bit**, e um 0 o deixa como estava."
    negated: Como os outros operadores com origem, age coluna a coluna.
    shift: Não usa origem, e cada bit anda uma casa.
  idea:
    register:
      title: Seu registrador
      how: Seu **registrador** (Reg.) é uma fila só sua. Pode ser a origem, no lugar de um imediato, e mudar muitos bits de uma vez. Não é carta, então você pode usá-lo de novo.
    house:
      title: Cartas extras
      how: O nome de um **imediato extra** são os seus bits. Jogue-o como qualquer imediato. Ele pode mudar vários bits de uma vez.
    prepare:
      title: Prepare-se
      how: Uma jogada pode **mudar seu registrador**, sem mexer no centro. Escreva “→ Reg.” depois dela. Combine a origem com o registrador e ponha o novo registrador nos quadros. Depois use-o como origem.
    long:
      title: Quatro jogadas
      how: Não há cartas novas, mas são **quatro jogadas**. Pense de trás para a frente, a partir da meta. Qual pode ser a última jogada, e como devem estar as filas antes dela?
  hint:
    lead: Tente primeiro. Se a dica for uma fila de bits, forme essa fila na primeira jogada.
    spare: Não precisa de $card.
    center: "Centro: $row"
    own: "Registrador: $row"

# In a variation, each phrase below takes the place of the one with the same key above.
# These are for any table but two players with eight bits.
variation:
  setup.pick: "Forme os $registers registradores. Ache suas seis cartas sem ninguém olhar. Embaralhe o resto: é o monte."
  setup.shuffle: Forme os $registers registradores como na figura. Embaralhe as $cards cartas e dê seis a cada um. O resto, para baixo, é o monte.
  reference.aim: Juntos, $players jogadores transformam a fila de $width bits do **centro** na **meta**. Uma fila de $width bits é um **registrador**, com os bits numerados de 1 a $width a partir da direita.
  reference.setup.rows: "Forme $registers registradores de $width bits: um por jogador e o centro."
  reference.setup.goal: "Embaralhe os bits do centro, com $easier (mais fácil) ou $harder (mais difícil) em 0. Anote essa fila: é a meta."
  reference.setup.toss: "Lance uma moeda para cada um dos $bit_cards bits: cara é 1."
  reference.setup.copy: Sentem como diz o desafio. Copiem os $registers registradores com as $bit_cards cartas de bit.
  reference.seats.facing: "**Frente a frente,** cada um lê as filas do seu lado. A lê esta fila como $a e B como $b: o bit 1 de B é o bit $width de A."
  reference.seats.facing_short: "Cada um lê as filas do seu lado: o bit 1 de B é o bit $width de A."
  reference.standard.bits: "**Bits:** para cima é 1, para baixo é 0. Ouros, do ás ao $width, são o registrador de A, e paus, o de outro jogador, com o ás à direita do dono. Reis e curingas (ou cartas de sobra) são o centro."
  reference.table.shows: A meta, acima de $registers registradores de $width bits. Cada jogador tem seis cartas, e há um monte.
  guide.steps.hook: "**Início.** Mostre uma fila de $width bits e uma meta. Pergunte: como mudar um só bit, se cada jogada age na fila toda? Conte que um processador tem o mesmo problema."
  guide.vocabulary.register: "**Registrador:** uma fila de $width bits."
  unit.playing.lay_out: Formem o centro e o registrador de cada jogador.
  unit.playing.hands: Pegue as cartas da sua lista, abertas. Sem trocar nem comprar.
  unit.lessons.binary.playing.hands: Pegue as cartas da sua lista, abertas. Sem trocar.
  unit.lessons.and_or.game: $AND só desliga bits, e $OR só liga. $BLACK 3 é a fila $black3_row, e $RED 3 é $red3_row.

# For one player.
solo:
  setup.seats.facing: jogo individual
  setup.seats.side_by_side: jogo individual
  setup.sit.facing: O jogo é individual.
  setup.sit.side_by_side: O jogo é individual.
  setup.pick: "Forme os dois registradores. Ache as seis cartas da sua lista. Embaralhe o resto: é o monte."
  setup.shuffle: Forme os dois registradores como na figura. Embaralhe as $cards cartas e pegue seis. O resto, para baixo, é o monte.
  setup.plan: "Planeje antes: a ordem das jogadas importa."
  reference.aim: Transforme a fila de $width bits do **centro** na **meta**. Uma fila de $width bits é um **registrador**, com os bits numerados de 1 a $width a partir da direita.
  reference.setup.rows: "Forme dois registradores de $width bits: o seu e o centro."
  reference.setup.deal: Embaralhe as outras $cards cartas e pegue seis. O resto, para baixo, é o **monte**.
  reference.setup.copy: Copie os dois registradores do desafio com as $bit_cards cartas de bit.
  reference.setup.pick: Ache as seis cartas da sua lista.
  reference.setup.then: "**Depois**, jogue um turno após o outro. Este kit é para **$rules** e **$seats**."
  reference.plays.how: "Numa **jogada**, uma carta de operador combina uma fila de **origem** com uma de **destino**, coluna a coluna. **Só o destino muda.** As cartas jogadas saem. Vale jogar (origem → destino):"
  reference.ending.win: Você **vence** assim que o centro fica igual à meta. A folha do desafio diz quanto vale a vitória.
  mat.checker: Anote cada jogada e a fila que ela muda.
  guide.aim: "**Objetivo.** Prever o que $operators fazem a uma fila de bits, e usar máscaras para mudar só os bits escolhidos. Cada estudante joga por si e anota cada jogada."
  unit.about: Jogando, a turma conhece o binário e depois $operators. Seguem-se programas curtos, máscaras e portas lógicas. O jogo é individual. Na hora do jogo, a mão só tem operadores já ensinados. A folha de regras traz o jogo completo, com monte, para depois.
  reference.ending.lose: O monte nunca é refeito. Quando acabar, siga com as cartas que restam. Você **perde** se elas não puderem formar a meta.
  reference.turn.advanced: "**Regras avançadas.** Uma ação é uma jogada ou, uma vez por turno, **empilhar**: pôr uma carta aberta numa pilha. Não há descarte. Se não empilhou, em cada compra pode **desempilhar** a carta do topo."
  reference.standard.bits: "**Bits:** para cima é 1, para baixo é 0. Ouros, do ás ao $width, são o seu registrador, com o ás à direita. Reis e curingas (ou cartas de sobra) são o centro."
  hint.center_only: "Não mexa no seu registrador: trabalhe no centro."
  key.proved.hands: Todo desafio pode ser vencido com a mão inicial, seja qual for a ordem do monte, e nunca abaixo do mínimo com essas seis cartas. Uma carta comprada pode vencer antes; por isso, essa vitória vale só 1 ponto.
  key.stuck_title: Se alguém não avança
  key.stuck: Dê uma dica por vez e deixe tentar de novo antes da próxima. Cada solução aqui é uma das mais curtas; pode haver outras. **printkit solve CÓDIGO** resolve qualquer desafio pelo código.
  guide.steps.lay_out: "**Preparação.** Dê um kit a cada estudante, que monta o primeiro desafio e o confere com a folha antes de jogar."
  guide.steps.play: "**Jogo.** Cada estudante faz os desafios em ordem e anota as jogadas. Peça uma previsão antes de virarem qualquer bit. A quem não avança, dê uma dica por vez."
  guide.steps.close: "**Encerramento.** Recolha as fichas enquanto a turma conta as cartas. Pergunte: que cartas você jogaria para mudar um só bit, e por quê?"
  unit.playing.lay_out: Forme o centro e o seu registrador.
  unit.lessons.programs.game: Planeje todas as jogadas antes de virar um bit. Para vencer em três, mude primeiro o seu registrador e depois use-o no centro.

# For three or four players.
team:
  setup.seats.facing: $players jogadores frente a frente
  setup.seats.side_by_side: $players jogadores lado a lado
  setup.sit.facing: Sente do lado do seu registrador.
  setup.fold_first: Dobrem as duas abas para trás. Vizinhos dividem uma.
  setup.plan: "Planejem antes: a ordem importa, e vale passar."
  key.proved.hands: Todo desafio pode ser vencido com as mãos iniciais, com qualquer monte, e nunca abaixo do mínimo se cada um usar só suas seis cartas. Quem tem a vez cedo demais passa. Carta comprada ou repassada pode vencer antes, mas vale só 1 ponto.
  reference.setup.pick: Um por vez, ache as seis cartas da sua lista, sem ninguém olhar.
  reference.setup.then: "**Depois**, escolham quem começa e joguem na ordem das letras. Falem das cartas, mas sem mostrá-las. Se faltar alguém, um de vocês joga por dois. Este kit é para **$rules** e **$seats**."
  reference.plays.how: "Numa **jogada**, uma carta de operador combina uma fila de **origem** com uma de **destino**, coluna a coluna. **Só o destino muda.** As cartas jogadas saem. Nunca use o registrador de outra pessoa. Vale jogar (origem → destino):"
  reference.turn.how: Faça quantas ações quiser, em qualquer ordem, ou passe. Depois compre até ter seis cartas.
  reference.seats.side_by_side: "**Lado a lado,** todos leem igual. Frente a frente, A e C ficam do mesmo lado e também leem igual."
  reference.ending.win: Vocês **vencem** assim que o centro fica igual à meta. A folha do desafio diz quanto vale a vitória.
  reference.example.win: Agora outra pessoa pode vencer com $played.
  reference.table.partner_hand: Cada outra mão
  reference.table.partner: De colega
  mat.checker: Anote cada jogada e a fila que ela muda. Num grupo de $with_checker, quem anota é o fiscal; troquem de papel a cada rodada.
  guide.aim: "**Objetivo.** Prever o que $operators fazem a uma fila de bits, e usar máscaras para mudar só os bits escolhidos. A turma trabalha em grupos de $players. Quem sobra é o fiscal, que anota cada jogada; se faltar um, alguém joga por dois."
  unit.about: "Jogando, a turma conhece o binário e depois $operators. Seguem-se programas curtos, máscaras e portas lógicas. O trabalho é em grupos de $players; quem sobra confere cada jogada e, se faltar um, alguém joga por dois. Na hora do jogo, as mãos ficam abertas e só têm operadores já ensinados. Os desafios são curtos, e nem todos jogam em cada um: troque os lugares entre eles. A folha de regras traz o jogo completo, com mãos ocultas e monte, para depois."

# For a deck with immediates of one's own.
house:
  reference.immediates.how: Um imediato é uma fila fixa de bits. Os numerados têm um bit diferente. Jogue-o junto com um operador.
  question.immediate: Um bit da origem difere dos outros.

# For gates that are drawn as IEC's rectangles.
iec:
  topic.gates.ask: Siga os bits da esquerda para a direita e escreva a saída de cada porta no quadro vazio depois dela. O sinal dentro da porta é o nome dela, não um bit.
  unit.lessons.gates.mistakes.shapes: Confundem os sinais das portas, ou leem um sinal como bit.
  unit.lessons.gates.say.shapes: O sinal diz quantas entradas devem ser 1. $AND (&) exige as duas, $OR (≥1) ao menos uma, e $XOR (=1) exatamente uma.
