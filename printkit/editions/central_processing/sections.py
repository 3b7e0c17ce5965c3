"""The sections of the config that Central Processing adds or extends."""

from typing import Annotated, Literal

from pydantic import Field

from printkit.config import classroom, sections
from printkit.config.sections import CardSize
from printkit.drawing.art.gates import Symbols
from printkit.errors import quoted
from printkit.games.central_processing.cards import (
    CARDS,
    EVERY_OPERATOR,
    HOUSE_OPERATORS,
    LEAST_WIDTH,
    MOST_OF_A_CARD,
    OPERATORS,
    WIDTH,
    is_own_immediate,
)
from printkit.games.central_processing.plays import SEATS, Rules, Seating
from printkit.games.central_processing.setups import MOST_GOALS, Deal
from printkit.games.central_processing.topics import TOPICS
from printkit.reading.settings import Settings
from printkit.reading.values import LIST, FlagOrAuto, Parsed, choice, pick, span, whole

Cards = Literal["custom", "standard"]
NAMED_CARDS = (*EVERY_OPERATOR, *CARDS[len(OPERATORS) :])


def _parse_own_immediate(text: str) -> str:
    digits = "".join(text.lower().removeprefix("0b").replace("_", " ").split())
    if not is_own_immediate(digits):
        expected = f"expected {LEAST_WIDTH} to {WIDTH} digits, each 0 or 1, such as 11110000"
        raise ValueError(f"{expected}, not {quoted(text)}.")
    return digits


def parse_card(text: str) -> str:
    """A hand card, by its name or its bits."""
    return _parse_own_immediate(text) if text.strip()[:1].isdigit() else pick(text, NAMED_CARDS)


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


class Art(sections.Art):
    gate_symbols: Annotated[Symbols, choice(Symbols)] = Field(
        default="ansi", description="Draws logic gates as ANSI's shapes or as IEC's rectangles."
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
