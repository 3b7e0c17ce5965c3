"""A plan's setups and questions as the manifest stores them, and the way back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from printkit.games.exercises import Question
from printkit.plan.plan import Plan
from printkit.plan.setups import PlannedSetup
from printkit.plan.worksheets import Pack, by_version


def records_of(plan: Plan) -> dict[str, Any]:
    """The manifest's `setups` and, if there are any, its `worksheets`."""
    records = {"setups": list(map(_setup_record, plan.setups))}
    if packs := plan.packs:
        records["worksheets"] = list(map(_worksheet_record, by_version(packs)))
    return records


def _setup_record(setup: PlannedSetup) -> dict[str, Any]:
    return {**setup.record, **({"kit": setup.kit.number} if setup.kit else {})}


def _worksheet_record(packs: Sequence[Pack]) -> dict[str, Any]:
    """The manifest knows pupils by their place in the list, never by name."""
    version = packs[0].version
    return {
        "id": version.id,
        "check": version.check,
        "level": version.level,
        "pupils": [pack.number for pack in packs if pack.number],
        "questions": [
            {"number": number, "topic": each.topic, "givens": each.givens, "answer": each.answer}
            for number, each in enumerate(version.questions, 1)
        ],
    }


def read_questions(worksheet: Mapping[str, Any]) -> Iterator[Question]:
    """The questions in a worksheet's record, as they were planned."""
    for each in worksheet["questions"]:
        yield Question(each["topic"], each["givens"], each["answer"])
