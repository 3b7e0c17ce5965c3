"""Writes printkit/site/pins.json: the versions that are installed here, as built for the browser.

Run it after a change of dependencies, and then the tests in tests/web.
"""

import json
import tempfile
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path

from printkit.pipeline.manifest import sha256
from printkit.site.fetching import download, download_wheels
from printkit.site.pins import FONT_LICENCE, PINS, Pin

WHEELS = (
    *("annotated-types", "defusedxml", "et-xmlfile", "openpyxl", "pydantic", "pydantic-core"),
    *("pypdfium2", "pyyaml", "reportlab", "svgwrite", "typing-extensions"),
    *("typing-inspection", "uharfbuzz", "cssselect2", "tinycss2", "webencodings"),
)
JAVASCRIPT = {
    # Its Python and its platform must be those that pins.py names.
    ("pyodide", "314.0.8"): [
        *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"),
        "pyodide-lock.json",
    ],
    ("@resvg/resvg-wasm", "2.6.2"): ["index.mjs", "index_bg.wasm"],
}
FONTS = {
    "Sans SC": "0.4.3", "Sans JP": "0.4.3", "Sans KR": "0.4.3", "Sans Bengali": "0.4.4",
    "Sans Cherokee": "0.4.2", "Sans Devanagari": "0.4.2", "Sans Ethiopic": "0.4.2",
    "Sans Gujarati": "0.4.2", "Sans Gurmukhi": "0.4.1", "Sans Kannada": "0.4.3",
    "Sans Khmer": "0.4.3", "Sans Malayalam": "0.4.2", "Sans Myanmar": "0.4.2",
    "Sans Oriya": "0.4.2", "Sans Sinhala": "0.4.2", "Sans Syriac": "0.4.2", "Sans Tamil": "0.4.3",
    "Sans Telugu": "0.4.2", "Sans Thaana": "0.4.2", "Sans Thai": "0.4.2", "Serif Tibetan": "0.4.2",
}  # fmt: skip
"""Noto's, for names. Arabic, Hebrew and several more are in the bundled fonts."""
TOO_LARGE_FOR_BOLD = ("Sans SC", "Sans JP", "Sans KR")


def font_packages() -> dict[tuple[str, str], list[str]]:
    packages = {}
    for family, release in FONTS.items():
        weights = ["400Regular"] + ["700Bold"] * (family not in TOO_LARGE_FOR_BOLD)
        files = [f"{each}/Noto{family.replace(' ', '')}_{each}.ttf" for each in weights]
        package = f"@expo-google-fonts/noto-{family.lower().replace(' ', '-')}"
        packages[package, release] = [*files, FONT_LICENCE]
    return packages


def main() -> None:
    pins = []
    for (package, release), files in (JAVASCRIPT | font_packages()).items():
        found = download([Pin(package, release, file, "") for file in files])
        pins += (replace(pin, sha256=sha256(data)) for pin, data in found.items())
    with tempfile.TemporaryDirectory() as folder:
        download_wheels([f"{name}=={version(name)}" for name in WHEELS], Path(folder))
        for wheel in sorted(Path(folder).iterdir()):
            name, release, *_ = wheel.name.split("-")
            pins.append(Pin(name, release, wheel.name, sha256(wheel.read_bytes())))
    PINS.write_text(json.dumps(list(map(asdict, pins)), indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
