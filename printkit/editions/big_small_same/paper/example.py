"""The game that the reference pictures: dealt from the deck itself, and played by the engine."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.editions.big_small_same.paper.faces import AMBIGUOUS
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import ARITHMETIC, Deck
from printkit.games.big_small_same.plays import CONDITIONS, Play, Sets
from printkit.games.big_small_same.together.race import Course, Race
from printkit.games.big_small_same.turns import Game, Rules
from printkit.seeds import random_for

_DEALS, _GAMES = 300, 40
_UNEQUAL = ("greater", "less")


class Spread(NamedTuple):
    """The face-up cards. A pile that is gone has None."""

    test: int
    showing: Sequence[int | None]


@frozen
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


def _spread(game: Game | Race) -> Spread:
    if isinstance(game, Race):
        return Spread(game.test, tuple(game.showing))
    return Spread(game.test, [pile[-1] if pile else None for pile in game.piles])


def first_turn(rules: Rules) -> Turn:
    level = rules.deck.level
    return _clearest((_played(game, level) for game in _deals(rules, _DEALS)), level)


def first_race_turn(deck: Deck, course: Course) -> Turn:
    races = (Race(deck, course, random_for("reference", n)) for n in range(_DEALS))
    return _clearest((_played(race, deck.level) for race in races), deck.level)


def _clearest(turns: Iterable[Turn], level: str) -> Turn:
    """It takes two cards and leaves one, and needs the level's own idea."""

    def merits(turn: Turn) -> tuple[object, ...]:
        if (play := turn.play) is None:
            return (False,)
        before, after = ({each.test, *each.showing} for each in (turn.before, turn.after))
        return (
            True,
            _teaches(play, level),
            not play.wild,
            not all(turn.taken),
            level in ("die", "basic") or _matters(play, turn),
            len({*turn.before.showing}),
            sum(turn.taken),
            len(before),
            "greater" in play.signs,
            len(before | after),
            not before & {*AMBIGUOUS},
            len({*turn.hand}),
        )

    return max(turns, key=merits)


def _teaches(play: Play, level: str) -> bool:
    """Whether it is the plainest kind of play that the level adds."""
    if level in ("die", "basic"):
        return play.signs == ("greater",)
    harder = play.signs[0] == "mod2" or ("not" in play.signs and play.signs[-1] not in _UNEQUAL)
    return CONDITIONS[play.signs] == level and not harder


def _matters(play: Play, turn: Turn) -> bool:
    """Whether a child who missed the level's idea would take other cards."""
    test, showing = turn.before
    if play.signs[0] in ARITHMETIC:
        plain = Play(play.signs[1:])
        return [plain.takes(n or 0, test) for n in showing] != list(turn.taken)
    return test in showing and test not in turn.sets.get(play.signs[-1], ())


def _played(game: Game | Race, level: str) -> Turn:
    before, hand = _spread(game), tuple(game.hand)
    play = max(game.options(), key=lambda each: _teaches(each, level), default=None)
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
