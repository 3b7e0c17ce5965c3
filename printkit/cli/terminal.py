"""What the commands show: errors, progress, tables and reports."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Any

import click

from printkit.errors import InputError
from printkit.progress import Progress, unwatched

if TYPE_CHECKING:
    from printkit.editions.report import Report
    from printkit.pipeline.manifest import BuiltFile
    from printkit.pipeline.stages import Build

_QUIET_SECONDS = 0.4


def show_error(error: Exception) -> None:
    for problem in error.problems if isinstance(error, InputError) else [error]:
        click.echo(f"{click.style('error', 'red', bold=True)}: {problem}", err=True)


def show_interrupt(lead: str, interrupt: KeyboardInterrupt) -> None:
    """Only a build that was under way knows what became of its folder, and it leaves a note."""
    click.echo(" ".join([lead, *getattr(interrupt, "__notes__", ())]), err=True)


def show_warnings(build: "Build") -> None:
    for warning in build.warnings:
        click.echo(f"{click.style('warning', 'yellow', bold=True)}: {warning}", err=True)
    for note in build.notes:
        click.echo(note, err=True)


def show_report(report: "Report", as_json: bool) -> None:
    click.echo(json.dumps(report.data, indent=2) if as_json else report.text)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on standard error, if that is a terminal and the work turns out to be long."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    started = monotonic()
    with ExitStack() as stack:
        bar: Any = None
        shown, task_id = "", None

        def report(task: str, done: int, total: int) -> None:
            nonlocal bar, shown, task_id
            if monotonic() - started < _QUIET_SECONDS:
                return
            if bar is None:
                from rich import console, progress

                columns = (
                    *progress.Progress.get_default_columns()[:2],
                    progress.MofNCompleteColumn(),
                )
                bar = progress.Progress(
                    *columns, console=console.Console(stderr=True), transient=True
                )
                stack.enter_context(bar)
            if task != shown:
                if task_id is not None:
                    bar.remove_task(task_id)
                shown, task_id = task, bar.add_task(task, total=total or None)
            bar.update(task_id, completed=done)

        yield report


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
