# Every setting that Big, Small, Same adds.
game: big-small-same
materials: [deck, reference, setups, worksheets, mat]
theme: mono
language: es
play: {level: arithmetic, win: sequence, players: 3, sets: 2, swap: no}
deck:
  size: mini
  highest: 8
  counts: {number: 3, greater: 5, less: 5, equal: 3, not: 2, wild: 2, set: 2, mod2: 1}
  add_to: basic
  die: yes
art:
  labels: {greater: más}
class: {name: Otters, size: 3}
setups: {count: 2, aim: collect, par: 2-3, difficulty: 1-3}
worksheets: {topics: [bigger, takes, best-play, missing-sign, odd-even, not-equivalents, sets], level: 3, questions: 1, versions: 2}
