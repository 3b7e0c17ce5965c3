"""Lengths in a layout, which follow the card: `50% - 4u + safe`."""

import re
from typing import Annotated, NamedTuple

from printkit.errors import quoted
from printkit.reading.lengths import UNITS, tidy_number
from printkit.reading.values import Parsed

_TERM = re.compile(r"([-+]?)([0-9]{0,4}[.,]?[0-9]{1,6})?(%|u|safe|mm|cm|in|pt|)")


class Measure(NamedTuple):
    """A sum of parts: of the enclosing box, in units, in safe margins, and in points."""

    share: float = 0
    units: float = 0
    safes: float = 0
    points: float = 0


def parse_measure(text: str) -> Measure:
    share = units = safes = points = 0.0
    for term in re.split("(?<=.)(?=[-+])", tidy_number(text).replace(" ", "")):
        match = _TERM.fullmatch(term)
        number = float((match[2] or "1").replace(",", ".")) if match else 0
        if not match or not (match[2] or match[3] == "safe") or (number and not match[3]):
            raise ValueError(
                f"expected a measure such as 50%, 8u, 2mm or '100% - 8u', not {quoted(text)}."
            )
        number *= -1 if match[1] == "-" else 1
        share += number / 100 * (match[3] == "%")
        units += number * (match[3] == "u")
        safes += number * (match[3] == "safe")
        points += number * UNITS.get(match[3], 0)
    return Measure(share, units, safes, points)


Length = Annotated[Measure, Parsed(parse_measure, {"type": ["string", "number"]})]
