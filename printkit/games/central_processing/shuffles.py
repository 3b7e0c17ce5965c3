"""Whole games with every card known: list short plans, then fit each to the pile."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from printkit.games.central_processing.cards import HAND_SIZE, is_immediate, operator_count
from printkit.games.central_processing.columns import inseparable
from printkit.games.central_processing.moves import Supplies
from printkit.games.central_processing.plays import SEATS, Play, plays_from
from printkit.games.central_processing.search import Plan, Search
from printkit.games.central_processing.setups import Setup, check_game
from printkit.games.central_processing.solver import DEFAULT_STEPS, shortest
from printkit.games.central_processing.turns import Game, GameRecord, Turn
from printkit.games.hands import without
from printkit.games.proof import Budget, OutOfStepsError, Status

# One turn by the plain rules costs about as much as this many steps of the plan search.
_STEPS_PER_TURN = 100
_TURNS_PER_PLAN = 300


@dataclass(frozen=True, slots=True)
class ShuffleResult:
    """`record` is a whole winning game, not always the shortest, when `status` is `solved`."""

    status: Status
    record: GameRecord | None = None


def win_shuffle(setup: Setup, cards: Sequence[str], steps: int = DEFAULT_STEPS) -> ShuffleResult:
    """Look for a win with the deck in this order."""
    table = setup.table
    games = [Game.deal(table, setup.goals, setup.rules, cards, first) for first in table.players]
    if games[0].won:
        return ShuffleResult("solved", GameRecord(tuple(cards), "a", ()))
    budget = Budget(steps)
    goals, supplies = games[0].goals, _within_reach(games[0])
    if inseparable(table, supplies, goals):
        return ShuffleResult("impossible")
    search = Search(table, supplies, budget)
    status: Status = "impossible"
    supply = Counter(cards)
    try:
        for plan in search.plans(goals, operator_count(cards)):
            if Counter(card for play in plan for card in play.cards) - supply:
                continue  # each player might come by such a card, but not all of them
            status = "unknown"  # scheduling tries only sensible turns: its failure proves nothing
            for game in games:
                if turns := _schedule(game, plan, set(), budget):
                    record = GameRecord(tuple(cards), game.player, turns)
                    check_game(setup, record)
                    return ShuffleResult("solved", record)
    except OutOfStepsError:
        status = "unknown"
    return ShuffleResult(status)


def outcome(game: Game, steps: int = DEFAULT_STEPS) -> Literal["won", "lost", "open"]:
    """`lost` is a proof that no win is left; a game that cannot be proved lost is `open`."""
    if game.won:
        return "won"
    result = shortest(game.table, game.goals, _within_reach(game), Budget(steps))
    return "lost" if result.status == "impossible" else "open"


def _within_reach(game: Game) -> Supplies:
    """Every card that each player might yet hold, erring on the side of too many."""
    if game.rules == "advanced":
        return ((*chain(*game.hands), *game.stack, *game.pile),)
    return [(*hand, *game.pile) for hand in game.hands]


def _needs(plan: Plan, player: str) -> Counter[str]:
    return Counter(card for play in plan if play.player == player for card in play.cards)


def _schedule(game: Game, plan: Plan, seen: set[object], budget: Budget) -> tuple[Turn, ...] | None:
    """Turns that carry out the plan, or None when no sensible ones were found."""
    budget.spend(_STEPS_PER_TURN)
    needs = [_needs(plan, player) for player in game.table.players]
    lacking = [need - Counter(hand) for need, hand in zip(needs, game.hands, strict=True)]
    key = (game.player, len(plan), len(game.pile), game.stack[:1], *map(tuple, lacking))
    if key in seen or len(seen) > _TURNS_PER_PLAN:
        return None
    if game.rules == "beginner" and sum(lacking, Counter[str]()) - Counter(game.pile):
        return None
    seen.add(key)

    actions: list[str] = []
    acted = game
    while plan and plan[0].player == game.player and set(plan[0].cards) <= set(acted.hand):
        actions.append(plan[0].action)
        acted, plan = acted.step(plan[0].action), plan[1:]
        if acted.won:
            return (tuple(actions),)

    for extra in ways_to_make_room(acted, plan):
        if actions or extra or game.may_pass:
            turn = (*actions, *extra, *cards_taken(acted, extra, plan))
            after = game.take_turn(turn)
            if after.won:
                return (turn,)
            if rest := _schedule(after, plan, seen, budget):
                return (turn, *rest)
    return None


def ways_to_make_room(game: Game, plan: Plan) -> Iterator[Turn]:
    """Actions that shed cards which the plan does not ask of this player."""
    spare = list((Counter(game.hand) - _needs(plan, game.player)).elements())
    if game.rules == "beginner":
        for count in range(len(spare), -1, -1):
            yield tuple(f"discard {card}" for card in spare[:count])
        return
    other = game.table.next_after(game.player)
    wanted = _needs(plan, other) - Counter(game.hands[SEATS.index(other)])
    gifts = [card for card in spare if card in wanted]
    junk = list(without(spare, gifts))
    idle = next((play for play in plays_from(game.player, junk) if _idle(game, play, plan)), None)
    if idle and game.stack and game.stack[0] in _needs(plan, game.player):
        yield (idle.action,)
    # Operators stay in hand the longest: playing one is the only way to act without a push.
    for card in (*gifts[:1], *sorted(junk, key=lambda card: not is_immediate(card))[:1]):
        yield (f"push {card}",)
    if idle:
        yield (idle.action,)
        for card in without(spare, idle.cards)[:1]:
            yield idle.action, f"push {card}"
    yield ()


def _idle(game: Game, play: Play, plan: Plan) -> bool:
    """Whether a play leaves alone every register that the plan still uses."""
    if play.target == "own" and not any(
        step.player == play.player and "own" in (step.source, step.target) for step in plan
    ):
        return True
    return game.table.after(play) == game.table


def cards_taken(game: Game, extra: Turn, plan: Plan) -> Iterator[str]:
    """Refill the hand, popping where the rules allow and the plan wants the stack's top card."""
    for action in extra:
        game = game.step(action)
    may_pop = not any(action.startswith("push") for action in extra)
    while len(game.hand) < HAND_SIZE:
        wanted = _needs(plan, game.player) - Counter(game.hand)
        if may_pop and game.stack and game.stack[0] in wanted:
            step = "pop"
        elif game.pile:
            step = "draw"
        else:
            return
        game = game.step(step)
        yield step
