"""The temporary folder that holds every file that the page may name."""

import hashlib
import os
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from printkit.config.loading import Overrides
from printkit.config.schema import Config
from printkit.errors import InputError, Problem, quoted
from printkit.pipeline.loading import load_config
from printkit.reading.files import MEGABYTE, NamedFile, absolute, confined_to
from printkit.reading.tree import place_of
from printkit.resources import PRESETS, TEMPLATES

MOST_UPLOAD_BYTES = 50 * MEGABYTE
MOST_STORED_BYTES = 500 * MEGABYTE
Tree = dict[str, Any]
"""Settings as the page holds them: only what is set, with files named as in the workspace."""

WHOLE: dict[str, object] = {"class.only": None, "unit.only": None}
"""Overrides that undo the choice of one pupil or one lesson."""

_UPLOADS = "files"
HOME = _UPLOADS + "/[0-9a-f]{10}"
"""The pattern of a folder of files that were uploaded together."""
_MOST_FOLDERS = 24
_FILE_KEYS = (
    "theme",
    "language",
    "class.roster",
    "class.keep_groups",
    "art.logo",
    "art.images",
    "art.fonts",
)
_UNSAFE = re.compile(
    r'[\x00-\x1f\ud800-\udfff<>:"/\\|?*]|^[ .]+|[ .]+$|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)', re.I
)


def as_yaml(settings: Tree) -> str:
    return yaml.safe_dump(settings, allow_unicode=True, sort_keys=False, width=10**6)


def safe_name(name: str) -> str:
    """A name that is an ordinary file's on every system."""
    return _UNSAFE.sub("_", name[-60:]) or "file"


def safe_path(path: str) -> str:
    """A path that stays inside its folder."""
    return "/".join(map(safe_name, path.replace("\\", "/").split("/")[-_MOST_FOLDERS:]))


@dataclass
class Workspace:
    folder: Path
    also_allowed: list[Path] = field(default_factory=list)
    """The files of the config that the server was started with."""
    _stored: int = 0

    def store(self, files: Mapping[str, bytes]) -> str:
        """Keep files together, under safe names with / between folders. Gives their folder."""
        digest = hashlib.sha256()
        for name, data in files.items():
            digest.update(f"{name} {len(data)}".encode(errors="replace") + data)
        home = f"{_UPLOADS}/{digest.hexdigest()[:10]}"
        self.put(home, files)
        return home

    def put(self, home: str, files: Mapping[str, bytes]) -> None:
        """Keep files in a folder that is named already. What is there stays as it is."""
        for name, data in files.items():
            if not (path := self.folder / home / name).exists():
                if self._stored + len(data) > MOST_STORED_BYTES:
                    limit = MOST_STORED_BYTES // MEGABYTE
                    raise InputError(f"Uploads are over {limit} MB in all. Start printkit again.")
                self._stored += len(data)
                try:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(data)
                except OSError as error:
                    raise InputError(f"{quoted(name)} cannot be kept: {error.strerror}.") from None

    def held_in(self, home: str) -> list[str]:
        """The names of the files in a folder of uploads."""
        paths = (self.folder / home).rglob("*") if re.fullmatch(HOME, home) else ()
        return sorted(
            each.relative_to(self.folder / home).as_posix() for each in paths if each.is_file()
        )

    def named_by(self, settings: Tree) -> list[Path]:
        """The uploads that settings name, whether or not a build reads them."""
        names = (name for _, name in _file_settings(settings) if re.match(rf"{HOME}/[^\0]+$", name))
        paths = (absolute(self.folder / name) for name in names)
        return [path for path in paths if path.is_relative_to(self.folder) and path.is_file()]

    @contextmanager
    def opened(self, settings: Tree, overrides: Overrides = ()) -> Iterator[Config]:
        """The settings, read as the command line would read them, with no other files in reach."""
        file = self.folder / f"{secrets.token_hex(8)}.yaml"
        file.write_text(as_yaml(settings), "utf-8")
        try:
            with confined_to([self.folder, TEMPLATES, PRESETS, *self.also_allowed]):
                yield load_config(file, overrides)
        except InputError as error:
            raise InputError(
                *(self.for_the_page(each, settings) for each in error.problems)
            ) from None
        finally:
            file.unlink(missing_ok=True)

    def for_the_page(self, problem: Problem, settings: Tree) -> Problem:
        """A problem with the key of the field that caused it, and no path of this computer."""
        message = re.sub(
            rf"({re.escape(str(self.folder))}.?)?{_UPLOADS}.[0-9a-f]{{10}}.", "", problem.message
        )
        message = re.sub(r"was not found in the folder '.*'\.", "has not been uploaded.", message)
        message = message.replace(f"{self.folder}{os.sep}", "")
        file = Path(problem.file)
        if file.parent == self.folder:
            return Problem(message, problem.key or _key_on_line(settings, problem.line))
        if not file.is_relative_to(self.folder):
            return Problem(message, problem.key)
        named = (key for key, name in _file_settings(settings) if self.folder / name == file)
        inner = replace(problem, message=message, file=file.name)
        return Problem(str(inner), next(named, "theme"))


def _key_on_line(settings: Tree, line: int) -> str:
    node, keys = yaml.compose(as_yaml(settings), yaml.SafeLoader), []
    while isinstance(node, yaml.MappingNode):
        if not (above := [pair for pair in node.value if pair[0].start_mark.line < line]):
            break
        key, node = above[-1]
        keys.append(key.value)
    return ".".join(keys)


def _file_settings(tree: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each value that could name a file, with its key."""
    if isinstance(tree, dict):
        for name, inner in tree.items():
            yield from _file_settings(inner, f"{key}.{name}".lstrip("."))
    elif isinstance(tree, list):
        yield from (found for inner in tree for found in _file_settings(inner, key))
    elif isinstance(tree, str) and key.startswith(_FILE_KEYS):
        yield key, tree


def with_files_moved(tree: Tree, moved: Mapping[Path, str]) -> Tree:
    """A config's settings as plain values, with each of these files under its new name."""
    names = {id(name) for _, name in _file_settings(tree) if "\0" not in name}

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {str(key): plain(inner) for key, inner in value.items() if inner is not None}
        if isinstance(value, list):
            return list(map(plain, value))
        if id(value) in names:
            return moved.get(absolute(NamedFile.at(value, place_of(value)).path), str(value))
        return None if value is None else str(value)

    result: Tree = plain(tree)
    return result
