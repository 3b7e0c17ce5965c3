"""Print-ready decks, proved setups and worksheets for two card games that teach logic.

For example:

    config = printkit.load_config("default", {"paper": "letter"})
    for file in printkit.build(config, "out").files:
        print(file.path, file.sheets)
"""

from types import ModuleType
from typing import TYPE_CHECKING, Any

from printkit.errors import InputError, PrintkitError, Problem
from printkit.version import __version__

if TYPE_CHECKING:
    from printkit.config.schema import Config
    from printkit.editions.report import Report
    from printkit.games import big_small_same, central_processing
    from printkit.pipeline.json_schema import json_schema
    from printkit.pipeline.loading import load_config
    from printkit.pipeline.manifest import BuiltFile
    from printkit.pipeline.queries import randomize, simulate, solve
    from printkit.pipeline.stages import Build, build, check
    from printkit.pipeline.verification.verdict import Verification, verify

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
    """Names are imported on first use, so that `printkit --help` need not wait for them."""
    home: ModuleType
    match name:
        case "big_small_same":
            from printkit.games import big_small_same

            return big_small_same
        case "central_processing":
            from printkit.games import central_processing

            return central_processing
        case "Config":
            from printkit.config import schema as home
        case "Report":
            from printkit.editions import report as home
        case "json_schema":
            from printkit.pipeline import json_schema as home
        case "load_config":
            from printkit.pipeline import loading as home
        case "BuiltFile":
            from printkit.pipeline import manifest as home
        case "randomize" | "simulate" | "solve":
            from printkit.pipeline import queries as home
        case "Build" | "build" | "check":
            from printkit.pipeline import stages as home
        case "Verification" | "verify":
            from printkit.pipeline.verification import verdict as home
        case _:
            raise AttributeError(f"module 'printkit' has no attribute {name!r}")
    return getattr(home, name)
