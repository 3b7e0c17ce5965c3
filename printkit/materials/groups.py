"""The list of a class's groups, to put on the wall."""

from collections.abc import Iterator
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.drawing.text import paragraph
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.materials.classroom import Kit
from printkit.materials.job import Job
from printkit.press.documents import Document

_WALL_SCALE = 1.3


def groups(job: Job[Any]) -> Iterator[Document]:
    paper, title = job.stationery, job.title("groups")

    def blocks(paper: PageStyle) -> Iterator[Drawing]:
        count, width = paper.columns(3, 10)
        yield paper.banner(job.words("title.groups"))
        if job.config.class_.name:
            yield paragraph(job.config.class_.name, paper.style("display", 1.2), paper.width)
        kits = job.classroom.groups
        for start in range(0, len(kits), count):
            bodies = [_group(job, paper, kit, width) for kit in kits[start : start + count]]
            tallest = max(body.height for body in bodies)
            panels = [paper.panel(flow.placed(body, 0, tallest, vertical="top")) for body in bodies]
            yield flow.row(panels, paper.gutter)

    large = paper if paper.large_print else paper.resized(paper.em * _WALL_SCALE)
    yield paper.document("groups.pdf", title, large.squeezed(blocks, title, 1), False)


def _group(job: Job[Any], paper: PageStyle, kit: Kit, width: float) -> Drawing:
    width -= 2 * paper.padding
    blank = flow.placed(flow.rule(width, paper.hairline), 0, paper.em * 1.6, vertical="bottom")
    names = [paper.text(pupil.name, width) if pupil.name else blank for pupil in kit.pupils]
    heading = paragraph(job.kit_name(kit), paper.style("display", 1.2, "heading"), width)
    return flow.stack([heading, *names], paper.em * 0.15)
