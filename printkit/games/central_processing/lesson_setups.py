"""Setups for a lesson: played forwards with its kind of plays, and then solved afresh."""

from collections import Counter
from itertools import accumulate
from random import Random

from printkit.games.central_processing.cards import ALL_ONES, HAND_SIZE
from printkit.games.central_processing.generator import Request
from printkit.games.central_processing.lessons import Focus
from printkit.games.central_processing.plays import PLAYERS, Table, plays_from
from printkit.games.central_processing.search import Search
from printkit.games.central_processing.setups import Hands, ProvedSetup, Setup, check_proof
from printkit.games.central_processing.solver import solve
from printkit.games.proof import Budget

_TRIES, _PLANS_FOR_A_DEAL, _STEPS_ALONE = 3_000, 20, 5_000_000


def generate_for(request: Request, focus: Focus, par: int, random: Random) -> ProvedSetup | None:
    """From par 2, neither hand wins alone. Only the deck, the rules and the seats are asked for."""
    cards = [card for card in request.deck.cards if card in focus.cards]
    for _ in range(_TRIES if len(cards) >= 2 * HAND_SIZE else 0):
        dealt = random.sample(cards, 2 * HAND_SIZE)
        hands = tuple(dealt[:HAND_SIZE]), tuple(dealt[HAND_SIZE:])
        center, a, b = (random.randrange(1, ALL_ONES) for _ in range(3))
        table = Table(center, a, b, request.seating)
        if (goal := _played(table, hands, focus, par, random)) is None:
            continue
        setup = Setup((goal,), table, hands, request.rules, request.deck)
        plays = solve(setup).plays
        if (
            len(plays) == par
            and focus.suits(plays)
            and not (par > 1 and _one_hand_wins(table, hands, goal))
        ):
            check_proof(proved := ProvedSetup(setup, plays))
            return proved
    return None


def _played(table: Table, hands: Hands, focus: Focus, par: int, random: Random) -> int | None:
    """The center after some plays that suit the lesson, if they make a goal worth having."""
    held = dict(zip(PLAYERS, hands, strict=True))
    options = [play for each in held.items() for play in plays_from(*each) if focus.allows(play)]
    for _ in range(_PLANS_FOR_A_DEAL if options else 0):
        plays = random.choices(options, k=par)
        players = {play.player for play in plays}
        if plays[-1].target != "center" or len(players) < min(par, 2) or not focus.suits(plays):
            continue
        spent = Counter((play.player, card) for play in plays for card in play.cards)
        tables = list(accumulate(plays, Table.after, initial=table))
        affordable = all(
            count <= held[player].count(card) for (player, card), count in spent.items()
        )
        if affordable and len({*tables}) > par and tables[-1].center not in (0, ALL_ONES):
            return tables[-1].center
    return None


def _one_hand_wins(table: Table, hands: Hands, goal: int) -> bool:
    alone = ((hands[0], ()), ((), hands[1]))
    return any(goal in Search(table, each, Budget(_STEPS_ALONE)).centers(()) for each in alone)
