"""A setup for the screen: the randomizer's picture, and help for a stuck table."""

import json
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from printkit.config.schema import Config
from printkit.drawing import flow
from printkit.editions.stuck.query import Query
from printkit.errors import InputError
from printkit.language.files import load_catalogue
from printkit.layout.typesetting import drawn
from printkit.materials.captions import hint_titles
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.game_registry import edition_of
from printkit.pipeline.loading import locating
from printkit.pipeline.planning import contents_of
from printkit.pipeline.queries import randomize
from printkit.reading.lengths import INCH
from printkit.web.pictures import picture
from printkit.web.workspace import WHOLE, Tree, Workspace
from printkit.writers.raster import rasterise

HARDNESS = {"easy": 0, "medium": 0.5, "hard": 1}
"""How far along the usual pars each lies. Those are known to suit the variation."""
_ONLY_FOR_PAPER = ("class", "worksheets", "paper", "printer", "art", "text", "proof", "exports")
"""A mistake in these must not keep a puzzle from the screen."""
_Made = TypeVar("_Made")
_SCREEN_PIXELS, _SCREEN_TEXT_SIZE, _SCREEN_SHAPE = 1600, 16, 0.6


def dealt(workspace: Workspace, settings: Tree, wishes: Mapping[str, str], hardness: str) -> str:
    """The code of a new setup. A `hardness` sets the form's own wishes for its setups aside."""
    settings = {key: value for key, value in settings.items() if key not in _ONLY_FOR_PAPER}
    overrides: dict[str, object] = {"materials": "deck", "seed": secrets.token_hex(4), **WHOLE}
    if hardness:
        overrides |= {"setups.par": None, "setups.difficulty": None}
    if hardness in HARDNESS:
        with workspace.opened(settings, overrides) as config:
            pars = pars_of(config)
        overrides["setups.par"] = pars[round(HARDNESS[hardness] * (len(pars) - 1))]
    overrides |= {key: wish for key, wish in wishes.items() if wish}
    with workspace.opened(settings, overrides) as config:
        return str(randomize(config).data["code"])


def pars_of(config: Config) -> range:
    least, _, most = str(config.resolved()["setups"]["par"]).partition("-")
    return range(int(least), int(most or least) + 1)


def for_game(
    workspace: Workspace, game: str, settings: Tree, make: Callable[[Config], _Made]
) -> _Made:
    """The form's look and language if they will do; a stuck table cannot wait for a fix."""
    with suppress(InputError), workspace.opened(settings) as config:
        if config.game == game:
            return make(config)
    plain = {"game": game, "language": settings.get("language")}
    with suppress(InputError), workspace.opened(plain) as config:
        return make(config)
    with workspace.opened({"game": game}) as config:
        return make(config)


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
