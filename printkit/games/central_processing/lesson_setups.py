"""Setups for a lesson: played forwards with its kind of plays, and then solved afresh."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from random import Random

from printkit.games.central_processing.cards import HAND_SIZE, all_ones
from printkit.games.central_processing.lessons import Focus
from printkit.games.central_processing.plays import Table, plays_from
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.search import Search
from printkit.games.central_processing.setups import Hands, ProvedSetup, Setup, check_proof
from printkit.games.central_processing.solver import solve
from printkit.games.central_processing.turns import dealt
from printkit.games.hands import with_hand
from printkit.games.proof import Budget

_TRIES, _PLANS_FOR_A_DEAL, _STEPS_ALONE = 3_000, 20, 5_000_000
_TRIES_AT_A_SIZE, _SMALLEST_HAND = 300, 2


def generate_for(request: Request, focus: Focus, par: int, random: Random) -> ProvedSetup | None:
    """From par 2, no hand wins without another. Only the deck, rules and seats are asked for."""
    cards = [card for card in request.deck.cards if card in focus.cards]
    players, width = request.players, request.deck.width
    for size in _hand_sizes(request, len(cards)):
        hands = dealt(random.sample(cards, players * size), players, size)
        center, *registers = (random.randrange(1, all_ones(width)) for _ in range(players + 1))
        table = Table.of(center, registers, request.seating, width)
        if (goal := _played(table, hands, focus, par, random)) is None:
            continue
        setup = Setup((goal,), table, hands, request.rules, request.deck)
        plays = solve(setup).plays
        if (
            len(plays) == par
            and focus.suits(plays)
            and not (min(par, players) > 1 and _one_hand_wins(table, hands, goal))
        ):
            check_proof(proved := ProvedSetup(setup, plays))
            return proved
    return None


def _hand_sizes(request: Request, cards: int) -> Iterator[int]:
    """One for each try. In a variation, a lesson may have too few cards or goals for full hands."""
    largest = min(HAND_SIZE, cards // request.players)
    if replace(request, uses=()).is_plain:
        yield from [largest] * _TRIES * (largest == HAND_SIZE)
    elif largest >= _SMALLEST_HAND:
        sizes = range(largest, _SMALLEST_HAND - 1, -1)
        yield from (sizes[tried // _TRIES_AT_A_SIZE % len(sizes)] for tried in range(2 * _TRIES))


def _played(table: Table, hands: Hands, focus: Focus, par: int, random: Random) -> int | None:
    """The center after some plays that suit the lesson, if they make a goal worth having."""
    held = dict(zip(table.players, hands, strict=True))
    options = [play for each in held.items() for play in plays_from(*each) if focus.allows(play)]
    for _ in range(_PLANS_FOR_A_DEAL if options else 0):
        plays = random.choices(options, k=par)
        shared = len({play.player for play in plays}) >= min(par, len(hands), 2)
        if plays[-1].target != "center" or not shared or not focus.suits(plays):
            continue
        spent = Counter((play.player, card) for play in plays for card in play.cards)
        tables = list(accumulate(plays, Table.after, initial=table))
        affordable = all(
            count <= held[player].count(card) for (player, card), count in spent.items()
        )
        if affordable and len({*tables}) > par and 0 < tables[-1].center < all_ones(table.width):
            return tables[-1].center
    return None


def _one_hand_wins(table: Table, hands: Hands, goal: int) -> bool:
    alone = (with_hand([()] * len(hands), seat, hand) for seat, hand in enumerate(hands))
    return any(goal in Search(table, each, Budget(_STEPS_ALONE)).centers(()) for each in alone)
