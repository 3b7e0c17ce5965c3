import json

import pytest
from support import config, run

import printkit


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
