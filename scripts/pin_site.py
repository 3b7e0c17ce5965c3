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
from printkit.site.pins import PINS, Pin

WHEELS = (
    *("annotated-types", "defusedxml", "et-xmlfile", "openpyxl", "pydantic", "pydantic-core"),
    *("pypdfium2", "python-bidi", "pyyaml", "reportlab", "svgwrite", "typing-extensions"),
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


def main() -> None:
    pins = []
    for (package, release), files in JAVASCRIPT.items():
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
