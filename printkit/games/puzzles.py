"""A book of puzzles for any game: chapters that each bring in one idea, and how they are filled."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple, Protocol

from printkit.errors import InputError, Problem
from printkit.frozen import frozen
from printkit.progress import Progress, tracked
from printkit.seeds import random_for

PUZZLES = 40
MOST_ANSWERS = 2
"""So that the book can print them all."""
_PATIENCE = 3
"""After each so many puzzles that it has passed over, a chapter puts up with one more blemish."""

Line = tuple[Any, ...]
"""A game's plays, in order."""


@frozen
class Puzzle:
    position: Any
    """The game's own value."""
    answers: tuple[Line, ...]
    """Every win in par plays. The first is the solver's."""
    choices: int
    """How many lines of par plays the hand allows: what a guess has to choose from."""
    trick: Hashable = None
    """What its answer shares with others that one knack would solve, where that matters."""

    @property
    def par(self) -> int:
        return len(self.answers[0])


class Chapter(NamedTuple):
    idea: str
    example: Puzzle
    puzzles: tuple[Puzzle, ...]


class Idea(NamedTuple):
    name: str
    pars: range
    """Those at which a puzzle can turn on it, with only the ideas before it."""


class Dealer(Protocol):
    """A game's puzzles for one deck. The last of the `known` ideas is the chapter's own."""

    @property
    def ideas(self) -> Sequence[Idea]:
        """In the order of the book. Raises InputError if the deck cannot start one."""

    @property
    def most_deals(self) -> int:
        """For one puzzle."""

    @property
    def par_rises_after(self) -> Sequence[int]:
        """The numbers of puzzles."""

    def deal(self, known: Sequence[str], par: int, random: Random, example: bool) -> Puzzle | None:
        """One that `answers_that_teach` accepts, if a single deal gives any."""

    def likeness(self, position: Any) -> Hashable:
        """The same for two positions that a child would take for one."""

    def solved(self, puzzle: Puzzle) -> Line:
        """The solver's win. Raises IllegalMoveError unless a plain replay accepts every answer."""

    def shortage(self, message: str) -> Problem:
        """The message, with what to change."""


def answers_that_teach(
    wins: Collection[Line], ideas_in: Callable[[Line], set[str]], known: Sequence[str], par: int
) -> tuple[Line, ...]:
    """The shortest of all a position's wins, or none if it does not suit the chapter.

    No win of any length may do without the new idea, and no answer may need a later one.
    """
    answers = tuple(line for line in wins if len(line) <= par)
    suits = (
        len(answers) <= MOST_ANSWERS
        and all(len(line) == par and ideas_in(line) <= {*known} for line in answers)
        and all(known[-1] in ideas_in(line) for line in wins)
    )
    return answers if suits else ()


def chapters(dealer: Dealer, seed: str, progress: Progress) -> Iterator[Chapter]:
    """Par never falls, and nor do the choices among one chapter's puzzles of one par."""
    ideas, taken = dealer.ideas, set[Hashable]()
    outline = list(zip(ideas, _pars(ideas, dealer.par_rises_after), strict=True))
    for count, (idea, pars) in enumerate(tracked(outline, "Proving puzzles", progress), 1):
        hunt = _Hunt(dealer, [each.name for each in ideas[:count]], taken)
        example = hunt.find(idea.pars[0], random_for(seed, "example", idea.name), example=True)
        found = [
            hunt.find(par, random_for(seed, "puzzle", idea.name, index))
            for index, par in enumerate(pars)
        ]
        # They were found with answers taking turns, which a child would notice.
        random_for(seed, "order", idea.name).shuffle(found)
        found.sort(key=lambda puzzle: (puzzle.par, puzzle.choices))
        yield Chapter(idea.name, example, tuple(found))


def _pars(ideas: Sequence[Idea], rises_after: Sequence[int]) -> Iterator[list[int]]:
    """Each chapter's. Where the puzzles do not share out evenly, the later chapters get more."""
    done = 0
    for index, idea in enumerate(ideas):
        count = (PUZZLES + index) // len(ideas)
        due = (1 + sum(n >= last for last in rises_after) for n in range(done, done + count))
        yield [min(max(par, idea.pars[0]), idea.pars[-1]) for par in due]
        done += count


@dataclass
class _Hunt:
    """For one chapter's puzzles."""

    dealer: Dealer
    known: Sequence[str]
    taken: set[Hashable]
    answers: Counter[Line] = field(default_factory=Counter)
    tricks: Counter[Hashable] = field(default_factory=Counter)

    def find(self, par: int, random: Random, example: bool = False) -> Puzzle:
        passed: list[Puzzle] = []
        for _ in range(self.dealer.most_deals):
            puzzle = self.dealer.deal(self.known, par, random, example)
            if puzzle is None or self.dealer.likeness(puzzle.position) in self.taken:
                continue
            if example or puzzle.choices >= 2 * len(puzzle.answers):
                passed.append(puzzle)
                if min(map(self._blemishes, passed)) <= len(passed) // _PATIENCE:
                    break
        if passed:
            return self._kept(min(passed, key=self._blemishes))
        message = (
            f"the puzzle book's chapter on '{self.known[-1]}' has too few puzzles of par {par}."
        )
        raise InputError(self.dealer.shortage(message))

    def _blemishes(self, puzzle: Puzzle) -> int:
        """One for each earlier puzzle with its answer; two for its trick, or a second answer."""
        repeats = max(self.answers[line] for line in puzzle.answers)
        repeats += 0 if puzzle.trick is None else 2 * self.tricks[puzzle.trick]
        return repeats + 2 * (len(puzzle.answers) - 1)

    def _kept(self, puzzle: Puzzle) -> Puzzle:
        self.taken.add(self.dealer.likeness(puzzle.position))
        self.answers.update(puzzle.answers)
        self.tricks[puzzle.trick] += 1
        others = list(puzzle.answers)
        others.remove(first := self.dealer.solved(puzzle))
        return replace(puzzle, answers=(first, *others))
