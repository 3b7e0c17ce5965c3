"""Putting drawings together: in stacks, rows and pagefuls."""

from collections.abc import Iterable, Iterator, Sequence

from printkit.drawing.color import Color
from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.shapes import line, rectangle
from printkit.drawing.text import SHARE, Align, VerticalAlign


def space(width: float = 0, height: float = 0) -> Drawing:
    return Drawing(width, height)


def stack(
    blocks: Iterable[Drawing], gap: float = 0, align: Align = "left", width: float = 0
) -> Drawing:
    parts = list(blocks)
    width = max([width, *[part.width for part in parts]])
    elements, y = [], 0.0
    for part in parts:
        elements.append(part.at((width - part.width) * SHARE[align], y))
        y += part.height + gap
    return Drawing(width, max(0, y - gap), tuple(elements))


def row(
    blocks: Iterable[Drawing], gap: float = 0, align: VerticalAlign = "top", height: float = 0
) -> Drawing:
    parts = list(blocks)
    height = max([height, *[part.height for part in parts]])
    elements, x = [], 0.0
    for part in parts:
        elements.append(part.at(x, (height - part.height) * SHARE[align]))
        x += part.width + gap
    return Drawing(max(0, x - gap), height, tuple(elements))


def read_across(parts: Sequence[Drawing], gap: float, align: VerticalAlign, rtl: bool) -> Drawing:
    """A row that starts at either end, and that a screen reader takes in the same order."""
    if not rtl:
        return row(parts, gap, align)
    return row(parts[::-1], gap, align).read_in(reversed(range(len(parts))))


def justified(blocks: Sequence[Drawing], width: float, align: VerticalAlign = "middle") -> Drawing:
    """A row with its ends at the two edges."""
    spare = width - sum(block.width for block in blocks)
    return row(blocks, spare / max(1, len(blocks) - 1), align)


def separated(blocks: Iterable[Drawing], separator: Drawing) -> list[Drawing]:
    return [part for block in blocks for part in (separator, block)][1:]


def wrapped(
    blocks: Iterable[Drawing], width: float, gap: float, down: float, rtl: bool = False
) -> Drawing:
    """As many rows as the blocks need."""
    rows: list[list[Drawing]] = []
    used = float("inf")
    for block in blocks:
        if used + block.width > width + 0.01:
            rows.append([])
            used = 0
        rows[-1].append(block)
        used += block.width + gap
    lines = (row(each[::-1] if rtl else each, gap, "middle") for each in rows)
    return stack(lines, down, "right" if rtl else "left")


def placed(
    block: Drawing,
    width: float = 0,
    height: float = 0,
    align: Align = "center",
    vertical: VerticalAlign = "middle",
) -> Drawing:
    """A block in a space of at least this size."""
    width, height = max(width, block.width), max(height, block.height)
    x, y = (width - block.width) * SHARE[align], (height - block.height) * SHARE[vertical]
    return Drawing(width, height, (block.at(x, y),))


def padded(block: Drawing, across: float, down: float | None = None) -> Drawing:
    down = across if down is None else down
    return placed(block, block.width + 2 * across, block.height + 2 * down)


def framed(
    block: Drawing, fill: Color | None = None, stroke: Stroke | None = None, radius: float = 0
) -> Drawing:
    edge = block.box.inset(stroke.width / 2 if stroke else 0)
    return Drawing.of(block.size, [Path(rectangle(edge, radius), fill, stroke), block.at(0, 0)])


def rule(width: float, stroke: Stroke) -> Drawing:
    y = stroke.width / 2
    return Drawing(width, stroke.width, (line((0, y), (width, y), stroke),))


def columns(width: float, count: int, gap: float) -> float:
    """The width of each of some equal columns."""
    return (width - gap * (count - 1)) / count


def paginate(
    blocks: Iterable[Drawing], height: float, gap: float, first_height: float | None = None
) -> Iterator[list[Drawing]]:
    """Blocks in pagefuls. No block is ever split."""
    page: list[Drawing] = []
    room = height if first_height is None else first_height
    for block in blocks:
        if block.height > room + 0.01 and page:
            yield page
            page, room = [], height
        page.append(block)
        room -= block.height + gap
    if page:
        yield page
