"""Pictures for the page, rendered from the PDFs that a build would write."""

import base64
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from PIL import Image

from printkit.config.roster import read_class
from printkit.config.schema import Config, Exports
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.errors import Problem
from printkit.materials.cards.deck import card_sheets
from printkit.pipeline.drawing import draw, tools_for
from printkit.pipeline.loading import locating
from printkit.pipeline.planning import contents_of, plan_first_file
from printkit.pipeline.stages import warnings_of
from printkit.pipeline.writing import FileWriter
from printkit.plan.cards import SizedFace, distinct_faces
from printkit.plan.files.cards import DeckFile
from printkit.press.documents import Document
from printkit.reading.lengths import INCH
from printkit.writers.raster import rasterise, render_pages

VIEWS = ("cards", "deck", "reference", "setups", "worksheets", "mat", "box", "calibration")
_PAGES_AT_ONCE, _PAGE_PIXELS, _CARD_PIXELS, _MOST_SETUPS = 2, 1100, 340, 12


def png(image: Image.Image) -> bytes:
    image.save(buffer := io.BytesIO(), "PNG", compress_level=1)
    return buffer.getvalue()


def picture(name: str, image: Image.Image) -> dict[str, str]:
    return {
        "name": name,
        "source": f"data:image/png;base64,{base64.b64encode(png(image)).decode()}",
    }


def preview(config: Config, view: str, first: int) -> tuple[dict[str, Any], Sequence[Problem]]:
    """Every face, or two pages of one material, with what preflight finds in them."""
    faces: dict[Drawing, Image.Image] = {}

    def keeping_faces(drawings: Sequence[Drawing], dpi: float) -> Iterator[Image.Image]:
        for drawing, image in zip(drawings, rasterise(drawings, dpi), strict=True):
            faces[drawing] = image.reduce(max(1, image.height // _CARD_PIXELS))
            yield image

    setups = config.setups.model_copy(update={"count": min(config.setups.count, _MOST_SETUPS)})
    material = "deck" if view == "cards" else view
    changes = {"materials": (material,), "setups": setups, "exports": Exports()}
    with locating(config):
        narrowed = config.model_copy(update=changes)
        tools = tools_for(narrowed)
        plan = plan_first_file(narrowed, tools.paper.can_print)
        (file,) = plan.files
        document = draw(file, tools)
        assert isinstance(document, Document)
        pages = list(islice(document.pages, first + _PAGES_AT_ONCE + 1))
        first = min(first, (len(pages) - 1) // _PAGES_AT_ONCE * _PAGES_AT_ONCE)
        shown = pages[first : first + _PAGES_AT_ONCE]
        writer = FileWriter(tools, rasterise=keeping_faces)
        writer.write(file, replace(document, pages=shown), sample_ink=False)
        warnings = warnings_of(config, plan, tools, writer)
    if view == "cards":
        drawn = map(tools.face, distinct_faces(contents_of(config).cards, config.deck.bleed))
        pictures = [picture(face.name, faces[face]) for face in drawn if face in faces]
    else:
        dpi = _PAGE_PIXELS / max(shown[0].size) * INCH
        images = render_pages(writer.contents[file.path], range(len(shown)), dpi)
        pictures = [
            picture(f"{file.path}, page {n}", each) for n, each in enumerate(images, first + 1)
        ]
    totals = None
    if isinstance(file, DeckFile):
        totals = {
            "file": file.path,
            "sheets": len(card_sheets(file.cards, tools)),
            "ink_cm2": writer.files[0].ink_cm2,
        }
    names = [name for name in (*config.face_names, "accent") if name in tools.theme.color_names()]
    return {
        "pictures": pictures,
        "first": first,
        "more": view != "cards" and len(pages) > first + _PAGES_AT_ONCE,
        "totals": totals,
        "resolved": config.resolved(),
        "colors": {name: str(tools.theme.color(name)) for name in names},
        "pupils": [
            {
                "name": each.name,
                "group": each.group,
                "level": each.level,
                "large_print": each.large_print,
            }
            for each in (read_class(config.class_)[0] if config.class_.roster else ())
        ],
    }, warnings


def thumbnail(config: Config) -> bytes:
    """The first card, the commonest of the others, and that one's back."""
    tools = tools_for(config)
    first, *others = contents_of(config).cards
    commonest = max(others, key=lambda kind: kind.quantity)
    faces = first.front, commonest.front, commonest.back
    row = flow.row((tools.face(SizedFace(face, first.size)) for face in faces), 6)
    return png(next(rasterise([row], 48)))
