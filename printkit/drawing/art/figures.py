"""The illustrations that a theme can ask for by name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from printkit.drawing.art import keeper, lamps, negated_robots, robots, shifting_robots
from printkit.drawing.art.gates import Symbols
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
    "nand": Figure(120, 90, negated_robots.nand_robot),
    "nor": Figure(120, 90, negated_robots.nor_robot),
    "xnor": Figure(120, 90, negated_robots.xnor_robot),
    "shl": Figure(120, 90, partial(shifting_robots.shift_robot, right=False)),
    "shr": Figure(120, 90, partial(shifting_robots.shift_robot, right=True)),
    "rol": Figure(120, 90, partial(shifting_robots.rotate_robot, right=False)),
    "ror": Figure(120, 90, partial(shifting_robots.rotate_robot, right=True)),
    "house": Figure(146, 62, keeper.house),
    "mascot": Figure(90, 90, robots.mascot),
    "sign_bearer": Figure(80, 116, keeper.sign_bearer),
    **{
        f"{name}_outline": Figure(54, 50, partial(robots.outline, name=name))
        for name in robots.BODIES
    },
    **{
        f"{name}_outline": Figure(66, 50, partial(negated_robots.outline, name=name))
        for name in ("nand", "nor", "xnor")
    },
    **{
        f"{name}_outline": Figure(66, 50, partial(shifting_robots.outline, name=name))
        for name in ("shl", "shr", "rol", "ror")
    },
    "lamp_1": Figure(100, 100, partial(lamps.big_lamp, lit=True)),
    "lamp_0": Figure(100, 100, partial(lamps.big_lamp, lit=False)),
    "plain_lamp_1": Figure(100, 100, partial(lamps.plain_lamp, lit=True)),
    "plain_lamp_0": Figure(100, 100, partial(lamps.plain_lamp, lit=False)),
}
_NOT_AS_ANSI_GATES: dict[str, Callable[[Pen], None]] = {
    f"{name}_outline": partial(negated_robots.upright_outline, name=name)
    for name in ("nand", "nor")
}


def figure(pen: Pen, name: str, box: Box, symbols: Symbols = "ansi") -> None:
    width, height, draw = FIGURES[name]
    if symbols == "iec":
        draw = _NOT_AS_ANSI_GATES.get(name, draw)
    # Lines on the grid's edge must stay inside the box.
    draw(pen.within(box.inset(min(pen.width, box.width / 4, box.height / 4) * 0.7), width, height))
