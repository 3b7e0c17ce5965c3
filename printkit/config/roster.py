"""Class lists as people really have them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.config import headings
from printkit.config.classroom import MOST_PUPILS, ClassSettings
from printkit.config.headings import Role, plain
from printkit.config.home_languages import lacking, language_of
from printkit.config.lists.account import Account
from printkit.config.lists.columns import Columns
from printkit.config.lists.header import split
from printkit.config.lists.left_out import KEEP_KEY, LeftOut, warnings_about
from printkit.config.lists.name_columns import naming_of
from printkit.config.lists.names import LONGEST_NAME, like_a_name, looks_damaged, may_be_several
from printkit.config.lists.opening import open_list
from printkit.config.lists.other_rows import Entry, sift, without_totals
from printkit.config.lists.repeats import once_each
from printkit.errors import InputError, Problem, quoted
from printkit.frozen import frozen
from printkit.reading.files import NamedFile, Place
from printkit.reading.rows import Row

_OPTIONAL: tuple[Role, ...] = ("group", "level", "large_print", "language")


@frozen
class Pupil:
    """`identity` seeds the pupil's questions, so it does not depend on the place in the list."""

    identity: str
    name: str = ""
    group: str = ""
    level: int | None = None
    large_print: bool = False
    place: Place = Place()
    unprintable_name: str = ""
    """In place of `name`, where no font has its letters."""
    language: str = ""
    """A bundled language's code, or "" for the class's own."""


class ClassList(NamedTuple):
    pupils: list[Pupil]
    notices: list[Problem]
    account: Account | None = None


def read_class(settings: ClassSettings) -> tuple[list[Pupil], list[Problem]]:
    """The pupils in the list's order, and warnings about how it was read."""
    return read_list(settings)[:2]


def read_list(settings: ClassSettings) -> ClassList:
    if settings.roster is None:
        return ClassList([Pupil(f"#{number}") for number in range(settings.size or 0)], [])
    return _Reader(settings, settings.roster).read()


class _Reader:
    def __init__(self, settings: ClassSettings, file: NamedFile) -> None:
        self._settings, self._file, self._kept = settings, file, {*settings.keep_rows}
        self._opened = open_list(file, settings)
        self._notices = list(self._opened.notices)
        self._left_out = list(self._opened.left_out)

    def read(self) -> ClassList:
        columns = self._columns()
        naming = naming_of(columns, self._settings.name_column)
        if naming.doubt:
            self._warn(naming.doubt)
        entries = [
            Entry(row, name, " ".join(map(row.cell, naming.columns)).strip())
            for row, name in zip(columns.rows, naming.names_in(columns.rows), strict=True)
        ]
        entries, others = sift(entries, columns.with_role("standing"), self._kept)
        entries, repeats = once_each(entries, columns, self._kept)
        self._left_out += others + repeats
        left_out = tuple(sorted(self._left_out))
        if not entries:
            raise self._no_names()
        if len(entries) > MOST_PUPILS:
            raise self._file.error(f"has {len(entries):,} names. List 1 to {MOST_PUPILS:,} pupils.")
        found = {role: self._optional_column(role, columns, entries) for role in _OPTIONAL}
        pupils = self._pupils(entries, *found.values())
        used = {"name": naming.columns} if columns.header or columns.width > 1 else {}
        used |= {role: [column] for role, column in found.items() if column is not None}
        labels = {role: list(map(columns.label, each)) for role, each in used.items()}
        self._check_names(entries, columns)
        table, encoding, example = self._opened[:3]
        how = table.form, encoding, example, table.tab
        account = Account(self._file.path.name, len(pupils), *how, labels, left_out)
        return ClassList(pupils, [*self._notices, *warnings_about(self._file, left_out)], account)

    def _columns(self) -> Columns:
        table, chosen = self._opened.table, self._settings.name_column
        if idle := self._kept - {row.line for row in table.rows}:
            message = f"row {min(idle)} of {self._file.portable} is empty. Remove its number."
            self._notices.append(Problem(message, KEEP_KEY))
        rows, totals = without_totals(table.rows, self._kept)
        header, body, titles, doubts = split(rows, chosen, self._kept)
        self._left_out += totals + titles
        self._notices += (self._place(n).problem(f"{quoted(n.text)} {why}") for n, why in doubts)
        rows = [row for row in body if row.line in self._kept or not self._set_aside(row)]
        if not rows:
            raise self._no_names()
        cells = header.cells if header else ()
        # "Surname, First", with no quotes to say that the comma separates nothing.
        second = [row.cell(1) for row in rows if row.cell(1)]
        one_column = table.spaced_commas and max(len(cells), len(chosen)) < 2
        if one_column and all(like_a_name(cell) and "@" not in cell for cell in second):
            rows = [Row(row.line, (", ".join(row.cells),)) for row in rows]
        return Columns(self._file, cells, rows)

    def _set_aside(self, row: Row) -> bool:
        comment = re.match(r"#(?![0-9])", row.cell(0))
        if comment:
            self._left_out.append(LeftOut.taken_for("a comment", row.line, row.text, sure=True))
        elif row.hidden:
            self._left_out.append(LeftOut(row.line, row.text, "is hidden in the workbook"))
        return bool(comment) or row.hidden

    def _no_names(self) -> InputError:
        error = self._file.error("holds no names. Put one pupil on each row.")
        return InputError(*error.problems, *warnings_about(self._file, self._left_out))

    def _pupils(
        self,
        entries: Sequence[Entry],
        group: int | None,
        level: int | None,
        large: int | None,
        spoken: int | None,
    ) -> list[Pupil]:
        unserved = []
        pupils: list[Pupil] = []
        problems: list[Problem] = []
        seen: Counter[str] = Counter()
        for row, name, _ in entries:
            problems += self._mistakes(row, name, level, large)
            identity = name.casefold()
            seen[identity] += 1
            if (namesake := seen[identity]) > 1:
                identity, name = f"{identity} {namesake}", f"{name} ({namesake})"
            needs = headings.level_of(row.cell(level)), bool(headings.mark_of(row.cell(large)))
            if (language := language_of(row.cell(spoken))) is None:
                unserved.append((name, row.cell(spoken)))
            label, place = headings.group_of(row.cell(group)), self._place(row)
            pupils.append(Pupil(identity, name, label, *needs, place, language=language or ""))
        if unserved:
            self._warn(lacking(unserved))
        if problems:
            raise InputError(*problems[:20])
        return pupils

    def _check_names(self, entries: Sequence[Entry], columns: Columns) -> None:
        if damaged := [entry for entry in entries if looks_damaged(entry.name)]:
            more = f", as do {len(damaged) - 1} more" * (len(damaged) > 1)
            message = (
                f"{quoted(damaged[0].name)} looks damaged by an earlier save{more}."
                " Export the list again, as a workbook or as CSV in UTF-8."
            )
            self._notices.append(self._place(damaged[0].row).problem(message))
        for column in columns.with_role("id")[:1]:
            # Where a gradebook puts its marks available, in words that may be new to us.
            row, name, _ = entries[0]
            others = [entry.row.cell(column) for entry in entries[1:]]
            if others[1:] and all(others) and not row.cell(column) and row.line not in self._kept:
                message = (
                    f"only {quoted(name)} has no {columns.heading(column)}. If it is not a pupil,"
                    f" remove the row. If it is, add {row.line} to {KEEP_KEY}."
                )
                self._notices.append(self._place(row).problem(message))
        counts = Counter(entry.name.casefold() for entry in entries)
        repeated = [entry.name for entry in entries if counts[entry.name.casefold()] > 1]
        if len(repeated) > 2 and len(repeated) * 2 > len(entries) and not columns.with_role("id"):
            self._warn(
                f"repeats most names, such as {quoted(repeated[0])}, and each row was taken for"
                " another pupil. If they are the same pupils, add a column headed ID."
            )
        if len(entries) == 1 and not columns.header and may_be_several(entries[0].written):
            one = quoted(entries[0].name)
            self._warn(f"was read as one pupil, {one}. If it names more, put one on each row.")

    def _warn(self, message: str) -> None:
        self._notices += self._file.error(message).problems

    def _place(self, row: Row) -> Place:
        return Place(str(self._file.path), row.line)

    def _mistakes(
        self, row: Row, name: str, level: int | None, large: int | None
    ) -> Iterator[Problem]:
        place = self._place(row)
        if len(name) > LONGEST_NAME:
            message = f"{quoted(name)} is over the limit of {LONGEST_NAME} characters for a name."
            yield place.problem(f"{message} Put one pupil on each row.")
        if row.cell(level).strip("-–") and headings.level_of(row.cell(level)) is None:
            message = f"expected the level 1, 2 or 3, not {quoted(row.cell(level))}."
            yield place.problem(f"{message} Change it, or set class.level_column to none.")
        if headings.mark_of(row.cell(large)) is None:
            message = f"expected yes or no for large print, not {quoted(row.cell(large))}."
            yield place.problem(f"{message} Change it, or set class.large_print_column to none.")

    def _optional_column(
        self, role: Role, columns: Columns, entries: Sequence[Entry]
    ) -> int | None:
        key, written = f"class.{role}_column", getattr(self._settings, f"{role}_column")
        if written is not None:
            return None if plain(written) == "none" else columns.chosen(written, key)
        if found := columns.with_role(role):
            return found[0]
        for column in columns.with_role("vague_level") if role == "level" else ():
            cells = (entry.row.cell(column).strip("-–") for entry in entries)
            if not (odd := next((n for n in cells if n and not headings.level_of(n)), "")):
                return column
            self._warn(
                f"has {quoted(odd)} under {quoted(columns.heading(column))}, which is not the level"
                f" 1, 2 or 3, so that column was ignored. Change it, or set {key} to none."
            )
        return None
