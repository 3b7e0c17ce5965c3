"""Checking a finished build: its files' hashes, and every answer in its manifest."""

import os
from dataclasses import dataclass
from pathlib import Path

from printkit.errors import InputError, expected_one_of
from printkit.games.proof import IllegalMoveError
from printkit.manifest import MANIFEST, hash_on_disk, read_manifest
from printkit.progress import Progress, tracked, unwatched
from printkit.reading.files import Place
from printkit.registry import GAMES, game_kit


@dataclass(frozen=True)
class Verification:
    """`checked` counts the files and each kind of record."""

    checked: dict[str, int]
    failures: tuple[str, ...]

    @property
    def ok(self) -> bool:
        return not self.failures


def verify(folder: str | os.PathLike[str], progress: Progress = unwatched) -> Verification:
    """Raises InputError when the folder holds no manifest that can be read."""
    folder = Path(folder)
    manifest = read_manifest(folder / MANIFEST)
    game = str(manifest.get("game"))
    if game not in GAMES:
        raise Place(str(folder / MANIFEST)).error(expected_one_of(game, GAMES), "game")

    failures = []
    for entry in manifest["files"]:
        digest = hash_on_disk(folder, entry["path"])
        if digest != entry["sha256"]:
            failures.append(f"{entry['path']} {'has changed' if digest else 'is missing'}.")
    checked = {"files": len(manifest["files"])}
    kit = game_kit(game)
    checks = {"setups": kit.check_setup, "worksheets": kit.syllabus(kit.config()).check}
    for kind, check in checks.items():
        records = manifest.get(kind, [])
        if not isinstance(records, list):
            raise Place(str(folder / MANIFEST)).error("expected a list. Build again.", kind)
        checked[kind] = len(records)
        for number, record in enumerate(tracked(records, f"Checking {kind}", progress), 1):
            try:
                check(record)
            except (IllegalMoveError, InputError) as error:
                failures.append(f"{kind}, number {number}: {str(error).rstrip('.')}.")
            except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
                failures.append(f"{kind}, number {number}: the record is incomplete or malformed.")
    return Verification(checked, tuple(failures))
