"""The order of a line that has words which run from right to left.

Unicode's algorithm would set `3 < 5` as `5 > 3`, and `0000 1111` as `1111 0000`. Here a formula,
which is any stretch of Latin letters, digits and signs, always runs from the left as one unit.
"""

import re
import unicodedata
from collections.abc import Iterator

from printkit.drawing.scripts import RIGHT_TO_LEFT, right_to_left

_RTL = f"[{RIGHT_TO_LEFT}]"
_TICK_BOX = "☐"
_IN_BRACKETS = rf"[^()\[\]{RIGHT_TO_LEFT}]"
_PART = (
    rf"(?:[(\[](?:{_IN_BRACKETS}|\({_IN_BRACKETS}*\))*[)\]]"
    rf"|(?<!{_RTL})[!'’-]"  # after a word, these are its punctuation
    r"|×(?!\s\D)"  # between numbers it multiplies, and elsewhere it counts things: 4 × AND
    rf"""|[^\s{RIGHT_TO_LEFT}\u200c\u200d!'’.,:;"“”«»()\[\]…·–—→←×{_TICK_BOX}-])"""
)
_SPACE = r"[ \xa0]+(?!\(\d+\))"  # a number in brackets is an aside: red 3 (11111011)
# A comma, colon or stop ends a formula only if a space follows, as in a sentence.
FORMULA = re.compile(rf"{_PART}(?:(?:{_SPACE}|[.,:–]|[ \xa0]?[→←][ \xa0]?)?{_PART})*")
_WORDS_FROM_THE_RIGHT = re.compile(rf"{_RTL}(?:[ \d\u200c\u200d'’.-]*{_RTL})*")
_MIRRORED = str.maketrans("()[]«»“”→", ")(][»«”“←")

Stretch = tuple[int, int, bool]
"""Where it starts and ends in the text, and whether it runs from the right."""


def starts_at_right(text: str, on_such_a_page: bool) -> bool:
    """On other pages, text does if it opens with such a word and is mostly in that script."""
    if not right_to_left(text):
        return on_such_a_page and text.startswith(_TICK_BOX)
    kinds = [unicodedata.bidirectional(char) for char in text if char.isalpha()]
    return on_such_a_page or (kinds[:1] != ["L"] and kinds.count("L") * 2 <= len(kinds))


def stretches(line: str, rtl: bool) -> list[Stretch]:
    """From left to right."""
    if rtl:
        return _from_the_right(line, 0, len(line))
    return [
        each
        for start, end, found in _split(_WORDS_FROM_THE_RIGHT, line, 0, len(line))
        for each in (_from_the_right(line, start, end) if found else [(start, end, False)])
    ]


def as_seen(signs: str) -> str:
    """Punctuation within a stretch that runs from the right, as it is drawn from the left."""
    return signs[::-1].translate(_MIRRORED)


def _from_the_right(line: str, start: int, end: int) -> list[Stretch]:
    return [(a, b, not found) for a, b, found in _split(FORMULA, line, start, end)][::-1]


def _split(pattern: re.Pattern[str], line: str, start: int, end: int) -> Iterator[Stretch]:
    """Each match and what lies between, with whether it is a match."""
    for found in pattern.finditer(line, start, end):
        if found.start() > start:
            yield start, found.start(), False
        yield *found.span(), True
        start = found.end()
    if start < end:
        yield start, end, False
