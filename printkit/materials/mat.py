"""The `mat` material: each kit's play mat, over several sheets if need be, and hint slips."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from printkit.drawing.elements import Drawing, Group, Path
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import label, paragraph
from printkit.errors import InputError, Problem
from printkit.layout import flow
from printkit.layout.page_style import PageStyle
from printkit.materials.job import Job
from printkit.materials.seam import Handout, Mat
from printkit.materials.setup_key import RUNGS
from printkit.press.documents import Document
from printkit.reading.lengths import Size


def mat(job: Job[Any]) -> Iterator[Document]:
    paper = job.stationery
    pages = (
        page
        for kit in job.classroom.kits
        for each in job.game.mats(job, paper, job.kit_name(kit))
        for page in _sheets(job, each)
    )
    yield paper.document("mat.pdf", job.title("mat"), pages, False)
    # Hints give answers away, so they have a file of their own.
    slips = (row for handout in job.handouts for row in _hint_slips(job, handout))
    yield paper.document(
        "hints.pdf", job.title("hints"), paper.pages(slips, job.title("hints"), 0), False
    )


def _sheets(job: Job[Any], mat: Mat) -> Iterator[Drawing]:
    paper, drawing = job.stationery, mat.drawing
    options = []
    for page in (paper.page.turned(), paper.page):
        area = Box(0, 0, *page).inset(job.press.margin + 0.5)
        if area.width >= drawing.width and area.height >= drawing.height:
            yield Drawing.of(page, [drawing.centered_in(area)])
            return
        xs = _spans(mat.across, drawing.width, area.width)
        ys = _spans(mat.down, drawing.height, area.height - paper.small.line_height)
        options += [(page, area, xs, ys)] if xs and ys else []
    if not options:
        message = "is too small for the mat. Choose larger paper or smaller cards, or remove 'mat'."
        raise InputError(Problem(message, "paper"))
    page, area, xs, ys = min(options, key=lambda option: len(option[2]) * len(option[3]))
    for row, (top, bottom) in enumerate(ys, 1):
        for column, (left, right) in enumerate(xs, 1):
            window = rectangle(Box(left, top, right - left, bottom - top))
            piece = Group((drawing.at(0, 0),), clip=window), Path(window, stroke=paper.hairline)
            note = label(job.words("mat.part", row=row, column=column), paper.small)
            place = Transform.move(area.x - left, area.y + note.height - top)
            yield Drawing.of(Size(*page), [note.at(area.x, area.y), Group(piece, place)])


def _spans(cuts: Sequence[float], length: float, room: float) -> list[tuple[float, float]]:
    """The fewest stretches between cuts that each fit the room, or none if one cannot."""
    edges = [0.0]
    while edges[-1] < length:
        reach = [cut for cut in (*cuts, length) if edges[-1] < cut <= edges[-1] + room]
        if not reach:
            return []
        edges.append(max(reach))
    return list(pairwise(edges))


def _hint_slips(job: Job[Any], handout: Handout[Any]) -> list[Drawing]:
    paper: PageStyle = job.stationery
    count = len(RUNGS) if paper.width > paper.em * 42 else 1
    width = paper.width / count - 2 * paper.padding
    slips = [
        flow.stack(
            [
                paper.note(handout.title, width),
                paragraph(
                    job.words(f"hint.title.{rung}"), paper.style("bold", 1, "heading"), width
                ),
                paper.text(hint, width),
            ]
        )
        for rung, hint in zip(RUNGS, job.setups.hints(handout.proved), strict=True)
    ]
    tallest = max(slip.height for slip in slips) * (count > 1)
    boxes = [
        flow.padded(flow.placed(slip, 0, tallest, vertical="top"), paper.padding) for slip in slips
    ]
    boxes = [box.with_elements(Path(rectangle(box.box), stroke=paper.hairline)) for box in boxes]
    return [flow.row(boxes[n : n + count]) for n in range(0, len(boxes), count)]
