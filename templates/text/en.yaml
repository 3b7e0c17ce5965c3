# Words that both games print. $name is a placeholder, and **this** is bold.
list:
  and: $first and $last
title:
  document: "$game: $part"
  deck: Deck
  reprint: Reprinted cards
  reference: Reference sheet
  setups: Setups
  setups_key: Key to the setups
  calibration: Calibration
  proof: Proof
advice:
  card: card
  paper: paper
  long_edge: Two-sided, flip on the long edge, on $stock
  short_edge: Two-sided, flip on the short edge, on $stock
  one_side: One-sided, on $stock
  single_card: One-sided, on card
  fold: One-sided, on paper; fold on the dashes, glue, then cut
  manual_fronts: Print this first, one-sided, on $stock
  manual_backs: Turn the sheets of $file over on their long edge, reload them, and print this
  proof: Look at it on screen
  svg: Each face at true size
  png: Each face at $dpi dpi
  service: Upload the pictures; quantities.csv pairs fronts with backs
  tabletop: See import.txt for the numbers to enter
  print_shop: Send to a print shop; one card side a page, with bleed
tabletop:
  how: In Tabletop Simulator, choose Objects, Components, Cards, Custom Deck, once for each deck below.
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
term:
  setup: Setup
  code: Code
  par: Par
  goal: Goal
  given_to: Given to
  how_many: How many
  first: First
  last: Last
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
