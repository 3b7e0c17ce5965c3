"""The outlines of SVG's paths and basic shapes."""

from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printkit.drawing.elements import Outline
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.images.svg_values import length_of, numbers_in
from printkit.drawing.path_data import Step, steps_of
from printkit.drawing.shapes import ellipse, points_of, polyline, rectangle, transformed
from printkit.reading.lengths import Size

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")


def diagonal(viewport: Size) -> float:
    """What 100% stands for in a length that is neither across nor down."""
    return abs(complex(*viewport)) / 2**0.5


class Lengths(NamedTuple):
    """An element's attributes, as lengths."""

    element: Element
    viewport: Size
    em: float

    def get(self, name: str) -> float | None:
        across = name == "width" or "x" in name
        whole = diagonal(self.viewport) if name == "r" else self.viewport[0 if across else 1]
        return length_of(self.element.get(name), whole, self.em)

    def each(self, *names: str) -> list[float]:
        return [self.get(name) or 0 for name in names]


def outline_of(lengths: Lengths) -> Outline:
    """Nothing, for a shape of no size."""
    element = lengths.element
    match element.tag:
        case "path":
            steps: list[Step] = []
            with suppress(ValueError):  # a path is drawn as far as its first mistake
                steps.extend(steps_of(element.get("d", "")))
            return tuple(steps) if len(steps) > 1 else ()
        case "rect":
            return _rectangle(Box(*lengths.each("x", "y", "width", "height")), *_radii(lengths))
        case "circle" | "ellipse":
            across, down = lengths.each("r", "r") if element.tag == "circle" else _radii(lengths)
            # It starts on the right, which is where its dashes do.
            unit = transformed(ellipse(Box(-1, -1, 2, 2)), Transform.turn(90))
            place = Transform(across, 0, 0, down, *lengths.each("cx", "cy"))
            return transformed(unit, place) if min(across, down) > 0 else ()
        case "line":
            return polyline(points_of(lengths.each("x1", "y1", "x2", "y2")))
    numbers = numbers_in(element.get("points", ""))
    points = points_of(numbers[: len(numbers) // 2 * 2])
    return polyline(points, closed=element.tag == "polygon") if len(points) > 1 else ()


def _radii(lengths: Lengths) -> tuple[float, float]:
    """One that is not given is the same as the other."""
    given = [each for each in map(lengths.get, ("rx", "ry")) if each is not None and each >= 0]
    return (given[0], given[-1]) if given else (0, 0)


def _rectangle(box: Box, across: float, down: float) -> Outline:
    if min(box.width, box.height) <= 0:
        return ()
    across, down = min(across, box.width / 2), min(down, box.height / 2)
    if not across or not down:
        return rectangle(box)
    squash = down / across
    round_cornered = rectangle(Box(box.x, box.y / squash, box.width, box.height / squash), across)
    return transformed(round_cornered, Transform(d=squash))
