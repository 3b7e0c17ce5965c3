"""The plain rules of one play: which cards go together, and what they take."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from printkit.games.big_small_same.cards import (
    ARITHMETIC,
    COMPARISONS,
    HIGHEST,
    OPERATIONS,
    SETS,
    Level,
    reaches,
)
from printkit.games.proof import IllegalMoveError

Sets = Mapping[str, Sequence[int]]
"""Each set's members, by its card."""

_COMPARE = {"greater": operator.gt, "less": operator.lt, "equal": operator.eq}
_STEPS = {"plus1": 1, "minus1": -1, "plus2": 2, "minus2": -2}
_WILD_MEANINGS = (*COMPARISONS, "not")

CONDITIONS: dict[tuple[str, ...], Level] = {
    **{(sign,): "die" for sign in COMPARISONS},
    **{(sign, "equal"): "tandem" for sign in ("greater", "less")},
    **{("not", sign): "not" for sign in COMPARISONS},
    **{signs: "sets" for name in SETS for signs in ((name,), ("not", name))},
    **{(card, sign): "arithmetic" for card in ARITHMETIC for sign in COMPARISONS},
}
"""Everything that a play can say, and the first level at which it can."""


@dataclass(frozen=True, slots=True)
class Play:
    """One or two signs. `wild` is the one of them, if any, that the wild card stands for."""

    signs: tuple[str, ...]
    wild: str = ""

    def __post_init__(self) -> None:
        if self.signs not in CONDITIONS:
            object.__setattr__(self, "signs", self.signs[::-1])
        meant = not self.wild or (self.wild in self.signs and self.wild in _WILD_MEANINGS)
        if self.signs not in CONDITIONS or not meant:
            raise IllegalMoveError(f"'{self}' is not a legal play")

    @classmethod
    def parse(cls, text: str) -> "Play":
        """Read `less`, `not set_a` or `wild=greater equal`."""
        words = text.split()
        wilds = [word.removeprefix("wild=") for word in words if word.startswith("wild=")]
        if len(wilds) > 1:
            raise IllegalMoveError(f"'{text}' is not a legal play")
        return cls(tuple(word.removeprefix("wild=") for word in words), "".join(wilds))

    def __str__(self) -> str:
        return " ".join(f"wild={sign}" if sign == self.wild else sign for sign in self.signs)

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple("wild" if sign == self.wild else sign for sign in self.signs)

    def allowed_at(self, level: Level) -> bool:
        return reaches(level, CONDITIONS[self.signs]) and (not self.wild or reaches(level, "not"))

    def takes(self, value: int, test: int, sets: Sets | None = None) -> bool:
        """Whether it takes a play card, which stands on the left of the sign."""
        first, last = self.signs[0], self.signs[-1]
        if first == "mod2":
            value, test = value % 2, test % 2
        elif first in ARITHMETIC:
            test = test * 2 if first == "times2" else test + _STEPS[first]
        if last in SETS:
            met = value in (*(sets or {})[last], test)
        else:
            met = any(_COMPARE[sign](value, test) for sign in self.signs if sign in _COMPARE)
        return met != (first == "not")


@cache
def plays_at(level: Level) -> tuple[Play, ...]:
    """Every legal play, those without the wild first."""
    plays = [Play(signs) for signs in CONDITIONS]
    plays += [Play(signs, sign) for signs in CONDITIONS for sign in signs if sign in _WILD_MEANINGS]
    return tuple(play for play in plays if play.allowed_at(level))


def plays_from(hand: Iterable[str], level: Level) -> tuple[Play, ...]:
    """Every distinct play that a hand allows, whether or not it would take anything."""
    return _plays_from(frozenset(hand), level)


@lru_cache(maxsize=8192)
def _plays_from(hand: frozenset[str], level: Level) -> tuple[Play, ...]:
    return tuple(play for play in plays_at(level) if hand.issuperset(play.cards))


def values_taken(play: Play, test: int, sets: Sets) -> frozenset[int]:
    """`Play.takes` for every value at once, remembered for searches and simulations."""
    return _values_taken(play.signs, test, tuple(sets.get(play.signs[-1], ())))


@cache
def _values_taken(signs: tuple[str, ...], test: int, members: tuple[int, ...]) -> frozenset[int]:
    play, sets = Play(signs), {signs[-1]: members}
    return frozenset(n for n in range(1, HIGHEST + 1) if play.takes(n, test, sets))


def in_order(hand: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(hand, key=OPERATIONS.index))
