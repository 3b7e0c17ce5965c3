"""Class lists as people really have them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from printkit.config import headings
from printkit.config.classroom import MOST_PUPILS, ClassSettings
from printkit.config.headings import Role, plain
from printkit.config.home_languages import lacking, language_of
from printkit.errors import InputError, Problem, did_you_mean, quoted
from printkit.frozen import frozen
from printkit.reading.files import NamedFile, Place
from printkit.reading.tables import Row, read_table

LONGEST_NAME = 100
_HEADER_ROWS = 12
_NAME_KEY = "class.name_column"
_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")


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


def read_class(settings: ClassSettings) -> tuple[list[Pupil], list[Problem]]:
    """The pupils in the list's order, and warnings about how it was read."""
    if settings.roster is None:
        return [Pupil(f"#{number}") for number in range(settings.size or 0)], []
    reader = _Reader(settings, settings.roster)
    return reader.pupils(), reader.notices


class _Reader:
    def __init__(self, settings: ClassSettings, file: NamedFile) -> None:
        self._settings, self._file = settings, file
        rows, prose, notices = read_table(file, settings.sheet, "class.sheet")
        self.notices = list(notices)
        self._header, self._rows = self._split(rows)
        if prose and len(self._header) < 2 and len(settings.name_column) < 2:
            # "Surname, First", with no quotes to say that the comma separates nothing.
            second = [row.cell(1) for row in self._rows if row.cell(1)]
            if all(map(_like_a_name, second)):
                self._rows = [Row(row.line, (", ".join(row.cells),)) for row in self._rows]
        if not self._rows:
            raise file.error("holds no names. Put one pupil on each row.")

    def pupils(self) -> list[Pupil]:
        names = self._name_columns()
        group, level = self._optional_column("group"), self._optional_column("level")
        large, spoken = self._optional_column("large_print"), self._optional_column("language")
        unserved = []
        pupils: list[Pupil] = []
        problems: list[Problem] = []
        seen: Counter[str] = Counter()
        for row in self._rows:
            place = self._place(row)
            name = _in_speaking_order([row.cell(column) for column in names])
            if not any(map(str.isalnum, name)):
                self.notices.append(place.problem("this row has no name, so it was left out."))
                continue
            problems += self._mistakes(row, name, level, large)
            identity = name.casefold()
            seen[identity] += 1
            if (namesake := seen[identity]) > 1:
                identity, name = f"{identity} {namesake}", f"{name} ({namesake})"
            needs = headings.level_of(row.cell(level)), bool(headings.mark_of(row.cell(large)))
            if (language := language_of(row.cell(spoken))) is None:
                unserved.append((name, row.cell(spoken)))
            label = headings.group_of(row.cell(group))
            pupils.append(Pupil(identity, name, label, *needs, place, language=language or ""))
        if unserved:
            self.notices += self._file.error(lacking(unserved)).problems
        if problems:
            raise InputError(*problems[:20])
        if not 0 < len(pupils) <= MOST_PUPILS:
            raise self._file.error(f"has {len(pupils):,} names. List 1 to {MOST_PUPILS:,} pupils.")
        return pupils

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

    def _split(self, rows: Sequence[Row]) -> tuple[tuple[str, ...], list[Row]]:
        """The header, if there is one, and the pupils' rows."""
        chosen = {plain(name) for name in self._settings.name_column if len(name) > 2}

        def score(row: Row) -> int:
            roles = [headings.role_of(cell) for cell in row.cells]
            if chosen & set(map(plain, row.cells)):
                return len(roles) + 1
            named = {"name", "first", "last"} & set(roles)
            return len(list(filter(None, roles))) if named or len(set(roles) - {None}) > 1 else 0

        top = max(rows[:_HEADER_ROWS][::-1], key=score, default=None)
        if top and score(top):
            header = top.cells
            body = [row for row in rows if row.line > top.line and row.cells != header]
        else:
            header, body = (), list(rows)
            while len(body) > 1 and _is_title(body[0], body[1:]):
                self._leave_out(body.pop(0), "a title")
            if len(body) > 2 and _is_header(body[0], body[1:]):
                header = body.pop(0).cells
        while len(body) > 1 and _is_footer(body[-1]):
            self._leave_out(body.pop(), "a total")
        return header, [row for row in body if not re.match(r"#(?![0-9])", row.cell(0))]

    def _leave_out(self, row: Row, kind: str) -> None:
        message = f"{quoted(' '.join(row.cells))} was taken for {kind}, not a pupil."
        self.notices.append(self._place(row).problem(message))

    def _with_role(self, role: Role) -> list[int]:
        return [n for n, heading in enumerate(self._header) if headings.role_of(heading) == role]

    def _name_columns(self) -> list[int]:
        if self._settings.name_column:
            return [self._chosen(name, _NAME_KEY) for name in self._settings.name_column]
        whole, first, last = (
            [n for n in self._with_role(role) if any(map(_like_a_name, self._values(n)))]
            for role in ("name", "first", "last")
        )
        if len(first) == len(last) == 1:
            return first + last
        if len(whole) == len(first + last) == 1:
            # Beside "Vorname", "Name" is the surname; beside "Preferred name", it is all of it.
            (part,) = first + last
            within = sum(row.cell(part) in row.cell(whole[0]) for row in self._rows)
            return whole if within * 2 > len(self._rows) else first + whole + last
        candidates = whole + first + last or self._columns_like_names()
        if len(candidates) == 1:
            return candidates
        if not self._header and len(candidates) == 2 and self._halves_of_a_name(*candidates):
            message = "has no header, so its two columns of names were joined as they stand."
            self.notices += self._file.error(f"{message} To choose, set {_NAME_KEY}.").problems
            return candidates
        listed = " or ".join(map(self._describe, candidates))
        found = f"could have its names in {listed}" if listed else "has no column of names"
        raise self._file.error(f"{found}. Set {_NAME_KEY} to the right heading or letter.")

    def _values(self, column: int) -> list[str]:
        return [row.cell(column) for row in self._rows if row.cell(column)]

    def _columns_like_names(self) -> list[int]:
        """Columns of mostly different words, which a column of teachers or houses is not."""
        width, least = max(len(row.cells) for row in self._rows), 0.6 * len(self._rows)
        return (
            [0]
            if width == 1
            else [
                column
                for column in range(width)
                if len(set(filter(_like_a_name, self._values(column)))) > least
            ]
        )

    def _halves_of_a_name(self, left: int, right: int) -> bool:
        spaced = (sum(" " in value for value in self._values(n)) for n in (left, right))
        return right == left + 1 and max(spaced) * 2 < len(self._rows)

    def _describe(self, column: int) -> str:
        sample = self._header[column : column + 1] or self._values(column)
        return f"column {column + 1} ({quoted(sample[0], 30)})"

    def _optional_column(self, role: Role) -> int | None:
        written = getattr(self._settings, f"{role}_column")
        if written is None:
            return next(iter(self._with_role(role)), None)
        return None if plain(written) == "none" else self._chosen(written, f"class.{role}_column")

    def _chosen(self, written: str, key: str) -> int:
        known, word = list(map(plain, self._header)), plain(written)
        if word in known:
            return known.index(word)
        width = max(len(row.cells) for row in self._rows)
        for column in range(width):
            if word in (str(column + 1), chr(ord("a") + column)):
                return column
        choices = [*filter(None, self._header), f"a number from 1 to {width}"]
        message = f"{quoted(written)} is not a column of {self._file.portable}."
        raise InputError(
            Problem(f"{message}{did_you_mean(word, known)} Use {', '.join(choices)}.", key)
        )


def _like_a_name(text: str) -> bool:
    letters = sum(map(str.isalpha, text))
    return "@" not in text and letters > max(text.isascii(), 2 * sum(map(str.isdigit, text)))


def _is_title(row: Row, rest: Sequence[Row]) -> bool:
    if sum(map(bool, row.cells)) > 1 and len(row.cells) == len(rest[-1].cells):
        return False
    text, last = " ".join(row.cells), rest[-1].cells
    dated = len(last) == 1 and re.search("[0-9]", text) and not re.search("[0-9]", last[0])
    return bool(dated) or (headings.is_title(text) and not headings.is_title(" ".join(last)))


def _is_header(row: Row, rest: Sequence[Row]) -> bool:
    """Whether a row has words above a column of numbers, as a header in any language would."""
    return any(
        cell[:1].isalpha()
        and not re.search("[0-9]", cell)
        and all(re.search("[0-9]", other.cell(column)) for other in rest)
        for column, cell in enumerate(row.cells)
    )


def _is_footer(row: Row) -> bool:
    return headings.is_total(next(filter(None, row.cells)))


def _in_speaking_order(parts: Sequence[str]) -> str:
    """`Lovelace, Ada` and `3. Ada Lovelace` both give `Ada Lovelace`."""
    name = unicodedata.normalize("NFC", " ".join(filter(None, parts)))
    name = re.sub(r"^([0-9]{1,3}[.)]|[-•*]) +", "", name)
    surname, comma, rest = (part.strip() for part in name.partition(","))
    if len(parts) > 1 or not comma or plain(rest) in _SUFFIXES:
        return name
    first, _, suffix = rest.partition(",")
    return " ".join(f"{first} {surname} {suffix}".split())
