import json

import pytest
from support import config, refusal, run, saved

import printkit


def test_every_mistake_is_reported_at_once(tmp_path):
    file = saved(
        tmp_path, "papr: a4\nprinter:\n  duplex: long-egde\ndeck:\n  copies: 0\n  bleed: 3\n"
    )
    result = run("build", file, "-o", tmp_path / "out")
    lines = result.stderr.splitlines()
    assert result.exit_code == 2
    assert [line.split(": ")[1:3] for line in lines] == [
        [f"{file}:1", "papr"],
        [f"{file}:3", "printer.duplex"],
        [f"{file}:5", "deck.copies"],
        [f"{file}:6", "deck.bleed"],
    ]
    assert "Did you mean 'paper'?" in lines[0]
    assert "Did you mean 'long-edge'?" in lines[1]
    assert not (tmp_path / "out").exists()


def test_unquoted_values_mean_what_the_person_meant(tmp_path):
    text = "seed: 00001010\nart:\n  colors:\n    and: #ff0000\n  labels:\n    not: no\n"
    settings = config(source=saved(tmp_path, text)).resolved()
    assert settings["seed"] == "00001010"
    assert (settings["art"]["colors"], settings["art"]["labels"]) == (
        {"and": "#ff0000"},
        {"not": "no"},
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("art:\n  labels:\n    not: !\n", ":3: YAML gives '!' a special meaning"),
        ("art: {colors: {and: #ff0000}}\n", ":1: .*in quotes"),
        ("paper: a4\npaper: letter\n", ":2: paper: is set twice"),
        ("deck:\n  size: [poker\nseed: 1\n", ":2: .*Close the bracket"),
        ("- deck\n", ":1: expected lines"),
        ("version: 2\n", ":1: version"),
        ("art:\n  labels:\n    red9: x\n", ":3: art.labels.red9"),
        ("setups:\n  deal: shuffled\n  par: 5\n", ":3: setups.par: .*Lower setups.par"),
        (b"%PDF-1.4\0\1\2" + bytes(range(1, 200)), "is not a text file"),
    ],
)
def test_a_mistake_names_its_line_and_its_fix(tmp_path, text, message):
    with pytest.raises(printkit.InputError, match=message):
        config(source=saved(tmp_path, text))


def test_the_manifest_holds_a_config_that_loads_again(tmp_path, default_build):
    again = config(source=saved(tmp_path, json.dumps(default_build.manifest["config"])))
    assert again.resolved() == default_build.manifest["config"]


def test_an_override_is_named_as_one():
    assert refusal("paper=a44").startswith("--set: paper: ")


def test_setting_the_game_brings_its_own_preset_or_adapts_the_named_one():
    assert config("game=Big Small Same").resolved() == config(source="big-small-same").resolved()
    adapted = config("game=big-small-same", source="classroom").resolved()
    assert (adapted["theme"], adapted["class"]["size"], adapted["worksheets"]["topics"]) == (
        "mono",
        30,
        [],
    )
    assert "play.seating" in refusal(
        "game=big-small-same", "play.seating=facing", source="classroom"
    )


NO_OPERATORS = " ".join(f"deck.counts.{card}=0" for card in ("and", "or", "xor", "not"))


@pytest.mark.parametrize(
    ("source", "settings", "lead"),
    [
        ("default", "materials=deck,box deck.size=jumbo", "--set: deck.size: "),
        ("classroom", "materials=box class.size=2 deck.size=jumbo", "--set: deck.size: "),
        ("default", "materials=box paper=a5 deck.size=tarot", "--set: paper: "),
        ("default", "materials=mat setups.count=1 deck.size=400x400mm", "--set: deck.size: "),
        ("default", "materials=deck paper=60x60mm", "--set: paper: "),
        ("default", NO_OPERATORS, "--set: deck.counts: "),
        ("default", NO_OPERATORS.replace("=0", "=1", 1), "--set: deck.counts: "),
        ("default", "paper.size=a4", "--set: paper: "),
        ("default", "deck.counts.and.many=1", "--set: deck.counts.and: "),
        ("classroom", "worksheets.operators=not", "--set: worksheets.operators: "),
    ],
)
def test_the_setting_that_was_given_is_blamed(source, settings, lead):
    message = refusal(*settings.split(), source=source)
    assert message.startswith(lead)
    assert ".yaml" not in message


@pytest.mark.parametrize(
    ("text", "settings", "lead"),
    [
        ("paper: a4\ndeck: {size: jumbo}", [], "{file}:2: deck.size: "),
        ("paper: a4\ndeck: {size: poker}", ["deck.size=jumbo"], "--set: deck.size: "),
        ("paper: 100x100mm", ["printer.margin=4mm"], "{file}:1: paper: "),
    ],
)
def test_a_default_that_a_file_spells_out_is_not_blamed(tmp_path, text, settings, lead):
    file = saved(tmp_path, text)
    assert refusal("materials=box", *settings, source=file).startswith(lead.format(file=file))


@pytest.mark.parametrize(
    ("setting", "key", "message"),
    [
        ("paper=letter", "deck.bit_size", "30x30mm is not a usual size of card."),
        ("deck.size=tarot", "paper", "guide.pdf page 1 has text that runs off the page."),
    ],
)
def test_a_setting_that_is_no_cause_is_not_blamed(setting, key, message):
    problem = printkit.Problem(message, key)
    assert config(setting, source="classroom").located(problem) == problem


def test_no_preset_is_blamed_when_the_cause_is_unknown():
    problem = printkit.Problem("is too pale.", "theme")
    assert config(source="classroom").located(problem) == problem
