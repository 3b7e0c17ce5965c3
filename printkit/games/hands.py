"""Spending cards from a hand, in any game."""

from collections.abc import Iterable, Sequence

from printkit.games.proof import IllegalMoveError


def without(hand: Iterable[str], cards: Iterable[str]) -> tuple[str, ...]:
    """What is left of a hand when these cards, which it must hold, have gone."""
    left = list(hand)
    for card in cards:
        if card not in left:
            raise IllegalMoveError(f"there is no {card} left to use")
        left.remove(card)
    return tuple(left)


def with_hand(
    hands: Sequence[Sequence[str]], seat: int, hand: Sequence[str]
) -> tuple[tuple[str, ...], ...]:
    """The hands, with another in the place of one."""
    return tuple(tuple(hand if each == seat else held) for each, held in enumerate(hands))
