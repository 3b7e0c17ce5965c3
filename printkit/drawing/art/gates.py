"""Logic gates, in the distinctive shapes that school syllabuses use, and signs for the shifts."""

from printkit.drawing.color import Color
from printkit.drawing.elements import Element, Outline, Path, Stroke
from printkit.drawing.geometry import Box, Point, Transform
from printkit.drawing.shapes import circle, joined, polyline, rectangle, transformed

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


GATES |= {"nand": _negated("and"), "nor": _negated("or"), "xnor": _negated("xor")}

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


def gate(name: str, box: Box, fill: Color | None, stroke: Stroke | None) -> list[Element]:
    place = Transform.mapping(VIEW, box.fitted(VIEW.width, VIEW.height))
    if name in _REGISTERS:
        return _register(name, place, fill, stroke)
    body, extra, back, front = GATES[name]
    *inputs, output = terminals(name, box)
    leads = [polyline([(x, y), (place.point(back, 0)[0], y)]) for x, y in inputs]
    leads.append(polyline([place.point(front, _MIDDLE), output]))
    lines = joined(leads) + transformed(extra, place)
    return [
        Path(lines, stroke=stroke and stroke._replace(cap="round")),
        Path(transformed(body, place), fill, stroke),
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
