"""What Central Processing has to print under a config: its cards, setups and topics."""

from collections.abc import Sequence
from dataclasses import field
from random import Random
from typing import Any

from printkit.editions.central_processing.records import puzzle_record, setup_record
from printkit.editions.central_processing.settings import BIT_NAMES, CentralProcessingConfig
from printkit.frozen import frozen
from printkit.games.central_processing.cards import family_of
from printkit.games.central_processing.codes import decode
from printkit.games.central_processing.examples import example_for, example_to_project
from printkit.games.central_processing.generator import feasible_pars, generate_one
from printkit.games.central_processing.lesson_setups import generate_for
from printkit.games.central_processing.lessons import Focus
from printkit.games.central_processing.puzzles import PuzzleDealer
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.setups import ProvedSetup, Setup
from printkit.games.central_processing.solver import solve
from printkit.games.proof import unsolved
from printkit.plan.cards import CardKind
from printkit.plan.game import GameContents, PuzzleSource


def contents(config: CentralProcessingConfig) -> GameContents:
    return GameContents(
        _cards(config),
        _SetupFinder(config.request),
        config.syllabus,
        config.curriculum,
        PuzzleSource(PuzzleDealer(config.hand_cards), puzzle_record),
        reference_example=lambda: example_for(
            config.hand_cards, config.play.seating, config.play.players
        ),
    )


def _cards(config: CentralProcessingConfig) -> tuple[CardKind, ...]:
    settings = config.deck
    bit = CardKind(
        "bit",
        front="one",
        back="zero",
        size=settings.bit_size or settings.size,
        quantity=(config.play.players + 1) * config.play.bits,
        family="bit",
        two_faced=True,
        size_key="deck.bit_size" if settings.bit_size else "deck.size",
        other_names=BIT_NAMES,
    )
    hand_cards = (
        CardKind(card, card, "back", settings.size, count, family_of(card))
        for card, count in config.hand_cards.counts.items()
    )
    return bit, *hand_cards


@frozen
class _SetupFinder:
    request: Request
    taken: set[Setup] = field(default_factory=set)

    def pars(self) -> Sequence[int]:
        return feasible_pars(self.request)

    def generate(self, par: int, random: Random) -> ProvedSetup:
        return generate_one(self.request, par, random, self.taken)

    def for_lesson(self, focus: Focus, par: int, random: Random) -> ProvedSetup | None:
        return generate_for(self.request, focus, par, random)

    def rank(self, proved: ProvedSetup) -> tuple[int, int]:
        return proved.par, proved.setup.difficulty

    def from_code(self, code: str) -> ProvedSetup:
        setup = decode(code)
        if not (solution := solve(setup)).plays:
            raise unsolved(solution.status)
        return ProvedSetup(setup, solution.plays)

    def example(self) -> ProvedSetup | None:
        return example_to_project(self.request)

    def record(self, proved: ProvedSetup) -> dict[str, Any]:
        return setup_record(proved)
