"""Who gets which questions."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from hashlib import sha256
from random import Random
from string import ascii_uppercase

from printkit.config.pupil_choice import chosen_numbers
from printkit.config.roster import Pupil
from printkit.config.schema import Config
from printkit.frozen import frozen
from printkit.games.codes import ALPHABET
from printkit.games.exercises import Question, Section, Syllabus
from printkit.plan.classroom import LEVEL_SYMBOLS
from printkit.progress import Progress, tracked
from printkit.seeds import random_for

_ID_LENGTH = 4


@frozen
class Version:
    """One set of questions, with their answers."""

    id: str
    level: int
    sections: tuple[Section, ...]
    lesson: int = 0
    """In a workbook, the lesson that it is for."""

    @property
    def questions(self) -> list[Question]:
        """In the order that sheets, keys and the manifest number them, from 1."""
        return [question for section in self.sections for question in section.questions]

    @property
    def marks(self) -> int:
        """A test's total."""
        return sum(section.marks * len(section.questions) for section in self.sections)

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


@frozen
class Pack:
    """One pupil's copy of a version. `number` is the place in the class list, and 0 on a spare."""

    version: Version
    pupil: Pupil
    number: int


def plan_packs(
    config: Config, syllabus: Syllabus, pupils: Sequence[Pupil], progress: Progress
) -> tuple[Pack, ...]:
    count, ticket = config.worksheets.questions, config.worksheets.exit_ticket
    # An ID follows from the pupil and what is asked, so another week's key has other IDs.
    asked = str(syllabus.chosen), syllabus.scope.seed_text, str(count), str(ticket)
    return hand_out(
        readers_of(config, pupils, config.worksheets.versions, asked),
        lambda name, level: syllabus.sheet(config.seed, name, level, count, ticket),
        progress,
    )


@frozen
class Reader:
    """Who gets a pack, and of which version. `name` seeds its questions, and `id` is printed."""

    pupil: Pupil
    number: int
    name: str
    id: str
    level: int


def readers_of(
    config: Config,
    pupils: Sequence[Pupil],
    versions: int | None,
    asked: Sequence[str] = (),
    seats: Sequence[int] = (),
) -> list[Reader]:
    """Each pupil and then the spares, or only those whose pages are printed again.

    Lettered `versions` go round by the pupils' `seats`, or else by their places in the list.
    """
    spares = config.class_.spare_sheets + (0 if pupils else versions or 1)
    everyone = [*pupils, *(Pupil(f"spare #{number}") for number in range(spares))]
    levels = [pupil.level or config.worksheets.level for pupil in everyone]
    mixed, ids, readers = len({*levels}) > 1, set[str](), []
    for index, (pupil, level) in enumerate(zip(everyone, levels, strict=True)):
        if versions:
            name = mark = ascii_uppercase[
                (seats[index] if index < len(seats) else index) % versions
            ]
        else:
            name = pupil.identity
            mark = _new_id(random_for(config.seed, "id", name, level, *asked), ids)
        mark += f" {LEVEL_SYMBOLS[level]}" * mixed
        readers.append(Reader(pupil, (index + 1) * (index < len(pupils)), name, mark, level))
    chosen = chosen_numbers(config.class_.only, pupils)
    return [readers[number - 1] for number in chosen] or readers


def hand_out(
    readers: Sequence[Reader],
    questions: Callable[[str, int], Sequence[Section]],
    progress: Progress,
    lesson: int = 0,
) -> tuple[Pack, ...]:
    """`questions` sets a version's, from its name and its level."""
    versions: dict[str, Version] = {}
    for each in tracked(readers, "Setting questions", progress):
        if each.id not in versions:
            sections = tuple(questions(each.name, each.level))
            versions[each.id] = Version(each.id, each.level, sections, lesson)
    return tuple(Pack(versions[each.id], each.pupil, each.number) for each in readers)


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


def by_shape(packs: Iterable[Pack]) -> list[list[Pack]]:
    """Those that number their questions alike. A level may run out of questions on a topic."""
    alike: dict[tuple[int, ...], list[Pack]] = {}
    for pack in packs:
        shape = tuple(len(section.questions) for section in pack.version.sections)
        alike.setdefault(shape, []).append(pack)
    return list(alike.values())
