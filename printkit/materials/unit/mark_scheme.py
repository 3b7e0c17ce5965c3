"""The test's key: a row for each question, with its answer in each version and its marks."""

from collections.abc import Iterator, Sequence

from printkit.content.blocks import Heading, Item, Paragraph, Side, Table
from printkit.content.groups import Section
from printkit.drawing.elements import Drawing
from printkit.language.catalogue import sentences
from printkit.layout.pages import PageRun, compose_within
from printkit.materials.captions import check_caption, level_legend, topic_phrase
from printkit.materials.lessons.marking_table import answer_cell
from printkit.materials.lessons.topics import TopicPages, answered_copies
from printkit.materials.tools import Tools
from printkit.materials.unit.assessment import AssessmentLayout
from printkit.plan.files.unit import MarkSchemeFile
from printkit.plan.worksheets import Version, by_version
from printkit.press.documents import Document

_ABREAST = 4


def draw_mark_scheme(file: MarkSchemeFile, tools: Tools) -> Document:
    title = tools.title("test_key")
    pages = _pages(file, title, tools)
    return tools.on_plain_paper(file.path, title, pages, two_sided=True, for_teacher=True)


def _pages(file: MarkSchemeFile, title: str, tools: Tools) -> Iterator[Drawing]:
    alike = by_version(file.test.packs)
    versions = sorted((packs[0].version for packs in alike), key=lambda each: (each.level, each.id))
    run = PageRun(_scheme(versions, tools), title, spare=tools.words("term.notes"))
    yield from compose_within(tools.paper.for_teacher, run, -(-len(versions) // _ABREAST))
    layout = AssessmentLayout(TopicPages(tools))
    for copy in answered_copies(alike * file.with_copies, file.test.class_name):
        yield from layout.pages(copy)


def _scheme(versions: Sequence[Version], tools: Tools) -> Iterator[Item]:
    words, mixed = tools.words, len({each.level for each in versions}) > 1
    yield Heading(words("title.test_key"), 1)
    yield sentences(
        words("test.scheme", count=versions[0].marks), level_legend(words) if mixed else ""
    )
    tables = -(-len(versions) // _ABREAST)
    for n in range(tables):
        yield _answers(
            versions[len(versions) * n // tables : len(versions) * (n + 1) // tables], tools
        )
    rules: list[list[Item]] = [
        [
            Paragraph(topic_phrase(words, topic, "title"), "strong"),
            topic_phrase(words, topic, "marking", **tools.game.lesson.terms),
        ]
        for topic in dict.fromkeys(section.topic for section in versions[0].sections)
    ]
    yield Section(Heading(words("test.awarding")), [Table([], rules, wide=1)], keep=True)


def _answers(versions: Sequence[Version], tools: Tools) -> Table:
    words, answers = tools.words, tools.game.questions.short_answers
    sections = (section for section in versions[0].sections for _ in section.questions)
    asked = zip(sections, *(version.questions for version in versions), strict=True)
    rows: list[list[Item]] = [
        [
            Paragraph(str(number), "strong"),
            topic_phrase(words, section.topic, "title"),
            *(answer_cell(answers(each)) for each in questions),
            str(section.marks),
        ]
        for number, (section, *questions) in enumerate(asked, 1)
    ]
    names = (f"{each.id}\n{check_caption(words, each)}" for each in versions)
    middle: Side = "center"
    align: list[Side] = [middle, "start", *[middle] * (len(versions) + 1)]
    return Table(["", "", *names, words("test.marks_title")], rows, align=align, boxed=True)
