"""Challenges as the manifest holds them, and the check that they still hold."""

from collections.abc import Mapping
from typing import Any

from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge, replay
from printkit.games.big_small_same.codes import decode, encode
from printkit.games.big_small_same.plays import Play
from printkit.games.big_small_same.solver import solve
from printkit.games.proof import check_par, check_position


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


def check_setup(record: Mapping[str, Any]) -> None:
    """Raise IllegalMoveError unless the record is a proof, at par, of the challenge in its code."""
    challenge = decode(record["code"])
    check_position(record, position_record(challenge))
    replay(challenge, list(map(Play.parse, record["solution"])))
    check_par(record, len(solve(challenge).plays))
