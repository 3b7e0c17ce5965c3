"""A site replaces an earlier one, and nothing else."""

import pytest
from support import run, saved

from printkit.site import writing


@pytest.fixture
def files(monkeypatch):
    """What the next site will hold."""
    held = {"index.html": b"page", "runtime/old/a.bin": b"python"}
    monkeypatch.setattr(writing, "fetched", lambda *_: {})
    monkeypatch.setattr(writing, "site_files", lambda *_: dict(held))
    return held


def test_a_new_site_clears_the_old_one_and_leaves_other_files(files, tmp_path):
    saved(tmp_path, "school.example", "CNAME")
    assert "Wrote 2 files" in run("site", tmp_path).stdout
    files["runtime/new/a.bin"] = files.pop("runtime/old/a.bin")
    assert run("site", tmp_path).exit_code == 0
    found = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert found == {*files, "CNAME", "runtime", "runtime/new", writing.LISTING}


def test_someone_elses_page_is_not_written_over(files, tmp_path):
    theirs = saved(tmp_path, "Our school", "index.html")
    for target, fix in ((tmp_path, "name another folder"), (theirs, "Name a folder")):
        result = run("site", target)
        assert result.exit_code == 2 and "index.html" in result.stderr and fix in result.stderr
    assert [*tmp_path.iterdir()] == [theirs] and theirs.read_text() == "Our school"


def test_a_listing_cannot_remove_what_is_outside_the_site(files, tmp_path):
    (site := tmp_path / "site").mkdir()
    outside = saved(tmp_path, "mine", "notes.txt")
    saved(site, '{"files": ["../notes.txt"]}', writing.LISTING)
    assert run("site", site).exit_code == 0 and outside.exists()


def test_an_unknown_language_for_the_packs_is_named(files, tmp_path):
    result = run("site", tmp_path, "--packs", "en,xx")
    assert result.exit_code == 2 and "--packs" in result.stderr and "'xx'" in result.stderr
