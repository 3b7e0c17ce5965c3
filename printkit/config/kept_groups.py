"""groups.csv: the groups that a build made, for the next build to keep."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.config import headings
from printkit.config.classroom import MOST_PUPILS
from printkit.config.roster import Pupil
from printkit.errors import InputError, Problem, quoted
from printkit.frozen import frozen
from printkit.language.files import languages
from printkit.reading.files import NamedFile, Place
from printkit.reading.rows import Row
from printkit.reading.tables import read_table

GROUPS_CSV = "groups.csv"
_HEADER = ("Group", "Name", "Level", "Large print", "Listed group", "Made with")
"""The first four make it a class list. The others tell the next build what has changed."""
_LANGUAGE = "Language"
"""Ends the header where some pupil has one."""
_AFRESH = "or delete the file to make new groups"


class Seat(NamedTuple):
    name: str
    kit: int
    level: int | None
    large_print: bool
    group: str
    """The label that the class list gave."""
    place: Place


class Recipe(NamedTuple):
    """The settings that decide the groups, as words that no spreadsheet takes for numbers."""

    size: str
    pairing: str
    seed: str

    @classmethod
    def of(cls, size: int, pairing: str, seed: str) -> "Recipe":
        # In ASCII, to come through a save in any encoding.
        plain_seed = " ".join(seed.encode("ascii", "backslashreplace").decode().split())
        return cls(f"groups of {size}", pairing, f"seed {plain_seed}".strip())


@frozen
class KeptGroups:
    file: NamedFile
    seats: tuple[Seat, ...]
    recipe: Recipe | None
    annotated: bool
    """Whether somebody has added cells that a new file would lose."""


class NotGroupsError(InputError):
    """The file is some other table, or none."""


def rows_of(seated: Iterable[tuple[int, Pupil]], recipe: Recipe) -> Iterator[tuple[str, ...]]:
    seated = list(seated)
    spoken = any(pupil.language for _, pupil in seated)
    yield (*_HEADER, *[_LANGUAGE] * spoken)
    for kit, pupil in seated:
        needs = str(pupil.level or ""), "yes" * pupil.large_print
        yield (
            str(kit),
            pupil.name or pupil.unprintable_name,
            *needs,
            pupil.group,
            " / ".join(recipe),
            *[pupil.language] * spoken,
        )


def read_groups(file: NamedFile, sizes: tuple[int, int]) -> KeptGroups:
    """`sizes` are how many pupils usually share a kit, and the most that can."""
    try:
        rows = read_table(file).rows
    except InputError as error:
        raise NotGroupsError(*error.problems) from None
    top, columns = _header(file, rows)
    seats: dict[str, Seat] = {}
    problems: list[Problem] = []
    recipe, annotated, codes = None, top > 0, languages()
    for row in rows[top + 1 :]:
        kit, name, level, large, group, made_with = map(row.cell, columns)
        place, kit = Place(str(file.path), row.line), headings.group_of(kit)
        added = ((n, cell) for n, cell in enumerate(row.cells) if cell and n not in columns)
        annotated |= any(rows[top].cell(n) != _LANGUAGE or cell not in codes for n, cell in added)
        if len(parts := made_with.split(" / ", 2)) == len(Recipe._fields):
            recipe = recipe or Recipe(*parts)
        name = unicodedata.normalize("NFC", name)
        if not name or not kit:
            continue  # whoever has no seat joins like a new pupil
        if not (kit.isdecimal() and len(kit) < 6 and 0 < int(kit) <= MOST_PUPILS):
            message = f"expected a kit's number under Group, not {quoted(row.cell(columns[0]))}."
            problems.append(place.problem(f"{message} Change it, {_AFRESH}."))
        elif (key := name.casefold()) in seats and "?" not in name:
            message = f"{quoted(name)} is on line {seats[key].place.line} too."
            problems.append(place.problem(f"{message} Remove one, {_AFRESH}."))
        else:
            needs = headings.level_of(level), bool(headings.mark_of(large))
            seat = Seat(name, int(kit), *needs, headings.group_of(group), place)
            seats[f"{key} {row.line}" if key in seats else key] = seat
    if problems:
        raise InputError(*problems[:20])
    if recipe is None or recipe.size == Recipe.of(sizes[0], "", "").size:
        _check_sizes(seats.values(), sizes[1])
    return KeptGroups(file, tuple(seats.values()), recipe, annotated)


def _header(file: NamedFile, rows: Sequence[Row]) -> tuple[int, list[int]]:
    """Its place among the rows, and the column of each heading."""
    wanted = list(map(headings.plain, _HEADER))
    for index, row in enumerate(rows):
        found = list(map(headings.plain, row.cells))
        if {*wanted} <= {*found}:
            return index, list(map(found.index, wanted))
    message = f"lacks the headings {', '.join(_HEADER)}. Name the {GROUPS_CSV} of a build."
    raise NotGroupsError(*file.error(message).problems)


def _check_sizes(seats: Iterable[Seat], most: int) -> None:
    sizes: Counter[int] = Counter()
    for seat in seats:
        sizes[seat.kit] += 1
        if sizes[seat.kit] > most:
            message = f"group {seat.kit} is too large, since a kit is for {most} at most."
            raise seat.place.error(f"{message} Move a pupil, {_AFRESH}.")


def seats_of(pupils: Sequence[Pupil], kept: KeptGroups) -> dict[str, Seat]:
    """By identity, for those who have one."""
    found: dict[str, Seat] = {}
    for spelling in (str.casefold, _as_excel_saves):
        taken, free = set(found.values()), dict[str, list[Seat]]()
        for seat in kept.seats:
            # Only a damaged name is guessed at: two whole ones that differ are two pupils.
            if seat not in taken and (spelling is str.casefold or "?" in seat.name):
                free.setdefault(spelling(seat.name), []).append(seat)
        for pupil in pupils:
            alike = free.get(spelling(pupil.name or pupil.unprintable_name))
            if alike and pupil.identity not in found:
                found[pupil.identity] = alike.pop(0)
    return found


def _as_excel_saves(name: str) -> str:
    """Its plain CSV has a question mark for each letter outside Western Europe's."""
    return name.encode("cp1252", "replace").decode("cp1252").lstrip("?").casefold()
