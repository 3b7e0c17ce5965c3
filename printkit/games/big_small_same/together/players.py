"""Simulated players. Each is told only where a play would take the fish, as the board shows."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from printkit.games.big_small_same.together.race import Race

Player = Callable[[int, bool], tuple[int, ...]]
"""How much a player likes a play, by its steps and whether they end in seaweed.

Chance decides between equals.
"""


def careless(steps: int, hides: bool) -> tuple[int, ...]:
    return ()


def greedy(steps: int, hides: bool) -> tuple[int, ...]:
    return (steps,)


def careful(steps: int, hides: bool) -> tuple[int, ...]:
    """Follows the tip on the rule sheet, and plans no further."""
    return hides, steps


class PlayedTurn(NamedTuple):
    dead: bool
    """The player took no card, even with a new hand."""
    renewed: bool
    choice: bool
    """The plays on offer would have left the fish on different spaces."""
    dilemma: bool
    """One of them would have hidden the fish, and another taken it further."""


def played_turns(race: Race, player: Player, random: Random) -> Iterator[PlayedTurn]:
    """Play a race to its end, pausing after each turn."""
    while not race.ending:
        options = race.options()
        if renewed := not options and race.may_renew:
            race.renew_hand()
            options = race.options()
        left = race.course.fish - race.fish
        steps = {play: min(len(taken), left) for play, taken in options.items()}
        hides = {count: race.hides_after(count) for count in steps.values()}
        if options:
            liking = {play: player(count, hides[count]) for play, count in steps.items()}
            most = max(liking.values())
            race.take(random.choice([play for play in liking if liking[play] == most]))
        else:
            race.pass_turn()
        dilemma = any(hides.values()) and not hides[max(hides)]
        yield PlayedTurn(not options, renewed, len(hides) > 1, dilemma)
