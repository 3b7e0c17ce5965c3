"""What a page has besides its content: its footer, lines to cut along and room to work in."""

from functools import lru_cache

from printkit.content.blocks import Figure, Heading
from printkit.content.groups import Section
from printkit.drawing import flow
from printkit.drawing.elements import FOOTER, Drawing, Path, Stroke
from printkit.drawing.shapes import joined, polyline
from printkit.drawing.text import label, paragraph
from printkit.reading.lengths import MM
from printkit.style.page_style import PageStyle

_DOT_PITCH, _FEWEST_ROWS = 6 * MM, 3


def footer(style: PageStyle, text: str, corner: str, width: float = 0) -> Drawing:
    """Text at the start of a line and a corner at its end, each wrapped if need be."""
    width = width or style.width
    figures = style.type("mono", "fine", "muted")
    start, end = label(text, style.fine), label(corner, figures)
    room = width - style.em
    if start.width + end.width > room:
        tight = style.fine._replace(leading=1.15)
        # A code is easier to copy from one line.
        if end.width > room * 0.5:
            lines = [paragraph(text, tight, width, style.start)] * bool(text)
            return flow.stack([*lines, paragraph(corner, figures, width, style.end)]).tagged(FOOTER)
        start = paragraph(text, tight, room - end.width, style.start)
    return flow.justified(style.in_order([start, end]), width, "bottom").tagged(FOOTER)


def cut_line(style: PageStyle) -> Drawing:
    scissors = label("✂", style.fine).tagged(FOOTER)
    rule = flow.rule(style.width - scissors.width, style.hairline)
    return flow.row([scissors, rule], align="middle")


def writing_space(title: str) -> Section:
    """Dotted paper under a heading, which takes whatever room is left."""
    return Section(Heading(title), [Figure(_dots, title, "rest")])


def spare_dots(style: PageStyle, width: float, height: float) -> Drawing:
    """Dotted paper for an odd corner, or nothing if that is too small to work in."""
    return _dots(style, width, height) if height >= _FEWEST_ROWS * _DOT_PITCH else flow.space()


def _dots(style: PageStyle, width: float, height: float) -> Drawing:
    return _dotted(style, width, max(2, int(height / _DOT_PITCH)))


@lru_cache(maxsize=64)  # the same Drawing each time, so that a PDF stores it once
def _dotted(style: PageStyle, width: float, rows: int) -> Drawing:
    pitch = (width - 2) / max(1, round(width / _DOT_PITCH))
    dots = Stroke(style.color("muted"), 1.1, (0.05, pitch - 0.05), "round")
    depths = (row * _DOT_PITCH - 1 for row in range(1, rows + 1))
    lines = joined(polyline([(1, y), (width - 0.5, y)]) for y in depths)
    return Drawing(width, rows * _DOT_PITCH, (Path(lines, stroke=dots),), "dots", 1)
