"""A build's files in the order that a teacher prints them."""

from collections.abc import Sequence
from typing import Any

from printkit.pipeline.manifest import BuiltFile, to_print

_TITLES = {
    "once": "Print once",
    "lesson": "Print before each lesson",
    "one-lesson": "Print for the lesson",
    "test": "Print for the test",
    "optional": "Optional",
    "unprinted": "Not for printing",
}


def print_plan(files: Sequence[BuiltFile]) -> dict[str, Any]:
    parts = {part: [file for file in files if to_print(file).part == part] for part in _TITLES}
    needed = [file for file in files if not file.optional]
    return {
        "parts": [
            {
                "part": (name := _name(part, held)),
                "title": _TITLES[name],
                "sheets": sum(file.sheets for file in held),
                "paths": [file.path for file in held],
            }
            for part, held in parts.items()
            if held
        ],
        "needed": sum(file.sheets for file in needed),
        "optional": sum(file.sheets for file in files if file.optional),
        "ink_cm2": sum(file.ink_cm2 for file in needed),
    }


def _name(part: str, files: Sequence[BuiltFile]) -> str:
    alone = part == "lesson" and len({file.when for file in files}) == 1
    return "one-lesson" if alone else part
