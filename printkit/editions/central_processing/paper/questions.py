"""Central Processing's worksheet questions, as content. Most are set out like sums in columns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any

from printkit.content.blocks import Item, Paragraph
from printkit.content.groups import Row, Stack
from printkit.content.questions import (
    AnswerBox,
    AnswerLine,
    Cells,
    Choice,
    Digits,
    Line,
    Places,
    Question,
    Remark,
    Sum,
    choices,
)
from printkit.drawing.text import Phrase
from printkit.editions.central_processing.paper import lesson
from printkit.editions.central_processing.paper.answers import short_answers, solo_plays
from printkit.editions.central_processing.paper.gate_view import circuit_diagram, formula
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.question_aids import aid_for
from printkit.editions.central_processing.paper.working import place_sum, working
from printkit.frozen import frozen
from printkit.games import exercises
from printkit.games.central_processing.circuits import letters_of
from printkit.games.central_processing.question_rows import Scope
from printkit.games.central_processing.solo import immediates
from printkit.games.exercises import Givens
from printkit.materials.game.lessons import WorkedStep


@frozen
class QuestionPages:
    names: Names
    scope: Scope

    def question(self, asked: exercises.Question) -> Question:
        return _BY_TOPIC[asked.topic](_Topics(self.names), asked.givens, asked.answer)

    def example(self, asked: exercises.Question) -> Question:
        question = self.question(asked)
        if asked.topic != "binary":
            return question
        working = place_sum(asked.givens.get("bits", asked.answer))
        return replace(question, items=[*question.items, Paragraph(working, "strong")])

    def working(self, asked: exercises.Question) -> Sequence[WorkedStep]:
        return working(asked, self.names)

    def instruction(self, asked: Sequence[exercises.Question]) -> str:
        return lesson.instruction(asked, self.names)

    def aid(self, section: exercises.Section, earlier: Sequence[exercises.Section]) -> Item:
        with_rules = _needs_rules(section) and not any(map(_needs_rules, earlier))
        return aid_for(
            section.topic, with_rules, self.names, (section.scope or self.scope).operators
        )

    def short_answers(self, asked: exercises.Question) -> Sequence[str]:
        return short_answers(asked, self.names)


def _needs_rules(section: exercises.Section) -> bool:
    """Masks have rules of their own, and reading from the other seat may need no operator."""
    if section.topic == "other-seat":
        return any("play" in each.givens for each in section.questions)
    return section.topic not in ("binary", "masks")


@frozen
class _Topics:
    """A method for each topic."""

    names: Names

    def _say(self, key: str, **values: object) -> str:
        return self.names.words(f"question.{key}", **values)

    def _given(self, term: str, row: str) -> Line:
        return Line(self.names.words(f"term.{term}"), Digits(row), ruled=term == "result")

    def _start(self, givens: Givens) -> Line:
        return Line(self.names.words("solution.start"), Digits(givens["start"]))

    def _step(self, step: Givens, player: str = "") -> Line:
        cards = [self.names.card(step[key]) for key in ("operator", "card") if key in step]
        cards = [card for card in cards if card != step.get("source")]  # it is named by its bits
        caption = " ".join(card.replace(" ", "\u00a0") for card in cards)
        if player:
            caption = self._say("plays", player=player, cards=caption)
        row = Digits(step["source"]) if "source" in step else ""
        return Line(Paragraph(caption, "strong"), row)

    def _operators(self, operators: Sequence[str], right: str) -> Line:
        row = _operator_choices(tuple(map(self.names.card, operators)), operators.index(right))
        return Line(self.names.words("term.operator"), row)

    def binary(self, givens: Givens, answer: Any) -> Question:
        to_decimal = "bits" in givens
        number = AnswerBox(str(answer)) if to_decimal else Paragraph(str(givens["decimal"]), "lead")
        row = Digits(givens["bits"]) if to_decimal else Cells(answer)
        places = Line("", Places([2**n for n in range(givens["width"])][::-1]))
        return Question([Sum([*[places] * givens["place_values"], Line(Row([number, "="]), row)])])

    def truth_table(self, givens: Givens, answer: str) -> Question:
        letters = letters_of(givens["expression"])
        rows = zip(product("01", repeat=len(letters)), answer, strict=True)
        lines = [
            Line(Digits("".join(inputs)), Cells(result), ruled=not n)
            for n, (inputs, result) in enumerate(rows)
        ]
        table = Sum([Line(Digits("".join(letters)), Digits("Q")), *lines])
        return Question(
            [table], [Phrase((f"Q = {formula(givens['expression'], self.names)}", True))]
        )

    def apply(self, givens: Givens, answer: Mapping[str, Any]) -> Question:
        lines = [
            self._given("target", givens["target"]),
            *map(self._step, filter(None, (givens, givens.get("then")))),
            Line(self.names.words("term.result"), Cells(answer["result"])),
        ]
        if givens["decimal"]:
            lines.append(Line(self._say("decimal"), AnswerBox(str(answer["decimal"]))))
        return Question([Sum(lines)])

    def missing_operator(self, givens: Givens, answer: Sequence[str]) -> Question:
        lines = [self._given("target", givens["target"])]
        for source, operator in zip(givens["sources"], answer, strict=True):
            lines += [self._operators(givens["choices"], operator), self._given("source", source)]
        return Question([Sum([*lines, self._given("result", givens["result"])])])

    def missing_operand(self, givens: Givens, answer: Sequence[str]) -> Question:
        operator = Paragraph(self.names.card(givens["operator"]), "strong")
        play = [
            Line(self.names.words("term.operator"), operator),
            Line(self.names.words("term.source"), Cells(answer[0])),
        ]
        pairs = [
            [self._given(term, each[term])._replace(ruled=False) for term in ("target", "result")]
            for each in filter(None, (givens, givens.get("also")))
        ]
        if givens["immediate"]:
            ((target, result),) = pairs
            return Question([Sum([target, *play, result])], [self._say("immediate")])
        return Question([Stack([*map(Sum, pairs), Sum(play)], "near")])

    def masks(self, givens: Givens, answer: Mapping[str, str]) -> Question:
        positions = givens["positions"]
        listed = self.names.words.listed(list(map(str, positions)))
        lines = [
            self._operators(givens["choices"], answer["operator"]),
            Line("", Places(range(givens["width"], 0, -1))),
            Line(self._say("mask"), Cells(answer["mask"])),
        ]
        return Question(
            [Sum(lines)], [self._say(givens["task"], count=len(positions), bits=listed)]
        )

    def trace(self, givens: Givens, answer: Sequence[str]) -> Question:
        lines = [self._start(givens)]
        for step, result in zip(givens["steps"], answer, strict=True):
            lines += [self._step(step), Line("=", Cells(result))]
        return Question([Sum(lines)])

    def mistake(self, givens: Givens, answer: Mapping[str, Any]) -> Question:
        lines = [self._start(givens)]
        for number, step in enumerate(givens["steps"], 1):
            name = Paragraph(self._say("result", number=number), "note")
            result = Line(Choice(name, number == answer["play"]), Digits(step["result"]), True)
            lines += [self._step(step), result]
        return Question([Sum([*lines, Line(self._say("should_be"), Cells(answer["result"]))])])

    def other_seat(self, givens: Givens, answer: Sequence[str]) -> Question:
        near, far = "AB" if givens["reader"] == "a" else "BA"
        lines = [
            Line(self._say("reads", player=near), Digits(givens["row"])),
            Line(self._say("reads", player=far), Cells(answer[0])),
        ]
        if "play" in givens:
            lines += [
                self._step(givens["play"], far),
                Line(self._say("now_reads", player=far), Cells(answer[1])),
                Line(self._say("now_reads", player=near), Cells(answer[2])),
            ]
        return Question([Sum(lines)])

    def gates(self, givens: Givens, answer: Sequence[int]) -> Question:
        return Question([circuit_diagram(givens["circuit"], answer, self.names)])

    def reach_goal(self, givens: Givens, answer: Sequence[str]) -> Question:
        known = {**immediates(len(givens["goal"]))}
        known |= {
            card: card
            for card in givens["hand"]
            if card.isdigit() and self.names.card(card) != card
        }
        hand = [
            f"{self.names.card(card)} ({known[card]})".replace(" ", "\u00a0")
            if card in known
            else self.names.card(card)
            for card in givens["hand"]
        ]
        rows = [
            Line(Paragraph(self.names.words("term.goal"), "strong"), Digits(givens["goal"])),
            Line(self.names.words("table.center"), Digits(givens["center"])),
            Line(self._say("own"), Digits(givens["own"])),
        ]
        plays = [*map(AnswerLine, solo_plays(answer, self.names))]
        return Question(
            [Sum(rows), Stack([*plays, Remark(self._say("one_solution"))], "none")],
            [self._say("hand", cards=self.names.words.series(hand), par=givens["par"])],
        )


@lru_cache(maxsize=32)  # the same block each time, so that it is set once
def _operator_choices(names: tuple[str, ...], right: int) -> Row:
    return choices([(Paragraph(name, "strong"), n) for n, name in enumerate(names)], [right])


_BY_TOPIC: dict[str, Callable[[_Topics, Givens, Any], Question]] = {
    "binary": _Topics.binary,
    "truth-table": _Topics.truth_table,
    "apply": _Topics.apply,
    "missing-operator": _Topics.missing_operator,
    "missing-operand": _Topics.missing_operand,
    "masks": _Topics.masks,
    "trace": _Topics.trace,
    "mistake": _Topics.mistake,
    "other-seat": _Topics.other_seat,
    "gates": _Topics.gates,
    "reach-goal": _Topics.reach_goal,
}
