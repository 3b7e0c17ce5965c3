"""Sheets of cards for Tabletop Simulator, with the numbers that its import dialog asks for."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box, Transform
from printkit.materials.job import Job
from printkit.materials.seam import CardKind
from printkit.press.documents import Attachment, Document
from printkit.reading.lengths import INCH, Size

_FOLDER = "exports/tabletop-simulator"
_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS, _MOST_DPI = 10, 7, 4096, 300


class _Grid(NamedTuple):
    columns: int
    rows: int
    cell: Size
    """In whole pixels."""


def tabletop(job: Job[Any], kinds: Sequence[CardKind]) -> Iterator[Document | Attachment]:
    """One deck for each back, or more where its cards would not fit on one sheet."""
    piles: dict[tuple[str, Size], list[CardKind]] = {}
    for kind in kinds:
        piles.setdefault((kind.back.name, kind.size), []).extend([kind] * kind.quantity)
    most = _MOST_COLUMNS * _MOST_ROWS - 1
    decks = [pile[n : n + most] for pile in piles.values() for n in range(0, len(pile), most)]
    lines: list[str] = [job.words("tabletop.how"), ""]
    for number, deck in enumerate(decks, 1):
        unique, back = deck[0].two_faced, job.draw(deck[0].back, deck[0].size)
        grid = _grid(len(deck) + 1, back.size)
        faces, backs = f"deck-{number}-faces.png", f"deck-{number}-back{'s' * unique}.png"
        yield _sheet(job, faces, [job.draw(kind.front, kind.size) for kind in deck], back, grid)
        if unique:
            yield _sheet(job, backs, [back] * len(deck), back, grid)
        else:
            yield _sheet(job, backs, [], back, _Grid(1, 1, grid.cell))
        # These are the names of the program's own fields.
        fields = {"Face": faces, "Unique Backs": "on" if unique else "off", "Back": backs}
        fields |= {"Width": str(grid.columns), "Height": str(grid.rows), "Number": str(len(deck))}
        lines += [*(f"{field}: {value}" for field, value in fields.items()), ""]
    yield Attachment(f"{_FOLDER}/import.txt", "\n".join(lines))


def _sheet(
    job: Job[Any], name: str, faces: Sequence[Drawing], hidden: Drawing, grid: _Grid
) -> Document:
    """The last slot is what other players see of a card in someone's hand."""
    columns, rows, cell = grid
    slots = dict(enumerate(faces)) | {columns * rows - 1: hidden}
    placed = (
        face.under(
            Transform.mapping(
                face.box, Box(n % columns * cell.width, n // columns * cell.height, *cell)
            )
        )
        for n, face in slots.items()
    )
    return Document(
        f"{_FOLDER}/{name}",
        name,
        [Drawing.of((columns * cell.width, rows * cell.height), placed)],
        job.words("advice.tabletop"),
        for_printer=False,
        faces=dict.fromkeys(slots.values(), 1),
        dpi=INCH,  # a point is a pixel
    )


def _grid(slots: int, card: Size) -> _Grid:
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
                _Grid(columns, rows, Size(int(card.width * scale), int(card.height * scale)))
            )
    return max(options, key=lambda grid: (grid.cell.width, -grid.columns * grid.rows))
