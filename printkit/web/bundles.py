"""Configs on their way in, with their files, and a build on its way out as a zip."""

import io
import os
import zipfile
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import get_args

from printkit.config.kept_groups import GROUPS_CSV, read_groups
from printkit.config.roster import read_class
from printkit.config.schema import Config
from printkit.errors import InputError, Problem, quoted
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.planning import contents_of
from printkit.plan.cards import distinct_faces
from printkit.reading.files import MEGABYTE, NamedFile, absolute, noting_files
from printkit.reading.tree import read_mapping
from printkit.resources import PRESETS, TEMPLATES
from printkit.themes.layers import FontRole
from printkit.web.workspace import (
    MOST_UPLOAD_BYTES,
    Tree,
    Workspace,
    as_yaml,
    safe_name,
    with_files_moved,
)

CONFIG_NAME, _OUTPUT = "printkit.yaml", "out"
_GROUPS = f"{_OUTPUT}/{GROUPS_CSV}"
_MOST_MEMBERS, _MOST_FOLDERS, _MOST_UNPACKED_BYTES = 500, 12, 2 * MOST_UPLOAD_BYTES


def settings_of(file: Path, moved: Mapping[Path, str]) -> Tree:
    problems: list[Problem] = []
    tree = read_mapping(NamedFile(file, file.name), problems)
    if problems:
        raise InputError(*problems)
    return with_files_moved(tree, moved)


def adopted(workspace: Workspace, config: Config) -> Tree:
    """The settings of the config that the server starts with, its files copied in."""
    with noting_files() as noted:
        tools = tools_for(config)
        faces = distinct_faces(contents_of(config).cards, 0)
        kept = config.class_.keep_groups
        # Files are read when they are first needed, so this draws a little of everything.
        for use in (
            lambda: tools.paper.body,
            lambda: read_class(config.class_),
            lambda: kept and read_groups(kept, config.group_sizes),
            lambda: tools.paper.banner(""),
            lambda: list(map(tools.face, faces)),
            lambda: list(map(tools.theme.fonts, get_args(FontRole))),
        ):
            with suppress(InputError):
                use()
    pictures = (
        artwork.file.path for theme in tools.theme.files for artwork in theme.images.values()
    )
    paths = [
        path
        for path in dict.fromkeys(map(absolute, (*noted, *pictures)))
        if path.is_file()
        and not path.is_relative_to(TEMPLATES)
        and not path.is_relative_to(PRESETS)
    ]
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
    home = workspace.store(files)
    moved = {absolute(workspace.folder / home / each): f"{home}/{each}" for each in files}
    try:
        settings = settings_of(workspace.folder / home / min(configs or files, key=len), moved)
    except InputError as error:
        shown = (Problem(each.message, each.key, name, each.line) for each in error.problems)
        raise InputError(*map(str, shown)) from None
    if _GROUPS in files and isinstance(about_class := settings.get("class"), dict):
        about_class["keep_groups"] = f"{home}/{_GROUPS}"
    return settings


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
            return {_inside(member.filename): _read(archive, member) for member in members}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise InputError(f"{quoted(name)} is damaged or locked. Download it again.") from None


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as stream:
        return stream.read(member.file_size)  # no more than it owned up to


def _inside(member: str) -> str:
    return "/".join(map(safe_name, member.replace("\\", "/").split("/")[-_MOST_FOLDERS:]))


def zipped(
    workspace: Workspace, settings: Tree, used: Collection[Path], output: Mapping[str, bytes]
) -> bytes:
    """Unzipped, `printkit build printkit.yaml` writes the same bytes into out/ again."""
    heading = f"# To build this kit again: printkit build {CONFIG_NAME}\n"
    files = {CONFIG_NAME: (heading + as_yaml(settings)).encode()}
    for path in map(absolute, used):
        if path.is_relative_to(workspace.folder) and path.parent != workspace.folder:
            files[path.relative_to(workspace.folder).as_posix()] = path.read_bytes()
    files |= {f"{_OUTPUT}/{path}": data for path, data in output.items()}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
