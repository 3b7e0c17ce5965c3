import json

from support import (
    made,
    refusal,
    roster,
)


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
