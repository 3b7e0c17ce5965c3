"""The deck's faces, as values for the theme's layouts."""

from collections.abc import Iterable
from string import ascii_lowercase

from printkit.drawing.text import Phrase
from printkit.editions.central_processing.paper.names import SUITS, SYMBOLS, Names, keys_of
from printkit.games.central_processing.cards import (
    BINARY_OPERATORS,
    EVERY_OPERATOR,
    HOUSE_OPERATORS,
    SHIFTS,
    WITH_A_SOURCE,
    Deck,
    colour_and_bit,
    effect,
    is_own_immediate,
    shifted,
    truth_table,
)
from printkit.language.catalogue import on_one_line
from printkit.themes.faces import Face

_BLANK = {"family": "", "numeral": "", "after": ""}
"""On every face, so that a theme can use any part of a built-in one on any of them."""
_OWN_USES = {"or": "set_ones", "xor": "flip_ones", "and": "clear_zeros"}


def faces(names: Names, deck: Deck) -> dict[str, Face]:
    found = {name: _bit(name, digit, names) for name, digit in (("one", "1"), ("zero", "0"))}
    found["back"] = Face(("back",), _BLANK | {"label": names.label("back")})
    return found | {card: hand_face(card, names, deck) for card in deck.counts}


def _bit(name: str, digit: str, names: Names) -> Face:
    label = names.label(name)
    numeral = "yes" if label == digit else ""
    return Face((name, "bit"), _BLANK | {"label": label, "digit": digit, "numeral": numeral})


def hand_face(card: str, names: Names, deck: Deck) -> Face:
    values: dict[str, object] = {**_BLANK, "card": card, "label": names.label(card)}
    if card in EVERY_OPERATOR:
        stand_in = "plain_operator" if card in HOUSE_OPERATORS else ""
        return Face(keys_of(card), values | _operator(card, names), stand_in=stand_in)
    values |= {"kind": names.words("card.kind.immediate"), "bits": names.row(card)}
    if is_own_immediate(card):
        # It has no odd bit, which is what a theme's `immediate` layout is there to show.
        return Face((card, "house"), values | _own_immediate(card, names, deck), keys_of(card))
    return Face(keys_of(card), values | _numbered_immediate(card, names, deck))


def _operator(card: str, names: Names) -> dict[str, object]:
    words = names.words
    columns = ("target", "source", "result") if card in WITH_A_SOURCE else ("target", "result")
    values: dict[str, object] = {
        "kind": words("card.kind.operator"),
        "family": "operator",
        "symbol": SYMBOLS[card],
        "rule": words(f"card.rule.{card}"),
        "headings": [words(f"term.{column}") for column in columns],
    }
    if card in SHIFTS:
        letters = ascii_lowercase[: names.width]
        return values | {"before": letters, "after": shifted(card, letters)}
    return values | {"table": truth_table(card)}


def _numbered_immediate(card: str, names: Names, deck: Deck) -> dict[str, object]:
    colour, bit = colour_and_bit(card)
    odd = int(names.row(card)[-bit])
    rule = names.words("card.rule.immediate", bit=bit, odd=odd, rest=1 - odd)
    return {
        "family": colour,
        "symbol": SUITS[colour],
        "bit": str(bit),
        "rule": rule,
        "rule_line": on_one_line(rule),
        "uses": _uses(bit, odd, names, deck),
    }


def _own_immediate(card: str, names: Names, deck: Deck) -> dict[str, object]:
    rule, label = names.words("card.rule.house"), names.label(card)
    uses = (
        names.words(f"card.use.{key}", operator=names.card(operator))
        for operator, key in _OWN_USES.items()
        if operator in deck.operators
    )
    return {
        "family": "house",
        "house_label": names.title(card) if label.strip() else label,
        "symbol": "⌂",
        "bit": "",
        "rule": rule,
        "rule_line": rule,
        "uses": _lines(uses),
    }


def _uses(bit: int, odd: int, names: Names, deck: Deck) -> Phrase:
    """What the deck's operators do with an immediate, a line each, single-bit effects first."""
    uses = []
    held = [operator for operator in deck.operators if operator in BINARY_OPERATORS]
    for operator in sorted(held, key=lambda each: effect(each, 1 - odd) != "keep"):
        on_bit, on_rest = effect(operator, odd), effect(operator, 1 - odd)
        key = f"card.use.{on_bit}_bit" if on_rest == "keep" else f"card.use.{on_rest}_rest"
        uses.append(names.words(key, operator=names.card(operator), bit=bit))
    return _lines(uses)


def _lines(phrases: Iterable[Phrase]) -> Phrase:
    spans = [span for phrase in phrases for span in (*phrase.spans, ("\n", False))]
    return Phrase(*spans[:-1])
