"""The exact solver: a shortest solution, a proof that there is none, or neither."""

from dataclasses import dataclass

from printkit.games.central_processing.plays import Table
from printkit.games.central_processing.search import Plan, Search, Supplies
from printkit.games.central_processing.setups import Setup, replay
from printkit.games.proof import Budget, OutOfRoomError, OutOfStepsError, Status

DEFAULT_STEPS = 1_500_000


@dataclass(frozen=True, slots=True)
class Solution:
    """`plays` is a shortest win when `status` is `solved`. No win is shorter than `at_least`."""

    status: Status
    plays: Plan = ()
    at_least: int = 0
    out_of_room: bool = False
    """Whether it was the bound on memory, and not the steps, that left the status `unknown`."""


def solve(setup: Setup, steps: int = DEFAULT_STEPS) -> Solution:
    """Solve from the opening hands alone or, for a shuffled setup, with any cards of the deck."""
    goals = setup.table.goals_left(setup.goals)
    solution = shortest(setup.table, goals, setup.hands or (setup.deck.cards,), Budget(steps))
    if solution.status == "solved":
        replay(setup, solution.plays)
    return solution


def shortest(table: Table, goals: tuple[int, ...], supplies: Supplies, budget: Budget) -> Solution:
    """The shortest plan that reaches the goals in turn, with the cards supplied."""
    if not goals:
        return Solution("solved")
    search = Search(table, supplies, budget)
    try:
        plan = None if search.inseparable(goals) else next(search.plans(goals), None)
    except OutOfStepsError as error:
        return Solution("unknown", (), search.searched + 1, isinstance(error, OutOfRoomError))
    return Solution("solved", plan, len(plan)) if plan else Solution("impossible")
