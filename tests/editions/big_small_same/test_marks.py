"""What a child tells by shape alone: which card is the test card, and which dots make pairs."""

import pytest
from infants_pages import holds, pages_of
from support import planned

from printkit.editions.big_small_same.paper import pieces
from printkit.pipeline.drawing import draw


def numbers_drawn(monkeypatch, *settings):
    """The plan, and the value, role and pairing of each number card on its first file."""
    drawn, number = [], pieces.Pieces.number

    def noting(self, value, width, role="plain", dots=True, paired=False):
        drawn.append((value, role, paired and dots))
        return number(self, value, width, role, dots, paired)

    monkeypatch.setattr(pieces.Pieces, "number", noting)
    plan, tools = planned(*settings, source="big-small-same")
    list(draw(plan.files[0], tools).pages)
    return plan, drawn


def test_only_the_test_card_has_the_thick_edge():
    file, (page,) = pages_of("setups.pdf", "materials=setups", "setups={count: 1, aim: clear}")
    challenge = file.setups[0].proved.challenge
    for rows, top in ((challenge.piles, "plain"), ([challenge.tests], "test")):
        expected = [(n, "waiting" if k else top) for row in rows for k, n in enumerate(row)]
        assert holds([card[:2] for card in page.cards], expected)
    assert len(page.cards) == len(challenge.numbers)
    _, mats = pages_of("mat.pdf", "materials=mat", "setups.count=1")
    assert {card.role for page in mats for card in page.cards} == {"plain"}


@pytest.mark.parametrize(("topic", "paired"), [("odd-even", True), ("bigger", False)])
def test_dots_are_in_pairs_where_a_sheet_speaks_of_pairs(monkeypatch, topic, paired):
    _, drawn = numbers_drawn(
        monkeypatch, "materials=worksheets", "play.level=basic", f"worksheets.topics={topic}"
    )
    assert {each for _, _, each in drawn} == {paired}
