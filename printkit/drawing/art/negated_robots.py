"""The robots of NAND, NOR and XNOR, on the grid of the first four.

Each is solid where its opposite is pale, and has a gate's bubble under the lamp on its head.
"""

from printkit.drawing.art.lamps import bulb, lamp, numeral, rays
from printkit.drawing.art.robots import BODIES, LEAST_FOR_INSET, foot, held, rimmed_face
from printkit.drawing.art.sketch import Pen
from printkit.drawing.color import WHITE
from printkit.drawing.geometry import Box

_DIAMOND = "M -2 -24 Q 0 -26 2 -24 L 26 -2 Q 28 0 26 2 L 2 24 Q 0 26 -2 24 L -26 2 Q -28 0 -26 -2 Z"
_OWL = "M 0 25 C 17 20 25 2 22 -27 Q 0 -11 -22 -27 C -25 2 -17 20 0 25 Z"
_ON_THEIR_SIDES = {
    "nand": "M 11 0 H 29 A 25 25 0 0 1 29 50 H 11 Q 8 50 8 47 V 3 Q 8 0 11 0 Z",
    "nor": "M 3 0 H 24 C 41 0 50 12 54 25 C 50 38 41 50 24 50 H 3 Q 19 25 3 0 Z",
}
_UPRIGHT = {
    "nand": "M 11 50 Q 8 50 8 47 V 25 A 25 25 0 0 1 58 25 V 47 Q 58 50 55 50 Z",
    "nor": "M 33 50 C 54 48 62 28 58 0 Q 33 10 8 0 C 4 28 12 48 33 50 Z",
}
_STAR = "M 0 -4 Q 0.6 -0.6 4 0 Q 0.6 0.6 0 4 Q -0.6 0.6 -4 0 Q -0.6 -0.6 0 -4 Z"
_CLOUD = "M -6 4 A 4 4 0 0 1 -6 -4 A 5.5 5.5 0 0 1 4 -5 A 4.6 4.6 0 0 1 6 4 Z"


def outline(pen: Pen, name: str) -> None:
    """For an index, on a grid of 66 by 50. NAND and NOR lie on their sides, as gates do."""
    if name == "xnor":
        pen.at(33, 25).shape(_DIAMOND, pen.palette.body)
        return
    pen.disc(60, 25, 6, WHITE)
    pen.shape(_ON_THEIR_SIDES[name], pen.palette.body)


def upright_outline(pen: Pen, name: str) -> None:
    """NAND's dome or NOR's owl, for a kit with IEC's gates: on their sides they are ANSI's."""
    pen.shape(_UPRIGHT[name], pen.palette.body)
    for x in (7.5, 58.5) if name == "nand" else ():  # its two lamps set it apart from AND
        pen.disc(x, 8, 7.5, WHITE)


def _output(pen: Pen, lit: bool) -> None:
    """The bubble and the lamp on it, about the top of a head."""
    lamp(pen.at(0, -23, 0.92), lit)
    pen.disc(0, -3.6, 4.2, WHITE)


def _sign(pen: Pen, outline: str) -> None:
    pen.line(outline, 1.1, pen.palette.color.readable_on())


def nand_robot(pen: Pen) -> None:
    """Two lit lamps are too much for it: its fuse blows, and its own goes out."""
    colors = pen.palette
    for flip in (False, True):
        side = pen.at(60, 0, flip=flip)
        side.hose("M 21 62 C 33 60 28 86 39 86.5 H 43", WHITE, 3.4)
        side.hose("M 9 78 L 12 86", WHITE, 3.4)
        foot(side.at(13, 89.4, 1.1))
        side.shape("M 20 42 L 25 32 L 27 37 L 35 30 L 29 43 L 26.5 38.5 Z", colors.lit, 0.7)
    for x in (16, 104):
        held(pen.at(x, 86.5), True)
    pen.at(86, 10, 1.15).shape(_CLOUD, WHITE, 0.8)
    pen.disc(76, 20, 2.2, WHITE, 0.7)
    pen.at(37, 15, 0.8, flip=True).shape(_CLOUD, WHITE, 0.8)
    pen.disc(45, 23, 1.7, WHITE, 0.7)
    body = pen.at(60, 58)
    _output(body.at(0, -21), False)
    body.shape(BODIES["and"], colors.color, 1.2)
    rimmed_face(body.at(0, -2.5, 1.05), "dazed")
    _sign(body, "M -4 11.4 H 4 M -3.4 18.4 L 0 14 L 3.4 18.4")


def nor_robot(pen: Pen) -> None:
    """A night owl, which lights up only when both of the other lamps are out."""
    colors = pen.palette
    pen.shape("M 20 4 A 12 12 0 1 0 30 22 A 10.5 10.5 0 0 1 20 4 Z", colors.lit, 0.8)
    for x, y, scale in ((99, 11, 1.5), (111, 28, 1), (90, 29, 0.8), (9, 37, 0.9)):
        pen.at(x, y, scale).shape(_STAR, colors.lit, 0.6)
    for x in (14, 106):
        lamp(pen.at(x, 68.4, 0.92), False)
    pen.slab(Box(2, 84, 116, 4), 2, colors.body)
    body = pen.at(60, 59)
    for flip in (False, True):
        side = body.at(0, 0, flip=flip)
        side.shape("M 19 -10 Q 35 -2 33 19 L 28 15 L 25 20 L 21 15 L 14 17 Z", colors.body)
        side.hose("M 7 18 V 25", WHITE, 2.6)
        for toe in (2.5, 5.5, 8.5):
            side.slab(Box(toe, 23.5, 3, 6.5), 1.5, WHITE, 0.6)
    _output(body.at(0, -19), True)
    body.shape(_OWL, colors.color, 1.2)
    for eye in (body.at(-9.4, -5), body.at(9.4, -5)):
        eye.disc(0, 0, 9.4, WHITE, 0.8)
        eye.disc(0, 0, 5.6, colors.ink, 0)
        eye.disc(1.4, -1.4, 2, WHITE, 0)
    body.shape("M -3.4 1.6 L 0 -1 L 3.4 1.6 L 0 8 Z", colors.lit, 0.7)
    _sign(body, "M -4 12 H 4 M -3.4 15 L 0 19.4 L 3.4 15")


def _pans(pen: Pen, lit: bool) -> None:
    """Two lamps that weigh the same, about the middle of the beam that they hang from."""
    for x in (-44, 44):
        pen.line(f"M {x - 14} 45 V 14 Q {x - 14} 4 {x} 2 Q {x + 14} 4 {x + 14} 14 V 45", 0.6)
        small = pen.at(x, 29.4, 0.92)
        if lit:
            small.line(rays((-40, 0, 40), 12.8, 16.2))
        bulb(small, lit)
        numeral(small.at(0, 0.2), lit, 11.5)
        pen.shape(f"M {x - 15} 45 H {x + 15} Q {x} 56 {x - 15} 45 Z", pen.palette.color, 0.8)
    pen.slab(Box(-48, -2, 96, 4), 2, pen.palette.body)


def xnor_robot(pen: Pen) -> None:
    """A pair of scales, which lights up when its two sides match."""
    colors = pen.palette
    _pans(pen.at(60, 39), True)
    pen.hose("M 60 76 V 86", WHITE, 4)
    pen.shape("M 46 89.4 Q 48 83 60 83 Q 72 83 74 89.4 Z", colors.body)
    body = pen.at(60, 57)
    body.at(0, 0, 0.98).shape(_DIAMOND, colors.color, 1.2)
    _output(body.at(0, -20.5), True)
    rimmed_face(body.at(0, -1, 0.92), "glad")
    _sign(body, "M -4 12.6 H 4 M -4 16.4 H 4")
    if pen.place.scale >= LEAST_FOR_INSET:
        _both_out(pen)


def _both_out(pen: Pen) -> None:
    """An inset in the top corner, since two lit lamps show only what is true of AND too."""
    pen.slab(Box(81, 0, 39, 33), 5, WHITE, 0.5)
    pen = pen.at(100.5, 0)
    pen.slab(Box(-17, 28.6, 34, 2), 1, pen.palette.body, 0.6)
    pen.at(0, 24.5, 0.2).shape(_DIAMOND, pen.palette.color, 0.7)
    for x, y, lit in ((-11.6, 19.2, False), (11.6, 19.2, False), (0, 11, True)):
        small = pen.at(x, y, 0.55)
        if lit:
            small.line(rays((-60, -30, 0, 30, 60), 13, 17), 0.7)
        bulb(small, lit, 0.7)
        numeral(small.at(0, 0.3), lit, 13)
