"""What someone asks about a table, and the reading of it that names each mistake's place."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Any, TypeVar

from printkit.errors import InputError, Problem, quoted
from printkit.frozen import frozen
from printkit.typed import plainly

_Position = TypeVar("_Position")
_Move = TypeVar("_Move")

Written = Mapping[str, str | Sequence[str]]
"""Rows, hands and rules as typed, by the names of `solve`'s flags: `center`, `hand_a`."""
MOST_MOVES = 100


@frozen
class Query:
    """`position` changes what the code gives, or stands in for a code. The moves follow it."""

    code: str = ""
    position: Written = field(default_factory=dict)
    after: Sequence[str] = ()
    limit: int | None = None

    @property
    def midgame(self) -> bool:
        return bool(self.after or (self.code and self.position))

    def each(self, key: str) -> Sequence[str]:
        written = self.position.get(key, ())
        return list(map(plainly, [written] if isinstance(written, str) else written))

    def text(self, key: str) -> str:
        return " ".join(self.each(key))

    def read(
        self, readers: Mapping[str, Callable[[str], Any]], needed: Iterable[str] = ()
    ) -> dict[str, Any]:
        """Each part of the position that is given. A reader is handed its key."""
        problems = [
            Problem("is missing. Add it.", key) for key in needed if key not in self.position
        ]
        values = {}
        for key in (key for key in readers if key in self.position):
            try:
                values[key] = readers[key](key)
            except ValueError as error:
                problems.append(Problem(str(error), key))
        if problems:
            raise InputError(*problems)
        return values

    def refuse_all_but(self, keys: Sequence[str]) -> None:
        if strays := [key for key in self.position if key not in keys]:
            raise InputError(
                *(Problem("is no part of this game. Leave it out.", k) for k in strays)
            )


def played_through(
    start: _Position,
    written: Sequence[str],
    read: Callable[[str, Sequence[_Position]], _Move],
    after: Callable[[_Position, _Move], _Position],
) -> tuple[list[_Position], list[_Move]]:
    """Each position, and each move. `read` sees the positions so far, and raises ValueError."""
    if len(written) > MOST_MOVES:
        message = f"there may be {MOST_MOVES} plays. Give the cards as they lie instead."
        raise InputError(Problem(message, "after"))
    positions, moves = [start], []
    for number, text in enumerate(written, 1):
        try:
            moves.append(read(text, positions))
            positions.append(after(positions[-1], moves[-1]))
        except ValueError as error:
            raise InputError(Problem(f"play {number}, {quoted(text)}: {error}", "after")) from None
    return positions, moves


def last_held(card: str, hands: Sequence[Sequence[str]]) -> int | None:
    """The number of the move that took a card out of a hand, given that hand in each position."""
    return next((n for n in range(len(hands) - 1, 0, -1) if card in hands[n - 1]), None)
