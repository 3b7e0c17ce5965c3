"""The race's one sheet: its story and rules in front, and what the grown-up looks up behind."""

from collections.abc import Sequence
from functools import cached_property

from printkit.content.blocks import Heading, Item
from printkit.content.groups import Columns, PageBreak, Stack
from printkit.editions.big_small_same.paper.example import Turn, first_race_turn
from printkit.editions.big_small_same.paper.rule_pictures import Scenes, framed
from printkit.editions.big_small_same.paper.rule_sheet import RuleSheet, Steps
from printkit.editions.big_small_same.paper.together import scenes
from printkit.editions.big_small_same.paper.together.scenes import RaceScenes
from printkit.frozen import frozen
from printkit.games.big_small_same.together.race import SHARED_HAND, Course
from printkit.language.catalogue import sentences

_STORY, _SETTING_UP, _CHOOSING, _MOVING = (4.6, 8), (6.2, 9), (8.4, 13), (7.3, 11)
_WORDLESS_STORY, _WORDLESS_STEP, _WORDLESS_END = (6, 9), (9.6, 13), (4.6, 7)


@frozen
class RaceReference(RuleSheet):
    course: Course

    def items(self) -> Sequence[Item]:
        words = self.names.words
        title = words("title.document", game=words("game.title"), part=words("together.title"))
        pages = self._without_words() if self._die else self._with_captions()
        return [Heading(title, 1), *pages, *self._lookups()]

    def _with_captions(self) -> list[Item]:
        story = framed(self.names, scenes.story, "", _STORY)
        turn: list[Item] = [self._listed(self._turn)]
        if self._example.play:
            turn = [self._strip(self._turn[:3], _CHOOSING), self._strip(self._turn[3:], _MOVING, 4)]
        details = sentences(self._running_out, self._signs)
        return [
            Columns([self._story, story], ems=9, spans=(9, 3), align="middle"),
            self._section("setup", self._strip(self._setting_up, _SETTING_UP)),
            self._section("turn", self._played, *turn, self._race("stuck", size=SHARED_HAND)),
            self._section("ending", self._ending),
            PageBreak(forced=False),
            self._section("details", self._advice, details, self._aloud),
        ]

    def _without_words(self) -> list[Item]:
        """The child's side, and then the same steps in words."""
        names, say = self.names, self._say
        turn = [
            self._strip(self._turn[:3], _WORDLESS_STEP),
            self._strip(self._turn[3:], _WORDLESS_STEP, 4),
        ]
        ends = [
            framed(names, scene, self._ending, _WORDLESS_END)
            for scene in (scenes.winning, scenes.losing)
        ]
        in_words = [
            Stack(
                [
                    self._section("setup", self._listed(self._setting_up), self._running_out),
                    self._section("ending", self._ending),
                ],
                "near",
            ),
            self._section("turn", self._listed(self._turn)),
        ]
        return [
            framed(names, scenes.story, self._race("story"), _WORDLESS_STORY),
            self._under("mix", "setup", self._strip(self._setting_up, _SETTING_UP)),
            self._under("round", "turn", Stack(turn)),
            self._under("cup", "ending", Columns(ends, ems=8)),
            PageBreak(),
            Heading(say("details.title"), 1),
            self._story,
            Columns(in_words, gap="apart"),
            self._aloud,
            sentences(self._advice, say("details.fish")),
        ]

    def _race(self, key: str, **values: object) -> str:
        return self.names.words(f"together.{key}", **self.names.lesson_terms(), **values)

    @cached_property
    def _example(self) -> Turn:
        return first_race_turn(self.rules.deck, self.course)

    @property
    def _story(self) -> str:
        level = self.names.words(f"level.{self.rules.deck.level}.name")
        return sentences(self._race("story"), self._race("level", level=level))

    @property
    def _setting_up(self) -> Steps:
        usual, own = Scenes(self._example), RaceScenes(self._example)
        start, lay_out = self._race("setup.start"), self._race("setup.lay_out")
        if self._die:
            shuffle = self._say("setup.shuffle")
            return [(scenes.starts, start), (usual.shuffle, shuffle), (own.lay_out, lay_out)]
        return [
            (scenes.starts, start),
            (own.lay_out, sentences(self._say("setup.shuffle"), lay_out)),
            *[(usual.sets, self._say("setup.sets"))] * bool(self._example.sets),
            (own.hand, self._race("setup.hand", size=SHARED_HAND)),
        ]

    @property
    def _turn(self) -> Steps:
        usual, own, race = Scenes(self._example), RaceScenes(self._example), self._race
        choose = (
            (own.choose_face, race("turn.pick"))
            if self._die
            else (usual.choose, race("turn.choose"))
        )
        refill = usual.refill if self._die else own.refill  # a caption leaves less height
        return [
            choose,
            (usual.compare, self._say("turn.compare")),
            (own.swim, race("turn.swim")),
            (scenes.hiding, race("turn.hide")),
            (scenes.shark_turn, race("turn.roll" if self._die else "turn.shark")),
            (refill, race("turn.refill" if self._die else "turn.draw", size=SHARED_HAND)),
        ]

    @property
    def _ending(self) -> str:
        return self._race("ending")

    @property
    def _advice(self) -> str:
        return sentences(*map(self._race, ("tip", "easier", "untried")))

    @property
    def _running_out(self) -> str:
        sets = self._say("details.sets") if self._example.sets else ""
        return sentences(sets, self._race("empty"))
