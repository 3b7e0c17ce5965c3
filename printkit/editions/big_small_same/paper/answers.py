"""Worksheet answers in words and signs, for the marking table."""

from printkit.editions.big_small_same.paper.names import Names
from printkit.games.big_small_same.plays import Play
from printkit.games.big_small_same.topics import Term
from printkit.games.exercises import Question

_WRITTEN = {"-": "−", "*": "×"}


def short_answer(question: Question, names: Names) -> str:
    """All that a child writes or circles. Plays go by their words where the page has pictures."""
    answer, givens = question.answer, question.givens
    if question.topic in ("bigger", "smaller"):
        return written(answer)
    if isinstance(answer, list):
        return names.words.series(map(str, answer))
    if isinstance(answer, int):
        return str(answer)
    if question.topic == "odd-even":
        return str(names.words(f"question.{answer}"))
    name = names.word if givens["pictures"] else names.card
    return "\u00a0".join(map(name, Play.parse(answer).signs))


def written(term: Term) -> str:
    return "\u00a0".join(_WRITTEN.get(part, str(part)) for part in term)
