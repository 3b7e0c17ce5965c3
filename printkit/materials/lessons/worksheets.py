"""Worksheet packs: the name, then each topic's example and questions, then the exit ticket."""

from dataclasses import dataclass, field
from functools import cached_property

from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Path
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import label, paragraph, text_width
from printkit.games.exercises import Question, Section
from printkit.layout.pagination import numbered_pages, on_fresh_sheets
from printkit.materials.captions import check_caption, topic_phrase
from printkit.materials.question_parts import Mode, QuestionParts
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import WorksheetsFile
from printkit.plan.worksheets import Pack
from printkit.press.documents import Document
from printkit.style.page_style import PageStyle

_CLEAR_PRINT = 12 / 10.5
_MOST_COLUMNS, _NARROWEST_EMS = 4, 9.5


def draw_worksheets(file: WorksheetsFile, tools: Tools) -> Document:
    layout = PackLayout(tools, file.class_name)
    packs = (layout.pages(pack, pack.pupil.name, answered=False) for pack in file.packs)
    pages = on_fresh_sheets(tools.paper, packs)
    return tools.on_plain_paper(file.path, tools.title("worksheets"), pages, two_sided=True)


@dataclass
class PackLayout:
    """Lays out one file's packs. What they have in common is drawn once, and so stored once."""

    tools: Tools
    class_name: str
    _shared: dict[object, Drawing] = field(default_factory=dict)
    _columns: dict[object, int] = field(default_factory=dict)
    """The most columns that leave room for a topic's example, once that is known."""

    @cached_property
    def _usual(self) -> PageStyle:
        paper = self.tools.paper
        return paper if paper.large_print else paper.resized(paper.em * _CLEAR_PRINT)

    def pages(self, pack: Pack, name: str, answered: bool) -> list[Drawing]:
        paper = self.tools.paper.enlarged if pack.pupil.large_print else self._usual
        words, version, gap = paper.words, pack.version, paper.em * 1.3
        title = words("title.answers" if answered else "game.title")
        top = [paper.banner(title, version.id), self._name_line(paper, name)]
        blocks, number = [flow.stack(top, paper.em * 0.6)], 1
        for section in version.sections:
            rows = self._rows(
                paper, version.level, section, number, "key" if answered else "question"
            )
            number += len(section.questions)
            if section.topic:
                opening = flow.stack([self._opening(paper, section), rows[0]], paper.em * 0.7)
                # An example is never left alone at the foot of a page.
                alone = len(rows) > len(section.questions)
                if alone and opening.height + rows[1].height < paper.body_height * 0.7:
                    opening = flow.stack([opening, rows.pop(1)], gap)
                blocks += [opening, *rows[1:]]
            else:
                blocks += paper.together([paper.heading(words("title.exit_ticket")), *rows], gap)
        footer = " · ".join(filter(None, (version.id, check_caption(words, version), name)))
        return list(numbered_pages(paper, blocks, footer, gap))

    def _name_line(self, paper: PageStyle, name: str) -> Drawing:
        caption = label(paper.words("sheet.name"), paper.bold)
        width = min(text_width(self.class_name, paper.body) + 1, paper.width / 4)
        right = paragraph(self.class_name, paper.body, width, "right")
        room = paper.width - caption.width - right.width - paper.em * 1.6
        written = flow.placed(paper.text(name, room), 0, paper.em * 1.7, vertical="bottom")
        line = flow.stack([written, flow.rule(room, paper.hairline)])
        return flow.justified([caption, line, right], paper.width, "bottom")

    def _opening(self, paper: PageStyle, section: Section) -> Drawing:
        ask = self.tools.game.questions.instruction(
            [*filter(None, [section.example]), *section.questions]
        )
        if (paper, section.topic, ask) not in self._shared:
            title = topic_phrase(paper.words, section.topic, "title")
            block = flow.stack([paper.heading(title), paper.text(ask)], paper.em * 0.15)
            self._shared[paper, section.topic, ask] = block.shared("topic")
        return self._shared[paper, section.topic, ask]

    def _rows(
        self, paper: PageStyle, level: int, section: Section, first: int, mode: Mode
    ) -> list[Drawing]:
        """As many abreast as fit. A row is one block, so no question splits across pages."""
        kind = paper, section.topic, level
        most = self._columns.get(kind, paper.columns(_MOST_COLUMNS, _NARROWEST_EMS)[0])
        for count in range(most, 0, -1):
            width = flow.columns(paper.width, count, paper.gutter)
            cells = []
            if section.example:
                if (kind, count) not in self._shared:
                    self._shared[kind, count] = self._example(paper, section.example, width)
                cells.append(self._shared[kind, count])
                if cells[0].width > width + 0.01 and count > 1:
                    self._columns[kind] = count - 1
                    continue
            for number, question in enumerate(section.questions, first):
                parts = QuestionParts(paper, width - self._indent(paper), mode)
                tag = paper.tag(str(number), paper.color("accent"))
                cells.append(self._cell(parts, tag, question, ask=not section.topic))
            if max(cell.width for cell in cells) <= width + 0.01:
                break
        return paper.abreast(cells, count)

    def _indent(self, paper: PageStyle) -> float:
        return max(paper.em * 2.3, text_width(paper.words("sheet.example"), paper.small) + 3)

    def _cell(self, parts: QuestionParts, tag: Drawing, question: Question, ask: bool) -> Drawing:
        body = self.tools.game.questions.question(parts, question)
        if ask:
            body = parts.lines(
                parts.paper.note(self.tools.game.questions.instruction([question]), parts.width),
                body,
            )
        margin = flow.placed(tag, self._indent(parts.paper), align="left")
        return flow.row([margin, flow.placed(body, parts.width, align="left")])

    def _example(self, paper: PageStyle, example: Question, width: float) -> Drawing:
        parts = QuestionParts(paper, width - self._indent(paper), "example")
        cell = self._cell(parts, label(paper.words("sheet.example"), paper.small), example, False)
        solid, reach = paper.theme.sheets.solid, paper.em * 0.35
        edge = rectangle(cell.box.inset(-reach), paper.radius)
        ground = Path(edge, paper.tint if solid else None, None if solid else paper.dashes)
        return Drawing(*cell.size, (ground, *cell.elements), "example", reach + 1)
