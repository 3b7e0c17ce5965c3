"""What planning needs of a game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from printkit.frozen import frozen
from printkit.games.exercises import Syllabus
from printkit.games.lessons import Curriculum
from printkit.games.puzzles import Dealer, Puzzle
from printkit.plan.cards import CardKind

_Proved = TypeVar("_Proved")


class SetupFinder(Protocol[_Proved]):
    """Finds a game's setups under one config, each with its solution."""

    def pars(self) -> Sequence[int]:
        """The pars that can be met, rising. Raises InputError if there is none."""

    def generate(self, par: int, random: Random) -> _Proved:
        """One that this finder has not generated before."""

    def for_lesson(self, focus: Any, par: int, random: Random) -> _Proved | None:
        """One that shows a lesson's idea, unless the deck has none."""

    def rank(self, proved: _Proved) -> tuple[int, int]:
        """Its par, and what orders setups of one par from easy to hard."""

    def from_code(self, code: str) -> _Proved:
        """Raises InputError unless the code's setup is solved."""

    def example(self) -> _Proved | None:
        """One for the guide to project, unless the deck has none."""

    def record(self, proved: _Proved) -> dict[str, Any]:
        """Its entry in the manifest, which has its `code`."""


class PuzzleSource(NamedTuple):
    """Where the puzzle book's puzzles come from."""

    dealer: Dealer
    record: Callable[[Puzzle], dict[str, Any]]
    """A puzzle's entry in the manifest, as a setup's is."""


@frozen
class GameContents:
    """What a game has to print under one config."""

    cards: tuple[CardKind, ...]
    setups: SetupFinder[Any]
    syllabus: Syllabus
    curriculum: Curriculum
    puzzles: PuzzleSource
    extras: tuple[str, ...] = ()
    """Things to cut out that are not cards, such as a die, by the name of their file."""
    reference_example: Callable[[], Any] = lambda: None
    """Finds the proved setup that the reference works through, if it has one."""
