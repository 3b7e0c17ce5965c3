"""The reference's strips of pictures: setting up, one turn, and who wins."""

from collections.abc import Callable, Sequence

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.text import Style, label
from printkit.editions.big_small_same.paper.doodles import (
    CHILDREN,
    WINNERS,
    Name,
    doodle,
    step_dots,
)
from printkit.editions.big_small_same.paper.example import Outcome, Turn
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import TALL, Pieces
from printkit.editions.big_small_same.paper.small_cards import (
    SmallCards,
    largest,
    narrowest,
)
from printkit.editions.big_small_same.paper.table_picture import (
    GAP,
    arranged,
    face_up,
    holding,
    tops,
)
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS, PLAY_PILES
from printkit.games.big_small_same.plays import Play, Sets
from printkit.games.big_small_same.turns import Rules
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

Scene = Callable[[SmallCards], Drawing]
Heights = tuple[float, float]
"""The least and the most for the frames of one strip, in the smallest size of text."""
_ACROSS_A_PAGE, _SETS_PICTURED = 18, 3
_SCATTERED = ((0, 0.35, -24), (1.5, 0.3, 22), (0.45, 0.05, -8), (1.1, 0.1, 9), (0.75, 0.5, -3))


def framed(names: Names, scene: Scene, text: str, heights: Heights, step: int = 0) -> Figure:
    """One frame of a strip, with its place in the order as dots."""

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        low, high = (each * paper.least for each in heights)
        height, rim = min(max(height, low), high), paper.space("tight")
        badge = step_dots(paper, step, paper.least * 1.15) if step else flow.space()
        top = badge.height / 2

        def draw(card: float) -> Drawing:
            return scene(SmallCards(paper, names, card))

        room = width - 2 * rim, height - badge.height - 2 * rim + top * 0.6
        picture = largest(draw, narrowest(paper), paper.em * 4, *room)
        inside = flow.stack([flow.space(0, top * 0.4), flow.padded(picture, rim)])
        ground = paper.surface(flow.placed(inside, width, height - top))
        return Drawing.of(
            (ground.width, ground.height + top), [ground.at(0, top), badge.at(rim, 0)]
        )

    return Figure(sketch, text, "picture")


def divider(name: Name, text: str) -> Figure:
    """A heading for someone who does not read."""

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        sign = doodle(paper, name, paper.least * (1.25 if name == "mix" else 1.6))
        rule = flow.rule(width - sign.width - paper.padding, paper.hairline)
        return flow.row([sign, rule], paper.padding, "middle")

    return Figure(sketch, text)


def _narrow(paper: PageStyle) -> bool:
    """Whether a picture across the page has room for only a few cards."""
    return paper.width < narrowest(paper) * _ACROSS_A_PAGE


def _sign(cards: SmallCards, name: Name, height: float) -> Drawing:
    return doodle(cards.paper, name, cards.width * height)


@frozen
class Scenes:
    """Each method draws one moment of the example with the cards that it is given."""

    turn: Turn

    def shuffle(self, cards: SmallCards) -> Drawing:
        unit, back = cards.width, cards.back()
        heap = [
            back.under(
                Transform.turn(turn, back.box.center).then(
                    Transform.move((x + 0.25) * unit, (y + 0.75) * unit)
                )
            )
            for x, y, turn in _SCATTERED
        ]
        hand, mix = _sign(cards, "hand", 1.25), _sign(cards, "mix", 0.62)
        left = Transform.turn(25).then(Transform.move(unit * 0.1, unit * 1.3))
        mirror = Transform(a=-1, x=unit * 3)
        hands = [hand.under(left), hand.under(left.then(mirror))]
        signs = mix.at(unit * 1.5 - mix.width / 2, 0)
        return flow.padded(
            Drawing.of((unit * 3, unit * 2.85), [*heap, *hands, signs]), unit * 0.4, 0
        )

    def deal(self, cards: SmallCards) -> Drawing:
        pile = cards.pile(cards.back())
        return arranged(cards, pile, [pile] * PLAY_PILES)

    def turn_up(self, cards: SmallCards) -> Drawing:
        table, unit = face_up(cards, self.turn.before), cards.width
        hop, back = _sign(cards, "hop", 0.36), cards.back()
        back = Drawing.of(
            (unit * 0.6, unit * 0.78), [back.scaled_into(Box(0, 0, unit * 0.6, unit))]
        )
        return table.with_elements(back.at(unit * 0.15, unit * 0.32), hop.at(unit * 0.48, 0))

    def sets(self, cards: SmallCards) -> Drawing:
        """Each marker over its members. Dots stand for those that there is no room for."""
        unit, each = cards.width, []
        for name, members in self.turn.sets.items():
            pair = flow.row(map(cards.number, members))
            each.append(flow.stack([cards.operation(name), pair], unit * 0.12, "center"))
        if len(each) > _SETS_PICTURED:
            each[1:-1] = [label("…", cards.paper.bold)]
        return flow.row(each, unit * 0.2, "middle")

    def hands(self, cards: SmallCards) -> Drawing:
        kind = "operation_back"
        held = [cards.operation(card) for card in self.turn.hand]
        dealt = [cards.pile(cards.back(kind), kind), _sign(cards, "arrow", 0.45)]
        child = holding(cards, 0, held, cards.width * 2)
        return flow.row([*dealt, child], cards.width * 0.15, "middle")

    def roll(self, cards: SmallCards) -> Drawing:
        child = _sign(cards, CHILDREN[0], 1.9)
        die = cards.scaled(1.15).die(self.turn.hand[0])
        tumbling = flow.row([_sign(cards, "round", 0.6), die], cards.width * 0.15, "middle")
        return flow.stack([child, tumbling], cards.width * 0.15, "center")

    def choose(self, cards: SmallCards) -> Drawing:
        """The cards of the play are held up, above the rest of the hand."""
        left, held, unit = list(self._play.cards), [], cards.width
        for card in self.turn.hand:
            if card in left:
                left.remove(card)
            else:
                held.append(cards.operation(card))
        play = cards.play(self._play)
        above = flow.row([_sign(cards, CHILDREN[0], 1.7), play], unit * 0.1, "middle")
        rest = flow.row(held, unit * 0.08)
        return flow.stack([above, rest], unit * 0.2, "left")

    def compare(self, cards: SmallCards) -> Drawing:
        test, showing = self.turn.before
        rows = (_comparison(cards, n, self._play, test, self.turn.sets) for n in showing if n)
        return flow.stack(rows, cards.width * 0.12)

    def take(self, cards: SmallCards) -> Drawing:
        turn, unit = self.turn, cards.width
        test, *piles = tops(cards, turn.before)
        table = arranged(cards, test, _marking(cards, piles, turn.taken))
        child = _sign(cards, WINNERS[0], 1.45)
        won = [n for n, taken in zip(turn.before.showing, turn.taken, strict=True) if taken]
        kept = flow.row(map(cards.scaled(0.8).number, won), unit * 0.08)
        below = flow.row([child, kept], unit * 0.15, "bottom")
        return flow.stack([cards.with_room_for_marks(table), below], unit * 0.12, "center")

    def refill(self, cards: SmallCards) -> Drawing:
        turn, unit = self.turn, cards.width
        test, *piles = tops(cards, turn.after)
        old = cards.crossed(cards.number(turn.before.test))
        top = flow.row([old, turned_up(cards, test), flow.space(unit)], unit * GAP, "bottom")
        pairs = zip(piles, turn.taken, strict=True)
        new = [turned_up(cards, pile) if taken else pile for pile, taken in pairs]
        table = flow.stack([top, flow.row(new, unit * GAP, "bottom")], unit * 0.12)
        return flow.stack([table, self._next(cards, 1.1)], unit * 0.15, "center")

    def _next(self, cards: SmallCards, height: float) -> Drawing:
        first, second = (_sign(cards, child, height) for child in CHILDREN)
        return flow.row([first, _sign(cards, "arrow", 0.45), second], cards.width * 0.12, "middle")

    @property
    def missing(self) -> str | None:
        """A face of the die that takes nothing from this table."""
        test, showing = self.turn.before
        faces = (c for c in COMPARISONS if not any(Play((c,)).takes(n or 0, test) for n in showing))
        return next(faces, None)

    def miss(self, cards: SmallCards) -> Drawing:
        """Nothing fits, so it is the next child's turn."""
        (test, showing), unit = self.turn.before, cards.width
        assert self.missing
        play, die = Play((self.missing,)), cards.scaled(0.85).die(self.missing)
        tried = [_comparison(cards, n, play, test, {}) for n in showing if n]
        if _narrow(cards.paper):
            others = flow.stack([die, self._next(cards, TALL)], unit * 0.5, "center")
            return flow.row([flow.stack(tried, unit * 0.12), others], unit * 0.55, "middle")
        return flow.row([die, *tried, self._next(cards, TALL)], unit * 0.5, "middle")

    @property
    def _play(self) -> Play:
        assert self.turn.play
        return self.turn.play


def turned_up(cards: SmallCards, card: Drawing) -> Drawing:
    """Under the arrow that turns a card up in setting up."""
    return flow.stack([_sign(cards, "hop", 0.4), card], cards.width * 0.04, "center")


def _marking(cards: SmallCards, piles: Sequence[Drawing], which: Sequence[bool]) -> list[Drawing]:
    return [cards.marked(pile) if on else pile for pile, on in zip(piles, which, strict=True)]


def _comparison(cards: SmallCards, value: int, play: Play, test: int, sets: Sets) -> Drawing:
    """A play card, the play and the test card, as they are read, with a tick or a cross."""
    pieces, unit = Pieces(cards.paper, cards.names), cards.width
    verdict = _sign(cards, "tick" if play.takes(value, test, sets) else "cross", 0.52)
    if cards.names.level == "die":
        fish = pieces.picture(play.signs[0], Size(unit * 1.25, unit * 0.62))
        middle = flow.stack([fish, verdict], unit * 0.05, "center")
        parts = [cards.number(value), middle, cards.number(test, "test")]
    else:
        signs = [label(cards.names.card(sign), _sign_style(cards, sign)) for sign in play.signs]
        # As it is read: what changes the test card comes after it.
        sums = [signs.pop(0)] if play.signs[0] in ARITHMETIC else []
        parts = [cards.number(value), *signs, cards.number(test, "test"), *sums, verdict]
    return flow.row(parts, unit * 0.12, "middle")


def _sign_style(cards: SmallCards, sign: str) -> Style:
    paper = cards.paper
    size = max(paper.least, cards.width * 0.62)
    return paper.theme.style("display", size, cards.names.color(sign).darkened())


def faces(rules: Rules) -> Scene:
    """Each face of the die, between two cards of the deck that it fits."""
    deck = rules.deck
    test = (deck.highest + 1) // 2
    others = deck.numbers
    others.remove(test)

    def scene(cards: SmallCards) -> Drawing:
        rows = []
        for face in COMPARISONS:
            if fitting := [n for n in others if Play((face,)).takes(n, test)]:
                value = max(fitting, key=lambda n: abs(n - test) % 4)
                parts = [cards.number(value), cards.face(face), cards.number(test, "test")]
                rows.append(
                    flow.row([*parts, _sign(cards, "tick", 0.52)], cards.width * 0.18, "middle")
                )
        return flow.stack(rows, cards.width * 0.15)

    return scene


def ending(rules: Rules, outcome: Outcome) -> Scene:
    """What each child holds at the end, laid in a line, and a cup for the winner."""

    def scene(cards: SmallCards) -> Drawing:
        unit, rows = cards.width, []
        most = max(1, *map(len, outcome.held))
        for child, held in enumerate(outcome.held):
            won = child in outcome.winners
            if rules.win == "sequence":
                row = [cards.number(n if n in held else None) for n in rules.deck.values]
                across = 5 if _narrow(cards.paper) else len(row)
                line = flow.wrapped(row, (unit + 1) * across, 1, 1)
            else:
                line = _in_a_line(cards, held, min(0.42, 7 / most))
            person = _sign(cards, (WINNERS if won else CHILDREN)[child], 1.45)
            rows.append(
                flow.row([person, line, *[_sign(cards, "cup", 1.3)] * won], unit * 0.2, "bottom")
            )
        lines = flow.stack(rows, unit * 0.12)
        if rules.win == "sequence":
            return lines
        bare = flow.row([cards.place()] * PLAY_PILES, unit * 0.15)
        return flow.row([bare, _sign(cards, "arrow", 0.55), lines], unit * 0.35, "middle")

    return scene


def _in_a_line(cards: SmallCards, held: Sequence[int], pitch: float) -> Drawing:
    """Overlapped and face down, so that only how many there are can matter."""
    step, back = cards.width * pitch, cards.back()
    elements = [back.at(n * step, 0) for n in range(len(held))]
    return Drawing.of((step * max(0, len(held) - 1) + back.width, back.height), elements)
