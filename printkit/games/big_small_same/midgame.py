"""What can still be won from a challenge, and what a hand can take in a game of hidden piles."""

from printkit.games.big_small_same.challenges import Challenge
from printkit.games.big_small_same.plays import Play, plays_from
from printkit.games.big_small_same.solver import solve
from printkit.games.midgame import Outlook


def outlook(challenge: Challenge, steps: int) -> Outlook[Play]:
    found = solve(challenge, steps)
    return Outlook(found.status, found.plays, len(found.plays))


def takes(table: Challenge) -> dict[Play, list[int]]:
    """Each play that takes something now: the most first, and then the cheapest."""
    plays = plays_from(table.hand, table.level) if table.tests else ()
    found = {play: taken for play in plays if (taken := table.taken_by(play))}
    return dict(sorted(found.items(), key=lambda each: (-len(each[1]), len(each[0].signs))))
