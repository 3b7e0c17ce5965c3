"""Slides: a title, and under it one or two panes, each as large as there is room for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.content.blocks import Heading, Item
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Tag
from printkit.frozen import frozen
from printkit.layout.furniture import footer
from printkit.layout.pages import on_page
from printkit.layout.pieces import Piece, shrunk
from printkit.layout.typesetting import frame_for
from printkit.style.page_style import PageStyle
from printkit.style.scales import GRID_COLUMNS

_SIZES = (1.28, 1.12, 1, 0.88, 0.76)
"""Of the style's text, to try in turn."""
_STACKED_SIZES, _USUAL_SPAN = _SIZES[:2], 7

Items = tuple[Item, ...]


@frozen
class Slide:
    title: str
    main: Sequence[Item]
    aside: Sequence[Item] = ()
    span: int = 0
    """The twelfths that `main` has. With none, the aside goes under it if there is room."""
    answers: bool = False
    """Whether answers are written in."""
    code: str = ""
    """For the footer."""
    series: "Sequence[Slide]" = ()
    """Others whose sizes and places it shares, so that nothing jumps between them."""

    @property
    def panes(self) -> list[Items]:
        return [tuple(each) for each in (self.main, self.aside) if each]


def slide_page(style: PageStyle, slide: Slide, note: str, corner: str) -> Drawing:
    """`note` and `corner` are for the footer."""
    title, gap = _banner(style, slide.title), style.space("near")
    foot = footer(style, " · ".join(filter(None, (note, slide.code))), corner)
    height = style.content.height - title.height - foot.height - 1.5 * gap
    panes, series = slide.panes, [each.panes for each in slide.series or [slide]]
    if len(panes) > 1 and not slide.span and (text := _stackable(style, series, height)):
        main, aside = (_set(text, each, style.width, slide.answers).drawing for each in panes)
        body = flow.stack([main, aside], gap, style.start, style.width)
    else:
        span = (slide.span or _USUAL_SPAN) if len(panes) > 1 else GRID_COLUMNS
        widths = (style.span(each, style.width) for each in (span, GRID_COLUMNS - span))
        parts = (
            _pane(style, items, [each[n] for each in series], width, height, slide.answers)
            for n, (items, width) in enumerate(zip(panes, widths, strict=False))
        )
        body = frame_for(style, height).row(list(parts), style.gutter)
    return on_page(style, flow.stack([title, body], gap), foot)


@lru_cache(maxsize=64)
def _banner(style: PageStyle, title: str) -> Drawing:
    return style.banner(title).tagged(Tag(Heading.role, words=title, rank=1))


@lru_cache(maxsize=64)
def _set(style: PageStyle, items: Items, width: float, answers: bool) -> Piece:
    # No page can end in a slide, so blocks are given room enough to stay whole.
    frame = frame_for(style, 3 * style.page.height, answers).within(width)
    return frame.piece(*items, gap="near")


def _stackable(
    style: PageStyle, series: Sequence[Sequence[Items]], height: float
) -> PageStyle | None:
    """The largest text, if any is large, at which one pane fits above the other."""
    for text in (style.resized(style.em * size) for size in _STACKED_SIZES):
        heights = (
            sum(_set(text, items, style.width, False).drawing.height for items in panes)
            for panes in series
        )
        if max(heights) + style.space("near") <= height:
            return text
    return None


def _pane(
    style: PageStyle,
    items: Items,
    series: Sequence[Items],
    width: float,
    height: float,
    answers: bool,
) -> Drawing:
    largest = _SIZES[0]
    for size in (each for each in _SIZES if each <= largest or each == _SIZES[-1]):
        text = style.resized(style.em * size)
        drawings = [_set(text, each, width, False).drawing for each in series]
        tallest = max(each.height for each in drawings)
        if tallest <= height and max(each.width for each in drawings) <= width + 0.05:
            break
        # Height goes at most with the square of the size, so some sizes need no trial.
        largest = size * (height / tallest) ** 0.5
    drawing = shrunk(_set(text, items, width, answers).at_most(height), width, height)
    return flow.placed(drawing, width, align=style.start)


def in_series(*slides: Slide) -> list[Slide]:
    """Slides that only add to the one before, so that the first and the last bound the rest."""
    return [replace(each, series=(slides[0], slides[-1])) for each in slides]
