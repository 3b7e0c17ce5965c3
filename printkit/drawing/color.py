"""Colours, and how well one reads on another."""

import re
from functools import lru_cache
from typing import NamedTuple

from printkit.drawing.color_names import HEX_BY_NAME
from printkit.errors import did_you_mean, quoted

READABLE = 4.5
"""WCAG's least contrast ratio for ordinary text."""


class Color(NamedTuple):
    """sRGB, from 0 to 255."""

    red: int
    green: int
    blue: int

    def __str__(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def luminance(self) -> float:
        return _luminance(self)

    def contrast(self, other: "Color") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def mixed(self, other: "Color", share: float) -> "Color":
        """This colour at a share of its strength, over the other."""
        if share == 1:
            return self
        return Color(
            *(round(a * share + b * (1 - share)) for a, b in zip(self, other, strict=True))
        )

    def readable_on(self) -> "Color":
        """White where it reads well on this colour, and otherwise black."""
        return WHITE if self.contrast(WHITE) >= READABLE else BLACK

    def darkened(self) -> "Color":
        """This colour, made just dark enough for text on white or on a light tint."""
        shades = (self.mixed(BLACK, tenths / 10) for tenths in range(10, -1, -1))
        return next(shade for shade in shades if shade.contrast(WHITE) >= READABLE + 1)


BLACK, WHITE = Color(0, 0, 0), Color(255, 255, 255)


@lru_cache(maxsize=256)
def _luminance(color: Color) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (channel / 255 for channel in color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def parse_color(text: str) -> Color:
    """A colour from hex or from its CSS name."""
    word = re.sub(r"[\s_-]", "", text).lower()
    if re.fullmatch("[0-9a-f]{6}", word):
        word = f"#{word}"
    if word not in HEX_BY_NAME and not re.fullmatch("#([0-9a-f]{3}){1,2}", word):
        raise ValueError(
            f'expected a colour such as "#c0392b" or darkred, not {quoted(text)}.'
            + did_you_mean(word, HEX_BY_NAME)
        )
    digits = HEX_BY_NAME.get(word, word[1:])
    return Color(*bytes.fromhex(digits if len(digits) == 6 else "".join(d * 2 for d in digits)))
