"""Circuit-board traces: bundles that run down a box, jog together and end in pads."""

import math
from random import Random

from printkit.drawing.elements import Outline, Path, Stroke
from printkit.drawing.geometry import Box, Point
from printkit.drawing.shapes import circle, joined, polyline

_Cell = tuple[int, int]


def traces(box: Box, spacing: float, stroke: Stroke, random: Random) -> Path:
    """Traces run along the box's longer side."""
    sideways = box.width > box.height
    across, along = sorted(math.ceil(side / 2 / spacing) + 1 for side in (box.width, box.height))
    x, y = box.center

    def point(cell: _Cell) -> Point:
        right, down = cell[::-1] if sideways else cell
        return x + right * spacing, y + down * spacing

    routes = _routes(range(-across, across + 1), range(-along, along + 1), random)
    pad = spacing * 0.27
    return Path(
        joined(_with_pads([point(cell) for cell in route], pad) for route in routes),
        stroke=stroke._replace(cap="round"),
    )


def _routes(lanes: range, rows: range, random: Random) -> list[list[_Cell]]:
    """Advance every trace one row at a time. Neighbours lean the same way, so none cross."""
    finished: list[list[_Cell]] = []
    running: dict[int, list[_Cell]] = {}
    lean, split, rows_left = 0, 0, 0
    for row in rows:
        if rows_left == 0:
            lean = 0 if lean else random.choice((-1, 1))
            split, rows_left = (
                random.choice(lanes),
                random.randint(1, 2) if lean else random.randint(2, 4),
            )
        rows_left -= 1
        moved: dict[int, list[_Cell]] = {}
        for lane, route in running.items():
            # Only the lanes beyond the split lean, and they lean away from the others.
            ahead = lane + lean * ((lane - split) * lean > 0)
            if ahead in lanes and (len(route) < 4 or random.random() > 0.13):
                moved[ahead] = [*route, (ahead, row)]
            else:
                finished.append(route)
        for lane in lanes:
            if lane not in moved and random.random() < (0.9 if row == rows[0] else 0.5):
                moved[lane] = [(lane, row)]
        running = moved
    return [route for route in (*finished, *running.values()) if len(route) > 1]


def _with_pads(points: list[Point], pad: float) -> Outline:
    def at_rim(end: Point, neighbour: Point) -> Point:
        share = pad / math.dist(end, neighbour)
        return end[0] + (neighbour[0] - end[0]) * share, end[1] + (neighbour[1] - end[1]) * share

    track = [at_rim(points[0], points[1]), *points[1:-1], at_rim(points[-1], points[-2])]
    return polyline(track) + circle(points[0], pad) + circle(points[-1], pad)
