from support import (
    made,
    texts,
)


def test_every_card_carries_its_kit_and_hand_cards_only_on_the_face(whole_class):
    pages = texts(whole_class.contents["deck.pdf"])[6:12]
    assert [page.count("2 ☂") - page.count("Kit 2 ☂") for page in pages] == [24, 24, 16, 0, 16, 0]


def test_a_long_class_name_does_not_cost_a_sheet_its_number():
    build = made("materials=deck", f"class.name={'Wednesday club ' * 25}")
    front, back, *_ = texts(build.contents["deck.pdf"])
    assert "sheet 1 of 7 · front" in front
    assert "sheet 1 of 7 · back" in back


def test_the_highest_kit_number_fits_its_mark_in_large_print():
    build = made("materials=deck", "theme=large-print", "deck={only: and, kit: 2000}")
    assert "2000" in texts(build.contents["reprint.pdf"])[0]
