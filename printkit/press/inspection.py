"""Reading a drawing as the printer will: where each thing ends up, and what lies under it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress, pairwise
from typing import NamedTuple

from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import FOOTER, Element, Group, Image, Outline, Path, Shared, Text
from printkit.drawing.geometry import IDENTITY, Box, Point, Transform
from printkit.drawing.pixels import total
from printkit.drawing.shapes import bounds, points_of, transformed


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
    for element in elements:
        place = transform
        if isinstance(element, Group):
            place = element.transform.then(transform)
            window = place.box(bounds(element.clip)) if element.clip else clip
            if window is None or (window := window.overlap(clip or window)):
                yield from marks_of(
                    element.elements, place, window, in_footer or element.tag == FOOTER
                )
            continue
        if isinstance(element, Text):
            box = element.bounds
        elif isinstance(element, Path):
            box = bounds(element.outline)
        elif isinstance(element, Shared):
            box, place = element.drawing.bleed_box, element.transform.then(transform)
        else:
            box = element.box
        if shown := (place.box(box).overlap(clip) if clip else place.box(box)):
            yield Mark(element, place, shown, in_footer)


def color_under(text: Mark, below: Sequence[Mark]) -> Color:
    """The colour behind the middle of some text, given the marks painted before it."""
    point = text.box.center
    for index in range(len(below) - 1, -1, -1):
        element, transform, box, _ = mark = below[index]
        if not box.covers(point):
            continue
        if isinstance(element, Path) and element.fill:
            if _inside(transformed(element.outline, transform), point, element.even_odd):
                return element.fill
        elif isinstance(element, Shared):
            return color_under(
                text, [*below[:index], *marks_of(element.drawing.elements, transform)]
            )
        elif isinstance(element, Image):
            color, opacity = _average(element, mark, text.box)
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


def _inside(outline: Outline, point: Point, even_odd: bool) -> bool:
    x, y = point
    winding = 0
    for polygon in _polygons(outline):
        for (x1, y1), (x2, y2) in pairwise([*polygon, polygon[0]]):
            if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                winding += 1 if y2 > y1 else -1
    return bool(winding % 2 if even_odd else winding)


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
