"""Print-ready decks, proved setups and worksheets for two card games that teach logic.

For example:

    config = printkit.load_config("default", {"paper": "letter"})
    for file in printkit.build(config, "out").files:
        print(file.path, file.sheets)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from printkit.version import __version__

if TYPE_CHECKING:
    from printkit.config.schema import Config
    from printkit.errors import InputError, PrintkitError, Problem
    from printkit.games import big_small_same, central_processing
    from printkit.manifest import BuiltFile
    from printkit.materials.seam import Report
    from printkit.pipeline import Build, build, check, load_config
    from printkit.queries import json_schema, randomize, simulate, solve
    from printkit.verification import Verification, verify

# Names are imported on first use, so that `printkit --help` need not wait for them.
_HOMES = {
    "config.schema": ("Config",),
    "errors": ("InputError", "PrintkitError", "Problem"),
    "manifest": ("BuiltFile",),
    "materials.seam": ("Report",),
    "pipeline": ("Build", "build", "check", "load_config"),
    "queries": ("json_schema", "randomize", "simulate", "solve"),
    "verification": ("Verification", "verify"),
}
_GAMES = ("big_small_same", "central_processing")

__all__ = [
    "Build",
    "BuiltFile",
    "Config",
    "InputError",
    "PrintkitError",
    "Problem",
    "Report",
    "Verification",
    "__version__",
    "big_small_same",
    "build",
    "central_processing",
    "check",
    "json_schema",
    "load_config",
    "randomize",
    "simulate",
    "solve",
    "verify",
]


def __getattr__(name: str) -> Any:
    if name in _GAMES:
        return import_module(f"printkit.games.{name}")
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"printkit.{home}"), name)
    raise AttributeError(f"module 'printkit' has no attribute {name!r}")
