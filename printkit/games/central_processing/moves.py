"""Plays in the form that `search.py` makes them.

The center and each player's register are the bytes of one integer, all as A reads them, so seating
matters only here. The cards left are packed into another integer, so that paying for a move is a
subtraction.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from printkit.games.central_processing.cards import (
    CARDS,
    SHIFTS,
    all_ones,
    apply,
    in_order,
    suits,
)
from printkit.games.central_processing.columns import as_a_reads
from printkit.games.central_processing.plays import (
    SEATS,
    Play,
    Player,
    Seating,
    Table,
    plays_from,
    sits_across,
)

Supplies = Sequence[Sequence[str]]
"""A hand for each player, A's first, or one heap of cards that all of them may use."""

BYTE = 8
# Each count takes a field of bits. Its top bit is a guard, which overspending clears.
_FIELD = 6
_MOST_OFFERS = 2048
_MIRRORED = {"shl": "shr", "shr": "shl", "rol": "ror", "ror": "rol"}


class Move(NamedTuple):
    cost: int
    change: Callable[[int], int]
    play: Play


def operator_as_a_sees(play: Play, seating: Seating) -> str:
    """Left, from across the table, is right."""
    across = play.operator in SHIFTS and sits_across(play.player, seating)
    return _MIRRORED[play.operator] if across else play.operator


def place_of(player: Player) -> int:
    """How far up the packed registers a player's own lies."""
    return BYTE * (SEATS.index(player) + 1)


class Offer:
    """The moves that one player's cards allow."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self.moves = moves

    @cached_property
    def endings(self) -> tuple[int, bytes, list[Callable[[int], int]]]:
        """Of the moves onto the center: how many, what most of them make, and the others' changes.

        Most read only the center, and `[center::256]` of the bytes is all that they make of it.
        """
        moves = [move for move in self.moves if move.play.target == "center"]
        made = b"".join([_results(move.change) for move in moves if move.play.source != "own"])
        return len(moves), made, [move.change for move in moves if move.play.source == "own"]


class _Offers(dict[int, Offer]):
    """One player's, by the guards of the kinds of card that they hold. Many deals share each."""

    def __init__(self, moves: Sequence[Move], guards: int) -> None:
        self.guards, self._moves = guards, moves

    def __missing__(self, held: int) -> Offer:
        if len(self) >= _MOST_OFFERS:
            self.clear()
        lacking = (self.guards ^ held) >> _FIELD - 1
        offer = self[held] = Offer([move for move in self._moves if not move[0] & lacking])
        return offer


class Moves:
    """One table and its cards, packed, with every move that the cards allow at first."""

    def __init__(self, table: Table, supplies: Supplies) -> None:
        kinds = _kinds(frozenset(CARDS).union(*supplies), table.width)
        self._guards = _guards(len(kinds) * len(supplies))
        self._one_of_each = self._guards >> _FIELD - 1
        self.rows = table.center + sum(
            table.seen_by(player, own) << place_of(player)
            for player, own in zip(table.players, table.registers, strict=True)
        )
        self.stock = self._guards + sum(
            _unit(kinds, card, holder) * min(count, 2 ** (_FIELD - 1) - 1)
            for holder, cards in enumerate(supplies)
            for card, count in Counter(cards).items()
        )
        self._seats = [
            _offers(kinds, player, holder, table.seating, table.width)
            for seat, player in enumerate(table.players)
            if supplies[holder := seat % len(supplies)]
        ]
        self.all = self.allowed_by(self.stock)

    def offers(self, stock: int) -> list[Offer]:
        held = stock - self._one_of_each
        return [seat[held & seat.guards] for seat in self._seats]

    def allowed_by(self, stock: int) -> list[Move]:
        moves: list[Move] = []
        for offer in self.offers(stock):
            moves += offer.moves
        return moves

    def affordable(self, move: Move, stock: int) -> bool:
        return (stock - move.cost) & self._guards == self._guards


@lru_cache(maxsize=64)
def _kinds(cards: frozenset[str], width: int) -> tuple[str, ...]:
    return in_order(card for card in cards if suits(card, width))


@lru_cache(maxsize=64)
def _guards(slots: int) -> int:
    return sum(1 << _FIELD * (slot + 1) - 1 for slot in range(slots))


def _unit(kinds: tuple[str, ...], card: str, holder: int) -> int:
    return 1 << _FIELD * (holder * len(kinds) + kinds.index(card))


@lru_cache(maxsize=16)
def _offers(
    kinds: tuple[str, ...], player: Player, holder: int, seating: Seating, width: int
) -> _Offers:
    table = Table(0, 0, 0, seating, width=width)
    moves = [
        Move(sum(_unit(kinds, card, holder) for card in play.cards), _change(play, table), play)
        for play in plays_from(player, kinds)
    ]
    return _Offers(moves, _guards(len(kinds)) << _FIELD * holder * len(kinds))


@lru_cache(maxsize=1024)
def _results(change: Callable[[int], int]) -> bytes:
    return bytes([change(center) & 255 for center in range(256)])


def _change(play: Play, table: Table) -> Callable[[int], int]:
    own, operator, width = (
        place_of(play.player),
        operator_as_a_sees(play, table.seating),
        table.width,
    )
    target, source = (own, 0) if play.target == "own" else (0, own)
    others = ~(255 << target)
    constant = as_a_reads(table, play.player, play.immediate) if play.immediate else None
    # The four usual operators make most moves, and each has a short cut.
    match operator, constant:
        case "not", _:
            return (all_ones(width) << target).__xor__
        case "and", int(value):
            return (value << target | others).__and__
        case "or", int(value):
            return (value << target).__or__
        case "xor", int(value):
            return (value << target).__xor__
        case "and", None:
            return lambda rows: rows & ((rows >> source & 255) << target | others)
        case "or", None:
            return lambda rows: rows | (rows >> source & 255) << target
        case "xor", None:
            return lambda rows: rows ^ (rows >> source & 255) << target

    def change(rows: int) -> int:
        other = rows >> source & 255 if constant is None else constant
        return rows & others | apply(operator, rows >> target & 255, other, width) << target

    return change
