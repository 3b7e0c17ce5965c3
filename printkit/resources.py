"""Where the bundled presets and templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data" / "templates").is_dir() else _PACKAGE.parent

PRESETS = _DATA / "config"
TEMPLATES = _DATA / "templates"


def yaml_names(folder: Path) -> list[str]:
    """The names by which a folder's bundled YAML files are chosen."""
    return sorted(path.stem for path in folder.glob("*.yaml"))
