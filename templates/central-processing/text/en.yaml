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
  black: Black
  red: Red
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
    immediate: "Bit $bit is **$odd**.\nThe rest are $rest."
  use:
    set_bit: "**$operator** sets bit $bit"
    clear_bit: "**$operator** clears bit $bit"
    flip_bit: "**$operator** flips bit $bit"
    set_rest: "**$operator** sets the rest"
    clear_rest: "**$operator** clears the rest"
    flip_rest: "**$operator** flips the rest"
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
  center: Center
  center_a: Center for A
  center_b: Center for B
hint:
  prepare: {one: "On the way, change $player's register, and then use it on the center.", other: "On the way, change both registers, and then use them on the center."}
  as_it_lies: {one: "Use $player's register without changing it.", other: "Use both registers without changing them."}
  center_only: Leave your own registers alone, and work on the center.
  finish:
    and: The last play clears bits.
    or: The last play sets bits.
    xor: The last play flips the bits that are still wrong.
    not: Aim for the exact opposite of the goal.
  uses: $player plays $cards.
  best_cards: If you lack such cards, draw for them or find others that do the same.
key:
  summary:
    one: One setup, for $rules and $seats.
    other: $count setups, for $rules and $seats. Par is the fewest plays that win, and is the best guide to how hard a setup is.
  proved:
    hands: Every setup can be won from its opening hands, however the rest of the deck is shuffled, and never in fewer plays than par while each player keeps to their own six cards. A card that is drawn or passed on can win sooner, so such a win scores only 1 point.
    shuffled: Par is the fewest plays with any cards of the deck. For each setup, three sample shuffles were played out to a win. Another shuffle may need more plays, and a few cannot be won.
  marks: In each solution, the bits that a play changes are boxed.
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
mat:
  seat: ▲ Player $player sits here ▲
  log: Play log
  checker: Write down each play and the row that it changes. In a group of three, the checker does this; swap roles every round.
  goal: Copy the goal here in pencil
topic:
  binary:
    title: Binary and decimal
    ask: Write the missing number. The place on the right is worth 1, and each other place is worth twice the one to its right. Add up the places that hold a 1.
  truth_table:
    title: Truth tables
    ask: Fill in Q for every row.
    ask_two: Fill in Q for every row. Work out the brackets first.
  apply:
    title: Apply an operator
    ask: Work down each column, and write the result.
    ask_two: Make the first play, and then the second on its result. Write only the last result.
    ask_decimal: Give it in decimal too.
  missing_operator:
    title: Which operator?
    ask: Circle the operator that, with the source, turns the target into the result.
    ask_two: "Two plays turn the target into the result, one after the other. Circle two operators: one above each source."
  missing_operand:
    title: Which source?
    ask: Write the source that turns the target into the result.
    ask_two: The same operator and source turn each target into the result below it. Write that source.
  masks:
    title: Masks
    ask: A mask is a source that changes only chosen bits. Circle an operator and write a mask that does the job on any row.
  trace:
    title: Trace the plays
    ask: The first play changes the start, and each later one changes the last result. Write the row after every play.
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
  reach_goal:
    title: Reach the goal
    ask: "Turn the center into the goal. **Par** is the fewest plays that can do it: write that many, one on each line. A play uses one operator on the center or on your register. If it needs a source, that is the other row, or an immediate that you hold. Use each card once at most."
question:
  decimal: In decimal
  immediate: "The source is an immediate: one bit differs from the rest."
  set: {one: "**Set** bit $bits to 1.", other: "**Set** bits $bits to 1."}
  clear: {one: "**Clear** bit $bits to 0.", other: "**Clear** bits $bits to 0."}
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
    operators: "**Show.** Go through the truth tables on the reference sheet. Show how a mask picks out bits. $masks Project the worked play, and have pupils predict each new row before you turn the page. It needs only the opening hands, so no draws are shown."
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
