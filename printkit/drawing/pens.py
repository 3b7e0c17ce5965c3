"""Outlines from glyphs."""

from printkit.drawing.elements import Outline, Text
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Point, Transform
from printkit.drawing.path_data import Step, quadratic
from printkit.drawing.shapes import joined, transformed


class OutlinePen:
    """Records an Outline. Its methods have the names that HarfBuzz calls."""

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def moveTo(self, point: Point) -> None:
        self.steps.append(("M", point))

    def lineTo(self, point: Point) -> None:
        self.steps.append(("L", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.steps.append(("C", (*first, *second, *end)))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        start = self.steps[-1][1][-2:]
        self.steps.append(quadratic(complex(*start), complex(*handle), complex(*end)))

    def closePath(self) -> None:
        self.steps.append(("Z", ()))


def outlined(text: Text) -> Outline:
    """Text as shapes, for where its font cannot be relied on."""
    font = text.font
    scale = text.size / font.units
    glyphs = []
    for index, (glyph, x, y) in enumerate(font.positioned(text.text)):
        left = text.x + x * text.size + index * text.tracking
        place = Transform(scale, 0, 0, -scale, left, text.y - y * text.size)
        glyphs.append(outline_of(font, glyph, place))
    return joined(glyphs)


def outline_of(font: Font, glyph: int, place: Transform) -> Outline:
    font.draw_glyph(glyph, pen := OutlinePen())
    return transformed(tuple(pen.steps), place)
