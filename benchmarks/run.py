"""Whole-process time, peak memory and output size, as a Markdown table. For Linux and macOS."""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
PRINTKIT = [sys.executable, "-m", "printkit"]
LIBRARIES = (
    "import click, filelock, pydantic.main, reportlab.pdfbase.ttfonts,"
    " reportlab.pdfgen.canvas, uharfbuzz, yaml"
)
"""What a build of a deck has to import."""
NO_CACHE = ["env", "PRINTKIT_CACHE=off"]
LONG_SECONDS = 20
"""A case that takes longer than this is run once."""


class Result(NamedTuple):
    seconds: float
    megabytes: float
    kilobytes: float


def measure(command: list[str]) -> Result:
    # An installed package has its bytecode, so the warm-up run must be allowed to write it.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        size = sum(file.stat().st_size for file in Path(folder).rglob("*.pdf"))
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Result(seconds, peak / 1e6, size / 1e3)


def install_protograf(python: str, folder: Path) -> tuple[str, str]:
    """The interpreter of its own venv, and the newest version that installs there."""
    subprocess.run([python, "-m", "venv", folder], check=True)
    inside = str(folder / "bin" / "python")
    subprocess.run([inside, "-m", "pip", "install", "-qq", "protograf"], check=True)
    ask = "import importlib.metadata as m; print(m.version('protograf'))"
    return inside, subprocess.check_output([inside, "-c", ask], text=True).strip()


def build(*settings: str, preset: str = "default") -> list[str]:
    return [*PRINTKIT, "build", preset, *(f"--set={each}" for each in settings)]


def cases(protograf: str, version: str) -> dict[str, list[str]]:
    found = {}
    for decks in (1, 15, 150):
        name, output = f"{decks} deck{'s' * (decks > 1)}", [str(decks), "deck.pdf"]
        found[f"{name}: printkit"] = build("materials=deck", f"deck.copies={decks}")
        if decks == 15:
            found[f"{name}: printkit, no cache"] = [*NO_CACHE, *found[f"{name}: printkit"]]
        found[f"{name}: floor"] = [sys.executable, str(HERE / "floor.py"), *output]
        if decks < 150:
            script = str(HERE / "protograf_deck.py")
            found[f"{name}: protograf {version}"] = [protograf, script, *output]
    found["Importing printkit's libraries"] = [sys.executable, "-c", LIBRARIES]
    found |= {"`--help`": [*PRINTKIT, "--help"], "Default build": build()}
    found["Default build, no cache"] = [*NO_CACHE, *build()]
    proving = "import printkit; c = printkit.central_processing; c.generate(c.Request(), 1000, '1')"
    found["1,000 setups, proved only"] = [sys.executable, "-c", proving]
    for count in (1_000, 10_000):
        name = f"{count:,} setups with sheets and keys"
        found[name] = build("materials=setups", f"setups.count={count}")
    for pupils in (31, 310):
        found[f"Class pack, {pupils} pupils"] = build(f"class.size={pupils}", preset="classroom")
    for preset in ("unit", "unit-big-small-same"):
        found[f"`{preset}`, 31 pupils"] = build("class.size=31", preset=preset)
    simulate = ["simulate", "big-small-same", "--games", "10000"]
    return found | {"10,000 greedy and 10,000 random games": [*PRINTKIT, *simulate]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument(
        "--python",
        default=shutil.which("python3.13") or sys.executable,
        help="the Python for protograf's venv; protograf 0.6 needs 3.13",
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        commands = cases(*install_protograf(options.python, Path(folder)))
        os.environ["PRINTKIT_CACHE"] = str(Path(folder, "cache"))
        measure(build("materials=deck"))
        measure(build(preset="classroom"))
        measure(build())
        results: dict[str, list[Result]] = {name: [] for name in commands}
        # In rounds, so that a busy spell on the machine falls on every case alike.
        for _ in range(options.rounds):
            for name, command in commands.items():
                if all(result.seconds < LONG_SECONDS for result in results[name]):
                    results[name].append(result := measure(command))
                    progress = f"{name}: {result.seconds:.2f} s, {result.megabytes:.0f} MB"
                    print(progress, file=sys.stderr)
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Case | Seconds | Range | Peak MB | PDF kB |\n|---|--:|--:|--:|--:|")
    for name, runs in results.items():
        seconds, megabytes, kilobytes = map(statistics.median, zip(*runs, strict=True))
        ranged = f"{min(runs).seconds:.2f}–{max(runs).seconds:.2f}" if runs[1:] else "one run"
        size = f"{kilobytes:,.0f}" if kilobytes else ""
        print(f"| {name} | {seconds:.2f} | {ranged} | {megabytes:.0f} | {size} |")


if __name__ == "__main__":
    main()
