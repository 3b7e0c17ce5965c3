"""Rows of bits as pictures: a register's tiles, a goal's rings and the numbers of their places."""

from functools import lru_cache

from printkit.drawing import flow
from printkit.drawing.art.patterns import pattern
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Group, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import circle, joined, line, rectangle
from printkit.drawing.text import fitted, label
from printkit.editions.central_processing.paper.names import SUITS, Names
from printkit.games.central_processing.cards import WIDTH
from printkit.reading.lengths import Size
from printkit.seeds import random_for
from printkit.style.page_style import PageStyle
from printkit.themes.faces import Face

TILE_SHARE = 0.86
"""Of its column's width, which leaves room for the mark of a change."""


@lru_cache(maxsize=1024)
def tiles(paper: PageStyle, digits: str, step: float, side: float, before: str = "") -> Drawing:
    """Bit cards, the same from either seat. Those that differ from `before` are marked."""
    faces = {digit: _tile(paper, digit, Size(side, side)) for digit in dict.fromkeys(digits)}
    return _spaced(paper, [faces[digit] for digit in digits], step, digits, before)


def playing_cards(
    paper: PageStyle,
    names: Names,
    suit: str,
    digits: str,
    step: float,
    height: float,
    before: str,
) -> Drawing:
    """A register of ordinary cards, face up for 1. `suit` is a player, or the center."""
    size = Size(min(step * TILE_SHARE, max(height * 0.85, paper.least * 1.6)), height)
    row = [
        _face_up(paper, _rank(names, suit, place), suit == "a", size)
        if digit == "1"
        else _face_down(paper, size)
        for place, digit in zip(range(len(digits), 0, -1), digits, strict=True)
    ]
    return _spaced(paper, row, step, digits, before)


def _spaced(paper: PageStyle, row: list[Drawing], step: float, digits: str, before: str) -> Drawing:
    width, height = row[0].size
    reach = min((step - width) / 2 + step * 0.03, paper.em / 3)
    elements: list[Element] = []
    for index, tile in enumerate(row):
        box = Box(step * (index + 0.5) - width / 2, 0, width, height)
        if before and before[index] != digits[index]:
            elements.append(paper.change_mark(box.inset(-reach)))
        elements.append(tile.at(box.x, 0))
    return Drawing.of((step * len(row), height), elements)


def pointers(paper: PageStyle, digits: str, before: str, step: float) -> Drawing:
    """An arrowhead under each bit that has changed."""
    size = min(paper.em * 0.55, step * 0.4)
    heads = [
        paper.pointer(Box(step * (index + 0.5) - size * 0.65, size * 0.5, size * 1.3, size))
        for index, digit in enumerate(digits)
        if digit != before[index]
    ]
    return Drawing.of((step * len(digits), size * 1.5), heads)


def _tile(paper: PageStyle, digit: str, size: Size) -> Drawing:
    name = "sheet_one" if digit == "1" else "sheet_zero"
    return paper.part(Face((name,), {"digit": digit}), size)


def _rank(names: Names, suit: str, place: int) -> str:
    if suit == "center":
        return names.words("rank.king") if place > WIDTH / 2 else "★"
    return f"{names.rank(place)}{SUITS[suit]}"


@lru_cache(maxsize=128)
def _face_up(paper: PageStyle, text: str, red: bool, size: Size) -> Drawing:
    box, color = Box(0, 0, *size), paper.color("red" if red else "ink").darkened()
    style = paper.bold.sized(max(paper.least, size.width * 0.48)).colored(color)
    edge = Path(rectangle(box.inset(0.5), size.width * 0.1), WHITE, paper.pen)
    return Drawing(*size, (edge, label(text, style).centered_in(box)), "playing card", paper.em)


@lru_cache(maxsize=32)
def _face_down(paper: PageStyle, size: Size) -> Drawing:
    box, ink = Box(0, 0, *size), Stroke(paper.color("ink"), 0.5)
    inner = box.inset(size.width * 0.12)
    weave = pattern("lattice", inner, max(5, size.width / 6), ink, random_for(""))
    elements = (
        Path(rectangle(box.inset(0.5), size.width * 0.1), WHITE, paper.pen),
        Group(weave, clip=rectangle(inner)),
        Path(rectangle(inner), stroke=paper.pen),
    )
    return Drawing(*size, elements, "playing card")


@lru_cache(maxsize=512)
def rings(paper: PageStyle, digits: str, step: float, side: float) -> Drawing:
    """A goal's bits. They are round, since they are not cards and nobody lays them out."""
    faces = {each: flow.placed(_ring(paper, each, side), step) for each in dict.fromkeys(digits)}
    return flow.row(faces[digit] for digit in digits)


@lru_cache(maxsize=32)
def _ring(paper: PageStyle, digit: str, side: float) -> Drawing:
    box, color, lit = Box(0, 0, side, side), paper.color("accent"), digit == "1"
    ink = color.readable_on() if lit else paper.color("ink")
    style = paper.type("bold").sized(max(paper.least, side * 0.66)).colored(ink)
    disc = Path(circle(box.center, side / 2 - 0.5), color if lit else WHITE, Stroke(color, 1))
    return Drawing(side, side, (disc, *fitted(digit, style, box.inset(-side))), "goal bit", 1)


@lru_cache(maxsize=32)
def flag(paper: PageStyle, side: float) -> Drawing:
    """The goal's sign. It is no bullseye, since the target is another row."""
    color, square = paper.color("answer"), side * 0.2
    cloth, pen = Box(side * 0.14, side * 0.06, square * 4, square * 3), Stroke(color, side * 0.07)
    cells = ((x, y) for x in range(4) for y in range(3) if (x + y) % 2 == 0)
    checks = (Box(cloth.x + x * square, cloth.y + y * square, square, square) for x, y in cells)
    pole = line((cloth.x, cloth.y), (cloth.x, side * 0.96), pen._replace(cap="round"))
    chequered = [Path(rectangle(cloth), WHITE, pen), Path(joined(map(rectangle, checks)), color)]
    return Drawing.of((side, side), [*chequered, pole])


@lru_cache(maxsize=32)
def place_numbers(paper: PageStyle, step: float, places: int) -> Drawing:
    row = flow.row(flow.placed(label(str(n), paper.small), step) for n in range(places, 0, -1))
    return row.shared("numbers")
