"""The worksheet topics: how each is posed and answered, and what makes a question of it fair."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random
from typing import Any

from printkit.games.central_processing import circuits, missing_parts, solo
from printkit.games.central_processing.cards import HOUSE_OPERATORS, bits, effect
from printkit.games.central_processing.question_rows import (
    TRIES_FOR_ROWS,
    Scope,
    after,
    any_row,
    immediate_step,
    is_new,
    needs_its_operator,
    nth,
    rows_after,
    whole_row_step,
    with_opposites,
)
from printkit.games.central_processing.solo import result_of
from printkit.games.exercises import USUAL_QUESTIONS, Givens, Topic, one_given_apart

MASK_TASKS = ("set", "clear", "flip")
TAUGHT = ("masks", "apply", "missing-operator", "missing-operand", "trace", "mistake", "reach-goal")
"""What the guide's lesson teaches, its aim first."""
_ONES_TO_CONVERT = {
    4: ((1, 2), (2, 3), (3, 2, 4)),
    5: ((2, 1), (2, 3), (3, 4)),
    6: ((2, 1), (3, 2), (4, 5)),
    7: ((2, 1), (3, 4), (5, 4)),
    8: ((2, 1), (3, 4), (5, 6)),
}
"""By a row's length, and then by level."""


def _pose_binary(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    row = any_row(random, scope, nth(_ONES_TO_CONVERT[scope.width][level - 1], slot // 2))
    given = {"decimal": int(row, 2)} if slot % 2 else {"bits": row}
    return {**given, "width": scope.width, "place_values": level < 3}


def _answer_binary(givens: Givens) -> int | str:
    return int(givens["bits"], 2) if "bits" in givens else bits(givens["decimal"], givens["width"])


def _pose_apply(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    """At level 3 a second play follows, with no boxes for the row in between."""
    first, second = (
        whole_row_step(random, scope, nth(scope.operators, slot + n), level == 1) for n in range(2)
    )
    givens = {"target": any_row(random, scope), **first, "decimal": level == 3 and scope.converts}
    return givens | {"then": second} if level == 3 and scope.binary else givens


def _plays_applied(givens: Givens) -> list[Givens]:
    return [givens, givens["then"]] if "then" in givens else [givens]


def _answer_apply(givens: Givens) -> dict[str, Any] | None:
    if not (rows := rows_after(givens["target"], _plays_applied(givens))):
        return None
    return {"result": rows[-1]} | ({"decimal": int(rows[-1], 2)} if givens["decimal"] else {})


def _fair_apply(givens: Givens, answer: Givens) -> bool:
    target, plays = givens["target"], _plays_applied(givens)
    if len(plays) == 1:
        return needs_its_operator(target, givens)
    sources = [play["source"] for play in plays if "source" in play]
    halves = [after(target, play) for play in plays]
    return is_new(answer["result"], [*halves, *with_opposites(sources)])


@cache
def _masks(operators: tuple[str, ...]) -> dict[str, tuple[str, int]]:
    """For each task, the operator and digit that do it while the other digit does nothing."""
    return {
        effect(operator, digit): (operator, digit)
        for operator in operators
        for digit in (0, 1)
        if effect(operator, 1 - digit) == "keep"
    }


def _pose_mask(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    return {
        "task": random.choice([task for task in MASK_TASKS if task in _masks(scope.masking)]),
        "positions": sorted(random.sample(range(1, scope.width + 1), level)),
        "width": scope.width,
        "choices": list(scope.masking),
    }


def _answer_mask(givens: Givens) -> dict[str, str]:
    operator, digit = _masks(tuple(givens["choices"]))[givens["task"]]
    positions = range(givens["width"], 0, -1)
    mask = "".join(str(digit if n in givens["positions"] else 1 - digit) for n in positions)
    return {"operator": operator, "mask": mask}


def _traced(random: Random, scope: Scope, level: int, slot: int, slips: bool) -> Givens:
    """Immediates and whole rows in turn: an immediate alone only ever flips its odd bit."""
    alone = len(scope.operators) == 1  # one operator soon runs out of bits to change
    count = min(level + 1, scope.width // 2) if alone else level + 1
    rows, steps = [any_row(random, scope)], []
    wrong = random.randrange(count) if slips else None
    for n in range(count):
        operator = nth(scope.operators, slot + n)
        for _ in range(TRIES_FOR_ROWS):
            step = immediate_step(random, scope, operator)
            if n % 2 and not alone:
                step = whole_row_step(random, scope, operator, level == 1)
            if is_new(row := after(rows[-1], step), [*rows, step.get("source")]):
                break
        if n == wrong:
            row = result_of("xor", row, any_row(random, scope, 2 if level == 1 else 1))
        rows.append(row)
        steps.append(step | {"result": row} if slips else step)
    return {"start": rows[0], "steps": steps}


def _fair_trace(givens: Givens, answer: Sequence[str]) -> bool:
    sources = [step.get("source") for step in givens["steps"]]
    each_new = all(is_new(row, [source]) for row, source in zip(answer, sources, strict=True))
    return each_new and is_new(answer[-1], sources)


def _answer_mistake(givens: Givens) -> dict[str, Any] | None:
    row, mistakes = givens["start"], []
    for number, step in enumerate(givens["steps"], 1):
        right = after(row, step)
        if step["result"] != right:
            mistakes.append({"play": number, "result": right})
        if row in (right, step["result"]):
            return None
        row = step["result"]
    return mistakes[0] if len(mistakes) == 1 else None


def _fair_mistake(givens: Givens, answer: Givens) -> bool:
    shown = (step.get(key) for step in givens["steps"] for key in ("source", "result"))
    return is_new(answer["result"], (givens["start"], *shown))


def _pose_other_seat(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    # Most rows of four bits with two ones are their own mirror, or their own opposite.
    half = scope.width // 2
    few, many = ((1, 3), (1, 3)) if scope.width == 4 else ((1, 2), (half - 1, half + 1))
    ones = random.randint(*(many if level > 1 else few))
    givens = {"reader": "ab"[slot % 2], "row": any_row(random, scope, ones)}
    if level == 3 and scope.binary:
        return givens | {"play": immediate_step(random, scope, nth(scope.binary, slot))}
    return givens


def _answer_other_seat(givens: Givens) -> list[str] | None:
    """The partner's reading, and after the partner's play, both readings."""
    far = givens["row"][::-1]
    if far == givens["row"]:
        return None
    if "play" not in givens:
        return [far]
    changed = rows_after(far, [givens["play"]])
    return changed and [far, changed[0], changed[0][::-1]]


def _fair_other_seat(givens: Givens, answer: Sequence[str]) -> bool:
    """Flipping every bit, the usual mistake, must not pass for reading backwards."""
    return len({*with_opposites([givens["row"]]), *answer}) == len(answer) + 2


def _one_bit_apart(first: Givens, second: Givens) -> bool:
    """For questions that are one row, given in the same way. A lone 1 helps with no other row."""
    for key in ("bits", "decimal", "row", "target"):
        if key in first and key in second:
            one, other = (g[key] if key == "decimal" else int(g[key], 2) for g in (first, second))
            return bool((one ^ other).bit_count() <= 1 < min(one.bit_count(), other.bit_count()))
    return False


def _like_plays(first: Givens, second: Givens) -> bool:
    """NOT or a shift alone has only its target to differ in."""
    alone = all("source" not in each and "then" not in each for each in (first, second))
    if alone and first["operator"] != second["operator"]:
        return bool(first["target"] == second["target"])
    return (_one_bit_apart if alone else one_given_apart)(first, second)


def _like_masks(first: Givens, second: Givens) -> bool:
    """The same bits, or the same job on several bits of which only one has moved."""
    one, other = ({*givens["positions"]} for givens in (first, second))
    same_job = first["task"] == second["task"]
    return one == other or (same_job and len(one) > 1 and len(one - other) == 1)


def _one_for_each_house_card(scope: Scope) -> int:
    """Questions take the operators in turn, and house cards come last."""
    house = not {*scope.operators}.isdisjoint(HOUSE_OPERATORS)
    return max(USUAL_QUESTIONS, len(scope.operators) * house)


def _some(scope: Scope) -> bool:
    return bool(scope.operators)


def _binary(scope: Scope) -> bool:
    return bool(scope.binary)


TOPICS = {
    "binary": Topic(
        _pose_binary,
        _answer_binary,
        essence=lambda g: g.get("decimal") or int(g["bits"], 2),
        near_copies=_one_bit_apart,
    ),
    "truth-table": Topic(
        lambda random, scope, level, slot: circuits.pose_table(random, scope.gates, level),
        circuits.answer_table,
        _binary,
        fair=circuits.fair_table,
        lot=lambda givens, answer: (answer,),
        near_copies=lambda one, other: circuits.answer_table(one) == circuits.answer_table(other),
    ),
    "apply": Topic(
        _pose_apply,
        _answer_apply,
        _some,
        fair=_fair_apply,
        near_copies=_like_plays,
        usual_count=_one_for_each_house_card,
    ),
    "missing-operator": Topic(
        missing_parts.pose_operator,
        missing_parts.answer_operator,
        lambda scope: len(scope.binary) > 1,
        fair=lambda givens, answer: is_new(givens["result"], givens["sources"]),
        lot=lambda givens, answer: tuple(answer),
    ),
    "missing-operand": Topic(
        missing_parts.pose_operand,
        missing_parts.answer_operand,
        _binary,
        fair=missing_parts.fair_operand,
    ),
    "masks": Topic(
        _pose_mask,
        _answer_mask,
        lambda scope: bool(scope.masking),
        lot=lambda givens, answer: (answer["operator"],),
        near_copies=_like_masks,
    ),
    "trace": Topic(
        partial(_traced, slips=False),
        lambda g: rows_after(g["start"], g["steps"]),
        _binary,
        fair=_fair_trace,
    ),
    "mistake": Topic(
        partial(_traced, slips=True),
        _answer_mistake,
        _binary,
        fair=_fair_mistake,
        lot=lambda givens, answer: (answer["play"],),
    ),
    "other-seat": Topic(
        _pose_other_seat,
        _answer_other_seat,
        essence=lambda g: [min(g["row"], g["row"][::-1]), g.get("play")],
        fair=_fair_other_seat,
        near_copies=_one_bit_apart,
    ),
    "gates": Topic(
        lambda random, scope, level, slot: circuits.pose_gates(random, scope.gates, level, slot),
        circuits.answer_gates,
        _binary,
        lot=lambda givens, answer: (answer[-1], tuple(answer)),
        near_copies=circuits.like_circuits,
    ),
    "reach-goal": Topic(
        lambda random, scope, level, slot: solo.pose(
            random, scope.width, scope.operators, scope.cards, level
        ),
        solo.answer,
        lambda scope: len(scope.operators) > 1,
        fair=lambda givens, answer: is_new(givens["goal"], [givens["own"]]),
        lot=lambda givens, answer: (answer[0].split()[0],) if len(answer) == 1 else (),
    ),
}


def usual_topics(scope: Scope, facing: bool) -> list[str]:
    """All that the operators allow. Only players who face each other read from the other seat."""
    possible = [name for name, topic in TOPICS.items() if topic.possible(scope)]
    return [name for name in possible if facing or name != "other-seat"]
