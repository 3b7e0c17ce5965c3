"""Small cards, as the sheets draw them."""

from functools import lru_cache
from typing import Literal

from printkit.drawing import flow
from printkit.drawing.art.dots import ten_frame
from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import Drawing, Element, Path, Stroke
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import line, rectangle
from printkit.drawing.text import fitted, label
from printkit.editions.big_small_same.paper.faces import AMBIGUOUS
from printkit.editions.big_small_same.paper.names import Names, keys_of
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS, SETS
from printkit.games.big_small_same.plays import Play
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle
from printkit.themes.faces import Face

TALL = 1.3
"""A small card's height over its width."""
Role = Literal["test", "plain", "waiting"]
"""On every sheet, a thick edge is the test card and a dashed one is a card not yet turned up."""


@frozen
class Pieces:
    paper: PageStyle
    names: Names

    def dots(self, value: int, width: float, paired: bool = False) -> Drawing:
        return _dots(self.paper, value, width, paired)

    def number(
        self,
        value: int,
        width: float,
        role: Role = "plain",
        dots: bool = True,
        paired: bool = False,
    ) -> Drawing:
        """A number card, whose edge says what it is for."""
        paper, box = self.paper, Box(0, 0, width, width * TALL)
        edge = {
            "test": paper.pen._replace(width=max(min(paper.em / 3.6, width / 9), width / 14)),
            "plain": paper.pen._replace(width=paper.em / 18),
            "waiting": Stroke(paper.color("muted"), 0.6, dash=(width / 14, width / 14)),
        }[role]
        top = box._replace(height=box.height * (0.64 if dots else 1))
        style = paper.theme.style("display", max(paper.least, width * 0.62), paper.color("ink"))
        (numeral,) = fitted(str(value), style, top.inset(0, -paper.em))
        elements: list[Element] = [self._card(box, edge), numeral]
        if value in AMBIGUOUS:
            (x, _), y, reach = box.center, numeral.y + style.size * 0.1, style.size * 0.26
            elements.append(line((x - reach, y), (x + reach, y), Stroke(style.color, reach / 4)))
        if dots:
            rim = max(width * 0.1, edge.width + width * 0.03)
            frame = self.dots(value, width - 2 * rim, paired)
            elements.append(frame.at(rim, box.height - frame.height - rim * 1.1))
        return Drawing.of(box[2:], elements)

    def _card(self, box: Box, edge: Stroke) -> Path:
        radius = box.width * 0.2
        corners = (radius, radius, radius / 4, radius / 4)
        return Path(rectangle(box.inset(edge.width / 2), corners), WHITE, edge)

    def picture(self, card: str, size: Size) -> Drawing:
        """The picture from a comparison's card."""
        return self.paper.part(
            Face(
                (f"sheet_picture {card}", "sheet_picture"), {"card": card}, styled_as=keys_of(card)
            ),
            size,
        )

    def operation(self, card: str, width: float) -> Drawing:
        """An operation card or, at the die level, a face of the die."""
        paper, names = self.paper, self.names
        if names.level == "die":
            return self.pictured(card, width * 1.35)
        sign, box = self._lettering(card, width), Box(0, 0, width, width * TALL)
        box = box._replace(width=max(width, sign.width + paper.em * 0.4))
        edge = self._thin(names.color(card).darkened())
        return Drawing.of(box[2:], [self._card(box, edge), sign.centered_in(box)])

    def _thin(self, color: Color) -> Stroke:
        """So that only the test card's edge is thick."""
        return Stroke(color, self.paper.em / 16)

    def _lettering(self, card: str, width: float) -> Drawing:
        """In ink, which a photocopier keeps. A lone sign is a small glyph, so it is set larger."""
        paper, text = self.paper, self.names.card(card)
        share = 0.5 if card in SETS else 0.62 if card in ARITHMETIC else 0.8 if text[1:] else 1
        size = max(paper.least, width * share)
        sign = label(text, paper.theme.style("display", size, paper.color("ink")))
        return Drawing.of((sign.width, size), [sign.centered_in(Box(0, 0, sign.width, size))])

    def choice(self, play: Play, width: float, pictures: bool) -> Drawing:
        """A play in one box of its own, so that two plays never read as one."""
        edge = self._thin(self.paper.color("ink"))
        if pictures:
            cards = self.play(play, width, pictures)
            boxed = flow.framed(flow.padded(cards, width * 0.12), None, edge, width * 0.15)
            return boxed if play.signs[1:] else cards
        signs = flow.row(
            (self._lettering(each, width) for each in play.signs), width * 0.2, "middle"
        )
        inside = flow.placed(flow.padded(signs, width * 0.22, 0), width * 1.5, width * 1.15)
        return flow.framed(inside, WHITE, edge, width * 0.15)

    def pictured(self, card: str, width: float) -> Drawing:
        """A comparison's picture and word, for a child who cannot read signs yet."""
        paper, ink = self.paper, self.names.color(card).darkened()
        word = label(self.names.word(card), paper.style("display").colored(ink))
        picture = self.picture(card, Size(width * 0.84, width * 0.5))
        inside = flow.padded(flow.stack([picture, word], 0, "center"), width * 0.08)
        return flow.framed(inside, WHITE, self._thin(ink), width * 0.12)

    def chip(self, card: str) -> Drawing:
        """A sign on its colour."""
        return self.paper.tag(self.names.card(card), self.names.color(card), self.paper.em * 1.8)

    def chips(self, play: Play) -> Drawing:
        return flow.row(map(self.chip, play.signs), self.paper.em * 0.15)

    def sign(self, card: str, width: float, pictures: bool) -> Drawing:
        """One card of a play or, with `pictures`, its picture or its word."""
        if not pictures:
            return self.operation(card, width)
        if card in COMPARISONS:
            return self.pictured(card, width * 1.35)
        return self.paper.tag(self.names.word(card), self.names.color(card))

    def play(self, play: Play, width: float, pictures: bool = False) -> Drawing:
        """A play as its cards, side by side."""
        cards = [self.sign(sign, width, pictures) for sign in play.signs]
        if pictures and play.signs[1:] and play.signs[0] in COMPARISONS:
            word = label(self.names.words("card.or"), self.paper.bold)
            cards.insert(1, flow.padded(word, width * 0.06, 0))
        return flow.row(cards, width * 0.06, "middle")


@lru_cache(maxsize=128)
def _dots(paper: PageStyle, value: int, width: float, paired: bool) -> Drawing:
    box = Box(0, 0, width, width * 0.4)
    dots = ten_frame(value, box, paper.color("dots"), paper.hairline, paired)
    return Drawing(*box[2:], tuple(dots), "dots", 1)
