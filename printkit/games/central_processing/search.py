"""Breadth-first search for plans, one position at a time, tuned for speed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from printkit.games.central_processing.cards import all_ones, operator_count
from printkit.games.central_processing.moves import Move, Moves, Supplies, place_of
from printkit.games.central_processing.plays import Play, Table
from printkit.games.proof import Budget, OutOfRoomError

Plan = tuple[Play, ...]
Node = tuple[int, int, int, Plan]
"""The registers, the cards left, the number of goals reached, and the plays that led here."""
_Sets = dict[tuple[int, int], set[int]]
"""Registers, by the cards left and the number of goals reached."""
_Finish = tuple[int, int, Move]
"""A move that wins if the registers, under a mask, have a value."""

MOST_POSITIONS = 1_000_000
"""How many a search for plans may hold at once. Each takes about 300 bytes."""


class Search:
    """The plays that some cards allow from one table, and the plans that they make."""

    def __init__(self, table: Table, supplies: Supplies, budget: Budget) -> None:
        moves = Moves(table, supplies)
        self.start: Node = moves.rows, moves.stock, 0, ()
        self.longest = sum(map(operator_count, supplies))
        self.searched = 0
        """Every plan of up to this many plays has been offered."""
        self._width = table.width
        self._spend = budget.spend
        self._moves = moves

    def following(self, layer: Iterable[Node], goals: Sequence[int], spare: int) -> Iterator[Node]:
        """Each distinct position one play on, from which `spare` more plays might reach the goals.

        The cards left say how many plays were made, so no position belongs to two layers.
        """
        seen: _Sets = defaultdict(set)
        for rows, stock, stage, plan in layer:
            moves = self._moves.allowed_by(stock)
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
                alike = seen[key]
                if after not in alike:
                    alike.add(after)
                    yield after, key[0], key[1], (*plan, play)

    def endings(self, nodes: Iterable[Node]) -> set[int]:
        """Each value that one more play can give the center, from any of some positions."""
        by_stock: dict[int, list[int]] = {}
        for rows, stock, _, _ in nodes:
            by_stock.setdefault(stock, []).append(rows)
        found: set[int] = set()
        for stock, positions in by_stock.items():
            found.update(self._endings(stock, positions))
        return found

    def endings_of(self, node: Node) -> list[int]:
        """The same of one position, with repeats."""
        return self._endings(node[1], node[:1])

    def _endings(self, stock: int, positions: Collection[int]) -> list[int]:
        found: list[int] = []
        moves = 0
        for offer in self._moves.offers(stock):
            count, from_center, from_own = offer.endings
            moves += count
            for rows in positions if count else ():
                found += from_center[rows & 255 :: 256]
                for change in from_own:
                    found.append(change(rows) & 255)
        self._spend((moves // 4 + 1) * len(positions))
        return found

    def centers(self, goals: Sequence[int]) -> set[int]:
        """Every value that the center can be given, in any number of plays, after the goals.

        No plan is wanted, so positions that have the same cards and goals left move together.
        """
        found: set[int] = set()
        rows, stock, stage, _ = self.start
        layer = {(stock, stage): {rows}}
        for spare in range(self.longest - 2, -2, -1):
            for (stock, stage), positions in layer.items():
                if stage == len(goals):
                    found.update(self._endings(stock, positions))
            layer = self._following_sets(layer, goals, spare) if spare >= 0 else {}
        return found

    def _following_sets(self, layer: _Sets, goals: Sequence[int], spare: int) -> _Sets:
        """The same positions as `following` gives, for the same steps."""
        found: _Sets = defaultdict(set)
        for (stock, stage), positions in layer.items():
            moves = self._moves.allowed_by(stock)
            self._spend((len(moves) + 1) * len(positions))
            for cost, change, _ in moves:
                moved = {after for rows in positions if (after := change(rows)) != rows}
                if stage < len(goals):
                    claims = {each for each in map(change, positions) if each & 255 == goals[stage]}
                    found[stock - cost, stage + 1] |= claims
                    moved -= claims
                if len(goals) - stage <= spare:
                    found[stock - cost, stage] |= moved
        return {key: positions for key, positions in found.items() if positions}

    def plans(self, goals: Sequence[int], most_plays: int | None = None) -> Iterator[Plan]:
        """Plans that reach the goals in turn, shortest first."""
        most_plays = self.longest if most_plays is None else min(most_plays, self.longest)
        *earlier, goal = goals
        by_center: dict[int, list[_Finish]] = {}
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
                finishes = by_center.get(rows & 255)
                if finishes is None:
                    finishes = by_center[rows & 255] = self._finishes(rows & 255, goal)
                for mask, value, move in finishes:
                    if rows & mask == value and self._moves.affordable(move, stock):
                        yield *plan, move.play
            self.searched = plays
            fresh = self.following(layer, earlier, most_plays - plays - 1)

    @cached_property
    def _onto_center(self) -> list[tuple[Move, int]]:
        """Those from the hand come first."""
        moves = (each for each in self._with_places if each[0].play.target == "center")
        return sorted(moves, key=lambda each: each[1] > 0)

    @cached_property
    def _with_places(self) -> list[tuple[Move, int]]:
        """Each move, with the place of its source if that is the player's own register."""
        return [
            (move, place_of(move.play.player) * (move.play.source == "own"))
            for move in self._moves.all
        ]

    def _finishes(self, center: int, goal: int) -> list[_Finish]:
        """The moves that can turn this center into the goal."""
        ones, found = all_ones(self._width), []
        repeated = center == goal  # then a play elsewhere claims it too
        for move, place in self._with_places if repeated else self._onto_center:
            wrong_by_0 = move.change(center) & 255 ^ goal
            if not place:
                if not wrong_by_0:
                    found.append((0, 0, move))
                continue
            wrong_by_1 = move.change(center | ones << place) & 255 ^ goal
            if not wrong_by_0 & wrong_by_1:
                found.append(((wrong_by_0 | wrong_by_1) << place, wrong_by_0 << place, move))
        return found
