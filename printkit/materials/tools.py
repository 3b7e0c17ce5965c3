"""What every material draws with."""

from collections.abc import Iterable
from typing import Protocol

from printkit.drawing.elements import Drawing
from printkit.errors import Problem
from printkit.frozen import frozen
from printkit.language.catalogue import Catalogue
from printkit.materials.game.pages import GamePages
from printkit.plan.cards import SizedFace
from printkit.press.documents import Document, Sides
from printkit.press.imposition import Press
from printkit.style.page_style import PageStyle
from printkit.themes.card_painter import CardPainter
from printkit.themes.theme import Theme


class Translator(Protocol):
    def translate(self, tools: "Tools", language: str, as_on_cards: bool = False) -> "Tools":
        """The same in a pupil's language. `as_on_cards` leaves the cards' names as printed."""

    def notices(self) -> Iterable[Problem]:
        """About what has been translated so far."""


@frozen(eq=False)
class Tools:
    """How things look and how they are printed. What is printed comes from the plan."""

    paper: PageStyle
    painter: CardPainter
    press: Press
    game: GamePages
    translator: Translator

    @property
    def words(self) -> Catalogue:
        return self.paper.words

    @property
    def theme(self) -> Theme:
        return self.paper.theme

    def face(self, face: SizedFace) -> Drawing:
        return self.painter.draw(self.game.cards.faces[face.name], face.size, face.bleed)

    def title(self, part: str) -> str:
        """A document's title: the game's name, and what part of it this is."""
        words = self.words
        return words("title.document", game=words("game.title"), part=words(f"title.{part}"))

    def on_plain_paper(
        self,
        path: str,
        title: str,
        pages: Iterable[Drawing],
        *,
        two_sided: bool,
        for_teacher: bool = False,
    ) -> Document:
        """Pages that suit two sides get them only if the printer does that by itself."""
        both = two_sided and self.paper.duplex
        advice = self.words(
            "advice.long_edge" if both else "advice.one_side", stock=self.words("advice.paper")
        )
        sides: Sides = "long-edge" if both else "one"
        paper = self.paper.for_teacher if for_teacher else self.paper
        return Document(
            path,
            title,
            pages,
            advice,
            sides,
            min_text_size=paper.least,
            min_footer_size=paper.footer_least,
            composed=True,
            tagged=True,
        )
