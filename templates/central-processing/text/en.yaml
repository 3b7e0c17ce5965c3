# Central Processing's words. $AND, $OR, $XOR and $NOT are the operators' labels.
game:
  title: Central Processing
  credits: Central Processing was designed by Ford McDill, Ivy Huang and Luca Guerrera at Wesleyan University, who placed it in the public domain. This edition was made with printkit.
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
  black: Black
  red: Red
  house: House
  back: Central Processing
  immediate: $colour $bit
  standing_for: $rank ($card)
  kind:
    bit: Bit
    operator: Operator
    immediate: Immediate
  rule:
    and: 1 only where **both** bits are 1
    or: 1 where **either** bit is 1, or both
    xor: 1 only where the two bits **differ**
    not: "**Flips** every bit; no source"
    nand: 0 only where **both** bits are 1
    nor: 1 only where **neither** bit is 1
    xnor: 1 only where the two bits **match**
    shl: All bits move one to your **left**; a 0 comes in
    shr: All bits move one to your **right**; a 0 comes in
    rol: Your **leftmost** bit moves to the right end
    ror: Your **rightmost** bit moves to the left end
    house: A fixed row of bits.
    immediate: "Bit $bit is **$odd**.\nThe rest are $rest."
  use:
    set_bit: "**$operator** sets bit $bit"
    clear_bit: "**$operator** clears bit $bit"
    flip_bit: "**$operator** flips bit $bit"
    set_rest: "**$operator** sets the rest"
    clear_rest: "**$operator** clears the rest"
    flip_rest: "**$operator** flips the rest"
    set_ones: "**$operator** sets where it has 1"
    clear_zeros: "**$operator** clears where it has 0"
    flip_ones: "**$operator** flips where it has 1"
rank:
  ace: A
  and: "9"
  or: "10"
  xor: J
  not: Q
  king: K
term:
  player: Player
  play: Play
  operator: Operator
  source: Source
  target: Target
  result: Result
  difficulty: Difficulty
register:
  own: $player's register
  center: the center
play:
  with_source: "**$player:** $operator $source into $target"
  without_source: "**$player:** $operator on $target"
table:
  goal: {one: Goal, other: Goal $number}
  center: Center
  own: Player $player
setup:
  facts: "**Par $par** · difficulty $difficulty · $rules · $seats"
  rules:
    beginner: beginner rules
    advanced: advanced rules
  seats:
    facing: facing seats
    side_by_side: side-by-side seats
  hand: "**Player $player:** your hand"
  fold: fold back first
  pick: Lay out the three registers. Find the six cards listed for you while your partner looks away. Shuffle the rest as the pile.
  lucky: "Draw as usual, but hold cards from the pile or the stack apart: they score less."
  lucky_draw: "Draw as usual, but hold the new cards apart: they score less."
  shuffle: Lay out the three registers as shown. Shuffle all $cards cards, deal six each and leave the rest as a face-down pile.
  shuffle_short: Par needs the best cards, and a few shuffles cannot be won.
  face_up: Face up is 1, face down is 0, and ★ is a joker.
  in_turn: Reach the goals in order; par covers them all.
  score:
    shuffled: {one: "**Score** 3 points for a win in one play, 2 for up to $near plays, and 1 for any other win.", other: "**Score** 3 points for a win in $count plays, 2 for up to $near plays, and 1 for any other win."}
    short: {one: "**Score** 3 points for a win in one play, or 2 points if it takes longer, but only 1 if you play a card not listed for you.", other: "**Score** 3 points for a win in $count plays, or 2 points if it takes longer, but only 1 if you play a card not listed for you."}
    par: {one: "**3 points** for a win in one play, with listed cards only", other: "**3 points** for a win in $count plays, with listed cards only"}
    longer: "**2 points** for a longer win, with listed cards only"
    lucky: "**1 point** for a win with any other card"
  aim: Make the **center** match the **goal**.
  fold_first: Fold back both hands, so that each of you sees only your own.
  sit:
    facing: Sit face to face.
    side_by_side: Sit side by side.
  plan: "Plan together first: it matters who starts."
solution:
  a: A's register
  b: B's register
  c: C's register
  d: D's register
  center: Center
  center_a: Center for A
  center_b: Center for B
hint:
  prepare: {one: "On the way, change $player's register, and then use it on the center.", other: "On the way, change both registers, and then use them on the center."}
  as_it_lies: {one: "Use $player's register without changing it.", other: "Use both registers without changing them."}
  center_only: Leave your own registers alone, and work on the center.
  prepare_some: On the way, change the registers of $owners, and then use them on the center.
  as_it_lies_some: Use the registers of $owners without changing them.
  finish:
    and: The last play clears bits.
    or: The last play sets bits.
    xor: The last play flips the bits that are still wrong.
    not: Aim for the exact opposite of the goal.
    nand: The last play leaves 0 only where two 1s meet.
    nor: The last play leaves 1 only where two 0s meet.
    xnor: The last play leaves 1 where two rows agree.
    shift: The last play moves every bit by one place.
  uses: $player plays $cards.
  best_cards: If you lack such cards, draw for them or find others that do the same.
key:
  summary:
    one: One setup, for $rules and $seats.
    other: $count setups, for $rules and $seats. Par is the fewest plays that win, and is the best guide to how hard a setup is.
  proved:
    uses: With the opening cards, every win needs $cards.
    hands: Every setup can be won from its opening hands, however the rest of the deck is shuffled, and never in fewer plays than par while each player keeps to their own six cards. A card that is drawn or passed on can win sooner, so such a win scores only 1 point.
    shuffled: Par is the fewest plays with any cards of the deck. For each setup, three sample shuffles were played out to a win. Another shuffle may need more plays, and a few cannot be won.
  marks: In each solution, the bits that a play changes are boxed.
  marks_short: Beside each play is the row that it leaves, as its player reads it, with the changed bits boxed.
reference:
  aim: Two players work together to turn the **center** row of eight bits into the **goal**. A row of eight bits is a **register**, and its bits are numbered 1 to 8 from the right.
  setup:
    title: Setting up
    rows: "Lay out three registers of eight bits: one for each player, and the center."
    goal: "Shuffle the center's bits with two (easier) or four (harder) showing 0. Write that row down: it is the goal."
    toss: "Toss a coin for each of the 24 bits: heads is 1."
    deal: Shuffle the other $cards cards and deal six each. The rest are the face-down **pile**.
    without_sheet: Setting up with no sheet
    copy: Sit as the setup sheet says. Copy its three registers with the 24 bit cards.
    pick: In turn, find the six cards listed for you, while your partner looks away.
    pile: Shuffle the rest. They are the face-down **pile**.
    then: "**Then** choose who starts, and take turns. Talk about your cards, but do not show them. This kit is for **$rules** and **$seats**."
  operators: The operators
  plays:
    how: "In a **play**, an operator card combines a **source** row with a **target** row, column by column. **Only the target changes.** Put played cards aside. You never use your partner's register. You may play (source → target):"
    own: Your register
    center: The center
    immediate: An immediate (a card with a row of bits)
    either: The center or your register
    way: $source → $target
    alone: $NOT, with no source → $target
    sourceless: $operators, with no source → $target
    short: "**Only the target changes.** You may play (source → target):"
  immediates:
    title: The immediates
    how: An immediate is a fixed row of bits with one odd bit out. Play it together with an operator.
  turn:
    title: Your turn
    how: Do at least one action, and as many as you like, in any order. Then draw until you hold six cards.
    beginner: "**Beginner rules.** An action is a play, or discarding a card. Draw from the pile."
    advanced: "**Advanced rules.** An action is a play or, once a turn, a **push**: put a card face up on a shared stack. No discarding. If you did not push, any draw may **pop** the stack's top card instead."
    other: Another way to play
  seats:
    title: Seats
    facing: "**Facing,** you each read every row from your own side. A reads this row as $a and B as $b, so B's bit 1 is A's bit 8."
    side_by_side: "**Side by side,** you both read alike."
    facing_short: You each read every row from your own side, so B's bit 1 is A's bit 8.
  ending:
    title: Winning and losing
    win: You **win** together the moment that the center equals the goal. A setup sheet says what your win scores.
    lose: The pile is never reshuffled. Once it is empty, play on with the cards that are left, and pass if you cannot act. You **lose** when those cards cannot make the goal.
    more: With several goals, take them in order; one play reaches one goal at most.
  example:
    title: A turn on the pictured table. Arrows mark the bits that you turn over.
    draw: {one: "You played $played, so draw one card.", other: "You played $played, so draw $count cards."}
    win: Your partner can now win with $played.
  standard:
    title: With ordinary playing cards
    bits: "**Bits:** face up is 1, face down is 0. Diamonds and clubs, ace to 8, are the players' registers, with the ace at the owner's right. Four kings and four jokers (or any spare cards) are the center."
    hands: "**The other $cards cards:** $operators, in any suit."
    operator: {one: "the $rank for $card (one card)", other: "the $rank for $card ($count cards)"}
    black: Spades $ranks are $colour $bits.
    red: Hearts $ranks are $colour $bits.
  table:
    shows: The goal, above three registers of eight bits. Each player holds six cards, and the pile lies between them.
    partner: Partner's register
    partner_hand: Your partner's hand
    pile: The pile
    hand: Your hand
  sides: Each bit card has 1 on one side and 0 on the other.
  operator_rule: "**$card:** $rule"
mat:
  seat: ▲ Player $player sits here ▲
  log: Play log
  checker: Write down each play and the row that it changes. In a group of three, the checker does this; swap roles every round.
  goal: Copy the goal here in pencil
  log_flat: Copy the goal first. Unfold the slip, this side up, and note each play.
  log_back: Copy the goal first. Then note each play, and the row that it changes.
topic:
  binary:
    title: Binary and decimal
    ask: The place on the right is worth 1, and each next one is worth double.
    marking: 1 mark. In a row of bits, accept blank cells to the left of the first 1.
    ask_read: To find the number, add up the places that hold a 1.
    ask_write: To find the bits, put 1 in the biggest place that fits, and go on with what is left.
  truth_table:
    title: Truth tables
    ask: Fill in Q for every row.
    ask_two: Fill in Q for every row. Work out the brackets first.
    marking: The key reads from top to bottom. 2 marks for the whole column. 1 mark if just one row is wrong, in a table of four rows or more.
  apply:
    title: Apply an operator
    ask: Work down each column, and write the result.
    ask_two: Make the first play, and then the second on its result. Write only the last result.
    ask_decimal: Give it in decimal too.
    marking: 1 mark for the whole row. Ignore working in the margin.
  missing_operator:
    title: Which operator?
    ask: Circle the operator that, with the source, turns the target into the result.
    ask_two: "Two plays turn the target into the result, one after the other. Circle two operators: one above each source."
    marking: 1 mark, if nothing else is circled. Accept any clear sign, such as a tick or a line under it.
  missing_operand:
    title: Which source?
    ask: Write the source that turns the target into the result.
    ask_two: The same operator and source turn each target into the result below it. Write that source.
  masks:
    title: Masks
    ask: A mask is a source that changes only chosen bits. Circle an operator and write a mask that does the job on any row.
    marking: 1 mark for the operator, even if the mask is wrong, and 1 for the whole mask.
  trace:
    title: Trace the plays
    ask: The first play changes the start, and each later one changes the last result. Write the row after every play.
    marking: 2 marks if every row is right. 1 mark if one row is wrong and the later ones follow rightly from it.
  mistake:
    title: Find the mistake
    ask: Each play changes the last result. One result is wrong, and the later ones follow from it. Circle it, and write what it should be.
  other_seat:
    title: From the other seat
    ask: A and B face each other, so each reads the center from the other end. Write what they read.
    ask_two: A and B face each other, so each reads the center from the other end. One of them then plays on the center, as that player reads it. Write what they read.
  gates:
    title: Gate diagrams
    ask: Follow the bits from left to right, and write each gate's output in its box.
    marking: 1 mark, if every box is right. The key goes from left to right, with an upper gate before a lower one.
  reach_goal:
    title: Reach the goal
    ask: "Turn the center into the goal. **Par** is the fewest plays that can do it: write that many, one on each line. A play uses one operator on the center or on your register. If it needs a source, that is the other row, or an immediate that you hold. Use each card once at most."
question:
  decimal: In decimal
  immediate: "The source is an immediate: one bit differs from the rest."
  set: {one: "**Set** bit $bits to 1.", other: "**Set** bits $bits to 1."}
  clear: {one: "**Clear** bit $bits to 0.", other: "**Clear** bits $bits to 0."}
  flip: {one: "**Flip** bit $bits.", other: "**Flip** bits $bits."}
  mask: Mask
  result: Result $number
  should_be: The circled one should be
  reads: $player reads
  now_reads: $player now reads
  own: Your register
  hand: "**Par $par.** You hold $cards."
  one_solution: (one possible solution)
  register:
    own: your register
    center: the center
  with_source: $operator $source into $target
  without_source: $operator on $target
  plays: $player plays $cards
  circuit: A gate diagram of $formula, with a box after each gate
  gate: The symbol of the $gate gate
guide:
  aim: "**Aim.** Pupils predict what $operators do to a row of bits, and use masks to change only the bits they choose. They work in pairs; a third pupil is the checker, who logs each play."
  steps:
    hook: "**Start.** Show a row of eight bits and a goal. Ask: how could we change just one bit, if every move acts on the whole row? Tell them that a processor has the same problem."
    operators: "**Show.** Go through the operators on the reference sheet. Show how a mask picks out bits. $masks Project the worked play, and have pupils predict each new row before you turn the page. It needs only the opening hands, so no draws are shown."
    lay_out: "**Set up.** Give each group its kit. Each lays out its first setup, and checks it against the sheet before anyone plays."
    play: "**Play.** Groups work through their setups in order, noting their plays. Ask for a prediction before any bit is turned over. Give a stuck table one hint at a time."
    worksheet: "**Practise.** Pupils start the worksheet alone."
    close: "**Close.** Collect the worksheets while each group counts its cards back. Ask: which cards would you play to change just one bit, and why?"
  vocabulary:
    bit: "**Bit:** one digit, 0 or 1."
    register: "**Register:** a row of eight bits."
    operator: "**Operator:** a rule that makes a new bit from one or two others."
    immediate: "**Immediate:** a fixed row that comes with the instruction."
    source: "**Source and target:** the rows that are combined. Only the target changes."
    mask: "**Mask:** a row that picks out which bits to change."
    truth_table: "**Truth table:** an operator's result for every input."
    par: "**Par:** the fewest plays that win."
  mistakes:
    either: Reading $OR as "one or the other, but not both". $OR of 1 and 1 is 1.
    carry: Carrying, as in addition. Every column is worked alone.
    source: Changing the source as well as the target.
    numbering: Counting bits from the left. Bit 1 is on the right, as each player sees it.
    not_one: Using $NOT on a single bit. It flips the whole row.
  curriculum:
    england: "**England:** supports KS3 computing (Boolean logic and binary), AQA GCSE 8525 sections 3.3 and 3.4, and OCR J277 2.4.1."
    states: "**United States:** supports AP Computer Science Principles AAP-2.F and DAT-1.C, and CSTA (2017) 1B-AP-08 and 2-DA-07."
    without_xor: OCR J277 does not cover XOR.
  mask:
    and: $AND clears a bit where the mask has 0.
    or: $OR sets a bit where the mask has 1.
    xor: $XOR flips a bit where the mask has 1.
  predict: $play. What will $target be?

working:
  gives: $sum gives **$result**.
  places: {one: "The only 1 is in the place worth **$places**.", other: "The 1s are in the places worth **$places**."}
  add: "Add them up: **$sum**."
  fits: The biggest place that fits into $number is **$place**. Write 1 there. That leaves $left.
  zeros: Nothing is left, so write 0 in the other places.
  first_column: "The first column:"
  next_column: "The next new kind of column:"
  other_columns: The other columns repeat these.
  try_pairs: Try each first operator, and then each second one on its result.
  match: That is the result, so circle it.
  no_match: That is not the result.
  right: Result $number is right.
  wrong: So result $number is the wrong one.
  mask: {one: "Write **$digit** under bit $bits. Write **$rest** under the others, which keeps them as they are.", other: "Write **$digit** under bits $bits. Write **$rest** under the others, which keeps them as they are."}
  gate: At the $gate gate,
  row: "Row $number:"
  other_rows: Do the same for each row.
  try_it: "Try it on a row:"

unit:
  about: Pupils meet binary, and then $operators, by playing. They go on to short programs, masks and logic gates. They work in pairs; in a group of three, one pupil checks each play. In game time, hands lie open and hold only operators that have been taught. The reference sheet has the full game, with hidden hands and a pile, for afterwards.
  note_plays: Write how many plays each win took.
  worth: The center is worth $center, and the goal $goal = $center + $added.
  playing:
    lay_out: Lay out the center and both players' registers.
    hands: Each of you takes your six cards, face up. No swapping, no drawing.
    play: A play uses one of your operators on the center or your register. Its source is the other of those two, or one of your $BLACK or $RED cards. Used cards are out.
    win: Play in any order. You win when the center matches the goal.
  lessons:
    binary:
      title: Bits and binary
      aim: Read a row of bits as a number, and write a number as a row of bits.
      words:
        bit: "**Bit:** one digit, 0 or 1."
        binary: "**Binary:** numbers written with bits."
        place: "**Place value:** what a 1 is worth: 1, 2, 4, 8 and so on."
      starter: You have three lamps, and each is on or off. How many different signals can you send?
      starter_answer: Eight. One lamp makes two signals, and each further lamp doubles them.
      idea: A computer stores a number as a row of bits. The place on the right is worth 1, and each other place is worth twice the one to its right. A 1 counts its place, and a 0 does not.
      game: $BLACK 4 switches on the fourth place from the right, which is worth 8. First work out what the center and the goal are worth.
      mistakes:
        order: They count the places from the left.
        counting: They give the places the values 1, 2, 3, 4.
        smallest: They build a number from the smallest place up, and get stuck.
      say:
        order: Where are the ones in 365? In binary they are on the right too.
        counting: Can you make 3 with the places that you have already? So what is the next one that you need?
        smallest: Pay with the biggest coin that fits. What is left to pay?
      playing:
        lay_out: Lay out only the center today.
        hands: Each of you takes your six cards, face up. No swapping.
        play: A play is an $OR and a $BLACK card from one hand. It switches on one bit of the center. Used cards are out.
        win: Play in any order. You win when the center matches the goal.
    and_or:
      title: $AND and $OR
      aim: Combine two rows of bits with $AND and with $OR, one column at a time.
      words:
        operator: "**Operator:** a rule that makes a new bit."
        register: "**Register:** a row of bits that a processor works on."
        source: "**Source and target:** the two rows. Only the target changes."
      starter: Who has a pencil AND a ruler? Who has a pencil OR a ruler? Which group can never be the smaller one?
      starter_answer: The second. Everyone who has both things is in it too, with those who have just one.
      idea: An operator takes one bit from the target and one from the source, and gives a new bit. It does that in every column. The new row takes the target's place.
      game: $AND can only switch bits off, and $OR only on. $BLACK 3 is the row 00000100, and $RED 3 is 11111011.
      mistakes:
        either: They write 0 for 1 $OR 1.
        carry: They carry, as in adding.
        source: They turn over bits of the source too.
      say:
        either: If you have a pencil and a ruler, do you have a pencil or a ruler?
        carry: Cover every column but one. What do you need to know about the others?
        source: Point at the target. That is the only row that you may touch.
    xor_not:
      title: $XOR and $NOT
      aim: Flip bits with $XOR and $NOT, and tell from a result which operator made it.
      words:
        flip: "**Flip:** change 0 to 1, or 1 to 0."
        xor: "**$XOR:** \"exclusive or\": one or the other, but not both."
      starter: A stair light has a switch at the top and one at the bottom. Both are up, and the light is off. What happens if you flip one switch? And then the other?
      starter_answer: It goes on, and then off again. It is on only while the two switches differ.
      idea: $XOR gives 1 where two bits differ, so a 1 in the source flips the target's bit. $NOT flips every bit, and needs no source.
      game: Find the bits where the center and the goal differ. Does one play flip just those? If not, try two together.
      mistakes:
        as_or: They write 1 for 1 $XOR 1.
        not_one: They use $NOT on a single bit.
        one_column: They choose an operator that fits only the first column.
      say:
        as_or: Are those two bits the same, or different?
        not_one: $NOT has no source to say which bit. So it flips them all.
        one_column: Find a column with two 1s, and one with a 1 and a 0. Does it fit both?
    programs:
      title: Programs and bugs
      aim: Follow several plays in order, and find the step that went wrong.
      words:
        program: "**Program:** steps to follow in order."
        trace: "**Trace:** write the result after each step."
        bug: "**Bug:** a mistake in a program."
      starter: Think of a number. Add 3, and then double it. Now start again, but double it first. Do you get the same answer?
      starter_answer: No. Each step works on the result of the last, so the order matters.
      idea: A processor makes one play after another, and each works on the last result. To find a bug, work each step yourself until you disagree with what is written.
      game: Agree on every play before you turn a bit over. For a win in three plays, change a register first, and then use it on the center.
      mistakes:
        start: They make every play on the starting row.
        last: They circle the last result, since that is where the answer is wrong.
        greedy: In the game, they try only plays that bring the center nearer to the goal.
      say:
        start: Cover the rows that you have finished with. What is the newest result?
        last: Check each step against the row just above it. Which is the first that fails?
        greedy: What row would you like to have in your register? Can you make it?
    masks:
      title: Masks
      aim: Set, clear or flip the bits that you choose, and leave the others alone.
      words:
        mask: "**Mask:** a source that picks out which bits to change."
        set: "**Set:** make a bit 1. **Clear:** make it 0."
        immediate: "**Immediate:** a card with a fixed row of bits."
      starter: You must paint one stripe on a wall, but your roller is as wide as the wall. How do you do it?
      starter_answer: Cover the rest with masking tape. An operator works on a whole row, so it needs a mask too.
      idea: To set bits, use $OR with 1 at those bits. To flip them, use $XOR with 1 there. To clear them, use $AND with 0 there. Give every other bit the opposite digit.
      game: Your immediates are masks. For each wrong bit of the center, say "set", "clear" or "flip", and then find two cards that do it.
      mistakes:
        and_ones: To clear bits, they write 1 at those bits.
        numbering: They count bits from the left.
        flip: They use $XOR to set a bit.
      say:
        and_ones: Try your mask on a row of all 1s. Which bits did $AND keep?
        numbering: Bit 1 is worth 1. Where was that in binary?
        flip: What if that bit is 1 already? A mask must work on any row.
    gates:
      title: Gates and truth tables
      aim: Follow bits through a circuit of logic gates, and fill in a truth table.
      words:
        gate: "**Logic gate:** a part of a chip that does one operator."
        output: "**Input and output:** what goes in, and what comes out."
        table: "**Truth table:** the output for every possible input."
      starter: A car beeps when its engine is on and the belt is not fastened. Which two operators does that rule need?
      starter_answer: "$AND and $NOT: beep = engine $AND ($NOT belt)."
      idea: Inside a processor, each operator is a gate. Bits go in on the left, and the result comes out on the right. One gate's output can be the next one's input.
      game: You can win with a different operator in each play. Afterwards, choose one bit that changed, and name the gates that it went through.
      mistakes:
        shapes: They mix up the shapes of the gates.
        circle: They miss the small circle of a $NOT gate.
        brackets: They work from left to right, and ignore the brackets.
      say:
        shapes: $AND has a straight back, and $OR a curved one. $XOR has an extra curve.
        circle: The circle means flip. What goes into it, and so what comes out?
        brackets: The brackets are the first gate. Write its output beside the row.

book:
  trail:
    title: Light the lamps
    how: Each time you solve a puzzle, colour in its lamp.
  rules:
    aim: Turn the **center** row of bits into the **goal**. A bit is a 0 or a 1.
    play: Each **play** uses one of the **operator** cards beside the puzzle's number, and one **source** row, such as an **immediate** (a card that is a row of bits). Work down each column, from the source and the center.
    write: Write the play on a line, and the new center in the boxes. The next play starts from that row.
    once: Use every line. Each card works **once**, and some are not needed.
  register: Register
  into_register: $play → Register
  house_rule: "**$card** is a house card: $rule."
  operator:
    or: "**$card** gives 1 where either bit is 1, or both. So a 1 in the source **switches that bit on**, and a 0 leaves it as it was."
    and: "**$card** gives 1 only where both bits are 1. So a 0 in the source **switches that bit off**, and a 1 leaves it as it was."
    not: "**$card flips every bit**: 0 becomes 1, and 1 becomes 0. It takes no source. It matters whether you play it first or last."
    xor: "**$card** gives 1 only where the two bits differ. So a 1 in the source **flips that bit**, and a 0 leaves it as it was."
    negated: Like the other operators with a source, it works down each column.
    shift: It takes no source, and every bit moves by one place.
  idea:
    register:
      title: Your register
      how: Your **register** is a row of your own. It can be the source in place of an immediate, and change many bits at once. It is not a card, so you can use it again.
    house:
      title: House cards
      how: A **house immediate** is named by its own bits. Play it like any other immediate. It can change several bits at once.
    prepare:
      title: Get ready
      how: A play can **change your register**, and leave the center alone. Write "→ Register" after it. Work from the source and your register, and put the new register in the boxes. Then use that as a source.
    long:
      title: Four plays
      how: No new cards, but you need **four plays**. Work backwards from the goal. Which play could be the last, and what must the rows be before it?
  hint:
    lead: Try first. Where a hint is a row of bits, make that row with your first play.
    spare: You do not need $card.
    center: "Center: $row"
    own: "Register: $row"

# In a variation, each phrase below takes the place of the one with the same key above.
# These are for any table but two players with eight bits.
variation:
  setup.pick: Lay out the $registers registers. Find the six cards listed for you while the others look away. Shuffle the rest as the pile.
  setup.shuffle: Lay out the $registers registers as shown. Shuffle all $cards cards, deal six each and leave the rest as a face-down pile.
  reference.aim: $players players work together to turn the **center** row of $width bits into the **goal**. A row of $width bits is a **register**, and its bits are numbered 1 to $width from the right.
  reference.setup.rows: "Lay out $registers registers of $width bits: one for each player, and the center."
  reference.setup.goal: "Shuffle the center's bits with $easier (easier) or $harder (harder) showing 0. Write that row down: it is the goal."
  reference.setup.toss: "Toss a coin for each of the $bit_cards bits: heads is 1."
  reference.setup.copy: Sit as the setup sheet says. Copy its $registers registers with the $bit_cards bit cards.
  reference.seats.facing: "**Facing,** you each read every row from your own side. A reads this row as $a and B as $b, so B's bit 1 is A's bit $width."
  reference.seats.facing_short: You each read every row from your own side, so B's bit 1 is A's bit $width.
  reference.standard.bits: "**Bits:** face up is 1, face down is 0. Diamonds, ace to $width, are A's register, and clubs are a partner's, with the ace at the owner's right. Kings and jokers (or any spare cards) are the center."
  reference.table.shows: The goal, above $registers registers of $width bits. Each player holds six cards, and there is a pile.
  guide.steps.hook: "**Start.** Show a row of $width bits and a goal. Ask: how could we change just one bit, if every move acts on the whole row? Tell them that a processor has the same problem."
  guide.vocabulary.register: "**Register:** a row of $width bits."
  unit.playing.lay_out: Lay out the center and each player's register.
  unit.playing.hands: Take the cards listed for you, face up. No swapping, no drawing.
  unit.lessons.binary.playing.hands: Take the cards listed for you, face up. No swapping.
  unit.lessons.and_or.game: $AND can only switch bits off, and $OR only on. $BLACK 3 is the row $black3_row, and $RED 3 is $red3_row.

# For one player.
solo:
  setup.seats.facing: one player
  setup.seats.side_by_side: one player
  setup.sit.facing: You play alone.
  setup.sit.side_by_side: You play alone.
  setup.pick: Lay out both registers. Find the six cards listed for you. Shuffle the rest as the pile.
  setup.shuffle: Lay out both registers as shown. Shuffle all $cards cards, take six and leave the rest as a face-down pile.
  setup.plan: "Plan first: the order of your plays matters."
  reference.aim: Turn the **center** row of $width bits into the **goal**. A row of $width bits is a **register**, and its bits are numbered 1 to $width from the right.
  reference.setup.rows: "Lay out two registers of $width bits: your own, and the center."
  reference.setup.deal: Shuffle the other $cards cards and take six. The rest are the face-down **pile**.
  reference.setup.copy: Copy the setup sheet's two registers with the $bit_cards bit cards.
  reference.setup.pick: Find the six cards listed for you.
  reference.setup.then: "**Then** take one turn after another. This kit is for **$rules** and **$seats**."
  reference.plays.how: "In a **play**, an operator card combines a **source** row with a **target** row, column by column. **Only the target changes.** Put played cards aside. You may play (source → target):"
  reference.ending.win: You **win** the moment that the center equals the goal. A setup sheet says what your win scores.
  mat.checker: Write down each play and the row that it changes.
  guide.aim: "**Aim.** Pupils predict what $operators do to a row of bits, and use masks to change only the bits they choose. Each plays alone, and logs each play."
  unit.about: Pupils meet binary, and then $operators, by playing. They go on to short programs, masks and logic gates. Each plays alone. In game time, a hand holds only operators that have been taught. The reference sheet has the full game, with a pile, for afterwards.
  reference.ending.lose: The pile is never reshuffled. Once it is empty, play on with the cards that are left. You **lose** when those cards cannot make the goal.
  reference.turn.advanced: "**Advanced rules.** An action is a play or, once a turn, a **push**: put a card face up on a stack. No discarding. If you did not push, any draw may **pop** the stack's top card instead."
  reference.standard.bits: "**Bits:** face up is 1, face down is 0. Diamonds, ace to $width, are your register, with the ace at the right. Kings and jokers (or any spare cards) are the center."
  hint.center_only: Leave your own register alone, and work on the center.
  key.proved.hands: Every setup can be won from its opening hand, however the rest of the deck is shuffled, and never in fewer plays than par with those six cards. A card that is drawn can win sooner, so such a win scores only 1 point.
  key.stuck_title: When a pupil is stuck
  key.stuck: Give one hint at a time, and let the pupil try again before the next. Each solution here is one shortest way; there may be others. **printkit solve CODE** solves any setup from its code.
  guide.steps.lay_out: "**Set up.** Give each pupil a kit. Each lays out the first setup, and checks it against the sheet before anyone plays."
  guide.steps.play: "**Play.** Pupils work through their setups in order, noting their plays. Ask for a prediction before any bit is turned over. Give a stuck pupil one hint at a time."
  guide.steps.close: "**Close.** Collect the worksheets while pupils count their cards back. Ask: which cards would you play to change just one bit, and why?"
  unit.playing.lay_out: Lay out the center and your register.
  unit.lessons.programs.game: Plan every play before you turn a bit over. For a win in three plays, change your register first, and then use it on the center.

# For three or four players.
team:
  setup.seats.facing: $players players in facing seats
  setup.seats.side_by_side: $players players side by side
  setup.sit.facing: Sit on the side of your register.
  setup.fold_first: Fold back both flaps. Neighbours share one.
  setup.plan: "Plan together first: the order matters, and you may pass."
  key.proved.hands: Every setup can be won from its opening hands, however the rest of the deck is shuffled, and never in fewer plays than par while each player keeps to their own six cards. A player whose turn comes too early passes. A card that is drawn or passed on can win sooner, so such a win scores only 1 point.
  reference.setup.pick: In turn, find the six cards listed for you, while the others look away.
  reference.setup.then: "**Then** choose who starts, and take turns in the order of your letters. Talk about your cards, but do not show them. If you are a player short, one of you plays two seats. This kit is for **$rules** and **$seats**."
  reference.plays.how: "In a **play**, an operator card combines a **source** row with a **target** row, column by column. **Only the target changes.** Put played cards aside. You never use another player's register. You may play (source → target):"
  reference.turn.how: Do as many actions as you like, in any order, or pass. Then draw until you hold six cards.
  reference.seats.side_by_side: "**Side by side,** you all read alike. In facing seats, A and C share one side, and read alike too."
  reference.ending.win: You **win** together the moment that the center equals the goal. A setup sheet says what your win scores.
  reference.example.win: Another player can now win with $played.
  reference.table.partner_hand: Each other hand
  reference.table.partner: A teammate's
  mat.checker: Write down each play and the row that it changes. In a group of $with_checker, the checker does this; swap roles every round.
  guide.aim: "**Aim.** Pupils predict what $operators do to a row of bits, and use masks to change only the bits they choose. They work in groups of $players. One pupil more is the checker, who logs each play; with one fewer, somebody plays two seats."
  unit.about: "Pupils meet binary, and then $operators, by playing. They go on to short programs, masks and logic gates. They work in groups of $players; one pupil more checks each play, and with one fewer, somebody plays two seats. In game time, hands lie open and hold only operators that have been taught. The setups are short, so not everyone plays in each: change seats between them. The reference sheet has the full game, with hidden hands and a pile, for afterwards."

# For a deck with immediates of one's own.
house:
  reference.immediates.how: An immediate is a fixed row of bits. A numbered one has one odd bit out. Play it together with an operator.
  question.immediate: One bit of the source differs from the rest.

# For gates that are drawn as IEC's rectangles.
iec:
  topic.gates.ask: Follow the bits from left to right, and write each gate's output in the empty box after it. The sign inside a gate is its name, not a bit.
  unit.lessons.gates.mistakes.shapes: They mix up the gates' signs, or read a sign as a bit.
  unit.lessons.gates.say.shapes: A sign says how many inputs must be 1. $AND (&) needs both, $OR (≥1) at least one, and $XOR (=1) exactly one.
