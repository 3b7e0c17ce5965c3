"""How a language is written down, beyond its words."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

_IN_ARABIC_SCRIPT = "ar ara arb ckb fa fas prs ps sd ug ur"
_ALSO_FROM_THE_RIGHT = "dv he heb iw syr yi"
_WITH_IDEOGRAPHS = "cmn ja jpn yue zh zho"
_WITH_ONE_LETTER_WORDS = "be cs pl pol ru sk uk ukr"
_ONE_LETTER_WORD = re.compile(r"(?<![^\s(*«„])([aikouvwzабвжзійкоуяисAIKOUVWZАВЗІЙКОУЯИС]) (?=\S)")


class Writing(NamedTuple):
    direction: Literal["ltr", "rtl"]
    comma: str
    """What goes between the items of a list."""
    ties_letters: bool
    """Whether a word of one letter may not end a line."""

    def tied(self, phrase: str) -> str:
        return _ONE_LETTER_WORD.sub("\\1\xa0", phrase) if self.ties_letters else phrase


@lru_cache(maxsize=64)
def writing_of(language: str) -> Writing:
    code = re.split("[-_]", language.lower())[0]
    arabic = code in _IN_ARABIC_SCRIPT.split()
    return Writing(
        "rtl" if arabic or code in _ALSO_FROM_THE_RIGHT.split() else "ltr",
        "، " if arabic else "、" if code in _WITH_IDEOGRAPHS.split() else ", ",
        code in _WITH_ONE_LETTER_WORDS.split(),
    )
