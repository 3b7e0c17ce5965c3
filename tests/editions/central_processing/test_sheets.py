"""What is printed, read back from the PDFs."""

import pytest
from support import (
    made,
    pixels,
    reader,
    rows_of_bits,
    sheets,
    texts,
    xobjects,
)

import printkit


def spoken(card):
    return f"{card[:-1].title()} {card[-1]}" if card[-1].isdigit() else card.upper()


def test_the_default_kit(default_build):
    assert sheets(default_build) == {
        "deck.pdf": 7,
        "reference.pdf": 1,
        "setups.pdf": 12,
        "setups-key.pdf": 3,
    }
    assert default_build.warnings == ()
    assert [setup["par"] for setup in default_build.manifest["setups"]] == [2] * 4 + [3] * 4 + [
        4
    ] * 4


def test_two_runs_give_the_same_bytes(default_build):
    assert printkit.check().contents == default_build.contents
    assert made("seed=2").contents["setups.pdf"] != default_build.contents["setups.pdf"]


def test_the_deck_has_every_card_and_stores_each_face_once():
    pdf = made("materials=deck", "deck.copies=2").contents["deck.pdf"]
    text = " ".join(texts(pdf))
    for card in (f"{colour} {bit}" for colour in ("Red", "Black") for bit in range(1, 9)):
        assert text.count(card) == 2
    assert (text.count("OPERATOR"), text.count("IMMEDIATE")) == (32, 32)
    assert len(xobjects(pdf, "/Form")) == 2 + 4 + 16 + 1


def test_every_pdf_is_ready_for_a_printer(default_build):
    for file in default_build.files:
        pdf = default_build.contents[file.path]
        document = reader(pdf)
        assert document.metadata.title.startswith("Central Processing: ")
        assert document.viewer_preferences["/PrintScaling"] == "/None"
        two_sided = file.path != "setups.pdf"
        assert (document.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge") == two_sided
        assert not xobjects(pdf, "/Image")
        assert not xobjects(pdf, "/Type1")
        assert all("/FontFile2" in f["/FontDescriptor"] for f in xobjects(pdf, "/TrueType"))
        for number in range(file.pages):
            page = pixels(pdf, number)
            assert page.min() < 128
            assert (
                min(edge.min() for edge in (page[:13], page[-13:], page.T[:13], page.T[-13:]))
                == 255
            )


@pytest.mark.parametrize(
    "settings", [[], ["play.seating=side-by-side"], ["setups.goals=2"], ["setups.deal=shuffled"]]
)
def test_each_sheet_says_what_the_manifest_says(settings):
    build = made("materials=setups", "setups.count=3", "setups.par=3", *settings)
    for setup, page in zip(
        build.manifest["setups"], texts(build.contents["setups.pdf"]), strict=True
    ):
        shared = [*setup["goals"], setup["center"]]
        far = [row[::-1] for row in shared if setup["seating"] == "facing"]
        assert {*shared, *far, setup["a"], setup["b"]} <= set(rows_of_bits(page))
        assert setup["code"] in page
        assert f"Par {setup['par']}" in page
        for card in (card for hand in setup.get("hands", {}).values() for card in hand):
            assert spoken(card) in page
        assert " into " not in page


def test_the_key_shows_the_registers_after_every_play(default_build):
    key = " ".join(texts(default_build.contents["setups-key.pdf"]))
    for setup in default_build.manifest["setups"]:
        solution = key.split(setup["code"])[2].split("Hint 1")[0]
        rows = rows_of_bits(solution)
        assert rows[2:6] == [setup["a"], setup["center"], setup["center"][::-1], setup["b"]]
        assert len(rows) == 2 + 4 * (1 + setup["par"])
        assert rows[-3] == rows[0] == setup["goals"][0]
        for play in setup["solution"]:
            assert f"{play[0].upper()}: {play.split()[1].upper()}" in solution


def test_slips_share_a_page_and_standard_cards_go_by_rank():
    build = made("materials=setups", "setups.layout=slips", "play.cards=standard")
    text = " ".join(texts(build.contents["setups.pdf"]))
    assert sheets(build)["setups.pdf"] <= 4
    assert all(setup["code"] in text for setup in build.manifest["setups"])
    assert "J (XOR)" in text
    assert "♥" in text
    assert "Red" not in text


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize(("seating", "count"), [("facing", 3), ("side-by-side", 4)])
def test_slips_fit_on_letter_paper(language, seating, count):
    settings = f"setups={{layout: slips, count: {count}}}", f"play.seating={seating}"
    build = made("materials=setups", "paper=letter", f"language={language}", *settings)
    assert sheets(build)["setups.pdf"] == 1


def test_the_reference_sheet_teaches_the_whole_game(default_build):
    text = " ".join(texts(default_build.contents["reference.pdf"]))
    for part in ("Beginner rules", "Advanced rules", "Side by side", "Ford McDill", "jokers"):
        assert part in text
    assert {"00000011", "11000000"} <= set(rows_of_bits(text))


def test_beginners_setups_do_not_speak_of_the_stack():
    for rules in ("beginner", "advanced"):
        (page,) = texts(
            made("materials=setups", "setups.count=1", f"play.rules={rules}").contents["setups.pdf"]
        )
        assert ("stack" in page) == (rules == "advanced")
