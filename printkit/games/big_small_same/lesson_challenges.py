"""Challenges for a lesson: small ones, dealt at random until one turns on its idea."""

from collections.abc import Sequence
from random import Random

from printkit.games.big_small_same.cards import PLAY_PILES
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge
from printkit.games.big_small_same.generator import Request
from printkit.games.big_small_same.lessons import Focus
from printkit.games.big_small_same.plays import Play
from printkit.games.big_small_same.solver import solve

_TRIES_FOR_NEW_PLAYS, _TRIES = 1_500, 20_000


def generate_for(
    request: Request, focus: Focus, par: int, random: Random, earlier: Sequence[ProvedChallenge]
) -> ProvedChallenge | None:
    """It starts unlike the lesson's `earlier` ones and, while others are left, has other plays.

    Only the deck is asked for.
    """
    numbers = [value for value in request.deck.numbers if value <= focus.highest]
    spare = [card for card in focus.cards for _ in range(min(2, request.supply.count(card)) - 1)]
    for attempt in range(_TRIES):
        challenge = _dealt(focus, par, numbers, spare, random)
        if challenge is None or any(_start_alike(challenge, each.challenge) for each in earlier):
            continue
        solution = solve(challenge)
        if len(solution.plays) != par or not focus.suits(challenge, solution.plays):
            continue
        if attempt >= _TRIES_FOR_NEW_PLAYS or _are_new(solution.plays, earlier):
            return ProvedChallenge(challenge, solution.plays, solution.difficulty)
    return None


def _are_new(plays: Sequence[Play], earlier: Sequence[ProvedChallenge]) -> bool:
    """No earlier challenge has these plays, and the last has none of their pairs of cards."""
    pairs = {play for play in plays if play.signs[1:]}
    return all(plays != each.solution for each in earlier) and all(
        pairs.isdisjoint(last.solution) for last in earlier[-1:]
    )


def _dealt(
    focus: Focus, par: int, numbers: Sequence[int], spare: Sequence[str], random: Random
) -> Challenge | None:
    """The hand has one of each of the lesson's cards, so that it gives nothing away."""
    depths = [random.randint(1, min(par, focus.deepest)) for _ in range(PLAY_PILES)]
    if (needed := sum(depths) + par + 1) > len(numbers):
        return None
    cards = iter(random.sample(numbers, needed))
    piles = tuple(tuple(next(cards) for _ in range(depth)) for depth in depths)
    hand = (*focus.cards, *random.sample(spare, min(par - 1, len(spare))))
    return Challenge(focus.level, piles, tuple(cards), hand)


def _start_alike(one: Challenge, other: Challenge) -> bool:
    """With one test card and two of the play cards, or with all the play cards."""
    shared = len({*one.showing} & {*other.showing}) + (one.tests[0] == other.tests[0])
    return shared >= PLAY_PILES or {*one.showing} == {*other.showing}
