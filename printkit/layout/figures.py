"""Setting pictures and rows of bits."""

from functools import lru_cache

from printkit.content.blocks import Bits, Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element, Path, Tag, Text
from printkit.drawing.geometry import Box
from printkit.language.twins import Twinned
from printkit.layout import twins
from printkit.layout.frame import Frame
from printkit.layout.pieces import Growth, Piece
from printkit.style.page_style import PageStyle

_PITCH = 0.83


def figure(block: Figure, frame: Frame) -> list[Piece]:
    def draw(height: float) -> Drawing:
        drawing = block.sketch(frame.style, frame.width, min(height, frame.height))
        return frame.aligned(drawing, block.align)

    growth = None if block.grows == "no" else Growth(draw, last=block.grows == "rest")
    pieces = frame.tagged([Piece(draw(0), growth=growth)], block, block.text)
    if not isinstance(wording := block.wording, Twinned):
        return pieces
    return [piece.changed(lambda each: _glossed(each, wording, frame)) for piece in pieces]


def _glossed(picture: Drawing, wording: Twinned, frame: Frame) -> Drawing:
    style, width, align = frame.style, frame.width, frame.side("center" if frame.hug else "start")
    if frame.hug:
        width = max(picture.width, min(width, twins.least_width(wording, style.small, style)))
    second = twins.second_alone(wording, style.small, width, align, style)
    return flow.stack([picture, second], style.space("hair"), align)


def bits(block: Bits, frame: Frame) -> list[Piece]:
    return [_bits(frame.style, block.digits, block.before, frame.language)]


@lru_cache(maxsize=1024)
def _bits(paper: PageStyle, digits: str, before: str, language: str) -> Piece:
    changed = [a != b for a, b in zip(digits, before or digits, strict=True)]
    drawing = _row(paper, digits, changed, bool(before))
    return Piece(drawing.tagged(Tag(Bits.role, " ".join(digits), language)))


@lru_cache(maxsize=128)
def _change_mark(paper: PageStyle, place: int, pitch: float, height: float) -> Path:
    return paper.change_mark(Box(place * pitch, 0, pitch, height))


def _row(paper: PageStyle, digits: str, changed: list[bool], strong: bool) -> Drawing:
    """One run of text, so that it can be copied as a row."""
    style = paper.mono_bold if strong else paper.mono
    font = next(font for font in style.fonts if font.covers(digits))
    advance = font.measure(digits)[0] / len(digits) * style.size
    pitch, height = max(style.size * _PITCH, advance), style.line_height
    elements: list[Element] = [
        _change_mark(paper, n, pitch, height) for n, on in enumerate(changed) if on
    ]
    x, y = (pitch - advance) / 2, (height + style.cap_height) / 2
    elements.append(Text(x, y, digits, font, style.size, style.color, tracking=pitch - advance))
    return Drawing(len(digits) * pitch, height, tuple(elements))
