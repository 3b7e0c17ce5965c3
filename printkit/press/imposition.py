"""Sorting cards onto sheets, and sheets into one job for each way of printing."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Literal

from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.frozen import frozen
from printkit.press.grid import Grid, best_grid, grids, sheets_needed, side_by_side, too_large
from printkit.reading.lengths import MM, Size

Duplex = Literal["long-edge", "short-edge", "manual", "fold", "none"]
Marks = Literal["crop", "lines", "none"]
Handling = Literal["duplex", "fold", "single"]

# Room between two sizes of card on one sheet, for the crop marks of both.
_BETWEEN_BLOCKS = 11 * MM
_LEAST_INSERT = 60 * MM


@frozen
class Press:
    """The printer, the paper, and how cards are to be cut from it."""

    paper: Size
    margin: float = 5 * MM
    duplex: Duplex = "long-edge"
    back_offset: tuple[float, float] = (0, 0)
    reverse_backs: bool = False
    gutter: float = 0
    marks: Marks = "crop"
    corner_radius: float = 0


@frozen
class Card:
    front: Drawing
    back: Drawing | None
    size_key: str = "deck.size"
    """The setting that gave it its size."""


@frozen
class Batch:
    """Cards that share no sheet with any others, such as one group's kit."""

    name: str
    cards: Sequence[Card]
    insert: Callable[[Size], tuple[Drawing, Drawing] | None] | None = None
    """Draws a front and a back for its first sheet with room to spare, if they fit that size."""


@frozen
class Block:
    grid: Grid
    cards: Sequence[Card]


@frozen
class Insert:
    """Something other than cards, in the room that they leave on a sheet."""

    box: Box
    front: Drawing
    back: Drawing


@frozen
class Sheet:
    batch: str
    blocks: Sequence[Block]
    insert: Insert | None = None

    @property
    def page(self) -> Size:
        return self.blocks[0].grid.page

    @property
    def abreast(self) -> bool:
        """Whether two sizes of card lie side by side, with one cut between them."""
        return self.blocks[0].grid.left is not None


_Kind = tuple[Size, Handling]


def handling(card: Card, press: Press) -> Handling:
    if card.back is None:
        return "single"
    return "fold" if press.duplex in ("fold", "none") else "duplex"


def impose(batches: Sequence[Batch], press: Press) -> list[Sheet]:
    """Sheets in batch order. Every sheet of one size of card has the same grid."""
    sorted_batches = [_by_kind(batch.cards, press) for batch in batches]
    chosen: dict[_Kind, Grid] = {}
    sheets = []
    for batch, kinds in zip(batches, sorted_batches, strict=True):
        own: list[Sheet] = []
        for kind, cards in kinds.items():
            if kind not in chosen:
                counts = [len(each.get(kind, ())) for each in sorted_batches]
                chosen[kind] = best_grid(_grids_for(cards[0], press), counts)
            own += (Sheet(batch.name, [block]) for block in _blocks(chosen[kind], cards))
        sheets += _with_insert(own, batch)
    return sheets


def _with_insert(sheets: Sequence[Sheet], batch: Batch) -> list[Sheet]:
    """The cards stay where they are, so that sheets can still be cut in stacks."""
    for index, sheet in enumerate(sheets):
        (block,) = sheet.blocks
        whole = block.grid.box
        rows = math.ceil(len(block.cards) / block.grid.columns)
        used = replace(block.grid, rows=rows, top=whole.y)
        top = used.box.bottom + _BETWEEN_BLOCKS
        box = Box(whole.x, top, whole.width, whole.bottom - top)
        roomy = not used.fold and box.height >= _LEAST_INSERT
        if roomy and batch.insert and (sides := batch.insert(Size(box.width, box.height))):
            filled = Sheet(sheet.batch, [Block(used, block.cards)], Insert(box, *sides))
            return [*sheets[:index], filled, *sheets[index + 1 :]]
    return list(sheets)


def impose_tightly(batch: Batch, press: Press) -> list[Sheet]:
    """As few sheets as possible, even if sizes must share one."""
    options = [impose([batch], press)]
    options += [_shelved(batch, press, page) for page in (press.paper, press.paper.turned())]
    return min(filter(None, options), key=len)


def impose_sparing(batches: Sequence[Batch], press: Press) -> list[Sheet]:
    """As `impose`, but with two sizes of card side by side where that saves a sheet.

    Crop marks need room all round their cards, and a fold needs the whole sheet.
    """
    apart = impose(batches, press)
    sorted_batches = [_by_kind(batch.cards, press) for batch in batches]
    kinds = {kind: cards[0] for each in sorted_batches for kind, cards in each.items()}
    ways = {way for _, way in kinds}
    if len(kinds) != 2 or len(ways) > 1 or "fold" in ways or press.marks == "crop":
        return apart

    def shared(pair: tuple[Grid, Grid]) -> list[Sheet]:
        return [
            Sheet(batch.name, [block for block in blocks if block])
            for batch, cards in zip(batches, sorted_batches, strict=True)
            for blocks in zip_longest(*map(_blocks, pair, (cards.get(kind, []) for kind in kinds)))
        ]

    first, second = (_grids_for(card, press) for card in kinds.values())
    return min([apart, *map(shared, side_by_side(first, second, press.margin))], key=len)


def _blocks(grid: Grid, cards: Sequence[Card]) -> Iterator[Block]:
    for start in range(0, len(cards), grid.capacity):
        yield Block(grid, cards[start : start + grid.capacity])


def main_page(sheets: Sequence[Sheet]) -> Size:
    """The orientation that most sheets have, which a file gives to all of them."""
    return Counter(sheet.page for sheet in sheets).most_common(1)[0][0]


def _by_kind(cards: Sequence[Card], press: Press) -> dict[_Kind, list[Card]]:
    kinds: dict[_Kind, list[Card]] = {}
    for card in cards:
        kinds.setdefault((card.front.size, handling(card, press)), []).append(card)
    return kinds


def _grids_for(card: Card, press: Press) -> list[Grid]:
    folded = handling(card, press) == "fold"
    layout = press.paper, press.margin, card.front.size, card.front.bleed, press.gutter, folded
    if candidates := list(grids(*layout)):
        return candidates
    raise too_large(*layout, card.size_key)


def _shelved(batch: Batch, press: Press, page: Size) -> list[Sheet]:
    """Each kind of card in rows under the last, on pages of one orientation."""
    sheets: list[list[Block]] = [[]]
    top = first_top = press.margin + _BETWEEN_BLOCKS / 2
    for cards in _by_kind(batch.cards, press).values():
        usable = (
            g for g in _grids_for(cards[0], press) if g.page == page and g.fold != "horizontal"
        )
        if (grid := next(usable, None)) is None:
            return []
        while cards:
            rows = sheets_needed(replace(grid, rows=1), [len(cards)])
            fitting = (
                g for g in _shorter(grid, rows, top) if g.box.bottom <= page.height - first_top
            )
            if shelf := next(fitting, None):
                sheets[-1].append(Block(shelf, cards[: shelf.capacity]))
                cards, top = cards[shelf.capacity :], shelf.box.bottom + _BETWEEN_BLOCKS
            elif sheets[-1]:
                sheets.append([])
                top = first_top
            else:
                return []
    return [Sheet(batch.name, blocks) for blocks in sheets]


def _shorter(grid: Grid, rows: int, top: float) -> Iterator[Grid]:
    return (replace(grid, rows=count, top=top) for count in range(min(rows, grid.rows), 0, -1))
