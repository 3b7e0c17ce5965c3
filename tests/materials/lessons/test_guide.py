from support import (
    made,
    texts,
)


def test_the_print_plan_lists_every_file_on_one_page(whole_class):
    plan = texts(whole_class.contents["guide.pdf"])[0]
    for file in whole_class.files[:-1]:
        assert f"{file.path} {file.pages} {file.sheets} {file.advice}" in plan


def test_the_worked_play_uses_only_cards_of_the_deck():
    pages = texts(made("materials=guide", "deck.counts.xor=0").contents["guide.pdf"])
    play = " ".join(pages).partition("A worked play to project")[2]
    assert "into" in play and "XOR" not in play
