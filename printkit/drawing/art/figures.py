"""The illustrations that a theme can ask for by name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from printkit.drawing.art import keeper, lamps, robots
from printkit.drawing.art.sketch import Pen
from printkit.drawing.geometry import Box


class Figure(NamedTuple):
    """`draw` works on a grid of this width and height."""

    width: float
    height: float
    draw: Callable[[Pen], None]


FIGURES = {
    "and": Figure(120, 90, robots.and_robot),
    "or": Figure(120, 90, robots.or_robot),
    "xor": Figure(120, 90, robots.xor_robot),
    "not": Figure(120, 90, robots.not_robot),
    "mascot": Figure(90, 90, robots.mascot),
    "sign_bearer": Figure(80, 116, keeper.sign_bearer),
    **{
        f"{name}_outline": Figure(54, 50, partial(robots.outline, name=name))
        for name in robots.BODIES
    },
    "lamp_1": Figure(100, 100, partial(lamps.big_lamp, lit=True)),
    "lamp_0": Figure(100, 100, partial(lamps.big_lamp, lit=False)),
    "plain_lamp_1": Figure(100, 100, partial(lamps.plain_lamp, lit=True)),
    "plain_lamp_0": Figure(100, 100, partial(lamps.plain_lamp, lit=False)),
}


def figure(pen: Pen, name: str, box: Box) -> None:
    width, height, draw = FIGURES[name]
    # Lines on the grid's edge must stay inside the box.
    draw(pen.within(box.inset(min(pen.width, box.width / 4, box.height / 4) * 0.7), width, height))
