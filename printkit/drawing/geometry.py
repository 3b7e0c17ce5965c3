"""Boxes and transforms."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]

made = tuple.__new__
"""Makes a named tuple of all its fields in half the usual time, for the busiest loops."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return (x, y), (right, y), (right, bottom), (x, bottom)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        x, y, width, height = self
        return made(Box, (x + across, y + down, width - 2 * across, height - 2 * down))

    def centered(self, width: float, height: float) -> "Box":
        """A box of another size with the same centre."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def fitted(self, width: float, height: float, cover: bool = False) -> "Box":
        """The largest box of these proportions inside this one, or the smallest that covers it."""
        scale = (max if cover else min)(self.width / width, self.height / height)
        return self.centered(width * scale, height * scale)

    def contains(self, other: "Box", slack: float = 0.05) -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return (
            left >= x - slack
            and top >= y - slack
            and left + across <= x + width + slack
            and top + down <= y + height + slack
        )

    def covers(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def overlap(self, other: "Box") -> "Box | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, right - x, bottom - y) if right >= x and bottom >= y else None


class Transform(NamedTuple):
    """An affine matrix, in the order that PDF and SVG share."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    x: float = 0
    y: float = 0

    @classmethod
    def move(cls, x: float, y: float) -> "Transform":
        return cls(1, 0, 0, 1, x, y)

    @classmethod
    def turn(cls, degrees: float, about: Point = (0, 0)) -> "Transform":
        """A clockwise rotation."""
        cos = round(math.cos(math.radians(degrees)), 12)
        sin = round(math.sin(math.radians(degrees)), 12)
        x, y = about
        return cls(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)

    @classmethod
    def mirror(cls, box: Box) -> "Transform":
        """Swaps a box's left and right."""
        return cls(-1, 0, 0, 1, box.x + box.right, 0)

    @classmethod
    def mapping(cls, source: Box, target: Box) -> "Transform":
        across, down = target.width / source.width, target.height / source.height
        return cls(across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def then(self, outer: "Transform") -> "Transform":
        a, b, c, d, x, y = self
        p, q, r, s, u, v = outer
        if a == d == 1 and b == c == 0:
            return made(Transform, (p, q, r, s, x * p + y * r + u, x * q + y * s + v))
        return made(Transform, (
            a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s,
            x * p + y * r + u, x * q + y * s + v,
        ))  # fmt: skip

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    def box(self, box: Box) -> Box:
        """The upright box around a transformed one."""
        a, b, c, d, x, y = self
        left, top, width, height = box
        if a == d == 1 and b == c == 0 and width >= 0 and height >= 0:
            return made(Box, (left + x, top + y, width, height))
        if a == d == -1 and b == c == 0 and width >= 0 and height >= 0:
            return made(Box, (x - left - width, y - top - height, width, height))
        return Box(
            a * left + c * top + x + min(a * width, 0) + min(c * height, 0),
            b * left + d * top + y + min(b * width, 0) + min(d * height, 0),
            abs(a * width) + abs(c * height),
            abs(b * width) + abs(d * height),
        )


IDENTITY = Transform()
