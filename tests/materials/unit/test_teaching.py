"""A whole unit's paper, its slides and its guide."""

import re

import pytest
from support import made, reader, roster, runs_of, saved, texts

PARTS = (
    "Aim.",
    "Starter.",
    "Worked example",
    "Game time.",
    "Practice.",
    "Exit question.",
    "homework",
    "What to say",
)


@pytest.fixture(scope="module", params=["a4", "letter"])
def unit(request):
    return made("class.size=31", f"paper={request.param}", source="unit")


def test_a_whole_unit_takes_at_most_220_sheets(unit):
    assert unit.warnings == ()
    assert sum(file["sheets"] for file in unit.manifest["files"] if not file["optional"]) <= 220
    when = {file.path: file.when for file in unit.files}
    assert [when[path] for path in ("workbook.pdf", "setups-lesson-4.pdf", "test.pdf")] == [
        "once",
        "lesson-4",
        "test",
    ]


def test_the_print_plan_has_each_file_under_its_time_with_its_sheets(unit):
    plan, files = texts(unit.contents["guide.pdf"])[0], unit.files[:-1]
    once, rest = plan.split("Before each lesson: nothing")
    test, rest = rest.split("Optional:")
    optional, unprinted = rest.split("Not for printing")
    for file in files:
        part = optional if file.optional else {"once": once, "test": test}[file.when]
        assert (
            f"{file.path} {file.pages} {file.sheets}" in part
            if file.sheets
            else file.path in unprinted
        )
    assert f"{sum(file.sheets for file in files if not file.optional)} sheets are needed" in plan


def test_each_lesson_has_one_page_whose_slide_numbers_are_true(unit):
    pages, slides = texts(unit.contents["guide.pdf"])[2:], texts(unit.contents["slides.pdf"])
    assert len(pages) == 6
    reached = 0
    for number, page in enumerate(pages, 1):
        assert page.startswith(f"Lesson {number}:") and all(part in page for part in PARTS)
        for first, last in re.findall(r"\(Slides? (\d+)(?:– ?(\d+))?\)", page):
            assert int(first) == reached + 1
            reached = int(last or first)
            assert f"Lesson {number}:" in slides[reached - 1]
        assert slides[int(re.search(r"Game time.*?Slides (\d+)", page)[1]) - 1].startswith(
            "Game time"
        )
    assert reached == len(slides)


def test_slides_are_16_to_9_and_take_no_paper(unit):
    (file,) = (each for each in unit.files if each.path == "slides.pdf")
    assert file.sheets == 0
    assert {
        (page.mediabox.width, page.mediabox.height)
        for page in reader(unit.contents[file.path]).pages
    } == {(960, 540)}


def test_a_setups_slide_has_its_rows_and_the_next_its_solution(unit):
    slides = texts(unit.contents["slides.pdf"])
    for setup in unit.manifest["setups"]:
        (place,) = (n for n, slide in enumerate(slides) if setup["code"] in slide)
        assert all(
            row in slides[place]
            for row in (*setup["goals"], setup["center"], setup["a"], setup["b"])
        )
        assert re.findall(r"[AB]: (?:AND|OR|XOR|NOT)", slides[place + 1]) == [
            " ".join(play.split()[:2]).upper() for play in setup["solution"]
        ]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_sum_in_a_worked_step_is_true(level):
    slides = " ".join(
        texts(
            made(
                "materials=slides", f"worksheets.level={level}", "class.size=2", source="unit"
            ).contents["slides.pdf"]
        )
    )
    sums = re.findall(r"(?:([01]+) (AND|OR|XOR)|NOT) ([01]+) gives ([01]+)", slides)
    assert len(sums) > 50
    for first, operator, second, result in sums:
        a, b = int(first or "1" * len(second), 2), int(second, 2)
        assert int(result, 2) == {"AND": a & b, "OR": a | b}.get(operator, a ^ b)
    for added, total in re.findall(r"Add them up: ([\d +]+) = (\d+)", slides):
        assert sum(map(int, added.split("+"))) == int(total)


def test_an_example_is_filled_in_a_step_at_a_time():
    build = made("materials=slides", "unit.lessons=2")
    example = build.manifest["lessons"][0]["questions"][0]["answer"]["result"]
    pdf = build.contents["slides.pdf"]
    cells = [
        "".join(run.text for run in runs if run.written)
        for runs, text in zip(runs_of(pdf, 5), texts(pdf), strict=True)
        if text.startswith("Example:")
    ]
    steps = cells[: cells.index(example) + 1]
    assert steps[0] == "" and len(set(steps)) == len(steps) >= 5
    assert all(example.startswith(each) for each in steps)


def test_printed_setups_give_the_slides_rules(unit):
    sheet = " ".join(texts(unit.contents["setups-lesson-2.pdf"])[:2])
    assert "face up" in sheet and "pile" not in sheet and "fold" not in sheet


@pytest.mark.parametrize("preset", ["classroom", "unit"])
@pytest.mark.parametrize("language", ["en", "fr", "it"])
def test_curriculum_links_print_only_in_their_own_language(tmp_path, preset, language):
    setting = saved(tmp_path, "language: it") if language == "it" else language
    build = made("materials=guide", f"language={setting}", "class.size=2", source=preset)
    assert ("AQA" in " ".join(texts(build.contents["guide.pdf"]))) == (language == "en")


def test_a_group_with_large_print_gets_its_own_large_setups(tmp_path):
    listed = roster(tmp_path, "Name,Group,Large print", "Al,1,", "Bo,1,", "Cy,2,yes", "Di,2,")
    build = made("materials=setups", "unit.lessons=3", listed, source="unit")
    pages = texts(build.contents["setups-lesson-3.pdf"])
    assert [n for n, page in enumerate(pages) if page.startswith("Lesson 3")] == [0, 2]
    assert len(pages) in (6, 8) and build.warnings == ()


@pytest.mark.parametrize("materials", ["workbook,guide", "deck,workbook,guide"])
def test_the_plan_says_to_keep_the_kits_only_if_it_has_them(materials):
    build = made("class.size=2", "unit.lessons=1", f"materials={materials}", source="unit")
    assert ("Keep the kits" in texts(build.contents["guide.pdf"])[0]) == ("deck" in materials)
