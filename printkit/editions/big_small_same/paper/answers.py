"""Worksheet answers in words and signs, for the marking table and for the questions' choices."""

from printkit.editions.big_small_same.paper.names import SIGNS, Names
from printkit.games.big_small_same.plays import Play
from printkit.games.big_small_same.topics import Term
from printkit.games.exercises import Question

_WRITTEN = {"-": "−", "*": "×"}


def short_answer(question: Question, names: Names) -> str:
    """All that a child writes or circles. Plays go by their words at level 1, as on the page."""
    answer, level = question.answer, question.givens["level"]
    match question.topic, level:
        case "bigger", _:
            return written(answer)
        case "best-play" | "missing-sign", 1:
            return " ".join(map(names.word, Play.parse(answer).signs))
        case "best-play" | "missing-sign", _:
            return signs_of(answer)
        case "odd-even", 1:
            return str(names.words(f"question.{answer}"))
        case "not-equivalents", 2:
            return condition(answer, question.givens["test"])
        case "odd-even" | "not-equivalents", 3:
            return str(answer)
        case "takes" | "sets" | "odd-even" | "not-equivalents", _:
            return " ".join(map(str, answer))
    raise KeyError(question.topic)


def written(term: Term) -> str:
    return "\u00a0".join(_WRITTEN.get(part, str(part)) for part in term)


def signs_of(play: str) -> str:
    return "\u00a0".join(SIGNS[sign] for sign in Play.parse(play).signs)


def condition(play: str, test: int) -> str:
    """A play against a test card, with two signs run together as programs write them: `>= 4`."""
    return f"{signs_of(play)}\u00a0{test}".replace("\u00a0==", "=")
