"""A deck's cards, by name. What each face shows is for the game's paper to say."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.frozen import frozen
from printkit.reading.lengths import Size


@frozen
class CardKind:
    """One kind of card. A two-faced card is played on both sides, so it keeps its back."""

    name: str
    front: str
    back: str
    size: Size
    quantity: int
    """It may be 0: a card that the deck lacks can still be reprinted."""
    family: str
    """What it is counted under when a kit is packed away."""
    two_faced: bool = False
    size_key: str = "deck.size"
    """The setting that gave it its size."""
    other_names: Sequence[str] = ()


class SizedFace(NamedTuple):
    """A face by its name, as large as it is to be drawn."""

    name: str
    size: Size
    bleed: float = 0


def in_deck(kinds: Iterable[CardKind]) -> list[CardKind]:
    return [kind for kind in kinds if kind.quantity]


def distinct_faces(kinds: Iterable[CardKind], bleed: float) -> tuple[SizedFace, ...]:
    """Each face of the deck once: fronts and both sides of two-faced cards, then backs."""
    held = in_deck(kinds)
    sides = [
        (face, kind) for kind in held for face in (kind.front, kind.back)[: 1 + kind.two_faced]
    ]
    sides += [(kind.back, kind) for kind in held]
    return tuple(dict.fromkeys(SizedFace(face, kind.size, bleed) for face, kind in sides))
