"""The commands that make a build and check it: build, check and verify."""

from collections.abc import Sequence
from pathlib import Path

import click

import printkit
from printkit.cli.options import config_options, part_options, part_overrides
from printkit.cli.progress_line import progress_bar
from printkit.cli.terminal import show_error, show_files, show_warnings


@click.command()
@config_options
@click.option(
    "-o",
    "--out",
    type=click.Path(path_type=Path),
    default="out",
    metavar="DIR",
    show_default=True,
    help="The folder to build into.",
)
@click.option("--watch", is_flag=True, help="Build again when the config, theme or art changes.")
@click.option("--clean", is_flag=True, help="Remove files that only earlier builds wrote.")
@click.option(
    "--force", is_flag=True, help="Overwrite files that printkit did not write, or edited ones."
)
@part_options
def build(
    config: str | None,
    overrides: Sequence[str],
    out: Path,
    watch: bool,
    clean: bool,
    force: bool,
    lessons: Sequence[str],
    pupils: Sequence[str],
) -> None:
    """Build a kit of print-ready PDFs.

    CONFIG is a YAML file or a preset's name; without it, the default preset.

    \b
    Examples:
      printkit build --set paper=letter
      printkit build my-class.yaml -o monday
      printkit build unit --lesson 3
    """
    from printkit.pipeline.output import explaining_interrupts

    @explaining_interrupts()
    def once() -> None:
        with progress_bar() as progress, part_overrides(lessons, pupils) as part:
            settings = printkit.load_config(config, [*overrides, *part])
            made = printkit.build(settings, out, clean=clean, force=force, progress=progress)
        show_warnings(made)
        if made.stale:
            listed = ", ".join(
                dict.fromkeys(path.rpartition("/")[0] or path for path in made.stale)
            )
            fate = "Removed" if clean else "Left over from an earlier build (--clean removes them)"
            click.echo(f"{fate}: {listed}", err=True)
        click.echo(f"Built in {made.folder}. Print at actual size (100%), never 'fit to page'.\n")
        show_files(made.files)

    if watch:
        from printkit.cli.watching import rebuild_on_change

        rebuild_on_change(once)
    else:
        once()


@click.command()
@config_options
@click.option("--strict", is_flag=True, help="Count warnings as errors.")
@part_options
def check(
    config: str | None,
    overrides: Sequence[str],
    strict: bool,
    lessons: Sequence[str],
    pupils: Sequence[str],
) -> None:
    """Validate and preflight a config, writing nothing.

    CONFIG is a YAML file or a preset's name; without it, the default preset.
    """
    with progress_bar() as progress, part_overrides(lessons, pupils) as part:
        settings = printkit.load_config(config, [*overrides, *part])
        made = printkit.check(settings, progress=progress)
    if strict and made.warnings:
        raise printkit.InputError(*made.warnings)
    show_warnings(made)
    found = f"Warnings: {len(made.warnings)}." if made.warnings else "No problems found."
    click.echo(f"{found} A build would write:\n")
    show_files(made.files)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def verify(folder: Path) -> None:
    """Check a build's answers afresh, and its files.

    DIR is the folder that holds its manifest.json. The exit status is 1 if anything is wrong.
    """
    with progress_bar() as progress:
        result = printkit.verify(folder, progress)
    for failure in result.failures:
        show_error(printkit.PrintkitError(failure))
    if not result.ok:
        raise printkit.PrintkitError(
            f"'{folder}' is not as it was built. Build it again with --force."
        )
    counts = ", ".join(f"{kind}: {count}" for kind, count in result.checked.items() if count)
    click.echo(f"Verified ({counts}).")
