import json
import re

import pytest
from support import config, planned, refusal, run

import printkit
from printkit.games.central_processing import search


def figures(series, *settings, games, source=None):
    report = printkit.simulate(config(*settings, source=source), games=games)
    return {key: each["value"] for key, each in report.data["series"][series]["figures"].items()}


def test_the_swap_and_greed_show_in_the_figures():
    def greedy(*settings):
        return figures("greedy", "play.level=basic", *settings, games=400, source="big-small-same")

    assert greedy("play.swap=no")["stalled"] > greedy()["stalled"]
    assert greedy("play.players=1")["first_player_edge"] == 0
    assert (
        greedy()["turns"]
        < figures("random", "play.level=basic", games=400, source="big-small-same")["turns"]
    )


@pytest.mark.parametrize("rules", ["beginner", "advanced"])
def test_a_poorer_deck_wins_less_and_seeing_the_pile_never_hurts(rules):
    usual = figures("shuffled", f"play.rules={rules}", games=25)
    poor = figures(
        "shuffled", f"play.rules={rules}", "deck.counts={and: 0, or: 0, xor: 1, not: 1}", games=25
    )
    assert poor["team_wins"] <= poor["winnable"] < 0.7 < usual["team_wins"] <= usual["winnable"]


def test_table_chart_and_json_agree():
    arguments = ("simulate", "big-small-same", "--games", 50)
    turns = json.loads(run(*arguments, "--json").stdout)["series"]["greedy"]["figures"]["turns"]
    text = run(*arguments, "--chart").stdout
    assert f"{turns['low']:.2f} to {turns['high']:.2f}" in text and "| ###" in text
    assert turns["sample"] == 50
    assert run("simulate", "--games", 0).exit_code == 2


def test_a_hopeless_game_is_settled_and_not_searched_to_the_limit():
    settings = ("play.rules=advanced", "deck.counts={and: 1, or: 1, xor: 0, not: 0}")
    found = figures("shuffled", *settings, games=40)
    assert found["undecided"] < 0.2 and found["winnable"] + found["undecided"] < 0.6


def test_a_high_limit_ends_in_unknown_when_the_room_is_used_up(monkeypatch):
    monkeypatch.setattr(search, "MOST_POSITIONS", 5_000)
    goals = ("--goal", "10000110", "--goal", "01011010", "--goal", "11001001")
    position = ("solve", *goals, "--center", "11010111", "--a", "01000110", "--b", "10101100")
    said = run(*position, "--limit", 100_000_000).stdout
    assert "Unknown" in said and "a higher --limit will not help" in said
    assert "Raise --limit" in run(*position, "--limit", 100).stdout


@pytest.mark.parametrize(
    ("settings", "teamwork"),
    [
        (["setups={par: 9, teamwork: no}", "deck.counts={and: 1, or: 1, xor: 1, not: 0}"], False),
        (["setups={par: 1, teamwork: yes}"], True),
        (["setups={par: 5, deal: shuffled}"], False),
        (["game=big-small-same", "setups={par: 1, difficulty: 4}"], False),
    ],
)
def test_the_par_that_a_refusal_offers_works(settings, teamwork):
    said = refusal("materials=setups", *settings)
    par = re.search(r"setups.par to ([\d-]+), which works", said)[1]
    plan, _ = planned("materials=setups", "setups.count=4", *settings, f"setups.par={par}")
    assert {setup.par for setup in plan.setups} >= set(map(int, par.split("-")))
    assert ("teamwork" in said) == teamwork
