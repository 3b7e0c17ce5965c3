"""The files that a unit is taught from, and the spreadsheet for its marks."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.config.schema import Config
from printkit.frozen import frozen
from printkit.plan.files.base import ONCE, TEST, PlannedFile, before_lesson
from printkit.plan.files.lessons import PrintPlanFile, own_pages
from printkit.plan.files.table import SetupKeyFile, SetupsFile
from printkit.plan.planner import Planner
from printkit.plan.unit import LessonPacks, PlannedLesson
from printkit.plan.worksheets import Pack, by_version

_MOST_COPIES_IN_A_KEY = 6


@frozen
class WorkbookFile(PlannedFile):
    lessons: tuple[LessonPacks, ...]
    class_name: str
    setups: int
    """How many each lesson has, for pupils to note their plays."""
    cover: bool
    booklet: bool


@frozen
class WorkbookKeyFile(PlannedFile):
    workbook: WorkbookFile
    with_copies: bool
    """Whether each workbook follows the marking tables, with its answers written in."""


@frozen
class AssessmentFile(PlannedFile):
    packs: tuple[Pack, ...]
    class_name: str


@frozen
class MarkSchemeFile(PlannedFile):
    test: AssessmentFile
    with_copies: bool


@frozen
class LessonSetupsFile(PlannedFile):
    lesson_name: str
    sheets: SetupsFile
    large_print: tuple[bool, ...]
    """For each copy, whether it is in large print."""


@frozen
class UnitSlidesFile(PlannedFile):
    lessons: tuple[PlannedLesson, ...]


@frozen
class UnitGuideFile(PrintPlanFile):
    lessons: tuple[PlannedLesson, ...]
    overview: bool
    with_slides: bool


class MarkedPacks(NamedTuple):
    """A tab of the spreadsheet: the `test`, the `worksheets` or one `lesson`."""

    kind: str
    packs: tuple[Pack, ...]


@frozen
class MarksFile(PlannedFile):
    tabs: tuple[MarkedPacks, ...]


def _when(config: Config) -> str:
    return before_lesson(config.unit.only) if config.unit.only else ONCE


def plan_workbook(planner: Planner) -> Iterator[PlannedFile]:
    config, lessons = planner.config, planner.workbooks
    (path, key), when = own_pages("workbook", config), _when(config)
    booklet, name = config.unit.workbook == "booklet", planner.classroom.name
    workbook = WorkbookFile(
        path, lessons, name, config.setups.count, not config.unit.only, booklet, when=when
    )
    few = len(by_version(lessons[0].packs)) <= _MOST_COPIES_IN_A_KEY
    yield workbook
    yield WorkbookKeyFile(key, workbook, few and not config.printer.save_paper, when=when)


def plan_test(planner: Planner) -> Iterator[PlannedFile]:
    path, key = own_pages("test", planner.config)
    yield (test := AssessmentFile(path, planner.tests, planner.classroom.name, when=TEST))
    yield MarkSchemeFile(key, test, not planner.config.printer.save_paper, when=TEST)


def plan_lesson_setups(planner: Planner) -> Iterator[PlannedFile]:
    """The slides show every setup, and the guide every solution."""
    config, classroom = planner.config, planner.classroom
    large = tuple(kit.large_print for kit in classroom.kits) if classroom.pupils else (False,)
    for lesson in planner.lessons:
        path, when = f"setups-lesson-{lesson.number}.pdf", before_lesson(lesson.number)
        sheets = SetupsFile(path, lesson.setups, config.setups.layout == "slips")
        yield LessonSetupsFile(
            path, lesson.name, sheets, large, when=when, optional="slides" in config.materials
        )
    spare = "guide" in config.materials
    yield SetupKeyFile(
        "setups-key.pdf",
        planner.setups,
        classroom,
        config.printer.save_paper,
        when=_when(config),
        optional=spare,
    )


def plan_unit_slides(planner: Planner) -> Iterator[PlannedFile]:
    yield UnitSlidesFile("slides.pdf", planner.lessons, when=_when(planner.config))


def plan_unit_guide(planner: Planner) -> Iterator[PlannedFile]:
    config = planner.config
    yield UnitGuideFile(
        "guide.pdf",
        planner.classroom,
        (),
        planner.lessons,
        overview=not config.unit.only,
        with_slides="slides" in config.materials,
        when=_when(config),
    )


def plan_marks(planner: Planner) -> Iterator[PlannedFile]:
    due = planner.config.materials_due
    tabs = [MarkedPacks("test", planner.tests)] if "test" in due else []
    if "workbook" in due:
        tabs += (MarkedPacks("lesson", lesson.packs) for lesson in planner.workbooks)
    if "worksheets" in due:
        tabs.append(MarkedPacks("worksheets", planner.worksheets))
    yield MarksFile("marks.xlsx", tuple(tabs), when=TEST if "test" in due else ONCE)
