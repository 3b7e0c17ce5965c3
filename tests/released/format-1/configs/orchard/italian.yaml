language: it
setup:
  title: Enigma $number
kit:
  name: Mazzo $number $symbol
  total: {one: Una carta, other: $count carte}
sheet:
  name: Nome
