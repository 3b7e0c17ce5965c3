"""The plain rules of a whole game: turns, discards, the stack and drawing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from printkit.games.central_processing.cards import HAND_SIZE
from printkit.games.central_processing.plays import PLAYERS, Play, Player, Rules, Table, partner
from printkit.games.hands import without
from printkit.games.proof import IllegalMoveError

Turn = tuple[str, ...]
"""Plays, `discard CARD` and `push CARD`, then one `draw` or `pop` for each card taken."""


@dataclass(frozen=True, slots=True)
class GameRecord:
    """A game from shuffle to finish. Six cards are A's, six are B's, and the rest are the pile."""

    cards: tuple[str, ...]
    first: Player
    turns: tuple[Turn, ...]


@dataclass(frozen=True, slots=True)
class Game:
    """A game between two turns. The pile and the stack list their top card first."""

    table: Table
    goals: tuple[int, ...]
    rules: Rules
    hands: tuple[tuple[str, ...], tuple[str, ...]]
    pile: tuple[str, ...]
    stack: tuple[str, ...] = ()
    player: Player = "a"

    @classmethod
    def deal(
        cls, table: Table, goals: tuple[int, ...], rules: Rules, cards: Sequence[str], first: Player
    ) -> "Game":
        hands = tuple(cards[:HAND_SIZE]), tuple(cards[HAND_SIZE : 2 * HAND_SIZE])
        pile = tuple(cards[2 * HAND_SIZE :])
        return cls(table, table.goals_left(goals), rules, hands, pile, (), first)

    @property
    def won(self) -> bool:
        return not self.goals

    @property
    def hand(self) -> tuple[str, ...]:
        """The cards of the player whose turn it is."""
        return self.hands[PLAYERS.index(self.player)]

    def take_turn(self, turn: Iterable[str]) -> "Game":
        """The game after a whole turn. A winning play ends the turn, and nobody draws."""
        if self.won:
            raise IllegalMoveError("the game is already won")
        steps = list(turn)
        actions = [step for step in steps if step not in ("draw", "pop")]
        if steps[: len(actions)] != actions:
            raise IllegalMoveError("cards are taken at the end of a turn")
        if not actions and self.hand:
            raise IllegalMoveError("a player who holds a card must act")
        pushes = sum(action.startswith("push ") for action in actions)
        if pushes > 1:
            raise IllegalMoveError("only one card may be pushed in a turn")

        game = self
        for step in steps:
            if game.won:
                raise IllegalMoveError("the game is already won")
            if step == "pop" and pushes:
                raise IllegalMoveError("a player who pushed may not pop")
            game = game.step(step)
        if not game.won and game.pile and len(game.hand) < HAND_SIZE:
            raise IllegalMoveError(f"a player draws up to {HAND_SIZE} cards")
        return replace(game, player=partner(self.player))

    def step(self, step: str) -> "Game":
        """The game after one action or one card taken. Only take_turn judges their order."""
        match step.split():
            case ["draw"] if self.pile and len(self.hand) < HAND_SIZE:
                return replace(self._holding((*self.hand, self.pile[0])), pile=self.pile[1:])
            case ["pop"] if self.stack and len(self.hand) < HAND_SIZE:
                return replace(self._holding((*self.hand, self.stack[0])), stack=self.stack[1:])
            case ["discard", card] if self.rules == "beginner":
                return self._holding(without(self.hand, [card]))
            case ["push", card] if self.rules == "advanced":
                game = self._holding(without(self.hand, [card]))
                return replace(game, stack=(card, *self.stack))
            case ["draw" | "pop" | "discard" | "push", *_]:
                raise IllegalMoveError(f"'{step}' is not allowed here under {self.rules} rules")
        play = Play.parse(f"{self.player}: {step}")
        table = self.table.after(play)
        game = self._holding(without(self.hand, play.cards))
        return replace(game, table=table, goals=table.goals_left(self.goals))

    def _holding(self, hand: tuple[str, ...]) -> "Game":
        a, b = self.hands
        return replace(self, hands=(hand, b) if self.player == "a" else (a, hand))
