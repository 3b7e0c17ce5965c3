"""The files that are used at the table: the reference, the setups, the mat and the groups."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from printkit.config.kept_groups import GROUPS_CSV, rows_of
from printkit.frozen import frozen
from printkit.plan.cards import CardKind
from printkit.plan.classroom import Classroom, Kit
from printkit.plan.files.base import PlannedFile, before_lesson
from printkit.plan.grouping import recipe_of
from printkit.plan.planner import Planner
from printkit.plan.setups import PlannedSetup


@frozen
class ReferenceFile(PlannedFile):
    large_print: tuple[bool, ...]
    """For each copy, whether it is in large print."""
    example: Any
    """The proved setup that it works through, in a game whose reference has one."""
    kits: tuple[Kit, ...] = ()
    """To save paper, each copy's kit, whose mat is its last page if one page holds it."""
    cards: tuple[CardKind, ...] = ()
    """For the mat to list."""
    mats_apart: bool = False
    """Whether those pages are left to the file of mats, for a printer that prints one side."""


@frozen
class SetupsFile(PlannedFile):
    setups: tuple[PlannedSetup, ...]
    as_slips: bool
    backed: bool = False
    """Whether slips may have a play log on the back."""


@frozen
class SetupKeyFile(PlannedFile):
    setups: tuple[PlannedSetup, ...]
    classroom: Classroom
    short: bool = False
    """Whether it gives only each setup's plays."""


@frozen
class MatFile(PlannedFile):
    kits: tuple[Kit, ...]
    cards: tuple[CardKind, ...] = ()
    """Given to save paper: each mat then has the page that the reference would give it."""
    on_reference: bool = False
    """Whether the reference has those pages, if they fit. This file is then optional."""


@frozen
class HintsFile(PlannedFile):
    setups: tuple[PlannedSetup, ...]


@frozen
class GroupsFile(PlannedFile):
    classroom: Classroom


@frozen
class GroupsTableFile(PlannedFile):
    rows: tuple[tuple[str, ...], ...]


def plan_reference(planner: Planner) -> Iterator[PlannedFile]:
    """A copy for each kit of a class, and otherwise one. Then pupils' in their own languages."""
    classroom, game, config = planner.classroom, planner.game, planner.config
    large = tuple(kit.large_print for kit in classroom.kits) if classroom.pupils else (False,)
    file = ReferenceFile("reference.pdf", large, game.reference_example())
    if config.printer.save_paper:
        kits = classroom.kits if classroom.pupils else classroom.kits[:1]
        apart = "mat" in config.materials and not _mat_on_reference(planner)
        file = replace(file, kits=kits, cards=game.cards, mats_apart=apart)
    yield file
    for code in sorted({pupil.language for pupil in classroom.pupils} - {""}):
        large = tuple(pupil.large_print for pupil in classroom.pupils if pupil.language == code)
        yield ReferenceFile(f"reference-{code}.pdf", large, file.example, language=code)


def _mat_on_reference(planner: Planner) -> bool:
    """Only a class has a reference for each kit."""
    config, classroom = planner.config, planner.classroom
    one_each = bool(classroom.pupils) or len(classroom.kits) == 1
    two_sided = config.printer.duplex in ("long-edge", "short-edge")
    return config.printer.save_paper and two_sided and one_each and "reference" in config.materials


def plan_setup_sheets(planner: Planner) -> Iterator[PlannedFile]:
    config, when = planner.config, before_lesson()
    slips, sparing = config.setups.layout == "slips", config.printer.save_paper
    yield SetupsFile("setups.pdf", planner.setups, slips, sparing, when=when)
    yield SetupKeyFile(
        "setups-key.pdf",
        planner.setups,
        planner.classroom,
        sparing,
        when=when,
        optional=not sparing,
    )


def plan_mat(planner: Planner) -> Iterator[PlannedFile]:
    cards = planner.game.cards if planner.config.printer.save_paper else ()
    yield MatFile("mat.pdf", planner.classroom.kits, cards, _mat_on_reference(planner))
    # Hints give answers away, so they have a file of their own.
    yield HintsFile("hints.pdf", planner.setups, when=before_lesson(), optional=True)


def plan_groups(planner: Planner) -> Iterator[PlannedFile]:
    classroom = planner.classroom
    yield GroupsFile("groups.pdf", classroom)
    if planner.config.class_.roster:
        kits = {pupil: kit.number for kit in classroom.kits for pupil in kit.pupils}
        seated = ((kits[pupil], pupil) for pupil in classroom.pupils)
        rows = tuple(rows_of(seated, recipe_of(planner.config)))
        yield GroupsTableFile(GROUPS_CSV, rows, optional=True)
