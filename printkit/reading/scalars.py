"""Keys and values as text that remembers its place."""

import re
from typing import Self

from printkit.reading.files import Place

_SPELLINGS = {"colour": "color", "centre": "center", "grey": "gray"}


class Scalar(str):
    """A key or a value, with the place where it was written."""

    place: Place

    def __new__(cls, text: str, place: Place = Place()) -> Self:
        scalar = super().__new__(cls, text)
        scalar.place = place
        return scalar


def place_of(value: object) -> Place:
    return value.place if isinstance(value, Scalar) else Place()


def canonical(word: str) -> str:
    """One spelling for `Back Offset`, `back-offset` and `back_offset`, and for UK and US words."""
    word = re.sub(r"[\s_\-‐‑–—]+", "_", word.strip().lower())
    for british, american in _SPELLINGS.items():
        word = word.replace(british, american)
    return word
