"""A table for noting plays, with rows that a pencil can fill."""

from functools import lru_cache

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Path
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import joined, rectangle
from printkit.drawing.text import label, text_width
from printkit.language.catalogue import Catalogue
from printkit.layout.furniture import spare_dots
from printkit.reading.lengths import MM
from printkit.style.page_style import PageStyle

_LEAST_ROW, _ROW_EMS, _CELL_GAP = 8.5 * MM, 2.1, 1 * MM
_SHARES = {"player": 0.17, "operator": 0.23, "source": 0.3, "target": 0.3}
_SHARES_ALONE = {"operator": 0.3, "source": 0.35, "target": 0.35}


def play_log(
    words: Catalogue, places: int, players: int, least_rows: int, fewest_useful: int = 0
) -> Figure:
    """With as many more rows as the page has room for. Too few of them give way to dotted paper."""

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        step = max(_LEAST_ROW, paper.em * _ROW_EMS)
        room = height - paper.small.line_height
        rows = max(least_rows, int(room / step))
        if rows < fewest_useful:
            return spare_dots(paper, width, height)
        if rows < 2:
            return flow.space()
        step = min(max(step, room / rows // 0.25 * 0.25), step * 1.2)
        return _log(paper, width, places, rows, step, alone=players == 1)

    return Figure(sketch, words("mat.log"), "rest")


@lru_cache(maxsize=32)
def _log(
    paper: PageStyle, width: float, places: int, rows: int, step: float, alone: bool
) -> Drawing:
    style, gap = paper.type("bold", "small", "heading"), paper.space("tight")
    cell, number = min(step * 0.8, width / 18), text_width("00", style) + gap
    rest = width - number - places * cell
    shares = _SHARES_ALONE if alone else _SHARES
    titles = {paper.words(f"term.{term}"): rest * share for term, share in shares.items()}
    if any(text_width(title, style) + gap > room for title, room in titles.items()):
        titles = {paper.words("term.play"): rest}
    heads = [
        flow.placed(label(title, style), room, align=paper.start) for title, room in titles.items()
    ]
    head = paper.row([flow.space(number), *heads, label(paper.words("term.result"), style)])
    edge, tall = paper.hairline._replace(color=paper.color("muted")), step - _CELL_GAP * 1.5
    blanks = [
        flow.placed(flow.rule(room - gap * 1.5, edge), room, tall, paper.start, "bottom")
        for room in titles.values()
    ]
    boxes = joined(
        rectangle(
            Box(n * cell + (0.3 if paper.rtl else _CELL_GAP), 0, cell - _CELL_GAP - 0.3, tall), 1.5
        )
        for n in range(places)
    )
    blank = paper.row([*blanks, Drawing(places * cell, tall, (Path(boxes, WHITE, edge),))])
    lines = (
        flow.row(
            paper.in_order([flow.placed(label(str(n), style), number, align=paper.start), blank]),
            0,
            "bottom",
            step - 0.3,
        )
        for n in range(1, rows + 1)
    )
    body = (flow.placed(each, 0, step) for each in lines)
    return flow.stack([head, *body], align=paper.start).shared("play log")
