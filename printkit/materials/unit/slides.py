"""A unit's slides: for each lesson the starter, the examples, the setups and the answers."""

from collections.abc import Iterator

from printkit.content.blocks import Heading, Item, Paragraph
from printkit.content.groups import Panel, Stack, Step, steps
from printkit.language.catalogue import sentences
from printkit.layout.slides import Slide, in_series
from printkit.materials.captions import check_caption
from printkit.materials.emblem import emblem_figure
from printkit.materials.lessons.slides import example_slides, on_screen, question_slides
from printkit.materials.tools import Tools
from printkit.materials.unit.phrases import LessonPhrases
from printkit.plan.files.unit import UnitSlidesFile
from printkit.plan.setups import PlannedSetup
from printkit.plan.unit import PlannedLesson
from printkit.press.documents import Document


def draw_unit_slides(file: UnitSlidesFile, tools: Tools) -> Document:
    def with_footers() -> Iterator[tuple[Slide, str]]:
        for lesson in file.lessons:
            title = LessonPhrases(tools, lesson.number, lesson.name).title
            for step, slides in slides_by_step(lesson, tools).items():
                check = check_caption(tools.words, lesson) if step == "example" else ""
                yield from ((each, f"{title} · {check}" if check else title) for each in slides)

    return on_screen(file.path, with_footers(), tools)


def slides_by_step(lesson: PlannedLesson, tools: Tools) -> dict[str, list[Slide]]:
    """In the order of the lesson's timetable, by which the guide gives their numbers."""
    parts = _LessonSlides(lesson, tools)
    makers = {"kits": parts.kits, "starter": parts.starter, "example": parts.example}
    makers |= {"game": parts.game, "practice": parts.practice}
    found = {step: list(makers[step]()) if step in makers else [] for step in lesson.timetable}
    next(iter(found.values())).insert(0, parts.opening())
    return found


class _LessonSlides:
    def __init__(self, lesson: PlannedLesson, tools: Tools) -> None:
        self._lesson, self._tools, self._words = lesson, tools, tools.words
        self._phrases = LessonPhrases(tools, lesson.number, lesson.name)

    def _with_emblem(self, title: str, *items: Item) -> Slide:
        return Slide(title, items, [emblem_figure(self._words)], 8)

    def opening(self) -> Slide:
        words, phrases = self._words, self._phrases
        aim = Paragraph(sentences(words("unit.aim"), phrases("aim")), "lead")
        new = Stack([Heading(words("unit.words")), *phrases.listed("words")])
        return self._with_emblem(phrases.title, aim, new)

    def kits(self) -> Iterator[Slide]:
        how = steps(map(self._words, self._words.under("unit.cutting")), "near")
        yield self._with_emblem(self._words("slides.kits"), how)

    def starter(self) -> Iterator[Slide]:
        words, phrases = self._words, self._phrases
        if recall := self._lesson.recall:
            yield from question_slides(words("slides.recall"), recall.questions[0], self._tools)
        title, asked = words("slides.starter"), Paragraph(phrases("starter"), "lead")
        answer = Panel([phrases("starter_answer")])
        last = self._with_emblem(words("slides.answer", title=title), asked, answer)
        yield from in_series(self._with_emblem(title, asked), last)

    def example(self) -> Iterator[Slide]:
        words, tools, topics = self._words, self._tools, self._lesson.topics
        title, idea = words("slides.idea"), self._phrases("idea")
        aid = tools.game.lesson.picture(topics[0]) or tools.game.questions.aid(topics[0], ())
        yield Slide(title, [aid], [idea]) if aid else self._with_emblem(title, idea)
        for section in topics:
            for example in section.examples:
                yield from example_slides(example, tools)
            for asked in section.questions:
                yield from question_slides(words("slides.together"), asked, tools)

    def game(self) -> Iterator[Slide]:
        setups = self._lesson.setups
        if setups and (hand := self._tools.game.lesson.hand(setups[0].proved)):
            yield Slide(self._words("slides.hand"), hand[:1], hand[1:])
        yield Slide(self._words("unit.game_time"), self._phrases.how_to_play)
        for setup in setups:
            yield from self._setup(setup)

    def _setup(self, setup: PlannedSetup) -> Iterator[Slide]:
        words, game = self._words, self._tools.game
        title = words("setup.title", number=setup.number)
        task = words("slides.par", title=title, count=setup.par)
        yield Slide(task, [game.setups.position(setup.proved, 0, False)], code=setup.code)
        remark = game.lesson.remark(self._lesson.name, setup.proved)
        worked = [
            *game.setups.solution(setup.proved).worked,
            sentences(remark, words("slides.one_way")),
        ]
        yield Slide(words("slides.answer", title=title), worked)

    def practice(self) -> Iterator[Slide]:
        words = self._words
        told = [Step(n, [words(key)]) for n, key in enumerate(words.under("slides.alone"), 1)]
        where = Paragraph(words("slides.open", number=self._lesson.number), "lead")
        yield self._with_emblem(words("slides.practice"), where, Stack(told, "near"))
