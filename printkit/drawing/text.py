"""Setting text: choosing fonts, breaking lines, and fitting a box."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple, Self

from printkit.drawing.color import BLACK, Color
from printkit.drawing.elements import Drawing, Text, leaves
from printkit.drawing.fonts import Font, FontChain
from printkit.drawing.geometry import Box
from printkit.drawing.scripts import in_visual_order, right_to_left

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
SHARE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]"
)
_Spans = tuple[tuple[str, bool], ...]
_PLAIN = re.compile("[!-~·À-ÿ]+( [!-~·À-ÿ]+)*")
_BREAK = re.compile("([ \n])")
# Arrows, shapes, stars and suits, which few text fonts have.
_SYMBOL = re.compile("([←-⇿■-◿★☆♠-♧])")
# Where a word that is wider than its line may break. Neither "-1" nor "2-4" has such a place.
_ANY_HYPHEN = re.compile(r"(?<=\w\w[-‐–])(?=\w\w)")
# A code has no small letters. In a box it stays on one line, where it is easier to copy.
_HYPHEN_IN_WORDS = re.compile(r"(?<=\w[^\W\dA-Z][-‐–])(?=[^\W\d]\w)")


class Phrase(str):
    """Text with bold stretches. Only a catalogue makes one, so users' text is never markup."""

    spans: _Spans

    def __new__(cls, *spans: tuple[str, bool]) -> Self:
        phrase = super().__new__(cls, "".join([text for text, _ in spans]))
        phrase.spans = spans
        return phrase


class Style(NamedTuple):
    fonts: FontChain
    size: float
    color: Color = BLACK
    bold_fonts: FontChain = ()
    leading: float = 1.3
    setting: str = ""

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    def colored(self, color: Color) -> "Style":
        return self._replace(color=color)

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    @property
    def cap_height(self) -> float:
        return self.size * self.fonts[0].cap_height


class Run(NamedTuple):
    text: str
    font: Font


Line = tuple[Run, ...]


def _width(runs: Line) -> float:
    return sum([font.measure(text)[0] for text, font in runs])


def _runs(word: str, fonts: FontChain) -> Iterator[Run]:
    """A whole word in one font where any has it all. Preflight reports what no font has.

    A symbol counts as a word, or it would take its neighbours to the fallback font.
    """
    for part in filter(None, _SYMBOL.split(word)):
        if font := next((font for font in fonts if font.covers(part)), None):
            yield Run(part, font)
            continue
        for char in part:
            yield Run(char, next((font for font in fonts if font.covers(char)), fonts[0]))


@lru_cache(maxsize=2048)
def _words(
    spans: _Spans, fonts: FontChain, bold_fonts: FontChain
) -> tuple[tuple[Line | None, Line], ...]:
    """Each word with the space before it, which is None at the start of a line."""
    words: list[tuple[Line | None, Line]] = [(None, ())]
    for text, bold in spans:
        chain = bold_fonts if bold and bold_fonts else fonts
        clean = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
        for part in _BREAK.split(re.sub("[\t\r\v\f]", " ", clean)):
            if part == "\n":
                words.append((None, ()))
            elif part == " ":
                if words[-1][1]:
                    words.append((tuple(_runs(" ", chain)), ()))
            elif part:
                part = re.sub("[\u00a0\u202f]", " ", part)
                words[-1] = words[-1][0], (*words[-1][1], *_runs(part, chain))
    return tuple(word for word in words if word[1] or word[0] is None)


def _parts(word: Line, hyphens: re.Pattern[str]) -> list[Line]:
    """A word, split after its hyphens."""
    places = {match.start() for match in hyphens.finditer("".join(run.text for run in word))}
    parts: list[Line] = [()]
    for index, run in enumerate(Run(char, font) for text, font in word for char in text):
        if index in places:
            parts.append(())
        parts[-1] += (run,)
    return [_joined(part) for part in parts]


def _pieces(word: Line, ems: float) -> Iterator[Line]:
    """A word that is wider than a line, cut wherever it must be."""
    piece: Line = ()
    for text, font in word:
        for char in text:
            if piece and _width((*piece, Run(char, font))) > ems:
                yield piece
                piece = ()
            piece += (Run(char, font),)
    yield piece


def spans_of(text: str) -> _Spans:
    """Phrases are equal whatever their bold stretches, so caches are keyed on these."""
    return text.spans if isinstance(text, Phrase) else ((str(text), False),)


def wrap(text: str, style: Style, width: float, at_hyphens: bool = False) -> list[Line]:
    return _wrap(spans_of(text), style, width, False, _HYPHEN_IN_WORDS if at_hyphens else None)


def least_width(text: str, style: Style) -> float:
    """The narrowest that a paragraph can be without a break inside a word."""
    words = _words(spans_of(text), style.fonts, style.bold_fonts)
    return style.size * max([_widest_part(word) for _, word in words])


@lru_cache(maxsize=2048)
def _widest_part(word: Line) -> float:
    return max(map(_width, _parts(word, _ANY_HYPHEN)))


def _is_plain(text: str, font: Font) -> bool:
    """Most text is one run of single-spaced Latin-1, which needs no breaking into words."""
    return bool(_PLAIN.fullmatch(text)) and font.covers(text)


def _wrap(
    spans: _Spans,
    style: Style,
    width: float,
    cut_words: bool,
    hyphens: re.Pattern[str] | None = None,
) -> list[Line]:
    ems = width / style.size + 1e-6
    if len(spans) == 1 and not spans[0][1] and _is_plain(text := spans[0][0], style.fonts[0]):
        whole = (Run(text, style.fonts[0]),)
        if _width(whole) <= ems:
            return [whole]
    lines: list[Line] = []
    used = 0.0
    for space, word in _words(spans, style.fonts, style.bold_fonts):
        for part in _parts(word, hyphens) if hyphens and _width(word) > ems else (word,):
            if space is not None and used + (more := _width(space + part)) <= ems:
                lines[-1] += space + part
                used += more
            else:
                lines += _pieces(part, ems) if cut_words and _width(part) > ems else [part]
                used = _width(lines[-1])
            space = ()
    return [_merged(line) for line in lines]


def _merged(line: Line) -> Line:
    if any(right_to_left(run.text) for run in line):
        return tuple(Run(*run) for run in in_visual_order(line))
    return line if len(line) == 1 else _joined(line)


def _joined(line: Line) -> Line:
    return tuple(
        Run("".join(run.text for run in runs), font)
        for font, runs in groupby(line, key=lambda run: run.font)
    )


def printable(text: str, style: Style) -> bool:
    """Whether the style's fonts have every character."""
    return all(font.covers(run) for line in wrap(text, style, float("inf")) for run, font in line)


def text_width(text: str, style: Style) -> float:
    return label(text, style).width


def _set(
    lines: list[Line], style: Style, box: Box, baseline: float, align: Align, limit: Box | None
) -> tuple[Text, ...]:
    runs = []
    for index, line in enumerate(lines):
        x = box.x + (box.width - _width(line) * style.size) * SHARE[align]
        y = baseline + index * style.line_height
        for text, font in line:
            runs.append(Text(x, y, text, font, style.size, style.color, limit, style.setting))
            x += font.measure(text)[0] * style.size
    return tuple(runs)


def paragraph(text: str, style: Style, width: float, align: Align = "left") -> Drawing:
    """Text wrapped to a width, as tall as it needs to be."""
    return _paragraph(spans_of(text), style, width, align)


@lru_cache(maxsize=2048)
def _paragraph(spans: _Spans, style: Style, width: float, align: Align) -> Drawing:
    return _block(_wrap(spans, style, width, True, _ANY_HYPHEN), style, width, align)


def _block(lines: list[Line], style: Style, width: float, align: Align) -> Drawing:
    baseline = (style.line_height + style.cap_height) / 2
    runs = _set(lines, style, Box(0, 0, width, 0), baseline, align, None)
    return Drawing(width, len(lines) * style.line_height, runs)


def label(text: str, style: Style) -> Drawing:
    """Text that is not wrapped, as wide as it needs to be."""
    return _label(spans_of(text), style)


@lru_cache(maxsize=2048)
def _label(spans: _Spans, style: Style) -> Drawing:
    lines = _wrap(spans, style, float("inf"), False)
    return _block(lines, style, max(map(_width, lines)) * style.size, "left")


def fitted(
    text: str,
    style: Style,
    box: Box,
    floor: float | None = None,
    align: Align = "center",
    vertical: VerticalAlign = "middle",
    most_lines: int = 0,
) -> tuple[Text, ...]:
    """Text wrapped, then shrunk as far as the floor. If it overflows still, preflight says so."""
    floor = style.size if floor is None else floor
    size = largest = max(style.size, floor)
    at_hyphens = False
    while True:
        style = style if size == style.size else style.sized(size)
        lines = wrap(text, style, float("inf") if most_lines == 1 else box.width, at_hyphens)
        above = max((font.measure(run)[1] for run, font in lines[0]), default=0) * size
        below = max((font.measure(run)[2] for run, font in lines[-1]), default=0) * size
        depth = (len(lines) - 1) * style.line_height
        fits = above + depth + below <= box.height and max(map(_width, lines)) * size <= box.width
        if fits and len(lines) <= (most_lines or len(lines)):
            break
        if size > floor:
            size = max(floor, size * 0.96)
        elif not at_hyphens and _HYPHEN_IN_WORDS.search(text):
            size, at_hyphens = largest, True
        else:
            break
    # Capitals are what the eye centres; accents and tails only nudge the text back inside.
    spare = box.height - style.cap_height - depth
    baseline = box.y + style.cap_height + spare * SHARE[vertical]
    baseline = max(min(baseline, box.bottom - below - depth), box.y + above)
    return _set(lines, style, box, baseline, align, box)


def overflows(runs: tuple[Text, ...]) -> bool:
    return any(run.limit and not run.limit.contains(run.bounds) for run in runs)


def overflowing(drawing: Drawing) -> list[Text]:
    """The runs anywhere in a drawing that do not fit their boxes."""
    return [run for run in leaves(drawing.elements) if type(run) is Text and overflows((run,))]
