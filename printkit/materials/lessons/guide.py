"""The `guide` material: what to print, how to teach the lesson, and a play to project."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

from printkit.content.blocks import Heading, Item, Paragraph, Table
from printkit.content.groups import Columns, Panel, Section, Step, steps
from printkit.drawing.elements import Drawing
from printkit.drawing.text import Phrase
from printkit.language.catalogue import Catalogue, sentences
from printkit.layout.pages import PageRun, compose_within
from printkit.materials.captions import topic_phrase
from printkit.materials.game.lessons import LessonPlan
from printkit.materials.game.table import SetupPages
from printkit.materials.lessons.print_plan import print_plan
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import GuideFile
from printkit.press.documents import Document
from printkit.style.page_style import PageStyle

LESSON_MINUTES = (5, 8, 5, 15, 8, 4)
"""For each of a lesson plan's steps."""
_SCREEN_SCALE = 1.4


def draw_guide(file: GuideFile, tools: Tools) -> Document:
    words, title, paper = tools.words, tools.title("guide"), tools.paper
    desk = paper.resized(paper.em, paper.for_teacher.least)
    screen = paper.landscape.resized(paper.em * (1 if paper.large_print else _SCREEN_SCALE))
    parts: list[tuple[PageStyle, Iterable[Item]]] = [
        (desk, print_plan(file, words, tools.press)),
        (desk, _lesson(file, words, tools.game.lesson)),
    ]
    if file.example:
        parts += [(screen, each) for each in _worked_play(file.example, words, tools.game.setups)]
    pages: list[Drawing] = []
    for style, items in parts:
        run = PageRun(items, title, first_number=len(pages) + 1, spare=words("term.notes"))
        pages += compose_within(style, run, 1)
    return tools.on_plain_paper(file.path, title, pages, two_sided=True, for_teacher=True)


def _lesson(guide: GuideFile, words: Catalogue, plan: LessonPlan) -> Iterator[Item]:
    untaught = words.listed([topic_phrase(words, topic, "title") for topic in guide.untaught])
    additions = {
        "guide.steps.worksheet": [
            words("lesson.ticket") if guide.exit_ticket else "",
            words("lesson.untaught", topics=untaught) if untaught else "",
        ]
    }

    def texts(section: str) -> list[str]:
        keys = (key for key in words.under(f"guide.{section}") if key not in plan.left_out)
        return [sentences(words(key, **plan.terms), *additions.get(key, ())) for key in keys]

    yield Heading(words("lesson.title", minutes=sum(LESSON_MINUTES)), 1)
    yield Panel([words("guide.aim", **plan.terms)])
    timed = zip(accumulate(LESSON_MINUTES), LESSON_MINUTES, texts("steps"), strict=True)
    rows: list[list[Item]] = [
        [Paragraph(f"{end - minutes}–{end}", "strong"), text] for end, minutes, text in timed
    ]
    yield Table([words("lesson.minutes"), ""], rows, wide=1)
    yield Columns(
        [
            Section(Heading(words("lesson.vocabulary")), texts("vocabulary"), gap="hair"),
            Section(Heading(words("lesson.mistakes")), [steps(texts("mistakes"))]),
        ]
    )
    links = [*texts("curriculum"), words("lesson.check_codes")]
    yield Section(Heading(words("lesson.curriculum")), links, gap="hair")


def _worked_play(example: Any, words: Catalogue, setups: SetupPages[Any]) -> Iterator[list[Item]]:
    """A page for each step, so that the class predicts a result before it is shown."""
    solution = setups.solution(example)
    made, lead = (
        [words("solution.start"), *solution.plays],
        Phrase((f"{words('lesson.next_play')} ·", True)),
    )
    for plays, question in enumerate([*solution.predictions, ""]):
        yield [
            Heading(words("lesson.worked_play"), 1),
            Step(plays, [made[plays]]),
            setups.position(example, plays, False),
            Panel(
                [
                    sentences(lead, question)
                    if question
                    else Paragraph(words("lesson.won"), "strong")
                ]
            ),
        ]
