"""Spreadsheets, by way of openpyxl. The same tabs always give the same bytes."""

import io
import re
import zipfile
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from printkit.frozen import frozen

_EPOCH = (1980, 1, 1, 0, 0, 0)
_LONGEST_TAB_NAME = 27  # of 31, which leaves room for the number that tells two apart


class Formula(NamedTuple):
    """The only way to a formula, so that no text can pass for one."""

    text: str
    number_format: str = "General"


Cell = str | int | Formula | None


@frozen
class Tab:
    name: str
    head: Sequence[Sequence[Cell]]
    """The rows that stay in view, as the first column does."""
    rows: Sequence[Sequence[Cell]]
    foot: Sequence[Cell]
    widths: Sequence[float]
    entries: dict[int, int]
    """The columns to be filled in, from 0, each with the highest number that it takes."""


def column_name(index: int) -> str:
    """From 0."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def write_xlsx(tabs: Sequence[Tab]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook()
    book.remove(book.active)
    book.properties.creator = "printkit"
    book.properties.created = book.properties.modified = datetime(*_EPOCH)
    for tab in tabs:
        name = re.sub(r"[][\\/*?:'\x00-\x1f]", " ", tab.name)[:_LONGEST_TAB_NAME].strip()
        _fill(book.create_sheet(name or None), tab)
    ExcelWriter(book, zipfile.ZipFile(dated := io.BytesIO(), "w")).save()
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(timeless := io.BytesIO(), "w") as copy:
        for name in source.namelist():
            entry = zipfile.ZipInfo(name, _EPOCH)
            entry.create_system = 0
            copy.writestr(entry, source.read(name), zipfile.ZIP_DEFLATED)
    return timeless.getvalue()


def _fill(sheet: Any, tab: Tab) -> None:
    from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
    from openpyxl.worksheet.datavalidation import DataValidation

    if "entry" not in sheet.parent.named_styles:
        line, middle = Side("thin", "BBBBBB"), Alignment("center", "center", wrap_text=True)
        for name, bold, fill in (
            ("entry", False, None),
            ("sum", False, "F3F3F3"),
            ("head", True, "DDE3EA"),
        ):
            style = NamedStyle(name, Font("Calibri", 11, bold), alignment=middle)
            style.border = Border(line, line, line, line)
            style.fill = PatternFill("solid", fill) if fill else PatternFill()
            sheet.parent.add_named_style(style)
    first, last = len(tab.head) + 1, len(tab.head) + len(tab.rows)
    start = Alignment("left", "center")
    for down, cells in enumerate((*tab.head, *tab.rows, tab.foot), 1):
        for across, value in enumerate(cells):
            cell, body = sheet.cell(down, across + 1), first <= down <= last
            cell.style = ("sum" if isinstance(value, Formula) else "entry") if body else "head"
            if not across:
                cell.alignment = start
            _write(cell, value)
    for across, width in enumerate(tab.widths):
        sheet.column_dimensions[column_name(across)].width = width
    for across, most in tab.entries.items():
        rule = DataValidation("decimal", "0", str(most), showErrorMessage=True, allow_blank=True)
        rule.operator, rule.error = "between", f"0 – {most}"
        rule.add(f"{column_name(across)}{first}:{column_name(across)}{last}")
        sheet.add_data_validation(rule)
    sheet.row_dimensions[1].height = 46
    sheet.freeze_panes = f"B{first}"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True


def _write(cell: Any, value: Cell) -> None:
    if isinstance(value, Formula):
        cell.value, cell.number_format = f"={value.text}", value.number_format
    elif isinstance(value, str):
        cell.value = re.sub("[\x00-\x1f\ufffe\uffff]", " ", value)
        # The prefix keeps it text even when someone edits the cell.
        cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", True
    else:
        cell.value = value
