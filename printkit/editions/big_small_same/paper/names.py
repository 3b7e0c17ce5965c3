"""What cards and plays are called on paper, and what to say aloud."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from printkit.drawing.color import Color
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS, SETS, Level
from printkit.games.big_small_same.plays import Play
from printkit.language.catalogue import Catalogue
from printkit.themes.theme import Theme

SHAPES = dict(zip(SETS, "●■▲◆♥", strict=True))
SIGNS = {"greater": ">", "less": "<", "equal": "==", "not": "!", "wild": "★"}
SIGNS |= dict(zip(SETS, "ABCDE", strict=True))
SIGNS |= dict(zip(ARITHMETIC, ("+1", "−1", "+2", "−2", "×2", "%2"), strict=True))


def keys_of(card: str) -> tuple[str, ...]:
    """An operation card's keys into the theme, from its own name to its kind."""
    family = ("set",) if card in SETS else ("arithmetic",) if card in ARITHMETIC else ()
    return card, *family, "operation"


def _changed(card: str, test: int) -> int:
    """The least number that the card with `==` takes, so that the engine does the sum."""
    start = 0 if card == "mod2" else -2
    return next(n for n in count(start) if Play((card, "equal")).takes(n, test))


def worked_sum(card: str, test: int) -> str:
    """What an arithmetic card makes of the test card: `4 + 1 = 5`."""
    parts = (test, *SIGNS[card], "=", _changed(card, test))
    return "\u00a0".join(map(str, parts)).replace("-", "−")


@frozen
class Names:
    theme: Theme
    words: Catalogue
    level: Level
    spoken: bool = False

    @property
    def aloud(self) -> "Names":
        """For a picture's text. A screen reader takes `!` for punctuation, and passes over it."""
        return replace(self, spoken=True)

    def family(self, family: str) -> str:
        """What a box calls a family of cards."""
        return self.words(f"card.kind.{family}")

    def label(self, card: str) -> str:
        """The word on a card. A label for a family, such as `set`, stands for each of its cards."""
        own = self.theme.label(*keys_of(card))
        if card in SETS and self.theme.label(card) is None:
            return f"{self.words('card.set') if own is None else own} {SIGNS[card]}".strip()
        return self.words(f"card.{card}") if own is None else own

    def word(self, card: str) -> str:
        """A card whose label is blank still needs a name."""
        return self.label(card).strip() or self.words(f"card.{card}")

    def card(self, card: str) -> str:
        """What a sheet calls a card: its sign or, before signs are known, its word."""
        if self.level == "die" or (self.spoken and card == "not"):
            return self.word(card)
        return f"{SIGNS[card]}{SHAPES[card]}" if card in SETS else SIGNS[card]

    def color(self, card: str) -> Color:
        return self.theme.face_color(*keys_of(card))

    def sign(self, play: Play, sign: str) -> str:
        """One card of a play. The wild says what it stands for."""
        if sign != play.wild:
            return self.card(sign)
        said = self.words(
            "play.wild", wild=SIGNS["wild"], sign=self.card(sign) if self.spoken else SIGNS[sign]
        )
        return said.replace(" ", "\u00a0")

    def written_order(self, play: Play) -> Sequence[str]:
        return play.signs

    def play(self, play: Play) -> str:
        """In a pair, brackets show which sign is the wild's."""
        return "\u00a0".join(
            f"({self.sign(play, sign)})"
            if sign == play.wild and play.signs[1:]
            else self.sign(play, sign)
            for sign in self.written_order(play)
        )

    def say(self, play: Play, test: int) -> str:
        """The condition in words, after any arithmetic: `not bigger than 6`."""
        first, last = play.signs[0], play.signs[-1]
        if last in SETS:
            return self.words("say.not_in" if first == "not" else "say.in", set=self.card(last))
        if first == "mod2":
            kinds = (kind for n, kind in enumerate(("even", "odd")) if play.takes(n, test))
            return next((self.words(f"question.{kind}") for kind in kinds), "–")
        if first in ARITHMETIC:
            return self.say(Play((last,)), _changed(first, test))
        return self.words(f"say.{'_'.join(play.signs)}", test=test)

    def numbers(self, values: Iterable[int]) -> str:
        return self.words.listed(list(map(str, values)))

    def reference(self, key: str, highest: int, **values: object) -> str:
        """A phrase of the reference, any of which may name the cards and the highest number."""
        return self.words(f"reference.{key}", highest=highest, **(self.lesson_terms() | values))

    def lesson_terms(self) -> dict[str, str]:
        """What fills $BIG, $SMALL, $SAME and $NOT, and $new, which is what the level teaches."""
        cards = zip(("BIG", "SMALL", "SAME", "NOT"), (*COMPARISONS, "not"), strict=True)
        terms = {name: self.word(card) for name, card in cards}
        return terms | {"new": self.words(f"level.{self.level}.idea")}
