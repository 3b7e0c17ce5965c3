"""The game that the reference pictures: dealt from the deck itself, and played by the engine."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printkit.editions.big_small_same.paper.faces import AMBIGUOUS
from printkit.games.big_small_same.cards import LEVELS
from printkit.games.big_small_same.plays import CONDITIONS, Play, Sets
from printkit.games.big_small_same.turns import Game, Rules
from printkit.seeds import random_for

_DEALS, _GAMES = 300, 40


class Spread(NamedTuple):
    """The face-up cards. A pile that is gone has None."""

    test: int
    showing: Sequence[int | None]


@dataclass(frozen=True)
class Turn:
    before: Spread
    hand: Sequence[str]
    sets: Sets
    play: Play | None
    """None if no deal was found in which the first player can take."""
    taken: Sequence[bool]
    after: Spread


class Outcome(NamedTuple):
    held: Sequence[Sequence[int]]
    winners: Sequence[int]


def _deals(rules: Rules, count: int) -> Iterator[Game]:
    """For two, whoever the kit is for. The seed plays no part, so every class has one sheet."""
    return (Game(replace(rules, players=2), random_for("reference", n)) for n in range(count))


def _spread(game: Game) -> Spread:
    return Spread(game.test, [pile[-1] if pile else None for pile in game.piles])


def first_turn(rules: Rules) -> Turn:
    """The clearest of many: it takes two cards and leaves one, with all the numbers different."""
    # Sets and sums do not read from left to right, so they wait for the tables.
    level = min(rules.deck.level, "not", key=LEVELS.index)

    def merits(turn: Turn) -> tuple[object, ...]:
        if (play := turn.play) is None:
            return (False,)
        before, after = ({each.test, *each.showing} for each in (turn.before, turn.after))
        return (
            True,
            CONDITIONS[play.signs] == level or (play.signs == ("greater",) and level == "basic"),
            not play.wild and play.allowed_at(level),
            not all(turn.taken),
            len(before),
            level != "die" or play.signs == ("greater",),
            sum(turn.taken),
            len(before | after),
            not before & {*AMBIGUOUS},
            len({*turn.hand}),
        )

    return max((_played(game, level) for game in _deals(rules, _DEALS)), key=merits)


def _played(game: Game, level: str) -> Turn:
    before, hand = _spread(game), tuple(game.hand)
    play = max(game.options(), key=lambda each: CONDITIONS[each.signs] == level, default=None)
    taken = game.take(play) if play else []
    return Turn(before, hand, game.sets, play, [n in taken for n in before.showing], _spread(game))


def outcome(rules: Rules) -> Outcome:
    """A game that ends in the usual way, with a winner who is plain to see."""
    for game in _deals(rules, _GAMES):
        while not game.ending:
            if options := game.options():
                game.take(max(options, key=lambda play: len(options[play])))
            else:
                game.pass_turn(game.hand[0] if game.may_swap else None)
        first, second = map(len, game.taken)
        clear = game.ending == "cleared" and second * 1.4 < first <= second * 2
        if game.ending == "sequence" if rules.win == "sequence" else clear:
            break
    return Outcome(game.taken, game.winners())
