"""The pinned files, from a folder or else from the network. Nothing else in printkit uses that.

They come by way of pip and npm, which know a school's mirror, proxy and certificates.
"""

import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import urllib.request
from collections.abc import Sequence
from http.client import HTTPException
from itertools import groupby
from pathlib import Path
from urllib.error import HTTPError

from printkit.errors import InputError, PrintkitError
from printkit.pipeline.manifest import sha256
from printkit.progress import Progress
from printkit.site.pins import PLATFORMS, PYTHON, Pin

WITHOUT_NPM = "https://cdn.jsdelivr.net/npm"
_PATIENCE_SECONDS = 600
_FAILURES = OSError, HTTPException, KeyError, tarfile.TarError, subprocess.SubprocessError


def fetched(pins: Sequence[Pin], folder: Path, progress: Progress) -> dict[Pin, bytes]:
    """What the folder lacks is fetched into it. Every file is checked against its hash."""
    missing = [pin for pin in pins if not (folder / pin.path).is_file()]
    found = {pin: (folder / pin.path).read_bytes() for pin in pins if pin not in missing}
    for pin, data in found.items():
        if sha256(data) != pin.sha256:
            message = "is not the file that printkit has pinned. Remove it, to have it fetched."
            raise InputError(f"{folder / pin.path} {message}")
    for package, group in groupby(missing, lambda pin: "wheels" if pin.is_wheel else pin.package):
        progress(f"Fetching {package}", len(found), len(pins))
        for pin, data in _downloaded(list(group)).items():
            if sha256(data) != pin.sha256:
                raise PrintkitError(f"{pin.path} arrived with the wrong hash, and was not used.")
            (folder / pin.path).parent.mkdir(parents=True, exist_ok=True)
            (folder / pin.path).write_bytes(data)
            found[pin] = data
    return {pin: found[pin] for pin in pins}


def _downloaded(pins: Sequence[Pin]) -> dict[Pin, bytes]:
    try:
        return download(pins)
    except _FAILURES as error:
        said = getattr(error, "stderr", None)
        reason = said.strip().splitlines()[-1] if isinstance(said, str) and said.strip() else error
        raise PrintkitError(
            f"{pins[0].path} could not be fetched ({reason}). Check the connection, or use"
            " --runtime with a folder that was filled on another computer."
        ) from None


def download(pins: Sequence[Pin]) -> dict[Pin, bytes]:
    """Wheels, or files of one JavaScript package. They are not yet checked."""
    first = pins[0]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if first.is_wheel:
            download_wheels([f"{pin.package}=={pin.version}" for pin in pins], folder)
            return {pin: (folder / pin.file).read_bytes() for pin in pins}
        package = f"{first.package}@{first.version}"
        if not (npm := shutil.which("npm")):
            return {pin: _opened(f"{WITHOUT_NPM}/{package}/{pin.file}") for pin in pins}
        _run([npm, "pack", "--ignore-scripts", package], folder)
        with tarfile.open(next(folder.glob("*.tgz"))) as archive:
            streams = {pin: archive.extractfile(f"package/{pin.file}") for pin in pins}
            return {pin: stream.read() if stream else b"" for pin, stream in streams.items()}


def download_wheels(requirements: Sequence[str], folder: Path) -> None:
    options = ["--no-deps", "--only-binary=:all:", f"--python-version={PYTHON}", "--no-input"]
    options += (f"--platform={each}" for each in PLATFORMS)
    _run([*_pip(), "download", *options, *requirements], folder)


def _pip() -> list[str]:
    """pipx and uv leave pip out of their environments, but Python carries a copy of its own."""
    if (Path(sysconfig.get_path("purelib")) / "pip").is_dir():
        return [sys.executable, "-m", "pip"]
    spare = sysconfig.get_config_var("WHEEL_PKG_DIR")
    carried = Path(spare or Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled"))
    if wheel := next(carried.glob("pip-*.whl"), None):
        return [sys.executable, str(wheel / "pip")]
    return [shutil.which("pip3") or "pip"]


def _run(command: Sequence[str], folder: Path) -> None:
    subprocess.run(
        command,
        cwd=folder,
        check=True,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=_PATIENCE_SECONDS,
    )


def _opened(address: str) -> bytes:
    try:
        with urllib.request.urlopen(address, timeout=_PATIENCE_SECONDS) as response:
            return bytes(response.read())
    except HTTPError as refusal:
        refusal.close()  # it holds the connection
        raise
