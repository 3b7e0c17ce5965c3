# Central Processing's words. $AND, $OR, $XOR and $NOT are the operators' labels.
# This translation is machine-made, and no native speaker has checked it.
game:
  title: Central Processing
  credits: Central Processing 由 Wesleyan University 的 Ford McDill、Ivy Huang 和 Luca Guerrera 设计，作者已将其贡献给公有领域。本版用 printkit 制作。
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
  black: 黑
  red: 红
  house: 自定
  back: Central Processing
  immediate: $colour $bit
  standing_for: $rank（$card）
  kind:
    bit: 比特
    operator: 运算符
    immediate: 立即数
  rule:
    and: 两个**都是** 1，才得 1
    or: "**至少一个**是 1，就得 1"
    xor: 两个**不同**，才得 1
    not: "**翻转**每一位；不用来源行"
    nand: 两个**都是** 1，才得 0
    nor: 两个**都不是** 1，才得 1
    xnor: 两个**相同**，才得 1
    shl: 整行向你的**左边**移一位，空位补 0
    shr: 整行向你的**右边**移一位，空位补 0
    rol: 你**最左边**的一位移到最右边
    ror: 你**最右边**的一位移到最左边
    house: 一行固定的比特。
    immediate: "第 $bit 位是 **$odd**，\n其余都是 $rest。"
  use:
    set_bit: "**$operator** 第 $bit 位设为 1"
    clear_bit: "**$operator** 第 $bit 位清零"
    flip_bit: "**$operator** 第 $bit 位翻转"
    set_rest: "**$operator** 其余设为 1"
    clear_rest: "**$operator** 其余清零"
    flip_rest: "**$operator** 其余翻转"
    set_ones: "**$operator** 有 1 处设为 1"
    clear_zeros: "**$operator** 有 0 处清零"
    flip_ones: "**$operator** 有 1 处翻转"
rank:
  ace: A
  and: "9"
  or: "10"
  xor: J
  not: Q
  king: K
term:
  player: 玩家
  play: 出牌
  operator: 运算符
  source: 来源行
  target: 接收行
  result: 结果
  difficulty: 难度
register:
  own: $player 的寄存器
  center: 中央行
play:
  with_source: "**$player：**$operator $source → $target"
  without_source: "**$player：**$operator → $target"
table:
  goal: {one: 目标, other: 目标 $number}
  center: 中央行
  own: 玩家 $player
setup:
  facts: "**最少 $par 步** · 难度 $difficulty · $rules · $seats"
  rules:
    beginner: 入门规则
    advanced: 进阶规则
  seats:
    facing: 面对面坐
    side_by_side: 并排坐
  hand: "**玩家 $player：**你的手牌"
  fold: 先向后折
  pick: 摆好三个寄存器。找出给你列出的六张牌，别让搭档看到。其余的牌洗匀，作为牌堆。
  lucky: 照常摸牌，但从牌堆或栈里摸来的牌要分开拿：用了它们得分较低。
  lucky_draw: 照常摸牌，但新摸的牌要分开拿：用了它们得分较低。
  shuffle: 照图摆好三个寄存器。洗匀全部 $cards 张牌，每人发六张，其余背面朝上作为牌堆。
  shuffle_short: 拿到最合适的牌才能用最少步数获胜；少数洗牌结果无法获胜。
  face_up: 正面朝上是 1，背面朝上是 0，★ 是王牌。
  in_turn: 按顺序达成各个目标；最少步数是它们的总步数。
  score:
    shuffled: {other: "**计分：**$count 步获胜得 3 分，不超过 $near 步得 2 分，用更多步获胜得 1 分。"}
    short: {other: "**计分：**$count 步获胜得 3 分，用更多步得 2 分；但如果出了没给你列出的牌，只得 1 分。"}
    par: {other: "**3 分：**只用列出的牌，$count 步获胜"}
    longer: "**2 分：**只用列出的牌，用更多步获胜"
    lucky: "**1 分：**用了其他牌获胜"
  aim: 把**中央行**变得和**目标**一样。
  fold_first: 把两份手牌都向后折，每人只看自己的。
  sit:
    facing: 面对面坐好。
    side_by_side: 并排坐好。
  plan: 先一起商量：谁先出牌很重要。
solution:
  a: A 的寄存器
  b: B 的寄存器
  c: C 的寄存器
  d: D 的寄存器
  center: 中央行
  center_a: A 看中央行
  center_b: B 看中央行
hint:
  prepare: {one: 中途要改变 $player 的寄存器，再用它改变中央行。, other: 中途要改变两人的寄存器，再用它们改变中央行。}
  as_it_lies: {one: 直接用 $player 的寄存器，不必改变它。, other: 直接用两人的寄存器，不必改变它们。}
  center_only: 不用管各自的寄存器，只改变中央行。
  prepare_some: 中途要改变 $owners 的寄存器，再用它们改变中央行。
  as_it_lies_some: 直接用 $owners 的寄存器，不必改变它们。
  finish:
    and: 最后一步把一些位清零。
    or: 最后一步把一些位设为 1。
    xor: 最后一步翻转还不对的那些位。
    not: 先凑出和目标完全相反的一行。
    nand: 最后一步只在两个 1 相遇的地方得 0。
    nor: 最后一步只在两个 0 相遇的地方得 1。
    xnor: 最后一步在两行相同的地方得 1。
    shift: 最后一步把整行移动一位。
  uses: $player 要出的牌：$cards。
  best_cards: 如果没有这些牌，就摸牌找一找，或改用效果相同的牌。
key:
  summary:
    other: 共 $count 关（$rules，$seats）。最少步数是获胜至少要出牌的次数，最能反映一关有多难。
  proved:
    uses: 只用起始手牌时，要获胜就必须用到 $cards。
    hands: 不论其余的牌怎么洗，每一关都能用起始手牌获胜；只要每人只用自己的六张牌，就不可能少于最少步数。用摸到或传来的牌可能更快获胜，所以这样获胜只得 1 分。
    shuffled: 最少步数按可以任选整副牌来计算。每一关都抽取了三种洗牌结果，并一直玩到获胜。其他洗牌结果可能需要更多步，少数无法获胜。
  marks: 解法中，每一步改变的比特都加了方框。
  marks_short: 每一步旁边是所得的那一行，按出牌人的方向读，改变的比特加了方框。
reference:
  aim: 两人合作，把**中央行**的八个比特变成**目标**。八个比特排成一行，叫作**寄存器**，从右往左依次是第 1 至 8 位。
  setup:
    title: 准备
    rows: 摆出三个寄存器，各有八个比特：每人一个，再加中央行。
    goal: 让中央行有两个（较易）或四个（较难）0，再打乱顺序。记下这一行，它就是目标。
    toss: 为 24 个比特各抛一次硬币：正面是 1。
    deal: 洗匀其余 $cards 张牌，每人发六张。剩下的背面朝上作为**牌堆**。
    without_sheet: 没有关卡单时的准备
    copy: 按关卡单坐好，用 24 张比特牌照样摆出三个寄存器。
    pick: 轮流找出给自己列出的六张牌，搭档不要看。
    pile: 其余的牌洗匀，背面朝上作为**牌堆**。
    then: "**然后**商定谁先开始，轮流进行。可以谈论手牌，但不能亮出来。本套牌的玩法：**$rules**，**$seats**。"
  operators: 运算符
  plays:
    how: 每次**出牌**算一步：用一张运算符牌，把**来源行**和**接收行**逐列运算。**只有接收行会改变。**出过的牌放在一边。不能使用搭档的寄存器。可以这样出（来源行 → 接收行）：
    own: 你的寄存器
    center: 中央行
    immediate: 立即数（印有一行比特的牌）
    either: 中央行或你的寄存器
    way: $source → $target
    alone: $NOT，不用来源行 → $target
    sourceless: $operators，不用来源行 → $target
    short: "**只有接收行会改变。**可以这样出（来源行 → 接收行）："
  immediates:
    title: 立即数
    how: 立即数是一行固定的比特，其中只有一位与众不同。它要和运算符一起出。
  turn:
    title: 你的回合
    how: 至少行动一次，次数和顺序不限。然后摸牌，补足六张。
    beginner: "**入门规则：**一次行动就是出一次牌，或弃一张牌。从牌堆摸牌。"
    advanced: "**进阶规则：**一次行动就是出一次牌，或**入栈**（每回合限一次）：把一张牌正面朝上放到共用的栈上。不能弃牌。如果本回合没有入栈，每次摸牌都可以改为**出栈**，即拿栈顶的牌。"
    other: 另一种玩法
  seats:
    title: 座位
    facing: "**面对面坐**时，每人都从自己这边读每一行。这一行 A 读作 $a，B 读作 $b，所以 B 的第 1 位是 A 的第 8 位。"
    side_by_side: "**并排坐**时，两人的读法相同。"
    facing_short: 每人都从自己这边读每一行，所以 B 的第 1 位是 A 的第 8 位。
  ending:
    title: 胜负
    win: 中央行一旦和目标相同，你们就共同**获胜**。得几分见关卡单。
    lose: 牌堆不重洗。摸完后，用剩下的牌继续玩，无法行动就跳过。如果这些牌无法达成目标，你们就**输了**。
    more: 有多个目标时，按顺序达成；一步最多达成一个目标。
  example:
    title: 图中牌局的一个回合。箭头指出要翻面的比特。
    draw: {other: 你出了这些牌：$played，所以摸 $count 张。}
    win: 现在搭档出 $played 就能获胜。
  standard:
    title: 用普通扑克牌玩
    bits: "**比特：**正面朝上是 1，背面朝上是 0。方块和梅花的 A 至 8 分别是两人的寄存器，A 放在本人的右边。四张 K 和四张王牌（或任何多余的牌）是中央行。"
    hands: "**其余 $cards 张牌：**$operators，花色不限。"
    operator: {other: $rank 当作 $card（$count 张）}
    black: 黑桃 $ranks 是$colour $bits。
    red: 红桃 $ranks 是$colour $bits。
  table:
    shows: 上方是目标，下面是三个八位寄存器。每人拿六张牌，牌堆在两人之间。
    partner: 搭档的寄存器
    partner_hand: 搭档的手牌
    pile: 牌堆
    hand: 你的手牌
  sides: 每张比特牌一面是 1，另一面是 0。
  operator_rule: "**$card：**$rule"
mat:
  seat: ▲ 玩家 $player 坐这边 ▲
  log: 出牌记录
  checker: 记下每一步和它改变的那一行。三人一组时由核对员记录，每局轮换角色。
  goal: 用铅笔把目标抄在这里
  log_flat: 先抄下目标。展开纸条，这面朝上，记下每一步。
  log_back: 先抄下目标，再记下每一步和它改变的那一行。
topic:
  binary:
    title: 二进制与十进制
    ask: 最右边一位的位权是 1，每往左一位就翻一倍。
    marking: 1 分。写成比特时，第一个 1 左边的格子留空也算对。
    ask_read: 求十进制数：找出所有的 1，把它们的位权加起来。
    ask_write: 求二进制数：找到不超过这个数的最大位权，在那一位写 1，再对剩下的数照样做。
  truth_table:
    title: 真值表
    ask: 填出每一行的 Q。
    ask_two: 填出每一行的 Q。先算括号里的。
    marking: 答案按从上到下的顺序列出。整列全对得 2 分。表格有四行或更多时，只错一行得 1 分。
  apply:
    title: 算一算
    ask: 逐列计算，写出结果。
    ask_two: 先算第一步，再用它的结果算第二步。只写最后的结果。
    ask_decimal: 再写成十进制数。
    marking: 整行全对得 1 分。旁边的草稿不计。
  missing_operator:
    title: 找运算符
    ask: 哪个运算符配上来源行，能把接收行变成结果？把它圈出来。
    ask_two: 先后两步把接收行变成了结果。在每个来源行上方各圈出一个运算符。
    marking: 圈对且没有多圈得 1 分。打勾、画线等清楚的记号都可以。
  missing_operand:
    title: 找来源行
    ask: 写出能把接收行变成结果的来源行。
    ask_two: 同一个运算符和来源行，把每个接收行都变成了它下面的结果。写出这个来源行。
  masks:
    title: 掩码
    ask: 掩码是只改变指定位的来源行。圈出一个运算符，再写出掩码，要对任何一行都管用。
    marking: 运算符正确得 1 分（掩码错了也给），掩码全对再得 1 分。
  trace:
    title: 逐步跟踪
    ask: 第一步改变开始的那一行，以后每一步都改变上一步的结果。写出每一步的结果。
    marking: 每行都对得 2 分。错一行，但后面各行据此推算无误，得 1 分。
  mistake:
    title: 找错误
    ask: 每一步都改变上一步的结果。有一个结果算错了，后面的都是接着它算的。圈出它，并写出正确的结果。
  other_seat:
    title: 从对面看
    ask: A 和 B 面对面坐，所以读中央行的方向相反。写出他们读到的内容。
    ask_two: A 和 B 面对面坐，所以读中央行的方向相反。其中一人按自己的读法对中央行出牌。写出他们读到的内容。
  gates:
    title: 逻辑电路图
    ask: 从左往右跟着比特走，把每个门的输出写在它的方框里。
    marking: 每个方框都对得 1 分。答案按从左到右、先上后下的顺序列出。
  reach_goal:
    title: 达成目标
    ask: 把中央行变成目标。按给出的**最少步数**写出解法，每条线上写一步。每一步对中央行或你的寄存器使用一个运算符。如果需要来源行，就用两行中的另一行，或你手里的立即数。每张牌最多用一次。
question:
  decimal: 十进制
  immediate: 来源行是立即数：只有一位与其余各位不同。
  set: {other: 把第 $bits 位**设为 1**。}
  clear: {other: 把第 $bits 位**清零**。}
  flip: {other: 把第 $bits 位**翻转**。}
  mask: 掩码
  result: 结果 $number
  should_be: 圈出的应改为
  reads: $player 读到
  now_reads: $player 现在读到
  own: 你的寄存器
  hand: "**最少 $par 步。**你的手牌：$cards。"
  one_solution: （解法之一）
  register:
    own: 你的寄存器
    center: 中央行
  with_source: $operator $source → $target
  without_source: $operator → $target
  plays: $player 出 $cards
  circuit: $formula 的逻辑电路图，每个门后面有一个方框
  gate: $gate 门的符号
guide:
  aim: "**教学目标：**学生能预测 $operators 对一行比特的作用，并用掩码只改变指定的位。两人一组；如有第三人，就当核对员，记录每一步。"
  steps:
    hook: "**导入：**出示一行八个比特和一个目标。提问：如果每一步都作用于整行，怎样才能只改变一位？告诉学生，处理器也面临同样的问题。"
    operators: "**演示：**讲解规则单上的运算符，演示掩码怎样选出某些位。$masks投影示范对局，每次翻页前先让学生预测新的一行。示范只用起始手牌，所以没有画出摸牌。"
    lay_out: "**准备：**给每组发一套牌。各组摆好第一关，先对照关卡单检查，再出牌。"
    play: "**游戏：**各组按顺序闯关，记下每一步。要求学生先预测，再翻比特牌。小组卡住时，每次只给一条提示。"
    worksheet: "**练习：**学生开始独立完成练习单。"
    close: "**小结：**收练习单，同时各组清点卡牌。提问：只想改变一位，你会出哪些牌？为什么？"
  vocabulary:
    bit: "**比特：**一个二进制位，0 或 1。"
    register: "**寄存器：**排成一行的八个比特。"
    operator: "**运算符：**由一个或两个比特得出新比特的规则。"
    immediate: "**立即数：**指令自带的一行固定的比特。"
    source: "**来源行和接收行：**参与运算的两行。只有接收行会改变。"
    mask: "**掩码：**用来选出要改变哪些位的一行比特。"
    truth_table: "**真值表：**列出运算符对每种输入的结果。"
    par: "**最少步数：**获胜至少要出牌的次数。"
  mistakes:
    either: 把 $OR 理解为“二者只能有一个”。其实 1 $OR 1 得 1。
    carry: 像加法那样进位。其实每一列都单独计算。
    source: 改变接收行时，把来源行也改了。
    numbering: 从左边数位。第 1 位在每个玩家自己的右边。
    not_one: 只对一位使用 $NOT。它会翻转整行。
  curriculum:
    england: ""
    states: ""
    without_xor: ""
  mask:
    and: $AND 把掩码为 0 的位清零。
    or: $OR 把掩码为 1 的位设为 1。
    xor: $XOR 把掩码为 1 的位翻转。
  predict: $play。$target会变成什么？

working:
  gives: $sum 得 **$result**。
  places: {other: 1 所在位置的位权是 **$places**。}
  add: 加起来：**$sum**。
  fits: 不超过 $number 的最大位权是 **$place**。在这一位写 1，还剩 $left。
  zeros: 没有剩余了，其他各位都写 0。
  first_column: 第一列：
  next_column: 下一种不同的列：
  other_columns: 其他各列都和这些列重复。
  try_pairs: 逐个试第一个运算符，再对它的结果逐个试第二个。
  match: 和结果相同，把它圈出来。
  no_match: 和结果不同。
  right: 结果 $number 是对的。
  wrong: 所以算错的是结果 $number。
  mask: {other: 在第 $bits 位下面写 **$digit**。其他各位下面写 **$rest**，它们就不会改变。}
  gate: 在 $gate 门，
  row: 第 $number 行：
  other_rows: 其余各行照样做。
  try_it: 找一行试一试：

unit:
  about: 学生在游戏中先认识二进制，再认识 $operators，然后学习简短的程序、掩码和逻辑门。两人一组；三人一组时，由一人核对每一步。游戏时间里手牌亮开，只含已学过的运算符。规则单上是不亮手牌、使用牌堆的完整玩法，可在学完后使用。
  note_plays: 写下每一关用了几步获胜。
  worth: 中央行表示 $center，目标表示 $goal = $center + $added。
  playing:
    lay_out: 摆好中央行和两人的寄存器。
    hands: 每人拿自己的六张牌，正面朝上。不换牌，不摸牌。
    play: 每一步对中央行或你的寄存器使用你的一个运算符。来源行是两行中的另一行，或你的一张$BLACK牌或$RED牌。出过的牌不能再用。
    win: 出牌顺序不限。中央行和目标相同就获胜。
  lessons:
    binary:
      title: 比特与二进制
      aim: 能把一行比特读成一个数，也能把一个数写成一行比特。
      words:
        bit: "**比特：**一个二进制位，0 或 1。"
        binary: "**二进制：**用比特来写数的方法。"
        place: "**位权：**某一位上的 1 表示多少：1、2、4、8 等。"
      starter: 你有三盏灯，每盏可以亮，也可以灭。你能发出多少种不同的信号？
      starter_answer: 八种。一盏灯有两种信号，每多一盏，信号数就翻一倍。
      idea: 计算机把数存成一行比特。最右边一位的位权是 1，每往左一位就翻一倍。是 1 就加上这一位的位权，是 0 就不加。
      game: $BLACK 4 能点亮右起第四位，它的位权是 8。先算出中央行和目标各表示多少。
      mistakes:
        order: 从左边开始数位。
        counting: 把位权当成 1、2、3、4。
        smallest: 从最小的位权开始凑数，凑不下去。
      say:
        order: 365 的个位在哪边？二进制的最低位也在右边。
        counting: 用已有的几位能凑出 3 吗？那么下一个位权应该是几？
        smallest: 像付钱一样，先用不超过它的最大面值。还差多少？
      playing:
        lay_out: 今天只摆中央行。
        hands: 每人拿自己的六张牌，正面朝上。不换牌。
        play: 每一步由同一个人出一张 $OR 和一张$BLACK牌，点亮中央行的一位。出过的牌不能再用。
        win: 出牌顺序不限。中央行和目标相同就获胜。
    and_or:
      title: $AND 和 $OR
      aim: 能用 $AND 和 $OR 对两行比特逐列运算。
      words:
        operator: "**运算符：**得出新比特的规则。"
        register: "**寄存器：**处理器用来运算的一行比特。"
        source: "**来源行和接收行：**参与运算的两行。只有接收行会改变。"
      starter: 谁有铅笔并且（AND）有尺子？谁有铅笔或者（OR）有尺子？哪一类的人数不可能比另一类少？
      starter_answer: 第二类。两样都有的人也在其中，还要加上只有一样的人。
      idea: 运算符从接收行和来源行各取一个比特，得出一个新比特。每一列都这样算，再用新的一行替换接收行。
      game: $AND 只能把 1 变成 0，$OR 只能把 0 变成 1。$BLACK 3 是 00000100，$RED 3 是 11111011。
      mistakes:
        either: 把 1 $OR 1 算成 0。
        carry: 像加法那样进位。
        source: 把来源行的比特也翻了面。
      say:
        either: 你既有铅笔又有尺子，算不算有铅笔或者有尺子？
        carry: 只露出一列，遮住其他列。算这一列需要看别的列吗？
        source: 指一指接收行。你只能动这一行。
    xor_not:
      title: $XOR 和 $NOT
      aim: 能用 $XOR 和 $NOT 翻转比特，并根据结果判断用了哪个运算符。
      words:
        flip: "**翻转：**把 0 变成 1，或把 1 变成 0。"
        xor: "**$XOR：**“异或”，二者有且只有一个。"
      starter: 楼梯灯在楼上、楼下各有一个开关。两个开关都朝上时，灯是灭的。拨动一个开关会怎样？再拨动另一个呢？
      starter_answer: 灯先亮，再灭。只有两个开关方向不同时，灯才亮。
      idea: 两个比特不同时，$XOR 得 1，所以来源行中的 1 会翻转接收行的对应位。$NOT 翻转每一位，不用来源行。
      game: 找出中央行和目标不同的那些位。一步能正好翻转它们吗？如果不能，试试两步。
      mistakes:
        as_or: 把 1 $XOR 1 算成 1。
        not_one: 只对一位使用 $NOT。
        one_column: 选的运算符只符合第一列。
      say:
        as_or: 这两个比特是相同，还是不同？
        not_one: $NOT 没有来源行来指定哪一位，所以它会全部翻转。
        one_column: 找一列两个都是 1 的，再找一列一个 1、一个 0 的。两列都符合吗？
    programs:
      title: 程序与错误
      aim: 能按顺序执行几步运算，并找出出错的那一步。
      words:
        program: "**程序：**按顺序执行的一些步骤。"
        trace: "**跟踪：**写出每一步的结果。"
        bug: "**错误（bug）：**程序中不对的地方。"
      starter: 心里想一个数，先加 3，再乘 2。再从头来一次，这回先乘 2，再加 3。答案一样吗？
      starter_answer: 不一样。每一步都用上一步的结果，所以顺序很重要。
      idea: 处理器一步接一步地运算，每一步都用上一步的结果。要找错误，就自己逐步算一遍，直到和写着的结果不同为止。
      game: 先商量好每一步，再翻比特牌。要三步获胜，可以先改变一个寄存器，再用它改变中央行。
      mistakes:
        start: 每一步都用开始的那一行来算。
        last: 看到最后的答案不对，就圈最后一个结果。
        greedy: 游戏时，只尝试能让中央行更接近目标的出法。
      say:
        start: 遮住已经用过的行。最新的结果是哪一行？
        last: 用紧挨着的上一行检查每一步。最先出错的是哪一步？
        greedy: 你希望自己的寄存器是什么样的？能把它变出来吗？
    masks:
      title: 掩码
      aim: 能把指定的位设为 1、清零或翻转，同时不改变其他位。
      words:
        mask: "**掩码：**用来选出要改变哪些位的来源行。"
        set: "**设为 1：**把一位变成 1。**清零：**把它变成 0。"
        immediate: "**立即数：**印有一行固定比特的牌。"
      starter: 你要在墙上刷一道条纹，可滚筒和墙一样宽。怎么办？
      starter_answer: 用纸和胶带把其余部分遮住。运算符作用于整行，所以也需要遮挡，这就是掩码。
      idea: 要设为 1，用 $OR，掩码在这些位上写 1。要翻转，用 $XOR，也写 1。要清零，用 $AND，写 0。掩码的其他位都写相反的数字。
      game: 你的立即数就是掩码。对中央行每个不对的位，先说“设为 1”“清零”或“翻转”，再找出能做到的两张牌。
      mistakes:
        and_ones: 要清零，却在这些位上写 1。
        numbering: 从左边开始数位。
        flip: 用 $XOR 把某一位设为 1。
      say:
        and_ones: 用全是 1 的一行试试你的掩码。$AND 保留了哪些位？
        numbering: 第 1 位的位权是 1。它在二进制数的哪一边？
        flip: 如果这一位本来就是 1 呢？掩码要对任何一行都管用。
    gates:
      title: 逻辑门与真值表
      aim: 能跟踪比特通过逻辑电路的过程，并填写真值表。
      words:
        gate: "**逻辑门：**芯片中完成一种运算的部件。"
        output: "**输入和输出：**送进去的和得出来的。"
        table: "**真值表：**列出每种输入对应的输出。"
      starter: 汽车发动了，并且安全带没系好，就会报警。这条规则需要哪两个运算符？
      starter_answer: $AND 和 $NOT：报警 = 发动 $AND ($NOT 系好安全带)。
      idea: 在处理器里，每个运算符都是一个门。比特从左边进去，结果从右边出来。一个门的输出可以作为下一个门的输入。
      game: 可以每一步都换一种运算符来获胜。获胜后，选一个改变了的比特，说说它经过了哪些门。
      mistakes:
        shapes: 混淆各种门的形状。
        circle: 漏看 $NOT 门的小圆圈。
        brackets: 不管括号，从左往右算。
      say:
        shapes: $AND 的输入端是直的，$OR 的是弯的，$XOR 还多一条弧线。
        circle: 圆圈表示翻转。进去的是什么？那出来的呢？
        brackets: 括号里的是第一个门。把它的输出写在这一行旁边。

book:
  trail:
    title: 点亮小灯
    how: 每解开一道谜题，就给它的小灯涂上颜色。
  rules:
    aim: 把**中央行**的比特变成**目标**。一个比特就是一个 0 或 1。
    play: 每一**步**用题号旁边的一张**运算符**牌，再加一个**来源行**，比如**立即数**（印有一行比特的牌）。用来源行和中央行逐列计算。
    write: 把出的牌写在横线上，把新的中央行填进方框。下一步接着这一行算。
    once: 每条横线都要用上。每张牌只能用**一次**，有些牌用不到。
  register: 寄存器
  into_register: $play → 寄存器
  house_rule: "**$card** 是自定牌：$rule。"
  operator:
    or: "**$card**：两个比特至少有一个是 1，就得 1。所以来源行中的 1 会**把对应位变成 1**，0 则让它保持不变。"
    and: "**$card**：两个比特都是 1，才得 1。所以来源行中的 0 会**把对应位变成 0**，1 则让它保持不变。"
    not: "**$card 翻转每一位**：0 变成 1，1 变成 0。它不用来源行。先出它还是后出它，结果可能不同。"
    xor: "**$card**：两个比特不同，才得 1。所以来源行中的 1 会**翻转对应位**，0 则让它保持不变。"
    negated: 和其他需要来源行的运算符一样，它也是逐列计算。
    shift: 它不用来源行，每个比特都移动一位。
  idea:
    register:
      title: 你的寄存器
      how: "**寄存器**是你自己的一行比特。它可以代替立即数当来源行，一次改变好几位。它不是牌，所以可以反复使用。"
    house:
      title: 自定牌
      how: "**自定立即数**的名字就是它的那行比特。用法和其他立即数一样，但它可以一次改变好几位。"
    prepare:
      title: 先做准备
      how: 一步也可以只**改变你的寄存器**，不动中央行。在这一步后面写“→ 寄存器”。用来源行和寄存器计算，把新的寄存器填进方框，再用它当来源行。
    long:
      title: 四步
      how: 没有新的牌，但要用**四步**。从目标倒着想：最后一步可能是什么？在它之前，各行应该是什么样？
  hint:
    lead: 先自己试一试。如果提示是一行比特，第一步就要得到这一行。
    spare: 用不到的牌：$card。
    center: 中央行：$row
    own: 寄存器：$row

# In a variation, each phrase below takes the place of the one with the same key above.
# These are for any table but two players with eight bits.
variation:
  setup.pick: 摆好 $registers 个寄存器。找出给你列出的六张牌，别让其他人看到。其余的牌洗匀，作为牌堆。
  setup.shuffle: 照图摆好 $registers 个寄存器。洗匀全部 $cards 张牌，每人发六张，其余背面朝上作为牌堆。
  reference.aim: $players 人合作，把**中央行**的 $width 个比特变成**目标**。$width 个比特排成一行，叫作**寄存器**，从右往左依次是第 1 至 $width 位。
  reference.setup.rows: 摆出 $registers 个寄存器，各有 $width 个比特：每人一个，再加中央行。
  reference.setup.goal: 让中央行有 $easier 个（较易）或 $harder 个（较难）0，再打乱顺序。记下这一行，它就是目标。
  reference.setup.toss: 为 $bit_cards 个比特各抛一次硬币：正面是 1。
  reference.setup.copy: 按关卡单坐好，用 $bit_cards 张比特牌照样摆出 $registers 个寄存器。
  reference.seats.facing: "**面对面坐**时，每人都从自己这边读每一行。这一行 A 读作 $a，B 读作 $b，所以 B 的第 1 位是 A 的第 $width 位。"
  reference.seats.facing_short: 每人都从自己这边读每一行，所以 B 的第 1 位是 A 的第 $width 位。
  reference.standard.bits: "**比特：**正面朝上是 1，背面朝上是 0。方块 A 至 $width 是玩家 A 的寄存器，梅花是另一人的，A 牌放在本人的右边。K 和王牌（或任何多余的牌）是中央行。"
  reference.table.shows: 上方是目标，下面是 $registers 个 $width 位寄存器。每人拿六张牌，另有一个牌堆。
  guide.steps.hook: "**导入：**出示一行 $width 个比特和一个目标。提问：如果每一步都作用于整行，怎样才能只改变一位？告诉学生，处理器也面临同样的问题。"
  guide.vocabulary.register: "**寄存器：**排成一行的 $width 个比特。"
  unit.playing.lay_out: 摆好中央行和每人的寄存器。
  unit.playing.hands: 拿好给你列出的牌，正面朝上。不换牌，不摸牌。
  unit.lessons.binary.playing.hands: 拿好给你列出的牌，正面朝上。不换牌。
  unit.lessons.and_or.game: $AND 只能把 1 变成 0，$OR 只能把 0 变成 1。$BLACK 3 是 $black3_row，$RED 3 是 $red3_row。

# For one player.
solo:
  setup.seats.facing: 单人
  setup.seats.side_by_side: 单人
  setup.sit.facing: 你一个人玩。
  setup.sit.side_by_side: 你一个人玩。
  setup.pick: 摆好两个寄存器。找出给你列出的六张牌。其余的牌洗匀，作为牌堆。
  setup.shuffle: 照图摆好两个寄存器。洗匀全部 $cards 张牌，拿六张，其余背面朝上作为牌堆。
  setup.plan: 先想好：出牌的顺序很重要。
  reference.aim: 把**中央行**的 $width 个比特变成**目标**。$width 个比特排成一行，叫作**寄存器**，从右往左依次是第 1 至 $width 位。
  reference.setup.rows: 摆出两个寄存器，各有 $width 个比特：一个是你的，一个是中央行。
  reference.setup.deal: 洗匀其余 $cards 张牌，拿六张。剩下的背面朝上作为**牌堆**。
  reference.setup.copy: 用 $bit_cards 张比特牌，照关卡单摆出两个寄存器。
  reference.setup.pick: 找出给你列出的六张牌。
  reference.setup.then: "**然后**一个回合接一个回合地玩。本套牌的玩法：**$rules**，**$seats**。"
  reference.plays.how: 每次**出牌**算一步：用一张运算符牌，把**来源行**和**接收行**逐列运算。**只有接收行会改变。**出过的牌放在一边。可以这样出（来源行 → 接收行）：
  reference.ending.win: 中央行一旦和目标相同，你就**获胜**。得几分见关卡单。
  mat.checker: 记下每一步和它改变的那一行。
  guide.aim: "**教学目标：**学生能预测 $operators 对一行比特的作用，并用掩码只改变指定的位。每人单独玩，并记录每一步。"
  unit.about: 学生在游戏中先认识二进制，再认识 $operators，然后学习简短的程序、掩码和逻辑门。每人单独玩。游戏时间里，手牌只含已学过的运算符。规则单上是使用牌堆的完整玩法，可在学完后使用。
  reference.ending.lose: 牌堆不重洗。摸完后，用剩下的牌继续玩。如果这些牌无法达成目标，你就**输了**。
  reference.turn.advanced: "**进阶规则：**一次行动就是出一次牌，或**入栈**（每回合限一次）：把一张牌正面朝上放到栈上。不能弃牌。如果本回合没有入栈，每次摸牌都可以改为**出栈**，即拿栈顶的牌。"
  reference.standard.bits: "**比特：**正面朝上是 1，背面朝上是 0。方块 A 至 $width 是你的寄存器，A 放在右边。K 和王牌（或任何多余的牌）是中央行。"
  hint.center_only: 不用管你的寄存器，只改变中央行。
  key.proved.hands: 不论其余的牌怎么洗，每一关都能用起始手牌获胜；只用这六张牌，就不可能少于最少步数。用摸到的牌可能更快获胜，所以这样获胜只得 1 分。
  key.stuck_title: 学生卡住时
  key.stuck: 每次只给一条提示，让学生再试一试，然后才给下一条。这里的解法都是最短的，但不一定唯一。用 **printkit solve CODE** 可按编码求解任何关卡。
  guide.steps.lay_out: "**准备：**给每名学生发一套牌。各自摆好第一关，先对照关卡单检查，再出牌。"
  guide.steps.play: "**游戏：**学生按顺序闯关，记下每一步。要求学生先预测，再翻比特牌。学生卡住时，每次只给一条提示。"
  guide.steps.close: "**小结：**收练习单，同时学生清点卡牌。提问：只想改变一位，你会出哪些牌？为什么？"
  unit.playing.lay_out: 摆好中央行和你的寄存器。
  unit.lessons.programs.game: 先想好每一步，再翻比特牌。要三步获胜，可以先改变你的寄存器，再用它改变中央行。

# For three or four players.
team:
  setup.seats.facing: $players 人面对面坐
  setup.seats.side_by_side: $players 人并排坐
  setup.sit.facing: 坐在自己的寄存器那一边。
  setup.fold_first: 把两个折页都向后折。邻座的人合看一个。
  setup.plan: 先一起商量：顺序很重要，也可以跳过回合。
  key.proved.hands: 不论其余的牌怎么洗，每一关都能用起始手牌获胜；只要每人只用自己的六张牌，就不可能少于最少步数。轮到自己却还不该出牌的玩家可以跳过。用摸到或传来的牌可能更快获胜，所以这样获胜只得 1 分。
  reference.setup.pick: 轮流找出给自己列出的六张牌，其他人不要看。
  reference.setup.then: "**然后**商定谁先开始，按字母顺序轮流进行。可以谈论手牌，但不能亮出来。如果缺一人，就由一人兼两个座位。本套牌的玩法：**$rules**，**$seats**。"
  reference.plays.how: 每次**出牌**算一步：用一张运算符牌，把**来源行**和**接收行**逐列运算。**只有接收行会改变。**出过的牌放在一边。不能使用其他玩家的寄存器。可以这样出（来源行 → 接收行）：
  reference.turn.how: 行动的次数和顺序不限，也可以跳过。然后摸牌，补足六张。
  reference.seats.side_by_side: "**并排坐**时，大家的读法相同。面对面坐时，A 和 C 在同一边，读法也相同。"
  reference.ending.win: 中央行一旦和目标相同，你们就共同**获胜**。得几分见关卡单。
  reference.example.win: 现在另一名玩家出 $played 就能获胜。
  reference.table.partner_hand: 其他每人的手牌
  reference.table.partner: 队友的寄存器
  mat.checker: 记下每一步和它改变的那一行。$with_checker 人一组时由核对员记录，每局轮换角色。
  guide.aim: "**教学目标：**学生能预测 $operators 对一行比特的作用，并用掩码只改变指定的位。$players 人一组。多一人时，此人当核对员，记录每一步；少一人时，由一人兼两个座位。"
  unit.about: 学生在游戏中先认识二进制，再认识 $operators，然后学习简短的程序、掩码和逻辑门。$players 人一组；多一人时由此人核对每一步，少一人时由一人兼两个座位。游戏时间里手牌亮开，只含已学过的运算符。关卡很短，不是每人每关都能出牌，所以每关之后请换座位。规则单上是不亮手牌、使用牌堆的完整玩法，可在学完后使用。

# For a deck with immediates of one's own.
house:
  reference.immediates.how: 立即数是一行固定的比特。带号码的立即数只有一位与众不同。它要和运算符一起出。
  question.immediate: 来源行只有一位与其余各位不同。

# For gates that are drawn as IEC's rectangles.
iec:
  topic.gates.ask: 从左往右跟着比特走，把每个门的输出写在它后面的空方框里。门里的符号是它的名称，不是比特。
  unit.lessons.gates.mistakes.shapes: 混淆各种门的符号，或把符号当成比特。
  unit.lessons.gates.say.shapes: 符号表示要有几个输入是 1。$AND（&）要两个都是，$OR（≥1）要至少一个，$XOR（=1）要恰好一个。
