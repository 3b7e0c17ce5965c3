"""Every material: what plans its files, and what draws each of them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from printkit.config.schema import Config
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
from printkit.materials.lessons import guide, worksheet_key, worksheets
from printkit.materials.table import groups, hints, mat, reference, setup_key, setup_sheets
from printkit.materials.tools import Tools
from printkit.plan import page_limit
from printkit.plan.files import cards, lessons, table
from printkit.plan.files.base import PlannedFile
from printkit.plan.files.exports import (
    FaceFile,
    PrintShopFile,
    QuantitiesFile,
    check_pixel_limit,
    plan_exports,
)
from printkit.plan.files.tabletop import TabletopNotesFile, TabletopObjectFile, TabletopSheetFile
from printkit.plan.planner import Planner
from printkit.press.documents import Attachment, Document

Draw = Callable[[Any, Tools], Document | Attachment]


@dataclass(frozen=True)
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
    # A config does not name these two. They follow from its class and from `exports.formats`.
    "groups": Material(table.plan_groups, {table.GroupsFile: groups.draw_groups}),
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

DRAW = {kind: draw for material in MATERIALS.values() for kind, draw in material.draw.items()}
"""What draws each kind of planned file."""


def materials_of(config: Config) -> list[Material]:
    """Those that a config asks for, in the order that they are made, however it lists them."""
    names: list[str] = [name for name in MATERIALS if name in config.materials and name != "guide"]
    by_group = any(MATERIALS[name].by_group for name in names)
    if config.class_.given and by_group and not config.deck.only:
        names.append("groups")
    if "guide" in config.materials:
        names.append("guide")  # its print plan lists the files before it
    if config.exports.formats:
        names.append("exports")
    return [MATERIALS[name] for name in names]
