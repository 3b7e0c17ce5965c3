"""The exact solver: a shortest solution, a proof that there is none, or neither."""

from dataclasses import dataclass
from itertools import pairwise

from printkit.games.central_processing.columns import apart_in, inseparable
from printkit.games.central_processing.moves import Supplies
from printkit.games.central_processing.plays import Table
from printkit.games.central_processing.reach import Reach
from printkit.games.central_processing.search import Plan, Search
from printkit.games.central_processing.setups import Setup, replay
from printkit.games.hands import with_hand
from printkit.games.proof import Budget, OutOfRoomError, OutOfStepsError, Status

DEFAULT_STEPS = 1_500_000
# A search that is bounded in plays is far smaller than one that is not, until the bound is this.
_LONGEST_BOUND = 6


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
    table, goals = setup.table, setup.table.goals_left(setup.goals)
    solution = shortest(table, goals, setup.supplies, Budget(steps))
    two_hands = len(setup.supplies) == 2 and _all_different(table, goals)
    if solution.status == "unknown" and two_hands:
        # The search by sets goes deeper, and often to the end, which proves that there is no win.
        solution = _by_sets(table, goals, setup.supplies, Budget(steps), solution.at_least)
    if solution.status == "solved":
        replay(setup, solution.plays)
    return solution


def shortest(table: Table, goals: tuple[int, ...], supplies: Supplies, budget: Budget) -> Solution:
    """The shortest plan that reaches the goals in turn, with the cards supplied."""
    if not goals:
        return Solution("solved")
    if inseparable(table, supplies, goals):
        return Solution("impossible")
    if len(supplies) > 2 and _all_different(table, goals):
        return _by_sets(table, goals, supplies, budget, len(goals))
    search = Search(table, supplies, budget)
    try:
        plan = next(search.plans(goals), None)
    except OutOfStepsError as error:
        return Solution("unknown", (), search.searched + 1, isinstance(error, OutOfRoomError))
    return Solution("solved", plan, len(plan)) if plan else Solution("impossible")


def _all_different(table: Table, goals: tuple[int, ...]) -> bool:
    return all(row != goal for row, goal in pairwise((table.center, *goals)))


def _by_sets(
    table: Table, goals: tuple[int, ...], hands: Supplies, budget: Budget, at_least: int
) -> Solution:
    needed = [
        player
        for seat, player in enumerate(table.players)
        if inseparable(table, with_hand(hands, seat, ()), goals)
    ]
    reach, goal = Reach(table, hands, goals[:-1], budget), goals[-1]
    at_least, pairs = max(at_least, len(needed)), apart_in([goal], table.width)
    try:
        for most in (*range(at_least, min(_LONGEST_BOUND + 1, reach.longest)), None):
            for plays, centers in enumerate(reach.centers(most, needed if most else (), pairs), 1):
                if goal in centers:
                    return Solution("solved", reach.plan_to(goal), plays)
                at_least = max(at_least, plays + 1)
    except OutOfStepsError as error:
        return Solution("unknown", (), at_least, isinstance(error, OutOfRoomError))
    return Solution("impossible")
