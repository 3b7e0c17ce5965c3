"""YAML as a tree of dicts, lists and strings that remember their place.

YAML's own typing corrupts these games' values (00001010 becomes 520, and `no` becomes False), so
every scalar stays text until the schema gives it a type.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from printkit.cache import code_of, remembered
from printkit.errors import Problem
from printkit.reading.files import MEGABYTE, NamedFile, Place, absolute
from printkit.reading.scalars import Scalar, canonical, place_of
from printkit.resources import PRESETS, TEMPLATES

__all__ = ["MOST_BYTES", "Scalar", "canonical", "parse", "place_of", "read_mapping"]

MOST_BYTES = MEGABYTE


def read_mapping(file: NamedFile, problems: list[Problem]) -> dict[str, Any]:
    """A file's settings. Mistakes that leave the rest readable are added to `problems`."""
    place = Place(str(file.path), 0, file.path.parent)
    # Only bundled files are cached, since a person's own may name pupils.
    bundled = any(map(absolute(file.path).is_relative_to, (PRESETS, TEMPLATES)))
    tree = (_parse_cached if bundled else parse)(file.read_text(MOST_BYTES), place, problems)
    if tree is not None and not isinstance(tree, dict):
        raise replace(place, line=1).error("expected lines of the form 'key: value'.")
    return tree or {}


def parse(text: str, place: Place, problems: list[Problem]) -> Any:
    from printkit.reading import yaml_text  # late: a build from a preset may need no parser

    return yaml_text.parse(text, place, problems)


def _parse_cached(text: str, place: Place, problems: list[Problem]) -> Any:
    def packed() -> Any:
        mistakes: list[Problem] = []
        tree = parse(text, place, mistakes)
        return None if mistakes else _packed(tree)

    code = code_of("reading/tree.py", "reading/scalars.py", "reading/yaml_text.py")
    if (found := remembered("yaml", [code, text], packed)) is None:
        return parse(text, place, problems)
    return _unpacked(found, cache(lambda line: Place(place.file, line, place.folder)))


def _packed(tree: Any) -> Any:
    """As JSON: a scalar is its line and its text, and a list or a mapping is marked as one."""
    if isinstance(tree, dict):
        return ["{", [[_packed(key), _packed(value)] for key, value in tree.items()]]
    if isinstance(tree, list):
        return ["[", list(map(_packed, tree))]
    return tree if tree is None else [tree.place.line, tree]


def _unpacked(packed: Any, at: Callable[[int], Place]) -> Any:
    if packed is None:
        return None
    mark, content = packed
    if mark == "{":
        return {_unpacked(key, at): _unpacked(value, at) for key, value in content}
    if mark == "[":
        return [_unpacked(each, at) for each in content]
    return Scalar(content, at(mark))
