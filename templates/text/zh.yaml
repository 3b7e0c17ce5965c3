# Words that both games print. $name is a placeholder, and **this** is bold.
# This translation is machine-made, and no native speaker has checked it.
language: zh
list:
  and: $first 和 $last
  or: $first 或 $last
title:
  document: $game：$part
  deck: 卡牌
  reprint: 补印的卡牌
  reference: 规则单
  setups: 关卡
  setups_key: 关卡答案
  calibration: 打印校准
  proof: 校样
  worksheets: 练习单
  worksheets_key: 练习单答案
  answers: 答案
  exit_ticket: 当堂检测
  groups: 分组名单
  mat: 桌垫
  hints: 提示条
  box: 牌盒
  labels: 信封标签
  guide: 教师指南
  workbook: 练习册
  workbook_key: 练习册答案
  test: 单元测验
  test_key: 评分标准
  slides: 课件
  puzzle_book: 谜题书
advice:
  card: 卡纸
  paper: 普通纸
  long_edge: 双面，长边翻转，用$stock
  short_edge: 双面，短边翻转，用$stock
  one_side: 单面，用$stock
  single_card: 单面，用卡纸
  fold: 单面，用普通纸；沿虚线对折，粘好再剪
  fold_some: 单面，用薄卡纸；有虚线的先对折粘好，再剪
  manual_fronts: 先打印这份，单面，用$stock
  manual_backs: 把印好的 $file 沿长边翻面，放回纸盒，再打印这份
  proof: 在屏幕上查看
  svg: 各牌面均为实际大小
  png: 各牌面均为 $dpi dpi
  service: 上传图片；正反面的对应关系见 quantities.csv
  tabletop: 导入方法见 import.txt
  print_shop: 交给印刷店；每页一个牌面，带出血
  groups: 无需打印；下次生成时沿用这些分组
  booklet: 双面，短边翻转，用普通纸；每名学生的几张叠在一起对折
  slides: 全屏投影
  marks: 另存一份，在副本中录入分数
tabletop:
  address: $file 可以载入每副牌，但要先知道图片在哪里。请把 exports.tabletop_url 设为图片文件夹的地址，再重新生成。要联机玩，请把图片上传到 https://example.org/cards 这样的网上文件夹。只在本机玩，用 file:///C:/cards 这样的地址即可。
  saved: 把 $file 复制到程序文件夹下的 Saves/Saved Objects 中（程序文件夹在 Windows 上是 Documents\My Games\Tabletop Simulator，在 macOS 上是 ~/Library/Tabletop Simulator，在 Linux 上是 ~/.local/share/Tabletop Simulator）。进入游戏后，依次选择 Objects、Saved Objects。
  cache: 程序会保留已载入的图片。如果修改了卡牌，请换一个新地址存放。
  by_hand: 也可以手动导入，这样不需要地址。逐一找到图片，选择 Cloud 可让其他玩家看到，选择 Local 则只在本机使用。
  how: 在 Tabletop Simulator 中依次选择 Objects、Components、Cards、Custom Deck，下面每副牌各操作一次。
  sideways: 即使是横向的牌，也不要勾选 Sideways。它会旋转放大后的画面，而这些图片已经是正的。
calibration:
  print: 按实际大小双面打印本页，设置要与打印卡牌时相同。
  rulers: 量一量任意一把标尺。如果偏短或偏长，请关闭“适合页面”后重新打印。
  light: 翻到背面，把纸对着光，按那里的步骤操作。
  flip: "**翻转方向：**找到正面的黑色圆点，它应落在标有“正确”的方框里。"
  right: 正确
  wrong: 翻错边了
  flip_fix: 如果落在另一个方框里，请在打印对话框中更改翻转边，或把 printer.duplex 设为 $other。
  offset: "**偏移量：**每条刻度尺都有正面的一条线穿过。读出它盖住的刻度数。"
  type: 把两个数填入配置文件：
  across: 第一个数
  down: 第二个数
  check: "**检查：**用新的数值再打印一次本页，十字应位于圆环正中。"
  current: 本页的打印设置：$setting
edge:
  front: $kit · 第 $number 张，共 $total 张 · 正面
  back: $kit · 第 $number 张，共 $total 张 · 背面
  cut_order: 裁切顺序：（1）在标记之间划开与本行文字平行的各条线，不要切断纸边；（2）把其余各条线切到底。
  fold: 沿虚线对折，图案朝外。粘好、晾干，再沿线剪开。
  two_sizes: ✂ 先剪下小牌那一条，再从这一面沿每条直线剪开。
term:
  setup: 关卡
  code: 编码
  par: 最少步数
  goal: 目标
  kit: 套牌
  notes: 备注
  given_to: 发给
  how_many: 数量
  first: 最先
  last: 最后
setup:
  title: 第 $number 关
solution:
  start: 开始
kit:
  name: 套牌 $number $symbol
  count_back: 封口前请清点
  total: {other: 共 $count 张牌}
  slip:
    check: 对着光看一看：正反两面应当对齐。
    cut: 先剪下这张纸条，再剪卡牌。
    keep: 把纸条和牌放在一起，方便清点。
  pack_away: 收牌时请清点
sheet:
  name: 姓名
  example: 例
  working_space: 草稿区
  glue: 涂胶
  make_box: 沿实线剪开，沿虚线压痕、折好，再把粘贴边粘在另一端的内侧。
  check: 题目码
  continued: $title（续）
  cut: 剪
  fold: 折
  number: $number 号
spoken:  # never printed: a screen reader says these
  space: 作答处
  boxes: 要填 $count 个方框
  answer: 答案：$answer
  circled: 已圈出
  gap: 这里填什么？
  places: 位权从左往右依次是：$numbers
mat:
  part: 第 $row 行，第 $column 列。沿线裁齐后拼接。
plan:
  title: 打印清单
  actual_size: 请按**实际大小**（100%）打印，不要选“适合页面”。文件里已排好所需的份数，每个文件**打印一份**就够全班使用。
  pupils: {other: $count 名学生}
  class: {other: 供 $pupils使用，共 $count 套牌。}
  file: 文件
  pages: 页数
  sheets: 张数
  how: 打印方式
  total: {other: 除本指南外，共需 **$count 张纸**。}
  tips_title: 打印须知
  tips:
    trial: 先只打印卡牌的第一张纸，对着光检查。如果背面没对齐，请在配置文件的 materials 中加上 **calibration**。
    stacks: 卡牌尺寸相同的纸，裁切线也相同，可以叠起来一起裁。
    answers: 答案和提示条请与发给学生的材料分开放。
  when:
    once: {other: 只需打印一次：$count 张}
    lesson: {other: 本课需打印：$count 张}
    optional: {other: 可选：$count 张}
    each_lesson: {other: 每课课前打印：共 $count 张}
    nothing: 每课课前：无需打印
    test: {other: 测验需打印：$count 张}
  why:
    once: 套牌和规则单可以留给下一个班。
    lesson: 这些材料用过一次就不能再用。
    optional: 不打印这些也能上课。
    each_lesson: 文件名标明了是第几课。
    nothing: 课件里有各个关卡。如果没有投影仪，请打印该课可选的关卡。
    test: 上完最后一课再发。
  on_screen: 无需打印
lesson:
  title: 教学过程（$minutes 分钟）
  minutes: 分钟
  vocabulary: 术语
  mistakes: 常见错误
  curriculum: 对应的课程标准
  check_codes: 请对照贵校采用的版本核对这些条目。
  worked_play: 投影用的示范对局
  ticket: 请留出时间做末尾的当堂检测。
  untaught: 练习单中还有超出本课的知识点，请先讲解相应的例题：$topics。
  next_play: 下一步
  won: 获胜！
hint:
  title:
    idea: 提示 1：思路
    cards: 提示 2：用哪些牌
    first_play: 提示 3：第一步
key:
  solution: $title · 最少 $par 步
  proved_title: 已证明的结论
  stuck_title: 小组卡住时
  stuck: 每次只给一条提示，让学生再试一试，然后才给下一条。这里的解法都是最短的，但不一定唯一。用 **printkit solve CODE** 可按编码求解任何关卡。
  stuck_short: 让学生从头再来。先说出第一步用哪些牌，再每次告诉一步。这里的解法都是最短的，但不一定唯一。**printkit solve CODE** 也能给出提示。
  levels: 学生只看到代表级别的符号：$level1 是 1 级，$level2 是 2 级，$level3 是 3 级。
  marking: 按页首的编号查找练习单，页脚的题目码须与这里一致。本表之后是填好答案的各份练习单。
  sheet: 练习单
  score: 得分
  scores: 得分表
  questions: 第 $first 至 $last 题
  marking_alone: 按页首的编号查找练习单，页脚的题目码须与这里一致。
  workbooks: 按姓名或编号查找练习册。每课页脚的题目码须与这里一致。
  part:
    practice: "**练习：**$numbers。"
    exit: "**检测题：**$numbers。"
    homework: "**家庭作业：**$numbers。"

unit:
  lesson: 第 $number 课
  lesson_title: 第 $number 课：$title
  aim: "**学习目标：**"
  words: 新词语
  game_time: 游戏时间
  part:
    exit: 检测题
    homework: 家庭作业：$topic
  contents:
    page: 页码
    done: 课堂
    homework: 家庭作业
  overview: {other: 共 $count 课，每课 $minutes 分钟}
  marking: 批改
  changes: 情况有变时
  advice:
    marking:
      exit: 学生做完检测题就当场批改，对照练习册答案中该生的那一行。
      homework: 家庭作业在练习册每课的检测题之后，答案也在同一行。
      test: 上完最后一课再测验，每 1 分的题留一分半钟。各版试卷考点相同、数字不同，同组学生拿到的版本不同。
      totals: 把分数录入 marks.xlsx 的副本。它会按知识点汇总，便于看出哪些内容需要再讲。
    changes:
      pupil: 练习册丢了或来了新学生：加上 **--pupil NAME** 重新生成，只输出该生的页面。
      lesson: 想每次只发一课，生成时加上 **--lesson N**。题目与整本练习册中的相同。
      length: 要减少课数或调整时长，请设置 **unit.lessons** 和 **unit.minutes**。每课都以前面的课为基础。
  steps:
    kits: "**制作套牌：**出示分组名单。各组自己剪套牌，每组需要剪刀和一个信封。如果能在课前剪好，就把这段时间留给游戏。"
    starter: "**导入：**"
    example: "**例题：**"
    game: "**游戏时间：**全班一起做第一关。较慢的小组可以不做最后一关。"
    practice: "**练习：**学生按题号完成练习册中本课的题目，做到检测题之前为止。"
    exit: "**检测题：**独立完成，不给帮助。做错的学生，下节课开始时由您先辅导。"
    close: "**小结：**各组清点卡牌。布置练习册中的家庭作业。"
  recall: 先出示课件“上节回顾”，再提问：
  expect: "**预设回答：**"
  slides: {one: （课件第 $first 页）, other: （课件第 $first–$last 页）}
  example: 例题
  solutions: 步数最少的解法
  they: 学生的表现
  say: 可以这样说
  cutting:
    check: 找出印有你们套牌号码的纸。
    cut: 每人分几张，沿线剪开。
    count: 把牌分类，数一数。
    keep: 把牌装进信封，每节课都要用。

slides:
  example: 例题：$topic
  answer: $title：答案
  kits: 制作套牌
  recall: 上节回顾
  starter: 想一想
  idea: 今天学什么
  together: 试一试
  hand: 你的牌
  par: {other: $title：用 $count 步获胜}
  one_way: 这是一种最短的解法，你的可以不一样。
  practice: 做练习册
  open: 把练习册翻到第 $number 课。
  alone:
    example: 先看例题。
    practice: 再做后面的题。
    exit: 最后独立完成检测题。
    homework: 家庭作业留到回家做。

test:
  total: 总分
  marks: {other: （$count 分）}
  marks_title: 分值
  scheme: {other: 本测验满分 **$count 分**。请按卷首的版本查找，并核对页脚的题目码。每题只有一个正确答案，不论用什么方法得出都给分。}
  awarding: 评分细则

marks:
  out_of: 满分
  mean: 班级平均分
  part:
    practice: 练习
    exit: 检测题
    homework: 家庭作业
book:
  tagline: 一支铅笔，$puzzles 道谜题
  how_to_play: 怎么玩
  chapter: 第 $number 章：$title
  page: 第 $page 页
  hints: 提示
  stuck: 卡住了？**提示**在第 $hints 页，**答案**在第 $answers 页。
  every_answer: 各步按顺序排列。如果有第二种正确答案，也会列出；此外没有别的答案。
  or: 或者：
  codes: 给大人的话：每道谜题都经计算机证明有解。把谜题的编码交给“printkit solve”，就能看到解题过程。
  done:
    title: 真棒！
    solved: 我解开了全部 $puzzles 道谜题。
    date: 日期
