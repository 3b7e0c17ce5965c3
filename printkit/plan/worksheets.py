"""Who gets which questions."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from random import Random
from string import ascii_uppercase

from printkit.config.roster import Pupil
from printkit.config.schema import Config
from printkit.games.codes import ALPHABET
from printkit.games.exercises import Question, Section, Syllabus
from printkit.plan.classroom import LEVEL_SYMBOLS
from printkit.progress import Progress, tracked
from printkit.seeds import random_for

_ID_LENGTH = 4


@dataclass(frozen=True)
class Version:
    """One set of questions, with their answers."""

    id: str
    level: int
    sections: tuple[Section, ...]

    @property
    def questions(self) -> list[Question]:
        """In the order that sheets, keys and the manifest number them, from 1."""
        return [question for section in self.sections for question in section.questions]

    @cached_property
    def check(self) -> str:
        return check_code(self.questions)


def check_code(questions: Iterable[Question]) -> str:
    """Ties a sheet to its key: an ID can have other questions under another seed or release."""
    asked = json.dumps(
        [(each.topic, each.givens, each.answer) for each in questions], sort_keys=True
    )
    return "".join(
        ALPHABET[byte % len(ALPHABET)] for byte in sha256(asked.encode()).digest()[:_ID_LENGTH]
    )


@dataclass(frozen=True)
class Pack:
    """One pupil's copy of a version. `number` is the place in the class list, and 0 on a spare."""

    version: Version
    pupil: Pupil
    number: int


def plan_packs(
    config: Config, syllabus: Syllabus, pupils: Sequence[Pupil], progress: Progress
) -> tuple[Pack, ...]:
    """A pack for each pupil, and then the spares."""
    settings, seed = config.worksheets, config.seed
    spares = config.class_.spare_sheets + (0 if pupils else settings.versions or 1)
    readers = [*pupils, *(Pupil(f"spare #{number}") for number in range(spares))]
    mixed = len({reader.level or settings.level for reader in readers}) > 1
    count, ticket = settings.questions, settings.exit_ticket
    asked = str(syllabus.chosen), syllabus.scope.seed_text, str(count), str(ticket)
    versions: dict[tuple[str, int], Version] = {}
    ids: set[str] = set()
    packs = []
    for index, reader in enumerate(tracked(readers, "Setting questions", progress)):
        level = reader.level or settings.level
        name = ascii_uppercase[index % settings.versions] if settings.versions else reader.identity
        if (name, level) not in versions:
            # An ID follows from the pupil and what is asked, so another week's key has other IDs.
            random = random_for(seed, "id", name, level, *asked)
            mark = name if settings.versions else _new_id(random, ids)
            symbol = f" {LEVEL_SYMBOLS[level]}" if mixed else ""
            sections = syllabus.sheet(seed, name, level, count, ticket)
            versions[name, level] = Version(mark + symbol, level, tuple(sections))
        packs.append(Pack(versions[name, level], reader, index + 1 if index < len(pupils) else 0))
    return tuple(packs)


def _new_id(random: Random, taken: set[str]) -> str:
    while (new := "".join(random.choices(ALPHABET, k=_ID_LENGTH))) in taken:
        pass
    taken.add(new)
    return new


def by_version(packs: Iterable[Pack]) -> list[list[Pack]]:
    """The packs of each version, in the order that the versions first appear."""
    alike: dict[str, list[Pack]] = {}
    for pack in packs:
        alike.setdefault(pack.version.id, []).append(pack)
    return list(alike.values())
