"""The pinned files and printkit itself, packed as the page's worker loads them."""

import gzip
import io
import json
import re
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from printkit.resources import PRESETS, TEMPLATES
from printkit.site.name_fonts import name_font_files
from printkit.site.pins import FONT_LICENCE, PLATFORMS, Pin

_PACKAGE = Path(__file__).resolve().parent.parent
_NOT_IN_A_BROWSER = ("cli/", "site/", "data/", "web/static/")
_UNUSED = re.compile(
    r"""reportlab/(fonts|graphics|platypus)/ | pydantic/v1/ | pypdfium2_cli/
    | [^/]*\.(dist-info|libs)/ | .*\.(pyi|pyx|pxd|h|c|cc|cpp)$""",
    re.VERBOSE,
)
_LICENCE = re.compile(r"\.dist-info/(licenses/|.*(LICEN[CS]E|COPYING))", re.IGNORECASE)
_STAND_INS = {"PIL/__init__.py": b"Image = None  # reportlab imports it, and we never use it\n"}
_JAVASCRIPT_LICENCE = (
    "Under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/. The source of Pyodide is"
    " at https://github.com/pyodide/pyodide, and that of resvg-wasm at"
    " https://github.com/thx/resvg-js. Pyodide holds Python, under the PSF License,"
    " https://docs.python.org/3/license.html."
)


def runtime_files(pinned: Mapping[Pin, bytes]) -> dict[str, bytes]:
    """With endings that every host serves rightly, and compressed, since not every host will."""
    named = {pin.file: data for pin, data in pinned.items()}
    lock = {"info": json.loads(named["pyodide-lock.json"])["info"], "packages": {}}
    modules = dict(_STAND_INS) | dict(_own_files())
    for pin, data in pinned.items():
        modules |= _wheel_files(data, PLATFORMS[0] in pin.file) if pin.is_wheel else {}
    return {
        "pyodide.js": named["pyodide.mjs"],
        "pyodide-module.js": named["pyodide.asm.mjs"],
        "pyodide.bin": gzip.compress(named["pyodide.asm.wasm"], mtime=0),
        "pyodide.json": json.dumps(lock).encode(),
        "standard-library.zip": named["python_stdlib.zip"],
        "printkit.zip": _zipped(modules),
        "resvg.js": named["index.mjs"],
        "resvg.bin": gzip.compress(named["index_bg.wasm"], mtime=0),
    } | name_font_files(pinned)


def licences(pinned: Mapping[Pin, bytes]) -> bytes:
    """Those of everything that a site hands on."""
    texts = {f"{pin.package} {pin.version}": _JAVASCRIPT_LICENCE for pin in pinned}
    for pin, data in pinned.items():
        if pin.is_wheel:
            held = (text for name, text in _members(data) if _LICENCE.search(name))
            texts[f"{pin.package} {pin.version}"] = b"\n\n".join(held).decode(errors="replace")
        elif pin.file == FONT_LICENCE:
            texts[f"{pin.package} {pin.version}"] = data.decode()
    for file in sorted((TEMPLATES / "fonts").glob("LICENSE-*")):
        texts[f"Font: {file.stem.removeprefix('LICENSE-')}"] = file.read_text("utf-8")
    return "\n\n".join(f"===== {name} =====\n\n{text}" for name, text in texts.items()).encode()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr, member.create_system = 0o644 << 16, 3
            archive.writestr(member, data, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for file in sorted(folder.rglob("*")):
        if file.is_file() and "__pycache__" not in file.parts:
            yield file.relative_to(folder).as_posix(), file


def _own_files() -> Iterator[tuple[str, bytes]]:
    """Laid out as in a wheel."""
    homes = {"": _PACKAGE, "data/config/": PRESETS, "data/templates/": TEMPLATES}
    for home, folder in homes.items():
        for name, file in files_in(folder):
            if home or not name.startswith(_NOT_IN_A_BROWSER):
                yield f"printkit/{home}{name}", file.read_bytes()


def _members(wheel: bytes) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        yield from ((name, archive.read(name)) for name in archive.namelist() if name[-1] != "/")


def _wheel_files(wheel: bytes, for_the_browser: bool) -> dict[str, bytes]:
    return {
        name: data
        for name, data in _members(wheel)
        if not _UNUSED.match(name) and (for_the_browser or not name.endswith(".so"))
    }
