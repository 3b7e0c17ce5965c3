"""A setup, its proof, and the plain replay that checks one against the other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from printkit.games.central_processing.cards import (
    HAND_SIZE,
    STANDARD_DECK,
    Deck,
    all_ones,
    difficulty,
    in_order,
)
from printkit.games.central_processing.plays import SEATS, Play, Rules, Table
from printkit.games.central_processing.turns import Game, GameRecord
from printkit.games.hands import without
from printkit.games.proof import IllegalMoveError

Deal = Literal["hands", "shuffled"]
Hands = tuple[tuple[str, ...], ...]

MOST_GOALS = 3


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything a setup sheet gives. Goals are as A reads them; no hands means a full shuffle."""

    goals: tuple[int, ...]
    table: Table
    hands: Hands | None = None
    rules: Rules = "beginner"
    deck: Deck = STANDARD_DECK

    def __post_init__(self) -> None:
        table, highest = self.table, all_ones(self.table.width)
        if table.width != self.deck.width:
            raise ValueError(f"the table has {table.width} bits and the deck {self.deck.width}")
        if table != Table.of(table.center, table.registers, table.seating, table.width):
            raise ValueError("players take the seats in order, from A")
        if not all(0 <= row <= highest for row in (*self.goals, table.center, *table.registers)):
            raise ValueError(f"goals and registers run from 0 to {highest}")
        if not 1 <= len(self.goals) <= MOST_GOALS:
            raise ValueError(f"a setup has 1 to {MOST_GOALS} goals")
        if self.hands is not None:
            if len(self.hands) != len(table.players):
                raise ValueError("each player has one hand")
            if max(map(len, self.hands)) > HAND_SIZE:
                raise ValueError(f"a hand holds at most {HAND_SIZE} cards")
            if not self.deck.holds(card for hand in self.hands for card in hand):
                raise ValueError("the hands hold more of a card than the deck has")
            object.__setattr__(self, "hands", tuple(map(in_order, self.hands)))

    @property
    def deal(self) -> Deal:
        return "shuffled" if self.hands is None else "hands"

    @property
    def difficulty(self) -> int:
        return max(difficulty(goal, self.table.width) for goal in self.goals)

    @property
    def supplies(self) -> Hands:
        """The cards that par is counted with: the hands, or else the deck as one heap."""
        return self.hands or (self.deck.cards,)


@dataclass(frozen=True, slots=True)
class ProvedSetup:
    """A setup with a shortest solution and, when it is shuffled, whole games that win."""

    setup: Setup
    solution: tuple[Play, ...]
    sample_games: tuple[GameRecord, ...] = ()

    @property
    def par(self) -> int:
        return len(self.solution)


def replay(setup: Setup, plays: Sequence[Play]) -> tuple[Table, ...]:
    """The table after each play. Raises IllegalMoveError unless the last play wins.

    Any order of players is a legal run of turns: they choose who starts, a turn may hold several
    plays, and among three or four a player may pass.
    """
    supplies = list(setup.supplies)
    table, goals = setup.table, setup.table.goals_left(setup.goals)
    tables = []
    for play in plays:
        if not goals:
            raise IllegalMoveError(f"the game is won before '{play}'")
        table = table.after(play)
        holder = SEATS.index(play.player) if setup.hands else 0
        supplies[holder] = without(supplies[holder], play.cards)
        goals = table.goals_left(goals)
        tables.append(table)
    if goals:
        raise IllegalMoveError("the plays do not reach the goal")
    return tuple(tables)


def check_game(setup: Setup, record: GameRecord) -> None:
    """Raise IllegalMoveError unless the record is a legal win with the setup's deck."""
    if sorted(record.cards) != sorted(setup.deck.cards):
        raise IllegalMoveError("a sample game's cards are not the deck")
    game = Game.deal(setup.table, setup.goals, setup.rules, record.cards, record.first)
    for turn in record.turns:
        game = game.take_turn(turn)
    if not game.won:
        raise IllegalMoveError("a sample game does not reach the goal")


def check_proof(proved: ProvedSetup) -> None:
    """Raise IllegalMoveError unless the plain rules accept the solution and every sample game."""
    replay(proved.setup, proved.solution)
    if proved.setup.hands is None and not proved.sample_games:
        raise IllegalMoveError("a shuffled setup needs sample games")
    for record in proved.sample_games:
        check_game(proved.setup, record)
