"""A table as the web page shows it. The page knows no game, only rows of bits and of cards."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Literal

from printkit.editions.stuck.verdict import Verdict
from printkit.frozen import frozen


@frozen
class Row:
    """One part of a position, which can be edited. Its `items` go back under its `key`."""

    key: str
    label: str
    kind: Literal["bits", "cards"]
    items: Sequence[str]
    cards: Mapping[str, str] = field(default_factory=dict)
    """Each card that the row may hold, with its name."""
    most: int = 0
    note: str = ""
    mirrored_for: str = ""
    """Those who read the bits the other way."""
    shown_with: str = ""
    """The card without which the row does not matter."""


@frozen
class Choice:
    """A move that can be picked, one name at a time, and how it is written."""

    names: Sequence[str]
    written: str


@frozen
class Step:
    """A play of the answer, and the table that it leaves."""

    said: str
    rows: Sequence[Row]


@frozen
class Screen:
    code: str
    facts: str
    rows: Sequence[Row]
    made: Sequence[str]
    verdict: Verdict
    lost_at: int | None
    left_par_at: int | None
    hints: Mapping[str, str]
    """By their titles, from the mildest."""
    answer: Sequence[Step]
    choices: Sequence[Choice]
    prompts: Sequence[str]
    """What each name of a choice is."""
    example: str
    """Of a move, to type."""
