"""The tabs of an OpenDocument spreadsheet, as LibreOffice and Google Sheets save it."""

import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice, repeat
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from printkit.reading.files import NamedFile
from printkit.reading.rows import MOST_COLUMNS, MOST_ROWS, SAVE_AGAIN, Record

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("office", "table", "text", "style")
)
_ROW_HOLDERS = [_TABLE + tag for tag in ("table-header-rows", "table-rows", "table-row-group")]
_CELLS = (_TABLE + "table-cell", _TABLE + "covered-table-cell")
_SPACES = [_TEXT + tag for tag in ("s", "tab", "line-break")]


def is_ods(archive: zipfile.ZipFile) -> bool:
    return "content.xml" in archive.namelist()


def ods_tabs(file: NamedFile, archive: zipfile.ZipFile) -> dict[str, Iterable[Record]]:
    """Those that are not hidden, by title. A tab's rows are worked out only if they are read."""
    manifest = "META-INF/manifest.xml"
    if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
        raise file.error("has a password. Save a copy with none.")
    content = fromstring(archive.read("content.xml"))
    book = content.find(f"{_OFFICE}body/{_OFFICE}spreadsheet")
    if book is None:
        raise file.error(f"is a document, not a spreadsheet. Copy its names into one. {SAVE_AGAIN}")
    hiding = {
        style.get(_STYLE + "name", "")
        for style in content.iter(_STYLE + "style")
        if any(each.get(_TABLE + "display") == "false" for each in style)
    }
    return {
        table.get(_TABLE + "name", str(number)): _records(table)
        for number, table in enumerate(book.findall(_TABLE + "table"), 1)
        if table.get(_TABLE + "style-name") not in hiding
    }


def _records(table: Element) -> Iterator[Record]:
    line = 1
    for row, shown in _rows(table, True):
        times = _times(row, "rows")
        if any(len(cell) or cell.get(_OFFICE + "value-type") for cell in row):
            values = list(islice(_values(row), MOST_COLUMNS))
            # One row past the limit is enough to be refused.
            for each in range(line, line + min(times, max(MOST_ROWS + 2 - line, 1))):
                yield each, values, not shown
        line += times


def _rows(holder: Element, shown: bool) -> Iterator[tuple[Element, bool]]:
    for each in holder:
        if each.tag == _TABLE + "table-row":
            yield each, shown and each.get(_TABLE + "visibility", "visible") == "visible"
        elif each.tag in _ROW_HOLDERS:
            yield from _rows(each, shown and each.get(_TABLE + "display") != "false")


def _times(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}-repeated", "1")))


def _values(row: Element) -> Iterator[object]:
    for cell in row:
        if cell.tag in _CELLS:
            yield from repeat(_value(cell), min(_times(cell, "columns"), MOST_COLUMNS))


def _value(cell: Element) -> object:
    """As an XLSX cell would give it: a number or a truth value, whatever its format."""
    kind = cell.get(_OFFICE + "value-type")
    if cell.tag != _CELLS[0]:
        return None  # merged into another, and out of sight
    if kind == "boolean":
        return cell.get(_OFFICE + "boolean-value") == "true"
    if kind == "float" and (number := cell.get(_OFFICE + "value")):
        return float(number)
    # A comment's paragraphs lie deeper, and so are passed over.
    shown = " ".join("".join(_words(each)) for each in cell.findall(_TEXT + "p"))
    return shown or cell.get(_OFFICE + "string-value", "")


def _words(element: Element) -> Iterator[str]:
    yield " " if element.tag in _SPACES else element.text or ""
    for child in element:
        if child.tag.startswith(_TEXT) and child.tag != _TEXT + "ruby-text":
            yield from _words(child)
        yield child.tail or ""
