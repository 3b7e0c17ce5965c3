"""Pictures for the page, rendered from the PDFs that a build writes."""

import base64

from printkit.drawing import flow
from printkit.drawing.pixels import Pixels
from printkit.pipeline.drawing import draw, tools_for
from printkit.pipeline.loading import load_config
from printkit.pipeline.planning import contents_of, plan_first_file
from printkit.plan.cards import SizedFace
from printkit.press.documents import Document
from printkit.reading.lengths import INCH
from printkit.web.jobs import JOBS
from printkit.writers.raster import rasterise, render_pages

_PAGE_DPI, _JOB_PIXELS = 110, 400


def picture(name: str, pixels: Pixels) -> dict[str, str]:
    data = base64.b64encode(pixels.png(quick=True)).decode()
    return {"name": name, "source": f"data:image/png;base64,{data}"}


def page_of(pdf: bytes, number: int) -> Pixels:
    """One page, counted from 1, at a size for the screen."""
    (pixels,) = render_pages(pdf, [number - 1], _PAGE_DPI)
    return pixels


def theme_picture(game: str, theme: str) -> bytes:
    """The first card, the commonest of the others, and that one's back."""
    config = load_config(None, {"game": game, "theme": theme})
    tools = tools_for(config)
    first, *others = contents_of(config).cards
    commonest = max(others, key=lambda kind: kind.quantity)
    faces = first.front, commonest.front, commonest.back
    row = flow.row((tools.face(SizedFace(face, first.size)) for face in faces), 6)
    return next(rasterise([row], 48)).png()


def job_picture(game: str, name: str) -> bytes:
    """A page of what the job makes, in colour."""
    job = JOBS[game][name]
    config = load_config(None, job.settings | {"theme": "classic", "class": {"size": 1}})
    tools = tools_for(config)
    (file,) = plan_first_file(config, job.pictured, tools.paper.font_advice).files
    document = draw(file, tools)
    assert isinstance(document, Document)
    page = next(iter(document.pages))
    return next(rasterise([page], _JOB_PIXELS / page.width * INCH)).png()
