"""Checking a finished build: its files' hashes, and every answer in its manifest."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from printkit.errors import InputError, expected_one_of
from printkit.games.exercises import Syllabus
from printkit.games.proof import IllegalMoveError
from printkit.pipeline.game_registry import GAMES, edition_of
from printkit.pipeline.manifest import MANIFEST, hash_on_disk, read_manifest
from printkit.plan.records import read_questions
from printkit.progress import Progress, tracked, unwatched
from printkit.reading.files import Place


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
    edition = edition_of(game)
    syllabus = edition.contents(edition.config()).syllabus
    checks: dict[str, Callable[[Mapping[str, Any]], None]] = {
        "setups": edition.check_setup,
        "worksheets": partial(_check_worksheet, syllabus),
    }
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


def _check_worksheet(syllabus: Syllabus, record: Mapping[str, Any]) -> None:
    for number, question in enumerate(read_questions(record), 1):
        if not syllabus.is_right(question):
            raise IllegalMoveError(f"the answer to question {number} is wrong")
