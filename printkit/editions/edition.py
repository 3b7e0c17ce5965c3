"""All that the pipeline, the commands and the web page know of a game."""

from collections.abc import Callable, Container, Sequence
from typing import Any, Generic, TypeVar

from printkit.checkers.objections import Record
from printkit.config.schema import Config
from printkit.editions.report import Report
from printkit.editions.stuck.query import Query
from printkit.editions.stuck.screen import Screen
from printkit.frozen import frozen
from printkit.games.statistics import Simulation
from printkit.language.catalogue import Catalogue
from printkit.materials.game.pages import GamePages
from printkit.plan.game import GameContents
from printkit.progress import Progress
from printkit.themes.theme import Theme

_Config = TypeVar("_Config", bound=Config)


@frozen
class Checks:
    """A second opinion on one build's records. Each raises ObjectionError where one is wrong."""

    setup: Callable[[Record], None]
    right_answer: Callable[[Record], Any]
    printed: Callable[[Record], Sequence[str]]
    """Text of a question that its sheet must show, without spaces."""
    puzzle: Callable[[Record, Sequence[str]], None]
    """Takes the ideas that the book has brought in, up to the puzzle's own."""
    question: Callable[[Record], None] = lambda record: None
    """That a question keeps to the config."""
    taught: Callable[[Record, Any], None] = lambda record, scope: None
    """That a question keeps to what a unit's lesson has taught."""


@frozen
class Edition(Generic[_Config]):
    config: type[_Config]
    contents: Callable[[_Config], GameContents]
    pages: Callable[[_Config, Theme, Catalogue], GamePages]
    checks: Callable[[_Config], Checks]
    randomize: Callable[[_Config, bool], Report]
    """One proved setup. The flag asks for a plain one, with no demands on par."""
    code_tags: Container[int]
    position_keys: Sequence[str]
    """The parts of a position that can be typed."""
    solve: Callable[[Query], Report]
    screen: Callable[[_Config, Theme, Catalogue, Query], Screen]
    """Help in the config's words. With no code, the position is of the config's game."""
    simulate: Callable[[_Config, int | None, Progress], Simulation]
    reworded: Callable[[_Config, Catalogue], Catalogue] = lambda config, words: words
    """The phrases, as they are true of the config's variation of the game."""
