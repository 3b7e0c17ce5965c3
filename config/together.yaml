# Swim home!, the cooperative way to play Big, Small, Same: a deck, a board and the rules.
# Build it with: printkit build together --set play.level=die
version: 1
game: big-small-same
materials: [deck, reference]  # the board comes with the deck; also: mat, setups, box, guide
language: en                # es, fr, de, pt, it, pl, uk, ar, zh
paper: a4                   # letter; a3 makes a larger board
theme: classic              # mono, large-print, circuit, or a theme file

play:
  win: together
  level: basic              # in order: die, basic, tandem, not, sets, arithmetic
  players: 4                # to a kit, in a class; one board suits 1 to 4

printer:
  duplex: long-edge         # short-edge, manual, fold, none

deck:
  size: poker               # bridge, mini, tarot, jumbo, or a size: 60x90mm
  highest: 10               # 5 for a starter deck

# class: {name: Otters, size: 24}   # a deck and a board for each group
