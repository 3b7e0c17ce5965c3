"""How a deck plays, for players who choose at random and for greedy ones."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from printkit.games.big_small_same.plays import Play
from printkit.games.big_small_same.together.simulation import simulate_races
from printkit.games.big_small_same.turns import Game, Rules
from printkit.games.statistics import Series, Simulation, mean, share, tally
from printkit.progress import Progress, tracked, unwatched
from printkit.seeds import random_for

USUAL_GAMES = 2_000

Strategy = Callable[[Game, Mapping[Play, list[int]], Random], Play]


def any_play(game: Game, options: Mapping[Play, list[int]], random: Random) -> Play:
    return random.choice(list(options))


def greedy_play(game: Game, options: Mapping[Play, list[int]], random: Random) -> Play:
    """The most new values if those win, and then the most cards. A tie spares the wild."""
    if game.rules.win == "most":
        return max(options, key=lambda play: len(options[play]))
    held = set(game.taken[game.player])
    return max(options, key=lambda play: (len({*options[play]} - held), len(options[play])))


def play_out(rules: Rules, strategy: Strategy, random: Random) -> Game:
    """A whole game. Whoever passes swaps a card at random, where the rules allow."""
    game = Game(rules, random)
    while not game.ending:
        if options := game.options():
            game.take(strategy(game, options, random))
        else:
            game.pass_turn(random.choice(game.hand) if game.may_swap else None)
    return game


class _Result(NamedTuple):
    turns: int
    passes: int
    stuck: bool
    stalled: bool
    edge: float
    sequence: bool


def _result(game: Game) -> _Result:
    players, winners = game.rules.players, game.winners()
    edge = (0 in winners) / len(winners) - 1 / players
    sequence = any(map(game.has_sequence, range(players)))
    stuck, stalled = game.stuck_rounds > 0, game.ending == "stalled"
    return _Result(game.turns, game.passes, stuck, stalled, edge, sequence)


def simulate(rules: Rules, games: int, seed: str, progress: Progress = unwatched) -> Simulation:
    if rules.win == "together":
        return simulate_races(rules.deck, games, seed, progress)
    series = []
    for name, strategy in (("random", any_play), ("greedy", greedy_play)):
        random = random_for(seed, "simulate", name)
        results = [
            _result(play_out(rules, strategy, random))
            for _ in tracked(range(games), f"Playing {name} games", progress)
        ]
        turns, passes, stuck, stalled, edges, sequences = zip(*results, strict=True)
        figures = [
            mean("turns", "Turns in a game", turns),
            mean("passes", "Passes in a game", passes),
            share("stuck", "Games with a round of passes", stuck),
            share("stalled", "Games ended by the stall rule", stalled),
            mean("first_player_edge", "First player's wins over a fair share", edges, True),
            share("sequence", "Games with a complete sequence", sequences),
        ]
        series.append(Series(name, f"{name.capitalize()} players", figures, "Turns", tally(turns)))
    return series
