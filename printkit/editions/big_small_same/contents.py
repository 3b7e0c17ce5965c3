"""What Big, Small, Same has to print under a config: its cards, challenges, topics and die."""

from collections.abc import Sequence
from dataclasses import field, replace
from random import Random
from typing import Any

from printkit.editions.big_small_same.card_names import CARDS, MARKERS, MEMBERS, NUMBERS
from printkit.editions.big_small_same.records import challenge_record, puzzle_record
from printkit.editions.big_small_same.settings import BigSmallSameConfig
from printkit.errors import InputError
from printkit.frozen import frozen
from printkit.games.big_small_same.challenges import Challenge, ProvedChallenge
from printkit.games.big_small_same.codes import decode
from printkit.games.big_small_same.generator import Request, generate_one
from printkit.games.big_small_same.lesson_challenges import generate_for
from printkit.games.big_small_same.lessons import Focus
from printkit.games.big_small_same.puzzles import PuzzleDealer
from printkit.games.big_small_same.solver import solve
from printkit.games.proof import unsolved
from printkit.plan.cards import CardKind
from printkit.plan.game import GameContents, PuzzleSource
from printkit.seeds import random_for


def contents(config: BigSmallSameConfig) -> GameContents:
    die = config.play.level == "die" if config.deck.die is None else config.deck.die
    return GameContents(
        _cards(config),
        _ChallengeFinder(config.request),
        config.syllabus,
        config.curriculum,
        PuzzleSource(PuzzleDealer(config.cards), puzzle_record),
        ("die",) * die + ("board",) * (config.play.win == "together"),
    )


def _cards(config: BigSmallSameConfig) -> tuple[CardKind, ...]:
    """Every kind, so that any can be reprinted; those that the level lacks have no quantity."""
    quantities, kinds = config.quantities, []
    for card in CARDS:
        family, back = _family_and_back(card)
        digits = (str(NUMBERS[card]),) if card in NUMBERS else ()
        kinds.append(
            CardKind(
                card, card, back, config.deck.size, quantities[card], family, other_names=digits
            )
        )
    return tuple(kinds)


def _family_and_back(card: str) -> tuple[str, str]:
    if card in NUMBERS:
        return "number", "number_back"
    if card in MEMBERS:
        return "member", "set_back"
    if card in MARKERS:
        return "marker", "set_back"
    return "operation", "operation_back"


@frozen
class _ChallengeFinder:
    request: Request
    taken: set[Challenge] = field(default_factory=set)
    by_lesson: dict[Focus, list[ProvedChallenge]] = field(default_factory=dict)

    def pars(self) -> Sequence[int]:
        return self.request.feasible_pars

    def generate(self, par: int, random: Random) -> ProvedChallenge:
        return generate_one(self.request, par, random, self.taken)

    def for_lesson(self, focus: Focus, par: int, random: Random) -> ProvedChallenge | None:
        earlier = self.by_lesson.setdefault(focus, [])
        if proved := generate_for(self.request, focus, par, random, earlier):
            earlier.append(proved)
        return proved

    def rank(self, proved: ProvedChallenge) -> tuple[int, int]:
        return proved.par, proved.difficulty

    def from_code(self, code: str) -> ProvedChallenge:
        challenge = decode(code)
        if not (solution := solve(challenge)).plays:
            raise unsolved(solution.status)
        return ProvedChallenge(challenge, solution.plays, solution.difficulty)

    def example(self) -> ProvedChallenge | None:
        request = Request(replace(self.request.deck, sets=1), "clear", par=(1, 2, 3))
        try:
            return generate_one(request, request.feasible_pars[-1], random_for("example"), set())
        except InputError:
            return None

    def record(self, proved: ProvedChallenge) -> dict[str, Any]:
        return challenge_record(proved)
