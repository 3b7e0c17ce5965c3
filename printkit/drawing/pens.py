"""Outlines from SVG path data and from glyphs, by way of fontTools' pens."""

import math
import re
from functools import lru_cache

from fontTools.pens.basePen import BasePen

from printkit.drawing.elements import Outline, Text
from printkit.drawing.geometry import Point, Transform
from printkit.drawing.shapes import joined, transformed


class OutlinePen(BasePen):  # type: ignore[misc]
    """Records an Outline. The base class turns quadratic curves into cubic ones."""

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[tuple[str, tuple[float, ...]]] = []

    def _moveTo(self, point: Point) -> None:
        self.steps.append(("M", point))

    def _lineTo(self, point: Point) -> None:
        self.steps.append(("L", point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.steps.append(("C", (*first, *second, *end)))

    def _closePath(self) -> None:
        self.steps.append(("Z", ()))


@lru_cache(maxsize=256)
def parse_outline(data: str) -> Outline:
    from fontTools.svgLib.path import parse_path

    pen = OutlinePen()
    try:
        if re.fullmatch(r"\s*[Mm][MmZzLlHhVvCcSsQqTtAa0-9eE+\-.,\s]*", data):
            parse_path(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError, AttributeError, AssertionError):
        pen.steps.clear()
    numbers = [number for _, each in pen.steps for number in each]
    if not numbers or not all(math.isfinite(number) and abs(number) < 1e6 for number in numbers):
        raise ValueError("expected SVG path data, such as 'M 0 0 L 100 0 L 50 100 Z'.")
    return tuple(pen.steps)


def outlined(text: Text) -> Outline:
    """Text as shapes, for where its font cannot be relied on."""
    font = text.font
    scale = text.size / font.units
    glyphs = []
    for index, (glyph, x, y) in enumerate(font.positioned(text.text)):
        pen = OutlinePen()
        font.draw_glyph(glyph, pen)
        left = text.x + x * text.size + index * text.tracking
        place = Transform(scale, 0, 0, -scale, left, text.y - y * text.size)
        glyphs.append(transformed(tuple(pen.steps), place))
    return joined(glyphs)
