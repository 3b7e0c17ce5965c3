"""A challenge as a code. Printed codes must decode for ever, so nothing here may change."""

from collections.abc import Sequence

from printkit.games.big_small_same.cards import HIGHEST, LEVELS, PLAY_PILES, SETS, signs_at
from printkit.games.big_small_same.challenges import (
    LARGEST_HAND,
    LONGEST_PILE,
    MOST_TESTS,
    Challenge,
)
from printkit.games.codes import CodeReader, CodeWriter

TAGS = range(16, 16 + len(LEVELS))
"""One for each level."""


def encode(challenge: Challenge) -> str:
    writer, signs = CodeWriter(TAGS[LEVELS.index(challenge.level)]), signs_at(challenge.level)

    def put_numbers(values: Sequence[int], most: int = 0) -> None:
        writer.put(len(values) if most else 0, most + 1)
        for value in values:
            writer.put(value - 1, HIGHEST)

    for pile in challenge.piles:
        put_numbers(pile, LONGEST_PILE)
    put_numbers(challenge.tests, MOST_TESTS)
    writer.put(len(challenge.hand), LARGEST_HAND + 1)
    for card in challenge.hand:
        writer.put(signs.index(card), len(signs))
    for name in SETS:
        put_numbers(challenge.sets[name] if name in challenge.hand else ())
    writer.put(challenge.wanted is not None, 2)
    if challenge.wanted is not None:
        writer.put(sum(1 << value - 1 for value in challenge.wanted), 1 << HIGHEST)
    return writer.code()


def decode(code: str) -> Challenge:
    reader = CodeReader(code)
    if reader.tag not in TAGS:
        raise reader.mistyped()
    level = LEVELS[TAGS.index(reader.tag)]
    signs = signs_at(level)

    def numbers(count: int) -> tuple[int, ...]:
        return tuple(reader.take(HIGHEST) + 1 for _ in range(count))

    piles = tuple(numbers(reader.take(LONGEST_PILE + 1)) for _ in range(PLAY_PILES))
    tests = numbers(reader.take(MOST_TESTS + 1))
    hand = tuple(signs[reader.take(len(signs))] for _ in range(reader.take(LARGEST_HAND + 1)))
    members = tuple((name, numbers(2)) for name in SETS if name in hand)
    wanted = None
    if reader.take(2):
        marks = reader.take(1 << HIGHEST)
        wanted = frozenset(n + 1 for n in range(HIGHEST) if marks >> n & 1)
    challenge = Challenge(level, piles, tests, hand, members, wanted)
    reader.confirm(encode(challenge))
    return challenge
