"""The command line: a thin front over the pipeline. Heavy imports wait inside the commands."""

import atexit
import gc
import io
import os
import sys
from typing import Any

import click

from printkit.cli import building, playing, serving, starting
from printkit.errors import InputError, PrintkitError
from printkit.version import __version__


class _Commands(click.Group):
    """Turns our errors into a message and an exit status."""

    def invoke(self, ctx: click.Context) -> Any:
        from printkit.cli.terminal import show_error, show_interrupt

        try:
            return super().invoke(ctx)
        except (InputError, PrintkitError, OSError) as error:
            if isinstance(error, BrokenPipeError):
                raise
            show_error(error)
            ctx.exit(2 if isinstance(error, InputError) else 1)
        except KeyboardInterrupt as interrupt:
            show_interrupt("\nInterrupted.", interrupt)
            ctx.exit(1)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    commands=[
        building.build,
        building.check,
        building.verify,
        playing.randomize,
        playing.solve,
        playing.simulate,
        serving.serve,
        serving.site,
        starting.init,
        starting.schema,
    ],
)
@click.version_option(__version__, prog_name="printkit", message="%(prog)s %(version)s")
def commands() -> None:
    """Print-ready decks, proved setups and worksheets for card games that teach logic.

    Start with 'printkit build', which writes a whole kit into out/, or with 'printkit serve'.

    Exit status: 0 done, 2 the input is wrong, 1 anything else.
    """


def main() -> None:
    # Drawings hold no cycles, so frequent collections, and the one at exit, only cost time.
    gc.set_threshold(1_000_000, 20, 20)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it scans every installed package
    for stream in (sys.stdout, sys.stderr):
        # A name that the terminal cannot show must not stop a build.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    commands(prog_name="printkit")
