"""Judging a game in progress: whether it can still be won, and which move spoiled it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, TypeVar

from printkit.frozen import frozen
from printkit.games.proof import Status

_Position = TypeVar("_Position")
_Move = TypeVar("_Move")
_Play = TypeVar("_Play")


@frozen
class Outlook(Generic[_Play]):
    """What a search found from one position. No win is shorter than `at_least`."""

    status: Status
    plays: tuple[_Play, ...] = ()
    at_least: int = 0
    out_of_room: bool = False


@frozen
class Review(Generic[_Position, _Move, _Play]):
    """A move is a play, or something that par does not count, such as a draw.

    Moves are numbered from 1, so move n leads to `positions[n]`.
    """

    positions: tuple[_Position, ...]
    moves: tuple[_Move, ...]
    plays_made: int
    start: Outlook[_Play]
    now: Outlook[_Play]
    on_par: bool | None
    """Whether the game can still end, or has ended, within par. None where that is not known."""
    left_par_at: int | None
    """The move that is proved to have put par out of reach."""
    lost_by: int | None
    """The move since which it is proved that no win has been left."""
    before_loss: Outlook[_Play] | None

    @property
    def lost_at(self) -> int | None:
        """That move, if it is also proved that there was a win before it."""
        return self.lost_by if self.before_loss and self.before_loss.status == "solved" else None

    @property
    def won(self) -> bool:
        return self.now.status == "solved" and not self.now.plays

    @property
    def par(self) -> int | None:
        return len(self.start.plays) if self.start.status == "solved" else None


def review(
    positions: Sequence[_Position],
    moves: Sequence[_Move],
    search: Callable[[_Position], Outlook[_Play]],
    is_play: Callable[[_Move], bool] = lambda move: True,
) -> Review[_Position, _Move, _Play]:
    """`positions` are the start and what each move left."""
    start, last = search(positions[0]), len(moves)

    @cache
    def after(count: int) -> Outlook[_Play]:
        if not count:
            return start
        if list[object](start.plays[:count]) == list(moves[:count]):
            # A table that follows the key keeps to the key's line.
            return Outlook("solved", start.plays[count:], len(start.plays) - count)
        return search(positions[count])

    def plays_in(count: int) -> int:
        return sum(map(is_play, moves[:count]))

    def on_par(count: int) -> bool | None:
        if start.status != "solved":
            return None
        spare = len(start.plays) - plays_in(count)
        if spare < 0 or after(count).status == "impossible" or after(count).at_least > spare:
            return False
        return True if after(count).status == "solved" else None

    def latest(still_well: Callable[[int], bool]) -> int | None:
        """From the end, since a draw can mend things, and a search of fewer cards is shorter."""
        if still_well(last):
            return None
        return next((count for count in range(last, 0, -1) if still_well(count - 1)), None)

    lost_by = latest(lambda count: after(count).status != "impossible")
    left_par_at = latest(lambda count: on_par(count) is not False)
    return Review(
        tuple(positions),
        tuple(moves),
        plays_in(last),
        start,
        after(last),
        on_par(last),
        left_par_at if left_par_at and on_par(left_par_at - 1) else None,
        lost_by,
        after(lost_by - 1) if lost_by else None,
    )
