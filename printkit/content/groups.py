"""Blocks that hold others, and say how they belong together."""

from collections.abc import Iterable, Sequence
from typing import Literal

from printkit.content.blocks import Block, Heading, Item, Side
from printkit.drawing.color import Color
from printkit.frozen import frozen
from printkit.style.scales import Space


@frozen(eq=False)
class Stack(Block):
    """One under another. `keep` asks that no page break parts them, if that can be helped."""

    items: Sequence[Item]
    gap: Space = "tight"
    keep: bool = False


@frozen(eq=False)
class Section(Block):
    """Its heading and its lead, such as an instruction, start every page that it runs onto."""

    heading: Heading
    items: Sequence[Item]
    lead: str = ""
    gap: Space = "tight"
    keep: bool = False


@frozen(eq=False)
class Step(Block):
    """An item of a list. One with no number has a bullet."""

    role = "step"
    number: int | None
    items: Sequence[Item]


@frozen(eq=False)
class Panel(Block):
    """Set apart in a box, tinted with `color` if it has one."""

    role = "aside"
    items: Sequence[Item]
    color: Color | None = None
    cut_out: bool = False
    """Whether its edge is a line to cut along."""


@frozen(eq=False)
class Columns(Block):
    """Cells on the grid: as many abreast as can each be `ems` wide, up to `most`.

    With `spans`, which are twelfths, the cells make one row of those widths if the narrowest
    then has `ems`, and otherwise a stack.
    """

    cells: Sequence[Item]
    most: int = 2
    ems: float = 18
    spans: Sequence[int] = ()
    gap: Space = "near"
    align: Literal["top", "middle"] = "top"


@frozen(eq=False)
class Row(Block):
    """Side by side, each as wide as it needs, on further lines if need be."""

    items: Sequence[Item]
    gap: Space = "tight"
    align: Side = "start"
    line_gap: Space = "hair"


@frozen(eq=False)
class Flaps(Block):
    """A sheet with two edges that fold back out of sight, each for one reader's eyes.

    `first` is at the foot or the start. Items that find no room between the folds follow on the
    next page, under the first item again.
    """

    first: Block
    second: Block
    items: Sequence[Item]
    caption: str
    """Printed along each fold."""
    place: Literal["ends", "sides"] = "ends"
    """A sheet that is too narrow for flaps at its sides has them at its ends."""
    facing: bool = False
    """Whether the second is read from across the table, and so upside down."""
    gap: Space = "near"


@frozen(eq=False)
class Common(Block):
    """The same in many copies, so it is set, checked and stored once. It does not grow."""

    item: Item


@frozen(eq=False)
class PageBreak(Block):
    """What follows starts a page or, unless `forced`, had better do so."""

    forced: bool = True


def steps(items: Iterable[Item], gap: Space = "hair") -> Stack:
    return Stack([Step(number, [item]) for number, item in enumerate(items, 1)], gap)
