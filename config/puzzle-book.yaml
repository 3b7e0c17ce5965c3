# A booklet of 40 Central Processing puzzles, for one child and a pencil. No cards are needed.
# Build it with: printkit build puzzle-book --set play.bits=6
version: 1
game: central-processing
materials: [puzzle-book]
seed: 1                     # another gives another book
language: en                # es, fr, de, pt, it, pl, uk, ar, zh
paper: a4                   # letter; the sheets fold in half
theme: classic              # mono, circuit, or large-print, which is not folded

printer:
  duplex: long-edge         # short-edge; with manual or none, the book is plain pages

play:
  bits: 8                   # 4 to 8; shorter rows suit younger pupils

# deck: {counts: {nand: 2, shl: 1}, immediates: [11110000]}   # house cards get chapters
# class: {name: 7B, size: 30}   # a copy for each pupil
