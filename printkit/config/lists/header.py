"""Finding the row of headings, which may be under a title, and which a pupil may look like."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from printkit.config.headings import is_rather_a_name, may_be_a_name, plain, role_of
from printkit.config.lists import wording
from printkit.config.lists.left_out import KEEP_KEY, LeftOut
from printkit.config.lists.names import like_a_name, without_address
from printkit.reading.rows import Row

_HEADER_ROWS = 20
_A_LIST = 3
"""This many names above a heading that could be a name show that it is one."""
_NAMING = {"name", "first", "last"}


class Split(NamedTuple):
    header: Row | None
    body: list[Row]
    left_out: list[LeftOut]
    doubts: tuple[tuple[Row, str], ...] = ()
    """Rows that could be either a heading or a pupil, each with what was made of it."""


def split(rows: Sequence[Row], chosen: Sequence[str], kept: Collection[int]) -> Split:
    """`chosen` are headings that the settings name, and the rows in `kept` are pupils."""
    header, passed_over = _known_header(rows[:_HEADER_ROWS], chosen, kept)
    if not header:
        found = _with_no_known_heading(list(rows), kept)
        doubts = (_not_a_heading(row) for row in passed_over if row in found.body)
        return found._replace(doubts=(*found.doubts, *doubts))
    body, left_out = [], []
    for row in rows:
        if row.line in kept or (row.line > header.line and row.cells != header.cells):
            body.append(row)
        elif row.line != header.line:
            sure = row.line > header.line or not _like_a_pupil(row, header)
            left_out.append(LeftOut.taken_for("a title", row.line, row.text, sure))
    doubtful = _may_be_a_pupil(header, chosen) and not all(each.sure for each in left_out)
    return Split(header, body, left_out, (_a_heading(header),) if doubtful else ())


def _a_heading(row: Row) -> tuple[Row, str]:
    return row, f"was taken for a heading. If it is a pupil, add {row.line} to {KEEP_KEY}."


def _not_a_heading(row: Row) -> tuple[Row, str]:
    fix = f"If it is a heading, remove it and any rows above. If not, add {row.line} to {KEEP_KEY}."
    return row, f"was taken for a pupil. {fix}"


def _known_header(
    rows: Sequence[Row], chosen: Sequence[str], kept: Collection[int]
) -> tuple[Row | None, list[Row]]:
    """With it, the rows that read as headings but stand among pupils."""
    passed_over: list[Row] = []
    named = {plain(name) for name in chosen if len(name) > 2}

    def score(row: Row) -> int:
        roles = [role for role in map(role_of, row.cells) if role]
        if named & set(map(plain, row.cells)):
            return len(row.cells) + 1
        return len(roles) if _NAMING & {*roles} or len({*roles}) > 1 else 0

    lines = [row.line for row in rows]
    alone = [row for row in rows if row.line not in kept and lines.count(row.line) == 1]
    candidates = [row for row in alone if score(row)]
    for row in sorted(candidates, key=lambda row: (score(row), row.line), reverse=True):
        above = [each for each in rows if each.line < row.line]
        if any(each.cells == row.cells for each in above):
            continue  # repeated at the top of a page
        pupils = [each for each in above if _like_a_pupil(each, row)]
        headed = bool(pupils) and candidates[0].line < pupils[-1].line
        among_pupils = len(pupils) >= _A_LIST or headed or any(n.line in kept for n in pupils)
        if any(map(is_rather_a_name, row.cells)):
            among_pupils |= not _is_header(row, [each for each in rows if each.line > row.line])
        if not (among_pupils and _may_be_a_pupil(row, chosen)):
            return row, passed_over
        passed_over.append(row)
    return None, passed_over


def _may_be_a_pupil(row: Row, chosen: Sequence[str]) -> bool:
    headings = [cell for cell in row.cells if role_of(cell)]
    if len(headings) != 1 or plain(headings[0]) in map(plain, chosen):
        return False
    return may_be_a_name(headings[0])


def _like_a_pupil(row: Row, header: Row) -> bool:
    if len(row.filled) < len(header.filled) or any(map(role_of, row.cells)):
        return False
    names = [cell for cell in row.cells if like_a_name(cell) and not re.search(r"\d", cell)]
    return bool(names) and not any(wording.kind_of(n) or wording.is_title(n) for n in names[:1])


def _with_no_known_heading(body: list[Row], kept: Collection[int]) -> Split:
    titles = 0
    for index, row in enumerate(body[: min(_HEADER_ROWS, len(body) - 1)]):
        # What stands above the teacher's name is the class's, if most of the list is below.
        staff = index < min(_A_LIST, len(body) / 2 - 1) and len(row.filled) == 1
        staff = staff and wording.is_staff(row.text) and bool(wording.labelled(row.text)[0])
        if staff or (index == titles and _is_title(row, body[-1], body[len(body) // 2])):
            titles = index + 1
    left_out = [
        LeftOut.taken_for(wording.kind_of(row.text) or "a title", row.line, row.text)
        for row in body[:titles]
        if row.line not in kept
    ]
    body = [row for index, row in enumerate(body) if index >= titles or row.line in kept]
    if len(body) > 2 and body[0].line not in kept and _is_header(body[0], body[1:]):
        if len(body[0].filled) == 1 < len(body[1].filled):
            title = LeftOut.taken_for("a title", body[0].line, body[0].text)
            return Split(None, body[1:], [*left_out, title])
        return Split(body[0], body[1:], left_out, (_a_heading(body[0]),))
    return Split(None, body, left_out)


def _is_title(row: Row, last: Row, middle: Row) -> bool:
    usual = middle if wording.kind_of(last.text) or wording.is_footer(last.text) else last
    if len(row.filled) > 1 and len(row.cells) == len(usual.cells):
        return False
    text = without_address(row.text)
    if len(usual.cells) == 1 and re.search(r"\d", text) and not re.search(r"\d", usual.text):
        after_number = "[.) ]" if middle is not row and middle.text[:1].isdecimal() else "[.)]"
        return wording.is_title(text) or not re.fullmatch(rf"\d{{1,3}}{after_number}\D+", text)
    narrow = len(row.filled) == 1 < len(usual.filled) and not like_a_name(row.text)
    return narrow or any(
        matches(row.text) and not matches(usual.text)
        for matches in (wording.is_title, wording.kind_of)
    )


def _is_header(row: Row, rest: Sequence[Row]) -> bool:
    """Whether it has words above numbers or addresses, as a header in any language would."""
    return bool(rest) and any(
        cell[:1].isalpha()
        and not re.search(r"[\d@]", cell)
        and all(re.search(r"[\d@]", other.cell(column)) for other in rest)
        for column, cell in enumerate(row.cells)
    )
