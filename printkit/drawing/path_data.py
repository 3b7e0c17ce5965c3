"""SVG's path data, read as an Outline. Points are complex numbers here."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache

from printkit.drawing.elements import Outline

Step = tuple[str, tuple[float, ...]]

NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_COMMAND = re.compile(r"[\s,]*([MZLHVCSQTAmzlhvcsqta])")
_NUMBER = re.compile(rf"[\s,]*({NUMBER})")
_FLAG = re.compile(r"[\s,]*([01])(?:\.0+(?=[\s,]))?")
_END = re.compile(r"[\s,]*\Z")
_ARGUMENTS = {
    "A": (_NUMBER,) * 3 + (_FLAG,) * 2 + (_NUMBER,) * 2,
    **{
        name: (_NUMBER,) * count
        for name, count in zip("ZHVMLTSQC", (0, 1, 1, 2, 2, 2, 4, 4, 6), strict=True)
    },
}
_FARTHEST = 1e6


@lru_cache(maxsize=256)
def parse_outline(data: str) -> Outline:
    try:
        steps = tuple(steps_of(data))
    except (ValueError, ArithmeticError):
        steps = ()
    if not steps or not all(abs(number) < _FARTHEST for _, each in steps for number in each):
        raise ValueError("expected SVG path data, such as 'M 0 0 L 100 0 L 50 100 Z'.")
    return steps


def steps_of(data: str) -> Iterator[Step]:
    """Each step up to the first mistake, at which it raises ValueError."""
    here = start = handle = 0j
    before = ""
    for letter, numbers in _commands(data):
        command = letter.upper()
        origin = here if letter.islower() else 0j
        if command == "H":
            points = [complex(origin.real + numbers[0], here.imag)]
        elif command == "V":
            points = [complex(here.real, origin.imag + numbers[0])]
        else:
            pairs = numbers[5:] if command == "A" else numbers
            points = [origin + complex(*pairs[at : at + 2]) for at in range(0, len(pairs), 2)]
        if before == "Z" and command not in "MZ":
            yield _step("M", start)
        if command in "ST":
            smooth = before in (("C", "S") if command == "S" else ("Q", "T"))
            points.insert(0, here + here - handle if smooth else here)
        if command == "M":
            start = points[0]
            yield _step("M", start)
        elif command == "Z":
            if here != start:
                yield _step("L", start)
            yield "Z", ()
        elif command in "CS":
            handle = points[1]
            yield _step("C", *points)
        elif command in "QT":
            handle = points[0]
            yield quadratic(here, *points)
        elif command == "A":
            yield from _arc(here, points[0], *numbers[:5])
        else:
            yield _step("L", *points)
        here, before = points[-1] if points else start, command


def quadratic(start: complex, handle: complex, end: complex) -> Step:
    """The cubic curve that traces this quadratic one."""
    return _step("C", start + (handle - start) * (2 / 3), end + (handle - end) * (2 / 3), end)


def _step(name: str, *points: complex) -> Step:
    return name, tuple([part for point in points for part in (point.real, point.imag)])


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    at, letter = 0, ""
    while not _END.match(data, at):
        if found := _COMMAND.match(data, at):
            if not letter and found[1] not in "Mm":
                raise ValueError("a path starts with a move")
            at, letter = found.end(), found[1]
        elif letter in ("", "Z", "z"):
            raise ValueError("expected a command")
        else:  # more numbers repeat a command, and after a move they draw lines
            letter = {"M": "L", "m": "l"}.get(letter, letter)
        numbers = []
        for argument in _ARGUMENTS[letter.upper()]:
            if not (found := argument.match(data, at)):
                raise ValueError("expected a number")
            at = found.end()
            numbers.append(float(found[1]))
        yield letter, numbers


def _arc(
    start: complex,
    end: complex,
    across: float,
    down: float,
    degrees: float,
    large: float,
    clockwise: float,
) -> Iterator[Step]:
    """Solved where the ellipse is a unit circle, and traced a quarter at most to a curve."""
    if start == end:
        return
    if not across or not down:
        yield _step("L", end)
        return
    tilt, middle = cmath.rect(1, math.radians(degrees)), (start + end) / 2
    half = (end - middle) / tilt
    half = complex(half.real / abs(across), half.imag / abs(down))
    growth = max(1, abs(half))  # radii that are too short grow until they reach
    half, across, down = half / growth, abs(across) * growth, abs(down) * growth
    side = 1j if large != clockwise else -1j
    center = side * half / abs(half) * math.sqrt(max(0, 1 - abs(half) ** 2))
    sweep = cmath.phase((half - center) / (-half - center)) % math.tau
    sweep -= 0 if clockwise else math.tau

    def placed(point: complex) -> complex:
        point += center
        return middle + complex(point.real * across, point.imag * down) * tilt

    curves = math.ceil(abs(sweep) / (math.pi / 2 + 0.001)) or 1
    reach, turn = 4j / 3 * math.tan(sweep / curves / 4), cmath.rect(1, sweep / curves)
    spoke = -half - center
    for left in reversed(range(curves)):
        first, spoke = placed(spoke * (1 + reach)), spoke * turn
        yield _step("C", first, placed(spoke * (1 - reach)), placed(spoke) if left else end)
