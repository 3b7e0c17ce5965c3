"""The deck's faces, as values for the theme's layouts."""

from printkit.drawing.text import Phrase
from printkit.editions.central_processing.paper.names import SUITS, SYMBOLS, Names, keys_of
from printkit.games.central_processing.cards import (
    BINARY_OPERATORS,
    EVERY_OPERATOR,
    Deck,
    colour_and_bit,
    effect,
    truth_table,
)
from printkit.themes.faces import Face

_BLANK = {"family": "", "numeral": ""}
"""On every face, so that a theme can use any part of a built-in one on any of them."""


def faces(names: Names, deck: Deck) -> dict[str, Face]:
    found = {name: _bit(name, digit, names) for name, digit in (("one", "1"), ("zero", "0"))}
    found["back"] = Face(("back",), _BLANK | {"label": names.label("back")})
    return found | {card: hand_face(card, names, deck) for card in deck.counts}


def _bit(name: str, digit: str, names: Names) -> Face:
    label = names.label(name)
    numeral = "yes" if label == digit else ""
    return Face((name, "bit"), _BLANK | {"label": label, "digit": digit, "numeral": numeral})


def hand_face(card: str, names: Names, deck: Deck) -> Face:
    words = names.words
    values: dict[str, object] = {**_BLANK, "card": card, "label": names.label(card)}
    if card in EVERY_OPERATOR:
        columns = ("target", "result") if card == "not" else ("target", "source", "result")
        values |= {
            "kind": words("card.kind.operator"),
            "family": "operator",
            "symbol": SYMBOLS[card],
            "rule": words(f"card.rule.{card}"),
            "table": truth_table(card),
            "headings": [words(f"term.{column}") for column in columns],
        }
    else:
        colour, bit = colour_and_bit(card)
        odd = int(names.row(card)[-bit])
        rule = words("card.rule.immediate", bit=bit, odd=odd, rest=1 - odd)
        values |= {
            "kind": words("card.kind.immediate"),
            "family": colour,
            "symbol": SUITS[colour],
            "bit": str(bit),
            "bits": names.row(card),
            "rule": rule,
            "rule_line": Phrase(*((text.replace("\n", " "), bold) for text, bold in rule.spans)),
            "uses": _uses(bit, odd, names, deck),
        }
    return Face(keys_of(card), values)


def _uses(bit: int, odd: int, names: Names, deck: Deck) -> Phrase:
    """What the deck's operators do with an immediate, a line each, single-bit effects first."""
    spans: list[tuple[str, bool]] = []
    held = [operator for operator in deck.operators if operator in BINARY_OPERATORS]
    for operator in sorted(held, key=lambda each: effect(each, 1 - odd) != "keep"):
        on_bit, on_rest = effect(operator, odd), effect(operator, 1 - odd)
        key = f"card.use.{on_bit}_bit" if on_rest == "keep" else f"card.use.{on_rest}_rest"
        spans += [*names.words(key, operator=names.card(operator), bit=bit).spans, ("\n", False)]
    return Phrase(*spans[:-1])
