"""Pupils at their kits, and the steps that change that. No step touches more than two kits."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, count
from random import Random
from typing import NamedTuple

from printkit.seeds import random_for

_Levels = tuple[int, ...]


class Member(NamedTuple):
    """A pupil, as far as grouping cares."""

    place: int
    """In the class list."""
    identity: str
    label: str
    """The listed group to stay within. Those with none are grouped with each other."""
    level: int


class _Group(NamedTuple):
    members: tuple[Member, ...] = ()
    label: str = ""
    levels: _Levels = ()


class _Move(NamedTuple):
    """Two kits' pupils, shared out again so that the first kit has these levels."""

    cost: tuple[int, ...]
    kit: int
    other: int
    levels: _Levels


class Seating:
    def __init__(self, sizes: tuple[int, int], seed: str, in_order: bool) -> None:
        self._usual, self._most = sizes
        self._seed, self._in_order = seed, in_order
        self._groups: dict[int, _Group] = {}

    @property
    def kits(self) -> dict[int, tuple[Member, ...]]:
        """By number. A kit that has been left empty is not among them."""
        return {kit: self._groups[kit].members for kit in sorted(self._groups)}

    def seat(self, kit: int, members: Iterable[Member]) -> None:
        if ordered := tuple(sorted(members)):
            label = max(each.label for each in ordered)
            self._groups[kit] = _Group(ordered, label, _levels(ordered))
        else:
            self._groups.pop(kit, None)

    def reserve(self, kit: int, label: str) -> None:
        self._groups[kit] = _Group(label=label)

    def join(self, joiner: Member) -> None:
        """Into groups that are in use: as few pupils move as sizes and levels allow."""
        random = random_for(self._seed, "join", joiner.identity)
        kits = self._labelled(joiner.label)
        if not kits:
            self._join_as_first(joiner)
        elif not self._take_a_guests_seat(joiner, kits):
            self._make(self._best_join(joiner, self._ranked(kits, joiner, random)), random, joiner)

    def deal(self, joiner: Member, any_level: bool) -> None:
        """Into groups that are still being made, which must end up well shuffled.

        With `any_level`, the group that makes room is drawn from all levels.
        """
        random = random_for(self._seed, "join", joiner.identity)
        kits = self._labelled(joiner.label)
        if not kits or self._most == 1:
            self._join_as_first(joiner)
        elif self._in_order:
            self._append(joiner, kits[-2:])
        else:
            ranked = self._ranked(kits, joiner, random)
            move = self._best_join(joiner, ranked[:1] if any_level and self._tidy(kits) else ranked)
            self._shuffle_in(joiner, move, kits, random)

    def mend(self, kit: int) -> None:
        """After a pupil has left this kit, or changed level: with one other group, if it helps."""
        if not (group := self._groups.get(kit)):
            return
        first = group.members[0]
        random = random_for(self._seed, "mend", first.identity)
        others = [each for each in self._labelled(group.label) if each != kit]
        if others:
            moves = self._moves(kit, [0, *self._samples(self._ranked(others, first, random))], ())
            self._make(min(moves, key=lambda move: move.cost), random)
        elif len(group.members) == 1 and not group.label and (host := self._smallest_listed()):
            self.seat(kit, ())
            self._add(host, first)

    def _members(self, kit: int) -> tuple[Member, ...]:
        return self._groups.get(kit, _Group()).members

    def _add(self, kit: int, member: Member) -> None:
        self.seat(kit, (*self._members(kit), member))

    def _replace(self, kit: int, old: Member, *new: Member) -> None:
        self.seat(kit, (*(each for each in self._members(kit) if each != old), *new))

    def _labelled(self, label: str) -> list[int]:
        return sorted(kit for kit, group in self._groups.items() if group.label == label)

    def _unused_kit(self) -> int:
        return next(kit for kit in count(1) if kit not in self._groups)

    def _tidy(self, kits: Sequence[int]) -> bool:
        """Whether every group has the usual size, and at most one is mixed."""
        groups = [self._groups[kit].levels for kit in kits]
        mixed = sum(len(set(levels)) > 1 for levels in groups)
        return mixed <= 1 and all(len(levels) == self._usual for levels in groups)

    def _has_neighbour(self, kit: int, member: Member, gap: int) -> bool:
        return any(abs(each.place - member.place) == gap for each in self._members(kit))

    def _ranked(self, kits: Sequence[int], member: Member, random: Random) -> list[int]:
        """The order that decides between moves which are equally good."""

        def distance(kit: int) -> int:
            return min(abs(each.place - member.place) for each in self._members(kit))

        return sorted(kits, key=distance if self._in_order else lambda _: random.random())

    def _samples(self, kits: Iterable[int]) -> list[int]:
        """Groups of the same levels are as good as each other, so a step weighs only two."""
        alike: dict[_Levels, list[int]] = {}
        found = []
        for kit in kits:
            if len(seen := alike.setdefault(self._groups[kit].levels, [])) < 2:
                seen.append(kit)
                found.append(kit)
        return found

    def _smallest_listed(self) -> int | None:
        """Where the only pupil with no label is a guest, so as not to play alone."""
        sizes = {kit: len(group.members) for kit, group in self._groups.items() if group.label}
        with_room = (kit for kit in sorted(sizes) if sizes[kit] < self._most)
        return min(with_room, key=sizes.__getitem__, default=None)

    def _guests(self, kits: Iterable[int]) -> Iterator[tuple[int, Member]]:
        for kit in kits:
            if self._groups[kit].label:
                yield from ((kit, each) for each in self._members(kit) if not each.label)

    def _join_as_first(self, joiner: Member) -> None:
        if joiner.label:
            reserved = (kit for kit in self._labelled(joiner.label) if not self._members(kit))
            self._add(next(reserved, None) or self._unused_kit(), joiner)
        elif self._most == 1:
            self._add(self._unused_kit(), joiner)
        elif found := next(self._guests(sorted(self._groups)), None):
            self._replace(*found)
            self.seat(self._unused_kit(), (found[1], joiner))
        else:
            self._add(self._smallest_listed() or self._unused_kit(), joiner)

    def _take_a_guests_seat(self, joiner: Member, kits: Sequence[int]) -> bool:
        for kit, guest in self._guests(kits):
            if len(self._members(kit)) == self._most:
                self._replace(kit, guest, joiner)
                self.join(guest)
                return True
        return False

    def _append(self, joiner: Member, last_kits: Sequence[int]) -> None:
        """Groups of the usual size in the list's order. The last one or two share what is over."""
        waiting = [*(each for kit in last_kits for each in self._members(kit)), joiner]
        for kit in (*last_kits, self._unused_kit()):
            left = len(waiting)
            size = left if left <= self._most else min(self._usual, (left + 1) // 2)
            self.seat(kit, waiting[:size])
            del waiting[:size]

    def _shuffle_in(self, joiner: Member, move: _Move, kits: Sequence[int], random: Random) -> None:
        """Left to fill the free seats, neighbours in the list would end up together."""
        if move.other:
            splits = move.other not in self._groups
            self._make(move, random, joiner)
            if splits and joiner in (moved := self._members(move.other)):
                # Or else the highest numbers would go to the end of the list.
                self.seat(move.other, self._members(move.kit))
                self.seat(move.kit, moved)
            return
        self._add(move.kit, joiner)
        seats = [(kit, each) for kit in kits for each in self._members(kit)]
        peers = [(kit, each) for kit, each in seats if each.level == joiner.level]
        if len(peers) < len(seats):
            # Whoever waits for a partner of their level gets the next in the list, so part those.
            apart = [(kit, each) for kit, each in peers if kit != move.kit]
            for gap in (2, 1):
                peers = [seat for seat in apart if self._has_neighbour(*seat, gap)] or peers
        kit, peer = random.choice(peers)
        if kit != move.kit:
            self._replace(kit, peer, joiner)
            self._replace(move.kit, joiner, peer)

    def _best_join(self, joiner: Member, ranked: Sequence[int]) -> _Move:
        kits = self._samples(ranked)
        others = [0, self._unused_kit(), *kits]
        moves = (move for kit in kits for move in self._moves(kit, others, (joiner.level,)))
        return min(moves, key=lambda move: move.cost)

    def _moves(self, kit: int, others: Iterable[int], joining: _Levels) -> Iterator[_Move]:
        """An `other` of 0 leaves every other kit alone."""
        own, sizes = self._groups[kit].levels, (self._usual, self._most)
        for other in others:
            theirs = self._groups.get(other, _Group()).levels
            if other != kit and (best := _best_cut(own, theirs, joining, bool(other), *sizes)):
                yield _Move(best[0], kit, other, best[1])

    def _make(self, move: _Move, random: Random, *joiners: Member) -> None:
        """Whoever can stay at their kit does."""
        own, theirs = list(self._members(move.kit)), list(self._members(move.other))
        if not self._in_order:
            random.shuffle(own)
            random.shuffle(theirs)
        wanted, first, second = Counter(move.levels), list[Member](), list[Member]()
        for member in (*own, *joiners, *theirs):
            (first if wanted[member.level] > 0 else second).append(member)
            wanted[member.level] -= 1
        self.seat(move.kit, first)
        self.seat(move.other, second)


def _levels(members: Iterable[Member]) -> _Levels:
    return tuple(sorted(each.level for each in members))


@cache
def _best_cut(
    own: _Levels, theirs: _Levels, joining: _Levels, two_kits: bool, usual: int, most: int
) -> tuple[tuple[int, ...], _Levels] | None:
    """The cost of the best way to share these pupils out, and the levels at the first kit.

    Sizes count first, then levels, and then how many kits and pupils are disturbed.
    """
    everyone = tuple(sorted(own + theirs + joining))
    before = [_faults(own, usual), _faults(theirs, usual)]
    found = []
    for size in range(len(everyone) + 1) if two_kits else [len(everyone)]:
        if max(size, len(everyone) - size) > most:
            continue
        for first in set(combinations(everyone, size)):
            second = tuple((Counter(everyone) - Counter(first)).elements())
            after = [_faults(first, usual), _faults(second, usual)]
            change = [a + b - c - d for a, b, c, d in zip(*after, *before, strict=True)]
            moved = (Counter(own) - Counter(first)) + (Counter(theirs) - Counter(second))
            found.append(((*change, two_kits, moved.total()), first))
    return min(found, default=None)


def _faults(levels: _Levels, usual: int) -> tuple[int, ...]:
    """What is wrong with a group, worst first."""
    if not levels:
        return 0, 0, 0, 0, 0
    size, mixed = len(levels), levels[0] != levels[-1]
    outnumbered = size - max(Counter(levels).values())
    # A group too large counts a little worse than one too small, or a remainder of 2 makes many.
    misfit = 2 * (size - usual) ** 2 + (size > usual > 3)
    # A group of an odd size is the next to change, so mixed levels do not last there.
    return size == 1 < usual, misfit, mixed, mixed and size == usual, outnumbered
