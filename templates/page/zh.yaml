# The web page's words. $name is a placeholder. A field has a label, and may have a line of help.
# This translation is machine-made, and no native speaker has checked it.
nav:
  label: 工具
  start: 首页
  kit: 您的材料包
  randomizer: 投影关卡
  stuck: 小组卡住了
  undo: 撤销
  redo: 重做
message:
  error: 问题：
  warning: 请检查：
  errors: {other: 有 $count 个选项需要修改。}
  warnings: 打印前有些地方值得看一看。
  show: 查看
  reset: 去掉这项设置
  no_answer: printkit 没有响应。它还在运行吗？您的内容已保留，恢复后页面会继续工作。
  no_python: printkit 无法在此浏览器中启动。请检查网络后刷新页面，或换用较新的浏览器。
  not_kept: 此浏览器不会保存您的内容。离开前请下载材料包，下次再在这里打开。
  too_large: 文件超过了 $count MB 的上限，请换一个小一些的。
  quoted: “$text”
  comma: ，
  machine_made: 本页由机器翻译，可能有误。
notice:
  opened: 已打开 $name，替换了原来的材料包。
  given: 已打开启动 printkit 时指定的材料包。
  list_replaced: $name 中的名单已替换您输入的姓名。
  list_edited: 姓名现在是可以直接编辑的名单，不再使用 $name。
  game_kept: 只适用于“$game”的选项已保留，切换回去时仍然有效。
  fresh: 已重新开始。
  style_replaced: 已用黑白样式替换“$name”。
  thrift: 卡牌已缩小，每张纸能排下更多内容。
  close: 关闭
python:
  loading: 正在准备。首次访问用时最长。
  offline: 已就绪，以后不联网也能使用。
start:
  title: 您想制作什么？
  lead: 不用屏幕也能学逻辑的卡牌游戏，打印即用。
  game: 选择游戏
  carry_on: 继续编辑材料包
  under_way: $game：$job
  packs: 现成的材料：
  pack: $job，适用于 $paper 纸的现成材料
  pack_language: （$language版）
  more: 课上和课后
  randomizer: 给全班展示一个已证明有解的新关卡。
  stuck: 还能获胜吗？找出走错的那一步，或给一条提示。
  open: 打开已保存的材料包
  open_help: 选择以前从这里下载的 zip 文件，再做修改。
  private: 姓名和图片只留在这台电脑上，此浏览器会记住您的材料包。
  fresh: 重新开始
  forget: 从这台电脑删除我的内容
  forget_sure: 要从此浏览器中删除材料包、姓名和图片吗？此操作无法撤销。
game:
  central-processing.about: 10 岁及以上。用 AND、OR、XOR 和 NOT 把八个比特变成目标。
  big-small-same.about: 3 至 10 岁。比较数的大小，理解“不”和集合。
job:
  cards: [一套牌, 一副牌、规则和十二个关卡，用来试玩。]
  lesson: [给全班上一节课, 每组的卡牌、关卡、练习单和教案。]
  unit: [六节课, 整个单元的练习册、课件、测验和教案。]
  worksheets: [只要练习单, 每名学生的题目各不相同，并附教师用的答案。]
  puzzles: [一本谜题书, 四十道谜题，一个孩子一支铅笔就能玩，无需裁剪。]
  together: [合作游戏, 共用一张棋盘，赶在鲨鱼之前回到家。]
  saved: [您保存的材料包]
kit:
  label: 您的选项
  game: 游戏
  job: 制作内容
  skip: 跳到预览
  back: 返回选项
  see: 查看页面
  colour: 打印颜色
  in_colour: 彩色
  in_grey: 黑白
  names: 姓名（如需打印）
  names_hint: 每行一个姓名，或粘贴电子表格中的行
  choose_list: 或选择文件
  counted: 已按名单计数。
  left_out: "已略去：$name"
  understood: {other: 这 $count 个姓名的识别结果}
  group: 小组 $name
  level: $number 级
  large_print: 大字版
  choose_file: 选择文件
  own_theme: 使用样式文件
  remove: 移除
  remove_this: 移除“$name”
  reading: 正在读取……
  add: 添加
  add_to: 添加到“$name”
  what_to_add: 要添加到“$name”的内容
  theme_colours: 恢复默认颜色
  usual: 默认
  mixed: 由易到难混合
  plays: {other: $count 步获胜}
  every_lesson: 所有课
  lesson: 第 $number 课
  whole_class: 全班
  pupil: 学生 $number
  thrift: 给全班打印时，用小号卡牌并排得紧凑些，能省很多纸。
  use_thrift: 节省纸张
  no_class: 留空则每种材料只做一份。
  one_set: 这里只做一份。班级信息会保留，供制作其他内容时使用。
  class_set: 这里会做够全班使用的份数。
  make_one_set: 只做一份
  make_class_set: 做够全班的份数
  new_groups: 下载之后名单有变动，学生的分组可能变了。
  keep_groups: 沿用之前的分组
  only_part: 这只是材料包的一部分：$parts。
  whole_kit: 返回完整材料包
  more: 更多选项
group:
  your_class: 您的班级
  your_printer: 您的打印机
  teaching: 教学内容
  look: 外观
  part: 补印某一课或某名学生的材料
  art: 颜色、图片和字体
  play: 规则和其他玩法
  printer: 打印机对齐
  deck: 卡牌和裁切
  class: 分组、备用材料和班级名单
  setups: 关卡
  worksheets: 练习单
  unit: 练习册和测验
  exports: 印刷店和在线桌游
  general: 语言、措辞和新关卡
preview:
  label: 预览
  files: 材料包中的文件
  pages: 此文件的页面
  page: $name，第 $number 页
  page_number: 页码
  of: / $count
  earlier: 上一页
  later: 下一页
  enlarge: 放大查看“$name”
  spare: 可选
  no_picture: 此文件没有可显示的页面，请下载后打开。
  download_one: 下载此文件
  download: 全部下载
  starting: 正在生成关卡……
  making: 正在制作“$name”（$number/$count）……
  failed: 解决问题后才能下载
  stale: 这些页面还没有反映您最近的修改。
  sheets: {other: $count 张纸}
  count_files: {other: $count 个文件}
  no_print: 无需打印
  plan: 打印清单：$sheets
  optional: （另有 $count 张可选）
  columns: {file: 文件, pages: 页数, sheets: 张数, ink: 着墨面积（cm²）, advice: 打印方式}
  parts: {once: 只需打印一次, lesson: 每课课前打印, one-lesson: 本课需打印, test: 测验需打印, optional: 可选, unprinted: 无需打印}
  needed: 共需
  actual_size: 请按实际大小（100%）打印，不要选“适合页面”。
# A file's name is read a part at a time: worksheets-key.pdf is "Worksheets, answers".
file:
  deck: 卡牌
  reprint: 补印
  reference: 规则单
  setups: 关卡
  worksheets: 练习单
  workbook: 练习册
  test: 单元测验
  slides: 课件
  puzzle-book: 谜题书
  mat: 桌垫
  hints: 提示条
  box: 牌盒
  labels: 标签
  groups: 分组名单
  marks: 成绩表
  guide: 教师指南
  calibration: 打印校准页
  proof: 卡牌总览
  die: 骰子
  board: 棋盘
  exports: 导出
  key: 答案
  fronts: 正面
  backs: 背面
  large-print: 大字版
  lesson: 第 $number 课
randomizer:
  about: 按材料包的游戏和规则生成的关卡，已证明有解。
  hardness: 难易程度
  any: 不限
  easy: 容易
  medium: 中等
  hard: 困难
  deal: 新关卡
  fill: 全屏
  picture: 牌局。$facts
  from_seat: 从 $who 这边看
  hands: 手牌要保密。每次只显示一人的，其他人不要看。
  show_hand: $who 的手牌
stuck:
  code: 关卡编码
  code_help: 每一关都印有编码。
  find: 查找
  find_label: 查找关卡
  no_code: 没有编码？请选择游戏
  unstarted: 输入该组关卡单上的编码，再添加他们出过的每一步，或照桌上的样子设置卡牌，就能知道还能否获胜。
  made: 已出的步骤
  counted_from: 从您设置的牌局算起。点“撤销”可找回之前的步骤。
  type: 或输入一步
  again: 从头再来
  lost_it: 从此无法获胜
  missed_par: 错过最少步数
  go_back: 回到这一步之前
  advice: 提示和答案
  hints: 提示
  hint: 显示一条提示
  answer: 逐步查看答案
  next: 下一步
  back: 上一步
  needs_change: 卡牌需要修改。
  enter: 请照桌上的样子输入卡牌。
  now: 当前牌局
  after: 答案第 $number 步之后
  tap: 哪里与实际牌局不同，就点哪里。
  locked: 要修改牌局，请先回到答案的开头。
  bit: $row，第 $number 位
  reads: $who 读到：
  remove: 从“$row”中移除“$card”
  add: 添加……
  reached: 已达成
card:
  back: 牌背
  accent: 标题
  number: 数字
field:
  language: [语言]
  paper: [纸张]
  theme: [样式]
  materials: [材料包的内容]
  seed: [生成新关卡用的词, 换一个词或数字，就会得到不同的关卡、题目和分组。]
  text: [自定义措辞, 替换某句话，所有印有这句话的地方都会改变。]
  printer.duplex: [能双面打印吗？]
  printer.margin: [打印机印不到的边距]
  printer.back_offset: [移动背面, 正反面没对齐时，向右、向下移动的距离。两个数都可从打印校准页读出。]
  printer.reverse_backs: [背面倒序打印, 手动翻面后，如果背面印错了纸，请选此项。]
  printer.save_paper: [每张纸多排一些, 把桌垫和出牌记录印在其他页的背面，并精简答案。]
  deck.copies: [卡牌副数, 给全班制作时每组一副。]
  deck.size: [卡牌尺寸, 尺寸名称，或 60x90mm 这样的数值。]
  deck.bit_size: [比特牌尺寸]
  deck.bleed: [出血（图案超出裁切线的部分）, 裁得稍偏也看不出来。]
  deck.gutter: [卡牌间距]
  deck.marks: [裁切方式]
  deck.corner_radius: [圆角参考线]
  deck.backs: [手牌印牌背]
  deck.kit_marks: [每张牌印小组符号, 方便把散落的牌归位。]
  deck.thickness: [每张牌的厚度, 牌盒按此确定大小。]
  deck.only: [要补印的牌, 填牌的名称，用英文逗号分隔。]
  deck.kit: [丢牌的小组]
  deck.counts: [各种牌的张数]
  deck.immediates: [自定立即数, "用英文逗号分隔：11110000, 10101010。"]
  deck.highest: [最大的数, 年龄最小的孩子请选 5。]
  deck.add_to: [已有的那副牌, 只打印其中缺少的牌。]
  deck.die: [打印骰子]
  art.colors: [颜色]
  art.labels: [牌上的名称]
  art.images: [牌上的图片]
  art.logo: [校徽]
  art.gate_symbols: [逻辑门符号]
  art.fonts.text: [正文字体]
  art.fonts.bold: [粗体字体]
  art.fonts.display: [标题字体]
  art.fonts.mono: [比特和编码的字体]
  art.fonts.mono_bold: [大号比特的字体]
  art.fonts.fallback: [其他文字的字体]
  class.name: [班级名称]
  class.size: [有多少名学生？]
  class.roster: [班级名单]
  class.pairing: [分组方式]
  class.keep_groups: [沿用之前的分组, 选择以前下载的 groups.csv，原来的卡牌就能继续使用。]
  class.spare_kits: [备用套牌]
  class.spare_sheets: [不印姓名的备用页]
  class.only: [只印一名学生, 重印该生的页面，题目不变。]
  class.encoding: ["名单的字符编码", "姓名出现乱码时请更改。"]
  class.keep_rows: ["要保留为学生的行", "填被误略去的行的行号。"]
  class.sheet: [要读取的工作表]
  class.name_column: [姓名所在列, 填列标题、列字母或列号。]
  class.group_column: [小组所在列]
  class.level_column: [级别所在列]
  class.large_print_column: [标明谁需要大字版的列]
  class.language_column: [家庭语言所在列]
  setups.count: [每组的关卡数, 制作单元时，指每课的关卡数。]
  setups.layout: [每页的关卡数]
  setups.deal: [起始手牌]
  setups.par: [关卡有多难？]
  setups.difficulty: [关卡类型, 1 至 4 的数或一个范围，指目标中 1 和 0 里较少一种的个数。数大不代表更难。]
  big-small-same.setups.difficulty: [难猜程度, 1 至 4 的数或一个范围。为 1 时，靠猜也常能找到最佳答案。]
  setups.teamwork: [每名玩家都要出力]
  setups.uses: [每关必须用到的牌, "用英文逗号分隔：nand, shl。"]
  setups.goals: [连续目标数]
  setups.aim: [关卡任务]
  worksheets.topics: [知识点, 都不勾选时，包含适合该游戏的全部知识点。]
  worksheets.level: [题目有多难？, 班级名单中的级别优先。]
  worksheets.questions: [每个知识点的题数]
  worksheets.versions: [版本数, 留空则每人一版，也可以填一个数。]
  worksheets.exit_ticket: [末尾加当堂检测]
  worksheets.bits: [题目中的比特数]
  worksheets.operators: [题目中的运算符]
  unit.lessons: [上哪几课？]
  unit.minutes: [每课分钟数]
  unit.workbook: [练习册]
  unit.test_versions: [测验的版本数]
  unit.only: [只印一课, 卡牌随第一课提供。]
  proof.guides: [在“卡牌总览”中显示裁切线]
  exports.formats: [卡牌的其他格式]
  exports.dpi: [PNG 图片的分辨率（dpi）]
  exports.tabletop_url: [Tabletop Simulator 所用图片的地址]
  play.players: [每组玩家人数]
  play.bits: [每行比特数, 较短的行适合低年级学生。]
  play.rules: [规则]
  play.seating: [座位]
  play.cards: [使用的牌]
  play.level: [孩子适合哪个级别？, 每一级都在前一级上增加内容。年龄仅供参考。]
  play.win: [获胜方式]
  play.sets: [集合个数]
  play.swap: [跳过时可换一张牌]
option:
  "yes": 是
  "no": 否
  auto: 视情况而定
  paper: {a4: A4, letter: US Letter, legal: US Legal, a3: A3, a5: A5, tabloid: Tabloid}
  theme: {classic: 经典, mono: 黑白, circuit: 电路, large-print: 大字版}
  printer.duplex:
    long-edge: 能，像书一样左右翻
    short-edge: 能，像便签本一样上下翻
    manual: 不能，我手动翻面
    fold: 不能，我把牌对折粘好
    none: 不能，只印单面
  materials: {deck: 卡牌, reference: 规则单, setups: 关卡, worksheets: 练习单, workbook: 练习册, test: 单元测验, slides: 课件, puzzle-book: 谜题书, mat: 桌垫, box: 牌盒, guide: 教师指南, calibration: 打印校准页, proof: 卡牌总览}
  deck.marks: {crop: 用美工刀和直尺, lines: 用剪刀或切纸机, none: 不印标记}
  art.gate_symbols: {ansi: 特定外形（ANSI）, iec: 矩形（IEC）}
  class.pairing: {seeded: 随机, in-order: 按名单顺序}
  setups.layout: {page: 一个, slips: 多个，剪成纸条}
  setups.deal: {hands: 由关卡单指定, shuffled: 洗牌后发牌}
  setups.aim: {both: 两种都有, clear: 清空桌面, collect: 收集数字}
  worksheets.level: {1: 基础, 2: 标准, 3: 拓展}
  big-small-same.worksheets.level: {1: 只有图, 2: 符号和可以数的圆点, 3: 符号和数字}
  unit.workbook: {booklet: 对折的小册子, pages: 整页}
  exports.formats: {svg: SVG, png: PNG, tabletop-simulator: Tabletop Simulator, game-crafter: The Game Crafter, makeplayingcards: MakePlayingCards, print-shop: 给印刷店的 PDF}
  play.rules: {beginner: 入门, advanced: 进阶，有共用的栈}
  play.seating: {facing: 面对面坐, side-by-side: 并排坐}
  play.cards: {custom: 打印的卡牌, standard: 普通扑克牌}
  play.win: {most: 拿到最多的牌, sequence: 最先集齐所有的数, together: 合作对抗鲨鱼}
  play.level:
    die: 3 至 5 岁：掷骰子比大小
    basic: 5 岁起：符号 >、< 和 ==
    tandem: 6 岁起：两个符号连用
    not: 6 岁起：“不”
    sets: 7 岁起：集合
    arithmetic: 8 岁起：加法和翻倍
