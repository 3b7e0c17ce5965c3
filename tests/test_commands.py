import json
import subprocess
import sys

import jsonschema
import pytest
import yaml
from support import run, saved

import printkit
from printkit.config.loading import presets
from printkit.resources import PRESETS

POSITION = ["--goal", "10000110", "--center", "11010111", "--a", "01000110", "--b", "10101100"]


@pytest.fixture
def built(tmp_path):
    result = run("build", "-o", tmp_path, "--set", "materials=setups", "--set", "setups.count=3")
    assert result.exit_code == 0
    assert "setups-key.pdf" in result.stdout
    return tmp_path


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda setup: setup["solution"].pop(),
        lambda setup: setup["solution"].reverse() or setup["solution"].append("a: not center"),
        lambda setup: setup.update(solution=["a: not center"] * setup["par"]),
        lambda setup: setup.update(par=setup["par"] + 1),
        lambda setup: setup.update(center=setup["goals"][0]),
        lambda setup: setup.update(code="01T9-21Q5-78TC-GAJX"),
        lambda setup: setup["hands"]["a"].pop(),
        lambda setup: setup.pop("solution"),
    ],
)
def test_verify_rejects_a_corrupted_setup(built, corrupt):
    assert run("verify", built).exit_code == 0
    manifest = json.loads((built / "manifest.json").read_text())
    corrupt(manifest["setups"][1])
    (built / "manifest.json").write_text(json.dumps(manifest))
    result = run("verify", built)
    assert result.exit_code == 1
    assert "setups, number 2" in result.stderr


def test_verify_notices_changed_and_missing_files(built):
    (built / "setups.pdf").write_bytes(b"other")
    (built / "setups-key.pdf").unlink()
    assert printkit.verify(built).failures == (
        "setups.pdf has changed.",
        "setups-key.pdf is missing.",
    )


def test_what_randomize_deals_solve_solves():
    dealt = json.loads(
        run("randomize", "--par", 3, "--difficulty", 2, "--seed", "x", "--json").stdout
    )
    solved = json.loads(run("solve", dealt["code"].lower(), "--json").stdout)
    assert (dealt["par"], dealt["difficulty"]) == (3, 2)
    assert (solved["status"], solved["par"]) == ("solved", 3)
    assert solved["steps"][-1]["center"] == dealt["goals"][0]


def test_the_plain_randomizer():
    dealt = json.loads(run("randomize", "--plain", "--difficulty", 1, "--json").stdout)
    assert dealt["goals"][0].count("1") in (1, 7)
    assert "hands" not in dealt


@pytest.mark.parametrize(
    ("more", "status"),
    [
        ([], "solved"),
        (["--hand-a", "not", "--hand-b", "red1"], "impossible"),
        (["--limit", 1], "unknown"),
    ],
)
def test_every_answer_of_solve_exits_with_0(more, status):
    result = run("solve", *POSITION, *more, "--json")
    assert (result.exit_code, json.loads(result.stdout)["status"]) == (0, status)


@pytest.mark.parametrize(
    "arguments",
    [["solve", "ABCD-EFGH"], ["solve", "--goal", "2"], ["build", "defualt"], ["verify", "nowhere"]],
)
def test_bad_input_exits_with_2(arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("error: ")


def test_check_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "No problems found" in run("check", "--set", "materials=reference").stdout
    assert list(tmp_path.iterdir()) == []


def test_init_writes_the_defaults_and_overwrites_nothing(tmp_path):
    assert run("init", "default", tmp_path).exit_code == 0
    assert (
        printkit.load_config(tmp_path / "printkit.yaml").resolved()
        == printkit.load_config().resolved()
    )
    saved(tmp_path, "mine", "printkit.yaml")
    assert run("init", "default", tmp_path).exit_code == 2
    assert (tmp_path / "printkit.yaml").read_text() == "mine"


@pytest.mark.parametrize("preset", presets())
def test_the_schema_accepts_the_presets_and_refuses_typos(preset):
    validator = jsonschema.Draft202012Validator(json.loads(run("schema").stdout))
    settings = yaml.safe_load((PRESETS / f"{preset}.yaml").read_text("utf-8"))
    validator.validate(settings)
    assert not validator.is_valid(settings | {"papr": "a4"})


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "build" in result.stdout
    assert not any(name in result.stderr for name in ("pydantic", "reportlab", "rich", "PIL"))
