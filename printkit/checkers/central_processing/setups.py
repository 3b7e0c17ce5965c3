"""Every claim of a setup: that its solution wins, its par, its difficulty and its teamwork."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printkit.checkers.central_processing.rules import (
    Action,
    acted,
    actions,
    cards_of,
)
from printkit.checkers.objections import ObjectionError, Record, require, require_stated

MOST_POSITIONS = 2_000_000

Cards = tuple[str, ...]
_Play = tuple[str, Action]


class _Position(NamedTuple):
    center: str
    """As A reads it. Each register is as its owner reads it."""
    a: str
    b: str
    goals: tuple[str, ...]
    supplies: tuple[Cards, ...]
    """A's cards and B's, or one heap for both."""


def check_setup(record: Record, deck: Sequence[str], teamwork: bool) -> None:
    """`deck` is what a setup with no hands may use. `teamwork` is whether that is claimed."""
    held = [record["hands"][player] for player in "ab"] if "hands" in record else [deck]
    supplies = tuple(tuple(sorted(each)) for each in held)
    start = _Position(record["center"], record["a"], record["b"], tuple(record["goals"]), supplies)
    facing, par = record["seating"] == "facing", record["par"]
    reached = any(row == goal for row, goal in pairwise([start.center, *start.goals]))
    require(not reached, "a goal is reached before any play is made for it")
    _replay(start, record["solution"], facing)
    plays = len(record["solution"])
    require(par == plays, f"par is {par}, but the solution has {plays} plays")
    if shorter := _fewest_plays(start, plays - 1, facing):
        raise ObjectionError(f"par is {par}, but it can be won in {shorter}")
    ones = [goal.count("1") for goal in start.goals]
    require_stated(record, "difficulty", max(min(count, len(start.a) - count) for count in ones))
    for player, alone in (("A", (start.supplies[0], ())), ("B", ((), start.supplies[-1]))):
        if teamwork and _fewest_plays(start._replace(supplies=alone), max(map(len, alone)), facing):
            raise ObjectionError(f"it should need teamwork, but {player}'s hand wins alone")


def _replay(position: _Position, solution: Sequence[str], facing: bool) -> None:
    for play in solution:
        player, *action = play.replace(":", " ").split()
        require(position.goals, f"the game is won before '{play}'")
        require((player, tuple(action)) in _plays(position.supplies), f"'{play}' cannot be played")
        position = _after(position, player, tuple(action), facing)
    require(not position.goals, "the plays do not reach the goal")


def _fewest_plays(start: _Position, most: int, facing: bool) -> int | None:
    """Tries every line of up to `most` plays. Running out of room is an objection, not a proof."""
    layer = {start}
    for made in range(1, most + 1):
        if any(_wins_in_one(position, start.supplies, facing) for position in layer):
            return made
        earlier, layer = layer, set()
        for position in earlier if made < most else ():
            following = (_after(position, *play, facing) for play in _plays(position.supplies))
            layer.update(each for each in following if len(each.goals) <= most - made)
            require(len(layer) <= MOST_POSITIONS, "its par is not proved: the search is too big")
    return None


def _wins_in_one(position: _Position, at_first: tuple[Cards, ...], facing: bool) -> bool:
    if len(position.goals) > 1:
        return False
    allowed = _plays(position.supplies)
    likely = _finishing(position.center, position.goals, at_first, facing)
    return any(play in allowed and not _after(position, *play, facing).goals for play in likely)


@lru_cache(maxsize=1024)
def _finishing(
    center: str, goal: tuple[str, ...], supplies: tuple[Cards, ...], facing: bool
) -> list[_Play]:
    """The plays that could turn this center into the goal, whatever the two registers hold."""
    position = _Position(center, center, center, goal, supplies)
    return [
        (player, action)
        for player, action in _plays(supplies)
        if action[-1] == "center"
        if "own" in action or not _after(position, player, action, facing).goals
    ]


@lru_cache(maxsize=4096)
def _plays(supplies: tuple[Cards, ...]) -> frozenset[_Play]:
    held = {"a": supplies[0], "b": supplies[-1]}
    return frozenset((player, each) for player, cards in held.items() for each in actions(cards))


def _after(position: _Position, player: str, action: Action, facing: bool) -> _Position:
    center, a, b, goals, supplies = position
    if player == "a":
        center, a = acted(action, center, a)
    else:
        direction = -1 if facing else 1
        center, b = acted(action, center[::direction], b)
        center = center[::direction]
    goals = goals[1:] if center == goals[0] else goals
    return _Position(center, a, b, goals, _spent(supplies, player, action))


@lru_cache(maxsize=1 << 16)
def _spent(supplies: tuple[Cards, ...], player: str, action: Action) -> tuple[Cards, ...]:
    left = [list(cards) for cards in supplies]
    for card in cards_of(action):
        left[0 if player == "a" else -1].remove(card)
    return tuple(map(tuple, left))
