"""Slides: a title, and under it one or two panes, each as large as there is room for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from printkit.content.blocks import Item
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.layout.furniture import footer
from printkit.layout.pages import on_page
from printkit.layout.pieces import Piece, shrunk
from printkit.layout.typesetting import frame_for
from printkit.style.page_style import PageStyle
from printkit.style.scales import GRID_COLUMNS

_SIZES = (1.28, 1.12, 1, 0.88, 0.76)
"""Of the style's text, to try in turn."""
_USUAL_SPAN = 7

Items = tuple[Item, ...]


@dataclass(frozen=True)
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
    like: "Slide | None" = None
    """The fullest of a series, whose sizes and places it takes, so that nothing jumps."""


def slide_page(style: PageStyle, slide: Slide, note: str, corner: str) -> Drawing:
    """`note` and `corner` are for the footer."""
    title, gap = _banner(style, slide.title), style.space("near")
    foot = footer(style, " · ".join(filter(None, (note, slide.code))), corner)
    height = style.content.height - title.height - foot.height - 1.5 * gap
    model = slide.like or slide
    panes = [tuple(each) for each in (slide.main, slide.aside) if each]
    models = [tuple(each) for each in (model.main, model.aside) if each]
    if len(panes) > 1 and not slide.span and (text := _stackable(style, *models, height=height)):
        main, aside = (_set(text, each, style.width, slide.answers).drawing for each in panes)
        body = flow.stack([main, aside], gap)
    else:
        span = (slide.span or _USUAL_SPAN) if len(panes) > 1 else GRID_COLUMNS
        widths = (style.span(each, style.width) for each in (span, GRID_COLUMNS - span))
        parts = (
            _pane(style, items, like, width, height, slide.answers)
            for items, like, width in zip(panes, models, widths, strict=False)
        )
        body = flow.row(list(parts), style.gutter)
    return on_page(style, flow.stack([title, body], gap), foot)


@lru_cache(maxsize=64)
def _banner(style: PageStyle, title: str) -> Drawing:
    return style.banner(title)


@lru_cache(maxsize=64)
def _set(style: PageStyle, items: Items, width: float, answers: bool) -> Piece:
    # No page can end in a slide, so blocks are given room enough to stay whole.
    frame = frame_for(style, 3 * style.page.height, answers).within(width)
    return frame.piece(*items, gap="near")


def _stackable(style: PageStyle, *panes: Items, height: float) -> PageStyle | None:
    """The largest text, and no smaller than usual, at which one pane fits above the other."""
    for text in (style.resized(style.em * size) for size in _SIZES if size >= 1):
        heights = (_set(text, items, style.width, False).drawing.height for items in panes)
        if sum(heights) + style.space("near") <= height:
            return text
    return None


def _pane(
    style: PageStyle, items: Items, like: Items, width: float, height: float, answers: bool
) -> Drawing:
    for size in _SIZES:
        text = style.resized(style.em * size)
        least = _set(text, like, width, False).drawing
        if least.height <= height and least.width <= width + 0.05:
            break
    drawing = shrunk(_set(text, items, width, answers).at_most(height), width, height)
    return flow.placed(drawing, width, align="left")
