"""The page's phrases in one language, with the kit's own names for cards, topics and lessons."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from printkit.language.files import BASE_LANGUAGE, bundled_entries
from printkit.materials.unit.phrases import LessonPhrases
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.game_registry import GAMES
from printkit.pipeline.loading import load_config
from printkit.pipeline.planning import contents_of
from printkit.resources import TEMPLATES


@cache
def page_words(language: str) -> dict[str, Any]:
    """By dotted key. A language that has no file for the page gets English around its names."""
    names = dict(name for game in GAMES for name in _kit_names(game, language))
    return names | page_phrases(BASE_LANGUAGE) | page_phrases(language)


def page_phrases(language: str) -> dict[str, Any]:
    file = TEMPLATES / "page" / f"{language}.yaml"
    tree = yaml.load(file.read_text("utf-8"), yaml.BaseLoader) if file.is_file() else {}
    return dict(_flattened(tree))


def _flattened(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict) and "other" not in value:
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _kit_names(game: str, language: str) -> Iterator[tuple[str, Any]]:
    entries = bundled_entries(game, language)
    yield f"game.{game}.title", entries["game.title"]
    for key, entry in entries.items():
        match key.split("."):
            case ["card", name] if isinstance(entry, str) and "$" not in entry:
                yield f"card.{game}.{name}", entry
            case ["topic", name, "title"]:
                yield f"option.{game}.worksheets.topics.{name.replace('_', '-')}", entry
    config = load_config(None, {"game": game, "language": language})
    tools = tools_for(config)
    for lesson in contents_of(config).curriculum.lessons:
        title = LessonPhrases(tools, lesson.number, lesson.name)("title")
        yield f"option.{game}.unit.lessons.{lesson.number}", f"{lesson.number}. {title}"
