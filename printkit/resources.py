"""Where the bundled presets and templates are."""

import re
from collections.abc import Iterable, Sequence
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
    """Bundled YAML files' text, comments and all, with sections of one name joined.

    Where two give one value, the later file's stands.
    """
    return _joined([part.read_text("utf-8") for part in parts], "")


def _joined(texts: Sequence[str], indent: str) -> str:
    splits = [re.split(rf"(?m)^({indent}\w[\w ]*:)", text) for text in texts]
    bodies: dict[str, list[str]] = {}
    for _, *rest in splits:
        for key, body in zip(rest[::2], rest[1::2], strict=True):
            bodies.setdefault(key, []).append(body)
    sections = (
        key + (_joined(each, f"{indent}  ") if each[1:] and each[-1][0] == "\n" else each[-1])
        for key, each in bodies.items()
    )
    return splits[0][0] + "".join(sections)
