"""No sheet of a preset has two questions that are near copies of each other."""

from itertools import combinations

import pytest
from support import config

from printkit.games.big_small_same import LEVELS
from printkit.games.big_small_same.topics import TOPICS


def near(topic, one, other):
    return TOPICS[topic].near_copies(one, other)


def near_copies(sections):
    asked = [each for section in sections for each in (*section.examples, *section.questions)]
    return [
        (one, other)
        for one, other in combinations(asked, 2)
        if len({TOPICS[each.topic].kin or each.topic for each in (one, other)}) == 1
        and near(one.topic, one.givens, other.givens)
    ]


def test_what_counts_as_a_near_copy():
    assert near("bigger", {"terms": [[3], [4]]}, {"terms": [[4], [3]]})
    assert not near("missing-sign", {"terms": [[3], [3]]}, {"terms": [[3], [4]]})
    assert near("bigger", {"terms": [[8], [9], [10]]}, {"terms": [[10], [7], [9]]})
    assert not near("bigger", {"terms": [[8], [9], [10]]}, {"terms": [[8], [7], [9]]})
    table = {"play": "less", "test": 3, "cards": [1, 3, 5]}
    for change in ({"play": "greater"}, {"test": 4}, {"cards": [5, 2, 3]}):
        assert near("takes", table, table | change)
    assert not near("takes", table, table | {"test": 4, "cards": [2, 3, 5]})
    assert near("not-equivalents", {"play": "not less"}, {"play": "greater equal"})
    assert not near("not-equivalents", {"play": "not less"}, {"play": "not greater"})
    assert near("odd-even", {"cards": [1, 2, 3, 4]}, {"cards": [4, 9, 2, 1]})
    rings = {"cards": [1, 2, 3, 4], "sets": {"a": [1, 2]}}
    assert near("sets", rings, rings | {"sets": {"a": [1, 2, 4]}})
    assert not near("sets", rings, rings | {"sets": {"a": [3, 4]}})


@pytest.mark.parametrize("game_level", LEVELS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_worksheet_has_none(game_level, level):
    syllabus = config(f"play.level={game_level}", source="big-small-same").syllabus
    for seed in map(str, range(15)):
        assert near_copies(syllabus.sheet(seed, "A", level, None, True)) == []


@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_lesson_and_no_test_has_any(level):
    unit = config(source="unit-big-small-same")
    for seed in map(str, range(30)):
        for lesson in unit.lessons:
            assert near_copies(unit.curriculum.pages(lesson, unit.minutes, seed, "A", level)) == []
        assert near_copies(unit.curriculum.test(unit.lessons, seed, "A", level)) == []
