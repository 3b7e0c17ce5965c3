"""Simulated players. Each sees only the face-up cards and the board."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from printkit.games.big_small_same.together.race import Race

Player = Callable[[Race, int], tuple[int, ...]]
"""How much a player likes a play that takes so many cards. Chance decides between equals."""


def careless(race: Race, steps: int) -> tuple[int, ...]:
    """Any play that takes something."""
    return ()


def greedy(race: Race, steps: int) -> tuple[int, ...]:
    """The most cards, with no look at the board."""
    return (steps,)


def careful(race: Race, steps: int) -> tuple[int, ...]:
    """Land in the weed if you can. If you cannot, take the most cards."""
    return race.hides_after(steps), steps


class PlayedTurn(NamedTuple):
    dead: bool
    """The player took no card, even with a new hand."""
    choice: bool
    """The plays on offer would have left the fish on different spaces."""
    renewed: bool


def played_turns(race: Race, player: Player, random: Random) -> Iterator[PlayedTurn]:
    """Play a race to its end, pausing after each turn."""
    while not race.ending:
        options = race.options()
        if renewed := not options and race.may_renew:
            race.renew_hand()
            options = race.options()
        landings = {min(race.fish + len(taken), race.course.fish) for taken in options.values()}
        if options:
            liking = {play: player(race, len(taken)) for play, taken in options.items()}
            most = max(liking.values())
            race.take(random.choice([play for play in liking if liking[play] == most]))
        else:
            race.pass_turn()
        yield PlayedTurn(not options, len(landings) > 1, renewed)
