"""Which columns hold a pupil's name, and how they make one."""

from collections.abc import Sequence

from printkit.config.heading_words import SURNAME_AT_NEED, SURNAME_FIRST
from printkit.config.headings import Role, plain, preference_of, squeezed, vocabulary
from printkit.config.lists.columns import Columns
from printkit.config.lists.names import (
    in_speaking_order,
    is_east_asian,
    joined,
    like_a_name,
    without_counting,
)
from printkit.frozen import frozen
from printkit.reading.rows import Row

NAME_KEY = "class.name_column"

Part = tuple[int, ...]
"""Columns that hold the same part of a name. The first that is filled counts."""


@frozen
class Naming:
    parts: tuple[Part, ...]
    given: int = 0
    """How many of the parts are given names, where the headings tell."""
    surname_first: bool = False
    preferred: int | None = None
    """A column that may hold a given name or a whole one."""
    doubt: str = ""

    @property
    def columns(self) -> list[int]:
        preferred = [] if self.preferred is None else [self.preferred]
        return [*preferred, *(column for part in self.parts for column in part)]

    def names_in(self, rows: Sequence[Row]) -> list[str]:
        width = range(max(self.columns) + 1)
        columns = (without_counting([row.cell(column) for row in rows]) for column in width)
        cells = zip(rows, zip(*columns, strict=True), strict=True)
        return [self._name_in(row._replace(cells=each)) for row, each in cells]

    def _name_in(self, row: Row) -> str:
        cells = [next(filter(_is_filled, map(row.cell, part)), "") for part in self.parts]
        preferred = row.cell(self.preferred) * _is_filled(row.cell(self.preferred))
        if len(cells) == 1:
            return _going_by(preferred, cells[0]) if preferred else in_speaking_order(cells[0])
        given, family = cells[: self.given], cells[self.given :]
        if preferred and _has_the_surname(preferred, family):
            return in_speaking_order(preferred)
        given = [preferred] if preferred else given
        turned = self.surname_first or is_east_asian("".join(given + family))
        return joined(family + given if turned else given + family)


def _is_filled(cell: str) -> bool:
    return cell.lower() not in ("", "-", "–", "n/a", "#n/a", "null") and cell not in ("nan", "NA")


def _has_the_surname(name: str, family: Sequence[str]) -> bool:
    if is_east_asian(name):
        return len(name) > 1 and name.startswith("".join(family))
    return " " in name and bool({*plain(name).split()} & {*plain(" ".join(family)).split()})


def _going_by(preferred: str, cell: str) -> str:
    """A whole name, with the preferred one in place of its given name."""
    whole = in_speaking_order(cell)
    words = whole.split()
    if plain(preferred) in plain(whole).split():
        return whole
    family = cell.partition(",")[0].split() if "," in cell else words[1:]
    if _has_the_surname(preferred, family) or (" " in preferred and "," not in cell):
        return in_speaking_order(preferred)
    return joined([preferred, *family])


def naming_of(columns: Columns, chosen: Sequence[str]) -> Naming:
    if chosen:
        return Naming(tuple((columns.chosen(name, NAME_KEY),) for name in chosen))
    whole, first, last = (_named(columns, role) for role in ("name", "first", "last"))
    if naming := _by_headings(columns, whole, first, last):
        return naming
    candidates = whole + first + last or _like_names(columns)
    if len(candidates) == 1:
        return Naming(((candidates[0],),))
    if not columns.header and len(candidates) == 2 and _are_halves(columns, *candidates):
        doubt = "has no header, so its two columns of names were joined as they stand."
        return Naming(tuple((n,) for n in candidates), doubt=f"{doubt} To choose, set {NAME_KEY}.")
    listed = " or ".join(map(columns.describe, candidates[:8]))
    found = f"could have its names in {listed}" if listed else "has no column of names"
    fix = f"Set {NAME_KEY} to the right heading or letter, or to several to join"
    raise columns.file.error(f"{found}. {fix}, or put one pupil on each row.")


def _named(columns: Columns, role: Role) -> list[int]:
    return [n for n in columns.with_role(role) if any(map(like_a_name, columns.values(n)))]


def _by_headings(
    columns: Columns, whole: list[int], first: list[int], last: list[int]
) -> Naming | None:
    def rank(column: int) -> int:
        return -preference_of(columns.heading(column))

    def part(found: list[int]) -> Part | None:
        """None if two are equally good."""
        return tuple(sorted(found, key=rank)) if len({*map(rank, found)}) == len(found) else None

    preferred = next((n for n in whole if rank(n) < 0), None) if whole[1:] + first + last else None
    whole = [column for column in whole if column != preferred]
    if whole and bool(first) != bool(last):
        # Beside "Vorname", "Name" is the surname; beside "Preferred first name", it is all of it.
        halves = [column for column in whole if not _holds(columns, column, first + last)]
        if halves:
            first, last = (first, halves) if first else (halves, last)
        elif first and rank(best := min(first, key=rank)) < 0 and preferred is None:
            preferred = best
    elif preferred is not None and not whole and bool(first) != bool(last):
        first, preferred = [preferred, *first], None
    if not last and not whole:
        at_need = vocabulary(SURNAME_AT_NEED)
        last = [n for n in _named(columns, "middle") if squeezed(columns.heading(n)) in at_need]
    given, family, entire = part(first), part(last), part(whole)
    if given and family:
        prefix, second = (tuple(columns.with_role(role)[:1]) for role in ("prefix", "second_last"))
        turned = squeezed(columns.heading(family[0])) in vocabulary(SURNAME_FIRST)
        return Naming(tuple(filter(None, (given, prefix, family, second))), 1, turned, preferred)
    if entire:
        return Naming((entire,), preferred=preferred)
    return Naming((given,)) if given and not last and not whole else None


def _holds(columns: Columns, whole: int, parts: Sequence[int]) -> bool:
    """Whether a column has whole names, and not just their other halves."""
    for part in parts:
        rows = [row for row in columns.rows if row.cell(part)]
        if sum(plain(row.cell(part)) in plain(row.cell(whole)) for row in rows) * 2 > len(rows):
            return True
    only_preferred = all(preference_of(columns.heading(part)) > 0 for part in parts)
    values = columns.values(whole)
    return only_preferred and sum(" " in value for value in values) * 4 > len(values) * 3


def _like_names(columns: Columns) -> list[int]:
    """Columns of mostly different words, which a column of teachers or houses is not."""
    if columns.width == 1:
        return [0]
    found = [
        column
        for column in range(columns.width)
        if len(set(filter(like_a_name, columns.values(column)))) > 0.6 * len(columns.rows)
    ]
    return [column for column in found if "@" not in columns.values(column)[0]] or found


def _are_halves(columns: Columns, left: int, right: int) -> bool:
    spaced = (sum(" " in value for value in columns.values(n)) for n in (left, right))
    return right == left + 1 and max(spaced) * 2 < len(columns.rows)
