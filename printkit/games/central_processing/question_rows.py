"""What worksheet questions are made of. Rows are strings, so that their length goes with them."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from printkit.games.central_processing.cards import (
    BINARY_OPERATORS,
    BLACK,
    OPERATORS,
    RED,
    SHIFTS,
    WITH_A_SOURCE,
    bits,
    is_own_immediate,
)
from printkit.games.central_processing.solo import immediates, result_of
from printkit.games.exercises import Givens

TRIES_FOR_ROWS = 10
_Option = TypeVar("_Option")


class Scope(NamedTuple):
    width: int
    operators: tuple[str, ...]
    cards: frozenset[str] = frozenset((*BLACK, *RED))
    """The deck's immediates. A question names no others."""
    converts: bool = True
    """Whether the sheet practises decimal, so that other topics may ask for it."""

    @property
    def binary(self) -> tuple[str, ...]:
        return tuple(operator for operator in self.operators if operator in WITH_A_SOURCE)

    @property
    def masking(self) -> tuple[str, ...]:
        """Each job of a mask has one of these, and XNOR would be a second for flipping."""
        return tuple(operator for operator in self.operators if operator in BINARY_OPERATORS)

    @property
    def gates(self) -> tuple[str, ...]:
        return tuple(operator for operator in self.operators if operator not in SHIFTS)

    @property
    def own_immediates(self) -> list[str]:
        return sorted(filter(is_own_immediate, self.cards))

    @property
    def seed_text(self) -> str:
        """Worksheet IDs follow from this text, so it must stay as it is for these two values."""
        return f"Scope(width={self.width}, operators={self.operators!r})"


def nth(options: Sequence[_Option], slot: int) -> _Option:
    return options[slot % len(options)]


def any_row(random: Random, scope: Scope, ones: int | None = None) -> str:
    """A row with both digits in it, and with so many ones if that is given."""
    if ones is None:
        return bits(random.randrange(1, 2**scope.width - 1), scope.width)
    return "".join(random.sample("1" * ones + "0" * (scope.width - ones), scope.width))


def block_row(random: Random, scope: Scope) -> str:
    """An easy source, such as 00111100: one digit in a single run, so whole parts work alike."""
    run = scope.width // 2 + random.randint(-1, 1) * (scope.width > 4)
    inside, outside = random.sample("01", 2)
    return (outside * random.randint(0, scope.width - run) + inside * run).ljust(
        scope.width, outside
    )


def scattered_row(random: Random, scope: Scope) -> str:
    """A source that must be worked bit by bit: its digits change places often."""
    while (row := any_row(random, scope)).count("01") + row.count("10") < scope.width // 2:
        pass
    return row


def source_row(random: Random, scope: Scope, easy: bool) -> str:
    return block_row(random, scope) if easy else scattered_row(random, scope)


def step_with(operator: str, source: str) -> dict[str, str]:
    return {"operator": operator} | ({"source": source} if operator in WITH_A_SOURCE else {})


def immediate_step(random: Random, scope: Scope, operator: str) -> dict[str, str]:
    """With an immediate that acts on a single bit."""
    card = f"{'red' if operator in ('and', 'nand') else 'black'}{random.randint(1, scope.width)}"
    step = step_with(operator, immediates(scope.width)[card])
    return step | {"card": card} if "source" in step and card in scope.cards else step


def whole_row_step(random: Random, scope: Scope, operator: str, easy: bool) -> dict[str, str]:
    """With any row or, half the time, with one of the deck's own immediates if it has some."""
    if scope.own_immediates and operator in WITH_A_SOURCE and random.getrandbits(1):
        card = random.choice(scope.own_immediates)
        return step_with(operator, card) | {"card": card}
    return step_with(operator, source_row(random, scope, easy))


def after(row: str, step: Givens) -> str:
    return result_of(step["operator"], row, step.get("source"))


def rows_after(row: str, steps: Sequence[Givens]) -> list[str] | None:
    """The row after each step, or None if a step changes nothing or undoes the others."""
    rows = [row]
    for step in steps:
        rows.append(after(rows[-1], step))
    return rows[1:] if len(set(rows)) == len(rows) else None


def is_new(row: str, shown: Iterable[str | None]) -> bool:
    """Whether a row has both digits, and cannot be copied from those on the page."""
    return len(set(row)) == 2 and row not in shown


def with_opposites(rows: Sequence[str]) -> list[str]:
    return [*rows, *(result_of("not", row, None) for row in rows)]


def needs_its_operator(target: str, step: Givens) -> bool:
    """Whether neither copying a row nor mistaking the operator gives the result."""
    if step["operator"] in SHIFTS:
        others = (result_of(each, target, None) for each in SHIFTS if each != step["operator"])
        return is_new(after(target, step), (*with_opposites([target]), *others))
    if "source" not in step:
        return True
    others = (
        result_of(each, target, step["source"]) for each in OPERATORS if each != step["operator"]
    )
    return is_new(after(target, step), (target, step["source"], *others))
