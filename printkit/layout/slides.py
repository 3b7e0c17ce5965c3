"""Slides: a title, and under it one or two panes that are each made to fit."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.content.blocks import Item
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.layout.furniture import footer
from printkit.layout.pages import on_page
from printkit.layout.pieces import shrunk
from printkit.layout.typesetting import frame_for
from printkit.style.page_style import PageStyle
from printkit.style.scales import GRID_COLUMNS

_SIZES = (1, 0.88, 0.76)
"""Of the style's text, to try in turn."""


@dataclass(frozen=True)
class Slide:
    title: str
    main: Sequence[Item]
    aside: Sequence[Item] = ()
    span: int = 7
    """The twelfths that `main` has, if there is an aside."""
    answers: bool = False
    """Whether answers are written in."""
    code: str = ""
    """For the footer."""


def slide_page(style: PageStyle, slide: Slide, note: str, corner: str) -> Drawing:
    """`note` and `corner` are for the footer."""
    title, foot = (
        style.banner(slide.title),
        footer(style, " · ".join(filter(None, (note, slide.code))), corner),
    )
    gap = style.space("near")
    height = style.content.height - title.height - foot.height - 1.5 * gap
    spans = (slide.span, GRID_COLUMNS - slide.span) if slide.aside else (GRID_COLUMNS,)
    panes = [
        _pane(style, items, style.span(span, style.width), height, slide.answers)
        for items, span in zip((slide.main, slide.aside), spans, strict=False)
    ]
    return on_page(style, flow.stack([title, flow.row(panes, style.gutter)], gap), foot)


def _pane(
    style: PageStyle, items: Sequence[Item], width: float, height: float, answers: bool
) -> Drawing:
    for size in _SIZES:
        # No page can end in a slide, so blocks are given room enough to stay whole.
        frame = frame_for(style.resized(style.em * size), 3 * height, answers).within(width)
        piece = frame.piece(*items, gap="near")
        if piece.drawing.height <= height and piece.drawing.width <= width + 0.05:
            break
    return frame.placed(shrunk(piece.at_most(height), width, height))
