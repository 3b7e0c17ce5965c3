"""Putting blocks on pages, with their footers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.drawing import flow
from printkit.drawing.art.patterns import pattern
from printkit.drawing.elements import Drawing, Group, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import label, paragraph
from printkit.reading.lengths import MM
from printkit.seeds import random_for
from printkit.style.page_style import PageStyle

_LEAST_SCALE = 0.8


def one_page(paper: PageStyle, body: Drawing, footer: str = "", corner: str = "") -> Drawing:
    """A body within the margins. `corner` goes at the right end of the footer.

    If the body is taller than `room_above` the footer, the footer moves down as far as the printer
    reaches, and then the body shrinks. Preflight reports one that is too tall for that.
    """
    content = paper.content
    if not footer and not corner:
        return Drawing.of(paper.page, [body.at(content.x, content.y)])
    foot = _footer(paper, footer, corner)
    usual = content.bottom - foot.height
    top = min(max(usual, content.y + body.height), usual + paper.spare_margin)
    room = content._replace(height=top - content.y)
    placed = body.at(content.x, content.y)
    if 0 < body.height * _LEAST_SCALE <= room.height < body.height - 0.01:
        placed = body.scaled_into(room._replace(width=max(body.width, 1)))
    return Drawing.of(paper.page, [placed, foot.at(content.x, top)])


def room_above(paper: PageStyle, footer: str, corner: str = "") -> float:
    """The room for a page's body, which is less than `body_height` if the footer must wrap."""
    return paper.body_height - max(
        0, _footer(paper, footer, corner).height - paper.small.line_height
    )


def _footer(paper: PageStyle, footer: str, corner: str) -> Drawing:
    left, right = label(footer, paper.small), label(corner, paper.small)
    room = paper.width - paper.em
    if left.width + right.width > room:
        tight = replace(paper.small, leading=1.15)
        width = min(right.width, max(room / 2, room - left.width))
        left, right = (
            paragraph(footer, tight, room - width),
            paragraph(corner, tight, width, "right"),
        )
    return flow.justified([left, right], paper.width, "bottom")


def numbered_pages(
    paper: PageStyle,
    blocks: Iterable[Drawing],
    footer: str,
    gap: float | None = None,
    first: int = 1,
) -> Iterator[Drawing]:
    """A page shares out its spare room between its blocks, up to twice the gap."""
    gap = paper.em if gap is None else gap
    room = room_above(paper, footer, "000")
    for number, page in enumerate(flow.paginate(blocks, room, gap), first):
        spare = room - sum(block.height for block in page)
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
