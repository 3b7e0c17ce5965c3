"""From a file or a preset, with overrides, to a checked config."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from printkit.config.schema import Config, unknown_names
from printkit.errors import InputError, Problem, did_you_mean, quoted
from printkit.language.files import load_catalogue
from printkit.reading.files import NamedFile, Place
from printkit.reading.origins import OVERRIDE
from printkit.reading.settings import in_reading_order, locate, salvaged, without
from printkit.reading.tree import Scalar, canonical, parse, place_of, read_mapping
from printkit.reading.values import pick
from printkit.resources import PRESETS, yaml_names
from printkit.themes.stray_names import stray_names
from printkit.themes.theme import Theme, find_theme, load_theme

Source = str | os.PathLike[str] | None
Overrides = Mapping[str, object] | Iterable[str]
"""Values by dotted key, or `KEY=VALUE` as on the command line."""


def presets() -> list[str]:
    return yaml_names(PRESETS)


def find_config(source: Source) -> NamedFile:
    """A file if there is one of that name, and otherwise a preset."""
    written = "default" if source is None else os.fspath(source)
    name = canonical(written).replace("_", "-")
    if name in presets() and (source is None or not Path(written).is_file()):
        return NamedFile(PRESETS / f"{name}.yaml", name)
    if "." not in written and not os.path.exists(written):  # noqa: PTH110 (Path.exists can raise)
        hint = did_you_mean(written, presets()) or f" The presets are {', '.join(presets())}."
        raise InputError(f"{quoted(written)} is neither a file nor a preset.{hint}")
    return NamedFile.at(written, Place())


def load(
    source: Source,
    overrides: Overrides,
    games: Sequence[str],
    schema_of: Callable[[str], type[Config]],
) -> Config:
    """The config, or an InputError with every mistake in it. The first game is the default."""
    problems: list[Problem] = []
    changes = list(_pairs(overrides, problems))
    file = find_config(source)
    tree = _overridden(file, changes, problems)
    try:
        game = pick(str(tree.get("game") or games[0]), games)
    except ValueError as error:
        problems.append(locate(tree, ["game"])[1].problem(str(error), "game"))
        game, tree = games[0], tree | {"game": None}
    if file == find_config(None) and game in presets():
        file = NamedFile(PRESETS / f"{game}.yaml", game)
        tree = _overridden(file, changes, problems)
    config = salvaged(schema_of(game), tree, problems)
    if file.path.parent == PRESETS and place_of(tree.get("game")) == OVERRIDE:
        # A preset that is lent to another game keeps only the settings that suit it.
        for each in [each for each in problems if each.file == str(file.path)]:
            problems.remove(each)
            tree = without(tree, each.key.split("."))
    if config is not None:
        config._tree, config._file = tree, file
        problems += map(
            config.located,
            [*config.problems(), *_theme_problems(config), *_language_problems(config)],
        )
    if problems or config is None:
        raise InputError(*in_reading_order(problems))
    return config


def _overridden(
    file: NamedFile, changes: Iterable[tuple[str, Any]], problems: list[Problem]
) -> dict[str, Any]:
    tree = read_mapping(file, problems)
    for key, value in changes:
        tree = _with(tree, key.split("."), value)
    return tree


def _theme_problems(config: Config) -> Iterable[Problem]:
    try:
        theme = Theme.of(load_theme(config.game, find_theme(config.game, config.theme)))
    except ValueError as error:
        return [Problem(str(error), "theme")]
    except InputError as error:
        return error.problems
    known = list(dict.fromkeys([*config.known_faces, *theme.color_names()]))
    classic = load_theme(config.game, find_theme(config.game, "classic"))
    return [
        *unknown_names("art.colors", config.art.colors, known),
        *stray_names(theme.files, classic, [*config.known_faces, *config.face_groups]),
    ]


def _language_problems(config: Config) -> Iterable[Problem]:
    try:
        load_catalogue(config.game, config.language, config.text)
    except InputError as error:
        return error.problems
    return ()


def _pairs(overrides: Overrides, problems: list[Problem]) -> Iterable[tuple[str, Any]]:
    if isinstance(overrides, Mapping):
        yield from ((key, _as_tree(value)) for key, value in overrides.items())
        return
    for override in [overrides] if isinstance(overrides, str) else overrides:
        key, equals, text = override.partition("=")
        if not equals or not key.strip():
            message = f"expected KEY=VALUE, such as paper=letter, not {quoted(override)}."
            problems.append(OVERRIDE.problem(message))
        elif text.strip().startswith(("[", "{", '"', "'")):
            try:
                yield key, _as_tree(parse(text, OVERRIDE, problems))
            except InputError as error:
                problems += (OVERRIDE.problem(each.message, key) for each in error.problems)
        else:
            # The shell has had its say already, so the rest is literal: `#f00` is no comment.
            yield key, _as_tree(text.strip() or None)


def _as_tree(value: object) -> Any:
    if isinstance(value, Mapping):
        return {Scalar(canonical(str(key)), OVERRIDE): _as_tree(v) for key, v in value.items()}
    if isinstance(value, list | tuple):
        return [_as_tree(item) for item in value]
    return None if value is None else Scalar(str(value), OVERRIDE)


def _with(tree: Any, path: Sequence[str], value: Any) -> Any:
    """The tree with one value set. A group of settings is merged into the one that is there."""
    branch = dict(tree) if isinstance(tree, dict) else {}
    if path:
        value = {Scalar(canonical(path[0]), OVERRIDE): _with(None, path[1:], value)}
    if not isinstance(value, dict):
        return value
    for key, inner in value.items():
        merged = _with(branch.get(key), (), inner)
        if not isinstance(inner, dict) or not isinstance(branch.get(key), dict):
            branch.pop(key, None)  # so that the key takes the override's place
        branch[key] = merged
    return branch
