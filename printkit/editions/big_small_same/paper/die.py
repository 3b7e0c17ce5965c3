"""A die to fold and glue, and the key for an ordinary one."""

import math

from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element, Path
from printkit.drawing.geometry import Box, Point
from printkit.drawing.shapes import joined, polyline
from printkit.drawing.text import label, paragraph
from printkit.editions.big_small_same.paper.faces import operation_face
from printkit.editions.big_small_same.paper.names import Names
from printkit.layout.nets import CUT, FOLD
from printkit.reading.lengths import MM, Size
from printkit.style.page_style import PageStyle
from printkit.themes.card_painter import CardPainter
from printkit.themes.faces import Face

SIDE, _TAB = 28 * MM, 7 * MM
FACES = {(1, 0): "greater", (1, 1): "equal", (1, 2): "greater", (1, 3): "equal"}
FACES |= {(0, 1): "less", (2, 1): "less"}
"""By column and row of the cross. Opposite faces match."""
PIPS = {"less": "⚀⚁", "equal": "⚂⚃", "greater": "⚄⚅"}
# The cross's corners, clockwise, each with whether the edge that starts there has a tab.
EDGES = (
    ((1, 0), True), ((2, 0), False), ((2, 1), True), ((3, 1), True), ((3, 2), True),
    ((2, 2), False), ((2, 3), False), ((2, 4), False), ((1, 4), False), ((1, 3), False),
    ((1, 2), True), ((0, 2), True), ((0, 1), True), ((1, 1), False),
)  # fmt: skip


def ordinary_die(paper: PageStyle, names: Names, width: float = math.inf) -> list[Drawing]:
    """Which of an ordinary die's faces mean what."""
    rows, gap = [], paper.em / 3
    for card, faces in PIPS.items():
        pips, word = label(faces, paper.style("text", 1.9)), label(names.word(card), paper.bold)
        if word.width > (room := width - pips.width - gap):
            word = paragraph(names.word(card), paper.bold, room)
        rows.append(paper.row([pips, word], gap, "middle"))
    return rows


def ordinary_die_in_words(names: Names) -> str:
    def numbers(faces: str) -> str:
        return names.numbers(ord(face) - ord("⚀") + 1 for face in faces)

    return "; ".join(f"{numbers(faces)}: {names.word(card)}" for card, faces in PIPS.items())


def _at(column: int, row: int) -> complex:
    return complex(_TAB + column * SIDE, _TAB + row * SIDE)


def _point(place: complex) -> Point:
    return place.real, place.imag


def die_net(paper: PageStyle, painter: CardPainter, names: Names) -> Drawing:
    elements: list[Element] = []
    for cell, card in FACES.items():
        like = operation_face(card, names)
        face = Face((f"die_{card}", "die"), like.values, styled_as=like.keys)
        elements.append(painter.draw(face, Size(SIDE, SIDE)).at(*_point(_at(*cell))))
    folds = [(_at(1, row), _at(2, row)) for row in (1, 2, 3)]
    folds += [(_at(column, 1), _at(column, 2)) for column in (1, 2)]
    edge = []
    for (corner, tabbed), (following, _) in zip(EDGES, (*EDGES[1:], EDGES[0]), strict=True):
        start, end = _at(*corner), _at(*following)
        along = (end - start) / SIDE * _TAB
        edge += [start, start + along * (1 - 1j), end - along * (1 + 1j)] if tabbed else [start]
        folds += [(start, end)] * tabbed
    elements.append(Path(joined(polyline(map(_point, fold)) for fold in folds), stroke=FOLD))
    elements.append(Path(polyline(map(_point, edge), closed=True), stroke=CUT))
    paper = paper.resized(8, 8)
    waste = Box(*_point(_at(2, 2)), SIDE + _TAB, 2 * SIDE).inset(2 * MM, _TAB + MM)
    heading = paragraph(paper.words("die.ordinary"), paper.small, waste.width)
    key = flow.stack([heading, *ordinary_die(paper, names, waste.width)])
    elements.append(
        key.at(waste.x, waste.y) if key.height <= waste.height else key.scaled_into(waste)
    )
    return Drawing.of((3 * SIDE + 2 * _TAB, 4 * SIDE + _TAB), elements)
