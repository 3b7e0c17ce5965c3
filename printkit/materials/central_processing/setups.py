"""Central Processing's setups, as the shared materials ask for them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.codes import decode
from printkit.games.central_processing.examples import example_for
from printkit.games.central_processing.generator import feasible_pars, generate_one
from printkit.games.central_processing.plays import PLAYERS
from printkit.games.central_processing.setups import ProvedSetup, Setup, replay
from printkit.games.central_processing.solver import solve
from printkit.games.hands import without
from printkit.games.proof import unsolved
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.materials.central_processing.hand_view import hand_view
from printkit.materials.central_processing.hints import hints
from printkit.materials.central_processing.names import Names, rules_and_seats
from printkit.materials.central_processing.options import CentralProcessingConfig
from printkit.materials.central_processing.records import setup_record
from printkit.materials.central_processing.setup_sheets import SetupSheets, facts
from printkit.materials.central_processing.solution_view import solution_rows
from printkit.materials.central_processing.table_view import TableView
from printkit.materials.job import Job
from printkit.materials.seam import Handout

_Handouts = Sequence[Handout[ProvedSetup]]


class CentralProcessingSetups:
    def __init__(self, job: Job[CentralProcessingConfig]) -> None:
        self._words, self._request = job.words, job.config.request
        self._names = Names(job.theme, job.words, job.config.play.cards == "standard")
        self._facing = self._request.seating == "facing"
        self._taken: set[Setup] = set()

    def pars(self) -> Sequence[int]:
        return feasible_pars(self._request)

    def generate(self, par: int, random: Random) -> ProvedSetup:
        return generate_one(self._request, par, random, self._taken)

    def rank(self, proved: ProvedSetup) -> tuple[int, int]:
        return proved.par, proved.setup.difficulty

    def from_code(self, code: str) -> ProvedSetup:
        setup = decode(code)
        if not (solution := solve(setup)).plays:
            raise unsolved(solution.status)
        return ProvedSetup(setup, solution.plays)

    def example(self) -> ProvedSetup:
        return example_for(self._request.deck, self._request.seating)

    def record(self, proved: ProvedSetup) -> dict[str, Any]:
        return setup_record(proved)

    def pages(self, paper: PageStyle, handouts: _Handouts) -> Iterator[Drawing]:
        wide = not self._facing and self._request.deal == "hands"
        sheets = SetupSheets(paper.landscape if wide else paper, self._names, self._facing)
        return (page for handout in handouts for page in sheets.page(handout))

    def slips(self, paper: PageStyle, handouts: _Handouts) -> Iterator[Drawing]:
        return map(SetupSheets(paper, self._names, self._facing).slip, handouts)

    def facts(self, proved: ProvedSetup) -> str:
        return facts(self._words, proved)

    def columns(self, proved: ProvedSetup) -> Mapping[str, str]:
        return {
            self._words("term.difficulty"): str(proved.setup.difficulty),
            self._words("term.goal"): " ".join(map(bits, proved.setup.goals)),
        }

    def summary(self, count: int) -> tuple[str, str]:
        words, request = self._words, self._request
        terms = rules_and_seats(words, request.rules, request.seating)
        return words("key.summary", count=count, **terms), words(f"key.proved.{request.deal}")

    def hints(self, proved: ProvedSetup) -> tuple[str, str, str]:
        return hints(proved, self._names)

    def plays(self, proved: ProvedSetup) -> Sequence[str]:
        return [self._names.play(play) for play in proved.solution]

    def solution(self, paper: PageStyle, proved: ProvedSetup) -> list[Drawing]:
        return solution_rows(paper, self._names, proved.setup, proved.solution, paper.width)

    def view(self, paper: PageStyle, proved: ProvedSetup, plays: int, far_seat: bool) -> Drawing:
        setup, facing = proved.setup, proved.setup.table.seating == "facing"
        tables = (setup.table, *replay(setup, proved.solution))
        view = TableView(paper, self._names, paper.width, facing)
        table = view.draw(replace(setup, table=tables[plays]), paper.width * 0.42)
        hands = []
        for player, hand in zip(PLAYERS, setup.hands or (), strict=False):
            played = (play for play in proved.solution[:plays] if play.player == player)
            left = without(hand, [card for play in played for card in play.cards])
            hands.append(hand_view(paper, self._names, player, left, paper.width, tall=False))
        if facing and far_seat:
            table, hands = table.turned(180), hands[::-1]
        blocks = [*hands[1:], table, *hands[:1]] if facing else [table, *hands]
        return flow.stack(blocks, paper.em * 0.6)
