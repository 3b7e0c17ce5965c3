"""A challenge laid out: its piles, test cards, hand and sets, at the start or after some plays."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import TALL, Role
from printkit.editions.big_small_same.paper.small_cards import SmallCards, narrowest
from printkit.editions.big_small_same.paper.zones import Arrangement, Board, Cell, Zone, tray
from printkit.frozen import frozen
from printkit.games.big_small_same.challenges import Challenge
from printkit.reading.lengths import MM, Size
from printkit.style.page_style import PageStyle

Fate = Literal["here", "just gone", "gone"]
_WIDEST_EMS, _HAND_SHARE, _SET_SHARE = 8, 0.85, 0.7
_AIR, _AIR_FOR_MARKS, _POINTER = (0.11, 0.13), (0.26, 0.26), 0.12
LEAST_CARD = round(11.3 * MM)
"""On any narrower card, a child cannot count the dots."""
_LARGE_PRINT_SHARE = 0.58
"""Of a page, which the table keeps even though the steps must then go on the next."""
_USUAL, _TESTS_ABOVE, _TESTS_BESIDE = 1, 0.88, 0.7
"""Sheets keep to one arrangement unless another has much larger cards."""


def table_figure(names: Names, tables: Sequence[Challenge], projected: bool = False) -> Figure:
    """The last of these tables, each card where it lay in the first.

    What the last play took and spent is marked and crossed out, and earlier cards are gone.
    """

    def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
        if paper.on_screen:  # small titles leave the room to the cards, and to their fish
            paper = paper.resized(paper.least)
        least = max(narrowest(paper), 0 if projected else LEAST_CARD)
        cards = range(least, max(least, round(paper.em * _WIDEST_EMS)) + 1)
        if paper.large_print and not projected:
            height = max(height, paper.body_height * _LARGE_PRINT_SHARE)
        board = Board(paper, _AIR_FOR_MARKS, _POINTER) if projected else Board(paper, _AIR)
        view = _View(paper, names, tables, projected)
        return board.best(view.arrangements(), cards, width, height)

    return Figure(sketch, in_words(names, tables[-1]), "rest")


def _hand_title(names: Names) -> str:
    return names.words("challenge.faces" if names.level == "die" else "challenge.hand")


def in_words(names: Names, table: Challenge) -> str:
    def listed(values: Sequence[object]) -> str:
        return ", ".join(map(str, values)) or "–"

    sets = (f"{names.card(name)} {listed(members)}" for name, members in table.members)
    parts = {
        names.words("challenge.piles"): "; ".join(map(listed, table.piles)),
        names.words("challenge.tests"): listed(table.tests),
        _hand_title(names): listed([*map(names.aloud.card, table.hand)]),
        names.words("challenge.sets"): "; ".join(sets),
    }
    return " ".join(f"{title}: {text}." for title, text in parts.items() if text)


def _in_rows(cells: Sequence[Cell], rows: int) -> list[Sequence[Cell]]:
    across = -(-len(cells) // rows)
    return [cells[n : n + across] for n in range(0, len(cells), across)]


@frozen
class _View:
    paper: PageStyle
    names: Names
    tables: Sequence[Challenge]
    projected: bool

    def arrangements(self) -> Iterator[tuple[float, Arrangement]]:
        """The test cards lie above the piles, as they do on the table."""
        words, start = self.names.words, self.tables[0]
        # The top card moves along as a projected game goes on, so no tab can name it.
        tab = "" if self.projected else words("challenge.top")
        air, foot = (_AIR_FOR_MARKS[0], _POINTER) if self.projected else (_AIR[0], 0)
        trays = [
            tray(self.paper, self._pile(states, "plain"), air, foot, tab)
            for states in zip(*(t.piles for t in self.tables), strict=True)
        ]
        piles, in_line = (Zone(words("challenge.piles"), _in_rows(trays, n)) for n in (3, 1))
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
                yield _USUAL, [[[tests]], [[piles], [hand, *sets]]]
                yield _USUAL, [[[tests, piles], [hand, *sets]]]
                yield _USUAL, [[[tests], *([each] for each in sets)], [[piles], [hand]]]
                yield _TESTS_ABOVE, [[[tests], *abreast], [[in_line]]]
                yield _TESTS_ABOVE, [[[tests], [hand]], [[in_line], *abreast[1:]]]
                yield _TESTS_ABOVE, [[[tests]], [[in_line]], abreast]
                yield _TESTS_ABOVE, [[[tests]], [[piles]], *([[each]] for each in (hand, *sets))]
                yield _TESTS_BESIDE, [[[piles], [tests, hand, *sets]]]

    def _cell(
        self,
        share: float,
        size: Callable[[SmallCards], Size],
        draw: Callable[[SmallCards], Drawing],
    ) -> Cell:
        def cards(width: int) -> SmallCards:
            smaller = max(min(width, LEAST_CARD), round(width * share))
            return SmallCards(self.paper, self.names, smaller)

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
