"""Worksheet topics: pictures at level 1, numerals and signs at 2, and sums and symbols at 3."""

from dataclasses import dataclass
from random import Random
from typing import Any

from printkit.games.big_small_same.cards import COMPARISONS, SETS, Level, reaches
from printkit.games.big_small_same.plays import CONDITIONS, Play
from printkit.games.exercises import Givens, Topic

Term = list[Any]
"""A number alone, or two with `+`, `-` or `*` between them."""
_STARTER = 5


@dataclass(frozen=True)
class Scope:
    level: Level
    highest: int

    @property
    def seed_text(self) -> str:
        """Worksheet IDs follow from this text, so it must stay as it is for these two values."""
        return f"Scope(level='{self.level}', highest={self.highest})"

    def values(self, level: int) -> range:
        return range(1, (min(_STARTER, self.highest) if level == 1 else self.highest) + 1)

    def plays(self, level: int) -> list[Play]:
        """Those that the class has met. Sets have a topic of their own."""
        return [
            Play(signs)
            for signs, first in CONDITIONS.items()
            if reaches(self.level, first)
            and reaches(("basic", "not", "arithmetic")[level - 1], first)
            if signs[-1] not in SETS
        ]


def value_of(term: Term) -> int:
    if len(term) == 1:
        return int(term[0])
    first, sign, second = term
    return int({"+": first + second, "-": first - second, "*": first * second}[sign])


def _term(random: Random, scope: Scope, level: int, slot: int) -> Term:
    first, second = sorted(random.choices(scope.values(level), k=2), reverse=True)
    if level < 3:
        return [random.choice((first, second))]
    return [[first, "+", second], [first, "-", second], [first, "*", 2]][slot % 3]


def _unordered(givens: Givens) -> object:
    return sorted(givens["terms"], key=str)


def _pose_bigger(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    return {"level": level, "terms": [_term(random, scope, level, slot + n) for n in range(2)]}


def _bigger(givens: Givens) -> Term | None:
    left, right = map(value_of, givens["terms"])
    return None if left == right else list(givens["terms"][right > left])


def _pose_sign(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    left = _term(random, scope, level, slot)
    value, step = value_of(left), random.choice((-1, -1, 0, 1, 1))
    others = [n for n in scope.values(level) if (n - value) * step > 0] or [value] * (step == 0)
    right = [random.choice(others or [abs(value - step)]) if level < 3 else abs(value + step)]
    return {"level": level, "terms": [left, right]}


def _sign(givens: Givens) -> str:
    left, right = map(value_of, givens["terms"])
    return next(sign for sign in COMPARISONS if Play((sign,)).takes(left, right))


def _table(random: Random, scope: Scope, level: int, count: int) -> Givens:
    values = scope.values(level)
    cards = random.sample(values, min(count, len(values)))
    return {"level": level, "test": random.choice(values), "cards": cards}


def _taken(givens: Givens, play: str) -> list[int]:
    return [card for card in givens["cards"] if Play.parse(play).takes(card, givens["test"])]


def _same_table(givens: Givens) -> object:
    return givens["test"], sorted(givens["cards"]), givens.get("play")


def _pose_takes(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    plays = scope.plays(level)
    alike = [play for play in plays if len(play.signs) == 1 + (slot != 1)] or plays
    table = _table(random, scope, level, 4 if level == 3 else 3)
    return {**table, "play": str(random.choice(alike))}


def _takes(givens: Givens) -> list[int] | None:
    taken = _taken(givens, givens["play"])
    return taken if 0 < len(taken) < len(givens["cards"]) else None


def _pose_best(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    plays = scope.plays(level)
    chosen = sorted(random.sample(plays, 3), key=plays.index)
    return {**_table(random, scope, level, 4 if level == 3 else 3), "plays": [*map(str, chosen)]}


def _best(givens: Givens) -> str | None:
    counts = {play: len(_taken(givens, play)) for play in givens["plays"]}
    best = [play for play, count in counts.items() if count == max(counts.values())]
    return best[0] if len(best) == 1 else None


def _pose_not(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    values = scope.values(level)
    sign = random.choice(COMPARISONS if level == 1 else COMPARISONS[:2])
    givens = {"level": level, "play": f"not {sign}", "test": random.choice(values)}
    if level == 1:
        return givens | {"cards": list(values)}
    if level == 2:
        return givens | {"plays": ["greater", "greater equal", "less", "less equal"]}
    return givens | {"sign": "less" if sign == "greater" else "greater"}


def _not(givens: Givens) -> object:
    """Two plays are the same when they agree on every whole number near the test card."""
    if "cards" in givens:
        return _takes(givens)
    test = givens["test"]
    near = range(test - 3, test + 4)

    def takes(play: str, test: int) -> list[bool]:
        return [Play.parse(play).takes(value, test) for value in near]

    target = takes(givens["play"], test)
    if "plays" in givens:
        found = [play for play in givens["plays"] if takes(play, test) == target]
    else:
        found = [number for number in near if takes(givens["sign"], number) == target]
    return found[0] if len(found) == 1 else None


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
    if level != 2:
        return {"level": level, "terms": [_term(random, scope, 2 if level == 1 else 3, slot % 2)]}
    cards = random.sample(scope.values(level), min(4, scope.highest))
    return {"level": level, "cards": cards, "task": ("even", "odd")[slot % 2]}


def _parity(givens: Givens) -> object:
    if "cards" in givens:
        return _takes({**givens, "play": "mod2 equal", "test": 1 if givens["task"] == "odd" else 2})
    remainder = value_of(givens["terms"][0]) % 2
    return remainder if givens["level"] == 3 else ("even", "odd")[remainder]


TOPICS = {
    "bigger": Topic(_pose_bigger, _bigger, essence=_unordered),
    "takes": Topic(_pose_takes, _takes, essence=_same_table),
    "best-play": Topic(_pose_best, _best, essence=_same_table),
    "missing-sign": Topic(_pose_sign, _sign, essence=_unordered),
    "odd-even": Topic(
        _pose_parity, _parity, essence=lambda g: sorted(g["cards"]) if "cards" in g else g["terms"]
    ),
    "not-equivalents": Topic(_pose_not, _not),
    "sets": Topic(_pose_sets, _sets),
}
_FROM_LEVEL: dict[str, Level] = {"missing-sign": "basic", "odd-even": "basic"}
_FROM_LEVEL |= {"not-equivalents": "not", "sets": "sets"}


def usual_topics(level: Level) -> list[str]:
    return [name for name in TOPICS if reaches(level, _FROM_LEVEL.get(name, "die"))]
