import json

import pytest
from support import config, made, planned, refusal, roster, texts


def test_adding_a_pupil_changes_nobody_elses_questions(tmp_path):
    def packs(*names):
        build = made(roster(tmp_path, *names), "materials=worksheets", source="classroom")
        return {sheet["id"]: sheet["questions"] for sheet in build.manifest["worksheets"]}

    before, after = packs("Al", "Cy"), packs("Al", "Bo", "Cy")
    assert len({json.dumps(questions) for questions in after.values()}) == 3
    assert before == {key: after[key] for key in before}


def test_asking_for_more_questions_than_exist():
    message = refusal(
        "materials=worksheets", "worksheets={topics: truth-table, level: 1, questions: 4}"
    )
    assert "worksheets.questions: 'truth-table' has only 3 different questions" in message


def test_other_questions_have_another_id():
    changes = (
        "seed=1",
        "worksheets.level=1",
        "worksheets.bits=4",
        "worksheets.topics=gates",
        "game=big-small-same",
    )
    assert (
        len(
            {made("materials=worksheets", each).manifest["worksheets"][0]["id"] for each in changes}
        )
        == 5
    )


@pytest.mark.parametrize("game", ["central-processing", "big-small-same"])
def test_more_questions_leave_the_earlier_ones(game):
    def sections(count):
        settings = (f"game={game}", f"worksheets={{questions: {count}, exit_ticket: no}}")
        return planned("materials=worksheets", *settings)[0].packs[0].version.sections

    for few, more in zip(sections(2), sections(5), strict=True):
        assert few.questions == more.questions[:2]


def test_a_lettered_sheet_and_its_key_share_a_code_that_other_questions_lack():
    builds = [made("materials=worksheets", "worksheets.versions=1", f"seed={n}") for n in (1, 2)]
    first, second = (build.manifest["worksheets"][0] for build in builds)
    assert first["id"] == second["id"] and first["check"] != second["check"]
    for path in ("worksheets.pdf", "worksheets-key.pdf"):
        assert f"questions {first['check']}" in texts(builds[0].contents[path])[0]


@pytest.mark.parametrize(
    "settings",
    [
        ["worksheets={operators: and, level: 1}"],
        ["game=big-small-same", "play.level=tandem", "deck.counts.less=0"],
        [
            "game=big-small-same",
            "deck.highest=5",
            "worksheets={level: 3, questions: 30, topics: [bigger, odd-even]}",
        ],
    ],
)
def test_a_small_deck_still_has_its_questions(settings):
    plan, _ = planned("materials=worksheets", *settings)
    assert all(section.questions for section in plan.packs[0].version.sections)


def test_a_ticket_never_strays_from_its_sheets_topics_and_level():
    plan, _ = planned("materials=worksheets", "worksheets={topics: truth-table, level: 1}")
    ticket = plan.packs[0].version.sections[-1].questions
    assert [len(each.answer) <= 4 and each.topic for each in ticket] == ["truth-table"] * 3


@pytest.mark.parametrize(("count", "warned"), [(2, False), (3, True)])
def test_an_operator_that_the_deck_lacks_is_used_only_of_need_and_with_a_warning(count, warned):
    asked = f"worksheets={{topics: truth-table, level: 1, questions: {count}}}"
    build = made("materials=worksheets", "deck.counts.xor=0", asked)
    assert ("xor" in json.dumps(build.manifest["worksheets"])) == warned
    assert [each.key for each in build.warnings] == ["worksheets.operators"] * warned


def test_the_exit_ticket_is_no_near_copy_of_the_sheet():
    syllabus = config(source="classroom").syllabus
    for version in map(str, range(20)):
        *topics, ticket = syllabus.sheet("1", version, 2, None, True)
        masks = [each.givens for each in (*topics[2].examples, *topics[2].questions)]
        asked = ticket.questions[0].givens
        for seen in masks:
            shared = {*asked["positions"]} & {*seen["positions"]}
            assert len(shared) + (asked["task"] == seen["task"]) < 2, (asked, seen)
