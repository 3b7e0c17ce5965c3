"""Worksheet questions for any game: posed at random, answered by its engine, never repeated."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from printkit.errors import InputError, Problem
from printkit.seeds import random_for

LEVELS = (1, 2, 3)
USUAL_QUESTIONS = TICKET_QUESTIONS = 3
# Enough that the last of a topic's few questions is all but certain to come up.
_TRIES, _TRIES_FOR_A_SLOT = 3_000, 300

Givens = Mapping[str, Any]
"""Everything that a question tells the pupil, as plain JSON values."""


@dataclass(frozen=True)
class Topic:
    pose: Callable[[Random, Any, int, int], Givens]
    """From the game's scope, a level and a slot. Questions in one slot are equally hard."""
    answer: Callable[[Givens], Any]
    """From the givens alone. None rejects a question that is empty or has unlisted answers."""
    possible: Callable[[Any], bool] = lambda scope: True
    essence: Callable[[Givens], object] = lambda givens: givens
    """What two questions share when one repeats the other, or gives it away."""


@dataclass(frozen=True)
class Question:
    topic: str
    givens: Givens
    answer: Any


@dataclass(frozen=True)
class Section:
    """A topic's worked example and its questions. The exit ticket has neither topic nor example."""

    topic: str
    example: Question | None
    questions: Sequence[Question]


@dataclass(frozen=True)
class Syllabus:
    topics: Mapping[str, Topic]
    chosen: tuple[str, ...]
    scope: Any

    @classmethod
    def of(cls, topics: Mapping[str, Topic], chosen: Sequence[str], scope: Any) -> "Syllabus":
        names = chosen or [name for name, topic in topics.items() if topic.possible(scope)]
        return cls(topics, tuple(dict.fromkeys(names)), scope)

    def obstacles(self, setting: str) -> Iterator[Problem]:
        for name in self.chosen:
            if not self.topics[name].possible(self.scope):
                message = f"'{name}' has no questions with these {setting}. Add more, or remove it."
                yield Problem(message, "worksheets.topics")

    def sheet(
        self, seed: str, version: str, level: int, count: int | None, ticket: bool
    ) -> list[Section]:
        """One version's questions. Every version of a level has the same examples."""
        sections, taken = [], set[str]()
        for name in self.chosen:
            example = self._fresh(name, level, 0, random_for(seed, "example", name, level), taken)
            random = random_for(seed, "worksheet", version, name, level)
            questions: list[Question] = []
            while len(questions) < (count or USUAL_QUESTIONS) and (
                question := self._fresh(name, level, len(questions) + 1, random, taken)
            ):
                questions.append(question)
            if len(questions) < (count or 1):
                message = (
                    f"'{name}' has only {len(questions)} different questions at level {level},"
                    " besides its example. Ask for fewer, raise the level or remove the topic."
                )
                raise InputError(Problem(message, "worksheets.questions"))
            sections.append(Section(name, example, questions))
        if ticket:
            random = random_for(seed, "ticket", version, level)
            sections.append(Section("", None, list(self._ticket(level, random, taken))))
        return sections

    def _ticket(self, level: int, random: Random, taken: set[str]) -> Iterator[Question]:
        """From across the sheet's topics or, where those are used up, the nearest that are not."""
        others = [name for name, topic in self.topics.items() if topic.possible(self.scope)]
        for slot in range(TICKET_QUESTIONS):
            start = slot * len(self.chosen) // TICKET_QUESTIONS
            own = self.chosen[start:] + self.chosen[:start]
            levels = sorted(LEVELS, key=lambda other: abs(other - level))
            options = ((name, near) for names in (own, others) for near in levels for name in names)
            found = (self._fresh(name, near, slot, random, taken) for name, near in options)
            yield next(filter(None, found))

    def _fresh(
        self, name: str, level: int, slot: int, random: Random, taken: set[str]
    ) -> Question | None:
        topic = self.topics[name]
        for attempt in range(_TRIES):
            shape = slot if attempt < _TRIES_FOR_A_SLOT else attempt
            givens = topic.pose(random, self.scope, level, shape)
            essence = json.dumps([name, topic.essence(givens)])
            if essence not in taken and (answer := topic.answer(givens)) is not None:
                taken.add(essence)
                return Question(name, givens, answer)
        return None

    def is_right(self, question: Question) -> bool:
        """Whether a question's answer follows from its givens."""
        answer = self.topics[question.topic].answer(question.givens)
        return answer is not None and answer == question.answer
