"""What a game gives for a lesson: its questions as content, and the terms of its lesson plan."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from printkit.content.blocks import Item
from printkit.content.questions import Question
from printkit.frozen import frozen
from printkit.games import exercises

WHOLE_ANSWER = 1000


class WorkedStep(NamedTuple):
    text: str
    shown: int = WHOLE_ANSWER
    """How many of the answer's cells, boxes and rings are filled in by then."""


class QuestionPages(Protocol):
    def question(self, asked: exercises.Question) -> Question:
        """With its answers, and as yet no number."""

    def example(self, asked: exercises.Question) -> Question:
        """The same, with any working that its answer alone does not show."""

    def working(self, asked: exercises.Question) -> Sequence[WorkedStep]:
        """How to reach its answer, a step a slide. A topic with none shows its answer at once."""

    def instruction(self, asked: Sequence[exercises.Question]) -> str:
        """All that a pupil must be told to answer some questions on one topic."""

    def aid(self, section: exercises.Section, earlier: Sequence[exercises.Section]) -> Item:
        """What a pupil may look at while practising a topic, after a pack's `earlier` ones."""

    def short_answers(self, asked: exercises.Question) -> Sequence[str]:
        """All that a pupil writes or circles, in the order of the page."""


@frozen
class LessonPlan:
    """The plan itself is among the game's phrases."""

    terms: Mapping[str, object]
    """What fills its placeholders."""
    left_out: Container[str]
    """The keys of its phrases that speak of a card which the deck lacks."""
    remark: Callable[[str, Any], str] = lambda lesson, proved: ""
    """What a unit's lesson, by its name, adds to the solution of one of its setups."""
    picture: Callable[[exercises.Section], Item] = lambda section: ""
    """For the slide that brings in a topic, in place of its aid."""
    hand: Callable[[Any], tuple[Item, str] | None] = lambda proved: None
    """For a slide before a lesson's setups: the cards of one's hand, and how to read them."""
    open_hands: bool = False
    """Whether a unit lays hands open, so that the game's own setup sheets would contradict it."""
    read_aloud: bool = False
    """Whether its pupils cannot read yet, so that a lesson starts a page, with just its aim."""
