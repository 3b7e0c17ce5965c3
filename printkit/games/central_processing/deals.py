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
from printkit.games.central_processing.columns import (
    NEGATING,
    as_a_reads,
    pairs_apart,
    pairs_with_zeros,
    separable_by_all,
)
from printkit.games.central_processing.plays import SEATS, Player, Table
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.setups import Hands
from printkit.games.hands import without

_SPARE_OPERATORS = 2
_DEALS_PER_COSTLY_ONE = 50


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
    """Those that stand a chance, each as often as it should be tried."""
    players, uses = request.players, request.uses
    if request.needs_everyone(par):
        by_columns = len(uses) <= players < request.deck.width and not request.uses_a_shift
    else:
        by_columns = 0 < len(uses) <= players > 1
    if not by_columns:
        return [with_few_operators]
    if players > 2 and not uses and {*SHIFTS}.isdisjoint(request.deck.operators):
        return [with_own_columns]
    costly = players > 2 and (uses or request.is_crowded)
    return [with_own_columns] * (_DEALS_PER_COSTLY_ONE if costly else 1) + [with_few_operators]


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
    A card of `uses` is one player's job: nothing else of theirs can part their pair. With no
    teamwork, only those with a job have a pair.
    """
    width, players = request.deck.width, SEATS[: request.players]
    jobs: list[str | None] = [*request.uses, *[None] * (len(players) - len(request.uses))]
    random.shuffle(jobs)
    seats = Table.of(0, [0] * len(players), request.seating, width)
    pairs = _own_pairs(seats, jobs, random)
    if not all(pairs):
        return None
    if not request.needs_everyone(par):
        pairs = [pair if job else 0 for pair, job in zip(pairs, jobs, strict=True)]
    every, apart = sum(pairs), pairs_apart(width)
    barred = [
        every - pair if job in (None, *WITH_A_SOURCE) else every
        for pair, job in zip(pairs, jobs, strict=True)
    ]
    center, *rows = (
        random.choice([row for row in range(1 << width) if not apart[row] & each])
        for each in (every, *barred)
    )
    table = Table.of(center, list(map(seats.seen_by, players, rows)), request.seating, width)
    fitting = [_fitting(request, table, *each) for each in zip(players, jobs, barred, strict=True)]
    hands = _filled(request, jobs, fitting, random)
    if min(map(len, hands)) < HAND_SIZE or every & ~separable_by_all(table, hands):
        return None
    return Dealt(table, tuple(map(tuple, hands)), every)


def _own_pairs(table: Table, jobs: list[str | None], random: Random) -> list[int]:
    """For each player, one that their job's card parts and no other's does, or 0 for none."""
    apart, zeros = pairs_apart(table.width), pairs_with_zeros(table.width)
    parted = [
        apart[as_a_reads(table, player, job)] if job and is_immediate(job) else 0
        for player, job in zip(table.players, jobs, strict=True)
    ]
    pairs: list[int] = []
    for seat, job in enumerate(jobs):
        free = zeros if job == "not" else parted[seat] & ~zeros or parted[seat] or ~zeros
        for taken in (*pairs, *parted[:seat], *parted[seat + 1 :]):
            free &= ~taken
        choices = [1 << n for n in range(zeros.bit_length()) if free >> n & 1]
        pairs.append(random.choice(choices or [0]))
    return pairs


def _fitting(
    request: Request, table: Table, player: Player, job: str | None, barred: int
) -> set[str]:
    """The cards that part no barred pair, and do not make the job's card needless."""
    deck = request.deck
    if job == "not":
        return {job, *deck.immediates}
    operators = {job} if job in WITH_A_SOURCE else {*deck.operators} - {*SHIFTS}
    if barred & pairs_with_zeros(deck.width):
        operators -= {*NEGATING}
    elif job in WITH_A_SOURCE:
        operators.add("not")
    apart = pairs_apart(deck.width)
    return {each for each in operators if each} | {
        card for card in deck.immediates if not apart[as_a_reads(table, player, card)] & barred
    }


def _filled(
    request: Request, jobs: list[str | None], fitting: list[set[str]], random: Random
) -> list[list[str]]:
    """Hands of cards that fit. Those with few operators to choose from are served first."""
    hands = [[job] if job else [] for job in jobs]
    limited = [job in ("not", *WITH_A_SOURCE) for job in jobs]
    most = [HAND_SIZE if each else HAND_SIZE - 2 - random.randint(0, 1) for each in limited]
    cards = list(without(request.deck.cards, request.uses))
    random.shuffle(cards)
    for card in sorted(cards, key=is_immediate, reverse=True):
        room = most if is_immediate(card) else [HAND_SIZE] * len(hands)
        seats = [n for n, hand in enumerate(hands) if len(hand) < room[n] and card in fitting[n]]
        if is_immediate(card):
            seats = [seat for seat in seats if jobs[seat] != "not"] or seats
        else:
            seats = [seat for seat in seats if limited[seat]] or seats
        if seats:
            hands[random.choice(seats)].append(card)
    return hands
