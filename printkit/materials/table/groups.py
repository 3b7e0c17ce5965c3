"""The list of a class's groups, to put on the wall and to keep for the next build."""

import csv
import io
import re

from printkit.content.blocks import Figure, Heading, Item, Paragraph
from printkit.content.groups import Columns, Panel
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import least_width
from printkit.language.catalogue import Catalogue
from printkit.layout.pages import PageRun, compose_within
from printkit.materials.captions import kit_name
from printkit.materials.tools import Tools
from printkit.plan.classroom import Kit
from printkit.plan.files.table import GroupsFile, GroupsTableFile
from printkit.press.documents import Attachment, Document
from printkit.style.page_style import PageStyle

_WALL_SCALE, _NARROWEST_EMS = 1.35, 9
_NOT_TEXT = re.compile(
    r"(?![1-9][0-9]{0,5}$)([\W\d]|\w+\W+\d[\W\d]*$|(true|false)$)", re.IGNORECASE
)


def draw_groups(file: GroupsFile, tools: Tools) -> Document:
    paper, title, classroom = tools.paper, tools.title("groups"), file.classroom
    names = (pupil.name for kit in classroom.groups for pupil in kit.pupils)
    widest = max((least_width(name, paper.body) for name in names), default=0)
    ems = max(_NARROWEST_EMS, (widest + 2 * paper.padding) / paper.em)
    items = [
        Heading(tools.words("title.groups"), 1),
        Paragraph(classroom.name, "lead") if classroom.name else "",
        Columns([_group(tools.words, kit) for kit in classroom.groups], 3, ems),
    ]
    large = paper if paper.large_print else paper.resized(paper.em * _WALL_SCALE)
    pages = compose_within(large, PageRun(items, title, ends_file=True), 1)
    return tools.on_plain_paper(file.path, title, pages, two_sided=False)


def draw_groups_table(file: GroupsTableFile, tools: Tools) -> Attachment:
    csv.writer(text := io.StringIO()).writerows(map(_as_text, row) for row in file.rows)
    # The byte order mark tells Excel that it is UTF-8.
    return Attachment(file.path, text.getvalue().encode("utf-8-sig"), tools.words("advice.groups"))


def _as_text(cell: str) -> str:
    """A space of no width keeps a spreadsheet from reading a formula, a date or a number."""
    return f"\u200b{cell}" if _NOT_TEXT.match(cell) else cell


def _group(words: Catalogue, kit: Kit) -> Panel:
    blank = Figure(_line, words("sheet.name"), "picture")
    names: list[Item] = [pupil.name or blank for pupil in kit.pupils]
    return Panel([Heading(kit_name(words, kit), 3), *names])


def _line(paper: PageStyle, width: float, height: float) -> Drawing:
    """To write a name on."""
    room = min(max(height, paper.em * 1.2), paper.em * 2)
    return flow.placed(flow.rule(width, paper.hairline), 0, room, vertical="bottom")
