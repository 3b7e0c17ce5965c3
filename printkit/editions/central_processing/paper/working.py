"""How each kind of question is worked, step by step, in words that are computed from it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any

from printkit.editions.central_processing.paper.names import Names
from printkit.frozen import frozen
from printkit.games.central_processing.cards import SHIFTS
from printkit.games.central_processing.circuits import Expression, letters_of, parts_of, value_of
from printkit.games.central_processing.question_rows import after, step_with
from printkit.games.exercises import Givens, Question
from printkit.language.catalogue import sentences
from printkit.materials.game.lessons import WorkedStep

_SHOWN_SINGLY = 2
"""Of a table's rows. The rest follow in one step."""
_Steps = Iterator[WorkedStep]


def working(question: Question, names: Names) -> list[WorkedStep]:
    method = _BY_TOPIC.get(question.topic)
    return list(method(_Working(names), question.givens, question.answer)) if method else []


def place_sum(row: str) -> str:
    values = [int(digit) << n for n, digit in enumerate(reversed(row))][::-1]
    if row.count("1") > 1:  # a lone 1 needs the zeros to look like a sum
        values = [value for value in values if value]
    return f"{' + '.join(map(str, values))} = {sum(values)}"


def _places(row: str) -> list[int]:
    return [1 << len(row) - 1 - n for n, digit in enumerate(row) if digit == "1"]


def _with_values(expression: Expression, letters: Mapping[str, int]) -> Expression:
    if isinstance(expression, list):
        return [expression[0], *(_with_values(each, letters) for each in expression[1:])]
    return letters[expression]


@frozen
class _Working:
    """A method for each topic."""

    names: Names

    def _say(self, key: str, **values: object) -> str:
        return self.names.words(f"working.{key}", **values)

    def _gives(self, target: str, step: Givens) -> str:
        """For whole rows or for single bits."""
        operator = self.names.card(step["operator"])
        parts = (target, operator, step["source"]) if "source" in step else (operator, target)
        return self._say(
            "gives",
            sum="\u00a0".join(parts) if len(target) == 1 else " ".join(parts),
            result=after(target, step),
        )

    def binary(self, givens: Givens, answer: Any) -> _Steps:
        if row := givens.get("bits"):
            places = self.names.words.listed(list(map(str, _places(row))))
            yield WorkedStep(self._say("places", count=row.count("1"), places=places), 0)
            yield WorkedStep(self._say("add", sum=place_sum(row)))
            return
        left = givens["decimal"]
        for place in _places(answer):
            said = self._say("fits", place=place, number=left, left=left - place)
            yield WorkedStep(said, len(answer) + 1 - place.bit_length())
            left -= place
        if answer.endswith("0"):
            yield WorkedStep(self._say("zeros"))

    def apply(self, givens: Givens, answer: Any) -> _Steps:
        target = givens["target"]
        if "then" in givens:
            yield WorkedStep(self._gives(target, givens), 0)
            yield WorkedStep(self._gives(after(target, givens), givens["then"]))
            return
        if givens["operator"] in SHIFTS:
            rule = self.names.words(f"card.rule.{givens['operator']}")
            yield WorkedStep(rule, 0)
            yield WorkedStep(self._gives(target, givens))
            return
        columns = list(zip(target, givens.get("source", target), strict=True))
        for n in sorted(map(columns.index, {*columns})):  # the first of each kind
            lead, step = (
                "next_column" if n else "first_column",
                step_with(givens["operator"], columns[n][1]),
            )
            yield WorkedStep(sentences(self._say(lead), self._gives(target[n], step)), n + 1)
        if n + 1 < len(target):
            yield WorkedStep(self._say("other_columns"))

    def missing_operator(self, givens: Givens, answer: Sequence[str]) -> _Steps:
        row, sources = givens["target"], givens["sources"]
        if len(sources) > 1:
            yield WorkedStep(self._say("try_pairs"), 0)
            for number, step in enumerate(map(step_with, answer, sources), 1):
                yield WorkedStep(self._gives(row, step), number)
                row = after(row, step)
            return
        for operator in givens["choices"]:
            right, tried = operator == answer[0], self._gives(row, step_with(operator, sources[0]))
            yield WorkedStep(sentences(tried, self._say("match" if right else "no_match")), right)
            if right:
                return

    def trace(self, givens: Givens, answer: Sequence[str]) -> _Steps:
        rows = zip((givens["start"], *answer), givens["steps"], strict=False)
        for number, (row, step) in enumerate(rows, 1):
            yield WorkedStep(self._gives(row, step), number * len(row))

    def mistake(self, givens: Givens, answer: Mapping[str, Any]) -> _Steps:
        row = givens["start"]
        for number, step in enumerate(givens["steps"][: answer["play"]], 1):
            wrong = number == answer["play"]
            verdict = self._say("wrong" if wrong else "right", number=number)
            yield WorkedStep(sentences(self._gives(row, step), verdict), wrong * (1 + len(row)))
            row = step["result"]

    def masks(self, givens: Givens, answer: Mapping[str, str]) -> _Steps:
        words, positions = self.names.words, givens["positions"]
        yield WorkedStep(words(f"guide.mask.{answer['operator']}", **self.names.operators()), 1)
        digit, bits = int(answer["mask"][-positions[0]]), words.listed(list(map(str, positions)))
        yield WorkedStep(
            self._say("mask", count=len(positions), bits=bits, digit=digit, rest=1 - digit)
        )
        # On this row the mask changes every chosen bit, and keeps both 0s and 1s.
        before = "1" if answer["operator"] == "and" else "0"
        places = range(givens["width"], 0, -1)
        row = "".join(before if n in positions else str(n % 2) for n in places)
        tried = self._gives(row, step_with(answer["operator"], answer["mask"]))
        yield WorkedStep(sentences(self._say("try_it"), tried))

    def _each_gate(self, circuit: Expression) -> Iterator[tuple[str, str]]:
        """Its operator, and what it gives."""
        for operator, *feeds in (part for part in parts_of(circuit) if isinstance(part, list)):
            inputs = [str(value_of(each, {})) for each in feeds]
            yield operator, self._gives(inputs[0], step_with(operator, inputs[-1]))

    def gates(self, givens: Givens, answer: Sequence[int]) -> _Steps:
        for number, (operator, said) in enumerate(self._each_gate(givens["circuit"]), 1):
            name = self._say("gate", gate=self.names.card(operator))
            yield WorkedStep(sentences(name, said), number)

    def truth_table(self, givens: Givens, answer: str) -> _Steps:
        letters = letters_of(givens["expression"])
        for number, row in enumerate(
            islice(product((0, 1), repeat=len(letters)), _SHOWN_SINGLY), 1
        ):
            filled = _with_values(givens["expression"], dict(zip(letters, row, strict=True)))
            gates = (said for _, said in self._each_gate(filled))
            yield WorkedStep(sentences(self._say("row", number=number), *gates), number)
        if len(answer) > _SHOWN_SINGLY:
            yield WorkedStep(self._say("other_rows"))


_BY_TOPIC: dict[str, Callable[[_Working, Givens, Any], _Steps]] = {
    "binary": _Working.binary,
    "apply": _Working.apply,
    "missing-operator": _Working.missing_operator,
    "trace": _Working.trace,
    "mistake": _Working.mistake,
    "masks": _Working.masks,
    "gates": _Working.gates,
    "truth-table": _Working.truth_table,
}
