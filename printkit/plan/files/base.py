"""What every planned file has."""

from dataclasses import KW_ONLY, dataclass

ONCE, TEST = "once", "test"


def before_lesson(number: int = 1) -> str:
    """A build that is no unit has one lesson."""
    return f"lesson-{number}"


@dataclass(frozen=True)
class PlannedFile:
    path: str
    """Within the output folder, with / between its parts."""
    _: KW_ONLY
    when: str = ONCE
    """When it is needed: `once`, `lesson-N` or `test`."""
    optional: bool = False
    """Whether the lessons run without a print of it."""
