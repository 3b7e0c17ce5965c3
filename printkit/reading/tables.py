"""A table from a spreadsheet, or from text with any common separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from printkit.reading.encodings import Guess, decode_as, guess
from printkit.reading.files import MEGABYTE, NamedFile, Place, decode, unicode_encoding
from printkit.reading.rows import SAVE_AGAIN, Record, Table, tidy

MOST_BYTES = 5 * MEGABYTE

_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_OLD_EXCEL, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
_NOT_A_LIST = f"is not a list that can be read. {SAVE_AGAIN}"
_QUOTED_IN_A_REPLY = re.compile(r"(?m)^(?: *>)+ ?")


def read_table(file: NamedFile) -> Table:
    """One that printkit wrote, and that a spreadsheet may have saved since."""
    data = file.read(MOST_BYTES)
    return workbook_in(file, data) or from_lines(file, lines_of(file, data)[0])


def workbook_in(
    file: NamedFile, data: bytes, tab: str | None = None, tab_key: str = ""
) -> Table | None:
    if data.startswith(_OLD_EXCEL):
        raise file.error(f"is an old .xls file, or has a password. {SAVE_AGAIN}")
    if not data.startswith(_ZIP):
        return None
    from printkit.reading.workbooks import read_workbook

    return read_workbook(file, data, tab, tab_key)


def lines_of(
    file: NamedFile, data: bytes, encoding: str = "auto", encoding_key: str = ""
) -> tuple[list[str], str | Guess]:
    """A text file's lines, and the name of its encoding or the guess at it.

    Unicode shows itself, so `encoding` cannot spoil a list that has been saved again as UTF-8.
    """
    how: str | Guess
    if data.count(0) == 1 and not unicode_encoding(data) and not data.startswith(b"%PDF"):
        place = Place(str(file.path), len(data[: data.index(0) + 1].splitlines()))
        raise place.error("this line has a NUL character, which cannot be seen. Type it again.")
    if (known := unicode_encoding(data)) or data.startswith(b"%PDF") or b"\0" in data:
        text, how = decode(data), "-".join((known or "").split("-")[:2])
    elif encoding != "auto":
        text, how = decode_as(data, encoding), encoding
        if text is None:
            raise file.error(f"is not in {encoding}. Change {encoding_key}, or remove it.")
    else:
        _refuse_damaged_utf8(file, data)
        guessed = guess(data)
        text, how = (guessed.text, guessed) if guessed else (None, "")
    if text is None or text.startswith(("%PDF", "{\\rtf", "<")):
        raise file.error(_NOT_A_LIST)
    return _QUOTED_IN_A_REPLY.sub("", text).split("\n"), how


def _refuse_damaged_utf8(file: NamedFile, data: bytes) -> None:
    """Any one encoding would spoil some names of two lists that were joined."""
    lines = [(n, line) for n, line in enumerate(data.splitlines(), 1) if not line.isascii()]
    others = [number for number, line in lines if unicode_encoding(line) != "utf-8"]
    if 0 < len(others) * 2 <= len(lines) and len(lines) > 2:
        message = "this line is not in UTF-8, as most others are. Type its accented letters again."
        raise Place(str(file.path), others[0]).error(message)


def from_lines(file: NamedFile, lines: Sequence[str]) -> Table:
    text = "\n".join(lines)
    if declared := re.match(r'"?sep=(.)"?\n', text):
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        separator = _separator(text)
    try:
        rows = tidy(file, _records(text, separator))
    except (csv.Error, ValueError):
        raise file.error(_NOT_A_LIST) from None
    for row in rows:
        if lines[row.line - 1].count('"') % 2 and not any(
            '"' in each for each in lines[row.line :]
        ):
            message = "a quotation mark is never closed. Remove it, or add the other."
            raise Place(str(file.path), row.line).error(message)
    width = max((len(row.cells) for row in rows), default=0)
    spaced = separator == "," and width <= 2 and not re.search(r",[^ \u00a0\n,]", text)
    between = _SEPARATORS.get(separator, repr(separator))
    form = f"text with {between} between its columns" if width > 1 else "plain text"
    return Table(rows, form, spaced_commas=spaced)


def _records(text: str, separator: str) -> Iterator[Record]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield line, cells, False
        line = reader.line_num + 1


def _separator(text: str) -> str:
    """The one that most lines have equally often. csv.Sniffer is misled by titles and names."""
    lines = [line for line in re.sub(r'"[^"]*"', "", text[:50_000]).split("\n") if line.strip()]

    def support(separator: str) -> float:
        counts = Counter(line.count(separator) for line in lines if separator in line)
        # A comma may be part of a name, so any other separator on half as many lines outranks it.
        return max(counts.values(), default=0) * (0.5 if separator == "," else 1)

    return max(_SEPARATORS, key=support) if any(map(support, _SEPARATORS)) else ","
