"""When two questions are near copies, so that the work on one all but answers the other."""

from collections import Counter
from collections.abc import Iterable

from printkit.games.exercises import Givens


def _replaced(first: Iterable[object], second: Iterable[object]) -> int:
    """How many must be swapped, added or taken away to make one lot of cards into the other."""
    one, other = (Counter(map(str, each)) for each in (first, second))
    return max((one - other).total(), (other - one).total())


def like_comparisons(one: Givens, other: Givens) -> bool:
    """The same numbers in any order, since five cards make only ten pairs.

    Of three, it is enough that two come again with the same one to find.
    """
    first, second = one["terms"], other["terms"]
    if (changes := _replaced(first, second)) != 1 or len(first) + len(second) < 6:
        return not changes
    pick = min if one.get("task") == "smaller" else max
    return one.get("task") == other.get("task") and pick(first) == pick(second)


def like_tables(one: Givens, other: Givens) -> bool:
    """Only the play, the test card or one play card differs."""
    plays = [sorted(each.get("plays") or [each["play"]]) for each in (one, other)]
    changes = (plays[0] != plays[1]) + (one["test"] != other["test"])
    return bool(changes + _replaced(one["cards"], other["cards"]) <= 1)


def like_plays(one: Givens, other: Givens) -> bool:
    """For what a play takes, and for which other play takes the same."""
    if "cards" in one or "cards" in other:
        return "cards" in one and "cards" in other and like_tables(one, other)
    if "sign" in one and "sign" in other:
        changes = (one["play"] != other["play"]) + (one["sign"] != other["sign"])
        return bool(changes + abs(one["test"] - other["test"]) <= 1)
    return _takes_bigger(one["play"]) == _takes_bigger(other["play"])


def _takes_bigger(play: str) -> bool:
    """`! <` is `> ==` whatever the test card, and whichever of them is given."""
    return play in ("not less", "greater equal")


def like_parities(one: Givens, other: Givens) -> bool:
    """A number comes again, or all of a row but one card."""
    if "cards" in one and "cards" in other:
        return _replaced(one["cards"], other["cards"]) <= 1
    return "terms" in one and "terms" in other and one["terms"][0][0] == other["terms"][0][0]


def like_rings(one: Givens, other: Givens) -> bool:
    """At most one number has another place in the picture."""

    def places(givens: Givens) -> list[object]:
        return [(n, [n in ring for ring in givens["sets"].values()]) for n in givens["cards"]]

    return _replaced(places(one), places(other)) <= 1
