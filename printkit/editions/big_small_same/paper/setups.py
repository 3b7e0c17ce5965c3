"""The solo challenges, shown as the shared materials ask for them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from printkit.drawing.elements import Drawing
from printkit.editions.big_small_same.paper.challenge_view import ChallengeView, aim, facts
from printkit.editions.big_small_same.paper.names import Names
from printkit.games.big_small_same.challenges import ProvedChallenge, replay
from printkit.games.big_small_same.plays import in_order
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.materials.game_pages import Handout

_Handouts = Sequence[Handout[ProvedChallenge]]


@dataclass(frozen=True)
class SetupPages:
    names: Names

    def _names_for(self, proved: ProvedChallenge) -> Names:
        """A code can be of another level than the config."""
        return replace(self.names, level=proved.challenge.level)

    def pages(self, paper: PageStyle, handouts: _Handouts) -> Iterator[Drawing]:
        view = ChallengeView(paper, self.names)
        return (page for handout in handouts for page in view.page(handout))

    def slips(self, paper: PageStyle, handouts: _Handouts) -> Iterator[Drawing]:
        return chain.from_iterable(map(ChallengeView(paper, self.names).slip, handouts))

    def facts(self, proved: ProvedChallenge) -> str:
        return f"{aim(self.names, proved.challenge, proved.par)} {facts(self.names, proved)}"

    def columns(self, proved: ProvedChallenge) -> Mapping[str, str]:
        return {self.names.words("term.difficulty"): str(proved.difficulty)}

    def summary(self, count: int) -> tuple[str, str]:
        words = self.names.words
        level = words(f"level.{self.names.level}.name")
        return words("key.summary", count=count, level=level), words("key.proved")

    def hints(self, proved: ProvedChallenge) -> tuple[str, str, str]:
        words, names = self.names.words, self._names_for(proved)
        last = replay(proved.challenge, proved.solution)[-2]
        taken = names.numbers(last.taken_by(proved.solution[-1]))
        cards = [names.card(c) for c in in_order(c for play in proved.solution for c in play.cards)]
        return (
            words("hint.last", test=last.tests[0], taken=taken),
            words("hint.uses", cards=", ".join(cards)),
            self.plays(proved)[0],
        )

    def plays(self, proved: ProvedChallenge) -> Sequence[str]:
        return self._each_play("play.takes", proved)

    def predictions(self, proved: ProvedChallenge) -> Sequence[str]:
        return self._each_play("play.predict", proved)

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

    def solution(self, paper: PageStyle, proved: ProvedChallenge) -> list[Drawing]:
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
        widths = [paper.width * share for share in (0.06, 0.25, 0.27, 0.21, 0.21)]
        goal = paper.text(aim(names, proved.challenge, proved.par))
        return [goal, *paper.table(headings, rows, widths)]

    def view(
        self, paper: PageStyle, proved: ProvedChallenge, plays: int, far_seat: bool, height: float
    ) -> Drawing:
        """Everybody sits on one side of a challenge, so there is no far seat."""
        table, names = replay(proved.challenge, proved.solution)[plays], self._names_for(proved)
        view = ChallengeView(paper, names, True)
        goal = view.goal(proved, paper.width)
        drawn = view.table(table, paper.width, height - goal.height - paper.em * 0.5, 4.5)
        return flow.stack([goal, drawn], paper.em * 0.5)
