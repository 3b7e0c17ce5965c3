"""Fonts: which characters each has, and how much room they take. Measures are in ems."""

import hashlib
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import uharfbuzz

from printkit.drawing.scripts import UNSEEN, needs_shaping, right_to_left
from printkit.resources import TEMPLATES

BUNDLED = {
    "atkinson": "AtkinsonHyperlegibleNext-Regular",
    "atkinson-bold": "AtkinsonHyperlegibleNext-Bold",
    "atkinson-mono": "AtkinsonHyperlegibleMono-Regular",
    "atkinson-mono-bold": "AtkinsonHyperlegibleMono-Bold",
    "lexend": "Lexend-SemiBold",
    "dejavu": "DejaVuSans",
    "dejavu-bold": "DejaVuSans-Bold",
}
"""Those that a theme can name. The rest only stand in for letters that these lack."""
REGULAR, BOLD = 400, 700


class Cluster(NamedTuple):
    """Characters that are shaped as one, and their glyphs with how far right and up each sits."""

    text: str
    advance: float
    glyphs: tuple[tuple[int, float, float], ...]


class Font:
    """One TrueType font."""

    plain = True
    """Whether `data` is a TrueType file that looks as the font does."""

    def __init__(self, data: bytes, may_subset: bool = True) -> None:
        self.data = data
        self.may_subset = may_subset
        """Whether its licence lets a PDF hold just the glyphs that are used."""
        self._characters: dict[str, tuple[float, float, float]] = {}
        self.measure = lru_cache(maxsize=4096)(self._measure)
        self.clusters = lru_cache(maxsize=1024)(self._clusters)

    @cached_property
    def _font(self) -> Any:
        return uharfbuzz.Font(uharfbuzz.Face(self.data))

    @cached_property
    def units(self) -> int:
        return int(self._font.face.upem)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]

    @property
    def name(self) -> str:
        return str(self._font.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "")

    @cached_property
    def bold(self) -> bool:
        return bool(self._font.get_style_value(uharfbuzz.StyleTag.WEIGHT) > (REGULAR + BOLD) / 2)

    @cached_property
    def cap_height(self) -> float:
        return self.measure("H")[1] if self.covers("H") else 0.7

    @cached_property
    def _repertoire(self) -> frozenset[str]:
        return UNSEEN.union(map(chr, self._font.face.unicodes))

    def glyph(self, char: str) -> int:
        return self._font.get_nominal_glyph(ord(char)) or 0

    def covers(self, text: str) -> bool:
        return self._repertoire.issuperset(text)

    def positioned(self, text: str) -> Iterator[tuple[int, float, float]]:
        """Each glyph, left to right, with how far right and up it sits."""
        x = 0.0
        for cluster in self.clusters(text):
            yield from ((glyph, x + right, up) for glyph, right, up in cluster.glyphs)
            x += cluster.advance

    def _clusters(self, text: str) -> list[Cluster]:
        """From left to right."""
        if not needs_shaping(text):
            return [Cluster(c, self._character(c)[0], ((self.glyph(c), 0, 0),)) for c in text]
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if right_to_left(text) else "ltr"
        buffer.language = "und"  # or else the computer's own language would change the result
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer)
        shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
        ends = dict(pairwise([*sorted({info.cluster for info, _ in shaped}), len(text)]))
        clusters, units = [], self.units
        for start, members in groupby(shaped, lambda each: each[0].cluster):
            x, glyphs = 0, []
            for info, at in members:
                glyphs.append((info.codepoint, (x + at.x_offset) / units, at.y_offset / units))
                x += at.x_advance
            clusters.append(Cluster(text[start : ends[start]], x / units, tuple(glyphs)))
        return clusters

    def draw_glyph(self, glyph: int, pen: Any) -> None:
        self._font.draw_glyph_with_pen(glyph, pen)

    def _measure(self, text: str) -> tuple[float, float, float]:
        """The width, and how far the ink rises above and drops below the baseline."""
        if not text:
            return 0, 0, 0
        if needs_shaping(text):
            widths = tuple(cluster.advance for cluster in self.clusters(text))
            inks = [self._ink(glyph, up) for glyph, _, up in self.positioned(text)]
            aboves, belows = zip(*inks or [(0, 0)], strict=True)
        else:
            widths, aboves, belows = zip(*map(self._character, text), strict=True)
        return sum(widths), max(aboves), max(belows)

    def _character(self, char: str) -> tuple[float, float, float]:
        if char not in self._characters:
            glyph = self.glyph(char)
            advance = self._font.get_glyph_h_advance(glyph) / self.units
            self._characters[char] = (advance, *self._ink(glyph))
        return self._characters[char]

    def _ink(self, glyph: int, up: float = 0) -> tuple[float, float]:
        if not (ink := self._font.get_glyph_extents(glyph)):
            return 0, 0
        return ink.y_bearing / self.units + up, -(ink.y_bearing + ink.height) / self.units - up


FontChain = tuple[Font, ...]
"""Fonts in order of preference. A word is set in the first that has all of its characters."""


def bundled_font(name: str) -> Font:
    return _bundled_file(BUNDLED[name])


def noto_font(script: str, bold: bool) -> Font:
    """`Arabic`, `SC` for Chinese, or nothing for Cyrillic, Greek and more of Latin."""
    return _bundled_file(f"NotoSans{script}-{'Bold' if bold else 'Regular'}")


def last_resorts(bold: bool) -> FontChain:
    """What ends every theme's chain. DejaVu has the signs, but is wide and poor at Arabic."""
    dejavu = ("dejavu-bold", "dejavu") if bold else ("dejavu",)
    return noto_font("", bold), noto_font("Arabic", bold), *map(bundled_font, dejavu)


@cache
def _bundled_file(stem: str) -> Font:
    return Font((TEMPLATES / "fonts" / f"{stem}.ttf").read_bytes())
