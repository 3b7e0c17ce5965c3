# A Central Processing kit. Every setting is optional, and these are the defaults.
# Build it with: printkit build THIS-FILE
version: 1
game: central-processing
materials: [deck, reference, setups]  # also: worksheets, mat, box, slides, guide, puzzle-book, calibration, proof
seed: 1                     # any number or word; another gives other setups
language: en                # es, fr, de, pt, it, pl, uk, ar, zh, or a language file
paper: a4                   # letter, legal, a3, a5, tabloid, or a size: 200x280mm
theme: classic              # mono, large-print, circuit, or a theme file

printer:
  duplex: long-edge         # short-edge, manual, fold, none
  margin: 5mm               # what the printer cannot reach
  back_offset: [0mm, 0mm]   # moves the backs right and down; see the calibration sheet

deck:
  copies: 1
  size: poker               # bridge, mini, tarot, jumbo, or a size: 60x90mm
  # bit_size: 30x30mm       # follows size unless set
  bleed: 0mm
  marks: crop               # lines (for a guillotine or scissors), none
  backs: yes                # no leaves the hand cards single-sided
  counts: {and: 4, or: 4, xor: 4, not: 4}  # house cards: nand, nor, xnor, shl, shr, rol, ror
  # immediates: [11110000]  # your own, beside the black and red ones
  # only: [red4, 2 x bit]   # reprints just these, into reprint.pdf

# Faces: one, zero, and, or, xor, not, black, red, back, or a single card such as red4.
art:
  colors: {}                # {and: "#1f6f50", back: steelblue}
  labels: {}                # {back: Room 12}
  images: {}                # {xor: pictures/xor.png}
  # logo: crest.svg

play:
  players: 2                # 1 to 4
  bits: 8                   # 4 to 8
  rules: beginner           # advanced
  seating: facing           # side-by-side
  cards: custom             # standard: sheets speak of ordinary playing cards

setups:
  count: 12
  deal: hands               # shuffled: no opening hands are given
  difficulty: 1-4           # a number or a range
  # par: 2-4                # the fewest plays that win; the default rises with goals
  teamwork: auto            # it cannot be won without each player
  # uses: [nand]            # nor without each of these cards
  goals: 1                  # up to 3 in succession
  layout: page              # slips

# class: {name: 7B, roster: 7b.csv}   # or a head count: {size: 31}

worksheets:
  level: 2                  # 1 to 3
  # bits: 4                 # follows play.bits unless set
  versions: each            # one for each pupil, or a number: 3 gives A, B and C

exports:
  formats: []               # svg, png, tabletop-simulator, game-crafter, makeplayingcards, print-shop
  dpi: 300
