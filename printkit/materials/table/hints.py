"""Hint slips: each setup's three hints, to cut apart and hand out one at a time."""

from typing import Any

from printkit.drawing.elements import Drawing, Path
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import paragraph
from printkit.layout import flow
from printkit.layout.pagination import numbered_pages
from printkit.materials.captions import handouts_of, hint_titles
from printkit.materials.game_pages import Handout
from printkit.materials.tools import Tools
from printkit.plan.files.table import HintsFile
from printkit.press.documents import Document


def draw_hints(file: HintsFile, tools: Tools) -> Document:
    title, handouts = tools.title("hints"), handouts_of(tools.words, file.setups)
    rows = (row for handout in handouts for row in _rows_of_slips(handout, tools))
    pages = numbered_pages(tools.paper, rows, title, gap=0)
    return tools.on_plain_paper(file.path, title, pages, two_sided=False)


def _rows_of_slips(handout: Handout[Any], tools: Tools) -> list[Drawing]:
    paper, hints = tools.paper, tools.game.setups.hints(handout.proved)
    count = len(hints) if paper.width > paper.em * 42 else 1
    width = paper.width / count - 2 * paper.padding
    slips = [
        flow.stack(
            [
                paper.note(handout.title, width),
                paragraph(handout.code, paper.style("mono", 0.82, "muted"), width),
                paragraph(title, paper.style("bold", 1, "heading"), width),
                paper.text(hint, width),
            ]
        )
        for title, hint in zip(hint_titles(tools.words), hints, strict=True)
    ]
    tallest = max(slip.height for slip in slips) * (count > 1)
    boxes = [
        flow.padded(flow.placed(slip, 0, tallest, vertical="top"), paper.padding) for slip in slips
    ]
    boxes = [box.with_elements(Path(rectangle(box.box), stroke=paper.hairline)) for box in boxes]
    return [flow.row(boxes[n : n + count]) for n in range(0, len(boxes), count)]
