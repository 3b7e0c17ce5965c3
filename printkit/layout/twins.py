"""Setting text that may have a twin in a second language. Any other text is set as usual.

A twin is small, plain and behind a bar. That survives a photocopier, and every script can have it,
which is true of neither grey nor italics. A caption's has no bar, which beside bits or numbers
would read as a 1.
"""

from collections.abc import Callable

from printkit.drawing import flow
from printkit.drawing import text as plain
from printkit.drawing.elements import Drawing, Stroke, Tag
from printkit.drawing.shapes import line
from printkit.drawing.text import Align, Style
from printkit.language.twins import Twinned
from printkit.style.page_style import PageStyle
from printkit.style.scales import TAILS_EMS

_BAR_EMS, _INDENT_EMS, _BETWEEN_EMS = 0.11, 0.55, 4
_START: dict[str, Align] = {"ltr": "left", "rtl": "right"}


def label(text: str, style: Style, paper: PageStyle) -> Drawing:
    """On one line, with its twin after it."""
    first = plain.label(text, style)
    if not isinstance(text, Twinned):
        return first
    words = _tagged(plain.label(text.second, _second_style(text, style, paper)), text)
    side, gap = _START[text.pairing.first_direction], paper.em * _INDENT_EMS
    second = _barred(words, side, style, paper)
    width = first.width + gap + second.width
    if side == "left":
        return _level(width, (first, 0), (second, first.width + gap))
    return _level(width, (first, width - first.width), (second, 0))


def _level(width: float, *parts: tuple[Drawing, float]) -> Drawing:
    """Each at its distance from the left, and kept in the order of reading."""
    height = max(each.height for each, _ in parts)
    placed = (each.at(x, (height - each.height) / 2) for each, x in parts)
    return Drawing(width, height, tuple(placed))


def paragraph(
    text: str, style: Style, width: float, align: Align, paper: PageStyle, caption: bool = False
) -> Drawing:
    """Wrapped to a width, with its twin beneath it, or facing it from the line's other end."""
    first = plain.paragraph(text, style, width, align)
    if not isinstance(text, Twinned):
        return first
    second = second_alone(text, style, width, align, paper, caption)
    if not caption and _facing(text, style, width, align, paper):
        return _level(width, (first, 0), (second, 0))
    return flow.stack([first, second], style.size * TAILS_EMS * style.rtl)


def second_alone(
    text: Twinned, style: Style, width: float, align: Align, paper: PageStyle, caption: bool = False
) -> Drawing:
    """`style` and `align` are the first's. Running text starts from its own language's side."""
    own, side = _second_style(text, style, paper), _START[text.pairing.direction]
    if caption or align != _START[text.pairing.first_direction]:
        return _tagged(plain.paragraph(text.second, own, width, align), text)
    room = min(width - paper.em * _INDENT_EMS, plain.text_width(text.second, own) + 0.01)
    words = _tagged(plain.paragraph(text.second, own, max(room, own.size), side), text)
    return flow.placed(_barred(words, side, style, paper), width, align=side)


def _facing(text: Twinned, style: Style, width: float, align: Align, paper: PageStyle) -> bool:
    """Whether the two start from opposite ends of one line, and leave room between them."""
    pairing, own = text.pairing, _second_style(text, style, paper)
    if pairing.direction == pairing.first_direction or align != _START[pairing.first_direction]:
        return False
    both = plain.text_width(text, style) + plain.text_width(text.second, own)
    return both + paper.em * _BETWEEN_EMS <= width


def text_width(text: str, style: Style, paper: PageStyle) -> float:
    """The most that `paragraph` can use."""
    return _wider(plain.text_width, text, style, paper)


def least_width(text: str, style: Style, paper: PageStyle) -> float:
    """The narrowest that `paragraph` can be without a break inside a word."""
    return _wider(plain.least_width, text, style, paper)


def _wider(
    measure: Callable[[str, Style], float], text: str, style: Style, paper: PageStyle
) -> float:
    """Of the text, and of its twin behind the bar."""
    first = measure(text, style)
    if not isinstance(text, Twinned):
        return first
    second = measure(text.second, _second_style(text, style, paper))
    return max(first, second + paper.em * _INDENT_EMS + 0.01)


def _second_style(text: Twinned, first: Style, paper: PageStyle) -> Style:
    rtl = text.pairing.direction == "rtl"
    return paper.small._replace(color=first.color, leading=first.leading, rtl=rtl)


def _tagged(words: Drawing, text: Twinned) -> Drawing:
    return words.tagged(Tag("paragraph", "", text.pairing.language, text.second))


def _barred(words: Drawing, side: Align, first: Style, paper: PageStyle) -> Drawing:
    indent, pen = paper.em * _INDENT_EMS, Stroke(first.color, paper.em * _BAR_EMS)
    width, air = words.width + indent, paper.em * 0.04
    x = pen.width / 2 if side == "left" else width - pen.width / 2
    bar = line((x, air), (x, words.height - air), pen)
    return Drawing(width, words.height, (bar, words.at(indent if side == "left" else 0, 0)))
