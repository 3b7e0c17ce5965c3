"""Where the bundled presets and templates are."""

import re
from collections.abc import Iterable
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data" / "templates").is_dir() else _PACKAGE.parent

PRESETS = _DATA / "config"
TEMPLATES = _DATA / "templates"


def yaml_names(folder: Path) -> list[str]:
    """The names by which a folder's bundled YAML files are chosen."""
    return sorted(path.stem for path in folder.glob("*.yaml"))


def as_one_file(parts: Iterable[Path]) -> str:
    """Bundled YAML files' text, comments and all, with sections of one name joined."""
    sections: dict[str, str] = {}
    for part in parts:
        heading, *rest = re.split(r"(?m)^(\w+:)", part.read_text("utf-8"))
        sections.setdefault("", heading)
        for key, body in zip(rest[::2], rest[1::2], strict=True):
            sections[key] = sections[key].rstrip("\n") + body if key in sections else body
    return "".join(key + body for key, body in sections.items())
