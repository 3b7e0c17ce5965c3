"""Hand cards as the sheets draw them: small enough for a picture, and like the real ones."""

from collections.abc import Sequence
from functools import lru_cache

from printkit.drawing import flow
from printkit.drawing.art import gates
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Element, Group, Path, Stroke
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.shapes import circle, joined, rectangle
from printkit.drawing.text import fitted, overflows, paragraph, text_width
from printkit.editions.central_processing.paper.names import Names, keys_of
from printkit.games.central_processing.cards import HOUSE_OPERATORS, is_immediate
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle
from printkit.themes.faces import Face

_TALL, _FAN_DEGREES = 1.4, 11


def operator_picture(paper: PageStyle, names: Names, card: str, size: Size) -> Drawing:
    """The picture on its card or, in a theme that has none for sheets, its gate symbol."""
    if paper.theme.layout("sheet_picture") is None and not paper.theme.image(*keys_of(card)):
        pen = paper.pen._replace(color=names.color(card).darkened())
        box = Box(0, 0, *size).inset(1)
        return Drawing.of(size, gates.gate(card, box, WHITE, pen, paper.theme.gate_symbols))
    keys = f"sheet_picture {card}", "sheet_picture"
    stand_in = "plain_picture" if card in HOUSE_OPERATORS else ""
    return paper.part(Face(keys, {"card": card}, keys_of(card), stand_in), size)


def player(paper: PageStyle, side: float) -> Drawing:
    """Somebody at the table, if the theme has a picture for that."""
    if paper.theme.layout("sheet_mascot") is None:
        return flow.space(0, side)
    return paper.part(Face(("sheet_mascot",)), Size(side, side))


@lru_cache(maxsize=128)
def name_tag(paper: PageStyle, names: Names, card: str, width: float) -> Drawing:
    name, style = names.card(card), paper.type("bold", "small")
    if text_width(name, style) + style.size * 0.7 > width:
        return paragraph(name, style, width)
    return paper.tag(name, names.color(card), style=style)


@lru_cache(maxsize=128)
def named_card(paper: PageStyle, names: Names, card: str, size: Size) -> Drawing | None:
    """A card's name over its picture or its bits, or None if that is too small for the name."""
    color, solid, radius = names.color(card), paper.theme.sheets.solid, paper.radius
    box = Box(0, 0, *size).inset(0.5)
    head = box._replace(height=paper.body.line_height * 1.1)
    foot = box._replace(y=head.bottom, height=box.height - head.height).inset(2)
    ink = color.readable_on() if solid else color.darkened()
    runs = fitted(
        names.title(card),
        paper.type("display").colored(ink),
        head.inset(1, 0),
        paper.least,
        most_lines=1,
    )
    if is_immediate(card):
        runs += fitted(names.row(card), paper.mono_bold, foot, paper.least)
    if overflows(runs):
        return None
    elements: list[Element] = [
        Path(rectangle(box, radius), WHITE),
        Path(rectangle(head, (radius, radius, 0, 0)), color if solid else None),
        Path(rectangle(box, radius), stroke=Stroke(color, 1)),
        *runs,
    ]
    if not is_immediate(card):
        elements.append(operator_picture(paper, names, card, Size(*foot[2:])).at(foot.x, foot.y))
    return Drawing(*size, tuple(elements), "small card")


def tiny_card(paper: PageStyle, names: Names, card: str, width: float) -> Drawing:
    """Too small for words: its colour, and its picture or its odd bit."""
    box, color = Box(0, 0, width, width * _TALL), names.color(card)
    radius, solid = width * 0.12, paper.theme.sheets.solid
    head = box._replace(height=box.height * 0.24)
    elements: list[Element] = [
        Path(rectangle(box, radius), WHITE),
        Path(rectangle(head, (radius, radius, 0, 0)), color if solid else None, Stroke(color, 0.7)),
        Path(rectangle(box, radius), stroke=Stroke(color.darkened(), 0.8)),
    ]
    body = Box(0, head.bottom, width, box.height - head.height).inset(width * 0.08)
    if is_immediate(card):
        pitch, (_, y) = body.width / names.width, body.center
        lit = (n for n, digit in enumerate(names.row(card)) if digit == "1")
        dots = joined(circle((body.x + (n + 0.5) * pitch, y), pitch * 0.42) for n in lit)
        elements += [
            Path(rectangle(body.centered(body.width, pitch * 2)), stroke=paper.hairline),
            Path(dots, color),
        ]
    else:
        elements.append(operator_picture(paper, names, card, Size(*body[2:])).at(body.x, body.y))
    return Drawing.of(box[2:], elements)


def card_back(paper: PageStyle, width: float) -> Drawing:
    box, color = Box(0, 0, width, width * _TALL), paper.theme.face_color("back")
    pen, fill = Stroke(color.darkened(), 0.8), color.mixed(WHITE, 0.2 * paper.theme.sheets.solid)
    edge = Path(rectangle(box, width * 0.12), fill, pen)
    return Drawing.of(box[2:], [edge, Path(circle(box.center, width * 0.24), WHITE, pen)])


def fan(cards: Sequence[Drawing]) -> Drawing:
    """Cards as they are held."""
    width, height = cards[0].size
    turns = [
        Transform.turn((n - (len(cards) - 1) / 2) * _FAN_DEGREES, (width / 2, height * 1.9))
        for n in range(len(cards))
    ]
    box = Box.around(corner for turn in turns for corner in turn.box(cards[0].box).corners)
    held = tuple(card.under(turn) for card, turn in zip(cards, turns, strict=True))
    return Drawing.of(box[2:], [Group(held, Transform.move(-box.x, -box.y))])


def pile(paper: PageStyle, width: float) -> Drawing:
    back, shift = card_back(paper, width), width * 0.09
    cards = [back.at(shift * (3 - n), shift * (3 - n)) for n in range(4)]
    return Drawing.of((width + 3 * shift, back.height + 3 * shift), cards)
