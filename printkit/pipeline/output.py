"""The last stage: a build goes into its folder, whole or not at all, and touches nobody's files.

A file is printkit's only while its hash is one that printkit recorded, in the manifest or in the
ledger. The ledger lists what the manifest does not: stale files, and a swap that a kill cut short.
"""

import errno
import os
import secrets
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from printkit.errors import InputError, PrintkitError, Problem
from printkit.pipeline.manifest import (
    FORMAT,
    MANIFEST,
    as_json,
    hash_on_disk,
    is_unedited,
    leads_elsewhere,
    read_manifest,
    sha256,
)

_LEDGER, _STAGING = ".printkit-ledger.json", ".printkit-staging"
_LOCK_SECONDS = 60


class FolderState(StrEnum):
    """What a build that stops now can truly say of its folder."""

    AS_IT_WAS = "Earlier output is as it was."
    MIXED = "The folder may hold both old and new files. Build again before you print."
    NEW = "The new output is complete."


@dataclass
class Outcome:
    state: FolderState = FolderState.AS_IT_WAS


_OUTCOME: ContextVar[Outcome | None] = ContextVar("outcome", default=None)


@contextmanager
def explaining_interrupts() -> Iterator[None]:
    """Around one build and its report: Ctrl-C gets a note of how it leaves the folder."""
    token = _OUTCOME.set(outcome := Outcome())
    try:
        yield
    except KeyboardInterrupt as interrupt:
        interrupt.add_note(outcome.state)
        raise
    finally:
        _OUTCOME.reset(token)


def publish(
    files: Mapping[str, bytes],
    folder: Path,
    force: bool,
    clean: bool,
    replaceable: Collection[str] = (),
) -> list[str]:
    """Write the files, and return the stale ones of earlier builds, which `clean` removes.

    The `replaceable` ones are overwritten even if they were edited, as all are with `force`.
    """
    if any(each.exists() and not each.is_dir() for each in (folder, *folder.parents)):
        raise InputError(f"'{folder}' cannot be a folder: a file has that name. Choose another.")
    outcome = _OUTCOME.get() or Outcome()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(_lock_file(folder), timeout=_LOCK_SECONDS):
            return _publish(files, folder, files if force else replaceable, clean, outcome)
    except Timeout:
        raise PrintkitError(f"another build is writing to '{folder}'. Wait for it.") from None
    except OSError as error:
        raise PrintkitError(f"{_explained(error, folder)} {outcome.state}") from error


def _lock_file(folder: Path) -> Path:
    """A lock file is never removed, so it is kept out of the teacher's folder."""
    whose = os.fsencode(f"{os.path.expanduser('~')}\n{folder.resolve()}")  # noqa: PTH111
    return Path(tempfile.gettempdir(), f"printkit-{sha256(whose)[:16]}.lock")


def _publish(
    files: Mapping[str, bytes], folder: Path, forced: Collection[str], clean: bool, outcome: Outcome
) -> list[str]:
    ours = _our_files(folder)
    hashes = {path: sha256(data) for path, data in files.items()}
    # What is right already is left alone, so it may be open in a viewer.
    changed = [p for p in files if hashes[p] != (ours.get(p) or hash_on_disk(folder, p))]
    if refusals := list(_refusals(changed, folder, ours, forced)):
        raise InputError(*refusals)
    stale = {path: ours[path] for path in sorted(ours) if path not in files}
    with _staging(folder) as staging:
        for number, path in enumerate(changed):
            _write(staging / f"new-{number}", files[path])
        _write_ledger(folder, staging, [*ours.items(), *hashes.items()])
        _swap(changed, folder, staging, outcome)
        for path in stale if clean else ():
            try:
                _remove_with_empty_folders(folder, path)
            except OSError as error:
                message = f"{_explained(error, folder, 'remove')} {outcome.state}"
                raise PrintkitError(message) from error
        _write_ledger(folder, staging, () if clean else stale.items())
    return list(stale)


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """An empty folder beside the output, even if the last build's cannot be removed yet."""
    parent = folder / _STAGING
    _remove(parent)
    try:
        parent.mkdir(exist_ok=True)
        # Not mkdtemp: on Windows, files would keep its private permissions once moved out.
        (staging := parent / secrets.token_hex(4)).mkdir()
        yield staging
    finally:
        _remove(parent)


def _readable(file: Path) -> dict[str, Any] | None:
    try:
        return None if file.is_symlink() else read_manifest(file)
    except InputError:
        return None


def _our_files(folder: Path) -> dict[str, str]:
    manifest, ledger = _readable(folder / MANIFEST), _readable(folder / _LEDGER)
    lists = (each["files"] for each in (manifest, ledger) if each)
    recorded = {(entry["path"], entry["sha256"]) for entries in lists for entry in entries}
    ours = {path: digest for path, digest in recorded if hash_on_disk(folder, path) == digest}
    if manifest and (digest := hash_on_disk(folder, MANIFEST)) and is_unedited(manifest, digest):
        ours[MANIFEST] = digest
    return ours


def _refusals(
    changed: Iterable[str], folder: Path, ours: Mapping[str, str], forced: Collection[str]
) -> Iterable[Problem]:
    for path in changed:
        target, parent = folder / path, Path(path).parent
        blocked = any((folder / each).is_file() for each in (parent, *parent.parents))
        if blocked or leads_elsewhere(folder, parent.as_posix()):
            message = "must be an ordinary folder. Move what is there, or build elsewhere."
            yield Problem(message, file=str(folder / parent))
        elif target.is_dir() and not target.is_symlink():
            yield Problem("is a folder. Move it, or build elsewhere.", file=str(target))
        elif path not in forced and path not in ours and os.path.lexists(target):
            yield Problem(
                "was not written by printkit, or has been changed since. Move it, choose another"
                " folder with -o, or overwrite it with --force.",
                file=str(target),
            )


def _swap(paths: list[str], folder: Path, staging: Path, outcome: Outcome) -> None:
    """Move every new file into place. If any move fails, move the old files back."""
    for number, path in enumerate(paths):
        if os.path.lexists(folder / path):
            # A copy, so that a kill never leaves the file missing. A hard link would not do:
            # Windows cannot remove one while a viewer has the file open.
            shutil.copy2(folder / path, staging / f"old-{number}", follow_symlinks=False)
    try:
        outcome.state = FolderState.MIXED
        for number, path in enumerate(paths):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (staging / f"new-{number}").replace(folder / path)
        outcome.state = FolderState.NEW
    except BaseException:
        outcome.state = FolderState.MIXED
        if _moved_back(paths, folder, staging):
            outcome.state = FolderState.AS_IT_WAS
        raise


def _moved_back(paths: list[str], folder: Path, staging: Path) -> bool:
    """Undo as much of a swap as can be undone, and say whether that was all of it."""
    whole = True
    for number, path in enumerate(paths):
        try:
            if (staging / f"new-{number}").exists():
                continue
            if os.path.lexists(old := staging / f"old-{number}"):
                old.replace(folder / path)
            else:
                _remove_with_empty_folders(folder, path)
        except OSError:
            whole = False
    return whole


def _write(file: Path, data: bytes) -> None:
    with file.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _write_ledger(folder: Path, staging: Path, entries: Iterable[tuple[str, str]]) -> None:
    if files := [{"path": path, "sha256": digest} for path, digest in entries]:
        draft = staging / "ledger"
        _write(draft, as_json({"format": FORMAT, "printkit": "ledger", "files": files}))
        draft.replace(folder / _LEDGER)
    else:
        (folder / _LEDGER).unlink(missing_ok=True)


def _remove(staging: Path) -> None:
    if staging.is_symlink():
        staging.unlink()
    shutil.rmtree(staging, ignore_errors=True)


def _remove_with_empty_folders(folder: Path, path: str) -> None:
    (folder / path).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in Path(path).parents[:-1]:
            (folder / parent).rmdir()


def _explained(error: OSError, folder: Path, action: str = "write") -> str:
    named = (
        Path(name) for name in (error.filename2, error.filename) if isinstance(name, str | Path)
    )
    name = next((each for each in named if _STAGING not in each.parts), folder)
    if error.errno in (errno.ENOSPC, getattr(errno, "EDQUOT", errno.ENOSPC)):
        fix = "Free some space, or choose another folder with -o."
    elif name.suffix and name != folder:
        fix = "If it is open in a viewer, close it and build again."
    else:
        fix = "Choose a folder that you can write to with -o."
    return f"cannot {action} '{name}': {error.strerror or error}. {fix}"
