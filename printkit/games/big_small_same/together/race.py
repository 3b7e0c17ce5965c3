"""The plain rules of the race: plays move the fish, and the shark swims unless the fish hides."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from printkit.games.big_small_same.cards import COMPARISONS, PLAY_PILES, Deck
from printkit.games.big_small_same.plays import Play, plays_from, values_taken
from printkit.games.big_small_same.turns import Pile
from printkit.games.proof import IllegalMoveError

Ending = Literal["home", "shark"]
SHARED_HAND = 5
WEED_EVERY = 3
SHARK_STEPS = {"greater": 2, "less": 1, "equal": 0}
"""At the die level: a big swim, a small one, or the same place."""


@dataclass(frozen=True)
class Course:
    """How many steps from home the fish and the shark start."""

    fish: int
    shark: int

    def __post_init__(self) -> None:
        if min(self.fish, self.shark) < 1:
            raise ValueError("the fish and the shark must start at least one step from home")

    @property
    def weeds(self) -> range:
        """The spaces that hide the fish. No turn has both one of them and home within reach."""
        return range(WEED_EVERY, self.fish - PLAY_PILES + 1, WEED_EVERY)


class Race:
    """A race in progress, changed by `take`, `renew_hand` and `pass_turn`.

    The players share everything, so nothing depends on how many they are. At the die level the
    hand is always the three comparisons, and the die is the shark's.
    """

    def __init__(self, deck: Deck, course: Course, random: Random) -> None:
        self.deck, self.course, self._random = deck, course, random
        numbers, operations, members = deck.numbers, deck.operations, deck.members
        if len(numbers) <= PLAY_PILES:
            raise ValueError("there are too few number cards for a test card and three more")
        for cards in (numbers, operations, members):
            random.shuffle(cards)
        self.numbers, self.operations = Pile(numbers), Pile(operations)
        self.sets = {name: (members.pop(), members.pop()) for name in deck.set_names}
        *self.showing, self.test = self.numbers.draw(PLAY_PILES + 1, random)
        self.hand = [*COMPARISONS] if self._with_die else self.operations.draw(SHARED_HAND, random)
        self.fish = self.shark = self.turns = 0
        self.may_renew = not self._with_die
        self.ending: Ending | None = None

    @property
    def _with_die(self) -> bool:
        return self.deck.level == "die"

    def options(self) -> dict[Play, list[int]]:
        """Each play that may be made, and the cards that it would take."""
        plays = plays_from(self.hand, self.deck.level)
        return {play: taken for play in plays if (taken := self._taken_by(play))}

    def hides_after(self, steps: int) -> bool:
        """Whether the fish would land on seaweed. To stay there is not to land."""
        return steps > 0 and self.fish + steps in self.course.weeds

    def take(self, play: Play) -> list[int]:
        """Play a whole turn, the shark's part too, and give back the cards that it took."""
        if self.ending or play not in plays_from(self.hand, self.deck.level):
            raise IllegalMoveError(f"'{play}' cannot be played now")
        if not (taken := self._taken_by(play)):
            raise IllegalMoveError(f"'{play}' takes nothing")
        if not self._with_die:
            self._replace(play.cards)
        self._finish_turn(taken)
        return taken

    def renew_hand(self) -> None:
        """Once in a turn, a hand that takes nothing is swapped for a new one."""
        if self.ending or not self.may_renew or self.options():
            raise IllegalMoveError("only a hand that takes nothing is renewed, and once in a turn")
        self._replace(tuple(self.hand))
        self.may_renew = False

    def pass_turn(self) -> None:
        if self.ending or self.may_renew or self.options():
            raise IllegalMoveError("only a player whose new hand takes nothing may pass")
        self._finish_turn([])

    def _taken_by(self, play: Play) -> list[int]:
        values = values_taken(play, self.test, self.sets)
        return [value for value in self.showing if value in values]

    def _replace(self, cards: tuple[str, ...]) -> None:
        for card in cards:
            self.hand.remove(card)
        self.operations.discards += cards
        self.hand += self.operations.draw(len(cards), self._random)

    def _finish_turn(self, taken: list[int]) -> None:
        hidden = self.hides_after(len(taken))
        self.fish = min(self.fish + len(taken), self.course.fish)
        if self.fish == self.course.fish:
            self.ending = "home"
        elif not hidden:
            steps = SHARK_STEPS[self._random.choice(COMPARISONS)] if self._with_die else 1
            self.shark = min(self.shark + steps, self.course.shark)
            self.ending = "shark" if self.shark == self.course.shark else None
        self.numbers.discards += [*taken, self.test]
        *new, self.test = self.numbers.draw(len(taken) + 1, self._random)
        self.showing = [new.pop() if value in taken else value for value in self.showing]
        self.turns += 1
        self.may_renew = not self._with_die
