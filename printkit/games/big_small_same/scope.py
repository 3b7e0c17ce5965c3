"""What a worksheet may ask: the numbers, cards and plays that the class has met."""

from functools import lru_cache

from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS, SETS, Level
from printkit.games.big_small_same.plays import CONDITIONS, Play, plays_from
from printkit.games.exercises import Givens

STARTER = 5


@frozen
class Scope:
    level: Level
    highest: int
    cards: frozenset[str]
    """The deck's operation cards, or the faces of the die."""
    revises: bool = True
    """Whether some questions on what a play takes go back to the earlier rules."""

    @property
    def seed_text(self) -> str:
        """Worksheet IDs follow from this text, so it must stay as it is for these two values."""
        return f"Scope(level='{self.level}', highest={self.highest})"

    def values(self, level: int) -> range:
        return range(1, (min(STARTER, self.highest) if level == 1 else self.highest) + 1)

    def look(self, level: int) -> Givens:
        """How a question shows its plays. Children who roll the die have met no signs."""
        return {"level": level, "pictures": level == 1 or self.level == "die"}

    def plays(self, level: int) -> tuple[list[Play], list[Play]]:
        """Those that practise the rule that the game's level adds, and the earlier ones."""
        return _plays(self, level)


@lru_cache(maxsize=32)
def _plays(scope: Scope, level: int) -> tuple[list[Play], list[Play]]:
    cards = scope.cards - {"wild", *SETS[2:]}
    if len(plays_from(cards, scope.level)) < len(COMPARISONS):
        cards |= {*COMPARISONS}  # too few to choose between
    plays = plays_from(cards, scope.level)
    newest = [play for play in plays if CONDITIONS[play.signs] == scope.level]
    earlier = [play for play in plays if play not in newest]
    if level == 1:
        newest = list(filter(_is_simple, newest))
        earlier = [play for play in earlier if CONDITIONS[play.signs] == "die"] or earlier
    return newest or earlier, earlier or newest


def _is_simple(play: Play) -> bool:
    """A rule in its first form: a set without `not`, or a step of one."""
    if play.signs[-1] in SETS:
        return len(play.signs) == 1
    return play.signs[0] not in ARITHMETIC[2:]
