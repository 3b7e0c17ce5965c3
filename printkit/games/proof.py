"""What every game's solver and checker have in common."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, TypeVar

from printkit.errors import InputError
from printkit.progress import Progress, tracked
from printkit.seeds import random_for

_Proved = TypeVar("_Proved")

Status = Literal["solved", "impossible", "unknown"]
"""`impossible` is a proof; `unknown` only means that the search reached its limit."""


class IllegalMoveError(ValueError):
    """A move, a solution or a recorded game breaks the rules."""


class OutOfStepsError(Exception):
    """A search has used up its budget."""


class OutOfRoomError(OutOfStepsError):
    """A search holds as many positions as it may, so that more steps would not help."""


class Budget:
    """A bound on a search, in steps and not seconds, so that every machine gives one answer."""

    __slots__ = ("steps",)

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfStepsError


def each_par_in_turn(
    generate: Callable[[int, Random], _Proved],
    pars: Sequence[int],
    count: int,
    seed: str,
    progress: Progress,
) -> list[_Proved]:
    """So many setups. A higher count gives these, and more."""
    return [
        generate(pars[index % len(pars)], random_for(seed, "setup", index))
        for index in tracked(range(count), "Proving setups", progress)
    ]


def span_of(numbers: Sequence[int]) -> str:
    """As a config writes a range: `2-4`, or `3`."""
    return "-".join(map(str, sorted({min(numbers, default=0), max(numbers, default=0)})))


def as_advice(ways: Sequence[str]) -> str:
    """One sentence that offers each way out."""
    advice = ", or ".join(ways)
    return f"{advice[0].upper()}{advice[1:]}."


def unsolved(status: Status) -> InputError:
    """Why a code has no plays to show."""
    return InputError(
        {
            "solved": "this setup is already won.",
            "impossible": "it is proved that this setup cannot be won. Check the code.",
            "unknown": "no win was found within the search limit. Try 'printkit solve --limit'.",
        }[status]
    )
