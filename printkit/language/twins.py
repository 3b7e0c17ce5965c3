"""Phrases that carry their twin in a second language, for a pupil who reads that better."""

import re
from typing import Any, Literal, NamedTuple, Self

from printkit.drawing.text import Phrase, spans_of
from printkit.language.catalogue import Catalogue

_WORD = re.compile(r"\w+")


class Pairing(NamedTuple):
    """The second language, and the way that each of the two runs."""

    language: str
    direction: Literal["ltr", "rtl"]
    first_direction: Literal["ltr", "rtl"]


class Twinned(Phrase):
    """As text it is only the first. `layout/twins.py` sets the second beside it or beneath it."""

    second: Phrase
    pairing: Pairing

    def __new__(cls, first: str, second: str, pairing: Pairing) -> Self:
        phrase = super().__new__(cls, *spans_of(first))
        phrase.second, phrase.pairing = Phrase(*spans_of(second)), pairing
        return phrase

    # Layout caches by text, and one word can have two translations.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Twinned) and self._identity == other._identity

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.spans, self.second.spans, self.pairing


def twinned(first: str, second: str, pairing: Pairing) -> str:
    """A twin that says nothing new, such as `AND` or a number, is left out."""
    if first == second or not first or not second or _words(first) == _words(second):
        return first
    return Twinned(first, second, pairing)


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


class PairedCatalogue(Catalogue):
    """The first's phrases with their twins, for the few that layout adds, such as "Example"."""

    def __init__(self, first: Catalogue, second: Catalogue) -> None:
        super().__init__(first.entries)
        self._second = second
        self.pairing = Pairing(second.language, second.direction, first.direction)

    def __call__(self, key: str, /, **values: Any) -> Phrase:
        first = super().__call__(key, **values)
        seconds = {name: v.second if isinstance(v, Twinned) else v for name, v in values.items()}
        both = twinned(first, self._second(key, **seconds), self.pairing)
        return both if isinstance(both, Twinned) else first
