"""One sheet: how to play in front, in pictures, and what the grown-up looks up behind."""

from collections.abc import Sequence
from functools import cached_property

from printkit.content.blocks import Figure, Heading, Item, Paragraph
from printkit.content.groups import Columns, PageBreak, Stack
from printkit.editions.big_small_same.paper import rule_pictures
from printkit.editions.big_small_same.paper.example import Turn, first_turn, outcome
from printkit.editions.big_small_same.paper.lookups import Lookups
from printkit.editions.big_small_same.paper.rule_pictures import Scenes
from printkit.editions.big_small_same.paper.rule_sheet import RuleSheet, Steps
from printkit.editions.big_small_same.paper.table_picture import laid_out
from printkit.frozen import frozen
from printkit.language.catalogue import sentences

_SETTING_UP, _TURN, _ENDING, _MISS = (6.4, 10), (9.6, 15), (5.4, 8.5), (3, 4.8)


@frozen
class Reference(RuleSheet):
    def items(self) -> Sequence[Item]:
        pages = self._without_words() if self._die else self._with_captions()
        return [Heading(self.names.words("game.title"), 1), *pages, *self._lookups()]

    def front(self) -> Sequence[Item]:
        """The child's side alone, where the other has the mat and the `reminders`."""
        words = self.names.words
        title, credits = Heading(words("game.title"), 1), Paragraph(words("game.credits"), "fine")
        return [title, *self._pictured(), credits]

    def reminders(self) -> Sequence[Sequence[Item]]:
        """The rules that the front leaves out, with the example question and without it."""
        plays = Lookups(self.names, self.rules.deck, self.supply).in_words()
        details = self._dealing, sentences(self._stalling, self._signs)
        return [[self._section("details", *details, aloud), plays] for aloud in (self._aloud, "")]

    def _with_captions(self) -> list[Item]:
        details = self._dealing, sentences(self._stalling, self._signs), self._aloud
        return [*self._pictured(), PageBreak(forced=False), self._section("details", *details)]

    def _pictured(self) -> list[Item]:
        setting_up = self._strip(self._setting_up, _SETTING_UP)
        turn = self._strip(self._turn, _TURN) if self._example.play else self._listed(self._turn)
        winning: list[Item] = [self._ending, self._winning]
        return [
            self._aim,
            self._table,
            self._section("setup", setting_up),
            self._section(
                "turn", self._played, turn, sentences(self._say("turn.next"), self._passing)
            ),
            self._section("ending", Columns(winning, ems=12, spans=(8, 4), align="middle")),
        ]

    def _without_words(self) -> list[Item]:
        """The child's side, and then the same steps in words."""
        names, scenes, say = self.names, Scenes(self._example), self._say
        faces = rule_pictures.faces(self.rules)
        legend = rule_pictures.framed(names, faces, say("plays.title"), (7.6, 13))
        turn = self._strip(self._turn, _TURN) if self._example.play else ""
        miss = rule_pictures.framed(names, scenes.miss, self._passing, _MISS)

        in_words = [
            self._section("setup", self._listed(self._setting_up), self._dealing),
            self._section("turn", self._listed(self._turn), self._passing),
        ]
        return [
            Columns([self._table, legend], ems=10, spans=(8, 4), align="middle"),
            self._under("mix", "setup", self._strip(self._setting_up, _SETTING_UP)),
            Stack([self._under("round", "turn", turn), miss if scenes.missing else ""]),
            self._under("cup", "ending", self._ending),
            PageBreak(),
            Heading(say("details.title"), 1),
            self._aim,
            Columns(in_words, gap="apart"),
            self._aloud,
            self._say("details.fish"),
            self._section("ending", sentences(self._winning, self._stalling)),
        ]

    @cached_property
    def _example(self) -> Turn:
        return first_turn(self.rules)

    @property
    def _aim(self) -> str:
        return self._say("aim", level=self.names.words(f"level.{self.rules.deck.level}.name"))

    @property
    def _table(self) -> Figure:
        return laid_out(self.names, self._example, self._say("table"))

    @property
    def _setting_up(self) -> Steps:
        scenes, say = Scenes(self._example), self._say
        if self._die:
            last = sentences(say("setup.turn_up"), say("setup.die"))
            return [
                (scenes.shuffle, say("setup.shuffle")),
                (scenes.deal, say("setup.deal")),
                (scenes.turn_up, last),
            ]
        return [
            (scenes.deal, say("setup.piles")),
            (scenes.turn_up, say("setup.turn_up")),
            *[(scenes.sets, say("setup.sets"))] * bool(self._example.sets),
            (scenes.hands, say("setup.hands")),
        ]

    @property
    def _turn(self) -> Steps:
        scenes, say = Scenes(self._example), self._say
        return [
            (scenes.roll, say("turn.roll")) if self._die else (scenes.choose, say("turn.choose")),
            (scenes.compare, say("turn.compare")),
            (scenes.take, say("turn.take")),
            (scenes.refill, say("turn.refill" if self._die else "turn.draw")),
        ]

    @property
    def _passing(self) -> str:
        return self._say("turn.swap" if self.rules.swap and not self._die else "turn.pass")

    @property
    def _winning(self) -> str:
        return self._say(f"ending.{self.rules.win}")

    @property
    def _ending(self) -> Figure:
        scene = rule_pictures.ending(self.rules, outcome(self.rules))
        return rule_pictures.framed(self.names, scene, self._unsaid(self._winning), _ENDING)

    @property
    def _dealing(self) -> str:
        say, cards = self._say, not self._die
        return sentences(
            say("details.spare"),
            say("details.sets") if self._example.sets else "",
            say("details.hands") if cards else "",
            say("details.empty_both" if cards else "details.empty"),
        )

    @property
    def _stalling(self) -> str:
        return sentences(self._say("ending.stall"), self._say("ending.alone"))
