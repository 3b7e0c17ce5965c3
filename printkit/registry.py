"""The games. Adding one takes one line here; each is imported only when it is played."""

from importlib import import_module
from typing import Any

from printkit.errors import InputError, quoted
from printkit.games.codes import CodeReader
from printkit.materials.seam import GameKit

GAMES = {
    "central-processing": "printkit.materials.central_processing.kit",
    "big-small-same": "printkit.materials.big_small_same.kit",
}
"""The module that holds each game's KIT. The first is the default."""


def game_kit(name: str) -> GameKit[Any]:
    kit: GameKit[Any] = import_module(GAMES[name]).KIT
    return kit


def game_for_code(code: str) -> GameKit[Any]:
    tag = CodeReader(code).tag
    for kit in map(game_kit, GAMES):
        if tag in kit.code_tags:
            return kit
    raise InputError(
        f"{quoted(code)} is mistyped, or is from a newer printkit. Check it, or upgrade."
    )
