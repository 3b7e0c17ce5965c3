"""Where a shift takes each bit: a row of letters before, and the same row after."""

from collections.abc import Iterator, Sequence

from printkit.drawing.art.digits import Look, slots
from printkit.drawing.elements import Element, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import arrow, line, rectangle


def moves_table(
    before: str, after: str, headings: Sequence[str], box: Box, look: Look
) -> Iterator[Element]:
    """An arrow follows each bit that moves by one place. What comes in at the end is picked out."""
    head = box.width * 0.27 if headings else 0
    step = min(box.height / 3, (box.width - head) / len(before) * 1.7)
    box = box.centered(box.width, step * 3)
    tops = box.y, box.bottom - step
    names = [Box(box.x, top, head, step).inset(1, 0) for top in tops[: len(headings)]]
    captions = look.captions.within(headings, names, step * 0.58)
    head *= bool(captions)
    yield Path(rectangle(box, look.radius), look.fill, look.stroke)
    yield from captions
    if look.stroke and head:
        yield line((box.x + head, box.y), (box.x + head, box.bottom), look.stroke)
    row = Box(box.x + head, 0, box.width - head, step).inset(box.width * 0.015, 0)
    above, below = (slots(len(before), 0, row._replace(y=top)) for top in tops)
    size, pen = min(step * 0.88, above[0].width * 1.3), Stroke(look.digit.color, step * 0.06)
    for letter, cell in zip(before, above, strict=True):
        yield from look.digit_in(letter, cell, size, False)
    for place, (letter, cell) in enumerate(zip(after, below, strict=True)):
        comes_in = letter not in before or abs(before.index(letter) - place) > 1
        if comes_in:
            yield Path(rectangle(cell.inset(0, step * 0.08), look.radius * 0.7), look.color)
        else:
            start = above[before.index(letter)]
            ends = (start.center[0], start.bottom + step * 0.1), (cell.center[0], cell.y)
            yield arrow(*ends, pen, step * 0.3)
        yield from look.digit_in(letter, cell, size, comes_in)
