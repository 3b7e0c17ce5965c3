from support import (
    texts,
)


def test_every_card_carries_its_kit_and_hand_cards_only_on_the_face(whole_class):
    pages = texts(whole_class.contents["deck.pdf"])[6:12]
    assert [page.count("2 ☂") - page.count("Kit 2 ☂") for page in pages] == [24, 24, 16, 0, 16, 0]
