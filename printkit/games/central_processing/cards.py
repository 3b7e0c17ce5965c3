"""The cards and what they do to bits. A card is its name, such as `xor`, `red4` or `11110000`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import cycle, islice

WIDTH = 8
"""The bits of a register in the published game, and the most that it can have."""
LEAST_WIDTH = 4
HAND_SIZE = 6
MOST_OF_A_CARD = 20
MOST_OWN_IMMEDIATES = 8
LEAST_PILE = 4

BINARY_OPERATORS = ("and", "or", "xor")
OPERATORS = (*BINARY_OPERATORS, "not")
NEGATED = {"nand": "and", "nor": "or", "xnor": "xor"}
SHIFTS = ("shl", "shr", "rol", "ror")
"""The cards that move bits along their row. Every other keeps each bit in its column."""
HOUSE_OPERATORS = (*NEGATED, *SHIFTS)
EVERY_OPERATOR = (*OPERATORS, *HOUSE_OPERATORS)
WITH_A_SOURCE = (*BINARY_OPERATORS, *NEGATED)
BLACK = tuple(f"black{bit}" for bit in range(1, WIDTH + 1))
RED = tuple(f"red{bit}" for bit in range(1, WIDTH + 1))
CARDS = (*OPERATORS, *RED, *BLACK)
"""Those of the published game."""

_PLACES = {card: place for place, card in enumerate((*EVERY_OPERATOR, *RED, *BLACK))}
_OWN_IMMEDIATE = re.compile(f"[01]{{{LEAST_WIDTH},{WIDTH}}}")


def all_ones(width: int = WIDTH) -> int:
    return (1 << width) - 1


def is_own_immediate(card: str) -> bool:
    return bool(_OWN_IMMEDIATE.fullmatch(card))


def is_immediate(card: str | None) -> bool:
    return card in BLACK or card in RED or is_own_immediate(card or "")


def suits(card: str, width: int) -> bool:
    """Whether there is such a card in a game of so many bits."""
    if is_own_immediate(card):
        return len(card) == width
    return card in (*EVERY_OPERATOR, *BLACK[:width], *RED[:width])


@cache
def immediate_value(card: str, width: int = WIDTH) -> int:
    """An immediate's bits, as the player who holds it reads them."""
    if is_own_immediate(card):
        return int(card, 2)
    colour, bit = colour_and_bit(card)
    return 1 << bit - 1 if colour == "black" else all_ones(width) ^ 1 << bit - 1


def apply(operator: str, target: int, source: int = 0, width: int = WIDTH) -> int:
    """What a target becomes. NOT and the shifts take no source."""
    match operator:
        case "and":
            return target & source
        case "or":
            return target | source
        case "xor":
            return target ^ source
        case "not":
            return target ^ all_ones(width)
        case "nand" | "nor" | "xnor":
            return apply(NEGATED[operator], target, source) ^ all_ones(width)
        case "shl":
            return target << 1 & all_ones(width)
        case "shr":
            return target >> 1
        case "rol":
            return target << 1 & all_ones(width) | target >> width - 1
        case "ror":
            return target >> 1 | (target & 1) << width - 1
    raise ValueError(f"{operator!r} is not an operator")


def truth_table(operator: str) -> tuple[tuple[int, ...], ...]:
    """Rows of the inputs followed by the result. A shift has none: see `shifted`."""
    if operator == "not":
        return tuple((bit, apply(operator, bit, width=1)) for bit in (0, 1))
    return tuple((x, y, apply(operator, x, y, width=1)) for x in (0, 1) for y in (0, 1))


def shifted(operator: str, letters: str) -> str:
    """Where a shift takes each bit of a row, when the bits are written as letters."""
    width = len(letters)
    result = ["0"] * width
    for place, letter in enumerate(letters):
        if moved := apply(operator, 1 << width - 1 - place, width=width):
            result[width - moved.bit_length()] = letter
    return "".join(result)


def effect(operator: str, source_bit: int) -> str:
    """What one bit of the source does to the target's bit: keep, flip, set or clear."""
    results = tuple(apply(operator, bit, source_bit, width=1) for bit in (0, 1))
    return {(0, 1): "keep", (1, 0): "flip", (1, 1): "set", (0, 0): "clear"}[results[0], results[1]]


def bits(value: int, width: int = WIDTH) -> str:
    return format(value, f"0{width}b")


def parse_bits(text: str, width: int = WIDTH) -> int:
    digits = "".join(text.split())
    if len(digits) != width or digits.strip("01"):
        raise ValueError(f"expected {width} digits, each 0 or 1, such as {bits(10, width)}.")
    return int(digits, 2)


@cache
def mirrored(value: int, width: int = WIDTH) -> int:
    """The same row, read from across the table."""
    return int(bits(value, width)[::-1], 2)


def difficulty(goal: int, width: int = WIDTH) -> int:
    """How many ones a goal has, or how many zeros, whichever is fewer."""
    return min(goal.bit_count(), width - goal.bit_count())


@cache
def goals_of(level: int, width: int = WIDTH) -> tuple[int, ...]:
    """Every goal of one difficulty."""
    return tuple(goal for goal in range(1 << width) if difficulty(goal, width) == level)


def colour_and_bit(immediate: str) -> tuple[str, int]:
    return immediate[:-1], int(immediate[-1])


def family_of(card: str) -> str:
    """An operator's own name, an immediate's colour, or `house` for one's own."""
    if card in EVERY_OPERATOR:
        return card
    return "house" if is_own_immediate(card) else colour_and_bit(card)[0]


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=lambda card: (_PLACES.get(card, len(_PLACES)), card)))


def operator_count(cards: Iterable[str]) -> int:
    """Each play takes an operator, so this is the most plays that the cards allow."""
    return sum(card in EVERY_OPERATOR for card in cards)


@dataclass(frozen=True)
class Deck:
    """The hand cards of a game with registers of `width` bits."""

    quantities: tuple[int, ...]
    """How many there are of each of CARDS."""
    house: tuple[tuple[str, int], ...] = ()
    """Every other card that it has, with how many."""
    width: int = WIDTH

    @classmethod
    def of(cls, counts: Mapping[str, int], width: int = WIDTH) -> "Deck":
        """The standard deck, changed by counts. `black` and `red` set every card of a colour."""
        if not LEAST_WIDTH <= width <= WIDTH:
            raise ValueError(f"a register has {LEAST_WIDTH} to {WIDTH} bits")
        known = all(
            suits(card, width) or card in ("black", "red") or (card in CARDS and not count)
            for card, count in counts.items()
        )
        if not known or not all(0 <= count <= MOST_OF_A_CARD for count in counts.values()):
            raise ValueError(f"expected card names with counts from 0 to {MOST_OF_A_CARD}")
        others = in_order(card for card in counts if card not in (*CARDS, "black", "red"))
        house = tuple((card, counts[card]) for card in others if counts[card])
        if sum(is_own_immediate(card) for card, _ in house) > MOST_OWN_IMMEDIATES:
            raise ValueError(f"a deck has at most {MOST_OWN_IMMEDIATES} immediates of one's own")
        usual = {card: 4 if card in OPERATORS else counts.get(card[:-1], 1) for card in CARDS}
        quantities = (counts.get(card, usual[card]) * suits(card, width) for card in CARDS)
        return cls(tuple(quantities), house, width)

    @cached_property
    def counts(self) -> Mapping[str, int]:
        every = dict(zip(CARDS, self.quantities, strict=True)) | dict(self.house)
        return {card: every[card] for card in in_order(every) if suits(card, self.width)}

    @cached_property
    def cards(self) -> tuple[str, ...]:
        return tuple(card for card, count in self.counts.items() for _ in range(count))

    @cached_property
    def operators(self) -> tuple[str, ...]:
        """Each that the deck has."""
        return tuple(card for card in EVERY_OPERATOR if self.counts.get(card))

    @cached_property
    def immediates(self) -> tuple[str, ...]:
        """Each that the deck has."""
        return tuple(card for card, count in self.counts.items() if count and is_immediate(card))

    def holds(self, cards: Iterable[str]) -> bool:
        wanted = list(cards)
        return all(wanted.count(card) <= self.counts.get(card, 0) for card in set(wanted))

    def grown_for(self, players: int) -> "Deck":
        """With more copies of its immediates, or else its operators, to fill every hand and a pile.

        One or two players keep the deck that they asked for.
        """
        lacking = players * HAND_SIZE + LEAST_PILE - len(self.cards)
        if players <= 2 or lacking <= 0:
            return self
        kinds = sorted(self.immediates or self.operators, key=lambda card: card[-1])
        counts = Counter(self.counts)
        counts.update(islice(cycle(kinds), lacking))
        return Deck.of({card: min(n, MOST_OF_A_CARD) for card, n in counts.items()}, self.width)


STANDARD_DECK = Deck.of({})
