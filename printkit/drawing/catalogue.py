"""Every printed word, by key, in one language."""

from collections.abc import Iterator, Mapping, Sequence
from string import Template
from typing import Any

from printkit.drawing.text import Phrase
from printkit.errors import InputError, Problem
from printkit.reading.files import NamedFile
from printkit.reading.tree import read_mapping
from printkit.resources import TEMPLATES, yaml_names

BASE_LANGUAGE = "en"

Entry = str | Mapping[str, str]
"""A phrase, or its plural forms."""


class Catalogue:
    """Phrases with `$placeholders` and `**bold**`. What fills a placeholder is always literal."""

    def __init__(self, language: str, entries: Mapping[str, Entry]) -> None:
        self.language = language
        self.entries = entries

    def __call__(self, key: str, /, **values: object) -> Phrase:
        entry = self.entries[key]
        if not isinstance(entry, str):
            entry = entry.get("one" if values["count"] == 1 else "other", entry["other"])
        parts = enumerate(entry.split("**"))
        return Phrase(*((Template(part).substitute(values), n % 2 == 1) for n, part in parts))

    def listed(self, items: Sequence[str]) -> str:
        """`a, b and c`."""
        if len(items) < 2:
            return "".join(items)
        return self("list.and", first=", ".join(items[:-1]), last=items[-1])


def languages() -> list[str]:
    return yaml_names(TEMPLATES / "text")


def load_catalogue(game: str, language: str) -> Catalogue:
    return Catalogue(
        language, bundled_entries(game, BASE_LANGUAGE) | bundled_entries(game, language)
    )


def bundled_entries(game: str, language: str) -> dict[str, Entry]:
    problems: list[Problem] = []
    entries: dict[str, Entry] = {}
    for folder in (TEMPLATES, TEMPLATES / game):
        file = NamedFile(folder / "text" / f"{language}.yaml")
        entries |= flattened(read_mapping(file, problems))
    if problems:
        raise InputError(*problems)
    return entries


def flattened(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Entry]]:
    for key, value in tree.items():
        if isinstance(value, dict) and "other" not in value:
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
