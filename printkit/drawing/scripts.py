"""Scripts whose letters join, stack, run from right to left or have no spaces between words."""

import re
import unicodedata
from functools import lru_cache

UNSEEN = frozenset(
    map(chr, (0x034F, 0x200C, 0x200D, *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)))
)
"""Joiners and variation selectors. They change their neighbours, and need no glyphs themselves."""
IDEOGRAPHIC = (
    "\u2e80-\u2fdf\u3000-\u312f\u31a0-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U000323af"
)
"""Chinese and Japanese with their punctuation, as the inside of a class of characters."""
RIGHT_TO_LEFT = (
    "\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U0001e900-\U0001e95f"
)
"""Hebrew, Arabic and their like, with their punctuation. Arabic's digits run from the left."""

# Hebrew to the Indic and South-East Asian scripts, Korean jamo, and presentation forms.
_JOINING = re.compile(
    "[\u0590-\u109f\u1100-\u11ff\u1780-\u18af\u1900-\u1c4f\u200c\u200d\ua800-\uabff"
    f"\U00010a00-\U00011fff{RIGHT_TO_LEFT}]"
)
_SIMPLE = re.compile("[\0-\u02ff]*")
_FROM_THE_RIGHT = re.compile(f"[{RIGHT_TO_LEFT}]")
_VIRAMA = 9  # a combining class: it binds the next consonant into the syllable


@lru_cache(maxsize=4096)
def needs_shaping(text: str) -> bool:
    """Whether one glyph a character, left to right, would misprint this text."""
    if _SIMPLE.fullmatch(text):
        return False
    return bool(_JOINING.search(text)) or any(map(_is_mark, text))


def right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_FROM_THE_RIGHT.search(text))


def letters_of(text: str) -> list[str]:
    """Each character with its marks: what neither a line's end nor a change of font may part."""
    letters: list[str] = []
    for char in text:
        bound = letters and unicodedata.combining(letters[-1][-1]) == _VIRAMA and char.isalpha()
        if letters and (bound or _is_mark(char) or char in UNSEEN):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def script_of(char: str) -> str:
    """Such as `Tamil`. Chinese and Japanese count as one, since a name may mix their letters."""
    if re.match(f"[{IDEOGRAPHIC}]", char):
        return "Han"
    return unicodedata.name(char, "unknown").split()[0].title()


def _is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M"
