"""Each pupil's workbook: a folded booklet with a cover, or plain pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from printkit.content.blocks import Block, Heading, Item, Paragraph, Table
from printkit.content.groups import Common, Panel, Row, Section, Stack
from printkit.content.questions import AnswerBox
from printkit.drawing.elements import Drawing
from printkit.errors import Problem
from printkit.games.lessons import EXIT, PRACTICE
from printkit.language.catalogue import sentences
from printkit.layout.books import Book, compose_book, obstacle_to_folding
from printkit.layout.pages import PageRun, compose_within, spare_page
from printkit.materials.captions import topic_phrase
from printkit.materials.emblem import emblem_figure
from printkit.materials.lessons.topics import Copy, TopicPages
from printkit.materials.tools import Tools
from printkit.materials.unit.phrases import LessonPhrases
from printkit.plan.files.unit import WorkbookFile
from printkit.plan.unit import LessonPacks
from printkit.press.booklet import PAGES_ON_A_SHEET, booklet_sides
from printkit.press.documents import Document
from printkit.style.page_style import PageStyle

_LESSONS_IN_EVERY_LANGUAGE = 72


def draw_workbook(file: WorkbookFile, tools: Tools) -> Document:
    title, obstacle = tools.title("workbook"), obstacle_to_folding(tools.paper)
    folded = file.booklet and not obstacle
    style = (
        tools.paper.halved(tools.press.margin) if folded else tools.paper.resized(tools.paper.least)
    )
    # On plain pages a cover would cost a sheet, so the name goes above the first lesson.
    file = replace(file, cover=file.cover and folded)
    layout = WorkbookLayout(
        file, TopicPages(tools), style, PAGES_ON_A_SHEET if folded else 1 + style.duplex
    )
    pupils = zip(*(lesson.packs for lesson in file.lessons), strict=True)
    books = ([Copy(pack, file.class_name) for pack in packs] for packs in pupils)
    if not folded:
        pages = layout.topics.on_own_sheets(
            style, ((each[0], layout.pages(each)) for each in books)
        )
        document = tools.on_plain_paper(file.path, title, pages, two_sided=True)
        message = f"the workbooks are plain pages, since {obstacle}. Set 'pages' to silence this."
        return replace(document, notices=[Problem(message, "unit.workbook")] * file.booklet)

    def sides() -> Iterator[Drawing]:
        for copies in books:
            pages = layout.pages(copies)
            spare = spare_page(layout.topics.style(copies[0], style))
            notes = [spare] * (-len(pages) % PAGES_ON_A_SHEET)
            yield from booklet_sides([*pages, *notes], style.rtl)

    document = tools.on_plain_paper(file.path, title, sides(), two_sided=True)
    return replace(document, sides="short-edge", advice=tools.words("advice.booklet"))


@dataclass
class WorkbookLayout:
    file: WorkbookFile
    topics: TopicPages
    style: PageStyle
    pages_on_a_sheet: int

    def pages(self, copies: Sequence[Copy]) -> list[Drawing]:
        """Takes one pupil's copy of each lesson."""
        topics, tools = self.topics, self.topics.tools
        style = topics.style(copies[0], self.style)

        def cover(starts: Sequence[int]) -> list[Drawing]:
            if not self.file.cover:
                return []
            items = topics.written(copies[0], partial(self._cover, copies[0], starts))
            return compose_within(style, PageRun(items, corner=""), 1)

        book = Book(
            [
                topics.written(copy, partial(self._lesson, lesson, copy))
                for lesson, copy in zip(self.file.lessons, copies, strict=True)
            ],
            lambda on_page: copies[0].footer(tools, [copies[n].pack.version for n in on_page]),
            # In two languages, large print runs on to the inside of the cover.
            len(cover([1] * len(copies))) if copies[0].language else self.file.cover,
            self.pages_on_a_sheet,
            copies[0].answered,
            style.words("sheet.working_space"),
            may_run_on=not tools.game.lesson.read_aloud,
        )
        pages, starts = compose_book(style, book)
        return [*cover(starts), *pages]

    def _cover(self, copy: Copy, starts: Sequence[int], topics: TopicPages) -> Iterator[Item]:
        tools, words = topics.tools, topics.tools.words
        lessons = tuple(LessonPhrases(tools, each.number, each.name) for each in self.file.lessons)
        yield from copy.head(tools, words("title.workbook"))
        if not (large := copy.pack.pupil.large_print):  # whose contents fill the page
            yield emblem_figure(words)
        yield _contents(tools, lessons, tuple(starts), large)

    def _lesson(self, lesson: LessonPacks, copy: Copy, topics: TopicPages) -> Iterator[Block]:
        tools, version = topics.tools, copy.pack.version
        phrases = LessonPhrases(tools, lesson.number, lesson.name)
        heading, name = copy.head(tools, phrases.title)
        if self.file.cover or phrases.number != self.file.lessons[0].number:
            yield _heading(phrases)
        elif self.pages_on_a_sheet == PAGES_ON_A_SHEET:
            # Half a sheet has no room for the ID beside a lesson's title.
            note = heading.note.replace(version.id, version.id.replace(" ", "\u00a0"))
            after = " · ".join(filter(None, (name.after, note)))
            yield from (_heading(phrases), replace(name, after=after))
        else:
            yield from (replace(heading, text=phrases.title), name)
        yield _opening(phrases, self.file.setups)
        for index, (section, questions) in enumerate(topics.numbered(version)):
            if section.part == PRACTICE:
                # An aid leaves out the rules that an earlier section has needed.
                earlier = version.sections[:index] if section.aided else [section]
                yield topics.topic(section, questions, earlier)
            else:
                topic = topic_phrase(tools.words, section.topic, "title")
                title = tools.words(f"unit.part.{section.part}", topic=topic)
                block = topics.topic(section, questions, None, title)
                # After practice of several topics, the exit question must say which it is on.
                before = version.sections[0 if section.part == EXIT else index - 1 : index]
                just_told = all(each.topic == section.topic for each in before)
                yield replace(block, lead="") if just_told else block


@lru_cache(maxsize=_LESSONS_IN_EVERY_LANGUAGE)
def _heading(phrases: LessonPhrases) -> Block:
    return Common(Heading(phrases.title, 1))


@lru_cache(maxsize=_LESSONS_IN_EVERY_LANGUAGE)
def _opening(phrases: LessonPhrases, setups: int) -> Block:
    words = phrases.tools.words
    aim = sentences(words("unit.aim"), phrases("aim"))
    if phrases.tools.game.lesson.read_aloud:
        return Common(Paragraph(aim))
    boxes = [Row([words("setup.title", number=n + 1), AnswerBox("")]) for n in range(setups)]
    game = Section(
        Heading(words("unit.game_time")),
        [Row(boxes, "apart")],
        sentences(phrases("game"), words("unit.note_plays")),
        keep=True,
    )
    return Common(Stack([Panel([Stack([aim, *phrases.listed("words")], "hair")]), game], keep=True))


@lru_cache(maxsize=16)
def _contents(
    tools: Tools, lessons: tuple[LessonPhrases, ...], starts: tuple[int, ...], large: bool
) -> Block:
    """Large print has no room for the boxes to tick."""
    ticks = () if large else ("done", "homework")
    rows: list[list[Item]] = [
        [Paragraph(str(each.number), "strong"), each("title"), str(start), *"☐" * len(ticks)]
        for each, start in zip(lessons, starts, strict=True)
    ]
    headings = ["", "", *(tools.words(f"unit.contents.{key}") for key in ("page", *ticks))]
    table = Table(headings, rows, wide=1, align=("start", "start", "center", "center", "center"))
    title, credits = (
        Heading(tools.words("game.title")),
        Paragraph(tools.words("game.credits"), "fine"),
    )
    return Common(Stack([title, table, credits], "near"))
