"""Which cards go together at each level, and what they take."""

from collections.abc import Collection, Iterator, Sequence

from printkit.checkers.objections import Record

_LEVELS = ("die", "basic", "tandem", "not", "sets", "arithmetic")
_COMPARISONS = ("greater", "less", "equal")
_ARITHMETIC = ("plus1", "plus2", "minus1", "minus2", "times2", "mod2")


def takes(signs: Sequence[str], card: int, test: int, sets: Record) -> bool:
    match signs:
        case ["greater"]:
            return card > test
        case ["less"]:
            return card < test
        case ["equal"]:
            return card == test
        case [name]:
            return card in sets[name] or card == test
        case ["not", sign]:
            return not takes([sign], card, test, sets)
        case ["mod2", sign]:
            return takes([sign], card % 2, test % 2, sets)
        case ["greater" | "less" as sign, "equal"]:
            return card == test or takes([sign], card, test, sets)
    first, sign = signs
    changed = {"plus1": test + 1, "plus2": test + 2, "minus1": test - 1, "minus2": test - 2}
    return takes([sign], card, (changed | {"times2": test + test})[first], sets)


def plays(hand: Collection[str], level: str) -> Iterator[list[str]]:
    """Each play that a hand allows, written as the manifest has it: `wild=less equal`."""
    reached = _LEVELS[: _LEVELS.index(level) + 1]
    sets = sorted({card for card in hand if card.startswith("set_")})
    conditions = [[sign] for sign in (*_COMPARISONS, *sets)]
    if "tandem" in reached:
        conditions += [["greater", "equal"], ["less", "equal"]]
    if "not" in reached:
        conditions += [["not", sign] for sign in (*_COMPARISONS, *sets)]
    conditions += [[card, sign] for card in _ARITHMETIC for sign in _COMPARISONS]
    for signs in conditions:
        if all(sign in hand for sign in signs):
            yield signs
        for meant in signs if "wild" in hand else ():
            if meant in (*_COMPARISONS, "not") and all(s in hand for s in signs if s != meant):
                yield [f"wild={sign}" if sign == meant else sign for sign in signs]
