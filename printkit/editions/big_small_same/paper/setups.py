"""The solo challenges, shown as the shared materials ask for them."""

from dataclasses import replace

from printkit.content.blocks import Block, Item
from printkit.content.groups import Stack
from printkit.editions.big_small_same.paper.challenge_aim import aim
from printkit.editions.big_small_same.paper.challenge_sheets import facts, sheet
from printkit.editions.big_small_same.paper.challenge_view import table_figure
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.solution_view import solution_steps
from printkit.frozen import frozen
from printkit.games.big_small_same.challenges import ProvedChallenge, each_play, replay
from printkit.games.big_small_same.plays import in_order
from printkit.language.catalogue import sentences
from printkit.materials.game.table import SetupSheet, Solution


@frozen
class SetupPages:
    names: Names

    def _names_for(self, proved: ProvedChallenge) -> Names:
        """A code can be of another level than the config."""
        return replace(self.names, level=proved.challenge.level)

    def sheet(
        self, title: str, proved: ProvedChallenge, slip: bool, backed: bool = False
    ) -> SetupSheet:
        """A challenge's plays are written on its front, so it has no back."""
        names = self._names_for(proved)
        return SetupSheet(sheet(names, title, proved, slip), facts(names, proved))

    def solution(self, proved: ProvedChallenge) -> Solution:
        task = aim(self.names, proved.challenge, proved.par)
        return Solution(
            str(sentences(task, facts(self.names, proved))),
            {self.names.words("term.difficulty"): str(proved.difficulty)},
            self._hints(proved),
            self._each_play("play.takes", proved),
            self._each_play("play.predict", proved),
            self._worked(proved),
        )

    def summary(self, count: int, short: bool = False) -> tuple[str, str]:
        words = self.names.words
        level = words(f"level.{self.names.level}.name")
        summary = words("key.summary", count=count, level=level)
        return sentences(summary, "" if short else words("key.marks")), words("key.proved")

    def _hints(self, proved: ProvedChallenge) -> tuple[str, str, str]:
        words, names = self.names.words, self._names_for(proved)
        last = replay(proved.challenge, proved.solution)[-2]
        taken = names.numbers(last.taken_by(proved.solution[-1]))
        cards = [names.card(c) for c in in_order(c for play in proved.solution for c in play.cards)]
        return (
            words("hint.last", test=last.tests[0], taken=taken),
            words("hint.uses", cards=words.series(cards)),
            self._each_play("play.takes", proved)[0],
        )

    def _each_play(self, key: str, proved: ProvedChallenge) -> list[str]:
        names = self._names_for(proved)
        return [
            names.words(
                key,
                play=names.play(play),
                test=table.tests[0],
                taken=names.numbers(table.taken_by(play)),
            )
            for table, play in each_play(proved.challenge, proved.solution)
        ]

    def _worked(self, proved: ProvedChallenge) -> list[Item]:
        names, challenge = self._names_for(proved), proved.challenge
        sets = (
            f"{names.card(name)}:\u00a0{names.numbers(members)}."
            for name, members in challenge.members
        )
        return [
            sentences(aim(names, challenge, proved.par), *sets),
            solution_steps(names, proved),
        ]

    def position(self, proved: ProvedChallenge, plays: int, far_seat: bool) -> Block:
        """Everybody sits on one side of a challenge, so there is no far seat."""
        tables, names = replay(proved.challenge, proved.solution), self._names_for(proved)
        # The aim is only in words, which leaves the height to the cards.
        goal = aim(names, proved.challenge, proved.par)
        return Stack([goal, table_figure(names, tables[: plays + 1], projected=True)])
