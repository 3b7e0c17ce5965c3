"""Numbers that follow one another."""

from collections.abc import Iterable
from itertools import groupby


def consecutive(numbers: Iterable[int]) -> list[list[int]]:
    """`1, 2, 3, 5` gives `[1, 2, 3]` and `[5]`."""
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    return [[number for _, number in run] for _, run in runs]
