"""Setups as the manifest holds them."""

from typing import Any

from printkit.games.central_processing.cards import bits
from printkit.games.central_processing.codes import encode
from printkit.games.central_processing.plays import Table
from printkit.games.central_processing.setups import ProvedSetup, Setup
from printkit.games.puzzles import Puzzle


def rows_record(table: Table) -> dict[str, str]:
    """The center as A reads it, and each player's register as that player does."""
    rows = zip(("center", *table.players), (table.center, *table.registers), strict=True)
    return {name: bits(row, table.width) for name, row in rows}


def position_record(setup: Setup) -> dict[str, Any]:
    record: dict[str, Any] = {
        "rules": setup.rules,
        "seating": setup.table.seating,
        "deal": setup.deal,
        "goals": [bits(goal, setup.table.width) for goal in setup.goals],
        **rows_record(setup.table),
    }
    if setup.hands:
        record["hands"] = dict(zip(setup.table.players, map(list, setup.hands), strict=True))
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


def puzzle_record(puzzle: Puzzle) -> dict[str, Any]:
    return setup_record(ProvedSetup(puzzle.position, puzzle.answers[0]))
