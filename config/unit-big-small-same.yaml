# Six short lessons of Big, Small, Same for ages 4 to 7, mostly without reading.
# Build it with: printkit build unit-big-small-same --set class.roster=otters.csv
version: 1
game: big-small-same
materials: [deck, reference, setups, workbook, test, slides, guide]
seed: 1                     # another gives other groups, challenges and questions
language: en                # es, fr, de, pt, it, pl, uk, ar, zh
paper: a4                   # letter
theme: mono                 # classic is in colour

unit:
  lessons: 1-6              # a number, a range or a list
  minutes: 20
  workbook: pages           # a lesson on a page, which lies flat; or booklet
  test_versions: 2

class:
  # name: Otters
  # roster: otters.csv      # CSV, XLSX, ODS or one name a line; it takes the place of size
  size: 30
  spare_kits: 0
  spare_sheets: 0

printer:
  duplex: long-edge         # short-edge, manual, fold, none
  save_paper: yes           # the mat on the reference's back, and short keys

play:
  level: not                # die or basic will do for lessons 1 to 4, and tandem for 5
  players: 4                # to a kit, which an adult cuts out

deck:
  size: mini                # for small hands
  marks: lines              # scissors and guillotines cut crop marks away
  counts: {wild: 0}         # no lesson teaches it

setups:
  layout: page              # needed only where there is no projector

worksheets:                 # this applies to the workbooks and the test
  level: 1                  # pictures; 2 is signs and 3 no dots, here or in the class list
