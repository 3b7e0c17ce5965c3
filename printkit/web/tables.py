"""A setup for the screen: the randomizer's, or a stuck table's."""

from typing import Any

from printkit.config.schema import Config
from printkit.layout import flow
from printkit.materials.captions import hint_titles
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.loading import locating
from printkit.pipeline.planning import contents_of
from printkit.reading.lengths import INCH
from printkit.web.previews import picture
from printkit.writers.raster import rasterise

_SCREEN_PIXELS, _SCREEN_TEXT_SIZE, _SCREEN_SHAPE = 1600, 16, 0.6


def table(config: Config, code: str, plays: int, far_seat: bool) -> dict[str, Any]:
    """The table after so many plays of the solution, with the hints and the plays in words."""
    with locating(config):
        tools, finder = tools_for(config), contents_of(config).setups
        setups, proved = tools.game.setups, finder.from_code(code)
        steps = setups.plays(proved)
        paper = tools.paper.landscape.resized(max(tools.paper.em, _SCREEN_TEXT_SIZE))
        view = setups.view(
            paper, proved, min(max(plays, 0), len(steps)), far_seat, paper.width * _SCREEN_SHAPE
        )
        view = flow.padded(view, paper.em)
        (image,) = rasterise([view], _SCREEN_PIXELS / max(view.size) * INCH)
    facts, titles = setups.facts(proved), hint_titles(tools.words)
    return {
        "code": finder.record(proved)["code"],
        "facts": facts,
        "hints": [
            {"title": a, "text": b} for a, b in zip(titles, setups.hints(proved), strict=True)
        ],
        "plays": steps,
        "picture": picture(facts, image),
    }
