# Words that both games print. $name is a placeholder, and **this** is bold.
# This translation is machine-made, and no native speaker has checked it.
language: pt
list:
  and: $first e $last
  or: $first ou $last
title:
  document: "$game: $part"
  deck: Baralho
  reprint: Cartas reimpressas
  reference: Folha de regras
  setups: Desafios
  setups_key: Soluções dos desafios
  calibration: Calibração
  proof: Prévia
  worksheets: Fichas
  worksheets_key: Soluções das fichas
  answers: Respostas
  exit_ticket: Bilhete de saída
  groups: Grupos
  mat: Tapete de jogo
  hints: Tiras de dicas
  box: Caixa
  labels: Etiquetas de envelope
  guide: Guia docente
  workbook: Caderno
  workbook_key: Soluções dos cadernos
  test: Prova
  test_key: Critérios de correção
  slides: Slides
  puzzle_book: Livro de desafios
advice:
  card: cartolina
  paper: papel
  long_edge: Frente e verso, pela borda longa, em $stock
  short_edge: Frente e verso, pela borda curta, em $stock
  one_side: Só frente, em $stock
  single_card: Só frente, em cartolina
  fold: Só frente, em papel; dobre no tracejado, cole e recorte
  fold_some: Só frente, em cartolina fina; dobre e cole as folhas com tracejado e recorte
  manual_fronts: Imprima primeiro, só frente, em $stock
  manual_backs: Vire as folhas de $file pela borda longa, recoloque-as e imprima este
  proof: Para ver na tela
  svg: Cada face em tamanho real
  png: Cada face em $dpi dpi
  service: Envie as imagens; quantities.csv liga cada frente ao seu verso
  tabletop: Veja em import.txt como carregar os baralhos
  print_shop: Para a gráfica; uma face de carta por página, com sangria
  groups: Não imprima; mantém estes grupos na próxima vez
  booklet: Frente e verso, pela borda curta, em papel; dobre juntas ao meio as folhas de cada caderno
  slides: Projete em tela cheia
  marks: Salve uma cópia e digite nela os pontos
tabletop:
  address: $file carrega todos os baralhos, mas só se souber onde estão as imagens. Ponha em exports.tabletop_url o endereço da pasta delas e gere os arquivos de novo. Para jogar online, envie-as para uma pasta na web, como https://example.org/cards. Só neste computador, basta um endereço como file:///C:/cards.
  saved: Copie $file para Saves/Saved Objects, na pasta do programa (Documents\My Games\Tabletop Simulator no Windows, ~/Library/Tabletop Simulator no macOS, ~/.local/share/Tabletop Simulator no Linux). Numa partida, escolha Objects, Saved Objects.
  cache: O programa guarda as imagens que já carregou. Se mudar as cartas, ponha-as num novo endereço.
  by_hand: Ou importe os baralhos à mão, sem endereço. Procure cada imagem e escolha Cloud, para que os outros jogadores a vejam, ou Local, só para este computador.
  how: No Tabletop Simulator, escolha Objects, Components, Cards, Custom Deck, uma vez para cada baralho abaixo.
  sideways: Deixe Sideways desligado, mesmo com cartas largas. Essa opção gira a vista ampliada, e estas imagens já estão na posição certa.
calibration:
  print: Imprima esta folha em frente e verso, em tamanho real, como vai imprimir o baralho.
  rulers: Meça uma das réguas. Se estiver curta ou longa, desative “ajustar à página” e imprima de novo.
  light: Vire a folha, segure-a contra a luz e siga os passos do verso.
  flip: "**A virada.** Ache o círculo preto da frente. Ele deve ficar no quadro “Certo”."
  right: Certo
  wrong: Borda errada
  flip_fix: Se ficar no outro quadro, mude a borda de virada na janela de impressão, ou ponha $other em printer.duplex.
  offset: "**O desvio.** Uma linha da frente cruza cada escala. Leia o número do traço que ela cobre."
  type: "Digite os dois números na configuração:"
  across: primeiro
  down: segundo
  check: "**A verificação.** Imprima esta folha outra vez com os novos números. A cruz fica então no meio do anel."
  current: "Impresso com: $setting"
edge:
  front: $kit · folha $number de $total · frente
  back: $kit · folha $number de $total · verso
  cut_order: "Corte em ordem: (1) as linhas paralelas a este texto, de marca a marca, sem chegar às bordas do papel; (2) as outras, de ponta a ponta."
  fold: Dobre no tracejado, com a impressão para fora. Cole, deixe secar e corte nas linhas.
  two_sizes: ✂ Corte primeiro a tira de cartas pequenas. Depois corte em todas as linhas retas, deste lado.
term:
  setup: Desafio
  code: Código
  # Not "par", which means an even number, or a pair.
  par: Mínimo
  goal: Meta
  kit: Kit
  notes: Anotações
  given_to: Entregue a
  how_many: Quantos
  first: Primeiro
  last: Último
setup:
  title: Desafio $number
solution:
  start: Início
kit:
  name: Kit $number $symbol
  count_back: Conte as cartas antes de fechar
  total: {one: "$count carta ao todo", many: "$count de cartas ao todo", other: "$count cartas ao todo"}
  slip:
    check: "Olhe contra a luz: os lados devem coincidir."
    cut: Recorte esta tira e, depois, as cartas.
    keep: Guarde a tira para conferir as cartas.
  pack_away: Conte as cartas ao guardar
sheet:
  name: Nome
  example: Exemplo
  working_space: Rascunho
  glue: cole
  make_box: Corte nas linhas contínuas, vinque e dobre as tracejadas e cole a aba por dentro da borda oposta.
  check: questões
  continued: $title (continuação)
  cut: corte
  fold: dobre
  number: N.º $number
spoken:  # never printed: a screen reader says these
  space: Espaço para a resposta
  boxes: "Quadros a preencher: $count"
  answer: "Resposta: $answer"
  circled: Circulado
  gap: O que vai aqui?
  places: "Casas, a partir da esquerda: $numbers"
mat:
  part: Linha $row, coluna $column. Apare no traço e junte.
plan:
  title: Plano de impressão
  actual_size: "Imprima em **tamanho real** (100%), nunca com “ajustar à página”. Os arquivos já vêm multiplicados: **uma cópia** de cada serve para todos."
  pupils: {one: "$count estudante", many: "$count de estudantes", other: "$count estudantes"}
  class: {one: "Para $pupils, com $count kit.", many: "Para $pupils, com $count de kits.", other: "Para $pupils, com $count kits."}
  file: Arquivo
  pages: Págs.
  sheets: Folhas
  how: Como imprimir
  total: {one: "Você precisa de **$count folha**, além deste guia.", many: "Você precisa de **$count de folhas**, além deste guia.", other: "Você precisa de **$count folhas**, além deste guia."}
  tips_title: Na impressora
  tips:
    trial: Imprima só a primeira folha do baralho e olhe-a contra a luz. Se os versos não coincidirem, junte **calibration** a materials, na configuração.
    stacks: "Folhas com cartas do mesmo tamanho têm os mesmos cortes: corte várias juntas."
    answers: Soluções e dicas trazem respostas. Separe-as do material da turma.
  when:
    once: {one: "Uma só vez: $count folha", many: "Uma só vez: $count de folhas", other: "Uma só vez: $count folhas"}
    lesson: {one: "Para a aula: $count folha", many: "Para a aula: $count de folhas", other: "Para a aula: $count folhas"}
    optional: {one: "Opcional: $count folha", many: "Opcional: $count de folhas", other: "Opcional: $count folhas"}
    each_lesson: {one: "Antes de cada aula: $count folha ao todo", many: "Antes de cada aula: $count de folhas ao todo", other: "Antes de cada aula: $count folhas ao todo"}
    nothing: "Antes de cada aula: nada"
    test: {one: "Para a prova: $count folha", many: "Para a prova: $count de folhas", other: "Para a prova: $count folhas"}
  why:
    once: Guarde os kits e as regras para a próxima turma.
    lesson: Estas folhas são gastas na aula.
    optional: É possível dar a aula sem imprimir isto.
    each_lesson: O nome de cada arquivo indica a aula.
    nothing: Os slides mostram os desafios. Sem projetor, imprima os desafios opcionais da aula.
    test: Guarde-as até o fim da última aula.
  on_screen: Não imprimir
lesson:
  title: Uma aula de $minutes minutos
  minutes: Minutos
  vocabulary: Vocabulário
  mistakes: Erros comuns
  curriculum: Relação com o currículo
  check_codes: Confira estes códigos na edição que a sua escola segue.
  worked_play: Um exemplo para projetar
  ticket: Reserve tempo para o bilhete de saída, no fim da ficha.
  untaught: "A ficha também tem temas que vão além desta aula; resolva antes os exemplos deles: $topics."
  next_play: Próxima jogada
  won: Vitória!
hint:
  title:
    idea: "Dica 1: a ideia"
    cards: "Dica 2: as cartas"
    first_play: "Dica 3: a primeira jogada"
key:
  solution: $title · mínimo $par
  proved_title: O que está provado
  stuck_title: Se um grupo não avança
  stuck: Dê uma dica por vez e deixe tentar de novo antes da próxima. Cada solução aqui é uma das mais curtas; pode haver outras. **printkit solve CÓDIGO** resolve qualquer desafio pelo código.
  stuck_short: Peça para recomeçar. Diga as cartas da primeira jogada e depois dê uma jogada por vez. Cada solução aqui é uma das mais curtas; pode haver outras. **printkit solve CÓDIGO** também dá dicas.
  levels: "A turma só vê um símbolo do nível: $level1 é o nível 1, $level2 é o nível 2 e $level3 é o nível 3."
  marking: Ache cada ficha pelo ID, no alto. O código das questões, no rodapé, deve ser igual ao daqui. Depois desta tabela vêm as fichas, já com as respostas.
  sheet: Ficha
  score: Pontos
  scores: Pontuações
  questions: Questões $first a $last
  marking_alone: Ache cada ficha pelo ID, no alto. O código das questões, no rodapé, deve ser igual ao daqui.
  workbooks: Ache cada caderno pelo nome ou pelo ID. O código das questões de uma aula, no rodapé das páginas dela, deve ser igual ao daqui.
  part:
    practice: "**Prática:** $numbers."
    exit: "**Questão de saída:** $numbers."
    homework: "**Para casa:** $numbers."

unit:
  lesson: Aula $number
  lesson_title: "Aula $number: $title"
  aim: "**Objetivo.**"
  words: Palavras novas
  game_time: Hora do jogo
  part:
    exit: Questão de saída
    homework: "Para casa: $topic"
  contents:
    page: Página
    done: Em aula
    homework: Para casa
  overview: {one: "$count aula de $minutes minutos", many: "$count de aulas de $minutes minutos", other: "$count aulas de $minutes minutos"}
  marking: Correção
  changes: Se algo mudar
  advice:
    marking:
      exit: Confira a questão de saída de quem for terminando, pela sua linha nas soluções dos cadernos.
      homework: A tarefa de casa vem no caderno, após cada questão de saída. Corrija-a pela mesma linha.
      test: Aplique a prova após a última aula, com um minuto e meio por ponto. As versões perguntam o mesmo com outros números, e se alternam em cada grupo.
      totals: Digite os pontos numa cópia de marks.xlsx. Ela soma por tema, e mostra o que rever.
    changes:
      pupil: "Caderno perdido, ou alguém novo na turma: gere de novo com **--pupil NOME**, só para essas páginas."
      lesson: Para entregar uma aula por vez, gere com **--lesson N**. As questões são as mesmas do caderno completo.
      length: Para menos aulas, ou outra duração, mude **unit.lessons** e **unit.minutes**. Cada aula se apoia nas anteriores.
  steps:
    kits: "**Kits.** Mostre a lista de grupos. Cada grupo recorta o seu kit, e precisa de tesoura e envelope. Se já estiverem recortados, dê estes minutos ao jogo."
    starter: "**Aquecimento.**"
    example: "**Exemplo resolvido.**"
    game: "**Hora do jogo.** Faça o primeiro desafio com a turma. Grupos mais lentos podem deixar o último."
    practice: "**Prática.** A turma faz no caderno as questões numeradas da aula, até a de saída."
    exit: "**Questão de saída.** Individual, sem ajuda. Quem errar começa a próxima aula com você."
    close: "**Encerramento.** Os grupos contam as cartas. Passe a tarefa de casa do caderno."
  recall: "Comece pelo slide “Da última aula”. Depois pergunte:"
  expect: "**Resposta:**"
  slides: {one: "(Slide $first)", many: "(Slides $first–$last)", other: "(Slides $first–$last)"}
  example: Exemplo resolvido
  solutions: Soluções, com o mínimo de jogadas
  they: O que você vê
  say: O que dizer
  cutting:
    check: Achem as folhas com o número do seu kit.
    cut: Dividam as folhas e cortem nas linhas.
    count: Separem as cartas e contem.
    keep: Guardem num envelope. Vocês vão usá-las em todas as aulas.

slides:
  example: "Exemplo: $topic"
  answer: "$title: a resposta"
  kits: Montem o kit
  recall: Da última aula
  starter: Aquecimento
  idea: A ideia de hoje
  together: Sua vez
  hand: Suas cartas
  par: {one: "$title: vença em $count jogada", many: "$title: vença em $count de jogadas", other: "$title: vença em $count jogadas"}
  one_way: Esta é uma das soluções mais curtas. A sua pode ser outra.
  practice: No seu caderno
  open: Abra o caderno na aula $number.
  alone:
    example: Veja o exemplo.
    practice: Responda às questões que vêm depois.
    exit: Faça a questão de saída no fim, sem ajuda.
    homework: Deixe o “Para casa” para depois da aula.

test:
  total: Total
  marks: {one: "[$count ponto]", many: "[$count de pontos]", other: "[$count pontos]"}
  marks_title: Pontos
  scheme: {one: "A prova vale **$count ponto**. Veja a versão no alto e confira o código das questões no rodapé. Cada questão tem uma só resposta certa, que vale seja qual for o caminho.", many: "A prova vale **$count de pontos**. Veja a versão no alto e confira o código das questões no rodapé. Cada questão tem uma só resposta certa, que vale seja qual for o caminho.", other: "A prova vale **$count pontos**. Veja a versão no alto e confira o código das questões no rodapé. Cada questão tem uma só resposta certa, que vale seja qual for o caminho."}
  awarding: Como dar os pontos

marks:
  out_of: Máximo
  mean: Média da turma
  part:
    practice: Prática
    exit: Questão de saída
    homework: Para casa
book:
  tagline: $puzzles desafios para você e um lápis
  how_to_play: Como jogar
  chapter: "Capítulo $number: $title"
  page: pág. $page
  hints: Dicas
  stuck: Difícil? Há **dicas** na página $hints e **respostas** na página $answers.
  every_answer: As jogadas estão em ordem. Quando há uma segunda resposta certa, ela também está aqui; não há outras.
  or: "Ou:"
  codes: "Para adultos: um computador verificou cada desafio. Dê o código de um desafio a “printkit solve” para vê-lo resolvido."
  done:
    title: Parabéns!
    solved: Resolvi todos os $puzzles desafios.
    date: Data
