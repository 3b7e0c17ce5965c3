"""Bits as lamps: a 1 is lit and has rays, and a 0 is out. A lamp's globe has a radius of 10."""

import cmath
import math
from collections.abc import Iterable

from printkit.drawing.art.digits import Captions, slots
from printkit.drawing.art.sketch import Pen
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Element, Outline
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import joined, polyline

# Numerals 100 high, about their centres. A font's 1 may have no foot, and its 0 a slash.
ONE = "M -7 -50 H 12 V 33 H 31 V 50 H -29 V 33 H -9 V -26 L -23 -16 L -32 -31 Z"
ZERO = (
    "M 0 -51 C 23 -51 34 -30 34 0 C 34 30 23 51 0 51 C -23 51 -34 30 -34 0 C -34 -30 -23 -51 0 -51"
    " Z M 0 -37 C -13 -37 -19 -22 -19 0 C -19 22 -13 37 0 37 C 13 37 19 22 19 0"
    " C 19 -22 13 -37 0 -37 Z"
)
GLASS = "M -4.4 12 C -4.6 8.6 -10 6.6 -10 0 A 10 10 0 0 1 10 0 C 10 6.6 4.6 8.6 4.4 12 Z"
_CAP = "M -4.4 12 H 4.4 V 15.4 Q 4.4 17 2.8 17 H -2.8 Q -4.4 17 -4.4 15.4 Z"
_GLOBE = "M -15 42 C -17 33 -38 25 -38 -2 A 38 38 0 0 1 38 -2 C 38 25 17 33 15 42 Z"
_FAN = range(-120, 121, 40)


def rays(angles: Iterable[float], start: float, end: float) -> Outline:
    """Angles are in degrees, clockwise from straight up."""
    ways = (cmath.rect(1, math.radians(angle - 90)) for angle in angles)
    return joined(polyline((way.real * r, way.imag * r) for r in (start, end)) for way in ways)


def numeral(pen: Pen, lit: bool, height: float) -> None:
    pen.at(0, 0, height / 100).shape(ONE if lit else ZERO, pen.palette.ink, 0)


def bulb(pen: Pen, lit: bool, weight: float = 1) -> None:
    pen.shape(GLASS, pen.palette.lit if lit else pen.palette.unlit, weight)
    pen.shape(_CAP, WHITE, weight)
    pen.line("M -4.4 14.5 H 4.4", weight * 0.6)


def lamp(pen: Pen, lit: bool) -> None:
    """A small lamp with its digit, as a robot carries it."""
    if lit:
        pen.line(rays(_FAN, 12.8, 16.2))
    bulb(pen, lit, 1 if lit else 0.8)
    numeral(pen.at(0, 0.2), lit, 11.5)


def big_lamp(pen: Pen, lit: bool) -> None:
    """A bit card's lamp, on a grid of 100. The theme sets the numeral on its globe."""
    pen, colors = pen.at(50, 42), pen.palette
    weight = 1 if lit else 0.5
    pen.shape("M -8 51 Q -6 58 0 58 Q 6 58 8 51 Z", colors.color, weight * 0.8)
    pen.shape(_GLOBE, colors.lit if lit else colors.unlit, weight)
    pen.slab(Box(-14, 44, 28, 9), 4, colors.body, weight * 0.8)
    pen.slab(Box(-17, 40, 34, 6.5), 3.2, colors.body, weight * 0.8)
    pen.line("M -31 -5 A 31 31 0 0 1 -22 -24", weight * 0.7)


def plain_lamp(pen: Pen, lit: bool) -> None:
    """A lamp for rows of them on a page, on a grid of 100: nearly all globe."""
    pen, colors = pen.at(50, 46, 1.04), pen.palette
    weight = 1 if lit else 0.45
    if lit:
        pen.line(rays((-45, 45), 47, 64) + rays((-65, -25, 25, 65), 47, 52), 0.7)
    pen.slab(Box(-12, 36, 24, 16), 5, colors.ink if lit else WHITE, weight)
    pen.shape(_GLOBE, colors.lit if lit else colors.unlit, weight)


def lamp_row(pen: Pen, bits: str, pick: int, box: Box, captions: Captions | None) -> list[Element]:
    """Lamps on a rail, which is the box's bottom unless their positions are numbered below it."""
    cells = slots(len(bits), pick, box)
    step = min(cell.width for cell in cells) if cells else 0
    below = captions.height(step, box) if captions else 0
    rail = box.bottom - below
    scale = max(0, min(step / 22, (rail - box.y) / 41))
    for position, bit, cell in zip(range(len(bits), 0, -1), bits, cells, strict=True):
        lit, picked = bit == "1", position == pick
        stand = pen.at(cell.center[0], rail, scale * (1.45 if picked else 1)).at(0, -17)
        if lit and not picked:
            stand.line(rays((-30, 0, 30), 12.8, 16), 0.9)
        bulb(stand, lit, 1.15 if lit else 0.75)
        if picked:
            stand.shape(_CAP, pen.palette.color)
        numeral(stand.at(0, 0.3), lit, 12.5)
    pen.line(polyline([(box.x, rail), (box.right, rail)]), 1.4)
    return [*pen.paths, *(captions.under(cells, rail, below) if captions else ())]
