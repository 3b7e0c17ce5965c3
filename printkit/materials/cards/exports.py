"""The cards for screens, print services and print shops, from the same drawings as the deck."""

import csv
import io

from printkit.materials.tools import Tools
from printkit.plan.files.exports import FaceFile, PrintShopFile, QuantitiesFile
from printkit.press.documents import Attachment, Document


def draw_face(file: FaceFile, tools: Tools) -> Document:
    face = tools.face(file.face)
    return Document(
        file.path,
        face.name,
        [face],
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
    sides = list(map(tools.face, file.sides))
    return Document(
        file.path,
        tools.title("deck"),
        sides,
        tools.words("advice.print_shop"),
        "long-edge",
        for_printer=False,
        faces=dict.fromkeys(sides, 1),
    )
