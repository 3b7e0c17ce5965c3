"""A unit's lessons as the class meets them, each pupil's workbook, and the test."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial

from printkit.config.schema import Config
from printkit.errors import Clash, InputError
from printkit.frozen import frozen
from printkit.games.exercises import Question, Section
from printkit.games.lessons import Lesson
from printkit.plan.classroom import Classroom
from printkit.plan.game import GameContents
from printkit.plan.setups import PlannedSetup
from printkit.plan.worksheets import Pack, check_code, hand_out, readers_of
from printkit.progress import Progress, tracked
from printkit.seeds import random_for


@frozen
class PlannedLesson:
    """What the whole class sees, on slides or from the teacher's guide."""

    number: int
    name: str
    timetable: Mapping[str, int]
    """The minutes of each of its parts, in order."""
    recall: Section | None
    """For the starter: a question on the lesson before."""
    topics: tuple[Section, ...]
    """Each one's worked examples, and questions to answer together."""
    setups: tuple[PlannedSetup, ...]

    @property
    def questions(self) -> list[Question]:
        sections = (*filter(None, [self.recall]), *self.topics)
        return [each for section in sections for each in (*section.examples, *section.questions)]

    @cached_property
    def check(self) -> str:
        return check_code(self.questions)


@frozen
class LessonPacks:
    """One lesson's pages of every workbook."""

    number: int
    name: str
    packs: tuple[Pack, ...]


def lessons_numbered(game: GameContents, numbers: Sequence[int]) -> list[Lesson]:
    return [lesson for lesson in game.curriculum.lessons if lesson.number in numbers]


def plan_lessons(config: Config, game: GameContents, progress: Progress) -> Iterator[PlannedLesson]:
    unit, taught = config.unit, lessons_numbered(game, config.unit.lessons)
    curriculum, level = game.curriculum, config.worksheets.level
    for lesson in tracked(lessons_numbered(game, unit.built), "Proving setups", progress):
        place = taught.index(lesson)
        yield PlannedLesson(
            lesson.number,
            lesson.name,
            curriculum.timetable(config.minutes, first=not place),
            curriculum.recall(taught[place - 1], config.seed, level) if place else None,
            tuple(curriculum.together(lesson, config.seed, level)),
            tuple(_setups(lesson, config, game)),
        )


def _setups(lesson: Lesson, config: Config, game: GameContents) -> Iterator[PlannedSetup]:
    """Every group has the same, so that a slide can take the place of a sheet."""
    finder = game.setups
    for index in range(config.setups.count):
        par = lesson.pars[min(index, len(lesson.pars) - 1)]
        random = random_for(config.seed, "lesson", lesson.name, index)
        if (proved := finder.for_lesson(lesson.focus, par, random)) is None:
            message = (
                f"the deck has no setup for lesson {lesson.number}. Add cards in deck.counts, or"
                " leave the lesson out."
            )
            raise InputError(Clash(message, "unit.lessons", causes=("deck.counts",)))
        yield PlannedSetup(index + 1, None, par, proved, finder.record(proved), lesson.number)


def plan_workbooks(
    config: Config, game: GameContents, classroom: Classroom, progress: Progress
) -> Iterator[LessonPacks]:
    readers = readers_of(config, classroom.pupils, config.worksheets.versions, ["workbook"])
    for lesson in lessons_numbered(game, config.unit.built):
        pages = partial(game.curriculum.pages, lesson, config.minutes, config.seed)
        packs = hand_out(readers, pages, progress, lesson.number)
        yield LessonPacks(lesson.number, lesson.name, packs)


def plan_tests(
    config: Config, game: GameContents, classroom: Classroom, progress: Progress
) -> tuple[Pack, ...]:
    """Partners have different versions."""
    seat = {
        pupil: n for kit in classroom.kits for n, pupil in enumerate(kit.pupils, kit.number - 1)
    }
    seats = [seat[pupil] for pupil in classroom.pupils]
    readers = readers_of(config, classroom.pupils, config.unit.test_versions, seats=seats)
    lessons = lessons_numbered(game, config.unit.lessons)
    return hand_out(readers, partial(game.curriculum.test, lessons, config.seed), progress)
