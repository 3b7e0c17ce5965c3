from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from printkit.games.big_small_same import (
    LEVELS,
    Challenge,
    Deck,
    Request,
    decode,
    encode,
    generate,
    solve,
)
from printkit.games.big_small_same.plays import plays_at
from printkit.games.proof import IllegalMoveError


def fewest_plays(challenge):
    """Every sequence of plays, by the plain rules."""
    tables = {challenge}
    for depth in range(len(challenge.tests) + 1):
        if any(table.won for table in tables):
            return depth
        earlier, tables = tables, set()
        for table in earlier:
            for play in plays_at(table.level):
                with suppress(IllegalMoveError):
                    tables.add(table.after(play))
    return None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("highest", [5, 10])
def test_par_is_exact_and_the_deck_can_lay_it_out(level, highest):
    deck = Deck(level, highest)
    for proved in generate(Request(deck, par=range(1, 5)), 12):
        challenge = proved.challenge
        assert fewest_plays(challenge) == proved.par
        assert decode(encode(challenge).lower()) == challenge
        assert not Counter(challenge.numbers) - Counter(deck.numbers)
        assert level == "die" or not Counter(challenge.hand) - Counter(deck.operations)
        assert not Counter(n for pair in challenge.sets.values() for n in pair) - Counter(
            deck.members
        )
        if level not in ("die", "basic"):
            assert not all(
                play.allowed_at(LEVELS[LEVELS.index(level) - 1]) for play in proved.solution
            )
        poorer = replace(challenge, hand=challenge.hand[1:])
        assert (len(solve(poorer).plays) or None) == fewest_plays(poorer)


def test_a_printed_code_keeps_its_meaning():
    challenge = Challenge(
        "sets",
        ((7, 9), (4,), (10, 1, 2)),
        (3, 7, 5),
        ("less", "not", "wild", "set_b"),
        (("set_b", (3, 7)),),
        frozenset({1, 9}),
    )
    assert decode("MG2H-PAEW-3973-TP75-3B") == challenge
