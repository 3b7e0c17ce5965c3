"""What can be proved from the columns alone, with no search.

Only a shift moves a bit out of its column. Without one, two columns that are alike in the center,
and in every register and immediate that can be played, stay alike. One of them may be an imagined
column of zeros, unless a card negates. A set of pairs is an integer, with one bit for each pair.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import or_

from printkit.games.central_processing.cards import (
    NEGATED,
    SHIFTS,
    WIDTH,
    WITH_A_SOURCE,
    all_ones,
    immediate_value,
    is_immediate,
)
from printkit.games.central_processing.plays import Player, Table

EVERY_PAIR = -1
NEGATING = ("not", *NEGATED)


@cache
def pairs_apart(width: int = WIDTH) -> tuple[int, ...]:
    """For each row, the pairs of columns in which its bits differ."""
    pairs = list(combinations(range(width + 1), 2))
    return tuple(
        sum(((row >> i ^ row >> j) & 1) << pair for pair, (i, j) in enumerate(pairs))
        for row in range(1 << width)
    )


def pairs_with_zeros(width: int) -> int:
    """Each column with the imagined one. A row has such a pair apart where it has a 1."""
    return pairs_apart(width)[all_ones(width)]


def apart_in(rows: Iterable[int], width: int) -> int:
    return reduce(or_, map(pairs_apart(width).__getitem__, rows), 0)


def as_a_reads(table: Table, player: Player, immediate: str) -> int:
    return table.seen_by(player, immediate_value(immediate, table.width))


def separable(table: Table, player: Player, own: int, cards: Iterable[str]) -> int:
    """The pairs that a player might tell apart, with these cards and a register as A reads it."""
    held = {*cards}
    if not held.isdisjoint(SHIFTS):
        return EVERY_PAIR
    by_negating = 0 if held.isdisjoint(NEGATING) else pairs_with_zeros(table.width)
    if held.isdisjoint(WITH_A_SOURCE):
        return by_negating
    immediates = (as_a_reads(table, player, card) for card in held if is_immediate(card))
    return by_negating | apart_in((own, *immediates), table.width)


def separable_by_all(table: Table, hands: Sequence[Sequence[str]]) -> int:
    """The pairs that the center may ever have apart. One hand alone is a heap for every player."""
    found = pairs_apart(table.width)[table.center]
    for seat, (player, own) in enumerate(zip(table.players, table.registers, strict=True)):
        found |= separable(table, player, table.seen_by(player, own), hands[seat % len(hands)])
    return found


def inseparable(table: Table, hands: Sequence[Sequence[str]], goals: Iterable[int]) -> bool:
    """Whether a goal tells apart two columns that these hands never can."""
    return bool(apart_in(goals, table.width) & ~separable_by_all(table, hands))
