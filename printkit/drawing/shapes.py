"""Outlines of common shapes."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from printkit.drawing.elements import Outline, Path, Stroke
from printkit.drawing.geometry import Box, Point, Transform

# How far a cubic's control points sit from the corner, to trace a quarter circle.
_CONTROL = 1 - 0.5522847498


def rectangle(box: Box, radius: float | Sequence[float] = 0) -> Outline:
    """A rectangle with one corner radius, or four from the top left, clockwise."""
    if not radius:
        return polyline(box.corners, closed=True)
    radii = radius if isinstance(radius, Sequence) else (radius,) * 4
    a, b, c, d = (max(0, each) for each in radii)
    # As in CSS, corners that would overlap all shrink by one factor.
    crowding = max(max(a + b, c + d) / (box.width or 1), max(a + d, b + c) / (box.height or 1), 1)
    a, b, c, d = a / crowding, b / crowding, c / crowding, d / crowding
    x, y, right, bottom, k = box.x, box.y, box.right, box.bottom, _CONTROL
    return (
        ("M", (x + a, y)),
        ("L", (right - b, y)),
        ("C", (right - b * k, y, right, y + b * k, right, y + b)),
        ("L", (right, bottom - c)),
        ("C", (right, bottom - c * k, right - c * k, bottom, right - c, bottom)),
        ("L", (x + d, bottom)),
        ("C", (x + d * k, bottom, x, bottom - d * k, x, bottom - d)),
        ("L", (x, y + a)),
        ("C", (x, y + a * k, x + a * k, y, x + a, y)),
        ("Z", ()),
    )


def ellipse(box: Box) -> Outline:
    (x, y), across, down = box.center, box.width / 2 * _CONTROL, box.height / 2 * _CONTROL
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return (
        ("M", (x, top)),
        ("C", (right - across, top, right, top + down, right, y)),
        ("C", (right, bottom - down, right - across, bottom, x, bottom)),
        ("C", (left + across, bottom, left, bottom - down, left, y)),
        ("C", (left, top + down, left + across, top, x, top)),
        ("Z", ()),
    )


def circle(center: Point, radius: float) -> Outline:
    return ellipse(Box(*center, 0, 0).inset(-radius))


def polyline(points: Iterable[Point], closed: bool = False) -> Outline:
    steps = tuple(("L" if index else "M", point) for index, point in enumerate(points))
    return (*steps, ("Z", ())) if closed else steps


def line(start: Point, end: Point, stroke: Stroke) -> Path:
    return Path((("M", start), ("L", end)), stroke=stroke)


def arrow(start: Point, end: Point, stroke: Stroke, head: float) -> Path:
    direction = complex(*end) - complex(*start)
    back = -direction / abs(direction) * head
    barbs = [complex(*end) + back * complex(0.8, side) for side in (0.6, -0.6)]
    tip = polyline([(barbs[0].real, barbs[0].imag), end, (barbs[1].real, barbs[1].imag)])
    return Path(polyline([start, end]) + tip, stroke=stroke._replace(cap="round"))


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(step for outline in outlines for step in outline)


def points_of(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def transformed(outline: Outline, transform: Transform) -> Outline:
    a, b, c, d, across, down = transform
    steps = []
    for step, numbers in outline:
        moved: tuple[float, ...] = ()
        for index in range(0, len(numbers), 2):
            x, y = numbers[index], numbers[index + 1]
            moved += a * x + c * y + across, b * x + d * y + down
        steps.append((step, moved))
    return tuple(steps)


@lru_cache(maxsize=1024)
def bounds(outline: Outline) -> Box:
    """The box around an outline's points, control points included."""
    numbers = [number for _, each in outline for number in each] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    x, y = min(xs), min(ys)
    return Box(x, y, max(xs) - x, max(ys) - y)


def cut_corners(points: Sequence[Point], reach: float, rounded: bool = False) -> Outline:
    """A line through the points that leaves out `reach` on each side of every corner."""

    def towards(start: Point, end: Point, far: float) -> Point:
        step = (complex(*end) - complex(*start)) / math.dist(start, end) * far
        return start[0] + step.real, start[1] + step.imag

    steps: list[tuple[str, tuple[float, ...]]] = [("M", points[0])]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        first, second = (towards(corner, each, reach * _CONTROL) for each in (before, after))
        end = towards(corner, after, reach)
        steps.append(("L", towards(corner, before, reach)))
        steps.append(("C", (*first, *second, *end)) if rounded else ("L", end))
    return (*steps, ("L", points[-1]))
