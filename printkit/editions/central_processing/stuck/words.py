"""The words for cards, rows and seats: those that are typed, and those of any sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from printkit.editions.central_processing.paper.names import SYMBOLS, Names
from printkit.editions.central_processing.settings import GAME
from printkit.editions.stuck.phrases import table_words
from printkit.editions.stuck.vocabulary import (
    Vocabulary,
    fixed_words,
    meaning,
    read_in_any_language,
)
from printkit.games.central_processing.cards import (
    BLACK,
    CARDS,
    EVERY_OPERATOR,
    RED,
    Deck,
    bits,
    immediate_value,
    suits,
)
from printkit.games.central_processing.plays import SEATS
from printkit.language.catalogue import Catalogue
from printkit.themes.theme import Theme

INTO, WITH = "into", "with"
_REGISTER = "register"
REGISTERS = {f"register_{seat}": seat for seat in SEATS}
_NAMED_CARDS = (*EVERY_OPERATOR, *RED, *BLACK)
_TYPED = {
    **meaning("", ("the", "player", "play", "plays", "played", "card", "from", "row")),
    "register": _REGISTER,
    **meaning(INTO, ("into", "onto", "on", "to", "->", "→")),
    **meaning("center", ("center", "centre", "middle")),
    **meaning("own", ("own", "my own", "their own", "my register", "their register", "self")),
    **meaning("pass", ("pass", "passes", "passed")),
    **{"9": "and", "10": "or", "j": "xor", "jack": "xor", "q": "not", "queen": "not"},
    **{"shift left": "shl", "shift right": "shr", "rotate left": "rol", "rotate right": "ror"},
    **{symbol: operator for operator, symbol in SYMBOLS.items()},
    **{word: word for word in (WITH, *SEATS, *_NAMED_CARDS)},
    **{f"{seat}'s{row}": name for name, seat in REGISTERS.items() for row in ("", " own")},
}


def _verbs(say: Catalogue) -> dict[str, str]:
    verbs = "draw", "discard", "push"
    return {word: verb for verb in verbs for word in say(f"typed.{verb}").split(",")}


def _vocabulary(names: Names) -> Vocabulary:
    words, ranked = names.words, replace(names, standard=True)
    return Vocabulary(
        {
            **meaning("", fixed_words(words, "play.with_source")),
            **meaning(INTO, fixed_words(words, "play.without_source")),
            **{ranked.card(card): card for card in CARDS},
            **{names.label(card): card for card in _NAMED_CARDS},
            **{names.register(seat, "own"): name for name, seat in REGISTERS.items()},
            **{words(f"solution.{seat}"): name for name, seat in REGISTERS.items()},
            words("question.own"): "own",
            names.register("a", "center"): "center",
            words("table.center"): "center",
            words("book.register"): _REGISTER,
            **_verbs(table_words(words.language)),
            **_verbs(table_words()),
            **_TYPED,
        }
    )


def _owned(words: list[str]) -> Iterator[str]:
    """A register is one's own, unless a word beside it says which is meant."""
    owners = *SEATS, *REGISTERS
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word != _REGISTER:
            yield word
        elif before not in ("own", "center", *owners) and after not in owners:
            yield "own"


class Reader:
    """Turns text into card names, `own`, `center`, seats, their REGISTERS, INTO, WITH and verbs."""

    def __init__(self, names: Names, deck: Deck) -> None:
        self._names, self._deck = names, deck

    @cached_property
    def _own(self) -> Vocabulary:
        return _vocabulary(self._names)

    def read(self, text: str) -> list[str]:
        width, found = self._deck.width, list[str]()
        for word in read_in_any_language(
            text, GAME, self._own, lambda words: _vocabulary(Names(Theme.of([]), words))
        ):
            if word.isdigit() and found and found[-1].isdigit() and len(found[-1]) < width:
                found[-1] += word  # bits, written in groups
            else:
                found.append(word)
        return [self._card_with_bits(word) if word.isdigit() else word for word in _owned(found)]

    def cards(self, text: str) -> tuple[str, ...]:
        found = self.read(text)
        for word in found:
            if not word.isdigit() and word not in _NAMED_CARDS:
                raise ValueError("expected only cards, such as 'xor red2 black3'.")
            if not suits(word, self._deck.width):
                raise ValueError(f"a game of {self._deck.width} bits has no {word}. Check it.")
        return tuple(found)

    def _card_with_bits(self, digits: str) -> str:
        """A black or red card may go by the bits that it shows."""
        deck, width = self._deck, self._deck.width
        if not suits(digits, width):
            expected = f"a card's name, or its {width} bits, such as red3 or {bits(12, width)}"
            raise ValueError(f"expected {expected}, not '{digits}'.")
        alike = (card for card in deck.immediates if immediate_value(card, width) == int(digits, 2))
        return digits if digits in deck.counts else next(alike, digits)
