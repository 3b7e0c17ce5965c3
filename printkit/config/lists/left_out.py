"""The rows of a list that give no pupil, and the warnings about them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.errors import Problem, quoted
from printkit.reading.files import NamedFile, Place

KEEP_KEY = "class.keep_rows"
_MOST_APART, _MOST_NAMED = 3, 8


class LeftOut(NamedTuple):
    line: int
    text: str
    why: str
    """It follows the text in a sentence."""
    sure: bool = False
    """If so, it needs no warning."""
    keepable: bool = True

    @classmethod
    def taken_for(cls, kind: str, line: int, text: str, sure: bool = False) -> "LeftOut":
        return cls(line, text, f"was taken for {kind}, not a pupil", sure)


def warnings_about(file: NamedFile, rows: Iterable[LeftOut]) -> Iterator[Problem]:
    """One for each row, or one for many that were left out for the same reason."""
    alike: dict[str, list[LeftOut]] = {}
    for row in rows:
        if not row.sure:
            alike.setdefault(row.why, []).append(row)
    for same in alike.values():
        for row, *more in [same] if len(same) > _MOST_APART else [[each] for each in same]:
            message = f"{quoted(row.text)} {row.why}, so it was left out."
            if more:
                message += f" So were {len(more)} more rows: {listed(more)}."
            if row.keepable:
                what = "one, add its number" if more else f"it, add {row.line}"
                message += f" To keep {what} to {KEEP_KEY}."
            yield Place(str(file.path), row.line).problem(message)


def listed(rows: list[LeftOut]) -> str:
    named = ", ".join(f"{row.line} ({quoted(row.text, 30)})" for row in rows[:_MOST_NAMED])
    return named + f" and {len(rows) - _MOST_NAMED} others" * (len(rows) > _MOST_NAMED)
