"""What every game's solver and checker have in common."""

from typing import Literal

Status = Literal["solved", "impossible", "unknown"]
"""`impossible` is a proof; `unknown` only means that the search reached its limit."""


class IllegalMoveError(ValueError):
    """A move, a solution or a recorded game breaks the rules."""


class OutOfStepsError(Exception):
    """A search has used up its budget."""


class Budget:
    """A bound on a search, in steps and not seconds, so that every machine gives one answer."""

    __slots__ = ("steps",)

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfStepsError
