"""Central Processing's worksheet questions, drawn. Most are set out like sums in columns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import label, paragraph
from printkit.editions.central_processing.paper.answers import solo_plays
from printkit.editions.central_processing.paper.gate_view import circuit_view, gate_legend
from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.circuits import Expression, letters_of
from printkit.games.central_processing.question_rows import Scope
from printkit.games.central_processing.solo import immediates
from printkit.games.exercises import Givens, Question
from printkit.materials.question_parts import QuestionParts

_CAPTION_EMS = 6.6


def draw_question(parts: QuestionParts, question: Question, names: Names, scope: Scope) -> Drawing:
    return _BY_TOPIC[question.topic](
        _Questions(parts, names, scope), question.givens, question.answer
    )


@dataclass(frozen=True)
class _Questions:
    """A method for each topic."""

    parts: QuestionParts
    names: Names
    scope: Scope

    def _line(self, caption: str | Drawing, row: Drawing, strong: bool = False) -> Drawing:
        paper = self.parts.paper
        width = min(max(self.parts.width - row.width, paper.em * _CAPTION_EMS), paper.em * 8)
        if isinstance(caption, str):
            style = paper.style("bold", 0.92) if strong else paper.small
            caption = paragraph(caption, style, width - paper.em * 0.4, "right")
        side = flow.placed(caption, width - paper.em * 0.4, align="right")
        return flow.row([side, row], paper.em * 0.4, "middle")

    def _given(self, caption: str, row: str) -> Drawing:
        return self._line(caption, self.parts.digits(row))

    def _wanted(self, caption: str, row: str) -> Drawing:
        return self._line(caption, self.parts.cells(row))

    def _term(self, term: str) -> str:
        return self.names.words(f"term.{term}")

    def _step(self, step: Givens, player: str = "") -> Drawing:
        cards = (step[key] for key in ("operator", "card") if key in step)
        caption = " ".join(map(self.names.card, cards))
        if player:
            caption = self.parts.say("plays", player=player, cards=caption.replace(" ", "\u00a0"))
        width = self.parts.pitch * self.scope.width
        row = self.parts.digits(step["source"]) if "source" in step else flow.space(width)
        return self._line(caption, row, strong=True)

    def _numbered(self, numbers: Sequence[int]) -> Drawing:
        paper, pitch = self.parts.paper, self.parts.pitch
        style = paper.style("text", 0.66, "muted")
        cells = [flow.placed(label(str(number), style), pitch) for number in numbers]
        return self._line("", flow.row(cells, align="bottom"))

    def _operators(self, choices: Sequence[str], right: str, width: float) -> Drawing:
        options = [self.names.card(operator) for operator in choices]
        return self.parts.choices(options, [self.names.card(right)], width)

    def binary(self, givens: Givens, answer: Any) -> Drawing:
        parts = self.parts
        if "bits" in givens:
            number, row = parts.blank(str(answer)), parts.digits(givens["bits"])
        else:
            number, row = label(str(givens["decimal"]), parts.paper.bold), parts.cells(answer)
        left = flow.row([number, label("=", parts.paper.body)], parts.paper.em * 0.4, "middle")
        places = [2**n for n in range(givens["width"])][::-1]
        above = [self._numbered(places)] if givens["place_values"] else []
        return parts.lines(*above, self._line(left, row))

    def truth_table(self, givens: Givens, answer: str) -> Drawing:
        parts, paper = self.parts, self.parts.paper
        letters = letters_of(givens["expression"])
        widths = [parts.pitch * len(letters) + paper.em * 0.4, parts.pitch]
        rows = [
            flow.table_row(
                [parts.digits("".join(letters)), parts.digits("Q")], widths, 1, paper.pen
            )
        ]
        for inputs, result in zip(product("01", repeat=len(letters)), answer, strict=True):
            rows.append(
                flow.table_row([parts.digits("".join(inputs)), parts.cells(result)], widths, 0)
            )
        formula = paragraph(
            f"Q = {self._formula(givens['expression'])}", paper.style("bold", 0.85), parts.width
        )
        tall = paper.style("bold", 0.85).line_height * (1 + (len(str(givens["expression"])) > 20))
        return parts.lines(flow.placed(formula, 0, tall, vertical="top"), flow.stack(rows))

    def _formula(self, expression: Expression, inner: bool = False) -> str:
        if isinstance(expression, str):
            return expression
        operator, *inputs = expression
        *left, right = (self._formula(each, inner=True) for each in inputs)
        words = [*left, self.names.card(operator), right]
        return "({})".format("\u00a0".join(words)) if inner else " ".join(words)

    def apply(self, givens: Givens, answer: Mapping[str, Any]) -> Drawing:
        parts = self.parts
        rows = [
            self._given(self._term("target"), givens["target"]),
            *map(self._step, filter(None, (givens, givens.get("then")))),
            self._wanted(self._term("result"), answer["result"]),
        ]
        if givens["decimal"]:
            number = flow.placed(
                parts.blank(str(answer["decimal"])),
                parts.pitch * len(givens["target"]),
                align="left",
            )
            rows.append(self._line(parts.say("decimal"), number))
        return parts.lines(*rows)

    def missing_operator(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        rows = [self._given(self._term("target"), givens["target"])]
        for source, operator in zip(givens["sources"], answer, strict=True):
            rows.append(self._choice_of(givens["choices"], operator, rows[0].width))
            rows.append(self._given(self._term("source"), source))
        return self.parts.lines(*rows, self._given(self._term("result"), givens["result"]))

    def _choice_of(self, choices: Sequence[str], right: str, width: float) -> Drawing:
        return flow.placed(self._operators(choices, right, width), width, align="right")

    def missing_operand(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        parts, operator = self.parts, self.names.card(givens["operator"])
        target, result = self._term("target"), self._term("result")
        source = self._line(operator, parts.cells(answer[0]), strong=True)
        if givens["immediate"]:
            note = parts.paper.note(parts.say("immediate"), source.width, "right")
            rows = (
                self._given(target, givens["target"]),
                source,
                self._given(result, givens["result"]),
            )
            return parts.lines(*rows, note)
        pairs = (
            flow.stack([self._given(target, each["target"]), self._given(result, each["result"])])
            for each in (givens, givens["also"])
        )
        return flow.stack([*pairs, source], parts.paper.em * 0.45)

    def masks(self, givens: Givens, answer: Mapping[str, str]) -> Drawing:
        parts, positions = self.parts, givens["positions"]
        listed = self.names.words.listed(list(map(str, positions)))
        width = self._given("", answer["mask"]).width
        return parts.lines(
            parts.text(parts.say(givens["task"], count=len(positions), bits=listed)),
            self._choice_of(givens["choices"], answer["operator"], width),
            self._numbered(range(givens["width"], 0, -1)),
            self._wanted(parts.say("mask"), answer["mask"]),
        )

    def trace(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        rows = [self._given(self.names.words("solution.start"), givens["start"])]
        for step, result in zip(givens["steps"], answer, strict=True):
            rows += [self._step(step), self._wanted("=", result)]
        return self.parts.lines(*rows)

    def mistake(self, givens: Givens, answer: Mapping[str, Any]) -> Drawing:
        parts = self.parts
        rows = [self._given(self.names.words("solution.start"), givens["start"])]
        for number, step in enumerate(givens["steps"], 1):
            name = parts.say("result", number=number)
            ring = parts.ring(label(name, parts.paper.small), number == answer["play"])
            rows += [self._step(step), self._line(ring, parts.digits(step["result"]))]
        return parts.lines(*rows, self._wanted(parts.say("should_be"), answer["result"]))

    def other_seat(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        parts = self.parts
        near, far = "AB" if givens["reader"] == "a" else "BA"
        rows = [
            self._given(parts.say("reads", player=near), givens["row"]),
            self._wanted(parts.say("reads", player=far), answer[0]),
        ]
        if "play" in givens:
            rows += [
                self._step(givens["play"], far),
                self._wanted(parts.say("now_reads", player=far), answer[1]),
                self._wanted(parts.say("now_reads", player=near), answer[2]),
            ]
        return parts.lines(*rows)

    def gates(self, givens: Givens, answer: Sequence[int]) -> Drawing:
        diagram = circuit_view(self.parts, givens["circuit"], iter(answer))
        if self.parts.mode != "example":
            return diagram
        legend = gate_legend(
            self.parts, self.names, self.scope.operators, max(self.parts.width, diagram.width)
        )
        return flow.stack([diagram, legend], self.parts.paper.em * 0.5)

    def reach_goal(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        parts, paper, words = self.parts, self.parts.paper, self.names.words
        known = immediates(len(givens["goal"]))
        hand = [
            f"{self.names.card(card)} ({known[card]})".replace(" ", "\u00a0")
            if card in known
            else self.names.card(card)
            for card in givens["hand"]
        ]
        return parts.lines(
            self._given(self._term("goal"), givens["goal"]),
            self._given(words("table.center"), givens["center"]),
            self._given(parts.say("own"), givens["own"]),
            paragraph(
                parts.say("hand", cards=", ".join(hand), par=givens["par"]),
                paper.style("text", 0.9),
                parts.width,
            ),
            *map(parts.ruled, solo_plays(answer, self.names)),
            parts.hidden(paper.note(parts.say("one_solution"), parts.width, "right")),
        )


_BY_TOPIC: dict[str, Callable[[_Questions, Givens, Any], Drawing]] = {
    "binary": _Questions.binary,
    "truth-table": _Questions.truth_table,
    "apply": _Questions.apply,
    "missing-operator": _Questions.missing_operator,
    "missing-operand": _Questions.missing_operand,
    "masks": _Questions.masks,
    "trace": _Questions.trace,
    "mistake": _Questions.mistake,
    "other-seat": _Questions.other_seat,
    "gates": _Questions.gates,
    "reach-goal": _Questions.reach_goal,
}
