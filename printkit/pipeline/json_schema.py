"""The config's JSON Schema, from which the web form and the config reference are made too."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from printkit.pipeline.game_registry import GAMES, edition_of


class _WithoutTitles(GenerateJsonSchema):
    """Defaults are added afterwards, written as a config would write them."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])


def game_schema(game: str) -> dict[str, Any]:
    """One game's settings as a self-contained JSON Schema."""
    model = edition_of(game).config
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
