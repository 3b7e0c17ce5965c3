import os
import subprocess
import sys
from contextlib import contextmanager

import pytest


@pytest.fixture(scope="session")
def serving():
    """Starts `printkit serve` with its own temporary folder, and gives it with its address."""

    @contextmanager
    def start(temporary, *arguments):
        command = [
            sys.executable,
            "-m",
            "printkit",
            "serve",
            "--no-browser",
            "--port",
            "0",
            *map(str, arguments),
        ]
        environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary))
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment
        ) as server:
            try:
                yield server, server.stdout.readline().split()[-1]
            finally:
                server.terminate()

    return start
