"""A setup for a variation: deal first, and then take a goal of which every claim is proved."""

from collections.abc import Iterator
from random import Random

from printkit.games.central_processing.cards import difficulty, goals_of
from printkit.games.central_processing.columns import apart_in, pairs_apart, separable_by_all
from printkit.games.central_processing.deals import Dealt, dealers
from printkit.games.central_processing.plays import Table, plays_from
from printkit.games.central_processing.reach import Reach
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.setups import Hands, Setup
from printkit.games.hands import with_hand, without
from printkit.games.proof import Budget, OutOfStepsError

# `verify` must be able to repeat a proof with its slow search, so a long one is given up.
_STEPS_PER_PROOF = 30_000
_STEPS_PER_DEAL = 600


def try_varied(request: Request, par: int, random: Random, budget: Budget) -> Setup | None:
    """A setup of exactly this par, if one deal gives any."""
    budget.spend(_STEPS_PER_DEAL)
    if not (dealt := random.choice(dealers(request, par))(request, par, random)):
        return None
    table, hands, pairs = dealt
    allowed = {goal for level in request.levels for goal in goals_of(level, table.width)}
    earlier = _earlier_goals(dealt, request.goals - 1, allowed, random)
    if earlier is None:
        return None
    apart, pairs = pairs_apart(table.width), pairs & ~apart_in(earlier, table.width)
    allowed = {goal for goal in allowed if apart[goal] & pairs == pairs} - {table.center, *earlier}
    needed = table.players if request.needs_everyone(par) else ()
    reach = Reach(table, hands, earlier, budget)
    for plays, centers in enumerate(reach.centers(par, needed, pairs), 1):
        if not (allowed := allowed & centers if plays == par else allowed - centers):
            return None
    for fewer in _with_something_missing(hands, bool(needed), request):
        allowed = out_of_reach(table, fewer, earlier, allowed, budget)
    if not allowed:
        return None
    goals = (*earlier, any_goal(sorted(allowed), table.width, random))
    return Setup(goals, table, hands, request.rules, request.deck)


def any_goal(goals: list[int], width: int, random: Random) -> int:
    """Choosing the difficulty first makes the rare, low ones more common."""
    level = random.choice(sorted({difficulty(goal, width) for goal in goals}))
    return random.choice([goal for goal in goals if difficulty(goal, width) == level])


def out_of_reach(
    table: Table, hands: Hands, earlier: tuple[int, ...], goals: set[int], budget: Budget
) -> set[int]:
    """Some or all of the goals that these hands provably never reach after the earlier ones."""
    alike, apart = ~separable_by_all(table, hands), pairs_apart(table.width)
    if not goals or apart_in(earlier, table.width) & alike:
        return goals
    if by_columns := {goal for goal in goals if apart[goal] & alike}:
        return by_columns
    proof = Budget(_STEPS_PER_PROOF)
    try:
        for centers in Reach(table, hands, earlier, proof).centers():
            if not (goals := goals - centers):
                break
    except OutOfStepsError:
        goals = set()
    budget.spend(_STEPS_PER_PROOF - proof.steps)
    return goals


def _with_something_missing(hands: Hands, teamwork: bool, request: Request) -> Iterator[Hands]:
    for seat in range(len(hands) if teamwork else 0):
        yield with_hand(hands, seat, ())
    for used in request.uses:
        yield tuple(tuple(card for card in hand if card != used) for hand in hands)


def _earlier_goals(
    dealt: Dealt, count: int, allowed: set[int], random: Random
) -> tuple[int, ...] | None:
    """Goals on the way to the last, each made by one play, with the players taking turns.

    Where it can, that play parts its player's pair of columns, so the last goal need not.
    """
    table, hands, pairs = dealt
    left = dict(zip(table.players, hands, strict=True))
    player, seen = random.choice(table.players), [table.center]
    for _ in range(count):
        plays = [
            play
            for play in plays_from(player, left[player])
            if table.after(play).center in allowed.difference(seen)
        ]
        if not plays:
            return None
        apart, alike = pairs_apart(table.width), pairs & ~apart_in(seen, table.width)
        parting = [play for play in plays if apart[table.after(play).center] & alike]
        play = random.choice(parting or plays)
        table, left[player] = table.after(play), without(left[player], play.cards)
        player, seen = table.next_after(player), [*seen, table.center]
    return tuple(seen[1:])
