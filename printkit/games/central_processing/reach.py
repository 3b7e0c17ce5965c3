"""A search of hands that carries whole sets of centers, where `search.py` is too slow.

Players meet only in the center. So a position is what each player still has, with every center that
goes with that, and one `bytes.translate` makes a play on all of them. Rows are as A reads them.
No goal may equal the one before it, nor the first goal the center.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from printkit.games.central_processing.cards import (
    EVERY_OPERATOR,
    NEGATED,
    WITH_A_SOURCE,
    apply,
    in_order,
    operator_count,
)
from printkit.games.central_processing.columns import (
    as_a_reads,
    pairs_apart,
    separable,
)
from printkit.games.central_processing.moves import Supplies, operator_as_a_sees
from printkit.games.central_processing.plays import Play, Player, Table, plays_from
from printkit.games.central_processing.search import Plan
from printkit.games.hands import without
from printkit.games.proof import Budget, OutOfRoomError

MOST_POSITIONS = 400_000
"""How many a search may hold. Each takes about 700 bytes."""
_STEPS_PER_PLAY, _STEPS_PER_OPTION = 2, 8
_EVERY_ROW, _EACH_BYTE = (int.from_bytes(bytes(each), "big") for each in (range(256), [1] * 256))

_Position = tuple[int, tuple["_Seat", ...]]
"""The number of goals reached, and what each player has."""
_Layer = dict[_Position, set[int]]


@lru_cache(maxsize=8192)
def _results(operator: str, source: int, width: int) -> bytes:
    """What each row becomes. Every operator with a source gives the same with the two exchanged."""
    if operator not in WITH_A_SOURCE:
        rows = bytes(apply(operator, row, width=width) for row in range(1 << width))
        return rows.ljust(256, b"\0")
    plain = apply(NEGATED.get(operator, operator), _EVERY_ROW, _EACH_BYTE * source).to_bytes(
        256, "big"
    )
    return plain.translate(_results("not", 0, width)) if operator in NEGATED else plain


@lru_cache(maxsize=4096)
def _useful_plays(player: Player, cards: tuple[str, ...]) -> list[tuple[Play, tuple[str, ...]]]:
    """With the cards that each leaves. One's own register matters only while it can be a source."""
    plays = ((play, without(cards, play.cards)) for play in plays_from(player, cards))
    return [
        (play, left)
        for play, left in plays
        if play.target == "center" or any(card in WITH_A_SOURCE for card in left)
    ]


class _Seat:
    """One player's register and cards. `owes` is whether they are bound to play again."""

    def __init__(
        self, reach: "Reach", player: Player, own: int, cards: tuple[str, ...], owes: bool
    ) -> None:
        self.reach, self.player, self.own, self.cards, self.owes = reach, player, own, cards, owes

    @cached_property
    def separates(self) -> int:
        return separable(self.reach.table, self.player, self.own, self.cards)

    @cached_property
    def options(self) -> list[tuple[Play, bytes, tuple[str, ...]]]:
        """Each useful play, with what it makes of each center or own row, and the cards left."""
        table, found = self.reach.table, []
        for play, left in _useful_plays(self.player, self.cards):
            source = self.own if play.source else 0
            if play.immediate:
                source = as_a_reads(table, self.player, play.immediate)
            operator = operator_as_a_sees(play, table.seating)
            found.append((play, _results(operator, source, table.width), left))
        self.reach.spend(_STEPS_PER_OPTION * len(found))
        return found


class Reach:
    """The centers that some hands can make after the `earlier` goals, play by play."""

    def __init__(
        self, table: Table, hands: Supplies, earlier: Sequence[int], budget: Budget
    ) -> None:
        self.table, self.spend = table, budget.spend
        self.longest = sum(map(operator_count, hands))
        self._hands, self._earlier = hands, earlier
        self._seats: dict[tuple[Player, int, tuple[str, ...], bool], _Seat] = {}
        self._layers: list[_Layer] = []
        self._most: int | None = None

    def centers(
        self, most: int | None = None, needed: Collection[Player] = (), wanted: int = 0
    ) -> Iterator[set[int]]:
        """Centers that 1 play makes, then 2, and so on. None that matters is missed or late.

        With a bound of `most` plays, only lines in which each `needed` player plays matter. And
        only lines that might end with the `wanted` pairs of columns apart.
        """
        table = self.table
        seats = tuple(
            self._seat(player, table.seen_by(player, own), in_order(hand), player in needed)
            for player, own, hand in zip(table.players, table.registers, self._hands, strict=True)
        )
        self._layers, self._most = [{(0, seats): {table.center}}], most
        room = MOST_POSITIONS
        for made in range(self.longest if most is None else most):
            layer: _Layer = {}
            for position, centers in self._layers[-1].items():
                rows = self._hopeful(position, centers, wanted)
                for _, after, results in self._steps(position, rows, made) if rows else ():
                    if after in layer:
                        layer[after].update(results)
                    else:
                        layer[after] = set(results)
                if len(layer) > room:
                    raise OutOfRoomError
            room -= len(layer)
            self._layers.append(layer)
            done = len(self._earlier)
            yield set().union(*(centers for (stage, _), centers in layer.items() if stage == done))

    def plan_to(self, center: int) -> Plan:
        """The plays to one of the centers that were last yielded."""
        position = next(
            position
            for position, centers in self._layers[-1].items()
            if position[0] == len(self._earlier) and center in centers
        )
        plan: Plan = ()
        self.spend = lambda steps=1: None  # the search is over, and its result must not be lost
        for made in reversed(range(len(self._layers) - 1)):
            play, position, center = next(self._ways_to(position, center, made))
            plan = (play, *plan)
        return plan

    def _ways_to(
        self, position: _Position, center: int, made: int
    ) -> Iterator[tuple[Play, _Position, int]]:
        for before, centers in self._layers[made].items():
            if sum(old is not new for old, new in zip(before[1], position[1], strict=True)) == 1:
                for row in sorted(centers):
                    for play, after, results in self._steps(before, bytes([row]), made):
                        if after == position and center in results:
                            yield play, before, row

    def _seat(self, player: Player, own: int, cards: tuple[str, ...], owes: bool) -> _Seat:
        """Seats that can do the same are one object."""
        seat = self._seats.get(key := (player, own, cards, owes))
        if seat is None:
            if not any(card in WITH_A_SOURCE for card in cards):
                own, cards = 0, tuple(card for card in cards if card in EVERY_OPERATOR)
            alike = player, own, cards, owes
            seat = self._seats[key] = self._seats.setdefault(alike, _Seat(self, *alike))
        return seat

    def _hopeful(self, position: _Position, centers: Iterable[int], wanted: int) -> bytes:
        """The centers that have apart already each wanted pair of columns that nobody can part."""
        for seat in position[1] if wanted else ():
            wanted &= ~seat.separates
        if not wanted:
            return bytes(centers)
        apart = pairs_apart(self.table.width)
        return bytes(center for center in centers if apart[center] & wanted == wanted)

    def _steps(
        self, position: _Position, centers: bytes, made: int
    ) -> Iterator[tuple[Play, _Position, bytes]]:
        """Under a bound, each play is its player's last or else binds them to another."""
        stage, seats = position
        bounded = self._most is not None
        spare = self._most - made - sum(seat.owes for seat in seats) if self._most else 2
        for index, seat in enumerate(seats):
            slack = spare - (not seat.owes)
            if slack < 0:
                continue
            player, head, tail = seat.player, seats[:index], seats[index + 1 :]
            finished = (*head, self._seat(player, 0, (), False), *tail)
            self.spend(len(seat.options) * (_STEPS_PER_PLAY + len(centers) // 32) + 1)
            for play, results, left in seat.options:
                if play.target == "own":
                    for own, kept in _own_rows(play, results, seat.own, centers) if slack else ():
                        changed = self._seat(player, own, left, bounded)
                        yield play, (stage, (*head, changed, *tail)), kept
                    continue
                following = [finished] * bounded
                if not bounded or (slack and left and left[0] in EVERY_OPERATOR):
                    following.append((*head, self._seat(player, seat.own, left, bounded), *tail))
                rows = centers.translate(results)
                if stage < len(self._earlier) and self._earlier[stage] in rows:
                    reached = bytes([self._earlier[stage]])
                    rows = rows.replace(reached, b"")
                    yield from ((play, (stage + 1, after), reached) for after in following)
                for after in following if rows else ():
                    yield play, (stage, after), rows


def _own_rows(play: Play, results: bytes, own: int, centers: bytes) -> Iterable[tuple[int, bytes]]:
    """What a play changes a player's own register to, with the centers for which it does."""
    if play.source != "center":
        return [(results[own], centers)] if results[own] != own else []
    found: dict[int, bytes] = {}
    for center in centers:
        if results[center] != own:
            found[results[center]] = found.get(results[center], b"") + bytes([center])
    return found.items()
