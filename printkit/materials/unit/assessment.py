"""The test: marks beside each question, a total, and neither examples nor aids."""

from dataclasses import dataclass, field, replace

from printkit.content.blocks import Block, Figure, Paragraph
from printkit.content.groups import Columns, Row, Stack
from printkit.content.questions import AnswerBox
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.layout.pages import PageRun, compose_sparing, on_fresh_sheets
from printkit.layout.typesetting import drawn
from printkit.materials.lessons.topics import Copy, TopicPages
from printkit.materials.tools import Tools
from printkit.plan.files.unit import AssessmentFile
from printkit.press.documents import Document
from printkit.style.page_style import PageStyle


def draw_test(file: AssessmentFile, tools: Tools) -> Document:
    layout = AssessmentLayout(TopicPages(tools))
    papers = (layout.pages(Copy(pack, file.class_name)) for pack in file.packs)
    pages = on_fresh_sheets(tools.paper, papers)
    return tools.on_plain_paper(file.path, tools.title("test"), pages, two_sided=True)


@dataclass
class AssessmentLayout:
    """A version is laid out once, under a gap that each pupil's own title and name then fill."""

    topics: TopicPages
    _bodies: dict[object, list[Drawing]] = field(default_factory=dict)

    def pages(self, copy: Copy) -> list[Drawing]:
        style = copy.style(self.topics.tools.paper)
        head = drawn(style, self._head(copy), style.width)
        key = copy.pack.version.id, style, head.height, copy.answered
        if key not in self._bodies:
            self._bodies[key] = self._body(replace(copy, personal=False), style, head)
        first, *rest = self._bodies[key]
        return [first.with_elements(head.at(*style.content[:2])), *rest]

    def _head(self, copy: Copy) -> Block:
        tools, marks = self.topics.tools, copy.pack.version.marks
        heading, name = copy.head(tools, tools.title("test"))
        total = Row(
            [Paragraph(tools.words("test.total"), "strong"), AnswerBox(""), f"/ {marks}"],
            align="end",
        )
        return Stack(
            [heading, Columns([name, total], ems=10, spans=(8, 4), align="middle")], "near"
        )

    def _body(self, copy: Copy, style: PageStyle, head: Drawing) -> list[Drawing]:
        tools, words = self.topics.tools, self.topics.tools.words
        items: list[Block] = [Figure(lambda *_: flow.space(*head.size), "")]
        for section, questions in self.topics.numbered(copy.pack.version):
            worth = words("test.marks", count=section.marks)
            items.append(
                self.topics.topic(section, [replace(q, worth=worth) for q in questions], None)
            )
        spare = words("sheet.working_space")
        run = PageRun(items, copy.footer(tools), answers=copy.answered, spare=spare)
        return [page.shared("test") for page in compose_sparing(style, run)]
