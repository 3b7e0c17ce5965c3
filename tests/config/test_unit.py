"""A unit's settings, and the options that build a part of it."""

import json

import jsonschema
import pytest
import yaml
from support import config, made, roster, run, saved, texts

import printkit
from printkit.config.loading import presets

NAMES = ["Al Smith, Jr.", "Sam O'Neil", 'Bo "Bee" Li', "A=B Cy", "Zoë Adams", "Zoe Bell"]


@pytest.fixture
def names(tmp_path):
    cells = ('"' + name.replace('"', '""') + '"' for name in NAMES)
    return roster(tmp_path, "Name", *cells)


@pytest.fixture(scope="module")
def validator():
    return jsonschema.Draft202012Validator(json.loads(run("schema").stdout))


@pytest.mark.parametrize(
    ("written", "lessons"),
    [
        ("2", (2,)),
        ("1-3", (1, 2, 3)),
        ("1 – 3", (1, 2, 3)),
        ("1 to 2; 5", (1, 2, 5)),
        ("5,1", (1, 5)),
        ("1 2 and 4", (1, 2, 4)),
        ("[1, 3-4]", (1, 3, 4)),
        ("All", (1, 2, 3, 4, 5, 6)),
        ("[]", ()),
    ],
)
def test_lessons_as_people_write_them(tmp_path, validator, written, lessons):
    text = f"unit:\n  lessons: {written}\n"
    loaded = config(source=saved(tmp_path, text))
    assert loaded.unit.lessons == lessons
    validator.validate(yaml.safe_load(text))
    again = printkit.load_config(None, {"unit": loaded.resolved()["unit"]})
    assert again.unit == loaded.unit


@pytest.mark.parametrize("written", ["2", "'2'", "[2, 3]", "2, 3", "2,3"])
def test_pupils_as_people_write_them(tmp_path, validator, written):
    text = f"materials: [test]\nclass:\n  size: 3\n  only: {written}\n"
    chosen = config(source=saved(tmp_path, text)).resolved()["class"]["only"]
    assert chosen == [n for n in (2, 3) if str(n) in written]
    validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("written", "fix"),
    [
        ("lessons: 7", "from 1 to 6, such as 2, 1-3 or [1, 2, 5], not '7'"),
        ("lessons: [1, 9]", "from 1 to 6"),
        ("lessons: [1, [2]]", "from 1 to 6"),
        ("lessons: {first: 1}", "a number, a range or a list"),
        ("minutes: 5", "from 10 to 120"),
        ("workbook: folded", "booklet, pages"),
        ("test_versions: 9", "from 1 to 8"),
        ("only: 0", "from 1 to 6"),
    ],
)
def test_a_bad_value_gets_its_line_and_a_fix(tmp_path, validator, written, fix):
    text = f"unit:\n  {written}\n"
    with pytest.raises(printkit.InputError) as caught:
        config(source=saved(tmp_path, text))
    (problem,) = caught.value.problems
    assert (problem.key, problem.line) == (f"unit.{written.partition(':')[0]}", 2)
    assert fix in problem.message
    assert not validator.is_valid(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("unit --lesson 7", "--lesson: expected a whole number from 1 to 6, not '7'."),
        ("unit --lesson=", "--lesson: expected a whole number from 1 to 6, not ''."),
        ("unit --lesson [1", "--lesson: expected a whole number from 1 to 6, not '[1'."),
        ("unit --lesson 5 --set unit.lessons=1-3", "--lesson: the unit has no lesson 5."),
        ("unit --lesson 2 --pupil 1 --set materials=test", "--lesson: none of the materials"),
        ("unit --set unit.only=7", "--set: unit.only: expected"),
        ("default --lesson 2", "--lesson: only a unit has lessons."),
        ("default --pupil 2", "--pupil: there is no class."),
        ("unit --pupil 1 --set materials=deck", "--pupil: only worksheets, workbook, test"),
        ("unit --pupil Ada", "--pupil: 'Ada' is not in the class, which has a size and no names."),
    ],
)
def test_an_error_names_the_option_that_was_typed(arguments, error):
    result = run("check", *arguments.split())
    assert result.exit_code == 2 and result.stderr.startswith(f"error: {error}")


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("Zoe", "could be Zoë Adams (number 5), Zoe Bell (number 6)"),
        ("zoey adam", "Did you mean 'Zoë Adams'?"),
        ("adamz", "Did you mean 'Zoë Adams'?"),
        ("7", "a number from 1 to 6"),
        ("", "Give a name from the class list"),
    ],
)
def test_a_pupil_is_never_guessed(names, typed, error):
    result = run("check", "unit", "--set", names, "--pupil", typed)
    assert result.stderr.startswith("error: --pupil: ") and error in result.stderr


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_signs_in_a_name_mean_nothing(tmp_path, names, number):
    settings = "--set", names, "--set", "materials=test", "-o", tmp_path / "out"
    assert run("build", "unit", *settings, "--pupil", NAMES[number - 1]).exit_code == 0
    manifest = json.loads((tmp_path / "out/manifest.json").read_text())
    assert manifest["config"]["class"]["only"] == [number]


def test_no_name_reaches_the_manifest(names):
    materials = "materials=worksheets,workbook,test"
    build = made(names, materials, "unit.lessons=1", "class.only=[Smith, Adams]", source="unit")
    assert "Smith" in texts(build.contents["test-reprint.pdf"])[0]
    manifest = build.contents["manifest.json"].decode().lower()
    assert "smith" not in manifest and "adams" not in manifest


def test_a_reprint_does_not_offer_to_clean_the_class_away(tmp_path):
    settings = "unit", "--set", "class.size=2", "--set", "materials=test", "-o", tmp_path
    run("build", *settings)
    assert run("build", *settings, "--pupil", 2).stderr == ""
    assert (tmp_path / "test.pdf").exists()


@pytest.mark.parametrize("preset", [name for name in presets() if name.startswith("unit")])
def test_init_gives_a_unit_that_builds(tmp_path, preset):
    run("init", preset, tmp_path)
    file = tmp_path / "printkit.yaml"
    assert f"printkit build {preset} " not in file.read_text("utf-8")
    result = run("build", file, "--set", "class.size=2", "--lesson", 2, "-o", tmp_path / "out")
    assert (result.exit_code, result.stderr) == (0, "")
    assert printkit.verify(tmp_path / "out").ok
