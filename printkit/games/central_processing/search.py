"""Breadth-first search for plans, tuned for speed.

The center, A's register and B's register are the three bytes of one integer, all as A reads them,
so seating matters only when the moves are listed. The cards left are packed into another integer,
so that paying for a move is a subtraction.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from printkit.games.central_processing.cards import ALL_ONES, CARDS, IMMEDIATES, OPERATORS, WIDTH
from printkit.games.central_processing.plays import PLAYERS, Play, Seating, Table, plays_from
from printkit.games.proof import Budget, OutOfRoomError

Plan = tuple[Play, ...]
Supplies = Sequence[Sequence[str]]
"""Two hands, A's first, or one heap of cards that both players may use."""
Node = tuple[int, int, int, Plan]
"""The registers, the cards left, the number of goals reached, and the plays that led here."""

MOST_POSITIONS = 1_000_000
"""How many a search for plans may hold at once. Each takes about 300 bytes."""

# Each count takes a field of bits. Its top bit is a guard, which overspending clears.
_FIELD = 6
_GUARDS = sum(1 << _FIELD * (slot + 1) - 1 for slot in range(2 * len(CARDS)))


class _Move(NamedTuple):
    cost: int
    change: Callable[[int], int]
    play: Play


def _unit(card: str, holder: int) -> int:
    return 1 << _FIELD * (2 * CARDS.index(card) + holder)


def _constant(play: Play, seating: Seating) -> int:
    """An immediate as A reads it. NOT is XOR with all ones."""
    return Table(0, 0, 0, seating).seen_by(play.player, IMMEDIATES.get(play.source or "", ALL_ONES))


def _change(play: Play, seating: Seating) -> Callable[[int], int]:
    own = WIDTH if play.player == "a" else 2 * WIDTH
    target, source = (own, 0) if play.target == "own" else (0, own)
    others = ~(ALL_ONES << target)
    if play.source in ("own", "center"):
        return {
            "and": lambda rows: rows & ((rows >> source & 255) << target | others),
            "or": lambda rows: rows | (rows >> source & 255) << target,
            "xor": lambda rows: rows ^ (rows >> source & 255) << target,
        }[play.operator]
    constant = _constant(play, seating) << target
    if play.operator == "and":
        return (constant | others).__and__
    return constant.__or__ if play.operator == "or" else constant.__xor__


@cache
def _all_moves(player: int, holder: int, seating: Seating) -> tuple[_Move, ...]:
    return tuple(
        _Move(sum(_unit(card, holder) for card in play.cards), _change(play, seating), play)
        for play in plays_from(PLAYERS[player], CARDS)
    )


def _affordable(moves: Iterable[_Move], stock: int) -> list[_Move]:
    return [move for move in moves if (stock - move[0]) & _GUARDS == _GUARDS]


class Search:
    """The plays that some cards allow from one table, and the plans that they make."""

    def __init__(self, table: Table, supplies: Supplies, budget: Budget) -> None:
        rows = table.center | table.a << WIDTH | table.seen_by("b", table.b) << 2 * WIDTH
        stock = _GUARDS + sum(
            _unit(card, holder) * min(count, 2 ** (_FIELD - 1) - 1)
            for holder, cards in enumerate(supplies)
            for card, count in Counter(cards).items()
        )
        self.start: Node = rows, stock, 0, ()
        self.longest = sum(card in OPERATORS for cards in supplies for card in cards)
        self.searched = 0
        """Every plan of up to this many plays has been offered."""
        self._seating = table.seating
        self._spend = budget.spend
        both = _all_moves(0, 0, table.seating) + _all_moves(1, len(supplies) - 1, table.seating)
        self._moves = _affordable(both, stock)
        self._onto_center = [move for move in self._moves if move.play.target == "center"]
        self._from_own = [move for move in self._onto_center if move.play.source == "own"]
        self._from_hand = [move for move in self._onto_center if move.play.source != "own"]
        self._moves_by_stock: dict[int, list[_Move]] = {}
        self._endings_by_stock: dict[int, list[_Move]] = {}

    def inseparable(self, goals: Sequence[int]) -> bool:
        """Whether a goal tells apart two columns that start alike and no card can tell apart."""
        rows = [self.start[0] >> shift for shift in (0, WIDTH, 2 * WIDTH)]
        rows += {_constant(move.play, self._seating) for move in self._moves}
        seen: dict[tuple[int, ...], list[int]] = {}
        for column in range(WIDTH):
            wanted = [goal >> column & 1 for goal in goals]
            if seen.setdefault(tuple(row >> column & 1 for row in rows), wanted) != wanted:
                return True
        return False

    def following(self, layer: Iterable[Node], goals: Sequence[int], spare: int) -> Iterator[Node]:
        """Each distinct position one play on, from which `spare` more plays might reach the goals.

        The cards left say how many plays were made, so no position belongs to two layers.
        """
        seen: dict[tuple[int, int], set[int]] = {}
        for rows, stock, stage, plan in layer:
            moves = self._moves_by_stock.get(stock)
            if moves is None:
                moves = self._moves_by_stock[stock] = _affordable(self._moves, stock)
            self._spend(len(moves) + 1)
            goal = goals[stage] if stage < len(goals) else -1
            in_time = len(goals) - stage <= spare
            for cost, change, play in moves:
                after = change(rows)
                # A play that changes nothing is of use only to claim a repeated goal.
                if after & 255 == goal:
                    key = stock - cost, stage + 1
                elif in_time and after != rows:
                    key = stock - cost, stage
                else:
                    continue
                alike = seen.setdefault(key, set())
                if after not in alike:
                    alike.add(after)
                    yield after, key[0], key[1], (*plan, play)

    def endings(self, node: Node) -> dict[int, Play]:
        """Each value that one more play can give the center, with a play that does."""
        rows, stock, _, _ = node
        moves = self._endings_by_stock.get(stock)
        if moves is None:
            moves = self._endings_by_stock[stock] = _affordable(self._onto_center, stock)
        self._spend(len(moves) // 4 + 1)
        return {change(rows) & 255: play for _, change, play in moves}

    def centers(self, goals: Sequence[int]) -> set[int]:
        """Every value that the center can be given, in any number of plays, after the goals."""
        found: set[int] = set()
        layer = [self.start]
        for spare in range(self.longest - 2, -2, -1):
            found.update(*(self.endings(node) for node in layer if node[2] == len(goals)))
            layer = list(self.following(layer, goals, spare)) if spare >= 0 else []
        return found

    def plans(self, goals: Sequence[int], most_plays: int | None = None) -> Iterator[Plan]:
        """Plans that reach the goals in turn, shortest first."""
        most_plays = self.longest if most_plays is None else min(most_plays, self.longest)
        *earlier, goal = goals
        from_hand: dict[int, list[_Move]] = {}
        fresh: Iterable[Node] = [self.start]
        layer: list[Node] = []
        for plays in range(1, most_plays + 1):
            room, layer = MOST_POSITIONS - len(layer), []
            for node in fresh:
                layer.append(node)
                if len(layer) > room:
                    raise OutOfRoomError
                rows, stock, stage, plan = node
                if stage < len(earlier):
                    continue
                center, a, b = rows & 255, rows >> WIDTH & 255, rows >> 2 * WIDTH
                moves = from_hand.get(center)
                if moves is None:
                    moves = from_hand[center] = _reaching(self._from_hand, center, goal)
                if goal in (center & a, center | a, center ^ a, center & b, center | b, center ^ b):
                    moves = moves + _reaching(self._from_own, rows, goal)
                if center == goal:  # a repeated goal, which a play elsewhere also claims
                    moves = _reaching(self._moves, rows, goal)
                if moves:
                    yield from ((*plan, move.play) for move in _affordable(moves, stock))
            self.searched = plays
            fresh = self.following(layer, earlier, most_plays - plays - 1)


def _reaching(moves: Iterable[_Move], rows: int, goal: int) -> list[_Move]:
    return [move for move in moves if move[1](rows) & 255 == goal]
