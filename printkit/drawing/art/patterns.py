"""Patterns that fill a box. Each is laid out from the box's centre."""

import math
from collections.abc import Callable, Iterator
from random import Random

from printkit.drawing.art.lamps import rays
from printkit.drawing.art.traces import traces
from printkit.drawing.elements import Element, Outline, Path, Stroke
from printkit.drawing.geometry import Box, Point, Transform
from printkit.drawing.shapes import circle, ellipse, joined, polyline, transformed

_MOST_REPEATS = 4_000
_ONE = polyline([(-0.55, -0.55), (0, -1), (0, 1)]) + polyline([(-0.55, 1), (0.55, 1)])
_BULB: Outline = (
    *polyline([(4.4, 9), (4.4, 13), (-4.4, 13), (-4.4, 9), (4.4, 9)]),
    ("C", (4.6, 5.6, 10, 3.6, 10, -3)),
    ("C", (10, -16.3, -10, -16.3, -10, -3)),
    ("C", (-10, 3.6, -4.6, 5.6, -4.4, 9)),
)
_SHINE = transformed(rays(range(-90, 91, 45), 13.5, 18), Transform.move(0, -3))


def _steps(box: Box, spacing: float) -> tuple[range, range]:
    across, down = (math.ceil(side / 2 / spacing) + 1 for side in (box.width, box.height))
    return range(-across, across + 1), range(-down, down + 1)


def _lattice(box: Box, spacing: float) -> Iterator[tuple[int, int, Point]]:
    (x, y), (columns, rows) = box.center, _steps(box, spacing)
    for row in rows:
        for column in columns:
            yield column, row, (x + column * spacing, y + row * spacing)


def _diagonals(box: Box, spacing: float, slope: int) -> Outline:
    (x, y), half = box.center, box.height / 2 + spacing
    count = math.ceil((box.width / 2 + half) / spacing)
    starts = (x + step * spacing for step in range(-count, count + 1))
    return joined(
        polyline([(at - slope * half, y - half), (at + slope * half, y + half)]) for at in starts
    )


def _stripes(box: Box, spacing: float, stroke: Stroke, random: Random) -> Path:
    return Path(_diagonals(box, spacing, -1), stroke=stroke)


def _lattice_work(box: Box, spacing: float, stroke: Stroke, random: Random) -> Path:
    return Path(_diagonals(box, spacing, -1) + _diagonals(box, spacing, 1), stroke=stroke)


def _grid(box: Box, spacing: float, stroke: Stroke, random: Random) -> Path:
    (x, y), (columns, rows) = box.center, _steps(box, spacing)
    down = [[(x + n * spacing, box.y), (x + n * spacing, box.bottom)] for n in columns]
    across = [[(box.x, y + n * spacing), (box.right, y + n * spacing)] for n in rows]
    return Path(joined(map(polyline, down + across)), stroke=stroke)


def _dots(box: Box, spacing: float, stroke: Stroke, random: Random) -> Path:
    points = (point for column, row, point in _lattice(box, spacing) if (column + row) % 2 == 0)
    return Path(joined(circle(point, stroke.width) for point in points), stroke.color)


def _scatter(random: Random) -> Callable[[int, int], float]:
    """A random number for each cell, the same when the card is upside down."""
    salt = random.getrandbits(32)

    def value(column: int, row: int) -> float:
        column, row = max((column, row), (-column, -row))
        mixed = (column * 73_856_093 ^ row * 19_349_663 ^ salt) * 2_654_435_761 % 2**32
        return ((mixed ^ mixed >> 15) * 2_246_822_519 % 2**32) / 2**32

    return value


def _bits(box: Box, spacing: float, stroke: Stroke, random: Random) -> Path:
    value, reach = _scatter(random), spacing * 0.3
    marks = (
        ellipse(Box(x, y, 0, 0).inset(-reach * 0.65, -reach))
        if value(column, row) < 0.5
        else transformed(_ONE, Transform(reach, 0, 0, reach, x, y))
        for column, row, (x, y) in _lattice(box, spacing)
    )
    return Path(joined(marks), stroke=stroke._replace(cap="round"))


def _lamps(box: Box, spacing: float, stroke: Stroke, random: Random) -> Path:
    """Staggered rows of lamps, lit and unlit by turns."""
    scale, near = spacing / 36, box.inset(-spacing / 2)
    marks = (
        transformed(_BULB if row % 2 else _BULB + _SHINE, Transform(scale, 0, 0, scale, *point))
        for column, row, point in _lattice(box, spacing)
        if (column + row) % 2 == 0 and near.covers(point)
    )
    return Path(joined(marks), stroke=stroke._replace(cap="round"))


def _sunburst(box: Box, spacing: float, stroke: Stroke, random: Random) -> Path:
    """Wedges from the centre. Their spacing and width are as at the box's corners."""
    reach = math.hypot(box.width, box.height) / 2
    count = 4 * max(1, round(math.tau * reach / spacing / 4))
    wedge = polyline([(0, 0), (reach, -stroke.width / 2), (reach, stroke.width / 2)], closed=True)
    turns = (
        Transform.turn(360 * n / count).then(Transform.move(*box.center)) for n in range(count)
    )
    return Path(joined(transformed(wedge, turn) for turn in turns), stroke.color)


def _maze(box: Box, spacing: float, stroke: Stroke, random: Random) -> Path:
    value, half = _scatter(random), spacing / 2
    marks = (
        polyline([(x - half, y - lean), (x + half, y + lean)])
        for column, row, (x, y) in _lattice(box, spacing)
        for lean in [half if value(column, row) < 0.5 else -half]
    )
    return Path(joined(marks), stroke=stroke._replace(cap="round"))


MOTIFS: dict[str, Callable[[Box, float, Stroke, Random], Path]] = {
    "stripes": _stripes,
    "lattice": _lattice_work,
    "grid": _grid,
    "dots": _dots,
    "bits": _bits,
    "lamps": _lamps,
    "sunburst": _sunburst,
    "maze": _maze,
    "traces": traces,
}


def pattern(motif: str, box: Box, spacing: float, stroke: Stroke, random: Random) -> tuple[Element]:
    finest = math.sqrt(box.width * box.height / _MOST_REPEATS)
    return (MOTIFS[motif](box, max(spacing, finest, 1), stroke, random),)
