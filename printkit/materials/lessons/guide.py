"""The `guide` material: what to print, how to teach the lesson, and a play to project."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.drawing.text import paragraph
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.layout.pagination import numbered_pages, squeezed_pages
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
    lesson = _lesson(paper, tools.game.lesson_terms)
    for blocks in (lesson, _worked_play(paper, file.example, tools.game.setups)):
        pages += numbered_pages(paper, blocks, title, first=len(pages) + 1)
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


def _lesson(paper: PageStyle, terms: Mapping[str, object]) -> Iterator[Drawing]:
    words = paper.words

    def texts(section: str) -> list[str]:
        return [words(key, **terms) for key in words.under(f"guide.{section}")]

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


def _worked_play(paper: PageStyle, example: Any, setups: SetupPages[Any]) -> Iterator[Drawing]:
    """The start and the table after each play, in large text."""
    large = paper.resized(paper.em * (1 if paper.large_print else 1.3))
    captions = [paper.words("solution.start"), *setups.plays(example)]
    for plays, caption in enumerate(captions):
        top = [paper.banner(paper.words("lesson.worked_play"))] if plays == 0 else []
        (step,) = large.steps([caption], first=plays)
        yield flow.stack([*top, step, setups.view(paper, example, plays, False)], paper.em * 0.6)
