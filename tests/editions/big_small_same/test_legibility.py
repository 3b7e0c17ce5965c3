"""Cards are large enough to count, and no example or mark can be read in two ways."""

from itertools import pairwise

import pytest
from infants_pages import Page, pages_of
from support import config, made, planned, questions_in, texts

from printkit.editions.big_small_same.paper.example import first_turn
from printkit.games.big_small_same.plays import CONDITIONS, Play
from printkit.layout.typesetting import drawn
from printkit.reading.lengths import MM

GAME = "big-small-same"


def challenges(*settings):
    return pages_of("setups.pdf", "materials=setups", "setups.count=4", *settings)[1]


def words_of(material, *settings):
    """The words of each page."""
    build = made(f"materials={material}", "setups.count=2", *settings, source=GAME)
    return texts(build.contents[f"{material}.pdf"])


def widths_of_test_cards(pages):
    return [card.box.width for page in pages for card in page.cards if card.role == "test"]


def test_large_print_has_cards_as_large_as_ordinary_print():
    usual, large = (widths_of_test_cards(challenges(*more)) for more in ([], ["theme=large-print"]))
    assert all(b >= max(a * 0.9, 20 * MM) for a, b in zip(usual, large, strict=True))


def test_cards_on_the_wordiest_slips_are_large_enough_for_dots():
    pages = challenges("setups.layout=slips", "play.level=arithmetic", "language=de")
    assert min(card.box.width for page in pages for card in page.cards) >= 11 * MM


def test_a_projected_position_gives_its_height_to_the_cards():
    plan, tools = planned("materials=setups", "setups={count: 1, par: 3}", source=GAME)
    paper, position = tools.paper.landscape, tools.game.setups.position
    view = drawn(paper, position(plan.setups[0].proved, 1, False), paper.width, 320)
    assert min(card.box.width for card in Page(view, paper).cards) >= 19 * MM


def test_the_test_cards_lie_above_three_piles_that_each_name_their_top():
    for page in challenges():
        (test,) = (card for card in page.cards if card.role == "test")
        below = [card for card in page.cards if card.box.y > test.box.bottom]
        assert sum(card.role == "plain" for card in below) == 3
        assert page.words().partition("For each play")[0].split().count("top") == 3


def test_a_die_challenge_has_faces_to_circle_and_no_rolling():
    file, (page,) = pages_of("setups.pdf", "materials=setups", "setups.count=1", "play.level=die")
    proved = file.setups[0].proved
    assert len(page.named("face")) == 3 * (proved.par + 1) + len(proved.challenge.hand)
    assert "Nobody rolls" in page.words() and "spend" not in page.words()


@pytest.mark.parametrize("level", ["tandem", "not", "sets", "arithmetic"])
def test_the_worked_turn_needs_its_levels_idea(level):
    turn = first_turn(config(f"play.level={level}", source=GAME).rules)
    test, showing = turn.before
    assert CONDITIONS[turn.play.signs] == level
    if level == "arithmetic":
        assert [Play(turn.play.signs[1:]).takes(n, test) for n in showing] != turn.taken
    else:
        assert turn.taken[showing.index(test)]


def test_both_sides_of_the_reference_say_the_worked_play():
    front, back = words_of("reference")
    said = f"not bigger than {first_turn(config(source=GAME).rules).before.test}"
    assert "one card or a pair" in front and said in front
    assert said in back.partition("What each play takes")[0]
    assert "written ==" in back and "white fish" in back


def test_arithmetic_follows_the_test_card_and_shows_its_sum():
    front, back = words_of("reference", "play.level=arithmetic")
    assert "> 1 +2" in front and "1 + 2 = 3" in front
    assert "> 4 +1 4 + 1 = 5 → bigger than 5" in back and "== 4 %2 4 % 2 = 0 → even" in back
    assert "C▲" in front.partition("Setting up")[2].partition("A turn")[0].replace(" ", "")


def test_the_key_says_what_the_wild_stands_for():
    key = " ".join(texts(made("materials=setups", source=GAME).contents["setups-key.pdf"]))
    assert "★ as" in key and not any(f"★{sign}" in key for sign in "<>=!")


def test_worksheet_signs_are_large_and_the_youngest_have_large_cards_well_apart():
    build = made("materials=worksheets", "worksheets.topics=best-play", source=GAME)
    runs = [run for each in questions_in(build.contents["worksheets.pdf"]) for run in each]
    assert min(run.size for run in runs if run.text in ("<", ">", "!")) >= 24
    build = made("materials=worksheets", "play.level=die", source=GAME)
    for runs in questions_in(build.contents["worksheets.pdf"]):
        numerals = [run for run in runs if run.text.isdigit()]
        # A 1 is narrow, and so starts up to 1 mm further along its card.
        assert all(b.left - a.left >= (18 - (a.text == "1")) * MM for a, b in pairwise(numerals))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_set_mats_have_a_title_and_a_margin_and_play_spaces_have_no_fish(paper):
    settings = "materials=mat", "setups.count=1", "play.level=sets", f"paper={paper}"
    _, (play, *sets, _) = pages_of("mat.pdf", *settings)
    assert len(play.named("test_fish")) == 1 and len(play.named("back")) >= 3
    for page in sets:
        assert "Sets" in page.words()
        assert min(min(mark.box.x, mark.box.y) for mark in page.marks) >= 10 * MM
