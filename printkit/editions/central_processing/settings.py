"""The settings that Central Processing adds to the config."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from printkit.config import classroom, sections
from printkit.config.schema import Config
from printkit.config.sections import CardSize
from printkit.errors import Clash, Problem, quoted
from printkit.games.central_processing.cards import (
    CARDS,
    EVERY_OPERATOR,
    HOUSE_OPERATORS,
    LEAST_WIDTH,
    MOST_OF_A_CARD,
    MOST_OWN_IMMEDIATES,
    OPERATORS,
    STANDARD_DECK,
    WIDTH,
    Deck,
    is_own_immediate,
    suits,
)
from printkit.games.central_processing.generator import obstacles
from printkit.games.central_processing.lessons import curriculum
from printkit.games.central_processing.plays import SEATS, Rules, Seating
from printkit.games.central_processing.question_rows import Scope
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.setups import MOST_GOALS, Deal
from printkit.games.central_processing.topics import TAUGHT, TOPICS, usual_topics
from printkit.games.exercises import Syllabus
from printkit.games.lessons import Curriculum
from printkit.reading.settings import Settings
from printkit.reading.values import LIST, FlagOrAuto, Parsed, choice, pick, span, whole

GAME = "central-processing"
BIT_NAMES = ("bit", "bits", "one", "zero")

Cards = Literal["custom", "standard"]
_NAMED_CARDS = (*EVERY_OPERATOR, *CARDS[len(OPERATORS) :])


def _parse_own_immediate(text: str) -> str:
    digits = "".join(text.lower().removeprefix("0b").replace("_", " ").split())
    if not is_own_immediate(digits):
        expected = f"expected {LEAST_WIDTH} to {WIDTH} digits, each 0 or 1, such as 11110000"
        raise ValueError(f"{expected}, not {quoted(text)}.")
    return digits


def parse_card(text: str) -> str:
    """A hand card, by its name or its bits."""
    return _parse_own_immediate(text) if text.strip()[:1].isdigit() else pick(text, _NAMED_CARDS)


class DeckSettings(sections.DeckSettings):
    bit_size: CardSize | None = Field(
        default=None, description="The size of a bit; by default, `size`."
    )
    counts: dict[
        Annotated[str, choice([*EVERY_OPERATOR, "black", "red", *CARDS[len(OPERATORS) :]])],
        Annotated[int, whole(0, MOST_OF_A_CARD)],
    ] = Field(
        default=dict.fromkeys(OPERATORS, 4),
        description="How many of each operator, of every `black` or `red` immediate, or of one"
        " such as `red4`. Cards that are not named keep their usual number, which is 0 for the"
        " house cards: `nand`, `nor`, `xnor`, `shl`, `shr`, `rol` and `ror`.",
    )
    immediates: Annotated[
        tuple[Annotated[str, Parsed(_parse_own_immediate, {"type": ["string", "integer"]})], ...],
        LIST,
    ] = Field(
        default=(),
        description="Immediates of your own, by their bits, such as `11110000`. List one twice for"
        " two cards.",
    )


class PlaySettings(Settings):
    players: Annotated[int, whole(1, len(SEATS))] = Field(
        default=2, description="How many share a table, each with a register and a hand."
    )
    bits: Annotated[int, whole(LEAST_WIDTH, WIDTH)] = Field(
        default=WIDTH, description="The length of a register. Shorter ones suit younger pupils."
    )
    rules: Annotated[Rules, choice(Rules)] = Field(
        default="beginner", description="Beginners discard; advanced players share a stack."
    )
    seating: Annotated[Seating, choice(Seating)] = Field(
        default="facing", description="Facing players read the shared rows in opposite directions."
    )
    cards: Annotated[Cards, choice(Cards)] = Field(
        default="custom", description="With `standard`, sheets speak of ordinary playing cards."
    )


class SetupSettings(sections.SetupSettings):
    deal: Annotated[Deal, choice(Deal)] = Field(
        default="hands",
        description="Whether the sheet gives the opening hands, or all is shuffled.",
    )
    difficulty: Annotated[range, span(1, 4)] = Field(
        default=range(1, 5), description="The goal's ones or its zeros, whichever are fewer."
    )
    par: Annotated[range, span(1, 12)] | None = Field(
        default=None,
        description="The fewest plays that win. By default 2-4, and one more a further goal. A"
        " variation has its own default.",
    )
    teamwork: FlagOrAuto = Field(
        default=None,
        description="It cannot be won without each player. `auto` is on with `hands`, where par is"
        " at least the number of players.",
    )
    uses: Annotated[
        tuple[
            Annotated[
                str,
                Parsed(parse_card, {"type": ["string", "integer"], "examples": [*HOUSE_OPERATORS]}),
            ],
            ...,
        ],
        LIST,
    ] = Field(
        default=(), description="Cards that every setup needs: it cannot be won without each."
    )
    goals: Annotated[int, whole(1, MOST_GOALS)] = Field(
        default=1, description="Goals in succession, with `hands` only. Par covers them all."
    )


class WorksheetSettings(classroom.WorksheetSettings):
    topics: Annotated[tuple[Annotated[str, choice(TOPICS)], ...], LIST] = Field(
        default=(),
        description="The topics, in order. By default, all that suit the operators and the seats.",
    )
    bits: Annotated[int, whole(LEAST_WIDTH, WIDTH)] = Field(
        default=WIDTH, description="The length of a row of bits. Left out, `play.bits`."
    )
    operators: Annotated[tuple[Annotated[str, choice(EVERY_OPERATOR)], ...], LIST] = Field(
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

    face_names = ("one", "zero", "black", "red", "house", "back", *_NAMED_CARDS)
    face_groups = ("bit", "operator", "immediate")
    card_names = (*BIT_NAMES, *_NAMED_CARDS)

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
