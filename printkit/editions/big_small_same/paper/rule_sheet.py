"""What the reference sheets of every way to play are made from."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

from printkit.content.blocks import Heading, Item, Paragraph
from printkit.content.groups import Columns, Panel, Section, Stack, steps
from printkit.editions.big_small_same.paper import rule_pictures
from printkit.editions.big_small_same.paper.doodles import Name
from printkit.editions.big_small_same.paper.example import Turn
from printkit.editions.big_small_same.paper.lookups import Lookups
from printkit.editions.big_small_same.paper.names import Names, worked_sum
from printkit.editions.big_small_same.paper.rule_pictures import Heights, Scene, divider
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC, SETS, reaches
from printkit.games.big_small_same.plays import Play
from printkit.games.big_small_same.turns import STALL_LIMIT, Rules
from printkit.language.catalogue import sentences

Steps = Sequence[tuple[Scene, str]]


@frozen
class RuleSheet(ABC):
    names: Names
    rules: Rules
    supply: Sequence[str]
    """The operation cards, or the faces of the die, that plays are made from."""
    with_die: bool

    @abstractmethod
    def items(self) -> Sequence[Item]:
        """Both sides."""

    @cached_property
    @abstractmethod
    def _example(self) -> Turn:
        """The turn that is pictured."""

    @property
    def _die(self) -> bool:
        return self.rules.deck.level == "die"

    def _say(self, key: str, **values: object) -> str:
        deck = self.rules.deck
        return self.names.reference(key, deck.highest, count=deck.sets, limit=STALL_LIMIT, **values)

    def _section(self, key: str, *items: Item) -> Section:
        return Section(Heading(self._say(f"{key}.title")), items)

    def _under(self, sign: Name, key: str, pictures: Item) -> Item:
        """A section for someone who does not read."""
        return Stack([divider(sign, self._say(f"{key}.title")), pictures], keep=True)

    def _lookups(self) -> list[Item]:
        lookups = Lookups(self.names, self.rules.deck, self.supply)
        credits = Paragraph(self.names.words("game.credits"), "fine")
        return [lookups.plays(), lookups.arithmetic(), lookups.ordinary(self.with_die), credits]

    def _unsaid(self, text: str) -> str:
        """A picture needs a text only where no caption says the same."""
        return text if self._die else ""

    def _strip(self, frames: Steps, heights: Heights, first: int = 1) -> Item:
        cells = [
            Stack(
                [
                    rule_pictures.framed(self.names, scene, self._unsaid(text), heights, number),
                    "" if self._die else Paragraph(text, "note"),
                ],
                "hair",
                keep=True,
            )
            for number, (scene, text) in enumerate(frames, first)
        ]
        return Columns(cells, len(cells), 5 if self._die else 8)

    def _listed(self, frames: Steps) -> Item:
        return steps(text for _, text in frames)

    @property
    def _signs(self) -> str:
        equal = self._say("details.equal") if "equal" in self.supply else ""
        return sentences(equal, self._say("details.fish"))

    @property
    def _played(self) -> str:
        """What a play is, and the pictured one in words."""
        names, play, test = self.names, self._example.play, self._example.before.test
        what = self._say("turn.pair" if reaches(self.rules.deck.level, "tandem") else "plays.one")
        if play is None:
            return what
        first, last, said = play.signs[0], play.signs[-1], names.say(play, test)
        if first in ARITHMETIC:
            cards = {"sign": names.card(last), "card": names.card(first)}
            here = self._say("turn.sum", **cards, sum=worked_sum(first, test), condition=said)
        else:
            here = self._say("turn.here", play=names.play(Play(play.signs)), condition=said)
        return sentences(what, here, self._say("turn.set") if last in SETS else "")

    @property
    def _aloud(self) -> Item:
        """A question about the pictured play."""
        turn, (test, showing) = self._example, self._example.before
        if turn.play is None:
            return ""
        taken = [n for n, fits in zip(showing, turn.taken, strict=True) if n and fits]
        first = turn.play.signs[0]
        said = self._say(
            "aloud",
            test=worked_sum(first, test) if first in ARITHMETIC else test,
            showing=self.names.numbers(n for n in showing if n),
            condition=self.names.say(turn.play, test),
            taken=self.names.numbers(taken),
        )
        return Panel([said])
