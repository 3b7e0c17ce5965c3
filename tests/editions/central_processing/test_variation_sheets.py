"""What the variations put on paper, and what their settings refuse."""

import re

import pytest
from support import config, made, refusal, rows_of_bits, texts, warnings_of

from printkit.games.central_processing.cards import HOUSE_OPERATORS

SHEETS = "materials=reference,setups,mat,guide"
EVERY_HOUSE_CARD = "deck.counts={" + ", ".join(f"{card}: 1" for card in HOUSE_OPERATORS) + "}"


def text_of(build, *names):
    pdfs = names or [name for name in build.contents if name.endswith(".pdf")]
    return " ".join(page for name in pdfs for page in texts(build.contents[name]))


@pytest.mark.parametrize(("players", "width"), [(1, 4), (2, 5), (3, 6), (4, 7)])
def test_a_sheet_shows_every_register_and_hand_at_the_games_length(players, width):
    build = made(SHEETS, f"play={{players: {players}, bits: {width}}}", "setups.count=2")
    assert not build.warnings
    seats = list("abcd"[:players])
    pages = texts(build.contents["setups.pdf"])
    for record, page in zip(build.manifest["setups"], pages, strict=True):
        assert list(record["hands"]) == [seat for seat in "abcd" if seat in record] == seats
        rows = [*record["goals"], *(record[name] for name in ("center", *seats))]
        assert {*map(len, rows)} == {width}
        assert {*rows} <= {*page.split()}
        held = (card for hand in record["hands"].values() for card in hand)
        for card in held:
            assert re.sub(r"(\d)", r" \1", card) in page.lower()
    everything = text_of(build)
    assert not rows_of_bits(everything)
    assert not re.search(rf"\beight\b|(Red|Black) {width + 1}", everything)
    assert {*re.findall(r"(\d+) bit cards", everything)} == {str((players + 1) * width)}
    assert not re.search(f"Player [{'ABCDE'[players:]}]", everything)


@pytest.mark.parametrize(
    ("players", "untrue"),
    [(1, "partner|together|take turns|fold back"), (3, "two players|your partner|both hands")],
)
def test_no_sheet_speaks_of_a_pair_where_there_is_none(players, untrue):
    pupils = "reference.pdf", "setups.pdf", "mat.pdf"
    assert re.search(untrue, text_of(made(SHEETS, "setups.count=1"), *pupils), re.IGNORECASE)
    text = text_of(made(SHEETS, "setups.count=1", f"play.players={players}"), *pupils)
    assert not re.findall(untrue, text.replace("Play it together with", ""), re.IGNORECASE)


def test_the_reference_has_each_house_cards_table_and_only_those_of_the_deck():
    settings = "materials=reference", "play.bits=5", "deck.immediates=11100"
    text = text_of(made(*settings, EVERY_HOUSE_CARD)).replace(" ", "")
    for name, results in {"NAND": "1110", "NOR": "1000", "XNOR": "1001"}.items():
        sums = zip(("00", "01", "10", "11"), results, strict=True)
        assert "".join(f"{x}{name}{y}={result}" for (x, y), result in sums) in text
    for name, moved in {"SHL": "bcde0", "SHR": "0abcd", "ROL": "bcdea", "ROR": "eabcd"}.items():
        assert f"{name}abcde→{moved}" in text
    assert "House11100" in text
    assert not re.search("NOR|SH[LR]|RO[LR]", text_of(made(*settings, "deck.counts.nand=1")))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_pack_asks_about_every_house_card(level):
    settings = "materials=worksheets", f"worksheets.level={level}", "deck.immediates=11110000"
    build = made(*settings, EVERY_HOUSE_CARD)
    asked = str([question["givens"] for question in build.manifest["worksheets"][0]["questions"]])
    for card in HOUSE_OPERATORS:
        assert f"'operator': '{card}'" in asked
    assert "'card': '11110000'" in asked


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("players", "width"), [(1, 8), (3, 5), (3, 8), (4, 6), (4, 8)])
def test_the_tables_beside_a_mat_are_never_shrunk(paper, players, width):
    settings = f"paper={paper}", f"play={{players: {players}, bits: {width}}}", "class.size=4"
    assert warnings_of(made(*settings, "materials=reference,mat", source="classroom")) == ""


def test_the_key_tells_the_teacher_which_cards_are_needed():
    settings = "materials=setups", "setups.count=1", "deck.counts.nand=2"
    said = "every win needs NAND and Red 3."
    assert said in text_of(made(*settings, "setups.uses=nand,red3"), "setups-key.pdf")
    assert "every win needs" not in text_of(made(*settings))


def test_ones_own_wording_wins_over_a_variations():
    settings = "materials=reference", "play.players=3"
    assert "3 players" in text_of(made(*settings))
    text = text_of(made(*settings, "text={reference.aim: Light the lamps.}"))
    assert "Light the lamps." in text and "3 players work" not in text


@pytest.mark.parametrize("written", ["00001111", "'0000 1111'", "0b0000_1111", "[00001111]"])
def test_an_immediate_keeps_its_leading_zeros_however_it_is_written(written):
    assert config(f"deck.immediates={written}").hand_cards.house == (("00001111", 1),)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("play.players=5", "play.players: expected a whole number from 1 to 4"),
        ("play.bits=3", "play.bits: expected a whole number from 4 to 8"),
        ("deck.immediates=1102", "expected 4 to 8 digits, each 0 or 1"),
        ("deck.immediates=1100", "1100 has 4 bits, and a register has 8"),
        ("play.bits=5 deck.counts.red7=2", "a game of 5 bits has no red7"),
        ("setups.uses=nnad", "Did you mean 'nand'"),
        ("setups.uses=11110000", "the deck has no 11110000. Add it in deck.immediates"),
        ("play.cards=standard play.players=3", "an ordinary deck has registers for two"),
        ("play.cards=standard deck.counts.rol=1", "an ordinary deck has no house cards"),
    ],
)
def test_a_variation_that_cannot_be_is_explained(settings, said):
    assert said in refusal(*settings.split())


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("play.bits=4", "4 bits are too few for setups that need all 4 players."),
        ("play.bits=7 deck.counts.shl=1 setups.uses=shl", "all 4 players and a shift."),
    ],
)
def test_a_teacher_is_told_when_setups_cannot_need_everyone(settings, said):
    settings = ["materials=setups", "setups.count=1", "play.players=4", *settings.split()]
    assert said in warnings_of(made(*settings))
    assert not made(*settings, "setups.teamwork=no").warnings
