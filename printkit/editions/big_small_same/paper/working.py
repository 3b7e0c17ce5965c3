"""How each kind of question is worked, in short sentences for an adult to say aloud."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from printkit.editions.big_small_same.paper.answers import written
from printkit.editions.big_small_same.paper.names import Names
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import COMPARISONS
from printkit.games.big_small_same.plays import Play
from printkit.games.big_small_same.topics import Term, value_of
from printkit.games.exercises import Givens, Question
from printkit.language.catalogue import sentences
from printkit.materials.game.lessons import WorkedStep

_Steps = Iterator[WorkedStep]


def working(question: Question, names: Names) -> list[WorkedStep]:
    method = _BY_TOPIC.get(question.topic)
    return list(method(_Working(names), question.givens, question.answer)) if method else []


@frozen
class _Working:
    """A method for each topic."""

    names: Names

    def _say(self, key: str, **values: object) -> str:
        return self.names.words(f"working.{key}", **values)

    def _called(self, play: Play, givens: Givens) -> str:
        """As the question shows it."""
        in_words = " ".join(map(self.names.word, play.signs))
        return in_words if givens["pictures"] else self.names.play(play)

    def _compared(self, givens: Givens, term: Term, sign: str, others: Sequence[Term]) -> _Steps:
        terms, numbers = givens["terms"], self.names.numbers
        if sums := [f"{written(each)}\u00a0=\u00a0{value_of(each)}" for each in terms if each[1:]]:
            yield WorkedStep(self._say("sums", sums=self.names.words.listed(sums)), 0)
        values = list(map(value_of, terms))
        if givens["level"] < 3:
            yield WorkedStep(self._say("dots", numbers=numbers(values)), 0)
        else:
            counted = self.names.words.series(map(str, range(min(values), max(values) + 1)))
            yield WorkedStep(self._say("count", numbers=counted), 0)
        rest = numbers(map(value_of, others))
        yield WorkedStep(self._say(f"so.{sign}", number=value_of(term), test=rest))

    def extreme(self, givens: Givens, answer: Term) -> _Steps:
        others = [term for term in givens["terms"] if term != answer]
        sign = "greater" if value_of(answer) > value_of(others[0]) else "less"
        return self._compared(givens, answer, sign, others)

    def missing_sign(self, givens: Givens, answer: str) -> _Steps:
        return self._compared(givens, givens["terms"][0], answer, givens["terms"][1:])

    def takes(self, givens: Givens, answer: Sequence[int]) -> _Steps:
        """A card at a time. With `not`, the question is still the other card's."""
        signs = Play.parse(givens["play"]).signs
        turned = signs[0] == "not"
        if "cards" not in givens or not {*signs[turned:]} <= {*COMPARISONS}:
            return
        ringed = 0
        for card in givens["cards"]:
            ringed += card in answer
            asked = self._say(f"ask.{'_'.join(signs[turned:])}", number=card, test=givens["test"])
            verdict = "take" if card in answer else "leave"
            said = (
                self._say(f"not_{verdict}", NOT=self.names.word("not"))
                if turned
                else self._say(verdict)
            )
            yield WorkedStep(sentences(asked, said), ringed)

    def best_play(self, givens: Givens, answer: str) -> _Steps:
        for play in map(Play.parse, givens["plays"]):
            taken = [
                n for n in givens["cards"] if play.takes(n, givens["test"], givens.get("sets"))
            ]
            name, cards = self._called(play, givens), self.names.numbers(taken) if taken else ""
            said = self._say("takes", play=name, cards=cards, count=len(taken))
            yield WorkedStep(said if taken else self._say("takes_none", play=name), 0)
        yield WorkedStep(self._say("most", play=self._called(Play.parse(answer), givens)))


_BY_TOPIC: dict[str, Callable[[_Working, Givens, Any], _Steps]] = {
    "bigger": _Working.extreme,
    "smaller": _Working.extreme,
    "missing-sign": _Working.missing_sign,
    "takes": _Working.takes,
    "not-equivalents": _Working.takes,
    "best-play": _Working.best_play,
}
