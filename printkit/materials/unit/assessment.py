"""The test: marks beside each question, a total, and neither examples nor aids."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from printkit.content.blocks import Block, Figure, Paragraph
from printkit.content.groups import Columns, Row, Stack
from printkit.content.questions import AnswerBox
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.layout.pages import PageRun, compose_sparing
from printkit.layout.typesetting import drawn
from printkit.materials.lessons.topics import Copy, TopicPages
from printkit.materials.tools import Tools
from printkit.plan.files.unit import AssessmentFile
from printkit.press.documents import Document
from printkit.style.page_style import PageStyle


def draw_test(file: AssessmentFile, tools: Tools) -> Document:
    layout = AssessmentLayout(TopicPages(tools))
    copies = (Copy(pack, file.class_name) for pack in file.packs)
    pages = layout.topics.on_own_sheets(
        tools.paper, ((each, layout.pages(each)) for each in copies)
    )
    return tools.on_plain_paper(file.path, tools.title("test"), pages, two_sided=True)


@dataclass
class AssessmentLayout:
    """A version is laid out once, under a gap that each pupil's own title and name then fill."""

    topics: TopicPages
    _bodies: dict[object, list[Drawing]] = field(default_factory=dict)

    def pages(self, copy: Copy) -> list[Drawing]:
        style = self.topics.style(copy, self.topics.tools.paper)
        (top,) = self.topics.written(copy, lambda topics: [_head(copy, topics.tools)])
        head = drawn(style, top, style.width)
        key = copy.pack.version.id, style, head.height, copy.answered
        if key not in self._bodies:
            self._bodies[key] = self._body(replace(copy, personal=False), style, head)
        first, *rest = self._bodies[key]
        return [first.with_elements(head.at(*style.content[:2])).read_in((1, 0)), *rest]

    def _body(self, copy: Copy, style: PageStyle, head: Drawing) -> list[Drawing]:
        gap = Figure(lambda *_: flow.space(*head.size), "")
        items = [gap, *self.topics.written(copy, partial(_questions, copy))]
        spare = style.words("sheet.working_space")
        run = PageRun(items, copy.footer(self.topics.tools), answers=copy.answered, spare=spare)
        return [page.shared("test") for page in compose_sparing(style, run)]


def _head(copy: Copy, tools: Tools) -> Block:
    heading, name = copy.head(tools, tools.title("test"))
    caption, marks = Paragraph(tools.words("test.total"), "strong"), copy.pack.version.marks
    total = Row([caption, Row([AnswerBox(""), f"/ {marks}"], direction="ltr")], align="end")
    return Stack([heading, Columns([name, total], ems=10, spans=(8, 4), align="middle")], "near")


def _questions(copy: Copy, topics: TopicPages) -> Iterator[Block]:
    for section, questions in topics.numbered(copy.pack.version):
        worth = topics.tools.words("test.marks", count=section.marks)
        yield topics.topic(section, [replace(each, worth=worth) for each in questions], None)
