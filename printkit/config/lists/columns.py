"""A list's columns, by their headings and by the settings that name them."""

from collections.abc import Sequence

from printkit.config.headings import Role, plain, role_of
from printkit.errors import InputError, Problem, did_you_mean, quoted
from printkit.reading.files import NamedFile
from printkit.reading.rows import Row


class Columns:
    def __init__(self, file: NamedFile, header: Sequence[str], rows: Sequence[Row]) -> None:
        self.file, self.header, self.rows = file, header, rows
        self.width = max(len(row.cells) for row in rows)
        self._roles = list(map(role_of, header))

    def with_role(self, role: Role) -> list[int]:
        return [column for column, each in enumerate(self._roles) if each == role]

    def values(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows if row.cell(column)]

    def heading(self, column: int) -> str:
        return self.header[column] if column < len(self.header) else ""

    def label(self, column: int) -> str:
        """As a setting would name it."""
        return self.heading(column) or str(column + 1)

    def describe(self, column: int) -> str:
        sample = self.heading(column) or self.values(column)[0]
        return f"column {column + 1} ({quoted(sample, 30)})"

    def chosen(self, written: str, key: str) -> int:
        known, word = list(map(plain, self.header)), plain(written)
        if word in known:
            return known.index(word)
        for column in range(self.width):
            if word in (str(column + 1), chr(ord("a") + column)):
                return column
        choices = [*filter(None, self.header), f"a number from 1 to {self.width}"]
        message = f"{quoted(written)} is not a column of {self.file.portable}."
        raise InputError(
            Problem(f"{message}{did_you_mean(word, known)} Use {', '.join(choices)}.", key)
        )
