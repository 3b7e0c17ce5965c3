# Central Processing for a whole class, on a monochrome laser and scissors.
# Build it with: printkit build classroom --set class.roster=7b.csv
version: 1
game: central-processing
materials: [deck, reference, setups, worksheets, mat, box, slides, guide]
seed: 1                     # another gives other groups, setups and questions
language: en                # es, fr, de, pt, it, pl, uk, ar, zh
paper: a4                   # letter
theme: mono

class:
  # name: 7B
  # roster: 7b.csv          # CSV, XLSX, ODS or one name a line; it takes the place of size
  size: 30
  spare_kits: 0
  spare_sheets: 0

printer:
  duplex: long-edge         # short-edge, manual, fold, none
  save_paper: yes           # a kit on two sheets, the mat and the log on backs, and short keys

deck:
  size: mini
  bit_size: 21x21mm         # three to the height of a card, so a kit is two sheets
  marks: lines              # scissors and guillotines cut crop marks away

play:
  players: 2                # 1 to 4
  bits: 8                   # 4 to 8
  seating: side-by-side

setups:
  count: 4                  # for each group
  layout: slips

worksheets:
  # also: binary, truth-table, missing-operand, trace, mistake, other-seat, gates, reach-goal
  topics: [apply, missing-operator, masks]
  level: 2                  # 1 to 3, unless the class list has a level column
  # bits: 4                 # follows play.bits unless set
  versions: each            # or 3, for A, B and C
