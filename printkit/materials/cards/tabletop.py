"""Sheets of cards for Tabletop Simulator, with the numbers that its import dialog asks for."""

from pathlib import PurePosixPath

from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box, Transform
from printkit.materials.tools import Tools
from printkit.plan.files.tabletop import TabletopNotesFile, TabletopSheetFile
from printkit.press.documents import Attachment, Document
from printkit.reading.lengths import INCH


def draw_sheet(file: TabletopSheetFile, tools: Tools) -> Document:
    columns, rows, cell = file.grid
    hidden = tools.face(file.hidden)
    slots = dict(enumerate(map(tools.face, file.faces))) | {columns * rows - 1: hidden}
    placed = (
        face.under(
            Transform.mapping(
                face.box, Box(n % columns * cell.width, n // columns * cell.height, *cell)
            )
        )
        for n, face in slots.items()
    )
    return Document(
        file.path,
        PurePosixPath(file.path).name,
        [Drawing.of((columns * cell.width, rows * cell.height), placed)],
        tools.words("advice.tabletop"),
        for_printer=False,
        faces=dict.fromkeys(slots.values(), 1),
        dpi=INCH,  # a point is a pixel
    )


def draw_notes(file: TabletopNotesFile, tools: Tools) -> Attachment:
    lines: list[str] = [tools.words("tabletop.how"), ""]
    for deck in file.decks:
        # These are the names of the program's own fields.
        fields = {
            "Face": deck.faces,
            "Unique Backs": "on" if deck.unique_backs else "off",
            "Back": deck.backs,
            "Width": deck.grid.columns,
            "Height": deck.grid.rows,
            "Number": deck.cards,
        }
        lines += [*(f"{field}: {value}" for field, value in fields.items()), ""]
    return Attachment(file.path, "\n".join(lines))
