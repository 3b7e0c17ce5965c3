"""Logic gates, in ANSI's distinctive shapes or IEC's rectangles, and signs for the shifts."""

from typing import Literal

from printkit.drawing.color import BLACK, Color
from printkit.drawing.elements import Element, Outline, Path, Stroke
from printkit.drawing.geometry import Box, Point, Transform
from printkit.drawing.path_data import parse_outline
from printkit.drawing.shapes import circle, joined, polyline, rectangle, transformed

Symbols = Literal["ansi", "iec"]

VIEW = Box(0, 0, 100, 52)
_MIDDLE, _UPPER, _LOWER = 26, 14, 38


def _shield(left: float) -> Outline:
    return (
        ("M", (left, 1)),
        ("C", (left + 24, 1, 68, 8, 80, _MIDDLE)),
        ("C", (68, 44, left + 24, 51, left, 51)),
        ("C", (left + 10, 36, left + 10, 16, left, 1)),
        ("Z", ()),
    )


_AND: Outline = (
    *polyline([(52, 51), (22, 51), (22, 1), (52, 1)]),
    ("C", (65.8, 1, 77, 12.2, 77, _MIDDLE)),
    ("C", (77, 39.8, 65.8, 51, 52, 51)),
    ("Z", ()),
)
_NOT = polyline([(28, 3), (68, _MIDDLE), (28, 49)], closed=True) + circle((73.5, _MIDDLE), 5.5)
_SECOND_CURVE: Outline = (("M", (15, 51)), ("C", (25, 36, 25, 16, 15, 1)))

# Each gate: its body, any open line beside it, where the input leads end and the output starts.
GATES: dict[str, tuple[Outline, Outline, float, float]] = {
    "and": (_AND, (), 22, 77),
    "or": (_shield(20), (), 25.8, 80),
    "xor": (_shield(24), _SECOND_CURVE, 20.8, 80),
    "not": (_NOT, (), 28, 79),
}


def _negated(name: str) -> tuple[Outline, Outline, float, float]:
    body, extra, back, front = GATES[name]
    return body + circle((front + 5.5, _MIDDLE), 5.5), extra, back, front + 11


_OPPOSITES = {"nand": "and", "nor": "or", "xnor": "xor"}
GATES |= {name: _negated(opposite) for name, opposite in _OPPOSITES.items()}

# IEC 60617's signs are lines and not text, so no font, floor of size or direction of writing can
# change them. They stand at the top, and have no foot, where a bit is centred and in the mono font.
_RECTANGLE = Box(22, 2, 54, 48)
_SIGNS = {
    "&": "M 59 32 L 45 16 C 39 9 44 7 47.5 7 C 52 7 55 12 48 17 L 43 21"
    " C 36 27 41 32.5 46.5 32.5 C 52 32.5 56 27 58 20",
    "≥1": "M 31 8 L 47 16 L 31 24 M 31 32 H 47 M 56 14 L 64 7 V 32",
    "=1": "M 31 15.5 H 47 M 31 25.5 H 47 M 56 14 L 64 7 V 32",
    "1": "M 43 14 L 51 7 V 32",
}
_SIGN_OF = {"and": "&", "or": "≥1", "xor": "=1", "not": "1"}
_SIGN_LINE, _CIRCLE_RADIUS = 3.6, 7

# A shift has no gate, so it has what textbooks draw: a register, and the way that its bits go.
# Each is drawn going left: its cells, and its arrow.
_SHIFT = Box(30, 13, 69, 26), [[(30, 26), (1, 26)], [(13, 14), (1, 26), (13, 38)]]
_ROTATE = (
    Box(30, 3, 57, 24),
    [[(30, 15), (5, 15), (5, 48), (99, 48), (99, 15), (87, 15)], [(17, 4), (5, 15), (17, 26)]],
)
_REGISTERS = {"shl": _SHIFT, "shr": _SHIFT, "rol": _ROTATE, "ror": _ROTATE}
NAMES = (*GATES, *_REGISTERS)


def terminals(name: str, box: Box) -> list[Point]:
    """The outer ends of the input leads, top first, and then of the output lead."""
    place = Transform.mapping(VIEW, box.fitted(VIEW.width, VIEW.height))
    inputs = (_MIDDLE,) if name == "not" else (_UPPER, _LOWER)
    return [*(place.point(0, y) for y in inputs), place.point(VIEW.width, _MIDDLE)]


def gate(
    name: str, box: Box, fill: Color | None, stroke: Stroke | None, symbols: Symbols
) -> list[Element]:
    place = Transform.mapping(VIEW, box.fitted(VIEW.width, VIEW.height))
    if name in _REGISTERS:
        return _register(name, place, fill, stroke)
    body, extra, back, front = _rectangular(name) if symbols == "iec" else GATES[name]
    *inputs, output = terminals(name, box)
    leads = [polyline([(x, y), (place.point(back, 0)[0], y)]) for x, y in inputs]
    leads.append(polyline([place.point(front, _MIDDLE), output]))
    lines = joined(leads) + transformed(extra, place)
    elements: list[Element] = [
        Path(lines, stroke=stroke and stroke._replace(cap="round")),
        Path(transformed(body, place), fill, stroke),
    ]
    return elements + _lettered(name, place, fill, stroke) if symbols == "iec" else elements


def _rectangular(name: str) -> tuple[Outline, Outline, float, float]:
    body, front = rectangle(_RECTANGLE), _RECTANGLE.right
    if name == "not" or name in _OPPOSITES:
        body += circle((front + _CIRCLE_RADIUS, _MIDDLE), _CIRCLE_RADIUS)
        front += 2 * _CIRCLE_RADIUS
    return body, (), _RECTANGLE.x, front


def _lettered(
    name: str, place: Transform, fill: Color | None, stroke: Stroke | None
) -> list[Element]:
    """A rectangle's sign, and an edge as heavy, which a box for an answer does not have."""
    width = _SIGN_LINE * place.scale
    ink = fill.readable_on() if fill else stroke.color if stroke else BLACK
    sign = parse_outline(_SIGNS[_SIGN_OF[_OPPOSITES.get(name, name)]])
    edge = stroke and stroke._replace(width=max(width, stroke.width), join="miter")
    return [
        *([Path(transformed(rectangle(_RECTANGLE), place), stroke=edge)] if edge else []),
        Path(transformed(sign, place), stroke=Stroke(ink, width, cap="round")),
    ]


def _register(
    name: str, place: Transform, fill: Color | None, stroke: Stroke | None
) -> list[Element]:
    row, arrow = _REGISTERS[name]
    if name.endswith("r"):
        place = Transform(a=-1).then(Transform.move(VIEW.width, 0)).then(place)
    walls = [[(x, row.y), (x, row.bottom)] for x in (row.x + row.width * n / 3 for n in (1, 2))]
    lines = joined(map(polyline, arrow + walls))
    return [
        Path(transformed(rectangle(row), place), fill, stroke),
        Path(transformed(lines, place), stroke=stroke and stroke._replace(cap="round")),
    ]
