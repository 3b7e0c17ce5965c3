"""Deals for the variations, made so that what a setup claims can be proved.

Three or four random hands reach nearly every goal without one of them, and so do two with short
registers. To prove otherwise by search would take minutes.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from printkit.games.central_processing.cards import (
    EVERY_OPERATOR,
    HAND_SIZE,
    SHIFTS,
    WITH_A_SOURCE,
    is_immediate,
    operator_count,
)
from printkit.games.central_processing.columns import as_a_reads, pairs_apart, separable_by_all
from printkit.games.central_processing.plays import SEATS, Table
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.setups import Hands
from printkit.games.hands import without

_SPARE_OPERATORS = 2


class Dealt(NamedTuple):
    table: Table
    hands: Hands
    pairs: int = 0
    """Of columns, which the goal should have apart."""


Dealer = Callable[[Request, int, Random], Dealt | None]


def tossed(request: Request, random: Random) -> Table:
    width = request.deck.width
    center, *registers = (random.getrandbits(width) for _ in range(request.players + 1))
    return Table.of(center, registers, request.seating, width)


def dealers(request: Request, par: int) -> Sequence[Dealer]:
    """Those that stand a chance."""
    players, uses = request.players, request.uses
    by_columns = len(uses) <= players < request.deck.width and {*uses} <= {*WITH_A_SOURCE}
    if not by_columns or not request.needs_everyone(par):
        return [with_few_operators]
    has_shifts = not {*SHIFTS}.isdisjoint(request.deck.operators)
    return [with_own_columns] + [with_few_operators] * (players == 2 or has_shifts or bool(uses))


def with_few_operators(request: Request, par: int, random: Random) -> Dealt | None:
    """Hands that allow little more than par plays, so that all their lines can be searched."""
    others = list(without(request.deck.cards, request.uses))
    random.shuffle(others)
    cards, room = [*request.uses, *others], request.players * HAND_SIZE
    operators = [card for card in cards if card in EVERY_OPERATOR]
    immediates = [card for card in cards if card not in EVERY_OPERATOR]
    count = max(par, request.players) + random.randint(0, _SPARE_OPERATORS)
    count = min(max(count, room - len(immediates)), len(operators), room)
    immediates = immediates[: room - count]
    random.shuffle(immediates)
    hands = _shared_out(request, operators, count, par, random)
    for hand in hands:
        hand += [immediates.pop() for _ in range(HAND_SIZE - len(hand))]
    if count < par or not {*request.uses} <= {*chain(*hands)}:
        return None
    random.shuffle(hands)
    return Dealt(tossed(request, random), tuple(map(tuple, hands)))


def _shared_out(
    request: Request, operators: list[str], count: int, par: int, random: Random
) -> list[list[str]]:
    """The first so many operators. In a team, each player has one kind as far as can be."""
    players = request.players
    if players <= 2 or not request.needs_everyone(par):
        return [operators[:count][seat::players] for seat in range(players)]
    kinds = list(dict.fromkeys(operators))[: max(players, operator_count(request.uses))][:count]
    hands, spare = [kinds[seat::players] for seat in range(players)], without(operators, kinds)
    for _ in range(count - len(kinds)):
        hand, card = max(
            ((hand, card) for hand in hands if len(hand) < HAND_SIZE for card in spare),
            key=lambda pair: (not pair[0], pair[1] in pair[0], pair[1] == "not", random.random()),
        )
        hand.append(card)
        spare = without(spare, [card])
    return hands


def with_own_columns(request: Request, par: int, random: Random) -> Dealt | None:
    """For each player there are two columns that are alike in all but that player's rows and cards.

    A goal that has each such pair apart needs everyone, whatever the operators, if none is a shift.
    """
    width, players = request.deck.width, SEATS[: request.players]
    apart = pairs_apart(width)
    pairs = [1 << pair for pair in random.sample(range(width * (width - 1) // 2), len(players))]
    barred = [sum(pairs) - pair for pair in pairs]
    center, *rows = (
        random.choice([row for row in range(1 << width) if not apart[row] & each])
        for each in (sum(pairs), *barred)
    )
    seats = Table.of(center, rows, request.seating, width)
    table = Table.of(center, list(map(seats.seen_by, players, rows)), request.seating, width)

    fitting = [
        {
            card
            for card in request.deck.immediates
            if not apart[as_a_reads(table, player, card)] & each
        }
        for player, each in zip(players, barred, strict=True)
    ]
    hands = _filled(request, fitting, random)
    if min(map(len, hands)) < HAND_SIZE or sum(pairs) & ~separable_by_all(table, hands):
        return None
    return Dealt(table, tuple(map(tuple, hands)), sum(pairs))


def _filled(request: Request, fitting: list[set[str]], random: Random) -> list[list[str]]:
    """Hands with no shift, and only the immediates that fit each player.

    A player who has a card of `uses` gets no other operator that takes a source, and so needs it.
    """
    hands = [[card] for card in request.uses] + [[] for _ in fitting[len(request.uses) :]]
    random.shuffle(hands)
    jobs = [hand[0] if hand else None for hand in hands]
    most = [HAND_SIZE if job else HAND_SIZE - 2 - random.randint(0, 1) for job in jobs]
    cards = [card for card in without(request.deck.cards, request.uses) if card not in SHIFTS]
    random.shuffle(cards)
    for card in sorted(cards, key=is_immediate, reverse=True):
        seats = [seat for seat, hand in enumerate(hands) if len(hand) < HAND_SIZE]
        if is_immediate(card):
            seats = [n for n in seats if card in fitting[n] and len(hands[n]) < most[n]]
        elif card == "not":
            seats = [seat for seat in seats if jobs[seat]] or seats
        else:
            seats = [seat for seat in seats if jobs[seat] in (None, card)]
        if seats:
            hands[random.choice(seats)].append(card)
    return hands
