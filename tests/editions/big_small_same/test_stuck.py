from random import Random

import pytest
from support import config

import printkit
from printkit.editions.big_small_same.paper.names import Names
from printkit.editions.big_small_same.settings import GAME
from printkit.editions.big_small_same.stuck.words import Reader
from printkit.games.big_small_same import LEVELS, Challenge, decode, encode, plays_from
from printkit.language.files import languages, load_catalogue
from printkit.themes.theme import Theme

HAND = ("greater", "less", "equal", "not", "wild", "set_a", "plus1", "minus2", "times2", "mod2")
TABLE = Challenge("arithmetic", ((2, 9), (4, 1), (8, 5)), (4, 6, 3), HAND, (("set_a", (2, 7)),))
SMALL = Challenge("basic", ((2,), (3,), (8,)), (6, 8), ("less", "equal", "greater"))


def legal(table):
    over = table.won or not table.tests
    return [] if over else [p for p in plays_from(table.hand, table.level) if table.taken_by(p)]


def brute_force(table):
    pars = [brute_force(table.after(play)) for play in legal(table)]
    return 0 if table.won else min((par + 1 for par in pars if par is not None), default=None)


@pytest.mark.parametrize("level", LEVELS)
def test_verdict_par_and_blame_agree_with_brute_force(level):
    random, verdicts = Random(level), set()
    for seed in range(12):
        settings = config(f"play.level={level}", "setups.par=3", f"seed={seed}", source=GAME)
        code = printkit.randomize(settings).data["code"]
        line, plays = [decode(code)], []
        while options := legal(line[-1]):
            plays.append(random.choice(options))
            line.append(line[-1].after(plays[-1]))
            pars = list(map(brute_force, line))
            data = printkit.solve(code, after=map(str, plays)).data
            assert data["par"] == pars[-1]
            assert data["lost_at"] == (pars.index(None) if None in pars else None)
            verdicts.add(data["verdict"])
    assert verdicts >= {"winnable", "lost"}


def test_the_play_that_lost_it_is_named():
    said = printkit.solve(encode(SMALL), after=["BIG", "small"]).text
    assert "Won in 2 plays" in said
    code = encode(Challenge("basic", SMALL.piles, (6, 1), SMALL.hand))
    said = printkit.solve(code, after=">").text
    assert "Play 1 (> against 6, taking 8) lost it. Before it, 2 plays would have won" in said


@pytest.mark.parametrize(
    ("written", "play"),
    [
        ("Smaller than 4", "less"),
        (">=", "greater equal"),
        ("≠", "not equal"),
        ("same BIG", "greater equal"),
        ("not in set A", "not set_a"),
        ("x2 ==", "times2 equal"),
        ("wild as less", "wild=less"),
        ("不大", "not greater"),
        ("\u2066＞＝\u2069 ٤", "greater equal"),
        ("1. wild=greater equal, against 4, takes 4 8", "wild=greater equal"),
    ],
)
def test_a_play_is_read_as_people_write_it(written, play):
    assert printkit.solve(encode(TABLE), after=written, limit=1).data["after"] == [play]


def test_a_letter_that_is_also_a_word_is_a_set_where_the_play_needs_one():
    reader = Reader(Names(Theme.of([]), load_catalogue(GAME, "pt"), "sets"))
    assert reader.play("não E contra 4 e pegue 8 e 9") == ["not", "set_e", "4", "8", "9"]
    assert reader.play("maior e igual") == ["greater", "equal"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("table", [TABLE, Challenge("die", TABLE.piles, (4,), SMALL.hand)])
def test_a_play_is_read_as_any_key_prints_it(language, table):
    names = Names(Theme.of([]), load_catalogue(GAME, language), table.level)
    for play in legal(table):
        taken = names.numbers(table.taken_by(play))
        printed = names.words("play.takes", play=names.play(play), test=4, taken=taken)
        data = printkit.solve(encode(table), after=printed, limit=1).data
        assert data["after"] == [str(play)], printed


@pytest.mark.parametrize("greater", ["BIG", "MAGGIORE", "MAIOR"])
def test_a_hand_keeps_set_e_where_e_means_and(greater):
    position = {"tests": "6", "showing": "2, 3, 8", "set_e": "2 3"}
    typed, plain = (
        printkit.solve(position=position | {"hand": hand}).text
        for hand in (f"{greater} E", "greater set_e")
    )
    assert typed == plain and "E" in plain


@pytest.mark.parametrize(
    ("table", "after", "reason"),
    [
        (SMALL, ["less", "equal", "greater"], "already won"),
        (Challenge("basic", SMALL.piles, (6,), SMALL.hand), ["<", ">"], "test cards have run out"),
        (SMALL, ["equal"], "takes nothing, and a play must take something. The test card is 6"),
        (SMALL, ["less", "less"], "< was already used, in play 1. The hand has >, =="),
        (SMALL, ["not less"], "level 'basic' has no !"),
        (SMALL, ["<="], "at level 'basic' a play is one card"),
        (SMALL, ["less than 8"], "the test card is now 6, not 8"),
        (SMALL, ["pass"], "nobody passes"),
        (SMALL, ["lses"], "Did you mean 'less'?"),
        (SMALL, ["6"], "no card in it"),
        (TABLE, ["plus2 less"], "+2 is not in the hand"),
        (TABLE, ["not"], "! is never played alone"),
        (TABLE, ["+1"], "+1 is never played alone"),
        (TABLE, ["> <"], "Only == joins another comparison"),
        (TABLE, ["< <"], "two cards of a play differ"),
        (TABLE, ["set a less"], "A set is played alone, or with !"),
        (TABLE, ["+1 not"], "An arithmetic card goes with one of"),
        (TABLE, ["not less equal"], "one card or two, not 3"),
        (TABLE, ["wild"], "say what the wild stands for"),
        (TABLE, ["wild as set a"], "never for A●"),
        (TABLE, ["wild=not wild=less"], "one wild at most"),
    ],
)
def test_an_illegal_play_is_told_why(table, after, reason):
    with pytest.raises(printkit.InputError) as caught:
        printkit.solve(encode(table), after=after)
    assert reason in str(caught.value) and f"play {len(after)}, '" in str(caught.value)


def test_an_ordinary_game_gets_its_takes_and_no_verdict_on_winning():
    position = {"tests": "6", "showing": "2, 3, 8", "hand": "< ==", "level": "tandem"}
    data = printkit.solve(position=position).data
    assert [(each["play"], each["takes"]) for each in data["options"]] == [
        ("less", [2, 3]),
        ("less equal", [2, 3]),
    ]
    assert (data["status"], data["par"], data["code"]) == ("unknown", None, None)
    assert "No play takes anything" in printkit.solve(position=position | {"hand": "=="}).text
