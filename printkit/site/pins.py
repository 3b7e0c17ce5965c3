"""What the browser runs, each file with its hash. scripts/pin_site.py writes pins.json."""

import json
from dataclasses import dataclass
from pathlib import Path

PINS = Path(__file__).with_name("pins.json")
PYTHON = "3.14"
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
"""Of a wheel that has no build for the browser, only the Python files are used."""
FONT_LICENCE = "LICENSE_FONT"
"""Pinned beside each font."""


@dataclass(frozen=True)
class Pin:
    package: str
    version: str
    file: str
    """A wheel, or a file of a JavaScript package."""
    sha256: str

    @property
    def is_wheel(self) -> bool:
        return self.file.endswith(".whl")

    @property
    def is_font(self) -> bool:
        return self.file.endswith(".ttf")

    @property
    def path(self) -> str:
        """Within a folder of downloads."""
        folder = f"{self.package.rpartition('/')[2]}-{self.version}"
        return self.file if self.is_wheel else f"{folder}/{self.file}"


def pins() -> list[Pin]:
    return [Pin(**each) for each in json.loads(PINS.read_text("utf-8"))]
