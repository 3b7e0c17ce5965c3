"""The commands for the web page: serve and site."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

import printkit
from printkit.cli.options import config_options
from printkit.errors import InputError, expected_one_of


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


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--runtime",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Take Python and its libraries from this folder. What it lacks is fetched into it.",
)
@click.option(
    "--packs",
    default="en",
    metavar="LANGUAGES",
    show_default=True,
    help="The languages of the ready-made packs, with commas between, or none.",
)
def site(folder: Path, runtime: Path | None, packs: str) -> None:
    """Write the web page as a static site, which needs nothing installed.

    It runs printkit in each visitor's browser. This is the one command that uses the network.
    """
    from printkit.cli.progress_line import progress_bar
    from printkit.language.files import languages
    from printkit.site.writing import write_site

    chosen = [] if packs == "none" else list(dict.fromkeys(packs.lower().replace(",", " ").split()))
    if unknown := [each for each in chosen if each not in languages()]:
        raise InputError(f"--packs: {expected_one_of(unknown[0], languages())}")
    with progress_bar() as progress:
        files = write_site(folder, runtime, chosen, progress)
    megabytes = sum(map(len, files.values())) / 1e6
    click.echo(
        f"Wrote {len(files)} files, {megabytes:.0f} MB, into {folder}. Put them on any web host."
        f'\nTo try it here: python -m http.server --bind 127.0.0.1 --directory "{folder}"'
    )
