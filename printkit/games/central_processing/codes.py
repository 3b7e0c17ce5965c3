"""A setup as a code, and back. Tags 0 to 15 are this format, which must never change."""

from collections.abc import Sequence
from functools import lru_cache

from printkit.games.central_processing.cards import (
    BLACK,
    CARDS,
    HAND_SIZE,
    OPERATORS,
    RED,
    STANDARD_DECK,
    Deck,
)
from printkit.games.central_processing.plays import Table
from printkit.games.central_processing.setups import Hands, Setup
from printkit.games.codes import CodeReader, CodeWriter

TAGS = range(16)
_ADVANCED, _SIDE_BY_SIDE, _SHUFFLED, _EXTENDED = 1, 2, 4, 8
_ROWS, _GOAL_COUNTS, _QUANTITIES = 256, 3, 21
_GROUPS = (OPERATORS, RED, BLACK)
_STANDARD, _ALL_ALIKE, _EACH = _GROUP_FORMS = range(3)


def encode(setup: Setup) -> str:
    """The setup's code. Hands, where there are any, must be full."""
    extended = len(setup.goals) > 1 or setup.deck != STANDARD_DECK
    writer = CodeWriter(
        _ADVANCED * (setup.rules == "advanced")
        + _SIDE_BY_SIDE * (setup.table.seating == "side-by-side")
        + _SHUFFLED * (setup.hands is None)
        + _EXTENDED * extended
    )
    if extended:
        writer.put(len(setup.goals) - 1, _GOAL_COUNTS)
        _put_deck(writer, setup.deck)
    for row in (*setup.goals, setup.table.center, setup.table.a, setup.table.b):
        writer.put(row, _ROWS)
    for hand in setup.hands or ():
        if len(hand) != HAND_SIZE:
            raise ValueError(f"a code needs hands of {HAND_SIZE} cards")
        writer.put(_rank(hand, setup.deck), _hands(setup.deck.quantities, HAND_SIZE))
    return writer.code()


def decode(code: str) -> Setup:
    """The setup that a code describes. Raises InputError if it is mistyped."""
    reader = CodeReader(code)
    if reader.tag not in TAGS:
        raise reader.mistyped()
    goal_count, deck = 1, STANDARD_DECK
    if reader.tag & _EXTENDED:
        goal_count, deck = reader.take(_GOAL_COUNTS) + 1, _take_deck(reader)
    *goals, center, a, b = (reader.take(_ROWS) for _ in range(goal_count + 3))
    hands: Hands | None = None
    if not reader.tag & _SHUFFLED:
        choices = _hands(deck.quantities, HAND_SIZE)
        hands = _unrank(reader.take(choices), deck), _unrank(reader.take(choices), deck)
        if not deck.holds((*hands[0], *hands[1])):
            raise reader.mistyped()
    table = Table(center, a, b, "side-by-side" if reader.tag & _SIDE_BY_SIDE else "facing")
    setup = Setup(
        tuple(goals), table, hands, "advanced" if reader.tag & _ADVANCED else "beginner", deck
    )
    reader.confirm(encode(setup))
    return setup


def _put_deck(writer: CodeWriter, deck: Deck) -> None:
    for group in _GROUPS:
        counts = [deck.counts[card] for card in group]
        if counts == [STANDARD_DECK.counts[card] for card in group]:
            form, counts = _STANDARD, []
        elif len(set(counts)) == 1:
            form, counts = _ALL_ALIKE, counts[:1]
        else:
            form = _EACH
        writer.put(form, len(_GROUP_FORMS))
        for count in counts:
            writer.put(count, _QUANTITIES)


def _take_deck(reader: CodeReader) -> Deck:
    counts: dict[str, int] = {}
    for group in _GROUPS:
        form = reader.take(len(_GROUP_FORMS))
        if form == _ALL_ALIKE:
            counts |= dict.fromkeys(group, reader.take(_QUANTITIES))
        elif form == _EACH:
            counts |= {card: reader.take(_QUANTITIES) for card in group}
    return Deck.of(counts)


@lru_cache(maxsize=4096)
def _hands(quantities: tuple[int, ...], size: int) -> int:
    """How many different hands of a size these quantities allow."""
    if not quantities:
        return int(size == 0)
    return sum(_hands(quantities[1:], size - held) for held in range(min(quantities[0], size) + 1))


def _rank(hand: Sequence[str], deck: Deck) -> int:
    """A hand's place among all hands, ordered by how many they hold of each card in turn."""
    rank, size = 0, HAND_SIZE
    for index, card in enumerate(CARDS):
        for _ in range(hand.count(card)):
            rank += _hands(deck.quantities[index + 1 :], size)
            size -= 1
    return rank


def _unrank(rank: int, deck: Deck) -> tuple[str, ...]:
    hand: list[str] = []
    for index, card in enumerate(CARDS):
        while rank >= (passed := _hands(deck.quantities[index + 1 :], HAND_SIZE - len(hand))):
            rank -= passed
            hand.append(card)
    return tuple(hand)
