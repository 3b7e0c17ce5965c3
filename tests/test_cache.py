"""The cache may change how long a build takes, and nothing else."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import made, saved, warnings_of

from printkit import cache
from printkit.pipeline import writing
from printkit.reading import tree
from printkit.reading.files import NamedFile, Place
from printkit.reading.tree import read_mapping
from printkit.resources import PRESETS, TEMPLATES

PLAIN = """
layouts:
  operator: [{type: rect, stroke: $ink}, {type: text, text: $label, font: display}]
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTKIT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def never(*_):
    raise AssertionError("it should have been remembered")


def with_places(tree):
    if isinstance(tree, dict):
        return [(with_places(key), with_places(value)) for key, value in tree.items()]
    return tuple(map(with_places, tree)) if isinstance(tree, list) else tree and (tree, tree.place)


def test_a_result_is_worked_out_once_for_its_inputs(folder):
    assert cache.remembered("sum", ["a", "b"], lambda: [1.5]) == [1.5]
    assert cache.remembered("sum", ["a", "b"], never) == [1.5]
    assert cache.remembered("sum", ["ab"], lambda: 2) == 2


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda data: data.replace(b"[7]", b"[8]"), lambda _: b"\xff"]
)
def test_a_damaged_file_is_worked_out_again_and_mended(folder, damage):
    cache.remembered("sum", [], lambda: [7])
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.remembered("sum", [], lambda: [9]) == cache.remembered("sum", [], never) == [9]


def test_a_folder_that_cannot_be_made_does_no_harm(folder):
    folder.write_text("a file has its name")
    assert [cache.remembered("sum", [], lambda n=n: n) for n in (1, 2)] == [1, 2]


def test_it_can_be_turned_off(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRINTKIT_CACHE", "off")
    assert [cache.remembered("sum", [], lambda n=n: n) for n in (1, 2)] == [1, 2]
    assert not list(tmp_path.iterdir())


def test_it_is_bounded_under_many_writers_and_removes_only_its_own(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_FILES", 10)
    folder.mkdir()
    (mine := folder / "notes.cache").write_text("mine")
    numbers = [n // 4 for n in range(200)]
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda n: cache.remembered("sum", [str(n)], lambda: n), numbers)
    assert list(found) == numbers
    cache.remembered("sum", ["last"], lambda: 0)
    cache.remembered("big", [], lambda: "x" * cache.MOST_BYTES)
    assert mine.exists() and 1 < len(list(folder.glob("sum-*"))) <= 10
    assert not list(folder.glob("big-*"))


def test_every_bundled_file_comes_back_with_its_places(folder, monkeypatch):
    files = [NamedFile(path) for path in (*PRESETS.glob("*.yaml"), *TEMPLATES.rglob("*.yaml"))]
    for file in files:
        read_mapping(file, [])
    for file in files:
        parsed = tree.parse(
            file.path.read_text("utf-8"), Place(str(file.path), 0, file.path.parent), []
        )
        with monkeypatch.context() as patch:
            patch.setattr(tree, "parse", never)
            assert with_places(read_mapping(file, [])) == with_places(parsed)


def test_a_person_s_own_file_is_never_kept(folder, tmp_path):
    read_mapping(NamedFile(saved(tmp_path, "class: {only: Ada}")), [])
    assert not folder.exists()


def test_remembered_faces_give_the_same_build_and_changed_ones_are_rendered(folder, monkeypatch):
    theme = saved(folder.parent, PLAIN)
    alike = ("materials=deck,proof", "deck.only=and, or", f"theme={theme}", "art.labels.or=AND")
    cold = made(*alike)
    assert "'and' and 'or' look alike" in warnings_of(cold)
    monkeypatch.setattr(writing, "rasterise_grey", never)
    warm = made(*alike)
    assert (warm.warnings, warm.contents) == (cold.warnings, cold.contents)
    for change in ("art.labels.or=OR", "art.colors.ink=#333", "art.fonts.display=dejavu"):
        with pytest.raises(AssertionError, match="remembered"):
            made(*alike, change)


def test_a_warm_build_of_a_deck_needs_no_parser_and_no_other_game(folder):
    script = (
        "import sys, printkit; printkit.check(printkit.load_config(None, ['materials=deck']));"
        " print([name for name in ('yaml', 'printkit.games.big_small_same') if name in sys.modules])"
    )
    runs = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2)]
    assert [run.strip() for run in runs] == ["['yaml']", "[]"]
