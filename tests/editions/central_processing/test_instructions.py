"""The sheets give every step, and speak only of the deck and the lesson that they are for."""

import re

import pytest
from support import made, planned, roster, rows_of_bits, texts

import printkit
from printkit.games.central_processing import decode, solve

EVERYTHING = "materials=deck,reference,setups,worksheets,mat,box,guide"


def words_of(build, path):
    return " ".join(texts(build.contents[path]))


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


@pytest.mark.parametrize("deal", ["hands", "shuffled"])
def test_each_way_to_start_is_whole_and_is_numbered_from_one(deal):
    text = words_of(made("materials=reference", f"setups.deal={deal}"), "reference.pdf")
    with_sheet, without = re.search(
        "Setting up (.*) Then choose who starts.* Setting up with no sheet (.*) With ordinary", text
    ).groups()
    dealing = "six cards listed" if deal == "hands" else "deal six each"
    assert (
        in_order(with_sheet, "1 Sit", "three registers", dealing, "pile")
        and "Toss" not in with_sheet
    )
    assert in_order(without, "1 Lay out", "goal", "Toss", "Shuffle the other 32", "pile")
    assert "draw until you hold six" in text and "This kit is for beginner rules and facing" in text


@pytest.mark.parametrize("layout", ["page", "slips"])
@pytest.mark.parametrize("large", ["", "yes"])
@pytest.mark.parametrize(
    ("settings", "steps"),
    [
        ([], ["Sit face to face", "six cards listed", "Shuffle the rest", "3 points", "2 points"]),
        (["setups.goals=2", "play.rules=advanced"], ["Shuffle the rest", "in order", "3 points"]),
        (
            ["play.cards=standard", "play.seating=side-by-side"],
            ["Face up is 1", "six cards listed"],
        ),
        (["setups.deal=shuffled"], ["Shuffle all 32", "deal six", "pile", "2 for up to"]),
    ],
)
def test_every_setup_has_every_step_and_a_score(tmp_path, layout, large, settings, steps):
    listed = roster(tmp_path, "Name,Large print", f"Al,{large}", "Bo,")
    build = made("materials=setups", "setups.count=2", f"setups.layout={layout}", listed, *settings)
    text = words_of(build, "setups.pdf")
    assert build.warnings == ()
    assert (
        len(re.findall("1 point for a win with any other card|only 1 if|1 for any other", text))
        == 2
    )
    assert in_order(text, *steps) and all(text.count(step) == 2 for step in steps)
    assert re.findall(r"for a win in (\d) plays", text) == [
        str(s["par"]) for s in build.manifest["setups"]
    ]


def test_other_cards_beat_par_which_is_why_they_do_not_score(default_build):
    for record in default_build.manifest["setups"][-4:]:
        setup = decode(record["code"])
        any_cards = type(setup)(setup.goals, setup.table)
        assert len(solve(any_cards).plays) < record["par"] == len(solve(setup).plays) == 4


@pytest.mark.parametrize(
    ("counts", "lacking"),
    [
        ("{xor: 0}", "XOR|⊕"),
        ("{not: 0}", "NOT"),
        ("{and: 0}", "AND"),
        ("{or: 0}", r"\bOR\b"),
        ("{red: 0}", "Red|Hearts"),
        ("{black3: 0}", "Black 3|Black 1–8"),
        ("{red: 0, black: 0}", "Red|Black|An immediate from|The immediates|Immediate:"),
    ],
)
def test_no_page_speaks_of_a_card_that_the_deck_lacks(counts, lacking):
    usual = (EVERYTHING, "setups.count=3")
    build = made(*usual, f"deck.counts={counts}")
    assert build.warnings == ()
    for file in build.files:
        assert re.findall(lacking, words_of(build, file.path)) == [], file.path
    assert re.search(lacking, words_of(made("materials=reference"), "reference.pdf"))


def test_the_playing_cards_to_take_are_those_of_the_deck():
    counts = "deck.counts={and: 1, xor: 0, red: 0, black4: 0, black6: 0}"
    text = words_of(made("materials=reference", counts), "reference.pdf")
    assert (
        "The other 15 cards: the 9 for AND (one card), the 10 for OR (4 cards) and the Q for NOT (4 cards)"
        in text
    )
    assert "Spades A–3, 5 and 7–8 are Black 1–3, 5 and 7–8." in text
    more = made("materials=reference", "deck.counts.xor=5")
    assert "ordinary playing cards" not in words_of(more, "reference.pdf")


def test_the_class_predicts_a_play_that_it_cannot_look_up(whole_class):
    plan, _ = planned("materials=reference,guide", source="classroom")
    on_reference, projected = (file.example for file in plan.files)
    assert projected.setup.table != on_reference.setup.table
    pages = texts(whole_class.contents["slides.pdf"])[1:5]
    tables = (
        projected.setup.table,
        *printkit.central_processing.replay(projected.setup, projected.solution),
    )
    for page, table in zip(pages, tables, strict=True):
        rows = [f"{row:08b}" for row in (*projected.setup.goals, table.center, table.a, table.b)]
        assert rows_of_bits(page) == rows
    assert ["What will" in page for page in pages] == [True, True, True, False]


def test_the_lesson_teaches_what_its_worksheet_and_ticket_ask(whole_class):
    lesson = texts(whole_class.contents["guide.pdf"])[1]
    assert "XOR flips a bit where the mask has 1" in lesson and "beyond this lesson" not in lesson
    assert "AAP-2.F" in lesson and "AAP-2.E" not in lesson
    for sheet in whole_class.manifest["worksheets"]:
        topics = [question["topic"] for question in sheet["questions"]]
        assert topics[-3:] == ["masks", "apply", "missing-operator"] and "binary" not in topics


def test_the_guide_owns_up_to_topics_that_it_does_not_teach():
    settings = (
        "materials=worksheets,guide",
        "worksheets={topics: [gates, masks], exit_ticket: no}",
    )
    lesson = words_of(made(*settings), "guide.pdf")
    assert "their examples first: Gate diagrams." in lesson and "exit ticket" not in lesson


@pytest.mark.parametrize(("topics", "decimal"), [("apply", False), ("binary,apply", True)])
def test_decimal_is_asked_only_where_it_is_practised(topics, decimal):
    build = made("materials=worksheets", "worksheets.level=3", f"worksheets.topics={topics}")
    assert ("In decimal" in words_of(build, "worksheets.pdf")) == decimal


@pytest.mark.parametrize(
    ("topic", "told"),
    [
        ("missing-operator", "Circle two operators"),
        ("other-seat", "plays on the center"),
        ("apply", "the second"),
    ],
)
def test_level_3_has_its_own_instructions_on_the_sheet_and_the_ticket(topic, told):
    for level, times in ((2, 0), (3, 4)):
        build = made("materials=worksheets", f"worksheets={{topics: {topic}, level: {level}}}")
        assert words_of(build, "worksheets.pdf").count(told) == times


@pytest.mark.parametrize("deal", ["hands", "shuffled"])
def test_hints_after_a_shuffle_own_that_the_cards_may_be_missing(deal):
    build = made("materials=mat", "setups.count=1", f"setups.deal={deal}")
    assert ("If you lack such cards" in words_of(build, "hints.pdf")) == (deal == "shuffled")
