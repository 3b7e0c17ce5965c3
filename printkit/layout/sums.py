"""Setting captioned rows like a sum: captions end on one line, and digits make columns."""

from collections.abc import Sequence
from functools import lru_cache

from printkit.content.blocks import Item, Paragraph, Table, Voice
from printkit.content.groups import Row
from printkit.content.questions import Digits, Line, Places, Sum
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element, Group, Stroke, Tag
from printkit.drawing.shapes import line
from printkit.drawing.text import Align
from printkit.layout import twins
from printkit.layout.frame import Frame
from printkit.layout.pieces import Growth, Piece
from printkit.layout.prose import as_paragraph, style_of
from printkit.style.page_style import PageStyle

_CAPTION_EMS = 6
"""The same for every sum, so that the digits of one question stand under those of the last."""


def sum_(block: Sum, frame: Frame) -> list[Piece]:
    """Where the frame is too narrow for captions beside their rows, they go above them."""
    style, gap, inner = frame.style, frame.style.space("tight"), frame.within(frame.width, hug=True)
    values = [_value(each.value, inner) for each in block.lines]
    across = max(value.drawing.width for value in values)
    words = [_as_words(each.caption) for each in block.lines]
    blocks = [
        None if text else inner.piece(each.caption).drawing
        for each, text in zip(block.lines, words, strict=True)
    ]
    room = frame.width - across - gap
    least = max(
        drawn.width if drawn else _least(style, *text) if text else 0
        for drawn, text in zip(blocks, words, strict=True)
    )
    above = least > room
    tabular = all(isinstance(each.caption, Digits) for each in block.lines)
    side = least if tabular else max(least, min(room, style.em * _CAPTION_EMS))
    side = min(max(across, least), frame.width) if above else side
    align = frame.side("start" if above else "end")
    captions = [
        _caption(style, *text, side, align) if text else flow.placed(drawn, side, align=align)
        for drawn, text in zip((each or flow.space() for each in blocks), words, strict=True)
    ]
    width = max(side, across) if above else side + gap + across
    rule = Stroke(style.color("ink"), 0.9)
    ltr = frame.direction == "ltr" or tabular
    caption_x, value_x = (0, width - across) if ltr else (width - side, 0)
    rule_ends = (0, width) if tabular else (value_x, value_x + across)

    def arrange(drawings: Sequence[Drawing], air: float) -> Drawing:
        elements: list[Element] = []
        y = 0.0
        for n, (each, caption, value) in enumerate(
            zip(block.lines, captions, drawings, strict=True)
        ):
            y += air if n and not tabular and _is_parted(block.lines[n - 1]) else 0
            if each.ruled:
                elements.append(line((rule_ends[0], y), (rule_ends[1], y), rule))
                y += style.space("hair")
            height = caption.height if above else max(caption.height, value.height)
            cells = []
            if each.caption:
                cells.append(caption.at(caption_x, y + (height - caption.height) / 2))
            if above:
                y, height = y + height, value.height
            if each.value:
                x = value_x + (across - value.width) / 2
                cells.append(value.at(x, y + (height - value.height) / 2))
            elements += [_table_row(cells, heads=not n)] if tabular else cells
            y += height
        return Drawing(width, y, tuple(elements), tag=Tag(Table.role) if tabular else None)

    air = style.space("hair")
    smallest = arrange([value.drawing for value in values], air)

    def draw(height: float) -> Drawing:
        """Answer spaces and the air between rows each get the same share of what they could use."""
        wants = [v.growth.largest.height - v.drawing.height if v.growth else 0 for v in values]
        most = sum(wants) + air * (len(values) - 1)
        share = min(1, (height - smallest.height) / max(most, 1))
        grown = [
            value.at_most(value.drawing.height + want * share)
            for value, want in zip(values, wants, strict=True)
        ]
        return arrange(grown, air * (1 + share))

    return [Piece(smallest, growth=Growth(draw))]


def _table_row(cells: Sequence[Element], heads: bool) -> Group:
    """Digits beside digits are a truth table, where the inputs head each row."""
    roles = ("column_head", "column_head") if heads else ("row_head", "cell")
    tagged = (Group((cell,), tag=Tag(role)) for cell, role in zip(cells, roles, strict=True))
    return Group(tuple(tagged), tag=Tag("row"))


def _value(value: Item, frame: Frame) -> Piece:
    return _choices(value, frame) if isinstance(value, Row) else frame.piece(value)


@lru_cache(maxsize=64)  # a game can give many questions the same row
def _choices(row: Row, frame: Frame) -> Piece:
    return frame.piece(row)


def _is_parted(before: Line) -> bool:
    """The numbers of places sit right on their row."""
    return not isinstance(before.value, Places)


def _as_words(caption: Item) -> tuple[str, Voice] | None:
    if isinstance(caption, Paragraph):
        return caption.text, caption.voice
    return (caption, "note") if caption and isinstance(caption, str) else None


@lru_cache(maxsize=512)
def _least(style: PageStyle, text: str, voice: Voice) -> float:
    small = style_of(voice, style)._replace(size=style.small.size)
    return twins.least_width(text, small, style) + 0.01


@lru_cache(maxsize=512)
def _caption(style: PageStyle, text: str, voice: Voice, width: float, align: Align) -> Drawing:
    small = style_of(voice, style)._replace(size=style.small.size, leading=1.1)
    return as_paragraph(twins.paragraph(text, small, width, align, style, caption=True), text)
