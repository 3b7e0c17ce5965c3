"""Worksheet topics: pictures at level 1, numerals and signs at 2, and no dots to count at 3.

A question uses a rule of the game only once the game's own level has brought that rule in.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random
from typing import Any

from printkit.games.big_small_same import likeness, play_questions
from printkit.games.big_small_same.cards import COMPARISONS, HIGHEST, Level, reaches
from printkit.games.big_small_same.plays import Play
from printkit.games.big_small_same.scope import Scope
from printkit.games.exercises import LAST_RESORT, Givens, Lot, Topic

Term = list[Any]
"""A number alone, or two with `+`, `-` or `*` between them."""
_SUMS = {"plus1": ["+", 1], "plus2": ["+", 2], "minus1": ["-", 1], "minus2": ["-", 2]}
_SUMS |= {"times2": ["*", 2]}
_TERMS_AT_LEVEL_3 = 3


def value_of(term: Term) -> int:
    if len(term) == 1:
        return int(term[0])
    first, sign, second = term
    return int({"+": first + second, "-": first - second, "*": first * second}[sign])


def _numbers(scope: Scope, level: int, slot: int) -> range:
    """A starter deck has few questions at level 3, so a long sheet goes on to ten."""
    return range(1, HIGHEST + 1) if level == 3 and slot >= LAST_RESORT else scope.values(level)


@lru_cache(maxsize=32)
def _terms(scope: Scope, level: int, numbers: range) -> list[Term]:
    """Numbers or, at level 3, what the deck's arithmetic cards make of them."""
    tails = [tail for card, tail in _SUMS.items() if level == 3 and card in scope.cards] or [[]]
    return [term for term in ([n, *tail] for n in numbers for tail in tails) if value_of(term) > 0]


def _term(random: Random, scope: Scope, level: int, slot: int) -> Term:
    return [*random.choice(_terms(scope, level, _numbers(scope, level, slot)))]


def _unordered(givens: Givens) -> object:
    return sorted(givens["terms"], key=str)


def _suits_its_level(givens: Givens, answer: object) -> bool:
    """Numbers that lie close together are the hardest to compare."""
    values = list(map(value_of, givens["terms"]))
    return givens["level"] < 3 or max(values) - min(values) <= len(values)


def _pose_bigger(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    terms = [_term(random, scope, level, slot)]
    others = _terms(scope, level, _numbers(scope, level, slot))
    if level == 3 and slot < LAST_RESORT:
        first = value_of(terms[0])
        others = [term for term in others if abs(value_of(term) - first) <= _TERMS_AT_LEVEL_3]
    for _ in range(_TERMS_AT_LEVEL_3 - 1 if level == 3 else 1):
        others = [term for term in others if term[0] != terms[-1][0]]
        terms.append([*random.choice(others or terms)])
    return {"level": level, "terms": random.sample(terms, len(terms))}


def _pose_smaller(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    return {**_pose_bigger(random, scope, level, slot), "task": "smaller"}


def _extreme(pick: Callable[..., Term], givens: Givens) -> Term | None:
    terms = givens["terms"]
    return pick(terms, key=value_of) if len({*map(value_of, terms)}) == len(terms) else None


def _lot_bigger(givens: Givens, answer: Term) -> Lot:
    """Its place, and how many terms start with a bigger number, as if no sum were worked."""
    return givens["terms"].index(answer), sum(term[0] > answer[0] for term in givens["terms"])


def _pose_sign(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    left, right = _term(random, scope, level, slot), random.choice(_numbers(scope, level, slot))
    if random.random() < 1 / 4:
        right = value_of(left)
    return {**scope.look(level), "terms": [left, [right]]}


def _sign(givens: Givens) -> str:
    left, right = map(value_of, givens["terms"])
    return next(sign for sign in COMPARISONS if Play((sign,)).takes(left, right))


def _lot_sign(givens: Givens, answer: str) -> Lot:
    """The sign, and the one that a child who skips the sum would write."""
    return answer, _sign({"terms": [term[:1] for term in givens["terms"]]})


_SET_TASKS = (("a",), ("a", "not_b", "b", "not_a"), ("both", "either", "only_a", "neither"))


def _pose_sets(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    """No region holds more than three numbers, so that each has room."""
    values = scope.values(level)
    cards = random.sample(values, min(len(values), 4 + level))
    regions = ["a", "", "a", "", random.choice(("a", ""))] if level == 1 else ["a", "ab", "b", ""]
    regions += random.sample(regions, 3)
    sets = {
        name: sorted(card for card, region in zip(cards, regions, strict=False) if name in region)
        for name in "ab"[: 1 + (level > 1)]
    }
    tasks = _SET_TASKS[level - 1]
    return {"level": level, "cards": sorted(cards), "sets": sets, "task": tasks[slot % len(tasks)]}


def _sets(givens: Givens) -> list[int] | None:
    everything = set(givens["cards"])
    a, b = (set(givens["sets"].get(name, ())) for name in "ab")
    answers = {"a": a, "b": b, "not_a": everything - a, "not_b": everything - b}
    answers |= {"both": a & b, "either": a | b, "only_a": a - b, "neither": everything - a - b}
    return sorted(answers[givens["task"]]) or None


def _pose_parity(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    """One number; then a row of cards; then a longer row or, once %2 is in the game, %2."""
    if level == 1:
        return {"level": level, "terms": [_term(random, scope, 2, slot)]}
    if level == 3 and "mod2" in scope.cards:
        return {"level": level, "terms": [_term(random, scope, level, slot)]}
    values = _numbers(scope, level, slot)
    cards = random.sample(values, min(2 * level, len(values) - 1))
    return {"level": level, "cards": cards, "task": ("even", "odd")[slot % 2]}


def _parity(givens: Givens) -> object:
    if "cards" in givens:
        found = [card for card in givens["cards"] if card % 2 == (givens["task"] == "odd")]
        return found if 0 < len(found) < len(givens["cards"]) else None
    remainder = value_of(givens["terms"][0]) % 2
    return remainder if givens["level"] == 3 else ("even", "odd")[remainder]


def _lot_parity(givens: Givens, answer: Any) -> Lot:
    return () if "cards" in givens else (answer, givens["terms"][0][0] % 2)


_comparing = partial(
    Topic,
    essence=_unordered,
    fair=_suits_its_level,
    near_copies=likeness.like_comparisons,
    kin="bigger",
)
TOPICS = {
    "bigger": _comparing(_pose_bigger, partial(_extreme, max), lot=_lot_bigger),
    "smaller": _comparing(_pose_smaller, partial(_extreme, min), lot=_lot_bigger),
    "takes": play_questions.TAKES,
    "best-play": play_questions.BEST_PLAY,
    "missing-sign": _comparing(_pose_sign, _sign, lot=_lot_sign),
    "odd-even": Topic(
        _pose_parity,
        _parity,
        essence=lambda g: sorted(g["cards"]) if "cards" in g else g["terms"],
        lot=_lot_parity,
        near_copies=likeness.like_parities,
    ),
    "not-equivalents": play_questions.NOT_EQUIVALENTS,
    "sets": Topic(_pose_sets, _sets, near_copies=likeness.like_rings),
}
_FROM_LEVEL: dict[str, Level] = {"missing-sign": "basic", "odd-even": "basic"}
_FROM_LEVEL |= {"not-equivalents": "not", "sets": "sets"}


def usual_topics(level: Level) -> list[str]:
    """Without `smaller`, which would use up the pairs that `bigger` leaves to the others."""
    reached = (name for name in TOPICS if reaches(level, _FROM_LEVEL.get(name, "die")))
    return [name for name in reached if name != "smaller"]


def taught_at(level: Level) -> list[str]:
    """What the guide's lesson teaches at a level, with that level's own rule first."""
    newest = {"not": ["not-equivalents"], "sets": ["sets"]}.get(level, [])
    known = [name for name in usual_topics(level) if name != "odd-even" or level == "arithmetic"]
    return list(dict.fromkeys(["takes", *newest, "best-play", *known]))
