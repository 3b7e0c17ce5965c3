"""The floor's plain deck, in protograf. Usage: protograf_deck.py COPIES OUT.pdf"""

import sys

import protograf

OPERATORS = ["AND", "OR", "XOR", "NOT"]
IMMEDIATES = [f"{colour}{bit}" for colour in ("Black", "Red") for bit in range(1, 9)]
DECK = [["1", "0"]] * 24 + [[face, "Back"] for face in OPERATORS * 4 + IMMEDIATES]

copies, path = int(sys.argv[1]), sys.argv[2]
del sys.argv[1:]  # protograf reads the command line too

protograf.Create(filename=path, paper="A4", margin=0.5)
protograf.Data(data_list=[["FRONT", "BACK"], *DECK * copies])
protograf.Deck(cards=len(DECK) * copies, width=6.35, height=8.89)
frame = protograf.rectangle(x=0.3, y=0.3, width=5.75, height=8.29, rounding=0.3)
for draw, column in ((protograf.Card, "FRONT"), (protograf.CardBack, "BACK")):
    words = protograf.T("{{" + column + "}}")
    name = protograf.text(text=words, x=3.2, y=4.4, font_size=36, align="centre")
    draw("*", frame, name)
protograf.Save()
