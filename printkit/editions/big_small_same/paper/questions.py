"""Big, Small, Same's worksheet questions, drawn. At level 1 a child only ever circles."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import ellipse, rectangle
from printkit.drawing.text import label
from printkit.editions.big_small_same.paper.answers import written
from printkit.editions.big_small_same.paper.names import SHAPES, SIGNS, Names
from printkit.editions.big_small_same.paper.pieces import Pieces, Role
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS, SETS
from printkit.games.big_small_same.plays import Play
from printkit.games.big_small_same.topics import Term
from printkit.games.exercises import Givens, Question
from printkit.materials.question_parts import QuestionParts


def draw_question(parts: QuestionParts, question: Question, names: Names) -> Drawing:
    givens = question.givens
    view = _Questions(
        parts, Pieces(parts.paper, names), givens["level"], givens.get("pictures", False)
    )
    return _BY_TOPIC[question.topic](view, givens, question.answer)


@dataclass(frozen=True)
class _Questions:
    """A method for each topic."""

    parts: QuestionParts
    pieces: Pieces
    level: int
    pictures: bool
    """Whether plays are shown by their pictures and words, and not by their signs."""

    @property
    def _em(self) -> float:
        return self.parts.paper.em

    @property
    def _width(self) -> float:
        """A card's, which is larger for the younger."""
        return self._em * (2.83, 2.5, 1.92)[self.level - 1]

    def _row(self, *blocks: Drawing, gap: float = 0.4) -> Drawing:
        return flow.row(blocks, self._em * gap, "middle")

    def _large(self, text: str) -> Drawing:
        return label(text, self.parts.paper.style("display", 1.2))

    def _number(self, value: int, role: Role = "plain", paired: bool = False) -> Drawing:
        return self.pieces.number(value, self._width, role, self.level < 3, paired)

    def _term(self, term: Term) -> Drawing:
        return self._large(written(term)) if term[1:] else self._number(term[0])

    def _cards(self, cards: Sequence[int], right: Collection[int], paired: bool = False) -> Drawing:
        return flow.row(self.parts.ring(self._number(n, paired=paired), n in right) for n in cards)

    def _play(self, play: str) -> Drawing:
        return self.pieces.play(Play.parse(play), self._width * 0.9, self.pictures)

    def _plays(self, plays: Sequence[str], right: str) -> Drawing:
        rings = (self.parts.ring(self._play(play), play == right) for play in plays)
        return flow.row(rings, self._em * (0.4 if self.pictures else 1), "middle")

    def _against(self, middle: Drawing, test: int) -> Drawing:
        return self._row(middle, self._number(test, "test"))

    def _with_sets(self, block: Drawing, givens: Givens) -> Drawing:
        """Above a question, a ring round the members of each set that it plays."""
        paper, names, rings = self.parts.paper, self.pieces.names, []
        for name, members in givens.get("sets", {}).items():
            ink = names.color(name).darkened()
            title = names.word(name) if self.pictures else names.card(name)
            inside = flow.padded(
                flow.row(map(self._large, map(str, members)), self._em), self._em * 0.8, 0
            )
            ring = flow.framed(inside, None, Stroke(ink, self._em / 9), inside.height / 2)
            rings.append(self._row(label(title, paper.bold.colored(ink)), ring))
        return flow.stack([flow.row(rings, self._em), block], self._em * 0.4) if rings else block

    def _boxed(self, block: Drawing) -> Drawing:
        """Something of several parts that is one choice."""
        paper = self.parts.paper
        return flow.framed(flow.padded(block, self._em * 0.3), None, paper.hairline, paper.radius)

    def _options(self, options: Sequence[str], right: Collection[str], gap: float) -> Drawing:
        style = self.parts.paper.style("display")
        rings = (self.parts.ring(label(each, style), each in right) for each in options)
        return flow.row(rings, self._em * gap)

    def bigger(self, givens: Givens, answer: Term) -> Drawing:
        terms = givens["terms"]
        drawn = [self._boxed(self._term(t)) if t[1:] else self._term(t) for t in terms]
        pairs = zip(terms, drawn, strict=True)
        return flow.row(self.parts.ring(each, t == answer) for t, each in pairs)

    def takes(self, givens: Givens, answer: Sequence[int]) -> Drawing:
        first, *rest = givens["play"].split()
        if first in ARITHMETIC:
            # After the test card, which it changes: "9 -1 == 10" would read as a sum on the 9.
            sum_ = self.pieces.sign(first, self._width * 0.9, self.pictures)
            shown = self._row(self._against(self._play(*rest), givens["test"]), sum_, gap=0.15)
        else:
            shown = self._against(self._play(givens["play"]), givens["test"])
        return self._with_sets(self._row(self._cards(givens["cards"], answer), shown), givens)

    def best_play(self, givens: Givens, answer: str) -> Drawing:
        cards = flow.row(map(self._number, givens["cards"]), self._em * 0.3)
        table = self._against(self._row(cards, self._large("?")), givens["test"])
        block = flow.stack([table, self._plays(givens["plays"], answer)], self._em * 0.4)
        return self._with_sets(block, givens)

    def missing_sign(self, givens: Givens, answer: str) -> Drawing:
        left, right = map(self._term, givens["terms"])
        if not self.pictures:
            return self._row(left, self.parts.blank(SIGNS[answer], 2.4, 2.2), right)
        pair = self._row(left, self._large("?"), right)
        return flow.stack([pair, self._plays(COMPARISONS, answer)], self._em * 0.3, "center")

    def odd_even(self, givens: Givens, answer: Any) -> Drawing:
        parts = self.parts
        if "cards" in givens:
            task = label(parts.say(f"circle_{givens['task']}"), parts.paper.body)
            return parts.lines(task, self._cards(givens["cards"], answer, paired=True))
        (term,) = givens["terms"]
        if self.level == 3:
            sum_ = self._row(self._large(f"({written(term)}) % 2 ="), parts.blank(str(answer), 2))
            return parts.lines(sum_, parts.paper.note(parts.say("left_over"), sum_.width))
        dots = self.pieces.dots(term[0], self._em * 5.5, paired=True)
        options = parts.choices([parts.say("odd"), parts.say("even")], [parts.say(answer)])
        return parts.lines(self._row(self._large(str(term[0])), dots), options)

    def not_equivalents(self, givens: Givens, answer: Any) -> Drawing:
        parts = self.parts
        shown = self._against(self._play(givens["play"]), givens["test"])
        if self.level == 1:
            task = parts.paper.note(parts.say("circle_taken"), self._em * 7)
            return parts.lines(self._row(shown, task), self._cards(givens["cards"], answer))
        given = self._row(shown, label(parts.say("same_as"), parts.paper.body))
        if self.level == 2:
            return parts.lines(given, self._plays(givens["plays"], answer))
        other = self._row(self._play(givens["sign"]), parts.blank(str(answer), 2.4, 2.4))
        return flow.wrapped([given, other], parts.width, self._em * 0.4, self._em * 0.4)

    def sets(self, givens: Givens, answer: Sequence[int]) -> Drawing:
        parts = self.parts
        a, b = (f"{SIGNS[name]}{SHAPES[name]}" for name in SETS[:2])
        task = parts.text(parts.say(f"sets.{givens['task']}", a=a, b=b))
        cards = givens["cards"]
        options = self._options(list(map(str, cards)), list(map(str, answer)), 0.4)
        return parts.lines(task, self._venn(cards, givens["sets"], a, b), options)

    def _venn(self, cards: Sequence[int], sets: Givens, *titles: str) -> Drawing:
        paper, em = self.parts.paper, self._em
        box = Box(0, 0, em * 14.5, em * 6.4)
        rings = [Box(em * x, em * 0.9, em * 7.4, em * 5) for x in (0.5, 5)]
        columns = {
            (True, False): 2.8,
            (True, True): 6.45,
            (False, True): 10.1,
            (False, False): 13.4,
        }
        if len(sets) == 1:
            columns |= {(True, False): 4.2, (False, False): 11}
        elements: list[Element] = [
            Path(rectangle(box.inset(0.3), paper.radius), None, paper.hairline)
        ]
        for name, ring, title, x in zip(SETS[: len(sets)], rings, titles, (0.3, 11), strict=False):
            ink = self.pieces.names.color(name).darkened()
            elements.append(Path(ellipse(ring), None, paper.pen._replace(color=ink, width=em / 9)))
            elements.append(label(title, paper.bold.colored(ink)).at(em * x, em * 0.1))
        for region, x in columns.items():
            inside = [n for n in cards if tuple(n in sets.get(s, ()) for s in "ab") == region]
            numbers = flow.stack(
                (label(str(n), paper.style("display")) for n in inside), 0, "center"
            )
            elements.append(numbers.centered_in(Box(em * x, em * 3.4, 0, 0)))
        return Drawing.of(box[2:], elements)


_BY_TOPIC: dict[str, Callable[[_Questions, Givens, Any], Drawing]] = {
    "bigger": _Questions.bigger,
    "takes": _Questions.takes,
    "best-play": _Questions.best_play,
    "missing-sign": _Questions.missing_sign,
    "odd-even": _Questions.odd_even,
    "not-equivalents": _Questions.not_equivalents,
    "sets": _Questions.sets,
}
