"""One pupil on several rows, as in an export with a row for each parent or each subject."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from printkit.config.headings import squeezed
from printkit.config.lists.columns import Columns
from printkit.config.lists.left_out import LeftOut
from printkit.config.lists.other_rows import Entry
from printkit.reading.rows import Row


def once_each(
    entries: Sequence[Entry], columns: Columns, kept: Collection[int]
) -> tuple[list[Entry], list[LeftOut]]:
    """Rows with one name are one pupil only if an ID, a birthday or an address agrees too."""
    keys = columns.with_role("id") + columns.with_role("personal")
    pupils: list[Entry] = []
    firsts: dict[tuple[str, int, str], int] = {}
    left_out = []
    for entry in entries:
        row = entry.row
        key = next((column for column in keys if _tells(row, column)), None)
        first = len(pupils)
        if key is not None and row.line not in kept:
            first = firsts.setdefault((entry.name.casefold(), key, row.cell(key).lower()), first)
        if key is None or first == len(pupils):
            pupils.append(entry)
            continue
        earlier = pupils[first].row
        cells = tuple(a or b for a, b in zip_longest(earlier.cells, row.cells, fillvalue=""))
        pupils[first] = pupils[first]._replace(row=earlier._replace(cells=cells))
        why = f"has the name and the {columns.heading(key)} of an earlier row"
        left_out.append(LeftOut(row.line, entry.name, why))
    return pupils, left_out


def _tells(row: Row, column: int) -> bool:
    return squeezed(row.cell(column)) not in ("", "0", "na", "nan", "null", "none", "unknown")
