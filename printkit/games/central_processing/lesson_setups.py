"""Setups for a lesson: played forwards with its kind of plays, and then solved afresh."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, chain
from random import Random

from printkit.games.central_processing.cards import HAND_SIZE, LEAST_WIDTH, all_ones
from printkit.games.central_processing.lessons import Focus
from printkit.games.central_processing.plays import Play, Table, plays_from
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.search import Search
from printkit.games.central_processing.setups import Hands, ProvedSetup, Setup, check_proof
from printkit.games.central_processing.solver import solve
from printkit.games.central_processing.turns import dealt
from printkit.games.hands import with_hand, without
from printkit.games.proof import Budget

_TRIES, _PLANS_FOR_A_DEAL, _STEPS_ALONE = 3_000, 20, 5_000_000
_TRIES_AT_A_SIZE, _SMALLEST_HAND = 300, 2


def generate_for(request: Request, focus: Focus, par: int, random: Random) -> ProvedSetup | None:
    """From par 2, no hand wins without another. Only the deck, rules and seats are asked for."""
    cards = [card for card in request.deck.cards if card in focus.cards]
    deals = _dealt_first if replace(request, uses=()).is_plain else _played_first
    for table, hands, goal in deals(request, cards, focus, par, random):
        setup = Setup((goal,), table, hands, request.rules, request.deck)
        plays = solve(setup).plays
        if (
            len(plays) == par
            and focus.suits(plays)
            and not (min(par, len(hands)) > 1 and _one_hand_wins(table, hands, goal))
        ):
            check_proof(proved := ProvedSetup(setup, plays))
            return proved
    return None


def _dealt_first(
    request: Request, cards: list[str], focus: Focus, par: int, random: Random
) -> Iterator[tuple[Table, Hands, int]]:
    for _ in range(_TRIES if len(cards) >= 2 * HAND_SIZE else 0):
        hands, table = dealt(random.sample(cards, 2 * HAND_SIZE), 2), _tossed(request, random)
        if played := _played(table, hands, focus, par, random):
            yield table, hands, played[1]


def _played_first(
    request: Request, cards: list[str], focus: Focus, par: int, random: Random
) -> Iterator[tuple[Table, Hands, int]]:
    """For a variation, whose lessons may have too few cards, or too few goals, for full hands."""
    players = request.players
    sizes = range(min(HAND_SIZE, len(cards) // players), _SMALLEST_HAND - 1, -1)
    for tried in range(2 * _TRIES if sizes else 0):
        size, table = sizes[tried // _TRIES_AT_A_SIZE % len(sizes)], _tossed(request, random)
        if not (played := _played(table, (tuple(cards),) * players, focus, par, random)):
            continue
        needs = [
            [card for play in played[0] if play.player == player for card in play.cards]
            for player in table.players
        ]
        if max(map(len, needs)) <= size and not Counter(chain(*needs)) - Counter(cards):
            spare = list(without(cards, chain(*needs)))
            random.shuffle(spare)
            filled = ((*need, *(spare.pop() for _ in range(size - len(need)))) for need in needs)
            yield table, tuple(filled), played[1]


def _tossed(request: Request, random: Random) -> Table:
    """With both digits in a row, but the shortest has room for three more 1s only if empty."""
    width = request.deck.width
    rows = range(int(width > LEAST_WIDTH), all_ones(width))
    center, *registers = (random.choice(rows) for _ in range(request.players + 1))
    return Table.of(center, registers, request.seating, width)


def _played(
    table: Table, hands: Hands, focus: Focus, par: int, random: Random
) -> tuple[list[Play], int] | None:
    """Some plays that suit the lesson and the center after them, if it is a goal worth having."""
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
            return plays, tables[-1].center
    return None


def _one_hand_wins(table: Table, hands: Hands, goal: int) -> bool:
    alone = (with_hand([()] * len(hands), seat, hand) for seat, hand in enumerate(hands))
    return any(goal in Search(table, each, Budget(_STEPS_ALONE)).centers(()) for each in alone)
