# Big, Small, Same's words. $BIG, $SMALL, $SAME and $NOT are the cards' labels.
game:
  title: Big, Small, Same
  credits: Big, Small, Same follows an unnamed game in "A Card Game to Teach Kids Computer Science and Math" (javaunmoradi.com, 2013), whose author asked that it stay open. This edition was made with printkit.
title:
  die: Die
  board: Board
card:
  greater: BIG
  less: small
  equal: same
  not: not
  wild: wild
  set: set
  plus1: plus 1
  minus1: minus 1
  plus2: plus 2
  minus2: minus 2
  times2: double
  mod2: odd or even
  member: member
  back: Big, Small, Same
  number: {n1: one, n2: two, n3: three, n4: four, n5: five, n6: six, n7: seven, n8: eight, n9: nine, n10: ten}
  kind:
    number: number card
    operation: operation card
    marker: set marker
    member: member card
  rule:
    greater: "**bigger** than the test card"
    less: "**smaller** than the test card"
    equal: the **same** as the test card
    not: "with a card: take **everything else**"
    wild: stands for any one of these
    set: a **member**, or the test card's number
    marker: lay two members beside me
    plus1: the test card **+ 1**
    minus1: the test card **− 1**
    plus2: the test card **+ 2**
    minus2: the test card **− 2**
    times2: the test card **× 2**
    mod2: compare what is **left over**
  quoted: "\"$card\""
  or: or
die:
  ordinary: "With an ordinary die:"
sheet:
  make_die: Cut the solid lines, score and fold the dashes, and glue each tab inside the face that it meets.
level:
  die: {name: "die (ages 3 to 5)", idea: "bigger, smaller and the same"}
  basic: {name: basic, idea: "the signs >, < and =="}
  tandem: {name: tandem, idea: "joining two signs, as in bigger or the same"}
  not: {name: not (!), idea: "taking everything else with \"not\""}
  sets: {name: sets, idea: being in a set or outside it}
  arithmetic: {name: arithmetic, idea: changing a number before comparing it}
say:
  greater: bigger than $test
  less: smaller than $test
  equal: the same as $test
  greater_equal: bigger than $test, or the same
  less_equal: smaller than $test, or the same
  not_greater: not bigger than $test
  not_less: not smaller than $test
  not_equal: not the same as $test
  in: in set $set
  not_in: not in set $set
term:
  difficulty: Difficulty
  showing: Play cards
  play: Play
  test: Test card
  takes: Takes
play:
  wild: $wild as $sign
  takes: Play **$play** against $test, to take $taken.
  predict: Play **$play** against $test. Which cards does it take?
setup:
  facts: "Par $par · difficulty $difficulty · level: $level"
challenge:
  clear: {one: "**Clear the table** in one play.", other: "**Clear the table** in $count plays."}
  collect: {one: "**Collect $values** in one play.", other: "**Collect $values** in $count plays."}
  tests: Test cards
  piles: Three piles
  sets: Sets
  hand: Your hand
  faces: Your die faces
  plays: Your plays
  how: "Use the first test card that is left. Look only at each pile's top card, and take **every** one that fits: read it first, and the test card last. You must take something."
  shown: {one: "a card like this", other: "a card like each of these"}
  named: {one: "the number $values", other: "the numbers $values"}
  score: {one: "**Score** 3 points in one play, or 1 point in $more plays.", other: "**Score** 3 points in $count plays, or 1 point in $more."}
  spend:
    face: For each play, pick one of your die faces.
    card: For each play, use one card of your hand.
    pair: For each play, use one card of your hand, or two that go together; never three.
  done:
    clear: The table is clear when the three piles are empty.
    collect: It does not matter what else you take.
  no_draw: You take no new cards and may not pass.
  cross_out: "**Cross out** what you took, what you played and the test card. Dashed cards wait their turn."
  top: top
  write: Write the play in its box.
  circle: Circle its fish in that play's box.
  no_roll: "**Nobody rolls the die.** Each face works once."
hint:
  last: Plan the end first. The last play is against $test, and takes $taken.
  uses: You need only $cards.
key:
  summary:
    one: "One solo challenge. Level: $level."
    other: "$count solo challenges. Level: $level. Par is the fewest plays that win. The higher the difficulty, the less often guessing makes par."
  proved: Every challenge can be met in par with the cards shown, and never in fewer plays. Each solution was replayed by the rules before it was printed.
  marks: Each step shows the play cards, the play and the test card. Arrows mark the cards that it takes.
reference:
  aim: "Compare numbers to win cards, for one to four players. **Level: $level.** It teaches $new."
  setup:
    title: Setting up
    piles: Shuffle the number cards. Deal them into four piles, face down.
    die: Put the die where everyone can reach it. Choose who starts.
    hands: Shuffle the operation cards and deal three each. Choose who starts.
    sets: {one: "Shuffle the member cards. Lay two face up beside the set marker.", other: "Shuffle the member cards. Lay two face up beside each of the $count set markers."}
    shuffle: Shuffle the number cards.
    deal: Deal them into four piles, face down.
    turn_up: "Turn up each top card: the **test card** above, three **play cards** below."
  turn:
    title: A turn
    roll: Roll for $BIG, $SMALL or $SAME.
    choose: "**Choose** a play from your hand, and say it aloud."
    take: "**Take** and keep **every** play card that fits."
    refill: "**Discard** the test card. Turn up a new one, and a card wherever you took one. The player on your left goes next."
    draw: "**Discard** the test card and your play. Turn up new cards. Draw until you hold three."
    pass: If you can take nothing, pass. The test card stays.
    swap: If you can take nothing, pass; you may discard one card and draw another. The test card stays.
    compare: "**Compare.** Read the play card first, and the test card last."
    next: The player on your left goes next. If any play would take something, you may not pass.
    pair: A play is one card or a pair.
    here: Here **$play** says "**$condition**".
    sum: Here **$sign** with **$card** says "**$condition**", as $sum.
    set: The test card's number counts too.
  aloud: "**Say it aloud.** With test card $test and play cards $showing, ask: \"Which are **$condition**?\" The child answers and takes $taken. Count the dots together to check."
  ending:
    title: Winning
    most: When the three play piles are gone, **the most cards** wins. A tie shares the win.
    sequence: The first to hold **every number, 1 to $highest**, wins. If the piles run out, the most different numbers wins, and then the most cards.
    alone: Alone, finish in the fewest turns.
    stall: When everyone passes in a row, turn a new test card. After $limit test cards in a row with no take, stop and score.
  plays:
    title: What each play takes
    how: Here the test card is $test.
    tandem: A play is one card, or a pair on this page; no other pair is allowed.
    not: "The card ! is never played alone: it takes everything that the other card leaves."
    sets: Set A has the members $members here; the test card's number always counts too.
    say: Say
    takes: It takes these
    one: A play is one card.
  arithmetic:
    title: Arithmetic, with one comparison
    how: Here the test card is $test. Each card goes with any one comparison, and changes the test card for this play only.
  ordinary:
    title: With an ordinary deck
    numbers: The ace to $highest of each suit are the number cards; the ace is 1.
    basic: From a second deck, take $cards.
    sets: Write any other cards on slips of paper.
    suit:
      greater: {one: "one heart for $card", other: "$count hearts for $card"}
      less: {one: "one spade for $card", other: "$count spades for $card"}
      equal: {one: "one diamond for $card", other: "$count diamonds for $card"}
      not: {one: "one club for $card", other: "$count clubs for $card"}
      wild: {one: "one joker for $card", other: "$count jokers for $card"}
    copies: {one: "The number cards are one each of the ace to $highest; the ace is 1.", other: "The number cards are $count each of the ace to $highest; the ace is 1."}
  table: Two children at a table. The test card lies above three piles of play cards.
  details:
    title: For the grown-up
    spare: The test pile gets any spare number cards.
    sets: The set cards go with the operation cards.
    hands: Operation cards that are not dealt are the draw pile. Keep hands open while learning.
    empty: Never refill a play pile; if the test pile runs out, shuffle its discards.
    empty_both: Never refill a play pile; if the test pile or the draw pile runs out, shuffle its own discards.
    equal: "\"Same\" is written ==, as programmers write it: in code, one = stores a number."
    fish: In the pictures, the white fish is the test card.
mat:
  test: Test card
  discards: Old test cards
  pile: Play cards
  operations: Draw pile
  played: Discards
  strip: Tick each number that you collect. Can you get them all?
together:
  title: Swim home!
  home: Home
  story: "A small fish is far from home, and a big shark is off to block its door! **Get the fish home first.** You are one team, of one to four players."
  level: "**Level: $level.**"
  setup:
    start: Stand the fish and the shark on their pictures on the board. The youngest starts.
    lay_out: "Lay three **play cards** face up. Turn up the pile's top card: the **test card**."
    hand: Shuffle the operation cards. Lay $size face up, as one **hand** for you all.
  turn:
    pick: "**Choose** $BIG, $SMALL or $SAME, and say it. It must take something."
    choose: "**Choose** a play that takes something, and say it aloud."
    swim: "**Take every** play card that fits. The fish **swims** one space for each."
    hide: "Did it stop on **seaweed**? It hides, and the shark naps for this turn."
    shark: If not, the **shark** swims one space.
    roll: "If not, roll for the **shark**: $BIG is two spaces, $SMALL is one, and $SAME is none."
    refill: "**Discard** what you took and the test card. Fill the gaps from the pile, and turn up a new test card. The player on your left goes next."
    draw: "**Discard** your play, what you took and the test card. Replace each from its pile. Play passes left."
  stuck: "**No play takes anything?** Discard the hand and lay $size new cards. Still nothing? The shark swims, even if the fish is hiding; change the test card, and play passes left."
  ending: If the fish gets home first, **you all win**, even with steps to spare. If the shark does, the fish sleeps at a friend's. Try again!
  tip: "**A tip:** stop on seaweed if you can; if not, take the most cards. Anyone may help, but the player chooses."
  easier: Too hard? Start the fish on the first seaweed.
  untried: The board was tuned by computer; no children have tried it.
  empty: When a pile runs out, shuffle its own discards.
  made_for: "Level: $level · numbers 1 to $highest"
  markers: Cut off this strip. Cut out the fish and the shark, and fold each on its dashes, so that it stands.
  discards: Old numbers
  test: Numbers & test card
  die: The shark's die
topic:
  bigger:
    title: Which is bigger?
    ask: Circle the **bigger** one.
    ask_three: Circle the **biggest**.
    marking: 1 mark, if nothing else is circled. Accept any clear sign, such as a tick, or pointing.
  takes:
    title: What does it take?
    ask: The test card has a thick edge. Circle every card that the play takes.
    marking: 1 mark, if every card that fits is marked, and no other. Ignore a mark on the test card.
    ask_pictures: Compare with the thick card. Circle every card that fits.
  best_play:
    title: The best play
    ask: The test card has a thick edge. Circle the play that takes the most cards.
    marking: 1 mark, if no other play is circled. Ignore marks on the number cards.
    ask_pictures: Compare with the thick card. Circle the picture that takes the most cards.
  missing_sign:
    title: The missing sign
    ask: "Read from left to right. Write the sign that fits: > for $BIG, < for $SMALL or == for $SAME."
    ask_pictures: "Is the first number bigger than the second, smaller, or the same? Circle the picture."
    marking: 1 mark for the right picture alone, or for its sign or its word. Accept = for ==.
  odd_even:
    title: Odd and even
    ask: An even number makes pairs. An odd number has one left over. Circle the answer.
    ask_number: "Work out the brackets, and make pairs. Write what is left over: 0 or 1."
  not_equivalents:
    title: Saying not
    ask: "The sign ! means \"$NOT\": it takes everything that the other card leaves."
    ask_number: "The sign ! means \"$NOT\": it takes everything that the other card leaves. Fill in the number so that both plays take the same cards."
    ask_pictures: The test card has a thick edge. "$NOT" takes everything that the other card leaves.
  sets:
    title: Sets
    ask: A ring holds the members of its set. Circle your answers in the row under the picture.
  smaller:
    title: Which is smaller?
    ask: Circle the **smaller** one.
    ask_three: Circle the **smallest**.
    marking: 1 mark, if nothing else is circled. Accept any clear sign, such as a tick, or pointing.
question:
  odd: odd
  even: even
  circle_odd: Circle the **odd** numbers.
  circle_even: Circle the **even** numbers.
  left_over: "% 2 is what is left over."
  circle_taken: Circle the cards that it takes.
  same_as: is the same as
  sets:
    a: Which are **in** $a?
    b: Which are **in** $b?
    not_a: Which are **not** in $a?
    not_b: Which are **not** in $b?
    both: Which are in **both** sets?
    either: Which are in $a **or** $b, or both?
    only_a: Which are in $a but **not** in $b?
    neither: Which are in **neither** set?
  picture:
    card: Card $number
    thick: "$card, with a thick edge"
    dots: {one: "$count dot", other: "$count dots"}
    outside: "Outside: $numbers"
  circle_same: Circle the play that takes the same numbers.
guide:
  aim: "**Aim.** Children compare numbers and say each comparison as a whole sentence. Today's idea is $new. For the youngest, split the lesson in two after the game."
  steps:
    hook: "**Start.** Give three children a number card each, and hold up a test card. Ask: who is bigger than mine? Who is smaller? Count the dots together, and find each number on the number line."
    show: "**Show.** Hold up $BIG, $SMALL and $SAME, and then show today's idea: $new. $rules Project the worked play, a solo challenge with every card showing, and ask what each play takes before you turn the page."
    lay_out: "**Set up.** Give each group its kit. Each sets up as the reference sheet says."
    play: "**Play.** Nobody takes a card before saying why: \"2 is smaller than 4.\" The others check with the dots. A group that finishes tries a solo challenge together."
    worksheet: "**Practise.** Read each task on the worksheet aloud, and do its example together."
    close: "**Close.** Groups sort their cards and count them. Ask: which test card is best for $BIG, and why?"
  vocabulary:
    test: "**Test card:** the number to compare with."
    play: "**Play cards:** the three that can be taken."
    greater: "**$BIG, >:** bigger than; further along the number line."
    less: "**$SMALL, <:** smaller than; nearer the start of the line."
    equal: "**$SAME, ==:** equal, as programmers write it."
    not: "**$NOT, !:** everything that the other card leaves."
    set: "**Set:** a collection. The things in it are its members."
    par: "**Par:** the fewest plays that meet a challenge."
  mistakes:
    order: Comparing the wrong way round. Always say the play card first, and the test card last.
    one: Taking one card when two or three fit.
    same: Taking an equal card with $BIG or $SMALL.
    not: Thinking that "not bigger" means "smaller". It takes the same number too.
    upside_down: Holding a card upside down, so that < looks like >, or 6 like 9. The round end is the top.
  curriculum:
    england: "**England:** supports the EYFS goal Numerical Patterns (comparing quantities to 10), and Year 1's language of more than, less than and equal to."
    england_signs: It prepares for Year 2's signs <, > and =. The cards write = as ==.
    england_logic: Joining conditions is a first step towards the Boolean logic of KS3 computing.
    england_sums: The arithmetic cards practise Year 1's one more, one less and doubling, and Year 2's odd and even numbers.
    states: "**United States:** supports Common Core K.CC.C.6 (comparing groups of objects) and K.CC.C.7 (comparing two written numbers from 1 to 10)."
    states_signs: It prepares for the symbols >, = and < of 1.NBT.B.3.
    states_sets: Sets support K.MD.B.3 (classifying objects into categories).
    states_sums: The arithmetic cards support 1.OA.C.5 (counting on to add) and 2.OA.C.3 (odd and even).

reminder:
  tandem: The card $equal can go with $other, to take what either would.
  not: "The card $sign means **not**, and goes with one other: $sign > takes the cards that are not bigger."
  wild: ★ stands for any one of >, <, == and !.
  set: A set takes its two members, **and the test card's number too**.
  arithmetic: A card $signs goes with one comparison, and changes the test card first.
  mod2: The card $sign goes with one comparison, and turns both numbers into 0 if even or 1 if odd.
  not_word: With $sign, cover what the fish would take, and take the others.
  tandem_word: Two pictures take the cards for the first, and for the second too.

working:
  sums: "Work it out: $sums."
  dots: "Count the dots: $numbers."
  count: "Count up: $numbers."
  so:
    greater: $number is **bigger** than $test.
    less: $number is **smaller** than $test.
    equal: $number is the **same** as $test.
  ask:
    greater: Is $number bigger than $test?
    less: Is $number smaller than $test?
    equal: Is $number the same as $test?
    greater_equal: Is $number bigger than $test, or the same?
    less_equal: Is $number smaller than $test, or the same?
  take: "Yes: **take it.**"
  leave: "No: leave it."
  not_take: No, so "$NOT" **takes it.**
  not_leave: Yes, so "$NOT" leaves it.
  takes: {one: "**$play** takes one card: $cards.", other: "**$play** takes $count cards: $cards."}
  takes_none: "**$play** takes nothing."
  most: So **$play** is the best play.

unit:
  about: "Children compare numbers by playing, and say each comparison as a whole sentence. Nobody needs to read: you read every line aloud, in the test too. **Cut out the kits beforehand.** A setup needs only the cards that have been taught. The reference sheet gives the whole game, for after the last lesson."
  playing:
    lay_out: Lay out the next picture. Dashed cards go underneath.
    play: Choose a play. Take every top card that fits.
    next: Put away your play and the test card.
    win: Empty all three piles to win!
  steps:
    practice: "**Practice.** Go a row at a time: read its line aloud, and let everyone answer. Stop at the exit question."
    exit: "**Exit question.** Read its line aloud, and give no other help. Anyone who gets it wrong starts the next lesson with you."
  advice:
    game_time:
      before: "Before lesson 1, put the numbers above 5 aside until lesson 3. Have some cubes ready."
      lay: "A group copies a setup onto its mat: the test cards in one pile, and three piles below it. A dashed card goes under the card to its left. Only in the pictures has the test card a thick edge."
      turns: "The group shares one hand, face up. Children take turns to choose a play, and the others check it. Then the play and the test card are put away, and the next test card counts."
  fish: The **dark** fish is the card that you take. The **white** fish is the test card.
  say_it: "**Say:** $conditions."
  lessons:
    bigger:
      title: Big and small
      aim: I can find the bigger number, and the smaller one.
      words:
        greater: "**Bigger:** more dots."
        less: "**Smaller:** fewer dots."
        test: "**Test card:** the one to compare with."
      starter: Show 2 fingers on one hand, and 4 on the other. Which hand shows more?
      starter_answer: The hand with 4. So 4 is bigger than 2.
      idea: The test card has a thick edge. $BIG takes bigger numbers. And $SMALL takes smaller ones.
      game: "You need only the numbers 1 to 5. Say it: \"4 is bigger than 2.\""
      mistakes:
        counting: They skip a dot, or count one twice.
        always: They circle the bigger one when asked for the smaller.
      say:
        counting: Touch each dot as you say its number.
        always: Build both with cubes. Which tower is shorter?
    same:
      title: The same
      aim: I can say if a number is bigger, smaller or the same.
      words:
        equal: "**The same:** just as many dots."
        compare: "**Compare:** bigger, smaller or the same?"
      starter: Show 3 fingers on each hand. Which hand shows more?
      starter_answer: Neither! Every finger has a partner. They are the same.
      idea: 3 is not bigger than 3, and not smaller. Only $SAME takes it.
      game: You need only the numbers 1 to 5. Look for the test card's twin.
      mistakes:
        order: They start from the second number.
        sign: They mix up > and <, or the two pictures.
      say:
        order: "Put your finger on the first card. Start with it: \"2 is…\""
        sign: The wide end, or the big fish, goes next to the bigger number.
    takes:
      title: Take them all
      aim: I can find every card that a play takes.
      words:
        play: "**Play:** $BIG, $SMALL or $SAME."
        every: "**Every:** all of them, with none left out."
      starter: Show a number bigger than 2 on one hand. Did we all choose the same?
      starter_answer: 3, 4 and 5 are all right.
      idea: One play can take lots of cards. Check each card in turn.
      game: Now you need all the numbers. A card underneath waits for the next play.
      mistakes:
        one: They stop at the first card that fits.
        same: They take the same number with $BIG or $SMALL.
      say:
        one: That one fits. Have you asked the other cards?
        same: Match the dots. Does one card have any left over?
    best:
      title: The best play
      aim: I can choose the play that takes the most cards.
      words:
        most: "**The most:** more than any other."
        best: "**Best play:** it takes the most cards."
      starter: Would you rather win one card with a 5 on it, or two cards with a 1?
      starter_answer: Two cards! In this game we count cards, not dots.
      idea: Try each play, and count its cards. Then choose.
      game: Before you play, show on your fingers how many cards each play takes.
      mistakes:
        big: They always choose $BIG.
        first: They choose the first play that takes anything.
      say:
        big: How many cards does it take? How many does $SMALL take?
        first: That works. Can another play take more?
    or_same:
      title: Or the same
      aim: I can use two cards to say "or the same".
      words:
        either: "**Or:** either one will do."
        pair: "**Pair:** two cards in one play."
      starter: A ride is for children who are 4 or older. Can you go on it at 3? At 4? At 5?
      starter_answer: Not at 3. But at 4, yes, and at 5 too.
      idea: Play $SAME together with $BIG or $SMALL. Now you take the same number too.
      game: Two cards together are just one play.
      mistakes:
        half: They use only one card of the pair.
        both: They put $BIG with $SMALL.
      say:
        half: What does this card take? And this one? Take both lots.
        both: Those two never go together. Try one of them with $SAME.
    saying_not:
      title: Saying not
      aim: I can use "$NOT" to take all the other cards.
      words:
        others: "**Not:** all the others."
        not_greater: "**Not bigger:** smaller, or the same."
      starter: Stand up if you are wearing red. Now swap! Who is standing?
      starter_answer: Everyone who is **not** wearing red.
      idea: "\"$NOT\" goes with another card. It takes everything that the other card leaves."
      game: Cover what the other card would take. Now take the rest.
      mistakes:
        smaller: They think that "not bigger" means "smaller".
        alone: They play "$NOT" alone.
      say:
        smaller: "Is 3 bigger than 3? No! So it is not bigger: take it."
        alone: Not what? Give it a card to go with.
book:
  trail:
    title: Swim home
    how: Each time you solve a puzzle, colour in its bubble.
  rules:
    aim: Take all the **play cards**. The card with the thick edge is the **test card**.
    play: Choose a card from your hand, and **write its sign** in the box beside the test card. Each card of your hand works once.
    take: "**Cross out every** play card that fits. Read the play card first, then the sign, then the test card. A play must take something."
  aim:
    clear: Take every card.
    collect: Take each card with a
  plays: {one: Your play, other: Your plays}
  working: "says \"$says\". It takes $taken."
  working_sum: "says \"$says\", as $sum. It takes $taken."
  takes: "takes $taken."
  idea:
    compare:
      title: Big or small
      how: "**$greater** takes the cards that are **bigger** than the test card. **$less** takes those that are **smaller**. Count the dots to check."
    turns:
      title: Two plays
      how: Now there are **two test cards**, each with its own box. Start at the box with one dot. The second play takes what is left.
    equal:
      title: The same
      how: "**$equal** takes the cards that are the **same** as the test card. Bigger and smaller both leave those behind."
    piles:
      title: Piles
      how: Cards in one frame are a **pile**. Go from left to right. A dashed card **waits** until the card before it has gone, and a play takes only one card from each pile.
    collect:
      title: Shells
      how: If there are **shells**, take every card that has one. You may take other cards on the way, and leave the rest.
    tandem:
      title: Or the same
      how: Write **two signs** in one box, and use up both cards. **$greater $equal** takes bigger or the same. **$less $equal** takes smaller or the same.
    not:
      title: Not
      how: "**$not** means **not**. Write it in the box with one other sign. Together they take the cards that the other sign would leave."
    wild:
      title: The wild card
      how: "**$wild** stands for $greater, $less, $equal or $not, alone or as one of two signs. Write the star, and the sign that you choose."
    sets:
      title: Sets
      how: A set's card takes its **two members**, and **the test card's number** too. Write its letter in the box. With a card for "not", it takes all the others.
    sums:
      title: Add or subtract
      how: A card such as **$plus1** or **$minus2** changes the **test card** first. Write $greater, $less or $equal in the box, and then the sum, next to the test card.
    times2:
      title: Double
      how: "**$times2** doubles the **test card** first. Write $greater, $less or $equal in the box, and then $times2, next to the test card."
    mod2:
      title: Odd or even
      how: "**$mod2** turns every even number into 0 and every odd one into 1, the test card too. Write $greater, $less or $equal in the box, and then $mod2."
    long:
      title: Four plays
      how: No new cards, but you need **four plays**. Look ahead. Which card must you save for the end?
  die:
    rules:
      play: "**Circle one picture** in the box beside the test card. Its white fish is the test card. A grown-up can read the words to you."
      take: "**Cross out every** play card that fits. A play must take something."
    idea:
      compare:
        how: Look at the **dark** fish. If it is the big one, the picture is **$BIG**. It takes cards bigger than the test card. If it is the little one, the picture is **$SMALL**. It takes smaller cards.
      equal:
        how: The picture with two fish of one size is **$SAME**. It takes the cards that are the same as the test card.
  hint:
    lead: Try first. Each hint helps with the first play.
    compare: Compare $card with $test.
    first: First take $taken.
