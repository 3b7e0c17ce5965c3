"""Where a phrase's twin in a second language is set."""

import pytest
from support import planned

from printkit.content.blocks import Paragraph
from printkit.content.groups import Row, Stack
from printkit.drawing.elements import Text
from printkit.language.twins import Pairing, twinned
from printkit.layout.typesetting import drawn, frame_for
from printkit.press.inspection import marks_of


@pytest.fixture(scope="module")
def paper():
    return planned("materials=deck")[1].paper


def phrase(second="Two", direction="ltr"):
    return twinned("One", second, Pairing("xx", direction, "ltr"))


def words_and_bars(paper, item, width=300):
    marks = list(marks_of(drawn(paper, item, width).elements))
    words = [mark for mark in marks if isinstance(mark.element, Text)]
    return words, len(marks) - len(words)


def test_a_word_with_two_translations_keeps_both(paper):
    for second in ("Jouer", "Coup"):
        words, _ = words_and_bars(paper, Stack([phrase(second)]))
        assert [each.element.text for each in words] == ["One", second]


@pytest.mark.parametrize(
    ("direction", "width", "beneath", "at_right"),
    [("ltr", 300, True, False), ("rtl", 300, False, True), ("rtl", 80, True, True)],
)
def test_a_twin_starts_from_its_own_side(paper, direction, width, beneath, at_right):
    (first, second), bars = words_and_bars(paper, phrase(direction=direction), width)
    assert (second.box.y > first.box.bottom) == beneath
    assert (first.box.x > width / 2, second.box.x > width / 2) == (False, at_right)
    assert bars == 1


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_a_captions_twin_is_beneath_it_with_no_bar_to_take_for_a_one(paper, direction):
    caption = phrase(direction=direction)
    for item in (Row([caption]), Paragraph(caption, align="end")):
        (first, second), bars = words_and_bars(paper, item)
        assert second.box.y > first.box.bottom
        assert abs(second.box.x - first.box.x) < paper.em
        assert bars == 0


def test_a_twin_is_never_smaller_than_the_pupil_may_have(paper):
    for style, size in ((paper, 11), (paper.enlarged, 18)):
        (_, second), _ = words_and_bars(style, phrase())
        assert second.element.size == pytest.approx(size, abs=0.1)


def test_a_page_cannot_end_between_a_short_paragraph_and_its_twin(paper):
    frame = frame_for(paper, paper.body.line_height * 10)
    assert len(frame.pieces(phrase())) == 1
    assert len(frame.pieces(phrase("Two " * 100))) == 2
