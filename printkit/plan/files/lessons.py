"""The files that a lesson is taught from: the worksheets, their key and the teacher's guide."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from printkit.plan.classroom import Classroom
from printkit.plan.files.base import PlannedFile, before_lesson
from printkit.plan.planner import Planner
from printkit.plan.worksheets import Pack, plan_packs


@dataclass(frozen=True)
class WorksheetsFile(PlannedFile):
    packs: tuple[Pack, ...]
    class_name: str


@dataclass(frozen=True)
class WorksheetKeyFile(PlannedFile):
    packs: tuple[Pack, ...]
    class_name: str


class FileToPrint(NamedTuple):
    """A row of the guide's print plan."""

    path: str
    pages: int
    sheets: int
    advice: str
    when: str
    optional: bool


@dataclass(frozen=True)
class GuideFile(PlannedFile):
    classroom: Classroom
    example: Any
    """The proved setup that it shows play by play, if the deck has one."""
    exit_ticket: bool
    untaught: tuple[str, ...]
    """The worksheets' topics that the lesson does not teach."""
    to_print: tuple[FileToPrint, ...] = ()
    """The files before it. Only layout decides their lengths, so the pipeline fills this in."""


def plan_worksheets(planner: Planner) -> Iterator[PlannedFile]:
    classroom = planner.classroom
    packs = plan_packs(planner.config, planner.game.syllabus, classroom.pupils, planner.progress)
    yield WorksheetsFile("worksheets.pdf", packs, classroom.name, when=before_lesson())
    yield WorksheetKeyFile(
        "worksheets-key.pdf",
        packs,
        classroom.name,
        when=before_lesson(),
        optional=not planner.config.printer.save_paper,
    )


def plan_guide(planner: Planner) -> Iterator[PlannedFile]:
    config, syllabus = planner.config, planner.game.syllabus
    printed = syllabus.chosen if "worksheets" in config.materials else ()
    untaught = tuple(name for name in printed if name not in syllabus.taught)
    example = planner.game.setups.example()
    yield GuideFile(
        "guide.pdf", planner.classroom, example, config.worksheets.exit_ticket, untaught
    )
