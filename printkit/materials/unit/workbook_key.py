"""The key to the workbooks: for each lesson, a row for each pupil and an answer in each cell."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.content.blocks import Heading, Item
from printkit.content.groups import Section
from printkit.drawing.elements import Drawing
from printkit.language.catalogue import Catalogue, sentences
from printkit.layout.pages import PageRun, compose
from printkit.materials.captions import level_legend
from printkit.materials.lessons.marking_table import marking_tables
from printkit.materials.lessons.topics import TopicPages, answered_copies
from printkit.materials.tools import Tools
from printkit.materials.unit.phrases import LessonPhrases
from printkit.materials.unit.workbook import WorkbookLayout
from printkit.plan.files.unit import WorkbookFile, WorkbookKeyFile
from printkit.plan.worksheets import Version, by_version
from printkit.press.documents import Document
from printkit.style.page_style import PageStyle


def draw_workbook_key(file: WorkbookKeyFile, tools: Tools) -> Document:
    title = tools.title("workbook_key")
    pages = _pages(file, title, tools)
    return tools.on_plain_paper(file.path, title, pages, two_sided=True, for_teacher=True)


def _pages(file: WorkbookKeyFile, title: str, tools: Tools) -> Iterator[Drawing]:
    book, paper = file.workbook, tools.paper.for_teacher
    small = paper.resized(paper.least)
    spare, last = tools.words("term.notes"), not file.with_copies
    yield from compose(
        small, PageRun(_tables(book, small, tools), title, spare=spare, ends_file=last)
    )
    if file.with_copies:
        layout = WorkbookLayout(replace(book, cover=False), TopicPages(tools), tools.paper, 1)
        lessons = (
            answered_copies(by_version(each.packs), book.class_name) for each in book.lessons
        )
        for copies in zip(*lessons, strict=True):
            yield from layout.pages(copies)


def _tables(book: WorkbookFile, paper: PageStyle, tools: Tools) -> Iterator[Item]:
    words, mixed = tools.words, len({pack.version.level for pack in book.lessons[0].packs}) > 1
    yield Heading(words("title.workbook_key"), 1)
    yield sentences(words("key.workbooks"), level_legend(words) if mixed else "")
    for lesson in book.lessons:
        heading = Heading(LessonPhrases(tools, lesson.number, lesson.name).title)
        parts = _parts(lesson.packs[0].version, words)
        yield Section(heading, marking_tables(lesson.packs, paper, tools), parts, gap="near")


def _parts(version: Version, words: Catalogue) -> str:
    """Which questions are the practice, the exit question and the homework."""
    parts = [section.part for section in version.sections for _ in section.questions]
    said = []
    for part in dict.fromkeys(parts):
        first, count = parts.index(part) + 1, parts.count(part)
        numbers = f"{first}–{first + count - 1}" if count > 1 else first
        said.append(words(f"key.part.{part}", numbers=numbers))
    return sentences(*said)
