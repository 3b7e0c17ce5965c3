"""A table's rows, from whatever kind of file."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from printkit.errors import Problem
from printkit.reading.files import NamedFile

MOST_ROWS = 5_000
MOST_COLUMNS = 200
SAVE_AGAIN = "Save it as .xlsx or as CSV."
_UNSEEN = "\u200b\ufeff\u200e\u200f\u202a-\u202e\u2066-\u2069"

Record = tuple[int, Iterable[object], bool]
"""A row's number, its values, and whether it is hidden."""


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    hidden: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [*filter(None, self.cells)]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


class Table(NamedTuple):
    rows: list[Row]
    form: str
    """The kind of file and its tab or separator, in words."""
    tab: str = ""
    spaced_commas: bool = False
    """Whether its commas are followed by spaces, as in "Surname, First"."""
    notices: tuple[Problem, ...] = ()


def tidy(file: NamedFile, records: Iterable[Record]) -> list[Row]:
    """The rows that are not blank, with their cells trimmed."""
    kept = []
    for line, values, hidden in records:
        cells = [_trimmed(_as_text(value)) for value in islice(values, MOST_COLUMNS)]
        while cells and not cells[-1]:
            cells.pop()
        if cells and line > MOST_ROWS:
            raise file.error(f"is over the limit of {MOST_ROWS:,} rows. Keep just one class.")
        if cells:
            kept.append(Row(line, tuple(cells), hidden))
    return kept


def _as_text(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return "" if value is None else str(value).removesuffix(".0" * whole)


@lru_cache(maxsize=256)  # a few bytes of a workbook can repeat one long cell a million times
def _trimmed(text: str) -> str:
    return " ".join(re.sub(rf'^="(.*)"$|\x1b\[[0-9;]*m|[{_UNSEEN}]', r"\1", text).split())
