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
  title: Setup $number
  facts: "**Par $par** · difficulty $difficulty · $rules · $seats"
  rules:
    beginner: beginner rules
    advanced: advanced rules
  seats:
    facing: facing seats
    side_by_side: side-by-side seats
  hand: "**Player $player:** your hand"
  fold: fold back to hide
  pick: Lay out the bits as shown. In turn, pick your six cards out of the deck while your partner looks away, then shuffle the rest.
  lucky: A lucky draw, or a card passed through the stack, can beat par.
  shuffle: Lay out the bits as shown, shuffle all $cards cards and deal six each. Par is the fewest plays with the best cards in the deck. Your shuffle may need more, and a few shuffles cannot be won.
  shuffle_short: Shuffle and deal six each. Par needs the best cards; a few shuffles cannot be won.
  face_up: Face up is 1, face down is 0.
  in_turn: Reach the goals in order; par covers them all.
solution:
  start: Start
  a: A's register
  b: B's register
  center: Center
  center_a: Center for A
  center_b: Center for B
hint:
  prepare:
    one: Change $player's register first, then use it on the center.
    other: Both registers must be changed before they are used on the center.
  as_it_lies:
    one: $player's register is useful just as it lies.
    other: Both registers are useful just as they lie.
  center_only: Leave your own registers alone, and work on the center.
  finish:
    and: The last play clears bits.
    or: The last play sets bits.
    xor: The last play flips the bits that are still wrong.
    not: Aim for the exact opposite of the goal.
  uses: $player needs $cards.
key:
  summary:
    one: One setup, for $rules and $seats.
    other: $count setups, for $rules and $seats. Par is the fewest plays that win, and is the best guide to how hard a setup is.
  proved:
    hands: Every setup can be won from its opening hands, however the rest of the deck is shuffled, and never in fewer plays than par with those cards alone. A lucky draw, or a card passed through the stack, can beat par.
    shuffled: Par is the fewest plays with any cards of the deck. For each setup, three sample shuffles were played out to a win. Another shuffle may need more plays, and a few cannot be won.
reference:
  aim: Two players work together to turn the **center** row of eight bits into the **goal**. A row of eight bits is a **register**, and its bits are numbered 1 to 8 from the right.
  setup:
    title: Setting up
    rows: "Lay out three registers: one for each player and the center. **With a setup sheet,** copy it and start."
    goal: "**Without one,** shuffle the center's bits with two (easier) or four (harder) showing 0. Write that row down as the goal."
    toss: Toss a coin for every bit of every register.
    deal: Shuffle the other $cards cards and deal six each. Talk about your cards, but do not show them. Choose who starts.
  operators: The four operators
  plays:
    title: Making a play
    how: An operator combines a **source** with a **target**, bit by bit, straight across the table. **Only the target changes.** Discard the cards you play. Your partner's register is never a source or a target.
    source: Source
    target: Target, which changes
    binary: $AND, $OR or $XOR
    own: Your register
    center: The center
    immediate: An immediate from your hand
    either: The center or your register
    none: None
  immediates:
    title: The 16 immediates
    how: An immediate is a fixed row of bits with one odd bit out. Play it together with an operator.
  turn:
    title: Your turn
    how: Do at least one action, and as many as you like, in any order. Then draw up to six cards.
    beginner: "**Beginner rules.** An action is a play, or discarding a card. Draw from the pile."
    advanced: "**Advanced rules.** No discards. Once a turn you may **push** a card onto a shared stack. If you did not push, any draw may **pop** the stack's top card instead."
  seats:
    title: Seats
    facing: "**Facing,** you each read every row from your own side. A reads this row as $a and B as $b, so B's bit 1 is A's bit 8."
    side_by_side: "**Side by side,** you both read alike."
  ending:
    title: Winning and losing
    win: You **win** together the moment that the center equals the goal.
    lose: The pile is never reshuffled. Once it is empty, play on with the cards you hold and the stack, and pass if you cannot act. You **lose** when no win is left.
    more: With several goals, take them in order; one play reaches one goal at most.
  example:
    title: A worked example
    hands: With $seats, A holds $a. B holds $b. Par, the fewest plays that win, is $par.
  standard:
    title: With ordinary playing cards
    bits: "**Bits:** face up is 1, face down is 0. Diamonds and clubs, ace to 8, are the players' registers, with the ace at the owner's right. Four kings and four jokers (or any spare cards) are the center."
    hands: "**Operators:** $rank_and is $AND, $rank_or is $OR, $rank_xor is $XOR and $rank_not is $NOT, in any suit. **Immediates:** spades, ace to 8, are $black 1 to 8, and hearts are $red 1 to 8. Shuffle these 32 cards for the pile."
