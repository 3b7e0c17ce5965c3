"""The robots that move a row of lamps along, on the grid of the first four.

Each is drawn going left. Going right it is mirrored, but for its lamps' digits.
"""

from printkit.drawing.art.lamps import GLASS, lamp, numeral
from printkit.drawing.art.robots import face, foot, rimmed_face
from printkit.drawing.art.sketch import Pen
from printkit.drawing.color import WHITE
from printkit.drawing.geometry import Box

_ARROW = (
    "M -35 2 Q -37 0 -35 -2 L -13 -22 Q -10 -24.5 -10 -21 V -14 H 23 Q 28 -14 28 -9 V 9"
    " Q 28 14 23 14 H -10 V 21 Q -10 24.5 -13 22 Z"
)
_ARROWHEAD = (
    "M -35 2 Q -37 0 -35 -2 L -13 -22 Q -10 -24.5 -10 -21 V -14 Q -19 0 -10 14 V 21"
    " Q -10 24.5 -13 22 Z"
)
_BLUNT_ARROW = "M -32 0 L -8 -24 V -16 H 24 V 16 H -8 V 24 Z"
_DROP = "M -33 0 L -15 -17.4 A 24 24 0 1 1 -15 17.4 Z"


def outline(pen: Pen, name: str) -> None:
    """For an index, on a grid of 66 by 50."""
    pen = pen.at(33, 25, flip=name.endswith("r"))
    pen.shape(_BLUNT_ARROW if name.startswith("sh") else _DROP, pen.palette.body)


def _lamp(pen: Pen, x: float, y: float, lit: bool, right: bool, turn: float = 0) -> None:
    lamp(pen.at(x, y, 0.8, turn, flip=right), lit)


def shift_robot(pen: Pen, right: bool) -> None:
    """An arrow that drives a belt: one lamp falls off the end, and it sets a 0 on the other."""
    pen, colors = pen.at(60, 0, flip=right), pen.palette
    pen.slab(Box(-35, 79, 94, 10), 5, colors.body, 1.2)
    for link in range(-25, 55, 15):
        pen.at(link, 84).line("M 3 -2.4 L 0 0 L 3 2.4", 0.9)
    for x, lit in ((-24, False), (-0.5, True), (26, True)):
        _lamp(pen, x, 65.4, lit, right)
    _lamp(pen, -47, 73, True, right, turn=-38)
    pen.hose("M 18 22 C 42 16 49 26 49 44", WHITE)
    _lamp(pen, 49, 60, False, right)
    pen.line("M 39.6 58 Q 37.6 47.6 49 47.6 Q 60.4 47.6 58.4 58", 1.5)
    pen.disc(49, 45, 3.8, colors.color, 0.8)
    pen.line("M 26 6 H 42 M 33 11 H 52", 0.8)
    body = pen.at(-9, 24)
    body.shape(_ARROW, colors.body, 1.2)
    body.shape(_ARROWHEAD, colors.color, 1.2)
    face(body.at(5, 0, 1.02), "keen")
    for y in (-8, 0, 8):
        body.disc(24, y, 0.95, colors.ink, 0)


def rotate_robot(pen: Pen, right: bool) -> None:
    """It turns a loop, which takes the lamp from one end round to the gap at the other."""
    pen, colors = pen.at(60, 0, flip=right), pen.palette
    back = "M -42 80 Q -28 89.4 0 89.4 C 26 89.4 46 82 48 54 H 56 L 44 37 L 32 54 H 40"
    pen.shape(f"{back} C 38 77 22 82.4 0 82.4 Q -24 82.4 -37 74.6 Z", colors.body)
    pen.shape("M 30 30 H -36 V 16 L -59.5 33 L -36 50 V 36 H 30 Z", colors.color)
    for x, lit in ((-23, False), (-0.5, True), (22, False)):
        _lamp(pen, x, 16.4, lit, right)
    gap = pen.at(44, 16.4, 0.8, flip=right)
    gap.dashed(f"{GLASS} M -4.4 12 V 17 H 4.4 V 12")
    numeral(gap.at(0, 0.2), True, 11.5)
    _lamp(pen, -45, 67, True, right, turn=-24)
    for flip in (False, True):
        side = pen.at(0, 0, flip=flip)
        side.hose("M 16 58 Q 26 55 24 40", WHITE, 2.6)
        side.disc(24, 39, 3, colors.body, 0.7)
        foot(side.at(9, 82.4, 0.9))
    # The two have much the same outline, so one is solid.
    pen.disc(0, 60, 18.5, colors.body if right else colors.color, 1.2)
    (face if right else rimmed_face)(pen.at(0, 58.5, 0.9), "wink")
