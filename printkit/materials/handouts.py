"""Which setups a build prints: one run for everybody, or a run for each group."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from printkit.config.schema import MOST_SETUPS
from printkit.errors import InputError, Problem
from printkit.games.proof import each_par_in_turn
from printkit.materials.classroom import LEVEL_SYMBOLS, Kit
from printkit.materials.seam import Handout
from printkit.progress import tracked
from printkit.seeds import random_for

if TYPE_CHECKING:
    from printkit.materials.job import Job


def handouts_of(job: "Job[Any]") -> list[Handout[Any]]:
    config, setups, count = job.config, job.setups, job.config.setups.count
    if not job.classroom.pupils:
        found = each_par_in_turn(setups.generate, setups.pars(), count, config.seed, job.progress)
        return _numbered(job, found, None)
    if count * len(job.classroom.kits) > MOST_SETUPS:
        message = f"{count} for each group is over the limit of {MOST_SETUPS:,} in all. Lower it."
        raise InputError(Problem(message, "setups.count"))
    handouts = []
    for kit in tracked(job.classroom.kits, "Proving setups", job.progress):
        pars = _pars_at(setups.pars(), kit.level)
        found = [
            setups.generate(
                pars[index * len(pars) // count], random_for(config.seed, "kit", kit.number, index)
            )
            for index in range(count)
        ]
        handouts += _numbered(job, found, kit)
    return handouts


def _pars_at(pars: Sequence[int], level: int | None) -> Sequence[int]:
    """Level 1 leaves out the hardest par, and level 3 the easiest."""
    return {1: pars[:-1], 3: pars[1:]}.get(level or 2) or pars


def _numbered(job: "Job[Any]", found: Sequence[Any], kit: Kit | None) -> list[Handout[Any]]:
    setups, handouts = job.setups, []
    for number, proved in enumerate(sorted(found, key=setups.rank), 1):
        title: str = job.words("setup.title", number=number)
        if kit:
            title = f"{job.kit_name(kit)} · {title} {LEVEL_SYMBOLS.get(kit.level or 0, '')}".strip()
        code = setups.record(proved)["code"]
        handouts.append(Handout(title, code, setups.rank(proved)[0], proved, kit))
    return handouts
