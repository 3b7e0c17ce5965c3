"""The stages in order: load, plan, draw, write, record and publish."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.config.loading import Source
from printkit.config.schema import Config
from printkit.errors import Problem
from printkit.materials.tools import Tools
from printkit.pipeline.drawing import draw, tools_for
from printkit.pipeline.loading import as_config, locating
from printkit.pipeline.manifest import MANIFEST, BuiltFile, as_json, manifest_of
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


def check(config: Config | Source = None, *, progress: Progress = unwatched) -> Build:
    """Make and preflight everything that a config asks for, in memory."""
    config = as_config(config)
    with locating(config):
        tools = tools_for(config)
        plan = make_plan(config, tools.paper.can_print, progress)
        writer = FileWriter(tools, progress)
        for file in plan.files:
            writer.write(file, draw(file, tools, writer.files))
        warnings = warnings_of(config, plan, tools, writer)
    manifest = manifest_of(config.resolved(), writer.files, records_of(plan))
    contents = writer.contents | {MANIFEST: as_json(manifest)}
    return Build(tuple(writer.files), warnings, manifest, contents)


def build(
    config: Config | Source = None,
    out: str | os.PathLike[str] = "out",
    *,
    clean: bool = False,
    force: bool = False,
    progress: Progress = unwatched,
) -> Build:
    """Make everything that a config asks for, and write it into a folder."""
    from printkit.pipeline.output import publish

    made = check(config, progress=progress)
    stale = publish(made.contents, Path(out), force, clean)
    return replace(made, folder=Path(out), stale=tuple(stale))


def warnings_of(
    config: Config, plan: Plan, tools: Tools, writer: FileWriter
) -> tuple[Problem, ...]:
    """Every stage's warnings, each once. Raises InputError if preflight found a spoilt page."""
    found = [*config.notices(), *tools.words.notices, *plan.classroom.notices, *writer.warnings()]
    return tuple(dict.fromkeys(map(config.located, found)))
