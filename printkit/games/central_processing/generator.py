"""Random setups that meet a request, each proved by the solver and replayed by the plain rules."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from random import Random

from printkit.errors import Clash, InputError, Problem
from printkit.games.central_processing.cards import (
    HAND_SIZE,
    WIDTH,
    Deck,
    goals_of,
    operator_count,
)
from printkit.games.central_processing.deals import tossed
from printkit.games.central_processing.request import (
    HIGHEST_SHUFFLED_PAR,
    Request,
    clashes,
    deck_obstacles,
)
from printkit.games.central_processing.search import Node, Search
from printkit.games.central_processing.setups import ProvedSetup, Setup, check_proof
from printkit.games.central_processing.shuffles import win_shuffle
from printkit.games.central_processing.solver import solve
from printkit.games.central_processing.turns import dealt
from printkit.games.central_processing.varied_setups import any_goal, try_varied
from printkit.games.proof import Budget, OutOfStepsError, as_advice, each_par_in_turn, span_of
from printkit.progress import Progress, unwatched
from printkit.seeds import random_for

SAMPLE_GAMES = 3
_GOALS_TO_CHOOSE_FROM = 6
_ANY_PAR = 0
_PROBE_STEPS = 1_000_000
_SETUP_STEPS = 20 * _PROBE_STEPS
_STEPS_PER_DEAL = 150
_STEPS_PER_SAMPLE = 600_000


def generate(
    request: Request, count: int = 1, seed: str = "1", progress: Progress = unwatched
) -> list[ProvedSetup]:
    """Different setups, spread over the feasible pars and sorted from easy to hard.

    Raises InputError, naming the setting to relax, when the request cannot be met.
    """
    make = partial(generate_one, request, taken=set())
    setups = each_par_in_turn(make, feasible_pars(request), count, seed, progress)
    return sorted(setups, key=lambda proved: (proved.par, proved.setup.difficulty))


def generate_one(request: Request, par: int, random: Random, taken: set[Setup]) -> ProvedSetup:
    """One setup of exactly this par that is not yet taken, and now is."""
    budget = Budget(_SETUP_STEPS)
    try:
        while True:
            found = _hunt(request, par, random, budget)
            # The key prints the solver's own solution, so that a code has one wherever it is read.
            if found.setup not in taken and (plays := solve(found.setup).plays):
                break
    except OutOfStepsError:
        raise _not_found(request, [par] if par else request.pars) from None
    proved = replace(found, solution=plays)
    check_proof(proved)
    taken.add(proved.setup)
    return proved


def plain_setup(request: Request, random: Random) -> ProvedSetup:
    """Just a goal and the registers, at whatever par they happen to have."""
    request = replace(request, deal="shuffled", par=range(1, 13), teamwork=None, goals=1, uses=())
    if problems := list(obstacles(request)):
        raise InputError(*problems)
    request = replace(request, difficulty=[random.choice(request.levels)])
    return generate_one(request, _ANY_PAR, random, set())


@lru_cache(maxsize=64)
def feasible_pars(request: Request) -> tuple[int, ...]:
    """The requested pars at which a short trial finds a setup. The seed plays no part."""
    if problems := list(obstacles(request)):
        raise InputError(*problems)
    if found := _found_in_a_trial(request, request.conceivable_pars):
        return found
    raise _not_found(request, request.pars)


def _found_in_a_trial(request: Request, pars: Iterable[int]) -> tuple[int, ...]:
    found = []
    steps = _PROBE_STEPS if request.is_plain else _PROBE_STEPS // 2  # a variation's are slower
    for par in pars:
        try:
            _hunt(request, par, random_for("probe", par), Budget(steps))
        except OutOfStepsError:
            break  # setups only grow rarer as par rises
        found.append(par)
    return tuple(found)


def obstacles(request: Request) -> Iterable[Problem]:
    """The reasons why a request cannot be met that need no search to be found."""
    # No par can be recommended while other settings are at odds.
    problems = [*deck_obstacles(request), *clashes(request)]
    if problems or request.conceivable_pars:
        return problems
    message = f"par {span_of(request.pars)} cannot be met with these settings."
    return [_unmet(message, request, request.pars)]


def _advice(request: Request, missed: Sequence[int]) -> str:
    """Pars that a trial has just met, and the other settings that stand in the way."""
    lowest, highest = request.par_limits
    too_low, hands = max(missed, default=0) < lowest, request.deal == "hands"
    pars = range(lowest, min(lowest if too_low else min(missed) - 1, highest) + 1)
    working = _found_in_a_trial(request, pars)
    change = "raise" if too_low else "lower"
    ways = [f"{change} setups.par to {span_of(working)}, which works"] if working else []
    if request.goals > 1 and (too_low or not working):
        ways.append("lower setups.goals")
    rare = not too_low and min(missed) <= highest
    if (request.teamwork and too_low) or (rare and request.needs_everyone(max(*missed, 2))):
        ways.append("set setups.teamwork to no")
    ways += ["name fewer cards in setups.uses"] * bool(request.uses)
    deck = request.deck
    if not too_low:
        ways += ["widen setups.difficulty"] * (len(request.levels) < deck.width // 2)
        ways += ["set setups.deal to hands"] * (not hands)
        ways += ["raise play.bits"] * (deck.width < WIDTH)
    ways += ["lower play.players"] * (request.players > 2)
    usual = deck.holds(Deck.of({}, deck.width).cards)
    if (not too_low and not usual) or not (working or ways):
        ways.append("add operators in deck.counts")
    return as_advice(ways)


def _unmet(message: str, request: Request, pars: Sequence[int]) -> Clash:
    causes: tuple[str, ...] = (
        "setups.uses",
        "play.players",
        "play.bits",
        "deck.counts",
        "setups.goals",
    )
    causes += ("setups.deal", "setups.difficulty", "setups.teamwork")
    return Clash(f"{message} {_advice(request, pars)}", "setups.par", causes=causes)


def _not_found(request: Request, pars: Sequence[int]) -> InputError:
    message = f"no setup of par {span_of(pars)} was found within the search limit."
    return InputError(_unmet(message, request, pars))


def _hunt(request: Request, par: int, random: Random, budget: Budget) -> ProvedSetup:
    """Deal until a setup fits, or the budget runs out. The solver has yet to give its solution."""
    while True:
        budget.spend(_STEPS_PER_DEAL)
        if request.deal == "shuffled":
            if proved := _try_shuffled(request, par, random, budget):
                return proved
        elif setup := (_try_plain if request.is_plain else try_varied)(
            request, par, random, budget
        ):
            return ProvedSetup(setup, ())


def _try_plain(request: Request, par: int, random: Random, budget: Budget) -> Setup | None:
    """In the published game, hands that are dealt at random serve often enough."""
    table = tossed(request, random)
    cards = random.sample(request.deck.cards, 2 * HAND_SIZE)
    if operator_count(cards) < par:
        return None
    hands = dealt(cards, 2)
    search = Search(table, hands, budget)
    goals: tuple[int, ...] = ()
    for plays in (*sorted(random.sample(range(1, par), request.goals - 1)), par):
        allowed = {goal for level in request.levels for goal in goals_of(level)}
        allowed -= {table.center, *goals}
        if plays == par and request.needs_everyone(par):
            for alone in ((hands[0], ()), ((), hands[1])):
                allowed -= Search(table, alone, budget).centers(goals)
        if not (found := _next_goals(search, goals, plays, allowed, random)):
            return None
        goals += (any_goal(found, WIDTH, random),)
    return Setup(goals, table, hands, request.rules, request.deck)


def _next_goals(
    search: Search, goals: tuple[int, ...], plays: int, allowed: set[int], random: Random
) -> list[int]:
    """Some of the allowed goals that bring the whole run to exactly this many plays."""
    fresh: Iterable[Node] = [search.start]
    layer: list[Node] = []
    for made in range(1, plays):
        layer = list(fresh)
        allowed = allowed - search.endings(node for node in layer if node[2] == len(goals))
        random.shuffle(layer)
        fresh = search.following(layer, goals, plays - made - 1)
    # The last layer is by far the largest, and a sample of it will do.
    found: dict[int, None] = {}
    for node in islice(fresh, 2 * len(layer) + 100):
        if reached := allowed.intersection(search.endings_of(node)):
            found |= dict.fromkeys(sorted(reached))
            if len(found) >= _GOALS_TO_CHOOSE_FROM:
                break
    return list(found)


def _try_shuffled(request: Request, par: int, random: Random, budget: Budget) -> ProvedSetup | None:
    table, levels = tossed(request, random), request.levels
    if request.has_known_shuffled_pars:
        levels = tuple(level for level in levels if HIGHEST_SHUFFLED_PAR[level] >= par)
    goal = random.choice(goals_of(random.choice(levels), table.width))
    if goal == table.center:
        return None
    plan = next(Search(table, (request.deck.cards,), budget).plans((goal,), par or None), ())
    if not plan or par not in (len(plan), _ANY_PAR):
        return None
    setup = Setup((goal,), table, None, request.rules, request.deck)
    games = []
    for _ in range(SAMPLE_GAMES):
        cards = random.sample(request.deck.cards, len(request.deck.cards))
        record = win_shuffle(setup, cards, _STEPS_PER_SAMPLE).record
        if record is None:
            budget.spend(_STEPS_PER_SAMPLE)
            return None
        games.append(record)
    return ProvedSetup(setup, plan, tuple(games))
