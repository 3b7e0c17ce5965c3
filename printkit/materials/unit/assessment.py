"""The test: marks beside each question, a total, and neither examples nor aids."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.content.blocks import Block, Item, Paragraph
from printkit.content.groups import Columns, Row
from printkit.content.questions import AnswerBox
from printkit.drawing.elements import Drawing
from printkit.layout.pages import PageRun, compose_sparing, on_fresh_sheets
from printkit.materials.lessons.topics import Copy, TopicPages
from printkit.materials.tools import Tools
from printkit.plan.files.unit import AssessmentFile
from printkit.press.documents import Document


def draw_test(file: AssessmentFile, tools: Tools) -> Document:
    topics = TopicPages(tools)
    papers = (paper_pages(Copy(pack, file.class_name), topics) for pack in file.packs)
    pages = on_fresh_sheets(tools.paper, papers)
    return tools.on_plain_paper(file.path, tools.title("test"), pages, two_sided=True)


def paper_pages(copy: Copy, topics: TopicPages) -> list[Drawing]:
    tools, spare = topics.tools, topics.tools.words("sheet.working_space")
    run = PageRun(_content(copy, topics), copy.footer(tools), answers=copy.answered, spare=spare)
    return compose_sparing(copy.style(tools.paper), run)


def _content(copy: Copy, topics: TopicPages) -> Iterator[Block]:
    tools, words, version = topics.tools, topics.tools.words, copy.pack.version
    heading, name = copy.head(tools, tools.title("test"))
    total: list[Item] = [
        Paragraph(words("test.total"), "strong"),
        AnswerBox(""),
        f"/ {version.marks}",
    ]
    yield heading
    yield Columns([name, Row(total, align="end")], ems=10, spans=(8, 4), align="middle")
    for section, questions in topics.numbered(version):
        worth = words("test.marks", count=section.marks)
        yield topics.topic(section, [replace(each, worth=worth) for each in questions], None)
