# Six lessons of Central Processing, from binary to masks and gates, for a monochrome laser.
# Build it with: printkit build unit --set class.roster=7b.csv
version: 1
game: central-processing
materials: [deck, reference, setups, workbook, test, slides, guide]
seed: 1                     # another gives other groups, setups and questions
language: en                # es, fr, de, pt, it, pl, uk, ar, zh
paper: a4                   # letter
theme: mono

unit:
  lessons: 1-6              # a number, a range or a list
  minutes: 45
  workbook: booklet         # pages
  test_versions: 2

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

worksheets:                 # these apply to the workbooks and the test
  level: 2                  # 1 to 3, unless the class list has a level column
  # bits: 4                 # follows play.bits unless set
