"""Setting text: breaking lines, and fitting a box."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, Self

from printkit.drawing.color import BLACK, Color
from printkit.drawing.direction import starts_at_right
from printkit.drawing.elements import Drawing, Text, leaves
from printkit.drawing.fonts import Font, FontChain
from printkit.drawing.geometry import Box
from printkit.drawing.scripts import letters_of, needs_shaping, right_to_left
from printkit.drawing.words import (
    Line,
    Run,
    Spans,
    between,
    has_ideographs,
    in_visual_order,
    joined,
    width_of,
    words_of,
)

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
SHARE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}

_PLAIN = re.compile("[!-~·À-ÿ]+( [!-~·À-ÿ]+)*")
# Where a word that is wider than its line may break. Neither "-1" nor "2-4" has such a place.
_ANY_HYPHEN = re.compile(r"(?<=\w\w[-‐–])(?=\w\w)")
# A code has no small letters. In a box it stays on one line, where it is easier to copy.
_HYPHEN_IN_WORDS = re.compile(r"(?<=\w[^\W\dA-Z][-‐–])(?=[^\W\d]\w)")
_FEWEST_IDEOGRAPHS = 5  # a line of Chinese can end anywhere, but a shorter one is hard to read
_LEAST_STACKED_LEADING = 1.33  # enough for most lines, so that paragraphs look alike


class Phrase(str):
    """Text with bold stretches. Only a catalogue makes one, so users' text is never markup."""

    spans: Spans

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
    rtl: bool = False
    """Whether it is for a page that is read from the right."""

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    def colored(self, color: Color) -> "Style":
        return self._replace(color=color)

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    @property
    def start(self) -> Align:
        return "right" if self.rtl else "left"

    @property
    def cap_height(self) -> float:
        return self.size * self.fonts[0].cap_height


def _parts(word: Line, hyphens: re.Pattern[str]) -> list[Line]:
    """A word, split after its hyphens."""
    text = "".join([run.text for run in word])
    places = [0, *(match.start() for match in hyphens.finditer(text)), len(text)]
    return [between(word, start, end) for start, end in pairwise(places)]


def _pieces(word: Line, ems: float) -> Iterator[Line]:
    """A word that is wider than a line, cut wherever it must be."""
    piece: Line = ()
    for text, font in word:
        for letter in letters_of(text):
            if piece and width_of(joined((*piece, Run(letter, font)))) > ems:
                yield piece
                piece = ()
            piece = joined((*piece, Run(letter, font)))
    yield piece


def spans_of(text: str) -> Spans:
    """Phrases are equal whatever their bold stretches, so caches are keyed on these."""
    return text.spans if isinstance(text, Phrase) else ((str(text), False),)


def wrap(text: str, style: Style, width: float, at_hyphens: bool = False) -> list[Line]:
    return _wrap(spans_of(text), style, width, False, _HYPHEN_IN_WORDS if at_hyphens else None)


def least_width(text: str, style: Style) -> float:
    """The narrowest that a paragraph can be without a break inside a word."""
    words = words_of(spans_of(text), style.fonts, style.bold_fonts)
    widest = style.size * max([_widest_part(word) for _, word in words])
    if has_ideographs(text):
        return max(widest, min(text_width(text, style), style.size * _FEWEST_IDEOGRAPHS))
    return widest


@lru_cache(maxsize=2048)
def _widest_part(word: Line) -> float:
    return max(map(width_of, _parts(word, _ANY_HYPHEN)))


def _is_plain(text: str, font: Font) -> bool:
    """Most text is one run of single-spaced Latin-1, which needs no breaking into words."""
    return bool(_PLAIN.fullmatch(text)) and font.covers(text)


def _wrap(
    spans: Spans,
    style: Style,
    width: float,
    cut_words: bool,
    hyphens: re.Pattern[str] | None = None,
) -> list[Line]:
    ems = width / style.size + 1e-6
    if len(spans) == 1 and not spans[0][1] and _is_plain(text := spans[0][0], style.fonts[0]):
        whole = (Run(text, style.fonts[0]),)
        if width_of(whole) <= ems:
            return [whole]
    lines: list[Line] = []
    used = 0.0
    for space, word in words_of(spans, style.fonts, style.bold_fonts):
        for part in _parts(word, hyphens) if hyphens and width_of(word) > ems else (word,):
            if space is not None and used + (more := width_of(space + part)) <= ems:
                lines[-1] += space + part
                used += more
            else:
                lines += _pieces(part, ems) if cut_words and width_of(part) > ems else [part]
                used = width_of(lines[-1])
            space = ()
    return [joined(line) for line in lines]


def text_width(text: str, style: Style) -> float:
    return label(text, style).width


def _pitch(lines: list[Line], style: Style) -> float:
    """From one baseline to the next. Scripts that stack their marks get the room they need."""
    if len(lines) < 2 or not any(needs_shaping(run.text) for line in lines for run in line):
        return style.line_height
    needed = max(_reach(upper)[1] + _reach(lower)[0] for upper, lower in pairwise(lines))
    return style.size * max(style.leading, needed, _LEAST_STACKED_LEADING)


def _reach(line: Line) -> tuple[float, float]:
    """How far its ink goes above the baseline and below, in ems."""
    measures = [font.measure(text) for text, font in line] or [(0, 0, 0)]
    return max([each[1] for each in measures]), max([each[2] for each in measures])


def _set(
    lines: list[Line], style: Style, box: Box, baseline: float, align: Align, limit: Box | None
) -> tuple[Text, ...]:
    """The runs come in the order that they are read, which a screen reader follows."""
    whole = "".join([run.text for line in lines for run in line])
    rtl, pitch = starts_at_right(whole, style.rtl), _pitch(lines, style)
    mixed = rtl or right_to_left(whole)
    widths = [width_of(line) * style.size for line in lines]
    runs: list[Text] = []
    for index, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x = box.x + (box.width - width) * SHARE[align]
        if rtl and align == "left":  # it keeps to the left, but its lines start one under another
            x += max(widths) - width
        y, placed = baseline + index * pitch, {}
        for turn, (text, font) in in_visual_order(line, rtl) if mixed else enumerate(line):
            placed[turn] = Text(x, y, text, font, style.size, style.color, limit, style.setting)
            x += font.measure(text)[0] * style.size
        runs += [placed[turn] for turn in sorted(placed)]
    return tuple(runs)


def paragraph(text: str, style: Style, width: float, align: Align | None = None) -> Drawing:
    """Text wrapped to a width, as tall as it needs to be. By default it keeps to the start."""
    return _paragraph(spans_of(text), style, width, align or style.start)


@lru_cache(maxsize=2048)
def _paragraph(spans: Spans, style: Style, width: float, align: Align) -> Drawing:
    return _block(_wrap(spans, style, width, True, _ANY_HYPHEN), style, width, align)


def _block(lines: list[Line], style: Style, width: float, align: Align) -> Drawing:
    baseline = (style.line_height + style.cap_height) / 2
    runs = _set(lines, style, Box(0, 0, width, 0), baseline, align, None)
    return Drawing(width, style.line_height + (len(lines) - 1) * _pitch(lines, style), runs)


def label(text: str, style: Style) -> Drawing:
    """Text that is not wrapped, as wide as it needs to be."""
    return _label(spans_of(text), style)


@lru_cache(maxsize=2048)
def _label(spans: Spans, style: Style) -> Drawing:
    lines = _wrap(spans, style, float("inf"), False)
    return _block(lines, style, max(map(width_of, lines)) * style.size, "left")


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
        above, below = _reach(lines[0])[0] * size, _reach(lines[-1])[1] * size
        depth = (len(lines) - 1) * _pitch(lines, style)
        fits = above + depth + below <= box.height and max(map(width_of, lines)) * size <= box.width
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
