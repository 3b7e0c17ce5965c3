import pytest
from support import planned

from printkit.drawing.elements import Text
from printkit.layout import flow
from printkit.layout.pagination import numbered_pages, on_fresh_sheets, squeezed_pages
from printkit.press.inspection import marks_of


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
