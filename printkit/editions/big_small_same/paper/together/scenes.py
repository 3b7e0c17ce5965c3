"""The pictures of the race's rules. Each draws with the cards that it is given."""

from collections.abc import Sequence
from itertools import compress

from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import label
from printkit.editions.big_small_same.paper.doodles import CHILDREN, WINNERS, Name, doodle
from printkit.editions.big_small_same.paper.example import Turn
from printkit.editions.big_small_same.paper.rule_pictures import turned_up
from printkit.editions.big_small_same.paper.small_cards import SmallCards
from printkit.editions.big_small_same.paper.table_picture import GAP, arranged, tops
from printkit.editions.big_small_same.paper.together.spaces import (
    shark_space,
    water_space,
    weed_space,
)
from printkit.frozen import frozen
from printkit.games.big_small_same.together.race import SHARK_STEPS, WEED_EVERY


def _sign(cards: SmallCards, name: Name, height: float) -> Drawing:
    return doodle(cards.paper, name, cards.width * height)


def _row(cards: SmallCards, *parts: Drawing, gap: float = 0.15) -> Drawing:
    return flow.row(parts, cards.width * gap, "middle")


def _hopping(cards: SmallCards, animal: Drawing, spaces: Sequence[Drawing], steps: int) -> Drawing:
    """An animal before a stretch of its track, with an arrow onto each space that it passes."""
    unit, hop = cards.width, _sign(cards, "hop", 0.42)
    track = flow.stack([flow.space(0, hop.height), _row(cards, animal, *spaces, gap=0.08)])
    pitch = spaces[0].width + unit * 0.08
    first = animal.width + pitch / 2 - hop.width
    return track.with_elements(*(hop.at(first + n * pitch, 0) for n in range(steps)))


def _fish_spaces(cards: SmallCards, side: float) -> list[Drawing]:
    """As far as the first weed."""
    water = [water_space(cards.paper, cards.width * side) for _ in range(1, WEED_EVERY)]
    return [*water, weed_space(cards.paper, cards.width * side)]


def story(cards: SmallCards) -> Drawing:
    """Both make for home."""
    arrow = _sign(cards, "arrow", 0.45)
    lanes = [_row(cards, _sign(cards, name, 0.95), arrow) for name in ("shark", "swimmer")]
    return _row(cards, flow.stack(lanes, cards.width * 0.1, "right"), _sign(cards, "reef", 2.1))


def starts(cards: SmallCards) -> Drawing:
    """Each marker before the first spaces of its track."""
    squares = [shark_space(cards.paper, cards.width * 0.7)] * WEED_EVERY
    rows = [
        _row(cards, _sign(cards, "shark", 0.9), *squares, gap=0.08),
        _row(cards, _sign(cards, "swimmer", 0.9), *_fish_spaces(cards, 0.7), gap=0.08),
    ]
    return flow.stack(rows, cards.width * 0.3, "right")


def _landed(cards: SmallCards, space: Drawing, then: Drawing) -> Drawing:
    """The fish on a space, and what comes of it."""
    fish = _sign(cards, "swimmer", 0.5)
    on_it = space.with_elements(fish.at(space.width * 0.3, space.height * 0.42))
    return _row(cards, on_it, _sign(cards, "arrow", 0.4), then)


def hiding(cards: SmallCards) -> Drawing:
    weed = weed_space(cards.paper, cards.width * 1.3)
    return _landed(cards, weed, _sign(cards, "sleeping_shark", 1.05))


def in_the_open(cards: SmallCards) -> Drawing:
    """The shark swims one space."""
    square = shark_space(cards.paper, cards.width * 0.8)
    swimming = _row(cards, _sign(cards, "shark", 0.9), square, gap=0.08)
    return _landed(cards, water_space(cards.paper, cards.width * 1.3), swimming)


def shark_rolls(cards: SmallCards) -> list[Drawing]:
    """Each face of the die, with the spaces that the shark swims for it."""
    space, still = shark_space(cards.paper, cards.width * 0.8), _sign(cards, "sleeping_shark", 0.8)
    return [
        _row(cards, cards.face(face), *([space] * steps or [still]), gap=0.1)
        for face, steps in SHARK_STEPS.items()
    ]


def shark_turn(cards: SmallCards) -> Drawing:
    """By the die, or by one space."""
    shark = _sign(cards, "shark", 1)
    if cards.names.level == "die":
        rolled = flow.stack([shark, cards.scaled(0.8).die("greater")], cards.width * 0.2, "center")
        return _row(cards, rolled, flow.stack(shark_rolls(cards), cards.width * 0.1), gap=0.3)
    return _hopping(cards, shark, [shark_space(cards.paper, cards.width * 0.9)] * 2, 1)


def _at_home(cards: SmallCards, animal: Name) -> Drawing:
    reef, inside = _sign(cards, "reef", 2), _sign(cards, animal, 0.62)
    return reef.with_elements(inside.at((reef.width - inside.width) / 2, reef.height * 0.64))


def winning(cards: SmallCards) -> Drawing:
    first, second = (_sign(cards, child, 1.45) for child in WINNERS)
    parts = [_at_home(cards, "swimmer"), first, _sign(cards, "cup", 1.2), second]
    return flow.row(parts, cards.width * 0.2, "bottom")


def losing(cards: SmallCards) -> Drawing:
    """Nobody is eaten: the children shuffle, and play again."""
    again = [_sign(cards, "arrow", 0.45), _sign(cards, "mix", 0.7)]
    return _row(cards, _at_home(cards, "shark"), *again, gap=0.3)


@frozen
class RaceScenes:
    """Moments of a race's first turn."""

    turn: Turn

    def lay_out(self, cards: SmallCards) -> Drawing:
        test, *showing = tops(cards, self.turn.before)
        return arranged(cards, cards.pile(test), showing)

    def hand(self, cards: SmallCards) -> Drawing:
        kind, unit = "operation_back", cards.width
        held = flow.row(map(cards.operation, self.turn.hand), unit * 0.08)
        first, second = (_sign(cards, child, 1.3) for child in CHILDREN)
        above = _row(cards, first, cards.pile(cards.back(kind), kind), second, gap=0.5)
        return flow.stack([above, held], unit * GAP, "center")

    def choose_face(self, cards: SmallCards) -> Drawing:
        """A child thinks of all three, and picks one."""
        assert self.turn.play
        tick, chosen = _sign(cards, "tick", 0.52), self.turn.play.signs
        faces = (
            _row(cards, cards.face(each), *[tick] * (each in chosen)) for each in self.turn.hand
        )
        wondering = label("?", cards.paper.style("display", 1.6))
        child = flow.stack([wondering, _sign(cards, CHILDREN[0], 1.7)], 0, "center")
        return _row(cards, child, flow.stack(faces, cards.width * 0.12), gap=0.3)

    def refill(self, cards: SmallCards) -> Drawing:
        """The old cards go, new ones are turned up, and the next child plays."""
        turn, unit = self.turn, cards.width
        test, *showing = tops(cards, turn.after)
        gone = [turn.before.test, *compress(turn.before.showing, turn.taken)]
        old = [cards.crossed(cards.number(value)) for value in gone]
        pairs = zip(showing, turn.taken, strict=True)
        new = [turned_up(cards, card) if taken else card for card, taken in pairs]
        rows = [turned_up(cards, test), flow.row(new, unit * 0.12, "bottom")]
        children = [_sign(cards, child, 1) for child in CHILDREN]
        onward = _row(cards, children[0], _sign(cards, "arrow", 0.4), children[1], gap=0.1)
        aside = flow.stack([flow.row(old, unit * 0.08), onward], unit * 0.5, "center")
        return _row(cards, flow.stack(rows, unit * 0.08, "center"), aside, gap=0.5)

    def swim(self, cards: SmallCards) -> Drawing:
        """The cards that fit, and a step for each of them."""
        pairs = zip(tops(cards, self.turn.before)[1:], self.turn.taken, strict=True)
        row = _row(cards, *(cards.marked(card) if on else card for card, on in pairs), gap=GAP)
        fish, steps = _sign(cards, "swimmer", 0.8), sum(self.turn.taken)
        moving = _hopping(cards, fish, _fish_spaces(cards, 0.9), steps)
        return flow.stack([cards.with_room_for_marks(row), moving], cards.width * 0.15, "center")
