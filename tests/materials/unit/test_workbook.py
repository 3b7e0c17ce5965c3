"""Workbooks and their key, read back from the PDFs."""

import re

import pypdfium2
import pytest
from support import made, questions_in, reader, roster, sheets, texts

CLASS = ("Name,Level,Large print", "Zoë Adams,1,", "Ben Li,2,yes", "Cy Oh,3,")


def workbooks(*settings):
    return made("materials=workbook", *settings, source="unit")


def halves(pdf):
    """The text of each side's left and right page."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [
            [
                " ".join(
                    page.get_textpage()
                    .get_text_bounded(left=x, right=x + page.get_width() / 2)
                    .split()
                )
                for x in (0, page.get_width() / 2)
            ]
            for page in document
        ]


def as_folded(sides):
    inward = [side[1 - n % 2] for n, side in enumerate(sides)]
    return inward + [side[n % 2] for n, side in enumerate(sides)][::-1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_a_booklet_is_four_sheets_at_any_level(tmp_path, paper, language):
    listed = roster(tmp_path, "Name,Level", "Al,1", "Bo,2", "Cy,3", "Di,3")
    build = workbooks(listed, f"paper={paper}", f"language={language}")
    assert sheets(build)["workbook.pdf"] == 16 and build.warnings == ()


def test_a_folded_booklet_reads_in_order_and_its_contents_are_true():
    build = workbooks("class.size=1")
    cover, *pages = as_folded(halves(build.contents["workbook.pdf"]))
    numbered = [(n, page) for n, page in enumerate(pages, 2) if page != "Working space"]
    assert len(numbered) >= 12 and all(page.endswith(f" {n}") for n, page in numbered)
    listed = re.findall(r"(\d) ([A-Z][A-Za-z ]+) (\d+) ☐ ☐", cover)
    assert [number for number, _, _ in listed] == list("123456")
    for number, title, page in listed:
        assert f"Lesson {number}: {title}" in pages[int(page) - 2]
    assert (
        reader(build.contents["workbook.pdf"]).viewer_preferences["/Duplex"]
        == "/DuplexFlipShortEdge"
    )


def test_no_sheet_is_shared_and_large_print_is_large(tmp_path):
    build = workbooks(roster(tmp_path, *CLASS), "unit.lessons=1-2")
    sides = texts(build.contents["workbook.pdf"])
    owners = [
        set(re.findall("Zoë Adams|Ben Li|Cy Oh", " ".join(sides[n : n + 2])))
        for n in range(0, len(sides), 2)
    ]
    assert all(len(names) == 1 for names in owners)
    assert owners.count({"Ben Li"}) > owners.count({"Zoë Adams"})
    assert build.warnings == () and "Adams" not in build.contents["manifest.json"].decode()


def test_plain_pages_print_each_question_of_the_manifest_and_no_answer():
    build = workbooks("class.size=1", "unit={workbook: pages, lessons: 2-4}")
    records = [each for record in build.manifest["workbooks"] for each in record["questions"]]
    printed = questions_in(build.contents["workbook.pdf"])
    assert len(printed) == len(records) > 10
    for runs, record in zip(printed, records, strict=True):
        rows = [run.text for run in runs if re.fullmatch("[01]{8}", run.text)]
        assert sorted(rows) == sorted(re.findall("'([01]{8})'", str(record["givens"])))


@pytest.mark.parametrize("setting", ["printer.duplex=manual", "paper=a5"])
def test_what_cannot_be_folded_is_plain_pages_with_a_warning(setting):
    build = workbooks("class.size=1", "unit.lessons=1", setting)
    assert [each.key for each in build.warnings] == ["unit.workbook"]
    page = reader(build.contents["workbook.pdf"]).pages[0].mediabox
    assert page.height > page.width


def test_the_key_has_a_row_for_each_pupil_with_their_answers_in_order(tmp_path):
    build = workbooks(roster(tmp_path, *CLASS), "unit.lessons=1")
    key = " ".join(texts(build.contents["workbook-key.pdf"]))
    assert "Practice: 1–4. Exit question: 5. Homework: 6–8." in key
    for record, name in zip(
        build.manifest["workbooks"], ("Zoë Adams", "Ben Li", "Cy Oh"), strict=True
    ):
        answers = " ".join(str(each["answer"]) for each in record["questions"])
        assert f"{name} questions {record['check']} {answers} / 8" in key


def test_a_lone_workbooks_key_is_laid_out_like_it():
    build = made("materials=workbook", "unit={lessons: 2, workbook: pages}")
    (record,) = build.manifest["workbooks"]
    written = [
        [run.text for run in runs if run.written]
        for runs in questions_in(build.contents["workbook-key.pdf"])
    ]
    assert written == [[each["answer"]["result"]] for each in record["questions"]]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_a_large_print_cover_is_one_page(tmp_path, paper, language):
    listed = roster(tmp_path, "Name,Large print", "Ben Li,yes")
    build = workbooks(listed, f"paper={paper}", f"language={language}", "class.name=7B")
    cover, first, *_ = as_folded(halves(build.contents["workbook.pdf"]))
    assert "printkit" in cover and re.match(r"\w+ 1\b", first)


def test_pages_are_numbered_rightly_after_a_cover_that_runs_on(tmp_path):
    listed = roster(tmp_path, "Name,Large print,Language", "Ben Li,yes,de")
    pages = as_folded(halves(workbooks(listed, "paper=letter").contents["workbook.pdf"]))
    assert "printkit" in pages[1] and "Bits und Binärzahlen 3 " in pages[0]
    assert pages[2].startswith("Lesson 1") and pages[2].endswith(" 3")
