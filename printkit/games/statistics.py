"""Figures from simulated games, each with its sample size and its 95% interval."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence

from printkit.frozen import frozen

_Z = statistics.NormalDist().inv_cdf(0.975)


@frozen
class Figure:
    """`value` is a mean or, if `is_share`, a share from 0 to 1. With no sample it is None."""

    key: str
    title: str
    value: float | None
    low: float | None
    high: float | None
    sample: int
    is_share: bool


@frozen
class Series:
    """The figures for one kind of player, and a tally of one quantity."""

    key: str
    title: str
    figures: Sequence[Figure]
    tally_title: str = ""
    tally: Sequence[tuple[int, int]] = ()
    notes: Sequence[str] = ()
    """What the figures mean or assume. One that several series have is reported once."""


Simulation = Sequence[Series]


def share(key: str, title: str, outcomes: Sequence[float]) -> Figure:
    """With Wilson's interval, which holds near 0 and 1 too."""
    if not (count := len(outcomes)):
        return Figure(key, title, None, None, None, 0, True)
    value, extra = sum(outcomes) / count, _Z**2 / count
    middle = (value + extra / 2) / (1 + extra)
    reach = _Z * math.sqrt(max(0, value * (1 - value)) / count + extra / (4 * count)) / (1 + extra)
    return Figure(key, title, value, max(0, middle - reach), min(1, middle + reach), count, True)


def mean(key: str, title: str, values: Sequence[float], is_share: bool = False) -> Figure:
    if len(values) < 2:
        return Figure(key, title, values[0] if values else None, None, None, len(values), is_share)
    value = statistics.fmean(values)
    reach = _Z * statistics.stdev(values) / math.sqrt(len(values))
    return Figure(key, title, value, value - reach, value + reach, len(values), is_share)


def share_of_parts(key: str, title: str, counts: Sequence[int], totals: Sequence[int]) -> Figure:
    """Such as a share of all turns. A game's turns hang together, so the games are the sample."""
    if not (total := sum(totals)):
        return Figure(key, title, None, None, None, len(totals), True)
    value = sum(counts) / total
    if len(totals) < 2:
        return Figure(key, title, value, None, None, len(totals), True)
    errors = [count - value * whole for count, whole in zip(counts, totals, strict=True)]
    reach = _Z * statistics.stdev(errors) * math.sqrt(len(totals)) / total
    return Figure(
        key, title, value, max(0, value - reach), min(1, value + reach), len(totals), True
    )


def tally(values: Sequence[int]) -> list[tuple[int, int]]:
    return sorted(Counter(values).items())
