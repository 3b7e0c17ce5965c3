"""The released preview of one material, for programs. The page shows a whole build's files."""

from dataclasses import asdict
from typing import Any

from printkit.config.roster import read_class
from printkit.pipeline.drawing import draw, tools_for
from printkit.pipeline.loading import locating
from printkit.pipeline.planning import contents_of, plan_first_file
from printkit.pipeline.stages import warnings_of
from printkit.pipeline.writing import FileWriter
from printkit.plan.cards import distinct_faces
from printkit.web.class_lists import described
from printkit.web.form import about
from printkit.web.pictures import page_of, picture
from printkit.web.workspace import WHOLE, Tree, Workspace
from printkit.writers.raster import rasterise

VIEWS = ("cards", "deck", "reference", "setups", "worksheets", "mat", "box", "calibration")
_PAGES_AT_ONCE, _CARD_DPI = 2, 96


def preview(workspace: Workspace, settings: Tree, view: str, first: int) -> dict[str, Any]:
    """Every face, or two pages of a material's first file, as a build would write it."""
    material = "deck" if view == "cards" else view
    with workspace.opened(settings, WHOLE) as config, locating(config):
        tools = tools_for(config)
        plan, writer = plan_first_file(config, material, tools.paper.font_advice), FileWriter(tools)
        writer.write(plan.files[0], draw(plan.files[0], tools))
        warnings, (file,) = warnings_of(config, plan, tools, writer), writer.files
        first = min(first, (file.pages - 1) // _PAGES_AT_ONCE * _PAGES_AT_ONCE)
        numbers = range(1, file.pages + 1)[first:][:_PAGES_AT_ONCE]
        if view == "cards":
            cards = distinct_faces(contents_of(config).cards, config.deck.bleed)
            faces = list(map(tools.face, cards))
            shown = [*map(picture, (face.name for face in faces), rasterise(faces, _CARD_DPI))]
        else:
            pdf = writer.contents[file.path]
            shown = [picture(f"{file.path}, page {n}", page_of(pdf, n)) for n in numbers]
        totals = {"file": file.path, "sheets": file.sheets, "ink_cm2": file.ink_cm2}
        return about(config) | {
            "pictures": shown,
            "first": first,
            "more": view != "cards" and numbers[-1] < file.pages,
            "totals": totals if material == "deck" else None,
            "pupils": described(read_class(config.class_)[0] if config.class_.roster else ()),
            "warnings": [asdict(workspace.for_the_page(each, settings)) for each in warnings],
        }
