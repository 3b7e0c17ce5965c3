"""Worksheet questions for any game: posed at random, answered by its engine, never repeated."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import lru_cache
from random import Random
from typing import Any

from printkit.errors import Clash, InputError, Problem
from printkit.frozen import frozen
from printkit.seeds import random_for

USUAL_QUESTIONS = TICKET_QUESTIONS = 3
# The demands on a question are dropped one by one, so that a small topic can be used up.
_TRIES_FOR_A_LOT, _TRIES_FOR_AN_UNLIKE_ONE, _TRIES_FOR_A_LOT_ALONE = 250, 500, 800
_TRIES_FOR_A_FAIR_ONE, _TRIES = 950, 4_000
LAST_RESORT = 1_000
"""A topic is posed in slots from this on only when its own slot has no new question left."""
_TRIAL_POSES, _QUESTIONS_WITH_NO_NEW_LOT = 400, 50
_LONGEST_LEAD = 2
"""How often one answer may come in a row, and how far it may get ahead of the rarest."""

Givens = Mapping[str, Any]
"""Everything that a question tells the pupil, as plain JSON values."""
Lot = tuple[Hashable, ...]


def one_given_apart(first: Givens, second: Givens) -> bool:
    """Whether changing one given, or one item of a list, turns one question into the other."""
    one, other = (Counter(_facts(givens, "")) for givens in (first, second))
    return max((one - other).total(), (other - one).total()) <= 1


def _facts(given: object, name: str) -> Iterator[tuple[str, object]]:
    if isinstance(given, Mapping):
        for key, value in given.items():
            yield from _facts(value, f"{name}.{key}")
    elif isinstance(given, list | tuple):
        for item in given:
            yield from _facts(item, name)
    else:
        yield name, given


@frozen
class Topic:
    pose: Callable[[Random, Any, int, int], Givens]
    """From the game's scope, a level and a slot. Questions in one slot are equally hard."""
    answer: Callable[[Givens], Any]
    """From the givens alone. None rejects a question that is empty or has unlisted answers."""
    possible: Callable[[Any], bool] = lambda scope: True
    essence: Callable[[Givens], object] = lambda givens: givens
    """What two questions share when one repeats the other, or gives it away."""
    fair: Callable[[Givens, Any], bool] = lambda givens, answer: True
    """Whether the answer takes the work that the topic is about, and no copy or shortcut."""
    lot: Callable[[Givens, Any], Lot] = lambda givens, answer: ()
    """What a pupil might guess: the choice, and then any cue to it. Each is drawn evenly."""
    near_copies: Callable[[Givens, Givens], bool] = one_given_apart
    """Whether the work on one question all but answers the other."""
    kin: str = ""
    """A topic that asks much the same, whose questions this one's must be unlike too."""
    usual_count: Callable[[Any], int] = lambda scope: USUAL_QUESTIONS
    """How many questions a worksheet has of it, where the config does not say."""


@frozen
class Question:
    topic: str
    givens: Givens
    answer: Any


@frozen
class Section:
    """A topic's worked examples and its questions. An exit ticket has neither topic nor example."""

    topic: str
    examples: Sequence[Question]
    questions: Sequence[Question]
    part: str = ""
    """In a workbook: `practice`, `exit` or `homework`."""
    scope: Any = None
    """In a unit, what its lesson has taught."""
    marks: int = 0
    """In a test, for each of its questions."""
    aided: bool = True
    """Whether a workbook repeats the rules that it needs."""


@frozen
class Syllabus:
    topics: Mapping[str, Topic]
    chosen: tuple[str, ...]
    scope: Any
    taught: tuple[str, ...] = ()
    """The topics that the game's lesson teaches, its aim first."""

    @classmethod
    def of(
        cls, topics: Mapping[str, Topic], chosen: Sequence[str], scope: Any, taught: Sequence[str]
    ) -> "Syllabus":
        return cls(topics, tuple(dict.fromkeys(chosen)), scope, tuple(taught))

    def obstacles(self, setting: str) -> Iterator[Problem]:
        for name in self.chosen:
            if not self.topics[name].possible(self.scope):
                message = f"'{name}' has no questions with these {setting}. Add more, or remove it."
                yield Clash(message, "worksheets.topics", causes=(setting,))

    def has_enough(self, level: int, count: int | None) -> bool:
        """Whether every topic has so many questions or, with no count, any."""
        if not all(self.topics[name].possible(self.scope) for name in self.chosen):
            return False
        try:
            return not count or bool(self.sheet("", "", level, count, ticket=False))
        except InputError:
            return False

    def sheet(
        self, seed: str, version: str, level: int, count: int | None, ticket: bool
    ) -> list[Section]:
        """One version's questions. Every version of a level has the same examples."""
        setter = Setter(self.topics)
        sections = [
            self._section(setter, name, seed, version, level, count) for name in self.chosen
        ]
        if ticket:
            random = random_for(seed, "ticket", version, level)
            sections.append(Section("", (), list(self._ticket(setter, level, random))))
        return sections

    def _section(
        self, setter: "Setter", name: str, seed: str, version: str, level: int, count: int | None
    ) -> Section:
        example = setter.fresh(name, self.scope, level, 0, random_for(seed, "example", name, level))
        random = random_for(seed, "worksheet", version, name, level)
        questions: list[Question] = []
        while len(questions) < (count or self.topics[name].usual_count(self.scope)) and (
            question := setter.fresh(name, self.scope, level, len(questions) + 1, random, questions)
        ):
            questions.append(question)
        if example and not questions and (count or 1) == 1:
            return Section(name, (), [example])  # the topic's only question
        if example is None or len(questions) < (count or 1):
            message = (
                f"'{name}' has only {len(questions)} different questions at level {level},"
                " besides its example. Ask for fewer, change the level or remove the topic."
            )
            raise InputError(Problem(message, "worksheets.questions"))
        return Section(name, [example], questions)

    def _ticket(self, setter: "Setter", level: int, random: Random) -> Iterator[Question]:
        """On the sheet's own topics, at its level, and first on those that the lesson teaches."""
        names = [name for name in self.taught if name in self.chosen] or list(self.chosen)
        again = setter.afresh()
        for slot in range(TICKET_QUESTIONS):
            turn = names[slot % len(names) :] + names[: slot % len(names)]
            found = (
                each.fresh(name, self.scope, level, slot // len(names), random, unlike=unlike)
                for each, unlike in ((setter, True), (setter, False), (again, False))
                for name in turn
            )
            if question := next(filter(None, found), None):
                yield question


@frozen
class Setter:
    """Sets one sheet's questions, each unlike those before it."""

    topics: Mapping[str, Topic]
    seen: dict[str, list[Givens]] = field(default_factory=dict)
    taken: dict[str, set[str]] = field(default_factory=dict)

    def afresh(self) -> "Setter":
        """For the same sheet once a topic is used up. What is not on it comes back first."""
        return Setter(self.topics, self.seen)

    def leave_out(self, question: Question) -> None:
        """One that pupils have seen answered elsewhere."""
        essence = _essence(self.topics[question.topic], question.givens)
        self.taken.setdefault(question.topic, set()).add(essence)

    def note(self, question: Question) -> Question:
        """One that is on this sheet."""
        self.leave_out(question)
        kin = self.topics[question.topic].kin or question.topic
        self.seen.setdefault(kin, []).append(question.givens)
        return question

    def fresh(
        self,
        name: str,
        scope: Any,
        level: int,
        slot: int,
        random: Random,
        earlier: Sequence[Question] = (),
        unlike: bool = False,
        only: Callable[[Question], bool] | None = None,
        varied: bool = False,
    ) -> Question | None:
        """It follows `earlier` in a run.

        It is a near copy only if the topic has nothing else, and then only without `unlike`.
        `only` is a further test of what is fair. `varied` is for a run too short to even out.
        """
        topic, taken = _narrowed(self.topics[name], name, only), self.taken.setdefault(name, set())
        known = _lots(topic, scope, level, slot)
        lots = [lot for lot, seen in known.items() if seen - taken]
        if known and not lots and _every_essence(topic, scope, level) <= taken:
            return None
        due = _not_ahead(lots, [topic.lot(each.givens, each.answer) for each in earlier], varied)
        wanted, ahead = _drawn(due, random), {*lots} - {*due}
        run = [each.answer for each in earlier[-_LONGEST_LEAD:]]
        seen = self.seen.setdefault(topic.kin or name, [])

        def suits(givens: Givens, answer: Any, attempt: int) -> bool:
            any_lot = _TRIES_FOR_A_LOT <= attempt < _TRIES_FOR_AN_UNLIKE_ONE
            if wanted and attempt < _TRIES_FOR_A_LOT_ALONE:
                lot = topic.lot(givens, answer)
                if lot in ahead or (lot != wanted and not any_lot):
                    return False
            fair = run != [answer] * _LONGEST_LEAD and topic.fair(givens, answer)
            if not fair and attempt < _TRIES_FOR_A_FAIR_ONE:
                return False
            return attempt >= _TRIES_FOR_AN_UNLIKE_ONE or not any(
                topic.near_copies(each, givens) for each in seen
            )

        tries = _TRIES_FOR_AN_UNLIKE_ONE if unlike else _TRIES
        for attempt, givens, answer in _posed(topic, scope, level, slot, random, tries):
            if suits(givens, answer, attempt) and _essence(topic, givens) not in taken:
                return self.note(Question(name, givens, answer))
        return None


@lru_cache(maxsize=64)  # its lots are remembered by the topic
def _narrowed(topic: Topic, name: str, only: Callable[[Question], bool] | None) -> Topic:
    if only is None:
        return topic
    return replace(
        topic,
        fair=lambda givens, answer: (
            topic.fair(givens, answer) and only(Question(name, givens, answer))
        ),
    )


def _posed(
    topic: Topic, scope: Any, level: int, slot: int, random: Random, tries: int = _TRIES
) -> Iterator[tuple[int, Givens, Any]]:
    """Each attempt that has an answer."""
    for attempt in range(tries):
        givens = topic.pose(random, scope, level, slot if attempt < LAST_RESORT else attempt)
        if (answer := topic.answer(givens)) is not None:
            yield attempt, givens, answer


def _essence(topic: Topic, givens: Givens) -> str:
    return json.dumps(topic.essence(givens))


@lru_cache(maxsize=1024)
def _lots(topic: Topic, scope: Any, level: int, slot: int) -> dict[Lot, set[str]]:
    """The lots that a slot has, each with some of its questions. The seed plays no part."""
    found: dict[Lot, set[str]] = {}
    stale = 0
    for _, givens, answer in _posed(topic, scope, level, slot, random_for("lots"), _TRIAL_POSES):
        lot = topic.lot(givens, answer)
        if not lot or stale > _QUESTIONS_WITH_NO_NEW_LOT:
            break
        if topic.fair(givens, answer):
            stale = stale + 1 if lot in found else 0
            found.setdefault(lot, set()).add(_essence(topic, givens))
    return found


@lru_cache(maxsize=64)
def _every_essence(topic: Topic, scope: Any, level: int) -> set[str]:
    """For a small topic, so that not every sheet need search to find that it is used up."""
    return {
        _essence(topic, each) for _, each, _ in _posed(topic, scope, level, 0, random_for("all"))
    }


def _not_ahead(lots: Sequence[Lot], earlier: Sequence[Lot], varied: bool) -> list[Lot]:
    """Some lead is allowed: choices that came up in strict turns would give the last one away."""
    counts = Counter(lot[0] for lot in earlier if lot)
    if varied and len({lot[0] for lot in lots} - {*counts}) > 1:
        return [lot for lot in lots if lot[0] not in counts]
    most = min((counts[lot[0]] for lot in lots), default=0) + _LONGEST_LEAD
    return [lot for lot in lots if counts[lot[0]] < most]


def _drawn(lots: Sequence[Lot], random: Random) -> Lot:
    if not lots:
        return ()
    for place in range(len(lots[0])):
        part = random.choice(list(dict.fromkeys(lot[place] for lot in lots)))
        lots = [lot for lot in lots if lot[place] == part]
    return lots[0]
