"""The settings that Big, Small, Same adds to the config."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from printkit.config import classroom, sections
from printkit.config.schema import Config
from printkit.editions.big_small_same.card_names import BACKS, CARDS, MARKERS, NUMBERS
from printkit.errors import Problem
from printkit.games.big_small_same.cards import (
    COMPARISONS,
    HIGHEST,
    LEVELS,
    MOST_OF_A_CARD,
    MOST_PLAYERS,
    SETS,
    USUAL_COUNTS,
    Deck,
    Level,
    reaches,
)
from printkit.games.big_small_same.generator import HIGHEST_PAR, Aim, Request
from printkit.games.big_small_same.lessons import curriculum
from printkit.games.big_small_same.plays import plays_from
from printkit.games.big_small_same.scope import Scope
from printkit.games.big_small_same.together.courses import fair_course
from printkit.games.big_small_same.together.race import Course
from printkit.games.big_small_same.topics import TOPICS, taught_at, usual_topics
from printkit.games.big_small_same.turns import Rules, Win
from printkit.games.exercises import Syllabus
from printkit.games.lessons import Curriculum, Lesson
from printkit.reading.settings import Settings
from printkit.reading.values import LIST, Flag, FlagOrAuto, choice, span, whole

GAME = "big-small-same"


class DeckSettings(sections.DeckSettings):
    counts: dict[Annotated[str, choice(USUAL_COUNTS)], Annotated[int, whole(0, MOST_OF_A_CARD)]] = (
        Field(
            default={card: USUAL_COUNTS[card] for card in (*COMPARISONS, "not", "wild")},
            description="How many of each operation card, of each `number` and of each `set` card."
            " Cards that are not named keep their usual number.",
        )
    )
    highest: Annotated[int, whole(5, HIGHEST)] = Field(
        default=HIGHEST, description="The highest number card: 5 for a starter deck."
    )
    add_to: Annotated[Level, choice(Level)] | None = Field(
        default=None,
        description="The level of a deck that you have. Only what `play.level` adds is printed.",
    )
    die: FlagOrAuto = Field(
        default=None, description="Prints the die. `auto` does so at the die level."
    )


class PlaySettings(Settings):
    level: Annotated[Level, choice(Level)] = Field(
        default="not", description="Each level adds to the one before."
    )
    win: Annotated[Win, choice(Win)] = Field(
        default="most",
        description="Take the most cards, be first to hold every number, or race a shark together"
        " on a board.",
    )
    players: Annotated[int, whole(1, MOST_PLAYERS)] = Field(
        default=2, description="How many share a deck."
    )
    sets: Annotated[int, whole(1, len(SETS))] = Field(
        default=3, description="How many sets, from the sets level on."
    )
    swap: Flag = Field(default=True, description="A player who passes may swap one card.")


class SetupSettings(sections.SetupSettings):
    aim: Annotated[Aim, choice(Aim)] = Field(
        default="both", description="Clear the table, collect some numbers, or some of each."
    )
    par: Annotated[range, span(1, HIGHEST_PAR)] = Field(
        default=range(2, 5), description="The fewest plays that win."
    )
    difficulty: Annotated[range, span(1, 4)] = Field(
        default=range(1, 5),
        description="Random plays make par at least 1 time in 2, in 5 or in 15; at 4, less often.",
    )


class WorksheetSettings(classroom.WorksheetSettings):
    topics: Annotated[tuple[Annotated[str, choice(TOPICS)], ...], LIST] = Field(
        default=(), description="The topics, in order. By default, those that suit `play.level`."
    )
    level: Annotated[int, whole(1, 3)] = Field(
        default=2,
        description="1 is pictures, 2 signs with dots and 3 no dots, unless the class list gives"
        " a level. Left out, it is 1 at the die level and 3 from the sets level on.",
    )


class BigSmallSameConfig(Config):
    game: Annotated[str, choice([GAME])] = Field(default=GAME, description="The game.")
    deck: DeckSettings = Field(default_factory=DeckSettings, description="The cards.")
    play: PlaySettings = Field(default_factory=PlaySettings, description="How the game is played.")
    setups: SetupSettings = Field(default_factory=SetupSettings, description="The solo challenges.")
    worksheets: WorksheetSettings = Field(
        default_factory=WorksheetSettings, description="The worksheet packs."
    )

    face_names = (*CARDS, "number", "set", "member", "marker", "arithmetic", "back", *BACKS)
    face_groups = ("operation", "die")
    card_names = (*map(str, NUMBERS.values()), *CARDS)
    lesson_minutes = 20
    lesson_setups = 2  # small hands take a while to lay one out

    @model_validator(mode="after")
    def _suit_worksheets_to_the_level(self) -> Self:
        level = 1 + reaches(self.play.level, "basic") + reaches(self.play.level, "sets")
        if "level" in self.worksheets.model_fields_set or level == self.worksheets.level:
            return self
        worksheets = self.worksheets.model_copy(update={"level": level})
        return self.model_copy(update={"worksheets": worksheets})

    @property
    def group_sizes(self) -> tuple[int, int]:
        players = self.play.players
        return players, min(players + (players > 1), MOST_PLAYERS)

    @property
    def cards(self) -> Deck:
        return Deck(self.play.level, self.deck.highest, self.play.sets, self.deck.counts)

    @property
    def rules(self) -> Rules:
        return Rules(self.cards, self.play.players, self.play.win, self.play.swap)

    @property
    def course(self) -> Course | None:
        """The board's, when the players win together."""
        return fair_course(self.cards) if self.play.win == "together" else None

    @cached_property
    def request(self) -> Request:
        return Request(self.cards, self.setups.aim, self.setups.par, self.setups.difficulty)

    @property
    def syllabus(self) -> Syllabus:
        chosen = self.worksheets.topics or usual_topics(self.play.level)
        scope = Scope(self.play.level, self.deck.highest, frozenset(self.request.supply))
        return Syllabus.of(TOPICS, chosen, scope, taught_at(self.play.level))

    @property
    def curriculum(self) -> Curriculum:
        return curriculum(self.syllabus.scope)

    @property
    def lessons(self) -> list[Lesson]:
        """Those of the unit, if there is one."""
        return [each for each in self.curriculum.lessons if each.number in self.unit.lessons]

    @property
    def level_taught(self) -> Level:
        """A unit may stop short of the deck's level."""
        levels = (lesson.focus.level for lesson in self.lessons)
        return max(levels, key=LEVELS.index, default=self.play.level)

    @property
    def quantities(self) -> Counter[str]:
        """The cards to print."""
        owned = self.deck.add_to and _contents(replace(self.cards, level=self.deck.add_to))
        return _contents(self.cards) - (owned or Counter())

    def _unit_obstacles(self) -> Iterator[Problem]:
        level, supply = self.play.level, self.request.supply
        if beyond := [each.number for each in self.lessons if not reaches(level, each.focus.level)]:
            message = f"level '{level}' cannot teach lesson {' or '.join(map(str, beyond))}."
            fix = f"Set this to {self.level_taught}, or choose earlier ones in unit.lessons."
            yield Problem(f"{message} {fix}", "play.level")
            return
        for lesson in self.lessons:
            if lacking := [card for card in lesson.focus.cards if card not in supply]:
                message = f"lesson {lesson.number} needs this card."
                fix = "Set 1 or more, or leave the lesson out of unit.lessons."
                yield Problem(f"{message} {fix}", f"deck.counts.{lacking[0]}")
                return

    def notices(self) -> Iterator[Problem]:
        yield from super().notices()
        if self.play.win == "together" and not self.play.swap:
            message = "has no effect when play.win is together, where a stuck hand is all replaced."
            yield Problem(message, "play.swap")
        for key in ("aim", "par", "difficulty") if self.unit.lessons else ():
            if getattr(self.setups, key) != getattr(SetupSettings(), key):
                message = "has no effect in a unit, where each lesson chooses its own setups."
                yield Problem(message, f"setups.{key}")

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        level, deck = self.play.level, self.cards
        yield from self._unit_obstacles()
        if not deck.numbers:
            yield Problem("the game needs number cards. Set 1 or more.", "deck.counts.number")
        elif level != "die" and not plays_from(deck.operations, level):
            message = f"these cards make no play at level '{level}'. Add greater, less or equal."
            yield Problem(message, "deck.counts")
        elif self.play.win == "together" and not self.course:
            message = "these cards take too little for the fish to beat the shark."
            yield Problem(f"{message} Add greater and less, or change play.win.", "deck.counts")
        elif self.deck.add_to and not self.quantities:
            owned = _contents(replace(deck, level=self.deck.add_to))
            adding = [each for each in LEVELS if _contents(replace(deck, level=each)) - owned]
            fix = f"Set play.level to {adding[0]} or above" if adding else "Remove this"
            yield Problem(f"level '{level}' adds no cards to this deck. {fix}.", "deck.add_to")


def _contents(deck: Deck) -> Counter[str]:
    return Counter(
        [
            *(f"number{value}" for value in deck.numbers),
            *deck.operations,
            *(marker for marker, name in MARKERS.items() if name in deck.set_names),
            *(f"member{value}" for value in deck.members),
        ]
    )
