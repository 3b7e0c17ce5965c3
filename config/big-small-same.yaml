# A Big, Small, Same kit, for ages 3 to 10. Every setting but the game is optional.
# Build it with: printkit build THIS-FILE
version: 1
game: big-small-same
materials: [deck, reference, setups, mat]  # also: worksheets, box, slides, guide, puzzle-book, calibration, proof
seed: 1                     # any number or word; another gives other challenges
language: en                # es, fr, de, pt, it, pl, uk, ar, zh
paper: a4                   # letter, legal, a3, a5, tabloid, or a size: 200x280mm
theme: classic              # mono, large-print, circuit, or a theme file

play:
  level: not                # in order: die, basic, tandem, not, sets, arithmetic
  win: most                 # sequence: be first to hold every number; together: race a shark
  players: 2                # 1 to 4
  sets: 3                   # used from the sets level on
  swap: yes                 # a player who passes may swap a card

printer:
  duplex: long-edge         # short-edge, manual, fold, none

deck:
  size: poker               # bridge, mini, tarot, jumbo, or a size: 60x90mm
  highest: 10               # 5 for a starter deck
  counts: {greater: 7, less: 7, equal: 2, not: 4, wild: 1}
  die: auto                 # printed at the die level; yes prints it at any
  # add_to: basic           # prints only the cards that play.level adds to this level

# Faces: number, greater, less, equal, not, wild, set, arithmetic, marker, member,
# number_back, operation_back, set_back, or a single card such as number7.
art:
  colors: {}                # {dots: teal}
  labels: {}                # {greater: more, less: fewer}
  images: {}                # {greater: whale.png}

setups:
  count: 12
  aim: both                 # clear, collect
  par: 2-4                  # the fewest plays that win
  layout: page              # slips

# class: {name: Otters, roster: otters.csv}   # or a head count: {size: 24}
