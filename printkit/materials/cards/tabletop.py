"""For Tabletop Simulator: sheets of cards, a saved object that loads them, and instructions."""

import json
from collections.abc import Mapping
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.drawing.geometry import Box, Transform
from printkit.materials.tools import Tools
from printkit.plan.files.tabletop import (
    TabletopNotesFile,
    TabletopObjectFile,
    TabletopSheet,
    TabletopSheetFile,
)
from printkit.press.documents import Attachment, Document
from printkit.reading.lengths import INCH

_DECK_SPACING = 5
"""In the table's own units, in which a card is about 3 long."""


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


def draw_object(file: TabletopObjectFile, tools: Tools) -> Attachment:
    folder, numbers = f"{file.address.removesuffix('/')}/" if file.address else "", count(1)
    piles = [
        _pile({next(numbers): sheet for sheet in deck}, folder, place * _DECK_SPACING)
        for place, deck in enumerate(file.decks)
    ]
    saved = {"SaveName": str(tools.words("game.title")), "ObjectStates": piles}
    return Attachment(file.path, json.dumps(saved, indent=1) + "\n")


def _pile(sheets: Mapping[int, TabletopSheet], folder: str, x: float) -> dict[str, Any]:
    """A deck, or a lone card: the program has no decks of one."""
    two_faced = any(sheet.unique_backs for sheet in sheets.values())
    common = {
        "Transform": {"posX": x, "posY": 1, "posZ": 0}
        | {"rotX": 0, "rotY": 180, "rotZ": 0 if two_faced else 180}  # hand cards lie face down
        | {"scaleX": 1, "scaleY": 1, "scaleZ": 1},
        "HideWhenFaceDown": not two_faced,
        # It turns the zoomed view, for art that lies on its side in the sheet. Ours never does.
        "SidewaysCard": False,
    }
    pictures = {number: _custom_deck(sheet, folder) for number, sheet in sheets.items()}
    cards = [
        {
            "Name": "Card",
            "Nickname": name,
            **common,
            "Hands": True,
            "CardID": number * 100 + slot,
            "CustomDeck": {number: pictures[number]},
        }
        for number, sheet in sheets.items()
        for slot, name in enumerate(sheet.cards)
    ]
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        **common,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": pictures,
        "ContainedObjects": cards,
    }


def _custom_deck(sheet: TabletopSheet, folder: str) -> dict[str, Any]:
    return {
        "FaceURL": folder + sheet.faces,
        "BackURL": folder + sheet.backs,
        "NumWidth": sheet.grid.columns,
        "NumHeight": sheet.grid.rows,
        "BackIsHidden": True,
        "UniqueBack": sheet.unique_backs,
    }


def draw_notes(file: TabletopNotesFile, tools: Tools) -> Attachment:
    words = tools.words
    lines: list[str] = [
        words("tabletop.address", file=file.saved_object),
        words("tabletop.saved", file=file.saved_object),
        words("tabletop.cache"),
        words("tabletop.by_hand"),
        words("tabletop.how"),
        words("tabletop.sideways"),
        "",
    ]
    for sheet in file.sheets:
        # These are the names of the program's own fields.
        fields = {
            "Face": sheet.faces,
            "Unique Backs": "on" if sheet.unique_backs else "off",
            "Back": sheet.backs,
            "Width": sheet.grid.columns,
            "Height": sheet.grid.rows,
            "Number": len(sheet.cards),
            "Sideways": "off",
            "Back is Hidden": "on",
        }
        lines += [*(f"{field}: {value}" for field, value in fields.items()), ""]
    return Attachment(file.path, "\n".join(lines))
