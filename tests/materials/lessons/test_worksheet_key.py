"""The marking table and the answered sheets are made apart, and must agree."""

import re

import pytest
from support import made, questions_in, roster, runs_of, texts

from printkit.games.big_small_same import topics as big_small_same
from printkit.games.central_processing import topics as central_processing

GAMES = {"central-processing": [], "big-small-same": ["play.level=arithmetic"]}
TOPICS = [("central-processing", topic) for topic in central_processing.TOPICS]
TOPICS += [("big-small-same", topic) for topic in big_small_same.TOPICS]
VERSIONS = "ABCDEF"


def squeezed(text):
    return re.sub(r"[\s;]", "", text)


def shown(runs):
    """What is written in or ringed. Where several answers are right, a note says so first."""
    note = [run.text for run in runs if run.text == "(one possible solution)"]
    return "".join(note + [run.text for run in runs if run.written or run.ringed])


@pytest.mark.parametrize(("game", "topic"), TOPICS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_marking_table_gives_what_the_answered_sheets_show(game, topic, level):
    settings = f"worksheets={{topics: {topic}, level: {level}, versions: {len(VERSIONS)}, exit_ticket: no}}"
    build = made(f"game={game}", "materials=worksheets", settings, *GAMES[game])
    key = build.contents["worksheets-key.pdf"]
    answers = iter([squeezed(shown(runs)) for runs in questions_in(key)])
    rows = [
        f"{version}questions{record['check']}{next(answers)}{next(answers)}{next(answers)}/3"
        for version, record in zip(VERSIONS, build.manifest["worksheets"], strict=True)
    ]
    table = table_on(runs_of(key)[0])
    assert not re.search(r"\d \d", table)  # "5 1" could be read as 51
    # The table marks a decimal and numbers the plays, which a sheet tells apart by their places.
    if added := {"apply": "=", "reach-goal": r"[123]\."}.get(topic):
        table, count = re.subn(added, "", table)
        assert count or topic == "apply"
    assert squeezed(table).replace(",", "") == "Sheet123Score" + "".join(rows).replace(",", "")
    assert next(answers, None) is None


def table_on(page):
    return "".join(run.text for run in page if run.within("table") is not None)


def marking_pages(*settings):
    build = made("materials=worksheets", *settings, source="classroom")
    assert build.warnings == ()
    pages = runs_of(build.contents["worksheets-key.pdf"])
    return build, [page for page in pages if table_on(page)]


def headings(page):
    return [run for run in page if run.within("header") is not None]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_class_has_one_table_with_each_answer_under_its_number_and_a_header_on_each_page(paper):
    build, pages = marking_pages("class.size=31", f"paper={paper}")
    assert len(pages) <= 3
    found = []
    for page in pages:
        assert [run.text for run in headings(page)] == ["Sheet", *map(str, range(1, 13)), "Score"]
        middle = (headings(page)[2].left + headings(page)[2].right) / 2
        cells = [
            run for run in page if run.within("table") is not None and run not in headings(page)
        ]
        found += [run.text for run in cells if run.left < middle < run.right]
    sheets = build.manifest["worksheets"]
    assert found == [sheet["questions"][1]["answer"]["result"] for sheet in sheets]


def test_more_questions_than_the_width_holds_make_further_tables():
    _, pages = marking_pages("class.size=7", "worksheets.questions=9")
    tables = "".join(f"{run.text} " for page in pages for run in headings(page)).split("Score")
    runs = list(dict.fromkeys(tuple(table.split()[1:]) for table in tables))
    assert len(runs) > 2
    assert [number for run in runs for number in run] == list(map(str, range(1, 31)))


def test_pupils_who_share_a_version_each_have_a_score_box(tmp_path):
    pupils = roster(tmp_path, "Name", "Al", "Bo", "Cy")
    _, pages = marking_pages(pupils, "worksheets.versions=2")
    listed = squeezed("".join(map(table_on, pages)))
    assert all(row in listed for row in ("AlA/12", "BoB/12", "CyA/12"))


@pytest.mark.parametrize("size", [1, 2, 5, 8])
def test_a_small_class_has_one_page_of_marking(size):
    assert len(marking_pages(f"class.size={size}")[1]) == 1


def test_a_lone_sheet_fills_its_marking_page_with_a_blank_list_of_scores():
    build = made("materials=worksheets", "worksheets={topics: binary, versions: 1}")
    marking, _answers = runs_of(build.contents["worksheets-key.pdf"])
    assert squeezed(table_on(marking)).count("A/6") >= 24


def test_a_sheet_with_no_name_has_the_number_of_its_row():
    build, pages = marking_pages("class.size=7", "class.spare_sheets=1")
    table, sheets = squeezed("".join(map(table_on, pages))), texts(build.contents["worksheets.pdf"])
    for number, record in enumerate(build.manifest["worksheets"][:7], 1):
        called = f"{record['id']} · No. {number}"
        assert squeezed(called) in table
        assert f"Central Processing {called}" in sheets[2 * number - 2]
        assert f"Exit ticket {called}" in sheets[2 * number - 1]
    assert "No." not in sheets[14]


def test_a_decimal_under_a_row_of_bits_has_a_sign():
    build, pages = marking_pages("class.size=1", "worksheets={topics: [binary, apply], level: 3}")
    answer = build.manifest["worksheets"][0]["questions"][3]["answer"]
    assert f"{answer['result']}={answer['decimal']}" in squeezed("".join(map(table_on, pages)))
