# The web page's words. $name is a placeholder. A field has a label, and may have a line of help.
# The names of cards, topics and lessons come from each game's own language file.
nav:
  label: Tools
  start: Start
  kit: Your kit
  randomizer: Project a puzzle
  stuck: Stuck table
  undo: Undo
  redo: Redo
message:
  error: "Problem: "
  warning: "Check: "
  errors: {one: One choice needs a change., other: $count choices need a change.}
  warnings: Something is worth a look before you print.
  show: Show me
  reset: Take this setting out
  no_answer: printkit does not answer. Is it still running? Your work is kept, and the page carries on when it is back.
  no_python: printkit could not start in this browser. Check the connection and reload the page, or try a newer browser.
  not_kept: This browser will not keep your work. Download the kit before you leave, and open it here next time.
  too_large: That file is over the limit of $count MB. Use a smaller one.
  quoted: “$text”
  comma: ", "
  machine_made: This translation is machine-made, and may have mistakes.
notice:
  opened: Opened $name, in place of the kit that was here.
  given: Opened the kit that printkit was started with.
  list_replaced: The list in $name has replaced your names.
  list_edited: The names are now a list that you can type in, in place of $name.
  game_kept: Your choices that only suit $game are kept for when you go back to it.
  fresh: Started afresh.
  style_replaced: The black-and-white style has replaced $name.
  thrift: The cards are smaller now, and each sheet holds more.
  close: Close
python:
  loading: Getting ready. This takes longest on the first visit.
  offline: Ready, and it works without a connection from now on.
start:
  title: What would you like to make?
  lead: Card games that teach logic without screens, ready to print.
  game: Choose a game
  carry_on: Carry on with your kit
  under_way: "$game: $job"
  packs: "Ready-made:"
  pack: $job, ready-made for $paper paper
  pack_language: in $language
  more: In the lesson, and later
  randomizer: Show the class a new puzzle that is proved to have a solution.
  stuck: Can they still win? Find the play that lost it, or give a hint.
  open: Open a saved kit
  open_help: Choose a zip that you downloaded here, and change it.
  private: Names and pictures stay on this computer, and this browser remembers your kit.
  fresh: Start afresh
  forget: Remove my work from this computer
  forget_sure: Remove the kit, the names and the pictures from this browser? This cannot be undone.
game:
  central-processing.about: Ages 10 and up. Bring eight bits to a goal with AND, OR, XOR and NOT.
  big-small-same.about: Ages 3 to 10. Compare numbers, and learn what “not” and sets mean.
job:
  cards: [One set of cards, "A deck, its rules and twelve puzzles, to try the game."]
  lesson: [A lesson for my class, "Cards for each table, puzzles, worksheets and a lesson plan."]
  unit: [Six lessons, "Workbooks, slides, a test and plans for a whole unit."]
  worksheets: [Just worksheets, "Each pupil gets their own questions, and you get the answers."]
  puzzles: [A puzzle book, "Forty puzzles for one child and a pencil. Nothing to cut out."]
  together: [A team game, "Get everyone home before the shark, on one board."]
  saved: [Your saved kit]
kit:
  label: Your choices
  game: Game
  job: What to make
  skip: Skip to the preview
  back: Back to the questions
  see: See the pages
  colour: Ink or toner
  in_colour: Colour
  in_grey: Black and white
  names: Names, if you want them printed
  names_hint: One name a line, or rows from a spreadsheet
  choose_list: Or choose a file
  counted: Counted from the names.
  left_out: "Left out: $name"
  understood: {one: How the one name was read, other: How the $count names were read}
  group: group $name
  level: level $number
  large_print: large print
  choose_file: Choose a file
  own_theme: Use a theme file
  remove: Remove
  remove_this: Remove $name
  reading: Reading it…
  add: Add
  add_to: Add to $name
  what_to_add: What to add to $name
  theme_colours: Back to the usual colours
  usual: As usual
  mixed: A mix, from easy to hard
  plays: {one: Won in 1 play, other: Won in $count plays}
  every_lesson: Every lesson
  lesson: Lesson $number
  whole_class: The whole class
  pupil: Pupil $number
  thrift: For a class, small cards and fuller sheets take far less paper.
  use_thrift: Use less paper
  no_class: Left empty, it makes one of each.
  one_set: This makes just one. Your class is kept for the other jobs.
  class_set: This makes enough for the whole class.
  make_one_set: Make just one
  make_class_set: Make enough for the class
  new_groups: The list has changed since your download, so pupils may have changed tables.
  keep_groups: Keep the earlier groups
  only_part: "This is only a part of the kit: $parts."
  whole_kit: Back to the whole kit
  more: More choices
group:
  your_class: Your class
  your_printer: Your printer
  teaching: What you will teach
  look: How it looks
  part: Print one lesson or one pupil again
  art: Colours, pictures and fonts
  play: Rules and variations
  printer: Lining up the printer
  deck: Cards and cutting
  class: Groups, spares and the class list
  setups: Puzzles
  worksheets: Worksheets
  unit: Workbook and test
  exports: Print shops and online tables
  general: Language, wording and new puzzles
preview:
  label: Preview
  files: Files in the kit
  pages: Pages of this file
  page: $name, page $number
  page_number: Page
  of: of $count
  earlier: Earlier
  later: Later
  enlarge: Look closer at $name
  spare: optional
  no_picture: This file has no pages to show. Download it to open it.
  download_one: Download this file
  download: Download everything
  starting: Working out the puzzles…
  making: Making $name ($number of $count)…
  failed: Nothing to download until that is mended
  stale: These pages are from before your last change.
  sheets: {one: $count sheet, other: $count sheets}
  count_files: {one: $count file, other: $count files}
  no_print: not for printing
  plan: "Print plan: $sheets"
  optional: and $count optional
  columns: {file: File, pages: Pages, sheets: Sheets, ink: "Ink, cm²", advice: How to print}
  parts: {once: Print once, lesson: Print before each lesson, one-lesson: Print for the lesson, test: Print for the test, optional: Optional, unprinted: Not for printing}
  needed: Needed in all
  actual_size: Print at actual size (100%), never “fit to page”.
# A file's name is read a part at a time: worksheets-key.pdf is "Worksheets, answers".
file:
  deck: Cards
  reprint: reprint
  reference: Rules
  setups: Puzzles
  worksheets: Worksheets
  workbook: Workbooks
  test: Test
  slides: Slides
  puzzle-book: Puzzle book
  mat: Table mats
  hints: Hint slips
  box: Box
  labels: Labels
  groups: Groups
  marks: Mark book
  guide: Teacher's guide
  calibration: Printer test page
  proof: All the cards at a glance
  die: Die
  board: Board
  exports: Export
  key: answers
  fronts: fronts
  backs: backs
  large-print: large print
  lesson: lesson $number
randomizer:
  about: A puzzle for the game and rules of your kit, proved to have a solution.
  hardness: How hard
  any: Any
  easy: Easy
  medium: Medium
  hard: Hard
  deal: New puzzle
  fill: Fill the screen
  picture: The table. $facts
  from_seat: From $who's side
  hands: Hands are secret. Show one at a time, while the others look away.
  show_hand: Cards for $who
stuck:
  code: Setup code
  code_help: It is printed with each puzzle.
  find: Find
  find_label: Find the setup
  no_code: No code? Choose the game
  unstarted: Type the code from the table's sheet. Then add the plays that they have made, or set the cards as they lie, to see whether they can still win.
  made: Plays made
  counted_from: Counted from the cards as you set them. Undo brings back earlier plays.
  type: Or type a play
  again: Start again
  lost_it: lost it
  missed_par: missed par
  go_back: Go back to before it
  advice: Hints and the answer
  hints: Hints
  hint: Show a hint
  answer: The answer, play by play
  next: Next play
  back: Back
  needs_change: The cards need a change.
  enter: Enter the cards as they lie.
  now: The table now
  after: After play $number of the answer
  tap: Tap anything that differs from the real table.
  locked: Go back to the start of the answer to change the table.
  bit: $row, bit $number
  reads: "For $who: "
  remove: Remove $card from $row
  add: Add…
  reached: Already reached
card:
  back: Back of the cards
  accent: Headings
  number: Number
field:
  language: [Language]
  paper: [Paper]
  theme: [Style]
  materials: [What goes in the kit]
  seed: [Word for new puzzles, "Any other word or number gives other puzzles, questions and groups."]
  text: [Your own wording, Replaces a phrase wherever it is printed.]
  printer.duplex: ["Does it print on both sides?"]
  printer.margin: [Edge that the printer cannot reach]
  printer.back_offset: [Move the backs, "Right and down, if they miss the fronts. The printer test page gives both numbers."]
  printer.reverse_backs: [Backs in reverse order, If you turn the stack by hand and the backs land on the wrong sheets.]
  printer.save_paper: [Fit more on each sheet, "Puts mats and logs on the backs of other sheets, and keeps the answers short."]
  deck.copies: [Number of decks, A class gets one for each table.]
  deck.size: [Size of the cards, "A name, or a size such as 60x90mm."]
  deck.bit_size: [Size of the bit cards]
  deck.bleed: [Art beyond the cut, Hides cuts that are a little off.]
  deck.gutter: [Space between cards]
  deck.marks: [How you will cut]
  deck.corner_radius: [Guides for round corners]
  deck.backs: [Backs on the hand cards]
  deck.kit_marks: [Table's symbol on each card, Helps stray cards home.]
  deck.thickness: [Thickness of a card, The box is made to fit.]
  deck.only: [Lost cards to print again, "Their names, with commas between."]
  deck.kit: [Table that lost them]
  deck.counts: [Cards in the deck]
  deck.immediates: [Bit patterns of your own, "With commas between: 11110000, 10101010."]
  deck.highest: [Highest number, Choose 5 for the youngest.]
  deck.add_to: [Deck that you already have, Prints only the cards that it lacks.]
  deck.die: [Print the die]
  art.colors: [Colours]
  art.labels: [Names on the cards]
  art.images: [Pictures on the cards]
  art.logo: [School logo]
  art.gate_symbols: [Logic gate symbols]
  art.fonts.text: [Font for text]
  art.fonts.bold: [Font for bold text]
  art.fonts.display: [Font for titles]
  art.fonts.mono: [Font for bits and codes]
  art.fonts.mono_bold: [Font for large bits]
  art.fonts.fallback: [Font for other scripts]
  class.name: [Class name]
  class.size: ["How many pupils?"]
  class.roster: [Class list]
  class.pairing: [Who sits together]
  class.keep_groups: [Keep earlier groups, "The groups.csv of an earlier download, so that its cards still fit."]
  class.spare_kits: [Spare sets of cards]
  class.spare_sheets: [Spare sheets with no name]
  class.only: [Just one pupil, "That pupil's own pages again, with the same questions."]
  class.encoding: ["Encoding of the list", "Change it if the letters of names look wrong."]
  class.keep_rows: ["Rows to keep as pupils", "The numbers of rows that were wrongly left out."]
  class.sheet: [Spreadsheet tab to read]
  class.name_column: [Column of names, "Its heading, letter or number."]
  class.group_column: [Column of groups]
  class.level_column: [Column of levels]
  class.large_print_column: [Column of who needs large print]
  class.language_column: [Column of home languages]
  setups.count: [Puzzles for each table, "In a unit, for each lesson."]
  setups.layout: [Puzzles on a page]
  setups.deal: [Starting cards]
  setups.par: ["How hard are the puzzles?"]
  setups.difficulty: [Kind of puzzle, "A number from 1 to 4, or a range. It counts the goal's ones or its zeros, whichever are fewer. More is not harder."]
  big-small-same.setups.difficulty: [Hard to guess, "A number from 1 to 4, or a range. At 1, guessing often finds the best answer."]
  setups.teamwork: [Every player is needed]
  setups.uses: [Cards that every puzzle needs, "With commas between: nand, shl."]
  setups.goals: [Goals one after another]
  setups.aim: [Aim of the puzzles]
  worksheets.topics: [Topics, "With none ticked, you get all that suit the game."]
  worksheets.level: ["How hard are the questions?", A level in the class list comes first.]
  worksheets.questions: [Questions on each topic]
  worksheets.versions: [Different versions, "Leave it empty for one each, or give a number."]
  worksheets.exit_ticket: [End with an exit ticket]
  worksheets.bits: [Bits in a question]
  worksheets.operators: [Operators in the questions]
  unit.lessons: ["Which lessons?"]
  unit.minutes: [Minutes in a lesson]
  unit.workbook: [Workbook]
  unit.test_versions: [Versions of the test]
  unit.only: [Just one lesson, The cards come with the first.]
  proof.guides: [Cut lines in “All the cards at a glance”]
  exports.formats: [Other forms of the cards]
  exports.dpi: [Dots per inch of PNG pictures]
  exports.tabletop_url: [Address of the pictures for Tabletop Simulator]
  play.players: [Players at a table]
  play.bits: [Bits in a row, Shorter rows suit younger pupils.]
  play.rules: [Rules]
  play.seating: [Seats]
  play.cards: [Cards to play with]
  play.level: ["What are they ready for?", Each step adds to the one before. The ages are a rough guide.]
  play.win: [How to win]
  play.sets: [Number of sets]
  play.swap: [Swap a card on passing]
option:
  "yes": "Yes"
  "no": "No"
  auto: Where it suits
  paper: {a4: A4, letter: US Letter, legal: US Legal, a3: A3, a5: A5, tabloid: Tabloid}
  theme: {classic: Classic, mono: Black and white, circuit: Circuit, large-print: Large print}
  printer.duplex:
    long-edge: Yes, it turns the page like a book
    short-edge: Yes, it turns the page like a notepad
    manual: No, I will turn the stack by hand
    fold: No, I will fold and glue the cards
    none: No, print one side only
  materials: {deck: Cards, reference: Rules, setups: Puzzles, worksheets: Worksheets, workbook: Workbooks, test: Test, slides: Slides, puzzle-book: Puzzle book, mat: Table mats, box: Box, guide: Teacher's guide, calibration: Printer test page, proof: All the cards at a glance}
  deck.marks: {crop: With a knife and ruler, lines: With scissors or a guillotine, none: Without marks}
  art.gate_symbols: {ansi: Curved shapes (ANSI), iec: Rectangles (IEC)}
  class.pairing: {seeded: At random, in-order: In the list's order}
  setups.layout: {page: One, slips: "Several, as slips"}
  setups.deal: {hands: Given on the sheet, shuffled: Shuffled and dealt}
  setups.aim: {both: Some of each, clear: Clear the table, collect: Collect numbers}
  worksheets.level: {1: Gentle, 2: Standard, 3: Stretching}
  big-small-same.worksheets.level: {1: Pictures only, 2: "Signs, with dots to count", 3: Signs and numbers}
  unit.workbook: {booklet: A folded booklet, pages: Full pages}
  exports.formats: {svg: SVG, png: PNG, tabletop-simulator: Tabletop Simulator, game-crafter: The Game Crafter, makeplayingcards: MakePlayingCards, print-shop: PDF for a print shop}
  play.rules: {beginner: Beginners', advanced: "Advanced, with a shared stack"}
  play.seating: {facing: Facing each other, side-by-side: Side by side}
  play.cards: {custom: The printed deck, standard: Ordinary playing cards}
  play.win: {most: Take the most cards, sequence: Collect every number first, together: "Together, against a shark"}
  play.level:
    die: "Ages 3 to 5: bigger, smaller or same, by a die"
    basic: "From 5: the signs >, < and =="
    tandem: "From 6: two signs together"
    not: "From 6: “not”"
    sets: "From 7: sets"
    arithmetic: "From 8: adding and doubling"
