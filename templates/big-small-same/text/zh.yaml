# Big, Small, Same's words. $BIG, $SMALL, $SAME and $NOT are the cards' labels.
# This translation is machine-made, and no native speaker has checked it.
game:
  title: 大、小、一样
  credits: 《大、小、一样》改编自“A Card Game to Teach Kids Computer Science and Math”（javaunmoradi.com，2013）一文中未命名的游戏，原作者希望它保持开放。本版用 printkit 制作。
title:
  die: 骰子
  board: 棋盘
card:
  greater: 大
  less: 小
  equal: 一样
  not: 不
  wild: 万能牌
  set: 集合
  plus1: 加 1
  minus1: 减 1
  plus2: 加 2
  minus2: 减 2
  times2: 翻倍
  mod2: 单双数
  member: 元素
  back: 大、小、一样
  number: {n1: 一, n2: 二, n3: 三, n4: 四, n5: 五, n6: 六, n7: 七, n8: 八, n9: 九, n10: 十}
  kind:
    number: 数字牌
    operation: 符号牌
    marker: 集合标记
    member: 元素牌
  rule:
    greater: 比标准牌**大**
    less: 比标准牌**小**
    equal: 和标准牌**一样**大
    not: 配一张牌：拿走**其余的**
    wild: 可以代替其中一种
    set: "**元素**或标准牌的数"
    marker: 旁边放两个元素
    plus1: 标准牌 **+ 1**
    minus1: 标准牌 **− 1**
    plus2: 标准牌 **+ 2**
    minus2: 标准牌 **− 2**
    times2: 标准牌 **× 2**
    mod2: 比较**余数**
  quoted: "“$card”"
  or: 或
die:
  ordinary: 用普通骰子时：
sheet:
  make_die: 沿实线剪开，沿虚线压痕、折好，再把每条粘贴边粘在相接那一面的内侧。
level:
  die: {name: 骰子（3 至 5 岁）, idea: 大、小和一样大}
  basic: {name: 基础, idea: "“>”“<”和“==”三种符号"}
  tandem: {name: 组合, idea: 把两个符号连用，如“大或一样大”}
  not: {name: 不（!）, idea: 用“不”拿走其余的牌}
  sets: {name: 集合, idea: 在不在一个集合里}
  arithmetic: {name: 算术, idea: 先改变一个数，再比较}
say:
  greater: 比 $test 大
  less: 比 $test 小
  equal: 和 $test 一样大
  greater_equal: 比 $test 大或一样大
  less_equal: 比 $test 小或一样大
  not_greater: 不比 $test 大
  not_less: 不比 $test 小
  not_equal: 和 $test 不一样大
  in: 在集合 $set 里
  not_in: 不在集合 $set 里
term:
  difficulty: 难度
  showing: 桌面牌
  play: 出法
  test: 标准牌
  takes: 拿走
play:
  wild: $wild 当作 $sign
  takes: 标准牌是 $test，出“**$play**”，拿走 $taken。
  predict: 标准牌是 $test，出“**$play**”，能拿走哪些牌？
setup:
  facts: 最少 $par 步 · 难度 $difficulty · 级别：$level
challenge:
  clear: {other: 用 $count 步**清空桌面**。}
  collect: {other: 用 $count 步**收集$values**。}
  tests: 标准牌
  piles: 三堆牌
  sets: 集合
  hand: 你的手牌
  faces: 你的骰面
  plays: 你的出法
  how: 用剩下的第一张标准牌。只看每堆最上面的牌，符合的**全都**拿走：先读这张牌，最后读标准牌。每一步都必须拿到牌。
  shown: {other: 图中的牌，每种一张}
  named: {other: 数字 $values}
  score: {other: "**计分：**$count 步完成得 3 分，$more 步完成得 1 分。"}
  spend:
    face: 每一步选一个你的骰面。
    card: 每一步出一张手牌。
    pair: 每一步出一张手牌，或能搭配的两张，不能出三张。
  done:
    clear: 三堆牌都拿完，桌面就清空了。
    collect: 多拿了别的牌也没关系。
  no_draw: 不摸新牌，也不能跳过。
  cross_out: "**划掉**拿走的牌、出过的牌和标准牌。虚线的牌要等轮到它。"
  top: 顶
  write: 把出法写在它的方框里。
  circle: 在这一步的方框里圈出对应的鱼。
  no_roll: "**不用掷骰子。**每个骰面只能用一次。"
hint:
  last: 先想最后一步：标准牌是 $test，要拿走 $taken。
  uses: 只需要这些：$cards。
key:
  summary:
    other: 共 $count 个单人关卡。级别：$level。最少步数是获胜至少要出牌的次数。难度越高，越难靠猜用最少步数过关。
  proved: 用图中的牌，每一关都能以最少步数完成，而且不可能更少。每个解法在打印前都按规则重演过。
  marks: 每一步依次画出桌面牌、出法和标准牌。箭头指出拿走的牌。
reference:
  aim: 比大小，赢卡牌，一至四人玩。**级别：$level。**学习内容：$new。
  setup:
    title: 准备
    piles: 洗匀数字牌，背面朝上分成四堆。
    die: 把骰子放在大家都够得着的地方。商定谁先开始。
    hands: 洗匀符号牌，每人发三张。商定谁先开始。
    sets: {other: 洗匀元素牌。集合标记共 $count 个，每个旁边正面朝上放两张。}
    shuffle: 洗匀数字牌。
    deal: 背面朝上分成四堆。
    turn_up: 翻开每堆最上面的牌：上方是**标准牌**，下方是三张**桌面牌**。
  turn:
    title: 一个回合
    roll: 掷骰子，掷出“$BIG”“$SMALL”或“$SAME”。
    choose: 从手牌中**选**一种出法，大声说出来。
    take: 符合的桌面牌**全都拿走**，归自己。
    refill: "**弃掉**标准牌，翻开一张新的；拿走牌的地方也各翻开一张。轮到你左边的人。"
    draw: "**弃掉**标准牌和出过的牌。翻开新牌。摸牌，补足三张。"
    pass: 一张也拿不到就跳过，标准牌不变。
    swap: 一张也拿不到就跳过，可以弃一张牌，再摸一张。标准牌不变。
    compare: "**比一比。**先读桌面牌，最后读标准牌。"
    next: 轮到你左边的人。只要有出法能拿到牌，就不能跳过。
    pair: 每次出一张牌，或两张牌的组合。
    here: 这里 **$play** 表示“**$condition**”。
    sum: 这里 **$sign** 配 **$card** 表示“**$condition**”，因为 $sum。
    set: 标准牌上的数也算。
  aloud: "**大声说出来。**标准牌是 $test，桌面牌是 $showing，就问：“哪些牌**$condition**？”孩子回答后拿走 $taken。一起数圆点来检查。"
  ending:
    title: 怎样获胜
    most: 三堆桌面牌都拿完时，**牌最多**的人获胜。一样多就并列获胜。
    sequence: 最先集齐 **1 至 $highest 每个数**的人获胜。如果桌面牌先拿完，不同的数最多的人获胜；一样多时再比谁的牌多。
    alone: 一个人玩时，争取用最少的回合完成。
    stall: 所有人接连跳过时，翻一张新的标准牌。连续 $limit 张标准牌都没人拿到牌，就结束并计分。
  plays:
    title: 每种出法拿走什么
    how: 这里的标准牌是 $test。
    tandem: 每次出一张牌，或本页列出的一个组合；不能用其他组合。
    not: “!”不能单独出：另一张牌不拿的，它全都拿走。
    sets: 这里集合 A 的元素是 $members；标准牌上的数总是也算。
    say: 这样说
    takes: 拿走这些
    one: 每次出一张牌。
  arithmetic:
    title: 算术牌配一张比较牌
    how: 这里的标准牌是 $test。每张算术牌可以配任意一张比较牌，只在这一步改变标准牌。
  ordinary:
    title: 用普通扑克牌玩
    numbers: 每种花色的 A 至 $highest 是数字牌，A 算 1。
    basic: 从第二副牌中取出 $cards。
    sets: 其他的牌写在纸片上。
    suit:
      greater: {other: $count 张红桃当作 $card}
      less: {other: $count 张黑桃当作 $card}
      equal: {other: $count 张方块当作 $card}
      not: {other: $count 张梅花当作 $card}
      wild: {other: $count 张王牌当作 $card}
    copies: {other: 数字牌是 A 至 $highest 各 $count 张，A 算 1。}
  table: 两个孩子坐在桌边。标准牌在三堆桌面牌的上方。
  details:
    title: 给大人的话
    spare: 多出来的数字牌放进标准牌堆。
    sets: 集合牌和符号牌放在一起。
    hands: 没发完的符号牌是摸牌堆。初学时把手牌亮开。
    empty: 桌面牌堆拿完不再补；标准牌堆用完，就把它的弃牌洗匀再用。
    empty_both: 桌面牌堆拿完不再补；标准牌堆或摸牌堆用完，就把各自的弃牌洗匀再用。
    equal: “一样”写作 ==，这是程序员的写法：在程序里，一个 = 表示把数存起来。
    fish: 图中的白鱼代表标准牌。
mat:
  test: 标准牌
  discards: 用过的标准牌
  pile: 桌面牌
  operations: 摸牌堆
  played: 弃牌
  strip: 每收集到一个数就打个勾。你能集齐吗？
together:
  title: 游回家！
  home: 家
  story: 小鱼离家很远，大鲨鱼正要去堵住它的家门！**帮小鱼先到家。**一至四人玩，大家是一队。
  level: "**级别：$level。**"
  setup:
    start: 把小鱼和鲨鱼立在棋盘上各自的图案处。年龄最小的先开始。
    lay_out: 正面朝上摆三张**桌面牌**。再翻开牌堆最上面的一张，作为**标准牌**。
    hand: 洗匀符号牌，正面朝上摆 $size 张，作为大家共用的**手牌**。
  turn:
    pick: "**选**“$BIG”“$SMALL”或“$SAME”，说出来。必须能拿到牌。"
    choose: "**选**一种能拿到牌的出法，大声说出来。"
    swim: 符合的桌面牌**全都拿走**。每拿一张，小鱼就**游**一格。
    hide: 小鱼停在**海草**上了吗？那它就藏起来，鲨鱼这回合睡觉。
    shark: 如果没有，**鲨鱼**游一格。
    roll: 如果没有，替**鲨鱼**掷骰子：“$BIG”游两格，“$SMALL”游一格，“$SAME”不动。
    refill: "**弃掉**拿走的牌和标准牌。从牌堆补满空位，再翻一张新的标准牌。轮到你左边的人。"
    draw: "**弃掉**出过的牌、拿走的牌和标准牌，从各自的牌堆补上。轮到左边的人。"
  stuck: "**怎么出都拿不到牌？**弃掉手牌，重新摆 $size 张。还是不行？那么即使小鱼藏着，鲨鱼也要游；换一张标准牌，轮到左边的人。"
  ending: 小鱼先到家，**大家就都赢了**，多出几格也算。鲨鱼先到，小鱼就去朋友家过夜。再试一次吧！
  tip: "**小窍门：**尽量停在海草上；停不了，就拿最多的牌。大家都可以出主意，但由轮到的人决定。"
  easier: 太难了？让小鱼从第一丛海草出发。
  untried: 棋盘由计算机调试，还没有孩子试玩过。
  empty: 牌堆用完时，把它自己的弃牌洗匀再用。
  made_for: 级别：$level · 数字 1 至 $highest
  markers: 剪下这一条。剪出小鱼和鲨鱼，沿虚线折好，让它们立起来。
  discards: 用过的数字牌
  test: 数字牌和标准牌
  die: 鲨鱼的骰子
topic:
  bigger:
    title: 哪个大？
    ask: 圈出**大**的那个。
    ask_three: 圈出**最大**的。
    marking: 圈对且没有多圈得 1 分。打勾、用手指出等清楚的表示都可以。
  takes:
    title: 拿走哪些？
    ask: 粗边的是标准牌。圈出这种出法能拿走的每一张牌。
    marking: 符合的牌全部标出且没有多标得 1 分。标准牌上的记号不计。
    ask_pictures: 和粗边的牌比一比，符合的牌都圈出来。
  best_play:
    title: 最好的出法
    ask: 粗边的是标准牌。圈出拿牌最多的出法。
    marking: 圈对且没有圈其他出法得 1 分。数字牌上的记号不计。
    ask_pictures: 和粗边的牌比一比，圈出拿牌最多的那幅图。
  missing_sign:
    title: 填符号
    ask: 从左往右读，填上合适的符号：“$BIG”填 >，“$SMALL”填 <，“$SAME”填 ==。
    ask_pictures: 第一个数比第二个数大、小，还是一样大？圈出对的图。
    marking: 只圈出正确的图，或写出它的符号或词语，得 1 分。把 == 写成 = 也算对。
  odd_even:
    title: 单数和双数
    ask: 两个两个地分，正好分完的是双数，剩下一个的是单数。圈出答案。
    ask_number: 先算括号里的，再两个两个地分。写出余数：0 或 1。
  not_equivalents:
    title: 学说“不”
    ask: 符号“!”表示“$NOT”：另一张牌不拿的，它全都拿走。
    ask_number: 符号“!”表示“$NOT”：另一张牌不拿的，它全都拿走。填一个数，使两种出法拿走的牌相同。
    ask_pictures: 粗边的是标准牌。另一张牌不拿的，“$NOT”全都拿走。
  sets:
    title: 集合
    ask: 圈里的是这个集合的元素。在图下面的一行里圈出答案。
  smaller:
    title: 哪个小？
    ask: 圈出**小**的那个。
    ask_three: 圈出**最小**的。
    marking: 圈对且没有多圈得 1 分。打勾、用手指出等清楚的表示都可以。
question:
  odd: 单数
  even: 双数
  circle_odd: 圈出**单数**。
  circle_even: 圈出**双数**。
  left_over: "% 2 就是除以 2 的余数。"
  circle_taken: 圈出它能拿走的牌。
  same_as: 相当于
  sets:
    a: 哪些**在** $a 里？
    b: 哪些**在** $b 里？
    not_a: 哪些**不在** $a 里？
    not_b: 哪些**不在** $b 里？
    both: 哪些**同时在**两个集合里？
    either: 哪些在 $a **或** $b 里（都在也算）？
    only_a: 哪些在 $a 里，但**不在** $b 里？
    neither: 哪些两个集合里**都没有**？
  picture:
    card: 数字牌 $number
    thick: "$card（粗边）"
    dots: {other: $count 个圆点}
    outside: 圈外：$numbers
  circle_same: 圈出能拿走同样这些数的出法。
guide:
  aim: "**教学目标：**孩子能比较数的大小，并用完整的句子说出来。今天学习：$new。年龄最小的孩子可以分两次上，第一次上到游戏结束。"
  steps:
    hook: "**导入：**请三个孩子各拿一张数字牌，您举起一张标准牌。提问：谁的比我的大？谁的比我的小？一起数圆点，再在数轴上找到每个数。"
    show: "**演示：**出示“$BIG”“$SMALL”和“$SAME”，再演示今天的内容：$new。$rules投影示范对局（一个所有牌都亮开的单人关卡），每次翻页前先问这一步能拿走哪些牌。"
    lay_out: "**准备：**给每组发一套牌，各组按规则单摆好。"
    play: "**游戏：**先说理由，再拿牌：“2 比 4 小。”其他人数圆点检查。先玩完的小组可以一起试一个单人关卡。"
    worksheet: "**练习：**读出练习单上每道题的要求，一起做例题。"
    close: "**小结：**各组把牌分类并清点。提问：出“$BIG”时，标准牌是几最好？为什么？"
  vocabulary:
    test: "**标准牌：**大家都和它比的那个数。"
    play: "**桌面牌：**可以拿走的三张牌。"
    greater: "**$BIG（>）：**大于；在数轴上更靠后。"
    less: "**$SMALL（<）：**小于；离数轴的起点更近。"
    equal: "**$SAME（==）：**等于，这是程序员的写法。"
    not: "**$NOT（!）：**另一张牌不拿的所有牌。"
    set: "**集合：**放在一起的一些东西，其中每一个都是它的元素。"
    par: "**最少步数：**过关至少要出牌的次数。"
  mistakes:
    order: 比较的方向反了。总是先说桌面牌，最后说标准牌。
    one: 有两三张牌符合，却只拿一张。
    same: 出“$BIG”或“$SMALL”时，拿走了一样大的牌。
    not: 以为“不比它大”就是“比它小”。其实一样大的也要拿。
    upside_down: 把牌拿倒了，把 < 看成 >，或把 6 看成 9。圆的一头朝上。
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
  tandem: $equal 可以配 $other 一起出，符合其中任何一张的牌都拿走。
  not: 符号 $sign 表示**不**，要配另一张牌，如 $sign > 拿走不比标准牌大的牌。
  wild: ★ 可以代替 >、<、== 和 ! 中的任意一种。
  set: 集合拿走它的两个元素，**还有和标准牌相同的数**。
  arithmetic: $signs 要配一张比较牌，先改变标准牌，再比较。
  mod2: $sign 要配一张比较牌，两边的数都要变：双数变成 0，单数变成 1。
  not_word: 有“$sign”时，遮住鱼图要拿的牌，拿走其余的。
  tandem_word: 有两幅图时，符合第一幅的牌要拿，符合第二幅的也要拿。

working:
  sums: 算一算：$sums。
  dots: 数圆点：$numbers。
  count: 往上数：$numbers。
  so:
    greater: $number 比 $test **大**。
    less: $number 比 $test **小**。
    equal: $number 和 $test **一样**大。
  ask:
    greater: $number 比 $test 大吗？
    less: $number 比 $test 小吗？
    equal: $number 和 $test 一样大吗？
    greater_equal: $number 比 $test 大或一样大，对吗？
    less_equal: $number 比 $test 小或一样大，对吗？
  take: 是的，**拿走。**
  leave: 不是，留下。
  not_take: 不是，所以“$NOT”要**拿走它。**
  not_leave: 是的，所以“$NOT”要留下它。
  takes: {other: “**$play**”拿走 $count 张：$cards。}
  takes_none: “**$play**”一张也拿不到。
  most: 所以“**$play**”是最好的出法。

unit:
  about: 孩子在游戏中比较数的大小，并用完整的句子说出来。孩子不必识字：每句话都由您读出来，测验时也一样。**请在课前剪好套牌。**每一关只用已学过的牌。规则单上是完整玩法，可在最后一课之后使用。
  playing:
    lay_out: 照下一幅图摆牌。虚线的牌压在下面。
    play: 选一种出法。最上面的牌，符合的全都拿走。
    next: 收起出过的牌和标准牌。
    win: 三堆都拿完，就赢啦！
  steps:
    practice: "**练习：**一行一行地做：读出要求，让大家作答。做到检测题之前为止。"
    exit: "**检测题：**只读出要求，不给其他帮助。做错的孩子，下节课开始时由您先辅导。"
  advice:
    game_time:
      before: 第 1 课之前，先把大于 5 的数字牌收起来，第 3 课再用。准备一些小方块积木。
      lay: 各组照关卡图在桌垫上摆牌：标准牌放成一堆，下方摆三堆。虚线的牌压在它左边那张牌的下面。标准牌只在图里才有粗边。
      turns: 全组共用一份手牌，正面朝上。孩子轮流选出法，其他人检查。然后收起出过的牌和标准牌，改用下一张标准牌。
  fish: "**深色**的鱼是你要拿的牌，**白色**的鱼是标准牌。"
  say_it: "**说一说：**$conditions。"
  lessons:
    bigger:
      title: 大和小
      aim: 我会找出大的数和小的数。
      words:
        greater: "**大：**圆点更多。"
        less: "**小：**圆点更少。"
        test: "**标准牌：**大家都和它比。"
      starter: 一只手伸出 2 根手指，另一只手伸出 4 根。哪只手伸得多？
      starter_answer: 伸出 4 根的那只。所以 4 比 2 大。
      idea: 粗边的是标准牌。“$BIG”拿走比它大的数，“$SMALL”拿走比它小的数。
      game: 只用数字 1 至 5。说一说：“4 比 2 大。”
      mistakes:
        counting: 漏数圆点，或一个点数两次。
        always: 要求圈小的，却圈了大的。
      say:
        counting: 点一个，数一个。
        always: 用积木把两个数都搭出来。哪座塔矮？
    same:
      title: 一样大
      aim: 我会说一个数是大、是小，还是一样大。
      words:
        equal: "**一样：**圆点同样多。"
        compare: "**比较：**是大、是小，还是一样大？"
      starter: 两只手各伸出 3 根手指。哪只手伸得多？
      starter_answer: 都不多！每根手指都能找到朋友，两边一样多。
      idea: 3 不比 3 大，也不比 3 小。只有“$SAME”能拿走它。
      game: 只用数字 1 至 5。找找标准牌的双胞胎。
      mistakes:
        order: 从第二个数说起。
        sign: 分不清 > 和 <，或分不清两幅图。
      say:
        order: 用手指着第一张牌，从它说起：“2 比……”
        sign: 开口朝大数，大鱼挨着大数。
    takes:
      title: 全都拿走
      aim: 我会找出一种出法能拿走的每一张牌。
      words:
        play: "**出法：**“$BIG”“$SMALL”或“$SAME”。"
        every: "**全都：**每一个，一个也不漏。"
      starter: 用一只手伸出比 2 大的数。大家伸的都一样吗？
      starter_answer: 3、4、5 都对。
      idea: 一步可以拿走好几张牌。一张一张地检查。
      game: 现在所有的数字都要用。压在下面的牌要等下一步。
      mistakes:
        one: 找到一张符合的牌就停下。
        same: 出“$BIG”或“$SMALL”时，拿走了一样大的数。
      say:
        one: 这张符合。别的牌你问过了吗？
        same: 把圆点一个对一个。哪张牌有多出来的吗？
    best:
      title: 最好的出法
      aim: 我会选出拿牌最多的出法。
      words:
        most: "**最多：**比别的都多。"
        best: "**最好的出法：**拿到的牌最多。"
      starter: 你想赢一张写着 5 的牌，还是两张写着 1 的牌？
      starter_answer: 两张！这个游戏数的是牌，不是圆点。
      idea: 每种出法都试一试，数数能拿几张，再来选。
      game: 出牌前，先用手指表示每种出法能拿几张牌。
      mistakes:
        big: 总是选“$BIG”。
        first: 看到一种能拿到牌的出法，马上就选。
      say:
        big: 它能拿几张？“$SMALL”能拿几张？
        first: 这样可以。有没有别的出法能拿更多？
    or_same:
      title: 或一样大
      aim: 我会用两张牌表示“或一样大”。
      words:
        either: "**或：**符合哪一个都行。"
        pair: "**组合：**一步出两张牌。"
      starter: 4 岁或更大的孩子才能坐小火车。3 岁能坐吗？4 岁呢？5 岁呢？
      starter_answer: 3 岁不能。4 岁能，5 岁也能。
      idea: 把“$SAME”和“$BIG”或“$SMALL”一起出，一样大的数就也能拿走。
      game: 两张牌一起出，只算一步。
      mistakes:
        half: 只用了组合里的一张牌。
        both: 把“$BIG”和“$SMALL”一起出。
      say:
        half: 这张能拿哪些？那张呢？两份都拿走。
        both: 这两张不能一起出。选一张配“$SAME”试试。
    saying_not:
      title: 学说“不”
      aim: 我会用“$NOT”拿走其余所有的牌。
      words:
        others: "**不：**其余所有的。"
        not_greater: "**不比它大：**比它小，或一样大。"
      starter: 穿红衣服的请站起来。现在站着的坐下，坐着的站起来！谁站着？
      starter_answer: 所有**不**穿红衣服的人。
      idea: “$NOT”要配另一张牌。另一张牌不拿的，它全都拿走。
      game: 遮住另一张牌要拿的，再拿走其余的。
      mistakes:
        smaller: 以为“不比它大”就是“比它小”。
        alone: 单独出“$NOT”。
      say:
        smaller: 3 比 3 大吗？不是！所以它不比 3 大，拿走。
        alone: 不怎么样呢？给它配一张牌吧。
book:
  trail:
    title: 游回家
    how: 每解开一道谜题，就给它的泡泡涂上颜色。
  rules:
    aim: 拿走所有的**桌面牌**。粗边的牌是**标准牌**。
    play: 选一张手牌，在标准牌旁边的方框里**写下它的符号**。每张手牌只能用一次。
    take: 符合的桌面牌**全都划掉**。先读桌面牌，再读符号，最后读标准牌。每一步都必须拿到牌。
  aim:
    clear: 拿走所有的牌。
    collect: 带这个的牌都要拿：
  plays: {other: 你的出法}
  working: 表示“$says”，拿走 $taken。
  working_sum: 表示“$says”，因为 $sum。拿走 $taken。
  takes: 拿走 $taken。
  idea:
    compare:
      title: 大还是小
      how: "**$greater** 拿走比标准牌**大**的牌，**$less** 拿走比它**小**的牌。数数圆点，检查一下。"
    turns:
      title: 两步
      how: 现在有**两张标准牌**，各有一个方框。从有一个点的方框开始。第二步拿走剩下的牌。
    equal:
      title: 一样大
      how: "**$equal** 拿走和标准牌**一样**大的牌。“大”和“小”都拿不走它们。"
    piles:
      title: 一堆牌
      how: 同一个框里的牌是**一堆**，从左往右拿。虚线的牌要**等**前一张拿走后才能拿，每一步从每堆最多拿一张。
    collect:
      title: 贝壳
      how: 如果有**贝壳**，就要拿走每一张带贝壳的牌。可以顺便拿走别的牌，其余的不用拿完。
    tandem:
      title: 或一样大
      how: 在一个方框里写**两个符号**，两张牌都用掉。**$greater $equal** 拿走大的或一样大的，**$less $equal** 拿走小的或一样大的。
    not:
      title: 不
      how: "**$not** 表示**不**。把它和另一个符号写在同一个方框里，就拿走那个符号不拿的牌。"
    wild:
      title: 万能牌
      how: "**$wild** 可以代替 $greater、$less、$equal 或 $not，可以单独用，也可以当两个符号中的一个。画上星星，再写出你选的符号。"
    sets:
      title: 集合
      how: 集合牌拿走它的**两个元素**，还有**和标准牌相同的数**。把它的字母写在方框里。配上表示“不”的牌，就拿走其余所有的牌。
    sums:
      title: 加一加，减一减
      how: "**$plus1**、**$minus2** 这样的牌会先改变**标准牌**。在方框里写 $greater、$less 或 $equal，再挨着标准牌写上加几或减几。"
    times2:
      title: 翻倍
      how: "**$times2** 先把**标准牌**翻倍。在方框里写 $greater、$less 或 $equal，再挨着标准牌写 $times2。"
    mod2:
      title: 单数还是双数
      how: "**$mod2** 把双数都变成 0，单数都变成 1，标准牌也要变。在方框里写 $greater、$less 或 $equal，再写 $mod2。"
    long:
      title: 四步
      how: 没有新的牌，但要用**四步**。往后想一想：哪张牌要留到最后？
  die:
    rules:
      play: 在标准牌旁边的方框里**圈一幅图**。图里的白鱼是标准牌。可以请大人读给你听。
      take: 符合的桌面牌**全都划掉**。每一步都必须拿到牌。
    idea:
      compare:
        how: 看**深色**的鱼。它是大鱼，这幅图就是“**$BIG**”，拿走比标准牌大的牌。它是小鱼，这幅图就是“**$SMALL**”，拿走比标准牌小的牌。
      equal:
        how: 两条鱼一样大的图是“**$SAME**”，拿走和标准牌一样大的牌。
  hint:
    lead: 先自己试一试。每条提示都是关于第一步的。
    compare: 比一比 $card 和 $test。
    first: 先拿走 $taken。
