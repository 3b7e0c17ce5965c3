"""Checking a tree against a schema, and saying every mistake in the person's own terms."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from printkit.errors import InputError, Problem, did_you_mean, expected_one_of, quoted
from printkit.frozen import frozen
from printkit.reading.files import Place
from printkit.reading.tree import Scalar, place_of

_MOST_PROBLEMS = 100


@frozen
class _Unknown:
    """Stands in for an unknown key's value, to carry the known keys to the error message."""

    known: Sequence[str]


class Settings(BaseModel):
    """A group of settings. Unknown keys are errors, and an empty value means the default."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        serialize_by_alias=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _mark_unknown_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        return {
            key: value if key in known else _Unknown(known)
            for key, value in data.items()
            if value is not None or key not in known
        }


_Settings = TypeVar("_Settings", bound=Settings)


def checked(model: type[_Settings], tree: dict[str, Any], problems: list[Problem]) -> _Settings:
    """The settings, or an InputError with these problems and every one that the schema finds."""
    settings = salvaged(model, tree, problems)
    if problems or settings is None:
        raise InputError(*in_reading_order(problems))
    return settings


def salvaged(
    model: type[_Settings], tree: dict[str, Any], problems: list[Problem]
) -> _Settings | None:
    """The settings with defaults in place of mistakes, so that later checks can still run."""
    try:
        return model.model_validate(tree)
    except ValidationError as error:
        details = error.errors(include_url=False)
    problems += [_problem(tree, detail) for detail in details[:_MOST_PROBLEMS]]
    for detail in details[:_MOST_PROBLEMS]:
        tree = without(tree, detail["loc"])
    try:
        return model.model_validate(tree)
    except ValidationError:
        return None


def in_reading_order(problems: list[Problem]) -> list[Problem]:
    files = list(dict.fromkeys(problem.file for problem in problems))
    return sorted(problems, key=lambda problem: (files.index(problem.file), problem.line))


def locate(tree: Any, path: Sequence[str | int]) -> tuple[str, Place]:
    """The dotted key and the place of as much of a path as was written."""
    key, place = "", Place()
    for step in path:
        if isinstance(tree, dict) and step in tree:
            key, place = f"{key}.{step}", place_of(next(each for each in tree if each == step))
            tree = tree[step]
        elif isinstance(tree, list) and isinstance(step, int) and step < len(tree):
            tree = tree[step]
            first = next(iter(tree), None) if isinstance(tree, dict) else tree
            place = first.place if isinstance(first, Scalar) else place
    return key.lstrip("."), tree.place if isinstance(tree, Scalar) else place


def without(tree: dict[str, Any], path: Sequence[str | int]) -> dict[str, Any]:
    if not path or path[0] not in tree:
        return tree
    key = str(path[0])
    if isinstance(tree[key], dict) and path[1:] and path[1] in tree[key]:
        return tree | {key: without(tree[key], path[1:])}
    return {other: value for other, value in tree.items() if other != key}


def _problem(tree: dict[str, Any], detail: ErrorDetails) -> Problem:
    key, place = locate(tree, detail["loc"])
    return place.problem(_message(detail), key)


def _message(detail: ErrorDetails) -> str:
    given, context = detail["input"], detail.get("ctx", {})
    name = str(detail["loc"][-1]) if detail["loc"] else ""
    found = f", not {quoted(given)}" if isinstance(given, str) else ""
    match detail["type"]:
        case "value_error":
            return str(context["error"])
        case "extra_forbidden":
            hint = did_you_mean(name, given.known)
            if ":" in name:
                hint = " Put a space after the colon."
            elif "." in name:
                hint = " Write each part of the name on its own line, indented under the last."
            return f"is not a setting here.{hint} Expected one of {', '.join(given.known)}."
        case "missing":
            return "needs another value." if name.isdigit() else f"needs '{name}'. Add it."
        case "union_tag_invalid":
            return expected_one_of(
                context["tag"], context["expected_tags"].replace("'", "").split(", ")
            )
        case "union_tag_not_found":
            return f"needs {context['discriminator']}. Add it."
        case "model_type" | "dict_type" | "model_attributes_type":
            return f"expected indented 'key: value' lines, with a space after the colon{found}."
        case "tuple_type" | "list_type":
            return f"expected a list, such as [a, b]{found}."
        case "too_long":
            return f"expected at most {context['max_length']} values."
    return f"{detail['msg']}{found}."
