"""Where a shift takes each bit: a row of letters before, and the same row after."""

from collections.abc import Iterator, Sequence

from printkit.drawing.art.digits import Look, slots
from printkit.drawing.elements import Element, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import arrow, line, rectangle

_HEADINGS = 0.27
"""Their share of the width."""


def moves_table(
    before: str, after: str, headings: Sequence[str], box: Box, look: Look
) -> Iterator[Element]:
    """An arrow follows each bit that moves by one place. What comes in at the end is picked out."""
    roomy = box.width * (1 - _HEADINGS) / len(before) >= look.digit.size * 0.8
    head = box.width * _HEADINGS if headings and roomy else 0
    step = min(box.height / 3, (box.width - head) / len(before) * 1.7)
    box = box.centered(box.width, step * 3)
    tops = box.y + step * 0.06, box.bottom - step * 1.06
    names = [Box(box.x, top, head, step).inset(1, 0) for top in tops[: len(headings)]]
    captions = look.captions.within(headings, names, step * 0.58)
    head *= bool(captions)
    yield Path(rectangle(box, look.radius), look.fill, look.stroke)
    yield from captions
    if look.stroke and head:
        yield line((box.x + head, box.y), (box.x + head, box.bottom), look.stroke)
    row = Box(box.x + head, 0, box.width - head, step).inset(box.width * 0.015, 0)
    above, below = (slots(len(before), 0, row._replace(y=top)) for top in tops)
    size, pen = min(step * 0.88, above[0].width * 1.22), Stroke(look.digit.color, step * 0.06)
    sources = dict(zip(before, above, strict=True))
    entering = {
        letter
        for place, letter in enumerate(after)
        if letter not in before or abs(before.index(letter) - place) > 1
    }
    for letter, cell in zip(before + after, above + below, strict=True):
        if letter in entering:
            yield Path(rectangle(cell.inset(0, step * 0.08), look.radius * 0.7), look.color)
        yield from look.digit_in(letter, cell, size, letter in entering)
    for letter, cell in zip(after, below, strict=True):
        if letter not in entering:
            start = sources[letter].center[0], sources[letter].bottom + step * 0.1
            yield arrow(start, (cell.center[0], cell.y), pen, step * 0.3)
