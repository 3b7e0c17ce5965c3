"""The deck's faces, as values for the theme's layouts."""

from printkit.editions.big_small_same.card_names import BACKS, MARKERS, MEMBERS, NUMBERS
from printkit.editions.big_small_same.paper.names import SHAPES, SIGNS, Names, keys_of
from printkit.games.big_small_same.cards import OPERATIONS
from printkit.themes.faces import Face

AMBIGUOUS = (6, 9)
"""Each is the other upside down, so both are underlined."""
_DRAWN = ("greater", "less", "not", "wild")
"""Their drawn signs stay clear at the size of a corner index. The others are written there."""
_NO_SIGN = {"drawn": "", "written": ""}


def faces(names: Names) -> dict[str, Face]:
    return {
        **{card: _number(card, "number", names) for card in NUMBERS},
        **{card: operation_face(card, names) for card in OPERATIONS},
        **{card: _marker(card, names) for card in MARKERS},
        **{card: _number(card, "member", names) for card in MEMBERS},
        **{name: _back(name, names) for name in BACKS},
    }


def _back(name: str, names: Names) -> Face:
    label = names.theme.label(name, "back")
    label = names.words("card.back") if label is None else label
    return Face((name, "back"), {**_NO_SIGN, "label": label})


def _number(card: str, kind: str, names: Names) -> Face:
    value, label = (NUMBERS | MEMBERS)[card], names.theme.label(card, kind)
    if label is None:
        label = names.words(f"card.number.n{value}" if kind == "number" else "card.member")
    underline = "yes" if value in AMBIGUOUS else ""
    values = {**_NO_SIGN, "label": label, "value": str(value), "underline": underline}
    return Face((card, kind), values)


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
        "drawn": "yes" if card in _DRAWN else "",
        "written": "" if card in _DRAWN else "yes",
        "shape": SHAPES.get(card, ""),
        "rule": names.words(f"card.rule.{'set' if 'set' in keys else card}"),
    }
    return Face(keys, values)
