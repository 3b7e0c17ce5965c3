"""The pictures tell the truth, mark just what changes, and fill their pages."""

import operator
import re
from collections import Counter

import pytest
from infants_pages import Page, holds, pages_of
from support import config, made, planned, texts, warnings_of

from printkit.editions.big_small_same.paper.example import first_turn, outcome
from printkit.games.big_small_same import LEVELS
from printkit.games.big_small_same.challenges import replay
from printkit.layout.typesetting import drawn

GAME = "big-small-same"


def reference(*settings):
    return pages_of("reference.pdf", "materials=reference", *settings)[1]


@pytest.mark.parametrize("win", ["most", "sequence"])
def test_the_front_of_the_die_sheet_has_no_words_but_its_title(win):
    front, back = reference("play.level=die", f"play.win={win}")
    assert re.sub(r"[\d ]+$", "", front.words()) == "Big, Small, Same"
    assert front.named("cup") and front.named("tick") and front.named("cross")
    assert "Roll for BIG" in back.words()


@pytest.mark.parametrize("level", LEVELS)
def test_the_pictured_turn_frames_what_is_taken_and_flips_what_is_new(level):
    front, _ = reference(f"play.level={level}")
    turn = first_turn(config(f"play.level={level}", source=GAME).rules)
    test, showing = turn.before
    fits = [turn.play.takes(value, test, turn.sets) for value in showing]
    assert sorted(fits) == [False, True, True]
    verdicts = [mark.element.drawing.name == "tick" for mark in front.named("tick", "cross")]
    assert holds(verdicts, fits)
    taken = [n for n, fit in zip(showing, fits, strict=True) if fit]
    assert [card.value for card in front.cards if card.marked] == taken
    assert len(front.changes) == len(taken)
    # One in setting up, one for the test card, and one for each card taken.
    assert len(front.named("hop")) == 2 + len(taken)


@pytest.mark.parametrize("level", ["die", "basic", "tandem", "not"])
def test_the_back_marks_the_numbers_that_each_play_takes(level):
    _, back = reference(f"play.level={level}")
    rules = [operator.gt, operator.lt, operator.eq, operator.ge, operator.le]
    rules += [operator.le, operator.ge, operator.ne]
    count = {"tandem": 5, "not": 8}.get(level, 3)
    wanted = [(n, rule(n, 6)) for rule in rules[:count] for n in range(1, 11)]
    assert [(card.value, card.marked) for card in back.cards] == wanted


@pytest.mark.parametrize(
    "settings",
    [
        ["play.level=die", "deck.highest=5", "deck.counts.number=1"],
        ["deck.highest=5", "deck.counts={number: 1, greater: 0, less: 0, wild: 0, not: 0}"],
        ["play.level=sets", "deck.counts={greater: 0, less: 0, equal: 0, wild: 0}"],
        ["play.level=arithmetic", "deck.counts={greater: 0, less: 0, equal: 0, set: 0}"],
    ],
)
def test_the_example_of_an_odd_deck_has_only_its_cards(settings):
    rules = config("materials=reference", *settings, source=GAME).rules
    turn, deck = first_turn(rules), rules.deck
    assert Counter([turn.before.test, *turn.before.showing]) <= Counter(deck.numbers)
    assert deck.level == "die" or Counter(turn.hand) <= Counter(deck.operations)
    assert {card.value for page in reference(*settings) for card in page.cards} <= {*deck.values}


@pytest.mark.parametrize("win", ["most", "sequence"])
def test_the_pictured_winner_has_won(win):
    held, (winner,) = outcome(config(f"play.win={win}", source=GAME).rules)
    if win == "most":
        assert len(held[winner]) > len(held[1 - winner]) and sum(map(len, held)) == 30
    else:
        assert len({*held[winner]}) == 10 > len({*held[1 - winner]})


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("language", "paper"), [("de", "letter"), ("fr", "letter"), ("es", "letter"), ("en", "a4")]
)
def test_the_reference_fills_both_sides_with_the_whole_turn_in_front(level, language, paper):
    front, back = reference(f"play.level={level}", f"language={language}", f"paper={paper}")
    assert max(front.bare, back.bare) < 0.25
    assert sum(card.marked for card in front.cards) == 2


@pytest.mark.parametrize("layout", ["page", "slips"])
@pytest.mark.parametrize("aim", ["clear", "collect"])
def test_a_challenge_opens_with_its_aim_and_keeps_jargon_to_its_footer(layout, aim):
    settings = f"setups={{count: 1, par: 3, aim: {aim}, layout: {layout}}}"
    file, (page,) = pages_of("setups.pdf", "materials=setups", settings)
    (setup,), (target,) = file.setups, page.named("target")
    beside = [card.value for card in page.cards if card.box.y < target.box.bottom]
    assert beside == sorted(setup.proved.challenge.wanted or ())
    assert bool(page.named("broom")) == (aim == "clear")
    assert len(page.named("step")) == setup.par + 1  # one more play still scores
    for term in (setup.code, "Par", "difficulty", "level"):
        assert term in page.words(footer=True) and term not in page.words()


def test_the_key_marks_what_each_play_takes():
    file, pages = pages_of("setups-key.pdf", "materials=setups", "play.level=arithmetic")
    wanted = []
    for proved in (setup.proved for setup in file.setups):
        tables = replay(proved.challenge, proved.solution)
        for table, play in zip(tables, proved.solution, strict=False):
            wanted += [(n, "plain", n in table.taken_by(play)) for n in table.showing]
            wanted.append((table.tests[0], "test", False))
    assert [card[:3] for page in pages for card in page.cards] == wanted
    assert len(pages) <= 4


def test_a_projected_position_fills_its_width_and_marks_the_last_play():
    plan, tools = planned("materials=setups", "setups={count: 1, par: 3}", source=GAME)
    proved, paper = plan.setups[0].proved, tools.paper.landscape
    tables = replay(proved.challenge, proved.solution)
    for plays, table in enumerate(tables):
        view = drawn(paper, tools.game.setups.position(proved, plays, False), paper.width, 450)
        page, before, play = Page(view, paper), tables[plays - 1], proved.solution[plays - 1]
        gone = [*before.taken_by(play), before.tests[0]] if plays else []
        assert sorted(card.value for card in page.cards if card.marked) == sorted(gone)
        assert sum(map(page.marked, page.named("operation"))) == len(play.cards) * bool(plays)
        assert [card.value for card in page.cards if card.role == "test"] == [*table.tests[:1]]
        assert view.width == pytest.approx(paper.width) and page.bare < 0.25


@pytest.mark.parametrize(("sets", "players", "size"), [(1, 1, "poker"), (4, 3, "mini")])
def test_the_mats_and_strips_fill_their_pages(sets, players, size):
    settings = f"play={{level: sets, sets: {sets}, players: {players}}}", f"deck.size={size}"
    _, pages = pages_of("mat.pdf", "materials=mat", "setups.count=1", *settings)
    assert max(page.bare for page in pages) < 0.25
    assert [card.value for card in pages[-1].cards] == [*range(1, 11)] * players


@pytest.mark.parametrize("level", ["die", "arithmetic"])
def test_large_print_says_all_that_ordinary_print_does(level):
    def words(*settings):
        wanted = "materials=reference,setups", "setups.count=1", "language=de"
        build = made(*wanted, f"play.level={level}", *settings, source=GAME)
        assert warnings_of(build) == ""
        pages = (
            p for name in ("reference", "setups") for p in texts(build.contents[f"{name}.pdf"])
        )
        # The reader joins a pile's upright tab to the word before it.
        pages = (page.replace("oben", " oben") for page in pages)
        return {word for page in pages for word in page.split() if word.strip(".,:").isalpha()}

    usual = words()
    for paper in ("letter", "a5"):
        assert usual - words("theme=large-print", f"paper={paper}") == set()


def test_ones_own_labels_and_colours_reach_the_pictures():
    own = "play.level=die", "art.labels.greater=Whale", "art.colors.greater=darkred"
    _, back = reference(*own)
    faces = [mark.element.drawing for mark in back.named("face")]
    assert "Whale" in back.words() and "BIG" not in back.words()
    assert faces[0].elements[0].stroke.color == (139, 0, 0)
