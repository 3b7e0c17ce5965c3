import json

import pytest
from support import (
    run,
)

import printkit


def test_verify_checks_the_worksheets(tmp_path):
    run("build", "-o", tmp_path, "--set", "materials=worksheets")
    assert "worksheets: 1" in run("verify", tmp_path).stdout
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    questions = manifest["worksheets"][0]["questions"]
    questions[0]["answer"] = questions[2]["answer"]
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    assert "question 1 is wrong" in run("verify", tmp_path).stderr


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
