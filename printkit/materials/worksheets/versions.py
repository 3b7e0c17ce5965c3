"""Who gets which questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase
from typing import Any

from printkit.config.roster import Pupil
from printkit.games.codes import ALPHABET
from printkit.games.exercises import Section
from printkit.materials.classroom import LEVEL_SYMBOLS
from printkit.materials.job import Job
from printkit.progress import tracked
from printkit.seeds import random_for

_ID_LENGTH = 4


@dataclass(frozen=True, eq=False)
class Version:
    id: str
    level: int
    sections: Sequence[Section]


@dataclass(frozen=True)
class Copy:
    """One printed pack. `number` is the place in the class list, and 0 on a spare."""

    version: Version
    pupil: Pupil
    number: int


def copies_of(job: Job[Any]) -> list[Copy]:
    config, pupils = job.config, job.classroom.pupils
    settings, syllabus = config.worksheets, job.game.syllabus(config)
    spares = config.class_.spare_sheets + (0 if pupils else settings.versions or 1)
    readers = [*pupils, *(Pupil(f"spare #{number}") for number in range(spares))]
    mixed = len({reader.level or settings.level for reader in readers}) > 1
    asked = (
        str(syllabus.chosen),
        syllabus.scope.seed_text,
        str(settings.questions),
        str(settings.exit_ticket),
    )
    versions: dict[tuple[str, int], Version] = {}
    ids: set[str] = set()
    copies = []
    for index, reader in enumerate(tracked(readers, "Setting questions", job.progress)):
        level = reader.level or settings.level
        name = ascii_uppercase[index % settings.versions] if settings.versions else reader.identity
        if (name, level) not in versions:
            mark = (
                name
                if settings.versions
                else _new_id(random_for(config.seed, "id", name, level, *asked), ids)
            )
            sections = syllabus.sheet(
                config.seed, name, level, settings.questions, settings.exit_ticket
            )
            symbol = f" {LEVEL_SYMBOLS[level]}" if mixed else ""
            versions[name, level] = Version(mark + symbol, level, sections)
        copies.append(Copy(versions[name, level], reader, index + 1 if index < len(pupils) else 0))
    return copies


def _new_id(random: Random, taken: set[str]) -> str:
    """It follows from the pupil and what is asked, so another week's key has other IDs."""
    while (new := "".join(random.choices(ALPHABET, k=_ID_LENGTH))) in taken:
        pass
    taken.add(new)
    return new


def records_of(copies: Sequence[Copy]) -> list[dict[str, Any]]:
    """The manifest knows pupils by their place in the list, never by name."""
    pupils: dict[Version, list[int]] = {}
    for copy in copies:
        pupils.setdefault(copy.version, []).extend([copy.number] if copy.number else [])
    return [
        {
            "id": version.id,
            "level": version.level,
            "pupils": numbers,
            "questions": [
                {
                    "number": number,
                    "topic": each.topic,
                    "givens": each.givens,
                    "answer": each.answer,
                }
                for number, each in enumerate(
                    (each for section in version.sections for each in section.questions), 1
                )
            ],
        }
        for version, numbers in pupils.items()
    ]
