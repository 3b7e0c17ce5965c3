"""Central Processing's setups, shown as the shared materials ask for them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from printkit.drawing.elements import Drawing
from printkit.editions.central_processing.paper.hand_view import hand_view
from printkit.editions.central_processing.paper.hints import hints
from printkit.editions.central_processing.paper.names import Names, rules_and_seats
from printkit.editions.central_processing.paper.setup_sheets import SetupSheets, facts
from printkit.editions.central_processing.paper.solution_view import solution_rows
from printkit.editions.central_processing.paper.table_view import TableView
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.plays import PLAYERS, Rules, Seating
from printkit.games.central_processing.setups import Deal, ProvedSetup, replay
from printkit.games.hands import without
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.materials.game_pages import Handout

_Handouts = Sequence[Handout[ProvedSetup]]


@dataclass(frozen=True)
class SetupPages:
    names: Names
    rules: Rules
    seating: Seating
    deal: Deal

    @property
    def _facing(self) -> bool:
        return self.seating == "facing"

    def pages(self, paper: PageStyle, handouts: _Handouts) -> Iterator[Drawing]:
        wide = not self._facing and self.deal == "hands"
        sheets = SetupSheets(
            paper.landscape if wide else paper, self.names, self._facing, self._facing
        )
        return (page for handout in handouts for page in sheets.page(handout))

    def slips(self, paper: PageStyle, handouts: _Handouts) -> Iterator[Drawing]:
        # In large print, a rank and a suit need the whole width of the page.
        at_ends = self._facing or (self.names.standard and paper.large_print)
        sheets = SetupSheets(paper, self.names, self._facing, at_ends)
        return (slip for handout in handouts for slip in sheets.slip(handout))

    def facts(self, proved: ProvedSetup) -> str:
        return facts(self.names.words, proved)

    def columns(self, proved: ProvedSetup) -> Mapping[str, str]:
        return {
            self.names.words("term.difficulty"): str(proved.setup.difficulty),
            self.names.words("term.goal"): " ".join(map(bits, proved.setup.goals)),
        }

    def summary(self, count: int) -> tuple[str, str]:
        words = self.names.words
        terms = rules_and_seats(words, self.rules, self.seating)
        return words("key.summary", count=count, **terms), words(f"key.proved.{self.deal}")

    def hints(self, proved: ProvedSetup) -> tuple[str, str, str]:
        return hints(proved, self.names)

    def plays(self, proved: ProvedSetup) -> Sequence[str]:
        return [self.names.play(play) for play in proved.solution]

    def predictions(self, proved: ProvedSetup) -> Sequence[str]:
        names = self.names
        return [
            names.words(
                "guide.predict",
                play=names.play(play),
                target=names.register(play.player, play.target),
            )
            for play in proved.solution
        ]

    def solution(self, paper: PageStyle, proved: ProvedSetup) -> list[Drawing]:
        return solution_rows(paper, self.names, proved.setup, proved.solution, paper.width)

    def view(
        self, paper: PageStyle, proved: ProvedSetup, plays: int, far_seat: bool, height: float
    ) -> Drawing:
        setup, facing = proved.setup, proved.setup.table.seating == "facing"
        tables = (setup.table, *replay(setup, proved.solution))
        hands = []
        for player, hand in zip(PLAYERS, setup.hands or (), strict=False):
            played = (play for play in proved.solution[:plays] if play.player == player)
            left = without(hand, [card for play in played for card in play.cards])
            hands.append(hand_view(paper, self.names, player, left, paper.width, tall=False))
        room = height - sum(hand.height + paper.em * 0.6 for hand in hands)
        view = TableView(paper, self.names, paper.width, facing)
        table = view.draw(replace(setup, table=tables[plays]), room)
        if facing and far_seat:
            table, hands = table.turned(180), hands[::-1]
        blocks = [*hands[1:], table, *hands[:1]] if facing else [table, *hands]
        return flow.stack(blocks, paper.em * 0.6)
