"""The `guide` material: what to print, how to teach the lesson, and a play to project."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.drawing.text import paragraph
from printkit.language.catalogue import sentences
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.layout.pagination import numbered_pages, squeezed_pages
from printkit.materials.captions import topic_phrase
from printkit.materials.game_pages import SetupPages
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import GuideFile
from printkit.press.documents import Document
from printkit.press.imposition import Press

LESSON_MINUTES = (5, 8, 5, 15, 8, 4)
"""For each of a lesson plan's steps."""


def draw_guide(file: GuideFile, tools: Tools) -> Document:
    paper, title = tools.paper, tools.title("guide")
    pages = squeezed_pages(paper, lambda each: _print_plan(file, each, tools.press), title, 1)
    pages += numbered_pages(paper, _lesson(file, tools), title, first=len(pages) + 1)
    screen = paper.landscape
    for step in _worked_play(screen, file.example, tools.game.setups) if file.example else ():
        pages += numbered_pages(screen, step, title, first=len(pages) + 1)
    return tools.on_plain_paper(file.path, title, pages, two_sided=True)


def _print_plan(guide: GuideFile, paper: PageStyle, press: Press) -> Iterator[Drawing]:
    words, classroom, files = paper.words, guide.classroom, guide.to_print
    yield paper.banner(words("plan.title"))
    yield paper.text(words("plan.actual_size"))
    if classroom.pupils:
        pupils = words("plan.pupils", count=len(classroom.pupils))
        yield paper.text(words("plan.class", pupils=pupils, count=len(classroom.kits)))
    rows = [
        [f"☐ {file.path}", str(file.pages), str(file.sheets or "–"), file.advice] for file in files
    ]
    headings = [words(f"plan.{term}") for term in ("file", "pages", "sheets", "how")]
    shares = (0.33, 0.14, 0.16, 0.37) if paper.large_print else (0.27, 0.1, 0.1, 0.53)
    table = paper.table(headings, rows, [paper.width * share for share in shares])
    yield from _whole_or_rows(paper, table)
    yield paper.text(words("plan.total", count=sum(file.sheets for file in files)))
    tips = words.under("plan.tips")
    if press.duplex in ("fold", "none"):
        tips.remove("plan.tips.trial")
    yield from paper.section(words("plan.tips_title"), *paper.steps(map(words, tips)))


def _whole_or_rows(paper: PageStyle, rows: Sequence[Drawing]) -> Sequence[Drawing]:
    """A table as one block or, if it is tall, as rows that may break across pages."""
    whole = flow.stack(rows)
    return [whole] if whole.height < paper.body_height * 0.8 else [flow.stack(rows[:2]), *rows[2:]]


def _lesson(guide: GuideFile, tools: Tools) -> Iterator[Drawing]:
    paper, words, terms = tools.paper, tools.words, tools.game.lesson_terms
    untaught = words.listed([topic_phrase(words, topic, "title") for topic in guide.untaught])
    additions = {
        "guide.steps.worksheet": [
            words("lesson.ticket") if guide.exit_ticket else "",
            words("lesson.untaught", topics=untaught) if untaught else "",
        ]
    }

    def texts(section: str) -> list[str]:
        keys = (
            key for key in words.under(f"guide.{section}") if key not in tools.game.not_in_lesson
        )
        return [sentences(words(key, **terms), *additions.get(key, ())) for key in keys]

    yield paper.banner(words("lesson.title", minutes=sum(LESSON_MINUTES)))
    yield paper.text(words("guide.aim", **terms))
    ends, side = list(accumulate(LESSON_MINUTES)), paper.em * 5
    steps: list[list[str | Drawing]] = [
        [paragraph(f"{end - minutes}–{end}", paper.mono_bold, side), text]
        for end, minutes, text in zip(ends, LESSON_MINUTES, texts("steps"), strict=True)
    ]
    table = paper.table([words("lesson.minutes"), ""], steps, [side, paper.width - side])
    yield from _whole_or_rows(paper, table)
    count, width = paper.columns(2, 20)
    terms_defined = [paper.text(text, width) for text in texts("vocabulary")]
    yield from paper.section(words("lesson.vocabulary"), *paper.abreast(terms_defined, count))
    yield from paper.section(words("lesson.mistakes"), *paper.steps(texts("mistakes")))
    links = [*map(paper.text, texts("curriculum")), paper.note(words("lesson.check_codes"))]
    yield from paper.section(words("lesson.curriculum"), *links)


def _worked_play(
    paper: PageStyle, example: Any, setups: SetupPages[Any]
) -> Iterator[list[Drawing]]:
    """A page's blocks for each step, so that the class predicts a result before it is shown."""
    words, large = paper.words, paper.resized(paper.em * (1 if paper.large_print else 1.5))
    made = [words("solution.start"), *setups.plays(example)]
    for plays, question in enumerate([*setups.predictions(example), ""]):
        top = [paper.banner(words("lesson.worked_play")), *large.steps([made[plays]], first=plays)]
        foot = large.text(question or words("lesson.won"))
        if question:
            foot = flow.stack([large.heading(words("lesson.next_play")), foot])
        room = paper.body_height - sum(block.height + paper.em for block in (*top, foot))
        view = setups.view(large, example, plays, False, room)
        yield [*top, view, foot]
