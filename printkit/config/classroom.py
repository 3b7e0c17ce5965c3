"""The settings for a class and its worksheets."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from printkit.errors import quoted
from printkit.reading.encodings import ENCODINGS, parse_encoding
from printkit.reading.rows import MOST_ROWS
from printkit.reading.settings import Settings
from printkit.reading.tree import Scalar, canonical, place_of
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


def _numbers_apart(value: object) -> object:
    """`3,12` is two rows, though a list is not usually split at a comma between digits."""
    if not isinstance(value, str):
        return value if isinstance(value, list | tuple | dict) else [value]
    return [Scalar(part, place_of(value)) for part in re.findall(r"[^\s,;]+", value)]


def _column(holding: str) -> Any:
    description = f"The heading, letter or number of the column of {holding}, or `none`."
    return Field(default=None, description=description)


class ClassSettings(Settings):
    name: Words = Field(default="", description="The class's name, such as 7B.")
    roster: File | None = Field(
        default=None, description="The class list: CSV, TSV, XLSX, ODS or one name a line."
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
    encoding: Annotated[
        str, Parsed(parse_encoding, {"type": "string", "enum": ["auto", *ENCODINGS]})
    ] = Field(default="auto", description="The encoding of a text list that is not in Unicode.")
    keep_rows: Annotated[
        tuple[Annotated[int, whole(1, MOST_ROWS)], ...],
        BeforeValidator(_numbers_apart),
        Field(max_length=MOST_PUPILS),
    ] = Field(default=(), description="The numbers of rows that are pupils, but were left out.")
    sheet: Words | None = Field(default=None, description="The tab of a workbook to read.")
    name_column: Annotated[tuple[Words, ...], LIST, Field(max_length=5)] = Field(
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
