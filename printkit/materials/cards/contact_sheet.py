"""The `proof` material, a contact sheet: every distinct face on one PNG, to look over."""

import math

from printkit.drawing import flow
from printkit.drawing.color import Color
from printkit.drawing.elements import Drawing, Path, Stroke
from printkit.drawing.shapes import rectangle
from printkit.drawing.text import paragraph
from printkit.materials.tools import Tools
from printkit.plan.files.cards import ContactSheetFile
from printkit.press.documents import Document
from printkit.reading.lengths import INCH
from printkit.themes.faces import safe_margin

_TABLE_TOP = Color(232, 234, 238)
_TRIM, _SAFE = Stroke(Color(220, 0, 120), 0.7), Stroke(Color(0, 150, 220), 0.7, dash=(3, 2))
_DPI, _MOST_PIXELS = 150, 4_000


def draw_contact_sheet(file: ContactSheetFile, tools: Tools) -> Document:
    faces = list(map(tools.face, file.faces))
    style = tools.theme.style("mono", 10, Color(60, 60, 60))
    gap = style.size * 1.4
    tiles = [
        flow.stack(
            [
                tile := _on_paper(face, file.guides),
                paragraph(face.name, style, tile.width, "center"),
            ],
            gap / 4,
        )
        for face in faces
    ]
    across = math.ceil(math.sqrt(len(tiles) * 2.2))
    width = across * (max(tile.width for tile in tiles) + gap)
    page = flow.framed(flow.padded(flow.wrapped(tiles, width, gap, gap), gap * 1.5), _TABLE_TOP)
    return Document(
        file.path,
        tools.title("proof"),
        [page],
        tools.words("advice.proof"),
        for_printer=False,
        faces=dict.fromkeys(faces, 1),
        dpi=min(_DPI, _MOST_PIXELS / max(page.size) * INCH),
    )


def _on_paper(face: Drawing, guides: bool) -> Drawing:
    lines = [
        Path(rectangle(face.box), stroke=_TRIM),
        Path(rectangle(face.box.inset(safe_margin(face.size))), stroke=_SAFE),
    ]
    return flow.framed(
        flow.padded(face.with_elements(*lines * guides), face.bleed), Color(255, 255, 255)
    )
