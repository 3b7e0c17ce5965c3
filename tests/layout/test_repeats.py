"""What is set once and used again must never stand in for something that only looks the same."""

from reading_pages import pages_of, runs

from printkit.content.blocks import Heading, Paragraph, Table
from printkit.content.groups import Columns, PageBreak, Step
from printkit.drawing.text import Phrase
from printkit.layout.books import Book, compose_book
from printkit.layout.typesetting import frame_for


def test_equal_blocks_share_one_drawing(paper):
    frame = frame_for(paper, 500)
    first, second, other = (frame.piece(Step(n, [Columns(["a", "b"])])) for n in (1, 1, 2))
    assert first.drawing is second.drawing is not other.drawing


def test_phrases_that_differ_only_in_bold_are_set_apart(paper):
    for block in (Paragraph, lambda text: Step(None, [text]), lambda text: Table([], [[text]])):
        (page,) = pages_of(paper, *(block(Phrase(("same", bold))) for bold in (False, True)))
        plain, bold = (run.element.font for run in runs(page) if run.element.text == "same")
        assert plain is not bold


def test_a_chapter_s_heading_may_come_again_inside_it(paper):
    chapter = [Heading("Again"), "text", PageBreak(), Heading("Again"), "more"]
    assert compose_book(paper, Book([chapter], lambda _: "", 0, 2)).starts == [1]
