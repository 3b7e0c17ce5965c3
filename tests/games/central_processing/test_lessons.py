"""The unit's lessons: their questions, their setups and their timetables."""

from itertools import combinations

import pytest
from support import config

from printkit.checkers.central_processing import questions as checker
from printkit.checkers.central_processing.setups import check_setup
from printkit.editions.central_processing.records import setup_record
from printkit.games.central_processing.cards import STANDARD_DECK
from printkit.games.central_processing.lesson_setups import generate_for
from printkit.games.central_processing.request import Request
from printkit.games.lessons import shared_out
from printkit.seeds import random_for

CURRICULUM = config(source="unit").curriculum
LESSONS = CURRICULUM.lessons
every_level = pytest.mark.parametrize("level", [1, 2, 3])


def asked(sections):
    return [each for section in sections for each in (*section.examples, *section.questions)]


def sheets(level, count=12):
    for version in map(str, range(count)):
        yield CURRICULUM.test(LESSONS, "1", version, level)
        for lesson in LESSONS:
            yield CURRICULUM.pages(lesson, 45, "1", version, level)


def near_copies(sections):
    return [
        (one.givens, other.givens)
        for one, other in combinations(asked(sections), 2)
        if one.topic == other.topic
        and CURRICULUM.topics[one.topic].near_copies(one.givens, other.givens)
    ]


@every_level
def test_the_checker_agrees_with_every_answer(level):
    for question in (each for sheet in sheets(level, 3) for each in asked(sheet)):
        assert checker.right_answer(vars(question)) == question.answer


@every_level
def test_no_sheet_has_a_near_copy(level):
    assert [found for sheet in sheets(level) for found in near_copies(sheet)] == []


@every_level
@pytest.mark.parametrize("preset", ["default", "classroom"])
def test_no_worksheet_has_a_near_copy(preset, level):
    syllabus = config(source=preset).syllabus
    for version in map(str, range(8)):
        assert near_copies(syllabus.sheet("1", version, level, None, True)) == []


@pytest.mark.parametrize(
    ("topic", "one", "other", "near"),
    [
        ("binary", {"bits": "00100001"}, {"bits": "00100011"}, True),
        ("binary", {"bits": "00100001"}, {"bits": "01000011"}, False),
        ("binary", {"decimal": 36}, {"decimal": 37}, True),
        ("masks", {"task": "set", "positions": [3]}, {"task": "flip", "positions": [3]}, True),
        ("masks", {"task": "set", "positions": [3]}, {"task": "set", "positions": [5]}, False),
        ("masks", {"task": "set", "positions": [3, 4]}, {"task": "set", "positions": [3, 7]}, True),
        ("gates", {"circuit": ["or", 0, 1]}, {"circuit": ["or", 1, 0]}, True),
        (
            "gates",
            {"circuit": ["or", ["and", 1, 1], 0]},
            {"circuit": ["or", ["and", 0, 1], 1]},
            True,
        ),
        (
            "gates",
            {"circuit": ["or", ["and", 1, 1], 0]},
            {"circuit": ["and", ["or", 1, 1], 0]},
            False,
        ),
    ],
)
def test_what_counts_as_a_near_copy(topic, one, other, near):
    assert CURRICULUM.topics[topic].near_copies(one, other) == near


@every_level
def test_the_test_repeats_nothing_that_was_answered_for_the_class(level):
    shown = [each for lesson in LESSONS for each in asked(CURRICULUM.together(lesson, "1", level))]
    for version in map(str, range(12)):
        assert [
            each for each in asked(CURRICULUM.test(LESSONS, "1", version, level)) if each in shown
        ] == []


def test_a_workbook_asks_nothing_that_the_slides_answer():
    for lesson in LESSONS:
        shown = asked(CURRICULUM.together(lesson, "1", 2))
        for version in map(str, range(20)):
            sections = CURRICULUM.pages(lesson, 45, "1", version, 2)
            assert [q for section in sections for q in section.questions if q in shown] == []


def test_no_operator_is_asked_about_before_its_lesson():
    first_taught = {"and": 2, "or": 2, "xor": 3, "not": 3}
    for level in (1, 2, 3):
        for lesson in LESSONS[:2]:
            sheet = [
                *CURRICULUM.pages(lesson, 45, "1", "A", level),
                *CURRICULUM.test(LESSONS[: lesson.number], "1", "A", level),
            ]
            written = repr([each.givens for each in asked(sheet)])
            assert {each for each in first_taught if f"'{each}'" in written} == {
                each for each, number in first_taught.items() if number <= lesson.number
            }


@pytest.mark.parametrize("seating", ["facing", "side-by-side"])
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lessons_setups_are_proved_and_show_its_idea(lesson, seating):
    for index, par in enumerate(lesson.pars):
        proved = generate_for(Request(seating=seating), lesson.focus, par, random_for("1", index))
        record = setup_record(proved)
        check_setup(record, STANDARD_DECK.cards, teamwork=par > 1)
        held = {card.rstrip("12345678") for hand in record["hands"].values() for card in hand}
        plays = [play.split()[1:] for play in record["solution"]]
        operators = [play[0] for play in plays]
        assert len(plays) == par
        match lesson.name:
            case "binary":
                assert held == {"or", "black"} and all(play[-1] == "center" for play in plays)
            case "and_or":
                assert held.isdisjoint({"xor", "not"})
            case "xor_not":
                assert held.isdisjoint({"and", "or"})
            case "programs":
                assert par < 3 or any(play[-1] == "own" for play in plays)
            case "masks":
                masks = {("and", "red"), ("or", "black"), ("xor", "black")}
                assert {(play[0], play[1][:-1]) for play in plays} <= masks
            case _:
                assert len(set(operators)) == par


@pytest.mark.parametrize("minutes", [10, 20, 30, 45, 50, 60, 120])
@pytest.mark.parametrize("first", [False, True])
def test_a_timetable_fills_the_lesson_and_drops_no_step(minutes, first):
    timetable = CURRICULUM.timetable(minutes, first)
    assert sum(timetable.values()) == minutes and min(timetable.values()) >= 1
    assert list(timetable) == ["kits"] * first + list(CURRICULUM.steps)


def test_the_usual_length_keeps_the_usual_minutes():
    assert shared_out(45, [5, 8, 5, 15, 8, 4]) == [5, 8, 5, 15, 8, 4]
