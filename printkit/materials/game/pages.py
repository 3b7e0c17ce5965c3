"""What the materials need of a game: six small parts, each for the materials that use it."""

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Any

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


@frozen
class GamePages:
    """A game's paper, in one theme and language."""

    cards: CardFaces
    table: TablePages
    setups: SetupPages[Any]
    questions: QuestionPages
    lesson: LessonPlan
    puzzles: PuzzlePages
