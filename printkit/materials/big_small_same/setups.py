"""The solo challenges, as the shared materials ask for them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge, replay
from printkit.games.big_small_same.codes import decode
from printkit.games.big_small_same.generator import Request, generate_one
from printkit.games.big_small_same.plays import in_order
from printkit.games.big_small_same.solver import solve
from printkit.games.proof import unsolved
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.materials.big_small_same.challenge_view import ChallengeView, aim, facts
from printkit.materials.big_small_same.names import Names
from printkit.materials.big_small_same.options import BigSmallSameConfig
from printkit.materials.big_small_same.records import challenge_record
from printkit.materials.job import Job
from printkit.materials.seam import Handout
from printkit.seeds import random_for

_Handouts = Sequence[Handout[ProvedChallenge]]


class BigSmallSameSetups:
    def __init__(self, job: Job[BigSmallSameConfig]) -> None:
        self._words, self._request, self._names = job.words, job.config.request, Names.of(job)
        self._taken: set[Challenge] = set()

    def _names_for(self, proved: ProvedChallenge) -> Names:
        """A code can be of another level than the config."""
        return replace(self._names, level=proved.challenge.level)

    def pars(self) -> Sequence[int]:
        return self._request.feasible_pars

    def generate(self, par: int, random: Random) -> ProvedChallenge:
        return generate_one(self._request, par, random, self._taken)

    def rank(self, proved: ProvedChallenge) -> tuple[int, int]:
        return proved.par, proved.difficulty

    def from_code(self, code: str) -> ProvedChallenge:
        challenge = decode(code)
        if not (solution := solve(challenge)).plays:
            raise unsolved(solution.status)
        return ProvedChallenge(challenge, solution.plays, solution.difficulty)

    def example(self) -> ProvedChallenge:
        deck = self._request.deck
        request = Request(replace(deck, sets=1), "clear", par=(1, 2, 3))
        return generate_one(request, request.feasible_pars[-1], random_for("example"), set())

    def record(self, proved: ProvedChallenge) -> dict[str, Any]:
        return challenge_record(proved)

    def pages(self, paper: PageStyle, handouts: _Handouts) -> Iterator[Drawing]:
        view = ChallengeView(paper, self._names)
        return (page for handout in handouts for page in view.page(handout))

    def slips(self, paper: PageStyle, handouts: _Handouts) -> Iterator[Drawing]:
        return map(ChallengeView(paper, self._names).slip, handouts)

    def facts(self, proved: ProvedChallenge) -> str:
        return f"{aim(self._names, proved.challenge, proved.par)} {facts(self._names, proved)}"

    def columns(self, proved: ProvedChallenge) -> Mapping[str, str]:
        return {self._words("term.difficulty"): str(proved.difficulty)}

    def summary(self, count: int) -> tuple[str, str]:
        level = self._words(f"level.{self._names.level}.name")
        return self._words("key.summary", count=count, level=level), self._words("key.proved")

    def hints(self, proved: ProvedChallenge) -> tuple[str, str, str]:
        words, names = self._words, self._names_for(proved)
        last = replay(proved.challenge, proved.solution)[-2]
        taken = names.numbers(last.taken_by(proved.solution[-1]))
        cards = [names.card(c) for c in in_order(c for play in proved.solution for c in play.cards)]
        return (
            words("hint.last", test=last.tests[0], taken=taken),
            words("hint.uses", cards=", ".join(cards)),
            self.plays(proved)[0],
        )

    def plays(self, proved: ProvedChallenge) -> Sequence[str]:
        names = self._names_for(proved)
        return [
            self._words(
                "play.takes",
                play=names.play(play),
                test=table.tests[0],
                taken=names.numbers(table.taken_by(play)),
            )
            for table, play in zip(
                replay(proved.challenge, proved.solution), proved.solution, strict=False
            )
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
        headings = ["", *(self._words(f"term.{t}") for t in ("showing", "play", "test", "takes"))]
        widths = [paper.width * share for share in (0.06, 0.25, 0.27, 0.21, 0.21)]
        goal = paper.text(aim(names, proved.challenge, proved.par))
        return [goal, *paper.table(headings, rows, widths)]

    def view(
        self, paper: PageStyle, proved: ProvedChallenge, plays: int, far_seat: bool
    ) -> Drawing:
        """Everybody sits on one side of a challenge, so there is no far seat."""
        table, names = replay(proved.challenge, proved.solution)[plays], self._names_for(proved)
        drawn = ChallengeView(paper, names, True).table(table, paper.width, paper.width * 0.62, 4.5)
        goal = [] if plays else [paper.text(aim(names, table, proved.par))]
        return flow.stack([*goal, drawn], paper.em * 0.5)
