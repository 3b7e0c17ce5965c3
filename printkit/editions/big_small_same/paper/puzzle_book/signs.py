"""How the puzzle book writes a play."""

import re
from dataclasses import dataclass

from printkit.drawing.text import Phrase
from printkit.editions.big_small_same.paper.names import SHAPES, SIGNS, Names
from printkit.games.big_small_same.cards import ARITHMETIC
from printkit.games.big_small_same.plays import Play

_SYMBOL = re.compile(f"([{SIGNS['wild']}{''.join(SHAPES.values())}])")


def symbols_apart(text: str) -> Phrase:
    """A word is set in one font, so a star or a shape would take its neighbours to the fallback."""
    spans = text.spans if isinstance(text, Phrase) else ((text, False),)
    return Phrase(*((part, bold) for span, bold in spans for part in _SYMBOL.split(span) if part))


def _as_read(play: Play) -> list[str]:
    """A sum comes last, beside the test card that it changes."""
    return sorted(play.signs, key=ARITHMETIC.__contains__)


@dataclass(frozen=True)
class BookNames(Names):
    def card(self, card: str) -> str:
        return symbols_apart(super().card(card))

    def play(self, play: Play) -> str:
        """In a pair, brackets show which sign is the wild's."""
        bracketed = play.wild if play.signs[1:] else ""
        signs = (
            f"({self.sign(play, sign)})" if sign == bracketed else self.sign(play, sign)
            for sign in _as_read(play)
        )
        return symbols_apart("\u00a0".join(signs))

    def in_pencil(self, play: Play) -> str:
        """The wild's star comes before the sign that it stands for."""
        star = self.card("wild")
        signs = (star * (sign == play.wild) + self.card(sign) for sign in _as_read(play))
        return symbols_apart(" ".join(signs))
