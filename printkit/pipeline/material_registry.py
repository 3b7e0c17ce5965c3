"""Every material: what plans its files, and what limits it has."""

from collections.abc import Callable, Iterable, Mapping

from printkit.config.schema import Config
from printkit.frozen import frozen
from printkit.plan import page_limit
from printkit.plan.files import cards, lessons, table, unit
from printkit.plan.files.base import PlannedFile
from printkit.plan.files.exports import check_pixel_limit, plan_exports
from printkit.plan.files.puzzle_book import plan_puzzle_book
from printkit.plan.planner import Planner


@frozen
class Material:
    plan: Callable[[Planner], Iterable[PlannedFile]]
    estimate: Callable[[Planner], page_limit.Estimate] | None = None
    """For a material that can run to thousands of pages."""
    by_group: bool = False
    """Whether it is handed out by group, so that a class needs the list of its groups."""
    check_limits: Callable[[Planner], None] | None = None
    """Raises InputError. It is called before any material is planned, so a refusal is quick."""


MATERIALS = {
    "deck": Material(cards.plan_deck, page_limit.deck_pages, by_group=True),
    "reference": Material(table.plan_reference),
    "setups": Material(
        table.plan_setup_sheets,
        page_limit.setup_pages,
        by_group=True,
        check_limits=page_limit.check_setup_limit,
    ),
    "worksheets": Material(lessons.plan_worksheets, page_limit.worksheet_pages),
    "workbook": Material(unit.plan_workbook),
    "test": Material(unit.plan_test),
    "slides": Material(lessons.plan_slides),
    "puzzle-book": Material(plan_puzzle_book, page_limit.puzzle_book_pages),
    "mat": Material(table.plan_mat, by_group=True, check_limits=page_limit.check_setup_limit),
    "box": Material(cards.plan_box),
    "guide": Material(lessons.plan_guide),
    "calibration": Material(cards.plan_calibration),
    "proof": Material(cards.plan_contact_sheet),
    # A config does not name these. They follow from its class, its other materials and its exports.
    "groups": Material(table.plan_groups),
    "marks": Material(unit.plan_marks),
    "exports": Material(plan_exports, check_limits=check_pixel_limit),
}

_IN_A_UNIT = {
    "setups": Material(unit.plan_lesson_setups, by_group=True),
    "slides": Material(unit.plan_unit_slides),
    "guide": Material(unit.plan_unit_guide),
}
"""In place of those for a single lesson."""


def materials_for(config: Config) -> Mapping[str, Material]:
    """Every material by its name, as this config would have it."""
    return MATERIALS | _IN_A_UNIT if config.unit.lessons else MATERIALS


def materials_of(config: Config) -> list[Material]:
    """Those that a config asks for, in the order that they are made, however it lists them."""
    due, part = config.materials_due, config.class_.only or config.unit.only
    materials = materials_for(config)
    names = [name for name in MATERIALS if name in due and name != "guide"]
    by_group = "deck" in due if config.unit.only else any(materials[n].by_group for n in names)
    if config.class_.given and by_group and not config.deck.only:
        names.append("groups")
    marked = {"workbook", "test"} & {*due} or (config.class_.given and "worksheets" in due)
    if marked and not part:  # which would replace the whole unit's, and any marks in it
        names.append("marks")
    if "guide" in due:
        names.append("guide")  # its print plan lists the files before it
    if config.exports.formats and not part:
        names.append("exports")
    return [materials[name] for name in names]
