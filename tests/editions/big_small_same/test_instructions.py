"""The sheets give every step, and speak only of the level that they are for."""

import re

import pytest
from support import made, planned, texts

from printkit.games.big_small_same import LEVELS
from printkit.games.big_small_same.plays import CONDITIONS, Play
from printkit.resources import TEMPLATES

GAME = "big-small-same"
EVERYTHING = "materials=deck,reference,setups,worksheets,mat,guide"
JOINS = {"basic": "==|[<>]", "not": "!|★", "sets": "[Mm]ember|●", "arithmetic": r"%|[+−×] ?\d"}


def words_of(build, path):
    return " ".join(texts(build.contents[path]))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("pupils_level", [1, 2, 3])
def test_no_page_has_a_later_levels_sign_or_one_that_is_not_the_games(level, pupils_level):
    settings = (f"play.level={level}", f"worksheets.level={pupils_level}", "setups.count=3")
    build = made(EVERYTHING, *settings, source=GAME)
    later = [signs for first, signs in JOINS.items() if LEVELS.index(first) > LEVELS.index(level)]
    for file in build.files:
        # The guide's first page is for the printer, and its vocabulary is for the teacher.
        pages = texts(build.contents[file.path])[2 * (file.path == "guide.pdf") :]
        assert re.findall("|".join(["[‹›«»]|[Rr]everse", *later]), " ".join(pages)) == [], file.path


def test_the_web_page_has_nothing_that_looks_like_a_sign():
    page = TEMPLATES.parent / "printkit" / "web" / "static" / "index.html"
    assert re.findall("[‹›]", page.read_text("utf-8")) == []


@pytest.mark.parametrize("level", LEVELS[2:])
@pytest.mark.parametrize("pupils_level", [1, 2, 3])
def test_the_sheet_and_its_ticket_practise_the_levels_own_rule(level, pupils_level):
    settings = (f"play.level={level}", f"worksheets.level={pupils_level}", "class.size=4")
    plan, _ = planned("materials=worksheets", *settings, source=GAME)
    for pack in plan.packs:
        plays = [each.givens["play"] for each in pack.version.questions if each.topic == "takes"]
        own = [CONDITIONS[Play.parse(play).signs] == level for play in plays]
        assert own == [True, False, True, True]


def test_a_set_question_turns_on_the_test_cards_number_and_says_so():
    build = made("materials=worksheets", "play.level=sets", "worksheets.topics=takes", source=GAME)
    first = build.manifest["worksheets"][0]["questions"][0]["givens"]
    assert first["sets"] and first["test"] in first["cards"]
    assert "and the test card's number too" in words_of(build, "worksheets.pdf")


@pytest.mark.parametrize("layout", ["page", "slips"])
def test_a_challenge_gives_the_rule_of_each_card_in_its_hand(layout):
    build = made(
        "materials=setups", "play.level=arithmetic", f"setups.layout={layout}", source=GAME
    )
    rules = {
        "set_": "test card's number too",
        "mod2": "0 if even",
        "wild": "★ stands for",
        "plus|minus|times": "changes the test card",
    }
    sheets = re.split("For each play", words_of(build, "setups.pdf"))[1:]
    for record, sheet in zip(build.manifest["setups"], sheets, strict=True):
        how = sheet.partition("Score 3 points in")
        assert how[2].startswith(f" {record['par']} plays")
        for cards, rule in rules.items():
            assert (rule in how[0]) == bool(re.search(cards, " ".join(record["hand"])))


def test_the_cards_to_collect_are_pictured_and_are_never_a_bare_number():
    build = made("materials=setups", "play.level=die", "setups.aim=collect", source=GAME)
    for record, page in zip(
        build.manifest["setups"], texts(build.contents["setups.pdf"]), strict=True
    ):
        pictured = re.search(r"Collect a card like .*? plays?\. ([\d ]+) T", page)[1]
        assert pictured.split() == list(map(str, record["collect"]))
    assert not re.search(r"Collect \d", words_of(build, "setups-key.pdf"))


@pytest.mark.parametrize(("level", "sets"), [("die", False), ("not", False), ("sets", True)])
def test_the_reference_shuffles_every_pile_and_places_the_set_cards(level, sets):
    text = words_of(
        made("materials=reference", f"play.level={level}", source=GAME), "reference.pdf"
    )
    shuffled = re.findall(r"Shuffle the (\w+) cards", text)
    assert shuffled == ["number", *["member"] * sets, *["operation"] * (level != "die")]
    assert ("set cards go with the operation cards" in text) == sets
    assert "Choose who starts" in text


def test_the_reference_follows_the_decks_counts():
    counts = "deck.counts={less: 0, wild: 0, greater: 9, not: 1, number: 2}"
    text = words_of(made("materials=reference", counts, source=GAME), "reference.pdf")
    assert "2 each of the ace" in text and "9 hearts for >, 2 diamonds for == and one club" in text
    assert not re.search("★|<|smaller", text)


def test_the_not_card_says_everything_else():
    build = made("materials=deck", "deck.only=not", source=GAME)
    assert "everything else" in words_of(build, "reprint.pdf")


@pytest.mark.parametrize(
    ("level", "spent", "taught"),
    [
        ("die", "one of your die faces.", "the same. Project"),
        ("basic", "one card of your hand.", "==. Project"),
        ("tandem", "two that go together", "The card == can go with > or <"),
        ("sets", "For each play", "outside it. A set takes its two members"),
    ],
)
def test_challenges_and_the_lesson_explain_the_levels_plays(level, spent, taught):
    build = made("materials=setups,guide", f"play.level={level}", "setups.count=3", source=GAME)
    assert words_of(build, "setups.pdf").count(spent) == 3
    assert taught in words_of(build, "guide.pdf")


def test_a_cards_word_is_quoted_where_it_would_negate_the_sentence():
    build = made("materials=worksheets", "worksheets.level=1", "language=es", source=GAME)
    assert "Con «no», tapa" in words_of(build, "worksheets.pdf")
