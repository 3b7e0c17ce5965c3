"""Who gets what in a unit, and what a part of one builds."""

import pytest
from support import config, made, planned, refusal, roster

CLASS = ("Name,Level,Large print", "Zoë Adams,1,", "Ben Li,2,yes", "Cy Oh,3,", "Di Fox,2,")


def plan_of(*settings):
    return planned("class.size=4", *settings, source="unit")[0]


def versions(plan):
    return {
        (each.number, pack.number): pack.version for each in plan.workbooks for pack in each.packs
    }


def test_a_lesson_built_alone_is_the_lesson_of_the_whole_unit():
    whole, alone = plan_of(), plan_of("unit.only=3")
    assert alone.lessons == whole.lessons[2:3]
    assert versions(alone) == {key: each for key, each in versions(whole).items() if key[0] == 3}
    assert {file.when for file in alone.files} == {"lesson-3"}
    assert [file.path for file in alone.files] == [
        "setups-lesson-3.pdf",
        "setups-key.pdf",
        "workbook.pdf",
        "workbook-key.pdf",
        "slides.pdf",
        "guide.pdf",
    ]


def test_the_kits_come_with_the_units_first_lesson():
    paths = {file.path for file in plan_of("unit={lessons: 2-4, only: 2}").files}
    assert {"deck.pdf", "reference.pdf", "groups.pdf"} <= paths and "test.pdf" not in paths


def test_a_cut_unit_recalls_and_tests_only_its_own_lessons():
    plan = plan_of("unit.lessons=[1, 5]")
    assert [each.number for each in plan.lessons] == [1, 5]
    assert [each.recall and each.recall.topic for each in plan.lessons] == [None, "binary"]
    assert {q.topic for pack in plan.tests for q in pack.version.questions} == {"binary", "masks"}


@pytest.mark.parametrize(("minutes", "setups", "practice"), [(20, 1, 2), (45, 3, 4), (90, 6, 8)])
def test_a_lessons_length_decides_how_much_it_has(minutes, setups, practice):
    plan = plan_of(f"unit={{lessons: 2, minutes: {minutes}}}")
    assert len(plan.lessons[0].setups) == setups
    assert len(plan.workbooks[0].packs[0].version.sections[0].questions) == practice


def test_each_pupil_has_their_own_numbers_at_their_own_level(tmp_path):
    packs = plan_of(roster(tmp_path, *CLASS)).workbooks[0].packs
    assert [pack.version.level for pack in packs] == [1, 2, 3, 2]
    assert len({pack.version.check for pack in packs}) == 4


def test_a_pupil_who_joins_changes_nobody_elses_workbook(tmp_path):
    def by_name(*rows):
        plan = plan_of(roster(tmp_path, *rows), "materials=workbook")
        return {
            (each.number, pack.pupil.name): pack.version
            for each in plan.workbooks
            for pack in each.packs
        }

    assert by_name(*CLASS).items() <= by_name(CLASS[0], "Al New,2,", *CLASS[1:]).items()


def test_a_reprint_has_that_pupils_pages_and_leaves_the_classs_files_alone(tmp_path):
    listed = roster(tmp_path, *CLASS)
    whole, one = plan_of(listed), plan_of(listed, "class.only=ben li")
    assert versions(one) == {key: each for key, each in versions(whole).items() if key[1] == 2}
    assert one.tests == [whole.tests[1]]
    assert {file.path for file in one.files}.isdisjoint(file.path for file in whole.files)


def test_test_versions_are_equivalent_and_partners_have_different_ones():
    plan = plan_of("class.size=30", "materials=test")
    given = {pack.pupil: pack.version for pack in plan.tests}
    assert all(len({given[pupil].id for pupil in kit.pupils}) == 2 for kit in plan.classroom.kits)
    one, other = {version.id: version for version in given.values()}.values()
    assert [(s.topic, len(s.questions), s.marks) for s in one.sections] == [
        (s.topic, len(s.questions), s.marks) for s in other.sections
    ]
    assert one.marks == 20 and one.questions != other.questions


def test_printed_setups_are_needed_only_with_no_slides():
    def optional(materials):
        return {
            file.optional
            for file in plan_of(f"materials={materials}").files
            if "lesson-" in file.path
        }

    assert optional("setups,slides") == {True} and optional("setups") == {False}


def test_a_workbook_or_a_test_makes_any_config_a_unit():
    assert config("materials=test").unit.lessons == (1, 2, 3, 4, 5, 6)
    assert config("materials=slides").unit.lessons == ()


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("deck.counts.xor=0", "deck.counts: lesson 3 needs XOR. Add it, or leave the lesson out"),
        ("worksheets.operators=and,or,not", "worksheets.operators: lesson 3 needs XOR"),
        ("deck.counts.black=0", "the deck has no setup for lesson 1"),
        ("setups.deal=shuffled", "setups.deal: a unit's setups give the hands"),
        ("setups.count=13", "setups.count: a lesson has 12 setups at most"),
    ],
)
def test_what_a_unit_cannot_teach_is_refused_with_the_fix(setting, said):
    assert said in refusal(setting, source="unit")


def test_a_deck_with_no_xor_teaches_the_lessons_that_need_none():
    build = made("deck.counts.xor=0", "unit.lessons=1-2", "class.size=2", source="unit")
    assert "xor" not in str(
        [build.manifest[kind] for kind in ("setups", "workbooks", "tests", "lessons")]
    )


def test_a_setting_that_a_unit_overrules_gets_a_warning():
    assert [each.key for each in config("setups.par=3", source="unit").notices()] == ["setups.par"]
