"""Every claim of a setup: that its solution wins, its par, its difficulty, and what it needs."""

from collections.abc import Collection, Sequence
from itertools import combinations, pairwise

from printkit.checkers.central_processing.lines import SEATS, Position, fewest_plays, replay
from printkit.checkers.central_processing.rules import OPERATORS, SHIFTS, SOURCELESS, immediate
from printkit.checkers.objections import ObjectionError, Record, require, require_stated


def check_setup(
    record: Record,
    deck: Sequence[str],
    teamwork: bool,
    uses: Collection[str] = (),
    none_alone: bool = False,
) -> None:
    """`deck` is what a setup with no hands may use. The rest are claims.

    `teamwork` is that it cannot be won without each player, and `uses` without each of those cards.
    `none_alone` is that no single hand wins.
    """
    players = [player for player in SEATS if player in record]
    held = [record["hands"][player] for player in players] if "hands" in record else [deck]
    start = Position(
        record["center"],
        tuple(record[player] for player in players),
        tuple(record["goals"]),
        tuple(tuple(sorted(each)) for each in held),
        record["seating"] == "facing",
    )
    reached = any(row == goal for row, goal in pairwise([start.center, *start.goals]))
    require(not reached, "a goal is reached before any play is made for it")
    replay(start, record["solution"])
    par, plays = record["par"], len(record["solution"])
    require(par == plays, f"par is {par}, but the solution has {plays} plays")
    # A team's search for par is small only once it is known that everyone must play.
    everyone = teamwork and len(players) > 2
    if everyone:
        _check_everyone_is_needed(start)
    if shorter := fewest_plays(start, plays - 1, players if everyone else ()):
        raise ObjectionError(f"par is {par}, but it can be won in {shorter}")
    ones = [goal.count("1") for goal in start.goals]
    require_stated(record, "difficulty", max(min(n, len(start.center) - n) for n in ones))
    if len(players) > 1 and (teamwork or none_alone) and not everyone:
        _check_none_wins_alone(start)
    for used in uses:
        others = tuple(tuple(card for card in each if card != used) for each in start.supplies)
        require(not _can_win(start._replace(supplies=others)), f"it can be won without {used}")


def _check_everyone_is_needed(start: Position) -> None:
    for seat in range(len(start.registers)):
        others = tuple(cards * (each != seat) for each, cards in enumerate(start.supplies))
        if _can_win(start._replace(supplies=others)):
            name = SEATS[seat].upper()
            raise ObjectionError(f"it should need teamwork, but it can be won without {name}")


def _check_none_wins_alone(start: Position) -> None:
    for seat in range(len(start.registers)):
        alone = tuple(cards * (each == seat) for each, cards in enumerate(start.supplies))
        if _can_win(start._replace(supplies=alone)):
            name = SEATS[seat].upper()
            raise ObjectionError(f"it should need teamwork, but {name}'s hand wins alone")


def _can_win(start: Position) -> bool:
    most = sum(card in OPERATORS for cards in start.supplies for card in cards)
    return not _has_twin_columns(start) and bool(fewest_plays(start, most))


def _has_twin_columns(start: Position) -> bool:
    """Whether two columns differ in a goal, but in no row that can be played, with no shift held.

    Every other operator does the same to both, so they would stay alike for ever. If only AND, OR
    and XOR are held, one of the two may be a column of zeros, imagined at the end of each row.
    """
    rows, held = [start.center], {card for cards in start.supplies for card in cards}
    columns = len(start.center) + (held & {*OPERATORS} <= {"and", "or", "xor"})
    for seat, (own, cards) in enumerate(zip(start.registers, start.supplies, strict=True)):
        if {*cards} & {*SHIFTS}:
            return False
        if {*cards} & {*OPERATORS} - {*SOURCELESS}:
            read = [own, *(immediate(card, len(own)) for card in {*cards} - {*OPERATORS})]
            rows += (row[:: start.direction(seat)] for row in read)
    rows, goals = ([f"{row}0" for row in each] for each in (rows, start.goals))
    return any(
        all(row[i] == row[j] for row in rows) and any(goal[i] != goal[j] for goal in goals)
        for i, j in combinations(range(columns), 2)
    )
