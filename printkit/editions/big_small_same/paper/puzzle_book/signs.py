"""How the puzzle book writes a play."""

from collections.abc import Sequence

from printkit.editions.big_small_same.paper.names import Names
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC
from printkit.games.big_small_same.plays import Play


@frozen
class BookNames(Names):
    def written_order(self, play: Play) -> Sequence[str]:
        """A sum comes last, beside the test card that it changes."""
        return sorted(play.signs, key=ARITHMETIC.__contains__)

    def in_pencil(self, play: Play) -> str:
        """The wild's star comes before the sign that it stands for."""
        star, signs = self.card("wild"), self.written_order(play)
        return " ".join(star * (sign == play.wild) + self.card(sign) for sign in signs)
