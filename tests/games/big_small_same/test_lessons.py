"""Each lesson's challenges turn on its idea, by the plain rules."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from support import config

from printkit.games.big_small_same import plays_from, replay
from printkit.games.big_small_same.lesson_challenges import generate_for
from printkit.games.proof import IllegalMoveError


def challenges(number, *settings, count=3, seeds=8):
    unit = config(f"unit.lessons={number}", *settings, source="unit-big-small-same")
    (lesson,) = unit.lessons
    for seed in range(seeds):
        found = []
        for par in (*lesson.pars, *lesson.pars[-1:] * count)[:count]:
            found.append(generate_for(unit.request, lesson.focus, par, Random(seed), found))
            assert found[-1].par == par
        yield unit, found


def wins(challenge, par):
    found = []
    for plays in product(plays_from(challenge.hand, challenge.level), repeat=par):
        try:
            found.append((plays, replay(challenge, plays)))
        except IllegalMoveError:
            continue
    return found


def counts(plays, tables):
    return [len(table.taken_by(play)) for table, play in zip(tables, plays, strict=False)]


def starts_with_the_best(plays, tables):
    start = tables[0]
    taken = sorted(len(start.taken_by(each)) for each in plays_from(start.hand, start.level))
    return counts(plays, tables)[0] == taken[-1] > taken[-2] > 0


IDEAS = {
    1: lambda plays, tables: {*tables[0].tests}.isdisjoint(tables[0].showing),
    2: lambda plays, tables: "equal" in map(str, plays),
    3: lambda plays, tables: max(counts(plays, tables)) > 1,
    4: starts_with_the_best,
    5: lambda plays, tables: any(len(play.signs) == 2 for play in plays),
    6: lambda plays, tables: any("not" in play.signs for play in plays),
}


@pytest.mark.parametrize("number", IDEAS)
def test_every_way_to_make_par_uses_the_idea(number):
    taught = {"greater", "less", *["equal"] * (1 < number < 6), *["not"] * (number == 6)}
    for unit, found in challenges(number):
        for proved in found:
            start = proved.challenge
            assert {*start.hand} == taught and not wins(start, proved.par - 1)
            assert all(IDEAS[number](*win) for win in wins(start, proved.par))
            assert Counter(start.numbers) <= Counter(unit.cards.numbers)
            assert Counter(start.hand) <= Counter(unit.cards.operations)
        assert len({proved.solution for proved in found}) == 3
        pairs = [{play for play in proved.solution if play.signs[1:]} for proved in found]
        assert pairs[0].isdisjoint(pairs[1])


@pytest.mark.parametrize("number", IDEAS)
def test_a_starter_deck_has_a_long_lessons_worth_of_different_ones(number):
    for _, found in challenges(number, "deck.highest=5", count=6, seeds=2):
        for one, other in combinations((proved.challenge for proved in found), 2):
            assert {*one.showing} != {*other.showing} and max(one.numbers) <= 5


def test_a_deck_with_too_few_cards_has_none():
    unit = config("deck={highest: 5, counts: {number: 1}}", source="unit-big-small-same")
    focus = unit.lessons[1].focus
    assert generate_for(unit.request, focus, 2, Random(1), []) is None
