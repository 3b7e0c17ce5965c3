"""What a game gives for a lesson: its questions as content, and the terms of its lesson plan."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass

from printkit.drawing.elements import Drawing
from printkit.games.exercises import Question
from printkit.materials.question_parts import QuestionParts


@dataclass(frozen=True)
class QuestionPages:
    question: Callable[[QuestionParts, Question], Drawing]
    instruction: Callable[[Sequence[Question]], str]
    """All that a pupil must be told to answer some questions on one topic."""
    short_answer: Callable[[Question], str]
    """A question's answer as the marking table gives it."""


@dataclass(frozen=True)
class LessonPlan:
    """The plan itself is among the game's phrases."""

    terms: Mapping[str, object]
    """What fills its placeholders."""
    left_out: Container[str]
    """The keys of its phrases that speak of a card which the deck lacks."""
