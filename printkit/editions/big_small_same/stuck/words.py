"""The words for cards: those that are typed, and those of any sheet."""

from collections.abc import Iterator
from functools import cached_property

from printkit.editions.big_small_same.paper.names import SHAPES, SIGNS, Names
from printkit.editions.big_small_same.settings import GAME
from printkit.editions.stuck.vocabulary import (
    Vocabulary,
    fixed_words,
    meaning,
    read_in_any_language,
)
from printkit.games.big_small_same.cards import OPERATIONS
from printkit.themes.theme import Theme

_DOUBTFUL = "?"
"""Marks a set's letter that is also a word of the language, as `e` is Portuguese for `and`."""
_TYPED = {
    **meaning("", ("the", "than", "or", "as", "in", "with", "takes", "took", "play", "card")),
    **meaning("greater", ("big", "bigger", "more", "larger")),
    **meaning("less", ("small", "smaller", "fewer")),
    **meaning("equal", ("same", "equals", "=")),
    **meaning("wild", ("wild=", "star", "*", "☆", "joker")),
    **meaning("times2", ("x2", "*2")),
    **meaning("pass", ("pass", "swap", "draw")),
    **{"≥": "greater equal", "≤": "less equal"},
    **{card: card for card in OPERATIONS},
    **{sign: card for card, sign in (*SIGNS.items(), *SHAPES.items())},
    **{
        f"{lead}{SIGNS[card]}{shape}": card
        for card, shape in SHAPES.items()
        for lead in ("", "set ")
    },
}


def _vocabulary(names: Names) -> Vocabulary:
    filler = fixed_words(names.words, "play.takes", "play.wild", "list.and")
    printed = {names.word(card): card for card in OPERATIONS}
    doubtful = {SIGNS[card]: _DOUBTFUL + card for card in SHAPES if SIGNS[card].lower() in filler}
    return Vocabulary({**meaning("", filler), **printed, **_TYPED, **doubtful})


def _settled(words: list[str]) -> Iterator[str]:
    """A doubtful letter is a set only in a play that has no other, and no comparison."""
    complete = any(word in OPERATIONS and word != "not" for word in words)
    for word in words:
        if not word.startswith(_DOUBTFUL):
            yield word
        elif not complete:
            complete = True
            yield word.removeprefix(_DOUBTFUL)


class Reader:
    """Turns text into card names, numbers and `pass`."""

    def __init__(self, names: Names) -> None:
        self._names = names

    @cached_property
    def _own(self) -> Vocabulary:
        return _vocabulary(self._names)

    def play(self, text: str) -> list[str]:
        return list(_settled(self._read(text)))

    def hand(self, text: str) -> list[str]:
        """Any cards may be held together, so a set's letter is always that set."""
        return [word.removeprefix(_DOUBTFUL) for word in self._read(text)]

    def _read(self, text: str) -> list[str]:
        level = self._names.level
        return read_in_any_language(
            text, GAME, self._own, lambda words: _vocabulary(Names(Theme.of([]), words, level))
        )
