"""A setup for the screen: the randomizer's picture, and help for a stuck table."""

import json
from collections.abc import Callable
from typing import Any

from printkit.config.schema import Config
from printkit.drawing import flow
from printkit.editions.stuck.query import Query
from printkit.language.files import load_catalogue
from printkit.layout.typesetting import drawn
from printkit.materials.captions import hint_titles
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.game_registry import edition_of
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
        solution = setups.solution(proved)
        paper = tools.paper.landscape.resized(max(tools.paper.em, _SCREEN_TEXT_SIZE))
        position = setups.position(proved, min(max(plays, 0), len(solution.plays)), far_seat)
        view = drawn(paper, position, paper.width, paper.width * _SCREEN_SHAPE)
        view = flow.padded(view, paper.em)
        (image,) = rasterise([view], _SCREEN_PIXELS / max(view.size) * INCH)
    facts, titles = solution.facts, hint_titles(tools.words)
    return {
        "code": finder.record(proved)["code"],
        "facts": facts,
        "hints": [{"title": a, "text": b} for a, b in zip(titles, solution.hints, strict=True)],
        "plays": solution.plays,
        "picture": picture(facts, image),
    }


def helper(config: Config) -> Callable[[Query], str]:
    """Answers in JSON, in the config's words. A mistake in the config is raised at once."""
    edition = edition_of(config.game)
    with locating(config):
        theme = tools_for(config).theme
        # Not the tools' words, which suit the form's variation of the game and not the code's.
        words = load_catalogue(config.game, config.language, config.text)

    def answer(query: Query) -> str:
        query.refuse_all_but(edition.position_keys)
        # Not `asdict`, which copies, and a phrase cannot be copied.
        return json.dumps(edition.screen(config, theme, words, query), default=vars)

    return answer
