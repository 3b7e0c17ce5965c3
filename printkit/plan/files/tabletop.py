"""The files for Tabletop Simulator: which cards go on which sheet, and in what grid."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.plan.cards import CardKind, SizedFace
from printkit.plan.files.base import PlannedFile
from printkit.reading.lengths import INCH, Size

_FOLDER = "exports/tabletop-simulator"
_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS, _MOST_DPI = 10, 7, 4096, 300


class PixelGrid(NamedTuple):
    columns: int
    rows: int
    cell: Size
    """In whole pixels."""


class TabletopDeck(NamedTuple):
    """One deck to import, with the names of its two files."""

    faces: str
    backs: str
    unique_backs: bool
    grid: PixelGrid
    cards: int


@dataclass(frozen=True)
class TabletopSheetFile(PlannedFile):
    faces: tuple[SizedFace, ...]
    hidden: SizedFace
    """What other players see of a card in someone's hand. It takes the last slot."""
    grid: PixelGrid


@dataclass(frozen=True)
class TabletopNotesFile(PlannedFile):
    decks: tuple[TabletopDeck, ...]


def plan_tabletop(kinds: Sequence[CardKind]) -> Iterator[PlannedFile]:
    """One deck for each back, or more where its cards would not fit on one sheet."""
    piles: dict[tuple[str, Size], list[CardKind]] = {}
    for kind in kinds:
        piles.setdefault((kind.back, kind.size), []).extend([kind] * kind.quantity)
    most = _MOST_COLUMNS * _MOST_ROWS - 1
    parts = [pile[n : n + most] for pile in piles.values() for n in range(0, len(pile), most)]
    decks = []
    for number, cards in enumerate(parts, 1):
        unique, back = cards[0].two_faced, SizedFace(cards[0].back, cards[0].size)
        grid = _grid(len(cards) + 1, back.size)
        faces, backs = f"deck-{number}-faces.png", f"deck-{number}-back{'s' * unique}.png"
        fronts = tuple(SizedFace(kind.front, kind.size) for kind in cards)
        yield TabletopSheetFile(f"{_FOLDER}/{faces}", fronts, back, grid)
        if unique:
            yield TabletopSheetFile(f"{_FOLDER}/{backs}", (back,) * len(cards), back, grid)
        else:
            yield TabletopSheetFile(f"{_FOLDER}/{backs}", (), back, PixelGrid(1, 1, grid.cell))
        decks.append(TabletopDeck(faces, backs, unique, grid, len(cards)))
    yield TabletopNotesFile(f"{_FOLDER}/import.txt", tuple(decks))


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
