"""Setting headings and paragraphs."""

from functools import lru_cache

from printkit.content.blocks import Heading, Paragraph, Side, Voice
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Tag, Text
from printkit.drawing.text import Style, label, paragraph, text_width
from printkit.language.twins import Twinned
from printkit.layout import twins
from printkit.layout.frame import Frame
from printkit.layout.pieces import INSIDE, NEVER, Piece, under_one_tag
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle
from printkit.style.scales import Space
from printkit.themes.faces import Face

_TALLEST_WHOLE, _LINES_TOGETHER = 0.16, 2
_ABOVE: dict[int, Space] = {1: "wide", 2: "apart"}


def heading(block: Heading, frame: Frame) -> list[Piece]:
    style = frame.style
    if block.level == 1:
        drawing = style.banner(block.text, block.note, frame.width)
        if isinstance(block.text, Twinned):
            drawing = flow.stack([drawing, second_of(block.text, frame)], style.space("hair"))
    elif block.level == 2:
        drawing = _noted(block, frame) if block.note else _ruled(block.text, frame)
    else:
        drawing = _set(block.text, style.type("bold", "body", "heading"), frame)
    above = style.space(_ABOVE.get(block.level, "none"))
    words = f"{block.text}, {block.note}" if block.note and block.level == 1 else block.text
    return frame.tagged([Piece(drawing, above, NEVER)], block, words=words, rank=block.level)


def _noted(block: Heading, frame: Frame) -> Drawing:
    style, gap = frame.style, frame.style.space("near")
    note = as_paragraph(label(block.note, style.mono), block.note)
    rest = frame.width - note.width - gap
    if text_width(block.text, style.type("display", "heading")) > rest:
        below = as_paragraph(_set(block.note, style.mono, frame), block.note)
        return flow.stack([_ruled(block.text, frame), below])
    return frame.row(
        [frame.placed(_ruled(block.text, frame.within(rest)), width=rest), note], gap, "middle"
    )


def _ruled(text: str, frame: Frame) -> Drawing:
    style, gap = frame.style.type("display", "heading", "heading"), frame.style.space("near")
    words = twins.label(text, style, frame.style)
    rest = frame.width - words.width - gap
    if rest < frame.style.em or frame.hug:
        return _set(text, style, frame)
    return frame.row([words, _rule(frame.style, Size(rest, style.line_height))], gap)


@lru_cache(maxsize=256)  # numbered headings differ more often than their widths do
def _rule(style: PageStyle, size: Size) -> Drawing:
    return style.part(Face(("sheet_rule",)), size, shared=False)


@lru_cache(maxsize=128)
def style_of(voice: Voice, style: PageStyle) -> Style:
    return {
        "body": style.body,
        "strong": style.bold,
        "lead": style.type("text", "lead"),
        "note": style.small,
        "code": style.mono,
        "fine": style.fine,
    }[voice]


def running_text(block: Paragraph, frame: Frame) -> list[Piece]:
    style = style_of(block.voice, frame.style)
    whole = _set(block.text, style, frame, block.align)
    languages = 2 if isinstance(block.text, Twinned) else 1
    tall = whole.height > frame.height * _TALLEST_WHOLE * languages
    parts = _in_parts(block, style, whole, frame) if tall else [whole]
    pieces = [Piece(part, cost=INSIDE * 3) for part in parts]
    pieces[-1] = pieces[-1]._replace(cost=INSIDE)
    role = "fine" if block.voice == "fine" else block.role
    tag = Tag(role, "", frame.language, block.text)
    if tall and isinstance(block.text, Twinned):  # whose twin is a piece, with a tag of its own
        return [*under_one_tag(pieces[:-1], tag), *under_one_tag(pieces[-1:], Tag(role))]
    return under_one_tag(pieces, tag)


def as_paragraph(drawing: Drawing, words: str) -> Drawing:
    """For words that are set with no block of their own, such as a caption."""
    return drawing.tagged(Tag(Paragraph.role, words=words))


def _set(text: str, style: Style, frame: Frame, side: Side = "start") -> Drawing:
    width = frame.width
    if frame.hug:
        width = min(width, twins.text_width(text, style, frame.style) + 0.01)
    return twins.paragraph(text, style, width, frame.side(side), frame.style, frame.hug)


def second_of(text: Twinned, frame: Frame, side: Side = "start") -> Drawing:
    return twins.second_alone(text, frame.style.body, frame.width, frame.side(side), frame.style)


def _in_parts(block: Paragraph, style: Style, whole: Drawing, frame: Frame) -> list[Drawing]:
    if not isinstance(block.text, Twinned):
        return _parted(whole, style)
    first = paragraph(block.text, style, whole.width, frame.side(block.align))
    return [*_parted(first, style), second_of(block.text, frame.within(whole.width), block.align)]


def _parted(whole: Drawing, style: Style) -> list[Drawing]:
    """A long paragraph in parts, so that a page can end in it but never leave one line alone."""
    step = style.line_height * _LINES_TOGETHER
    count = max(1, int(whole.height / step + 0.01))
    runs: list[list[Text]] = [[] for _ in range(count)]
    for run in whole.elements:
        assert isinstance(run, Text)
        index = min(count - 1, int(run.y / step))
        runs[index].append(run._replace(y=run.y - index * step))
    heights = [*[step] * (count - 1), whole.height - step * (count - 1)]
    return [Drawing.of((whole.width, h), each) for h, each in zip(heights, runs, strict=True)]
