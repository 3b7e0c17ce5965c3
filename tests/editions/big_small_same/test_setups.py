import json
import re
from dataclasses import replace

import pytest
from support import config, made, refusal, run, texts

import printkit
from printkit.games.big_small_same import (
    Challenge,
    encode,
)

GAME = "big-small-same"


def test_the_three_answers_of_solve():
    challenge = Challenge("basic", ((2, 8), (3,), ()), (6, 4), ("less", "greater"))
    data = json.loads(run("solve", encode(challenge), "--json").stdout)
    assert (data["status"], data["solution"]) == ("solved", ["less", "greater"])
    assert data["steps"][0] == {"play": "less", "test": 6, "takes": [2, 3]}
    assert printkit.solve(encode(replace(challenge, tests=(6, 9)))).data["status"] == "impossible"
    assert printkit.solve(encode(challenge), limit=1).data["status"] == "unknown"


def test_sheets_show_what_the_manifest_holds_and_no_answer():
    build = made("materials=setups", "play.level=basic", source=GAME)
    pages, key = (
        texts(build.contents["setups.pdf"]),
        " ".join(texts(build.contents["setups-key.pdf"])),
    )
    for record, page in zip(build.manifest["setups"], pages, strict=True):
        rows = [" ".join(map(str, row)) for row in (record["tests"], *record["piles"])]
        assert re.search(f"Test cards {rows[0]} [TY]", page)
        assert re.search(f"Three piles top {' top '.join(rows[1:])} (Y|1 For)", page)
        hand = " ".join(
            {"greater": ">", "less": "<", "equal": "=="}[card] for card in record["hand"]
        )
        assert re.search(f"Your hand {hand} (Three|1 For)", page)
        assert f"in {record['par']} plays" in page
        assert record["code"] in page and record["code"] in key and "Hint" not in page


@pytest.mark.parametrize(
    ("key", "value"), [("par", 9), ("tests", [1, 1, 1]), ("solution", ["equal"])]
)
def test_verify_replays_challenges(tmp_path, key, value):
    printkit.build(config("materials=setups,worksheets", source=GAME), tmp_path)
    assert printkit.verify(tmp_path).ok
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    manifest["setups"][3][key] = value
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    assert "setups, number 4" in printkit.verify(tmp_path).failures[0]


def test_randomize_meets_par_and_difficulty():
    data = json.loads(
        run("randomize", GAME, "--par", 3, "--difficulty", 3, "--seed", 1, "--json").stdout
    )
    assert (data["par"], data["difficulty"], len(data["solution"])) == (3, 3, 3)


def test_a_deck_too_small_for_the_par_is_refused():
    assert "setups.par" in refusal("deck.highest=5", "deck.counts.number=1", source=GAME)
