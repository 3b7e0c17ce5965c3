import pytest
from support import made, planned, saved, texts

from printkit.materials.cards.deck import _card
from printkit.press.inspection import marks_of


def test_every_card_carries_its_kit_and_hand_cards_only_on_the_face(whole_class):
    pages = texts(whole_class.contents["deck.pdf"])[6:12]
    assert [page.count("2 ☂") - page.count("Kit 2 ☂") for page in pages] == [0, 0, 16, 0, 16, 0]
    assert [page.count("Kit 2") - page.count("Kit 2 ☂") for page in pages] == [24, 24, 0, 0, 0, 0]


@pytest.mark.parametrize("theme", ["classic", "mono", "circuit", "large-print"])
@pytest.mark.parametrize("kit", [1, 10, 11, 40])
def test_a_bits_mark_is_no_bare_number_has_no_symbol_and_is_clear_of_the_lamp(theme, kit):
    settings = f"theme={theme}", f"deck={{only: bit, kit: {kit}, bit_size: 30x30mm}}"
    plan, tools = planned("materials=deck", *settings)
    (copies,) = plan.files[0].cards.batches[0].cards
    card = _card(copies, 0, tools)
    for face in (card.front, card.back):
        plate, words = marks_of(face.elements[-1].drawing.elements)
        assert words.element.text in (f"Kit {kit}", f"#{kit}")
        assert plate.box.right < face.width * 0.38  # where the base of the lamp starts


@pytest.mark.parametrize("theme", ["classic", "large-print"])
def test_the_highest_kit_number_fits_a_small_bit(theme):
    build = made(
        "materials=deck", f"theme={theme}", "deck={only: bit, kit: 2000, bit_size: 30x30mm}"
    )
    assert "#2000" in texts(build.contents["reprint.pdf"])[0]


def test_a_long_class_name_does_not_cost_a_sheet_its_number():
    build = made("materials=deck", f"class.name={'Wednesday club ' * 25}")
    front, back, *_ = texts(build.contents["deck.pdf"])
    assert "sheet 1 of 7 · front" in front
    assert "sheet 1 of 7 · back" in back


def test_the_highest_kit_number_fits_its_mark_in_large_print():
    build = made("materials=deck", "theme=large-print", "deck={only: and, kit: 2000}")
    assert "2000" in texts(build.contents["reprint.pdf"])[0]


@pytest.mark.parametrize("base", ["classic", "large-print"])
def test_a_themes_own_badge_is_on_both_sides_of_the_bits_and_on_the_hand_cards(tmp_path, base):
    badge = "layouts: {kit_badge: [{type: text, text: Z$number, size: 6pt, min_size: 6pt}]}"
    theme = saved(tmp_path, f"extends: {base}\n{badge}")
    build = made("materials=deck", "class.size=2", f"theme={theme}")
    assert " ".join(texts(build.contents["deck.pdf"])).count("Z1") == 24 * 2 + 32
