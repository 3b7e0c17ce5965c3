"""Setups as the manifest holds them, and the check that they still hold."""

from collections.abc import Mapping
from typing import Any

from printkit.games.central_processing.cards import bits, in_order
from printkit.games.central_processing.codes import decode, encode
from printkit.games.central_processing.plays import PLAYERS, Play
from printkit.games.central_processing.setups import ProvedSetup, Setup, check_proof
from printkit.games.central_processing.solver import solve
from printkit.games.central_processing.turns import GameRecord
from printkit.games.proof import check_par, check_position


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


def read_setup(record: Mapping[str, Any]) -> ProvedSetup:
    """The setup as it was planned. Raises IllegalMoveError if its code is of another position."""
    setup = decode(record["code"])
    written = dict(record)
    if "hands" in record:
        written["hands"] = {
            player: list(in_order(hand)) for player, hand in record["hands"].items()
        }
    check_position(written, position_record(setup))
    games = tuple(
        GameRecord(
            tuple(game["cards"]),
            PLAYERS[PLAYERS.index(game["first"])],
            tuple(map(tuple, game["turns"])),
        )
        for game in record.get("sample_games", ())
    )
    return ProvedSetup(setup, tuple(map(Play.parse, record["solution"])), games)


def check_setup(record: Mapping[str, Any]) -> None:
    """Raise IllegalMoveError unless the record is a proof, at par, of the setup in its code."""
    proved = read_setup(record)
    check_proof(proved)
    check_par(record, len(solve(proved.setup).plays))
