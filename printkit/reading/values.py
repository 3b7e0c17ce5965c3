"""The kinds of value a setting can have: how each is read, described and written back."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator
from pydantic_core import CoreSchema, core_schema

from printkit.errors import expected_one_of, quoted
from printkit.frozen import frozen
from printkit.reading.files import NamedFile
from printkit.reading.lengths import (
    MM,
    Size,
    parse_length,
    parse_size,
    tidy_number,
    write_length,
    write_size,
)
from printkit.reading.tree import Scalar, canonical, place_of

MOST_CHARACTERS = 2_000
_YES, _NO = ("true", "yes", "on", "y", "1"), ("false", "no", "off", "n", "0")


@frozen(eq=False)
class Parsed:
    """Annotates a field that is read from one scalar, with its JSON Schema and its way back."""

    parse: Callable[[str], Any]
    schema: Mapping[str, Any]
    write: Callable[[Any], Any] = lambda value: value
    longest: int = MOST_CHARACTERS

    def read(self, value: object) -> Any:
        if isinstance(value, dict | list | tuple) or value is None:
            found = "nothing" if value is None else "a list or a group of settings"
            raise ValueError(f"expected a single value, not {found}. Put text in quotes.")
        text = value if isinstance(value, str) else str(value)
        if len(text) > self.longest:
            raise ValueError(f"is over the limit of {self.longest:,} characters.")
        return self.parse(text)

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            self.read, serialization=core_schema.plain_serializer_function_ser_schema(self.write)
        )

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> dict[str, Any]:
        return dict(self.schema)


def pick(text: str, options: Iterable[str]) -> str:
    """The option that a word means, whatever its case, spaces, hyphens and underscores."""
    spellings = {canonical(option).replace("_", ""): option for option in options}
    if (squeezed := canonical(text).replace("_", "")) in spellings:
        return spellings[squeezed]
    raise ValueError(expected_one_of(text, spellings.values()))


def choice(options: object) -> Parsed:
    """One of a Literal's members, or of some words."""
    words = list(options) if isinstance(options, list | tuple | dict) else list(get_args(options))
    return Parsed(lambda text: pick(text, words), {"type": "string", "enum": words})


def parse_whole(text: str, lowest: int, highest: int) -> int:
    digits = tidy_number(text)
    if re.fullmatch(r"[1-9][0-9]?[ _][0-9]{3}", digits):
        digits = digits.replace(" ", "").replace("_", "")
    match = re.fullmatch(r"([-+]?[0-9]{1,12})(\.0{1,2})?", digits)
    if not match or not lowest <= int(match[1]) <= highest:
        raise ValueError(f"expected a whole number from {lowest} to {highest}, not {quoted(text)}.")
    return int(match[1])


def whole(lowest: int, highest: int) -> Parsed:
    schema = {"type": "integer", "minimum": lowest, "maximum": highest}
    return Parsed(lambda text: parse_whole(text, lowest, highest), schema)


def span(lowest: int, highest: int) -> Parsed:
    """A number, or a range such as 2-4."""

    def parse(text: str) -> range:
        match = re.fullmatch(r"([0-9]{1,6})(?: ?(?:-|\.\.|to) ?([0-9]{1,6}))?", tidy_number(text))
        if not match or not lowest <= int(match[1]) <= int(match[2] or match[1]) <= highest:
            raise ValueError(
                f"expected a number from {lowest} to {highest}, or a rising range such as"
                f" {lowest}-{lowest + 2}, not {quoted(text)}."
            )
        return range(int(match[1]), int(match[2] or match[1]) + 1)

    def write(numbers: range) -> int | str:
        return numbers[0] if len(numbers) == 1 else f"{numbers[0]}-{numbers[-1]}"

    schema = {"type": ["integer", "string"], "minimum": lowest, "maximum": highest}
    return Parsed(parse, schema | {"format": "range"}, write)


def length(lowest_mm: float, highest_mm: float) -> Parsed:
    def parse(text: str) -> float:
        points = parse_length(text)
        if not lowest_mm - 1e-6 <= points / MM <= highest_mm + 1e-6:
            raise ValueError(f"expected {lowest_mm:g}mm to {highest_mm:g}mm, not {quoted(text)}.")
        return points

    return Parsed(parse, {"type": ["string", "number"], "format": "length"}, write_length)


def size(names: Mapping[str, Size], lowest_mm: int, highest_mm: int) -> Parsed:
    def parse(text: str) -> Size:
        parsed = parse_size(text, names)
        if not all(lowest_mm - 1e-6 <= side / MM <= highest_mm + 1e-6 for side in parsed):
            raise ValueError(f"expected sides of {lowest_mm}mm to {highest_mm}mm, not {parsed}.")
        return parsed

    schema = {"type": "string", "format": "size", "examples": list(names)}
    return Parsed(parse, schema, lambda value: write_size(value, names))


def parse_flag(text: str) -> bool:
    word = text.strip().lower()
    if word not in _YES + _NO:
        raise ValueError(f"expected yes or no, not {quoted(text)}.")
    return word in _YES


def _parse_flag_or_auto(text: str) -> bool | None:
    try:
        return None if canonical(text) == "auto" else parse_flag(text)
    except ValueError:
        raise ValueError(expected_one_of(text, ("auto", "yes", "no"))) from None


def parse_file(text: str) -> NamedFile:
    if not text.strip():
        raise ValueError("expected a file name.")
    return NamedFile.at(text, place_of(text))


def _as_list(value: object) -> object:
    """Let `deck, setups` stand for [deck, setups]. A comma inside a number separates nothing.

    One between two rows of bits does.
    """
    if not isinstance(value, str):
        return value if isinstance(value, list | tuple | dict) else [value]
    parts = re.split(r";|,(?![0-9])|(?<![0-9]),|(?<=[01]{4}),(?=[01]{4})", value)
    return [Scalar(part.strip(), place_of(value)) for part in parts if part.strip()]


LIST = BeforeValidator(_as_list)
Flag = Annotated[bool, Parsed(parse_flag, {"type": "boolean"})]
FlagOrAuto = Annotated[
    bool | None,
    Parsed(
        _parse_flag_or_auto,
        {"enum": ["auto", True, False]},
        lambda value: "auto" if value is None else value,
    ),
]
Words = Annotated[str, Parsed(lambda text: text, {"type": ["string", "number"]}, str)]
"""Someone's own text. It is still a Scalar, so a later stage can say where it was written."""
File = Annotated[
    NamedFile, Parsed(parse_file, {"type": "string", "format": "file"}, lambda file: file.portable)
]
