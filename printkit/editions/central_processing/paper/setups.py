"""Central Processing's setups, shown as the shared materials ask for them."""

from collections.abc import Sequence

from printkit.content.blocks import Block
from printkit.content.groups import Stack
from printkit.editions.central_processing.paper import setup_sheets
from printkit.editions.central_processing.paper.hand_view import hand_figure
from printkit.editions.central_processing.paper.hints import hints
from printkit.editions.central_processing.paper.names import Names, rules_and_seats
from printkit.editions.central_processing.paper.solution_view import results, solution_table
from printkit.editions.central_processing.paper.table_view import Position, table_figure
from printkit.frozen import frozen
from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.plays import Player, Rules, Seating
from printkit.games.central_processing.setups import Deal, ProvedSetup, replay
from printkit.games.hands import without
from printkit.language.catalogue import sentences
from printkit.materials.game.table import SetupSheet, Solution


@frozen
class SetupPages:
    names: Names
    rules: Rules
    seating: Seating
    deal: Deal
    uses: Sequence[str]

    def sheet(
        self, title: str, proved: ProvedSetup, slip: bool, backed: bool = False
    ) -> SetupSheet:
        names, facts = self.names, setup_sheets.facts(self.names.words, proved)
        if not slip:
            return SetupSheet(setup_sheets.page(names, title, proved), facts)
        back = setup_sheets.slip_back(names.words, title, proved) if backed else ()
        return SetupSheet(setup_sheets.slip(names, title, proved, backed), facts, back)

    def solution(self, proved: ProvedSetup) -> Solution:
        names, words, setup = self.names, self.names.words, proved.setup
        plays = [names.play(play) for play in proved.solution]
        targets = (names.register(play.player, play.target) for play in proved.solution)
        return Solution(
            facts=setup_sheets.facts(words, proved),
            columns={
                words("term.difficulty"): str(setup.difficulty),
                words("term.goal"): " ".join(bits(goal, setup.table.width) for goal in setup.goals),
            },
            hints=hints(proved, names),
            plays=plays,
            predictions=[
                words("guide.predict", play=play, target=target)
                for play, target in zip(plays, targets, strict=True)
            ],
            worked=[solution_table(names, proved)],
            results=results(proved),
        )

    def position(self, proved: ProvedSetup, plays: int, far_seat: bool) -> Block:
        setup = proved.setup
        tables = (setup.table, *replay(setup, proved.solution))
        seat: Player = "b" if far_seat and setup.table.facing else "a"
        position = Position(setup.goals, tables[plays], tables[max(0, plays - 1)], seat)
        hands = {}
        for player, hand in zip(setup.table.players, setup.hands or (), strict=False):
            played = (play for play in proved.solution[:plays] if play.player == player)
            left = without(hand, [card for play in played for card in play.cards])
            hands[player] = hand_figure(self.names, player, left, pictured=False)
        # A team's rows would be too small to project with their readings beside them.
        table = table_figure(self.names, position, readings=len(setup.table.players) <= 2)
        return Stack(
            [hands[each] if each else table for each in position.owners if each in (None, *hands)]
        )

    def summary(self, count: int, short: bool = False) -> tuple[str, str]:
        words = self.names.words
        summary = words(
            "key.summary", count=count, **rules_and_seats(words, self.rules, self.seating)
        )
        marks = words("key.marks_short" if short else "key.marks")
        needed = words.listed([self.names.card(card) for card in self.uses])
        uses = words("key.proved.uses", cards=needed) if needed else ""
        return sentences(summary, marks), sentences(words(f"key.proved.{self.deal}"), uses)
