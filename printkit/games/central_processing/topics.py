"""The worksheet topics. Rows are strings of digits, so that their length goes with them."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Any, NamedTuple

from printkit.games.central_processing import circuits, solo
from printkit.games.central_processing.cards import bits, effect
from printkit.games.central_processing.solo import immediates, result_of
from printkit.games.exercises import Givens, Topic

MASK_TASKS = ("set", "clear", "flip")


class Scope(NamedTuple):
    width: int
    operators: tuple[str, ...]

    @property
    def binary(self) -> tuple[str, ...]:
        return tuple(operator for operator in self.operators if operator != "not")

    @property
    def seed_text(self) -> str:
        """Worksheet IDs follow from this text, so it must stay as it is for these two values."""
        return f"Scope(width={self.width}, operators={self.operators!r})"


def _nth(options: Sequence[Any], slot: int) -> Any:
    return options[slot % len(options)]


def _row(random: Random, scope: Scope, ones: int | None = None) -> str:
    """A row with both digits in it, and with so many ones if that is given."""
    if ones is None:
        return bits(random.randrange(1, 2**scope.width - 1), scope.width)
    return "".join(random.sample("1" * ones + "0" * (scope.width - ones), scope.width))


def _step(random: Random, scope: Scope, operator: str, immediate: bool) -> dict[str, str]:
    """An operator and its source. An immediate is one that acts on a single bit."""
    if operator == "not":
        return {"operator": operator}
    if not immediate:
        return {"operator": operator, "source": _row(random, scope)}
    card = f"{'red' if operator == 'and' else 'black'}{random.randint(1, scope.width)}"
    return {"operator": operator, "source": immediates(scope.width)[card], "card": card}


def _run(row: str, steps: Sequence[Givens]) -> list[str] | None:
    """The row after each step, or None if a step changes nothing or undoes the others."""
    rows = [row]
    for step in steps:
        rows.append(result_of(step["operator"], rows[-1], step.get("source")))
    return rows[1:] if len(set(rows)) == len(rows) else None


def _pose_binary(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    ones = {4: ((1, 2), (2, 3), (3, 2, 4)), 8: ((2, 1), (3, 4), (5, 6))}[scope.width][level - 1]
    row = _row(random, scope, _nth(ones, slot // 2))
    given = {"decimal": int(row, 2)} if slot % 2 else {"bits": row}
    return {**given, "width": scope.width, "place_values": level < 3}


def _answer_binary(givens: Givens) -> int | str:
    return int(givens["bits"], 2) if "bits" in givens else bits(givens["decimal"], givens["width"])


def _pose_apply(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    step = _step(random, scope, _nth(scope.operators, slot), level == 1)
    return {"target": _row(random, scope), **step, "decimal": level == 3}


def _answer_apply(givens: Givens) -> dict[str, Any] | None:
    rows = _run(givens["target"], [givens])
    if not rows or rows[0] == givens.get("source"):
        return None
    return {"result": rows[0]} | ({"decimal": int(rows[0], 2)} if givens["decimal"] else {})


def _pose_missing_operator(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    row = target = _row(random, scope)
    sources = [_row(random, scope, 2 if level == 1 else None) for _ in range(1 + (level == 3))]
    for source in sources:
        row = result_of(random.choice(scope.binary), row, source)
    return {"target": target, "sources": sources, "result": row, "choices": list(scope.binary)}


def _answer_missing_operator(givens: Givens) -> list[str] | None:
    fitting = []
    for operators in product(givens["choices"], repeat=len(givens["sources"])):
        row = givens["target"]
        for operator, source in zip(operators, givens["sources"], strict=True):
            row = result_of(operator, row, source)
        if row == givens["result"]:
            fitting.append(list(operators))
    return fitting[0] if len(fitting) == 1 and givens["result"] != givens["target"] else None


def _pose_missing_operand(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    operator, target = _nth(scope.binary, slot), _row(random, scope)
    source = _step(random, scope, operator, level < 3)["source"]
    if level == 2:
        source = random.choice(list(immediates(scope.width).values()))
    result = result_of(operator, target, source)
    return {"target": target, "operator": operator, "result": result, "immediate": level < 3}


def _answer_missing_operand(givens: Givens) -> list[str] | None:
    """Every source that fits: one immediate, or up to two rows."""
    target, width = givens["target"], len(givens["target"])
    if width > 8 or target == givens["result"]:
        return None
    rows = (bits(value, width) for value in range(2**width))
    fitting = [
        source
        for source in (immediates(width).values() if givens["immediate"] else rows)
        if result_of(givens["operator"], target, source) == givens["result"]
    ]
    return fitting if 1 <= len(fitting) <= (1 if givens["immediate"] else 2) else None


def _masks(operators: Sequence[str]) -> dict[str, tuple[str, int]]:
    """For each task, the operator and digit that do it while the other digit does nothing."""
    return {
        effect(operator, digit): (operator, digit)
        for operator in operators
        for digit in (0, 1)
        if effect(operator, 1 - digit) == "keep"
    }


def _pose_mask(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    tasks = [task for task in MASK_TASKS if task in _masks(scope.binary)]
    return {
        "task": random.choice(tasks) if slot > 30 else _nth(tasks, slot),
        "positions": sorted(random.sample(range(1, scope.width + 1), level)),
        "width": scope.width,
        "choices": list(scope.binary),
    }


def _answer_mask(givens: Givens) -> dict[str, str]:
    operator, digit = _masks(givens["choices"])[givens["task"]]
    positions = range(min(givens["width"], 8), 0, -1)
    mask = "".join(str(digit if n in givens["positions"] else 1 - digit) for n in positions)
    return {"operator": operator, "mask": mask}


def _pose_trace(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    operators = [_nth(scope.operators, slot + n) for n in range(level + 1)]
    steps = [
        _step(random, scope, each, level == 1 or n % 2 == 0) for n, each in enumerate(operators)
    ]
    if len(scope.operators) == 1:  # one operator alone soon runs out of bits to change
        steps = steps[: scope.width // 2]
    return {"start": _row(random, scope), "steps": steps}


def _pose_mistake(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    trace = _pose_trace(random, scope, level, slot)
    row, wrong, steps = trace["start"], random.randrange(len(trace["steps"])), []
    for index, step in enumerate(trace["steps"]):
        row = result_of(step["operator"], row, step.get("source"))
        if index == wrong:
            row = result_of("xor", row, _row(random, scope, 2 if level == 1 else 1))
        steps.append(step | {"result": row})
    return {"start": trace["start"], "steps": steps}


def _answer_mistake(givens: Givens) -> dict[str, Any] | None:
    row, mistakes = givens["start"], []
    for number, step in enumerate(givens["steps"], 1):
        right = result_of(step["operator"], row, step.get("source"))
        if step["result"] != right:
            mistakes.append({"play": number, "result": right})
        if row in (right, step["result"]):
            return None
        row = step["result"]
    return mistakes[0] if len(mistakes) == 1 else None


def _pose_other_seat(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    ones = random.randint(1, 2) if level == 1 else random.randint(scope.width // 2, scope.width - 1)
    givens = {"reader": "ab"[slot % 2], "row": _row(random, scope, ones)}
    if level == 3 and scope.binary:
        return givens | {"play": _step(random, scope, _nth(scope.binary, slot), True)}
    return givens


def _answer_other_seat(givens: Givens) -> list[str] | None:
    """The partner's reading, and after the partner's play, both readings."""
    far = givens["row"][::-1]
    if far == givens["row"]:
        return None
    if "play" not in givens:
        return [far]
    after = _run(far, [givens["play"]])
    return after and [far, after[0], after[0][::-1]]


def _some(scope: Scope) -> bool:
    return bool(scope.operators)


def _binary(scope: Scope) -> bool:
    return bool(scope.binary)


TOPICS = {
    "binary": Topic(
        _pose_binary, _answer_binary, essence=lambda g: g.get("decimal") or int(g["bits"], 2)
    ),
    "truth-table": Topic(
        lambda random, scope, level, slot: circuits.pose_table(
            random, scope.operators, level, slot
        ),
        circuits.answer_table,
        _binary,
    ),
    "apply": Topic(_pose_apply, _answer_apply, _some),
    "missing-operator": Topic(
        _pose_missing_operator, _answer_missing_operator, lambda scope: len(scope.binary) > 1
    ),
    "missing-operand": Topic(_pose_missing_operand, _answer_missing_operand, _binary),
    "masks": Topic(_pose_mask, _answer_mask, _binary),
    "trace": Topic(_pose_trace, lambda givens: _run(givens["start"], givens["steps"]), _binary),
    "mistake": Topic(_pose_mistake, _answer_mistake, _binary),
    "other-seat": Topic(
        _pose_other_seat,
        _answer_other_seat,
        essence=lambda g: [min(g["row"], g["row"][::-1]), g.get("play")],
    ),
    "gates": Topic(
        lambda random, scope, level, slot: circuits.pose_gates(
            random, scope.operators, level, slot
        ),
        circuits.answer_gates,
        _binary,
    ),
    "reach-goal": Topic(
        lambda random, scope, level, slot: solo.pose(random, scope.width, scope.operators, level),
        solo.answer,
        lambda scope: len(scope.operators) > 1,
    ),
}
