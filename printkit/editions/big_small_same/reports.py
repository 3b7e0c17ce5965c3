"""Challenges, solutions and simulations, for the terminal."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.records import challenge_record, position_record
from printkit.editions.big_small_same.settings import GAME, BigSmallSameConfig
from printkit.editions.big_small_same.stuck.judging import judged
from printkit.editions.report import Report
from printkit.editions.stuck.query import Query
from printkit.editions.stuck.verdict import limit_advice, verdict_lines, verdict_record
from printkit.games.big_small_same import simulation
from printkit.games.big_small_same.challenges import Challenge, each_play
from printkit.games.big_small_same.codes import encode
from printkit.games.big_small_same.generator import HIGHEST_PAR, generate_one
from printkit.games.big_small_same.midgame import takes
from printkit.games.big_small_same.plays import Play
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


def solve(query: Query) -> Report:
    found = judged(query, Names(Theme.of([]), load_catalogue(GAME, BASE_LANGUAGE), "basic"))
    challenge, now = found.left, found.review.now
    solved = now.status == "solved"
    moves = [_move(*each) for each in each_play(challenge, now.plays)] if solved else []
    code = None if found.hidden else encode(found.review.positions[0])
    data = {"status": now.status, "code": code, **position_record(challenge)}
    data["par"] = len(moves) if solved else None
    data["solution"] = [move["play"] for move in moves] if solved else None
    data |= {"steps": moves, "hints": None}
    steps = [f"  {number}. {_said(move)}" for number, move in enumerate(moves, 1)]
    if found.hidden:
        verdict, options = found.verdict(), [_move(challenge, play) for play in takes(challenge)]
        data |= {"aim": None, "options": options}
        lines = [verdict.headline, *verdict.details, *(f"  {_said(move)}" for move in options)]
    elif query.midgame:
        verdict = found.verdict()
        data |= verdict_record(found.review, verdict)
        lines = verdict_lines(found.review, found.said, verdict)
    else:
        opening = {
            "solved": f"Solved: par {len(moves)}.",
            "impossible": "Impossible: it is proved that there is no win with this hand.",
            "unknown": f"Unknown: the search reached its limit. {limit_advice(now)}",
        }
        lines = [opening[now.status], *steps]
    report = Report("\n".join([*_position(challenge, found.hidden), "", *lines]), data)
    if not found.best:
        return report
    report = report.with_hints(hint_titles(found.names.words), found.hints)
    return report.with_answer(steps) if query.midgame else report


def _move(table: Challenge, play: Play) -> dict[str, Any]:
    return {"play": str(play), "test": table.tests[0], "takes": table.taken_by(play)}


def _said(move: Mapping[str, Any]) -> str:
    return f"{move['play']}, against {move['test']}, takes {_listed(move['takes'])}"


def simulate(config: BigSmallSameConfig, games: int | None, progress: Progress) -> Simulation:
    return simulation.simulate(config.rules, games or simulation.USUAL_GAMES, config.seed, progress)


def _listed(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _position(challenge: Challenge, hidden: bool = False) -> list[str]:
    wanted = challenge.wanted
    aim = "clear the table" if wanted is None else f"collect {_listed(sorted(wanted)) or 'no more'}"
    rows: dict[str, Iterable[object]] = {
        "Test cards": challenge.tests,
        **{f"Pile {number}": pile for number, pile in enumerate(challenge.piles, 1)},
        "Die faces" if challenge.level == "die" else "Hand": challenge.hand,
        **challenge.sets,
    }
    lines = [f"  {name:<12}{_listed(row) or '(empty)'}" for name, row in rows.items()]
    task = "one turn of a game" if hidden else f"{aim}. Each row starts with its top card"
    return [f"Level {challenge.level}: {task}.", "", *lines]
