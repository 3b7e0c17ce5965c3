"""The commands that help to write a config: init and schema."""

import json
import re
from pathlib import Path

import click

import printkit
from printkit.errors import InputError
from printkit.resources import PRESETS, TEMPLATES, yaml_names


@click.command()
@click.argument("preset", default="default")
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), default=".")
@click.option("--theme", metavar="NAME", help="Also copy this built-in theme out to edit.")
def init(preset: str, folder: Path, theme: str | None) -> None:
    """Write a commented config to edit.

    It is a copy of PRESET (by default, 'default'), saved as printkit.yaml in DIR (by default, the
    current folder). Nothing is ever overwritten.
    """
    from printkit.drawing.themes.theme import as_one_file
    from printkit.reading.values import pick

    def chosen(name: str, among: Path, key: str) -> Path:
        try:
            return among / f"{pick(name, yaml_names(among))}.yaml"
        except ValueError as error:
            raise InputError(f"{key}: {error}") from None

    source = chosen(preset, PRESETS, "PRESET")
    files = {"printkit.yaml": source.read_text("utf-8")}
    if theme:
        themes = TEMPLATES / printkit.load_config(source).game / "themes"
        files["theme.yaml"] = as_one_file(chosen(theme, themes, "--theme"))
        files["printkit.yaml"] = re.sub(
            r"(?m)^theme: \S+", "theme: theme.yaml", files["printkit.yaml"]
        )
    if taken := [folder / name for name in files if (folder / name).exists()]:
        raise InputError(
            *(f"'{path}' already exists. Move it, or name another DIR." for path in taken)
        )
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        with (folder / name).open("x", encoding="utf-8") as file:
            file.write(text)
        click.echo(f"Wrote {folder / name}")
    click.echo(f'Edit it, then run: printkit build "{folder / "printkit.yaml"}"')


@click.command()
def schema() -> None:
    """Print the config's JSON Schema, for editors."""
    click.echo(json.dumps(printkit.json_schema(), indent=2))
