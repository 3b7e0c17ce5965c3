"""Questions on expressions. One is a letter, a digit, or a list: an operator and its inputs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from random import Random
from typing import Any

from printkit.games.central_processing.cards import apply
from printkit.games.exercises import Givens

Expression = Any


def value_of(expression: Expression, letters: Mapping[str, int]) -> int:
    if not isinstance(expression, list):
        return letters[expression] if isinstance(expression, str) else int(expression)
    operator, *inputs = expression
    values = [value_of(each, letters) for each in inputs]
    return apply(operator, values[0], values[-1], width=1)


def parts_of(expression: Expression) -> Iterator[Expression]:
    """Every input and gate, each after its own inputs."""
    for each in expression[1:] if isinstance(expression, list) else ():
        yield from parts_of(each)
    yield expression


def letters_of(expression: Expression) -> list[str]:
    return sorted({part for part in parts_of(expression) if isinstance(part, str)})


def pose_table(random: Random, operators: Sequence[str], level: int) -> Givens:
    """One operator; then two, on two inputs where NOT allows that; then three inputs."""
    binary = [operator for operator in operators if operator != "not"]
    first, second = random.choice(binary), random.choice(binary)
    inner = [first, "A", "B"]
    shapes: list[Expression]
    if level == 1:
        shapes = [["not", "A"]] * ("not" in operators) + [[each, "A", "B"] for each in binary]
    elif level == 3:
        shapes = [[second, inner, "C"], [first, "A", [second, "B", "C"]]]
        shapes += [[second, inner, ["not", "C"]]] * ("not" in operators)
    elif "not" in operators:
        shapes = [["not", inner], [first, ["not", "A"], "B"], [first, "A", ["not", "B"]]]
    else:
        shapes = [[second, inner, "A"], [second, inner, "B"]]
        shapes += [[second, "A", inner], [second, "B", inner]]
    return {"expression": random.choice(shapes)}


def fair_table(givens: Givens, column: str) -> bool:
    """Whether every input matters, so that no column can be copied."""
    steps = (1 << place for place in range(len(letters_of(givens["expression"]))))
    return all(any(bit != column[n ^ step] for n, bit in enumerate(column)) for step in steps)


def answer_table(givens: Givens) -> str | None:
    """The results, with the inputs counting up in binary."""
    letters = letters_of(givens["expression"])
    column = "".join(
        str(value_of(givens["expression"], dict(zip(letters, row, strict=True))))
        for row in product((0, 1), repeat=len(letters))
    )
    return column if len(set(column)) == 2 else None


def pose_gates(random: Random, operators: Sequence[str], level: int, slot: int) -> Givens:
    binary = [operator for operator in operators if operator != "not"]

    def gate(first: Expression = None, second: Expression = None) -> Expression:
        inputs = (random.getrandbits(1) if each is None else each for each in (first, second))
        return [random.choice(binary), *inputs]

    negated = "not" in operators and slot % 3 == 2
    if level == 1:
        return {"circuit": ["not", random.getrandbits(1)] if negated else gate()}
    if level == 2:
        return {"circuit": ["not", gate()] if negated else gate(gate())}
    return {"circuit": gate(gate(), ["not", random.getrandbits(1)] if negated else gate())}


def answer_gates(givens: Givens) -> list[int]:
    """Each gate's output, the last gate's last."""
    return [value_of(part, {}) for part in parts_of(givens["circuit"]) if isinstance(part, list)]


def like_circuits(first: Givens, second: Givens) -> bool:
    """The same gates. There are few lone gates, so those must have the same inputs too."""
    parts = [list(parts_of(givens["circuit"])) for givens in (first, second)]
    gates = [[part[0] for part in each if isinstance(part, list)] for each in parts]
    one, other = (sorted(part for part in each if not isinstance(part, list)) for each in parts)
    return gates[0] == gates[1] and (len(gates[0]) > 1 or one == other)
