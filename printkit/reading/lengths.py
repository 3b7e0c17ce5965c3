"""Lengths and sizes as people write them. Inside printkit every length is in points."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from printkit.errors import did_you_mean, quoted
from printkit.reading.tree import canonical
from printkit.typed import plainly

PT = 1.0
INCH = 72.0
MM = INCH / 25.4
UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": PT}
_UNIT_NAMES = UNITS | dict.fromkeys(("inch", "inches", '"', "”", "″"), INCH)

_NUMBER = r"[-+]?(?:(?:[0-9]{1,6} )?[0-9]{1,3}/[1-9][0-9]{0,2}|[0-9]*[.,]?[0-9]+)"
_LENGTH = re.compile(rf"({_NUMBER}) ?([a-z\"”″]*)")
_LONGEST = 40


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{write_length(self.width)[:-2]}x{write_length(self.height)}"


PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "a5": Size(148 * MM, 210 * MM),
    "tabloid": Size(11 * INCH, 17 * INCH),
}
CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(44 * MM, 63 * MM),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "jumbo": Size(3.5 * INCH, 5.5 * INCH),
    "tile": Size(30 * MM, 30 * MM),
}


def tidy_number(text: str) -> str:
    """Western digits, lower case, single plain spaces, and a hyphen for every kind of dash."""
    return " ".join(re.sub("[‐‑‒–—−]", "-", plainly(text)).lower().split())


def parse_length(text: str, default_unit: str = "") -> float:
    match = _LENGTH.fullmatch(tidy_number(text)) if len(text) <= _LONGEST else None
    if not match:
        raise ValueError(f"expected a length such as 5mm, 1.5cm, 1/8in or 9pt, not {quoted(text)}.")
    number, unit = _number(match[1]), match[2] or default_unit
    if not unit and number:
        raise ValueError(f"{quoted(text)} needs a unit: write {match[1]}mm, or use cm, in or pt.")
    if unit and unit not in _UNIT_NAMES:
        raise ValueError(f"expected the unit mm, cm, in or pt, not {quoted(unit)}.")
    return number * _UNIT_NAMES.get(unit, 0)


def _number(text: str) -> float:
    if "/" not in text:
        return float(text.replace(",", "."))
    whole, _, fraction = text.lstrip("+-").rpartition(" ")
    above, below = fraction.split("/")
    return (int(whole or 0) + int(above) / int(below)) * (-1 if text[0] == "-" else 1)


def parse_size(text: str, names: Mapping[str, Size]) -> Size:
    if (name := canonical(text).removeprefix("us_").replace("_", "")) in names:
        return names[name]
    sides = re.split("[x×*]", tidy_number(text))
    if len(sides) != 2 or not all(re.search("[0-9]", side) for side in sides):
        raise ValueError(
            f"expected one of {', '.join(names)}, or a size such as 60x90mm, not {quoted(text)}."
            + did_you_mean(text, names)
        )
    height = parse_length(sides[1])
    return Size(parse_length(sides[0], sides[1].lstrip("0123456789.,/+- ")), height)


def write_length(points: float) -> str:
    return f"{round(points / MM, 4) + 0:g}mm"


def write_size(size: Size, names: Mapping[str, Size]) -> str:
    return next((name for name, named in names.items() if named == size), str(size))
