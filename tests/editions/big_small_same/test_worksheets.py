"""Each question is read from the key's PDF and worked afresh."""

from itertools import groupby

import pytest
from comparing import takes, worked_out
from support import config, made, questions_in

from printkit.games.big_small_same import LEVELS
from printkit.games.big_small_same.topics import TOPICS

GAME = "big-small-same"


def test_worksheets_follow_the_level_unless_told():
    assert [config(f"play.level={each}", source=GAME).worksheets.level for each in LEVELS] == [
        1,
        2,
        2,
        2,
        3,
        3,
    ]
    assert config("play.level=die", "worksheets.level=2", source=GAME).worksheets.level == 2


def sets_above(runs):
    """Each set that is shown with its two members, and the runs that follow."""
    runs, sets = [run for run in runs if run.text not in "●■"], {}
    runs = [run._replace(text=run.text.strip("●■")) for run in runs]
    while runs[0].text in ("A", "B", "set A", "set B"):
        sets[runs[0].text], runs = numbers(runs[1:3]), runs[3:]
    return sets, runs


def plays_in(runs):
    """Signs in their plays, each of which is one figure."""
    return [list(play) for _, play in groupby(runs, lambda run: run.within("figure"))]


def numbers(runs, ringed=None):
    return [int(run.text) for run in runs if run.text.isdigit() and ringed in (None, run.ringed)]


def signs_in(runs):
    return [run for run in runs if not run.text.isdigit() and run.text != "?"]


def check_bigger(runs, level, pick=max):
    (right,), wrong = (
        [worked_out(run.text) for run in runs if run.ringed == each] for each in (True, False)
    )
    assert right == pick(right, *wrong) and right not in wrong and len(wrong) == 1 + (level == 3)


def check_smaller(runs, level):
    check_bigger(runs, level, min)


def check_takes(runs, level):
    sets, runs = sets_above(runs)
    *cards, test = numbers(runs)
    # Read as it lies: a card, the comparison, the test card, and then what changes that.
    split = max(n for n, run in enumerate(runs) if run.text.isdigit())
    before, after = ([run.text for run in signs_in(part)] for part in (runs[:split], runs[split:]))
    assert not any(char.isdigit() for sign in before for char in sign)
    signs = after + before
    assert numbers(runs, True) == [card for card in cards if takes(signs, card, test, sets)] != []


def check_best_play(runs, level):
    sets, runs = sets_above(runs)
    *cards, test = numbers(runs)
    scores = [
        (sum(takes([r.text for r in play], card, test, sets) for card in cards), play[0].ringed)
        for play in plays_in(signs_in(runs))
    ]
    assert len(scores) in (2, 3)
    assert [ringed for _, ringed in scores] == [score == max(scores)[0] for score, _ in scores]
    assert sum(ringed for _, ringed in scores) == 1


def check_missing_sign(runs, level):
    (sign,) = (run.text for run in runs if run.written or run.ringed)
    left, right = (worked_out(run.text) for run in runs if run.text[0].isdigit())
    assert takes([sign], left, right)


def check_odd_even(runs, level):
    if level == 1:
        assert [run.text for run in runs if run.ringed] == [("even", "odd")[numbers(runs)[0] % 2]]
    elif "%" not in runs[0].text:
        odd = "odd" in [run.text for run in runs]
        assert numbers(runs, True) == [n for n in numbers(runs) if n % 2 == odd]
    else:
        assert numbers(runs) == [worked_out(runs[0].text.rstrip("="))]


def check_not_equivalents(runs, level):
    if "is the same as" not in [run.text for run in runs]:
        check_takes([run for run in runs if run.within("figure")], level)
        return
    runs = [run for run in runs if not run.text.startswith(("Circle", "takes", "same", "numbers"))]

    def taken(signs, test):
        return [n for n in range(-5, 20) if takes([run.text for run in signs], n, int(test.text))]

    *given, test, words = runs[:4]
    assert words.text == "is the same as"
    if level == 2:
        plays = plays_in(runs[4:])
        right = [taken(play, test) == taken(given, test) for play in plays]
        assert [play[0].ringed for play in plays] == right and sorted(right) == [0, 0, 1]
    else:
        assert taken(runs[4:-1], runs[-1]) == taken(given, test)


def check_sets(runs, level):
    digits = [run for run in runs if run.text.isdigit()]
    drawn, choices = digits[: len(digits) // 2], digits[len(digits) // 2 :]
    task = "".join(run.text for run in runs if not run.within("figure")).replace(" ", "").strip("?")
    left = [run for run in runs[: runs.index(drawn[0])] if run.text.startswith("A")][-1].left
    ems = {int(run.text): (run.left - left) / run.size for run in drawn}
    a, b = ({n for n, x in ems.items() if low < x < low + 7.2} for low in (0, 4.6))
    answers = {
        "inA●": a,
        "inB■": b,
        "notinA●": {*ems} - a,
        "notinB■": {*ems} - b,
        "inbothsets": a & b,
    }
    answers |= {"inA●orB■,orboth": a | b, "inA●butnotinB■": a - b, "inneitherset": {*ems} - a - b}
    assert numbers(choices, True) == sorted(answers[task.removeprefix("Whichare")])


@pytest.mark.parametrize(
    ("topic", "game_level"),
    [(topic, "arithmetic") for topic in TOPICS]
    + [(topic, "sets") for topic in ("bigger", "takes", "best-play", "odd-even")],
)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_key_answers_the_questions_as_printed(topic, game_level, level):
    settings = f"worksheets={{topics: {topic}, level: {level}, versions: 20, exit_ticket: no}}"
    build = made("materials=worksheets", f"play.level={game_level}", settings, source=GAME)
    questions = questions_in(build.contents["worksheets-key.pdf"])
    assert len(questions) == 60
    for runs in questions:
        globals()[f"check_{topic.replace('-', '_')}"](runs, level)
    pupils = questions_in(build.contents["worksheets.pdf"])
    assert not any(run.written or run.ringed for runs in pupils for run in runs)
    for asked, keyed in zip(pupils, questions, strict=True):
        places = [(run.text, run.left, run.bottom) for run in keyed if not run.written]
        assert [(run.text, run.left, run.bottom) for run in asked] == places
        for run in asked:
            assert run.within("chosen") is None
            told = run.within("figure")
            said = {"!": "not", "?": "Whatgoeshere?"}.get(run.text, run.text.replace(" ", ""))
            assert told is None or said in "".join(told.split()) + "A●B■"
