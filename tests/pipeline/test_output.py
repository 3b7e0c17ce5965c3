"""The output folder: all or nothing, and nobody else's files."""

import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import click
import pytest
from support import config, run

import printkit
from printkit.pipeline import stages
from printkit.pipeline.manifest import as_json, read_manifest, says_what_was_written

REFERENCE, SETUPS = config("materials=reference"), config("materials=setups", "setups.count=1")
RELEASED = Path(__file__).parent.parent / "released" / "format-1" / "builds" / "notepad"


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


def visible(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


def failing_from(patch, moment, fault, lasting):
    """Fails just before or after the nth step on disk or screen. Gives the faults so far."""
    moments, raised = count(), []

    def tick(name):
        now = next(moments)
        if now == moment or (lasting and raised and name == "replace"):
            raised.append(name)
            raise fault()

    def wrap(home, name):
        step = getattr(home, name)

        def wrapped(*arguments, **more):
            if name == "secho" and fault is not KeyboardInterrupt:
                return step(*arguments, **more)
            tick(name)
            result = step(*arguments, **more)
            if fault is KeyboardInterrupt:
                tick(name)
            return result

        patch.setattr(home, name, wrapped)

    for step in ((os, "fsync"), (Path, "replace"), (Path, "unlink"), (click, "secho")):
        wrap(*step)
    return raised


@pytest.mark.parametrize("lasting", [False, True], ids=["once", "and while undoing"])
@pytest.mark.parametrize(
    "fault", [KeyboardInterrupt, lambda: OSError(errno.EIO, "I/O error")], ids=["Ctrl-C", "disk"]
)
def test_the_message_is_true_whenever_a_build_stops(tmp_path, monkeypatch, fault, lasting):
    old = printkit.build(config("materials=setups,calibration", "setups.count=1"), tmp_path / "old")
    new = printkit.check(config("materials=setups,reference", "setups.count=1", "seed=2"))
    monkeypatch.setattr(stages, "_made", lambda *_, **__: new)
    said = set()
    for moment in count():
        out = shutil.copytree(tmp_path / "old", tmp_path / str(moment))
        with monkeypatch.context() as patch:
            raised = failing_from(patch, moment, fault, lasting)
            message = run("build", "-o", out, "--clean").stderr
        if not raised:
            break
        if "as it was" in message:
            said.add("old")
            assert visible(out) == old.contents, moment
        elif "is complete" in message:
            said.add("new")
            assert visible(out).items() >= new.contents.items(), moment
        elif "error" in message or "Interrupted" in message:
            said.add("mixed")
            assert "both old and new" in message
        printkit.build(SETUPS, out, clean=True)
        assert snapshot(out) == new.contents
    assert said == {"old", "new", *(["mixed"] if lasting else [])}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check"], "Interrupted."),
        (["build"], "Interrupted. Earlier output is as it was."),
        (["build", "--watch"], "Stopped watching. Earlier output is as it was."),
    ],
)
def test_only_a_build_speaks_of_its_output(monkeypatch, arguments, message):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(stages, "make_plan", interrupt)
    assert run(*arguments).stderr.strip() == message


@pytest.fixture
def viewer(monkeypatch):
    """Holds files open as Windows does: none of their names can be replaced or removed."""
    held = set()

    def refuse(path, *names, dir_fd=None):
        try:
            inode = os.lstat(path, dir_fd=dir_fd).st_ino
        except FileNotFoundError:
            return
        if inode in held:
            raise PermissionError(errno.EACCES, "Access is denied", *names)

    def replace(source, target, replace=os.replace):
        refuse(target, str(source), None, str(target))
        replace(source, target)

    def unlink(path, *, dir_fd=None, unlink=os.unlink):
        refuse(path, str(path), dir_fd=dir_fd)
        unlink(path, dir_fd=dir_fd)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(os, "unlink", unlink)
    return held


def test_an_unchanged_file_may_stay_open(tmp_path, viewer):
    printkit.build(REFERENCE, tmp_path)
    viewer.add((tmp_path / "reference.pdf").stat().st_ino)
    both = printkit.build(config("materials=reference,calibration"), tmp_path)
    assert snapshot(tmp_path) == both.contents


def test_an_open_file_that_must_change_is_named_each_time(tmp_path, viewer):
    before = printkit.build(SETUPS, tmp_path).contents
    viewer.add((tmp_path / "setups-key.pdf").stat().st_ino)
    other = config("materials=setups", "setups.count=1", "seed=2")
    for _ in range(2):
        with pytest.raises(printkit.PrintkitError, match=r"setups-key\.pdf'.*close it.*as it was"):
            printkit.build(other, tmp_path)
        assert visible(tmp_path) == before
    viewer.clear()
    assert printkit.build(other, tmp_path).contents == snapshot(tmp_path)


def test_an_open_file_that_cannot_be_cleaned_is_named(tmp_path, viewer):
    printkit.build(SETUPS, tmp_path)
    viewer.add((tmp_path / "setups.pdf").stat().st_ino)
    with pytest.raises(printkit.PrintkitError, match=r"remove '.*setups\.pdf'.*is complete"):
        printkit.build(REFERENCE, tmp_path, clean=True)
    viewer.clear()
    assert printkit.build(REFERENCE, tmp_path, clean=True).contents == snapshot(tmp_path)


def test_leftovers_that_cannot_be_removed_stop_no_build(tmp_path, viewer):
    (leftover := tmp_path / ".printkit-staging" / "old-0").parent.mkdir()
    leftover.write_text("held by a virus scanner")
    viewer.add(leftover.stat().st_ino)
    assert printkit.build(REFERENCE, tmp_path).contents == visible(tmp_path)


EDITS = {
    "a new key": lambda manifest: as_json(manifest | {"note": "mine"}),
    "a note on a file": lambda manifest: as_json(
        manifest | {"files": [entry | {"printed": True} for entry in manifest["files"]]}
    ),
    "the layout": lambda manifest: json.dumps(manifest, indent=4).encode(),
}
EDITS_THAT_NEED_A_DIGEST = {
    "a value": lambda manifest: as_json(manifest | {"setups": []}),
    "no digest": lambda manifest: as_json({k: v for k, v in manifest.items() if k != "digest"}),
}


@pytest.mark.parametrize(
    ("released", "edit"),
    [(False, name) for name in EDITS | EDITS_THAT_NEED_A_DIGEST] + [(True, name) for name in EDITS],
)
def test_an_edited_manifest_needs_force(tmp_path, released, edit):
    out = tmp_path / "out"
    shutil.copytree(RELEASED, out) if released else printkit.build(SETUPS, out)
    file = out / "manifest.json"
    file.write_bytes((EDITS | EDITS_THAT_NEED_A_DIGEST)[edit](read_manifest(file)))
    before = snapshot(out)
    with pytest.raises(printkit.InputError, match="--force") as caught:
        printkit.build(SETUPS, out)
    assert [problem.file for problem in caught.value.problems] == [str(file)]
    assert snapshot(out) == before
    assert printkit.build(SETUPS, out, force=True).contents == snapshot(out)


def test_the_digest_of_a_loaded_manifest(default_build):
    manifest = json.loads(default_build.contents["manifest.json"])
    assert says_what_was_written(manifest)
    manifest["setups"][0]["par"] += 1
    assert not says_what_was_written(manifest)
    assert says_what_was_written(read_manifest(RELEASED / "manifest.json"))
