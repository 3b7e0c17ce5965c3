"""The worked examples: one for the reference sheet, and another for the guide to project."""

from dataclasses import replace
from functools import lru_cache

from printkit.errors import InputError
from printkit.games.central_processing.cards import BLACK, RED, Deck, all_ones, mirrored
from printkit.games.central_processing.generator import feasible_pars, generate_one
from printkit.games.central_processing.plays import Play, Seating, Table
from printkit.games.central_processing.request import Request
from printkit.games.central_processing.setups import ProvedSetup, Setup, check_proof, replay
from printkit.seeds import random_for

_EXAMPLE_PAR, _CANDIDATES = 3, 12


def worked_example(seating: Seating) -> ProvedSetup:
    """Side by side, the same cards lie on the table, so B's rows are mirrored."""
    facing = seating == "facing"
    red, black, b = (
        ("red7", "black1", 0b10101100) if facing else ("red2", "black8", mirrored(0b10101100))
    )
    hand_a = (
        "xor",
        "red2" if facing else "red7",
        "red5",
        "red6",
        "black6",
        "black8" if facing else "black1",
    )
    hands = hand_a, ("and", "or", "xor", "not", red, black)
    setup = Setup((0b10000110,), Table(0b11010111, 0b01000110, b, seating), hands)
    plays = f"b: xor {red} own", "b: and own center", "a: xor own center"
    example = ProvedSetup(setup, tuple(map(Play.parse, plays)))
    check_proof(example)
    return example


@lru_cache(maxsize=8)
def example_for(deck: Deck, seating: Seating, players: int = 2) -> ProvedSetup | None:
    """The worked example or, for another table or a deck that lacks its cards, one like it."""
    example = worked_example(seating)
    if players == 2 and deck.holds([card for hand in example.setup.hands or () for card in hand]):
        return example
    return _varied(Request(seating=seating, deck=deck, players=players), "example")


def example_to_project(request: Request) -> ProvedSetup | None:
    """Pupils predict its plays with the reference in their hands, so it is not the one there."""
    usual = Request(rules=request.rules, seating=request.seating, deck=request.deck)
    return _varied(replace(usual, players=request.players), "projected")


def _varied(request: Request, seed: str) -> ProvedSetup | None:
    """Of a few short setups, the one that has most to teach."""
    request, random = replace(request, par=range(1, _EXAMPLE_PAR + 1)), random_for(seed)
    try:
        par = feasible_pars(request)[-1]
        found = [generate_one(request, par, random, set()) for _ in range(_CANDIDATES)]
    except InputError:
        return None
    return max(found, key=_what_it_teaches)


def _what_it_teaches(example: ProvedSetup) -> tuple[bool, bool, int]:
    """No play wipes a row out; one uses an immediate as a mask; and the operators differ."""
    tables, plays = replay(example.setup, example.solution), example.solution
    blank = 0, all_ones(example.setup.table.width)
    wipes = any(row in blank for each in tables for row in (each.center, *each.registers))
    masks = [play.source in (RED if play.operator == "and" else BLACK) for play in plays]
    return not wipes, any(masks), len({play.operator for play in plays})
