"""Challenges as the manifest holds them."""

from typing import Any

from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge
from printkit.games.big_small_same.codes import encode
from printkit.games.big_small_same.solver import solve
from printkit.games.puzzles import Puzzle


def position_record(challenge: Challenge) -> dict[str, Any]:
    return {
        "level": challenge.level,
        "aim": "clear" if challenge.wanted is None else "collect",
        "collect": sorted(challenge.wanted or ()),
        "piles": list(map(list, challenge.piles)),
        "tests": list(challenge.tests),
        "hand": list(challenge.hand),
        "sets": {name: list(members) for name, members in challenge.members},
    }


def challenge_record(proved: ProvedChallenge) -> dict[str, Any]:
    record = {"code": encode(proved.challenge), **position_record(proved.challenge)}
    solution = list(map(str, proved.solution))
    return record | {"difficulty": proved.difficulty, "par": proved.par, "solution": solution}


def puzzle_record(puzzle: Puzzle) -> dict[str, Any]:
    difficulty = solve(puzzle.position).difficulty
    return challenge_record(ProvedChallenge(puzzle.position, puzzle.answers[0], difficulty))
