"""What the operators and the immediates are, and the plays that some cards allow."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from printkit.checkers.objections import require

WIDTH = 8
_TRUTH = {
    "and": {"00": "0", "01": "0", "10": "0", "11": "1"},
    "or": {"00": "0", "01": "1", "10": "1", "11": "1"},
    "xor": {"00": "0", "01": "1", "10": "1", "11": "0"},
    "not": {"0": "1", "1": "0"},
    "nand": {"00": "1", "01": "1", "10": "1", "11": "0"},
    "nor": {"00": "1", "01": "0", "10": "0", "11": "0"},
    "xnor": {"00": "1", "01": "0", "10": "0", "11": "1"},
}
SHIFTS: dict[str, Callable[[str], str]] = {
    "shl": lambda row: row[1:] + "0",
    "shr": lambda row: "0" + row[:-1],
    "rol": lambda row: row[1:] + row[0],
    "ror": lambda row: row[-1] + row[:-1],
}
OPERATORS = (*_TRUTH, *SHIFTS)
SOURCELESS = ("not", *SHIFTS)

Action = tuple[str, ...]
"""An operator, its source if it takes one, and its target: `own` or `center`."""


@lru_cache(maxsize=1 << 17)
def operate(operator: str, *rows: str) -> str:
    """The target comes first, and then any source."""
    require(0 < len(rows[0]) <= WIDTH, f"a row does not have 1 to {WIDTH} bits")
    if operator in SHIFTS:
        return SHIFTS[operator](*rows)
    return "".join(_TRUTH[operator]["".join(column)] for column in zip(*rows, strict=True))


@lru_cache(maxsize=64)
def immediate(card: str, width: int = WIDTH) -> str:
    if card.isdigit():
        return card
    odd, rest = {"black": ("1", "0"), "red": ("0", "1")}[card[:-1]]
    return "".join(odd if bit == int(card[-1]) else rest for bit in range(width, 0, -1))


def actions(cards: Collection[str]) -> Iterator[Action]:
    immediates = sorted({*cards} - {*OPERATORS})
    for target, other in (("center", "own"), ("own", "center")):
        for operator in OPERATORS:
            if operator in SOURCELESS and operator in cards:
                yield operator, target
            elif operator in cards:
                yield from ((operator, source, target) for source in (other, *immediates))


def cards_of(action: Action) -> list[str]:
    return [word for word in action if word not in ("own", "center")]


def acted(action: Action, center: str, own: str) -> tuple[str, str]:
    """The center and the player's own register afterwards, both as that player reads them."""
    operator, *sources, target = action
    rows = {"center": center, "own": own}
    row = operate(operator, rows[target], *(rows.get(s) or immediate(s, len(own)) for s in sources))
    return (row, own) if target == "center" else (center, row)
