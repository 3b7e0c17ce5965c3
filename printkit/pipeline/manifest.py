"""The fifth stage, manifest.json: what a build wrote, and the answers that it printed."""

import hashlib
import io
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from printkit.plan.files.base import ONCE, FileToPrint
from printkit.reading.files import MEGABYTE, NamedFile, Place
from printkit.version import __version__

MANIFEST = "manifest.json"
FORMAT = 1
MOST_BYTES = 200 * MEGABYTE
_PLAIN_PATH = re.compile(r"[\w+-][\w.+-]{0,99}(/[\w+-][\w.+-]{0,99}){0,3}", re.ASCII)
_FIRST_KEYS = ["format", "printkit", "game", "config", "files", "setups", "worksheets"]
_FIRST_FILE_KEYS = ["path", "pages", "sheets", "sha256", "ink_cm2", "advice"]


@dataclass(frozen=True, slots=True)
class BuiltFile:
    """One file of a build. Only files for the printer have sheets and ink."""

    path: str
    pages: int
    sheets: int
    sha256: str
    ink_cm2: int = 0
    """Estimated, as the area of solid black that would use as much."""
    advice: str = ""
    when: str = ONCE
    """When it is needed: `once`, `lesson-N` or `test`."""
    optional: bool = False


def to_print(file: BuiltFile) -> FileToPrint:
    return FileToPrint(file.path, file.pages, file.sheets, file.advice, file.when, file.optional)


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def manifest_of(
    config: Mapping[str, Any], files: Sequence[BuiltFile], records: Mapping[str, Any]
) -> dict[str, Any]:
    manifest = {
        "format": FORMAT,
        "printkit": __version__,
        "game": config["game"],
        "config": config,
        "files": [asdict(file) for file in files],
        **records,
    }
    return manifest | {"digest": _digest(manifest)}


def says_what_was_written(manifest: Mapping[str, Any]) -> bool:
    """Whether a loaded manifest's values are unchanged, as far as its digest can tell."""
    if "digest" not in manifest:
        return _predates_digests(manifest)
    try:
        return bool(manifest["digest"] == _digest(manifest))
    except RecursionError:
        return False


def is_unedited(manifest: Mapping[str, Any], file_hash: str | None) -> bool:
    """Whether a loaded manifest, from a file with this hash, is byte for byte as it was written."""
    try:
        return says_what_was_written(manifest) and sha256(as_json(manifest)) == file_hash
    except RecursionError:
        return False


def _digest(manifest: Mapping[str, Any]) -> str:
    values = {key: value for key, value in manifest.items() if key != "digest"}
    return sha256(json.dumps(values, sort_keys=True).encode())


def _predates_digests(manifest: Mapping[str, Any]) -> bool:
    """Whether it has the very shape of those that had no digest. Their values cannot be checked."""
    config = manifest.get("config")
    exports = config.get("exports") if isinstance(config, dict) else None
    return (
        list(manifest) in (_FIRST_KEYS, _FIRST_KEYS[:-1])
        and all(list(entry) == _FIRST_FILE_KEYS for entry in manifest["files"])
        # Later ones have more settings here, which gives away a digest that was deleted.
        and isinstance(exports, dict)
        and list(exports) == ["formats", "dpi"]
    )


def as_json(data: object) -> bytes:
    # `dumps` would hold every scrap of text until the end, at several times the size of the whole.
    written = io.BytesIO()
    written.writelines(map(str.encode, json.JSONEncoder(indent=1).iterencode(data)))
    return written.getvalue() + b"\n"


def read_manifest(path: Path) -> dict[str, Any]:
    """A manifest whose list of files is sound. Raises InputError for anything else."""
    file, place = NamedFile(path), Place(str(path))
    try:
        manifest = json.loads(file.read_text(MOST_BYTES))
    except json.JSONDecodeError as error:
        message = f"is not valid JSON ({error.msg}). Build again with --force to replace it."
        raise Place(str(path), error.lineno).error(message) from None
    except (RecursionError, ValueError):
        manifest = None
    if not isinstance(manifest, dict) or not {"format", "printkit", "files"} <= manifest.keys():
        raise place.error("is not a manifest of printkit's. Name the folder of a build.")
    if manifest["format"] != FORMAT:
        raise place.error(f"is not in format {FORMAT}. Upgrade printkit to read it.", "format")
    entries = manifest["files"]
    for entry in entries if isinstance(entries, list) else [None]:
        if not isinstance(entry, dict) or not isinstance(entry.get("sha256"), str):
            message = "expected a list of paths with hashes. Build again with --force."
            raise place.error(message, "files")
        if not isinstance(entry.get("path"), str) or not _PLAIN_PATH.fullmatch(entry["path"]):
            message = "lists a path that is not inside its folder. Build again with --force."
            raise place.error(message, "files")
    return manifest


def hash_on_disk(folder: Path, path: str) -> str | None:
    """The hash of an ordinary file in the folder. A link could lead anywhere, so it has none."""
    if leads_elsewhere(folder, path) or not (folder / path).is_file():
        return None
    with (folder / path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def leads_elsewhere(folder: Path, path: str) -> bool:
    return (folder / path).resolve() != folder.resolve() / path
