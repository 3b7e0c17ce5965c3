import re
from collections import Counter

import pytest
from comparing import COMPARE, takes
from support import made, refusal, runs_of, saved, sheets, texts, warnings_of

from printkit.editions.big_small_same.paper import die
from printkit.games.big_small_same import LEVELS

GAME = "big-small-same"
EVERYTHING = "materials=deck,reference,setups,worksheets,mat,box,guide"


@pytest.mark.parametrize(
    ("settings", "cards"),
    [
        (["play.level=die"], 40),
        (["play.level=die", "deck.highest=5"], 20),
        (["play.level=basic"], 56),
        (["play.level=tandem"], 56),
        ([], 61),
        (["play.level=sets"], 61 + 3 + 3 + 10),
        (["play.level=arithmetic", "play.sets=5"], 61 + 5 + 5 + 10 + 7),
        (["play.level=arithmetic", "deck.add_to=sets"], 7),
        (["deck.add_to=basic"], 5),
        (["deck.counts={greater: 1, number: 2}"], 35),
    ],
)
def test_the_deck_holds_just_what_the_level_needs(settings, cards):
    build = made("materials=deck", "exports.formats=print-shop", *settings, source=GAME)
    (shop,) = (file for file in build.files if re.match(r"exports/.*pdf", file.path))
    assert shop.pages == 2 * cards
    assert ("die.pdf" in build.contents) == ("play.level=die" in settings)


def test_an_add_on_with_nothing_in_it_and_a_deck_with_no_play_are_refused():
    assert "adds no cards" in refusal("play.level=tandem", "deck.add_to=basic", source=GAME)
    assert "make no play" in refusal(
        "deck.counts={greater: 0, less: 0, equal: 0, wild: 0}", source=GAME
    )


def test_any_card_can_be_reprinted():
    build = made("materials=deck", "deck.only=[7, 2 x set_a, mod2]", source=GAME)
    front = texts(build.contents["reprint.pdf"])[0]
    assert (front.count("seven"), front.count("set A"), front.count("odd or even")) == (1, 2, 1)


def test_the_die_folds_shut_with_one_tab_to_each_seam():
    assert Counter(die.FACES.values()) == {"greater": 2, "less": 2, "equal": 2}
    # Folded, the cross's 14 edges meet in these pairs.
    seams = [(0, 7), (1, 2), (3, 6), (4, 5), (8, 11), (9, 10), (12, 13)]
    assert [die.EDGES[a][1] + die.EDGES[b][1] for a, b in seams] == [1] * 7


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_level_builds_cleanly_with_a_reference_of_one_sheet(level, paper):
    build = made(EVERYTHING, f"play.level={level}", f"paper={paper}", "setups.count=3", source=GAME)
    assert warnings_of(build) == ""
    _, page = texts(build.contents["reference.pdf"])
    assert "javaunmoradi.com" in page
    assert ("not bigger than 6" in page) == (level in LEVELS[3:])


def test_the_picture_table_picks_out_what_each_play_takes():
    build = made("materials=reference", "play.level=sets", source=GAME)
    _, runs = runs_of(build.contents["reference.pdf"], depth=2)
    starts = [
        n
        for n, run in enumerate(runs)
        if re.match("(not )?(bigger|smaller|the same).* 6", run.text) and runs[n + 1].text == "1"
    ]
    assert len(starts) == 8
    for start in starts:
        signs = [run.text for run in runs[start - 2 : start] if run.text in (*COMPARE, "!")]
        picked = [int(run.text) for run in runs[start + 1 : start + 11] if run.white]
        assert picked == [n for n in range(1, 11) if takes(signs, n, 6)]


def test_a_class_is_grouped_by_the_number_of_players():
    build = made(
        "class.size=14", "play.players=4", "materials=deck,mat", "play.level=die", source=GAME
    )
    assert sheets(build)["deck.pdf"] == 4 * 5
    assert sum(page.count("Tick each") for page in texts(build.contents["mat.pdf"])) == 16


def test_a_label_for_the_back_and_a_picture_for_a_set_reach_all_of_their_cards(tmp_path):
    square = saved(
        tmp_path,
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z"/></svg>',
        "a.svg",
    )
    settings = ("materials=[]", "exports.formats=svg", "play.level=sets")
    plain, changed = (
        made(*settings, *more, source=GAME).contents
        for more in ([], ["art.labels.back=Hi", f"art.images.set_a={square}"])
    )
    differing = {
        path[12:-4] for path in plain if path.endswith(".svg") and plain[path] != changed[path]
    }
    assert differing == {"number_back", "operation_back", "set_back", "set_a", "marker_a"}
