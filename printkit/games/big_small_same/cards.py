"""The cards, and the level at which each joins the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

Level = Literal["die", "basic", "tandem", "not", "sets", "arithmetic"]
LEVELS: tuple[Level, ...] = get_args(Level)

COMPARISONS = ("greater", "less", "equal")
SETS = ("set_a", "set_b", "set_c", "set_d", "set_e")
ARITHMETIC = ("plus1", "minus1", "plus2", "minus2", "times2", "mod2")
OPERATIONS = (*COMPARISONS, "not", "wild", *SETS, *ARITHMETIC)
"""Printed codes number the cards in this order, so it may only grow at its end."""

HIGHEST, MEMBER_CARDS, HAND_SIZE, PLAY_PILES, MOST_PLAYERS = 10, 10, 3, 3, 4
MOST_OF_A_CARD = 20
USUAL_COUNTS = {"number": 4, "greater": 7, "less": 7, "equal": 2, "not": 4, "wild": 1, "set": 1}
USUAL_COUNTS |= dict.fromkeys(ARITHMETIC, 1) | {"mod2": 2}

_JOINS_AT: dict[str, Level] = {
    **dict.fromkeys(("not", "wild"), "not"),
    **dict.fromkeys(SETS, "sets"),
    **dict.fromkeys(ARITHMETIC, "arithmetic"),
}


def reaches(level: Level, other: Level) -> bool:
    return LEVELS.index(level) >= LEVELS.index(other)


def signs_at(level: Level) -> tuple[str, ...]:
    """What can be played at a level: its operation cards, or the die's faces."""
    return tuple(card for card in OPERATIONS if reaches(level, _JOINS_AT.get(card, "die")))


@dataclass(frozen=True)
class Deck:
    """`counts` changes USUAL_COUNTS, in which `number` and `set` are the copies of each."""

    level: Level = "not"
    highest: int = HIGHEST
    sets: int = 3
    counts: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        counts = self.counts
        if {*counts} - {*USUAL_COUNTS} or any(
            not 0 <= n <= MOST_OF_A_CARD for n in counts.values()
        ):
            raise ValueError(f"expected card names with counts from 0 to {MOST_OF_A_CARD}")
        if not (2 <= self.highest <= HIGHEST and 1 <= self.sets <= len(SETS)):
            raise ValueError(f"expected numbers up to 2 to {HIGHEST}, and 1 to {len(SETS)} sets")

    def _count(self, name: str) -> int:
        return self.counts.get(name, USUAL_COUNTS[name])

    @property
    def values(self) -> range:
        return range(1, self.highest + 1)

    @property
    def numbers(self) -> list[int]:
        return [*self.values] * self._count("number")

    @property
    def set_names(self) -> tuple[str, ...]:
        return SETS[: self.sets] if reaches(self.level, "sets") else ()

    @property
    def members(self) -> list[int]:
        """Always ten cards, so that a starter deck too has enough for five sets."""
        return [n % self.highest + 1 for n in range(MEMBER_CARDS if self.set_names else 0)]

    @property
    def operations(self) -> list[str]:
        return [
            card
            for card in (() if self.level == "die" else signs_at(self.level))
            if card not in SETS or card in self.set_names
            for _ in range(self._count("set" if card in SETS else card))
        ]
