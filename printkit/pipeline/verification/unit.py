"""A unit's records, held against the checkers and against what its lessons teach."""

from collections.abc import Iterator, Mapping, Sequence

from printkit.checkers.objections import ObjectionError, Record, require
from printkit.config.schema import Config
from printkit.editions.edition import Checks
from printkit.frozen import frozen
from printkit.games.lessons import Curriculum, Lesson, Task, tested
from printkit.pipeline.verification import records
from printkit.pipeline.verification.records import Asked, objection
from printkit.progress import Progress, tracked

KINDS = ("lessons", "workbooks", "tests")


@frozen
class UnitChecks:
    curriculum: Curriculum
    config: Config
    asked: Asked
    checks: Checks

    def objections(
        self, lists: Mapping[str, Sequence[Record]], progress: Progress
    ) -> Iterator[str]:
        each_one = self._lesson, self._workbook, self._test
        together = self._all_lessons, self._all_workbooks, self._all_tests
        for kind, check, check_all in zip(KINDS, each_one, together, strict=True):
            for number, record in enumerate(tracked(lists[kind], f"Checking {kind}", progress), 1):
                yield from objection(f"{kind}, number {number}", check, record)
            yield from objection(kind, check_all, lists[kind])

    @property
    def _taught(self) -> list[Lesson]:
        return [each for each in self.curriculum.lessons if each.number in self.config.unit.lessons]

    def _lesson_of(self, record: Record) -> Lesson:
        found = [each for each in self._taught if each.number == record["lesson"]]
        require(found, f"the config's unit has no lesson {record['lesson']}")
        return found[0]

    def _questions(self, record: Record, tasks: Sequence[Task]) -> None:
        """That they are right, and that each asks only what its task has taught."""
        records.check_questions(record, self.checks)
        self._keep_to(record["questions"], tasks, "question")
        records.check_its_code(record)

    def _keep_to(self, questions: Sequence[Record], tasks: Sequence[Task], kind: str) -> None:
        topics, wanted = [each["topic"] for each in questions], [task.topic for task in tasks]
        require(topics == wanted, f"its {kind}s are not on the topics that were taught, in order")
        for number, (question, task) in enumerate(zip(questions, tasks, strict=True), 1):
            try:
                self.checks.taught(question, task.scope)
            except ObjectionError as error:
                raise ObjectionError(f"{kind} {number}: {error}") from None

    def _lesson(self, record: Record) -> None:
        lesson = self._lesson_of(record)
        recall = [each.tasks[0] for each in self._taught if each.number < lesson.number][-1:]
        shown = (task for task in lesson.tasks for _ in range(2 * task.examples))
        self._questions(record, [*recall, *shown])

    def _workbook(self, record: Record) -> None:
        lesson = self._lesson_of(record)
        outline = self.curriculum.outline(lesson, self.config.minutes)
        parts = [(part, task) for part, task, count in outline for _ in range(count)]
        self._questions(record, [task for _, task in parts])
        found = [question["part"] for question in record["questions"]]
        require(found == [part for part, _ in parts], "its parts are not the lesson's")
        for number, example in enumerate(record["examples"], 1):
            records.check_answer(example, f"example {number}", self.checks)
        shown = [task for task in lesson.tasks for _ in range(task.examples)]
        self._keep_to(record["examples"], shown, "example")
        records.check_level(record, self.config, self.asked)

    def _test(self, record: Record) -> None:
        tasks = [task for task, count in tested(self._taught) for _ in range(count)]
        self._questions(record, tasks)
        marks = [question["marks"] for question in record["questions"]]
        require(marks == [task.marks for task in tasks], "its marks are not the mark scheme's")
        records.check_level(record, self.config, self.asked)

    def _all_lessons(self, lessons: Sequence[Record]) -> None:
        if self.asked.lessons and records.expected(lessons, self.asked, "slides", "guide"):
            numbers = tuple(record["lesson"] for record in lessons)
            require(numbers == self.asked.lessons, "they are not the config's lessons")

    def _all_workbooks(self, workbooks: Sequence[Record]) -> None:
        if records.expected(workbooks, self.asked, "workbook"):
            numbers = tuple(dict.fromkeys(record["lesson"] for record in workbooks))
            require(numbers == self.asked.lessons, "they are not for the config's lessons")
            for number in numbers:
                pages = [record for record in workbooks if record["lesson"] == number]
                records.check_pupils(pages, self.asked, "workbook")

    def _all_tests(self, tests: Sequence[Record]) -> None:
        records.check_pupils(tests, self.asked, "test")
