"""The floor: a plain deck in bare reportlab, each face a form. Usage: floor.py COPIES OUT.pdf"""

import sys

from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, COLUMNS, ROWS = 180, 252, 3, 3
OPERATORS = ["AND", "OR", "XOR", "NOT"]
IMMEDIATES = [f"{colour}{bit}" for colour in ("Black", "Red") for bit in range(1, 9)]
DECK = [("1", "0")] * 24 + [(face, "Back") for face in OPERATORS * 4 + IMMEDIATES]


def main(copies: int, path: str) -> None:
    canvas = Canvas(path, A4, invariant=1)
    for face in dict.fromkeys(face for card in DECK for face in card):
        canvas.beginForm(face, 0, 0, WIDTH, HEIGHT)
        canvas.roundRect(9, 9, WIDTH - 18, HEIGHT - 18, 9)
        canvas.setFont("Helvetica-Bold", 36)
        canvas.drawCentredString(WIDTH / 2, HEIGHT / 2, face)
        canvas.endForm()
    cards, left, bottom = DECK * copies, (A4[0] - COLUMNS * WIDTH) / 2, (A4[1] - ROWS * HEIGHT) / 2
    for start in range(0, len(cards), COLUMNS * ROWS):
        for side in (0, 1):
            for index, card in enumerate(cards[start : start + COLUMNS * ROWS]):
                row, column = divmod(index, COLUMNS)
                column = COLUMNS - 1 - column if side else column
                canvas.saveState()
                canvas.translate(left + column * WIDTH, bottom + row * HEIGHT)
                canvas.doForm(card[side])
                canvas.restoreState()
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
