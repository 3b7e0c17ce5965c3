"""The table as the reference pictures it: the test card above the three play piles."""

from collections.abc import Sequence

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Stroke
from printkit.drawing.text import label
from printkit.editions.big_small_same.paper.doodles import CHILDREN, doodle, pale
from printkit.editions.big_small_same.paper.example import Spread, Turn
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.small_cards import SmallCards, fan, largest, narrowest
from printkit.style.page_style import PageStyle

GAP = 0.28
"""Between piles, in widths of a card."""
_WIDE_EMS, _SETS_DOWN, _LEAST_CARD = 28, 3, 25


def arranged(cards: SmallCards, test: Drawing, piles: Sequence[Drawing]) -> Drawing:
    gap = cards.width * GAP
    return flow.stack([test, flow.row(piles, gap)], gap, "center")


def tops(cards: SmallCards, spread: Spread) -> list[Drawing]:
    """The test card, and then the play cards."""
    return [cards.number(spread.test, "test"), *map(cards.number, spread.showing)]


def face_up(cards: SmallCards, spread: Spread) -> Drawing:
    test, *piles = map(cards.pile, tops(cards, spread))
    return arranged(cards, test, piles)


def all_sets(cards: SmallCards, turn: Turn) -> Drawing:
    rows, gap = [cards.set_of(*each) for each in turn.sets.items()], cards.width * 0.15
    columns = (rows[n : n + _SETS_DOWN] for n in range(0, len(rows), _SETS_DOWN))
    return flow.row((flow.stack(each, gap, "right") for each in columns), gap * 3)


def holding(cards: SmallCards, child: int, held: Sequence[Drawing], height: float) -> Drawing:
    """A child behind a hand of cards."""
    person = doodle(cards.paper, CHILDREN[child], height)
    return flow.stack([person, fan(held)], -height * 0.24, "center") if held else person


def laid_out(names: Names, turn: Turn, text: str) -> Figure:
    """Two children at the table, ready to start. At the die level nothing is labelled."""

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        def draw(card: float) -> Drawing:
            return _scene(SmallCards(paper, names, card), turn, width)

        return largest(
            draw,
            max(narrowest(paper), _LEAST_CARD),
            paper.em * (4.6 if names.level == "die" else 3.2),
            width + 0.01,
            height,
        )

    return Figure(sketch, text, "picture", "center")


def _scene(cards: SmallCards, turn: Turn, width: float) -> Drawing:
    paper, unit, small = cards.paper, cards.width, cards.scaled(0.68)
    style, gap = paper.type("bold", "small", "heading"), paper.space("hair")

    def named(picture: Drawing, key: str) -> Drawing:
        return flow.stack([picture, label(paper.words(key), style)], gap + unit * 0.06, "center")

    spread = face_up(cards, turn.before)
    if cards.names.level == "die":
        die = cards.scaled(0.66).die(turn.hand[0])
        things = [spread.with_elements(die.at(spread.width - unit * 0.95, unit * 0.1))]
        children = [doodle(paper, child, unit * 1.9) for child in CHILDREN]
    else:
        above, below = (label(paper.words(key), style) for key in ("mat.test", "mat.pile"))
        if turn.sets or width < paper.em * _WIDE_EMS * 1.2:
            spread = flow.stack([above, named(spread, "mat.pile")], gap, "center")
        else:
            first, second = (flow.placed(each, 0, cards.box.height) for each in (above, below))
            spread = flow.row([second, spread], unit * 0.2, "bottom")
            left = spread.width - unit * (2.2 + GAP) - first.width
            spread = spread.with_elements(first.at(max(0, left), 0))
        draw_pile = cards.pile(cards.back("operation_back"), "operation_back")
        things = [
            *([named(all_sets(small, turn), "challenge.sets")] if turn.sets else []),
            spread,
            named(draw_pile, "mat.operations"),
        ]
        mine = holding(small, 0, [*map(small.operation, turn.hand)], unit * 1.9)
        theirs = holding(small, 1, [small.back("operation_back")] * len(turn.hand), unit * 1.9)
        children = [named(mine, "challenge.hand"), theirs]
    beside = width >= paper.em * (_WIDE_EMS + 10 * bool(turn.sets)) or cards.names.level == "die"
    rim, seats = unit * 0.32, sum(child.width + paper.padding for child in children) * beside
    room = width - seats - 2 * rim - paper.em
    if sum(each.width + unit * 0.4 for each in things) <= room:
        spare = (room - sum(each.width for each in things)) / (len(things) + 1)
        inside = flow.row(things, spare, "middle")
    else:
        inside = flow.wrapped(things, room, unit * 0.4, rim)
    wood = paper.theme.face_color("wild")
    edge = Stroke(wood.darkened(), 1.2)
    top = flow.placed(inside, max(width - seats, inside.width + 2 * rim), inside.height + 2 * rim)
    table = flow.framed(top, pale(paper, wood, 0.13), edge, unit * 0.55)
    if beside:
        return flow.row([children[0], table, children[1]], paper.padding, "middle")
    return flow.stack([table, flow.row(children, unit)], paper.padding, "center")
