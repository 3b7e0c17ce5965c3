"""What to do with a net, in three pictures: cut, fold and glue."""

from collections.abc import Callable

from printkit.drawing import flow
from printkit.drawing.art.sketch import Palette, Pen
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box
from printkit.drawing.text import paragraph
from printkit.reading.lengths import MM, Size
from printkit.style.page_style import PageStyle

_SHORTEST, _TALLEST = 12 * MM, 30 * MM


def _cut(pen: Pen) -> None:
    pen.line("M 38 20 H 60", 0.8)
    for turn in (-22, 22):
        half = pen.at(26, 20, turn=turn)
        half.shape("M -11 -1 L 0 -2.6 Q 14 -2.6 24 0 Q 14 2.6 0 2.6 L -11 1 Z", WHITE)
        half.disc(-17, 0, 6, pen.palette.color)
        half.disc(-17, 0, 3.4, WHITE)
    pen.disc(26, 20, 0.9, pen.palette.ink, 0)


def _fold(pen: Pen) -> None:
    pen.shape("M 2 38 L 12 24 H 38 L 30 38 Z", WHITE, 0)
    pen.shape("M 30 38 L 38 24 L 56 5 L 50 18 Z", pen.palette.body, 0)
    pen.line("M 30 38 H 2 L 12 24 H 38 L 56 5 L 50 18 Z")
    pen.line("M 30 38 L 38 24", 1.6, WHITE)
    pen.line("M 30 38 L 31.6 35.2 M 33.2 32.4 L 34.8 29.6 M 36.4 26.8 L 38 24")
    pen.line("M 44 8 Q 30 2 22 16 M 21 9.5 L 22 16 L 28 13.5")


def _glue(pen: Pen) -> None:
    pen.shape("M 4 39 L 11 28 H 43 L 50 39 Z", WHITE)
    pen.line("M 13 34 Q 15 30 17 34 T 21 34 T 25 34 T 29 33", 0.8)
    stick = pen.at(31, 31, turn=40)
    stick.slab(Box(-4, -6, 8, 7), 2, WHITE)
    stick.slab(Box(-5.5, -27, 11, 22), 1, pen.palette.body)
    stick.slab(Box(-5.5, -33, 11, 6), 1.5, pen.palette.color)


_STEPS = {"cut": _cut, "fold": _fold, "glue": _glue}


def net_key(paper: PageStyle, room: Size) -> Drawing | None:
    """Along the room's longer side, or None if it is too small."""
    across = room.width > room.height
    cell = Size(room.width / 3, room.height) if across else Size(room.width, room.height / 3)
    if min(cell) < _SHORTEST:
        return None
    names = [
        paragraph(f"{number}. {paper.words(f'sheet.{step}')}", paper.bold, cell.width, "center")
        for number, step in enumerate(_STEPS, 1)
    ]
    gap = paper.space("tight")
    height = min(_TALLEST, cell.width / 2, cell.height - max(name.height for name in names) - gap)
    if height < _SHORTEST:
        return None
    steps = [
        flow.stack([_picture(draw, Size(cell.width, height), paper), name], gap)
        for draw, name in zip(_STEPS.values(), names, strict=True)
    ]
    if across:
        return paper.row(steps)
    return flow.stack(flow.placed(step, *cell) for step in steps)


def _picture(draw: Callable[[Pen], None], size: Size, paper: PageStyle) -> Drawing:
    ink, accent = paper.color("ink"), paper.color("accent")
    body = accent.mixed(WHITE, 0.25) if paper.theme.sheets.solid else WHITE
    pen = Pen(Palette(ink, accent, body, ink, WHITE, WHITE), size.height / 60)
    draw(pen.within(Box(0, 0, *size), 60, 40))
    return Drawing.of(size, pen.paths)
