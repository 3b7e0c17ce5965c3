"""Help at the table and the randomizer, through the page's routes."""

from support import config

import printkit
from printkit.web.app import create_app
from printkit.web.workspace import Workspace

CODE = "01T9-21Q5-78TC-GAJR"
VARIATION = ("play={players: 3, bits: 6}", "deck.counts={nand: 2}", "deck.immediates=[111000]")


def test_the_rows_that_the_page_is_sent_come_back_as_the_same_table(tmp_path):
    client = create_app(Workspace(tmp_path), config()).test_client()
    for settings in (
        VARIATION,
        ("setups.deal=shuffled",),
        ("setups.goals=2",),
        ("game=big-small-same", "play.level=sets", "setups.aim=collect"),
    ):
        dealt = printkit.randomize(config("materials=deck", *settings)).data
        asked = {"code": dealt["code"], "after": dealt["solution"][:1]}
        played, position = client.post("/api/help", json=asked).json, {}
        for row in played["rows"]:
            position.setdefault(row["key"], []).append(" ".join(row["items"]))
        edited = client.post("/api/help", json={"code": dealt["code"], "position": position}).json
        assert edited["rows"] == played["rows"]
        assert len(edited["answer"]) == len(played["answer"]) == dealt["par"] - 1
        assert client.post("/api/table", json={"code": dealt["code"]}).status_code == 200


def test_help_is_in_the_forms_words_and_outlives_a_mistake_in_it(tmp_path):
    client = create_app(Workspace(tmp_path), config()).test_client()

    def made(settings):
        asked = {"code": CODE, "after": ["b: xor red7 own"], "settings": settings}
        return client.post("/api/help", json=asked).json["made"]

    assert made({"language": "de"}) == ["B: Rot 7 mit XOR auf Register B"]
    assert made({"play": {"cards": "standard"}}) == ["B: J (XOR) 7♥ into B's register"]
    for settings in ({"paper": "a99"}, {"play": {"players": "1"}}):
        assert made(settings) == ["B: XOR Red 7 into B's register"]


def test_a_table_with_no_code_has_the_forms_players_and_bits(tmp_path):
    client = create_app(Workspace(tmp_path), config()).test_client()
    asked = {"game": "central-processing", "settings": {"play": {"players": "3", "bits": "5"}}}
    rows = client.post("/api/help", json=asked).json["rows"]
    assert {
        row["key"]: len(row["items"]) for row in rows if row["kind"] == "bits"
    } == dict.fromkeys(("goal", "center", "a", "b", "c"), 5)


def test_a_mistake_about_the_class_or_the_paper_does_not_stop_the_randomizer(tmp_path):
    client = create_app(Workspace(tmp_path), config()).test_client()
    settings = {"class": {"size": "0"}, "paper": "a99", "play": {"players": "3"}}
    code = client.post("/api/randomize", json={"settings": settings}).json["code"]
    rows = client.post("/api/help", json={"code": code}).json["rows"]
    assert [row["key"] for row in rows if row["kind"] == "bits"][2:] == ["a", "b", "c"]
