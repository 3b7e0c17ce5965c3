"""What a game gives for the table: its rules, its mats and its setups, as content."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from printkit.content.blocks import Block, Item
from printkit.drawing.elements import Drawing
from printkit.frozen import frozen
from printkit.style.page_style import PageStyle

_Proved_contra = TypeVar("_Proved_contra", contravariant=True)


class Mat(NamedTuple):
    """A play mat at true size, and the places across and down where it may be split over sheets."""

    drawing: Drawing
    across: Sequence[float]
    down: Sequence[float]


class MatPage(NamedTuple):
    """A kit's one mat, at true size, for the back of a short reference."""

    mat: Drawing
    reminders: Sequence[Sequence[Item]]
    """What to print above it, as the front cannot be read in play. The first that fits is used."""


class TablePages(Protocol):
    def reference(self, example: Any) -> Sequence[Item]:
        """The rules, for both sides of one sheet. Takes the planned example."""

    def short_references(self, example: Any) -> Sequence[Sequence[Item]]:
        """Ways to put the rules on the page that `mat_page` backs, the fullest first."""

    def mat_page(self, paper: PageStyle, kit: str) -> MatPage | None:
        """None where the game needs more than one mat, or both sides for its rules."""

    def mats(self, paper: PageStyle, kit: str, pupils: int) -> Iterable[Mat | Sequence[Item]]:
        """A kit's mats, and the content of each wide page that goes with them."""


class SetupSheet(NamedTuple):
    items: Sequence[Item]
    facts: str
    """For the footer: par, difficulty and rules."""
    back: Sequence[Item] = ()
    """For the other side of a slip, between its folds."""


@frozen
class Solution:
    facts: str
    """One line, for the screen."""
    columns: Mapping[str, str]
    """Its further cells in the key's overview, by heading."""
    hints: tuple[str, str, str]
    """The idea, the cards and the first play."""
    plays: Sequence[str]
    predictions: Sequence[str]
    """Each play as a question for the class, which does not give its result."""
    worked: Sequence[Item]
    """Each step, with what it changes."""
    results: Sequence[Item] = ()
    """The row that each play leaves, where its words do not say."""


class SetupPages(Protocol[_Proved_contra]):
    def sheet(
        self, title: str, proved: _Proved_contra, slip: bool, backed: bool = False
    ) -> SetupSheet:
        """All that pupils need, from the box to the score. A `backed` slip may use both sides."""

    def solution(self, proved: _Proved_contra) -> Solution:
        """For the key, the hints and the screen."""

    def position(self, proved: _Proved_contra, plays: int, far_seat: bool) -> Block:
        """The table after so many plays of the solution, to project."""

    def summary(self, count: int, short: bool = False) -> tuple[str, str]:
        """For the key, or its short form: what the setups are, and what is proved of them."""
