"""Questions that are answered without building anything."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from printkit.config.loading import Source
from printkit.config.schema import Config
from printkit.errors import InputError
from printkit.materials.seam import Report
from printkit.materials.simulation import simulation_report
from printkit.pipeline import as_config, locating
from printkit.progress import Progress, unwatched
from printkit.registry import GAMES, game_for_code, game_kit

MOST_GAMES = 1_000_000


def randomize(config: Config | Source = None, *, plain: bool = False) -> Report:
    """One proved setup, decided by the config's seed."""
    config = as_config(config)
    with locating(config):
        return game_kit(config.game).randomize(config, plain)


def solve(code: str, *, limit: int | None = None) -> Report:
    """A shortest solution of the setup that a code describes, in either game."""
    return game_for_code(code).solve_code(code, limit)


def simulate(
    config: Config | Source = None,
    *,
    games: int | None = None,
    chart: bool = False,
    progress: Progress = unwatched,
) -> Report:
    """How the config's deck plays, over so many games for each kind of player."""
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise InputError(f"--games: expected a number from 1 to {MOST_GAMES:,}, not {games}.")
    config = as_config(config)
    with locating(config):
        figures = game_kit(config.game).simulate(config, games, progress)
    return simulation_report(config.game, figures, chart)


class _WithoutTitles(GenerateJsonSchema):
    """Defaults are added afterwards, written as a config would write them."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])


def game_schema(game: str) -> dict[str, Any]:
    """One game's settings as a self-contained JSON Schema."""
    model = game_kit(game).config
    schema = model.model_json_schema(schema_generator=_WithoutTitles)
    inlined: dict[str, Any] = _inlined(
        schema, schema.get("$defs", {}), model().model_dump(mode="json")
    )
    return inlined


def settings_in(schema: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each setting of a game's schema, by its dotted key."""
    for name, inner in schema["properties"].items():
        if "properties" in inner:
            yield from settings_in(inner, f"{prefix}{name}.")
        else:
            yield prefix + name, inner


def _inlined(schema: Any, definitions: dict[str, Any], default: Any = None) -> Any:
    if isinstance(schema, list):
        return [_inlined(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]] | schema
    result = {
        key: _inlined(value, definitions)
        for key, value in schema.items()
        if key not in ("$ref", "$defs", "title", "properties")
    }
    if "properties" in schema:
        result["properties"] = {
            key: _inlined(value, definitions, (default or {}).get(key))
            for key, value in schema["properties"].items()
        }
    elif default is not None:
        result["default"] = default
    return result


def json_schema() -> dict[str, Any]:
    """The JSON Schema of a config, in which `game` selects the rest."""
    default = next(iter(GAMES))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "printkit config",
        "type": "object",
        "properties": {"game": {"enum": list(GAMES), "default": default}},
        "allOf": [
            {
                "if": {
                    "properties": {"game": {"const": game}},
                    "required": ["game"] * (game != default),
                },
                "then": game_schema(game),
            }
            for game in GAMES
        ],
    }
