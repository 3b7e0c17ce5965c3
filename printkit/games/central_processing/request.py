"""What setups should be like, and the reasons why that cannot be which need no search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.errors import Clash, Problem
from printkit.games.central_processing.cards import (
    EVERY_OPERATOR,
    HAND_SIZE,
    LEAST_WIDTH,
    SHIFTS,
    STANDARD_DECK,
    WIDTH,
    Deck,
    operator_count,
)
from printkit.games.central_processing.plays import SEATS, Rules, Seating
from printkit.games.central_processing.setups import Deal

# With every card of the standard deck for two to choose from, no goal is known to take more plays.
HIGHEST_SHUFFLED_PAR = {1: 2, 2: 2, 3: 3, 4: 4}


@dataclass(frozen=True, slots=True)
class Request:
    """What setups should be like. A range stands for any feasible member of it."""

    deal: Deal = "hands"
    difficulty: Sequence[int] = range(1, 5)
    par: Sequence[int] | None = None
    teamwork: bool | None = None
    goals: int = 1
    rules: Rules = "beginner"
    seating: Seating = "facing"
    deck: Deck = STANDARD_DECK
    players: int = 2
    uses: Sequence[str] = ()
    """Cards without any one of which a setup cannot be won."""

    def __post_init__(self) -> None:
        if not 1 <= self.players <= len(SEATS):
            raise ValueError(f"a table has 1 to {len(SEATS)} players")
        object.__setattr__(self, "difficulty", tuple(self.difficulty))
        object.__setattr__(self, "par", None if self.par is None else tuple(self.par))
        object.__setattr__(self, "uses", tuple(dict.fromkeys(self.uses)))

    @property
    def pars(self) -> Sequence[int]:
        if self.par is not None:
            return self.par
        if self.is_plain:
            return range(self.goals + 1, self.goals + 4)
        return self._usual_pars

    @property
    def _usual_pars(self) -> range:
        """For a variation: those at which setups are common. More hands leave fewer long ones."""
        players, width, earlier_goals = self.players, self.deck.width, self.goals - 1
        if players > 2 and self.needs_everyone(players):
            roomy = width > players + 2 and self.goals == 1 and not self.uses
            # The plays that reach the earlier goals are among those that everyone must make.
            lowest, count = max(2, players - earlier_goals), 2 if roomy else 1
        elif (players > 2 and width == LEAST_WIDTH) or (
            self.deal == "shuffled" and width < WIDTH - 1
        ):
            lowest, count = 1, 2
        else:
            roomy = players == 2 and width > 5 and self.goals == 1 and self.deal == "hands"
            lowest, count = 2, 3 if roomy and not self.uses else 2
        lowest = max(lowest + earlier_goals, self._plays_for_uses)
        return range(lowest, lowest + count)

    @property
    def is_plain(self) -> bool:
        """Whether it is for the published game: two players, eight bits and no house cards."""
        deck = self.deck
        return self.players == 2 and deck.width == WIDTH and not deck.house and not self.uses

    @property
    def is_crowded(self) -> bool:
        """Whether the deck has so few immediates that full hands have too many lines to search."""
        return self.players == len(SEATS) and self.deck.width < WIDTH

    @property
    def uses_a_shift(self) -> bool:
        return not {*SHIFTS}.isdisjoint(self.uses)

    @property
    def has_room_for_teamwork(self) -> bool:
        """Each player needs a pair of columns that only they can part, which a shift would undo."""
        return self.players < self.deck.width and not (self.is_crowded and self.uses_a_shift)

    @property
    def levels(self) -> tuple[int, ...]:
        """The difficulties asked for that a goal of so many bits can have."""
        return tuple(level for level in self.difficulty if level <= self.deck.width // 2)

    @property
    def has_known_shuffled_pars(self) -> bool:
        """Whether HIGHEST_SHUFFLED_PAR holds. More cards or more players only lower par."""
        return self.players > 1 and self.deck.holds(STANDARD_DECK.cards)

    def needs_everyone(self, par: int) -> bool:
        """Whether a setup of this par must be one that cannot be won without each player.

        Left to itself, it is wherever there is room, and a play for each.
        """
        if self.teamwork is None:
            return self.deal == "hands" and 1 < self.players <= par and self.has_room_for_teamwork
        return self.teamwork and self.players > 1

    @property
    def _plays_for_uses(self) -> int:
        operators = operator_count(self.uses)
        return max(operators, len(self.uses) - operators)

    @property
    def par_limits(self) -> tuple[int, int]:
        highest = min(operator_count(self.deck.cards), self.players * HAND_SIZE)
        if self.deal == "shuffled" and self.has_known_shuffled_pars:
            highest = max((HIGHEST_SHUFFLED_PAR[level] for level in self.levels), default=0)
        return max(self.goals, self.players if self.teamwork else 1, self._plays_for_uses), highest

    @property
    def conceivable_pars(self) -> list[int]:
        lowest, highest = self.par_limits
        return [par for par in sorted(self.pars) if lowest <= par <= highest]


def deck_obstacles(request: Request) -> Iterator[Problem]:
    """Why no game can be played with the deck at all."""
    deck, needed = request.deck, request.players * HAND_SIZE
    if not deck.operators:
        yield Problem("the deck has no operators, so nothing can be won. Add some.", "deck.counts")
    elif len(deck.cards) < needed:
        hands = ("a hand needs", "two hands need", "three hands need", "four hands need")
        message = f"{hands[request.players - 1]} {needed} cards and the deck has {len(deck.cards)}."
        yield Problem(f"{message} Add more.", "deck.counts")


def clashes(request: Request) -> Iterator[Problem]:
    """Settings that are at odds, whatever the par."""
    deck = request.deck
    if request.deal == "shuffled" and request.goals > 1:
        message = "several goals need opening hands. Set setups.deal to hands, or this to 1."
        yield Problem(message, "setups.goals")
    if request.deal == "shuffled" and request.teamwork:
        message = "teamwork is judged on opening hands. Set setups.deal to hands, or this to auto."
        yield Problem(message, "setups.teamwork")
    if request.deal == "shuffled" and request.uses:
        message = (
            "only opening hands can be made to need a card. Set setups.deal to hands, or remove"
            " this."
        )
        yield Problem(message, "setups.uses")
    for card in request.uses:
        if not deck.holds([card]):
            where = "deck.immediates" if card.isdigit() else "deck.counts"
            example = f", such as '{card}: 2'" * (card in EVERY_OPERATOR)
            yield Problem(f"the deck has no {card}. Add it in {where}{example}.", "setups.uses")
    if len(request.uses) > request.players * HAND_SIZE:
        message = f"the hands hold only {request.players * HAND_SIZE} cards. Name fewer."
        yield Problem(message, "setups.uses")
    if not request.levels:
        most = deck.width // 2
        message = (
            f"a goal of {deck.width} bits has difficulty {most} at most. Lower this to {most}."
        )
        yield Clash(message, "setups.difficulty", causes=("play.bits",))
