"""The files for Tabletop Simulator: which cards go on which sheet, and in what grid."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

from printkit.frozen import frozen
from printkit.plan.cards import CardKind, SizedFace
from printkit.plan.files.base import PlannedFile
from printkit.reading.lengths import INCH, Size

_FOLDER = "exports/tabletop-simulator"
_SAVED_OBJECT = "decks.json"
_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS, _MOST_DPI = 10, 7, 4096, 300


class PixelGrid(NamedTuple):
    columns: int
    rows: int
    cell: Size
    """In whole pixels."""


class TabletopSheet(NamedTuple):
    """One sheet of cards, with the names of its two files."""

    faces: str
    backs: str
    unique_backs: bool
    grid: PixelGrid
    cards: tuple[str, ...]
    """Their names, in the order of their slots."""


@frozen
class TabletopSheetFile(PlannedFile):
    faces: tuple[SizedFace, ...]
    hidden: SizedFace
    """What other players see of a card in someone's hand. It takes the last slot."""
    grid: PixelGrid


@frozen
class TabletopNotesFile(PlannedFile):
    sheets: tuple[TabletopSheet, ...]
    saved_object: str
    """The name of its file."""


@frozen
class TabletopObjectFile(PlannedFile):
    """A saved object, which puts every deck on the table at once."""

    decks: tuple[tuple[TabletopSheet, ...], ...]
    address: str | None
    """Where the sheets will be found."""


def plan_tabletop(kinds: Sequence[CardKind], address: str | None) -> Iterator[PlannedFile]:
    """One deck for each back, on as many sheets as its cards need."""
    piles: dict[tuple[str, Size], list[CardKind]] = {}
    for kind in kinds:
        piles.setdefault((kind.back, kind.size), []).extend([kind] * kind.quantity)
    most, numbers = _MOST_COLUMNS * _MOST_ROWS - 1, count(1)
    decks = []
    for pile in piles.values():
        sheets = []
        for start in range(0, len(pile), most):
            sheet = _sheet(next(numbers), cards := pile[start : start + most])
            yield from _pictures(sheet, cards)
            sheets.append(sheet)
        decks.append(tuple(sheets))
    yield TabletopObjectFile(f"{_FOLDER}/{_SAVED_OBJECT}", tuple(decks), address)
    yield TabletopNotesFile(f"{_FOLDER}/import.txt", tuple(chain(*decks)), _SAVED_OBJECT)


def _sheet(number: int, cards: Sequence[CardKind]) -> TabletopSheet:
    unique, grid = cards[0].two_faced, _grid(len(cards) + 1, cards[0].size)
    faces, backs = f"deck-{number}-faces.png", f"deck-{number}-back{'s' * unique}.png"
    return TabletopSheet(faces, backs, unique, grid, tuple(kind.name for kind in cards))


def _pictures(sheet: TabletopSheet, cards: Sequence[CardKind]) -> Iterator[PlannedFile]:
    back, grid = SizedFace(cards[0].back, cards[0].size), sheet.grid
    fronts = tuple(SizedFace(kind.front, kind.size) for kind in cards)
    yield TabletopSheetFile(f"{_FOLDER}/{sheet.faces}", fronts, back, grid)
    if sheet.unique_backs:
        yield TabletopSheetFile(f"{_FOLDER}/{sheet.backs}", (back,) * len(cards), back, grid)
    else:
        yield TabletopSheetFile(f"{_FOLDER}/{sheet.backs}", (), back, PixelGrid(1, 1, grid.cell))


def _grid(slots: int, card: Size) -> PixelGrid:
    """The columns and rows, two or more of each, that give a card the most pixels."""
    options = []
    for columns in range(2, _MOST_COLUMNS + 1):
        if (rows := max(2, math.ceil(slots / columns))) <= _MOST_ROWS:
            scale = min(
                _MOST_PIXELS / (columns * card.width),
                _MOST_PIXELS / (rows * card.height),
                _MOST_DPI / INCH,
            )
            options.append(
                PixelGrid(columns, rows, Size(int(card.width * scale), int(card.height * scale)))
            )
    return max(options, key=lambda grid: (grid.cell.width, -grid.columns * grid.rows))
