"""The deck's faces, as values for the theme's layouts."""

from printkit.materials.big_small_same.names import SHAPES, SIGNS, Names, keys_of
from printkit.materials.big_small_same.options import (
    CARDS,
    MARKERS,
    MEMBERS,
    NUMBERS,
    BigSmallSameConfig,
)
from printkit.materials.job import Job
from printkit.materials.seam import CardKind
from printkit.themes.faces import Face

AMBIGUOUS = (6, 9)
"""Each is the other upside down, so both are underlined."""


def cards(job: Job[BigSmallSameConfig]) -> list[CardKind]:
    """Every kind, so that any can be reprinted; those that the level lacks have no quantity."""
    names, quantities = Names.of(job), job.config.quantities
    backs = {name: _back(name, names) for name in ("number", "operation", "set")}
    kinds = []
    for card in CARDS:
        if card in NUMBERS:
            front, back, family = _number(card, "number", names), "number", "number"
        elif card in MEMBERS:
            front, back, family = _number(card, "member", names), "set", "member"
        elif card in MARKERS:
            front, back, family = _marker(card, names), "set", "marker"
        else:
            front, back, family = operation_face(card, names), "operation", "operation"
        kinds.append(
            CardKind(
                card,
                front,
                backs[back],
                job.config.deck.size,
                quantities[card],
                job.words(f"card.kind.{family}"),
                other_names=[str(NUMBERS[card])] if card in NUMBERS else (),
            )
        )
    return kinds


def _back(pile: str, names: Names) -> Face:
    name = f"{pile}_back"
    label = names.theme.label(name, "back")
    return Face((name, "back"), {"label": names.words("card.back") if label is None else label})


def _number(card: str, kind: str, names: Names) -> Face:
    value, label = (NUMBERS | MEMBERS)[card], names.theme.label(card, kind)
    if label is None:
        label = names.words(f"card.number.n{value}" if kind == "number" else "card.member")
    underline = "yes" if value in AMBIGUOUS else ""
    return Face((card, kind), {"label": label, "value": str(value), "underline": underline})


def _marker(card: str, names: Names) -> Face:
    name, label = MARKERS[card], names.theme.label(card, "marker")
    values = dict(operation_face(name, names).values, rule=names.words("card.rule.marker"))
    values["label"] = values["label"] if label is None else label
    return Face((card, "marker"), values, styled_as=(card, "marker", *keys_of(name)))


def operation_face(card: str, names: Names) -> Face:
    keys = keys_of(card)
    values = {
        "card": card,
        "label": names.label(card),
        "sign": SIGNS[card],
        "shape": SHAPES.get(card, ""),
        "rule": names.words(f"card.rule.{'set' if 'set' in keys else card}"),
    }
    return Face(keys, values)
