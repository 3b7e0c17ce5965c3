"""The form's fields, from the schema. A teacher's questions come first, and the rest are folded."""

from collections.abc import Iterator, Mapping
from typing import Any

from printkit.config.schema import Config
from printkit.config.unit import LESSONS
from printkit.language.files import BASE_LANGUAGE, bundled_entries
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.game_registry import edition_of
from printkit.pipeline.json_schema import game_schema, settings_in
from printkit.themes.theme import built_in_themes, find_theme, load_theme

_COMMON = {
    "your_class": ("class.name", "class.size", "class.roster", "play.players"),
    "your_printer": ("paper", "printer.duplex"),
    "teaching": (
        *("play.level", "play.win", "unit.lessons", "unit.minutes"),
        *("worksheets.level", "worksheets.topics", "setups.par", "materials"),
    ),
    "look": ("theme", "art.logo"),
}
_FOLDED_APART = {
    "part": ("unit.only", "class.only"),
    "play": ("deck.counts", "deck.immediates", "setups.uses"),
    "exports": ("proof.guides",),
}
"""Any other field is folded under the first part of its key."""
_FOLDS = ("part", "art", "play", "printer", "deck", "class", "setups", "worksheets", "unit")
_ASKED_FOR = {
    "play.players": ("deck", "reference", "setups", "mat"),
    "play.win": ("deck", "reference"),
    "unit.lessons": ("unit",),
    "unit.minutes": ("unit",),
    "worksheets.level": ("worksheets", "unit"),
    "worksheets.topics": ("worksheets",),
    "setups.par": ("setups",),
}
"""Questions that are asked only if one of these is being made."""
_MOST_LISTED = 8


def form(game: str) -> dict[str, Any]:
    fields = {key: _field(game, key, schema) for key, schema in settings_in(game_schema(game))}
    del fields["version"], fields["game"]
    fields["unit.lessons"] |= {"kind": "choices", "options": [*LESSONS]}
    common = {
        name: [fields.pop(key) for key in keys if key in fields] for name, keys in _COMMON.items()
    }
    folded: dict[str, list[dict[str, Any]]] = {name: [] for name in _FOLDS}
    for key, field in fields.items():
        usual = key.partition(".")[0] if "." in key else "general"
        name = next((name for name, keys in _FOLDED_APART.items() if key in keys), usual)
        folded.setdefault(name, []).append(field)
    return {"themes": list(_themes(game)), "common": _groups(common), "folded": _groups(folded)}


def about(config: Config) -> dict[str, Any]:
    """What the form shows where nothing is set: defaults that follow from other settings."""
    theme = tools_for(config).theme
    names = [name for name in (*config.face_names, "accent") if name in theme.color_names()]
    return {"resolved": config.resolved(), "colors": {n: str(theme.color(n)) for n in names}}


def _groups(groups: Mapping[str, list[dict[str, Any]]]) -> list[dict[str, Any]]:
    return [{"name": name, "title": _plain(name), "fields": each} for name, each in groups.items()]


def _plain(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _themes(game: str) -> Iterator[dict[str, str]]:
    for name in sorted(built_in_themes(game), key=lambda name: name != "classic"):
        yield {"name": name, "description": load_theme(game, find_theme(game, name))[0].description}


def _field(game: str, key: str, schema: Mapping[str, Any]) -> dict[str, Any]:
    """Its label and help are for programs. The page has its own, in each language."""
    field = {
        "key": key,
        "label": _plain(" ".join(key.split(".")[1:] or [key])),
        "help": schema["description"].replace("`", ""),
        "default": schema.get("default"),
        "asked_for": _ASKED_FOR.get(key, ()),
        **_control(schema),
    }
    if field["kind"] == "map":
        phrases = bundled_entries(game, BASE_LANGUAGE)
        usual = phrases if key == "text" else edition_of(game).config.face_names
        field["options"] = list(schema.get("propertyNames", {}).get("enum", usual))
    if key in ("paper", "language"):
        field["kind"] = "choice"
    return field


def _control(schema: Mapping[str, Any]) -> dict[str, Any]:
    schema = schema.get("anyOf", [schema])[0]
    items, values = schema.get("items", {}), schema.get("additionalProperties")
    if "enum" in items:
        return {"kind": "choices", "options": items["enum"]}
    if values:
        return {"kind": "map", "values": _control({} if values is True else values)["kind"]}
    if "enum" in schema or schema.get("type") == "boolean":
        return {"kind": "choice", "options": schema.get("enum", [True, False])}
    if schema.get("type") == "integer" and schema["maximum"] - schema["minimum"] < _MOST_LISTED:
        return {"kind": "choice", "options": list(range(schema["minimum"], schema["maximum"] + 1))}
    kind = schema.get("format") or items.get("format")
    return {
        "kind": kind if kind in ("file", "color") else "text",
        "options": schema.get("examples", items.get("examples", [])),
    }
