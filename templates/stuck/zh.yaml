# What a stuck table is told. This translation is machine-made, and no native speaker has checked it.
language: zh
verdict:
  already_won: 已经获胜。
  won: 用 $count 步获胜。
  winnable: 可以获胜，需要 $count 步。
  still: 仍然可以获胜，需要 $count 步。
  still_more: 仍然可以获胜，还需要 $count 步。
  unknown: 无法确定：搜索已达上限。
  no_proof: 这并不说明已经输了。
  at_least: 从现在起至少还要 $count 步才能获胜。
  needs_draws: 只靠现有的手牌无法获胜。
  hope: 如果有牌堆，摸牌后也许还能获胜。请添加摸到的牌，或照实际情况设置手牌。
  lost: 已经无法获胜。
  never: 无法获胜。
  goals: 共 $goals 个目标，已达成 $reached 个。
  any_cards: 手牌未知，所以这里按整副牌中最有利的牌计算。要得到合适的帮助，请照实际情况设置手牌。
  no_draw: 摸到任何牌都无法挽回。
turn:
  give: 请输入标准牌、桌面牌和手牌。
  nothing: 用这些手牌，怎么出都拿不到牌。
  best: 最好的出法能拿走 $count 张牌。
  hidden: 每堆下面的牌看不到，所以无法证明能否获胜。
  hint: 找一种出法，一次拿走 $taken。
move: {play: 第 $number 步（$said）, step: 第 $number 次行动（$said）}
par:
  beaten: 这比最少步数（$par 步）还少。
  made: 这正好是最少步数（$par 步）。
  missed: 已经达不到最少步数（$par 步）。
  missed_by: $move之后，就达不到最少步数（$par 步）了。
blame:
  none: 不怪任何一步：出牌之前就无法获胜。
  unsure: $move之后无法获胜。搜索未能确定在此之前能否获胜。
  lost: $move之后就无法获胜了。在此之前，再走 $count 步就能获胜。
made:
  draw: $player 摸牌：$cards
  discard: $player 弃牌：$cards
  push: $player 入栈：$cards
  take: 标准牌是 $test，出“$play”，拿走 $taken
typed:
  draw: 摸, 摸牌, 摸到, 出栈
  discard: 弃, 弃牌, 弃掉
  push: 入栈
answer: {play: $play。, goal: 这样就达成了目标。, wins: 这样就获胜了。}
facts: {par: 最少 $par 步, clear: 清空桌面, collect: 收集数字, ordinary: 普通对局, level: 级别：$level}
ask: {who: 谁出的牌？, operator: 哪个运算符？, target: 接收行是哪一行？, source: 来源是什么？, play: 出了什么？, wild: 当作什么？}
row:
  read_by: 从 $player 这边看
  hand_of: $player 的手牌
  hand: 手牌
  faces: 骰面
  collect: 还要收集
  pile: 第 $number 堆
  set: 集合 $set
  next_first: 下一张在最前
  top_first: 最上面的在最前
