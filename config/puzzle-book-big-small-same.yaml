# A booklet of 40 Big, Small, Same puzzles, for one child and a pencil. No cards are needed.
# Build it with: printkit build puzzle-book-big-small-same --set play.level=die
version: 1
game: big-small-same
materials: [puzzle-book]
seed: 1                     # another gives another book
language: en                # es, fr, de, pt, it, pl, uk, ar, zh
paper: a4                   # letter; the sheets fold in half
theme: classic              # mono, circuit, or large-print, which is not folded

printer:
  duplex: long-edge         # short-edge; with manual or none, the book is plain pages

play:
  level: not                # in order: die, basic, tandem, not, sets, arithmetic

deck:
  highest: 10               # 5 for the youngest

# class: {name: Otters, size: 24}   # a copy for each pupil
