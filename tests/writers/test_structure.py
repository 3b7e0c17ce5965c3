"""A tagged PDF's structure, as readers other than its writer find it."""

import ctypes
import json
import shutil
import subprocess
from itertools import pairwise

import pypdfium2
import pytest
from pypdfium2 import raw
from reading_pages import pages_of, slab
from reading_structure import structure_of
from support import made, pixels, planned, reader, roster, texts

from printkit.content.blocks import Bits, Figure, Heading, Paragraph, Table
from printkit.content.groups import Common, Panel, Section, Stack, Step, steps
from printkit.drawing import flow
from printkit.language.twins import Pairing, twinned
from printkit.writers.pdf import write_pdf

CARDS = {"deck.pdf", "box.pdf", "board.pdf"}


@pytest.fixture(scope="module")
def paper():
    return planned("materials=box")[1].paper


@pytest.fixture(scope="module", params=["classroom", "unit", "unit-big-small-same", "together"])
def documents(request):
    settings = {"classroom": ["class.size=2"], "together": []}
    build = made(
        *settings.get(request.param, ["class.size=1", "unit.lessons=1"]), source=request.param
    )
    return {
        path: data
        for path, data in build.contents.items()
        if path.endswith(".pdf") and path not in CARDS
    }


def tagged(paper, *items, **options):
    return write_pdf(pages_of(paper, *items, **options), "A title", tagged=True)


def outline(element):
    return [(each.kind, each.said) for each in element.elements]


def test_blocks_become_elements_and_furniture_is_not_read(paper):
    ornament = Figure(lambda style, *_: flow.rule(99, style.pen), "")
    items = Heading("Title", 1), "Red 2 is 1101, not 101.", Bits("01"), slab(0.1), ornament
    assert outline(structure_of(tagged(paper, *items, footer="foot"))) == [
        ("H1", "Title"),
        ("P", "Red 2 is 1 1 0 1, not 101."),
        ("Figure", "0 1"),
        ("Figure", "a slab"),
    ]


def test_no_level_of_heading_is_skipped(paper):
    items = Heading("a", 1), Panel([Heading("b", 3)]), Heading("c"), Heading("d", 3), Heading("e")
    headings = structure_of(tagged(paper, *items)).all("H1", "H2", "H3")
    assert [each.kind for each in headings] == ["H1", "H2", "H2", "H3", "H2"]


def test_steps_make_lists_which_can_nest(paper):
    inner = Stack(["two", Step(None, ["more"])])
    first, second = structure_of(tagged(paper, steps(["one", inner]), steps(["again"]))).elements
    assert [outline(item) for item in first.elements] == [
        [("Lbl", "1"), ("LBody", "one")],
        [("Lbl", "2"), ("LBody", "two • more")],
    ]
    assert len(first.all("L")) == 2 and outline(second) == [("LI", "1 again")]


def test_what_runs_over_pages_is_read_once_and_whole(paper):
    rows = [[f"row {n}", f"cell {n}"] for n in range(90)]
    long = " ".join(f"word{n}" for n in range(1500))
    section = Section(Heading("Marks"), [Table(["Who", "What"], rows), long], lead="Look.")
    pdf = tagged(paper, section)
    assert "Marks (continued) Look. Who What" in texts(pdf)[1]
    heading, lead, table, words = structure_of(pdf).elements
    assert (heading.said, lead.said, words.said) == ("Marks", "Look.", long)
    assert len(table.pages) > 1 and len(words.pages) > 1
    assert [row.speech for row in table.elements] == [["Who", "What"], *rows]
    scopes = [[cell.attributes.get("/Scope") for cell in row.elements] for row in table.elements]
    assert scopes == [["/Column", "/Column"], *[["/Row", None]] * 90]


def test_each_language_is_named_where_it_is_used(paper):
    both = twinned("Write the result.", "اكتب النتيجة.", Pairing("ar", "rtl", "ltr"))
    tree = structure_of(tagged(paper, both, Paragraph("Hallo", language="de")))
    said = [(each.language, each.said) for each in tree.all() if not each.elements]
    assert said == [(None, "Write the result."), ("ar", "اكتب النتيجة."), ("de", "Hallo")]


def test_a_part_that_many_pages_share_is_read_on_each_and_looks_the_same(paper):
    common = Common(Stack([f"line {n}" for n in range(40)], "none"))
    (shared,) = (page.shared("page") for page in pages_of(paper, common))
    pages = [shared.with_elements(paper.text(f"own {n}", 99).at(300, 9)) for n in range(130)]
    pdf, plain = write_pdf(pages, "A title", tagged=True), write_pdf(pages)
    lines = [f"line {n}" for n in range(40)]
    assert structure_of(pdf).speech == [s for n in range(130) for s in (*lines, f"own {n}")]
    assert texts(pdf) == texts(plain) and (pixels(pdf, 129) == pixels(plain, 129)).all()
    streams = {each.idnum for page in reader(pdf).pages for each in page.raw_get("/Contents")[1::2]}
    assert len(streams) == 1


def test_pdfium_finds_the_same_elements(paper):
    def text(function, element):
        buffer = ctypes.create_string_buffer(256)
        length = function(element, buffer, len(buffer))
        return buffer.raw[: max(0, length - 2)].decode("utf-16-le")

    def walk(element):
        getters = raw.FPDF_StructElement_GetType, raw.FPDF_StructElement_GetAltText
        yield tuple(text(each, element) for each in getters)
        for n in range(raw.FPDF_StructElement_CountChildren(element)):
            if kid := raw.FPDF_StructElement_GetChildAtIndex(element, n):
                yield from walk(kid)

    pdf = tagged(paper, Heading("Title", 1), Table(["Row"], [[Bits("0110")]]))
    with pypdfium2.PdfDocument(pdf) as document:
        tree = raw.FPDF_StructTree_GetForPage(page := document[0])
        found = list(walk(raw.FPDF_StructTree_GetChildAtIndex(tree, 0)))
        raw.FPDF_StructTree_Close(tree)
        page.close()
    kinds = ["Document", "H1", "Table", "TR", "TH", "TR", "TH"]
    assert found == [*((kind, "") for kind in kinds), ("Figure", "0 1 1 0")]


def test_every_document_that_is_read_has_a_title_a_language_and_a_sound_tree(documents):
    assert "reference.pdf" in documents
    for path, pdf in documents.items():
        document, tree = reader(pdf), structure_of(pdf)
        assert document.xmp_metadata.dc_title == {"x-default": document.metadata.title}, path
        assert document.metadata.title and document.root_object["/Lang"] == "en", path
        assert document.viewer_preferences["/DisplayDocTitle"].value, path
        assert tree.speech and all(each.alt for each in tree.all("Figure")), path
        levels = [int(each.kind[1]) for each in tree.all(*(f"H{n}" for n in range(1, 7)))]
        assert all(b <= a + 1 for a, b in pairwise([0, *levels])), path
        for table in tree.all("Table"):
            assert len({len(row.elements) for row in table.elements}) == 1, path


def test_a_place_to_answer_is_a_printed_field_that_says_what_it_is():
    tree = structure_of(made("materials=worksheets").contents["worksheets.pdf"])
    fields = [each for each in tree.all() if each.attributes.get("/O") == "/PrintField"]
    assert fields and fields == tree.all("Form")
    assert {kid.kind for each in fields for kid in each.elements} == {"Figure"}
    assert "Boxes to fill in: 8" in {each.said for each in fields}


def test_no_picture_in_a_reference_only_repeats_the_words_after_it(documents):
    said = structure_of(documents["reference.pdf"]).speech
    assert [a for a, b in pairwise(said) if a == b and len(a) > 20] == []


@pytest.mark.skipif(not shutil.which("verapdf"), reason="veraPDF is not installed")
def test_verapdf_passes_them_as_pdf_ua(documents, tmp_path):
    for path, pdf in documents.items():
        (tmp_path / path).write_bytes(pdf)
    command = ["verapdf", "--flavour", "ua1", "--format", "json", *documents]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    summary = json.loads(ran.stdout)["report"]["batchSummary"]["validationSummary"]
    assert summary["compliantPdfaCount"] == len(documents), ran.stdout.decode()


def test_cards_claim_nothing(default_build):
    catalogue = reader(default_build.contents["deck.pdf"]).root_object
    assert not {"/Metadata", "/MarkInfo", "/StructTreeRoot"} & catalogue.keys()


@pytest.mark.parametrize("material", ["worksheets", "workbook", "test"])
def test_a_name_is_read_on_its_page_and_is_in_no_metadata(tmp_path, material):
    names = ["Łukasz Zieliński", "ليلى حداد"]
    source = "classroom" if material == "worksheets" else "unit"
    build = made(roster(tmp_path, "Name", *names), f"materials={material}", source=source)
    pdf = build.contents[f"{material}.pdf"]
    document = reader(pdf)
    about = f"{document.metadata} {document.root_object['/Metadata'].get_data().decode()}"
    assert not [word for name in names for word in name.split() if word in about]
    assert set(names) <= set(structure_of(pdf).speech)
