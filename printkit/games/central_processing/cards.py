"""The cards and what they do to bits. A card is its name, such as `xor` or `red4`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

WIDTH = 8
ALL_ONES = (1 << WIDTH) - 1
HAND_SIZE = 6
BIT_CARDS = 3 * WIDTH
MOST_OF_A_CARD = 20

BINARY_OPERATORS = ("and", "or", "xor")
OPERATORS = (*BINARY_OPERATORS, "not")
BLACK = tuple(f"black{bit}" for bit in range(1, WIDTH + 1))
RED = tuple(f"red{bit}" for bit in range(1, WIDTH + 1))
IMMEDIATES = {
    **{card: 1 << index for index, card in enumerate(BLACK)},
    **{card: ALL_ONES ^ 1 << index for index, card in enumerate(RED)},
}
"""Each immediate's bits, as the player who holds it reads them."""
CARDS = (*OPERATORS, *RED, *BLACK)


def apply(operator: str, target: int, source: int = 0, width: int = WIDTH) -> int:
    """What a target becomes. NOT takes no source."""
    match operator:
        case "and":
            return target & source
        case "or":
            return target | source
        case "xor":
            return target ^ source
        case "not":
            return target ^ ((1 << width) - 1)
    raise ValueError(f"{operator!r} is not an operator")


def truth_table(operator: str) -> tuple[tuple[int, ...], ...]:
    """Rows of the inputs followed by the result."""
    if operator == "not":
        return tuple((bit, apply(operator, bit, width=1)) for bit in (0, 1))
    return tuple((x, y, apply(operator, x, y, width=1)) for x in (0, 1) for y in (0, 1))


def effect(operator: str, source_bit: int) -> str:
    """What one bit of the source does to the target's bit: keep, flip, set or clear."""
    results = tuple(apply(operator, bit, source_bit, width=1) for bit in (0, 1))
    return {(0, 1): "keep", (1, 0): "flip", (1, 1): "set", (0, 0): "clear"}[results[0], results[1]]


def bits(value: int, width: int = WIDTH) -> str:
    return format(value, f"0{width}b")


def parse_bits(text: str) -> int:
    digits = "".join(text.split())
    if len(digits) != WIDTH or digits.strip("01"):
        raise ValueError(f"expected {WIDTH} digits, each 0 or 1, such as 00001010.")
    return int(digits, 2)


def mirrored(value: int, width: int = WIDTH) -> int:
    """The same row, read from across the table."""
    return int(bits(value, width)[::-1], 2)


def difficulty(goal: int) -> int:
    """How many ones a goal has, or how many zeros, whichever is fewer."""
    return min(goal.bit_count(), WIDTH - goal.bit_count())


def colour_and_bit(immediate: str) -> tuple[str, int]:
    return immediate[:-1], int(immediate[-1])


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=CARDS.index))


@dataclass(frozen=True)
class Deck:
    """How many there are of each hand card, in the order of CARDS."""

    quantities: tuple[int, ...]

    @classmethod
    def of(cls, counts: Mapping[str, int]) -> "Deck":
        """The standard deck, changed by counts. `black` and `red` set all eight of a colour."""
        unknown = set(counts) - {*CARDS, "black", "red"}
        if unknown or not all(0 <= count <= MOST_OF_A_CARD for count in counts.values()):
            raise ValueError(f"expected card names with counts from 0 to {MOST_OF_A_CARD}")
        usual = {card: 4 if card in OPERATORS else counts.get(card[:-1], 1) for card in CARDS}
        return cls(tuple(counts.get(card, usual[card]) for card in CARDS))

    @cached_property
    def counts(self) -> Mapping[str, int]:
        return dict(zip(CARDS, self.quantities, strict=True))

    @cached_property
    def cards(self) -> tuple[str, ...]:
        return tuple(card for card, count in self.counts.items() for _ in range(count))

    @cached_property
    def operators(self) -> tuple[str, ...]:
        """Each that the deck has."""
        return tuple(card for card in OPERATORS if self.counts[card])

    def holds(self, cards: Iterable[str]) -> bool:
        wanted = list(cards)
        return all(wanted.count(card) <= self.counts.get(card, 0) for card in set(wanted))


STANDARD_DECK = Deck.of({})
