"""Results that are slow to work out and small to keep, kept on disk between runs.

Each is JSON, in a file that is named after all that it depends on. A cache that is missing,
damaged or unwritable only costs time.
"""

import hashlib
import json
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from printkit.version import __version__

MOST_FILES, MOST_BYTES = 256, 256_000
_OUR_FILE = re.compile(r"[a-z]+-[0-9a-f]{64}(\.[0-9a-f]{8})?\.cache")


def folder() -> Path | None:
    """None if the cache is turned off, or there is no home for it."""
    if chosen := os.environ.get("PRINTKIT_CACHE"):
        return None if chosen.lower() == "off" else Path(chosen)
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    if (shared := Path(os.environ.get(variable, ""))).is_absolute():
        return shared / "printkit"
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    try:
        return Path.home() / usual / "printkit"
    except RuntimeError:
        return None


def remembered(kind: str, inputs: Iterable[str], compute: Callable[[], Any]) -> Any:
    """What `compute` gives, or gave before for these inputs. It must give plain JSON values."""
    if (home := folder()) is None:
        return compute()
    key = _digest(json.dumps([__version__, *inputs]).encode())
    file = home / f"{kind}-{key}.cache"
    with suppress(OSError, ValueError):
        return _read(file)
    value = compute()
    with suppress(OSError):
        _write(file, json.dumps(value, separators=(",", ":")).encode())
    return value


@cache
def code_of(*files: str) -> str:
    """An input that changes when any of these files of the package does.

    A copy that is shipped without its sources cannot be edited, so there its version will do.
    """
    sources = [Path(__file__).parent / file for file in files]
    return _digest(b"\0".join(each.read_bytes() for each in sources if each.is_file()))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _seal(file: Path, body: bytes) -> bytes:
    return _digest(file.name.encode() + body).encode()


def _read(file: Path) -> Any:
    with file.open("rb") as stream:
        seal, _, body = stream.read(MOST_BYTES).partition(b"\n")
    if seal != _seal(file, body):
        raise ValueError("the file is damaged")
    return json.loads(body)


def _write(file: Path, body: bytes) -> None:
    if len(data := _seal(file, body) + b"\n" + body) > MOST_BYTES:
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    # The folder may be one that holds other things too.
    ours = [each for each in file.parent.iterdir() if _OUR_FILE.fullmatch(each.name)]
    if len(ours) >= MOST_FILES:
        for old in sorted(ours, key=os.path.getmtime)[: -MOST_FILES // 2]:
            old.unlink(missing_ok=True)
    draft = file.with_suffix(f".{os.urandom(4).hex()}.cache")
    draft.write_bytes(data)
    draft.replace(file)
