"""Questions and answer spaces, set with no game."""

import pytest
from support import MM, planned

from printkit.content.questions import (
    AnswerBox,
    AnswerLine,
    Cells,
    Digits,
    Exercise,
    Line,
    Question,
    Remark,
    Sum,
    choices,
)
from printkit.drawing.elements import Text
from printkit.layout.pages import PageRun, compose, compose_sparing
from printkit.layout.pieces import INSIDE
from printkit.layout.typesetting import frame_for
from printkit.press.inspection import marks_of

SUM = Sum([Line("Given", Digits("0011")), Line("Wanted", Cells("1100"))])


@pytest.fixture(scope="module")
def frame():
    paper = planned("materials=worksheets")[1].paper
    return frame_for(paper, paper.body_height)


def places(drawing):
    runs = (mark for mark in marks_of(drawing.elements) if isinstance(mark.element, Text))
    return {mark.element.text: mark.box for mark in runs}


@pytest.mark.parametrize(
    "answer", [Cells("0110"), AnswerBox("42"), AnswerLine("a long answer " * 6), Remark("or so")]
)
def test_an_answer_is_absent_unless_shown_and_takes_the_same_room(frame, answer):
    hidden, shown = (each.piece(answer) for each in (frame, frame._replace(answers=True)))
    assert places(shown.drawing) and not places(hidden.drawing)
    assert [hidden.at_most(h).size for h in (0, 99)] == [shown.at_most(h).size for h in (0, 99)]


def test_a_hidden_choice_is_not_told_by_its_mark(frame):
    first, second = (frame.piece(choices([("a", 1), ("b", 2)], [n])).drawing for n in (1, 2))
    assert first.elements == second.elements


def test_answer_spaces_suit_a_pencil_and_grow(frame):
    cell = frame.piece(Cells("1"))
    assert min(cell.drawing.size) >= 7 * MM
    assert cell.at_most(99).height > cell.drawing.height * 1.3
    assert min(frame.piece(AnswerBox("1", large=True)).drawing.size) >= 11 * MM - 0.01


def test_a_mirrored_sum_has_its_captions_at_the_right_and_its_bits_in_order(frame):
    usual, mirrored = (
        places(each.piece(SUM).drawing) for each in (frame, frame._replace(direction="rtl"))
    )
    assert usual["Given"].right < usual["0011"].x
    assert mirrored["Given"].x > mirrored["0011"].right


def test_captions_go_above_their_rows_where_there_is_no_room_beside(frame):
    drawing = frame.within(90).piece(SUM).drawing
    assert drawing.width <= 90
    assert places(drawing)["Given"].bottom <= places(drawing)["0011"].y


def test_an_example_shows_its_answer_and_keeps_with_the_first_question(frame):
    questions = [Question([SUM], number=number) for number in (None, 1, 2)]
    example, first, _ = frame.pieces(Exercise(questions, most=1))
    (stored,) = marks_of(example.drawing.elements)
    assert "1100" in places(stored.element.drawing) and "1100" not in places(first.drawing)
    assert example.cost > 1 and first.cost == INSIDE


def test_text_is_made_smaller_only_to_save_a_sheet(frame):
    def sizes(lines):
        run = PageRun(["line"] * lines, corner="")
        pages = compose_sparing(frame.style, run)
        texts = (mark.element for mark in marks_of(pages[0].elements))
        return len(list(compose(frame.style, run))), len(pages), next(texts).size

    assert [sizes(lines) for lines in (34, 67, 90)] == [(2, 2, 12), (3, 2, 11), (3, 3, 12)]
