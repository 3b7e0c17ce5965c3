"""What a game gives for the puzzle book: its words and puzzles as content, and its art."""

from collections.abc import Sequence
from typing import Protocol

from printkit.content.blocks import Figure, Item
from printkit.drawing.elements import Drawing, Path
from printkit.drawing.geometry import Point
from printkit.games.puzzles import Line, Puzzle
from printkit.plan.puzzles import PlannedPuzzle
from printkit.style.page_style import PageStyle


class BookArt(Protocol):
    def cover(self, paper: PageStyle, width: float, height: float) -> Drawing: ...

    def prize(self, paper: PageStyle, width: float, height: float) -> Drawing:
        """For the back cover."""

    def start(self, paper: PageStyle, height: float) -> Drawing: ...

    def finish(self, paper: PageStyle, height: float) -> Drawing: ...

    def stop(self, paper: PageStyle, number: int, side: float) -> Drawing:
        """An outline to colour in."""

    def landmark(self, paper: PageStyle, idea: str, height: float) -> Drawing:
        """A chapter's picture."""

    def way(self, paper: PageStyle, corners: Sequence[Point], bend: float) -> Sequence[Path]:
        """The line that joins the stops. It may cut each corner from `bend` before it."""


class PuzzlePages(Protocol):
    @property
    def art(self) -> BookArt: ...

    @property
    def needs_writing(self) -> bool:
        """If not, spare room does not become working space."""

    def how_to_play(self) -> Sequence[Item]:
        """The steps that hold for every chapter."""

    def title(self, idea: str) -> str: ...

    def explanation(self, idea: str) -> str: ...

    def puzzle(self, planned: PlannedPuzzle) -> Figure:
        """With room to work in. An example has its answer written in."""

    def hint(self, puzzle: Puzzle) -> str:
        """It leads to an answer, and gives none."""

    def answer(self, puzzle: Puzzle, line: Line) -> Sequence[Item]:
        """Each play, with what it does."""
