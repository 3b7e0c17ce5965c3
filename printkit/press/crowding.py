"""Whether a page has too much in one place, or too little: text on text, and bare paper."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Path, Shared, Text
from printkit.drawing.geometry import IDENTITY, Box
from printkit.press.inspection import Mark, marks_in

# A run's box reaches to its tallest letter all along, so neighbouring lines may touch by this much.
_TOUCH_EMS = 0.2
_WIDEST_GAP = 0.06


def overlapping_text(marks: Sequence[Mark]) -> Iterator[tuple[Text, Text]]:
    """Runs that print over each other. A shared drawing's own are for its own inspection."""
    found = [
        (mark.box, mark)
        for mark in marks
        if (type(mark.element) is Text or _texts_of(mark)) and _upright(mark)
    ]
    found.sort(key=lambda each: each[0].y)
    for index, ((left, top, width, height), upper) in enumerate(found, 1):
        right, bottom = left + width, top + height
        for later in range(index, len(found)):
            (x, y, across, _), lower = found[later]
            if y >= bottom:
                break
            if x < right - 0.5 and x + across > left + 0.5:
                yield from _clashes(upper, lower)


def _upright(mark: Mark) -> bool:
    """The box around slanted text says too little about where its letters are."""
    return mark.transform.a == 0 or mark.transform.b == 0


def _texts_of(mark: Mark) -> Sequence[Mark]:
    if isinstance(mark.element, Shared):
        return _shared_texts(mark.element.drawing)
    return [mark] if isinstance(mark.element, Text) else []


@lru_cache(maxsize=256)
def _shared_texts(drawing: Drawing) -> tuple[Mark, ...]:
    return tuple(
        text for mark in marks_in(drawing, IDENTITY) if _upright(mark) for text in _placed(mark)
    )


def _placed(mark: Mark) -> Iterator[Mark]:
    """Its runs, in the coordinates that it is in."""
    if not isinstance(mark.element, Shared):
        yield from _texts_of(mark)
        return
    for element, transform, box, _ in _texts_of(mark):
        yield Mark(element, transform.then(mark.transform), mark.transform.box(box))


def _clashes(first: Mark, second: Mark) -> Iterator[tuple[Text, Text]]:
    others = [each for each in _placed(second) if each.box.overlap(first.box)]
    for a in _placed(first) if others else ():
        for b in others:
            assert isinstance(a.element, Text) and isinstance(b.element, Text)
            size = min(a.element.size * a.transform.scale, b.element.size * b.transform.scale)
            if (both := a.box.overlap(b.box)) and min(both[2:]) > size * _TOUCH_EMS:
                yield a.element, b.element


def bare_share(marks: Sequence[Mark], area: Box) -> float:
    """How much of an area lies in broad bands, across or down it, with no ink."""
    boxes = [mark.box for mark in marks if not is_blank(mark)]
    down = _bare([(y, y + height) for _, y, _, height in boxes], area.y, area.bottom)
    across = _bare([(x, x + width) for x, _, width, _ in boxes], area.x, area.right)
    return max(down, across)


def is_blank(mark: Mark) -> bool:
    element = mark.element
    return type(element) is Path and not element.stroke and element.fill in (None, WHITE)


def _bare(spans: list[tuple[float, float]], start: float, end: float) -> float:
    length, reached, bare = end - start, start, 0.0
    for near, far in [*sorted(spans), (end, end)]:
        if near > reached and (gap := min(near, end) - reached) > length * _WIDEST_GAP:
            bare += gap
        if far > reached:
            reached = far
    return bare / length
