"""The test, its mark scheme and the spreadsheet."""

import io
import re

import openpyxl
import pytest
from support import made, roster, sheets, texts

NAMES = ["=HYPERLINK(A1)", "+44 Ada", "007 Bond", "김민준", "Zoë Adams"]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    listed = roster(tmp_path_factory.mktemp("class"), "Name", *NAMES)
    return made("materials=workbook,test", listed, source="unit")


@pytest.fixture(scope="module")
def book(build):
    return openpyxl.load_workbook(io.BytesIO(build.contents["marks.xlsx"]))


def test_each_pupil_has_one_sheet_whose_marks_add_up_to_its_total(build):
    pages = texts(build.contents["test.pdf"])
    assert sheets(build)["test.pdf"] == len(NAMES)
    for number, name in enumerate(NAMES):
        paper = " ".join(pages[2 * number : 2 * number + 2])
        marks = list(map(int, re.findall(r"\[(\d) marks?\]", paper)))
        assert len(marks) == 14 and f"Total / {sum(marks)}" in paper
        assert [each for each in NAMES if each in paper] == [name] * (name != "김민준")
        assert "Example" not in paper


def test_each_paper_has_its_versions_rows(build):
    pages = [page.replace(" ", "") for page in texts(build.contents["test.pdf"])]
    for record in build.manifest["tests"]:
        rows = re.findall("'([01]{8})'", str([each["givens"] for each in record["questions"]]))
        for pupil in record["pupils"]:
            paper = "".join(pages[2 * pupil - 2 : 2 * pupil])
            assert record["check"] in paper and all(row in paper for row in rows)


def test_the_mark_scheme_has_each_versions_answer_and_a_rule_for_each_topic(build):
    (scheme,) = texts(build.contents["test-key.pdf"])
    a, b = sorted(build.manifest["tests"], key=lambda record: record["id"])
    assert (
        f"1 Binary and decimal {a['questions'][0]['answer']} {b['questions'][0]['answer']} 1"
        in scheme
    )
    masks = [" ".join(record["questions"][8]["answer"].values()).upper() for record in (a, b)]
    assert f"9 Masks {masks[0]} {masks[1]} 2" in scheme
    rules = scheme.partition("How to award the marks")[2]
    assert all(
        title in rules
        for title in ("Binary", "Apply", "Which operator", "Trace", "Masks", "Gate", "Truth")
    )


def test_names_stay_text_in_the_spreadsheet(book):
    assert book.sheetnames == ["Test", *(f"Lesson {number}" for number in range(1, 7))]
    for tab in book:
        cells = [row[0] for row in tab.iter_rows(min_row=4, max_row=3 + len(NAMES))]
        assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in NAMES]


def test_each_total_adds_the_columns_of_its_topic(build, book):
    tab, questions = book["Test"], build.manifest["tests"][0]["questions"]
    topics, numbers, most, first = list(tab.iter_rows(max_row=4))
    columns = [cell.column_letter for cell in numbers if isinstance(cell.value, int)]
    assert [tab[f"{column}3"].value for column in columns] == [each["marks"] for each in questions]
    totals = [
        (head.value, cell.value)
        for head, cell in zip(topics, first, strict=True)
        if "SUM" in str(cell.value)
    ]
    assert len(totals) == len({each["topic"] for each in questions}) + 1
    for title, formula in totals:
        added = re.search(r"SUM\((.*?)\)", formula)[1].split(",")
        assert added == [
            f"{each}4" for each in columns if title in ("Total", tab[f"{each}1"].value)
        ]
    assert most[0].value == "Out of"


def test_the_spreadsheet_is_the_same_at_any_time(monkeypatch):
    first = made("materials=test", "unit.lessons=1").contents["marks.xlsx"]
    monkeypatch.setattr("time.time", lambda: 2_000_000_000)
    assert made("materials=test", "unit.lessons=1").contents["marks.xlsx"] == first
