"""The files that are used at the table: the reference, the setups, the mat and the groups."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from printkit.plan.classroom import Classroom, Kit
from printkit.plan.files.base import PlannedFile, before_lesson
from printkit.plan.planner import Planner
from printkit.plan.setups import PlannedSetup


@dataclass(frozen=True)
class ReferenceFile(PlannedFile):
    large_print: tuple[bool, ...]
    """For each copy, whether it is in large print."""
    example: Any
    """The proved setup that it works through, in a game whose reference has one."""


@dataclass(frozen=True)
class SetupsFile(PlannedFile):
    setups: tuple[PlannedSetup, ...]
    as_slips: bool


@dataclass(frozen=True)
class SetupKeyFile(PlannedFile):
    setups: tuple[PlannedSetup, ...]
    classroom: Classroom


@dataclass(frozen=True)
class MatFile(PlannedFile):
    kits: tuple[Kit, ...]


@dataclass(frozen=True)
class HintsFile(PlannedFile):
    setups: tuple[PlannedSetup, ...]


@dataclass(frozen=True)
class GroupsFile(PlannedFile):
    classroom: Classroom


def plan_reference(planner: Planner) -> Iterator[PlannedFile]:
    """A copy for each kit of a class, and otherwise one."""
    classroom, game = planner.classroom, planner.game
    large = tuple(kit.large_print for kit in classroom.kits) if classroom.pupils else (False,)
    yield ReferenceFile("reference.pdf", large, game.reference_example())


def plan_setup_sheets(planner: Planner) -> Iterator[PlannedFile]:
    config, when = planner.config, before_lesson()
    yield SetupsFile("setups.pdf", planner.setups, config.setups.layout == "slips", when=when)
    long = not config.printer.save_paper
    yield SetupKeyFile(
        "setups-key.pdf", planner.setups, planner.classroom, when=when, optional=long
    )


def plan_mat(planner: Planner) -> Iterator[PlannedFile]:
    yield MatFile("mat.pdf", planner.classroom.kits)
    # Hints give answers away, so they have a file of their own.
    yield HintsFile("hints.pdf", planner.setups, when=before_lesson(), optional=True)


def plan_groups(planner: Planner) -> Iterator[PlannedFile]:
    yield GroupsFile("groups.pdf", planner.classroom)
