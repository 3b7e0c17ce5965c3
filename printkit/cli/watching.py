"""`build --watch`: build again whenever a file that the last build read has changed."""

import time
from collections.abc import Callable

import click

from printkit.cli.terminal import show_error, show_interrupt
from printkit.errors import InputError, PrintkitError
from printkit.reading.files import file_state, noting_files

# A build reads a handful of files, so polling costs nothing, and it works on network drives too.
_POLL_SECONDS = 0.2


def rebuild_on_change(build: Callable[[], None]) -> None:
    try:
        while True:
            with noting_files() as files:
                try:
                    build()
                except (InputError, PrintkitError) as error:
                    show_error(error)
            click.echo("\nWatching for changes. Press Ctrl-C to stop.", err=True)
            while all(file_state(path) == before for path, before in files.items()):
                time.sleep(_POLL_SECONDS)
            time.sleep(_POLL_SECONDS)  # let the editor finish saving
    except KeyboardInterrupt as interrupt:
        show_interrupt("Stopped watching.", interrupt)
