"""One tree, set wide and narrow, and in either direction."""

import pytest
from reading_pages import box_of, pages_of, runs, words
from support import reader

from printkit.content.blocks import Bits, Figure, Heading, Paragraph, Table
from printkit.content.groups import Columns, Panel, Row, Step
from printkit.drawing import flow
from printkit.writers.pdf import write_pdf

ACROSS = {
    "columns": Columns(["one", "two"]),
    "panels": Columns([Panel(["one"]), Panel(["two"])]),
    "row": Row(["one", "two"]),
    "table": Table([], [["one", "two"]]),
}


@pytest.mark.parametrize("name", ACROSS)
@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_the_start_is_where_reading_starts(paper, name, direction):
    (page,) = pages_of(paper, ACROSS[name], direction=direction)
    one, two = box_of(page, "one"), box_of(page, "two")
    assert (one.x < two.x) == (direction == "ltr")
    edge = one.x - paper.content.x if direction == "ltr" else paper.content.right - one.right
    assert 0 <= round(edge) <= paper.em


def test_a_block_may_have_its_own_direction_and_bits_keep_theirs(paper):
    (page,) = pages_of(paper, "plain", Step(1, [Bits("00000011")], direction="rtl"))
    assert box_of(page, "plain").x < 40
    assert paper.page.width / 2 < box_of(page, "00000011").right < box_of(page, "1").x


def test_columns_start_on_the_grid_and_give_way_to_large_print(paper):
    cells = Columns(list("abcd"), most=4, ems=9)
    (page,) = pages_of(paper, cells)
    step = paper.span(3, paper.width) + paper.gutter
    assert [box_of(page, text).x for text in "abcd"] == pytest.approx(
        [paper.content.x + n * step for n in range(4)]
    )
    (page,) = pages_of(paper.enlarged, cells)
    assert len({round(box_of(page, text).x) for text in "abcd"}) == 2


def test_a_cell_that_is_wider_than_its_column_gets_the_whole_row(paper):
    wide = Figure(lambda style, *_: flow.space(style.width * 0.6, 10), "wide")
    (page,) = pages_of(paper, Columns([wide, "beside"]))
    assert box_of(page, "beside").x == pytest.approx(paper.content.x)


@pytest.mark.parametrize("columns", [2, 4, 9])
def test_a_table_that_is_too_wide_is_reflowed_with_nothing_lost_or_shrunk(paper, columns):
    headings = ["", *(f"Row{n}" for n in range(columns))]
    cells = [f"{n:08b}" for n in range(columns)]
    (page,) = pages_of(paper.enlarged, Table(headings, [["A first cell", *map(Bits, cells)]]))
    assert sorted(words(page)) == sorted(["A first cell", *headings[1:], *cells])
    assert min(mark.element.size * mark.transform.scale for mark in runs(page)) == 18
    assert all(paper.content.contains(mark.box) for mark in runs(page))


def test_roles_languages_and_pictures_texts_reach_the_pdf(paper):
    picture = Figure(lambda *_: flow.space(9, 9), "Zoë's (lamp) >>")
    items = Heading("Title"), Paragraph("Hallo", language="de"), picture, Bits("01")
    (page,) = reader(write_pdf(pages_of(paper, *items, footer="foot"))).pages
    opened = [args for args, name in page.get_contents().operations if name in (b"BMC", b"BDC")]
    assert opened == [
        ["/Heading"],
        ["/Paragraph", {"/Lang": "de"}],
        ["/Figure", {"/Alt": "Zoë's (lamp) >>"}],
        ["/Bits", {"/Alt": "0 1"}],
        ["/Footer"],
    ]
