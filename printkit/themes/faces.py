"""A face: the values that a theme's layout is filled in with."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any

from printkit.frozen import frozen
from printkit.reading.lengths import INCH


@frozen(eq=False)
class Face:
    """One side of a card, or a part of a sheet.

    `keys` run from its own name to the most general, such as `red4`, `red`, `immediate`. Its
    layout, colour and picture are those of the first key that has one.
    """

    keys: tuple[str, ...]
    values: Mapping[str, Any] = field(default_factory=dict)
    styled_as: tuple[str, ...] = ()
    """The keys to its colour and picture, where those differ."""
    stand_in: str = ""
    """For a face that a theme may be older than: the layout to use if the theme lacks a part."""

    @property
    def name(self) -> str:
        return self.keys[0]

    @property
    def style_keys(self) -> tuple[str, ...]:
        return self.styled_as or self.keys


def safe_margin(size: tuple[float, float]) -> float:
    """How far inside the cut text must stay: 1/8 in, or less on the smallest tiles."""
    return min(INCH / 8, min(size) * 0.11)
