"""A unit's guide: the print plan, the unit at a glance, and a page for each lesson."""

from collections.abc import Iterable, Iterator, Mapping

from printkit.content.blocks import Heading, Item, Paragraph, Table
from printkit.content.groups import Columns, Panel, Row, Section, Stack, Step, steps
from printkit.drawing.elements import Drawing
from printkit.language.catalogue import sentences
from printkit.layout.pages import PageRun, compose_within
from printkit.materials.captions import check_caption
from printkit.materials.lessons.guide import curriculum_links, timetable
from printkit.materials.lessons.print_plan import print_plan
from printkit.materials.tools import Tools
from printkit.materials.unit.phrases import LessonPhrases
from printkit.materials.unit.slides import slides_by_step
from printkit.plan.files.unit import UnitGuideFile
from printkit.plan.unit import PlannedLesson
from printkit.press.documents import Document


def draw_unit_guide(file: UnitGuideFile, tools: Tools) -> Document:
    words, title = tools.words, tools.title("guide")
    parts: list[tuple[Iterable[Item], str]] = [
        (print_plan(file, words, tools.press, len(file.lessons)), title)
    ]
    if file.overview:
        parts.append((_overview(file, tools), title))
    first_slide = 1
    for lesson in file.lessons:
        slides: dict[str, range] = {}
        for step, shown in slides_by_step(lesson, tools).items() if file.with_slides else ():
            slides[step] = range(first_slide, first_slide := first_slide + len(shown))
        parts.append((_lesson(lesson, slides, tools), f"{title} · {check_caption(words, lesson)}"))
    pages: list[Drawing] = []
    for items, footer in parts:
        run = PageRun(
            items, footer, first_number=len(pages) + 1, gap="tight", spare=words("term.notes")
        )
        pages += compose_within(tools.paper.for_teacher, run, 1)
    return tools.on_plain_paper(file.path, title, pages, two_sided=True, for_teacher=True)


def _overview(file: UnitGuideFile, tools: Tools) -> Iterator[Item]:
    words, terms = tools.words, tools.game.lesson.terms
    minutes = sum(file.lessons[0].timetable.values())
    yield Heading(words("unit.overview", count=len(file.lessons), minutes=minutes), 1)
    yield words("unit.about", **terms)
    lessons = (LessonPhrases(tools, each.number, each.name) for each in file.lessons)
    rows: list[list[Item]] = [[Paragraph(each.title, "strong"), each("aim")] for each in lessons]
    yield Table([], rows, shares=(0.36, 0.64))
    for part in ("game_time", "marking", "changes"):
        if told := [words(key, **terms) for key in words.under(f"unit.advice.{part}")]:
            yield Section(Heading(words(f"unit.{part}")), [steps(told)])
    yield curriculum_links(words, tools.game.lesson)


def _lesson(lesson: PlannedLesson, slides: Mapping[str, range], tools: Tools) -> Iterator[Item]:
    words, phrases = tools.words, LessonPhrases(tools, lesson.number, lesson.name)
    own = {
        "starter": [
            words("unit.recall") if lesson.recall and slides else "",
            phrases("starter"),
            words("unit.expect"),
            phrases("starter_answer"),
        ],
        "example": [phrases("idea")],
        "game": [phrases("game")],
    }

    def told(step: str) -> str:
        shown = slides.get(step, range(0))
        where = shown and words("unit.slides", count=len(shown), first=shown[0], last=shown[-1])
        return sentences(words(f"unit.steps.{step}"), *own.get(step, ()), where or "")

    yield Heading(phrases.title, 1)
    aim = sentences(words("unit.aim"), phrases("aim"))
    yield Panel([Stack([aim, sentences(*phrases.listed("words"))], "hair")])
    yield timetable(list(lesson.timetable.values()), list(map(told, lesson.timetable)), words)
    yield _example(lesson, tools)
    yield Section(Heading(words("unit.solutions")), [_solutions(lesson, tools)])
    mistakes = Table([words("unit.they"), words("unit.say")], phrases.mistakes, shares=(0.45, 0.55))
    yield Section(Heading(words("lesson.mistakes")), [mistakes])


def _example(lesson: PlannedLesson, tools: Tools) -> Item:
    game, example = tools.game.questions, lesson.topics[0].examples[0]
    working = steps(step.text for step in game.working(example))
    both: list[Item] = [
        game.question(example),
        Stack([game.instruction([example]), working], "hair"),
    ]
    # A row of pictures for children who cannot read needs the page's width.
    items = both if tools.game.lesson.read_aloud else [Columns(both)]
    return Section(Heading(tools.words("unit.example")), items)


def _solutions(lesson: PlannedLesson, tools: Tools) -> Table:
    words, game, rows = tools.words, tools.game, list[list[Item]]()
    for setup in lesson.setups:
        title = words(
            "key.solution", title=words("setup.title", number=setup.number), par=setup.par
        )
        name = Stack([Paragraph(title, "strong"), Paragraph(setup.code, "code")], "none")
        plays = enumerate(game.setups.solution(setup.proved).plays, 1)
        made = Row([Step(number, [play]) for number, play in plays], "apart")
        rows.append([name, Stack([made, game.lesson.remark(lesson.name, setup.proved)], "hair")])
    return Table([], rows, wide=1)
