"""A solo challenge with nothing hidden, and the plain replay that checks a solution."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printkit.games.big_small_same.cards import HIGHEST, PLAY_PILES, SETS, Level, signs_at
from printkit.games.big_small_same.plays import Play, Sets, in_order
from printkit.games.hands import without
from printkit.games.proof import IllegalMoveError

# Printed codes depend on these.
LONGEST_PILE, MOST_TESTS, LARGEST_HAND = 4, 7, 11


@dataclass(frozen=True, slots=True)
class Challenge:
    """Each play spends its cards and the first test card. Nothing is drawn, and nobody passes.

    Piles list their top card first. `members` goes with the hand's sets, in their order. The aim
    is to take a card of each `wanted` value or, if that is None, every card.
    """

    level: Level
    piles: tuple[tuple[int, ...], ...]
    tests: tuple[int, ...]
    hand: tuple[str, ...]
    members: tuple[tuple[str, tuple[int, ...]], ...] = ()
    wanted: frozenset[int] | None = None

    def __post_init__(self) -> None:
        values = [*self.numbers, *(self.wanted or ()), *(n for _, ns in self.members for n in ns)]
        if not all(1 <= value <= HIGHEST for value in values):
            raise ValueError(f"numbers run from 1 to {HIGHEST}")
        if len(self.piles) != PLAY_PILES or max(map(len, self.piles)) > LONGEST_PILE:
            raise ValueError(f"there are {PLAY_PILES} piles of up to {LONGEST_PILE} cards")
        if len(self.tests) > MOST_TESTS or len(self.hand) > LARGEST_HAND:
            raise ValueError(f"there are up to {MOST_TESTS} tests and {LARGEST_HAND} cards in hand")
        if not {*self.hand} <= {*signs_at(self.level)}:
            raise ValueError(f"the hand has a card that level '{self.level}' lacks")
        if any(len(self.sets.get(card, ())) != 2 for card in self.hand if card in SETS):
            raise ValueError("each set in the hand has two members")
        object.__setattr__(self, "hand", in_order(self.hand))

    @property
    def sets(self) -> Sets:
        return dict(self.members)

    @property
    def numbers(self) -> list[int]:
        return [*self.tests, *(value for pile in self.piles for value in pile)]

    @property
    def showing(self) -> list[int]:
        return [pile[0] for pile in self.piles if pile]

    @property
    def won(self) -> bool:
        return not any(self.piles) if self.wanted is None else not self.wanted

    def taken_by(self, play: Play) -> list[int]:
        return [value for value in self.showing if play.takes(value, self.tests[0], self.sets)]

    def after(self, play: Play) -> "Challenge":
        if self.won or not self.tests:
            raise IllegalMoveError(f"the challenge is over before '{play}'")
        if not play.allowed_at(self.level):
            raise IllegalMoveError(f"'{play}' cannot be played at this level")
        hand = without(self.hand, play.cards)
        if not (taken := self.taken_by(play)):
            raise IllegalMoveError(f"'{play}' takes nothing")
        return replace(
            self,
            piles=tuple(pile[1:] if pile and pile[0] in taken else pile for pile in self.piles),
            tests=self.tests[1:],
            hand=hand,
            wanted=self.wanted and self.wanted - {*taken},
        )


@dataclass(frozen=True, slots=True)
class ProvedChallenge:
    challenge: Challenge
    solution: tuple[Play, ...]
    difficulty: int

    @property
    def par(self) -> int:
        return len(self.solution)


def replay(challenge: Challenge, plays: Sequence[Play]) -> list[Challenge]:
    """The start, and the table after each play. Raises IllegalMoveError unless the last wins."""
    tables = [challenge]
    for play in plays:
        tables.append(tables[-1].after(play))
    if not tables[-1].won:
        raise IllegalMoveError("the plays do not meet the challenge")
    return tables


def each_play(challenge: Challenge, plays: Sequence[Play]) -> list[tuple[Challenge, Play]]:
    """The plays of a win, each after the table that it is made on."""
    return list(zip(replay(challenge, plays)[:-1], plays, strict=True))
