"""Challenges, solutions and simulations, for the terminal."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.paper.setups import SetupPages
from printkit.editions.big_small_same.records import challenge_record, position_record
from printkit.editions.big_small_same.settings import GAME, BigSmallSameConfig
from printkit.editions.report import Report
from printkit.games.big_small_same import simulation
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge, replay
from printkit.games.big_small_same.codes import decode, encode
from printkit.games.big_small_same.generator import HIGHEST_PAR, generate_one
from printkit.games.big_small_same.solver import DEFAULT_STEPS, solve
from printkit.games.statistics import Simulation
from printkit.language.files import BASE_LANGUAGE, load_catalogue
from printkit.materials.captions import hint_titles
from printkit.progress import Progress
from printkit.seeds import random_for
from printkit.themes.theme import Theme


def randomize(config: BigSmallSameConfig, plain: bool) -> Report:
    random = random_for(config.seed, "randomize")
    request = replace(config.request, par=range(1, HIGHEST_PAR + 1)) if plain else config.request
    proved = generate_one(request, random.choice(request.feasible_pars), random, set())
    record = challenge_record(proved)
    return Report.of_setup(record, _position(proved.challenge), config.seed)


def solve_code(code: str, steps: int | None) -> Report:
    challenge = decode(code)
    solution = solve(challenge, steps or DEFAULT_STEPS)
    solved = solution.status == "solved"
    tables = replay(challenge, solution.plays) if solved else []
    moves: list[dict[str, Any]] = [
        {"play": str(play), "test": table.tests[0], "takes": table.taken_by(play)}
        for table, play in zip(tables, solution.plays, strict=False)
    ]
    data = {"status": solution.status, "code": encode(challenge), **position_record(challenge)}
    data["par"] = len(moves) if solved else None
    data["solution"] = [move["play"] for move in moves] if solved else None
    verdict = {
        "solved": f"Solved: par {len(moves)}.",
        "impossible": "Impossible: it is proved that there is no win with this hand.",
        "unknown": "Unknown: the search reached its limit. Raise --limit to search further.",
    }[solution.status]
    lines = [*_position(challenge), "", verdict]
    lines += [
        f"  {number}. {move['play']}, against {move['test']}, takes {_listed(move['takes'])}"
        for number, move in enumerate(moves, 1)
    ]
    report = Report("\n".join(lines), data | {"steps": moves, "hints": None})
    if not solution.plays:
        return report
    names = Names(Theme.of([]), load_catalogue(GAME, BASE_LANGUAGE), challenge.level)
    proved = ProvedChallenge(challenge, solution.plays, solution.difficulty)
    return report.with_hints(hint_titles(names.words), SetupPages(names).solution(proved).hints)


def simulate(config: BigSmallSameConfig, games: int | None, progress: Progress) -> Simulation:
    return simulation.simulate(config.rules, games or simulation.USUAL_GAMES, config.seed, progress)


def _listed(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _position(challenge: Challenge) -> list[str]:
    wanted = challenge.wanted
    aim = "clear the table" if wanted is None else f"collect {_listed(sorted(wanted))}"
    rows: dict[str, Iterable[object]] = {
        "Test cards": challenge.tests,
        **{f"Pile {number}": pile for number, pile in enumerate(challenge.piles, 1)},
        "Die faces" if challenge.level == "die" else "Hand": challenge.hand,
        **challenge.sets,
    }
    lines = [f"  {name:<12}{_listed(row)}" for name, row in rows.items()]
    return [f"Level {challenge.level}: {aim}. Each row starts with its top card.", "", *lines]
