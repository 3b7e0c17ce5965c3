"""Arguments and options that several commands share."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from printkit.errors import InputError, Problem

Command = TypeVar("Command", bound=Callable[..., Any])

json_option = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")


def config_options(command: Command) -> Command:
    command = click.option(
        "--set",
        "overrides",
        multiple=True,
        metavar="KEY=VALUE",
        help="Override a setting, such as paper=letter or deck.copies=3. Repeatable.",
    )(command)
    return click.argument("config", required=False)(command)


def part_options(command: Command) -> Command:
    command = click.option(
        "--pupil",
        "pupils",
        multiple=True,
        metavar="NAME",
        help="Only this pupil's own pages, by name or by number. Repeatable.",
    )(command)
    return click.option(
        "--lesson",
        "lessons",
        multiple=True,
        metavar="N",
        help="Only what one lesson of a unit needs.",
    )(command)


@contextmanager
def part_overrides(lessons: Sequence[str], pupils: Sequence[str]) -> Iterator[list[str]]:
    """The settings that `--lesson` and `--pupil` stand for. Errors in them name the option."""
    given: dict[str, tuple[str, object]] = {}
    if pupils:
        given["class.only"] = "--pupil", pupils
    if lessons[1:]:
        message = "builds one lesson. Build again for each, or set unit.lessons for a shorter unit."
        raise InputError(Problem(message, "--lesson"))
    if lessons:
        given["unit.only"] = "--lesson", lessons[0]
    try:
        # As JSON, which is YAML too, so that no sign in a name means anything.
        yield [
            f"{key}={json.dumps(value, ensure_ascii=False)}" for key, (_, value) in given.items()
        ]
    except InputError as error:
        named = (
            Problem(each.message, given[each.key][0]) if each.key in given else each
            for each in error.problems
        )
        raise InputError(*named) from None
