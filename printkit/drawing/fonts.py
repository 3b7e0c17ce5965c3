"""Fonts: which characters each has, and how much room they take. Measures are in ems."""

import hashlib
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import Any

import uharfbuzz

from printkit.drawing.scripts import needs_shaping, right_to_left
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


class Font:
    """One TrueType font."""

    def __init__(self, data: bytes, may_subset: bool = True) -> None:
        self.data = data
        self.may_subset = may_subset
        """Whether its licence lets a PDF hold just the glyphs that are used."""
        face = uharfbuzz.Face(data)
        self.units: int = face.upem
        self._font = uharfbuzz.Font(face)
        self._characters: dict[str, tuple[float, float, float]] = {}
        self.measure = lru_cache(maxsize=4096)(self._measure)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]

    @cached_property
    def cap_height(self) -> float:
        return self.measure("H")[1] if self.covers("H") else 0.7

    @cached_property
    def _repertoire(self) -> frozenset[str]:
        return frozenset(map(chr, self._font.face.unicodes))

    def glyph(self, char: str) -> int:
        return self._font.get_nominal_glyph(ord(char)) or 0

    def covers(self, text: str) -> bool:
        return self._repertoire.issuperset(text)

    def positioned(self, text: str) -> Iterator[tuple[int, float, float]]:
        """Each glyph, left to right, with how far right and up it sits."""
        x = 0.0
        for glyph, advance, right, up in self._glyphs(text):
            yield glyph, x + right, up
            x += advance

    def _glyphs(self, text: str) -> Iterator[tuple[int, float, float, float]]:
        if not needs_shaping(text):
            for char in text:
                yield self.glyph(char), self._character(char)[0], 0, 0
            return
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if right_to_left(text) else "ltr"
        buffer.language = "und"  # or else the computer's own language would change the result
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer)
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            units = self.units
            yield glyph.codepoint, at.x_advance / units, at.x_offset / units, at.y_offset / units

    def draw_glyph(self, glyph: int, pen: Any) -> None:
        self._font.draw_glyph_with_pen(glyph, pen)

    def _measure(self, text: str) -> tuple[float, float, float]:
        """The width, and how far the ink rises above and drops below the baseline."""
        if not text:
            return 0, 0, 0
        widths, aboves, belows = zip(*map(self._character, text), strict=True)
        if needs_shaping(text):
            widths = tuple(advance for _, advance, _, _ in self._glyphs(text))
        return sum(widths), max(aboves), max(belows)

    def _character(self, char: str) -> tuple[float, float, float]:
        if char not in self._characters:
            glyph = self.glyph(char)
            ink = self._font.get_glyph_extents(glyph)
            self._characters[char] = (
                self._font.get_glyph_h_advance(glyph) / self.units,
                ink.y_bearing / self.units if ink else 0,
                -(ink.y_bearing + ink.height) / self.units if ink else 0,
            )
        return self._characters[char]


FontChain = tuple[Font, ...]
"""Fonts in order of preference. A word is set in the first that has all of its characters."""


@cache
def bundled_font(name: str) -> Font:
    return Font((TEMPLATES / "fonts" / f"{BUNDLED[name]}.ttf").read_bytes())
