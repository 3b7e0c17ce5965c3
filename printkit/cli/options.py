"""Arguments and options that several commands share."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

_Command = TypeVar("_Command", bound=Callable[..., Any])

json_option = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")


def config_options(command: _Command) -> _Command:
    command = click.option(
        "--set",
        "overrides",
        multiple=True,
        metavar="KEY=VALUE",
        help="Override a setting, such as paper=letter or deck.copies=3. Repeatable.",
    )(command)
    return click.argument("config", required=False)(command)


def part_options(command: _Command) -> _Command:
    command = click.option(
        "--pupil",
        "pupils",
        multiple=True,
        metavar="NAME",
        help="Only this pupil's own pages, by name or by number. Repeatable.",
    )(command)
    return click.option("--lesson", metavar="N", help="Only what one lesson of a unit needs.")(
        command
    )


def part_overrides(lesson: str | None, pupils: Sequence[str]) -> list[str]:
    """The settings that `--lesson` and `--pupil` stand for."""
    chosen = [f"class.only={json.dumps(pupils, ensure_ascii=False)}"] if pupils else []
    return chosen if lesson is None else [*chosen, f"unit.only={lesson}"]
