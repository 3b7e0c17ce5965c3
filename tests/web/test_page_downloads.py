"""A download is the kit that was asked for, and the page remembers its groups."""

import csv
import io
import zipfile

import pytest
from browsing import begin, field, finished, kit, late, press, tick
from playwright.sync_api import expect
from support import run, texts

NAMES = "Ola\nPia\nQuin\nRex\nSam\nTia\nUma\nVic"
# In the middle of the list, where it would move others if the groups were made afresh.
WITH_WES = NAMES.replace("Pia", "Wes\nPia")


def groups_in(archive):
    with zipfile.ZipFile(archive) as files:
        text = files.read("out/groups.csv").decode("utf-8-sig")
    return {row["Name"]: row["Group"] for row in csv.DictReader(io.StringIO(text))}


def downloaded_groups(page, folder):
    kit(page, folder)
    return groups_in(next(folder.glob("*.zip")))


def begin_a_class(page):
    begin(page, "A lesson for my class")
    tick(page, "materials", "Puzzles")
    field(page, "class.name").fill("7B")
    page.locator("#names").fill(NAMES)
    finished(page)


def test_a_late_pupil_can_join_without_moving_anybody_even_after_an_undo(page, tmp_path):
    begin_a_class(page)
    before = downloaded_groups(page, tmp_path / "before")
    page.locator("#undo-work").click()
    page.locator("#names").fill(WITH_WES)
    press(page, "Keep the earlier groups")
    after = downloaded_groups(page, tmp_path / "after")
    assert after.pop("Wes") and after == before


@pytest.mark.parametrize("slow", ["kit.zip", "groups.csv"])
def test_typing_during_a_download_changes_neither_it_nor_the_groups_to_keep(page, tmp_path, slow):
    begin_a_class(page)
    with page.expect_download() as started, late(page, slow) as held:
        page.locator("#zip").click()
        held()
        page.locator("#names").fill(WITH_WES)
        field(page, "class.name").fill("8C")
        finished(page)
    before = groups_in(started.value.path())
    assert started.value.suggested_filename.startswith("7B")
    assert sorted(before) == NAMES.split()
    press(page, "Keep the earlier groups")
    after = downloaded_groups(page, tmp_path)
    assert after.pop("Wes") and after == before


def test_pupils_with_languages_of_their_own_get_what_the_command_line_gives(page, tmp_path):
    begin(page, "A lesson for my class")
    page.locator("#names").fill("Name,Home language\nOla,Chinese\nPia,\nQuin,Arabic")
    expect(page.locator("#pupils small")).to_have_text(["Simplified Chinese", "", "Arabic"])
    out = kit(page, tmp_path / "kit")
    assert "姓名" in texts((out / "worksheets.pdf").read_bytes())[0]
    assert run("verify", out).exit_code == 0
    assert run("build", out.parent / "printkit.yaml", "-o", tmp_path / "here").exit_code == 0
    for name in ("worksheets.pdf", "reference-ar.pdf", "reference-zh.pdf", "guide.pdf"):
        assert texts((out / name).read_bytes()) == texts((tmp_path / "here" / name).read_bytes())
