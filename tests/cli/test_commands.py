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
