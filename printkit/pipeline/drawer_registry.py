"""What draws each kind of planned file. Each family is imported when a build first needs it."""

from collections.abc import Callable
from typing import Any

from printkit.materials.tools import Tools
from printkit.plan.files import cards, exports, lessons, puzzle_book, table, tabletop, unit
from printkit.plan.files.base import PlannedFile
from printkit.press.documents import Attachment, Document

Draw = Callable[[Any, Tools], Document | Attachment]
_Family = dict[type[PlannedFile], Draw]


def drawer_of(file: PlannedFile) -> Draw:
    families = (family() for family in (_deck, _table, _cards, _lessons, _unit))
    return next(family[type(file)] for family in families if type(file) in family)


def _deck() -> _Family:
    from printkit.materials.cards import deck

    return {cards.DeckFile: deck.draw_deck}


def _table() -> _Family:
    from printkit.materials.table import groups, hints, mat, reference, setup_key, setup_sheets

    return {
        table.ReferenceFile: reference.draw_reference,
        table.SetupsFile: setup_sheets.draw_setups,
        table.SetupKeyFile: setup_key.draw_setup_key,
        table.MatFile: mat.draw_mats,
        table.HintsFile: hints.draw_hints,
        table.GroupsFile: groups.draw_groups,
        table.GroupsTableFile: groups.draw_groups_table,
    }


def _cards() -> _Family:
    from printkit.materials.cards import box, calibration, contact_sheet, cut_outs, labels
    from printkit.materials.cards.exports import draw_face, draw_print_shop, draw_quantities
    from printkit.materials.cards.tabletop import draw_notes, draw_object, draw_sheet

    return {
        cards.ExtraFile: cut_outs.draw_extra,
        cards.BoxFile: box.draw_boxes,
        cards.LabelsFile: labels.draw_labels,
        cards.CalibrationFile: calibration.draw_calibration,
        cards.ContactSheetFile: contact_sheet.draw_contact_sheet,
        exports.FaceFile: draw_face,
        exports.QuantitiesFile: draw_quantities,
        exports.PrintShopFile: draw_print_shop,
        tabletop.TabletopSheetFile: draw_sheet,
        tabletop.TabletopObjectFile: draw_object,
        tabletop.TabletopNotesFile: draw_notes,
    }


def _lessons() -> _Family:
    from printkit.materials.lessons import guide, slides, worksheet_key, worksheets
    from printkit.materials.puzzle_book.book import draw_puzzle_book

    return {
        lessons.WorksheetsFile: worksheets.draw_worksheets,
        lessons.WorksheetKeyFile: worksheet_key.draw_worksheet_key,
        lessons.SlidesFile: slides.draw_slides,
        lessons.GuideFile: guide.draw_guide,
        puzzle_book.PuzzleBookFile: draw_puzzle_book,
    }


def _unit() -> _Family:
    from printkit.materials.unit import assessment, mark_scheme, spreadsheet, workbook, workbook_key
    from printkit.materials.unit.guide import draw_unit_guide
    from printkit.materials.unit.setups import draw_lesson_setups
    from printkit.materials.unit.slides import draw_unit_slides

    return {
        unit.WorkbookFile: workbook.draw_workbook,
        unit.WorkbookKeyFile: workbook_key.draw_workbook_key,
        unit.AssessmentFile: assessment.draw_test,
        unit.MarkSchemeFile: mark_scheme.draw_mark_scheme,
        unit.MarksFile: spreadsheet.draw_marks,
        unit.LessonSetupsFile: draw_lesson_setups,
        unit.UnitSlidesFile: draw_unit_slides,
        unit.UnitGuideFile: draw_unit_guide,
    }
