"""How the puzzle book writes a play."""

from dataclasses import dataclass

from printkit.editions.big_small_same.paper.names import Names
from printkit.games.big_small_same.cards import ARITHMETIC
from printkit.games.big_small_same.plays import Play


def _as_read(play: Play) -> list[str]:
    """A sum comes last, beside the test card that it changes."""
    return sorted(play.signs, key=ARITHMETIC.__contains__)


@dataclass(frozen=True)
class BookNames(Names):
    def play(self, play: Play) -> str:
        """In a pair, brackets show which sign is the wild's."""
        bracketed = play.wild if play.signs[1:] else ""
        signs = (
            f"({self.sign(play, sign)})" if sign == bracketed else self.sign(play, sign)
            for sign in _as_read(play)
        )
        return "\u00a0".join(signs)

    def in_pencil(self, play: Play) -> str:
        """The wild's star comes before the sign that it stands for."""
        star = self.card("wild")
        signs = (star * (sign == play.wild) + self.card(sign) for sign in _as_read(play))
        return " ".join(signs)
