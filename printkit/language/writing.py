"""How a language is written down, beyond its words."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

_IN_ARABIC_SCRIPT = "ar ara arb ckb fa fas prs ps sd ug ur"
_ALSO_FROM_THE_RIGHT = "dv he heb iw syr yi"
_REPEATING_JOINTS = "ar ara arb"
_WITH_IDEOGRAPHS = "cmn ja jpn yue zh zho"
_WITH_ONE_LETTER_WORDS = "be cs pl pol ru sk uk ukr"
_ONE_LETTER_WORD = re.compile(r"(?<![^\s(*«„])([aikouvwzавзійкоуяисAIKOUVWZАВЗІЙКОУЯИС]) (?=\S)")
# A dash, and the particles б and ж, belong to the word before them.
_BEFORE_A_FOLLOWER = re.compile(r" (?=[—бж](?!\w))")


class Writing(NamedTuple):
    direction: Literal["ltr", "rtl"]
    comma: str
    """What goes between the items of a list."""
    ties_letters: bool
    """Whether a word of one letter may not end a line, nor a dash start one."""
    repeats_joint: bool
    """Whether a list has its "and" or "or" before every item, in place of commas."""

    def tied(self, phrase: str) -> str:
        if not self.ties_letters:
            return phrase
        return _BEFORE_A_FOLLOWER.sub("\xa0", _ONE_LETTER_WORD.sub("\\1\xa0", phrase))


@lru_cache(maxsize=64)
def writing_of(language: str) -> Writing:
    code = re.split("[-_]", language.lower())[0]
    arabic = code in _IN_ARABIC_SCRIPT.split()
    return Writing(
        "rtl" if arabic or code in _ALSO_FROM_THE_RIGHT.split() else "ltr",
        "، " if arabic else "、" if code in _WITH_IDEOGRAPHS.split() else ", ",
        code in _WITH_ONE_LETTER_WORDS.split(),
        code in _REPEATING_JOINTS.split(),
    )
