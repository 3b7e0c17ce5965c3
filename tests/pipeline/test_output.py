"""The output folder: all or nothing, and nobody else's files."""

import errno
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import config, run

import printkit

REFERENCE, SETUPS = config("materials=reference"), config("materials=setups", "setups.count=1")


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_file_that_is_not_ours_is_never_overwritten(tmp_path):
    (tmp_path / "reference.pdf").write_text("mine")
    with pytest.raises(printkit.InputError, match="--force"):
        printkit.build(REFERENCE, tmp_path, clean=True)
    assert snapshot(tmp_path) == {"reference.pdf": b"mine"}
    printkit.build(REFERENCE, tmp_path, force=True)
    assert printkit.verify(tmp_path).ok


def test_stale_files_are_named_and_only_ours_are_cleaned(tmp_path):
    printkit.build(SETUPS, tmp_path)
    assert printkit.build(REFERENCE, tmp_path).stale == ("setups-key.pdf", "setups.pdf")
    (tmp_path / "setups.pdf").write_text("annotated")
    (tmp_path / "notes.txt").write_text("mine")
    printkit.build(REFERENCE, tmp_path, clean=True)
    assert set(snapshot(tmp_path)) == {"reference.pdf", "manifest.json", "setups.pdf", "notes.txt"}


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (PermissionError(errno.EACCES, "Permission denied"), "close it"),
        (KeyboardInterrupt(), "Interrupted"),
    ],
)
def test_a_fault_halfway_leaves_the_previous_output_whole(tmp_path, monkeypatch, fault, message):
    printkit.build(SETUPS, tmp_path)
    before, replace = snapshot(tmp_path), Path.replace

    def failing(self, target):
        if target.name == "setups-key.pdf":
            fault.filename = str(target)
            raise fault
        return replace(self, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing)
        result = run("build", "-o", tmp_path, "--set", "materials=setups", "--set", "seed=2")
    assert result.exit_code == 1
    assert message in result.stderr
    assert before.items() <= snapshot(tmp_path).items()
    assert printkit.verify(tmp_path).ok
    printkit.build(SETUPS, tmp_path)
    assert snapshot(tmp_path) == before


def test_a_full_disk(tmp_path, monkeypatch):
    printkit.build(SETUPS, tmp_path)
    before = snapshot(tmp_path)

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(printkit.PrintkitError, match="Free some space"):
        printkit.build(REFERENCE, tmp_path)
    assert snapshot(tmp_path) == before


def test_the_build_after_a_kill_works(tmp_path):
    printkit.build(SETUPS, tmp_path)
    script = (
        "import os, pathlib, sys, printkit\n"
        "replace = pathlib.Path.replace\n"
        "pathlib.Path.replace = lambda s, t: os._exit(9) if 'key' in t.name else replace(s, t)\n"
        "printkit.build(printkit.load_config(None, ['materials=setups', 'seed=2']), sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path], check=False).returncode == 9
    assert all(path.read_bytes().rstrip().endswith(b"%%EOF") for path in tmp_path.glob("*.pdf"))
    printkit.build(SETUPS, tmp_path)
    assert set(snapshot(tmp_path)) == {"setups.pdf", "setups-key.pdf", "manifest.json"}


def test_builds_into_one_folder_take_turns(tmp_path):
    configs = [config("materials=setups", "setups.count=1", f"seed={n}") for n in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda each: printkit.build(each, tmp_path), configs))
    assert printkit.verify(tmp_path).ok


@pytest.mark.parametrize(
    "path", ["../mine.txt", "/mine.txt", "..\\mine.txt", "C:mine.txt", "link/mine.txt"]
)
def test_an_edited_manifest_reaches_nothing_outside(tmp_path, path):
    out, mine = tmp_path / "out", tmp_path / "mine.txt"
    built = printkit.build(REFERENCE, out)
    mine.write_bytes(built.contents["reference.pdf"])
    if path.startswith("link") and os.name == "posix":
        (out / "link").symlink_to(tmp_path)
    files = [built.manifest["files"][0] | {"path": path}]
    (out / "manifest.json").write_text(json.dumps({**built.manifest, "files": files}))
    assert run("verify", out).exit_code != 0
    printkit.build(SETUPS, out, clean=True, force=True)
    assert mine.exists()


def test_a_file_in_place_of_the_folder(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(printkit.InputError, match="cannot be a folder"):
        printkit.build(REFERENCE, tmp_path / "out" / "kit")
