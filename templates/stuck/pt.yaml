# What a stuck table is told. This translation is machine-made, and no native speaker has checked it.
language: pt
verdict:
  already_won: O jogo já está ganho.
  won: {one: Vitória em $count jogada., other: Vitória em $count jogadas.}
  winnable: {one: É possível vencer em $count jogada., other: É possível vencer em $count jogadas.}
  still: {one: Ainda é possível vencer em $count jogada., other: Ainda é possível vencer em $count jogadas.}
  still_more: {one: Ainda é possível vencer com mais $count jogada., other: Ainda é possível vencer com mais $count jogadas.}
  unknown: "Não se sabe: a busca chegou ao limite."
  no_proof: Isso não prova que o jogo está perdido.
  at_least: Daqui em diante, são necessárias pelo menos $count jogadas para vencer.
  needs_draws: Com as cartas da mão não é possível vencer.
  hope: Se houver monte, uma compra ainda pode dar a vitória. Adicione as compras, ou indique as mãos como estão.
  lost: Não é mais possível vencer.
  never: Não é possível vencer.
  goals: "Metas alcançadas: $reached de $goals."
  any_cards: As mãos não são conhecidas, então isto conta com as melhores cartas do baralho. Para uma ajuda sob medida, indique as mãos como estão.
  no_draw: Nenhuma carta comprada pode salvar o jogo.
turn:
  give: Indique a carta-guia, as cartas da mesa e a mão.
  nothing: Com esta mão, nenhuma jogada pega cartas.
  best: {one: A melhor jogada pega $count carta., other: A melhor jogada pega $count cartas.}
  hidden: O resto de cada monte está oculto, então não é possível provar uma vitória.
  hint: Procure uma só jogada que pegue $taken.
move: {play: Jogada $number ($said), step: Passo $number ($said)}
par:
  beaten: Isso supera o mínimo, que é $par.
  made: Isso atinge o mínimo, que é $par.
  missed: O mínimo, que é $par, está fora de alcance.
  missed_by: "$move: aqui o mínimo, que é $par, ficou fora de alcance."
blame:
  none: "Nenhuma jogada tem culpa: antes também não era possível vencer."
  unsure: "$move: depois não era possível vencer. A busca não soube dizer se antes era."
  lost: {one: "$move: aqui o jogo foi perdido. Antes, bastava $count jogada.", other: "$move: aqui o jogo foi perdido. Antes, bastavam $count jogadas."}
made:
  draw: $player compra $cards
  discard: $player descarta $cards
  push: $player empilha $cards
  take: $play contra $test, pega $taken
typed:
  draw: compra, comprar, desempilha, desempilhar
  discard: descarta, descartar
  push: empilha, empilhar
answer: {play: $play., goal: Isso alcança a meta., wins: Isso vence o jogo.}
facts: {par: Mínimo $par, clear: Limpar a mesa, collect: Juntar os números, ordinary: Uma partida comum, level: "nível: $level"}
ask: {who: "Quem jogou?", operator: "Qual operador?", target: "Sobre qual fila?", source: "Com o quê?", play: "O que foi jogado?", wild: "Valendo o quê?"}
row:
  read_by: como $player lê
  hand_of: Mão de $player
  hand: Mão
  faces: Faces do dado
  collect: Falta juntar
  pile: Monte $number
  set: Conjunto $set
  next_first: primeiro a próxima
  top_first: primeiro a de cima
