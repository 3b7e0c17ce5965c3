"""The stages in order: load, plan, draw, write, record and publish."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.config.kept_groups import GROUPS_CSV, KeptGroups
from printkit.config.loading import Source
from printkit.config.schema import Config
from printkit.errors import Problem
from printkit.materials.tools import Tools
from printkit.pipeline.drawing import draw, tools_for
from printkit.pipeline.earlier_groups import groups_in, may_replace
from printkit.pipeline.loading import as_config, locating
from printkit.pipeline.manifest import MANIFEST, BuiltFile, as_json, manifest_of
from printkit.pipeline.parts import folder_for
from printkit.pipeline.planning import make_plan
from printkit.pipeline.writing import FileWriter
from printkit.plan.plan import Plan
from printkit.plan.records import records_of
from printkit.progress import Progress, unwatched


@dataclass(frozen=True)
class Build:
    """What a build made. `stale` names earlier builds' files that this one did not write."""

    files: tuple[BuiltFile, ...]
    warnings: tuple[Problem, ...]
    manifest: Mapping[str, Any]
    contents: Mapping[str, bytes]
    folder: Path | None = None
    stale: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """What is worth knowing and is no fault, such as which kits have changed."""
    class_list: str = ""
    """How the class list was read, and which of its rows were left out."""


@dataclass(frozen=True)
class Partway:
    """A build that is under way. `files` and `contents` grow as it goes on."""

    planned: tuple[str, ...]
    files: Sequence[BuiltFile]
    contents: Mapping[str, bytes]


def check(config: Config | Source = None, *, progress: Progress = unwatched) -> Build:
    """Make and preflight everything that a config asks for, in memory."""
    return _made(as_config(config), progress)


def _made(config: Config, progress: Progress, earlier: KeptGroups | None = None) -> Build:
    (made,) = (each for each in file_by_file(config, progress, earlier) if isinstance(each, Build))
    return made


def file_by_file(
    config: Config, progress: Progress, earlier: KeptGroups | None = None
) -> Iterator[Partway | Build]:
    """Pauses before each file, for a caller that has other work and no threads. Ends on a Build."""
    with locating(config):
        tools = tools_for(config)
        plan = make_plan(config, tools.paper.font_advice, progress, earlier)
        writer = FileWriter(tools, progress)
        partway = Partway(tuple(file.path for file in plan.files), writer.files, writer.contents)
        for file in plan.files:
            yield partway
            writer.write(file, draw(file, tools, writer.files))
        warnings = warnings_of(config, plan, tools, writer)
    manifest = manifest_of(config.resolved(), writer.files, records_of(plan))
    contents = writer.contents | {MANIFEST: as_json(manifest)}
    notes = (plan.classroom.news,) if plan.classroom.news and GROUPS_CSV in contents else ()
    account = plan.classroom.account
    yield Build(tuple(writer.files), warnings, manifest, contents, notes=notes, class_list=account)


def build(
    config: Config | Source = None,
    out: str | os.PathLike[str] = "out",
    *,
    clean: bool = False,
    force: bool = False,
    progress: Progress = unwatched,
) -> Build:
    """Make everything that a config asks for, and write it into a folder.

    One lesson or pupil goes into a subfolder, if the folder holds another build.
    """
    from printkit.pipeline.output import publish

    config, home = as_config(config), Path(out)
    earlier = groups_in(home, config, force)
    made = _made(config, progress, earlier)
    folder = folder_for(made.manifest["config"], home)
    taken_in = GROUPS_CSV in made.contents and folder == home and may_replace(home, config, earlier)
    stale = publish(made.contents, folder, force, clean, [GROUPS_CSV] * taken_in)
    return replace(made, folder=folder, stale=tuple(stale))


def warnings_of(
    config: Config, plan: Plan, tools: Tools, writer: FileWriter
) -> tuple[Problem, ...]:
    """Every stage's warnings, each once. Raises InputError if preflight found a spoilt page."""
    found = [*config.notices(), *tools.words.notices, *plan.classroom.notices, *writer.warnings()]
    found += tools.translator.notices()
    return tuple(dict.fromkeys(map(config.located, found)))
