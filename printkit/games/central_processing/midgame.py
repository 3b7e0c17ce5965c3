"""A setup part of the way through, and what can still be won from it."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from printkit.frozen import frozen
from printkit.games.central_processing.cards import Deck
from printkit.games.central_processing.plays import SEATS, Play, Player
from printkit.games.central_processing.setups import Setup
from printkit.games.central_processing.shuffles import outcome
from printkit.games.central_processing.solver import solve
from printkit.games.central_processing.turns import Game
from printkit.games.hands import with_hand, without
from printkit.games.midgame import Outlook
from printkit.games.proof import IllegalMoveError

# What the pile cannot save is nearly always proved at once, and the rest is not worth a wait.
_STEPS_FOR_THE_PILE = 100_000


@frozen
class HandChange:
    """Cards that join or leave a hand unplayed. A card popped from the stack counts as drawn."""

    player: Player
    kind: Literal["draw", "discard", "push"]
    cards: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.player}: {self.kind} {' '.join(self.cards)}"


Move = Play | HandChange


@frozen
class Midgame:
    """`setup` is what is left, as a setup of its own: spent cards are out of hands and deck."""

    setup: Setup

    @property
    def goals(self) -> tuple[int, ...]:
        """Those still to reach."""
        return self.setup.table.goals_left(self.setup.goals)

    @property
    def unseen(self) -> tuple[str, ...]:
        """Every card that might be in the pile or on the stack."""
        held = (card for hand in self.setup.hands or () for card in hand)
        return without(self.setup.deck.cards, held)

    def supply(self, player: Player) -> tuple[str, ...]:
        """The cards that a player may play: their hand or, with no hands given, any unspent."""
        hands = self.setup.hands
        return hands[SEATS.index(player)] if hands else self.setup.deck.cards

    def after(self, move: Move) -> "Midgame":
        """Raises IllegalMoveError, or ValueError for a draw that the hand or the deck forbids."""
        if not self.goals:
            raise IllegalMoveError("the game is already won")
        setup, held = self.setup, self.supply(move.player)
        kind = move.kind if isinstance(move, HandChange) else "play"
        hand = (*held, *move.cards) if kind == "draw" else without(held, move.cards)
        spent = move.cards if kind in ("play", "discard") else ()
        counts = {card: n - spent.count(card) for card, n in setup.deck.counts.items()}
        if isinstance(move, Play):
            # A goal that this play reaches stays in front, where a setup counts it as reached.
            # Dropping it would let the same play reach an equal goal behind it.
            setup = replace(setup, goals=self.goals, table=setup.table.after(move))
        hands = setup.hands and with_hand(setup.hands, SEATS.index(move.player), hand)
        return Midgame(replace(setup, hands=hands, deck=Deck.of(counts, setup.deck.width)))


@lru_cache(maxsize=256)
def outlook(game: Midgame, steps: int) -> Outlook[Play]:
    """Remembered, since help is asked for again after each play."""
    found = solve(game.setup, steps)
    return Outlook(found.status, found.plays, found.at_least, found.out_of_room)


def beyond_saving(game: Midgame) -> bool:
    """Given that its own cards have no win, whether it is proved that no draw or pop gives one."""
    setup, pile = game.setup, game.unseen
    can_share = setup.rules == "advanced" and len(setup.table.players) > 1
    if setup.hands is None or not (pile or can_share):
        return True
    whole = Game(setup.table, game.goals, setup.rules, setup.hands, pile)
    return outcome(whole, _STEPS_FOR_THE_PILE) == "lost"
