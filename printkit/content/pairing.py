"""One page's content in two languages goes in, and one tree whose words have twins comes out."""

from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, TypeVar, cast

from printkit.content.blocks import Block, Paragraph
from printkit.content.groups import Common
from printkit.content.questions import AnswerLine, Exercise, Line, Question, Remark
from printkit.language.twins import Pairing, twinned

_Part = TypeVar("_Part")


def paired(first: _Part, second: _Part, pairing: Pairing) -> _Part:
    """Both come from the same code, so they have one shape. All but the words is the first's."""
    return cast(_Part, _paired(first, second, pairing, False))


def _paired(first: Any, second: Any, pairing: Pairing, example: bool) -> Any:
    match first:
        case str():
            return twinned(first, second, pairing)
        case Paragraph(voice="fine"):
            return first
        case AnswerLine() | Remark() if not example:  # hidden, so a twin would only take room
            return first
        case Common() | Question(number=None):
            return _repeated(first, second, pairing)
        case Exercise(aid=Block() as aid):
            questions = _paired(first.questions, second.questions, pairing, example)
            return replace(first, questions=questions, aid=_repeated(aid, second.aid, pairing))
        case Block():
            return _block(first, second, pairing, example)
        case _ if type(first) in (Line, list, tuple):  # and not a colour, which is a tuple too
            parts = [_paired(a, b, pairing, example) for a, b in zip(first, second, strict=True)]
            return Line(*parts) if isinstance(first, Line) else type(first)(parts)
    return first


def _block(first: Block, second: Block, pairing: Pairing, example: bool) -> Block:
    both = ((f.name, getattr(first, f.name), getattr(second, f.name)) for f in fields(first))
    return replace(first, **{name: _paired(a, b, pairing, example) for name, a, b in both})


@lru_cache(maxsize=256)  # the same block for every pupil, so that it is set and stored once
def _repeated(first: Block, second: Block, pairing: Pairing) -> Block:
    return _block(first, second, pairing, isinstance(first, Question))
