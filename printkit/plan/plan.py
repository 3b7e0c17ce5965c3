"""A whole build's plan."""

from collections.abc import Sequence
from typing import TypeVar

from printkit.frozen import frozen
from printkit.plan.classroom import Classroom
from printkit.plan.files.base import PlannedFile
from printkit.plan.files.lessons import WorksheetsFile
from printkit.plan.files.puzzle_book import PuzzleBookFile
from printkit.plan.files.table import SetupsFile
from printkit.plan.files.unit import (
    AssessmentFile,
    LessonSetupsFile,
    UnitGuideFile,
    UnitSlidesFile,
    WorkbookFile,
)
from printkit.plan.puzzles import PlannedChapter
from printkit.plan.setups import PlannedSetup
from printkit.plan.unit import LessonPacks, PlannedLesson
from printkit.plan.worksheets import Pack

_File = TypeVar("_File", bound=PlannedFile)


@frozen
class Plan:
    classroom: Classroom
    files: tuple[PlannedFile, ...]
    """In the order that they are made."""

    def _of(self, kind: type[_File]) -> list[_File]:
        return [file for file in self.files if isinstance(file, kind)]

    @property
    def lessons(self) -> Sequence[PlannedLesson]:
        """A unit's, if slides or a guide teach them."""
        teaching = (file for file in self.files if isinstance(file, UnitSlidesFile | UnitGuideFile))
        return next((file.lessons for file in teaching), ())

    @property
    def setups(self) -> list[PlannedSetup]:
        """Those that are shown to pupils, in any file."""
        files = (*self._of(SetupsFile), *(file.sheets for file in self._of(LessonSetupsFile)))
        return [setup for holder in files or self.lessons for setup in holder.setups]

    @property
    def chapters(self) -> Sequence[PlannedChapter]:
        """The puzzle book's."""
        return next((file.chapters for file in self._of(PuzzleBookFile)), ())

    @property
    def packs(self) -> list[Pack]:
        return [pack for file in self._of(WorksheetsFile) for pack in file.packs]

    @property
    def workbooks(self) -> list[LessonPacks]:
        return [lesson for file in self._of(WorkbookFile) for lesson in file.lessons]

    @property
    def tests(self) -> list[Pack]:
        return [pack for file in self._of(AssessmentFile) for pack in file.packs]
