"""The settings for a unit of lessons."""

import re
from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from printkit.errors import quoted
from printkit.reading.lengths import tidy_number
from printkit.reading.settings import Settings
from printkit.reading.tree import Scalar, place_of
from printkit.reading.values import Parsed, choice, span, whole

LESSONS = range(1, 7)
NEED_A_UNIT = ("workbook", "test")
FOR_EACH_PUPIL = ("worksheets", "workbook", "test")
_FOR_A_LESSON = ("setups", "workbook", "slides", "guide")
_SPAN = span(LESSONS[0], LESSONS[-1])

Binding = Literal["booklet", "pages"]


def _parse_lessons(text: str) -> tuple[int, ...]:
    if tidy_number(text) == "all":
        return tuple(LESSONS)
    try:
        return tuple(sorted({number for part in _numbers_in(text) for number in _SPAN.parse(part)}))
    except ValueError:
        raise ValueError(
            f"expected lessons from {LESSONS[0]} to {LESSONS[-1]}, such as 2, 1-3 or [1, 2, 5],"
            f" not {quoted(text)}."
        ) from None


def _numbers_in(text: str) -> list[str]:
    """The numbers and ranges in `1, 3-5` or `1 and 3`, unchecked."""
    parts = re.split(r"[,;]| and |(?<=[0-9]) (?=[0-9])", tidy_number(text))
    return [part.strip() for part in parts if part.strip()]


def _write_lessons(numbers: tuple[int, ...]) -> int | str | None:
    if numbers and len(run := range(numbers[0], numbers[-1] + 1)) == len(numbers):
        return _SPAN.write(run)  # type: ignore[no-any-return]
    return ", ".join(map(str, numbers)) or None


def _as_text(value: object) -> object:
    if isinstance(value, dict):
        raise ValueError("expected a number, a range or a list, such as 2, 1-3 or [1, 2, 5].")
    if isinstance(value, list | tuple):
        written = (str(each) for each in value if each is not None)
        return Scalar(", ".join(written), place_of(value[0] if value else None))
    return value


_LESSONS_SCHEMA = {
    "anyOf": [
        {"type": "string", "examples": ["1-6", "1-3", "1, 2, 5"]},
        dict(whole(LESSONS[0], LESSONS[-1]).schema),
        {"type": "array", "items": dict(_SPAN.schema)},
    ]
}


class UnitSettings(Settings):
    lessons: Annotated[
        tuple[int, ...],
        Parsed(_parse_lessons, _LESSONS_SCHEMA, _write_lessons),
        BeforeValidator(_as_text),
    ] = Field(
        default=(),
        description="The lessons to teach: a number, a range or a list, from 1 to 6."
        " A `workbook` or a `test` implies them all.",
    )
    minutes: Annotated[int, whole(10, 120)] | None = Field(
        default=None,
        description="The length of a lesson. By default 45, or 20 in a unit of Big, Small, Same.",
    )
    workbook: Annotated[Binding, choice(Binding)] = Field(
        default="booklet", description="Half-size pages, folded, or plain pages."
    )
    test_versions: Annotated[int, whole(1, 8)] = Field(
        default=2, description="How many versions of the test each level has."
    )
    only: Annotated[int, whole(LESSONS[0], LESSONS[-1])] | None = Field(
        default=None, description="Builds only what this lesson needs, as `--lesson` does."
    )

    @property
    def built(self) -> tuple[int, ...]:
        return (self.only,) if self.only else self.lessons


def materials_due(materials: Collection[str], unit: UnitSettings, reprinting: bool) -> list[str]:
    """Those that are left for one lesson, or for some pupils. Kits come with the first lesson."""
    due = [name for name in materials if name in FOR_EACH_PUPIL or not reprinting]
    if not unit.only:
        return due
    first = unit.lessons[:1] == (unit.only,)
    return [name for name in due if name in _FOR_A_LESSON or (first and name != "test")]
