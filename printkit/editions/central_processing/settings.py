"""Central Processing's config: what follows from its settings, and the checks between them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from printkit.config.schema import Config
from printkit.drawing.art.gates import Symbols
from printkit.editions.central_processing.sections import (
    NAMED_CARDS,
    Art,
    DeckSettings,
    PlaySettings,
    SetupSettings,
    WorksheetSettings,
)
from printkit.errors import Clash, Problem
from printkit.games.central_processing.cards import (
    CARDS,
    EVERY_OPERATOR,
    MOST_OF_A_CARD,
    MOST_OWN_IMMEDIATES,
    OPERATORS,
    STANDARD_DECK,
    WIDTH,
    Deck,
    suits,
)
from printkit.games.central_processing.generator import obstacles
from printkit.games.central_processing.lessons import curriculum
from printkit.games.central_processing.question_rows import Scope
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.topics import TAUGHT, TOPICS, usual_topics
from printkit.games.exercises import Syllabus
from printkit.games.lessons import Curriculum
from printkit.reading.values import choice

GAME = "central-processing"
BIT_NAMES = ("bit", "bits", "one", "zero")


class CentralProcessingConfig(Config):
    game: Annotated[str, choice([GAME])] = Field(default=GAME, description="The game.")
    deck: DeckSettings = Field(default_factory=DeckSettings, description="The cards.")
    art: Art = Field(default_factory=Art, description="Changes to the theme.")
    play: PlaySettings = Field(default_factory=PlaySettings, description="How the game is played.")
    setups: SetupSettings = Field(default_factory=SetupSettings, description="The setup sheets.")
    worksheets: WorksheetSettings = Field(
        default_factory=WorksheetSettings, description="The worksheet packs."
    )

    face_names = ("one", "zero", "black", "red", "house", "back", *NAMED_CARDS)
    face_groups = ("bit", "operator", "immediate")
    card_names = (*BIT_NAMES, *NAMED_CARDS)

    @model_validator(mode="after")
    def _suit_worksheets_to_the_registers(self) -> Self:
        if "bits" in self.worksheets.model_fields_set or self.play.bits == WIDTH:
            return self
        worksheets = self.worksheets.model_copy(update={"bits": self.play.bits})
        return self.model_copy(update={"worksheets": worksheets})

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
        """Without any card that `problems` refuses, and with enough for every hand."""
        return self._cards_asked_for.grown_for(self.play.players)

    @property
    def _cards_asked_for(self) -> Deck:
        width = self.play.bits
        own = Counter(card for card in self.deck.immediates if suits(card, width))
        counts = {card: min(n, MOST_OF_A_CARD) for card, n in own.most_common(MOST_OWN_IMMEDIATES)}
        named = self.deck.counts.items()
        counts |= {card: n for card, n in named if card not in CARDS or suits(card, width)}
        return Deck.of(counts, width)

    @property
    def known_faces(self) -> Sequence[str]:
        return (*self.face_names, *dict.fromkeys(self.deck.immediates))

    @property
    def known_cards(self) -> Sequence[str]:
        return (*BIT_NAMES, *self.hand_cards.counts)

    @property
    def group_sizes(self) -> tuple[int, int]:
        """One pupil more is the checker."""
        players = self.play.players
        return players, players + (players > 1)

    @property
    def gate_symbols(self) -> Symbols:
        return self.art.gate_symbols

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
            players=play.players,
            uses=setups.uses,
        )

    @property
    def syllabus(self) -> Syllabus:
        settings = self.worksheets
        operators = tuple(each for each in EVERY_OPERATOR if each in settings.operators)
        cards = (each for each in self.hand_cards.immediates if suits(each, settings.bits))
        scope = Scope(settings.bits, operators, frozenset(cards))
        facing = self.play.seating == "facing" and self.play.players > 1
        chosen = settings.topics or usual_topics(scope, facing)
        return Syllabus.of(TOPICS, chosen, scope._replace(converts="binary" in chosen), TAUGHT)

    @property
    def curriculum(self) -> Curriculum:
        return curriculum(self.syllabus.scope)

    def _unit_obstacles(self) -> Iterator[Problem]:
        for key, needed in (("deal", "hands"), ("goals", 1)):
            if getattr(self.setups, key) != needed:
                message = f"a unit's setups give the hands and one goal. Set this to {needed}."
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
        yield from self._cards_that_do_not_fit()
        if self.play.cards == "standard":
            yield from self._beyond_ordinary_cards()

    def _cards_that_do_not_fit(self) -> Iterator[Problem]:
        width, own = self.play.bits, Counter(self.deck.immediates)
        for card, count in self.deck.counts.items():
            if count and card in CARDS and not suits(card, width):
                message = f"a game of {width} bits has no {card}. Remove it, or raise play.bits."
                yield Problem(message, f"deck.counts.{card}")
        for card in (card for card in own if not suits(card, width)):
            message = f"{card} has {len(card)} bits, and a register has {width}."
            yield Problem(f"{message} Give it {width}, or change play.bits.", "deck.immediates")
        if len(own) > MOST_OWN_IMMEDIATES or max(own.values(), default=0) > MOST_OF_A_CARD:
            message = (
                f"there may be {MOST_OWN_IMMEDIATES} different ones, {MOST_OF_A_CARD} of each."
            )
            yield Problem(f"{message} Remove some.", "deck.immediates")

    def _beyond_ordinary_cards(self) -> Iterator[Problem]:
        if self.play.players > 2:
            message = "an ordinary deck has registers for two. Lower play.players, or set 'custom'."
            yield Clash(message, "play.cards", causes=("play.players",))
        elif self.hand_cards.house:
            message = "an ordinary deck has no house cards. Remove them, or set 'custom'."
            yield Clash(message, "play.cards", causes=("deck.counts", "deck.immediates"))
        elif not STANDARD_DECK.holds(self.hand_cards.cards):
            message = "an ordinary deck has four of each operator and one of each immediate."
            message += " Lower deck.counts, or set 'custom'."
            yield Clash(message, "play.cards", causes=("deck.counts",))

    def notices(self) -> Iterator[Problem]:
        yield from super().notices()
        usual, request = SetupSettings(), self.request
        for key in ("par", "difficulty", "teamwork", "uses") if self.unit.lessons else ():
            if getattr(self.setups, key) not in (
                getattr(usual, key),
                replace(request, par=None).pars,
            ):
                message = "has no effect in a unit, where each lesson chooses its own setups."
                yield Problem(message, f"setups.{key}")
        players, width = request.players, request.deck.width
        has_setups = "setups" in self.materials and not self.unit.lessons
        left_to_itself = has_setups and request.deal == "hands" and request.teamwork is None
        if left_to_itself and not request.has_room_for_teamwork:
            message = f"{width} bits are too few for setups that need all {players} players"
            message += " and a shift." if players < width else "."
            message += " Raise play.bits, or set this to no to silence the warning."
            yield Problem(message, "setups.teamwork")
        settings = self.worksheets
        if settings.bits > width and {"worksheets", "workbook", "test"} & {*self.materials}:
            message = f"the questions have {settings.bits} bits, and the game has {width}."
            yield Problem(f"{message} Remove this, so that they match.", "worksheets.bits")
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
