"""The `guide` material: what to print, how to teach the lesson, and a play to project."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from printkit.content.blocks import Heading, Item, Paragraph, Table
from printkit.content.groups import Columns, Panel, Section, steps
from printkit.drawing.elements import Drawing
from printkit.games.lessons import shared_out
from printkit.language.catalogue import Catalogue, sentences
from printkit.layout.pages import PageRun, compose_within
from printkit.materials.captions import topic_phrase
from printkit.materials.game.lessons import LessonPlan
from printkit.materials.lessons.print_plan import print_plan
from printkit.materials.lessons.slides import worked_play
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
        heading, plays = Heading(words("lesson.worked_play"), 1), tools.game.setups
        parts += [(screen, [heading, *each]) for each in worked_play(file.example, words, plays)]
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

    yield Heading(words("lesson.title", minutes=guide.minutes), 1)
    yield Panel([words("guide.aim", **plan.terms)])
    yield timetable(shared_out(guide.minutes, LESSON_MINUTES), texts("steps"), words)
    yield Columns(
        [
            Section(Heading(words("lesson.vocabulary")), texts("vocabulary"), gap="hair"),
            Section(Heading(words("lesson.mistakes")), [steps(texts("mistakes"))]),
        ]
    )
    yield curriculum_links(words, plan)


def timetable(minutes: Sequence[int], steps: Sequence[Item], words: Catalogue) -> Table:
    timed = zip(accumulate(minutes), minutes, steps, strict=True)
    rows = [[Paragraph(f"{end - length}–{end}", "strong"), step] for end, length, step in timed]
    return Table([words("lesson.minutes"), ""], rows, wide=1)


def curriculum_links(words: Catalogue, plan: LessonPlan) -> Item:
    """Only a language that has a curriculum to link to prints any."""
    keys = (key for key in words.under("guide.curriculum") if key not in plan.left_out)
    links = [text for key in keys if (text := words(key, **plan.terms))]
    heading = Heading(words("lesson.curriculum"))
    return Section(heading, [*links, words("lesson.check_codes")], gap="hair") if links else ""
