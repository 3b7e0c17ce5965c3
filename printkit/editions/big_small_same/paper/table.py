"""Big, Small, Same's rules and mats, as the shared materials ask for them."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from printkit.content.blocks import Item
from printkit.editions.big_small_same.paper.mat import Mats
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.reference import Reference
from printkit.editions.big_small_same.paper.strips import strips
from printkit.editions.big_small_same.paper.together.reference import RaceReference
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import reaches
from printkit.games.big_small_same.together.race import Course
from printkit.games.big_small_same.turns import Rules
from printkit.materials.game.table import Mat, MatPage
from printkit.reading.lengths import Size
from printkit.style.page_style import PageStyle


@frozen
class TablePages:
    names: Names
    rules: Rules
    supply: Sequence[str]
    with_die: bool
    card: Size
    course: Course | None = None
    """The board's, when the players win together."""

    def reference(self, example: None) -> Sequence[Item]:
        if self.course:
            sheet = RaceReference(self.names, self.rules, self.supply, self.with_die, self.course)
            return sheet.items()
        return self._reference.items()

    def short_references(self, example: None) -> Sequence[Sequence[Item]]:
        return [self._reference.front()]

    def mat_page(self, paper: PageStyle, kit: str) -> MatPage | None:
        """The die level's front has no words, and sets need more mats.

        A sequence needs its strips, and a race both sides for its rules.
        """
        deck = self.rules.deck
        if deck.level == "die" or reaches(deck.level, "sets") or self.rules.win != "most":
            return None
        (mat,) = Mats(paper, self.names, self.rules, self.card, kit, fills_page=False).all()
        return MatPage(mat.drawing, self._reference.reminders())

    @cached_property
    def _reference(self) -> Reference:
        return Reference(self.names, self.rules, self.supply, self.with_die)

    def mats(self, paper: PageStyle, kit: str, pupils: int) -> Iterable[Mat | Sequence[Item]]:
        yield from Mats(paper, self.names, self.rules, self.card, kit).all()
        if not self.course:  # in a race, nobody keeps cards
            yield from strips(self.names, self.rules.deck.values, max(self.rules.players, pupils))
