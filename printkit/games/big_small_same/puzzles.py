"""Puzzles for a pencil: the plays are chosen first, and then piles that they would take."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import islice
from random import Random

from printkit.errors import Clash, InputError, Problem
from printkit.frozen import frozen
from printkit.games.big_small_same.cards import (
    COMPARISONS,
    LEVELS,
    PLAY_PILES,
    SETS,
    Deck,
    Level,
    reaches,
)
from printkit.games.big_small_same.challenges import Challenge, replay
from printkit.games.big_small_same.plays import Play, in_order, plays_from, values_taken
from printkit.games.big_small_same.solver import State, is_won, moves_from, solve
from printkit.games.hands import without
from printkit.games.puzzles import MOST_ANSWERS, Idea, Line, Puzzle, answers_that_teach

IDEA_OF_CARD = {"greater": "compare", "less": "compare", "equal": "equal"}
IDEA_OF_CARD |= {"not": "not", "wild": "wild", "times2": "times2", "mod2": "mod2"}
IDEA_OF_CARD |= dict.fromkeys(SETS, "sets")
IDEA_OF_CARD |= dict.fromkeys(("plus1", "minus1", "plus2", "minus2"), "sums")

_TAUGHT_AT: dict[str, Level] = {
    # Without piles, a die needs "equal" only if both test cards are alike, and then in any order.
    **dict.fromkeys(("compare", "turns", "piles", "equal", "collect"), "die"),
    "tandem": "tandem",
    **dict.fromkeys(("not", "wild"), "not"),
    "sets": "sets",
    **dict.fromkeys(("sums", "times2", "mod2"), "arithmetic"),
    "long": "tandem",
}
"""In the order of the book."""
_BUILDS_ON = {"tandem": "equal", "wild": "not"}
_LONG = 4
_PARS = {"compare": range(1, 2), "long": range(_LONG, _LONG + 1)}
_PARS |= {"turns": range(2, 3), "piles": range(2, _LONG), "equal": range(2, _LONG)}
_ANY_PAR = range(1, _LONG)
# What half a page has room for, across.
_MOST_IN_PILES, _LARGEST_HAND = 7, 6
_TRIES_AT_PILES, _TRIES_AT_A_LINE = 4, 40


def ideas_in(start: Challenge, line: Line) -> set[str]:
    """Those of its cards, its length, and whether it digs into a pile or leaves cards."""
    end = replay(start, line)[-1]
    depths = [len(was) - len(now) for was, now in zip(start.piles, end.piles, strict=True)]
    shown = {"turns": len(line) > 1, "piles": max(depths) > 1, "collect": any(end.piles)}
    shown["long"] = len(line) >= _LONG
    return {idea for idea, used in shown.items() if used}.union(*map(_ideas_of, line))


@cache
def _ideas_of(play: Play) -> frozenset[str]:
    ideas = frozenset(IDEA_OF_CARD[card] for card in (*play.signs, *play.cards))
    return ideas | {"tandem"} if play.signs[1:] and play.signs[0] in COMPARISONS else ideas


@frozen
class PuzzleDealer:
    deck: Deck
    most_deals = 60_000 // _TRIES_AT_A_LINE

    @property
    def par_rises_after(self) -> tuple[int, int]:
        """The youngest keep to two plays for longer."""
        return 3, 22 if reaches(self.deck.level, "tandem") else 30

    @property
    def ideas(self) -> list[Idea]:
        held = self._supply([*_TAUGHT_AT], 1)
        if not {"greater", "less"} <= {*held}:
            raise InputError(self.shortage("a puzzle book starts with the cards greater and less."))
        lacking = {*IDEA_OF_CARD.values()} - {IDEA_OF_CARD[card] for card in held}
        if self.deck.numbers.count(1) < 2:  # no play card is ever the same as the test card
            lacking |= {"equal", "not"}
        lacking |= {idea for idea, first in _BUILDS_ON.items() if first in lacking}
        if len(held) < 2 * _LONG:
            lacking.add("long")
        return [
            Idea(name, _PARS.get(name, _ANY_PAR))
            for name, level in _TAUGHT_AT.items()
            if reaches(self.deck.level, level) and name not in lacking
        ]

    def _supply(self, known: Sequence[str], par: int) -> list[str]:
        """A die can show any face in every play."""
        cards = [*COMPARISONS] * par if self.deck.level == "die" else self._operations
        return [card for card in cards if IDEA_OF_CARD[card] in known]

    @cached_property
    def _operations(self) -> list[str]:
        return self.deck.operations

    def _level(self, known: Sequence[str]) -> Level:
        """The lowest that has these ideas, so that the rules allow no play yet to be taught."""
        least: Level = "die" if self.deck.level == "die" else "basic"
        return max([least, *(_TAUGHT_AT[idea] for idea in known)], key=LEVELS.index)

    def deal(self, known: Sequence[str], par: int, random: Random, example: bool) -> Puzzle | None:
        """It keeps to its plays for many tries, or those easiest to deal would fill a chapter."""
        level, supply = self._level(known), self._supply(known, par)
        line = _some_plays(supply, level, tuple(known), par, random, example)
        if not line:
            return None
        hand = supply if level == "die" else _with_spares(line, supply, random, example)
        if (level != "die" and len(hand) > _LARGEST_HAND) or len({*hand} & {*SETS}) > 1:
            return None
        found = None
        for _ in range(_TRIES_AT_A_LINE):
            start = self._position(line, hand, level, known, random, example)
            found = (start and _proved(start, line, known, example)) or found
            if found and not found.answers[1:]:
                break
        return found

    def _position(
        self,
        line: Sequence[Play],
        hand: Sequence[str],
        level: Level,
        known: Sequence[str],
        random: Random,
        example: bool,
    ) -> Challenge | None:
        """One that the line wins."""
        deck, par = self.deck, len(line)
        sets = {name: tuple(sorted(random.sample(deck.values, 2))) for name in SETS if name in hand}
        numbers = random.sample(deck.numbers, len(deck.numbers))
        tests, numbers = tuple(numbers[:par]), numbers[par:]
        taken = [values_taken(*each, sets) for each in zip(line, tests, strict=True)]
        deepest = par if "piles" in known else 1
        tries = (_piles(taken, list(numbers), deepest, random) for _ in range(_TRIES_AT_PILES))
        piles = next(filter(None, tries), None)
        if not piles:
            return None
        wanted = None
        if known[-1] == "collect" or ("collect" in known and not example and random.random() < 0.3):
            wanted = frozenset(pile[-1] for pile in random.sample(piles, min(par, 2)))
            min(piles, key=len).append(random.choice(deck.values))
        start = Challenge(level, (*map(tuple, piles),), tests, (*hand,), (*sets.items(),), wanted)
        return start if self._can_be_shown(start) else None

    def _can_be_shown(self, start: Challenge) -> bool:
        """With the deck, and with each wanted number on one card, which the book marks."""
        cards = [value for pile in start.piles for value in pile]
        return (
            not Counter(start.numbers) - Counter(self.deck.numbers)
            and len(cards) <= _MOST_IN_PILES
            and all(cards.count(value) == 1 for value in start.wanted or ())
            and len({*start.showing}) > 1
        )

    def likeness(self, position: Challenge) -> Hashable:
        return tuple(sorted(position.piles)), position.tests

    def solved(self, puzzle: Puzzle) -> Line:
        for line in puzzle.answers:
            replay(puzzle.position, line)
        return solve(puzzle.position).plays

    def shortage(self, message: str) -> Problem:
        fix = "Add cards, raise deck.highest, or leave puzzle-book out of materials."
        return Clash(f"{message} {fix}", "deck.counts", causes=("deck.highest",))


def _proved(
    start: Challenge, line: Sequence[Play], known: Sequence[str], example: bool
) -> Puzzle | None:
    par = len(line)
    # Without piles, one sign twice is the only answer just when the first play is forced.
    may_be_forced = example or ("piles" not in known and len({*line}) == 1)
    if not may_be_forced and par > 1 and _is_forced(start):
        return None
    # With a test card for each play of par, one win too many is enough to rule it out.
    wins = islice(_wins(start, (start.piles, start.hand, start.wanted)), MOST_ANSWERS + 1)
    answers = answers_that_teach(list(wins), partial(ideas_in, start), known, par)
    return Puzzle(start, answers, _choices(start.hand, start.level, par)) if answers else None


def _some_plays(
    supply: Sequence[str],
    level: Level,
    known: tuple[str, ...],
    par: int,
    random: Random,
    example: bool,
) -> list[Play]:
    """One shows the chapter's idea, if a play can. Most of the others are single cards."""
    line: list[Play] = []
    for _ in range(par):
        every, new, plain = _options(frozenset(supply), level, known)
        if example:  # it shows its own idea with plain comparisons alone
            every = [play for play in every if _ideas_of(play) <= {known[-1], "compare", "equal"}]
            new = [play for play in new if play in every]
        if not every:
            return []
        if known[-1] == "equal":  # or it would too often be played first, and last as well
            plain = [play for play in plain if play not in new]
        usual = plain if random.random() < 0.7 else every
        line.append(random.choice((usual if line else new or usual) or every))
        supply = without(supply, line[-1].cards)
    random.shuffle(line)
    return line


@lru_cache(maxsize=1024)
def _options(
    cards: frozenset[str], level: Level, known: tuple[str, ...]
) -> tuple[list[Play], list[Play], list[Play]]:
    """The plays that have been taught, those that suit the chapter, and the plain comparisons."""
    every = [play for play in plays_from(cards, level) if _ideas_of(play) <= {*known}]
    plain = [play for play in every if play.cards[0] in COMPARISONS and not play.cards[1:]]
    if known[-1] == "long":
        return every, [play for play in every if play not in plain], plain
    return every, [play for play in every if known[-1] in _ideas_of(play)], plain


def _with_spares(
    line: Sequence[Play], supply: Sequence[str], random: Random, example: bool
) -> list[str]:
    """The line's cards, with `>` and `<` and, where there is room, one card more."""
    needed = [card for play in line for card in play.cards]
    # The wild is needed only where the card that it stands for is missing.
    usual = {"greater", "less"} - {play.wild for play in line}
    hand = list(in_order([*needed, *usual.difference(needed)]))
    if len(hand) > len(needed) and {*supply} == usual:
        return hand  # a larger hand would give away that one sign is played twice
    spare = sorted(card for card in {*without(supply, hand)} if hand.count(card) < 2)
    if spare and len(line) > 1 and not example and len(hand) < _LARGEST_HAND:
        hand.append(random.choice(spare))
    return hand


def _piles(
    taken: Sequence[frozenset[int]], numbers: list[int], deepest: int, random: Random
) -> list[list[int]]:
    """Piles that plays which take these values would clear, each taking something.

    Their cards come out of the shuffled `numbers`.
    """
    turns = range(len(taken))
    # One deep pile is what rules out a shorter win.
    depths = [random.randint(max(1, deepest - 1), deepest)]
    depths += (random.randint(1, min(deepest, 2)) for _ in range(PLAY_PILES - 1))
    times = [sorted(random.sample(turns, depth)) for depth in random.sample(depths, PLAY_PILES)]
    if {*turns} - {turn for each in times for turn in each}:
        return []
    piles: list[list[int]] = [[] for _ in times]
    for pile, own in zip(piles, times, strict=True):
        for before, turn in zip([-1, *own], own, strict=False):
            # While it lies on top, no earlier play may take it.
            fitting = taken[turn].difference(*taken[before + 1 : turn])
            if (value := next(filter(fitting.__contains__, numbers), None)) is None:
                return []
            numbers.remove(value)
            pile.append(value)
    return piles


def _is_forced(start: Challenge) -> bool:
    """Whether only one first play takes anything, so that there is nothing to decide."""
    return len([*moves_from(start, (start.piles, start.hand, start.wanted), start.tests[0])]) < 2


def _wins(start: Challenge, state: State, before: Line = ()) -> Iterator[Line]:
    if is_won(state):
        yield before
    elif len(before) + _fewest_plays(state) <= len(start.tests):
        for play, after in moves_from(start, state, start.tests[len(before)]):
            yield from _wins(start, after, (*before, play))


def _fewest_plays(state: State) -> int:
    """A play takes one card of a pile at most."""
    piles, _, wanted = state
    if wanted is None:
        return max(map(len, piles))
    return max(n for pile in piles for n, value in enumerate(pile, 1) if value in wanted)


@cache
def _choices(hand: tuple[str, ...], level: Level, plays: int) -> int:
    if not plays:
        return 1
    rests = (in_order(without(hand, play.cards)) for play in plays_from(hand, level))
    return sum(_choices(rest, level, plays - 1) for rest in rests)
