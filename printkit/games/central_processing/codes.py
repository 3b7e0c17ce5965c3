"""A setup as a code, and back. Printed codes must open for ever, so neither format may change.

Tags 0 to 15 are the published game, with any counts of its cards. Tag 22 is every variation.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from printkit.games.central_processing.cards import Deck, bits, is_own_immediate
from printkit.games.central_processing.plays import Table
from printkit.games.central_processing.setups import Setup
from printkit.games.codes import CodeReader, CodeWriter

_VARIATION = 22
TAGS = (*range(16), _VARIATION)
_ADVANCED, _SIDE_BY_SIDE, _SHUFFLED, _EXTENDED = 1, 2, 4, 8

# The formats have their own lists and limits, so that a new card cannot change a printed code.
_OPERATORS = ("and", "or", "xor", "not")
_HOUSE_OPERATORS = ("nand", "nor", "xnor", "shl", "shr", "rol", "ror")
_WIDTHS, _PLAYERS, _GOALS = range(4, 9), range(1, 5), range(1, 4)
_QUANTITIES, _OWN_IMMEDIATES, _FULL_HAND = 21, 9, 6
_STANDARD, _ALL_ALIKE, _EACH = _GROUP_FORMS = range(3)

_Counts = Mapping[str, int]
"""In the format's order of the cards."""


def has_code(setup: Setup) -> bool:
    """The published game's format has full hands only."""
    return _is_variation(setup) or all(len(hand) == _FULL_HAND for hand in setup.hands or ())


def encode(setup: Setup) -> str:
    """The setup's code. In the published game, hands must be full."""
    if not has_code(setup):
        raise ValueError(f"a code needs hands of {_FULL_HAND} cards")
    table, varied, hands = setup.table, _is_variation(setup), setup.hands or ()
    counts = _counts(setup.deck, varied)
    flags = (
        _ADVANCED * (setup.rules == "advanced")
        + _SIDE_BY_SIDE * (table.seating == "side-by-side")
        + _SHUFFLED * (setup.hands is None)
        + _EXTENDED * (len(setup.goals) > 1 or counts != _usual(table.width, varied))
    )
    writer = CodeWriter(_VARIATION if varied else flags)
    if varied:
        writer.put(flags, 2 * _EXTENDED)
        writer.put(_PLAYERS.index(len(table.players)), len(_PLAYERS))
        writer.put(_WIDTHS.index(table.width), len(_WIDTHS))
    if flags & _EXTENDED:
        writer.put(_GOALS.index(len(setup.goals)), len(_GOALS))
        _put_deck(writer, counts, table.width, varied)
    for row in (*setup.goals, table.center, *table.registers):
        writer.put(row, 1 << table.width)
    short = any(len(hand) < _FULL_HAND for hand in hands)
    if varied and hands:
        writer.put(short, 2)
    for hand in hands:
        if short:
            writer.put(len(hand), _FULL_HAND + 1)
        writer.put(_rank(hand, counts), _hands(tuple(counts.values()), len(hand)))
    return writer.code()


def decode(code: str) -> Setup:
    """The setup that a code describes. Raises InputError if it is mistyped."""
    reader = CodeReader(code)
    if reader.tag not in TAGS:
        raise reader.mistyped()
    varied, flags, players, width = reader.tag == _VARIATION, reader.tag, 2, _WIDTHS[-1]
    if varied:
        flags = reader.take(2 * _EXTENDED)
        players, width = _PLAYERS[reader.take(len(_PLAYERS))], _WIDTHS[reader.take(len(_WIDTHS))]
    goal_count, counts = 1, _usual(width, varied)
    if flags & _EXTENDED:
        goal_count, counts = _GOALS[reader.take(len(_GOALS))], _take_deck(reader, width, varied)
    *goals, center = (reader.take(1 << width) for _ in range(goal_count + 1))
    registers = [reader.take(1 << width) for _ in range(players)]
    hands = None
    if not flags & _SHUFFLED:
        short = varied and bool(reader.take(2))
        hands = tuple(_take_hand(reader, counts, short) for _ in registers)
    deck = Deck.of(counts, width)
    if not deck.holds(card for hand in hands or () for card in hand):
        raise reader.mistyped()
    table = Table.of(
        center, registers, "side-by-side" if flags & _SIDE_BY_SIDE else "facing", width
    )
    setup = Setup(tuple(goals), table, hands, "advanced" if flags & _ADVANCED else "beginner", deck)
    if not has_code(setup):
        raise reader.mistyped()
    reader.confirm(encode(setup))
    return setup


def _is_variation(setup: Setup) -> bool:
    table = setup.table
    return len(table.players) != 2 or table.width != _WIDTHS[-1] or bool(setup.deck.house)


def _groups(width: int, varied: bool) -> list[tuple[Sequence[str], int]]:
    """Cards that often have one count, with their usual one."""
    red, black = ([f"{colour}{n + 1}" for n in range(width)] for colour in ("red", "black"))
    return [(_OPERATORS, 4), (red, 1), (black, 1), *[(_HOUSE_OPERATORS, 0)] * varied]


def _usual(width: int, varied: bool) -> _Counts:
    return {card: usual for group, usual in _groups(width, varied) for card in group}


def _counts(deck: Deck, varied: bool) -> _Counts:
    cards = (*_usual(deck.width, varied), *sorted(filter(is_own_immediate, deck.counts)))
    return {card: deck.counts.get(card, 0) for card in cards}


def _put_deck(writer: CodeWriter, counts: _Counts, width: int, varied: bool) -> None:
    for group, usual in _groups(width, varied):
        quantities = [counts[card] for card in group]
        if {*quantities} == {usual}:
            form, quantities = _STANDARD, []
        elif len({*quantities}) == 1:
            form, quantities = _ALL_ALIKE, quantities[:1]
        else:
            form = _EACH
        writer.put(form, len(_GROUP_FORMS))
        for quantity in quantities:
            writer.put(quantity, _QUANTITIES)
    if varied:
        own = list(filter(is_own_immediate, counts))
        writer.put(len(own), _OWN_IMMEDIATES)
        for card in own:
            writer.put(int(card, 2), 1 << width)
            writer.put(counts[card], _QUANTITIES)


def _take_deck(reader: CodeReader, width: int, varied: bool) -> _Counts:
    counts = dict(_usual(width, varied))
    for group, _ in _groups(width, varied):
        form = reader.take(len(_GROUP_FORMS))
        if form == _ALL_ALIKE:
            counts |= dict.fromkeys(group, reader.take(_QUANTITIES))
        elif form == _EACH:
            counts |= {card: reader.take(_QUANTITIES) for card in group}
    for _ in range(reader.take(_OWN_IMMEDIATES) if varied else 0):
        card = bits(reader.take(1 << width), width)
        counts[card] = reader.take(_QUANTITIES)
    return counts


@lru_cache(maxsize=4096)
def _hands(quantities: tuple[int, ...], size: int) -> int:
    """How many different hands of a size these quantities allow."""
    if not quantities:
        return int(size == 0)
    return sum(_hands(quantities[1:], size - held) for held in range(min(quantities[0], size) + 1))


def _rank(hand: Sequence[str], counts: _Counts) -> int:
    """A hand's place among all hands, ordered by how many they hold of each card in turn."""
    rank, size, quantities = 0, len(hand), tuple(counts.values())
    for index, card in enumerate(counts):
        for _ in range(hand.count(card)):
            rank += _hands(quantities[index + 1 :], size)
            size -= 1
    return rank


def _take_hand(reader: CodeReader, counts: _Counts, short: bool) -> tuple[str, ...]:
    size, quantities = reader.take(_FULL_HAND + 1) if short else _FULL_HAND, tuple(counts.values())
    rank = reader.take(_hands(quantities, size))
    hand: list[str] = []
    for index, card in enumerate(counts):
        while rank >= (passed := _hands(quantities[index + 1 :], size - len(hand))):
            rank -= passed
            hand.append(card)
    return tuple(hand)
