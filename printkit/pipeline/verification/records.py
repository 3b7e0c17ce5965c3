"""The manifest's setups and worksheets, held against the checkers and against the config."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from printkit.checkers.objections import (
    ObjectionError,
    Record,
    require,
    require_configured,
)
from printkit.config.schema import Config
from printkit.editions.edition import Checks
from printkit.errors import InputError
from printkit.games.exercises import TICKET_QUESTIONS
from printkit.games.proof import IllegalMoveError
from printkit.pipeline.planning import contents_of
from printkit.plan.records import read_questions
from printkit.plan.worksheets import check_code
from printkit.progress import Progress, tracked

MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)
"""What reading a record that someone has edited can raise."""


class Asked(NamedTuple):
    """What the config asks for, beyond the settings of a setup or a question."""

    materials: frozenset[str]
    listed: bool
    """Whether a class list gave the pupils, with their levels."""
    pupils: int
    """The head count, where there is one and no list."""
    lessons: tuple[int, ...] = ()
    """Those of a unit that were built."""
    reprinted: tuple[int, ...] = ()
    """The pupils whose own pages alone were built."""


def objection(where: str, check: Callable[..., object], *arguments: object) -> list[str]:
    """What a check objects to, if anything."""
    try:
        check(*arguments)
    except (ObjectionError, IllegalMoveError, InputError) as error:
        return [f"{where}: {str(error).rstrip('.')}."]
    except MALFORMED:
        return [f"{where}: the record is incomplete or malformed."]
    return []


def of_setups(
    setups: Sequence[Record], config: Config, asked: Asked, checks: Checks, progress: Progress
) -> Iterator[str]:
    for number, record in enumerate(tracked(setups, "Checking setups", progress), 1):
        yield from objection(f"setups, number {number}", checks.setup, record)
    check = _check_lessons if asked.lessons else _check_runs
    yield from objection("setups", check, setups, config.setups.count, asked)


def _check_lessons(setups: Sequence[Record], count: int, asked: Asked) -> None:
    if expected(setups, asked, "setups", "slides", "guide"):
        wanted = [number for number in asked.lessons for _ in range(count)]
        found = [record["lesson"] for record in setups]
        require(found == wanted, f"they are not {count} for each of the config's lessons")
        _require_different(setups)


def _require_different(setups: Sequence[Record]) -> None:
    require(len({record["code"] for record in setups}) == len(setups), "one is there twice")


def _check_runs(setups: Sequence[Record], count: int, asked: Asked) -> None:
    if not expected(setups, asked, "setups"):
        return
    runs = Counter(record.get("kit") for record in setups)
    kits = list(range(1, len(runs) + 1)) if asked.listed or asked.pupils else [None]
    require(list(runs) == kits, "their kits are not those of the config's class")
    for kit, found in runs.items():
        whose = f"kit {kit} has" if kit else "there are"
        require(found == count, f"{whose} {found}, but the config's setups.count is {count}")
    require(not any("lesson" in record for record in setups), "one is of a unit, and there is none")
    _require_different(setups)


def expected(records: Sequence[Record], asked: Asked, *materials: str) -> bool:
    """Whether there are any. There must be if, and only if, one of the materials is asked for."""
    if asked.materials.intersection(materials):
        require(records, "the config asks for them, and the manifest has none")
    else:
        require(not records, "the manifest has some, and the config asks for none")
    return bool(records)


def of_worksheets(
    sheets: Sequence[Record], config: Config, asked: Asked, checks: Checks, progress: Progress
) -> Iterator[str]:
    for number, record in enumerate(tracked(sheets, "Checking worksheets", progress), 1):
        yield from objection(
            f"worksheets, number {number}", _check_sheet, record, config, asked, checks
        )
    yield from objection("worksheets", check_pupils, sheets, asked, "worksheets")


def _check_sheet(record: Record, config: Config, asked: Asked, checks: Checks) -> None:
    check_questions(record, checks)
    check_level(record, config, asked)
    _check_topics([question["topic"] for question in record["questions"]], config)
    if "check" in record:
        check_its_code(record)


def check_questions(record: Record, checks: Checks) -> None:
    for number, question in enumerate(record["questions"], 1):
        given = question["number"]
        require(given == number, f"question {number}: it is numbered {given}")
        check_answer(question, f"question {number}", checks)


def check_answer(question: Record, name: str, checks: Checks) -> None:
    try:
        right = checks.right_answer(question)
        checks.question(question)
    except ObjectionError as error:
        raise ObjectionError(f"{name}: {error}") from None
    # As JSON, in which true is not 1.
    given, wanted = (json.dumps(each, sort_keys=True) for each in (question["answer"], right))
    require(given == wanted, f"the answer to {name} is wrong: it should be {wanted}")


def check_level(record: Record, config: Config, asked: Asked) -> None:
    if not asked.listed:
        require_configured("worksheets.level", record["level"], [config.worksheets.level])


def check_its_code(record: Record) -> None:
    same = record["check"] == check_code(read_questions(record))
    require(same, f"its questions are not those of its code, {record['check']}")


def _check_topics(topics: list[str], config: Config) -> None:
    """Each topic's questions in turn, and then no more than an exit ticket."""
    settings, syllabus = config.worksheets, contents_of(config).syllabus
    require(topics, "it has no questions")
    for name in dict.fromkeys(settings.topics or topics):
        usual = syllabus.topics[name].usual_count(syllabus.scope)
        run = len(list(takewhile(name.__eq__, topics[: settings.questions or usual])))
        if settings.topics:
            enough = run >= (settings.questions or 1)
            require(enough, f"it has {run} questions on {name}, which the config asks more of")
        topics = topics[run:]
    ticket = TICKET_QUESTIONS * settings.exit_ticket
    require(len(topics) <= ticket, "it has more questions than the config's worksheets ask for")


def check_pupils(sheets: Sequence[Record], asked: Asked, material: str) -> None:
    if expected(sheets, asked, material):
        pupils = sorted(pupil for record in sheets for pupil in record["pupils"])
        count = max(len(pupils), 1) if asked.listed else asked.pupils
        wanted = list(asked.reprinted or range(1, count + 1))
        require(pupils == wanted, "they are not one for each pupil of the config's class")
