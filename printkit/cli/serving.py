"""The command that opens the web page: serve."""

from collections.abc import Sequence
from contextlib import suppress

import click

import printkit
from printkit.cli.options import config_options


@click.command()
@config_options
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    metavar="N",
    show_default=True,
    help="The port to listen on; 0 takes any free one.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, but open no browser.")
def serve(config: str | None, overrides: Sequence[str], port: int, no_browser: bool) -> None:
    """Make a kit in a web page on this computer.

    CONFIG is a YAML file or a preset's name, which the page starts from.
    """
    import threading
    import webbrowser

    from printkit.web import server

    def ready(address: str) -> None:
        click.echo(f"printkit is at {address}\nPress Ctrl-C to stop.")
        if not no_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with suppress(KeyboardInterrupt):
        server.serve(printkit.load_config(config, overrides), port, ready)
