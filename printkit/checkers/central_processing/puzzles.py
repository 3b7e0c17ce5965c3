"""A book's puzzle: one player, one goal, and a hand so small that every line can be tried."""

from collections.abc import Iterator, Sequence

from printkit.checkers.central_processing.rules import OPERATORS, Action, acted, actions, cards_of
from printkit.checkers.central_processing.setups import check_setup
from printkit.checkers.objections import Record, require
from printkit.checkers.puzzles import check_claims

_LONG = 4
_Line = tuple[Action, ...]


def check_puzzle(record: Record, known: Sequence[str]) -> None:
    hand, (goal,) = record["hands"]["a"], record["goals"]
    require(sum(card in OPERATORS for card in hand) <= _LONG, "its hand has too many operators")
    check_setup(record, (), teamwork=False)
    for card in hand:
        taught = card in known if card in OPERATORS else "house" in known or not card.isdigit()
        require(taught, f"its hand has {card}, which has not been taught")
    lines = dict(_lines(hand, record["center"], record["a"]))
    wins = {
        tuple(f"a: {' '.join(action)}" for action in line): _ideas(line)
        for line, center in lines.items()
        if center == goal and line[-1][-1] == "center"
    }
    choices = sum(len(line) == record["par"] and _ideas(line) <= {*known} for line in lines)
    check_claims(record, wins, choices, known)


def _lines(hand: Sequence[str], center: str, own: str) -> Iterator[tuple[_Line, str]]:
    """Each with the center that it leaves."""
    for action in actions(hand):
        left, rows = list(hand), acted(action, center, own)
        for card in cards_of(action):
            left.remove(card)
        yield (action,), rows[0]
        yield from (((action, *rest), end) for rest, end in _lines(left, *rows))


def _ideas(line: _Line) -> set[str]:
    ideas = {"long"} if len(line) >= _LONG else set()
    for operator, *source, target in line:
        ideas.add(operator)
        if target == "own":
            ideas |= {"register", "prepare"}
        for row in source:
            ideas |= {"own": {"register"}, "center": {"copy"}}.get(row, set())
            ideas |= {"house"} if row.isdigit() else set()
    return ideas
