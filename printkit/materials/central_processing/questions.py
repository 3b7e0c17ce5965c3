"""Central Processing's worksheet questions, drawn. Most are set out like sums in columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.drawing.text import label, paragraph
from printkit.games.central_processing.circuits import Expression, letters_of
from printkit.games.central_processing.plays import Play
from printkit.games.central_processing.solo import immediates
from printkit.games.exercises import Givens
from printkit.layout import flow
from printkit.materials.central_processing.gate_view import circuit_view, gate_legend
from printkit.materials.central_processing.names import Names
from printkit.materials.worksheets.quill import Quill

_CAPTION_EMS = 6.6


def question(quill: Quill, topic: str, givens: Givens, answer: Any) -> Drawing:
    view = _Questions(quill, Names(quill.job.theme, quill.job.words))
    drawn: Drawing = getattr(view, topic.replace("-", "_"))(givens, answer)
    return drawn


@dataclass(frozen=True)
class _Questions:
    """A method for each topic, by its name."""

    quill: Quill
    names: Names

    def _line(self, caption: str | Drawing, row: Drawing, strong: bool = False) -> Drawing:
        paper = self.quill.paper
        width = min(max(self.quill.width - row.width, paper.em * _CAPTION_EMS), paper.em * 8)
        if isinstance(caption, str):
            style = paper.style("bold", 0.92) if strong else paper.small
            caption = paragraph(caption, style, width - paper.em * 0.4, "right")
        side = flow.placed(caption, width - paper.em * 0.4, align="right")
        return flow.row([side, row], paper.em * 0.4, "middle")

    def _given(self, caption: str, row: str) -> Drawing:
        return self._line(caption, self.quill.digits(row))

    def _wanted(self, caption: str, row: str) -> Drawing:
        return self._line(caption, self.quill.cells(row))

    def _term(self, term: str) -> str:
        return self.names.words(f"term.{term}")

    def _step(self, step: Givens) -> Drawing:
        cards = (step[key] for key in ("operator", "card") if key in step)
        caption = " ".join(map(self.names.card, cards))
        width = self.quill.pitch * self.quill.job.config.worksheets.bits
        row = self.quill.digits(step["source"]) if "source" in step else flow.space(width)
        return self._line(caption, row, strong=True)

    def _numbered(self, numbers: Sequence[int]) -> Drawing:
        paper, pitch = self.quill.paper, self.quill.pitch
        style = paper.style("text", 0.66, "muted")
        cells = [flow.placed(label(str(number), style), pitch) for number in numbers]
        return self._line("", flow.row(cells, align="bottom"))

    def _operators(self, choices: Sequence[str], right: str, width: float) -> Drawing:
        options = [self.names.card(operator) for operator in choices]
        return self.quill.choices(options, [self.names.card(right)], width)

    def binary(self, givens: Givens, answer: Any) -> Drawing:
        quill = self.quill
        if "bits" in givens:
            number, row = quill.blank(str(answer)), quill.digits(givens["bits"])
        else:
            number, row = label(str(givens["decimal"]), quill.paper.bold), quill.cells(answer)
        left = flow.row([number, label("=", quill.paper.body)], quill.paper.em * 0.4, "middle")
        places = [2**n for n in range(givens["width"])][::-1]
        above = [self._numbered(places)] if givens["place_values"] else []
        return quill.lines(*above, self._line(left, row))

    def truth_table(self, givens: Givens, answer: str) -> Drawing:
        quill, paper = self.quill, self.quill.paper
        letters = letters_of(givens["expression"])
        widths = [quill.pitch * len(letters) + paper.em * 0.4, quill.pitch]
        rows = [
            flow.table_row(
                [quill.digits("".join(letters)), quill.digits("Q")], widths, 1, paper.pen
            )
        ]
        for inputs, result in zip(product("01", repeat=len(letters)), answer, strict=True):
            rows.append(
                flow.table_row([quill.digits("".join(inputs)), quill.cells(result)], widths, 0)
            )
        quill.answers[:] = [answer]
        formula = paragraph(
            f"Q = {self._formula(givens['expression'])}", paper.style("bold", 0.85), quill.width
        )
        tall = paper.style("bold", 0.85).line_height * (1 + (len(str(givens["expression"])) > 20))
        return quill.lines(flow.placed(formula, 0, tall, vertical="top"), flow.stack(rows))

    def _formula(self, expression: Expression, inner: bool = False) -> str:
        if isinstance(expression, str):
            return expression
        operator, *inputs = expression
        *left, right = (self._formula(each, inner=True) for each in inputs)
        words = [*left, self.names.card(operator), right]
        return "({})".format("\u00a0".join(words)) if inner else " ".join(words)

    def apply(self, givens: Givens, answer: Mapping[str, Any]) -> Drawing:
        quill = self.quill
        rows = [
            self._given(self._term("target"), givens["target"]),
            self._step(givens),
            self._wanted(self._term("result"), answer["result"]),
        ]
        if givens["decimal"]:
            number = flow.placed(
                quill.blank(str(answer["decimal"])),
                quill.pitch * len(givens["target"]),
                align="left",
            )
            rows.append(self._line(quill.say("decimal"), number))
        return quill.lines(*rows)

    def missing_operator(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        rows = [self._given(self._term("target"), givens["target"])]
        for source, operator in zip(givens["sources"], answer, strict=True):
            rows.append(self._choice_of(givens["choices"], operator, rows[0].width))
            rows.append(self._given(self._term("source"), source))
        return self.quill.lines(*rows, self._given(self._term("result"), givens["result"]))

    def _choice_of(self, choices: Sequence[str], right: str, width: float) -> Drawing:
        return flow.placed(self._operators(choices, right, width), width, align="right")

    def missing_operand(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        quill = self.quill
        rows = [
            self._given(self._term("target"), givens["target"]),
            self._line(self.names.card(givens["operator"]), quill.cells(answer[0]), strong=True),
            self._given(self._term("result"), givens["result"]),
        ]
        if givens["immediate"]:
            note = quill.paper.note(quill.say("immediate"), rows[0].width, "right")
        else:
            other = quill.say("or_else", row=answer[1]) if answer[1:] else ""
            quill.answers += [other] * bool(other)
            note = quill.hidden(
                paragraph(other, quill.paper.style("bold", 0.85, "answer"), rows[0].width, "right")
            )
        return quill.lines(*rows, note)

    def masks(self, givens: Givens, answer: Mapping[str, str]) -> Drawing:
        quill, positions = self.quill, givens["positions"]
        listed = self.names.words.listed(list(map(str, positions)))
        width = self._given("", answer["mask"]).width
        return quill.lines(
            quill.text(quill.say(givens["task"], count=len(positions), bits=listed)),
            self._choice_of(givens["choices"], answer["operator"], width),
            self._numbered(range(givens["width"], 0, -1)),
            self._wanted(quill.say("mask"), answer["mask"]),
        )

    def trace(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        rows = [self._given(self.names.words("solution.start"), givens["start"])]
        for step, result in zip(givens["steps"], answer, strict=True):
            rows += [self._step(step), self._wanted("=", result)]
        return self.quill.lines(*rows)

    def mistake(self, givens: Givens, answer: Mapping[str, Any]) -> Drawing:
        quill = self.quill
        rows = [self._given(self.names.words("solution.start"), givens["start"])]
        for number, step in enumerate(givens["steps"], 1):
            name = quill.say("result", number=number)
            ring = quill.ring(label(name, quill.paper.small), number == answer["play"], name)
            rows += [self._step(step), self._line(ring, quill.digits(step["result"]))]
        return quill.lines(*rows, self._wanted(quill.say("should_be"), answer["result"]))

    def other_seat(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        quill = self.quill
        near, far = "AB" if givens["reader"] == "a" else "BA"
        rows = [
            self._given(quill.say("reads", player=near), givens["row"]),
            self._wanted(quill.say("reads", player=far), answer[0]),
        ]
        if "play" in givens:
            rows += [
                self._step(givens["play"]),
                self._wanted(quill.say("now_reads", player=far), answer[1]),
                self._wanted(quill.say("now_reads", player=near), answer[2]),
            ]
        return quill.lines(*rows)

    def gates(self, givens: Givens, answer: Sequence[int]) -> Drawing:
        diagram = circuit_view(self.quill, givens["circuit"], iter(answer))
        if self.quill.mode != "example":
            return diagram
        legend = gate_legend(self.quill, self.names, max(self.quill.width, diagram.width))
        return flow.stack([diagram, legend], self.quill.paper.em * 0.5)

    def reach_goal(self, givens: Givens, answer: Sequence[str]) -> Drawing:
        quill, paper, words = self.quill, self.quill.paper, self.names.words
        known = immediates(len(givens["goal"]))
        hand = [
            f"{self.names.card(card)} ({known[card]})".replace(" ", "\u00a0")
            if card in known
            else self.names.card(card)
            for card in givens["hand"]
        ]
        plays = [self._play(Play.parse(f"a: {play}")) for play in answer]
        lines = list(map(quill.ruled, plays))
        quill.answers[:] = [quill.say("one_solution"), "; ".join(plays)]
        return quill.lines(
            self._given(self._term("goal"), givens["goal"]),
            self._given(words("table.center"), givens["center"]),
            self._given(quill.say("own"), givens["own"]),
            paragraph(
                quill.say("hand", cards=", ".join(hand), par=givens["par"]),
                paper.style("text", 0.9),
                quill.width,
            ),
            *lines,
            quill.hidden(paper.note(quill.say("one_solution"), quill.width, "right")),
        )

    def _play(self, play: Play) -> str:
        say, operator = self.quill.say, self.names.card(play.operator)
        target = say(f"register.{play.target}")
        if play.source is None:
            return say("without_source", operator=operator, target=target)
        source = self.names.card(play.source) if play.cards[1:] else say(f"register.{play.source}")
        return say("with_source", operator=operator, source=source, target=target)
