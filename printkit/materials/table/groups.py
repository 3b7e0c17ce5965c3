"""The list of a class's groups, to put on the wall."""

from collections.abc import Iterator

from printkit.drawing.elements import Drawing
from printkit.drawing.text import least_width, paragraph
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.layout.pagination import squeezed_pages
from printkit.materials.captions import kit_name
from printkit.materials.tools import Tools
from printkit.plan.classroom import Kit
from printkit.plan.files.table import GroupsFile
from printkit.press.documents import Document

_WALL_SCALE = 1.3


def draw_groups(file: GroupsFile, tools: Tools) -> Document:
    paper, title, classroom = tools.paper, tools.title("groups"), file.classroom

    def blocks(paper: PageStyle) -> Iterator[Drawing]:
        names = (pupil.name for kit in classroom.groups for pupil in kit.pupils)
        widest = max((least_width(name, paper.body) for name in names), default=0)
        count, width = paper.columns(3, max(10, (widest + 2 * paper.padding) / paper.em))
        yield paper.banner(paper.words("title.groups"))
        if classroom.name:
            yield paragraph(classroom.name, paper.style("display", 1.2), paper.width)
        kits = classroom.groups
        for start in range(0, len(kits), count):
            bodies = [_group(paper, kit, width) for kit in kits[start : start + count]]
            tallest = max(body.height for body in bodies)
            panels = [paper.panel(flow.placed(body, 0, tallest, vertical="top")) for body in bodies]
            yield flow.row(panels, paper.gutter)

    large = paper if paper.large_print else paper.resized(paper.em * _WALL_SCALE)
    pages = squeezed_pages(large, blocks, title, 1)
    return tools.on_plain_paper(file.path, title, pages, two_sided=False)


def _group(paper: PageStyle, kit: Kit, width: float) -> Drawing:
    width -= 2 * paper.padding
    blank = flow.placed(flow.rule(width, paper.hairline), 0, paper.em * 1.6, vertical="bottom")
    names = [paper.text(pupil.name, width) if pupil.name else blank for pupil in kit.pupils]
    heading = paragraph(kit_name(paper.words, kit), paper.style("display", 1.2, "heading"), width)
    # Once a name takes two lines, only a clear gap shows where the next begins.
    wraps = any(name is not blank and name.height > paper.body.line_height * 1.5 for name in names)
    return flow.stack([heading, *names], paper.em * (0.6 if wraps else 0.15))
