"""Lines of play from a position: replaying one, and trying them all."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.checkers.central_processing.rules import (
    OPERATORS,
    SOURCELESS,
    Action,
    acted,
    actions,
    cards_of,
)
from printkit.checkers.objections import require

MOST_POSITIONS = 2_000_000
SEATS = "abcd"

Cards = tuple[str, ...]
_Play = tuple[int, Action]


class Position(NamedTuple):
    center: str
    """As A reads it. Each register is as its owner reads it."""
    registers: tuple[str, ...]
    goals: tuple[str, ...]
    supplies: tuple[Cards, ...]
    """Each player's cards, or one heap for all."""
    facing: bool
    yet_to_play: frozenset[int] = frozenset()
    """Of the seats that a win is known to need, those with no play on the center so far."""

    def direction(self, seat: int) -> int:
        return -1 if self.facing and SEATS[seat] in "bd" else 1


def replay(position: Position, solution: Sequence[str]) -> None:
    for written in solution:
        player, *action = written.replace(":", " ").split()
        play = SEATS.find(player), tuple(action)
        require(position.goals, f"the game is won before '{written}'")
        require(play in _plays_at(position), f"'{written}' cannot be played")
        position = _after(position, *play)
    require(not position.goals, "the plays do not reach the goal")


def fewest_plays(start: Position, most: int, needed: Collection[str] = ()) -> int | None:
    """Tries every line of up to `most` plays in which each of the `needed` players has a part.

    Running out of room is an objection, not a proof.
    """
    layer = {start._replace(yet_to_play=frozenset(map(SEATS.index, needed)))}
    for made in range(1, most + 1):
        if any(_wins_in_one(position, start.supplies) for position in layer):
            return made
        earlier, layer = layer, set()
        for position in earlier if made < most else ():
            layer.update(_following(position, most - made))
            require(len(layer) <= MOST_POSITIONS, "its par is not proved: the search is too big")
    return None


def _following(position: Position, spare: int) -> Iterator[Position]:
    """Those that `spare` more plays might win, without what can no longer be played."""
    for seat, action in _plays_at(position):
        waiting = len(position.yet_to_play) - (
            seat in position.yet_to_play and action[-1] == "center"
        )
        if waiting > spare or len((after := _after(position, seat, action)).goals) > spare:
            continue
        if len(after.supplies) == len(after.registers):
            # With a play each for those who are waiting, there is none left for anyone else.
            for idle in range(len(after.registers)) if waiting == spare else (seat,):
                out_of_time = waiting == spare and idle not in after.yet_to_play
                after = _holding(after, idle, () if out_of_time else after.supplies[idle])
        yield after


def _holding(position: Position, seat: int, cards: Cards) -> Position:
    """With no operator that takes a source, a player's register and immediates are of no use."""
    if any(card in OPERATORS and card not in SOURCELESS for card in cards):
        return position
    registers, supplies = list(position.registers), list(position.supplies)
    registers[seat] = "0" * len(position.center)
    supplies[seat] = tuple(card for card in cards if card in OPERATORS)
    return position._replace(registers=tuple(registers), supplies=tuple(supplies))


def _wins_in_one(position: Position, at_first: tuple[Cards, ...]) -> bool:
    if len(position.goals) > 1:
        return False
    allowed, seats = _plays_at(position), len(position.registers)
    likely = _finishing(position.center, seats, position.goals, at_first, position.facing)
    return any(play in allowed and not _after(position, *play).goals for play in likely)


@lru_cache(maxsize=1024)
def _finishing(
    center: str, seats: int, goal: tuple[str, ...], supplies: tuple[Cards, ...], facing: bool
) -> list[_Play]:
    """The plays that could turn this center into the goal, whatever the registers hold."""
    position = Position(center, (center,) * seats, goal, supplies, facing)
    return [
        (seat, action)
        for seat, action in _plays_at(position)
        if action[-1] == "center"
        if "own" in action or not _after(position, seat, action).goals
    ]


def _plays_at(position: Position) -> frozenset[_Play]:
    return _plays(position.supplies, len(position.registers))


@lru_cache(maxsize=1 << 14)
def _plays(supplies: tuple[Cards, ...], seats: int) -> frozenset[_Play]:
    held = (supplies[seat % len(supplies)] for seat in range(seats))
    return frozenset((seat, each) for seat, cards in enumerate(held) for each in actions(cards))


def _after(position: Position, seat: int, action: Action) -> Position:
    center, registers, goals, supplies, facing, waiting = position
    direction = position.direction(seat)
    center, own = acted(action, center[::direction], registers[seat])
    center = center[::direction]
    return Position(
        center,
        (*registers[:seat], own, *registers[seat + 1 :]),
        goals[1:] if center == goals[0] else goals,
        _spent(supplies, seat % len(supplies), action),
        facing,
        waiting - {seat} if waiting and action[-1] == "center" else waiting,
    )


@lru_cache(maxsize=1 << 16)
def _spent(supplies: tuple[Cards, ...], holder: int, action: Action) -> tuple[Cards, ...]:
    left = [list(cards) for cards in supplies]
    for card in cards_of(action):
        left[holder].remove(card)
    return tuple(map(tuple, left))
