"""The jobs that the page opens on. Each is a preset, with a few changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from printkit.config.loading import find_config
from printkit.web.bundles import settings_of
from printkit.web.workspace import Tree


@dataclass(frozen=True)
class Job:
    preset: str
    pictured: str
    """The material whose first page stands for it."""
    changes: Mapping[str, object] = field(default_factory=dict)
    """None removes a setting."""

    @property
    def settings(self) -> Tree:
        changed = preset_settings(self.preset) | dict(self.changes)
        return {key: value for key, value in changed.items() if value is not None}


_WORKSHEETS = {"materials": ["worksheets"], "unit": None}
_INFANTS_LESSON = {
    "materials": ["deck", "reference", "setups", "worksheets", "guide"],
    "unit": None,
    "setups": {"count": "4", "layout": "slips"},
    "worksheets": None,  # so that their level follows the game's
}
JOBS = {
    "central-processing": {
        "cards": Job("default", "deck"),
        "lesson": Job("classroom", "setups"),
        "unit": Job("unit", "slides"),
        "worksheets": Job("classroom", "worksheets", _WORKSHEETS),
        "puzzles": Job("puzzle-book", "puzzle-book"),
    },
    "big-small-same": {
        "cards": Job("big-small-same", "deck"),
        "lesson": Job("unit-big-small-same", "setups", _INFANTS_LESSON),
        "unit": Job("unit-big-small-same", "slides"),
        "worksheets": Job("unit-big-small-same", "worksheets", _INFANTS_LESSON | _WORKSHEETS),
        "puzzles": Job("puzzle-book-big-small-same", "puzzle-book"),
        "together": Job("together", "reference"),
    },
}
THRIFT = (
    *("printer.save_paper", "deck.size", "deck.bit_size", "deck.marks"),
    *("setups.layout", "setups.count"),
)
"""The settings by which the lesson's job saves paper. The page offers them to any other class."""


def preset_settings(name: str) -> Tree:
    return settings_of(find_config(name).path, {})
