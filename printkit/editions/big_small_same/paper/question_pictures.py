"""The pictures in Big, Small, Same's questions, each with words that say what it shows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.content.blocks import Figure
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import ellipse, rectangle
from printkit.drawing.text import label
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.pieces import Pieces, Role
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import COMPARISONS, SETS
from printkit.games.big_small_same.plays import Play
from printkit.games.exercises import Givens
from printkit.style.page_style import PageStyle

_CARD_EMS = (3.7, 2.5, 2.1)
"""A card's width at each level, which is larger for the younger."""


@frozen
class QuestionPictures:
    names: Names
    level: int
    in_words: bool
    """Whether plays are shown by their pictures and words, and not by their signs."""

    def _figure(
        self, draw: Callable[[Pieces, float], Drawing], text: str, wording: str = ""
    ) -> Figure:
        """`draw` is given a card's width."""
        ems = _CARD_EMS[self.level - 1]
        return Figure(
            lambda paper, *_: draw(Pieces(paper, self.names), paper.em * ems), text, wording=wording
        )

    def _name(self, card: str) -> str:
        return self.names.word(card) if self.in_words else self.names.aloud.card(card)

    def _wording(self, *signs: str) -> str:
        """What a play's pictures say. Its signs are the same in every language."""
        joint = f" {self.names.words('card.or')} " if signs[0] in COMPARISONS else " "
        return joint.join(map(self.names.word, signs)) if self.in_words else ""

    def number(self, value: int, role: Role = "plain", paired: bool = False) -> Figure:
        words = self.names.words
        text = words("question.picture.card", number=value)
        if role == "test":
            text = words("question.picture.thick", card=f"{words('term.test')} {value}")
        return self._figure(
            lambda pieces, width: _number(pieces, value, width, role, self.level < 3, paired), text
        )

    def dots(self, value: int) -> Figure:
        return self._figure(
            lambda pieces, width: pieces.dots(value, width * 1.9, paired=True),
            self.names.words("question.picture.dots", count=value),
        )

    def play(self, play: str, choice: bool = False) -> Figure:
        parsed, draw = Play.parse(play), Pieces.choice if choice else Pieces.play
        return self._figure(
            lambda pieces, width: _play(draw, pieces, parsed, width * 0.9, self.in_words),
            " ".join(map(self._name, parsed.signs)),
            self._wording(*parsed.signs),
        )

    def sign(self, card: str) -> Figure:
        return self._figure(
            lambda pieces, width: pieces.sign(card, width * 0.9, self.in_words),
            self._name(card),
            self._wording(card),
        )

    def large(self, text: str, boxed: bool = False) -> Figure:
        """A number, a sign or a sum. A box makes one choice of its several parts."""

        def draw(pieces: Pieces, _: float) -> Drawing:
            paper, words = pieces.paper, _large(pieces.paper, text)
            if not boxed:
                return words
            padded = flow.padded(words, paper.space("tight"))
            return flow.framed(padded, None, paper.pen, paper.radius)

        return self._figure(draw, text)

    def gap(self) -> Figure:
        """Where a play is missing. Read as it is printed, it would be silent."""
        return replace(self.large("?"), text=self.names.words("spoken.gap"))

    def members(self, name: str, members: Sequence[int]) -> Figure:
        """A set's name, and a ring round its members."""

        def draw(pieces: Pieces, _: float) -> Drawing:
            paper, ink = pieces.paper, self.names.color(name).darkened()
            numbers = flow.row((_large(paper, str(each)) for each in members), paper.em)
            inside = flow.padded(numbers, paper.space("near"), 0)
            ring = flow.framed(inside, None, Stroke(ink, paper.em / 9), inside.height / 2)
            title = label(self._name(name), paper.bold.colored(ink))
            return flow.row([title, ring], paper.space("tight"), "middle")

        return self._figure(
            draw, f"{self._name(name)}: {self.names.numbers(members)}", self._wording(name)
        )

    def venn(self, cards: Sequence[int], sets: Givens) -> Figure:
        names = self.names
        told = [
            f"{names.card(name)}: {names.numbers(inside)}"
            for name, members in zip(SETS, sets.values(), strict=False)
            if (inside := [card for card in cards if card in members])
        ]
        if rest := [n for n in cards if not any(n in members for members in sets.values())]:
            told.append(names.words("question.picture.outside", numbers=names.numbers(rest)))
        return Figure(lambda paper, *_: _venn(paper, names, cards, sets), ". ".join(told))


@lru_cache(maxsize=512)  # a class's sheets show the same few cards over and over
def _number(
    pieces: Pieces, value: int, width: float, role: Role, dots: bool, paired: bool
) -> Drawing:
    return pieces.number(value, width, role, dots, paired)


@lru_cache(maxsize=256)
def _play(
    draw: Callable[[Pieces, Play, float, bool], Drawing],
    pieces: Pieces,
    play: Play,
    width: float,
    in_words: bool,
) -> Drawing:
    return draw(pieces, play, width, in_words)


@lru_cache(maxsize=256)
def _large(paper: PageStyle, text: str) -> Drawing:
    return label(text, paper.type("display", "heading"))


def _venn(paper: PageStyle, names: Names, cards: Sequence[int], sets: Givens) -> Drawing:
    em = paper.em
    box = Box(0, 0, em * 14.5, em * 6.4)
    rings = [Box(em * x, em * 0.9, em * 7.4, em * 5) for x in (0.5, 5)]
    columns = {(True, False): 2.8, (True, True): 6.45, (False, True): 10.1, (False, False): 13.4}
    if len(sets) == 1:
        columns |= {(True, False): 4.2, (False, False): 11}
    elements: list[Element] = [Path(rectangle(box.inset(0.3), paper.radius), None, paper.hairline)]
    for name, ring, x in zip(SETS[: len(sets)], rings, (0.3, 11), strict=False):
        ink = names.color(name).darkened()
        elements.append(Path(ellipse(ring), None, paper.pen._replace(color=ink, width=em / 9)))
        elements.append(label(names.card(name), paper.bold.colored(ink)).at(em * x, em * 0.1))
    for region, x in columns.items():
        inside = [n for n in cards if tuple(n in sets.get(s, ()) for s in "ab") == region]
        numbers = flow.stack((label(str(n), paper.style("display")) for n in inside), 0, "center")
        elements.append(numbers.centered_in(Box(em * x, em * 3.4, 0, 0)))
    return Drawing.of(box[2:], elements)
