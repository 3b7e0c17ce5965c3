"""The files that one lesson is taught from: worksheets, their key, slides and the guide."""

from collections.abc import Iterator
from typing import Any

from printkit.config.schema import Config
from printkit.frozen import frozen
from printkit.games.exercises import Section
from printkit.plan.classroom import Classroom
from printkit.plan.files.base import FileToPrint, PlannedFile, before_lesson
from printkit.plan.planner import Planner
from printkit.plan.worksheets import Pack


@frozen
class WorksheetsFile(PlannedFile):
    packs: tuple[Pack, ...]
    class_name: str


@frozen
class WorksheetKeyFile(PlannedFile):
    packs: tuple[Pack, ...]
    class_name: str
    with_copies: bool
    """Whether each sheet follows the marking table, with its answers written in."""


@frozen
class SlidesFile(PlannedFile):
    example: Any
    """The proved setup that it shows play by play, if the deck has one."""
    topics: tuple[Section, ...]
    """Those of the worksheets, for their worked examples."""


@frozen
class PrintPlanFile(PlannedFile):
    """A guide, which opens with the print plan."""

    classroom: Classroom
    to_print: tuple[FileToPrint, ...]
    """The files before it. Only layout decides their lengths, so the pipeline fills this in."""


@frozen
class GuideFile(PrintPlanFile):
    minutes: int
    example: Any
    """The proved setup that it shows play by play, unless the slides do or the deck has none."""
    exit_ticket: bool
    untaught: tuple[str, ...]
    """The worksheets' topics that the lesson does not teach."""


def own_pages(stem: str, config: Config) -> tuple[str, str]:
    """The paths of the pupils' pages and of their key. A reprint leaves the class's files alone."""
    stem += "-reprint" * bool(config.class_.only)
    return f"{stem}.pdf", f"{stem}-key.pdf"


def plan_worksheets(planner: Planner) -> Iterator[PlannedFile]:
    config, packs, name = planner.config, planner.worksheets, planner.classroom.name
    (path, key), when = own_pages("worksheets", config), before_lesson()
    long = not config.printer.save_paper
    yield WorksheetsFile(path, packs, name, when=when)
    yield WorksheetKeyFile(key, packs, name, long, when=when, optional=long)


def plan_slides(planner: Planner) -> Iterator[PlannedFile]:
    config, topics = planner.config, list[Section]()
    if "worksheets" in config.materials:
        topics = planner.game.syllabus.sheet(config.seed, "", config.worksheets.level, None, False)
    yield SlidesFile(
        "slides.pdf",
        planner.game.setups.example(),
        tuple(each for each in topics if each.examples),
        when=before_lesson(),
    )


def plan_guide(planner: Planner) -> Iterator[PlannedFile]:
    config, syllabus = planner.config, planner.game.syllabus
    printed = syllabus.chosen if "worksheets" in config.materials else ()
    yield GuideFile(
        "guide.pdf",
        planner.classroom,
        (),
        config.minutes,
        None if "slides" in config.materials else planner.game.setups.example(),
        config.worksheets.exit_ticket,
        tuple(name for name in printed if name not in syllabus.taught),
    )
