"""The settings that Central Processing adds to the config."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from printkit.config import classroom, sections
from printkit.config.schema import Config
from printkit.config.sections import CardSize
from printkit.errors import Clash, Problem
from printkit.games.central_processing.cards import (
    CARDS,
    IMMEDIATES,
    MOST_OF_A_CARD,
    OPERATORS,
    Deck,
)
from printkit.games.central_processing.generator import Request, obstacles
from printkit.games.central_processing.lessons import curriculum
from printkit.games.central_processing.plays import Rules, Seating
from printkit.games.central_processing.question_rows import Scope
from printkit.games.central_processing.setups import MOST_GOALS, Deal
from printkit.games.central_processing.topics import TAUGHT, TOPICS, usual_topics
from printkit.games.exercises import Syllabus
from printkit.games.lessons import Curriculum
from printkit.reading.settings import Settings
from printkit.reading.values import LIST, FlagOrAuto, Parsed, choice, pick, span, whole

GAME = "central-processing"
BIT_NAMES = ("bit", "bits", "one", "zero")

Cards = Literal["custom", "standard"]


class DeckSettings(sections.DeckSettings):
    bit_size: CardSize | None = Field(
        default=None, description="The size of a bit; by default, `size`."
    )
    counts: dict[
        Annotated[str, choice([*OPERATORS, "black", "red", *CARDS[len(OPERATORS) :]])],
        Annotated[int, whole(0, MOST_OF_A_CARD)],
    ] = Field(
        default=dict.fromkeys(OPERATORS, 4),
        description="How many of each operator, of every `black` or `red` immediate, or of one"
        " such as `red4`. Cards that are not named keep their usual number.",
    )


class PlaySettings(Settings):
    rules: Annotated[Rules, choice(Rules)] = Field(
        default="beginner", description="Beginners discard; advanced players share a stack."
    )
    seating: Annotated[Seating, choice(Seating)] = Field(
        default="facing", description="Facing players read the shared rows in opposite directions."
    )
    cards: Annotated[Cards, choice(Cards)] = Field(
        default="custom", description="With `standard`, sheets speak of ordinary playing cards."
    )


def _parse_width(text: str) -> int:
    return int(pick(text, ("4", "8")))


class SetupSettings(sections.SetupSettings):
    deal: Annotated[Deal, choice(Deal)] = Field(
        default="hands",
        description="Whether the sheet gives both opening hands, or all is shuffled.",
    )
    difficulty: Annotated[range, span(1, 4)] = Field(
        default=range(1, 5), description="The goal's ones or its zeros, whichever are fewer."
    )
    par: Annotated[range, span(1, 12)] | None = Field(
        default=None,
        description="The fewest plays that win. By default 2-4, and one more a further goal.",
    )
    teamwork: FlagOrAuto = Field(
        default=None, description="Neither hand wins alone. `auto` is on with `hands`, from par 2."
    )
    goals: Annotated[int, whole(1, MOST_GOALS)] = Field(
        default=1, description="Goals in succession, with `hands` only. Par covers them all."
    )


class WorksheetSettings(classroom.WorksheetSettings):
    topics: Annotated[tuple[Annotated[str, choice(TOPICS)], ...], LIST] = Field(
        default=(),
        description="The topics, in order. By default, all that suit the operators and the seats.",
    )
    bits: Annotated[int, Parsed(_parse_width, {"type": "integer", "enum": [4, 8]})] = Field(
        default=8, description="The length of a row of bits."
    )
    operators: Annotated[tuple[Annotated[str, choice(OPERATORS)], ...], LIST] = Field(
        default=OPERATORS,
        description="The operators that questions may use. Left out, those in the deck.",
    )


class CentralProcessingConfig(Config):
    game: Annotated[str, choice([GAME])] = Field(default=GAME, description="The game.")
    deck: DeckSettings = Field(default_factory=DeckSettings, description="The cards.")
    play: PlaySettings = Field(default_factory=PlaySettings, description="How the game is played.")
    setups: SetupSettings = Field(default_factory=SetupSettings, description="The setup sheets.")
    worksheets: WorksheetSettings = Field(
        default_factory=WorksheetSettings, description="The worksheet packs."
    )

    face_names = ("one", "zero", "black", "red", "back", *CARDS)
    face_groups = ("bit", "operator", "immediate")
    card_names = (*BIT_NAMES, *CARDS)

    @model_validator(mode="after")
    def _suit_worksheets_to_the_deck(self) -> Self:
        """Unless the questions that were asked for need an operator that the deck lacks."""
        settings, held = self.worksheets, self.hand_cards.operators
        if "operators" in settings.model_fields_set or held in (OPERATORS, ()):
            return self
        worksheets = settings.model_copy(update={"operators": held})
        suited = self.model_copy(update={"worksheets": worksheets})
        levels = (1, 2, 3) if self.class_.roster else (settings.level,)
        enough = all(suited.syllabus.has_enough(level, settings.questions) for level in levels)
        return suited if enough else self

    @property
    def hand_cards(self) -> Deck:
        return Deck.of(self.deck.counts)

    @property
    def request(self) -> Request:
        setups, play = self.setups, self.play
        return Request(
            deal=setups.deal,
            difficulty=setups.difficulty,
            par=setups.par,
            teamwork=setups.teamwork,
            goals=setups.goals,
            rules=play.rules,
            seating=play.seating,
            deck=self.hand_cards,
        )

    @property
    def syllabus(self) -> Syllabus:
        settings = self.worksheets
        operators = tuple(each for each in OPERATORS if each in settings.operators)
        scope = Scope(
            settings.bits, operators, frozenset(IMMEDIATES.keys() & self.hand_cards.cards)
        )
        chosen = settings.topics or usual_topics(scope, self.play.seating == "facing")
        return Syllabus.of(TOPICS, chosen, scope._replace(converts="binary" in chosen), TAUGHT)

    @property
    def curriculum(self) -> Curriculum:
        return curriculum(self.syllabus.scope)

    def _unit_obstacles(self) -> Iterator[Problem]:
        for key, needed in (("deal", "hands"), ("goals", 1)):
            if getattr(self.setups, key) != needed:
                message = f"a unit's setups give both hands and one goal. Set this to {needed}."
                yield Problem(message, f"setups.{key}")
        held = {"deck.counts": self.hand_cards.operators}
        held["worksheets.operators"] = self.worksheets.operators
        for lesson in (
            each for each in self.curriculum.lessons if each.number in self.unit.lessons
        ):
            used = {*lesson.focus.operators}.union(*(task.scope.operators for task in lesson.tasks))
            for key, operators in held.items():
                if lacking := [each for each in OPERATORS if each in used - {*operators}]:
                    message = f"lesson {lesson.number} needs {lacking[0].upper()}."
                    yield Problem(
                        f"{message} Add it, or leave the lesson out of unit.lessons.", key
                    )
                    break

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.unit.lessons:
            yield from self._unit_obstacles()
        elif "setups" in self.materials:
            yield from obstacles(self.request)
        if "worksheets" in self.materials:
            yield from self.syllabus.obstacles("worksheets.operators")
        if self.play.cards == "standard" and not Deck.of({}).holds(self.hand_cards.cards):
            message = "an ordinary deck has four of each operator and one of each immediate."
            yield Clash(
                f"{message} Lower deck.counts, or set 'custom'.",
                "play.cards",
                causes=("deck.counts",),
            )

    def notices(self) -> Iterator[Problem]:
        yield from super().notices()
        usual = SetupSettings()
        for key in ("par", "difficulty", "teamwork") if self.unit.lessons else ():
            if getattr(self.setups, key) not in (getattr(usual, key), Request().pars):
                message = "has no effect in a unit, where each lesson chooses its own setups."
                yield Problem(message, f"setups.{key}")
        settings = self.worksheets
        lacking = [each for each in settings.operators if each not in self.hand_cards.operators]
        if (
            lacking
            and "worksheets" in self.materials
            and "operators" not in settings.model_fields_set
        ):
            message = (
                f"the deck has no {lacking[0].upper()}, but the worksheets use it: the topics and"
                " questions asked for need it. Ask for fewer, or set this to silence the warning."
            )
            yield Problem(message, "worksheets.operators")

    def resolved(self) -> dict[str, Any]:
        values = super().resolved()
        pars = self.request.pars
        values["deck"]["bit_size"] = values["deck"]["bit_size"] or values["deck"]["size"]
        values["setups"]["par"] = values["setups"]["par"] or f"{pars[0]}-{pars[-1]}"
        return values
