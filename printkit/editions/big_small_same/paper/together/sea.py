"""The board's picture: the fish's winding track and the shark's short one, which meet at home."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Path, Stroke
from printkit.drawing.geometry import Box, Point
from printkit.drawing.shapes import arrow, polyline, rectangle
from printkit.drawing.text import fitted, overflows
from printkit.editions.big_small_same.paper.doodles import Name, doodle, pale, waves
from printkit.editions.big_small_same.paper.together.spaces import (
    shark_space,
    water_space,
    weed_space,
)
from printkit.frozen import frozen
from printkit.games.big_small_same.together.race import Course
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

GRID = Size(275, 146)
"""Everything here is measured on it. Its unit is about a millimetre on A4."""
_SHARK_ROW, _FISH_ROWS = 21, (55, 87, 119)
_FISH_SIDE, _SHARK_SIDE, _SHARK_PITCH = 19, 18, 27
_REEF = Box(214, 80, 58, 58)
_DOOR = (243, 119)
_SCENERY: Sequence[tuple[Name, float, float, float]] = (
    ("shell", 11, 137, 11), ("starfish", 62, 138, 10), ("shell", 112, 139, 8),
    ("starfish", 176, 139, 8), ("bubbles", 234, 62, 15),
    ("bubbles", 6, 76, 12), ("bubbles", 267, 58, 11),
)  # fmt: skip
"""Each with its middle and its height. Seaweed is left to the spaces, where it has a meaning."""


def _bend(x: float, y: float, radius: float, start: int, end: int) -> Iterator[Point]:
    """Along a circle, between two angles in degrees, clockwise from the right."""
    for degrees in range(start, end, 3 if end > start else -3):
        turn = math.radians(degrees)
        yield x + radius * math.cos(turn), y + radius * math.sin(turn)


def _fish_way() -> list[Point]:
    """From the first space to the last one before home."""
    top, middle, bottom = _FISH_ROWS
    radius = (middle - top) / 2
    return [
        (50, top),
        *_bend(198, top + radius, radius, -90, 90),
        *_bend(27, middle + radius, radius, 270, 90),
        (203, bottom),
    ]


def _shark_way() -> list[Point]:
    """Backwards, from the last space before home."""
    return [(250, 64), *_bend(226, _SHARK_ROW + 24, 24, 0, -90), (64, _SHARK_ROW)]


def _distances(way: Sequence[Point]) -> list[float]:
    return [0, *accumulate(math.dist(*pair) for pair in pairwise(way))]


def _spaced(way: Sequence[Point], count: int, most_apart: float = math.inf) -> list[Point]:
    """So many points at equal steps along a way, from its start."""
    distances = _distances(way)
    step, points = min(most_apart, distances[-1] / max(1, count - 1)), []
    for far in (min(step * n, distances[-1]) for n in range(count)):
        index = next(n for n in range(1, len(way)) if distances[n] >= far)
        share = (far - distances[index - 1]) / (distances[index] - distances[index - 1])
        (x, y), (next_x, next_y) = way[index - 1 : index + 1]
        points.append((x + (next_x - x) * share, y + (next_y - y) * share))
    return points


@frozen
class Sea:
    """`unit` is the length on paper of one step of the grid."""

    paper: PageStyle
    course: Course
    unit: float

    def drawing(self) -> Drawing:
        scenery = (self._doodle(name, (x, y), height) for name, x, y, height in _SCENERY)
        parts = [*self._water(), *scenery, *self._fish_track(), *self._shark_track(), *self._home()]
        return Drawing.of(self._point(*GRID), parts)

    def _point(self, x: float, y: float) -> Point:
        return x * self.unit, y * self.unit

    def _box(self, box: Box) -> Box:
        return Box(*(each * self.unit for each in box))

    def _centered(self, drawing: Drawing, middle: Point) -> Element:
        return drawing.centered_in(Box(*self._point(*middle), 0, 0))

    def _doodle(self, name: Name, middle: Point, height: float) -> Element:
        return self._centered(doodle(self.paper, name, height * self.unit), middle)

    def _water(self) -> Iterator[Element]:
        paper, (width, height), of = self.paper, GRID, self.paper.theme.face_color
        deep = self._box(Box(0, 2.8, width, height - 2.8))
        yield Path(rectangle(deep), pale(paper, of("greater"), 0.07))
        yield waves(paper, width * self.unit, 3 * self.unit).at(0, 0)
        dunes = [self._point(x, 136 + 1.6 * math.sin(x / 13)) for x in range(int(width) + 1)]
        floor = [self._point(width, height), self._point(0, height)]
        yield Path(polyline([*dunes, *floor], closed=True), pale(paper, of("wild"), 0.22))
        yield Path(polyline(dunes), None, Stroke(of("wild").darkened(), 0.8))

    def _line(self, way: Sequence[Point], pen: Stroke) -> Path:
        return Path(polyline(self._point(*each) for each in way), None, pen)

    def _arrow(self, start: Point, end: Point) -> Path:
        pen = Stroke(self.paper.color("ink"), self.unit * 0.8)
        return arrow(self._point(*start), self._point(*end), pen, self.unit * 2.6)

    def _start(self, name: Name, middle: Point, size: Size) -> Iterator[Element]:
        """A marker starts on its own picture."""
        box = self._box(Box(*middle, 0, 0).centered(*size))
        pen = Stroke(self.paper.color("ink"), self.unit * 0.4)
        yield Path(rectangle(box, box.height * (0.16 if name == "shark" else 0.5)), WHITE, pen)
        yield self._doodle(name, middle, size.height * 0.8)

    def _fish_track(self) -> Iterator[Element]:
        """Its spaces are as large as they can be without touching."""
        paper, way = self.paper, _fish_way()
        spaces = _spaced(way, self.course.fish - 1)
        side = min([_FISH_SIDE, *(math.dist(*pair) - 0.3 for pair in pairwise(spaces))]) * self.unit
        top, color = _FISH_ROWS[0], paper.theme.face_color("greater").darkened()
        yield self._line(way, Stroke(color, self.unit * 1.2))
        yield from self._start("swimmer", (18, top), Size(31, 24))
        yield self._arrow((35, top), (39.8, top))
        for number, middle in enumerate(spaces, 1):
            hides = number in self.course.weeds
            space = weed_space(paper, side) if hides else water_space(paper, side, number)
            yield self._centered(space, middle)

    def _shark_track(self) -> Iterator[Element]:
        """The fewer its steps, the nearer to home the shark starts."""
        way = _shark_way()
        spaces = _spaced(way, self.course.shark - 1, _SHARK_PITCH)
        left = min([200, *(x for x, _ in spaces)])
        pen = Stroke(self.paper.color("ink"), self.unit * 0.6, (0, self.unit * 1.8), "round")
        yield self._line([*way[:-1], (left, _SHARK_ROW)], pen)
        yield from self._start("shark", (left - 39, _SHARK_ROW), Size(44, 28))
        yield self._arrow((left - 15.4, _SHARK_ROW), (left - 10.6, _SHARK_ROW))
        apart = (max(abs(x - u), abs(y - v)) for (x, y), (u, v) in pairwise(spaces))
        side = min([_SHARK_SIDE, *(each - 1 for each in apart)])
        space = shark_space(self.paper, side * self.unit)
        yield from (self._centered(space, middle) for middle in spaces)
        for x in range(int(left) - 78, 12, -34):
            yield self._doodle("bubbles", (x, _SHARK_ROW + x % 7 - 3), 13)

    def _home(self) -> Iterator[Element]:
        paper, (x, y) = self.paper, _DOOR
        yield doodle(paper, "reef", _REEF.height * self.unit).centered_in(self._box(_REEF))
        yield self._arrow((213.5, y), (x - 17, y))
        yield self._arrow((250, 75), (248, 91))
        door = self._box(Box(x - 14.5, y - 2, 29, 16))
        style = paper.theme.style("display", self.unit * 8, paper.color("ink"))
        words = fitted(paper.words("together.home"), style, door, paper.least, most_lines=1)
        # A small board's door has no room for a word.
        yield from () if overflows(words) else words
