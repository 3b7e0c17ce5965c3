"""Nets to cut out, fold and glue, as many to a sheet as fit."""

from collections.abc import Sequence
from typing import Any

from printkit.drawing.color import BLACK
from printkit.drawing.elements import Drawing, Stroke
from printkit.drawing.text import paragraph
from printkit.errors import InputError, Problem
from printkit.materials.job import Job
from printkit.press.documents import Document
from printkit.press.grid import Grid, best_grid, grids
from printkit.reading.lengths import MM, Size

CUT, FOLD = Stroke(BLACK, 0.6), Stroke(BLACK, 0.4, dash=(3, 2))
_GAP, _NOTE_SIZE = 2 * MM, 7.5


def cut_outs(job: Job[Any], name: str, nets: Sequence[Drawing]) -> Document:
    press, style = job.press, job.theme.style("text", _NOTE_SIZE, job.theme.color("muted"))
    margin, how = press.margin + 1, job.words(f"sheet.make_{name}")
    # The instructions lie along the top, and the grid is centred, so room is kept at both ends.
    tall = paragraph(how, style, press.paper.width - 2 * margin).height
    candidates = list(grids(press.paper, margin + tall, nets[0].size, 0, _GAP, folded=False))
    if not candidates:
        size = Size(*(round(side / MM) * MM for side in nets[0].size))
        message = f"the {name} unfolds to {size}, which does not fit. Choose larger paper."
        raise InputError(Problem(message, "paper"))
    grid: Grid = best_grid(candidates, [len(nets)])
    note = paragraph(how, style, grid.page.width - 2 * margin, "center").at(margin, margin)
    pages = []
    for start in range(0, len(nets), grid.capacity):
        some = nets[start : start + grid.capacity]
        placed = (net.at(*box[:2]) for net, box in zip(some, grid.fronts(len(some)), strict=True))
        pages.append(Drawing.of(grid.page, [note, *placed]))
    return Document(f"{name}.pdf", job.title(name), pages, job.words("advice.single_card"))
