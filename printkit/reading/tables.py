"""A table from a spreadsheet, or from text with any common separator."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from printkit.errors import InputError, Problem, expected_one_of
from printkit.reading.files import MEGABYTE, NamedFile, Place, decode

MOST_BYTES = 5 * MEGABYTE
MOST_UNPACKED_BYTES = 10 * MEGABYTE
MOST_ROWS = 5_000
MOST_COLUMNS = 200

_SEPARATORS = "\t;|,"
_OLD_EXCEL, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
_SAVE_AGAIN = "Save it as .xlsx or as CSV."


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(NamedTuple):
    """`prose` says that its commas are followed by spaces, as in "Surname, First"."""

    rows: list[Row]
    prose: bool = False
    notices: tuple[Problem, ...] = ()


def read_table(file: NamedFile, tab: str | None = None, tab_key: str = "") -> Table:
    """The rows that are not blank, with their cells trimmed."""
    data = file.read(MOST_BYTES)
    if data.startswith(_OLD_EXCEL):
        raise file.error(f"is an old .xls file, or has a password. {_SAVE_AGAIN}")
    if data.startswith(_ZIP):
        return _from_workbook(file, data, tab, tab_key)
    text = decode(data)
    if text is None or text.startswith(("%PDF", "{\\rtf", "<")):
        raise file.error(f"is not a list that can be read. {_SAVE_AGAIN}")
    return _from_text(file, text)


def _tidy(file: NamedFile, rows: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    kept = []
    for line, values in rows:
        cells = [" ".join(_as_text(value).split()) for value in islice(values, MOST_COLUMNS)]
        while cells and not cells[-1]:
            cells.pop()
        if cells and line > MOST_ROWS:
            raise file.error(f"is over the limit of {MOST_ROWS:,} rows. Keep just one class.")
        if cells:
            kept.append(Row(line, tuple(cells)))
    return kept


def _as_text(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    text = "" if value is None else str(value).removesuffix(".0" * whole)
    return re.sub(r'^="(.*)"$|[\u200b\ufeff]', r"\1", text)


def _from_text(file: NamedFile, text: str) -> Table:
    if declared := re.match(r'"?sep=(.)"?\n', text):
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        separator = _separator(text)
    try:
        rows = _tidy(file, _records(text, separator))
    except (csv.Error, ValueError):
        raise file.error(f"is not a list that can be read. {_SAVE_AGAIN}") from None
    lines = text.split("\n")
    for row in rows:
        if lines[row.line - 1].count('"') % 2 and not any(
            '"' in each for each in lines[row.line :]
        ):
            message = "a quotation mark is never closed. Remove it, or add the other."
            raise Place(str(file.path), row.line).error(message)
    prose = separator == "," and not re.search(r",[^ \u00a0\n,]", text)
    return Table(rows, prose and all(len(row.cells) <= 2 for row in rows))


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _separator(text: str) -> str:
    """The one that most lines have equally often. csv.Sniffer is misled by titles and names."""
    lines = [line for line in re.sub(r'"[^"]*"', "", text[:50_000]).split("\n") if line.strip()]

    def support(separator: str) -> float:
        counts = Counter(line.count(separator) for line in lines if separator in line)
        # A comma may be part of a name, so any other separator on half as many lines outranks it.
        return max(counts.values(), default=0) * (0.5 if separator == "," else 1)

    return max(_SEPARATORS, key=support) if any(map(support, _SEPARATORS)) else ","


def _from_workbook(file: NamedFile, data: bytes, tab: str | None, tab_key: str) -> Table:
    import openpyxl

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // MEGABYTE
            raise file.error(f"unpacks to over the limit of {limit} MB. Save the list as CSV.")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            tabs = {each.title: each for each in book.worksheets if each.sheet_state == "visible"}
            if tab is not None:
                named = [each for title, each in tabs.items() if title.lower() == tab.lower()]
                if not named:
                    raise InputError(Problem(expected_one_of(tab, tabs), tab_key))
                return Table(_tidy(file, _cells(named[0])))
            filled = ((title, rows) for title in tabs if (rows := _tidy(file, _cells(tabs[title]))))
            found = list(islice(filled, 2))
    except InputError:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise anything
        raise file.error(f"is not a workbook that can be read. {_SAVE_AGAIN}") from None
    title, rows = found[0] if found else ("", [])
    message = f"has several tabs, and '{title}' was read. Choose one with {tab_key}."
    return Table(rows, notices=file.error(message).problems if found[1:] else ())


def _cells(sheet: Any) -> Iterator[tuple[int, Iterable[object]]]:
    sheet.reset_dimensions()  # some programs record a wrong size
    return enumerate(islice(sheet.iter_rows(values_only=True), 4 * MOST_ROWS), 1)
