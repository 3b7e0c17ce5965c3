"""Which setups a build prints: one run for everybody, or a run for each group."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from printkit.frozen import frozen
from printkit.games.proof import each_par_in_turn
from printkit.plan.classroom import Classroom, Kit
from printkit.plan.game import SetupFinder
from printkit.progress import Progress, tracked
from printkit.seeds import random_for


@frozen
class PlannedSetup:
    number: int
    """Its place in its run, from 1 for the easiest."""
    kit: Kit | None
    par: int
    proved: Any
    """The game's own value: the position and its solution."""
    record: Mapping[str, Any]
    """The same as plain JSON values, for the manifest."""
    lesson: int = 0
    """In a unit, the lesson that it was chosen for."""

    @property
    def code(self) -> str:
        return str(self.record["code"])


def plan_setups(
    finder: SetupFinder[Any], classroom: Classroom, count: int, seed: str, progress: Progress
) -> tuple[PlannedSetup, ...]:
    """So many setups or, with a class, so many for each kit."""
    if not classroom.pupils:
        found = each_par_in_turn(finder.generate, finder.pars(), count, seed, progress)
        return tuple(_numbered(finder, found, None))
    runs: dict[Kit, list[Any]] = {kit: [] for kit in classroom.kits}
    pars = {kit: _pars_at(finder.pars(), kit.level) for kit in runs}
    # Round by round, so that a higher count only adds to each kit's run.
    for index, kit in tracked(list(product(range(count), runs)), "Proving setups", progress):
        random = random_for(seed, "kit", kit.number, index)
        runs[kit].append(finder.generate(pars[kit][index % len(pars[kit])], random))
    return tuple(setup for kit, found in runs.items() for setup in _numbered(finder, found, kit))


def _pars_at(pars: Sequence[int], level: int | None) -> Sequence[int]:
    """Level 1 leaves out the hardest par, and level 3 the easiest."""
    return {1: pars[:-1], 3: pars[1:]}.get(level or 2) or pars


def _numbered(
    finder: SetupFinder[Any], found: Sequence[Any], kit: Kit | None
) -> list[PlannedSetup]:
    return [
        PlannedSetup(number, kit, finder.rank(proved)[0], proved, finder.record(proved))
        for number, proved in enumerate(sorted(found, key=finder.rank), 1)
    ]
