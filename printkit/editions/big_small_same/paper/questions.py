"""Big, Small, Same's worksheet questions, as content. At level 1 a child only ever circles."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from printkit.content.blocks import Item, Paragraph
from printkit.content.groups import Row
from printkit.content.questions import AnswerBox, Choice, Question, choices
from printkit.editions.big_small_same.paper import lesson
from printkit.editions.big_small_same.paper.answers import short_answer, written
from printkit.editions.big_small_same.paper.names import SIGNS, Names
from printkit.editions.big_small_same.paper.question_pictures import QuestionPictures
from printkit.editions.big_small_same.paper.working import working
from printkit.frozen import frozen
from printkit.games import exercises
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS, SETS
from printkit.games.big_small_same.topics import Term
from printkit.games.exercises import Givens
from printkit.materials.game.lessons import WorkedStep
from printkit.style.scales import Space


@frozen
class QuestionPages:
    names: Names

    @property
    def _by_sign(self) -> Names:
        """Each question says for itself whether it shows pictures or signs."""
        return replace(self.names, level="basic")

    def question(self, asked: exercises.Question) -> Question:
        givens = asked.givens
        pictures = QuestionPictures(self._by_sign, givens["level"], givens.get("pictures", False))
        return _BY_TOPIC[asked.topic](_Topics(pictures), givens, asked.answer)

    def example(self, asked: exercises.Question) -> Question:
        return self.question(asked)

    def working(self, asked: exercises.Question) -> Sequence[WorkedStep]:
        return working(asked, self._by_sign)

    def instruction(self, asked: Sequence[exercises.Question]) -> str:
        return lesson.instruction(asked, self.names)

    def aid(self, section: exercises.Section, earlier: Sequence[exercises.Section]) -> Item:
        return ""

    def short_answers(self, asked: exercises.Question) -> Sequence[str]:
        return [short_answer(asked, self._by_sign)]


def _in_order(*items: Item, gap: Space = "tight") -> Row:
    """A comparison, which reads from left to right in any language."""
    return Row(items, gap, direction="ltr")


@frozen
class _Topics:
    """A method for each topic."""

    pictures: QuestionPictures

    @property
    def _young(self) -> bool:
        return self.pictures.level == 1

    @property
    def _between(self) -> Space:
        """A small child's ring needs more room between the cards."""
        return "tight" if self._young else "none"

    def _apart(self, given: Row, options: Row) -> list[Item]:
        """What is asked, and then what may be circled."""
        if not self._young:
            return [given, options]
        return [Row([given, options], "wide", "center", line_gap="apart")]

    def _say(self, key: str, **values: object) -> str:
        return self.pictures.names.words(f"question.{key}", **values)

    def _term(self, term: Term, boxed: bool = False) -> Item:
        pictures = self.pictures
        return pictures.large(written(term), boxed) if term[1:] else pictures.number(term[0])

    def _cards(self, cards: Sequence[int], right: Collection[int], paired: bool = False) -> Row:
        numbers = [Choice(self.pictures.number(n, paired=paired), n in right) for n in cards]
        return Row(numbers, self._between)

    def _plays(self, plays: Sequence[str], right: str) -> Row:
        return choices([(self.pictures.play(play, choice=True), play) for play in plays], [right])

    def _against(self, play: str, test: int, *after: Item) -> Row:
        card = self.pictures.number(test, "test")
        return _in_order(
            self.pictures.play(play), card, *after, gap="tight" if self._young else "hair"
        )

    def _sets(self, givens: Givens) -> list[Item]:
        """Above a question, the members of each set that it plays."""
        rings = [self.pictures.members(*each) for each in givens.get("sets", {}).items()]
        return [Row(rings, "apart")] if rings else []

    def bigger(self, givens: Givens, answer: Term) -> Question:
        terms = [Choice(self._term(term, boxed=True), term == answer) for term in givens["terms"]]
        return Question([Row(terms, self._between)])

    def takes(self, givens: Givens, answer: Sequence[int]) -> Question:
        first, *rest = givens["play"].split()
        if first in ARITHMETIC:
            # After the test card, which it changes: "9 -1 == 10" would read as a sum on the 9.
            shown = self._against(rest[0], givens["test"], self.pictures.sign(first))
        else:
            shown = self._against(givens["play"], givens["test"])
        comparison = _in_order(
            self._cards(givens["cards"], answer), shown, gap="wide" if self._young else "near"
        )
        return Question([*self._sets(givens), comparison])

    def best_play(self, givens: Givens, answer: str) -> Question:
        pictures = self.pictures
        cards = Row(
            [pictures.number(card) for card in givens["cards"]], "near" if self._young else "hair"
        )
        test = pictures.number(givens["test"], "test")
        table = _in_order(cards, pictures.gap(), test, gap="near")
        plays = self._plays(givens["plays"], answer)
        return Question([*self._sets(givens), *self._apart(table, plays)])

    def missing_sign(self, givens: Givens, answer: str) -> Question:
        left, right = map(self._term, givens["terms"])
        if not self.pictures.in_words:
            return Question([_in_order(left, AnswerBox(SIGNS[answer], large=True), right)])
        pair = _in_order(left, self.pictures.gap(), right, gap="near")
        return Question(self._apart(pair, self._plays(COMPARISONS, answer)))

    def odd_even(self, givens: Givens, answer: Any) -> Question:
        pictures = self.pictures
        if "cards" in givens:
            cards = self._cards(givens["cards"], answer, paired=True)
            return Question([cards], [self._say(f"circle_{givens['task']}")])
        (term,) = givens["terms"]
        if pictures.level == 3:
            sum_ = pictures.large(f"({written(term)}) % 2 =")
            note = Paragraph(self._say("left_over"), "note")
            return Question([_in_order(sum_, AnswerBox(str(answer), large=True)), note])
        words = [(Paragraph(self._say(each), "strong"), each) for each in ("odd", "even")]
        number = Row([pictures.large(str(term[0])), pictures.dots(term[0])])
        return Question([number, choices(words, [answer])])

    def not_equivalents(self, givens: Givens, answer: Any) -> Question:
        pictures, shown = self.pictures, self._against(givens["play"], givens["test"])
        if "cards" in givens:
            comparison = _in_order(
                self._cards(givens["cards"], answer), shown, gap="wide" if self._young else "near"
            )
            return Question([comparison], [self._say("circle_taken")])
        given = Row([shown, self._say("same_as")])
        if pictures.level == 2:
            plays = self._plays(givens["plays"], answer)
            return Question([given, plays], [self._say("circle_same")])
        other = _in_order(pictures.play(givens["sign"]), AnswerBox(str(answer), large=True))
        return Question([given, other])

    def sets(self, givens: Givens, answer: Sequence[int]) -> Question:
        pictures, cards = self.pictures, givens["cards"]
        a, b = map(pictures.names.card, SETS[:2])
        options = choices([(pictures.large(str(card)), card) for card in cards], answer)
        return Question(
            [pictures.venn(cards, givens["sets"]), replace(options, gap="tight")],
            [self._say(f"sets.{givens['task']}", a=a, b=b)],
        )


_BY_TOPIC: dict[str, Callable[[_Topics, Givens, Any], Question]] = {
    "bigger": _Topics.bigger,
    "smaller": _Topics.bigger,
    "takes": _Topics.takes,
    "best-play": _Topics.best_play,
    "missing-sign": _Topics.missing_sign,
    "odd-even": _Topics.odd_even,
    "not-equivalents": _Topics.not_equivalents,
    "sets": _Topics.sets,
}
