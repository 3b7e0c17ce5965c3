"""SVG's lengths, transforms and view boxes. Lengths are in its pixels, of which 96 make an inch."""

import math
import re

from printkit.drawing.geometry import IDENTITY, Box, Transform
from printkit.drawing.path_data import NUMBER

FONT_SIZE = 16.0
_LENGTH = re.compile(rf"({NUMBER})([a-z%]*)")
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_FUNCTION = re.compile(r"(\w+)\s*\(([^()]*)\)")
_ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}


def numbers_in(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def length_of(text: str | None, whole: float, em: float = FONT_SIZE) -> float | None:
    """`whole` is what 100% stands for. None if it is not a length."""
    found = _LENGTH.fullmatch((text or "").strip())
    units = _UNITS | {"%": whole / 100, "em": em, "ex": em / 2}
    return float(found[1]) * units[found[2]] if found and found[2] in units else None


def transform_of(text: str) -> Transform:
    """A list with a mistake in it counts for nothing."""
    if _FUNCTION.sub("", text).replace(",", "").strip():
        return IDENTITY
    whole = IDENTITY
    for name, arguments in _FUNCTION.findall(text):
        match name, *numbers_in(arguments):
            case "matrix", a, b, c, d, x, y:
                part = Transform(a, b, c, d, x, y)
            case "translate", x:
                part = Transform.move(x, 0)
            case "translate", x, y:
                part = Transform.move(x, y)
            case "scale", both:
                part = Transform(a=both, d=both)
            case "scale", across, down:
                part = Transform(a=across, d=down)
            case "rotate", degrees:
                part = Transform.turn(degrees)
            case "rotate", degrees, x, y:
                part = Transform.turn(degrees, (x, y))
            case "skewX", degrees:
                part = Transform(c=math.tan(math.radians(degrees)))
            case "skewY", degrees:
                part = Transform(b=math.tan(math.radians(degrees)))
            case _:
                return IDENTITY
        whole = part.then(whole)
    return whole


def view_box_of(text: str) -> Box | None:
    numbers = numbers_in(text)
    return Box(*numbers) if len(numbers) == 4 and min(numbers[2:]) > 0 else None


def fitting(view_box: Box, viewport: Box, aspect: str) -> Transform:
    """Puts a view box in its viewport, as this `preserveAspectRatio` asks."""
    if "none" in aspect:
        return Transform.mapping(view_box, viewport)
    _, _, width, height = viewport.fitted(view_box.width, view_box.height, "slice" in aspect)
    found = re.search("x(Min|Mid|Max)Y(Min|Mid|Max)", aspect)
    across, down = (_ALIGNMENTS[word] for word in (found.groups() if found else ("Mid", "Mid")))
    x = viewport.x + (viewport.width - width) * across
    y = viewport.y + (viewport.height - height) * down
    return Transform.mapping(view_box, Box(x, y, width, height))
