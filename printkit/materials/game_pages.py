"""What the materials need of a game: its faces, and its own parts of each page."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from printkit.drawing.elements import Drawing
from printkit.games.exercises import Question
from printkit.layout.page_style import PageStyle
from printkit.materials.question_parts import QuestionParts
from printkit.plan.classroom import Kit
from printkit.themes.card_painter import CardPainter
from printkit.themes.faces import Face

_Proved = TypeVar("_Proved")


@dataclass(frozen=True)
class Handout(Generic[_Proved]):
    """A planned setup, with the title that its sheet has in the build's language."""

    title: str
    code: str
    par: int
    proved: _Proved
    kit: Kit | None = None


class SetupPages(Protocol[_Proved]):
    """Shows a game's setups, in drawings and in words."""

    def pages(self, paper: PageStyle, handouts: Sequence[Handout[_Proved]]) -> Iterator[Drawing]:
        """The setups' sheets, each starting a page."""

    def slips(self, paper: PageStyle, handouts: Sequence[Handout[_Proved]]) -> Iterator[Drawing]:
        """A block or two for each setup, as wide as the page."""

    def facts(self, proved: _Proved) -> str:
        """One line: par and rules."""

    def columns(self, proved: _Proved) -> Mapping[str, str]:
        """Its further cells in the key's overview, by heading."""

    def summary(self, count: int) -> tuple[str, str]:
        """For the key: what the setups are, and what is proved of them."""

    def hints(self, proved: _Proved) -> tuple[str, str, str]:
        """The idea, the cards and the first play."""

    def plays(self, proved: _Proved) -> Sequence[str]:
        """The solution in words."""

    def predictions(self, proved: _Proved) -> Sequence[str]:
        """Each play of the solution as a question for the class, which does not give its result."""

    def solution(self, paper: PageStyle, proved: _Proved) -> list[Drawing]:
        """The solution as a table: rows to stack with no gap."""

    def view(
        self, paper: PageStyle, proved: _Proved, plays: int, far_seat: bool, height: float
    ) -> Drawing:
        """The table after so many plays of the solution, to project. It aims for this height."""


class Mat(NamedTuple):
    """A play mat, and the places across and down where it may be split over sheets."""

    drawing: Drawing
    across: Sequence[float]
    down: Sequence[float]


@dataclass(frozen=True)
class GamePages:
    """A game's paper, in one theme and language. Its lesson plan is among its phrases."""

    faces: Mapping[str, Face]
    """By the names that the plan's cards have for their fronts and backs."""
    family_name: Callable[[str], str]
    """What a family of cards is called on a box."""
    reference: Callable[[PageStyle, Any], Iterable[Drawing]]
    """Takes the planned example. Gives blocks that should fit on `reference_pages` pages."""
    reference_pages: int
    setups: SetupPages[Any]
    mats: Callable[[PageStyle, str, int], Iterable[Mat]]
    """Takes a kit's name and the largest group's size. Gives its mat, and what goes with it."""
    question: Callable[[QuestionParts, Question], Drawing]
    instruction: Callable[[Sequence[Question]], str]
    """All that a pupil must be told to answer some questions on one topic."""
    short_answer: Callable[[Question], str]
    """A question's answer as the marking table gives it."""
    lesson_terms: Mapping[str, object]
    """What fills the placeholders in its lesson plan."""
    not_in_lesson: Container[str]
    """The keys of the lesson plan's phrases that speak of a card which the deck lacks."""
    extras: Mapping[str, Callable[[PageStyle, CardPainter], Drawing]] = field(default_factory=dict)
    """The net of each thing to cut out that is not a card, by the name that the plan has for it."""
