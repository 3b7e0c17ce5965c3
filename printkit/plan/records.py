"""A plan's setups and questions as the manifest stores them, and the way back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from printkit.games.exercises import Question
from printkit.plan.plan import Plan
from printkit.plan.setups import PlannedSetup
from printkit.plan.unit import PlannedLesson
from printkit.plan.worksheets import Pack, by_version


def records_of(plan: Plan) -> dict[str, Any]:
    """The manifest's `setups` and, if there are any, its other kinds of record."""
    others = {
        "worksheets": _version_records(plan.packs),
        "lessons": list(map(_lesson_record, plan.lessons)),
        "workbooks": [each for lesson in plan.workbooks for each in _version_records(lesson.packs)],
        "tests": _version_records(plan.tests),
        "chapters": [
            {"number": each.number, "idea": each.idea, "example": dict(each.example.record)}
            for each in plan.chapters
        ],
        "puzzles": [
            {"number": each.number, "chapter": chapter.number, "idea": chapter.idea, **each.record}
            for chapter in plan.chapters
            for each in chapter.puzzles
        ],
    }
    setups = list(map(_setup_record, plan.setups))
    return {"setups": setups} | {kind: records for kind, records in others.items() if records}


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _setup_record(setup: PlannedSetup) -> dict[str, Any]:
    return {**setup.record, **_given(kit=setup.kit and setup.kit.number, lesson=setup.lesson)}


def _question_record(question: Question) -> dict[str, Any]:
    return {"topic": question.topic, "givens": question.givens, "answer": question.answer}


def _lesson_record(lesson: PlannedLesson) -> dict[str, Any]:
    questions = enumerate(map(_question_record, lesson.questions), 1)
    return {
        "lesson": lesson.number,
        "check": lesson.check,
        "questions": [{"number": number, **each} for number, each in questions],
    }


def _version_records(packs: Sequence[Pack]) -> list[dict[str, Any]]:
    return list(map(_version_record, by_version(packs)))


def _version_record(packs: Sequence[Pack]) -> dict[str, Any]:
    """The manifest knows pupils by their place in the list, never by name."""
    version = packs[0].version
    asked = ((section, each) for section in version.sections for each in section.questions)
    examples = [each for section in version.sections for each in section.examples]
    return {
        "id": version.id,
        "check": version.check,
        "level": version.level,
        "pupils": [pack.number for pack in packs if pack.number],
        "questions": [
            {"number": number, **_question_record(each)}
            | _given(part=section.part, marks=section.marks)
            for number, (section, each) in enumerate(asked, 1)
        ],
        **_given(
            lesson=version.lesson, examples=version.lesson and [*map(_question_record, examples)]
        ),
    }


def read_questions(worksheet: Mapping[str, Any]) -> Iterator[Question]:
    """The questions in a record, as they were planned."""
    for each in worksheet["questions"]:
        yield Question(each["topic"], each["givens"], each["answer"])
