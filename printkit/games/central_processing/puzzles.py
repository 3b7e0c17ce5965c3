"""Puzzles for one player and a pencil: a small hand is dealt, and all its lines are played out."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from random import Random

from printkit.errors import Clash, InputError, Problem
from printkit.frozen import frozen
from printkit.games.central_processing.cards import (
    BLACK,
    EVERY_OPERATOR,
    HOUSE_OPERATORS,
    OPERATORS,
    RED,
    SHIFTS,
    WITH_A_SOURCE,
    Deck,
    apply,
    difficulty,
    immediate_value,
    in_order,
    is_own_immediate,
    operator_count,
)
from printkit.games.central_processing.plays import Play, Table
from printkit.games.central_processing.setups import Setup, replay
from printkit.games.central_processing.solo import plays_and_rest
from printkit.games.central_processing.solver import solve
from printkit.games.hands import without
from printkit.games.puzzles import Idea, Line, Puzzle, answers_that_teach

_ORDER = ("or", "and", "register", "not", "xor", "house", "prepare", *HOUSE_OPERATORS, "long")
_LONG = 4
"""The plays of the last chapter, and the most operators that a hand has."""
_MOST_IMMEDIATES = 3
_PLAINEST = {"or": BLACK, "and": RED, "xor": BLACK}
"""The immediates with which an operator changes just one bit."""
_WIPING = {"or": RED, "nor": RED, "and": BLACK, "nand": BLACK}
"""Those with which it leaves only one, so that the goal gives the play away."""


def ideas_in(line: Line) -> set[str]:
    """Its operators, its length, and how it uses the register and immediates of one's own."""
    ideas = {idea for play in line for idea in _ideas_of(play)}
    return ideas | {"long"} if len(line) >= _LONG else ideas


@cache
def _ideas_of(play: Play) -> tuple[str, ...]:
    shown = {
        play.operator: True,
        "register": "own" in (play.source, play.target),
        "prepare": play.target == "own",
        "copy": play.source == "center",  # which no chapter teaches, so no answer may have it
        "house": is_own_immediate(play.source or ""),
    }
    return tuple(idea for idea, used in shown.items() if used)


@frozen
class PuzzleDealer:
    deck: Deck
    most_deals = 1_000
    par_rises_after = (7, 24)

    @property
    def ideas(self) -> list[Idea]:
        deck, held = self.deck, self.deck.operators
        first = next((name for name in _ORDER if name in held and name in WITH_A_SOURCE), None)
        if first is None or len(held) < 2 or len(self._immediates([])) < _MOST_IMMEDIATES:
            message = "a puzzle book needs two kinds of operator, one of which takes a source,"
            raise InputError(self.shortage(f"{message} and three kinds of immediate."))
        possible = {
            "register": True,
            "house": any(map(is_own_immediate, deck.immediates)),
            "prepare": len({*held} & {*OPERATORS}) > 2,
            "long": len(held) > 2 and operator_count(deck.cards) >= 2 * _LONG,
        }
        names = list(dict.fromkeys(n for n in (first, *_ORDER) if possible.get(n, n in held)))
        ideas = []
        for count, name in enumerate(names, 1):
            least = {"prepare": 2, "long": _LONG}.get(name, 1)
            # Plays of one operator can nearly always change places, or be made as one.
            most = min(_LONG - 1, len({*self._operators(names[:count])}))
            ideas.append(Idea(name, range(least, max(least, most) + 1)))
        return ideas

    def deal(self, known: Sequence[str], par: int, random: Random, example: bool) -> Puzzle | None:
        width, hand = self.deck.width, self._hand(known, par, random, example)
        center, own = (random.randrange(1, (1 << width) - 1) for _ in range(2))
        plain = example and known[-1] in ("xor", "not", "house", *SHIFTS)
        own *= "register" in known and not plain  # the book does not show an empty one
        wins: dict[int, list[Line]] = defaultdict(list)
        for line, row in _lines(hand, center, own, width):
            wins[row].append(line)
        # The example should show which two rows meet when the register is the target. Without
        # XOR, any two such plays could be made on the center instead.
        shows_a_source = example and known[-1] == "prepare" and "xor" in known
        found = [
            (goal, answers)
            for goal, lines in wins.items()
            if goal not in (center, own) and difficulty(goal, width)
            if (answers := answers_that_teach(lines, ideas_in, known, par))
            if not any(map(self._wipes, answers[0]))
            if not shows_a_source or answers[0][0].immediate
        ]
        if not found:
            return None
        goal, answers = random.choice(found)
        table = Table.of(center, [own], width=width)
        setup = Setup((goal,), table, (hand,), deck=self.deck)
        return Puzzle(setup, answers, _choices(hand, frozenset(known), par), _trick(answers[0]))

    def _wipes(self, play: Play) -> bool:
        """Unless the deck has no better card for the operator."""
        wiping = _WIPING.get(play.operator, ())
        wipes = play.target == "center" and play.source in wiping
        return wipes and not {*self._immediates([])} <= {*wiping}

    def _operators(self, known: Sequence[str]) -> list[str]:
        return [card for card in self.deck.cards if card in EVERY_OPERATOR and card in known]

    def _immediates(self, known: Sequence[str]) -> list[str]:
        return [c for c in self.deck.immediates if "house" in known or not is_own_immediate(c)]

    def _hand(
        self, known: Sequence[str], par: int, random: Random, example: bool
    ) -> tuple[str, ...]:
        """With the chapter's own card and, except in an example, an operator to spare."""
        idea, operators, immediates = known[-1], self._operators(known), self._immediates(known)
        random.shuffle(operators)
        random.shuffle(immediates)
        if idea in operators:
            operators = [idea, *without(operators, [idea])]
        # Different operators give more choice, but long lines of them can mostly be reordered.
        if par == 1 or random.random() < 1 / par:
            kinds = list(dict.fromkeys(operators))
            operators = [*kinds, *without(operators, kinds)] if par > 1 else kinds
        if idea == "house":
            needed = next(filter(is_own_immediate, immediates))
            immediates.sort(key=lambda card: card != needed)
        elif par == 1:
            immediates.sort(key=lambda card: card not in _PLAINEST.get(idea, ()))
        count = _MOST_IMMEDIATES - (par > 1 and "register" in known)
        if example and par < _LONG:
            count = int(idea in (*WITH_A_SOURCE, "house", "prepare"))
        return in_order([*operators[: min(par + (not example), _LONG)], *immediates[:count]])

    def likeness(self, position: Setup) -> Hashable:
        return position.table.center, position.goals

    def solved(self, puzzle: Puzzle) -> Line:
        for line in puzzle.answers:
            replay(puzzle.position, line)
        return solve(puzzle.position).plays

    def shortage(self, message: str) -> Problem:
        fix = "Add AND, OR, XOR, NOT, black or red cards, or leave puzzle-book out of materials."
        return Clash(f"{message} {fix}", "deck.counts", causes=("deck.immediates", "play.bits"))


def _trick(line: Line) -> Hashable:
    """How a long answer prepares the register. Short ones have too few ways to differ."""
    steps = tuple(bool(play.source) for play in line if play.target == "own")
    return steps if steps and len(line) > 2 else None


def _lines(
    hand: tuple[str, ...], center: int, own: int, width: int, before: Line = ()
) -> Iterator[tuple[Line, int]]:
    """Every line that the hand can pay for and that ends on the center, with what it leaves."""
    for play, left in plays_and_rest(hand):
        line, card = (*before, play), play.immediate
        if play.target == "center":
            row = apply(play.operator, center, immediate_value(card, width) if card else own, width)
            yield line, row
            yield from _lines(left, row, own, width, line)
        elif plays_and_rest(left):
            row = apply(play.operator, own, immediate_value(card, width) if card else center, width)
            yield from _lines(left, center, row, width, line)


def _choices(hand: tuple[str, ...], known: frozenset[str], plays: int) -> int:
    if not plays:
        return 1
    rests = (left for play, left in plays_and_rest(hand) if known.issuperset(_ideas_of(play)))
    return sum(_choices(left, known, plays - 1) for left in rests)
