"""What the materials need of a game: six small parts, each for the materials that use it."""

from collections.abc import Callable, Mapping
from dataclasses import field
from functools import cached_property
from typing import Any, NamedTuple

from printkit.drawing.elements import Drawing
from printkit.frozen import frozen
from printkit.materials.game.lessons import LessonPlan, QuestionPages
from printkit.materials.game.puzzles import PuzzlePages
from printkit.materials.game.table import SetupPages, TablePages
from printkit.style.page_style import PageStyle
from printkit.themes.card_painter import CardPainter
from printkit.themes.faces import Face


@frozen
class CardFaces:
    faces: Mapping[str, Face]
    """By the names that the plan's cards have for their fronts and backs."""
    family_name: Callable[[str], str]
    """What a family of cards is called on a box."""
    extras: Mapping[str, Callable[[PageStyle, CardPainter], Drawing]] = field(default_factory=dict)
    """The net of each thing to cut out that is not a card, by the name that the plan has for it."""


class SheetPages(NamedTuple):
    table: TablePages
    setups: SetupPages[Any]
    questions: QuestionPages
    lesson: LessonPlan
    puzzles: PuzzlePages


@frozen
class GamePages:
    """A game's paper, in one theme and language."""

    cards: CardFaces
    sheets: Callable[[], SheetPages]
    """Called once, and not at all for a deck, so that it can import what the sheets need."""

    @cached_property
    def _sheets(self) -> SheetPages:
        return self.sheets()

    @property
    def table(self) -> TablePages:
        return self._sheets.table

    @property
    def setups(self) -> SetupPages[Any]:
        return self._sheets.setups

    @property
    def questions(self) -> QuestionPages:
        return self._sheets.questions

    @property
    def lesson(self) -> LessonPlan:
        return self._sheets.lesson

    @property
    def puzzles(self) -> PuzzlePages:
        return self._sheets.puzzles
