"""A challenge laid out: its piles, test cards, hand and sets, at the start or after some plays."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import TALL, Role
from printkit.editions.big_small_same.paper.small_cards import SmallCards, narrowest
from printkit.editions.big_small_same.paper.zones import Arrangement, Board, Cell, Zone
from printkit.games.big_small_same.challenges import Challenge
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle

Fate = Literal["here", "just gone", "gone"]
_WIDEST_EMS, _HAND_SHARE, _SET_SHARE = 8, 0.85, 0.7
_AIR, _AIR_FOR_MARKS = (0.14, 0.18), (0.28, 0.4)
_POINTER = 0.16


def table_figure(
    names: Names, tables: Sequence[Challenge], least_ems: float, projected: bool = False
) -> Figure:
    """The last of these tables, each card where it lay in the first.

    What the last play took and spent is marked and crossed out, and earlier cards are gone.
    """

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        least = max(narrowest(paper), round(min(paper.em, 12) * least_ems))
        cards = range(least, max(least, round(paper.em * _WIDEST_EMS)) + 1)
        board = Board(paper, _AIR_FOR_MARKS, _POINTER) if projected else Board(paper, _AIR)
        return board.best(
            _View(paper, names, tables, projected).arrangements(), cards, width, height
        )

    return Figure(sketch, _in_words(names, tables[-1]), "rest")


def _hand_title(names: Names) -> str:
    return names.words("challenge.faces" if names.level == "die" else "challenge.hand")


def _in_words(names: Names, table: Challenge) -> str:
    def listed(values: Sequence[object]) -> str:
        return ", ".join(map(str, values)) or "–"

    sets = (f"{names.card(name)} {listed(members)}" for name, members in table.members)
    parts = {
        names.words("challenge.piles"): "; ".join(map(listed, table.piles)),
        names.words("challenge.tests"): listed(table.tests),
        _hand_title(names): listed([*map(names.card, table.hand)]),
        names.words("challenge.sets"): "; ".join(sets),
    }
    return " ".join(f"{title}: {text}." for title, text in parts.items() if text)


def _in_rows(cells: Sequence[Cell], rows: int) -> list[Sequence[Cell]]:
    across = -(-len(cells) // rows)
    return [cells[n : n + across] for n in range(0, len(cells), across)]


@dataclass(frozen=True)
class _View:
    paper: PageStyle
    names: Names
    tables: Sequence[Challenge]
    projected: bool

    def arrangements(self) -> Iterator[Arrangement]:
        """The piles come first, as they do when a play is read aloud."""
        words, start = self.names.words, self.tables[0]
        each_pile = [
            self._pile(states, "plain")
            for states in zip(*(t.piles for t in self.tables), strict=True)
        ]
        # A line between the piles would run through the marks.
        piles = Zone(words("challenge.piles"), each_pile, ruled=not self.projected)
        in_line = [cell for pile in each_pile for cell in (self._divider(), *pile)][1:]
        test_cells = self._pile([table.tests for table in self.tables], "test")
        tests, held = Zone(words("challenge.tests"), [test_cells]), self._hand()
        members = [self._set(*each) for each in start.members]
        for rows in range(1, min(4, len(held)) + 1):
            hand = Zone(_hand_title(self.names), _in_rows(held, rows))
            for set_rows in {1, len(members) or 1}:
                sets = (
                    [Zone(words("challenge.sets"), _in_rows(members, set_rows))] if members else []
                )
                abreast = [[hand], *([each] for each in sets)]
                yield [[[piles], [tests, hand, *sets]]]
                yield [[[piles], [tests, *sets]], [[hand]]]
                yield [[[Zone(piles.title, [in_line])]], [[tests], *abreast]]
                yield [[[piles], [tests]], abreast]
                yield [[[piles], [tests, hand], *([each] for each in sets)]]
                yield [[[tests]], [[piles], [hand, *sets]]]
                yield [[[tests], *([each] for each in sets)], [[piles], [hand]]]
                yield [[[tests]], [[piles]], *([[each]] for each in (hand, *sets))]

    def _divider(self) -> Cell:
        def draw(width: int) -> Drawing:
            return flow.placed(flow.rule(width * TALL, self.paper.pen).turned(90), width * 0.3)

        return Cell(lambda width: Size(width * 0.3, width * TALL), draw)

    def _cell(
        self,
        share: float,
        size: Callable[[SmallCards], Size],
        draw: Callable[[SmallCards], Drawing],
    ) -> Cell:
        def cards(width: int) -> SmallCards:
            return SmallCards(self.paper, self.names, width).scaled(share)

        return Cell(lambda width: size(cards(width)), lambda width: draw(cards(width)))

    def _pile(self, states: Sequence[Sequence[int]], first: Role) -> list[Cell]:
        """Top card first. The others wait under it."""
        start = states[0]
        earlier, gone = (len(start) - len(each) for each in (states[-2:][0], states[-1]))

        def cell(index: int) -> Cell:
            fate: Fate = "gone" if index < earlier else "just gone" if index < gone else "here"
            role: Role = "waiting" if index > gone else first if index == gone else "plain"
            value = start[index] if start else None
            return Cell(
                lambda width: Size(width, width * TALL),
                lambda width: _after(
                    cards := SmallCards(self.paper, self.names, width),
                    cards.number(value, role),
                    fate,
                ),
            )

        return [cell(index) for index in range(len(start) or 1)]

    def _hand(self) -> list[Cell]:
        before, now = (Counter(table.hand) for table in (self.tables[-2:][0], self.tables[-1]))

        def cell(card: str, copy: int) -> Cell:
            fate: Fate = (
                "here" if copy < now[card] else "just gone" if copy < before[card] else "gone"
            )
            return self._cell(
                _HAND_SHARE,
                lambda cards: cards.operation_size(card),
                lambda cards: _after(cards, cards.operation(card), fate),
            )

        counts = Counter(self.tables[0].hand)
        return [cell(card, copy) for card, count in counts.items() for copy in range(count)]

    def _set(self, name: str, members: Sequence[int]) -> Cell:
        def size(cards: SmallCards) -> Size:
            width, height = cards.operation_size(name)
            return Size(width + cards.width * 1.1 * len(members), height)

        return self._cell(_SET_SHARE, size, lambda cards: cards.set_of(name, members))


def _after(cards: SmallCards, card: Drawing, fate: Fate) -> Drawing:
    if fate == "gone":
        return flow.placed(cards.place(), *card.size)
    return cards.marked(cards.crossed(card)) if fate == "just gone" else card
