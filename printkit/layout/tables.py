"""Setting tables: columns as wide as their cells need, and rows that a page may end between."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import ge

from printkit.content.blocks import Item, Paragraph, Side, Table, Voice
from printkit.content.groups import Row, Stack
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Stroke, Tag
from printkit.drawing.shapes import line
from printkit.drawing.text import Align, Style, spans_of
from printkit.layout import twins
from printkit.layout.frame import Frame
from printkit.layout.grouping import carrying
from printkit.layout.pieces import NEVER, UNWELCOME, Growth, Piece, kept, under_one_tag
from printkit.layout.prose import style_of
from printkit.style.page_style import PageStyle

_NARROWEST_PROSE_EMS = 11
_ROW, _ROW_HEAD, _CELL = Tag("row"), Tag("row_head"), Tag("cell")


def table(block: Table, frame: Frame) -> list[Piece]:
    """As columns if they fit; or else with each row's first cell above it; or else as lists."""
    if not block.rows:
        return []
    for skip in (0, 1):
        if skip < len(block.rows[0]) and (widths := _widths(block, skip, frame)):
            return frame.tagged(_in_columns(block, skip, widths, frame), block)
    entries = [under_one_tag(_as_list(block, cells, frame), Tag("entry")) for cells in block.rows]
    return under_one_tag([p for each in entries for p in each], Tag("entries", "", frame.language))


def _heading_style(frame: Frame) -> Style:
    return frame.style.type("bold", "small", "heading")


def _measure(cell: Item, frame: Frame) -> tuple[float, float]:
    """The least width that a cell reads well in, and the most that it can use."""
    cell = Paragraph(cell) if isinstance(cell, str) else cell
    if isinstance(cell, Paragraph):
        return _measure_text(cell.text, spans_of(cell.text), cell.voice, frame.style)
    width = frame.piece(cell).drawing.width
    return width, width


@lru_cache(maxsize=4096)
def _measure_text(
    text: str, spans: Hashable, voice: Voice, paper: PageStyle
) -> tuple[float, float]:
    """`spans` keep apart, in the cache, phrases that differ only in what is bold."""
    style = style_of(voice, paper)
    most = twins.text_width(text, style, paper)
    whole = most if voice == "code" else min(most, _NARROWEST_PROSE_EMS * style.size)
    return (most if whole == most else max(whole, twins.least_width(text, style, paper))), most


def column_needs(block: Table, frame: Frame, skip: int = 0) -> tuple[list[float], list[float]]:
    """The least width of each column after the first `skip`, and the most that each can use."""
    style, padding, leasts, mosts = _heading_style(frame), frame.style.padding + 0.01, [], []
    hugging = frame.within(frame.width, hug=True)
    for index in range(skip, len(block.rows[0])):
        sizes = [_measure(cells[index], hugging) for cells in block.rows]
        if block.headings and (heading := block.headings[index]):
            least = twins.least_width(heading, style, frame.style)
            sizes.append((least, twins.text_width(heading, style, frame.style)))
        leasts.append(max(least for least, _ in sizes) + padding)
        mosts.append(max(most for _, most in sizes) + padding)
    return leasts, mosts


def _widths(block: Table, skip: int, frame: Frame) -> list[float]:
    """Of the columns after the first `skip`, or none if they cannot fit."""
    leasts, mosts = column_needs(block, frame, skip)
    if sum(leasts) > frame.width:
        return []
    asked = [frame.width * share for share in block.shares]
    if len(asked) == len(leasts) and all(map(ge, asked, leasts)):
        return asked
    if (spare := frame.width - sum(mosts)) < 0:
        share = (frame.width - sum(leasts)) / (sum(mosts) - sum(leasts))
        return [least + (most - least) * share for least, most in zip(leasts, mosts, strict=True)]
    if frame.hug:
        return mosts
    if block.wide is None or block.wide < skip:
        return [most + spare / len(mosts) for most in mosts]
    air = min(frame.style.em, spare / len(mosts) / 2)
    rest = spare - air * len(mosts)
    return [most + air + rest * (n == block.wide) for n, most in enumerate(mosts, skip)]


def _in_columns(block: Table, skip: int, widths: Sequence[float], frame: Frame) -> list[Piece]:
    style, padding = frame.style, frame.style.padding
    sides: list[Side] = ["start"] * len(block.rows[0])
    sides[: len(block.align)] = block.align
    places = list(zip(widths, sides[skip:], strict=False))
    insides = [frame.within(width - padding, hug=True) for width, _ in places]

    def across(cells: Sequence[Drawing], tags: Sequence[Tag], at_foot: bool = False) -> Drawing:
        parts = [
            _in_cell(cell, tag, width - padding or frame.width, frame.side(side), padding)
            for cell, tag, (width, side) in zip(cells, tags, places, strict=True)
        ]
        return frame.row(parts, 0, "bottom" if at_foot else "middle")

    def body_row(cells: Sequence[Item]) -> Piece:
        pairs = zip(cells[skip:], insides, strict=True)
        tags = [_ROW_HEAD if cells[0] else _CELL, *[_CELL] * (len(cells) - 1)]
        drawn = across([inside.piece(cell).drawing for cell, inside in pairs], tags[skip:])
        if skip:
            first = frame.piece(cells[0]).drawing.tagged(tags[0])
            drawn = flow.stack([first, drawn], 0, frame.side("start"))
        drawn = drawn.tagged(_ROW)

        def ruled(height: float) -> Drawing:
            air = min(max(style.space("hair"), (height - drawn.height) / 2), style.space("tight"))
            return _ruled(drawn, air, style.hairline, widths if block.boxed else (), frame)

        return Piece(ruled(0), growth=Growth(ruled))

    rows = list(map(body_row, block.rows))
    rows = [*rows[:-2], *kept(rows[-2:], UNWELCOME)]
    if not any(block.headings[skip:]):
        return rows
    headings = [
        twins.paragraph(text, _heading_style(frame), width - padding, frame.side(side), style)
        for text, (width, side) in zip(block.headings[skip:], places, strict=True)
    ]
    tags = [Tag("column_head", words=text) if text else _CELL for text in block.headings[skip:]]
    corner = [flow.space().tagged(_CELL)] * skip  # so that the headings keep to their columns
    drawn = flow.stack([*corner, across(headings, tags, at_foot=True)]).tagged(Tag("header"))
    head = Piece(_ruled(drawn, style.space("hair"), style.pen, (), frame), cost=NEVER)
    return [head, rows[0], *carrying(rows[1:], [head], 0)]


@lru_cache(maxsize=1024)
def _in_cell(content: Drawing, tag: Tag, width: float, align: Align, padding: float) -> Drawing:
    return flow.padded(flow.placed(content, width, align=align), padding / 2, 0).tagged(tag)


def _ruled(
    cells: Drawing, air: float, under: Stroke, widths: Sequence[float], frame: Frame
) -> Drawing:
    """A row with a line under it and, given the columns' widths, between them."""
    width, height = cells.width, cells.height + 2 * air
    lines = [line((0, height - under.width / 2), (width, height - under.width / 2), under)]
    for edge in accumulate(widths, initial=0.0) if widths else ():
        x = edge if frame.direction == "ltr" else width - edge
        lines.append(line((x, 0), (x, height), under))
    return Drawing(width, height, (cells.at(0, air), *lines))


def _as_list(block: Table, cells: Sequence[Item], frame: Frame) -> list[Piece]:
    """A row's cells under its first, each after its heading."""
    headings = block.headings or [""] * len(cells)
    entries = [
        Row([Paragraph(heading, "strong") if heading else "", cell])
        for heading, cell in zip(headings[1:], cells[1:], strict=True)
        if cell
    ]
    rule = Piece(flow.rule(frame.width, frame.style.hairline), frame.style.space("tight"), NEVER)
    pieces = kept(frame.pieces(Stack([cells[0], Row(entries, "apart")], "hair")), NEVER)
    return [rule, *(p._replace(above=frame.style.space("hair")) for p in pieces[:1]), *pieces[1:]]
