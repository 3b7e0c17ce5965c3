"""A pen for illustrations, which are drawn on a grid of their own and in a theme's colours."""

from dataclasses import field
from functools import lru_cache
from typing import NamedTuple

from printkit.drawing.color import Color
from printkit.drawing.elements import Outline, Path, Stroke
from printkit.drawing.geometry import IDENTITY, Box, Transform
from printkit.drawing.path_data import parse_outline
from printkit.drawing.shapes import circle, rectangle, transformed
from printkit.frozen import frozen


class Palette(NamedTuple):
    ink: Color
    color: Color
    """For solid accents."""
    body: Color
    screen: Color
    """Behind a robot's eyes."""
    lit: Color
    unlit: Color


@frozen
class Pen:
    """Pens made by `at` add to the same paths, and keep the line's width at any scale."""

    palette: Palette
    width: float
    place: Transform = IDENTITY
    paths: list[Path] = field(default_factory=list)

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> "Pen":
        local = Transform(a=-scale if flip else scale, d=scale).then(Transform.turn(turn))
        place = local.then(Transform.move(x, y)).then(self.place)
        return Pen(self.palette, self.width, place, self.paths)

    def within(self, box: Box, width: float, height: float) -> "Pen":
        """A pen whose grid of this size just fits the box."""
        area = box.fitted(width, height)
        return self.at(area.x, area.y, area.width / width)

    def shape(self, outline: Outline | str, fill: Color | None, weight: float = 1) -> None:
        """`weight` is that of the line around it, which 0 leaves out."""
        stroke = Stroke(self.palette.ink, self.width * weight, cap="round") if weight else None
        self.paths.append(Path(self._placed(outline), fill, stroke, even_odd=True))

    def line(self, outline: Outline | str, weight: float = 1, color: Color | None = None) -> None:
        stroke = Stroke(color or self.palette.ink, self.width * weight, cap="round")
        self.paths.append(Path(self._placed(outline), stroke=stroke))

    def dashed(self, outline: Outline | str) -> None:
        """Where something is yet to be."""
        stroke = Stroke(self.palette.ink, self.width * 0.7, (2.6 * self.place.scale,) * 2)
        self.paths.append(Path(self._placed(outline), stroke=stroke))

    def disc(self, x: float, y: float, radius: float, fill: Color, weight: float = 1) -> None:
        self.shape(circle((x, y), radius), fill, weight)

    def slab(self, box: Box, radius: float, fill: Color, weight: float = 1) -> None:
        self.shape(rectangle(box, radius), fill, weight)

    def hose(self, outline: Outline | str, fill: Color, bore: float = 3) -> None:
        """A ribbed, bendy limb."""
        placed, bore = self._placed(outline), bore * self.place.scale
        self.paths.append(Path(placed, stroke=Stroke(self.palette.ink, bore + 1.7 * self.width)))
        self.paths.append(Path(placed, stroke=Stroke(fill, bore, (bore * 1.1, self.width * 0.55))))

    def _placed(self, outline: Outline | str) -> Outline:
        if isinstance(outline, str):
            return _parsed_at(outline, self.place)
        return transformed(outline, self.place)


@lru_cache(maxsize=512)  # cards of one family have most of their art in the same places
def _parsed_at(data: str, place: Transform) -> Outline:
    return transformed(parse_outline(data), place)
