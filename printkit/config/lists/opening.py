"""A class list's file as a table, whether it is a workbook, separated text or a pasted message."""

import re
from typing import NamedTuple

from printkit.config.classroom import ClassSettings
from printkit.config.lists.left_out import LeftOut
from printkit.config.lists.message import message_around
from printkit.config.lists.pasted import names_in_runs
from printkit.errors import Problem, quoted
from printkit.reading.encodings import Guess
from printkit.reading.files import NamedFile
from printkit.reading.rows import MOST_ROWS, Table, tidy
from printkit.reading.tables import MOST_BYTES, from_lines, lines_of, workbook_in

_ENCODING_KEY = "class.encoding"
_LONGEST_MESSAGE = 100_000


class Opened(NamedTuple):
    table: Table
    encoding: str = ""
    example: str = ""
    """A word that shows whether a guess at the encoding was right."""
    left_out: tuple[LeftOut, ...] = ()
    notices: tuple[Problem, ...] = ()


def open_list(file: NamedFile, settings: ClassSettings) -> Opened:
    data = file.read(MOST_BYTES)
    if book := workbook_in(file, data, settings.sheet, "class.sheet"):
        return Opened(book, notices=book.notices)
    lines, how = lines_of(file, data, settings.encoding, _ENCODING_KEY)
    table, left_out = _table_in(file, lines, settings)
    if not isinstance(how, Guess):
        return Opened(table, how, "", left_out)
    notices: tuple[Problem, ...] = ()
    if how.rival:
        notices = file.error(
            f"does not say its encoding. It was read as {how.encoding}, which gives"
            f" {quoted(how.example)}, but {how.rival[0]} would give {quoted(how.rival[1])}."
            f" Set {_ENCODING_KEY} to the right one."
        ).problems
    return Opened(table, how.encoding, how.example, left_out, notices)


def _table_in(
    file: NamedFile, lines: list[str], settings: ClassSettings
) -> tuple[Table, tuple[LeftOut, ...]]:
    if len(lines) > MOST_ROWS or sum(map(len, lines)) > _LONGEST_MESSAGE:
        return from_lines(file, lines), ()
    # A dash hard against a name is a bullet only if most lines have one.
    bulleted = [re.sub(r"^([-*])(?=[^\W\d])", r"\1 ", line) for line in lines]
    if sum(map(str.__ne__, lines, bulleted)) * 2 > sum(map(bool, lines)) > 1:
        lines = bulleted
    spaced = (line.replace("\xa0", " ").strip(" ") for line in lines)
    filled = {number: line for number, line in enumerate(spaced, 1) if line.strip()}
    message = message_around(filled, settings.keep_rows)
    rest = {number: line for number, line in filled.items() if number not in message}
    left_out = tuple(LeftOut.taken_for("a message", *each) for each in message.items())
    in_columns = any(value for key, value in settings if key.endswith("_column"))
    if not in_columns and (names := names_in_runs(rest)):
        rows = tidy(file, ((number, [name], False) for number, name in names))
        return Table(rows, "pasted text"), left_out
    kept = ["" if number in message else line for number, line in enumerate(lines, 1)]
    return from_lines(file, kept), left_out
