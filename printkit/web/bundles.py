"""Configs on their way in, with their files, and a build on its way out as a zip."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from printkit.config.kept_groups import GROUPS_CSV
from printkit.config.schema import Config
from printkit.errors import InputError, Problem, quoted
from printkit.reading.files import MEGABYTE, NamedFile, absolute
from printkit.reading.tree import read_mapping
from printkit.web.inputs import inputs_of
from printkit.web.workspace import (
    HOME,
    MOST_UPLOAD_BYTES,
    Tree,
    Workspace,
    as_yaml,
    safe_name,
    safe_path,
    with_files_moved,
)

CONFIG_NAME, _OUTPUT = "printkit.yaml", "out"
_GROUPS = f"{_OUTPUT}/{GROUPS_CSV}"
_MOST_MEMBERS, _MOST_UNPACKED_BYTES = 500, 2 * MOST_UPLOAD_BYTES


def settings_of(file: Path, moved: Mapping[Path, str]) -> Tree:
    problems: list[Problem] = []
    tree = read_mapping(NamedFile(file, file.name), problems)
    if problems:
        raise InputError(*problems)
    return with_files_moved(tree, moved)


def adopted(workspace: Workspace, config: Config) -> Tree:
    """The settings of the config that the server starts with, its files copied in."""
    paths = inputs_of(config).files
    workspace.also_allowed += paths
    moved: dict[Path, str] = {}
    for anchor in {path.anchor for path in paths}:
        # They keep their places among one another, since a theme names its pictures that way.
        together = [path for path in paths if path.anchor == anchor]
        root = os.path.commonpath([path.parent for path in together])
        names = {path: path.relative_to(root).as_posix() for path in together}
        home = workspace.store({name: path.read_bytes() for path, name in names.items()})
        moved |= {path: f"{home}/{name}" for path, name in names.items()}
    return with_files_moved(config.as_written, moved)


def loaded(workspace: Workspace, name: str, data: bytes) -> Tree:
    """The settings in an uploaded config, or in a zip that has one and its files."""
    files = _unzipped(name, data) if data.startswith(b"PK") else {safe_name(name): data}
    configs = [each for each in files if PurePosixPath(each).name == CONFIG_NAME]
    if not configs and data.startswith(b"PK"):
        raise InputError(f"{quoted(name)} has no {CONFIG_NAME}. Choose a zip from this page.")
    config, groups = min(configs or files, key=len), files.pop(_GROUPS, None)
    stored = _stored(workspace, files, config)
    file = workspace.folder / stored[config]
    home = file.parents[config.count("/")]
    try:
        settings = settings_of(file, {absolute(home / old): new for old, new in stored.items()})
    except InputError as error:
        if not config.lower().endswith((".yaml", ".yml")):
            fix = f"Choose a zip that was downloaded here, or a {CONFIG_NAME}."
            raise InputError(f"{quoted(name)} is not a saved kit. {fix}") from None
        shown = (Problem(each.message, each.key, name, each.line) for each in error.problems)
        raise InputError(*map(str, shown)) from None
    if groups is not None and isinstance(about_class := settings.get("class"), dict):
        about_class["keep_groups"] = f"{workspace.store({GROUPS_CSV: groups})}/{GROUPS_CSV}"
    return settings


def _stored(workspace: Workspace, files: Mapping[str, bytes], config: str) -> dict[str, str]:
    """Each file's name in the workspace.

    In a zip from the page, each upload has a folder. It takes that folder's place, for otherwise
    every save and load would bury it deeper. Other files may name each other, and stay together.
    """
    homes = {name: re.match(f"{HOME}/", name) for name in files}
    from_the_page = all(home or name == config for name, home in homes.items())
    together: dict[str, dict[str, bytes]] = {}
    for name, home in homes.items():
        old = home[0] if home and from_the_page else ""
        together.setdefault(old, {})[name.removeprefix(old)] = files[name]
    news = {old: workspace.store(held) for old, held in together.items()}
    return {old + name: f"{new}/{name}" for old, new in news.items() for name in together[old]}


def _unzipped(name: str, data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename == _GROUPS
                or not (member.is_dir() or member.filename.startswith(f"{_OUTPUT}/"))
            ]
            size = sum(member.file_size for member in members)
            if len(members) > _MOST_MEMBERS or size > _MOST_UNPACKED_BYTES:
                raise InputError(
                    f"{quoted(name)} is over the limit of {_MOST_MEMBERS} files and"
                    f" {_MOST_UNPACKED_BYTES // MEGABYTE} MB. Zip only the config and its art."
                )
            return {safe_path(member.filename): _read(archive, member) for member in members}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise InputError(f"{quoted(name)} is damaged or locked. Download it again.") from None


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as stream:
        return stream.read(member.file_size)  # no more than it owned up to


def zipped(workspace: Workspace, settings: Tree, output: Mapping[str, bytes]) -> bytes:
    """Unzipped, `printkit build printkit.yaml` writes the same bytes into out/ again."""
    heading = f"# To build this kit again: printkit build {CONFIG_NAME}\n"
    files = {CONFIG_NAME: (heading + as_yaml(settings)).encode()}
    with workspace.opened(settings) as config:
        inputs = [*workspace.named_by(settings), *inputs_of(config).files]
    for path in inputs:
        if path.is_relative_to(workspace.folder) and path.parent != workspace.folder:
            files[path.relative_to(workspace.folder).as_posix()] = path.read_bytes()
    files |= {f"{_OUTPUT}/{path}": data for path, data in output.items()}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
