"""Composing pages from content."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.content.blocks import Direction, Item
from printkit.drawing.elements import Drawing
from printkit.frozen import frozen
from printkit.layout.breaks import pagefuls
from printkit.layout.frame import Frame
from printkit.layout.furniture import footer, writing_space
from printkit.layout.pieces import Piece, height_of, shrunk, stacked
from printkit.layout.typesetting import frame_for
from printkit.style.page_style import PageStyle
from printkit.style.scales import Space

_LOOSEST, _MOST_LEFT_BLANK, _SIZE_STEP = 1.5, 0.14, 0.5


@frozen
class PageRun:
    """Content that starts a page and runs over as many as it needs."""

    items: Iterable[Item]
    footer: str = ""
    corner: str | None = None
    """At the end of the footer. By default it is the page's number."""
    first_number: int = 1
    gap: Space = "near"
    answers: bool = False
    """Whether answers are written in."""
    spare: str = ""
    """The title of the writing space that fills a page which would be left bare."""
    ends_file: bool = False
    """Whether its last page may stay short. If not, its pages are filled evenly."""
    direction: Direction | None = None
    """By default, its language's."""
    back: Sequence[Item] = ()
    """For the other side of a slip."""


def compose(style: PageStyle, run: PageRun) -> Iterator[Drawing]:
    frame = run_frame(style, run)
    return _pages(_pagefuls(frame, run), frame, run)


def compose_within(style: PageStyle, run: PageRun, most_pages: int) -> list[Drawing]:
    """At the largest size of text, down to the style's floor, that needs no more pages than that.

    If none does, it is the largest that needs the fewest.
    """
    run = replace(run, items=list(run.items))
    best: tuple[list[list[Piece]], Frame] | None = None
    while True:
        frame = run_frame(style, run)
        pages = list(_pagefuls(frame, run))
        if best is None or len(pages) < len(best[0]):
            best = pages, frame
        if len(pages) <= most_pages or style.em <= style.least:
            return list(_pages(*best, run))
        style = style.resized(style.em - _SIZE_STEP)


def compose_one_page(style: PageStyle, run: PageRun) -> Drawing:
    """For a page that must not run over, such as a booklet's cover. Too much is shrunk."""
    frame = run_frame(style, run)
    (page,) = _pages([list(frame.flowed(run.items, run.gap))], frame, run)
    return page


def compose_sparing(style: PageStyle, run: PageRun) -> list[Drawing]:
    """With text at the style's floor if that saves a sheet of paper, and otherwise as it is."""
    run = replace(run, items=list(run.items))
    frame = run_frame(style, run)
    pages = list(_pagefuls(frame, run))
    fewer = len(pages) - (2 if style.duplex and len(pages) % 2 == 0 else 1)
    shrinks = style.least / style.em
    if shrinks < 1 and sum(map(height_of, pages)) * shrinks**2 <= fewer * frame.height:
        small = run_frame(style.resized(style.least), run)
        if len(tight := list(_pagefuls(small, run))) <= fewer:
            pages, frame = tight, small
    return list(_pages(pages, frame, run))


def run_frame(style: PageStyle, run: PageRun) -> Frame:
    foot = footer(style, run.footer, "000" if run.corner is None else run.corner)
    room = style.content.height - foot.height - style.space("near")
    return frame_for(style, room, run.answers, run.direction)


def _pagefuls(frame: Frame, run: PageRun) -> Iterator[list[Piece]]:
    pieces = (fitting(piece, frame) for piece in frame.flowed(run.items, run.gap))
    return pagefuls(pieces, frame.height, run.ends_file)


def fitting(piece: Piece, frame: Frame) -> Piece:
    small = shrunk(piece.drawing, frame.width, frame.height)
    return piece if small is piece.drawing else piece._replace(drawing=small, growth=None)


def _pages(pagefuls: Iterable[list[Piece]], frame: Frame, run: PageRun) -> Iterator[Drawing]:
    style, waiting, number = frame.style, iter(pagefuls), run.first_number
    following = next(waiting, None)
    while (pieces := following) is not None:
        following = next(waiting, None)
        spare = "" if run.ends_file and following is None else run.spare
        foot = footer(style, run.footer, str(number) if run.corner is None else run.corner)
        yield finished_page(pieces, frame, spare, foot)
        number += 1


def finished_page(pieces: Sequence[Piece], frame: Frame, spare: str, foot: Drawing) -> Drawing:
    body = shrunk(filled(pieces, frame, spare), frame.width, frame.height)
    return on_page(frame.style, frame.placed(body), foot)


def filled(pieces: Sequence[Piece], frame: Frame, spare: str) -> Drawing:
    """Spare room goes to pictures and answers, then to gaps, and only then to writing space."""
    start = frame.side("start")
    body = stacked(pieces, frame.height, start, _LOOSEST)
    if spare and body.height < frame.height * (1 - _MOST_LEFT_BLANK):
        more = [*pieces, *frame.pieces(writing_space(spare))]
        if height_of(more) <= frame.height:
            return stacked(more, frame.height, start, _LOOSEST)
    return body


def on_page(style: PageStyle, body: Drawing, foot: Drawing | None = None) -> Drawing:
    """A body at the top of the margins, and a footer at their foot."""
    x, y, _, height = style.content
    feet = [foot.at(x, y + height - foot.height)] if foot else []
    return Drawing.of(style.page, [body.at(x, y), *feet])


def on_fresh_sheets(style: PageStyle, packs: Iterable[Sequence[Drawing]]) -> Iterator[Drawing]:
    """Packs of pages that never share a sheet. A spare back becomes working space."""
    for pack in packs:
        yield from pack
        if style.duplex and len(pack) % 2:
            yield spare_page(style)


@lru_cache(maxsize=16)  # the same Drawing each time, so that a PDF stores it once
def spare_page(style: PageStyle) -> Drawing:
    (page,) = compose(style, PageRun([writing_space(style.words("sheet.working_space"))], "", ""))
    return page.shared("working space")
