import pytest
from support import (
    MM,
    made,
    planned,
    refusal,
    texts,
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
