"""Questions that give a result, and ask which operator or which source made it."""

from collections.abc import Sequence
from itertools import product
from random import Random

from printkit.games.central_processing.cards import NEGATED
from printkit.games.central_processing.question_rows import (
    TRIES_FOR_ROWS,
    Scope,
    after,
    any_row,
    immediate_step,
    is_new,
    nth,
    source_row,
    step_with,
    with_opposites,
)
from printkit.games.central_processing.solo import immediates, result_of
from printkit.games.exercises import Givens

_MOST_CHOICES = 3


def pose_operator(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    """The operators come first, since few rows tell some pairs of them from all the others."""
    choices = list(scope.binary)
    while len(choices) > _MOST_CHOICES:
        choices.remove(random.choice(choices))
    operators = random.choices(choices, k=1 + (level == 3))
    for _ in range(TRIES_FOR_ROWS):
        row = target = any_row(random, scope)
        sources = [source_row(random, scope, level == 1) for _ in operators]
        for operator, source in zip(operators, sources, strict=True):
            row = result_of(operator, row, source)
        givens = {"target": target, "sources": sources, "result": row, "choices": choices}
        if is_new(row, sources) and answer_operator(givens):
            break
    return givens


def answer_operator(givens: Givens) -> list[str] | None:
    fitting = []
    for operators in product(givens["choices"], repeat=len(givens["sources"])):
        row = givens["target"]
        for operator, source in zip(operators, givens["sources"], strict=True):
            row = result_of(operator, row, source)
        if row == givens["result"]:
            fitting.append(list(operators))
    return fitting[0] if len(fitting) == 1 and givens["result"] != givens["target"] else None


def pose_operand(random: Random, scope: Scope, level: int, slot: int) -> Givens:
    """An immediate at level 1. Any other source takes two rows to pin down."""
    operator, target = nth(scope.binary, slot), any_row(random, scope)
    givens = {"target": target, "operator": operator, "immediate": level == 1}
    if level == 1:
        return givens | {"result": after(target, immediate_step(random, scope, operator))}
    step = step_with(operator, source_row(random, scope, level == 2))
    # Where the first row hides the source's bit, the second shows it.
    hiding = {"and": "0", "or": "1"}.get(NEGATED.get(operator, operator))
    other = "".join(str(1 - int(bit)) if bit == hiding else random.choice("01") for bit in target)
    also = {"target": other, "result": after(other, step)}
    return givens | {"result": after(target, step), "also": also}


def _pairs_shown(givens: Givens) -> list[tuple[str, str]]:
    return [(each["target"], each["result"]) for each in (givens, givens.get("also")) if each]


def answer_operand(givens: Givens) -> list[str] | None:
    """The only source that fits, in a list."""
    pairs, operator = _pairs_shown(givens), givens["operator"]
    if any(target == result for target, result in pairs) or len(set(pairs)) < len(pairs):
        return None
    fitting_bits = [
        [bit for bit in "01" if all(result_of(operator, t[n], bit) == r[n] for t, r in pairs)]
        for n in range(len(givens["target"]))
    ]
    fitting = list(map("".join, product(*fitting_bits)))
    if givens["immediate"]:
        fitting = [row for row in fitting if row in immediates(len(row)).values()]
    return fitting if len(fitting) == 1 else None


def fair_operand(givens: Givens, answer: Sequence[str]) -> bool:
    shown = [row for pair in _pairs_shown(givens) for row in pair]
    return is_new(answer[0], with_opposites(shown))
