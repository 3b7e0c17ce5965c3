"""A play as someone wrote it, or why it cannot be made."""

import re
from collections.abc import Sequence

from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.stuck.words import Reader
from printkit.editions.stuck.query import last_held
from printkit.games.big_small_same.cards import ARITHMETIC, COMPARISONS, SETS, signs_at
from printkit.games.big_small_same.challenges import Challenge
from printkit.games.big_small_same.plays import CONDITIONS, Play
from printkit.typed import plainly

EXAMPLE = "less"
_NUMBERING = re.compile(r"^\s*[0-9]+[.)]\s")


def read_play(text: str, so_far: Sequence[Challenge], reader: Reader, names: Names) -> Play:
    """Raises ValueError, with the reason and what to do."""
    table = so_far[-1]
    if table.won:
        raise ValueError("the challenge is already won. Leave this play out.")
    if not table.tests:
        raise ValueError("the test cards have run out, so the challenge is over. Leave this out.")
    words = reader.play(_NUMBERING.sub("", plainly(text)))
    if "pass" in words:
        raise ValueError("in a challenge nobody passes, swaps or draws. Give only the plays.")
    cards = [word for word in words if not word.isdigit()]
    for card in (card for card in cards if card not in signs_at(table.level)):
        raise ValueError(f"level '{table.level}' has no {names.card(card)}. Check the card.")
    play = _play(cards, names)
    if not play.allowed_at(table.level):
        raise ValueError(f"at level '{table.level}' a play is one card. Give each by itself.")
    _check_held(play, so_far, names)
    test, taken = table.tests[0], table.taken_by(play)
    # A key names the test card first, and the puzzle book only the cards taken.
    named = [int(word) for word in words if word.isdigit()]
    if named and named[0] != test and sorted(named) != sorted(taken):
        takes = ", ".join(map(str, taken)) or "nothing"
        raise ValueError(
            f"the test card is now {test}, not {named[0]}, and this play takes {takes}."
            " Is a play missing before it?"
        )
    if not taken:
        raise ValueError(
            f"it takes nothing, and a play must take something. The test card is {test}, and the"
            f" play cards are {', '.join(map(str, table.showing))}. Check the plays so far."
        )
    return play


def _play(cards: list[str], names: Names) -> Play:
    """The wild stands for the sign that follows it."""
    signs = tuple(card for card in cards if card != "wild")
    if cards.count("wild") > 1:
        raise ValueError("a play has one wild at most. Check the cards.")
    if cards[-1:] == ["wild"]:
        raise ValueError("say what the wild stands for, as in 'wild as less'.")
    wild = cards[cards.index("wild") + 1] if "wild" in cards else ""
    if wild not in ("", "not", *COMPARISONS):
        raise ValueError(f"the wild stands for >, <, == or !, never for {names.card(wild)}.")
    if not signs:
        raise ValueError(f"there is no card in it. Write a play such as '{EXAMPLE}'.")
    if len(signs) > 2:
        raise ValueError(f"a play is one card or two, not {len(signs)}. Give each play by itself.")
    if signs not in CONDITIONS and signs[::-1] not in CONDITIONS:
        raise ValueError(_why_not(signs, names))
    return Play(signs, wild)


def _why_not(signs: tuple[str, ...], names: Names) -> str:
    said = " and ".join(map(names.card, signs))
    if len(signs) == 1:
        return f"{said} is never played alone. Add its other card, as in '{signs[0]} less'."
    if signs[0] == signs[1]:
        rule = "The two cards of a play differ"
    elif {*signs} & {*ARITHMETIC}:
        rule = "An arithmetic card goes with one of >, < and =="
    elif {*signs} & {*SETS}:
        rule = "A set is played alone, or with !"
    else:
        rule = "Only == joins another comparison"
    return f"{said} do not go together. {rule}."


def _check_held(play: Play, so_far: Sequence[Challenge], names: Names) -> None:
    hand = so_far[-1].hand
    for card in (card for card in play.cards if card not in hand):
        left = f"The hand has {', '.join(map(names.card, hand)) or 'nothing left'}."
        if gone := last_held(card, [table.hand for table in so_far]):
            raise ValueError(f"{names.card(card)} was already used, in play {gone}. {left}")
        raise ValueError(f"{names.card(card)} is not in the hand, and nothing is drawn. {left}")
