"""The unit's six lessons, from binary to masks and gates."""

from collections.abc import Callable, Sequence
from itertools import combinations

from printkit.frozen import frozen
from printkit.games.central_processing.cards import BLACK, OPERATORS, RED
from printkit.games.central_processing.plays import Play
from printkit.games.central_processing.question_rows import Scope
from printkit.games.central_processing.topics import TOPICS
from printkit.games.exercises import Question
from printkit.games.lessons import Curriculum, Lesson, Task

_STEPS = {"starter": 6, "example": 10, "game": 14, "practice": 10, "exit": 3, "close": 2}
_CUTTING_MINUTES = 12


@frozen
class Focus:
    """What makes a setup one for a lesson. Hands hold only cards that the class has met."""

    operators: tuple[str, ...]
    immediates: tuple[str, ...] = (*BLACK, *RED)
    allows: Callable[[Play], bool] = lambda play: True
    """Of each play of the key's solution."""
    shows: Callable[[Sequence[Play]], bool] = lambda plays: True
    """Of that solution as a whole."""

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.operators, *self.immediates)

    def suits(self, plays: Sequence[Play]) -> bool:
        return all(map(self.allows, plays)) and self.shows(plays)


def _is_mask(play: Play) -> bool:
    """On the center, with an immediate that changes only its odd bit."""
    return play.target == "center" and play.source in (RED if play.operator == "and" else BLACK)


def _operators_differ(plays: Sequence[Play]) -> bool:
    return len({play.operator for play in plays}) == len(plays)


def _combines_rows(plays: Sequence[Play]) -> bool:
    """Two registers meet, so that every column has to be worked."""
    return any(play.source in ("own", "center") for play in plays)


def _both_on_rows(plays: Sequence[Play]) -> bool:
    return _combines_rows(plays) and len({play.operator for play in plays}) == min(len(plays), 2)


def _prepares_a_register(plays: Sequence[Play]) -> bool:
    """A player changes their register, and then uses it. With teamwork, that takes three plays."""
    return len(plays) < 3 or any(
        first.target == "own" == later.source and first.player == later.player
        for first, later in combinations(plays, 2)
    )


def _every_column(question: Question) -> bool:
    """Each pair of bits that the operator can meet."""
    target, source = question.givens["target"], question.givens.get("source")
    return source is None or len({*zip(target, source, strict=True)}) == 4


def _fails_in_the_middle(question: Question) -> bool:
    """Not at the last result, which is what pupils guess."""
    return bool(question.answer["play"] == len(question.givens["steps"]) - 1)


def _gates_differ(question: Question) -> bool:
    return len({*question.answer}) == min(len(question.answer), 2)


def curriculum(scope: Scope) -> Curriculum:
    def knowing(*operators: str) -> Scope:
        return scope._replace(operators=operators, converts=False)

    every = knowing(*OPERATORS)
    lessons = (
        Lesson(
            1,
            "binary",
            (Task("binary", knowing(), practice=4, homework=3, tested=2, examples=2),),
            (1, 2, 3),
            Focus(("or",), BLACK, _is_mask),
        ),
        Lesson(
            2,
            "and_or",
            (
                Task(
                    "apply",
                    knowing("and", "or"),
                    practice=4,
                    homework=2,
                    tested=2,
                    examples=2,
                    instructive=_every_column,
                ),
            ),
            (1, 2, 3),
            Focus(("and", "or"), shows=_both_on_rows),
        ),
        Lesson(
            3,
            "xor_not",
            (
                Task(
                    "apply",
                    knowing("xor", "not"),
                    practice=2,
                    examples=2,
                    instructive=_every_column,
                ),
                Task(
                    "missing-operator",
                    every,
                    practice=2,
                    homework=2,
                    tested=2,
                    levels=(1, 2, 2),
                    instructive=lambda question: question.answer == ["xor"],
                ),
            ),
            (1, 2, 3),
            Focus(("xor", "not"), shows=_both_on_rows),
        ),
        Lesson(
            4,
            "programs",
            (
                Task(
                    "trace",
                    every,
                    practice=1,
                    homework=1,
                    tested=2,
                    marks=2,
                    levels=(1, 1, 2),
                    aided=False,
                ),
                Task(
                    "mistake",
                    every,
                    practice=1,
                    levels=(1, 2, 2),
                    aided=False,
                    instructive=_fails_in_the_middle,
                ),
            ),
            (2, 3, 3),
            Focus(OPERATORS, shows=_prepares_a_register),
        ),
        Lesson(
            5,
            "masks",
            (Task("masks", every, practice=4, homework=2, tested=2, marks=2),),
            (1, 2, 3),
            Focus(OPERATORS, allows=_is_mask, shows=_operators_differ),
        ),
        Lesson(
            6,
            "gates",
            (
                Task(
                    "gates",
                    every,
                    practice=3,
                    homework=2,
                    tested=2,
                    aided=False,
                    instructive=_gates_differ,
                ),
                Task("truth-table", every, practice=2, tested=2, marks=2),
            ),
            (2, 3, 3),
            Focus(
                OPERATORS, shows=lambda plays: _operators_differ(plays) and _combines_rows(plays)
            ),
        ),
    )
    return Curriculum(TOPICS, lessons, _STEPS, _CUTTING_MINUTES)
