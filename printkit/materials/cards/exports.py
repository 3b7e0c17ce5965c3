"""The cards for screens, print services and print shops, from the same drawings as the deck."""

import csv
import io
from dataclasses import replace

from printkit.materials.tools import Tools
from printkit.plan.files.exports import FaceFile, PrintShopFile, QuantitiesFile
from printkit.press.documents import Attachment, Document


def draw_face(file: FaceFile, tools: Tools) -> Document:
    face = tools.face(file.face)
    page = replace(face.turned(file.turn), bleed=face.bleed) if file.turn else face
    return Document(
        file.path,
        face.name,
        [page],
        tools.words(f"advice.{file.purpose}", dpi=file.dpi),
        for_printer=False,
        faces={face: 1},
        dpi=file.dpi,
        notices=file.notices,
    )


def draw_quantities(file: QuantitiesFile, tools: Tools) -> Attachment:
    csv.writer(text := io.StringIO()).writerows([("card", "quantity", "front", "back"), *file.rows])
    return Attachment(file.path, text.getvalue())


def draw_print_shop(file: PrintShopFile, tools: Tools) -> Document:
    sides, words = list(map(tools.face, file.sides)), tools.words
    # A back is upright when the card turns about its side, which is a wide card's short edge.
    wide = sides[0].width > sides[0].height
    flip = words("advice.short_edge" if wide else "advice.long_edge", stock=words("advice.card"))
    return Document(
        file.path,
        tools.title("deck"),
        sides,
        f"{words('advice.print_shop')}. {flip}",
        "short-edge" if wide else "long-edge",
        for_printer=False,
        faces=dict.fromkeys(sides, 1),
    )
