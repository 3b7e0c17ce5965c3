"""Which settings of a tree came from overrides, and not from its file."""

from collections.abc import Iterator
from typing import Any

from printkit.reading.files import Place
from printkit.reading.tree import place_of

OVERRIDE = Place("--set")


def is_overridden(tree: dict[str, Any], key: str) -> bool:
    """Whether an override set this setting, or one under it."""
    *parents, name = key.split(".")
    branch = value_at(tree, ".".join(parents)) if parents else tree
    if not isinstance(branch, dict):
        return False
    return OVERRIDE in _places({each: branch[each] for each in branch if each == name})


def value_at(tree: Any, key: str) -> Any:
    for name in key.split("."):
        tree = tree.get(name) if isinstance(tree, dict) else None
    return tree


def _places(tree: Any) -> Iterator[Place]:
    for key, value in tree.items() if isinstance(tree, dict) else ():
        yield place_of(key)
        yield from _places(value)
