import re
from itertools import groupby

import pytest
from support import (
    blocks_of,
    made,
    pixels,
    questions_in,
    reader,
    roster,
    runs_of,
    texts,
)


def test_versions_spares_and_fresh_sheets(tmp_path):
    build = made(
        "class.size=4",
        "class.spare_sheets=1",
        "materials=worksheets",
        "worksheets={versions: 3, topics: binary}",
    )
    assert [(s["id"], s["pupils"]) for s in build.manifest["worksheets"]] == [
        ("A", [1, 4]),
        ("B", [2]),
        ("C", [3]),
    ]
    pages = texts(build.contents["worksheets.pdf"])
    assert [page.split()[2] for page in pages[::2]] == list("ABCAB")
    assert pages[1::2] == ["Working space"] * 5


def test_large_print_has_the_same_questions_laid_out_afresh(tmp_path):
    def pack(mark):
        build = made(
            roster(tmp_path, "Name,Large print", f"Al,{mark}"),
            "materials=worksheets",
            "worksheets.topics=binary,apply",
        )
        assert build.warnings == ()
        return build

    usual, large = pack("no"), pack("yes")
    assert usual.manifest["worksheets"] == large.manifest["worksheets"]
    assert len(questions_in(large.contents["worksheets.pdf"])) == 9
    sizes = re.findall(
        rb"([0-9.]+) Tf <",
        reader(large.contents["worksheets.pdf"]).pages[0].get_contents().get_data(),
    )
    assert min(map(float, sizes)) >= 18


def pack(*settings, source="classroom"):
    build = made("materials=worksheets", *settings, source=source)
    assert build.warnings == ()
    return build.contents["worksheets.pdf"]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_pupil_of_the_classroom_has_one_full_sheet(level, paper, language):
    pdf = pack(
        "class.size=2", f"worksheets.level={level}", f"paper={paper}", f"language={language}"
    )
    pages = runs_of(pdf)
    assert len(pages) == 4
    for number, page in enumerate(pages):
        assert all(run.size > (10.99 if run.within("footer") is None else 7.99) for run in page)
        inked = (pixels(pdf, number) < 200).any(axis=1)
        blank = max(len(list(rows)) for ink, rows in groupby(inked) if not ink)
        assert blank < len(inked) / 5


def test_the_exit_ticket_has_its_own_name_and_id(tmp_path):
    pdf = pack(roster(tmp_path, "Name", "Al"), "worksheets.versions=1")
    assert "Exit ticket A Name Al" in texts(pdf)[1]


def test_a_topic_that_runs_on_repeats_its_heading_and_instruction():
    first, second, *_ = texts(pack("class.size=1", "worksheets={topics: apply, questions: 20}"))
    told = "Work down each column, and write the result."
    assert f"Apply an operator {told}" in first and first.count("Example") == 1
    assert second.startswith(f"Apply an operator (continued) {told}") and "Example" not in second


@pytest.mark.parametrize("source", ["default", "big-small-same"])
def test_an_example_never_ends_a_page_and_every_figure_says_what_it_shows(source):
    pdf = pack("theme=large-print", "worksheets.level=1", "printer.duplex=none", source=source)
    for page in blocks_of(pdf):
        outermost = [marks[0][0] for marks in page if marks]
        assert "question" in outermost
        assert all(text for marks in page for role, text in marks if role == "figure")
        # An example is stored once, as a shared part with no marks outside it.
        *_, last = (marks for marks in page if dict(marks).keys() != {"footer"})
        assert last != ()


@pytest.mark.parametrize("source", ["default", "big-small-same"])
def test_large_print_on_a5_drops_and_shrinks_nothing(source):
    usual, large = (
        pack(*settings, source=source) for settings in ([], ["theme=large-print", "paper=a5"])
    )
    assert min(run.size for page in runs_of(large) for run in page) > 17.99
    said = [
        [re.sub(r"[\s-]", "", "".join(run.text for run in runs)) for runs in questions_in(pdf)]
        for pdf in (usual, large)
    ]
    assert said[0] == said[1]


def test_a_long_instruction_is_repeated_in_large_print():
    settings = ("theme=large-print", "language=de", "play.level=arithmetic")
    pages = texts(pack(*settings, "worksheets.topics=best-play", source="big-small-same"))
    assert pages[1].startswith("Der beste Zug (Fortsetzung) Die Testkarte")


@pytest.mark.parametrize("source", ["classroom", "big-small-same"])
def test_tiny_paper_loses_nothing_in_its_margins(source):
    build = made("materials=worksheets", "class.size=1", "paper=60x90mm", source=source)
    assert "margin" not in " ".join(map(str, build.warnings))
    asked = build.manifest["worksheets"][0]["questions"]
    assert len(questions_in(build.contents["worksheets.pdf"])) == len(asked)
