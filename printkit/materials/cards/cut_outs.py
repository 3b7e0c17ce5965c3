"""Nets to cut out, fold and glue, as many to a sheet as fit, and extras that fill a sheet."""

from collections.abc import Sequence

from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Element
from printkit.drawing.geometry import Box
from printkit.drawing.text import paragraph
from printkit.errors import Clash, InputError
from printkit.layout.nets import LEAST_TEXT_SIZE
from printkit.materials.cards.net_key import net_key
from printkit.materials.tools import Tools
from printkit.plan.files.cards import ExtraFile
from printkit.press.documents import Document
from printkit.press.grid import Grid, grids, sheets_needed
from printkit.reading.lengths import MM, Size

_GAP, _NOTE_SIZE = 2 * MM, 8
_ENLARGEMENTS = (1.6, 1.45, 1.3, 1.15)


def draw_extra(file: ExtraFile, tools: Tools) -> Document:
    """An extra has no cards to fit, so it is as large as it can be on no more sheets."""
    net = tools.game.cards.extras[file.name](tools.paper, tools.painter)
    if net.size in (tools.paper.page, tools.paper.page.turned()):
        return _whole_sheets(file, net, tools)
    sheets = sheets_needed(_grid(file.name, net.size, file.copies, tools), [file.copies])
    for scale in _ENLARGEMENTS:
        box = Box(0, 0, net.width * scale, net.height * scale)
        candidates = _grids(file.name, Size(*box[2:]), tools)
        if any(sheets_needed(grid, [file.copies]) <= sheets for grid in candidates):
            net = Drawing.of(box[2:], [net.scaled_into(box)])
            break
    return cut_outs(file.path, file.name, [net] * file.copies, tools)


def _whole_sheets(file: ExtraFile, page: Drawing, tools: Tools) -> Document:
    """For an extra that is drawn as a page, with its own title and instructions."""
    draw = tools.game.cards.extras[file.name]
    large = draw(tools.paper.enlarged, tools.painter) if file.large_print else page
    pages = [large if copy in file.large_print else page for copy in range(file.copies)]
    advice, least = tools.words("advice.single_card"), tools.paper.least
    return Document(file.path, tools.title(file.name), pages, advice, min_text_size=least)


def cut_outs(path: str, name: str, nets: Sequence[Drawing], tools: Tools) -> Document:
    """`name` is what the nets fold into, which chooses the title and the instructions."""
    grid = _grid(name, nets[0].size, len(nets), tools)
    pages = [
        _page(name, nets[start : start + grid.capacity], grid, tools)
        for start in range(0, len(nets), grid.capacity)
    ]
    advice = tools.words("advice.single_card")
    least = min(LEAST_TEXT_SIZE, tools.theme.cards.min_text_size)
    return Document(path, tools.title(name), pages, advice, min_text_size=least)


def _note(name: str, width: float, tools: Tools) -> Drawing:
    style = tools.theme.style("text", _NOTE_SIZE, tools.theme.color("ink"))
    return paragraph(tools.words(f"sheet.make_{name}"), style, width, "center")


def _kept(name: str, tools: Tools) -> float:
    """The margin that leaves room for the instructions at their smallest."""
    margin = tools.press.margin + 1
    return margin + _note(name, tools.press.paper.width - 2 * margin, tools).height


def _grids(name: str, net: Size, tools: Tools) -> list[Grid]:
    return list(grids(tools.press.paper, _kept(name, tools), net, 0, _GAP, folded=False))


def _grid(name: str, net: Size, count: int, tools: Tools) -> Grid:
    """The fewest sheets, and then upright ones."""
    if candidates := _grids(name, net, tools):
        return min(candidates, key=lambda grid: sheets_needed(grid, [count]))
    size, kept = Size(*(round(side / MM) * MM for side in net)), _kept(name, tools)
    room = Size(*(max(0, (side - 2 * kept) // MM) * MM for side in tools.press.paper))
    smaller = ", deck.size or deck.thickness" if name == "box" else ""
    message = (
        f"the {name} unfolds to {size}, and this paper has room for {room}."
        f" Choose larger paper, or reduce printer.margin{smaller}."
    )
    causes = ("deck.size", "deck.bit_size", "deck.thickness", "deck.counts") * (name == "box")
    raise InputError(Clash(message, "paper", causes=(*causes, "printer.margin")))


def _page(name: str, nets: Sequence[Drawing], grid: Grid, tools: Tools) -> Drawing:
    """The nets in the middle, and around them as much explanation as there is room for."""
    paper, page = tools.paper, Box(0, 0, *grid.page)
    rows = (flow.row(nets[n : n + grid.columns], _GAP) for n in range(0, len(nets), grid.columns))
    block, area = flow.stack(rows, _GAP, "center"), page.inset(paper.margin)
    spare = (area.height - block.height) / 2 - _GAP
    elements = [_heading(name, page, spare, tools)]
    if key := net_key(paper, Size(area.width, spare - paper.em)):
        elements.append(key.at(area.x, area.bottom - key.height))
    elif key := net_key(paper, Size(area.width - block.width - paper.em, block.height)):
        block = flow.row([block, key], paper.em, "middle")
    return Drawing.of(grid.page, [*elements, block.centered_in(page)])


def _heading(name: str, page: Box, room: float, tools: Tools) -> Element:
    paper = tools.paper
    area, printable = page.inset(paper.margin), page.inset(tools.press.margin + 1)
    how = paper.text(tools.words(f"sheet.make_{name}"), area.width)
    titled = flow.stack([paper.banner(tools.title(name), "", area.width), how], paper.space("near"))
    for heading in (titled, how):
        if heading.height <= room:
            return heading.at(area.x, area.y)
    return _note(name, printable.width, tools).at(printable.x, printable.y)
