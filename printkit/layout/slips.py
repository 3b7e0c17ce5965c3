"""Slips: several small handouts on a page, with a line to cut along between them."""

from collections.abc import Iterable, Iterator

from printkit.drawing.elements import Drawing
from printkit.drawing.text import label
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.layout.pagination import one_page


def cut_line(paper: PageStyle) -> Drawing:
    scissors = label("✂", paper.small)
    return flow.row(
        [scissors, flow.rule(paper.width - scissors.width, paper.hairline)], align="middle"
    )


def with_instructions(
    paper: PageStyle, slip: Drawing, title: Drawing, how: Drawing
) -> list[Drawing]:
    """One slip or, where that would be taller than the page, a second for the instructions."""
    whole = flow.stack([slip, how], paper.em * 0.4)
    return [whole] if whole.height <= paper.content.height else [slip, flow.stack([title, how])]


def slip_pages(paper: PageStyle, slips: Iterable[Drawing]) -> Iterator[Drawing]:
    cut = cut_line(paper)
    height, gap = paper.content.height, cut.height * 1.2
    for page in flow.paginate(slips, height, gap):
        spare = (height - sum(slip.height for slip in page)) / max(1, len(page) - 1)
        between = flow.placed(cut, height=min(spare, gap * 3))
        yield one_page(paper, flow.stack(flow.separated(page, between)))
