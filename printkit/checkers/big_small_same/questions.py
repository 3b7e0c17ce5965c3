"""Each worksheet question answered afresh."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from printkit.checkers.big_small_same.rules import takes
from printkit.checkers.objections import Record, only, require

_WHOLE_NUMBERS = range(-5, 30)


def right_answer(question: Record) -> Any:
    return _BY_TOPIC[question["topic"]](question["givens"])


def printed(question: Record) -> list[str]:
    """What its sheet must show, in any language: its row of cards, with nothing between them."""
    return ["".join(map(str, question["givens"].get("cards", ())))]


def check_taught(question: Record, cards: Collection[str], pairs: bool, highest: int) -> None:
    """That it keeps to some cards, played singly or in `pairs` too, and to the deck's numbers."""
    givens = question["givens"]
    for play in filter(None, (givens.get("play"), *givens.get("plays", ()))):
        signs = play.split()
        require({*signs} <= {*cards} and (pairs or not signs[1:]), f"'{play}' has not been taught")
    require(all(len(term) == 1 for term in givens.get("terms", ())), "sums have not been taught")
    numbers = (givens.get("test", 1), *givens.get("cards", ()))
    require(max(numbers) <= highest, f"it has a card above {highest}")


def _worth(term: Sequence[Any]) -> int:
    match term:
        case [int(first), "+", int(second)]:
            return first + second
        case [int(first), "-", int(second)]:
            return first - second
        case [int(first), "*", int(second)]:
            return first * second
    (number,) = term
    return int(number)


def _taken(givens: Record, play: str, cards: Iterable[int], test: int | None = None) -> list[int]:
    test = givens["test"] if test is None else test
    return [card for card in cards if takes(play.split(), card, test, givens.get("sets", {}))]


def _bigger(givens: Record) -> Any:
    most = max(map(_worth, givens["terms"]))
    return only([term for term in givens["terms"] if _worth(term) == most])


def _smaller(givens: Record) -> Any:
    least = min(map(_worth, givens["terms"]))
    return only([term for term in givens["terms"] if _worth(term) == least])


def _takes(givens: Record) -> list[int]:
    return _taken(givens, givens["play"], givens["cards"])


def _best_play(givens: Record) -> Any:
    counts = {play: len(_taken(givens, play, givens["cards"])) for play in givens["plays"]}
    return only([play for play in givens["plays"] if counts[play] == max(counts.values())])


def _missing_sign(givens: Record) -> str:
    left, right = map(_worth, givens["terms"])
    return "greater" if left > right else "less" if left < right else "equal"


def _odd_even(givens: Record) -> Any:
    def kind(number: int) -> str:
        return "odd" if str(number)[-1] in "13579" else "even"

    if "cards" in givens:
        return [card for card in givens["cards"] if kind(card) == givens["task"]]
    (found,) = (kind(_worth(term)) for term in givens["terms"])
    return int(found == "odd") if givens["level"] == 3 else found


def _not_equivalents(givens: Record) -> Any:
    if "cards" in givens:
        return _takes(givens)
    numbers = _WHOLE_NUMBERS
    wanted = _taken(givens, givens["play"], numbers)
    if "plays" in givens:
        return only([play for play in givens["plays"] if _taken(givens, play, numbers) == wanted])
    return only(
        [test for test in numbers if _taken(givens, givens["sign"], numbers, test) == wanted]
    )


def _sets(givens: Record) -> list[int]:
    regions = {"a": ["a", "ab"], "b": ["b", "ab"], "not_a": ["b", ""], "not_b": ["a", ""]}
    regions |= {"both": ["ab"], "either": ["a", "ab", "b"], "only_a": ["a"], "neither": [""]}
    wanted = regions[givens["task"]]
    rings = sorted(givens["sets"].items())
    return [
        n for n in givens["cards"] if "".join(name for name, ring in rings if n in ring) in wanted
    ]


_BY_TOPIC: dict[str, Callable[[Record], Any]] = {
    "bigger": _bigger,
    "smaller": _smaller,
    "takes": _takes,
    "best-play": _best_play,
    "missing-sign": _missing_sign,
    "odd-even": _odd_even,
    "not-equivalents": _not_equivalents,
    "sets": _sets,
}
