"""The game for one player on a worksheet, where rows may be shorter than eight bits."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from random import Random

from printkit.games.central_processing.cards import (
    BLACK,
    RED,
    apply,
    bits,
    immediate_value,
    in_order,
    is_own_immediate,
)
from printkit.games.central_processing.plays import Play, plays_from
from printkit.games.exercises import Givens
from printkit.games.hands import without

_Position = tuple[str, str, tuple[str, ...]]
"""The center, the player's own register and the hand."""


@cache
def immediates(width: int) -> Mapping[str, str]:
    """The black and the red ones, with their rows."""
    cards = (*BLACK[:width], *RED[:width])
    return {card: bits(immediate_value(card, width), width) for card in cards}


def result_of(operator: str, target: str, source: str | None) -> str:
    return bits(apply(operator, int(target, 2), int(source or "0", 2), len(target)), len(target))


@lru_cache(maxsize=8192)
def plays_and_rest(hand: tuple[str, ...]) -> tuple[tuple[Play, tuple[str, ...]], ...]:
    """Each play that a hand allows, with the cards that it leaves."""
    return tuple((play, without(hand, play.cards)) for play in plays_from("a", hand))


def _following(position: _Position) -> Iterator[tuple[Play, _Position]]:
    center, own, hand = position
    rows = {"center": center, "own": own, **immediates(len(center))}
    for play, left in plays_and_rest(hand):
        # One's own immediate is named by its bits.
        source = play.source and rows.get(play.source, play.source)
        row = result_of(play.operator, rows[play.target], source)
        yield play, (row, own, left) if play.target == "center" else (center, row, left)


def pose(
    random: Random, width: int, operators: Sequence[str], cards: Collection[str], par: int
) -> Givens:
    """A goal that some plays reach. `answer` rejects it if fewer do too."""
    hand = [operators[n % len(operators)] for n in range(max(par + 1, len(operators)))]
    held = [card for card in immediates(width) if card in cards]
    held += sorted(filter(is_own_immediate, cards))
    hand = random.sample(hand, min(par + 1, 3)) + random.sample(held, min(len(held), 1 + (par > 1)))
    center, own = (bits(random.getrandbits(width), width) for _ in range(2))
    position: _Position = center, own, in_order(hand)
    for _ in range(par):
        position = random.choice([after for _, after in _following(position)] or [position])
    return {
        "goal": position[0],
        "center": center,
        "own": own,
        "hand": list(in_order(hand)),
        "par": par,
    }


def answer(givens: Givens) -> list[str] | None:
    """One shortest solution, if it is as long as the par."""
    start = givens["center"], givens["own"], tuple(givens["hand"])
    layer: dict[_Position, list[str]] = {start: []}
    for _ in range(givens["par"]):
        if any(center == givens["goal"] for center, _, _ in layer):
            return None
        layer = {
            after: [*plan, play.action]
            for position, plan in layer.items()
            for play, after in _following(position)
        }
    wins = (plan for (center, _, _), plan in layer.items() if center == givens["goal"])
    return next((plan for plan in wins if len(plan) == givens["par"]), None)
