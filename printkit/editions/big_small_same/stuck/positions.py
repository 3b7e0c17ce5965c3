"""Cards as they lie: a challenge, changes to a code's, or one turn of an ordinary game."""

import re
from collections.abc import Callable

from printkit.editions.big_small_same.paper.names import SIGNS, Names
from printkit.editions.big_small_same.stuck.words import Reader
from printkit.editions.stuck.query import Query
from printkit.errors import InputError, Problem
from printkit.games.big_small_same.cards import (
    HIGHEST,
    LEVELS,
    OPERATIONS,
    PLAY_PILES,
    SETS,
    Level,
    reaches,
    signs_at,
)
from printkit.games.big_small_same.challenges import (
    LARGEST_HAND,
    LONGEST_PILE,
    MOST_TESTS,
    Challenge,
)
from printkit.reading.values import parse_whole, pick

PILE_KEYS = tuple(f"pile_{number + 1}" for number in range(PLAY_PILES))
POSITION_KEYS = ("tests", *PILE_KEYS, "showing", "hand", "collect", *SETS, "level")
SET_SIZE = 2


def piles_are_hidden(query: Query) -> bool:
    """As in an ordinary game, where only the top cards are known."""
    return "showing" in query.position


def read_position(query: Query, base: Challenge | None, names: Names) -> Challenge:
    """What the query leaves out is as in `base`. With none, the level is the hand's lowest."""
    hidden, reader = piles_are_hidden(query), Reader(names)
    if hidden and (query.code or query.after or query.position.keys() & {*PILE_KEYS, "collect"}):
        message = "is for one turn of an ordinary game. For a challenge, give its piles instead."
        raise InputError(Problem(message, "showing"))

    def numbers(most: int) -> Callable[[str], tuple[int, ...]]:
        return lambda key: _numbers(query.text(key), most)

    values = query.read(
        {
            "tests": numbers(1 if hidden else MOST_TESTS),
            **dict.fromkeys(PILE_KEYS, numbers(LONGEST_PILE)),
            "showing": numbers(PLAY_PILES),
            "hand": lambda key: _hand(reader.hand(query.text(key))),
            "collect": numbers(HIGHEST),
            **dict.fromkeys(SETS, numbers(SET_SIZE)),
            "level": lambda key: pick(query.text(key), LEVELS),
        },
        () if base else ("tests", "showing" if hidden else PILE_KEYS[0], "hand"),
    )
    base = base or Challenge(_lowest_level(values["hand"]), ((),) * PLAY_PILES, (), ())
    level, hand = values.get("level", base.level), values.get("hand", base.hand)
    for card in (card for card in hand if card not in signs_at(level)):
        message = f"level '{level}' has no {SIGNS[card]}. Check the card, or the level."
        raise InputError(Problem(message, "hand"))
    members = tuple(
        (name, values.get(name, base.sets.get(name, ()))) for name in SETS if name in hand
    )
    for name in (name for name, held in members if len(held) != SET_SIZE):
        raise InputError(Problem(f"set {SIGNS[name]} is in the hand. Give its two members.", name))
    piles = [values.get(key, pile) for key, pile in zip(PILE_KEYS, base.piles, strict=True)]
    if hidden:
        piles = [values["showing"][place : place + 1] for place in range(PLAY_PILES)]
    wanted = frozenset(values["collect"]) if "collect" in values else base.wanted
    return Challenge(level, tuple(piles), values.get("tests", base.tests), hand, members, wanted)


def _numbers(text: str, most: int) -> tuple[int, ...]:
    found = tuple(parse_whole(each, 1, HIGHEST) for each in re.findall(r"[^\s,;]+", text))
    if len(found) > most:
        raise ValueError(f"has room for {most}, not {len(found)}. Remove some.")
    return found


def _hand(words: list[str]) -> tuple[str, ...]:
    if not {*words} <= {*OPERATIONS}:
        raise ValueError("expected only operation cards, such as 'greater less not'.")
    if len(words) > LARGEST_HAND:
        raise ValueError(f"has room for {LARGEST_HAND}, not {len(words)}. Remove some.")
    return tuple(words)


def _lowest_level(hand: tuple[str, ...]) -> Level:
    """Signs alone might be of three levels. `basic` allows no pair that a table may not play."""
    fits = (level for level in LEVELS if {*hand} <= {*signs_at(level)})
    return next(level for level in fits if reaches(level, "basic"))
