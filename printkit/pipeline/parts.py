"""Where one lesson or one pupil's pages go, so that they never replace the rest of a unit."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printkit.errors import InputError
from printkit.pipeline.manifest import MANIFEST, read_manifest


def part_name(settings: Mapping[str, Any]) -> str:
    """Such as `lesson-3` or `reprint`, from a manifest's config. A whole build has none."""
    lesson, pupils = (settings.get(key, {}).get("only") for key in ("unit", "class"))
    return "-".join(filter(None, (lesson and f"lesson-{lesson}", pupils and "reprint")))


def folder_for(settings: Mapping[str, Any], folder: Path) -> Path:
    """A part gets a folder of its own inside one that holds another build."""
    if not (name := part_name(settings)):
        return folder
    try:
        held = part_name(read_manifest(folder / MANIFEST)["config"])
    except (InputError, KeyError, AttributeError):  # publishing refuses what is not printkit's
        return folder
    return folder if held == name else folder / name
