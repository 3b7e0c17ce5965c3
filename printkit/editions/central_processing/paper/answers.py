"""Worksheet answers in words, for the marking table and for the answered sheets."""

from collections.abc import Sequence

from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.plays import Play
from printkit.games.exercises import Question


def short_answers(question: Question, names: Names) -> list[str]:
    """All that a pupil writes or circles, in the order of the page."""
    return list(map(str, _entries(question, names)))


def _entries(question: Question, names: Names) -> Sequence[object]:
    answer, words = question.answer, names.words
    match question.topic:
        case "binary" | "truth-table":
            return [answer]
        case "trace" | "other-seat" | "missing-operand":
            return list(answer)
        case "gates":
            return [" ".join(map(str, answer))]
        case "apply":
            # Without its sign, a decimal such as 101 would read as more bits.
            decimal = [f"=\u00a0{answer['decimal']}"] if "decimal" in answer else []
            return [answer["result"], *decimal]
        case "missing-operator":
            return list(map(names.card, answer))
        case "masks":
            return [names.card(answer["operator"]), answer["mask"]]
        case "mistake":
            return [words("question.result", number=answer["play"]), answer["result"]]
        case "reach-goal":
            # Numbered, since a play may take two lines of its cell.
            plays = (f"{n}.\u00a0{play}" for n, play in enumerate(solo_plays(answer, names), 1))
            return [words("question.one_solution"), *plays]
    raise KeyError(question.topic)


def solo_plays(actions: Sequence[str], names: Names) -> list[str]:
    return [_solo_play(Play.parse(f"a: {action}"), names) for action in actions]


def _solo_play(play: Play, names: Names) -> str:
    words, operator = names.words, names.card(play.operator)
    target = words(f"question.register.{play.target}")
    if play.source is None:
        return words("question.without_source", operator=operator, target=target)
    immediate = len(play.cards) == 2
    source = names.card(play.source) if immediate else words(f"question.register.{play.source}")
    return words("question.with_source", operator=operator, source=source, target=target)
