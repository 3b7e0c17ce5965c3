"""Every material: what plans its files, and what draws each of them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from printkit.config.schema import Config
from printkit.frozen import frozen
from printkit.materials.cards import (
    box,
    calibration,
    contact_sheet,
    cut_outs,
    deck,
    exports,
    labels,
    tabletop,
)
from printkit.materials.lessons import guide, slides, worksheet_key, worksheets
from printkit.materials.puzzle_book.book import draw_puzzle_book
from printkit.materials.table import groups, hints, mat, reference, setup_key, setup_sheets
from printkit.materials.tools import Tools
from printkit.materials.unit import assessment, mark_scheme, spreadsheet, workbook, workbook_key
from printkit.materials.unit.guide import draw_unit_guide
from printkit.materials.unit.setups import draw_lesson_setups
from printkit.materials.unit.slides import draw_unit_slides
from printkit.plan import page_limit
from printkit.plan.files import cards, lessons, table, unit
from printkit.plan.files.base import PlannedFile
from printkit.plan.files.exports import (
    FaceFile,
    PrintShopFile,
    QuantitiesFile,
    check_pixel_limit,
    plan_exports,
)
from printkit.plan.files.puzzle_book import PuzzleBookFile, plan_puzzle_book
from printkit.plan.files.tabletop import TabletopNotesFile, TabletopObjectFile, TabletopSheetFile
from printkit.plan.planner import Planner
from printkit.press.documents import Attachment, Document

Draw = Callable[[Any, Tools], Document | Attachment]


@frozen
class Material:
    plan: Callable[[Planner], Iterable[PlannedFile]]
    draw: Mapping[type[PlannedFile], Draw]
    """For each kind of file that `plan` gives."""
    estimate: Callable[[Planner], page_limit.Estimate] | None = None
    """For a material that can run to thousands of pages."""
    by_group: bool = False
    """Whether it is handed out by group, so that a class needs the list of its groups."""
    check_limits: Callable[[Planner], None] | None = None
    """Raises InputError. It is called before any material is planned, so a refusal is quick."""


MATERIALS = {
    "deck": Material(
        cards.plan_deck,
        {cards.DeckFile: deck.draw_deck, cards.ExtraFile: cut_outs.draw_extra},
        page_limit.deck_pages,
        by_group=True,
    ),
    "reference": Material(table.plan_reference, {table.ReferenceFile: reference.draw_reference}),
    "setups": Material(
        table.plan_setup_sheets,
        {table.SetupsFile: setup_sheets.draw_setups, table.SetupKeyFile: setup_key.draw_setup_key},
        page_limit.setup_pages,
        by_group=True,
        check_limits=page_limit.check_setup_limit,
    ),
    "worksheets": Material(
        lessons.plan_worksheets,
        {
            lessons.WorksheetsFile: worksheets.draw_worksheets,
            lessons.WorksheetKeyFile: worksheet_key.draw_worksheet_key,
        },
        page_limit.worksheet_pages,
    ),
    "workbook": Material(
        unit.plan_workbook,
        {
            unit.WorkbookFile: workbook.draw_workbook,
            unit.WorkbookKeyFile: workbook_key.draw_workbook_key,
        },
    ),
    "test": Material(
        unit.plan_test,
        {
            unit.AssessmentFile: assessment.draw_test,
            unit.MarkSchemeFile: mark_scheme.draw_mark_scheme,
        },
    ),
    "slides": Material(lessons.plan_slides, {lessons.SlidesFile: slides.draw_slides}),
    "puzzle-book": Material(
        plan_puzzle_book, {PuzzleBookFile: draw_puzzle_book}, page_limit.puzzle_book_pages
    ),
    "mat": Material(
        table.plan_mat,
        {table.MatFile: mat.draw_mats, table.HintsFile: hints.draw_hints},
        by_group=True,
        check_limits=page_limit.check_setup_limit,
    ),
    "box": Material(
        cards.plan_box, {cards.BoxFile: box.draw_boxes, cards.LabelsFile: labels.draw_labels}
    ),
    "guide": Material(lessons.plan_guide, {lessons.GuideFile: guide.draw_guide}),
    "calibration": Material(
        cards.plan_calibration, {cards.CalibrationFile: calibration.draw_calibration}
    ),
    "proof": Material(
        cards.plan_contact_sheet, {cards.ContactSheetFile: contact_sheet.draw_contact_sheet}
    ),
    # A config does not name these. They follow from its class, its other materials and its exports.
    "groups": Material(
        table.plan_groups,
        {table.GroupsFile: groups.draw_groups, table.GroupsTableFile: groups.draw_groups_table},
    ),
    "marks": Material(unit.plan_marks, {unit.MarksFile: spreadsheet.draw_marks}),
    "exports": Material(
        plan_exports,
        {
            FaceFile: exports.draw_face,
            QuantitiesFile: exports.draw_quantities,
            PrintShopFile: exports.draw_print_shop,
            TabletopSheetFile: tabletop.draw_sheet,
            TabletopObjectFile: tabletop.draw_object,
            TabletopNotesFile: tabletop.draw_notes,
        },
        check_limits=check_pixel_limit,
    ),
}

_IN_A_UNIT = {
    "setups": Material(
        unit.plan_lesson_setups, {unit.LessonSetupsFile: draw_lesson_setups}, by_group=True
    ),
    "slides": Material(unit.plan_unit_slides, {unit.UnitSlidesFile: draw_unit_slides}),
    "guide": Material(unit.plan_unit_guide, {unit.UnitGuideFile: draw_unit_guide}),
}
"""In place of those for a single lesson."""

DRAW = {
    kind: draw
    for each in (*MATERIALS.values(), *_IN_A_UNIT.values())
    for kind, draw in each.draw.items()
}
"""What draws each kind of planned file."""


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
