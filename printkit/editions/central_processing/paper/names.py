"""What cards, registers and plays are called on paper, by their labels or by rank and suit."""

from collections.abc import Callable
from functools import cache, cached_property

from printkit.drawing.color import Color
from printkit.frozen import frozen
from printkit.games.central_processing.cards import (
    EVERY_OPERATOR,
    OPERATORS,
    WIDTH,
    bits,
    colour_and_bit,
    family_of,
    immediate_value,
    is_own_immediate,
)
from printkit.games.central_processing.plays import Play, Player, Rules, Seating
from printkit.language.catalogue import Catalogue
from printkit.themes.theme import Theme

SYMBOLS = {"and": "∧", "or": "∨", "xor": "⊕", "not": "¬"}
SYMBOLS |= {"nand": "⊼", "nor": "⊽", "xnor": "⊙", "shl": "≪", "shr": "≫", "rol": "↺", "ror": "↻"}
SUITS = {"black": "♠", "red": "♥", "a": "♦", "b": "♣"}


def keys_of(card: str) -> tuple[str, ...]:
    """A hand card's keys into the theme, from its own name to its kind."""
    return (card, "operator") if card in EVERY_OPERATOR else (card, family_of(card), "immediate")


def rules_and_seats(words: Catalogue, rules: Rules, seating: Seating) -> dict[str, str]:
    return {
        "rules": words(f"setup.rules.{rules}"),
        "seats": words(f"setup.seats.{seating.replace('-', '_')}"),
    }


@frozen
class Names:
    theme: Theme
    words: Catalogue
    standard: bool = False
    """Whether cards go by the rank and suit of ordinary playing cards."""
    width: int = WIDTH
    """How many bits an immediate has."""

    def row(self, immediate: str) -> str:
        return bits(immediate_value(immediate, self.width), self.width)

    def label(self, face: str) -> str:
        """What is printed on a face. An immediate is its colour's label and number, or its bits."""
        if (own := self.theme.label(face)) is not None:
            return own
        if is_own_immediate(face):
            return face
        if face[-1].isdigit():
            colour, bit = colour_and_bit(face)
            return self.words("card.immediate", colour=self.label(colour), bit=bit)
        return self.words(f"card.{face}")

    def family(self, family: str) -> str:
        """What a box calls the bits, or the hand cards of one operator or colour."""
        return self.words("card.kind.bit") if family == "bit" else self.label(family)

    @cached_property
    def card(self) -> Callable[[str], str]:
        """What a sheet calls a hand card."""
        return cache(self._card)

    def _card(self, card: str) -> str:
        """One whose label is blank still needs a name."""
        if not self.standard:
            return (
                self.label(card)
                if self.label(card).strip()
                else Names(Theme.of([]), self.words).label(card)
            )
        if card in OPERATORS:
            return self.words(
                "card.standing_for", rank=self.playing_card(card), card=self.label(card)
            )
        return self.playing_card(card)

    def title(self, card: str) -> str:
        """What heads a card whose bits are shown below, so that they are not given twice."""
        name = self.card(card)
        return self.family("house") if is_own_immediate(card) and name == card else name

    def playing_card(self, card: str) -> str:
        if card in OPERATORS:
            return self.words(f"rank.{card}")
        colour, bit = colour_and_bit(card)
        return self.rank(bit) + SUITS[colour]

    def rank(self, bit: int) -> str:
        return self.words("rank.ace") if bit == 1 else str(bit)

    def operators(self) -> dict[str, str]:
        """What fills $AND, $OR, $XOR and $NOT."""
        return {operator.upper(): self.label(operator) for operator in OPERATORS}

    def reference(self, key: str, **values: object) -> str:
        """A phrase of the reference sheet, any of which may name an operator."""
        return self.words(f"reference.{key}", **self.operators() | values)

    def color(self, card: str) -> Color:
        return self.theme.face_color(*keys_of(card))

    def register(self, player: Player, name: str) -> str:
        """`own` or `center`, as part of a sentence."""
        return self.words(f"register.{name}", player=player.upper())

    @cached_property
    def play(self) -> Callable[[Play], str]:
        return cache(self._play)

    def _play(self, play: Play) -> str:
        values = {
            "player": play.player.upper(),
            "operator": self.card(play.operator),
            "target": self.register(play.player, play.target),
        }
        if play.source is None:
            return self.words("play.without_source", **values)
        if len(play.cards) == 2:
            return self.words("play.with_source", source=self.card(play.source), **values)
        return self.words(
            "play.with_source", source=self.register(play.player, play.source), **values
        )
