"""Running the page on this computer alone."""

import errno
import logging
import os
import signal
import socket
import tempfile
from collections.abc import Callable
from pathlib import Path

from waitress.server import create_server

from printkit.config.schema import Config
from printkit.errors import PrintkitError
from printkit.web.app import create_app
from printkit.web.workspace import MOST_UPLOAD_BYTES, Workspace

_LOOPBACK = "127.0.0.1"


def serve(config: Config, port: int, ready: Callable[[str], object]) -> None:
    """Serve until interrupted. `ready` is given the address once the page can be reached."""
    # By way of Ctrl-C's path, so that the uploads are removed.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with (
        _listening(port) as listener,
        tempfile.TemporaryDirectory(prefix="printkit-", ignore_cleanup_errors=True) as folder,
    ):
        server = create_server(
            create_app(Workspace(Path(folder)), config),
            sockets=[listener],
            threads=8,
            max_request_body_size=4 * MOST_UPLOAD_BYTES,
        )
        ready(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/")
        server.run()


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        reason = "is in use" if busy else f"cannot be used ({os.strerror(error.errno or 0)})"
        raise PrintkitError(
            f"port {port} {reason}. Choose another with --port, or any free one with --port 0."
        ) from None
