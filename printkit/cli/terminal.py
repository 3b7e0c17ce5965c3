"""What the commands show: errors, progress, tables and reports."""

import json
import shutil
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from printkit.errors import InputError

if TYPE_CHECKING:
    from printkit.editions.report import Report
    from printkit.pipeline.manifest import BuiltFile
    from printkit.pipeline.stages import Build


def show_error(error: Exception) -> None:
    for problem in error.problems if isinstance(error, InputError) else [error]:
        click.echo(f"{click.style('error', 'red', bold=True)}: {problem}", err=True)


def show_interrupt(lead: str, interrupt: KeyboardInterrupt) -> None:
    """Only a build that was under way knows what became of its folder, and it leaves a note."""
    click.echo(" ".join([lead, *getattr(interrupt, "__notes__", ())]), err=True)


def show_warnings(build: "Build") -> None:
    if build.class_list:
        click.echo(build.class_list, err=True)
    for warning in build.warnings:
        click.echo(f"{click.style('warning', 'yellow', bold=True)}: {warning}", err=True)
    for note in build.notes:
        click.echo(note, err=True)


def show_report(report: "Report", as_json: bool) -> None:
    click.echo(json.dumps(report.data, indent=2) if as_json else report.text)


def show_files(files: Sequence["BuiltFile"]) -> None:
    """The build's table. Each export's folder takes one line, and so does each PDF in one."""
    rows = [("File", "Pages", "Sheets", "Ink cm2", "How to print")]
    folders: dict[str, list[BuiltFile]] = {}
    for file in files:
        if "/" in file.path and not file.path.endswith(".pdf"):
            folders.setdefault(file.path.rpartition("/")[0], []).append(file)
        else:
            numbers = (str(n or "-") for n in (file.pages, file.sheets, file.ink_cm2))
            advice = "Optional. " * (file.optional and file.sheets > 0) + file.advice
            rows.append((file.path, next(numbers), next(numbers), next(numbers), advice))
    for folder, held in folders.items():
        rows.append((f"{folder}/", str(sum(file.pages for file in held)), "-", "-", held[0].advice))
    widest = max(len(row[0]) for row in rows)
    for number, (path, pages, sheets, ink, advice) in enumerate(rows):
        lead = f"{path:<{widest}}  {pages:>5}  {sheets:>6}  {ink:>7}  "
        room = max(24, shutil.get_terminal_size((200, 0)).columns - len(lead) - 1)
        wrapped = f"\n{' ' * len(lead)}".join(textwrap.wrap(advice, room, break_on_hyphens=False))
        click.secho(lead + wrapped, bold=number == 0)
    if optional := sum(file.sheets for file in files if file.optional):
        needed = sum(file.sheets for file in files) - optional
        click.echo(f"\nSheets: {needed} needed, and {optional} optional.")
