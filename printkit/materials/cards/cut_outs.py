"""Nets to cut out, fold and glue, as many to a sheet as fit."""

from collections.abc import Sequence

from printkit.drawing.elements import Drawing
from printkit.drawing.text import paragraph
from printkit.errors import Clash, InputError
from printkit.layout.nets import LEAST_TEXT_SIZE
from printkit.materials.tools import Tools
from printkit.plan.files.cards import ExtraFile
from printkit.press.documents import Document
from printkit.press.grid import Grid, best_grid, grids
from printkit.reading.lengths import MM, Size

_GAP, _NOTE_SIZE = 2 * MM, 7.5


def draw_extra(file: ExtraFile, tools: Tools) -> Document:
    net = tools.game.cards.extras[file.name](tools.paper, tools.painter)
    return cut_outs(file.path, file.name, [net] * file.copies, tools)


def cut_outs(path: str, name: str, nets: Sequence[Drawing], tools: Tools) -> Document:
    """`name` is what the nets fold into, which chooses the title and the instructions."""
    press, style = tools.press, tools.theme.style("text", _NOTE_SIZE, tools.theme.color("muted"))
    margin, how = press.margin + 1, tools.words(f"sheet.make_{name}")
    # The instructions lie along the top, and the grid is centred, so room is kept at both ends.
    tall = paragraph(how, style, press.paper.width - 2 * margin).height
    candidates = list(grids(press.paper, margin + tall, nets[0].size, 0, _GAP, folded=False))
    if not candidates:
        size = Size(*(round(side / MM) * MM for side in nets[0].size))
        room = Size(*(max(0, (side - 2 * (margin + tall)) // MM) * MM for side in press.paper))
        smaller = ", deck.size or deck.thickness" if name == "box" else ""
        message = (
            f"the {name} unfolds to {size}, and this paper has room for {room}."
            f" Choose larger paper, or reduce printer.margin{smaller}."
        )
        causes = ("deck.size", "deck.bit_size", "deck.thickness", "deck.counts") * (name == "box")
        raise InputError(Clash(message, "paper", causes=(*causes, "printer.margin")))
    grid: Grid = best_grid(candidates, [len(nets)])
    note = paragraph(how, style, grid.page.width - 2 * margin, "center").at(margin, margin)
    pages = []
    for start in range(0, len(nets), grid.capacity):
        some = nets[start : start + grid.capacity]
        placed = (net.at(*box[:2]) for net, box in zip(some, grid.fronts(len(some)), strict=True))
        pages.append(Drawing.of(grid.page, [note, *placed]))
    advice, least = (
        tools.words("advice.single_card"),
        min(LEAST_TEXT_SIZE, tools.theme.cards.min_text_size),
    )
    return Document(path, tools.title(name), pages, advice, min_text_size=least)
