"""A question with only its first answers written in, for working an example step by step."""

from dataclasses import fields, replace
from typing import Any

from printkit.content.blocks import Block
from printkit.content.questions import AnswerBox, AnswerLine, Cells, Choice, Line, Question


def revealed(question: Question, count: int) -> Question:
    """Each cell, box, line and ring counts as one, in the order of the page."""

    def take(wanted: int) -> int:
        nonlocal count
        taken = min(wanted, count)
        count -= taken
        return taken

    def walked(part: Any) -> Any:
        match part:
            case Cells(digits):
                return replace(part, digits=digits[: take(len(digits))].ljust(len(digits)))
            case AnswerBox() | AnswerLine():
                return part if take(1) else replace(part, text="")
            case Choice():
                return replace(part, right=part.right and bool(take(1)))
            case Block():
                return replace(
                    part, **{f.name: walked(getattr(part, f.name)) for f in fields(part)}
                )
            case Line():
                return Line(*map(walked, part))
            case list() | tuple():
                return list(map(walked, part))
        return part

    return replace(question, items=walked(list(question.items)))
