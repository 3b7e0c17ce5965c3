"""Where cards lie on a sheet, and where their backs must lie to end up behind them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Literal

from printkit.drawing.geometry import Box
from printkit.errors import Clash, InputError
from printkit.frozen import frozen
from printkit.reading.lengths import MM, Size

Axis = Literal["vertical", "horizontal"]
"""A line through the middle of the page, about which a sheet is flipped or folded."""

_SLACK = 1e-3  # so that an exact fit fits, whatever units it was written in
ROOM_SETTINGS = ("paper", "printer.margin", "deck.bleed", "deck.gutter", "printer.duplex")
"""Those that decide how much of a sheet is left for cards."""


@frozen
class Grid:
    """Rows and columns of cards, centred on the page. A folded grid is half backs."""

    page: Size
    card: Size
    bleed: float
    gutter: float
    columns: int
    rows: int
    fold: Axis | None = None
    top: float | None = None
    """Where its bleed begins, when it is not centred down the page."""
    left: float | None = None
    """Likewise across the page, which it then shares with a grid beside it."""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows // (2 if self.fold else 1)

    @cached_property
    def box(self) -> Box:
        """The whole grid, with its bleed."""
        width, height = (
            count * (side + 2 * self.bleed + self.gutter) - self.gutter
            for count, side in zip((self.columns, self.rows), self.card, strict=True)
        )
        box = Box(0, 0, *self.page).centered(width, height)
        return box._replace(
            x=box.x if self.left is None else self.left, y=box.y if self.top is None else self.top
        )

    def fronts(self, count: int) -> list[Box]:
        """The trim boxes of the first cards, in reading order."""
        columns = self.columns // 2 if self.fold == "vertical" else self.columns
        step = 2 * self.bleed + self.gutter
        left, top, _, _ = self.box.inset(self.bleed)
        width, height = self.card
        return [
            Box(
                left + n % columns * (width + step),
                top + n // columns * (height + step),
                *self.card,
            )
            for n in range(count)
        ]


def mirrored(box: Box, page: Size, axis: Axis) -> Box:
    """The place that lies behind a box once the sheet is flipped or folded."""
    if axis == "vertical":
        return Box(page.width - box.right, *box[1:])
    return Box(box.x, page.height - box.bottom, *box[2:])


def flip_axis(page: Size, short_edge: bool) -> Axis:
    portrait = page.height >= page.width
    return "vertical" if portrait != short_edge else "horizontal"


def grids(
    paper: Size, margin: float, card: Size, bleed: float, gutter: float, folded: bool
) -> Iterator[Grid]:
    """Every way to lay out a sheet that holds at least one card, portrait first."""
    for page in (paper, paper.turned()):
        columns, rows = (
            max(0, math.floor((room - 2 * margin + gutter + _SLACK) / (side + 2 * bleed + gutter)))
            for room, side in zip(page, card, strict=True)
        )
        full = Grid(page, card, bleed, gutter, columns, rows)
        halved = (
            replace(full, columns=columns - columns % 2, fold="vertical"),
            replace(full, rows=rows - rows % 2, fold="horizontal"),
        )
        yield from (grid for grid in (halved if folded else (full,)) if grid.capacity)


def side_by_side(
    lefts: Sequence[Grid], rights: Sequence[Grid], margin: float
) -> Iterator[tuple[Grid, Grid]]:
    """Every way to give some columns of a page to each of two grids, the smallest first.

    They start level, so that a cut runs through both wherever their rows agree.
    """
    for left, right in product(lefts, rights):
        counts = product(range(1, left.columns + 1), range(1, right.columns + 1))
        for one, other in counts if left.page == right.page else ():
            a, b = replace(left, columns=one), replace(right, columns=other)
            x = (a.page.width - a.box.width - a.gutter - b.box.width) / 2
            if x + _SLACK >= margin:
                height = min(a.box.height, b.box.height)
                a, b = _cut_to(a, height), _cut_to(b, height)
                top = min(a.box.y, b.box.y)
                yield (
                    replace(a, left=x, top=top),
                    replace(b, left=x + a.box.width + a.gutter, top=top),
                )


def _cut_to(grid: Grid, height: float) -> Grid:
    """With no more rows than reach down so far."""
    step = grid.card.height + 2 * grid.bleed + grid.gutter
    return replace(grid, rows=min(grid.rows, math.ceil((height + grid.gutter - _SLACK) / step)))


def best_grid(candidates: Sequence[Grid], batches: Sequence[int]) -> Grid:
    """The fewest sheets, where each batch starts a new one; then the widest spare edge."""
    return min(
        candidates,
        key=lambda grid: (sheets_needed(grid, batches), -round(min(grid.box[:2]), 3)),
    )


def sheets_needed(grid: Grid, batches: Sequence[int]) -> int:
    return sum(math.ceil(count / grid.capacity) for count in batches)


def too_large(
    paper: Size, margin: float, card: Size, bleed: float, gutter: float, folded: bool, key: str
) -> InputError:
    """The error for a card that no grid holds, with the largest size that one does."""
    rooms = []
    for page in (paper, paper.turned()):
        width, height = (side - 2 * margin for side in page)
        halves = [((width - gutter) / 2, height), (width, (height - gutter) / 2)]
        rooms += halves if folded else [(width, height)]
    sizes = [
        Size(*(math.floor((side - 2 * bleed + _SLACK) / MM * 10) / 10 * MM for side in room))
        for room in rooms
    ]
    largest = max(sizes, key=lambda size: min(size.width / card.width, size.height / card.height))
    fits = (
        f"The largest that fits is {largest}, wide by high."
        if min(largest) > 0
        else "No card does."
    )
    return InputError(
        Clash(
            f"a {card} card{' and its back do' if folded else ' does'} not fit on {paper} paper."
            f" {fits} Choose a smaller size or larger paper,"
            " or reduce printer.margin or deck.bleed.",
            key,
            causes=ROOM_SETTINGS,
        )
    )
