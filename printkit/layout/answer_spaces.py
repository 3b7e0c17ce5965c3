"""Setting the spaces that a pupil writes in or circles, and the digits that line up with them."""

from functools import lru_cache

from printkit.content.blocks import Figure
from printkit.content.questions import (
    AnswerBox,
    AnswerLine,
    Cells,
    Choice,
    Diagram,
    Digits,
    NameLine,
    Places,
    Remark,
)
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Path, Stroke, Tag, Text
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import joined, polyline, rectangle
from printkit.drawing.text import Style, label, paragraph, text_width
from printkit.layout import twins
from printkit.layout.frame import Frame
from printkit.layout.pieces import NEVER, Growth, Piece
from printkit.layout.prose import as_paragraph
from printkit.reading.lengths import MM
from printkit.style.page_style import PageStyle

PENCIL, CRAYON = 7.2 * MM, 11 * MM
"""The least room to write a character in, and the same for a small child."""
_CELL_EMS, _TALLEST_CELL, _LINE_EMS, _RING_EMS = 1.55, 1.4, 19, 0.32


def _pitch(style: PageStyle) -> float:
    return max(PENCIL, style.em * _CELL_EMS)


def _edge(style: PageStyle) -> Stroke:
    return Stroke(style.color("ink"), 0.7)


def _stretched(least: float, height: float) -> float:
    """In whole points, so that few sizes are ever drawn."""
    return least + int(min(max(height - least, 0), least * (_TALLEST_CELL - 1)))


def digits(block: Digits, frame: Frame) -> list[Piece]:
    return [Piece(_given(frame.style, block.digits))]


@lru_cache(maxsize=1024)
def _given(style: PageStyle, text: str) -> Drawing:
    row = _spaced(text, style.type("mono", "lead"), _pitch(style), style.body.line_height)
    return row.tagged(Tag(Digits.role, " ".join(text)))


def _spaced(text: str, style: Style, pitch: float, height: float) -> Drawing:
    """One run of text, not one a digit, so that it can be copied as a row."""
    font = next(font for font in style.fonts if font.covers(text))
    advance = font.measure(text)[0] / len(text) * style.size
    x, y = (pitch - advance) / 2, (height + style.cap_height) / 2
    run = Text(x, y, text, font, style.size, style.color, tracking=pitch - advance)
    return Drawing(len(text) * pitch, height, (run,))


def places(block: Places, frame: Frame) -> list[Piece]:
    return [Piece(_places(frame.style, tuple(block.numbers)))]


@lru_cache(maxsize=32)
def _places(style: PageStyle, numbers: tuple[int, ...]) -> Drawing:
    pitch, small = _pitch(style), style.small
    labels = [label(str(number), small) for number in numbers]
    # Only the first can be too wide for its cell, and it has room to its left.
    elements = (
        each.at((n + 1) * pitch - max(each.width + small.size / 8, (pitch + each.width) / 2), 0)
        for n, each in enumerate(labels)
    )
    row = Drawing(pitch * len(numbers), small.line_height, tuple(elements), bleed=small.size)
    said = style.words("spoken.places", numbers=", ".join(map(str, numbers)))
    return row.shared("places").tagged(Tag(Places.role, said))


def _said(answer: str, frame: Frame, boxes: int = 1) -> str:
    """What a space for an answer is, or what is written in it. Only a key has that."""
    words = frame.style.words
    if frame.answers and answer.strip():
        return words("spoken.answer", answer=answer.strip())
    return words("spoken.boxes", count=boxes) if boxes > 1 else words("spoken.space")


def cells(block: Cells, frame: Frame) -> list[Piece]:
    style, pitch = frame.style, _pitch(frame.style)
    ink = style.type("mono-bold", "lead", "answer") if frame.answers else None
    tag = Tag(block.role, _said(" ".join(block.digits), frame, len(block.digits)))

    def draw(height: float) -> Drawing:
        empty = _cells(style, len(block.digits), _stretched(pitch, height))
        elements = [empty.at(0, 0)]
        if ink:
            elements += _spaced(block.digits, ink, pitch, empty.height).elements
        return Drawing(*empty.size, tuple(elements), tag=tag)

    return [Piece(draw(0), growth=Growth(draw))]


@lru_cache(maxsize=256)
def _cells(style: PageStyle, count: int, height: float) -> Drawing:
    pitch, edge = _pitch(style), _edge(style)
    box = Box(0, 0, count * pitch, height)
    outline = Path(rectangle(box, min(style.radius, 2)), WHITE, edge)
    walls = joined(polyline([(n * pitch, 0), (n * pitch, height)]) for n in range(1, count))
    elements = (outline, Path(walls, stroke=edge)) if count > 1 else (outline,)
    return Drawing(*box[2:], elements, "cells", 1)


def box(block: AnswerBox, frame: Frame) -> list[Piece]:
    style = frame.style
    height = max(CRAYON, style.em * 2.2) if block.large else _pitch(style) * 1.15
    area = Box(0, 0, height * (1.1 if block.large else 1.9), height)
    drawing = Drawing.of(area[2:], [Path(rectangle(area, 2), WHITE, _edge(style))])
    if frame.answers:
        ink = style.type("mono-bold", "heading" if block.large else "lead", "answer")
        drawing = drawing.with_elements(label(block.text, ink).centered_in(area))
    return [Piece(drawing.tagged(Tag(block.role, _said(block.text, frame))))]


def line(block: AnswerLine, frame: Frame) -> list[Piece]:
    style = frame.style
    width = min(frame.width, style.em * _LINE_EMS)
    ink = style.type("bold", "small", "answer")
    words = twins.paragraph(block.text, ink, width, frame.side("start"), style)
    least = max(words.height, _pitch(style) * 1.1)
    tag = Tag(block.role, _said(block.text, frame))

    def draw(height: float) -> Drawing:
        room = flow.placed(_shown(words, frame), 0, _stretched(least, height), vertical="bottom")
        return flow.stack([room, flow.rule(width, _edge(style))]).tagged(tag)

    return [Piece(draw(0), growth=Growth(lambda height: draw(height - 1)))]


def remark(block: Remark, frame: Frame) -> list[Piece]:
    small = frame.style.small
    width = min(frame.width, frame.style.em * _LINE_EMS)
    words = twins.paragraph(block.text, small, width, frame.side("end"), frame.style)
    return frame.tagged([Piece(_shown(words, frame))], block, words=block.text * frame.answers)


def _shown(answer: Drawing, frame: Frame) -> Drawing:
    return answer if frame.answers else flow.space(*answer.size)


def choice(block: Choice, frame: Frame) -> list[Piece]:
    style, room = frame.style, frame.style.em * _RING_EMS
    item = frame.within(frame.width - 3 * room, hug=True).piece(block.item).drawing
    # A word's ring has round ends, which need more room.
    small = item.height < style.em * 2
    drawing = (
        flow.padded(item, room * 1.3, style.space("hair")) if small else flow.padded(item, room)
    )
    if not (frame.answers and block.right):
        return [Piece(drawing.tagged(Tag(block.role)))]
    ring = Stroke(style.color("answer"), style.em / 8)
    radius, said = min(drawing.height / 2, style.em * 0.9), style.words("spoken.circled")
    around = flow.framed(flow.space(*drawing.size), None, ring, radius)
    ringed = around.tagged(Tag(Figure.role, said)).with_elements(drawing.at(0, 0))
    return [Piece(ringed.tagged(Tag("chosen")))]


def diagram(block: Diagram, frame: Frame) -> list[Piece]:
    """A picture is read as a whole, so its answers are said after its text."""
    answers = [frame.piece(each).drawing for each in block.answers]
    pairs = zip(block.captions, answers, strict=True)
    text = ". ".join(
        [block.text, *(f"{name}: {each.tag.text}" for name, each in pairs if each.tag)]
    )
    return frame.tagged([Piece(block.sketch(frame.style, answers))], block, text)


def name_line(block: NameLine, frame: Frame) -> list[Piece]:
    style, gap = frame.style, frame.style.space("near")
    caption, after = as_paragraph(twins.label(block.caption, style.bold, style), block.caption), []
    if block.after:
        width = min(text_width(block.after, style.body) + 1, frame.width / 4)
        after = [
            as_paragraph(paragraph(block.after, style.body, width, frame.side("end")), block.after)
        ]
    room = max(style.em, frame.width - sum(each.width + gap for each in (caption, *after)))
    name = paragraph(block.name, style.body, room, frame.side("start"))
    written = flow.placed(as_paragraph(name, block.name), 0, _pitch(style), vertical="bottom")
    ruled = flow.stack([written, flow.rule(room, _edge(style))])
    if not block.name:
        ruled = ruled.tagged(Tag(AnswerLine.role, _said("", frame)))
    whole = frame.row([caption, ruled, *after], gap, "bottom")
    return frame.tagged([Piece(whole, cost=NEVER)], block)
