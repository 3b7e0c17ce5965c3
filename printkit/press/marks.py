"""What is printed around the cards: where to cut, where to fold, and which sheet this is."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from printkit.drawing.color import BLACK, Color
from printkit.drawing.elements import Drawing, Element, Group, Outline, Path, Stroke, Text
from printkit.drawing.geometry import Box
from printkit.drawing.shapes import joined, line, polyline, rectangle
from printkit.drawing.text import Style, label, paragraph
from printkit.press.grid import Grid
from printkit.press.imposition import Press
from printkit.reading.lengths import MM

_GAP, _LONGEST, _SHORTEST = 1 * MM, 3.5 * MM, 0.8 * MM
_LEAST_NOTE_SIZE = 6.5
_MARK = Stroke(BLACK, 0.4)
_CUT_LINE = Stroke(Color(120, 120, 120), 0.3)
_FOLD_LINE = Stroke(Color(90, 90, 90), 0.4, dash=(3, 2))


def _room(grid: Grid, margin: float) -> tuple[float, float]:
    """The printable space beside the grid, and above and below it."""
    box = grid.box
    across, down = grid.page.width - box.right, grid.page.height - box.bottom
    return min(box.x, across) - margin, min(box.y, down) - margin


def crop_marks_fit(grid: Grid, margin: float) -> bool:
    return min(_room(grid, margin)) >= _SHORTEST / 0.7


def uses_crop_marks(grid: Grid, press: Press) -> bool:
    """Cut lines stand in where crop marks cannot fit, and where folding would hide half of them."""
    return press.marks == "crop" and not grid.fold and crop_marks_fit(grid, press.margin)


@lru_cache(maxsize=32)
def cutting_marks(grid: Grid, cards: int, press: Press) -> tuple[Element, ...]:
    """Marks for so many cards."""
    return tuple(_marks(grid, grid.fronts(cards), press))


def _marks(grid: Grid, trims: Sequence[Box], press: Press) -> Iterator[Element]:
    across, down = _room(grid, press.margin)
    near = grid.box.inset(-min(_GAP, across * 0.3), -min(_GAP, down * 0.3))
    far = grid.box.inset(
        *(-max(0, min(_GAP + _LONGEST, room - _MARK.width)) for room in (across, down))
    )
    if grid.left is not None:  # any longer, and its lines would run into its neighbour's cards
        far = far._replace(x=grid.box.x, width=grid.box.width)
    xs = sorted({round(x, 3) for trim in trims for x in (trim.x, trim.right)})
    ys = sorted({round(y, 3) for trim in trims for y in (trim.y, trim.bottom)})
    middle_x, middle_y = far.center
    if grid.fold == "vertical":
        yield line((middle_x, far.y), (middle_x, far.bottom), _FOLD_LINE)
        xs, far = [x for x in xs if x < middle_x - 0.01], far._replace(width=far.width / 2)
    elif grid.fold == "horizontal":
        yield line((far.x, middle_y), (far.right, middle_y), _FOLD_LINE)
        ys, far = [y for y in ys if y < middle_y - 0.01], far._replace(height=far.height / 2)

    if uses_crop_marks(grid, press):
        ends = (near.y, far.y), (near.bottom, far.bottom)
        ticks = [[(x, start), (x, end)] for x in xs for start, end in ends]
        ends = (near.x, far.x), (near.right, far.right)
        ticks += [[(start, y), (end, y)] for y in ys for start, end in ends]
        yield Path(joined(map(polyline, ticks)), stroke=_MARK)
    elif press.marks != "none":
        lines = [[(x, far.y), (x, far.bottom)] for x in xs]
        lines += [[(far.x, y), (far.right, y)] for y in ys]
        # On an exact fit, the outermost lines would straddle the printer's margin.
        printable = rectangle(Box(0, 0, *grid.page).inset(press.margin))
        yield Group((Path(joined(map(polyline, lines)), stroke=_CUT_LINE),), clip=printable)
    if press.corner_radius:
        yield Path(joined(_corners(trim, press.corner_radius) for trim in trims), stroke=_CUT_LINE)


def _corners(trim: Box, radius: float) -> Outline:
    """The arcs of a rounded rectangle, without its sides."""
    steps = rectangle(trim, radius)[:-1]
    return tuple(("M" if step == "L" else step, numbers) for step, numbers in steps)


def edge_notes(used: Box, printable: Box, notes: Sequence[str], style: Style) -> Iterator[Element]:
    """Up to two notes, beyond the marks on the two opposite edges with most room.

    They wrap where the edge is deep enough, and shrink where it is not. Cards may leave no room for
    them at all.
    """
    for text, before in zip(notes, (True, False), strict=False):
        styles = (style, style.sized(_LEAST_NOTE_SIZE))
        placed = (_edge_note(used, printable, text, each, before) for each in styles)
        yield from islice(filter(None, placed), 1)


def _edge_note(used: Box, printable: Box, text: str, style: Style, before: bool) -> Element | None:
    across = used.x - printable.x
    down = min(used.y - printable.y, printable.bottom - used.bottom)
    sideways, clear = across > down, _GAP + _LONGEST + 0.1 * MM
    length = printable.height if sideways else printable.width
    note = label(text, style)
    if note.width > length:
        note = paragraph(text, style, length, "center")
    if before and note.height > max(across, down) - clear:
        note = _ending(text, style, length)
    beyond = _ink_beyond(note)
    note = note.turned(-90) if sideways else note
    x, y, width, height = used.centered(note.width, note.height)
    if sideways:
        x = used.x - clear - width if before else used.right + clear
        y = min(max(y, printable.y), printable.bottom - height)
    else:
        y = used.y - clear - height if before else used.bottom + clear
    if not printable.contains(Box(x, y, width, height)):
        return None
    if sideways:
        x = min(max(x, printable.x + beyond), printable.right - width - beyond)
    else:
        y = min(max(y, printable.y + beyond), printable.bottom - height - beyond)
    return note.at(x, y)


def _ink_beyond(note: Drawing) -> float:
    """How far marks and tails reach outside its lines, as Arabic's may."""
    inks = [run.bounds for run in note.elements if type(run) is Text]
    return max([0, *(max(-ink.y, ink.bottom - note.height) for ink in inks)])


def _ending(name: str, style: Style, length: float) -> Drawing:
    """As much of a sheet's name as fits one line. Its end is what tells the sheets apart."""
    words = name.split()
    shorter = (f"… {' '.join(words[start:])}" for start in range(1, len(words)))
    notes = (label(text, style) for text in (name, *shorter))
    return next((note for note in notes if note.width <= length), label(name, style))
