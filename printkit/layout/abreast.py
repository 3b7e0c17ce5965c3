"""Setting blocks side by side: on the grid's columns, or in a row."""

from collections.abc import Sequence

from printkit.content.blocks import Item
from printkit.content.groups import Columns, Panel, Row
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Tag
from printkit.layout.frame import Frame
from printkit.layout.grouping import panel_inside
from printkit.layout.pieces import Piece, combined, joined
from printkit.style.scales import GRID_COLUMNS

_TALLEST_ROW = 0.6


def columns(block: Columns, frame: Frame) -> list[Piece]:
    """Fewer abreast wherever a cell turns out wider than its column, or a row too tall."""
    cells = [cell for cell in block.cells if cell]
    for widths in _choices(block, len(cells), frame):
        count = len(widths)
        rows: list[Piece] = []
        for start in range(0, len(cells), count):
            row = _row(cells[start : start + count], widths, block, frame)
            if row is None:
                break
            rows.append(row._replace(above=frame.style.space(block.gap)) if rows else row)
        else:
            return rows
    return list(frame.flowed(cells, block.gap))


def _choices(block: Columns, cells: int, frame: Frame) -> list[list[float]]:
    """The columns' widths, for each way to have two or more."""
    style = frame.style
    counts = [n for n in range(block.most, 1, -1) if GRID_COLUMNS % n == 0]
    # One full row, and one cell alone under it, looks like a mistake.
    counts = [n for n in counts if cells != n + 1 or n == block.most == 2]
    ways = [block.spans] if block.spans else [[GRID_COLUMNS // n] * n for n in counts]
    widths = [[style.span(span, frame.width) for span in way] for way in ways]
    return [each for each in widths if min(each) >= block.ems * style.em]


def _row(
    cells: Sequence[Item], widths: Sequence[float], block: Columns, frame: Frame
) -> Piece | None:
    style, pieces = frame.style, []
    for cell, width in zip(cells, widths, strict=False):
        inner, boxed = frame.within(width, hug=False), isinstance(cell, Panel)
        piece = panel_inside(cell, inner) if isinstance(cell, Panel) else inner.piece(cell)
        too_wide = piece.drawing.width > width - 2 * style.padding * boxed + 0.05
        if too_wide or piece.drawing.height > frame.height * _TALLEST_ROW:
            return None
        pieces.append(piece)

    def arrange(drawings: list[Drawing]) -> Drawing:
        parts = list(zip(cells, drawings, widths, strict=False))
        tallest = max(
            (each.height for cell, each, _ in parts if isinstance(cell, Panel)), default=0
        )
        placed = []
        for cell, drawing, width in parts:
            if isinstance(cell, Panel):  # panels in a row are equally tall
                inside = flow.placed(drawing, 0, tallest, vertical="top")
                drawing = style.panel(inside, cell.color, cell.cut_out)
                drawing = drawing.tagged(Tag(cell.role, "", cell.language or frame.language))
            placed.append(frame.placed(drawing, width=width))
        return frame.row(placed, style.gutter, block.align)

    return combined(pieces, arrange)


def row(block: Row, frame: Frame) -> list[Piece]:
    gap, inner = frame.style.space(block.gap), frame.within(frame.width, hug=True)
    lines: list[list[Piece]] = []
    used = float("inf")
    for piece in (inner.piece(item) for item in block.items if item):
        if used + piece.drawing.width > frame.width + 0.05:
            lines.append([])
            used = 0
        lines[-1].append(piece)
        used += piece.drawing.width + gap

    def line(pieces: list[Piece]) -> Piece:
        def arrange(drawings: list[Drawing]) -> Drawing:
            whole = frame.row(drawings, gap, "middle")
            if whole.width > frame.width + 0.05:  # its pictures grew wider than there is room for
                whole = frame.row([piece.drawing for piece in pieces], gap, "middle")
            return frame.aligned(whole, block.align)

        return combined(pieces, arrange)._replace(above=frame.style.space(block.line_gap))

    return [joined(list(map(line, lines)), frame.side("start"))] if lines else []
