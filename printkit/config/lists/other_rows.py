"""Rows under the header that are not pupils: totals, test accounts, staff and footers."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from printkit.config.headings import squeezed, vocabulary
from printkit.config.lists import row_words, wording
from printkit.config.lists.left_out import LeftOut
from printkit.config.lists.names import like_a_name
from printkit.config.lists.wording import A_TOTAL
from printkit.errors import quoted
from printkit.reading.rows import Row


class Entry(NamedTuple):
    row: Row
    name: str
    written: str
    """The name's cells, as they stand."""


def without_totals(rows: Sequence[Row], kept: Collection[int]) -> tuple[list[Row], list[LeftOut]]:
    """Those at the foot go first, since they would mislead the search for the columns."""
    body, left_out = list(rows), []
    numbered = sum(bool(re.match(r"\d+ ", row.text)) for row in rows) * 3 > len(rows) * 2
    while len(body) > 1 and body[-1].line not in kept:
        lead, *rest = body[-1].filled
        summed = squeezed(lead) in ("sum", "count") and not any(map(like_a_name, rest))
        counted = re.fullmatch(r"\d+ \w+s", lead) and not numbered
        if not (summed or counted or wording.is_total(lead)):
            break
        row = body.pop()
        left_out.append(LeftOut.taken_for(A_TOTAL, row.line, row.text))
    return body, left_out


def sift(
    entries: Sequence[Entry], standing: Sequence[int], kept: Collection[int]
) -> tuple[list[Entry], list[LeftOut]]:
    """`standing` are the columns that may say who is staff, or has left."""
    kinds = [_kind_of(entry) for entry in entries]
    for kind, count in Counter(kinds).items():
        # A class may be "Test Student 1" to "Test Student 30", or all "Miss" and "Mr".
        if kind != A_TOTAL and count > 1 and count * 3 > len(kinds) * 2:
            kinds = ["" if each == kind else each for each in kinds]
    _mark_the_foot(entries, kinds)
    pupils, left_out = [], []
    for entry, kind in zip(entries, kinds, strict=True):
        row = entry.row
        text = row.text if re.search(r"\d|^$", entry.name) else entry.name
        named = any(map(str.isalnum, entry.name)) and "@" not in entry.name.split()[0][1:]
        marks = vocabulary(row_words.STAFF, row_words.NOT_TAUGHT)
        mark = next((row.cell(n) for n in standing if squeezed(row.cell(n)) in marks), "")
        if not named and not ("@" in entry.name and row.line in kept):
            left_out.append(LeftOut(row.line, row.text, "has no name", keepable="@" in entry.name))
        elif row.line in kept or not (kind or mark):
            pupils.append(entry)
        elif kind:
            left_out.append(LeftOut.taken_for(kind, row.line, text))
        else:
            left_out.append(LeftOut(row.line, text, f"is marked {quoted(mark)}"))
    return pupils, left_out


def _kind_of(entry: Entry) -> str:
    lead = entry.row.filled[0]
    if squeezed(lead) in vocabulary(row_words.TOTAL):
        return A_TOTAL
    if not like_a_name(entry.name) and wording.is_summary(lead):
        return A_TOTAL
    return wording.kind_of(entry.name) or A_TOTAL * wording.is_summary(entry.written)


def _mark_the_foot(entries: Sequence[Entry], kinds: list[str]) -> None:
    """At the end of a list, a date is a footer, and "Max" under "Average" is not a pupil."""
    footers = [wording.is_footer(n.written) or wording.is_sentence(n.written) for n in entries]
    usual = sum(footers) * 2 > len(entries)
    words = [squeezed(n.name if like_a_name(n.name) else n.row.filled[0]) for n in entries]
    start = len(entries)
    while start > 1 and (
        kinds[start - 1]
        or not entries[start - 1].name
        or (footers[start - 1] and not usual)
        or words[start - 1] in vocabulary(row_words.SUMMARY_OR_NAME)
    ):
        start -= 1
    totals = {"max", "min"} <= {*words[start:]} and all(" " in n.name for n in entries[:start])
    for index in range(start, len(entries)):
        totals |= kinds[index] == A_TOTAL or words[index] in ("sum", "count", "avg")
        scored = words[index] == "mean" and len(entries[index].row.filled) > 1
        if not kinds[index]:
            kinds[index] = "a footer" if footers[index] else A_TOTAL * (totals or scored)
