import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.errors import InputError
from printkit.games.central_processing import Deck, Setup, Table, decode, encode
from printkit.games.codes import ALPHABET

CODE = "01T9-21Q5-78TC-GAJR"
rows = st.integers(0, 255)


@st.composite
def setups(draw):
    deck = Deck.of(
        draw(st.dictionaries(st.sampled_from(["and", "red", "black3"]), st.integers(0, 9)))
    )
    cards = draw(st.permutations(deck.cards))
    return Setup(
        tuple(draw(st.lists(rows, min_size=1, max_size=3))),
        Table(
            draw(rows), draw(rows), draw(rows), draw(st.sampled_from(["facing", "side-by-side"]))
        ),
        draw(st.sampled_from([None, (cards[:6], cards[6:12])])),
        draw(st.sampled_from(["beginner", "advanced"])),
        deck,
    )


@given(setups())
def test_a_code_holds_the_whole_setup(setup):
    assert decode(encode(setup)) == setup


def test_a_printed_code_keeps_its_meaning():
    setup = decode(CODE)
    assert (setup.goals, setup.table) == ((0b01000001,), Table(0b00100111, 0b00010001, 0b01101110))
    assert setup.hands[0] == ("and", "or", "or", "not", "not", "red3")


def test_case_spaces_and_look_alikes_do_not_matter():
    assert decode("oLt9 2iq5–78tc gajr") == decode(CODE)


def test_every_single_slip_is_caught():
    text = CODE.replace("-", "")
    slips = {text[:n] + char + text[n + 1 :] for n in range(16) for char in (*ALPHABET, "")}
    slips |= {text[:n] + text[n + 1] + text[n] + text[n + 2 :] for n in range(15)}
    for slip in slips - {text}:
        with pytest.raises(InputError):
            decode(slip)
