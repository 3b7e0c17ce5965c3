"""The last stage: a build goes into its folder, whole or not at all, and touches nobody's files.

A file is printkit's only while its hash is one that printkit recorded, in the manifest or in the
ledger. The ledger lists what the manifest does not: stale files, and a swap that a kill cut short.
"""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from printkit.errors import InputError, PrintkitError, Problem
from printkit.pipeline.manifest import (
    FORMAT,
    MANIFEST,
    as_json,
    hash_on_disk,
    leads_elsewhere,
    read_manifest,
    sha256,
)

_LEDGER, _STAGING = ".printkit-ledger.json", ".printkit-staging"
_LOCK_SECONDS = 60


def publish(files: Mapping[str, bytes], folder: Path, force: bool, clean: bool) -> list[str]:
    """Write the files, and return the stale ones of earlier builds, which `clean` removes."""
    if any(each.exists() and not each.is_dir() for each in (folder, *folder.parents)):
        raise InputError(f"'{folder}' cannot be a folder: a file has that name. Choose another.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(_lock_file(folder), timeout=_LOCK_SECONDS):
            return _publish(files, folder, force, clean)
    except Timeout:
        raise PrintkitError(f"another build is writing to '{folder}'. Wait for it.") from None
    except OSError as error:
        raise PrintkitError(_explained(error, folder)) from error


def _lock_file(folder: Path) -> Path:
    """A lock file is never removed, so it is kept out of the teacher's folder."""
    whose = os.fsencode(f"{os.path.expanduser('~')}\n{folder.resolve()}")  # noqa: PTH111
    return Path(tempfile.gettempdir(), f"printkit-{sha256(whose)[:16]}.lock")


def _publish(files: Mapping[str, bytes], folder: Path, force: bool, clean: bool) -> list[str]:
    ours = _our_files(folder)
    if refusals := list(_refusals(files, folder, ours, force)):
        raise InputError(*refusals)
    stale = {path: ours[path] for path in sorted(ours) if path not in files}
    staging = folder / _STAGING
    _remove(staging)
    try:
        staging.mkdir()
        for number, data in enumerate(files.values()):
            _write(staging / f"new-{number}", data)
        written = [(path, sha256(data)) for path, data in files.items()]
        _write_ledger(folder, [*ours.items(), *written])
        _swap(list(files), folder)
        for path in stale if clean else ():
            _remove_with_empty_folders(folder, path)
        _write_ledger(folder, () if clean else stale.items())
    finally:
        _remove(staging)
    return list(stale)


def _recorded(file: Path) -> list[tuple[str, str]] | None:
    if file.is_symlink():
        return None
    try:
        return [(entry["path"], entry["sha256"]) for entry in read_manifest(file)["files"]]
    except InputError:
        return None


def _our_files(folder: Path) -> dict[str, str]:
    listed = _recorded(folder / MANIFEST)
    recorded = {*(listed or ()), *(_recorded(folder / _LEDGER) or ())}
    ours = {path: digest for path, digest in recorded if hash_on_disk(folder, path) == digest}
    if listed is not None:
        ours[MANIFEST] = hash_on_disk(folder, MANIFEST) or ""
    return ours


def _refusals(
    files: Mapping[str, bytes], folder: Path, ours: Mapping[str, str], force: bool
) -> Iterable[Problem]:
    for path, data in files.items():
        target, parent = folder / path, Path(path).parent
        blocked = any((folder / each).is_file() for each in (parent, *parent.parents))
        if blocked or leads_elsewhere(folder, parent.as_posix()):
            message = "must be an ordinary folder. Move what is there, or build elsewhere."
            yield Problem(message, file=str(folder / parent))
        elif target.is_dir() and not target.is_symlink():
            yield Problem("is a folder. Move it, or build elsewhere.", file=str(target))
        elif force or path in ours or not os.path.lexists(target):
            continue
        elif hash_on_disk(folder, path) != sha256(data):
            yield Problem(
                "was not written by printkit, or has been changed since. Move it, choose another"
                " folder with -o, or overwrite it with --force.",
                file=str(target),
            )


def _swap(paths: list[str], folder: Path) -> None:
    """Move every new file into place. If any move fails, move the old files back."""
    staging = folder / _STAGING
    begun = 0
    try:
        for number, path in enumerate(paths):
            target, begun = folder / path, number + 1
            target.parent.mkdir(parents=True, exist_ok=True)
            if os.path.lexists(target):
                _keep_copy(target, staging / f"old-{number}")
            (staging / f"new-{number}").replace(target)
    except BaseException:
        for number, path in enumerate(paths[:begun]):
            old = staging / f"old-{number}"
            if (staging / f"new-{number}").exists():
                continue
            with suppress(OSError):
                if os.path.lexists(old):
                    old.replace(folder / path)
                else:
                    _remove_with_empty_folders(folder, path)
        raise


def _keep_copy(file: Path, copy: Path) -> None:
    """The file stays under its name meanwhile, so that a kill never leaves it missing."""
    try:
        os.link(file, copy, follow_symlinks=False)
    except (OSError, NotImplementedError):  # memory sticks have no hard links
        shutil.copy2(file, copy, follow_symlinks=False)


def _write(file: Path, data: bytes) -> None:
    with file.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _write_ledger(folder: Path, entries: Iterable[tuple[str, str]]) -> None:
    if files := [{"path": path, "sha256": digest} for path, digest in entries]:
        draft = folder / _STAGING / "ledger"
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


def _explained(error: OSError, folder: Path) -> str:
    name = error.filename2 or error.filename or folder
    if _STAGING in str(name):
        name = folder
    if error.errno in (errno.ENOSPC, getattr(errno, "EDQUOT", errno.ENOSPC)):
        fix = "Free some space, or choose another folder with -o."
    elif Path(name).suffix and name != folder:
        fix = "If it is open in a viewer, close it and build again."
    else:
        fix = "Choose a folder that you can write to with -o."
    return f"cannot write '{name}': {error.strerror}. {fix} Earlier output is as it was."
