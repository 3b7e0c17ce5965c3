# The web page's words. $name is a placeholder. A field has a label, and may have a line of help.
# This translation is machine-made, and no native speaker has checked it.
# The names of cards, topics and lessons come from each game's own language file.
nav:
  label: Ferramentas
  start: Início
  kit: Seu kit
  randomizer: Projetar um desafio
  stuck: Grupo sem saída
  undo: Desfazer
  redo: Refazer
message:
  error: "Problema: "
  warning: "Confira: "
  errors: {one: "É preciso mudar $count escolha.", many: "É preciso mudar $count de escolhas.", other: "É preciso mudar $count escolhas."}
  warnings: Vale a pena conferir algo antes de imprimir.
  show: Mostrar
  reset: Remover esta opção
  no_answer: O printkit não responde. Ainda está em execução? Seu trabalho fica guardado, e a página continua quando ele voltar.
  no_python: O printkit não conseguiu iniciar neste navegador. Verifique a conexão e recarregue a página, ou tente um navegador mais novo.
  not_kept: Este navegador não vai guardar seu trabalho. Baixe o kit antes de sair e abra-o aqui na próxima vez.
  too_large: Esse arquivo passa do limite de $count MB. Use um menor.
  quoted: “$text”
  comma: ", "
  machine_made: Esta tradução foi feita por máquina e pode ter erros.
notice:
  opened: Arquivo $name aberto, no lugar do kit que estava aqui.
  given: Foi aberto o kit com que o printkit foi iniciado.
  list_replaced: A lista de $name substituiu os seus nomes.
  list_edited: Os nomes agora estão numa lista que você pode editar, no lugar de $name.
  game_kept: As escolhas que só servem para “$game” ficam guardadas para quando você voltar a esse jogo.
  fresh: Você recomeçou do zero.
  style_replaced: O estilo preto e branco substituiu “$name”.
  thrift: As cartas agora são menores, e cabe mais em cada folha.
  close: Fechar
python:
  loading: Preparando. Demora mais na primeira visita.
  offline: Pronto. A partir de agora, funciona sem conexão.
start:
  title: O que você quer criar?
  lead: Jogos de cartas que ensinam lógica sem telas, prontos para imprimir.
  game: Escolha um jogo
  carry_on: Continuar o seu kit
  under_way: "$game: $job"
  packs: "Já prontos:"
  pack: $job, kit pronto para papel $paper
  pack_language: em $language
  more: Na aula, e depois
  randomizer: Mostre à turma um novo desafio, com solução garantida.
  stuck: Ainda é possível vencer? Ache a jogada que perdeu o jogo, ou dê uma dica.
  open: Abrir um kit salvo
  open_help: Escolha um zip que você baixou aqui e altere-o.
  private: Nomes e imagens ficam neste computador, e este navegador guarda o seu kit.
  fresh: Recomeçar do zero
  forget: Apagar meu trabalho deste computador
  forget_sure: Apagar o kit, os nomes e as imagens deste navegador? Não é possível desfazer.
game:
  central-processing.about: A partir de 10 anos. Leve oito bits a uma meta com AND, OR, XOR e NOT.
  big-small-same.about: De 3 a 10 anos. Compare números e aprenda o que são o “não” e os conjuntos.
job:
  cards: [Um jogo de cartas, "Um baralho, as regras e doze desafios, para experimentar."]
  lesson: [Uma aula para a turma, "Cartas para cada mesa, desafios, fichas e um plano de aula."]
  unit: [Seis aulas, "Cadernos, slides, prova e planos para uma unidade inteira."]
  worksheets: [Só fichas, "Cada estudante recebe questões próprias, e você, as respostas."]
  puzzles: [Um livro de desafios, "Quarenta desafios para uma criança e um lápis. Nada a recortar."]
  together: [Um jogo cooperativo, "Cheguem em casa antes do tubarão, num só tabuleiro."]
  saved: [Seu kit salvo]
kit:
  label: Suas escolhas
  game: Jogo
  job: O que criar
  skip: Ir para a prévia
  back: Voltar às perguntas
  see: Ver as páginas
  colour: Tinta ou toner
  in_colour: Em cores
  in_grey: Preto e branco
  names: Nomes, se quiser imprimi-los
  names_hint: Um nome por linha, ou linhas de uma planilha
  choose_list: Ou escolha um arquivo
  counted: Contados pelos nomes.
  left_out: "Ficou de fora: $name"
  understood: {one: "Como foi lido $count nome", many: "Como foram lidos $count de nomes", other: "Como foram lidos $count nomes"}
  group: grupo $name
  level: nível $number
  large_print: letra ampliada
  choose_file: Escolher arquivo
  own_theme: Usar um arquivo de estilo
  remove: Remover
  remove_this: Remover $name
  reading: Lendo…
  add: Adicionar
  add_to: Adicionar a $name
  what_to_add: O que adicionar a $name
  theme_colours: Voltar às cores normais
  usual: Como de costume
  mixed: Variados, do fácil ao difícil
  plays: {one: "Vitória em $count jogada", many: "Vitória em $count de jogadas", other: "Vitória em $count jogadas"}
  every_lesson: Todas as aulas
  lesson: Aula $number
  whole_class: A turma toda
  pupil: Estudante $number
  thrift: Para uma turma, cartas pequenas e folhas mais cheias gastam muito menos papel.
  use_thrift: Usar menos papel
  no_class: Em branco, cria um de cada.
  one_set: Isto cria só um. Sua turma fica guardada para os outros materiais.
  class_set: Isto cria o bastante para a turma toda.
  make_one_set: Criar só um
  make_class_set: Criar para a turma toda
  new_groups: A lista mudou desde que você baixou o kit, e alguém pode ter mudado de mesa.
  keep_groups: Manter os grupos anteriores
  only_part: "Isto é só uma parte do kit: $parts."
  whole_kit: Voltar ao kit completo
  more: Mais opções
group:
  your_class: Sua turma
  your_printer: Sua impressora
  teaching: O que você vai ensinar
  look: Aparência
  part: Reimprimir uma aula ou as páginas de alguém
  art: Cores, imagens e fontes
  play: Regras e variantes
  printer: Alinhar a impressora
  deck: Cartas e corte
  class: Grupos, reservas e lista da turma
  setups: Desafios
  worksheets: Fichas
  unit: Caderno e prova
  exports: Gráficas e mesas online
  general: Idioma, textos e novos desafios
preview:
  label: Prévia
  files: Arquivos do kit
  pages: Páginas deste arquivo
  page: $name, página $number
  page_number: Página
  of: de $count
  earlier: Anteriores
  later: Seguintes
  enlarge: Ampliar $name
  spare: opcional
  no_picture: Este arquivo não tem páginas para mostrar. Baixe-o para abrir.
  download_one: Baixar este arquivo
  download: Baixar tudo
  starting: Calculando os desafios…
  making: Criando $name ($number de $count)…
  failed: Nada para baixar até isso ser corrigido
  stale: Estas páginas são de antes da sua última alteração.
  sheets: {one: "$count folha", many: "$count de folhas", other: "$count folhas"}
  count_files: {one: "$count arquivo", many: "$count de arquivos", other: "$count arquivos"}
  no_print: não imprimir
  plan: "Plano de impressão: $sheets"
  optional: e, como opção, mais $count
  columns: {file: Arquivo, pages: Páginas, sheets: Folhas, ink: "Tinta, cm²", advice: Como imprimir}
  parts: {once: Imprimir uma vez, lesson: Imprimir antes de cada aula, one-lesson: Imprimir para a aula, test: Imprimir para a prova, optional: Opcional, unprinted: Não imprimir}
  needed: Total necessário
  actual_size: Imprima em tamanho real (100%), nunca com “ajustar à página”.
# A file's name is read a part at a time: worksheets-key.pdf is "Fichas, soluções".
file:
  deck: Cartas
  reprint: reimpressão
  reference: Regras
  setups: Desafios
  worksheets: Fichas
  workbook: Cadernos
  test: Prova
  slides: Slides
  puzzle-book: Livro de desafios
  mat: Tapetes de jogo
  hints: Tiras de dicas
  box: Caixa
  labels: Etiquetas
  groups: Grupos
  marks: Planilha de pontos
  guide: Guia docente
  calibration: Teste da impressora
  proof: Todas as cartas de uma vez
  die: Dado
  board: Tabuleiro
  exports: Exportação
  key: soluções
  fronts: frentes
  backs: versos
  large-print: letra ampliada
  lesson: aula $number
randomizer:
  about: Um desafio para o jogo e as regras do seu kit, com solução garantida.
  hardness: Dificuldade
  any: Qualquer
  easy: Fácil
  medium: Média
  hard: Difícil
  deal: Novo desafio
  fill: Tela cheia
  picture: A mesa. $facts
  from_seat: Do lado de $who
  hands: As mãos são secretas. Mostre uma por vez, sem os outros olharem.
  show_hand: Cartas de $who
stuck:
  code: Código do desafio
  code_help: Vem impresso em cada desafio.
  find: Buscar
  find_label: Buscar o desafio
  no_code: Sem código? Escolha o jogo
  unstarted: Digite o código da folha do grupo. Depois adicione as jogadas feitas, ou ponha as cartas como estão na mesa, para ver se ainda é possível vencer.
  made: Jogadas feitas
  counted_from: Contadas a partir das cartas como você as pôs. Desfazer traz de volta as jogadas anteriores.
  type: Ou digite uma jogada
  again: Recomeçar
  lost_it: perdeu o jogo
  missed_par: passou do mínimo
  go_back: Voltar para antes dela
  advice: Dicas e solução
  hints: Dicas
  hint: Mostrar uma dica
  answer: A solução, jogada a jogada
  next: Próxima jogada
  back: Voltar
  needs_change: É preciso corrigir as cartas.
  enter: Indique as cartas como estão na mesa.
  now: A mesa agora
  after: Após a jogada $number da solução
  tap: Toque no que estiver diferente da mesa real.
  locked: Volte ao início da solução para mudar a mesa.
  bit: $row, bit $number
  reads: "Para $who: "
  remove: "$row: remover $card"
  add: Adicionar…
  reached: Já alcançadas
card:
  back: Verso das cartas
  accent: Títulos
  number: Número
field:
  language: [Idioma]
  paper: [Papel]
  theme: [Estilo]
  materials: [O que vai no kit]
  seed: [Palavra para novos desafios, "Outra palavra ou número dá outros desafios, questões e grupos."]
  text: [Seus próprios textos, Substitui uma frase onde quer que seja impressa.]
  printer.duplex: ["Imprime frente e verso?"]
  printer.margin: [Borda que a impressora não alcança]
  printer.back_offset: [Deslocar os versos, "Para a direita e para baixo, se não coincidirem com as frentes. O teste da impressora dá os dois números."]
  printer.reverse_backs: [Versos em ordem inversa, Se você vira as folhas à mão e os versos saem nas folhas erradas.]
  printer.save_paper: [Pôr mais em cada folha, "Põe tapetes e listas de jogadas no verso de outras folhas, e encurta as soluções."]
  deck.copies: [Número de baralhos, A turma recebe um por mesa.]
  deck.size: [Tamanho das cartas, "Um nome, ou uma medida como 60x90mm."]
  deck.bit_size: [Tamanho das cartas de bit]
  deck.bleed: [Arte além do corte, Disfarça cortes um pouco tortos.]
  deck.gutter: [Espaço entre as cartas]
  deck.marks: [Como você vai cortar]
  deck.corner_radius: [Marcas para cantos redondos]
  deck.backs: [Verso nas cartas da mão]
  deck.kit_marks: [Símbolo da mesa em cada carta, Ajuda a devolver cartas perdidas.]
  deck.thickness: [Espessura de uma carta, A caixa é feita na medida.]
  deck.only: [Cartas perdidas a reimprimir, "Os nomes, separados por vírgulas."]
  deck.kit: [Mesa que as perdeu]
  deck.counts: [Cartas do baralho]
  deck.immediates: [Suas próprias filas de bits, "Separadas por vírgulas: 11110000, 10101010."]
  deck.highest: [Número mais alto, Escolha 5 para as crianças menores.]
  deck.add_to: [Baralho que você já tem, Imprime só as cartas que faltam nele.]
  deck.die: [Imprimir o dado]
  art.colors: [Cores]
  art.labels: [Nomes nas cartas]
  art.images: [Imagens nas cartas]
  art.logo: [Logotipo da escola]
  art.gate_symbols: [Símbolos das portas lógicas]
  art.fonts.text: [Fonte do texto]
  art.fonts.bold: [Fonte do negrito]
  art.fonts.display: [Fonte dos títulos]
  art.fonts.mono: [Fonte de bits e códigos]
  art.fonts.mono_bold: [Fonte dos bits grandes]
  art.fonts.fallback: [Fonte para outras escritas]
  class.name: [Nome da turma]
  class.size: ["Quantos estudantes?"]
  class.roster: [Lista da turma]
  class.pairing: [Quem senta com quem]
  class.keep_groups: [Manter grupos anteriores, "O groups.csv de um kit já baixado, para que as cartas dele ainda sirvam."]
  class.spare_kits: [Baralhos de reserva]
  class.spare_sheets: [Folhas de reserva sem nome]
  class.only: [Só uma pessoa, "As páginas dela de novo, com as mesmas questões."]
  class.encoding: ["Codificação da lista", "Mude se as letras dos nomes parecerem erradas."]
  class.keep_rows: ["Linhas a manter como estudantes", "Os números das linhas que ficaram de fora por engano."]
  class.sheet: [Aba da planilha a ler]
  class.name_column: [Coluna dos nomes, "O título, a letra ou o número."]
  class.group_column: [Coluna dos grupos]
  class.level_column: [Coluna dos níveis]
  class.large_print_column: [Coluna de quem precisa de letra ampliada]
  class.language_column: [Coluna do idioma falado em casa]
  setups.count: [Desafios por mesa, "Numa unidade, por aula."]
  setups.layout: [Desafios por página]
  setups.deal: [Cartas iniciais]
  setups.par: ["Qual é a dificuldade dos desafios?"]
  setups.difficulty: [Tipo de desafio, "Um número de 1 a 4, ou um intervalo. Conta os uns ou os zeros da meta, o que houver menos. Mais não é mais difícil."]
  big-small-same.setups.difficulty: [Difícil de adivinhar, "Um número de 1 a 4, ou um intervalo. Em 1, um palpite muitas vezes acha a melhor resposta."]
  setups.teamwork: [Todos os jogadores são necessários]
  setups.uses: [Cartas que todo desafio exige, "Separadas por vírgulas: nand, shl."]
  setups.goals: [Metas seguidas]
  setups.aim: [Objetivo dos desafios]
  worksheets.topics: [Temas, "Sem nenhum marcado, vêm todos os que servem para o jogo."]
  worksheets.level: ["Qual é o nível das questões?", O nível da lista da turma tem prioridade.]
  worksheets.questions: [Questões por tema]
  worksheets.versions: [Versões diferentes, "Deixe em branco para uma por estudante, ou dê um número."]
  worksheets.exit_ticket: [Terminar com um bilhete de saída]
  worksheets.bits: [Bits por questão]
  worksheets.operators: [Operadores nas questões]
  unit.lessons: ["Quais aulas?"]
  unit.minutes: [Minutos por aula]
  unit.workbook: [Caderno]
  unit.test_versions: [Versões da prova]
  unit.only: [Só uma aula, As cartas vêm com a primeira.]
  proof.guides: [Linhas de corte em “Todas as cartas de uma vez”]
  exports.formats: [Outros formatos das cartas]
  exports.dpi: [Pontos por polegada das imagens PNG]
  exports.tabletop_url: [Endereço das imagens para o Tabletop Simulator]
  play.players: [Jogadores por mesa]
  play.bits: [Bits por fila, Filas curtas são melhores para os mais novos.]
  play.rules: [Regras]
  play.seating: [Lugares]
  play.cards: [Cartas para jogar]
  play.level: ["O que a turma já pode aprender?", Cada etapa soma-se à anterior. As idades são aproximadas.]
  play.win: [Como vencer]
  play.sets: [Número de conjuntos]
  play.swap: [Trocar uma carta ao passar]
option:
  "yes": Sim
  "no": Não
  auto: Quando convier
  paper: {a4: A4, letter: Carta (EUA), legal: Legal (EUA), a3: A3, a5: A5, tabloid: Tabloide}
  theme: {classic: Clássico, mono: Preto e branco, circuit: Circuito, large-print: Letra ampliada}
  printer.duplex:
    long-edge: Sim, vira a página como um livro
    short-edge: Sim, vira a página como um bloco de notas
    manual: Não, vou virar as folhas à mão
    fold: Não, vou dobrar e colar as cartas
    none: Não, imprimir só a frente
  materials: {deck: Cartas, reference: Regras, setups: Desafios, worksheets: Fichas, workbook: Cadernos, test: Prova, slides: Slides, puzzle-book: Livro de desafios, mat: Tapetes de jogo, box: Caixa, guide: Guia docente, calibration: Teste da impressora, proof: Todas as cartas de uma vez}
  deck.marks: {crop: Com estilete e régua, lines: Com tesoura ou guilhotina, none: Sem marcas}
  art.gate_symbols: {ansi: Formas curvas (ANSI), iec: Retângulos (IEC)}
  class.pairing: {seeded: Por sorteio, in-order: Na ordem da lista}
  setups.layout: {page: Um, slips: "Vários, em tiras"}
  setups.deal: {hands: Indicadas na folha, shuffled: Embaralhadas e distribuídas}
  setups.aim: {both: Um pouco de cada, clear: Limpar a mesa, collect: Juntar números}
  worksheets.level: {1: Leve, 2: Normal, 3: Exigente}
  big-small-same.worksheets.level: {1: Só figuras, 2: "Sinais, com bolinhas para contar", 3: Sinais e números}
  unit.workbook: {booklet: Livreto dobrado, pages: Páginas inteiras}
  exports.formats: {svg: SVG, png: PNG, tabletop-simulator: Tabletop Simulator, game-crafter: The Game Crafter, makeplayingcards: MakePlayingCards, print-shop: PDF para gráfica}
  play.rules: {beginner: Básicas, advanced: "Avançadas, com pilha comum"}
  play.seating: {facing: Frente a frente, side-by-side: Lado a lado}
  play.cards: {custom: O baralho impresso, standard: Um baralho normal}
  play.win: {most: Pegar mais cartas, sequence: Juntar primeiro todos os números, together: "Juntos, contra um tubarão"}
  play.level:
    die: "De 3 a 5 anos: maior, menor ou igual, com um dado"
    basic: "A partir de 5: os sinais >, < e =="
    tandem: "A partir de 6: dois sinais juntos"
    not: "A partir de 6: o “não”"
    sets: "A partir de 7: conjuntos"
    arithmetic: "A partir de 8: somar e dobrar"
