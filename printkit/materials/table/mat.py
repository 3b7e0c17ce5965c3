"""Each kit's play mat, over several sheets if need be."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from printkit.drawing.elements import Drawing, Group, Path, Text
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import label
from printkit.errors import Clash, InputError
from printkit.layout.pages import PageRun, compose
from printkit.materials.captions import kit_name
from printkit.materials.game.table import Mat
from printkit.materials.table.mat_page import mat_pages
from printkit.materials.tools import Tools
from printkit.plan.files.table import MatFile
from printkit.press.documents import Document
from printkit.reading.lengths import Size


def draw_mats(file: MatFile, tools: Tools) -> Document:
    largest_group = max(len(kit.pupils) for kit in file.kits)
    mats, wide = tools.game.table.mats, tools.paper.landscape
    whole = mat_pages(file.kits, file.cards, tools) if file.cards else []

    def pages() -> Iterator[Drawing]:
        for index, kit in enumerate(file.kits):
            for each in mats(tools.paper, kit_name(tools.words, kit), largest_group):
                if isinstance(each, Mat):
                    yield from [whole[index]] if whole else _pages(each, tools)
                else:
                    spare = tools.words("sheet.working_space")
                    yield from compose(wide, PageRun(each, corner="", spare=spare))

    document = tools.on_plain_paper(file.path, tools.title("mat"), pages(), two_sided=False)
    # A mat has its true size, so the last piece of a large one may be any width.
    return replace(document, composed=False, optional=bool(whole) and file.on_reference)


def _pages(mat: Mat, tools: Tools) -> Iterator[Drawing]:
    paper, drawing = tools.paper, mat.drawing
    options = []
    for page in (paper.page.turned(), paper.page):
        area = Box(0, 0, *page).inset(tools.press.margin + 0.5)
        if area.width >= drawing.width and area.height >= drawing.height:
            yield Drawing.of(page, [drawing.centered_in(area)])
            return
        xs = _spans(mat.across, drawing.width, area.width)
        room = area.height - _note(tools, 1, 1).height
        for ys in (_spans(mat.down, drawing.height, room), _even_spans(drawing.height, room)):
            options += [(page, area, xs, ys)] if xs and ys else []
    if not options:
        message = "is too small for the mat. Choose larger paper or smaller cards, or remove 'mat'."
        raise InputError(
            Clash(message, "paper", causes=("deck.size", "deck.bit_size", "printer.margin"))
        )
    page, area, xs, ys = min(options, key=lambda option: len(option[2]) * len(option[3]))
    for row, (top, bottom) in enumerate(ys, 1):
        for column, (left, right) in enumerate(xs, 1):
            window = rectangle(Box(left, top, right - left, bottom - top))
            piece = Group((drawing.at(0, 0),), clip=window), Path(window, stroke=paper.hairline)
            note = _note(tools, row, column)
            place = Transform.move(area.x - left, area.y + note.height - top)
            yield Drawing.of(Size(*page), [note.at(area.x, area.y), Group(piece, place)])


def _note(tools: Tools, row: int, column: int) -> Drawing:
    """It touches the printer's margin, so marks that rise above its line need room."""
    note = label(tools.words("mat.part", row=row, column=column), tools.paper.small)
    rise = max(0, *(-run.bounds.y for run in note.elements if isinstance(run, Text)))
    return Drawing(note.width, note.height + rise, (note.at(0, rise),))


def _spans(cuts: Sequence[float], length: float, room: float) -> list[tuple[float, float]]:
    """The fewest stretches between cuts that each fit the room, or none if one cannot."""
    edges = [0.0]
    while edges[-1] < length:
        reach = [cut for cut in (*cuts, length) if edges[-1] < cut <= edges[-1] + room]
        if not reach:
            return []
        edges.append(max(reach))
    return list(pairwise(edges))


def _even_spans(length: float, room: float) -> list[tuple[float, float]]:
    """A join may run through a row of places, where that saves sheets."""
    count = math.ceil(length / room) if room > 0 else 0
    return [(length * n / count, length * (n + 1) / count) for n in range(count)]
