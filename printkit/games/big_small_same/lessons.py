"""The unit's six short lessons, from bigger and smaller to `not`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from printkit.frozen import frozen
from printkit.games.big_small_same.cards import COMPARISONS, LEVELS, Level
from printkit.games.big_small_same.challenges import Challenge, each_play
from printkit.games.big_small_same.plays import Play, plays_from
from printkit.games.big_small_same.scope import STARTER, Scope
from printkit.games.big_small_same.solver import solve
from printkit.games.big_small_same.topics import TOPICS
from printkit.games.exercises import Question
from printkit.games.lessons import Curriculum, Lesson, Task

_STEPS = {"starter": 2, "example": 4, "game": 7, "practice": 4, "exit": 2, "close": 1}


@frozen
class Focus:
    """What makes a challenge one for a lesson. Its aim is always to clear the table."""

    level: Level
    cards: tuple[str, ...]
    """Those of its hands: operation cards that the class has met, or faces of the die."""
    highest: int
    deepest: int
    """The most cards in a pile."""
    shows: Callable[[Challenge, Sequence[Play]], bool]
    """Whether a challenge, with a shortest solution, turns on the lesson's idea."""

    def suits(self, challenge: Challenge, plays: Sequence[Play]) -> bool:
        return (
            challenge.level == self.level
            and challenge.wanted is None
            and {*challenge.hand} <= {*self.cards}
            and max(challenge.numbers) <= self.highest
            and max(map(len, challenge.piles)) <= self.deepest
            and self.shows(challenge, plays)
        )


def _wins_in(challenge: Challenge, plays: int) -> bool:
    return solve(replace(challenge, tests=challenge.tests[:plays])).status == "solved"


def _nothing_is_the_same(challenge: Challenge, plays: Sequence[Play]) -> bool:
    return {*challenge.tests}.isdisjoint(challenge.showing)


def _needs(card: str) -> Callable[[Challenge, Sequence[Play]], bool]:
    def shows(challenge: Challenge, plays: Sequence[Play]) -> bool:
        hand = tuple(each for each in challenge.hand if each != card)
        return not _wins_in(replace(challenge, hand=hand), len(plays))

    return shows


def _takes_several(challenge: Challenge, plays: Sequence[Play]) -> bool:
    """Every play takes more than one card, and the first also leaves one."""
    counts = [len(table.taken_by(play)) for table, play in each_play(challenge, plays)]
    return min(counts) > 1 and counts[0] < len(challenge.showing)


def _starts_with_the_best(challenge: Challenge, plays: Sequence[Play]) -> bool:
    """Another first play would take something too, but fewer cards, and would miss par."""
    options = plays_from(challenge.hand, challenge.level)
    rivals = [play for play in options if play != plays[0] and challenge.taken_by(play)]
    return bool(rivals) and all(
        len(challenge.taken_by(play)) < len(challenge.taken_by(plays[0]))
        and not _wins_in(challenge.after(play), len(plays) - 1)
        for play in rivals
    )


def _needs_a_pair(challenge: Challenge, plays: Sequence[Play]) -> bool:
    return not _wins_in(replace(challenge, level="basic"), len(plays))


def _are_neighbours(question: Question) -> bool:
    values = [term[0] for term in question.givens["terms"]]
    return bool(max(values) - min(values) < len(values))


def _lie_apart(question: Question) -> bool:
    """Of 1 to 5 it uses a 1, or the last pairs left might all have that as the smaller."""
    givens = question.givens
    return not _are_neighbours(question) and (givens["level"] > 1 or [1] in givens["terms"])


def _is_the_same(question: Question) -> bool:
    return bool(question.answer == "equal")


def _has_several(question: Question) -> bool:
    return len(question.answer) > 1


def _leaves_the_first(question: Question) -> bool:
    """The play that fits the first card is not the best."""
    givens = question.givens
    return not Play.parse(question.answer).takes(givens["cards"][0], givens["test"])


def _takes_the_same(question: Question) -> bool:
    return question.givens["test"] in question.answer


def curriculum(scope: Scope) -> Curriculum:
    """Until two cards are played together, a deck with only the die will do."""
    single = min(scope.level, "basic", key=LEVELS.index)
    few, every, with_not = min(STARTER, scope.highest), scope.highest, (*COMPARISONS, "not")

    def knowing(level: Level, cards: Sequence[str]) -> Scope:
        return Scope(level, scope.highest, frozenset(cards), revises=False)

    unequal, basic = knowing(single, COMPARISONS[:2]), knowing(single, COMPARISONS)
    lessons = (
        Lesson(
            1,
            "bigger",
            (
                # Any more would run out of pairs of the numbers 1 to 5.
                Task("bigger", unequal, practice=2, homework=1, tested=1, instructive=_lie_apart),
                Task("smaller", unequal, practice=2, tested=1, instructive=_are_neighbours),
            ),
            (1, 2, 1),
            Focus(single, COMPARISONS[:2], few, 1, _nothing_is_the_same),
            exit_task=1,  # children who always choose the bigger show it here
        ),
        Lesson(
            2,
            "same",
            (
                Task(
                    "missing-sign",
                    basic,
                    practice=3,
                    homework=1,
                    tested=2,
                    instructive=_is_the_same,
                ),
            ),
            (2,),
            Focus(single, COMPARISONS, few, 1, _needs("equal")),
        ),
        Lesson(
            3,
            "takes",
            (
                Task(
                    "takes",
                    basic,
                    practice=3,
                    homework=1,
                    tested=2,
                    instructive=_has_several,
                    searching=_has_several,
                ),
            ),
            (2,),
            Focus(single, COMPARISONS, every, 2, _takes_several),
        ),
        Lesson(
            4,
            "best",
            (
                Task(
                    "best-play",
                    basic,
                    practice=3,
                    homework=1,
                    tested=2,
                    instructive=_leaves_the_first,
                    searching=_leaves_the_first,
                ),
            ),
            (2, 2, 3),
            Focus(single, COMPARISONS, every, 2, _starts_with_the_best),
        ),
        Lesson(
            5,
            "or_same",
            (Task("takes", knowing("tandem", COMPARISONS), practice=2, homework=1, tested=1),),
            (1, 2, 2),
            Focus("tandem", COMPARISONS, every, 2, _needs_a_pair),
        ),
        Lesson(
            6,
            "saying_not",
            (
                Task(
                    "takes",
                    knowing("not", with_not),
                    practice=2,
                    homework=1,
                    tested=1,
                    instructive=_takes_the_same,
                    searching=_takes_the_same,
                ),
            ),
            (1, 2, 2),
            # With `==` in the hand, `> ==` would do for `! <`.
            Focus("not", (*COMPARISONS[:2], "not"), every, 2, _needs("not")),
        ),
    )
    return Curriculum(TOPICS, lessons, _STEPS)
