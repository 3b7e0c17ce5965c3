"""Ruled lines for noting plays."""

from functools import lru_cache

from printkit.drawing.elements import Drawing, Path
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import joined, rectangle
from printkit.drawing.text import label
from printkit.games.central_processing.cards import WIDTH
from printkit.layout import flow
from printkit.layout.page_style import PageStyle

_ROW_EMS = 1.95


def play_log(paper: PageStyle, width: float, rows: int = 0, height: float = 0) -> Drawing:
    """So many rows, or as many as fill a height."""
    step = paper.em * _ROW_EMS
    if not rows:
        room = height - _log(paper, width, 0, step).height
        rows = max(1, int(room / step + 0.01))
        step = min(room / rows, step * 1.25)
    return _log(paper, width, rows, step)


@lru_cache(maxsize=32)
def _log(paper: PageStyle, width: float, rows: int, step: float) -> Drawing:
    words, em = paper.words, paper.em
    cell = min(em * 1.5, width / 24)
    terms = ["player", "operator", "source", "target"]
    rest = width - WIDTH * cell - em * 1.8
    if rest < em * 22:
        terms = ["play"]
    widths = [em * 1.8, *[rest / len(terms)] * len(terms), WIDTH * cell]
    boxes = joined(rectangle(Box(n * cell, 0, cell, em * 1.5).inset(0.8, 0)) for n in range(WIDTH))
    result = Drawing(WIDTH * cell, em * 1.5, (Path(boxes, stroke=paper.hairline),))
    headings = ["", *(words(f"term.{term}") for term in (*terms, "result"))]
    lines = [
        flow.table_row(
            [label(str(number), paper.small), *[flow.space()] * len(terms), result],
            widths,
            (step - result.height) / 2,
            paper.hairline,
        )
        for number in range(1, rows + 1)
    ]
    log = flow.stack([*paper.table(headings, [], widths), *lines])
    return Drawing(log.width, log.height, log.elements, "play log")
