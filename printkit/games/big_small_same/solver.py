"""The exact solver for challenges: every line of play, one test card at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.games.big_small_same.challenges import Challenge, replay
from printkit.games.big_small_same.plays import Play, plays_from, values_taken
from printkit.games.hands import without
from printkit.games.proof import Budget, OutOfStepsError, Status

DEFAULT_STEPS = 2_000_000
_LUCK = (1 / 2, 1 / 5, 1 / 15)
"""The least chance of making par by random plays, at difficulty 1, 2 and 3."""

State = tuple[tuple[tuple[int, ...], ...], tuple[str, ...], frozenset[int] | None]
"""The piles, the hand, and the values still wanted."""


@dataclass(frozen=True, slots=True)
class Solution:
    """`plays` is a shortest win when `status` is `solved`. `luck` is a random player's chance."""

    status: Status
    plays: tuple[Play, ...] = ()
    luck: float = 0

    @property
    def difficulty(self) -> int:
        return 1 + sum(self.luck < least for least in _LUCK)


def solve(challenge: Challenge, steps: int = DEFAULT_STEPS) -> Solution:
    if challenge.won:
        return Solution("solved", (), 1)
    budget = Budget(steps)
    start: State = challenge.piles, challenge.hand, challenge.wanted
    reached: dict[State, tuple[tuple[Play, ...], float]] = {start: ((), 1.0)}
    try:
        for test in challenge.tests:
            earlier, reached = reached, {}
            for state, (plays, chance) in earlier.items():
                moves = list(moves_from(challenge, state, test))
                budget.spend(len(moves))
                for play, after in moves:
                    line, luck = reached.get(after) or ((*plays, play), 0.0)
                    reached[after] = line, luck + chance / len(moves)
            if wins := [found for state, found in reached.items() if is_won(state)]:
                plays = min((line for line, _ in wins), key=_cards_spent)
                replay(challenge, plays)
                return Solution("solved", plays, sum(luck for _, luck in wins))
    except OutOfStepsError:
        return Solution("unknown")
    return Solution("impossible")


def _cards_spent(plays: tuple[Play, ...]) -> int:
    return sum(len(play.signs) for play in plays)


def is_won(state: State) -> bool:
    piles, _, wanted = state
    return not any(piles) if wanted is None else not wanted


def moves_from(challenge: Challenge, state: State, test: int) -> Iterator[tuple[Play, State]]:
    (piles, hand, wanted), sets = state, challenge.sets
    showing = {pile[0] for pile in piles if pile}
    for play in plays_from(hand, challenge.level):
        if taken := showing & values_taken(play, test, sets):
            rest = tuple(pile[1:] if pile and pile[0] in taken else pile for pile in piles)
            yield play, (rest, without(hand, play.cards), wanted and wanted - taken)
