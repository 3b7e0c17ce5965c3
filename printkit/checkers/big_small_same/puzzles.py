"""A book's puzzle: a challenge with one test card for each play of par."""

from collections.abc import Iterator, Sequence

from printkit.checkers.big_small_same.challenges import (
    Table,
    check_challenge,
    is_won,
    moves_from,
    start_of,
)
from printkit.checkers.big_small_same.rules import plays
from printkit.checkers.objections import Record, require
from printkit.checkers.puzzles import check_claims

_LONG = 4
_IDEAS = {"greater": "compare", "less": "compare", "set": "sets", "plus": "sums", "minus": "sums"}
"""By the start of a card's name. Any other card is an idea of its own."""


def check_puzzle(record: Record, known: Sequence[str]) -> None:
    require(len(record["tests"]) == record["par"] <= _LONG, "it has not one test card a play")
    check_challenge(record)
    for card in record["hand"]:
        require(_idea_of(card) in known, f"its hand has {card}, which has not been taught")
    wins = {line: _ideas(record, line, end) for line, end in _wins(record, start_of(record))}
    check_claims(record, wins, _choices(record["hand"], record["level"], record["par"]), known)


def _wins(
    record: Record, table: Table, line: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Table]]:
    if is_won(record, table):
        yield line, table
    elif len(line) < len(record["tests"]):
        for play, after in moves_from(record, table, record["tests"][len(line)]):
            yield from _wins(record, after, (*line, play))


def _idea_of(card: str) -> str:
    return next((idea for start, idea in _IDEAS.items() if card.startswith(start)), card)


def _ideas(record: Record, line: Sequence[str], end: Table) -> set[str]:
    ideas = {_idea_of(card) for play in line for card in play.replace("=", " ").split()}
    said = {play.replace("wild=", "") for play in line}
    piles = zip(record["piles"], end.piles, strict=True)
    shown = {
        "tandem": bool(said & {"greater equal", "less equal"}),
        "turns": len(line) > 1,
        "long": len(line) >= _LONG,
        "piles": any(len(was) - len(now) > 1 for was, now in piles),
        "collect": any(end.piles),
    }
    return ideas | {idea for idea, used in shown.items() if used}


def _choices(hand: Sequence[str], level: str, count: int) -> int:
    total = int(not count)
    for play in plays(hand, level) if count else ():
        left = list(hand)
        for word in play:
            left.remove(word.partition("=")[0])
        total += _choices(left, level, count - 1)
    return total
