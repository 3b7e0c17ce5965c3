"""Digits in cells: a row of bits, and a truth table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.drawing.color import Color
from printkit.drawing.elements import Element, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import line, rectangle
from printkit.drawing.text import Style, fitted, overflows


@dataclass(frozen=True, slots=True)
class Look:
    """The two styles are at their smallest size; digits and captions grow to suit their cells."""

    digit: Style
    small: Style
    color: Color
    fill: Color | None
    stroke: Stroke | None
    radius: float

    def digit_in(self, digit: str, cell: Box, size: float, picked: bool) -> Sequence[Element]:
        color = self.color.readable_on() if picked else self.digit.color
        return fitted(digit, self.digit.sized(size).colored(color), cell, self.digit.size)

    def captions(self, texts: Sequence[str], cells: Sequence[Box], size: float) -> list[Element]:
        """All at one size, or none where they cannot fit."""
        style, floor = self.small.sized(size), self.small.size
        for _ in range(2):
            runs = tuple(
                run
                for text, cell in zip(texts, cells, strict=True)
                for run in fitted(text, style, cell, floor, most_lines=1)
            )
            style = style.sized(min((run.size for run in runs), default=size))
        return [] if overflows(runs) else list(runs)


def bit_row(bits: str, pick: int, box: Box, look: Look, numbers: bool) -> Iterator[Element]:
    """The picked cell, counted from the right, is wider and taller than the rest."""
    extra = 0.45 if 1 <= pick <= len(bits) else 0
    step = box.width / (len(bits) + extra or 1)
    caption = max(look.small.size * 1.3, step * 0.75) if numbers else 0
    height = box.height - caption
    x, below = box.x, []
    for position, bit in zip(range(len(bits), 0, -1), bits, strict=True):
        picked = position == pick
        slot = Box(x, box.y, step * (1 + extra * picked), height)
        cell = slot.inset(step * 0.05, 0 if picked or not extra else height * 0.17)
        fill, stroke = (look.color, None) if picked else (look.fill, look.stroke)
        yield Path(rectangle(cell, look.radius), fill, stroke)
        yield from look.digit_in(
            bit,
            cell,
            min(
                cell.width * (1.3 if look.stroke or picked else 1.56),
                cell.height * (0.9 if picked else 1.1),
            ),
            picked,
        )
        below.append(Box(x, slot.bottom + caption * 0.15, slot.width, caption * 0.85))
        x = slot.right
    if numbers:
        yield from look.captions([str(n) for n in range(len(bits), 0, -1)], below, step * 0.55)


def table(
    rows: Sequence[Sequence[int]], headings: Sequence[str], box: Box, look: Look
) -> Iterator[Element]:
    """The last column is the result. A short table keeps its rows near the usual height."""
    head = 0.8 if headings else 0
    step = box.height / (max(len(rows), 3) + head)
    box = box.centered(box.width, step * (len(rows) + head))
    width = box.width / len(rows[0])
    top = box.y + step * head
    yield Path(rectangle(box, look.radius), look.fill, look.stroke)
    cells = [Box(box.x + n * width, box.y, width, step * head) for n in range(len(headings))]
    yield from look.captions(headings, [cell.inset(1, 0) for cell in cells], step * 0.52)
    if look.stroke:
        yield line((box.right - width, box.y), (box.right - width, box.bottom), look.stroke)
        if headings:
            yield line((box.x, top), (box.right, top), look.stroke)
    for number, row in enumerate(rows):
        for column, bit in enumerate(row):
            cell = Box(box.x + column * width, top + number * step, width, step)
            picked = column == len(row) - 1 and bit == 1
            if picked:
                badge = cell.centered(min(width * 0.8, step * 1.5), step * 0.84)
                yield Path(rectangle(badge, look.radius * 0.7), look.color)
            yield from look.digit_in(str(bit), cell, step * 0.8, picked)
