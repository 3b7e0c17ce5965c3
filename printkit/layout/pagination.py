"""Putting blocks on pages, with their footers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from printkit.drawing.art.patterns import pattern
from printkit.drawing.elements import Drawing, Group, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import label, text_width
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.reading.lengths import MM
from printkit.seeds import random_for


def one_page(paper: PageStyle, body: Drawing, footer: str = "", corner: str = "") -> Drawing:
    """A body within the margins. `corner` goes at the right end of the footer's line."""
    elements = [body.at(paper.margin, paper.margin)]
    if footer or corner:
        right = label(corner, paper.small)
        y = paper.content.bottom - right.height
        if text_width(footer, paper.small) <= paper.width - right.width - paper.em:
            elements.append(label(footer, paper.small).at(paper.margin, y))
        elements.append(right.at(paper.content.right - right.width, y))
    return Drawing.of(paper.page, elements)


def numbered_pages(
    paper: PageStyle,
    blocks: Iterable[Drawing],
    footer: str,
    gap: float | None = None,
    first: int = 1,
) -> Iterator[Drawing]:
    """A page shares out its spare room between its blocks, up to twice the gap."""
    gap = paper.em if gap is None else gap
    for number, page in enumerate(flow.paginate(blocks, paper.body_height, gap), first):
        spare = paper.body_height - sum(block.height for block in page)
        roomy = min(spare / max(1, len(page) - 1), gap * 2)
        yield one_page(paper, flow.stack(page, max(gap, roomy)), footer, str(number))


def squeezed_pages(
    usual: PageStyle, blocks: Callable[[PageStyle], Iterable[Drawing]], footer: str, most_pages: int
) -> list[Drawing]:
    """Pages at the largest text size, near the usual one, that needs no more than so many."""
    for percent in range(100 if usual.large_print else 115, 78, -3):
        paper = usual.resized(usual.em * percent / 100)
        pages = list(numbered_pages(paper, blocks(paper), footer, paper.em * 0.8))
        if len(pages) <= most_pages or paper.em == paper.least:
            break
    return pages


def on_fresh_sheets(paper: PageStyle, packs: Iterable[Sequence[Drawing]]) -> Iterator[Drawing]:
    """Packs of pages that never share a sheet. A spare back becomes working space."""
    for pack in packs:
        yield from pack
        if paper.duplex and len(pack) % 2:
            yield _working_space(paper)


@lru_cache(maxsize=16)  # the same Drawing each time, so that a PDF stores it once
def _working_space(paper: PageStyle) -> Drawing:
    heading = paper.heading(paper.words("sheet.working_space"))
    area = Box(0, 0, paper.width, paper.content.height - heading.height - paper.em)
    dots = pattern("dots", area, 5 * MM, Stroke(paper.color("line"), 0.5), random_for(""))
    grid = Drawing.of(area[2:], [Group(dots, clip=rectangle(area))])
    return one_page(paper, flow.stack([heading, grid], paper.em)).shared("working space")
