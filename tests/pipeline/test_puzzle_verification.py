"""`verify` holds a puzzle book to every claim that it makes."""

import json
import shutil

import pytest

import printkit

HOUSE = ["deck.counts={shl: 1}", "deck.immediates=[111000]", "play.bits=6", "play.players=3"]
SETTINGS = {"puzzle-book": HOUSE, "puzzle-book-big-small-same": ["play.level=tandem"]}


@pytest.fixture(scope="module", params=SETTINGS)
def book(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    printkit.build(printkit.load_config(request.param, SETTINGS[request.param]), folder)
    return folder


def test_a_book_is_verified(book):
    result = printkit.verify(book)
    assert result.failures == () and result.checked["puzzles"] == 40


def moved(manifest, source, target):
    """A sound puzzle, in the place of one of another chapter."""
    puzzles = manifest["puzzles"]
    puzzles[target] |= {
        key: value
        for key, value in puzzles[source].items()
        if key not in ("number", "chapter", "idea")
    }


def with_a_made_up_answer(manifest):
    puzzle = manifest["puzzles"][20]
    puzzle["other_solutions"].append(puzzle["solution"][:1] * puzzle["par"])


def without_a_second_answer(manifest):
    next(each for each in manifest["puzzles"] if each["other_solutions"])["other_solutions"].pop()


def swapped(manifest):
    easier, harder = next(
        pair
        for pair in zip(manifest["puzzles"], manifest["puzzles"][1:], strict=False)
        if pair[0]["chapter"] == pair[1]["chapter"] and pair[0]["choices"] < pair[1]["choices"]
    )
    easier["number"], harder["number"] = harder["number"], easier["number"]
    manifest["puzzles"].sort(key=lambda puzzle: puzzle["number"])


@pytest.mark.parametrize(
    ("tamper", "objection"),
    [
        (lambda m: m["puzzles"][30]["solution"].pop(), "number 31: the plays do not"),
        (lambda m: m["puzzles"][9].update(code=m["puzzles"][8]["code"]), "not what its code says"),
        (lambda m: m["puzzles"][9].update(choices=9999), "number 10: its choices is given as"),
        (lambda m: moved(m, 0, 25), "wins without the idea"),
        (lambda m: moved(m, 39, 0), "not been taught"),
        (with_a_made_up_answer, "number 21: its solutions are not"),
        (without_a_second_answer, "its solutions are not the 2"),
        (swapped, "is easier than the one before"),
        (lambda m: m["puzzles"].pop(), "which is not in the manifest"),
        (lambda m: m["chapters"].reverse(), "not those of the config's deck"),
        (lambda m: m["chapters"][1]["example"]["solution"].clear(), "example 2: the plays do not"),
        (lambda m: m.pop("puzzles"), "puzzles: the config asks for them"),
        (lambda m: m["puzzles"].insert(0, None), "incomplete or malformed"),
        (lambda m: m["files"].clear(), "asks for 'puzzle-book'"),
    ],
)
def test_tampering_is_caught(book, tmp_path, tamper, objection):
    shutil.copytree(book, tmp_path, dirs_exist_ok=True)
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    tamper(manifest)
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    assert objection in "\n".join(printkit.verify(tmp_path).failures)
