"""A whole build's plan."""

from dataclasses import dataclass

from printkit.plan.classroom import Classroom
from printkit.plan.files.base import PlannedFile
from printkit.plan.files.lessons import WorksheetsFile
from printkit.plan.files.table import SetupsFile
from printkit.plan.setups import PlannedSetup
from printkit.plan.worksheets import Pack


@dataclass(frozen=True)
class Plan:
    classroom: Classroom
    files: tuple[PlannedFile, ...]
    """In the order that they are made."""

    @property
    def setups(self) -> list[PlannedSetup]:
        """Those that are printed for pupils, in any file."""
        files = (file for file in self.files if isinstance(file, SetupsFile))
        return [setup for file in files for setup in file.setups]

    @property
    def packs(self) -> list[Pack]:
        files = (file for file in self.files if isinstance(file, WorksheetsFile))
        return [pack for file in files for pack in file.packs]
