"""The worksheet topics that ask what a play takes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from printkit.games.big_small_same.cards import COMPARISONS, HIGHEST, OPERATIONS, SETS
from printkit.games.big_small_same.likeness import like_plays, like_tables
from printkit.games.big_small_same.plays import Play, values_taken
from printkit.games.big_small_same.scope import Scope
from printkit.games.exercises import LAST_RESORT, Givens, Lot, Topic

_CHOICES = 3
_OPPOSITE = {"greater": "less", "less": "greater"}
_parsed = cache(Play.parse)


def _table(
    random: Random, scope: Scope, level: int, plays: Sequence[Play], inside: bool = False
) -> dict[str, Any]:
    """A test card, `inside` the deck's ends or not, and two members for each set in the plays."""
    values = scope.values(level)
    table = {**scope.look(level), "test": random.choice(values[1:-1] if inside else values)}
    others = [value for value in values if value != table["test"]]
    names = sorted({play.signs[-1] for play in plays} & {*SETS})
    return table | ({"sets": {n: sorted(random.sample(others, 2)) for n in names}} if names else {})


def _range_of(givens: Givens, play: str) -> frozenset[int]:
    return values_taken(_parsed(play), givens["test"], givens.get("sets", {}))


def _taken(givens: Givens, play: str) -> list[int]:
    values = _range_of(givens, play)
    return [card for card in givens["cards"] if card in values]


def _same_table(givens: Givens) -> object:
    return givens["test"], sorted(givens["cards"]), givens.get("play")


def _pose_takes(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    """The example, and two questions in three, are on the level's own rule."""
    play = random.choice(scope.plays(level)[scope.revises and slot % 3 == 2])
    cards = random.sample(scope.values(level), 4 if level == 3 else 3)
    return {**_table(random, scope, level, [play]), "cards": cards, "play": str(play)}


def _takes(givens: Givens) -> list[int] | None:
    taken = _taken(givens, givens["play"])
    return taken if 0 < len(taken) < len(givens["cards"]) else None


def _needs_the_whole_play(givens: Givens, answer: Sequence[int]) -> bool:
    """Whether leaving a card out, or taking `not` for the opposite sign, gives a wrong answer."""
    *first, last = givens["play"].split()
    like = [card for card in givens["cards"] if card == givens["test"]]
    if last != "equal" and answer in (like, [n for n in givens["cards"] if n not in like]):
        return False  # matching the test card would do
    if last in SETS:  # the test card's number counts, which is easily forgotten
        return givens["test"] in givens["cards"] and not {*givens["sets"][last]}.isdisjoint(
            givens["cards"]
        )
    slips = [sign for sign in (*first, last) if first and sign in COMPARISONS]
    slips += [_OPPOSITE[last]] if first == ["not"] and last in _OPPOSITE else []
    return all(_taken(givens, slip) != answer for slip in slips)


def _lot_takes(givens: Givens, answer: Sequence[int]) -> Lot:
    """The comparison, and how many cards it takes. Their places are even by themselves."""
    return ((givens["play"].split()[-1], len(answer)),)


def _rivals(offered: Iterable[Play], table: Givens, values: range) -> dict[Play, frozenset[int]]:
    """The first few that could each be the best: each takes a number which another leaves."""
    ranges: dict[Play, frozenset[int]] = {}
    for play in offered:
        taken = values_taken(play, table["test"], table.get("sets", {})).intersection(values)
        if taken and all(taken - other and other - taken for other in ranges.values()):
            ranges[play] = taken
        if len(ranges) == _CHOICES:
            break
    return ranges


def _pose_best(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    """Each play on offer is as likely as the others to be the best, until one sees the cards."""
    newest, earlier = scope.plays(level)
    plays, values = [*newest, *earlier], scope.values(level)
    table = _table(random, scope, level, plays, inside=True)
    first = random.choice([play for play in newest if _rivals([play], table, values)] or newest)
    offered = [first, *random.sample(plays, len(plays))]
    ranges = _rivals(offered, table, values)
    if len(ranges) < 2 and slot >= LAST_RESORT:  # in this deck, no play has a rival
        ranges = _rivals((Play((sign,)) for sign in COMPARISONS), table, values)
    plays = random.sample(list(ranges), len(ranges))
    if all(len(play.signs) == 1 for play in plays):
        plays.sort(key=lambda play: OPERATIONS.index(play.signs[0]))  # as on the die and the mat
    best = ranges.pop(random.choice(plays))
    # Piles can show one number twice, and only then can `same` be the best play.
    cards = [random.choice(sorted(best - other)) for other in ranges.values()]
    while len(cards) < (4 if level == 3 else 3):
        cards.append(random.choice([n for n in values if _stays_best([*cards, n], best, ranges)]))
    sets = {
        name: pair
        for name, pair in table.pop("sets", {}).items()
        if any(name in play.signs for play in plays)
    }
    givens = {**table, "cards": random.sample(cards, len(cards)), "plays": [*map(str, plays)]}
    return givens | {"sets": sets} if sets else givens


def _stays_best(
    cards: Sequence[int], best: frozenset[int], others: Mapping[Play, frozenset[int]]
) -> bool:
    most = sum(card in best for card in cards)
    return all(sum(card in other for card in cards) < most for other in others.values())


def _best(givens: Givens) -> str | None:
    counts = {play: len(_taken(givens, play)) for play in givens["plays"]}
    best = [play for play, count in counts.items() if count == max(counts.values())]
    return best[0] if len(best) == 1 < len(counts) else None


def _leaves_a_card(givens: Givens, answer: str) -> bool:
    """A play that clears the table leaves nothing to count.

    Among other plays than these three, this demand would favour the narrowest.
    """
    return givens["plays"] != [*COMPARISONS] or len(_taken(givens, answer)) < len(givens["cards"])


def _lot_best(givens: Givens, answer: str) -> Lot:
    """The choices are even by themselves, but the same three could still come up in runs."""
    return (answer,) if givens["plays"] == [*COMPARISONS] else ()


def _pose_not(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    """What `not` takes; then the play that says the same, either way round; then its number.

    Only two such pairs of plays exist, so level 2 goes on asking what `not` takes.
    """
    values = scope.values(level)
    sign = random.choice(COMPARISONS if level == 1 and slot % 3 == 2 else COMPARISONS[:2])
    givens = {**scope.look(level), "play": f"not {sign}", "test": random.choice(values)}
    if level == 1:
        return givens | {"cards": random.sample(values, len(values) - 1)}
    if level == 3:
        return givens | {"sign": _OPPOSITE[sign] + random.choice(("", "", " equal"))}
    if slot % 3:
        return givens | {"cards": random.sample(values, 4)}
    plays = ["greater equal", "less equal", _OPPOSITE[sign]]
    if slot and random.random() < 1 / 2:
        givens["play"], plays = f"{sign} equal", [f"not {each}" for each in COMPARISONS]
    return givens | {"plays": random.sample(plays, len(plays))}


def _not(givens: Givens) -> object:
    """Two plays are the same when they agree on every whole number near the test card."""
    if "cards" in givens:
        return _takes(givens)
    test = givens["test"]
    near = range(test - 3, test + 4)

    def takes(play: str, test: int) -> list[bool]:
        return [_parsed(play).takes(value, test) for value in near]

    target = takes(givens["play"], test)
    if "plays" in givens:
        found = [play for play in givens["plays"] if takes(play, test) == target]
    else:
        found = [number for number in near if takes(givens["sign"], number) == target]
    return found[0] if len(found) == 1 else None


def _fair_not(givens: Givens, answer: Any) -> bool:
    if "cards" in givens:
        return _needs_the_whole_play(givens, answer)
    return givens["test"] in range(2, HIGHEST)


def _lot_not(givens: Givens, answer: Any) -> Lot:
    if "cards" in givens:
        return (givens["play"],)
    if "plays" in givens:
        return answer, givens["plays"].index(answer)
    return (answer - givens["test"],)


TAKES = Topic(
    _pose_takes,
    _takes,
    essence=_same_table,
    fair=_needs_the_whole_play,
    lot=_lot_takes,
    near_copies=like_plays,
)
BEST_PLAY = Topic(
    _pose_best,
    _best,
    essence=_same_table,
    fair=_leaves_a_card,
    lot=_lot_best,
    near_copies=like_tables,
)
NOT_EQUIVALENTS = Topic(
    _pose_not,
    _not,
    essence=lambda g: (g["play"], g["test"], g.get("sign"), sorted(g.get("cards", ()))),
    fair=_fair_not,
    lot=_lot_not,
    near_copies=like_plays,
    kin="takes",
)
