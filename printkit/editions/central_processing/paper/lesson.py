"""What the lesson plan and the worksheets' instructions say, for one deck and level."""

from collections.abc import Sequence

from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.cards import BINARY_OPERATORS, WIDTH, Deck
from printkit.games.central_processing.setups import ProvedSetup
from printkit.games.exercises import Question
from printkit.language.catalogue import sentences
from printkit.materials.captions import topic_phrase

_SPEAKS_OF = {
    "guide.mistakes.either": "or",
    "guide.mistakes.not_one": "not",
    "guide.curriculum.without_xor": "xor",
}


def lesson_terms(names: Names, deck: Deck) -> dict[str, str]:
    words, labels = names.words, names.operators()
    masks = (
        words(f"guide.mask.{each}", **labels) for each in deck.operators if each in BINARY_OPERATORS
    )
    operators = words.listed([names.label(each) for each in deck.operators])
    labels |= {"BLACK": names.label("black"), "RED": names.label("red")}
    return labels | {"operators": operators, "masks": sentences(*masks)}


def not_in_lesson(deck: Deck) -> set[str]:
    keys = {key for key, operator in _SPEAKS_OF.items() if operator not in deck.operators}
    return keys if {*deck.cards} - {*deck.operators} else keys | {"guide.vocabulary.immediate"}


def remark(names: Names, lesson: str, proved: ProvedSetup) -> str:
    """The lesson on binary asks what the center and the goal are worth."""
    if lesson != "binary":
        return ""
    center, goal = proved.setup.table.center, proved.setup.goals[0]
    added = " + ".join(str(1 << n) for n in range(WIDTH)[::-1] if (goal ^ center) >> n & 1)
    return names.words("unit.worth", center=center, goal=goal, added=added)


def instruction(questions: Sequence[Question], names: Names) -> str:
    part = "ask_two" if any(map(_has_two_steps, questions)) else "ask"
    topic, decimal = questions[0].topic, questions[0].givens.get("decimal") is True
    parts = [part, "ask_decimal"] if decimal else [part]
    if topic == "binary":
        ways = {"bits": "ask_read", "decimal": "ask_write"}
        parts += (way for key, way in ways.items() if any(key in q.givens for q in questions))
    return sentences(*(topic_phrase(names.words, topic, each) for each in parts))


def _has_two_steps(question: Question) -> bool:
    givens = question.givens
    nested = any(isinstance(part, list) for part in givens.get("expression", ()))
    return (
        nested or len(givens.get("sources", ())) > 1 or bool({"then", "also", "play"} & {*givens})
    )
