"""`verify` passes honest builds, and says what is wrong with each that has been tampered with."""

import json
import re
import shutil
from pathlib import Path

import pytest
from support import config, run, saved

import printkit
from printkit.checkers.central_processing import lines
from printkit.games.central_processing import cards, solo
from printkit.pipeline import manifest as manifests
from printkit.pipeline.manifest import sha256

RELEASED = Path(__file__).parents[1] / "released" / "format-1" / "builds"
BOTH = ("materials=setups,worksheets", "setups.count=3")
KITS = {
    "older": BOTH,
    "younger": ("game=big-small-same", "play.level=sets", *BOTH),
    "class": (*BOTH, "class.size=4", "worksheets={topics: [apply, masks], versions: 2}"),
    "shuffled": ("materials=setups", "setups={count: 3, deal: shuffled}"),
}


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    folders = {name: tmp_path_factory.mktemp(name) for name in KITS}
    for name, folder in folders.items():
        printkit.build(config(*KITS[name]), folder)
        assert printkit.verify(folder).failures == ()
    return folders


def manifest_in(folder):
    return json.loads((folder / "manifest.json").read_text())


def tampered(source, folder, change, reseal=True):
    """What `verify` says of an edit. A fresh digest leaves the other checks to find it."""
    shutil.copytree(source, folder, dirs_exist_ok=True)
    manifest = manifest_in(folder)
    change(manifest)
    if reseal and "digest" in manifest:
        manifest["digest"] = manifests._digest(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    result = run("verify", folder)
    assert result.exit_code == 1
    return result.stderr


def setup(change):
    return lambda manifest: change(manifest["setups"][1])


def setting(section, **values):
    return lambda manifest: manifest["config"][section].update(values)


def questions(change):
    return lambda manifest: change(manifest["worksheets"][0]["questions"])


@pytest.mark.parametrize(
    ("kit", "change", "message"),
    [
        ("older", setup(lambda s: s["solution"].pop()), "number 2: the plays do not reach"),
        ("older", setup(lambda s: s["solution"].append("a: not own")), "number 2: the game is won"),
        ("older", setup(lambda s: s.update(solution=["a: xor red9 own"])), "cannot be played"),
        ("older", setup(lambda s: s.update(par=4)), "par is 4, but the solution has 3"),
        ("older", setup(lambda s: s.update(difficulty=99)), "difficulty is given as 99, but is"),
        ("older", setup(lambda s: s.update(center=s["goals"][0])), "'center' is not what its code"),
        ("older", setup(lambda s: s.update(code="01T9-21Q5-78TC-GAJX")), "is not a setup code"),
        ("older", setup(lambda s: s["hands"]["a"].pop()), "'hands' is not what its code says"),
        ("older", setup(lambda s: s.pop("solution")), "number 2: the record is incomplete"),
        ("older", lambda m: m["setups"].clear(), "setups: the config asks for them"),
        ("older", lambda m: m.pop("worksheets"), "worksheets: the config asks for them"),
        ("older", lambda m: m["files"].clear(), "asks for 'setups', and a file of it is not"),
        ("older", lambda m: m["files"][0].update(pages=9), "setups.pdf has 3 pages, not 9"),
        ("older", lambda m: m["setups"].pop(), "there are 2, but the config's setups.count is 3"),
        ("older", lambda m: m["setups"].reverse(), "does not print the manifest's setup"),
        ("older", lambda m: m.pop("config"), "config: it is incomplete"),
        ("older", setting("setups", par="many"), "config: setups.par: expected"),
        ("older", setting("setups", par="3-4"), "has 2 where the config's setups.par is 3, 4"),
        ("older", setting("setups", goals=2), "the config's setups.goals is 2"),
        ("older", setting("play", seating="side-by-side"), "the config's play.seating is side"),
        ("older", setting("deck", counts={"xor": 5}), "its deck is not the config's"),
        ("older", setting("worksheets", level=3), "the config's worksheets.level is 3"),
        ("older", setting("worksheets", bits=4), "not the config's 4 bits long"),
        ("older", setting("worksheets", operators=["and", "or"]), "which the config leaves out"),
        ("older", questions(lambda q: q[0].update(answer=q[2]["answer"])), "question 1 is wrong"),
        ("older", questions(lambda q: q.pop()), "its questions are not those of its code"),
        ("older", questions(lambda q: q.pop(0)), "question 1: it is numbered 2"),
        ("younger", setup(lambda s: s.update(difficulty=99)), "difficulty is given as 99, but is"),
        ("younger", setup(lambda s: s["solution"].pop()), "the plays do not meet the challenge"),
        ("younger", setting("play", level="not"), "the config's play.level is not"),
        ("younger", setting("deck", highest=5), "cannot be laid out with the config's deck"),
        ("younger", questions(lambda q: q[3]["answer"].pop()), "question 4 is wrong"),
        ("class", setup(lambda s: s.update(kit=2)), "kit 1 has 2"),
        ("class", lambda m: m.update(setups=m["setups"][:3]), "which is not in the manifest"),
        ("class", lambda m: m["worksheets"].pop(), "not one for each pupil"),
        ("class", setting("worksheets", questions=4), "it has 3 questions on apply"),
        ("shuffled", setup(lambda s: s["sample_games"].pop()), "2 sample games, not 3"),
        ("shuffled", setup(lambda s: s["sample_games"][0]["turns"].pop()), "does not reach"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_tampered_record_is_named(kits, tmp_path, kit, change, message):
    assert message in tampered(kits[kit], tmp_path, change)


def test_an_edit_that_nothing_else_shows_is_told_by_the_digest(kits, tmp_path):
    said = tampered(kits["older"], tmp_path, lambda m: m["config"].update(seed="2"), reseal=False)
    assert "manifest.json has been edited" in said
    (tmp_path / "manifest.json").write_text(json.dumps(manifest_in(kits["older"]), sort_keys=True))
    assert printkit.verify(tmp_path).ok


@pytest.mark.parametrize("kit", ["older", "younger", "class"])
@pytest.mark.parametrize("kind", ["setups", "worksheets"])
def test_another_seeds_records_are_not_those_of_the_pdfs(kits, tmp_path, kit, kind):
    other = json.loads(printkit.check(config(*KITS[kit], "seed=2")).contents["manifest.json"])
    said = tampered(kits[kit], tmp_path, lambda manifest: manifest.update({kind: other[kind]}))
    assert f"{kind}.pdf: it does not print" in said and f"{kind}-key.pdf: it does not print" in said


def test_the_first_releases_lettered_sheets_are_tied_to_their_pdf_by_their_cards(tmp_path):
    def other_cards(manifest):
        takes = manifest["worksheets"][0]["questions"][1]
        takes["givens"]["cards"].reverse()
        takes["answer"].reverse()

    assert "does not print the manifest's question 2" in tampered(
        RELEASED / "otters", tmp_path, other_cards
    )


@pytest.mark.parametrize("preset", ["classroom", "unit"])
def test_names_that_run_from_right_to_left_do_not_hide_the_ids_beside_them(tmp_path, preset):
    names = "Name\nנועה כהן־לוי\nليلى حسن عبد الله\nאברהם בן־דוד\nمحمد عبد الرحمن\n"
    roster = saved(tmp_path, names, "7b.csv")
    settings = config(f"class.roster={roster}", "class.name=כיתה ז ירושלים", source=preset)
    assert printkit.verify(printkit.build(settings, tmp_path / "out").folder).failures == ()


def test_a_mistake_in_the_worksheets_own_code_is_caught(tmp_path, monkeypatch):
    def xor_as_or(operator, *rows):
        return cards.apply("or" if operator == "xor" else operator, *rows)

    monkeypatch.setattr(solo, "apply", xor_as_or)
    printkit.build(config("materials=worksheets", "worksheets.topics=apply"), tmp_path)
    (failure,) = printkit.verify(tmp_path).failures
    assert "the answer to question 2 is wrong: it should be" in failure


@pytest.mark.parametrize(("par", "teamwork"), [(1, "yes"), (2, "yes"), (2, "auto")])
def test_a_setup_that_one_hand_wins_is_no_teamwork(tmp_path, par, teamwork):
    settings = ("materials=setups", f"setups={{count: 6, par: {par}, teamwork: no}}")
    printkit.build(config(*settings), tmp_path / "alone")
    assert printkit.verify(tmp_path / "alone").ok
    said = tampered(tmp_path / "alone", tmp_path / "claimed", setting("setups", teamwork=teamwork))
    assert "should need teamwork, but" in said


@pytest.mark.parametrize(
    ("claim", "said"),
    [
        ({"teamwork": "yes"}, "should need teamwork, but it can be won without"),
        ({"uses": ["110011"]}, "it can be won without 110011"),
        ({"uses": ["not"]}, "it can be won without not"),
    ],
)
def test_a_variations_claims_are_checked(tmp_path, claim, said):
    settings = "play={players: 3, bits: 6}", "deck={immediates: [110011], counts: {rol: 1}}"
    setups = "setups={count: 6, par: 3, teamwork: no}"
    printkit.build(config("materials=setups", *settings, setups), tmp_path / "honest")
    assert printkit.verify(tmp_path / "honest").failures == ()
    assert said in tampered(tmp_path / "honest", tmp_path / "claimed", setting("setups", **claim))


def test_a_longer_solution_is_not_par(kits, tmp_path):
    def waste_a_play(record):
        hand = record["hands"]["a"]
        used = [play.split()[1] for play in record["solution"] if play.startswith("a")]
        assert hand.count("not") >= used.count("not") + 2
        record["solution"][:0] = ["a: not own"] * 2
        record["par"] += 2

    assert "par is 4, but it can be won in 2" in tampered(
        kits["older"], tmp_path, lambda m: waste_a_play(m["setups"][0])
    )


def test_a_search_that_is_cut_short_proves_nothing(kits, monkeypatch):
    monkeypatch.setattr(lines, "MOST_POSITIONS", 40)
    assert "setups, number 3: its par is not proved" in printkit.verify(kits["older"]).failures[-1]


def test_changed_missing_and_unreadable_files(kits, tmp_path):
    def vouch_for_the_junk(manifest):
        (tmp_path / "worksheets.pdf").write_bytes(b"junk")
        manifest["files"][2]["sha256"] = sha256(b"junk")

    tampered(kits["older"], tmp_path, vouch_for_the_junk)
    (tmp_path / "setups.pdf").write_bytes(b"other")
    (tmp_path / "setups-key.pdf").unlink()
    assert printkit.verify(tmp_path).failures == (
        "setups.pdf has changed.",
        "setups-key.pdf is missing.",
        "worksheets.pdf is not a PDF that can be read.",
    )


@pytest.fixture(scope="module")
def unit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unit")
    materials = "materials=setups,workbook,test,slides,guide"
    printkit.build(config(materials, "class.size=2", "unit.lessons=2,5", source="unit"), folder)
    result = printkit.verify(folder)
    assert result.failures == () and [
        result.checked[kind] for kind in ("setups", "lessons", "workbooks", "tests")
    ] == [6, 2, 4, 2]
    return folder


def first(kind, key, **values):
    return lambda manifest: manifest[kind][0][key][0].update(values)


def untaught(manifest):
    question = manifest["workbooks"][0]["questions"][0]
    target, source = (int(question["givens"][key], 2) for key in ("target", "source"))
    question["givens"]["operator"], question["answer"]["result"] = "xor", f"{target ^ source:08b}"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (
            first("workbooks", "questions", answer={"result": "0"}),
            "workbooks, number 1: the answer to question 1 is wrong",
        ),
        (
            first("workbooks", "examples", answer={"result": "0"}),
            "the answer to example 1 is wrong",
        ),
        (first("workbooks", "questions", part="homework"), "its parts are not the lesson's"),
        (
            first("lessons", "questions", answer={"result": "0"}),
            "lessons, number 1: the answer to question 1 is wrong",
        ),
        (
            first("tests", "questions", answer={"result": "0"}),
            "tests, number 1: the answer to question 1 is wrong",
        ),
        (first("tests", "questions", marks=3), "its marks are not the mark scheme's"),
        (untaught, "question 1: it uses XOR"),
        (
            lambda manifest: manifest["tests"][0]["questions"].pop(),
            "not on the topics that were taught",
        ),
        (lambda manifest: manifest["workbooks"].pop(), "not one for each pupil"),
        (lambda manifest: manifest["lessons"].pop(), "they are not the config's lessons"),
        (lambda manifest: manifest.pop("tests"), "tests: the config asks for them"),
        (
            lambda manifest: manifest["workbooks"][0].update(id="ZZZZ"),
            "workbook.pdf: it does not print the manifest's ZZZZ",
        ),
        (
            lambda manifest: manifest["setups"][-1].update(lesson=2),
            "a card that its lesson does not use",
        ),
        (lambda manifest: manifest["setups"].pop(), "slides.pdf: it prints setup"),
        (setting("unit", lessons=2), "the config's unit has no lesson 5"),
    ],
)
def test_a_tampered_unit_is_found_out(unit, tmp_path, change, said):
    assert said in tampered(unit, tmp_path, change)


@pytest.mark.parametrize(
    "part", [["--lesson", "4"], ["--pupil", "2"], ["--lesson", "1", "--pupil", "1"]]
)
def test_a_part_of_a_unit_verifies(tmp_path, part):
    assert run("build", "unit", "--set", "class.size=2", *part, "-o", tmp_path).exit_code == 0
    assert printkit.verify(tmp_path).failures == ()


def test_a_part_never_replaces_the_unit_in_its_folder(tmp_path):
    def built(*part):
        settings = "--set", "class.size=2", "--set", "unit.lessons=1-2"
        result = run("build", "unit", *settings, *part, "-o", tmp_path)
        assert result.exit_code == 0
        return result.output

    built()
    whole = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for name, part in {
        "lesson-2": ["--lesson", "2"],
        "reprint": ["--pupil", "1", "--clean"],
        "lesson-1-reprint": ["--lesson", "1", "--pupil", "2"],
    }.items():
        assert f"Built in {tmp_path / name}." in built(*part)
        assert printkit.verify(tmp_path / name).ok
    assert {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()} == whole


def test_a_part_is_built_again_in_its_own_place(tmp_path):
    for size in (1, 2):
        made = printkit.build(config(f"class.size={size}", "unit.only=2", source="unit"), tmp_path)
        assert made.folder == tmp_path


def test_two_lessons_at_once_are_refused():
    result = run("check", "unit", "--lesson", "2", "--lesson", "3")
    assert result.exit_code and "--lesson: builds one lesson" in result.output


@pytest.mark.parametrize(
    ("named", "told"),
    [("kit.zip", "Unzip it"), ("out/deck.pdf", "Name its build's"), ("", "out'?")],
)
def test_verify_says_where_a_downloads_build_is(tmp_path, named, told):
    printkit.build(config("materials=deck"), tmp_path / "out")
    (tmp_path / "kit.zip").write_bytes(b"PK")
    with pytest.raises(printkit.InputError, match=re.escape(told)):
        printkit.verify(tmp_path / named)
