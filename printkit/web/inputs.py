"""The files that a config draws on, and every mistake in them and in the config itself."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import NamedTuple, get_args

from printkit.config.kept_groups import read_groups
from printkit.config.roster import read_class
from printkit.config.schema import Config
from printkit.errors import InputError, Problem
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.planning import contents_of, make_plan
from printkit.plan.cards import distinct_faces
from printkit.progress import Progress
from printkit.reading.files import absolute, noting_files
from printkit.reading.settings import without
from printkit.resources import PRESETS, TEMPLATES
from printkit.themes.layers import FontRole
from printkit.web.workspace import Tree, Workspace

_MOST_ROUNDS = 6


class Inputs(NamedTuple):
    files: list[Path]
    """The person's own, whichever materials are chosen."""
    problems: list[Problem]


def inputs_of(config: Config) -> Inputs:
    problems: list[Problem] = []
    with noting_files() as noted:
        tools = tools_for(config)
        faces = distinct_faces(contents_of(config).cards, 0)
        kept = config.class_.keep_groups
        # Files are read when they are first needed, so this draws a little of everything.
        uses: tuple[Callable[[], object], ...] = (
            lambda: tools.paper.body,
            lambda: read_class(config.class_),
            lambda: kept and read_groups(kept, config.group_sizes),
            lambda: tools.paper.banner(""),
            lambda: list(map(tools.face, faces)),
            lambda: list(map(tools.theme.fonts, get_args(FontRole))),
        )
        for use in uses:
            try:
                use()
            except InputError as error:
                problems += map(config.located, error.problems)
    pictures = (art.file.path for theme in tools.theme.files for art in theme.images.values())
    paths = dict.fromkeys(map(absolute, (*noted, *pictures)))
    own = (each for each in paths if not any(map(each.is_relative_to, (TEMPLATES, PRESETS))))
    return Inputs([path for path in own if path.is_file()], problems)


def with_hidden(
    found: tuple[Problem, ...], workspace: Workspace, settings: Tree, progress: Progress
) -> tuple[Problem, ...]:
    """A build stops at the first stage with a mistake. This sets those aside to find the rest."""
    latest = found
    for _ in range(_MOST_ROUNDS):
        rest = reduce(without, (each.key.split(".") for each in latest if each.key), settings)
        if rest == settings or any(each.key in ("", "game") for each in latest):
            break
        settings, latest = rest, _first_problems(workspace, rest, progress)
        known = {each.key for each in found}
        # What only follows from setting something aside would name it, and is no mistake.
        found += tuple(
            each
            for each in latest
            if each.key and each.key not in known and not any(key in each.message for key in known)
        )
    return found


def _first_problems(
    workspace: Workspace, settings: Tree, progress: Progress
) -> tuple[Problem, ...]:
    try:
        with workspace.opened(settings) as config:
            if problems := inputs_of(config).problems:
                raise InputError(*problems)
            make_plan(config, lambda _: "", progress)
    except InputError as error:
        return error.problems
    return ()
