"""Every claim of a challenge: that its solution wins, its par and its difficulty."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from printkit.checkers.big_small_same.rules import plays, takes
from printkit.checkers.objections import Record, require

_LEAST_LUCK = (Fraction(1, 2), Fraction(1, 5), Fraction(1, 15))
"""The least chance that random plays make par, at difficulty 1, 2 and 3."""


class Table(NamedTuple):
    piles: tuple[tuple[int, ...], ...]
    hand: tuple[str, ...]
    wanted: frozenset[int]


def start_of(record: Record) -> Table:
    piles, hand = tuple(map(tuple, record["piles"])), tuple(sorted(record["hand"]))
    return Table(piles, hand, frozenset(record["collect"]))


def check_challenge(record: Record) -> None:
    table = start = start_of(record)
    solution, par = record["solution"], record["par"]
    require(len(solution) <= len(record["tests"]), "it has more plays than test cards")
    for play, test in zip(solution, record["tests"], strict=False):
        require(not is_won(record, table), f"it is won before '{play}'")
        moves = dict(moves_from(record, table, test))
        require(play in moves, f"'{play}' cannot be played, or takes nothing")
        table = moves[play]
    require(is_won(record, table), "the plays do not meet the challenge")
    require(par == len(solution), f"par is {par}, but the solution has {len(solution)} plays")

    fewest, luck = _fewest_and_luck(record, start)
    require(fewest == par, f"par is {par}, but it can be won in {fewest}")
    # A chance that is exactly on a limit may have been rounded to either side of it.
    easiest = 1 + sum(luck < least for least in _LEAST_LUCK)
    stated = record["difficulty"]
    right = stated == easiest or (luck in _LEAST_LUCK and stated == easiest + 1)
    require(right, f"its difficulty is given as {stated}, but is {easiest}")


def _fewest_and_luck(record: Record, start: Table) -> tuple[int, Fraction]:
    """Follows every line of play, with its chance, until one wins. The solution is among them."""
    chances, made = {start: Fraction(1)}, 0
    while not (wins := [chance for table, chance in chances.items() if is_won(record, table)]):
        earlier, chances = chances, defaultdict(Fraction)
        for table, chance in earlier.items():
            moves = list(moves_from(record, table, record["tests"][made]))
            for _, after in moves:
                chances[after] += chance / len(moves)
        made += 1
    return made, sum(wins, Fraction())


def is_won(record: Record, table: Table) -> bool:
    return not table.wanted if record["aim"] == "collect" else not any(table.piles)


def moves_from(record: Record, table: Table, test: int) -> Iterator[tuple[str, Table]]:
    for play in plays(table.hand, record["level"]):
        signs = [word.removeprefix("wild=") for word in play]
        taken = {
            pile[0] for pile in table.piles if pile and takes(signs, pile[0], test, record["sets"])
        }
        if taken:
            hand = list(table.hand)
            for word in play:
                hand.remove(word.partition("=")[0])
            piles = tuple(pile[1:] if pile and pile[0] in taken else pile for pile in table.piles)
            yield " ".join(play), Table(piles, tuple(hand), table.wanted - taken)
