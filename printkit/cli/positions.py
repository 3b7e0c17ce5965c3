"""A position that someone typed, flag by flag."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from printkit.errors import InputError, Problem
from printkit.games.central_processing.cards import CARDS, MOST_OF_A_CARD, Deck, parse_bits
from printkit.games.central_processing.plays import Rules, Seating, Table
from printkit.games.central_processing.setups import Setup
from printkit.reading.values import parse_whole, pick


def _hand(text: str) -> tuple[str, ...]:
    return tuple(pick(card, CARDS) for card in re.findall(r"[^\s,;]+(?: [0-9]\b)?", text))


def _deck(counts: Sequence[str]) -> Deck:
    pairs = (count.partition("=")[::2] for count in counts)
    known = (*CARDS, "black", "red")
    return Deck.of({pick(card, known): parse_whole(n, 0, MOST_OF_A_CARD) for card, n in pairs})


_READERS: dict[str, Callable[[Any], Any]] = {
    "goal": lambda goals: tuple(map(parse_bits, goals)),
    "center": parse_bits,
    "a": parse_bits,
    "b": parse_bits,
    "hand_a": _hand,
    "hand_b": _hand,
    "seating": lambda text: pick(text, get_args(Seating)),
    "rules": lambda text: pick(text, get_args(Rules)),
    "count": _deck,
}


def read_position(flags: Mapping[str, Any]) -> Setup:
    needed = ["goal", "center", "a", "b"]
    if flags.keys() & {"hand_a", "hand_b"}:
        needed += ["hand_a", "hand_b"]
    problems = [Problem("is missing. Add it.", _flag(key)) for key in needed if key not in flags]
    values: dict[str, Any] = {"seating": "facing", "rules": "beginner", "count": Deck.of({})}
    for key, written in flags.items():
        try:
            values[key] = _READERS[key](written)
        except ValueError as error:
            problems.append(Problem(str(error), _flag(key)))
    if problems:
        raise InputError(*problems)
    table = Table(values["center"], values["a"], values["b"], values["seating"])
    hands = (values["hand_a"], values["hand_b"]) if "hand_a" in values else None
    try:
        return Setup(values["goal"], table, hands, values["rules"], values["count"])
    except ValueError as error:
        raise InputError(f"{error}. Check the flags; --count changes the deck.") from None


def _flag(key: str) -> str:
    return f"--{key.replace('_', '-')}"
