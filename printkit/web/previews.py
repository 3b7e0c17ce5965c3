"""Pictures for the page, rendered from the PDFs that a build would write."""

import base64
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import Any

from PIL import Image

from printkit.config.roster import read_class
from printkit.config.schema import Config
from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.errors import Problem
from printkit.materials.cards.deck import card_sheets
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.loading import locating
from printkit.pipeline.manifest import BuiltFile
from printkit.pipeline.planning import contents_of
from printkit.pipeline.stages import warnings_of
from printkit.pipeline.writing import FileWriter
from printkit.plan.cards import SizedFace, distinct_faces
from printkit.plan.files.cards import DeckFile
from printkit.reading.lengths import INCH
from printkit.web.views import Page, pages_of
from printkit.writers.raster import rasterise, render_pages

_PAGES_AT_ONCE, _PAGE_PIXELS, _CARD_PIXELS = 2, 1100, 340


def png(image: Image.Image) -> bytes:
    image.save(buffer := io.BytesIO(), "PNG", compress_level=1)
    return buffer.getvalue()


def picture(name: str, image: Image.Image) -> dict[str, str]:
    return {
        "name": name,
        "source": f"data:image/png;base64,{base64.b64encode(png(image)).decode()}",
    }


def preview(
    config: Config, view: str, first: int, built: Sequence[BuiltFile] = ()
) -> tuple[dict[str, Any], Sequence[Problem]]:
    """Every face, or two pages of one material, with what preflight finds in them.

    `built` is the finished build of the same settings, if there is one yet.
    """
    faces: dict[Drawing, Image.Image] = {}

    def keeping_faces(drawings: Sequence[Drawing], dpi: float) -> Iterator[Image.Image]:
        for drawing, image in zip(drawings, rasterise(drawings, dpi), strict=True):
            faces[drawing] = image.reduce(max(1, image.height // _CARD_PIXELS))
            yield image

    needed = first + _PAGES_AT_ONCE + 1
    pictures: list[dict[str, str]] = []
    with locating(config):
        tools = tools_for(config)
        pages = list(islice(pages_of(config, view, needed, tools, built), needed))
        first = min(first, (len(pages) - 1) // _PAGES_AT_ONCE * _PAGES_AT_ONCE)
        writer = FileWriter(tools, rasterise=keeping_faces)
        for _, run in groupby(pages[first:][:_PAGES_AT_ONCE], lambda page: page.document.path):
            shown = list(run)
            plan, document = shown[0].plan, shown[0].document
            (file,), drawings = plan.files, [page.drawing for page in shown]
            writer.write(file, replace(document, pages=drawings), sample_ink=False)
            if view != "cards":
                pictures += _rendered(writer.contents[file.path], shown)
        warnings = warnings_of(config, plan, tools, writer)
    if view == "cards":
        drawn = map(tools.face, distinct_faces(contents_of(config).cards, config.deck.bleed))
        pictures = [picture(face.name, faces[face]) for face in drawn if face in faces]
    totals = None
    if isinstance(file, DeckFile):
        kits, scale = file.cards.batches, shown[0].scale
        sheets_of_one = len(card_sheets(replace(file.cards, batches=kits[:1]), tools))
        totals = {
            "file": file.path,
            "sheets": sheets_of_one * len(kits) * scale,
            "ink_cm2": writer.files[0].ink_cm2 * scale,
        }
    names = [name for name in (*config.face_names, "accent") if name in tools.theme.color_names()]
    return {
        "pictures": pictures,
        "first": first,
        "more": view != "cards" and len(pages) > first + _PAGES_AT_ONCE,
        "totals": totals,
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


def _rendered(pdf: bytes, pages: Sequence[Page]) -> Iterator[dict[str, str]]:
    images = render_pages(pdf, range(len(pages)), _PAGE_PIXELS / max(pages[0].drawing.size) * INCH)
    for page, image in zip(pages, images, strict=True):
        yield picture(f"{page.document.path}, page {page.number}", image)


def thumbnail(config: Config) -> bytes:
    """The first card, the commonest of the others, and that one's back."""
    tools = tools_for(config)
    first, *others = contents_of(config).cards
    commonest = max(others, key=lambda kind: kind.quantity)
    faces = first.front, commonest.front, commonest.back
    row = flow.row((tools.face(SizedFace(face, first.size)) for face in faces), 6)
    return png(next(rasterise([row], 48)))
