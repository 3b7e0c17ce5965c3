"""Text as words: the font of each, and the places between them where a line may end."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from printkit.drawing.direction import FORMULA, as_seen, stretches
from printkit.drawing.fallback import completed
from printkit.drawing.fonts import Font, FontChain
from printkit.drawing.scripts import IDEOGRAPHIC, RIGHT_TO_LEFT, letters_of, right_to_left

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]"
)
_BREAK = re.compile("([ \n])")
_IDEOGRAPH = re.compile(f"[{IDEOGRAPHIC}]")
# Arrows, shapes, stars and suits, which few text fonts have, and scripts with fonts of their own.
_SET_APART = re.compile(
    f"([←-⇿■-◿★☆♠-♧]|[{RIGHT_TO_LEFT}][{RIGHT_TO_LEFT}\u200c\u200d]*"
    f"|[{IDEOGRAPHIC}][{IDEOGRAPHIC}\ufe00-\ufe0e\U000e0100-\U000e01ef]*)"
)
_NEVER_FIRST = "、。，．：；！？）》〉」』】〕”’…—·・ー々ゃゅょっャュョッァィゥェォ%),.:;!?] "
_NEVER_LAST = "（《〈「『【〔“‘([ "
_MOST_KEPT_WHOLE = 4  # ideographs: a name, or a short label
_LONGEST_UNBROKEN_FORMULA = 20

Spans = tuple[tuple[str, bool], ...]
"""Stretches of text, and whether each is bold."""


class Run(NamedTuple):
    text: str
    font: Font


Line = tuple[Run, ...]
Word = tuple[Line | None, Line]
"""The space before it, which is None at the start of a line, and the word."""


def width_of(runs: Line) -> float:
    return sum([font.measure(text)[0] for text, font in runs])


def joined(line: Line) -> Line:
    if len(line) == 1:
        return line
    return tuple(
        Run("".join([run.text for run in runs]), font)
        for font, runs in groupby(line, key=lambda run: run.font)
    )


def between(line: Line, start: int, end: int) -> Line:
    """The characters from one place to another."""
    runs = []
    for text, font in line:
        if part := text[max(start, 0) : max(end, 0)]:
            runs.append(Run(part, font))
        start, end = start - len(text), end - len(text)
    return tuple(runs)


def has_ideographs(text: str) -> bool:
    return not text.isascii() and bool(_IDEOGRAPH.search(text))


def unprintable(text: str, fonts: FontChain) -> str:
    """The characters that no font has, here or on the computer."""
    clean = _cleaned(text)
    fonts = completed(fonts, clean)
    return "".join(char for char in clean if not (char.isspace() or _having(char, fonts)))


def in_visual_order(line: Line, rtl: bool) -> list[tuple[int, Run]]:
    """A line's runs from left to right, each of one direction, with where it starts in the text."""
    seen = []
    for start, end, from_right in stretches("".join([run.text for run in line]), rtl):
        runs = []
        for text, font in between(line, start, end):
            # Shaping turns words round, and their brackets with them.
            turned = from_right and not right_to_left(text)
            runs.append((start, Run(as_seen(text) if turned else text, font)))
            start += len(text)
        seen += runs[::-1] if from_right else runs
    return seen


@lru_cache(maxsize=2048)
def words_of(spans: Spans, fonts: FontChain, bold_fonts: FontChain) -> tuple[Word, ...]:
    texts = _with_formulas_whole([_cleaned(text) for text, _ in spans])
    whole = "".join(texts)
    words: list[Word] = [(None, ())]
    for text, (_, bold) in zip(texts, spans, strict=True):
        chain = completed(bold_fonts if bold and bold_fonts else fonts, whole)
        for part in _BREAK.split(text):
            if part == "\n":
                words.append((None, ()))
            elif part == " ":
                if before := words[-1][1]:
                    # In the word's own font, a sentence from the right is one run.
                    own = (before[-1].font,) * right_to_left(before[-1].text)
                    words.append((tuple(_runs(" ", (*own, *chain))), ()))
            elif part:
                part = re.sub("[\u00a0\u202f]", " ", part)
                words[-1] = words[-1][0], (*words[-1][1], *_runs(part, chain))
    words = [word for word in words if word[1] or word[0] is None]
    if has_ideographs(whole):
        return tuple(part for word in words for part in _parted_at_ideographs(word))
    return tuple(words)


def _cleaned(text: str) -> str:
    return re.sub("[\t\r\v\f]", " ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))


def _with_formulas_whole(texts: list[str]) -> list[str]:
    """Among words that run from the right, the halves of a broken formula read the wrong way."""
    if not right_to_left(whole := "".join(texts)):
        return texts

    def unbroken(found: re.Match[str]) -> str:
        short = len(found[0]) <= _LONGEST_UNBROKEN_FORMULA
        return found[0].replace(" ", "\xa0") if short else found[0]

    chars = iter(FORMULA.sub(unbroken, whole))
    return ["".join([next(chars) for _ in text]) for text in texts]


def _runs(word: str, fonts: FontChain) -> Iterator[Run]:
    """A whole word in one font where any has it all. Preflight reports what no font has.

    A symbol counts as a word, or it would take its neighbours to the fallback font.
    """
    for part in filter(None, _SET_APART.split(word)):
        if font := _having(part, fonts):
            yield Run(part, font)
        else:
            letters = (Run(each, _having(each, fonts) or fonts[0]) for each in letters_of(part))
            yield from joined(tuple(letters))


def _having(text: str, fonts: FontChain) -> Font | None:
    return next((font for font in fonts if font.covers(text)), None)


def _parted_at_ideographs(word: Word) -> Iterator[Word]:
    """A line may end beside any, unless that strands punctuation, or one character at the end."""
    space, runs = word
    letters = letters_of("".join([run.text for run in runs]))
    wide = [
        index for index, each in enumerate(letters) if has_ideographs(each) and each[0].isalpha()
    ]
    start = end = 0
    if sum(map(has_ideographs, letters)) > _MOST_KEPT_WHOLE and wide:
        for index, (before, after) in enumerate(pairwise(letters), 1):
            end += len(before)
            strands = before in _NEVER_LAST or after in _NEVER_FIRST
            alone = index == wide[-1] and index - 1 in wide
            if has_ideographs(before + after) and not strands and not alone:
                yield space, between(runs, start, end)
                space, start = (), end
    yield space, between(runs, start, sum(map(len, letters)))
