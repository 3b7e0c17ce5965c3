"""A font that could stand in for missing letters, before it is loaded."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.drawing.fonts import Font


class Offer(NamedTuple):
    """`load` takes a weight, and gives None if it cannot be used."""

    family: str
    weights: tuple[float, float]
    """The least and the most, which differ if it is variable."""
    covers: Callable[[str], bool]
    load: Callable[[int], Font | None]
    unusual: bool = False
    """Whether it is slanted, narrow or wide."""
