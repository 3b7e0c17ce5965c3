"""The reference's tables: what each play takes, and how to play with an ordinary deck and die."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from printkit.content.blocks import Figure, Heading, Item, Table
from printkit.content.groups import Columns, Panel, Row, Section, Stack
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element, Path
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import label, paragraph
from printkit.editions.big_small_same.paper.die import ordinary_die, ordinary_die_in_words
from printkit.editions.big_small_same.paper.lesson import reminders
from printkit.editions.big_small_same.paper.names import SIGNS, Names, worked_sum
from printkit.editions.big_small_same.paper.pieces import TALL, Pieces
from printkit.editions.big_small_same.paper.small_cards import (
    SmallCards,
    largest,
    narrowest,
)
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS, SETS, Deck, reaches
from printkit.games.big_small_same.plays import Play, plays_from
from printkit.language.catalogue import sentences
from printkit.style.page_style import PageStyle

_IN_A_PACK = {"greater": 13, "less": 13, "equal": 13, "not": 13, "wild": 2}
"""How many of each operation card a suit, or the jokers, can stand for."""
_SUITS, _MOST_PICTURED = 4, 8
_WORDS_EMS, _SUM_EMS, _TILES_EMS = 18, 23, 10
_PLAYED_EMS = {"die": 3.2, "basic": 3.3, "tandem": 2.4}


def _played_width(paper: PageStyle, level: str) -> int:
    """Large print needs the room for its words, and the cards are large enough already."""
    unit = paper.em * (0.7 if paper.large_print else 1)
    return max(narrowest(paper), round(unit * _PLAYED_EMS.get(level, 1.8)))


@frozen
class Lookups:
    names: Names
    deck: Deck
    supply: Sequence[str]

    def _say(self, key: str, **values: object) -> str:
        return self.names.reference(key, self.deck.highest, **values)

    @property
    def _test(self) -> int:
        return self.deck.highest // 2 + 1

    @property
    def _members(self) -> tuple[int, int]:
        return 2, self.deck.highest

    @cached_property
    def _legal(self) -> list[Play]:
        """Every condition that this deck can make. One set stands for them all."""
        plays = plays_from(self.supply, self.deck.level)
        signs = dict.fromkeys(play.signs for play in plays if play.signs[-1] not in SETS[1:])
        return list(map(Play, signs))

    def _taken(self, play: Play, test: int) -> list[int]:
        return [n for n in self.deck.values if play.takes(n, test, {SETS[0]: self._members})]

    def _shows(self, play: Play, test: int) -> str:
        taken = self.names.words.series(map(str, self._taken(play, test))) or "–"
        return f"{self._say('plays.takes')}: {taken}"

    def _about(self, plays: Sequence[Play]) -> str:
        names, level = self.names, self.deck.level
        signs = {sign for play in plays for sign in play.signs}
        members = names.numbers(self._members)
        return sentences(
            self._say("plays.how", test=self._test),
            self._say("plays.one") if level == "basic" else "",
            self._say("plays.tandem") if reaches(level, "tandem") else "",
            self._say("plays.not") if "not" in signs else "",
            names.words("reminder.wild") if "wild" in self.supply else "",
            self._say("plays.sets", members=members) if SETS[0] in signs else "",
        )

    def in_words(self) -> Item:
        """The same plays in a few lines."""
        names = self.names
        cells = [Row([self._chips(play), names.say(play, self._test)]) for play in self._legal]
        listed = Columns(cells, gap="hair")
        return Section(Heading(self._say("plays.title")), [self._about(self._legal), listed])

    def plays(self) -> Item:
        """As large as the page has room for: with cards if they are few, or else as a table."""
        names, level = self.names, self.deck.level
        plays = [play for play in self._legal if play.signs[0] not in ARITHMETIC]
        body: list[Item]
        if len(plays) <= _MOST_PICTURED and plays == self._legal:
            body = [self._pictured(play) for play in plays]
        else:
            rows: list[list[Item]] = [
                [self._chips(play), names.say(play, self._test), self._tiles(play, self._test)]
                for play in plays
            ]
            headings = ["", self._say("plays.say"), self._say("plays.takes")]
            # The arithmetic table needs the room, and has no headings either.
            body = [Table([] if level == "arithmetic" else headings, rows, wide=1)]
        return Section(Heading(self._say("plays.title")), [self._about(plays), *body])

    def _pictured(self, play: Play) -> Item:
        names, said, level = self.names, self.names.say(play, self._test), self.deck.level

        def named(paper: PageStyle, width: float, height: float) -> Drawing:
            cards = SmallCards(paper, names, _played_width(paper, level))
            played, gap = cards.play(play), paper.space("near")
            if reaches(level, "tandem"):
                played = flow.placed(played, cards.width * 2.2, align=paper.start)
            words = paragraph(said, paper.bold, max(width - played.width - gap, paper.em * 3))
            return paper.row([played, words], gap, "middle")

        def row(paper: PageStyle, width: float, height: float) -> Drawing:
            def draw(card: float) -> Drawing:
                return self._cards(SmallCards(paper, names, card), play, width)

            # It may as well be as tall as the card beside it.
            room = max(height, _played_width(paper, level) * TALL)
            return largest(draw, narrowest(paper), paper.em * 4, width + 0.01, room)

        name = Figure(named, f"{names.aloud.play(play)}: {said}")
        strip = Figure(row, self._shows(play, self._test), "picture")
        if level == "basic":
            return Panel([name, strip], names.color(play.signs[-1]))
        both = Columns(
            [name, strip],
            ems=9,
            spans=(4, 8),
            gap="hair",
            align="middle",
        )
        return Stack([both], keep=True)

    def _cards(self, cards: SmallCards, play: Play, width: float) -> Drawing:
        """Every number, with those that the play takes marked."""
        taken, values = self._taken(play, self._test), self.deck.values
        spare = width - 2 * cards.mark_rim - cards.width * len(values)
        gap = min(max(spare / (len(values) - 1), cards.mark_rim * 1.5), cards.width)
        runs = []
        for on, run in groupby(values, taken.__contains__):
            row = list(map(cards.number, run))
            runs.append(cards.marked(*row, gap=gap) if on else flow.row(row, gap))
        return cards.with_room_for_marks(flow.row(runs, gap))

    def _chips(self, play: Play) -> Figure:
        def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
            return Pieces(paper, self.names).chips(play)

        return Figure(sketch, self.names.aloud.play(play))

    def _tiles(self, play: Play, test: int, words_ems: float = _WORDS_EMS) -> Figure:
        def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
            # Beside the table's words if that leaves it enough, or else under them.
            beside = paper.width - paper.em * words_ems
            room = beside if beside > paper.em * _TILES_EMS else width
            return self._strip(paper, play, test, min(room, paper.em * 2.4 * self.deck.highest))

        return Figure(sketch, self._shows(play, test))

    def _strip(self, paper: PageStyle, play: Play, test: int, width: float) -> Drawing:
        """Every number, with those that the play takes on its colour."""
        color, taken = self.names.color(play.signs[-1]), self._taken(play, test)
        on, off = (paper.type(role, "small") for role in ("bold", "text"))
        numerals = [
            label(str(n), on.colored(color.readable_on()) if n in taken else off)
            for n in self.deck.values
        ]
        least = [on.size * (0.6 * len(str(n)) + 0.2) for n in self.deck.values]
        even, spare = width / len(least), max(0, width - sum(least)) / len(least)
        steps = [even] * len(least) if even >= max(least) else [each + spare for each in least]
        elements: list[Element] = []
        x, height = 0.0, paper.bold.line_height
        for value, numeral, step in zip(self.deck.values, numerals, steps, strict=True):
            box, x = Box(x, 0, step, height).inset(0.5, 0), x + step
            if value in taken:
                elements.append(Path(rectangle(box, paper.radius * 0.7), color))
            elements.append(numeral.centered_in(box))
        return Drawing.of((x, height), elements)

    def arithmetic(self) -> Item:
        """One example for each card. The comparisons take turns, as long as they take something."""
        names, test = self.names, self._test * 2 // 3
        plays = [play for play in self._legal if play.signs[0] in ARITHMETIC]
        rows: list[list[Item]] = []
        for index, (card, run) in enumerate(groupby(plays, lambda play: play.signs[0])):
            wanted = "equal" if card == "mod2" else COMPARISONS[index % len(COMPARISONS)]
            play = max(run, key=lambda p: (bool(self._taken(p, test)), wanted in p.signs))
            said = f"{worked_sum(card, test)} → {names.say(play, test)}"
            rows.append([self._in_order(play, test), said, self._tiles(play, test, _SUM_EMS)])
        if not rows:
            return ""
        remainders = [play for play in plays if play.signs[0] == "mod2"]
        about = sentences(self._say("arithmetic.how", test=test), *reminders(remainders, names))
        heading = Heading(self._say("arithmetic.title"), 3)
        return Stack([heading, about, Table([], rows, wide=1)], "hair", keep=True)

    def _in_order(self, play: Play, test: int) -> Figure:
        """The comparison, the test card, and then what changes it, as on the worksheets."""
        card, sign = play.signs

        def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
            pieces, side = Pieces(paper, self.names), paper.bold.line_height
            number = flow.placed(label(str(test), paper.bold), side * 0.95, side - 2)
            edged = flow.framed(number, None, paper.pen._replace(width=paper.em / 6), side * 0.15)
            return flow.row([pieces.chip(sign), edged, pieces.chip(card)], paper.em * 0.3, "middle")

        return Figure(sketch, f"{SIGNS[sign]} {test} {SIGNS[card]}")

    def ordinary(self, with_die: bool) -> Item:
        def key(paper: PageStyle, width: float, height: float) -> Drawing:
            return flow.wrapped(ordinary_die(paper, self.names, width), width, paper.em, 0)

        lead = self.names.words("die.ordinary")
        die = (
            Row([lead, Figure(key, ordinary_die_in_words(self.names))], "near") if with_die else ""
        )
        return Section(Heading(self._say("ordinary.title")), [sentences(*self._from_packs()), die])

    def _from_packs(self) -> Iterator[str]:
        """How to make this very deck: from ordinary ones as far as they go, and then of paper."""
        deck = self.deck
        counts, copies = Counter(deck.operations), len(deck.numbers) // deck.highest
        yield self._say("ordinary.numbers" if copies == _SUITS else "ordinary.copies", count=copies)
        packed = [card for card, most in _IN_A_PACK.items() if 0 < counts[card] <= most]
        suits = [
            self._say(f"ordinary.suit.{card}", count=counts[card], card=SIGNS[card])
            for card in packed
        ]
        if suits:
            yield self._say("ordinary.basic", cards=self.names.words.listed(suits))
        if len(packed) < len(counts) or deck.set_names:
            yield self._say("ordinary.sets")
