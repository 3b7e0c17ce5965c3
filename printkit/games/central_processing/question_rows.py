"""What worksheet questions are made of. Rows are strings, so that their length goes with them."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from printkit.games.central_processing.cards import IMMEDIATES, OPERATORS, bits
from printkit.games.central_processing.solo import immediates, result_of
from printkit.games.exercises import Givens

_Option = TypeVar("_Option")


class Scope(NamedTuple):
    width: int
    operators: tuple[str, ...]
    cards: frozenset[str] = frozenset(IMMEDIATES)
    """The deck's immediates. A question names no others."""
    converts: bool = True
    """Whether the sheet practises decimal, so that other topics may ask for it."""

    @property
    def binary(self) -> tuple[str, ...]:
        return tuple(operator for operator in self.operators if operator != "not")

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
    return {"operator": operator} if operator == "not" else {"operator": operator, "source": source}


def immediate_step(random: Random, scope: Scope, operator: str) -> dict[str, str]:
    """With an immediate that acts on a single bit."""
    card = f"{'red' if operator == 'and' else 'black'}{random.randint(1, scope.width)}"
    step = step_with(operator, immediates(scope.width)[card])
    return step | {"card": card} if "source" in step and card in scope.cards else step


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
    if "source" not in step:
        return True
    others = (
        result_of(each, target, step["source"]) for each in OPERATORS if each != step["operator"]
    )
    return is_new(after(target, step), (target, step["source"], *others))
