"""The plain rules of a whole game: takes, refills, passes, stalls and scoring."""

from dataclasses import dataclass, field
from random import Random
from typing import Generic, Literal, TypeVar

from printkit.games.big_small_same.cards import (
    COMPARISONS,
    HAND_SIZE,
    MOST_PLAYERS,
    PLAY_PILES,
    Deck,
)
from printkit.games.big_small_same.plays import Play, plays_from, values_taken
from printkit.games.proof import IllegalMoveError

Win = Literal["most", "sequence", "together"]
Ending = Literal["cleared", "sequence", "stalled"]
STALL_LIMIT = 10
"""How many test cards in a row may go by with no take."""
_Card = TypeVar("_Card")


@dataclass(frozen=True)
class Rules:
    deck: Deck = field(default_factory=Deck)
    players: int = 2
    win: Win = "most"
    swap: bool = True

    def __post_init__(self) -> None:
        if not 1 <= self.players <= MOST_PLAYERS:
            raise ValueError(f"there are 1 to {MOST_PLAYERS} players")
        if len(self.deck.numbers) <= PLAY_PILES:
            raise ValueError("there are too few number cards for four piles")


@dataclass
class Pile(Generic[_Card]):
    """A pile, top card last, that is remade from its own discards."""

    cards: list[_Card]
    discards: list[_Card] = field(default_factory=list)

    def draw(self, count: int, random: Random) -> list[_Card]:
        drawn: list[_Card] = []
        while len(drawn) < count and (self.cards or self.discards):
            if not self.cards:
                self.cards, self.discards = self.discards, []
                random.shuffle(self.cards)
            drawn.append(self.cards.pop())
        return drawn


class Game:
    """A game in progress, changed by `take` and `pass_turn`. Play piles have their top card last.

    At the die level, the hand is the face that has just been rolled.
    """

    def __init__(self, rules: Rules, random: Random) -> None:
        if rules.win == "together":
            raise ValueError("the cooperative game is played by a Race")
        self.rules, self._random, deck = rules, random, rules.deck
        numbers, operations, members = deck.numbers, deck.operations, deck.members
        for cards in (numbers, operations, members):
            random.shuffle(cards)
        size = len(numbers) // (PLAY_PILES + 1)
        self.piles = [numbers[n * size : (n + 1) * size] for n in range(PLAY_PILES)]
        self.tests = Pile(numbers[PLAY_PILES * size :])
        (self.test,) = self.tests.draw(1, random)
        self.operations = Pile(operations)
        self.sets = {name: (members.pop(), members.pop()) for name in deck.set_names}
        self.hands = [self.operations.draw(HAND_SIZE, random) for _ in range(rules.players)]
        self.taken: list[list[int]] = [[] for _ in range(rules.players)]
        self.ending: Ending | None = None
        self.turns = self.passes = self.stuck_rounds = 0
        self._passes_in_a_row = 0
        self._roll()

    @property
    def player(self) -> int:
        return self.turns % self.rules.players

    @property
    def hand(self) -> list[str]:
        return self.hands[self.player]

    def options(self) -> dict[Play, list[int]]:
        """Each play that the player may make, and the cards that it would take."""
        showing = [pile[-1] for pile in self.piles if pile]
        options = {}
        for play in plays_from(self.hand, self.rules.deck.level):
            values = values_taken(play, self.test, self.sets)
            if taken := [value for value in showing if value in values]:
                options[play] = taken
        return options

    def take(self, play: Play) -> list[int]:
        """Make a play, and give back the cards that it took."""
        if self.ending or play not in plays_from(self.hand, self.rules.deck.level):
            raise IllegalMoveError(f"'{play}' cannot be played now")
        values = values_taken(play, self.test, self.sets)
        taken = [pile.pop() for pile in self.piles if pile and pile[-1] in values]
        if not taken:
            raise IllegalMoveError(f"'{play}' takes nothing")
        self.taken[self.player] += taken
        self._replace(play.cards)
        self._turn_test_card()
        self._passes_in_a_row = 0
        if self.rules.win == "sequence" and self.has_sequence(self.player):
            self.ending = "sequence"
        elif not any(self.piles):
            self.ending = "cleared"
        self._next_turn()
        return taken

    def pass_turn(self, swap: str | None = None) -> None:
        """Pass, and if a card is named, swap it for a new one."""
        if self.ending or self.options():
            raise IllegalMoveError("only a player who cannot take may pass")
        if swap is not None:
            if not self.may_swap or swap not in self.hand:
                raise IllegalMoveError(f"'{swap}' cannot be swapped")
            self._replace((swap,))
        self.passes += 1
        self._passes_in_a_row += 1
        rounds, part = divmod(self._passes_in_a_row, self.rules.players)
        if not part:
            self.stuck_rounds += 1
            self._turn_test_card()
            self.ending = "stalled" if rounds == STALL_LIMIT else None
        self._next_turn()

    @property
    def may_swap(self) -> bool:
        return self.rules.swap and self.rules.deck.level != "die" and bool(self.hand)

    def has_sequence(self, player: int) -> bool:
        return len(set(self.taken[player])) == self.rules.deck.highest

    def winners(self) -> list[int]:
        """Whoever leads, or has won if the game is over. Ties share the win."""
        by_values = self.rules.win == "sequence"
        scores = [(len(set(cards)) * by_values, len(cards)) for cards in self.taken]
        return [player for player, score in enumerate(scores) if score == max(scores)]

    def _replace(self, cards: tuple[str, ...]) -> None:
        hand = self.hand
        for card in cards:
            hand.remove(card)
        if self.rules.deck.level != "die":
            self.operations.discards += cards
            hand += self.operations.draw(HAND_SIZE - len(hand), self._random)

    def _turn_test_card(self) -> None:
        self.tests.discards.append(self.test)
        (self.test,) = self.tests.draw(1, self._random)

    def _next_turn(self) -> None:
        self.turns += 1
        self._roll()

    def _roll(self) -> None:
        if self.rules.deck.level == "die":
            self.hands = [[] for _ in self.hands]
            self.hand.append(self._random.choice(COMPARISONS))
