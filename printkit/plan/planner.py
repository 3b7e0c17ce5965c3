"""The parts of a plan that several files share."""

from collections.abc import Callable
from functools import cached_property

from printkit.config.kept_groups import KeptGroups
from printkit.config.schema import Config
from printkit.frozen import frozen
from printkit.plan.classroom import Classroom, plan_classroom
from printkit.plan.game import GameContents
from printkit.plan.puzzles import PlannedChapter, plan_chapters
from printkit.plan.setups import PlannedSetup, plan_setups
from printkit.plan.unit import LessonPacks, PlannedLesson, plan_lessons, plan_tests, plan_workbooks
from printkit.plan.worksheets import Pack, plan_packs
from printkit.progress import Progress


@frozen
class Planner:
    """Works each part out once, and only if some file asks for it: proving setups takes time."""

    config: Config
    game: GameContents
    font_advice: Callable[[str], str]
    """What to install for a pupil's name to print, if anything."""
    progress: Progress
    earlier_groups: KeptGroups | None = None
    language: str = ""
    """The bundled language that the class's is, or is a regional form of."""

    @cached_property
    def classroom(self) -> Classroom:
        return plan_classroom(self.config, self.font_advice, self.earlier_groups, self.language)

    @cached_property
    def setups(self) -> tuple[PlannedSetup, ...]:
        if self.config.unit.lessons:
            return tuple(setup for lesson in self.lessons for setup in lesson.setups)
        count, seed = self.config.setups.count, self.config.seed
        return plan_setups(self.game.setups, self.classroom, count, seed, self.progress)

    @cached_property
    def worksheets(self) -> tuple[Pack, ...]:
        return plan_packs(self.config, self.game.syllabus, self.classroom.pupils, self.progress)

    @cached_property
    def puzzles(self) -> tuple[PlannedChapter, ...]:
        return tuple(plan_chapters(self.game.puzzles, self.config.seed, self.progress))

    @cached_property
    def lessons(self) -> tuple[PlannedLesson, ...]:
        return tuple(plan_lessons(self.config, self.game, self.progress))

    @cached_property
    def workbooks(self) -> tuple[LessonPacks, ...]:
        return tuple(plan_workbooks(self.config, self.game, self.classroom, self.progress))

    @cached_property
    def tests(self) -> tuple[Pack, ...]:
        return plan_tests(self.config, self.game, self.classroom, self.progress)
