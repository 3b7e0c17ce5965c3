"""Puzzles for a pencil: the plays are chosen first, and then piles that they would take."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from printkit.errors import Clash, InputError, Problem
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
from printkit.games.big_small_same.solver import solve
from printkit.games.hands import without
from printkit.games.puzzles import Idea, Line, Puzzle, answers_that_teach

IDEA_OF_CARD = {"greater": "compare", "less": "compare", "equal": "equal"}
IDEA_OF_CARD |= {"not": "not", "wild": "wild", "times2": "times2", "mod2": "mod2"}
IDEA_OF_CARD |= dict.fromkeys(SETS, "sets")
IDEA_OF_CARD |= dict.fromkeys(("plus1", "minus1", "plus2", "minus2"), "sums")

_TAUGHT_AT: dict[str, Level] = {
    **dict.fromkeys(("compare", "turns", "equal", "piles", "collect"), "die"),
    "tandem": "tandem",
    **dict.fromkeys(("not", "wild"), "not"),
    "sets": "sets",
    **dict.fromkeys(("sums", "times2", "mod2"), "arithmetic"),
}
"""In the order of the book."""
_PARS = {"compare": range(1, 2), **dict.fromkeys(("turns", "equal"), range(2, 4))}
_PARS |= {"piles": range(2, 5), "collect": range(1, 5)}
_ANY_PAR = range(1, 5)
# What half a page has room for, across.
_DEEPEST, _MOST_IN_PILES, _LARGEST_HAND = 3, 7, 6


def ideas_in(start: Challenge, line: Line) -> set[str]:
    """Those of its cards, and whether it takes a second turn, digs into a pile or leaves cards."""
    end = replay(start, line)[-1]
    depths = [len(was) - len(now) for was, now in zip(start.piles, end.piles, strict=True)]
    shown = {"turns": len(line) > 1, "piles": max(depths) > 1, "collect": any(end.piles)}
    return {idea for idea, used in shown.items() if used}.union(*map(_ideas_of, line))


def _ideas_of(play: Play) -> set[str]:
    ideas = {IDEA_OF_CARD[card] for card in (*play.signs, *play.cards)}
    return ideas | {"tandem"} if play.signs[1:] and play.signs[0] in COMPARISONS else ideas


@dataclass(frozen=True)
class PuzzleDealer:
    deck: Deck
    most_deals = 20_000

    @property
    def par_rises_after(self) -> tuple[int, ...]:
        """The youngest stop at three plays."""
        return (3, 20, 36) if reaches(self.deck.level, "tandem") else (3, 24)

    @property
    def ideas(self) -> list[Idea]:
        held = self._supply([*_TAUGHT_AT], 1)
        if not {"greater", "less"} <= {*held}:
            raise InputError(self.shortage("a puzzle book starts with the cards greater and less."))
        lacking = {*IDEA_OF_CARD.values()} - {IDEA_OF_CARD[card] for card in held}
        lacking |= {"tandem"} if "equal" in lacking else set()
        return [
            Idea(name, _PARS.get(name, _ANY_PAR))
            for name, level in _TAUGHT_AT.items()
            if reaches(self.deck.level, level) and name not in lacking
        ]

    def _supply(self, known: Sequence[str], par: int) -> list[str]:
        """A die can show any face in every play."""
        cards = [*COMPARISONS] * par if self.deck.level == "die" else self.deck.operations
        return [card for card in cards if IDEA_OF_CARD[card] in known]

    def _level(self, known: Sequence[str]) -> Level:
        """The lowest that has these ideas, so that the rules allow no play yet to be taught."""
        least: Level = "die" if self.deck.level == "die" else "basic"
        return max([least, *(_TAUGHT_AT[idea] for idea in known)], key=LEVELS.index)

    def deal(self, known: Sequence[str], par: int, random: Random, example: bool) -> Puzzle | None:
        deck, level, supply = self.deck, self._level(known), self._supply(known, par)
        if not (line := _some_plays(supply, level, known, par, random)):
            return None
        hand = supply if level == "die" else _with_spares(line, supply, random, example)
        members = sorted({*deck.members})
        sets = {name: tuple(sorted(random.sample(members, 2))) for name in SETS if name in hand}
        tests = tuple(random.choices(deck.values, k=par))
        taken = [values_taken(*each, sets) for each in zip(line, tests, strict=True)]
        piles = _piles(taken, deck.values, _DEEPEST if "piles" in known else 1, random)
        if not piles or (level != "die" and len(hand) > _LARGEST_HAND) or len(sets) > 1:
            return None
        wanted = None
        if known[-1] == "collect" or ("collect" in known and random.random() < 0.3):
            wanted = frozenset(pile[-1] for pile in random.sample(piles, min(par, 2)))
            random.choice(piles).append(random.choice(deck.values))
        start = Challenge(level, (*map(tuple, piles),), tests, (*hand,), (*sets.items(),), wanted)
        if not self._can_be_shown(start) or (par > 1 and not example and _is_forced(start)):
            return None
        answers = answers_that_teach(list(_wins(start)), partial(ideas_in, start), known, par)
        return Puzzle(start, answers, _choices(start.hand, level, par)) if answers else None

    def _can_be_shown(self, start: Challenge) -> bool:
        """With the deck, and with each wanted number on one card, so that the card can be marked."""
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


def _some_plays(
    supply: Sequence[str], level: Level, known: Sequence[str], par: int, random: Random
) -> list[Play]:
    """One shows the chapter's idea, if a play can. Most of the others are single cards."""
    line: list[Play] = []
    for _ in range(par):
        options = [play for play in plays_from(supply, level) if _ideas_of(play) <= {*known}]
        new = [play for play in options if known[-1] in _ideas_of(play) and not line]
        plain = [play for play in options if play.cards[0] in COMPARISONS and not play.cards[1:]]
        if not options:
            return []
        line.append(random.choice(new or (plain if random.random() < 0.7 else []) or options))
        supply = without(supply, line[-1].cards)
    random.shuffle(line)
    return line


def _with_spares(line: Line, supply: Sequence[str], random: Random, example: bool) -> list[str]:
    """The line's cards, with both `>` and `<` and, where there is room, one card more."""
    needed = Counter(card for play in line for card in play.cards)
    hand = list((needed | Counter(("greater", "less"))).elements())
    spare = sorted({*without(supply, hand)})
    if spare and len(line) > 1 and not example and len(hand) < _LARGEST_HAND:
        hand.append(random.choice(spare))
    return hand


def _piles(
    taken: Sequence[frozenset[int]], values: range, deepest: int, random: Random
) -> list[list[int]]:
    """Piles that plays which take these values would clear, each play taking something."""
    turns = range(len(taken))
    times = [
        sorted(random.sample(turns, random.randint(1, min(deepest, len(turns)))))
        for _ in range(PLAY_PILES)
    ]
    if {*turns} - {turn for each in times for turn in each}:
        return []
    piles: list[list[int]] = [[] for _ in times]
    for pile, own in zip(piles, times, strict=True):
        for before, turn in zip([-1, *own], own, strict=False):
            # While it lies on top, no earlier play may take it.
            fitting = taken[turn].intersection(values).difference(*taken[before + 1 : turn])
            if not fitting:
                return []
            pile.append(random.choice(sorted(fitting)))
    return piles


def _legal(table: Challenge) -> list[Play]:
    return [play for play in plays_from(table.hand, table.level) if table.taken_by(play)]


def _is_forced(start: Challenge) -> bool:
    """Whether only one first play takes anything, so that there is nothing to decide."""
    return len(_legal(start)) < 2


def _wins(table: Challenge, before: Line = ()) -> Iterator[Line]:
    if table.won:
        yield before
    elif table.tests:
        for play in _legal(table):
            yield from _wins(table.after(play), (*before, play))


@cache
def _choices(hand: tuple[str, ...], level: Level, plays: int) -> int:
    if not plays:
        return 1
    rests = (in_order(without(hand, play.cards)) for play in plays_from(hand, level))
    return sum(_choices(rest, level, plays - 1) for rest in rests)
