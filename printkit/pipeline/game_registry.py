"""The games. Each is imported when it is first asked for, so that a build loads only its own."""

from collections.abc import Callable
from typing import Any

from printkit.editions.edition import Edition
from printkit.errors import InputError, quoted
from printkit.games.codes import CodeReader


def _central_processing() -> Edition[Any]:
    from printkit.editions.central_processing.edition import EDITION

    return EDITION


def _big_small_same() -> Edition[Any]:
    from printkit.editions.big_small_same.edition import EDITION

    return EDITION


GAMES: dict[str, Callable[[], Edition[Any]]] = {
    "central-processing": _central_processing,
    "big-small-same": _big_small_same,
}
"""The first is the default."""


def edition_of(game: str) -> Edition[Any]:
    return GAMES[game]()


def edition_for_code(code: str) -> Edition[Any]:
    tag = CodeReader(code).tag
    for edition in map(edition_of, GAMES):
        if tag in edition.code_tags:
            return edition
    raise InputError(
        f"{quoted(code)} is mistyped, or is from a newer printkit. Check it, or upgrade."
    )
