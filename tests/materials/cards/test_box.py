import pytest
from support import (
    MM,
    made,
    planned,
    refusal,
    texts,
    warnings_of,
)

from printkit.materials.cards.box import inside_of


def test_the_box_follows_the_cards_and_their_thickness():
    plan, _ = planned("materials=box", "deck.thickness=0.5mm", "deck.counts.and=8")
    inside = [side / MM for side in inside_of(plan.files[0])]
    assert inside == pytest.approx([65, 90.4, 31.5])
    assert (
        "60 cards in all"
        in texts(made("materials=box", "deck.counts.and=8").contents["labels.pdf"])[0]
    )
    assert "Choose larger paper" in refusal("materials=box", "deck.size=jumbo")


def test_a_box_says_what_it_is_too_small_to_show():
    build = made(
        "game=big-small-same",
        "materials=box",
        "play.level=arithmetic",
        "deck.size=20x20mm",
        "art.labels.back=''",
    )
    assert "cards in all" not in texts(build.contents["box.pdf"])[0]
    assert "deck.size: box.pdf: the box is too small for its list" in warnings_of(build)


def test_a_panel_goes_below_large_print_before_it_goes_blank():
    settings = (
        "game=big-small-same",
        "play.level=arithmetic",
        "deck.size=30x30mm",
        "art.labels.back=''",
    )
    build = made("materials=box", "theme=large-print", *settings)
    assert "84" in texts(build.contents["box.pdf"])[0]
