"""The puzzle book's chapters, with their puzzles numbered through the book."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from printkit.frozen import frozen
from printkit.games.puzzles import Puzzle, chapters
from printkit.plan.game import PuzzleSource
from printkit.progress import Progress


@frozen
class PlannedPuzzle:
    number: int | None
    """A worked example has none."""
    puzzle: Puzzle
    record: Mapping[str, Any]
    """As plain JSON values, for the manifest."""

    @property
    def code(self) -> str:
        return str(self.record["code"])


@frozen
class PlannedChapter:
    number: int
    idea: str
    example: PlannedPuzzle
    puzzles: tuple[PlannedPuzzle, ...]


def plan_chapters(source: PuzzleSource, seed: str, progress: Progress) -> Iterator[PlannedChapter]:
    def planned(number: int | None, puzzle: Puzzle) -> PlannedPuzzle:
        others = [list(map(str, line)) for line in puzzle.answers[1:]]
        claims = {"other_solutions": others, "choices": puzzle.choices}
        return PlannedPuzzle(number, puzzle, source.record(puzzle) | claims)

    numbers = count(1)
    for number, (idea, example, puzzles) in enumerate(chapters(source.dealer, seed, progress), 1):
        numbered = tuple(planned(next(numbers), puzzle) for puzzle in puzzles)
        yield PlannedChapter(number, idea, planned(None, example), numbered)
