import json
import shlex

import pytest
from support import run

VARIATIONS = [
    ["play.players=1", "play.bits=5"],
    ["play.players=4", "play.seating=side-by-side"],
    ["play={players: 3, bits: 6}", "deck.counts={nand: 2, shl: 1}", "deck.immediates=[111000]"],
]
CODE = "01T9-21Q5-78TC-GAJR"


def answer(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def overrides(settings):
    return [word for each in settings for word in ("--set", each)]


@pytest.mark.parametrize("settings", VARIATIONS)
def test_a_variation_solves_alike_from_its_code_and_from_flags(settings):
    dealt = answer("randomize", "--seed", 3, *overrides(settings))
    flags = [
        "--goal",
        dealt["goals"][0],
        "--center",
        dealt["center"],
        "--seating",
        dealt["seating"],
    ]
    for seat, hand in dealt["hands"].items():
        flags += [f"--{seat}", dealt[seat], f"--hand-{seat}", " ".join(hand)]
    for solved in (answer("solve", dealt["code"]), answer("solve", *flags)):
        assert (solved["par"], solved["hands"]) == (dealt["par"], dealt["hands"])
        assert solved["steps"][-1].keys() == {"play", "center", *dealt["hands"]}
        assert solved["steps"][-1]["center"] == dealt["goals"][0]
    said = run("solve", dealt["code"]).stdout
    assert all(f"{seat.upper()}'s register  {dealt[seat]}" in said for seat in dealt["hands"])
    assert answer("solve", *flags, "--after", dealt["solution"][0])["par"] == dealt["par"] - 1


@pytest.mark.parametrize("settings", VARIATIONS)
def test_a_variation_is_simulated_with_its_own_table(settings):
    def figures(*settings):
        found = answer("simulate", "--games", 8, *overrides(settings))
        return {key: each["value"] for key, each in found["series"]["shuffled"]["figures"].items()}

    varied = figures(*settings)
    assert 0 < varied["team_wins"] <= varied["winnable"] and varied != figures()


def test_flags_change_only_what_they_name_in_a_code():
    dealt, changed = answer("solve", CODE), answer("solve", CODE, "--hand-b", "xor", "--b", "0" * 8)
    assert changed["hands"] == {"a": dealt["hands"]["a"], "b": ["xor"]}
    assert (changed["center"], changed["b"]) == (dealt["center"], "00000000")


def test_a_challenge_solves_alike_from_its_code_and_from_flags():
    dealt = answer("randomize", "big-small-same", "--seed", 1, "--set", "play.level=sets")
    rows = {"tests": dealt["tests"], "hand": dealt["hand"], "level": [dealt["level"]]}
    rows |= {f"pile-{n}": pile for n, pile in enumerate(dealt["piles"], 1)} | dealt["sets"]
    rows |= {"collect": dealt["collect"]} if dealt["collect"] else {}
    flags = [f"--{key.replace('_', '-')}={' '.join(map(str, row))}" for key, row in rows.items()]
    assert dealt["sets"] and answer("solve", *flags) == answer("solve", dealt["code"])


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("--goal 1010 --center 0110 --a 01101", "--a: expected 4 digits"),
        ("--goal 1010 --center 0110 --a 0110 --c 1111", "--b: is missing"),
        ("--goal 1010 --center 0110 --a 0110 --b 1111 --hand-a xor", "--hand-b: is missing"),
        ("--goal 1010 --center 0110 --a 0110 --hand-a red7", "--hand-a: a game of 4 bits has no"),
        ("--goal 1010 --center 0110 --a 0110 --count red7=1", "--count: a game of 4 bits has no"),
        (f"{CODE} --c 11110000", "--c: this table has no player C"),
        (f"{CODE} --hand-b red3", "--hand-b: the hands hold 2 of Red 3, and the deck has 1"),
        (f"{CODE} --hand-a 'or or or or not not not'", "--hand-a: a hand holds at most 6"),
        (f"{CODE} --tests 4", "--tests: is no part of this game"),
        (f"{CODE} --after 'b: not center'", "--after: play 1, 'b: not center': NOT is not in B's"),
        ("--tests 11 --pile-1 2 --hand less", "--tests: expected a whole number from 1 to 10"),
        ("--tests 4 --pile-1 2 --hand 'set a'", "--set-a: set A is in the hand"),
        ("--tests 4 --pile-1 2 --hand not --level die", "--hand: level 'die' has no !"),
        ("--tests 4 --showing 2 --hand less --after less", "--showing: is for one turn"),
    ],
)
def test_a_mistake_names_its_flag(line, error):
    result = run("solve", *shlex.split(line))
    assert result.exit_code == 2 and f"error: {error}" in result.stderr
