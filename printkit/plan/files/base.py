"""What every planned file has."""

from dataclasses import KW_ONLY
from typing import NamedTuple

from printkit.frozen import frozen

ONCE, TEST = "once", "test"


def before_lesson(number: int = 1) -> str:
    """A build that is no unit has one lesson."""
    return f"lesson-{number}"


@frozen
class PlannedFile:
    path: str
    """Within the output folder, with / between its parts."""
    _: KW_ONLY
    when: str = ONCE
    """When it is needed: `once`, `lesson-N` or `test`."""
    optional: bool = False
    """Whether the lessons run without a print of it."""
    language: str = ""
    """Only where it is not the class's."""


class FileToPrint(NamedTuple):
    """A row of a print plan, in the guide or on the web page."""

    path: str
    pages: int
    sheets: int
    advice: str
    when: str
    optional: bool

    @property
    def part(self) -> str:
        """Where the plan lists it: `once`, `lesson`, `test`, `optional` or `unprinted`."""
        # Backs that are fed by hand are printed, though on another file's sheets.
        if not self.sheets and not self.path.endswith("-backs.pdf"):
            return "unprinted"
        return "optional" if self.optional else self.when.partition("-")[0]
