# Words that both games print. $name is a placeholder, and **this** is bold.
language: en
list:
  and: $first and $last
  or: $first or $last
title:
  document: "$game: $part"
  deck: Deck
  reprint: Reprinted cards
  reference: Reference sheet
  setups: Setups
  setups_key: Key to the setups
  calibration: Calibration
  proof: Proof
  worksheets: Worksheets
  worksheets_key: Key to the worksheets
  answers: Answers
  exit_ticket: Exit ticket
  groups: Groups
  mat: Play mat
  hints: Hint slips
  box: Tuck box
  labels: Envelope labels
  guide: Teacher's guide
  workbook: Workbook
  workbook_key: Key to the workbooks
  test: Test
  test_key: Mark scheme
  slides: Slides
  puzzle_book: Puzzle book
advice:
  card: card
  paper: paper
  long_edge: Two-sided, flip on the long edge, on $stock
  short_edge: Two-sided, flip on the short edge, on $stock
  one_side: One-sided, on $stock
  single_card: One-sided, on card
  fold: One-sided, on paper; fold on the dashes, glue, then cut
  fold_some: One-sided, on thin card; fold and glue the sheets with dashes, then cut
  manual_fronts: Print this first, one-sided, on $stock
  manual_backs: Turn the sheets of $file over on their long edge, reload them, and print this
  proof: Look at it on screen
  svg: Each face at true size
  png: Each face at $dpi dpi
  service: Upload the pictures; quantities.csv pairs fronts with backs
  tabletop: See import.txt for how to load the decks
  print_shop: Send to a print shop; one card side a page, with bleed
  groups: Not for printing; the next build keeps these groups
  booklet: Two-sided, flip on the short edge, on paper; fold each pupil's sheets in half together
  slides: Project it full screen
  marks: Save a copy, and type the marks into that
tabletop:
  address: $file loads every deck, but only if it knows where the pictures are. Set exports.tabletop_url to the address of their folder, and build again. To play online, upload them to a web folder, such as https://example.org/cards. On this computer alone, an address such as file:///C:/cards will do.
  saved: Copy $file into Saves/Saved Objects, in the program's folder (Documents\My Games\Tabletop Simulator on Windows, ~/Library/Tabletop Simulator on macOS, ~/.local/share/Tabletop Simulator on Linux). In a game, choose Objects, Saved Objects.
  cache: The program keeps the pictures that it has loaded. If you change the cards, put them at a new address.
  by_hand: Or import the decks by hand, which needs no address. Browse to each picture, and choose Cloud so that other players can see it, or Local for this computer alone.
  how: In Tabletop Simulator, choose Objects, Components, Cards, Custom Deck, once for each deck below.
  sideways: Leave Sideways off, even for wide cards. It turns the zoomed view, and these pictures are upright already.
calibration:
  print: Print this sheet two-sided at actual size, just as you will print the deck.
  rulers: Measure either ruler. If it is short or long, turn off "fit to page" and print again.
  light: Turn to the back, hold the sheet up to the light, and follow the steps there.
  flip: "**The flip.** Find the black disc from the front. It should lie in the box marked Right."
  right: Right
  wrong: Wrong edge
  flip_fix: If it lies in the other box, change the flip edge in the print dialog, or set printer.duplex to $other.
  offset: "**The offset.** One line from the front crosses each scale. Read the number of the tick that it covers."
  type: "Type both numbers into the config:"
  across: first
  down: second
  check: "**The check.** Print this sheet again with the new numbers. The cross then sits in the middle of the ring."
  current: "Printed with: $setting"
edge:
  front: $kit · sheet $number of $total · front
  back: $kit · sheet $number of $total · back
  cut_order: "Cut in order: (1) slit each line parallel to this text from mark to mark, leaving the paper's edges whole; (2) cut the other lines right through."
  fold: Fold on the dashes, print outwards. Glue, let it dry, then cut along the lines.
  two_sizes: ✂ Cut off the strip of small cards first. Then cut along every straight line, from this side.
term:
  setup: Setup
  code: Code
  par: Par
  goal: Goal
  kit: Kit
  notes: Notes
  given_to: Given to
  how_many: How many
  first: First
  last: Last
setup:
  title: Setup $number
solution:
  start: Start
kit:
  name: Kit $number $symbol
  count_back: Count back before you close it
  total: {one: One card in all, other: $count cards in all}
  slip:
    check: "Hold this up to the light: both sides should line up."
    cut: Cut off this slip first, and then cut out the cards.
    keep: Keep the slip with the cards, to count them back.
  pack_away: Count back when you pack away
sheet:
  name: Name
  example: Example
  working_space: Working space
  glue: glue
  make_box: Cut the solid lines, score and fold the dashes, and glue the tab inside the far edge.
  check: questions
  continued: $title (continued)
  cut: cut
  fold: fold
  number: No. $number
spoken:  # never printed: a screen reader says these
  space: Space for the answer
  boxes: "Boxes to fill in: $count"
  answer: "Answer: $answer"
  circled: Circled
  gap: What goes here?
  places: "Places, from the left: $numbers"
mat:
  part: Row $row, column $column. Trim to the line and join.
plan:
  title: Print plan
  actual_size: Print at **actual size** (100%), never "fit to page". The files are already multiplied, so **one copy** of a file serves everyone.
  pupils: {one: one pupil, other: $count pupils}
  class: {one: "For $pupils, with one kit.", other: "For $pupils, with $count kits."}
  file: File
  pages: Pages
  sheets: Sheets
  how: How to print
  total: {one: "**One sheet** is needed, besides this guide.", other: "**$count sheets** are needed, besides this guide."}
  tips_title: At the printer
  tips:
    trial: Print the first sheet of the deck alone and hold it to the light. If the backs are off, add **calibration** to the config's materials.
    stacks: Sheets of one card size share their cuts, so cut them in stacks.
    answers: Keys and hints hold answers. Keep them apart from the pupils' piles.
  when:
    once: {one: "Print once: one sheet", other: "Print once: $count sheets"}
    lesson: {one: "Print for the lesson: one sheet", other: "Print for the lesson: $count sheets"}
    optional: {one: "Optional: one sheet", other: "Optional: $count sheets"}
    each_lesson: {one: "Print before each lesson: one sheet in all", other: "Print before each lesson: $count sheets in all"}
    nothing: "Before each lesson: nothing"
    test: {one: "Print for the test: one sheet", other: "Print for the test: $count sheets"}
  why:
    once: Keep the kits and their rules for the next class.
    lesson: These are used up in the lesson.
    optional: The teaching runs without a print of these.
    each_lesson: Each file's name gives its lesson.
    nothing: The slides show the setups. With no projector, print the lesson's optional setups.
    test: Keep these back until the last lesson has been taught.
  on_screen: Not for printing
lesson:
  title: A $minutes-minute lesson
  minutes: Minutes
  vocabulary: Vocabulary
  mistakes: Common mistakes
  curriculum: Curriculum links
  check_codes: Check these codes against the edition that your school follows.
  worked_play: A worked play to project
  ticket: Stop in time for the exit ticket at its end.
  untaught: "The worksheet also has topics that go beyond this lesson, so work through their examples first: $topics."
  next_play: Next play
  won: That wins.
hint:
  title:
    idea: "Hint 1: the idea"
    cards: "Hint 2: the cards"
    first_play: "Hint 3: the first play"
key:
  solution: $title · par $par
  proved_title: What is proved
  stuck_title: When a table is stuck
  stuck: Give one hint at a time, and let the players try again before the next. Each solution here is one shortest way; there may be others. **printkit solve CODE** solves any setup from its code.
  stuck_short: Have them start again. Name the first play's cards, and then give one play at a time. Each solution here is one shortest way; there may be others. **printkit solve CODE** gives hints too.
  levels: "Pupils see only a symbol for their level: $level1 is level 1, $level2 is level 2 and $level3 is level 3."
  marking: Find a sheet by the ID at its top. The code of its questions, at its foot, must be the same as here. After this table, each sheet follows with its answers written in.
  sheet: Sheet
  score: Score
  scores: Scores
  questions: Questions $first to $last
  marking_alone: Find a sheet by the ID at its top. The code of its questions, at its foot, must be the same as here.
  workbooks: Find a workbook by its name or its ID. The code of a lesson's questions, at the foot of its pages, must be the same as here.
  part:
    practice: "**Practice:** $numbers."
    exit: "**Exit question:** $numbers."
    homework: "**Homework:** $numbers."

unit:
  lesson: Lesson $number
  lesson_title: "Lesson $number: $title"
  aim: "**Aim.**"
  words: Words to learn
  game_time: Game time
  part:
    exit: Exit question
    homework: "Homework: $topic"
  contents:
    page: Page
    done: In class
    homework: Homework
  overview: {one: "One lesson of $minutes minutes", other: "$count lessons of $minutes minutes"}
  marking: Marking
  changes: When things change
  advice:
    marking:
      exit: Check the exit question as pupils finish, each against their own row of the key to the workbooks.
      homework: Homework is in the workbook, after each exit question. The same row of the key marks it.
      test: Give the test after the last lesson, and allow a minute and a half for each mark. Its versions ask the same things with other numbers, and partners get different ones.
      totals: Type marks into a copy of marks.xlsx. It adds them up by topic, which shows what to teach again.
    changes:
      pupil: "A lost workbook, or a new pupil: build again with **--pupil NAME**, for that pupil's pages alone."
      lesson: To hand out one lesson at a time, build with **--lesson N**. Its questions are the same as in the whole workbook.
      length: For fewer, shorter or longer lessons, set **unit.lessons** and **unit.minutes**. Each lesson builds on those before it.
  steps:
    kits: "**Kits.** Show the list of groups. Each group cuts out its own kit, so you need scissors and an envelope for each. If you can have that done beforehand, give these minutes to the game."
    starter: "**Starter.**"
    example: "**Worked example.**"
    game: "**Game time.** Do the first setup together. Slower groups may leave the last."
    practice: "**Practice.** Pupils work through the lesson's numbered questions in their workbooks, up to the exit question."
    exit: "**Exit question.** Alone, with no help. Anyone who gets it wrong starts the next lesson with you."
    close: "**Close.** Groups count their cards back. Set the homework in the workbook."
  recall: "Begin with the slide \"From last time\". Then ask:"
  expect: "**Expect:**"
  slides: {one: "(Slide $first)", other: "(Slides $first–$last)"}
  example: Worked example
  solutions: Solutions, in the fewest plays (par)
  they: What you see
  say: What to say
  cutting:
    check: Find the sheets with your kit's number.
    cut: Share them out, and cut along the lines.
    count: Sort the cards, and count them.
    keep: Keep them in an envelope. You need them in every lesson.

slides:
  example: "Example: $topic"
  answer: "$title: the answer"
  kits: Make your kit
  recall: From last time
  starter: Starter
  idea: Today's idea
  together: Your turn
  hand: Your cards
  par: {one: "$title: win in one play", other: "$title: win in $count plays"}
  one_way: This is one shortest way. Yours may differ.
  practice: In your workbook
  open: Open your workbook at lesson $number.
  alone:
    example: Look at the example.
    practice: Answer the questions that follow it.
    exit: Do the exit question last, on your own.
    homework: Leave the homework for home.

test:
  total: Total
  marks: {one: "[1 mark]", other: "[$count marks]"}
  marks_title: Marks
  scheme: {one: "The test has one mark. Find its version at the top, and check the code of its questions at the foot. Each question has only one right answer, which counts however it was reached.", other: "The test has **$count marks**. Find its version at the top, and check the code of its questions at the foot. Each question has only one right answer, which counts however it was reached."}
  awarding: How to award the marks

marks:
  out_of: Out of
  mean: Class mean
  part:
    practice: Practice
    exit: Exit question
    homework: Homework
book:
  tagline: $puzzles puzzles for you and a pencil
  how_to_play: How to play
  chapter: "Chapter $number: $title"
  page: page $page
  hints: Hints
  stuck: Stuck? **Hints** are on page $hints, and **answers** on page $answers.
  every_answer: The plays are in order. Where there is a second right answer, it is here too; there are no others.
  or: "Or:"
  codes: "For grown-ups: a computer proved every puzzle. Give a puzzle's code to \"printkit solve\" to see it played out."
  done:
    title: Well done!
    solved: I solved all $puzzles puzzles.
    date: Date
