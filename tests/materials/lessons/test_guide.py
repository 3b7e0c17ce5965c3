from support import (
    made,
    texts,
)


def test_the_print_plan_lists_every_file_on_one_page(whole_class):
    plan = texts(whole_class.contents["guide.pdf"])[0]
    for file in whole_class.files[:-1]:
        counts = f" {file.pages} {file.sheets}" if file.sheets else ""
        assert f"{file.path}{counts} {file.advice}" in plan


def test_the_worked_play_uses_only_cards_of_the_deck():
    pages = texts(made("materials=guide", "deck.counts.xor=0").contents["guide.pdf"])
    play = " ".join(pages).partition("A worked play to project")[2]
    assert "into" in play and "XOR" not in play


def test_a_class_of_31_needs_at_most_100_sheets_and_6_of_keys(whole_class):
    files = whole_class.manifest["files"]
    assert sum(file["sheets"] for file in files if not file["optional"]) <= 100
    keys = [file for file in files if "-key" in file["path"]]
    assert len(keys) == 2 and not any(file["optional"] for file in keys)
    assert sum(file["sheets"] for file in keys) <= 6
    assert {file["path"] for file in files if file["optional"]} == {
        "mat.pdf",
        "hints.pdf",
        "box.pdf",
        "labels.pdf",
    }
