"""Digits in cells: a row of bits, and a truth table."""

from collections.abc import Iterator, Sequence

from printkit.drawing.color import Color
from printkit.drawing.elements import Element, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import line, rectangle
from printkit.drawing.text import Style, fitted, overflows
from printkit.frozen import frozen

UNPICKED_INSET = 0.17
"""The share of a row's height left clear above and below a cell that is not picked."""


@frozen
class Captions:
    """Small words and numbers. The style is at its smallest size."""

    style: Style

    def within(self, texts: Sequence[str], cells: Sequence[Box], size: float) -> list[Element]:
        """All at one size, or none where they cannot fit."""
        style, floor = self.style.sized(size), self.style.size
        for _ in range(2):
            runs = tuple(
                run
                for text, cell in zip(texts, cells, strict=True)
                for run in fitted(text, style, cell, floor, most_lines=1)
            )
            style = style.sized(min((run.size for run in runs), default=size))
        return [] if overflows(runs) else list(runs)

    def height(self, step: float, row: Box) -> float:
        """What the positions' numbers take of a row whose cells are `step` wide."""
        return max(self.style.size * 1.3, min(step * 0.75, row.height * 0.3))

    def under(self, cells: Sequence[Box], top: float, height: float) -> list[Element]:
        """The cells' positions, counted from the right."""
        boxes = [Box(cell.x, top + height * 0.15, cell.width, height * 0.85) for cell in cells]
        return self.within([str(n) for n in range(len(cells), 0, -1)], boxes, height * 0.73)


@frozen
class Look:
    """The two styles are at their smallest size; digits and captions grow to suit their cells."""

    digit: Style
    small: Style
    color: Color
    fill: Color | None
    stroke: Stroke | None
    radius: float

    @property
    def captions(self) -> Captions:
        return Captions(self.small)

    def digit_in(self, digit: str, cell: Box, size: float, picked: bool) -> Sequence[Element]:
        color = self.color.readable_on() if picked else self.digit.color
        return fitted(digit, self.digit.sized(size).colored(color), cell, self.digit.size)


def slots(count: int, pick: int, box: Box) -> list[Box]:
    """A row's places from the left. The picked one, counted from the right, is wider."""
    shares = [1.45 if position == pick else 1 for position in range(count, 0, -1)]
    step = box.width / (sum(shares) or 1)
    return [
        box._replace(x=box.x + step * sum(shares[:n]), width=step * share)
        for n, share in enumerate(shares)
    ]


def bit_row(bits: str, pick: int, box: Box, look: Look, numbers: bool) -> Iterator[Element]:
    """The picked cell, counted from the right, is wider and taller than the rest."""
    places = slots(len(bits), pick, box)
    step = min((place.width for place in places), default=0)
    caption = look.captions.height(step, box) if numbers else 0
    height = box.height - caption
    lower = height * UNPICKED_INSET if 1 <= pick <= len(bits) else 0
    for position, bit, place in zip(range(len(bits), 0, -1), bits, places, strict=True):
        picked = position == pick
        cell = place._replace(height=height).inset(step * 0.05, 0 if picked else lower)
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
    if numbers:
        yield from look.captions.under(places, box.y + height, caption)


def barred_row(bits: str, box: Box, look: Look) -> Iterator[Element]:
    """A bar for each 1 and a stub for each 0, to tell at a glance, over the digits if they fit."""
    size = max(look.digit.size, min(box.width / (len(bits) or 1) * 1.56, box.height * 0.62))
    below = box._replace(y=box.bottom - size * 0.95, height=size * 0.95)
    digits = Captions(look.digit).within(bits, slots(len(bits), 0, below), size)
    floor = below.y if digits else box.bottom
    for bit, cell in zip(bits, slots(len(bits), 0, box), strict=True):
        tall = max(0, floor - box.y) * (1 if bit == "1" else 0.14)
        bar = Box(cell.x, floor - tall, cell.width, tall).inset(cell.width * 0.14, 0)
        yield Path(rectangle(bar, look.radius), look.color)
    yield from digits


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
    yield from look.captions.within(headings, [cell.inset(1, 0) for cell in cells], step * 0.52)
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


def table_across(
    cases: Sequence[Sequence[int]], headings: Sequence[str], box: Box, look: Look
) -> Iterator[Element]:
    """A column for each case, with the result at the bottom: as two registers combine."""
    step = box.height / 3
    box = box.centered(box.width, step * len(cases[0]))
    head = box.width * 0.34 if headings else 0
    width = (box.width - head) / len(cases)
    yield Path(rectangle(box, look.radius), look.fill, look.stroke)
    names = [Box(box.x, box.y + n * step, head, step).inset(1, 0) for n in range(len(headings))]
    yield from look.captions.within(headings, names, step * 0.58)
    lefts = [box.x + head + n * width for n in range(len(cases))]
    if look.stroke:
        yield line((box.x, box.bottom - step), (box.right, box.bottom - step), look.stroke)
        for x in lefts[not headings :]:
            yield line((x, box.y), (x, box.bottom), look.stroke)
    for x, case in zip(lefts, cases, strict=True):
        for number, bit in enumerate(case):
            cell = Box(x, box.y + number * step, width, step)
            picked = number == len(case) - 1 and bit == 1
            if picked:
                badge = cell.centered(min(width * 0.8, step * 1.15), step * 0.84)
                yield Path(rectangle(badge, look.radius * 0.7), look.color)
            yield from look.digit_in(str(bit), cell, step * 0.88, picked)
