"""How a list was read, for the person who can tell whether that was right."""

from printkit.config.lists.left_out import LeftOut, listed
from printkit.errors import quoted
from printkit.frozen import frozen

_HOLDING = {
    "name": "names",
    "group": "groups",
    "level": "levels",
    "large_print": "large print",
    "language": "languages",
}


@frozen
class Account:
    file: str
    count: int
    form: str
    encoding: str
    example: str
    """A word that shows whether a guess at the encoding was right."""
    tab: str
    columns: dict[str, list[str]]
    """Their headings or numbers, by what they hold."""
    left_out: tuple[LeftOut, ...]

    def __str__(self) -> str:
        pupils = f"{self.count:,} pupil{'s' * (self.count != 1)}"
        text = f"Read {pupils} from {quoted(self.file, 200)}: {self.form}"
        text += f", in {self.encoding}" * bool(self.encoding)
        text += f" (a guess, which gives {quoted(self.example)})" * bool(self.example)
        used = (
            f"{_HOLDING[role]} from {_columns(labels)}" for role, labels in self.columns.items()
        )
        text += f". Took {'; '.join(used)}." if self.columns else "."
        rows = f"row{'s' * (len(self.left_out) > 1)} {listed([*self.left_out])}"
        return text + f" Left out {rows}." * bool(self.left_out)


def _columns(labels: list[str]) -> str:
    *others, last = (f"column {each}" if each.isdecimal() else quoted(each, 30) for each in labels)
    return f"{', '.join(others)} and {last}" if others else last
