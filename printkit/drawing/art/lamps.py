"""Bits as lamps: a 1 is lit and has rays, and a 0 is out. A lamp's globe has a radius of 10."""

import cmath
import math
from collections.abc import Iterable

from printkit.drawing.art.sketch import Pen
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Outline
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
    """A bit card's lamp, on a grid of 34 by 36. The theme sets the numeral on it."""
    pen = pen.at(17, 17)
    if lit:
        pen.line(rays(range(-120, 121, 40), 12.4, 16.2), 1.3)
        pen.line(rays(range(-140, 141, 40), 12.4, 14.2), 0.8)
    weight = 1 if lit else 0.6
    pen.shape("M -2.2 16.4 Q -1.8 18.4 0 18.4 Q 1.8 18.4 2.2 16.4 Z", pen.palette.body, weight)
    pen.shape(GLASS, pen.palette.lit if lit else pen.palette.unlit, weight)
    pen.slab(Box(-4.2, 13, 8.4, 3.8), 1.4, pen.palette.body, weight)
    pen.slab(Box(-4.9, 11.8, 9.8, 1.9), 0.95, pen.palette.body, weight)
    pen.line("M -4.1 15.2 H 4.1", weight * 0.6)
    pen.line("M -8.2 -1 A 8.3 8.3 0 0 1 -5.6 -6.1", weight * 0.6)


def plain_lamp(pen: Pen, lit: bool) -> None:
    """A lamp for rows of them on a page, on a grid of 100: nearly all globe."""
    pen = pen.at(50, 46, 1.04)
    colors, weight = pen.palette, 1 if lit else 0.45
    if lit:
        pen.line(rays((-45, 45), 47, 64) + rays((-65, -25, 25, 65), 47, 52), 0.7)
    pen.slab(Box(-12, 36, 24, 16), 5, colors.ink if lit else WHITE, weight)
    globe = "M -15 42 C -17 33 -38 25 -38 -2 A 38 38 0 0 1 38 -2 C 38 25 17 33 15 42 Z"
    pen.shape(globe, colors.lit if lit else colors.unlit, weight)
