"""Setups as the manifest holds them."""

from typing import Any

from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.codes import encode
from printkit.games.central_processing.plays import PLAYERS
from printkit.games.central_processing.setups import ProvedSetup, Setup


def position_record(setup: Setup) -> dict[str, Any]:
    record: dict[str, Any] = {
        "rules": setup.rules,
        "seating": setup.table.seating,
        "deal": setup.deal,
        "goals": [bits(goal) for goal in setup.goals],
        "center": bits(setup.table.center),
        "a": bits(setup.table.a),
        "b": bits(setup.table.b),
    }
    if setup.hands:
        record["hands"] = dict(zip(PLAYERS, map(list, setup.hands), strict=True))
    return record


def setup_record(proved: ProvedSetup) -> dict[str, Any]:
    record = {"code": encode(proved.setup), **position_record(proved.setup)}
    record |= {"difficulty": proved.setup.difficulty, "par": proved.par}
    record["solution"] = [str(play) for play in proved.solution]
    if proved.sample_games:
        record["sample_games"] = [
            {"cards": list(game.cards), "first": game.first, "turns": list(map(list, game.turns))}
            for game in proved.sample_games
        ]
    return record
