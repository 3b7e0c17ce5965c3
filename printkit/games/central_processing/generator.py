"""Random setups that meet a request, each proved by the solver and replayed by the plain rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice
from random import Random

from printkit.errors import Clash, InputError, Problem
from printkit.games.central_processing.cards import (
    HAND_SIZE,
    OPERATORS,
    STANDARD_DECK,
    WIDTH,
    Deck,
    difficulty,
)
from printkit.games.central_processing.plays import Rules, Seating, Table
from printkit.games.central_processing.search import Node, Plan, Search
from printkit.games.central_processing.setups import Deal, ProvedSetup, Setup, check_proof
from printkit.games.central_processing.shuffles import win_shuffle
from printkit.games.central_processing.solver import solve
from printkit.games.proof import Budget, OutOfStepsError, as_advice, each_par_in_turn, span_of
from printkit.progress import Progress, unwatched
from printkit.seeds import random_for

SAMPLE_GAMES = 3
# With every card of the standard deck to choose from, no goal is known to take more plays.
_HIGHEST_SHUFFLED_PAR = {1: 2, 2: 2, 3: 3, 4: 4}
_GOALS_BY_DIFFICULTY = {
    level: [goal for goal in range(2**WIDTH) if difficulty(goal) == level] for level in range(1, 5)
}
_GOALS_TO_CHOOSE_FROM = 6
_ANY_PAR = 0
_PROBE_STEPS = 1_000_000
_SETUP_STEPS = 20 * _PROBE_STEPS
_STEPS_PER_DEAL = 150
_STEPS_PER_SAMPLE = 600_000


@dataclass(frozen=True, slots=True)
class Request:
    """What setups should be like. A range stands for any feasible member of it."""

    deal: Deal = "hands"
    difficulty: Sequence[int] = range(1, 5)
    par: Sequence[int] | None = None
    teamwork: bool | None = None
    goals: int = 1
    rules: Rules = "beginner"
    seating: Seating = "facing"
    deck: Deck = STANDARD_DECK

    def __post_init__(self) -> None:
        object.__setattr__(self, "difficulty", tuple(self.difficulty))
        object.__setattr__(self, "par", None if self.par is None else tuple(self.par))

    @property
    def pars(self) -> Sequence[int]:
        return range(self.goals + 1, self.goals + 4) if self.par is None else self.par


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
    plays: Plan = ()
    try:
        while not plays:
            found = _hunt(request, par, random, budget)
            # The key prints the solver's own solution, so that a code has one wherever it is read.
            plays = () if found.setup in taken else solve(found.setup).plays
    except OutOfStepsError:
        raise _not_found(request, [par] if par else request.pars) from None
    proved = replace(found, solution=plays)
    check_proof(proved)
    taken.add(proved.setup)
    return proved


def plain_setup(request: Request, random: Random) -> ProvedSetup:
    """Just a goal and three registers, at whatever par they happen to have."""
    request = replace(request, deal="shuffled", par=range(1, 13), teamwork=None, goals=1)
    if problems := list(obstacles(request)):
        raise InputError(*problems)
    request = replace(request, difficulty=[random.choice(request.difficulty)])
    return generate_one(request, _ANY_PAR, random, set())


@lru_cache(maxsize=64)
def feasible_pars(request: Request) -> tuple[int, ...]:
    """The requested pars at which a short trial finds a setup. The seed plays no part."""
    if problems := list(obstacles(request)):
        raise InputError(*problems)
    if found := _found_in_a_trial(request, _conceivable_pars(request)):
        return found
    raise _not_found(request, request.pars)


def _found_in_a_trial(request: Request, pars: Iterable[int]) -> tuple[int, ...]:
    found = []
    for par in pars:
        try:
            _hunt(request, par, random_for("probe", par), Budget(_PROBE_STEPS))
        except OutOfStepsError:
            break  # setups only grow rarer as par rises
        found.append(par)
    return tuple(found)


def obstacles(request: Request) -> Iterable[Problem]:
    """The reasons why a request cannot be met that need no search to be found."""
    cards = request.deck.cards
    # No par can be recommended while other settings are at odds.
    at_odds = request.deal == "shuffled" and (request.goals > 1 or request.teamwork)
    if not any(card in OPERATORS for card in cards):
        yield Problem("the deck has no operators, so nothing can be won. Add some.", "deck.counts")
    elif len(cards) < 2 * HAND_SIZE:
        message = f"two hands need {2 * HAND_SIZE} cards and the deck has {len(cards)}. Add more."
        yield Problem(message, "deck.counts")
    elif not _conceivable_pars(request) and not at_odds:
        message = f"par {span_of(request.pars)} cannot be met with these settings."
        yield _unmet(message, request, request.pars)
    if request.deal == "shuffled" and request.goals > 1:
        yield Problem("several goals need 'deal: hands'. Set that, or 'goals: 1'.", "setups.goals")
    if request.deal == "shuffled" and request.teamwork:
        message = "teamwork is judged on opening hands. Set 'deal: hands', or 'teamwork: auto'."
        yield Problem(message, "setups.teamwork")


def _par_limits(request: Request) -> tuple[int, int]:
    highest = min(sum(request.deck.counts[card] for card in OPERATORS), 2 * HAND_SIZE)
    if request.deal == "shuffled" and request.deck.holds(STANDARD_DECK.cards):
        highest = max(_HIGHEST_SHUFFLED_PAR[level] for level in request.difficulty)
    return max(request.goals, 2 if request.teamwork else 1), highest


def _conceivable_pars(request: Request) -> list[int]:
    lowest, highest = _par_limits(request)
    return [par for par in sorted(request.pars) if lowest <= par <= highest]


def _advice(request: Request, missed: Sequence[int]) -> str:
    """Pars that a trial has just met, and the other settings that stand in the way."""
    lowest, highest = _par_limits(request)
    too_low, hands = max(missed, default=0) < lowest, request.deal == "hands"
    pars = range(lowest, min(lowest if too_low else min(missed) - 1, highest) + 1)
    working = _found_in_a_trial(request, pars)
    change = "raise" if too_low else "lower"
    ways = [f"{change} setups.par to {span_of(working)}, which works"] if working else []
    if request.goals > 1 and (too_low or not working):
        ways.append("lower setups.goals")
    rare = not too_low and min(missed) <= highest
    if (request.teamwork and too_low) or (rare and request.teamwork is not False and hands):
        ways.append("set setups.teamwork to no")
    if not too_low:
        ways += ["widen setups.difficulty"] * (len(request.difficulty) < len(_GOALS_BY_DIFFICULTY))
        ways += ["set setups.deal to hands"] * (not hands)
    if not working or (not too_low and not request.deck.holds(STANDARD_DECK.cards)):
        ways.append("add operators in deck.counts")
    return as_advice(ways)


def _unmet(message: str, request: Request, pars: Sequence[int]) -> Clash:
    causes = ("deck.counts", "setups.goals", "setups.deal", "setups.difficulty", "setups.teamwork")
    return Clash(f"{message} {_advice(request, pars)}", "setups.par", causes=causes)


def _not_found(request: Request, pars: Sequence[int]) -> InputError:
    message = f"no setup of par {span_of(pars)} was found within the search limit."
    return InputError(_unmet(message, request, pars))


def _hunt(request: Request, par: int, random: Random, budget: Budget) -> ProvedSetup:
    """Deal until a setup fits, or the budget runs out."""
    attempt = _try_hands if request.deal == "hands" else _try_shuffled
    while True:
        budget.spend(_STEPS_PER_DEAL)
        center, a, b = (random.getrandbits(WIDTH) for _ in range(3))
        if proved := attempt(request, Table(center, a, b, request.seating), par, random, budget):
            return proved


def _try_hands(
    request: Request, table: Table, par: int, random: Random, budget: Budget
) -> ProvedSetup | None:
    cards = random.sample(request.deck.cards, 2 * HAND_SIZE)
    if sum(card in OPERATORS for card in cards) < par:
        return None
    hands = tuple(cards[:HAND_SIZE]), tuple(cards[HAND_SIZE:])
    search = Search(table, hands, budget)
    goals: tuple[int, ...] = ()
    for plays in (*sorted(random.sample(range(1, par), request.goals - 1)), par):
        barred = {table.center, *goals}
        if plays == par > 1 and request.teamwork is not False:
            for alone in ((hands[0], ()), ((), hands[1])):
                barred |= Search(table, alone, budget).centers(goals)
        plans = _next_goals(search, goals, plays, barred, request.difficulty, random)
        if not plans:
            return None
        # Choosing the difficulty first makes the rare, low ones more common.
        level = random.choice(sorted(set(map(difficulty, plans))))
        goals += (random.choice([goal for goal in plans if difficulty(goal) == level]),)
    return ProvedSetup(Setup(goals, table, hands, request.rules, request.deck), plans[goals[-1]])


def _next_goals(
    search: Search,
    goals: tuple[int, ...],
    plays: int,
    barred: set[int],
    levels: Sequence[int],
    random: Random,
) -> dict[int, Plan]:
    """Some further goals that bring the whole run to exactly this many plays, with their plans."""
    allowed = {goal for level in levels for goal in _GOALS_BY_DIFFICULTY[level]} - barred
    fresh: Iterable[Node] = [search.start]
    layer: list[Node] = []
    for made in range(1, plays):
        layer = list(fresh)
        allowed.difference_update(*(search.endings(n) for n in layer if n[2] == len(goals)))
        random.shuffle(layer)
        fresh = search.following(layer, goals, plays - made - 1)
    # The last layer is by far the largest, and a sample of it will do.
    plans: dict[int, Plan] = {}
    for node in islice(fresh, 2 * len(layer) + 100):
        endings = search.endings(node)
        plans |= {goal: (*node[3], endings[goal]) for goal in sorted(allowed & endings.keys())}
        if len(plans) >= _GOALS_TO_CHOOSE_FROM:
            break
    return plans


def _try_shuffled(
    request: Request, table: Table, par: int, random: Random, budget: Budget
) -> ProvedSetup | None:
    levels = request.difficulty
    if request.deck.holds(STANDARD_DECK.cards):
        levels = [level for level in levels if _HIGHEST_SHUFFLED_PAR[level] >= par]
    goal = random.choice(_GOALS_BY_DIFFICULTY[random.choice(levels)])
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
