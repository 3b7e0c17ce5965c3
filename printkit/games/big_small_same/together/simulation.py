"""How the race plays on a deck's own board, for careless, greedy and careful players."""

from collections.abc import Sequence

from printkit.games.big_small_same.cards import Deck
from printkit.games.big_small_same.together.courses import fair_course
from printkit.games.big_small_same.together.players import (
    PlayedTurn,
    careful,
    careless,
    greedy,
    played_turns,
)
from printkit.games.big_small_same.together.race import Race
from printkit.games.statistics import Figure, Series, Simulation, mean, share, share_of_parts, tally
from printkit.progress import Progress, tracked, unwatched
from printkit.seeds import random_for

TURN_SECONDS = 30
"""A guess, to choose, say, take, move and turn up. No child has been timed."""
_PLAYERS = {"careless": careless, "greedy": greedy, "careful": careful}
_NOTES = (
    "Careless players make any play that takes something. Greedy ones take the most cards.",
    "Careful ones land on seaweed if they can, and otherwise take the most. Nobody miscounts.",
    "A dead turn takes no card, even after the one new hand that the rules allow.",
    "A turn has a real choice if two plays would leave the fish on different spaces.",
    f"The {TURN_SECONDS} seconds a turn are an assumption. No children have tried this game.",
)


def simulate_races(deck: Deck, games: int, seed: str, progress: Progress = unwatched) -> Simulation:
    if (course := fair_course(deck)) is None:
        raise ValueError("these cards take too little for a fair race")
    board = f"On this deck's board, home is {course.fish} steps for the fish"
    series, notes = [], (f"{board} and {course.shark} for the shark.", *_NOTES)
    for name, player in _PLAYERS.items():
        random, wins, played = random_for(seed, "simulate", name), [], []
        for _ in tracked(range(games), f"Playing {name} games", progress):
            race = Race(deck, course, random)
            played.append(list(played_turns(race, player, random)))
            wins.append(race.ending == "home")
        title, lengths = f"{name.capitalize()} players", tally(list(map(len, played)))
        series.append(Series(name, title, _figures(wins, played), "Turns", lengths, notes))
    return series


def _figures(wins: Sequence[bool], played: Sequence[Sequence[PlayedTurn]]) -> list[Figure]:
    turns = list(map(len, played))
    minutes = [count * TURN_SECONDS / 60 for count in turns]
    dead, renewed, choices, dilemmas = zip(
        *(map(sum, zip(*game, strict=True)) for game in played), strict=True
    )
    return [
        share("wins", "Games won", wins),
        mean("turns", "Turns in a game", turns),
        mean("minutes", f"Minutes, assuming {TURN_SECONDS} seconds a turn", minutes),
        share_of_parts("dead_turns", "Dead turns", dead, turns),
        share_of_parts("new_hands", "Turns that need a new hand", renewed, turns),
        share_of_parts("choices", "Turns with a real choice", choices, turns),
        share_of_parts("dilemmas", "Turns that offer seaweed or more cards", dilemmas, turns),
    ]
