"""Central Processing's rules and mats, as the shared materials ask for them."""

from collections.abc import Iterator, Sequence

from printkit.content.blocks import Heading, Item
from printkit.editions.central_processing.paper.mat import play_mat
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.play_log import play_log
from printkit.editions.central_processing.paper.reference import Reference
from printkit.frozen import frozen
from printkit.games.central_processing.cards import Deck
from printkit.games.central_processing.plays import SEATS, Rules, Seating, sides
from printkit.games.central_processing.setups import Deal, ProvedSetup
from printkit.materials.game.table import Mat, MatPage
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle


@frozen
class TablePages:
    names: Names
    deck: Deck
    rules: Rules
    seating: Seating
    deal: Deal
    bit: Size
    players: int

    def reference(self, example: ProvedSetup | None) -> Sequence[Item]:
        return self._reference(example).items()

    def short_references(self, example: ProvedSetup | None) -> Sequence[Sequence[Item]]:
        return self._reference(example).on_one_page()

    def mat_page(self, paper: PageStyle, kit: str) -> MatPage:
        return MatPage(self._mat(paper, kit).drawing, self._reference(None).reminders())

    def _mat(self, paper: PageStyle, kit: str) -> Mat:
        near, far = sides(SEATS[: self.players], self.seating)
        return play_mat(paper, kit, self.bit, self.deck.width, near, far)

    def _reference(self, example: ProvedSetup | None) -> Reference:
        return Reference(
            self.names, self.deck, self.rules, self.seating, self.deal, self.players, example
        )

    def mats(self, paper: PageStyle, kit: str, pupils: int) -> Iterator[Mat | Sequence[Item]]:
        words = self.names.words
        yield self._mat(paper, kit)
        yield [
            Heading(words("mat.log"), 1, kit),
            words("mat.checker"),
            play_log(words, self.deck.width, self.players, 2),
        ]
