"""The form's fields, from the schema. The common choices come first."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from printkit.config.unit import LESSONS
from printkit.language.files import BASE_LANGUAGE, bundled_entries
from printkit.materials.unit.phrases import LessonPhrases
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.game_registry import GAMES, edition_of
from printkit.pipeline.json_schema import game_schema, settings_in
from printkit.pipeline.planning import contents_of
from printkit.themes.theme import built_in_themes, find_theme, load_theme

_COMMON = {
    "Printing": {
        "paper": "Paper",
        "printer.duplex": "Two-sided printing",
        "language": "Language",
        "printer.save_paper": "Save paper",
    },
    "Level": {
        "play.level": "Game level",
        "play.rules": "Rules",
        "setups.par": "Par of the setups",
        "worksheets.level": "Worksheet level",
    },
    "Variations": {
        "play.players": "Players at a table",
        "play.bits": "Bits in a register",
        "play.win": "How to win",
        "deck.counts": "Cards in the deck",
        "deck.immediates": "Immediates of your own",
        "setups.uses": "Cards that setups need",
    },
    "Class": {
        "class.size": "Class size",
        "class.name": "Class name",
        "class.roster": "Class list",
        "class.keep_groups": "Keep earlier groups",
    },
    "Materials": {"materials": "What to make"},
    "Unit of lessons": {
        "unit.lessons": "Lessons to teach",
        "unit.minutes": "Minutes in a lesson",
        "unit.workbook": "Booklet or pages",
        "unit.test_versions": "Versions of the test",
    },
    "Print only a part": {"unit.only": "Just one lesson", "class.only": "Just one pupil"},
    "Art": {"art.logo": "School logo", "art.colors": "Colours", "art.images": "Card pictures"},
}
_HELP = {
    "class.keep_groups": "The groups.csv of an earlier download, so that its kits still fit.",
    "deck.immediates": "By their bits, with commas between: 11110000, 10101010.",
    "setups.uses": "No setup can be won without each, such as: nand, shl.",
    "unit.lessons": "Tick any to make a unit. With none, a workbook or a test has them all.",
    "unit.minutes": "A longer lesson has more questions and setups.",
    "unit.only": "Only what that lesson needs. The kits come with the first.",
    "class.only": "That pupil's own pages again, with the same questions.",
}
"""In place of descriptions that speak of a config file or the command line."""
_PRESETS = {
    "default": "One kit",
    "classroom": "One lesson for a class",
    "unit": "A unit of lessons",
    "puzzle-book": "A puzzle book",
    "big-small-same": "One kit",
    "puzzle-book-big-small-same": "A puzzle book",
    "together": "A cooperative game",
    "unit-big-small-same": "A unit of short lessons",
}
_MOST_LISTED = 5


def preset_title(name: str) -> str:
    """A preset is listed under its game, so a title that is made up leaves out the game's name."""
    stem = re.sub(f"-({'|'.join(GAMES)})$", "", name)
    return _PRESETS.get(name, stem.replace("-", " ").capitalize())


def form(game: str) -> dict[str, Any]:
    fields = {key: _field(game, key, schema) for key, schema in settings_in(game_schema(game))}
    del fields["version"], fields["game"]
    fields["theme"] |= {"kind": "file", "label": "Theme file"}
    fields["unit.lessons"] |= {"kind": "choices", "options": [*LESSONS], "names": _lessons(game)}
    common = [
        {
            "title": title,
            "fields": [
                fields.pop(key) | {"label": label} for key, label in labels.items() if key in fields
            ],
        }
        for title, labels in _COMMON.items()
    ]
    folded: dict[str, list[dict[str, Any]]] = {}
    for key, field in fields.items():
        folded.setdefault(key.partition(".")[0] if "." in key else "general", []).append(field)
    return {
        "themes": list(_themes(game)),
        "common": common,
        "folded": [{"title": name.capitalize(), "fields": each} for name, each in folded.items()],
    }


def _themes(game: str) -> Iterator[dict[str, str]]:
    for name in sorted(built_in_themes(game), key=lambda name: name != "classic"):
        yield {"name": name, "description": load_theme(game, find_theme(game, name))[0].description}


def _lessons(game: str) -> list[str]:
    config = edition_of(game).config()
    tools, lessons = tools_for(config), contents_of(config).curriculum.lessons
    titles = {
        each.number: LessonPhrases(tools, each.number, each.name)("title") for each in lessons
    }
    return [f"{n}. {titles[n]}" if n in titles else f"Lesson {n}" for n in LESSONS]


def _field(game: str, key: str, schema: Mapping[str, Any]) -> dict[str, Any]:
    label = " ".join(key.split(".")[1:] or [key]).replace("_", " ").capitalize()
    field = {
        "key": key,
        "label": label,
        "help": _HELP.get(key, schema["description"].replace("`", "")),
    }
    field |= {"default": schema.get("default"), **_control(schema)}
    if field["kind"] == "map":
        phrases = bundled_entries(game, BASE_LANGUAGE)
        usual = phrases if key == "text" else edition_of(game).config.face_names
        field["options"] = list(schema.get("propertyNames", {}).get("enum", usual))
        if key == "deck.counts":
            field["names"] = {each: _card_name(phrases, each) for each in field["options"]}
    if key in ("paper", "language"):
        field["kind"] = "choice"
    return field


def _card_name(phrases: Mapping[str, Any], card: str) -> str | None:
    """What is printed on it, where that is a plain word."""
    printed = phrases.get(f"card.{card}")
    return printed if isinstance(printed, str) else None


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
