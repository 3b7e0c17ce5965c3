"""Where pages end, and where their spare room goes."""

import pytest
from reading_pages import pages_of, runs, slab, slabs, words
from support import made, planned, roster, texts

from printkit.content.blocks import Heading, Table
from printkit.content.groups import Flaps, PageBreak, Section, Stack
from printkit.drawing import flow
from printkit.layout.pages import PageRun, compose, compose_within, on_fresh_sheets
from printkit.layout.slips import slip_pages

LONG_NAME = "Maximiliana Alexandrina Fitzgerald-Montgomery Featherston"


def counts(pages, paper):
    return [len(slabs(page, paper)) for page in pages]


def test_pages_count_on_from_the_first(paper):
    pages = pages_of(paper, "a", PageBreak(), "b", footer="foot", first_number=7)
    assert [[m.element.text for m in runs(page, footer=True)] for page in pages] == [
        ["foot", "7"],
        ["foot", "8"],
    ]


def test_pages_are_filled_evenly_unless_the_last_ends_the_file(paper):
    items = [slab(0.1)] * 12
    assert counts(pages_of(paper, *items), paper) == [6, 6]
    assert counts(pages_of(paper, *items, ends_file=True), paper) == [9, 3]


def test_a_heading_stays_with_what_it_heads(paper):
    first, second = pages_of(paper, slab(0.85), Heading("Next"), slab(0.3), ends_file=True)
    assert (words(first), words(second)) == ([], ["Next"])


def test_a_section_that_runs_on_repeats_its_heading_and_instruction(paper):
    pages = pages_of(paper, Section(Heading("Masks"), [slab(0.4)] * 5, "Do this."))
    assert [words(page) for page in pages] == [
        ["Masks", "Do this."],
        *[["Masks (continued)", "Do this."]] * 2,
    ]


def test_a_table_breaks_with_its_headings(paper):
    table = Table(["Name", "Mark"], [[f"pupil {n}", str(n)] for n in range(80)])
    pages = pages_of(paper, Section(Heading("Class"), [table]))
    assert len(pages) == 3 and all(words(page)[1:3] == ["Name", "Mark"] for page in pages)
    assert [w for page in pages for w in words(page) if w.isdigit()] == list(map(str, range(80)))


def test_no_table_is_broken_where_each_can_have_a_page(paper):
    tables = [Table(["Name"], [["x"]] * rows) for rows in (18, 20)]
    pages = pages_of(paper, *(Section(Heading("Class"), [table]) for table in tables))
    assert [words(page).count("x") for page in pages] == [18, 20]


def test_what_is_kept_together_moves_whole(paper):
    for keep, split in ((False, [3, 1]), (True, [2, 2])):
        pair = Stack([slab(0.15)] * 2, keep=keep)
        pages = pages_of(paper, slab(0.39), slab(0.39), pair, ends_file=True)
        assert counts(pages, paper) == split


def test_a_long_paragraph_goes_over_pages_whole(paper):
    text = " ".join(f"word{n}" for n in range(1500))
    pages = pages_of(paper, text)
    assert len(pages) > 2 and " ".join(w for page in pages for w in words(page)) == text
    assert {mark.transform.scale for page in pages for mark in runs(page)} == {1}


def test_like_pictures_share_spare_room_alike_and_writing_space_has_the_rest(paper):
    (page,) = pages_of(paper, *[slab(0.1, "picture")] * 2, slab(0.1))
    a, b, fixed = (box.height / paper.body_height for box in slabs(page, paper))
    assert a == pytest.approx(b) and a > 0.4 and fixed == pytest.approx(0.1)
    (page,) = pages_of(paper, slab(0.1, "rest"), slab(0.1, "picture", most=0.3))
    rest, picture = (box.height / paper.body_height for box in slabs(page, paper))
    assert picture == pytest.approx(0.3) and rest > 0.65


@pytest.mark.parametrize(
    ("share", "ends_file", "added"), [(0.5, False, True), (0.95, False, False), (0.5, True, False)]
)
def test_only_a_bare_page_gets_writing_space(paper, share, ends_file, added):
    (page,) = pages_of(paper, slab(share), spare="Notes", ends_file=ends_file)
    assert ("Notes" in words(page)) == added


def test_what_is_larger_than_a_page_is_shrunk_onto_it(paper):
    (page,) = pages_of(paper, slab(2, most=2))
    assert paper.content.contains(*slabs(page, paper))


def test_a_long_file_is_composed_as_it_is_read(paper):
    made_so_far = []
    items = (made_so_far.append(n) or slab(0.3) for n in range(3000))
    next(compose(paper, PageRun(items)))
    assert 3 < len(made_so_far) < 50


@pytest.mark.parametrize(("theme", "pages", "size"), [("classic", 1, 11), ("large-print", 2, 18)])
def test_text_shrinks_to_save_a_page_but_only_to_its_floor(theme, pages, size):
    usual = planned("materials=box", f"theme={theme}")[1].paper
    lines = ["x"] * int(usual.body_height / usual.body.line_height * 1.07)
    for most, wanted in ((1, (pages, size)), (2, (2, usual.em))):
        found = compose_within(usual, PageRun(lines, gap="none"), most)
        assert (len(found), runs(found[0])[0].element.size) == wanted


@pytest.mark.parametrize("names", [1, 2, 3])
def test_pages_make_room_for_a_footer_that_wraps(paper, names):
    large, footer = paper.enlarged, " ".join(["AB12", *[LONG_NAME] * names])
    for page in pages_of(large, *[slab(0.02)] * 100, footer=footer, gap="none"):
        foot = runs(page, footer=True)
        assert " ".join(run.element.text for run in foot[:-1]) == footer
        assert slabs(page, large)[-1].bottom < min(run.box.y for run in foot)
        assert all(large.content.contains(run.box) for run in foot)


def test_a_long_name_in_large_print_is_on_every_page(tmp_path):
    pupils = roster(tmp_path, "Name,Large print", f"{LONG_NAME},yes")
    build = made("materials=worksheets", "printer.duplex=manual", pupils)
    assert build.warnings == ()
    assert all(f" · {LONG_NAME}" in page for page in texts(build.contents["worksheets.pdf"]))


@pytest.mark.parametrize(
    ("duplex", "names"),
    [("long-edge", ["a", "working space", "b", "c"]), ("manual", ["a", "b", "c"])],
)
def test_packs_share_no_sheet(duplex, names):
    a, b, c = (flow.space().shared(name) for name in "abc")
    paper = planned("materials=box", f"printer.duplex={duplex}")[1].paper
    assert [page.name for page in on_fresh_sheets(paper, [[a], [b, c]])] == names


def test_slips_share_their_pages_evenly(paper):
    slips = [PageRun([slab(share)], "foot", "") for share in (0.2, 0.27, 0.25, 0.28)]
    pages = list(slip_pages(paper, slips))
    assert counts(pages, paper) == [2, 2]
    for page in pages:
        (cut,) = (mark for mark in runs(page, footer=True) if mark.element.text == "✂")
        assert cut.box.center[1] == pytest.approx(paper.page.height / 2, abs=2)


def test_what_finds_no_room_between_the_folds_follows_under_its_title(paper):
    items = [Heading("Setup 1", 1), slab(0.6), slab(0.5), "Score"]
    flaps = Flaps(Stack(["mine"]), Stack(["yours"]), items, "fold", facing=True)
    first, second = pages_of(paper, flaps)
    assert words(first) == ["Setup 1", "fold", "mine", "fold", "yours"]
    assert [mark.transform.a for mark in runs(first)] == [1, 1, 1, -1, -1]
    assert runs(first)[2].box.y > paper.content.bottom - paper.em * 4
    assert words(second) == ["Setup 1 (continued)", "Score"]
