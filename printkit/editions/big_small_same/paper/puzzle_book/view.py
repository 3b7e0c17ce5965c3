"""A puzzle in a box: its cards, its hand, and a place for each play beside its test card."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, get_args

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.color import WHITE
from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import label, paragraph, text_width
from printkit.editions.big_small_same.paper.challenge_view import LEAST_CARD, in_words
from printkit.editions.big_small_same.paper.doodles import doodle, pale, step_dots
from printkit.editions.big_small_same.paper.names import worked_sum
from printkit.editions.big_small_same.paper.puzzle_book.signs import BookNames
from printkit.editions.big_small_same.paper.small_cards import SmallCards, largest, narrowest
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC
from printkit.games.big_small_same.challenges import Challenge, each_play, replay
from printkit.games.big_small_same.plays import Play
from printkit.materials.puzzle_book import box
from printkit.plan.puzzles import PlannedPuzzle
from printkit.style.page_style import PageStyle

_MOST_GROWTH, _HAND_SHARE, _FACE_SHARE = 1.5, 0.75, 0.72


Shape = Literal["one line", "two columns", "plays below", "stacked"]
"""From the lowest to the narrowest. The hand is at the right, if there is room for it."""


def _least_card(paper: PageStyle) -> int:
    return max(narrowest(paper), LEAST_CARD, round(paper.em * 2.3))


def puzzle_figure(names: BookNames, planned: PlannedPuzzle) -> Figure:
    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        def draw(shape: Shape, card: float) -> Drawing:
            cards = SmallCards(paper, names, card)
            view = _View(cards, names, planned, width - 2 * box.rim(paper))
            return box.boxed(paper, planned, view.drawn(shape))

        least, room = _least_card(paper), width + 0.01
        shapes: Sequence[Shape] = get_args(Shape)[planned.puzzle.par > 1 :]
        shape: Shape = next((each for each in shapes if draw(each, least).width <= room), "stacked")
        return largest(partial(draw, shape), least, least * _MOST_GROWTH, room, height)

    text = box.spoken(names.words, planned, in_words(names, planned.puzzle.position))
    return Figure(sketch, text, "picture")


@frozen
class _View:
    cards: SmallCards
    names: BookNames
    planned: PlannedPuzzle
    width: float

    @property
    def _start(self) -> Challenge:
        start: Challenge = self.planned.puzzle.position
        return start

    @property
    def _example(self) -> bool:
        return self.planned.number is None

    def drawn(self, shape: Shape) -> Drawing:
        parts = [self._head(), self._table(shape), *(self._working() if self._example else ())]
        return flow.stack(parts, self.cards.paper.space("hair"), width=self.width)

    def _table(self, shape: Shape) -> Drawing:
        gap = self.cards.paper.space("tight")
        if self.names.level == "die" and shape != "stacked":
            # Each play's box holds the faces, so the plays stand where a hand would.
            plays = self._plays(0, may_wrap=True)
            piles = self._piles(self.width - plays.width - 3 * gap)
            # Without a line between them, each pile would seem to go with one play.
            wall = flow.rule(max(piles.height, plays.height), self.cards.paper.hairline).turned(90)
            room = self.width - plays.width - wall.width - 2 * gap
            return flow.row([flow.placed(piles, room, align="left"), wall, plays], gap)
        piles, plays = self._piles(self.width), self._plays(self.width, shape == "stacked")

        down = self.cards.paper.space("hair")  # the plays' title parts them from the piles

        def beside_the_hand(cards: Drawing) -> Drawing:
            hand = self._hand(self.width - cards.width - gap)
            return flow.justified(
                [cards, hand], max(self.width, cards.width + gap + hand.width), "top"
            )

        match shape:
            case "one line":
                return beside_the_hand(flow.row([piles, plays], gap * 2, "bottom"))
            case "two columns":
                return beside_the_hand(flow.stack([piles, plays], down))
            case "plays below":
                return flow.stack([beside_the_hand(piles), plays], down)
        return flow.stack([piles, self._hand(self.width), plays], gap)

    def _head(self) -> Drawing:
        paper, start, gap = self.cards.paper, self._start, self.cards.paper.space("tight")
        badge, code = box.badge(paper, self.planned), box.code(paper, self.planned, self.width)
        aim = paper.words("book.aim.clear" if start.wanted is None else "book.aim.collect")
        shell = [] if start.wanted is None else [doodle(paper, "shell", paper.body.line_height)]
        room = self.width - sum(each.width + gap for each in (badge, *shell))
        words = paragraph(aim, paper.bold, min(room, text_width(aim, paper.bold) + 0.01))
        head = paper.row([badge, words, *shell], gap, "middle")
        if head.width + gap + code.width <= self.width:
            return flow.justified(paper.in_order([head, code]), self.width)
        return flow.stack([head, flow.placed(code, self.width, align=paper.end)], align=paper.start)

    def _titled(self, key: str, cards: Drawing, **values: object) -> Drawing:
        paper = self.cards.paper
        return flow.stack(
            [label(paper.words(key, **values), paper.small), cards], paper.space("hair") / 2
        )

    def _piles(self, room: float) -> Drawing:
        """Cards in one outline are one pile, with its top card first."""
        cards, piles, unit = self.cards, self._start.piles, self.cards.width
        tables = replay(self._start, self.planned.puzzle.answers[0])
        left = tables[-1 if self._example else 0].piles
        rows = [
            flow.row((self._in_pile(was, now, depth) for depth in range(len(was))), unit * 0.04)
            for was, now in zip(piles, left, strict=True)
        ]
        if self._start.wanted:  # the shells stand above their cards
            rows = [flow.stack([flow.space(0, unit * 0.27), row]) for row in rows]
        if max(map(len, piles)) == 1:
            return self._titled("term.showing", flow.row(rows, unit * 0.14))
        color = cards.paper.theme.face_color("greater")
        fill, edge = pale(cards.paper, color, 0.18), Stroke(color.darkened(), 0.6)
        trays = (flow.framed(flow.padded(row, unit * 0.08), fill, edge, unit * 0.2) for row in rows)
        return self._titled("challenge.piles", flow.wrapped(trays, room, unit * 0.22, unit * 0.2))

    def _in_pile(self, pile: Sequence[int], left: Sequence[int], depth: int) -> Drawing:
        card = self.cards.number(pile[depth], "waiting" if depth else "plain")
        card = self.cards.crossed(card) if depth < len(pile) - len(left) else card
        if pile[depth] not in (self._start.wanted or ()):
            return card
        shell = doodle(self.cards.paper, "shell", card.width * 0.4)
        return card.with_elements(shell.at((card.width - shell.width) / 2, -shell.height * 0.8))

    def _hand(self, room: float) -> Drawing:
        """In one row or two. At the die level there is none."""
        paper, start = self.cards.paper, self._start
        if self.names.level == "die":
            return flow.space()
        # It does not grow with the other cards, since a card's design changes with its size.
        small = SmallCards(paper, self.names, _least_card(paper)).scaled(_HAND_SHARE)
        held = list(map(small.operation, start.hand))
        gap, half = small.width * 0.08, -(-len(held) // 2)
        if (hand := flow.row(held, gap)).width > room:
            hand = flow.stack([flow.row(held[:half], gap), flow.row(held[half:], gap)], gap)
        sets = (self._titled("challenge.sets", small.set_of(*each)) for each in start.members)
        return flow.wrapped([self._titled("challenge.hand", hand), *sets], room, small.width, gap)

    def _plays(self, room: float, may_wrap: bool) -> Drawing:
        """Each is read as in the game: the sign, and then the test card."""
        cards, unit = self.cards, self.cards.width
        turns = zip(self.planned.puzzle.answers[0], self._start.tests, strict=True)
        plays = [
            flow.row([self._place(number, play), cards.number(test, "test")], unit * 0.08, "middle")
            for number, (play, test) in enumerate(turns, 1)
        ]
        gap = unit * 0.28
        rows = flow.wrapped(plays, room, gap, unit * 0.2) if may_wrap else flow.row(plays, gap)
        return self._titled("book.plays", rows, count=len(plays))

    def _place(self, number: int, play: Play) -> Drawing:
        """To write a play in or, for a child who cannot write, to circle it."""
        cards, paper, unit = self.cards, self.cards.paper, self.cards.width
        inside = flow.space()
        if self.names.level == "die":
            faces = (self._face(face, play) for face in dict.fromkeys(self._start.hand))
            inside = flow.padded(flow.row(faces), unit * 0.06, 0)
        elif self._example:
            written = paper.theme.style("display", unit * 0.55, paper.color("answer"))
            written = written.sized(max(written.size, paper.least))
            inside = flow.padded(label(self.names.in_pencil(play), written), unit * 0.15, 0)
        room = flow.placed(inside, unit * 1.35, cards.box.height)
        place = flow.framed(room, WHITE, paper.pen._replace(width=0.8), unit * 0.12)
        if self.planned.puzzle.par == 1:
            return place
        dots = step_dots(paper, number, unit * 0.2)
        return place.with_elements(dots.at((place.width - dots.width) / 2, -dots.height * 0.1))

    def _face(self, face: str, play: Play) -> Drawing:
        cards = self.cards
        picture = flow.padded(cards.scaled(_FACE_SHARE).face(face), cards.width * 0.09)
        if not self._example or face not in play.signs:
            return picture
        ring = Stroke(cards.paper.color("answer"), cards.width / 14)
        around = rectangle(picture.box.inset(ring.width / 2), picture.width * 0.3)
        return picture.with_elements(Path(around, None, ring))

    def _working(self) -> Sequence[Drawing]:
        """As in the answers, each play is set apart from its words."""
        names, paper, lines = self.names, self.cards.paper, []
        gap = paper.space("tight")
        for table, play in each_play(self._start, self.planned.puzzle.answers[0]):
            signs, said = label(names.play(play), paper.bold), _explained(names, table, play)
            lines.append(paper.row([signs, paper.text(said, self.width - signs.width - gap)], gap))
        return [flow.stack(lines)]


def _explained(names: BookNames, table: Challenge, play: Play) -> str:
    test, card, taken = table.tests[0], play.signs[0], table.taken_by(play)
    values = {"says": names.say(play, test), "taken": names.numbers(taken)}
    if card not in ARITHMETIC:
        return names.words("book.working", **values)
    changed = dict.fromkeys([taken[0], test] if card == "mod2" else [test])
    sums = names.words.listed([worked_sum(card, value) for value in changed])
    return names.words("book.working_sum", sum=sums, **values)
