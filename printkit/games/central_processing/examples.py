"""The worked example that the reference sheet and the guide teach from."""

from contextlib import suppress
from functools import lru_cache

from printkit.errors import InputError
from printkit.games.central_processing.cards import Deck, mirrored
from printkit.games.central_processing.generator import Request, feasible_pars, generate_one
from printkit.games.central_processing.plays import Play, Seating, Table
from printkit.games.central_processing.setups import ProvedSetup, Setup, check_proof
from printkit.seeds import random_for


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
def example_for(deck: Deck, seating: Seating) -> ProvedSetup:
    """The worked example or, for a deck that lacks its cards, one like it if there is any."""
    example = worked_example(seating)
    if not deck.holds([card for hand in example.setup.hands or () for card in hand]):
        request = Request(par=range(1, example.par + 1), seating=seating, deck=deck)
        with suppress(InputError):
            return generate_one(request, feasible_pars(request)[-1], random_for("example"), set())
    return example
