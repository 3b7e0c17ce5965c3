"""Checking a finished build: its files, its records, and that both are of its config."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit.config.schema import Config
from printkit.config.unit import materials_due
from printkit.errors import InputError, expected_one_of
from printkit.pipeline.game_registry import GAMES, edition_of
from printkit.pipeline.loading import load_config
from printkit.pipeline.manifest import MANIFEST, read_manifest, says_what_was_written
from printkit.pipeline.planning import contents_of
from printkit.pipeline.verification import files, puzzle_book, records, unit
from printkit.progress import Progress, unwatched
from printkit.reading.files import Place

_KINDS = "files", "setups", "worksheets"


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
    _require_a_build(folder)
    manifest, place = read_manifest(folder / MANIFEST), Place(str(folder / MANIFEST))
    game = str(manifest.get("game"))
    if game not in GAMES:
        raise place.error(expected_one_of(game, GAMES), "game")
    lists = {kind: manifest.get(kind, []) for kind in (*_KINDS, *unit.KINDS, *puzzle_book.KINDS)}
    for kind, entries in lists.items():
        if not isinstance(entries, list):
            raise place.error("expected a list. Build again with --force.", kind)

    pdfs, failures = files.read_files(folder, lists["files"])
    try:
        config, asked = _config_of(manifest)
    except InputError as error:
        failures += (f"config: {each.key}: {each.message}" for each in error.problems)
    except (LookupError, TypeError, AttributeError, RecursionError):
        failures.append("config: it is incomplete or malformed.")
    else:
        checks, setups, sheets = (
            edition_of(game).checks(config),
            lists["setups"],
            lists["worksheets"],
        )
        failures += files.unlisted(asked, lists["files"])
        failures += records.of_setups(setups, config, asked, checks, progress)
        failures += records.of_worksheets(sheets, config, asked, checks, progress)
        failures += unit.UnitChecks(
            contents_of(config).curriculum, config, asked, checks
        ).objections(lists, progress)
        failures += puzzle_book.objections(lists, config, asked, checks, progress)
        failures += puzzle_book.unprinted(lists, pdfs)
        failures += files.unprinted_unit(lists, pdfs)
        failures += files.unprinted_setups(setups, pdfs, asked)
        failures += files.unprinted_worksheets(sheets, pdfs, checks)
    if not failures and not says_what_was_written(manifest):
        failures.append(f"{MANIFEST} has been edited: it does not match its digest.")
    counts = {kind: len(entries) for kind, entries in lists.items() if entries or kind in _KINDS}
    return Verification(counts, tuple(failures))


def _require_a_build(folder: Path) -> None:
    """The web page's zip has its build in `out`."""
    if folder.is_file():
        fix = "Unzip it, and name its 'out'" if folder.suffix == ".zip" else "Name its build's"
        raise InputError(f"'{folder}' is a file. {fix} folder.")
    if not (folder / MANIFEST).exists() and (folder / "out" / MANIFEST).exists():
        raise InputError(f"'{folder}' has no {MANIFEST}. Did you mean '{folder / 'out'}'?")


def _config_of(manifest: Mapping[str, Any]) -> tuple[Config, records.Asked]:
    """The settings that decide setups and questions. The others may name files that are gone."""
    written = manifest["config"]
    settings = {key: written[key] for key in ("play", "setups", "worksheets")}
    cards = ("counts", "immediates", "highest")
    settings["deck"] = {key: value for key, value in written["deck"].items() if key in cards}
    settings["unit"] = {**written.get("unit", {}), "only": None}
    config = load_config(None, {"game": manifest["game"], "materials": "deck", **settings})
    group, only = written["class"], written.get("unit", {}).get("only")
    part, reprinted = config.unit.model_copy(update={"only": only}), tuple(group.get("only", ()))
    asked = records.Asked(
        frozenset(materials_due(list(map(str, written["materials"])), part, bool(reprinted))),
        listed=bool(group["roster"]),
        pupils=0 if group["roster"] or not isinstance(group["size"], int) else group["size"],
        lessons=part.built,
        reprinted=reprinted,
    )
    return config, asked
