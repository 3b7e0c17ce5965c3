import pytest
from support import made, planned, sheets, texts

from printkit.drawing.color import WHITE
from printkit.drawing.elements import Text
from printkit.layout.nets import CUT
from printkit.pipeline.drawing import draw
from printkit.press.crowding import bare_share
from printkit.press.inspection import marks_of

ROOMY = "printer.save_paper=no", "deck.bit_size=tile"
"""The bits then have a sheet of their own, with room for the slip."""


def pages_of(path, *settings, source=None):
    plan, tools = planned(*settings, source=source)
    (file,) = (file for file in plan.files if file.path == path)
    return list(draw(file, tools).pages)


def bare(page):
    return bare_share(list(marks_of(page.elements)), page.box.inset(15))


def sizes_of_text(page):
    marks = marks_of(page.elements)
    return [
        mark.element.size * mark.transform.scale for mark in marks if type(mark.element) is Text
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_kits_sheet_of_bits_is_filled_by_its_slip(paper):
    settings = "materials=deck", "class.size=4", f"paper={paper}", "language=de", *ROOMY
    build = made(*settings, source="classroom")
    assert (sheets(build)["deck.pdf"], build.warnings) == (6, ())
    pages = texts(build.contents["deck.pdf"])
    assert [n for n, page in enumerate(pages) if "Insgesamt 56 Karten" in page] == [0, 6]
    front, back, *_ = pages_of("deck.pdf", *settings, source="classroom")
    assert max(bare(front), bare(back)) < 0.25
    assert min(sizes_of_text(front)) >= 8


def test_a_slip_lists_the_cards_that_another_file_prints():
    build = made("materials=deck", "class.size=4", "deck.backs=no", source="classroom")
    assert "56 cards in all" in texts(build.contents["deck.pdf"])[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("source", ["classroom", "default", "big-small-same"])
def test_labels_and_boxes_fill_their_pages(source, paper):
    settings = "materials=box", "class.size=30", f"paper={paper}"
    labels, boxes = (pages_of(path, *settings, source=source) for path in ("labels.pdf", "box.pdf"))
    assert max(map(bare, [*labels[:-1], *boxes[:-1]])) < 0.25
    assert min(sizes_of_text(labels[0])) >= 11
    assert min(sizes_of_text(boxes[0])) >= 8


def test_a_lone_die_is_large_and_in_the_middle_of_its_page():
    (page,) = pages_of("die.pdf", "game=big-small-same", "materials=deck", "play.level=die")
    net = max((mark.box for mark in marks_of(page.elements)), key=lambda box: box.height)
    assert net.center == pytest.approx(page.box.center)
    assert net.width > page.width * 0.7


@pytest.mark.parametrize("path", ["deck.pdf", "labels.pdf"])
def test_labels_and_slips_are_cut_on_solid_lines(path):
    page, *_ = pages_of(path, "materials=deck,box", "class.size=4", *ROOMY, source="classroom")
    strokes = [getattr(mark.element, "stroke", None) for mark in marks_of(page.elements)]
    assert CUT in strokes
    # A robot's ribbed arms are dashed too, but in white.
    assert all(each.color == WHITE for each in strokes if each and each.dash)
