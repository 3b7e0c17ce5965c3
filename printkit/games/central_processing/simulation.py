"""How a deck plays: par, the shuffles that can be won, and a team that cannot see the pile."""

from collections import Counter
from random import Random

from printkit.games.central_processing.cards import EVERY_OPERATOR, all_ones, goals_of
from printkit.games.central_processing.plays import Table
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.setups import Setup
from printkit.games.central_processing.shuffles import cards_taken, ways_to_make_room, win_shuffle
from printkit.games.central_processing.solver import shortest, solve
from printkit.games.central_processing.turns import Game, Turn
from printkit.games.proof import Budget
from printkit.games.statistics import Series, Simulation, mean, share, tally
from printkit.progress import Progress, tracked, unwatched
from printkit.seeds import random_for

USUAL_GAMES = 200
_STEPS, _STEPS_AT_THE_TABLE = 300_000, 60_000
_MOST_TURNS, _DISCARDS = 100, 2


def simulate(request: Request, games: int, seed: str, progress: Progress = unwatched) -> Simulation:
    """Each game has one goal of a requested difficulty, tossed registers and a full shuffle."""
    pars, settled, known, blind = [], [], [], []
    for number in tracked(range(games), "Playing games", progress):
        random = random_for(seed, "simulate", number)
        setup = _tossed(request, random)
        cards = random.sample(setup.deck.cards, len(setup.deck.cards))
        solution = solve(setup, _STEPS)
        pars += [len(solution.plays)] * (solution.status == "solved")
        blind.append(wins_blind(Game.deal(setup.table, setup.goals, setup.rules, cards, "a")))
        status = "solved" if blind[-1] else win_shuffle(setup, cards, _STEPS).status
        known.append(status == "solved")
        settled.append(status != "unknown")
    figures = [
        mean("par", "Par, where a win was found", pars),
        share("winnable", "Shuffles won with the pile known", known),
        share("undecided", "Shuffles that the search left open", [not each for each in settled]),
        share("team_wins", "Wins by a team that cannot see the pile", blind),
    ]
    return [Series("shuffled", "Tossed registers and a full shuffle", figures, "Par", tally(pars))]


def _tossed(request: Request, random: Random) -> Setup:
    width, ones = request.deck.width, all_ones(request.deck.width)
    goal = random.choice(goals_of(random.choice(request.levels), width))
    center = random.choice([row for row in range(ones + 1) if row != goal])
    registers = [random.randint(0, ones) for _ in range(request.players)]
    table = Table.of(center, registers, request.seating, width)
    return Setup((goal,), table, None, request.rules, request.deck)


def wins_blind(game: Game) -> bool:
    """The team talks, so it knows every hand. It wins with them if it can, and draws if not."""
    for _ in range(_MOST_TURNS):
        plan = shortest(game.table, game.goals, game.hands, Budget(_STEPS_AT_THE_TABLE)).plays
        if not plan and not game.pile:
            return False
        actions: Turn = ()
        acted = game
        while plan and plan[0].player == game.player:
            actions, acted, plan = (*actions, plan[0].action), acted.step(plan[0].action), plan[1:]
        if acted.won:
            return game.take_turn(actions).won
        extra: Turn = ()
        if not actions and game.hand and not (plan and game.may_pass):
            waiting = [turn for turn in ways_to_make_room(game, plan) if turn] if plan else []
            extra = min(waiting, key=len) if waiting else _shed(game)
        # Whether the pile has cards is all that this looks at.
        game = game.take_turn((*actions, *extra, *cards_taken(acted, extra, plan)))
    return False


def _shed(game: Game) -> Turn:
    """Give up cards of the kind that the hand has most of, but never a last operator first."""
    counts = Counter(card if card in EVERY_OPERATOR else "immediate" for card in game.hand)
    spare = sorted(game.hand, key=lambda card: -counts.get(card, counts["immediate"]))
    if game.rules == "advanced":
        return (f"push {spare[0]}",)
    return tuple(f"discard {card}" for card in spare[:_DISCARDS])
