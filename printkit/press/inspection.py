"""Reading a drawing as the printer will: where each thing ends up, and what lies under it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import (
    SMALL_PRINT,
    Drawing,
    Element,
    Group,
    Image,
    Outline,
    Path,
    Shared,
    Text,
)
from printkit.drawing.geometry import IDENTITY, Box, Point, Transform, made
from printkit.drawing.pixels import total
from printkit.drawing.shapes import bounds, points_of

_BAND, _LAST_BAND = 32, 100


class Mark(NamedTuple):
    """An element in place. `box` is what shows of it, in the whole drawing's coordinates."""

    element: Path | Text | Image | Shared
    transform: Transform
    box: Box
    in_footer: bool = False


def marks_of(
    elements: Iterable[Element],
    transform: Transform = IDENTITY,
    clip: Box | None = None,
    in_footer: bool = False,
) -> Iterator[Mark]:
    """Everything in painting order. A shared drawing counts as one mark."""
    marks: list[Mark] = []
    _add_marks(marks, elements, transform, clip, in_footer)
    return iter(marks)


@lru_cache(maxsize=256)
def marks_in(shared: Drawing, transform: Transform) -> Sequence[Mark]:
    """Those of a shared drawing, which several checks ask for."""
    return tuple(marks_of(shared.elements, transform))


def _add_marks(
    marks: list[Mark],
    elements: Iterable[Element],
    transform: Transform,
    clip: Box | None,
    in_footer: bool,
) -> None:
    for element in elements:
        place = transform
        if type(element) is Group:
            inner, own, outline, tag = element
            place = transform if own == IDENTITY else own.then(transform)
            window = place.box(bounds(outline)) if outline else clip
            if window is None or (window := window.overlap(clip or window)):
                small = in_footer or (tag is not None and tag.role in SMALL_PRINT)
                _add_marks(marks, inner, place, window, small)
            continue
        if type(element) is Text:
            box = element.bounds
        elif type(element) is Path:
            box = bounds(element.outline)
        elif type(element) is Shared:
            box, place = element.drawing.bleed_box, element.transform.then(transform)
        elif type(element) is Image:
            box = element.box
        if shown := (place.box(box).overlap(clip) if clip else place.box(box)):
            marks.append(made(Mark, (element, place, shown, in_footer)))


class Grounds:
    """What text may lie on, in painting order, filed by how far down it reaches."""

    def __init__(self) -> None:
        self._bands: defaultdict[int, list[Mark]] = defaultdict(list)

    def add(self, mark: Mark) -> None:
        _, top, _, height = mark.box
        for band in range(_band(top), _band(top + height) + 1):
            self._bands[band].append(mark)

    def too_like(self, text: Mark, color: Color, least: float) -> Color | None:
        """The colour behind some text, if that has less than this contrast with its own."""
        left, top, width, height = text.box
        x, y = left + width / 2, top + height / 2
        below, doubtful = [], contrast(color, WHITE) < least
        for mark in self._bands.get(_band(y), ()):
            element, _, (left, top, width, height), _ = mark
            if left <= x <= left + width and top <= y <= top + height:
                below.append(mark)
                if type(element) is not Path or contrast(color, element.fill) < least:
                    doubtful = True
        # Which of them it lies on is slow to tell, and seldom matters.
        if doubtful and contrast(color, ground := color_under(text, below)) < least:
            return ground
        return None


def _band(y: float) -> int:
    """What lies far off the page shares the first or the last."""
    return int(y / _BAND) if 0 < y < _BAND * _LAST_BAND else _LAST_BAND * (y > 0)


def color_under(text: Mark, below: Sequence[Mark]) -> Color:
    """The colour behind the middle of some text, given the marks painted before it."""
    x, y = point = text.box.center
    index = len(below)
    for element, transform, (left, top, width, height), _ in reversed(below):
        index -= 1
        if not (top <= y <= top + height and left <= x <= left + width):
            continue
        if isinstance(element, Path) and element.fill:
            if _inside(element, transform, point):
                return element.fill
        elif isinstance(element, Shared):
            return color_under(text, [*below[:index], *marks_in(element.drawing, transform)])
        elif isinstance(element, Image):
            color, opacity = _average(element, below[index], text.box)
            return color.mixed(color_under(text, below[:index]), opacity)
    return WHITE


def _average(image: Image, mark: Mark, area: Box) -> tuple[Color, float]:
    """The mean colour and opacity of the part of a picture that lies in an area."""
    pixels = image.picture.pixels
    onto_pixels = Transform.mapping(mark.transform.box(image.box), Box(0, 0, *pixels.size))
    part = onto_pixels.box(area.overlap(mark.box) or area)
    crop = pixels.cropped(int(part.x), int(part.y), int(part.right) + 1, int(part.bottom) + 1)
    alpha = crop.channel("A") if crop.mode == "RGBA" else b"\xff" * (crop.width * crop.height)
    if not (seen := len(alpha) - alpha.count(0)):
        return WHITE, 0
    channels = [crop.channel(name) for name in "RGB"]
    if seen < len(alpha):
        channels = [bytes(compress(channel, alpha)) for channel in channels]
    color = Color(*(round(total(channel) / seen) for channel in channels))
    return color, total(alpha) / len(alpha) / 255


def _inside(path: Path, transform: Transform, point: Point) -> bool:
    (a, b, c, d, across, down), (x, y) = transform, point
    winding = 0
    for polygon in _polygons(path.outline):
        u1, v1 = polygon[-1]
        y1 = b * u1 + d * v1 + down
        for u2, v2 in polygon:
            y2 = b * u2 + d * v2 + down
            if (y1 <= y) != (y2 <= y):
                x1, x2 = a * u1 + c * v1 + across, a * u2 + c * v2 + across
                if x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                    winding += 1 if y2 > y1 else -1
            u1, v1, y1 = u2, v2, y2
    return bool(winding % 2 if path.even_odd else winding)


@lru_cache(maxsize=256)
def _polygons(outline: Outline) -> list[list[Point]]:
    """A curve's control points stand in for it: near enough to say what a word's middle is on."""
    polygons: list[list[Point]] = []
    for step, numbers in outline:
        if step == "M":
            polygons.append([])
        polygons[-1] += points_of(numbers)
    return polygons


@lru_cache(maxsize=1024)
def contrast(first: Color, second: Color) -> float:
    return first.contrast(second)
