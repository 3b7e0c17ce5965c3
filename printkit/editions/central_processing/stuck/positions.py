"""A position that someone typed: whole, or as changes to a code's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args

from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.sections import parse_card
from printkit.editions.central_processing.stuck.words import Reader
from printkit.editions.stuck.query import Query
from printkit.errors import InputError, Problem
from printkit.games.central_processing.cards import (
    CARDS,
    HAND_SIZE,
    LEAST_WIDTH,
    MOST_OF_A_CARD,
    WIDTH,
    Deck,
    parse_bits,
    suits,
)
from printkit.games.central_processing.plays import SEATS, Rules, Seating, Table
from printkit.games.central_processing.setups import MOST_GOALS, Hands, Setup
from printkit.reading.values import parse_whole, pick

HAND_KEYS = {seat: f"hand_{seat}" for seat in SEATS}
POSITION_KEYS = ("goal", "center", *SEATS, *HAND_KEYS.values(), "seating", "rules", "count")


def read_position(query: Query, base: Setup | None, names: Names) -> Setup:
    """What the query leaves out is as in `base`. With none, the rows say how large the game is."""
    whole, base = base is None, base or _blank_for(query)
    table, players = base.table, base.table.players
    for seat in SEATS[len(players) :]:
        for key in query.position.keys() & {seat, HAND_KEYS[seat]}:
            raise InputError(
                Problem(f"this table has no player {seat.upper()}. Leave it out.", key)
            )
    needed = ["goal", "center", *players] if whole else []
    if base.hands is None and query.position.keys() & HAND_KEYS.values():
        needed += [HAND_KEYS[seat] for seat in players]
    reader = Reader(names, base.deck)
    values = query.read(
        {
            "goal": lambda key: _goals(query.each(key), table.width),
            **dict.fromkeys(("center", *SEATS), lambda k: parse_bits(query.text(k), table.width)),
            **dict.fromkeys(HAND_KEYS.values(), lambda key: _hand(reader.cards(query.text(key)))),
            "seating": lambda key: pick(query.text(key), get_args(Seating)),
            "rules": lambda key: pick(query.text(key), get_args(Rules)),
            "count": lambda key: _counts(query.each(key), table.width),
        },
        needed,
    )
    hands: Hands | None = None
    if base.hands or "hand_a" in values:
        dealt = dict(zip(players, base.hands or (), strict=False))
        hands = tuple(values.get(HAND_KEYS[seat], dealt.get(seat, ())) for seat in players)
    deck = _deck(base, values.get("count", {}), hands or (), whole)
    _check_hands(hands or (), deck, query, names)
    registers = [values.get(seat, row) for seat, row in zip(players, table.registers, strict=True)]
    center, seating = values.get("center", table.center), values.get("seating", table.seating)
    table = Table.of(center, registers, seating, table.width)
    return Setup(
        values.get("goal", base.goals), table, hands, values.get("rules", base.rules), deck
    )


def _blank_for(query: Query) -> Setup:
    """The commonest length is the game's, so that the one row with a slip in it gets the blame."""
    rows = (row for key in ("goal", "center", *SEATS) for row in query.each(key))
    lengths = Counter(len("".join(row.split())) for row in rows)
    width = next((n for n, _ in lengths.most_common() if LEAST_WIDTH <= n <= WIDTH), WIDTH)
    seated = (
        n for n, seat in enumerate(SEATS, 1) if query.position.keys() & {seat, HAND_KEYS[seat]}
    )
    table = Table.of(0, [0] * max(seated, default=1), width=width)
    return Setup((0,), table, deck=Deck.of({}, width))


def _goals(written: Sequence[str], width: int) -> tuple[int, ...]:
    if not 1 <= len(written) <= MOST_GOALS:
        raise ValueError(f"expected 1 to {MOST_GOALS} goals, not {len(written)}.")
    return tuple(parse_bits(goal, width) for goal in written)


def _hand(cards: tuple[str, ...]) -> tuple[str, ...]:
    if len(cards) > HAND_SIZE:
        raise ValueError(f"a hand holds at most {HAND_SIZE} cards, not {len(cards)}. Remove some.")
    return cards


def _counts(written: Sequence[str], width: int) -> dict[str, int]:
    counts = {}
    for name, _, number in (each.partition("=") for each in written):
        colour = name.strip().lower()
        if colour in ("black", "red"):
            cards = [f"{colour}{bit + 1}" for bit in range(width)]
        elif not suits((cards := [parse_card(name)])[0], width):
            raise ValueError(f"a game of {width} bits has no {cards[0]}. Leave it out.")
        for card in cards:
            if len(cards) == 1 or card not in counts:  # a card's own count beats its colour's
                counts[card] = parse_whole(number, 0, MOST_OF_A_CARD)
    return counts


def _deck(base: Setup, counts: Mapping[str, int], hands: Hands, whole: bool) -> Deck:
    """With no code, it has the house cards that are in hand, and grows as a config's does."""
    held = Counter(card for hand in hands for card in hand if whole and card not in CARDS)
    try:
        deck = Deck.of({**base.deck.counts, **held, **counts}, base.deck.width)
    except ValueError as error:
        raise InputError(Problem(f"{error}. Remove some.", "count")) from None
    return deck.grown_for(len(base.table.players)) if whole else deck


def _check_hands(hands: Hands, deck: Deck, query: Query, names: Names) -> None:
    held = Counter(card for hand in hands for card in hand)
    for card in held - Counter(deck.cards):
        holders = (
            key for key, hand in zip(HAND_KEYS.values(), hands, strict=False) if card in hand
        )
        typed = [key for key in holders if key in query.position]
        message = (
            f"the hands hold {held[card]} of {names.card(card)}, and the deck has"
            f" {deck.counts.get(card) or 'none'}. Check each hand, or the deck's count."
        )
        raise InputError(Problem(message, typed[-1] if typed else "count"))
