"""One tab of an XLSX or ODS workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from defusedxml.ElementTree import iterparse

from printkit.errors import InputError, Problem, expected_one_of, quoted
from printkit.reading.files import MEGABYTE, NamedFile
from printkit.reading.ods import is_ods, ods_tabs
from printkit.reading.rows import MOST_ROWS, SAVE_AGAIN, Record, Table, tidy

MOST_UNPACKED_BYTES = 10 * MEGABYTE


def read_workbook(file: NamedFile, data: bytes, tab: str | None, tab_key: str) -> Table:
    """The tab of that name, or else the first that is neither hidden nor empty."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // MEGABYTE
            raise file.error(f"unpacks to over the limit of {limit} MB. Save the list as CSV.")
        if is_ods(archive):
            return _chosen(file, "an ODS workbook", ods_tabs(file, archive), tab, tab_key)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            return _chosen(file, "an XLSX workbook", _xlsx_tabs(data), tab, tab_key)
    except InputError:
        raise
    except Exception:  # a damaged workbook can make zipfile or openpyxl raise anything
        raise file.error(f"is not a workbook that can be read. {SAVE_AGAIN}") from None


def _chosen(
    file: NamedFile, kind: str, tabs: Mapping[str, Iterable[Record]], tab: str | None, tab_key: str
) -> Table:
    titles = [title for title in tabs if tab is None or title.lower() == tab.lower()]
    if tab is not None and not titles:
        raise InputError(Problem(expected_one_of(tab, tabs), tab_key))
    found = list(
        islice(((title, rows) for title in titles if (rows := tidy(file, tabs[title]))), 2)
    )
    title, rows = found[0] if found else ("", [])
    message = f"has several tabs, and {quoted(title)} was read. Choose one with {tab_key}."
    notices = file.error(message).problems if found[1:] else ()
    return Table(rows, f"the tab {quoted(title)} of {kind}", title, notices=notices)


def _xlsx_tabs(data: bytes) -> dict[str, Iterable[Record]]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    return {each.title: _records(each) for each in book.worksheets if each.sheet_state == "visible"}


def _records(sheet: Any) -> Iterator[Record]:
    sheet.reset_dimensions()  # some programs record a wrong size
    hidden = set(_hidden_rows(sheet))
    for line, values in enumerate(islice(sheet.iter_rows(values_only=True), 4 * MOST_ROWS), 1):
        yield line, values, line in hidden


def _hidden_rows(sheet: Any) -> Iterator[int]:
    """openpyxl reports these only if it loads every cell, with no limit on merged ones."""
    line = 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}row"):
                line = int(float(element.get("r", line + 1)))
                if element.get("hidden") in ("1", "true"):
                    yield line
                element.clear()
