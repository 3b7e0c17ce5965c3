"""A unit of lessons for any game: what each teaches, and the questions that follow from that."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field
from functools import lru_cache
from itertools import accumulate, pairwise
from random import Random
from typing import Any

from printkit.frozen import frozen
from printkit.games.exercises import Question, Section, Setter, Topic
from printkit.seeds import random_for

PRACTICE, EXIT, HOMEWORK = "practice", "exit", "homework"
_SHORTEST_TEST, _MOST_STRETCH, _TRIES_FOR_EXAMPLES = 8, 2, 60


@frozen
class Task:
    """One topic of a lesson, and how many questions it gets at the lesson's usual length."""

    topic: str
    scope: Any
    """What the class has met by then."""
    practice: int
    homework: int = 0
    tested: int = 0
    examples: int = 1
    marks: int = 1
    """For each of its questions in the test."""
    levels: tuple[int, int, int] = (1, 2, 3)
    """The topic's level for pupils of each level, where its own would be too long or too hard."""
    aided: bool = True
    """Whether a workbook repeats the rules that it needs."""
    instructive: Callable[[Question], bool] = lambda question: True
    """Whether a question would make a good example."""
    searching: Callable[[Question], bool] | None = None
    """Whether the lesson's usual mistake gets it wrong: for the exit and the test's first."""


@frozen
class Lesson:
    number: int
    name: str
    """Of its phrases."""
    tasks: tuple[Task, ...]
    pars: tuple[int, ...]
    """Of its setups, in turn. Any further ones have the last."""
    focus: Any
    """What the game's finder needs to choose setups for this lesson's idea."""
    exit_task: int = 0
    """The place among `tasks` of the one that the exit question is on."""


@frozen(eq=False)
class Curriculum:
    """A lesson is the same whichever others are taught, so that it can be built alone."""

    topics: Mapping[str, Topic]
    lessons: tuple[Lesson, ...]
    steps: Mapping[str, int]
    """The minutes of each part of a lesson of the usual length."""
    cutting: int = 0
    """The minutes that pupils need to cut out their kit, or 0 if that is an adult's job."""

    def timetable(self, minutes: int, first: bool) -> dict[str, int]:
        steps = {"kits": self.cutting, **self.steps} if first and self.cutting else self.steps
        return dict(zip(steps, shared_out(minutes, list(steps.values())), strict=True))

    def outline(self, lesson: Lesson, minutes: int) -> list[tuple[str, Task, int]]:
        """Each part of a workbook's lesson, with its task and its number of questions."""
        stretch, tasks = min(minutes / sum(self.steps.values()), _MOST_STRETCH), lesson.tasks
        return [
            *((PRACTICE, task, max(1, round(task.practice * stretch))) for task in tasks),
            (EXIT, tasks[lesson.exit_task], 1),
            *((HOMEWORK, task, task.homework) for task in tasks if task.homework),
        ]

    def together(self, lesson: Lesson, seed: str, level: int) -> list[Section]:
        """For the whole class: each topic's examples, and as many questions to try."""
        return [_shown(self, task, lesson.name, seed, level) for task in lesson.tasks]

    def recall(self, lesson: Lesson, seed: str, level: int) -> Section:
        """A question on a lesson, to start the next one with."""
        task, runs = lesson.tasks[0], self._runs([lesson], seed, level)
        asked = runs.next(task, 1, random_for(seed, "recall", lesson.name, level))
        return Section(task.topic, (), asked, scope=task.scope)

    def pages(
        self, lesson: Lesson, minutes: int, seed: str, version: str, level: int
    ) -> list[Section]:
        """One workbook's lesson. Every workbook of a level has the same examples."""
        runs = self._runs([lesson], seed, level)
        shown = zip(lesson.tasks, self.together(lesson, seed, level), strict=True)
        examples = {task: runs.start_with(section.examples) for task, section in shown}
        own = random_for(seed, "workbook", version, lesson.name, level)
        # Searching questions are few, so practice must not use them up.
        last = lesson.tasks[lesson.exit_task]
        searching = runs.next(last, 1, own, checking=True) if last.searching else None
        return [
            Section(
                task.topic,
                examples.pop(task, ()),
                searching if searching and part == EXIT else runs.next(task, count, own),
                part,
                task.scope,
                aided=task.aided,
            )
            for part, task, count in self.outline(lesson, minutes)
        ]

    def test(self, lessons: Sequence[Lesson], seed: str, version: str, level: int) -> list[Section]:
        """Versions differ only in their numbers. A short unit has more on each of its topics."""
        runs, random = self._runs(lessons, seed, level), random_for(seed, "test", version, level)
        return [
            Section(task.topic, (), asked, "", task.scope, task.marks)
            for task, count in tested(lessons)
            for asked in [runs.next(task, count, random, checking=True)]
        ]

    def _runs(self, lessons: Sequence[Lesson], seed: str, level: int) -> "_Runs":
        """For a sheet that asks nothing whose answer these lessons have shown."""
        setter = Setter(self.topics)
        for section in (each for lesson in lessons for each in self.together(lesson, seed, level)):
            for question in (*section.examples, *section.questions):
                setter.leave_out(question)
        return _Runs(setter, level)


@lru_cache(maxsize=64)  # every pupil's pages start from them
def _shown(curriculum: Curriculum, task: Task, lesson: str, seed: str, level: int) -> Section:
    random = random_for(seed, "examples", lesson, task.topic, level)
    for _ in range(_TRIES_FOR_EXAMPLES):
        runs = _Runs(Setter(curriculum.topics), level)
        if all(map(task.instructive, examples := runs.next(task, task.examples, random))):
            break
    return Section(task.topic, examples, runs.next(task, task.examples, random), scope=task.scope)


def tested(lessons: Sequence[Lesson]) -> Iterator[tuple[Task, int]]:
    """Each task of the test, with its number of questions."""
    tasks = [task for lesson in lessons for task in lesson.tasks if task.tested]
    times = min(-(-_SHORTEST_TEST // sum(task.tested for task in tasks)), _MOST_STRETCH)
    return ((task, task.tested * times) for task in tasks)


def shared_out(minutes: int, usual: Sequence[int]) -> list[int]:
    """Whole minutes that add up, in the usual proportions, and at least one for each."""
    spare, above = minutes - len(usual), [each - 1 for each in usual]
    ends = (round(spare * end / sum(above)) for end in accumulate(above, initial=0))
    return [1 + end - start for start, end in pairwise(ends)]


@frozen
class _Runs:
    """One sheet's questions on each topic, which go on from one of its parts to the next."""

    setter: Setter
    level: int
    _set: dict[str, list[Question]] = field(default_factory=dict)

    def start_with(self, examples: Sequence[Question]) -> Sequence[Question]:
        for each in examples:
            self._set.setdefault(each.topic, []).append(self.setter.note(each))
        return examples

    def next(
        self, task: Task, count: int, random: Random, checking: bool = False
    ) -> list[Question]:
        """Always so many: only a topic that is used up repeats a question.

        Those for `checking` what was learnt start with a searching one, and differ in answer.
        """
        run = self._set.setdefault(task.topic, [])
        for place in range(count):
            asked = task.topic, task.scope, task.levels[self.level - 1], len(run), random, run
            only = task.searching if checking and not place else None
            setters = self.setter, self.setter.afresh()
            found = (
                each.fresh(*asked, only=only, varied=checking and place > 0) for each in setters
            )
            question = next(filter(None, found), None)
            assert question, f"'{task.topic}' has no question in this scope"
            run.append(question)
        return run[len(run) - count :]
