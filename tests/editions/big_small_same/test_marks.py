"""What a child tells by shape alone: which card is the test card, and which dots make pairs."""

import pytest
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


def test_only_the_test_card_has_the_thick_edge(monkeypatch):
    plan, drawn = numbers_drawn(monkeypatch, "materials=setups", "setups={count: 1, aim: clear}")
    challenge = plan.setups[0].proved.challenge
    rows = [*((pile, "plain") for pile in challenge.piles), (challenge.tests, "test")]
    expected = [(n, "waiting" if k else top, False) for row, top in rows for k, n in enumerate(row)]
    assert drawn[-len(expected) :] == expected
    _, on_the_mat = numbers_drawn(monkeypatch, "materials=mat", "setups.count=1")
    assert {role for _, role, _ in on_the_mat} == {"plain"}


@pytest.mark.parametrize(("topic", "paired"), [("odd-even", True), ("bigger", False)])
def test_dots_are_in_pairs_where_a_sheet_speaks_of_pairs(monkeypatch, topic, paired):
    _, drawn = numbers_drawn(
        monkeypatch, "materials=worksheets", "play.level=basic", f"worksheets.topics={topic}"
    )
    assert {each for _, _, each in drawn} == {paired}
