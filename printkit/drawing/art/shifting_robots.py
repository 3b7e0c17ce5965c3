"""The robots that move a row of lamps along, on the grid of the first four.

Each is drawn going left. Going right it is mirrored, but for its lamps' digits.
"""

from printkit.drawing.art.lamps import GLASS, lamp, numeral
from printkit.drawing.art.robots import face, foot
from printkit.drawing.art.sketch import Pen
from printkit.drawing.color import WHITE
from printkit.drawing.geometry import Box

_ARROW = (
    "M -35 2 Q -37 0 -35 -2 L -13 -22 Q -10 -24.5 -10 -21 V -14 H 23 Q 28 -14 28 -9 V 9"
    " Q 28 14 23 14 H -10 V 21 Q -10 24.5 -13 22 Z"
)
_BLUNT_ARROW = "M -32 0 L -8 -24 V -16 H 24 V 16 H -8 V 24 Z"
_SWIRL = "M -4 -18.6 A 20 20 0 1 1 -19 -5 L -30 -5 L -12 -25 Z"


def outline(pen: Pen, name: str) -> None:
    """For an index, on a grid of 66 by 50."""
    pen = pen.at(33, 25, flip=name.endswith("r"))
    pen.shape(_BLUNT_ARROW if name.startswith("sh") else _SWIRL, pen.palette.body)


def _lamp(pen: Pen, x: float, y: float, lit: bool, right: bool, turn: float = 0) -> None:
    lamp(pen.at(x, y, 0.8, turn, flip=right), lit)


def shift_robot(pen: Pen, right: bool) -> None:
    """An arrow that drives a belt: one lamp falls off the end, and it sets a 0 on the other."""
    pen, colors = pen.at(60, 0, flip=right), pen.palette
    pen.slab(Box(-35, 79, 94, 10), 5, colors.body, 1.2)
    for x in range(-25, 55, 15):
        pen.line(f"M {x + 3} 81.6 L {x} 84 L {x + 3} 86.4", 0.9)
    for x, lit in ((-22, False), (1, True), (24, True)):
        _lamp(pen, x, 65.4, lit, right)
    _lamp(pen, -47, 72, True, right, turn=-38)
    pen.hose("M 18 22 C 42 16 48 28 48 44", WHITE)
    _lamp(pen, 48, 60, False, right)
    pen.shape(
        "M 39 55 Q 38 45 48 45 Q 58 45 57 55 Q 54 49.6 48 49.6 Q 42 49.6 39 55 Z", colors.color, 0.7
    )
    pen.line("M 26 6 H 42 M 33 11 H 52", 0.8)
    body = pen.at(-9, 24)
    body.shape(_ARROW, colors.body, 1.2)
    body.shape("M -35 2 Q -37 0 -35 -2 L -24 -12 Q -20 0 -24 12 Z", colors.color, 0.9)
    face(body.at(1, 0, 1.1), "keen")
    for y in (-8, 0, 8):
        body.disc(23, y, 0.95, colors.ink, 0)


def rotate_robot(pen: Pen, right: bool) -> None:
    """It turns a loop, which takes the lamp from one end round to the gap at the other."""
    pen, colors = pen.at(60, 0, flip=right), pen.palette
    back = "M -46 52 C -46 84 -22 89.4 0 89.4 C 26 89.4 46 82 48 54 H 56 L 44 37 L 32 54 H 40"
    pen.shape(f"{back} C 38 77 22 82.4 0 82.4 C -20 82.4 -39 78 -39 52 Z", colors.body)
    pen.shape("M 30 30 H -38 V 21 L -59 34 L -38 47 V 38 H 30 Z", colors.color)
    for x, lit in ((-25, False), (-2, True), (21, False)):
        _lamp(pen, x, 16.4, lit, right)
    gap = pen.at(44, 16.4, 0.8, flip=right)
    gap.dashed(GLASS)
    numeral(gap.at(0, 0.2), True, 11.5)
    _lamp(pen, -41, 69, True, right, turn=-20)
    for flip in (False, True):
        side = pen.at(0, 0, flip=flip)
        side.hose("M 16 58 Q 26 55 24 42", WHITE, 2.6)
        side.disc(24, 41, 3, colors.body, 0.7)
        foot(side.at(9, 82.4, 0.9))
    pen.disc(0, 60, 18.5, colors.body, 1.2)
    face(pen.at(0, 58.5, 1), "wink")
