"""Setups for a lesson: played forwards with its kind of plays, and then solved afresh."""

from collections.abc import Sequence
from random import Random

from printkit.games.central_processing.cards import ALL_ONES, HAND_SIZE, WIDTH
from printkit.games.central_processing.generator import Request
from printkit.games.central_processing.lessons import Focus
from printkit.games.central_processing.plays import PLAYERS, Play, Table, plays_from
from printkit.games.central_processing.search import Search
from printkit.games.central_processing.setups import Hands, ProvedSetup, Setup, check_proof
from printkit.games.central_processing.solver import solve
from printkit.games.hands import without
from printkit.games.proof import Budget

_TRIES, _STEPS_ALONE = 20_000, 5_000_000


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
        if par > 1 and _one_hand_wins(table, hands, goal):
            continue
        plays = solve(setup).plays
        if len(plays) == par and focus.suits(plays):
            check_proof(proved := ProvedSetup(setup, plays))
            return proved
    return None


def _played(table: Table, hands: Hands, focus: Focus, par: int, random: Random) -> int | None:
    """The center after some plays that suit the lesson, if they make a goal worth having."""
    held: dict[str, Sequence[str]] = dict(zip(PLAYERS, hands, strict=True))
    plays: list[Play] = []
    for _ in range(par):
        player = random.choice(PLAYERS)
        if not (options := list(filter(focus.allows, plays_from(player, held[player])))):
            return None
        plays.append(play := random.choice(options))
        held[player], before, table = without(held[player], play.cards), table, table.after(play)
        if table == before:
            return None
    both_play = len({play.player for play in plays}) == min(par, len(PLAYERS))
    ends_well = plays[-1].target == "center" and 0 < table.center.bit_count() < WIDTH
    return table.center if both_play and ends_well and focus.suits(plays) else None


def _one_hand_wins(table: Table, hands: Hands, goal: int) -> bool:
    alone = ((hands[0], ()), ((), hands[1]))
    return any(goal in Search(table, each, Budget(_STEPS_ALONE)).centers(()) for each in alone)
