# What a stuck table is told. The web page has it in the kit's language, and `solve` in English.
language: en
verdict:
  already_won: Already won.
  won: {one: Won in $count play., other: Won in $count plays.}
  winnable: {one: "It can be won, in $count play.", other: "It can be won, in $count plays."}
  still: {one: "It can still be won, in $count play.", other: "It can still be won, in $count plays."}
  still_more: {one: "It can still be won, in $count more play.", other: "It can still be won, in $count more plays."}
  unknown: "Not known: the search reached its limit."
  no_proof: This is no proof that it is lost.
  at_least: Any win needs at least $count plays from here.
  needs_draws: The cards in hand cannot win.
  hope: With a pile, a draw may still win. Add any draws, or give the hands as they lie.
  lost: It can no longer be won.
  never: It cannot be won.
  goals: "Goals reached so far: $reached of $goals."
  any_cards: The hands are not known, so this counts on the best cards of the deck. For help that fits, give the hands as they lie.
  no_draw: No card that is drawn can save it.
# One turn of an ordinary game of Big, Small, Same.
turn:
  give: Give the test card, the play cards and the hand.
  nothing: No play takes anything with this hand.
  best: {one: The best play takes $count card., other: The best play takes $count cards.}
  hidden: The rest of each pile is hidden, so no win can be proved.
  hint: Look for one play that takes $taken.
# A step is a play, a draw, a discard or a push. $move below is one of these two.
move: {play: Play $number ($said), step: Step $number ($said)}
par:
  beaten: That beats par, which is $par.
  made: That makes par, which is $par.
  missed: Par, which is $par, is out of reach.
  missed_by: $move put par, which is $par, out of reach.
blame:
  none: "No play is to blame: there was no win before them either."
  unsure: $move left no win. The search could not tell whether there was one before.
  lost: {one: "$move lost it. Before it, $count play would have won.", other: "$move lost it. Before it, $count plays would have won."}
made:
  draw: $player draws $cards
  discard: $player discards $cards
  push: $player pushes $cards
  take: $play against $test, taking $taken
# The words that may be typed for these, between commas. English ones are read in every language.
typed:
  draw: draw, draws, drew, pop, pops, popped
  discard: discard, discards, discarded
  push: push, pushes, pushed
answer: {play: $play., goal: That reaches the goal., wins: That wins.}
facts: {par: Par $par, clear: Clear the table, collect: Collect the numbers, ordinary: An ordinary game, level: "level: $level"}
ask: {who: "Who played?", operator: "Which operator?", target: "On which row?", source: "With what?", play: "What was played?", wild: "As what?"}
row:
  read_by: as $player reads it
  hand_of: $player's hand
  hand: Hand
  faces: Die faces
  collect: Still to collect
  pile: Pile $number
  set: Set $set
  next_first: next one first
  top_first: top card first
