"""The commands that help to write a config: init and schema."""

import json
import re
from pathlib import Path

import click

import printkit
from printkit.errors import InputError
from printkit.resources import PRESETS, TEMPLATES, as_one_file, yaml_names


@click.command()
@click.argument("preset", default="default")
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), default=".")
@click.option("--theme", metavar="NAME", help="Also copy this built-in theme out to edit.")
@click.option("--language", metavar="CODE", help="Also copy this language's phrases out to edit.")
def init(preset: str, folder: Path, theme: str | None, language: str | None) -> None:
    """Write a commented config to edit.

    It is a copy of PRESET (by default, 'default'), saved as printkit.yaml in DIR (by default, the
    current folder). Nothing is ever overwritten.
    """
    from printkit.language.files import catalogue_files
    from printkit.reading.values import pick
    from printkit.themes.theme import built_in_files

    def chosen(name: str, among: Path, key: str) -> Path:
        try:
            return among / f"{pick(name, yaml_names(among))}.yaml"
        except ValueError as error:
            raise InputError(f"{key}: {error}") from None

    source = chosen(preset, PRESETS, "PRESET")
    # A preset's comment says how to build the preset, which would ignore every edit to the copy.
    copy = source.read_text("utf-8").replace(f"build {source.stem} ", "build printkit.yaml ")
    files = {"printkit.yaml": copy}
    game = printkit.load_config(source).game
    copies = {}
    if theme:
        copies["theme"] = as_one_file(
            built_in_files(chosen(theme, TEMPLATES / game / "themes", "--theme"))
        )
    if language:
        code = chosen(language, TEMPLATES / "text", "--language").stem
        copies["language"] = as_one_file(file.path for file in catalogue_files(game, code))
    for key, text in copies.items():
        files[f"{key}.yaml"] = text
        files["printkit.yaml"] = re.sub(
            rf"(?m)^{key}: \S+", f"{key}: {key}.yaml", files["printkit.yaml"]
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
