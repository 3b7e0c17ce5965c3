"""The solo challenges, shown as the shared materials ask for them."""

from dataclasses import dataclass, replace

from printkit.content.blocks import Block, Figure, Heading, Table
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.editions.big_small_same.paper.challenge_view import ChallengeView, aim, facts, how
from printkit.editions.big_small_same.paper.names import Names
from printkit.games.big_small_same.challenges import ProvedChallenge, replay
from printkit.games.big_small_same.plays import in_order
from printkit.materials.table.game_table import SetupSheet, Solution
from printkit.style.page_style import PageStyle


@dataclass(frozen=True)
class SetupPages:
    names: Names

    def _names_for(self, proved: ProvedChallenge) -> Names:
        """A code can be of another level than the config."""
        return replace(self.names, level=proved.challenge.level)

    def sheet(self, title: str, proved: ProvedChallenge, slip: bool) -> SetupSheet:
        names = self.names
        items: list[Block | str] = [
            Heading(title, 2 if slip else 1),
            self.position(proved, 0, False),
            how(names, proved),
        ]
        return SetupSheet(items, facts(names, proved))

    def solution(self, proved: ProvedChallenge) -> Solution:
        return Solution(
            f"{aim(self.names, proved.challenge, proved.par)} {facts(self.names, proved)}",
            {self.names.words("term.difficulty"): str(proved.difficulty)},
            self._hints(proved),
            self._each_play("play.takes", proved),
            self._each_play("play.predict", proved),
            self._worked(proved),
        )

    def summary(self, count: int) -> tuple[str, str]:
        words = self.names.words
        level = words(f"level.{self.names.level}.name")
        return words("key.summary", count=count, level=level), words("key.proved")

    def _hints(self, proved: ProvedChallenge) -> tuple[str, str, str]:
        words, names = self.names.words, self._names_for(proved)
        last = replay(proved.challenge, proved.solution)[-2]
        taken = names.numbers(last.taken_by(proved.solution[-1]))
        cards = [names.card(c) for c in in_order(c for play in proved.solution for c in play.cards)]
        return (
            words("hint.last", test=last.tests[0], taken=taken),
            words("hint.uses", cards=", ".join(cards)),
            self._each_play("play.takes", proved)[0],
        )

    def _each_play(self, key: str, proved: ProvedChallenge) -> list[str]:
        names, tables = self._names_for(proved), replay(proved.challenge, proved.solution)
        return [
            names.words(
                key,
                play=names.play(play),
                test=table.tests[0],
                taken=names.numbers(table.taken_by(play)),
            )
            for table, play in zip(tables, proved.solution, strict=False)
        ]

    def _worked(self, proved: ProvedChallenge) -> list[Block | str]:
        names, tables = self._names_for(proved), replay(proved.challenge, proved.solution)
        rows = [
            [
                str(number),
                ", ".join(map(str, table.showing)),
                names.play(play),
                str(table.tests[0]),
                ", ".join(map(str, table.taken_by(play))),
            ]
            for number, (table, play) in enumerate(zip(tables, proved.solution, strict=False), 1)
        ]
        terms = ("showing", "play", "test", "takes")
        headings = ["", *(names.words(f"term.{term}") for term in terms)]
        return [aim(names, proved.challenge, proved.par), Table(headings, rows)]

    def position(self, proved: ProvedChallenge, plays: int, far_seat: bool) -> Block:
        """Everybody sits on one side of a challenge, so there is no far seat."""
        table, names = replay(proved.challenge, proved.solution)[plays], self._names_for(proved)

        def sketch(paper: PageStyle, width: float, height: float) -> Drawing:
            view = ChallengeView(paper, names, True)
            goal = view.goal(proved, width)
            return flow.stack([goal, view.table(table, width, height - goal.height)])

        return Figure(sketch, aim(names, proved.challenge, proved.par), "picture")
