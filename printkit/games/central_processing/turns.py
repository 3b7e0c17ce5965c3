"""The plain rules of a whole game: turns, discards, the stack and drawing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from printkit.games.central_processing.cards import HAND_SIZE
from printkit.games.central_processing.plays import SEATS, Play, Player, Rules, Table
from printkit.games.hands import with_hand, without
from printkit.games.proof import IllegalMoveError

Turn = tuple[str, ...]
"""Plays, `discard CARD` and `push CARD`, then one `draw` or `pop` for each card taken."""


def dealt(cards: Sequence[str], players: int, size: int = HAND_SIZE) -> tuple[tuple[str, ...], ...]:
    """A hand for each player, from the top of some cards."""
    return tuple(tuple(cards[seat * size : (seat + 1) * size]) for seat in range(players))


@dataclass(frozen=True, slots=True)
class GameRecord:
    """A game from shuffle to finish. Each player in turn has six cards; the rest are the pile."""

    cards: tuple[str, ...]
    first: Player
    turns: tuple[Turn, ...]


@dataclass(frozen=True, slots=True)
class Game:
    """A game between two turns. The pile and the stack list their top card first."""

    table: Table
    goals: tuple[int, ...]
    rules: Rules
    hands: tuple[tuple[str, ...], ...]
    pile: tuple[str, ...]
    stack: tuple[str, ...] = ()
    player: Player = "a"

    @classmethod
    def deal(
        cls, table: Table, goals: tuple[int, ...], rules: Rules, cards: Sequence[str], first: Player
    ) -> "Game":
        hands = dealt(cards, len(table.players))
        pile = tuple(cards[len(hands) * HAND_SIZE :])
        return cls(table, table.goals_left(goals), rules, hands, pile, (), first)

    @property
    def won(self) -> bool:
        return not self.goals

    @property
    def hand(self) -> tuple[str, ...]:
        """The cards of the player whose turn it is."""
        return self.hands[SEATS.index(self.player)]

    @property
    def may_pass(self) -> bool:
        """Among three or four, a plan may need the player after next, so anyone may wait."""
        return not self.hand or len(self.hands) > 2

    def take_turn(self, turn: Iterable[str]) -> "Game":
        """The game after a whole turn. A winning play ends the turn, and nobody draws."""
        if self.won:
            raise IllegalMoveError("the game is already won")
        steps = list(turn)
        actions = [step for step in steps if step not in ("draw", "pop")]
        if steps[: len(actions)] != actions:
            raise IllegalMoveError("cards are taken at the end of a turn")
        if not actions and not self.may_pass:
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
        return replace(game, player=self.table.next_after(self.player))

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
        return replace(self, hands=with_hand(self.hands, SEATS.index(self.player), hand))
