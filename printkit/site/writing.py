"""A site, into its folder. Only what an earlier site put there is ever replaced or removed."""

import json
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printkit.errors import InputError, quoted
from printkit.progress import Progress, unwatched
from printkit.site.contents import site_files
from printkit.site.fetching import fetched
from printkit.site.pins import pins
from printkit.web.workspace import safe_path

LISTING = "printkit-site.json"


def write_site(
    folder: Path,
    runtime: Path | None = None,
    pack_languages: Sequence[str] = ("en",),
    progress: Progress = unwatched,
) -> Mapping[str, bytes]:
    """`runtime` is a folder that has the pinned files, or is to keep them. Gives the site."""
    earlier = _written_before(folder)
    _refuse_others(folder, ["index.html"], earlier)  # before the slow part
    with tempfile.TemporaryDirectory() as spare:
        pinned = fetched(pins(), runtime or Path(spare), progress)
    files = site_files(pinned, pack_languages, progress)
    _refuse_others(folder, list(files), earlier)
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a site that is cut short can be written again.
    _list(folder, [*files, *(earlier - files.keys())])
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    for path in earlier - files.keys():
        (folder / path).unlink(missing_ok=True)
        with suppress(OSError):
            (folder / path).parent.rmdir()
    _list(folder, list(files))
    return files


def _list(folder: Path, paths: Sequence[str]) -> None:
    (folder / LISTING).write_text(json.dumps({"files": sorted(paths)}, indent=1), "utf-8")


def _written_before(folder: Path) -> set[str]:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{quoted(folder, 200)} is a file. Name a folder.")
    try:
        paths = json.loads((folder / LISTING).read_text("utf-8"))["files"]
        return {path for path in paths if path == safe_path(path)}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return set()


def _refuse_others(folder: Path, paths: Sequence[str], earlier: set[str]) -> None:
    for path in paths:
        if path not in earlier and (folder / path).exists():
            message = "was not written by printkit site. Move it, or name another folder."
            raise InputError(f"{quoted(folder / path, 200)} {message}")
