"""The settings for a class and its worksheets."""

from typing import Annotated, Any, Literal

from pydantic import Field, WithJsonSchema

from printkit.errors import quoted
from printkit.reading.settings import Settings
from printkit.reading.tree import canonical
from printkit.reading.values import LIST, File, Flag, Parsed, Words, choice, parse_whole, whole

MOST_PUPILS = 1_000
MOST_QUESTIONS = 30
MOST_VERSIONS = 26

Pairing = Literal["seeded", "in-order"]

_PUPIL = {"type": ["string", "number"]}
_ONE_OR_MORE = WithJsonSchema({"anyOf": [{"type": "array", "items": _PUPIL}, _PUPIL]})


def _parse_versions(text: str) -> int | None:
    try:
        return None if canonical(text) == "each" else parse_whole(text, 1, MOST_VERSIONS)
    except ValueError:
        message = f"expected 'each' or a number from 1 to {MOST_VERSIONS}, not {quoted(text)}."
        raise ValueError(message) from None


def _column(holding: str) -> Any:
    description = f"The heading, letter or number of the column of {holding}, or `none`."
    return Field(default=None, description=description)


class ClassSettings(Settings):
    name: Words = Field(default="", description="The class's name, such as 7B.")
    roster: File | None = Field(
        default=None, description="The class list: CSV, TSV, XLSX or one name a line."
    )
    size: Annotated[int, whole(1, MOST_PUPILS)] | None = Field(
        default=None, description="A head count, for when there is no `roster`."
    )
    pairing: Annotated[Pairing, choice(Pairing)] = Field(
        default="seeded", description="How pupils are grouped where the list does not say."
    )
    keep_groups: File | None = Field(
        default=None,
        description="An earlier build's `groups.csv`, to keep its groups under any seed."
        " By default, the one in the output folder.",
    )
    spare_kits: Annotated[int, whole(0, 100)] = Field(
        default=0, description="Kits beyond one for each group."
    )
    spare_sheets: Annotated[int, whole(0, 100)] = Field(
        default=0, description="Worksheets, workbooks and tests with no name on them."
    )
    only: Annotated[tuple[Words, ...], LIST, Field(max_length=MOST_PUPILS), _ONE_OR_MORE] = Field(
        default=(),
        description="Pupils, by name or number, whose own pages to print again, as `--pupil` does.",
    )
    sheet: Words | None = Field(default=None, description="The tab of an XLSX list to read.")
    name_column: Annotated[tuple[Words, ...], LIST, Field(max_length=3)] = Field(
        default=(),
        description="The heading, letter or number of the column of names, or of several to join.",
    )
    group_column: Words | None = _column("groups")
    level_column: Words | None = _column("levels")
    large_print_column: Words | None = _column("who needs large print")
    language_column: Words | None = _column("home languages")

    @property
    def given(self) -> bool:
        return bool(self.roster or self.size)


class WorksheetSettings(Settings):
    topics: tuple[str, ...] = ()
    level: Annotated[int, whole(1, 3)] = Field(
        default=2, description="From 1 to 3, for pupils who have no level in the class list."
    )
    questions: Annotated[int, whole(1, MOST_QUESTIONS)] | None = Field(
        default=None, description="How many on each topic. By default 3, or as many as exist."
    )
    versions: Annotated[
        int | None,
        Parsed(
            _parse_versions,
            {"type": ["integer", "string"], "examples": ["each", 1, 2, 3]},
            lambda versions: versions or "each",
        ),
    ] = Field(default=None, description="`each` for one a pupil, or a number: 3 gives A, B and C.")
    exit_ticket: Flag = Field(default=True, description="Ends with three questions to hand in.")
