import pytest
from support import MM, made, planned, roster, texts

from printkit.drawing import flow
from printkit.drawing.elements import Text
from printkit.layout.pagination import numbered_pages, on_fresh_sheets, one_page, squeezed_pages
from printkit.press.inspection import marks_of

LONG_NAME = "Maximiliana Alexandrina Fitzgerald-Montgomery Featherston"


def paper_for(*settings):
    return planned("materials=box", *settings)[1].paper


def runs_on(page):
    return [mark.element for mark in marks_of(page.elements) if isinstance(mark.element, Text)]


def test_no_block_is_split_and_pages_count_on_from_the_first():
    paper = paper_for()
    blocks = [flow.placed(paper.text(name), 0, paper.body_height * 0.4) for name in "abc"]
    pages = numbered_pages(paper, blocks, "foot", first=7)
    assert [[run.text for run in runs_on(page)] for page in pages] == [
        ["a", "b", "foot", "7"],
        ["c", "foot", "8"],
    ]


@pytest.mark.parametrize(
    ("theme", "pages", "size"), [("classic", 1, 10.5 * 0.88), ("large-print", 2, 18)]
)
def test_squeezing_shrinks_text_but_never_large_print(theme, pages, size):
    usual = paper_for(f"theme={theme}")

    def blocks(paper):
        """Two that share a page at nine tenths of the usual size."""
        return [flow.placed(paper.text("x"), 0, usual.body_height * 0.55 * paper.em / usual.em)] * 2

    squeezed = squeezed_pages(usual, blocks, "", 1)
    assert (len(squeezed), runs_on(squeezed[0])[0].size) == (pages, pytest.approx(size))


@pytest.mark.parametrize(
    ("duplex", "names"),
    [("long-edge", ["a", "working space", "b", "c"]), ("manual", ["a", "b", "c"])],
)
def test_packs_share_no_sheet(duplex, names):
    a, b, c = (flow.space().shared(name) for name in "abc")
    pages = on_fresh_sheets(paper_for(f"printer.duplex={duplex}"), [[a], [b, c]])
    assert [page.name for page in pages] == names


def test_a_long_name_in_large_print_is_on_every_page(tmp_path):
    pupils = roster(tmp_path, "Name,Large print", f"{LONG_NAME},yes")
    build = made("materials=worksheets", "printer.duplex=manual", pupils)
    assert build.warnings == ()
    assert all(f" · {LONG_NAME}" in page for page in texts(build.contents["worksheets.pdf"]))


def parts_of(page):
    """The boxes of the body, which is all one grey, and of the footer's runs."""
    marks = list(marks_of(page.elements))
    runs = [mark for mark in marks if isinstance(mark.element, Text)]
    return [mark.box for mark in marks if mark not in runs], runs


def grey(paper, height):
    return flow.framed(flow.space(paper.width, height), paper.tint)


@pytest.mark.parametrize("names", [1, 2, 3])
def test_pages_make_room_for_a_footer_that_wraps(names):
    paper, footer = paper_for("theme=large-print"), " ".join(["AB12", *[LONG_NAME] * names])
    for page in numbered_pages(paper, [grey(paper, 10)] * 100, footer, gap=0):
        blocks, runs = parts_of(page)
        assert " ".join(run.element.text for run in runs[:-1]) == footer
        assert blocks[-1].bottom < min(run.box.y for run in runs)
        assert blocks[-1].height == 10
        assert all(paper.content.contains(run.box) for run in runs)


@pytest.mark.parametrize(("names", "shrunk"), [(1, False), (3, True)])
def test_a_full_page_gives_way_to_its_footer(names, shrunk):
    paper, footer = paper_for("theme=large-print"), " ".join([LONG_NAME] * names)
    (body,), runs = parts_of(one_page(paper, grey(paper, paper.body_height), footer, "Kit 1"))
    assert " ".join(run.element.text for run in runs) == f"{footer} Kit 1"
    assert body.bottom < min(run.box.y for run in runs)
    assert max(run.box.bottom for run in runs) < paper.page.height - 5 * MM
    assert (body.height < paper.body_height - 0.01) == shrunk
