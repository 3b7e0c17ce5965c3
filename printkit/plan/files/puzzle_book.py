"""The puzzle book's file."""

from collections.abc import Iterator

from printkit.frozen import frozen
from printkit.plan.files.base import PlannedFile
from printkit.plan.planner import Planner
from printkit.plan.puzzles import PlannedChapter


@frozen
class PuzzleBookFile(PlannedFile):
    chapters: tuple[PlannedChapter, ...]
    owners: tuple[str, ...]
    """The name on each copy. A blank one is left to write."""
    class_name: str
    large_print: bool


def plan_puzzle_book(planner: Planner) -> Iterator[PlannedFile]:
    """Everyone has the same puzzles. Large print is not folded, so it cannot share a file."""
    classroom, path = planner.classroom, "puzzle-book.pdf"
    copies = [(pupil.name, pupil.large_print) for pupil in classroom.pupils]
    copies += [("", False)] * (planner.config.class_.spare_sheets if copies else 1)
    for large in sorted({large for _, large in copies}):
        owners = tuple(name for name, needs in copies if needs == large)
        yield PuzzleBookFile(path, planner.puzzles, owners, classroom.name, large)
        path = "puzzle-book-large-print.pdf"
