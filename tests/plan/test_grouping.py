"""A pupil who joins or leaves changes at most one other group, and renumbers no kit."""

import time
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from random import Random
from statistics import correlation, mean

import pytest
from support import config

from printkit.config.kept_groups import KeptGroups, Seat
from printkit.config.roster import Pupil
from printkit.plan.grouping import group, recipe_of
from printkit.reading.files import NamedFile, Place

MIXES = {"none": [None], "even": [1, 2, 3], "skewed": [1, 2, 2, 2, 2, 3], "sorted": [1, 2, 3]}
every_size = pytest.mark.parametrize("players", [1, 2, 3, 4])
every_mix = pytest.mark.parametrize("mix", MIXES)
every_pairing = pytest.mark.parametrize("pairing", ["seeded", "in-order"])


@cache
def _loaded(players, pairing):
    return config("game=big-small-same", f"play.players={players}", f"class.pairing={pairing}")


def settings(players, seed=1, pairing="seeded"):
    return _loaded(players, pairing).model_copy(update={"seed": str(seed)})


def pupil(name, level=None, label=""):
    return Pupil(name, name, label, level)


def a_class(size, mix="none", seed=1):
    levels = Random(seed).choices(MIXES[mix], k=size)
    levels = sorted(levels) if mix == "sorted" else levels
    return [pupil(f"p{number}", level) for number, level in enumerate(levels)]


def kits_of(pupils, chosen, earlier=None):
    """`earlier` is a list with its kits."""
    kept = None
    if earlier:
        numbers = {each: kit for kit, members in earlier[1].items() for each in members}
        seats = (
            Seat(each.name, numbers[each], each.level, False, each.group, Place("", line))
            for line, each in enumerate(earlier[0])
        )
        kept = KeptGroups(NamedFile(Path()), tuple(seats), recipe_of(chosen), False)
    groups = group(pupils, chosen, kept).groups
    assert sorted(each.name for members in groups for each in members) == sorted(
        each.name for each in pupils
    )
    assert max(map(len, groups)) <= chosen.group_sizes[1]
    return {kit: frozenset(members) for kit, members in enumerate(groups, 1) if members}


def others_changed(before, after, mover):
    """How many kits differ, besides the mover's own. A group may never just change its number."""
    numbers = {members: kit for kit, members in before.items()}
    assert all(numbers.get(members, kit) == kit for kit, members in after.items())
    pairs = ((before.get(kit, set()), after.get(kit, set())) for kit in {*before, *after})
    return sum(then != now and mover not in then | now for then, now in pairs)


def sizes(kits):
    return sorted(map(len, kits.values()))


def mixed(kits):
    return sum(len({each.level for each in members}) > 1 for members in kits.values())


@every_size
@every_mix
@every_pairing
def test_one_more_at_the_end_needs_no_memory(players, mix, pairing):
    for seed in range(2):
        pupils, chosen = a_class(36, mix, seed), settings(players, seed, pairing)
        steps = [kits_of(pupils[:size], chosen) for size in range(1, 37)]
        for joiner, (before, after) in zip(pupils[1:], pairwise(steps), strict=True):
            assert others_changed(before, after, joiner) <= 1
            assert list(after) == list(range(1, len(after) + 1))


@every_size
@every_mix
@every_pairing
def test_anybody_can_leave_or_join_the_earlier_groups(players, mix, pairing):
    for size in (*range(2, 10), *range(28, 32)):
        pupils, chosen = a_class(size, mix, size), settings(players, size, pairing)
        before = kits_of(pupils, chosen)
        for place, leaver in enumerate(pupils):
            joiner = pupil("new", MIXES[mix][place % len(MIXES[mix])])
            for mover, now in (
                (leaver, pupils[:place] + pupils[place + 1 :]),
                (joiner, [*pupils[:place], joiner, *pupils[place:]]),
            ):
                after = kits_of(now, chosen, (pupils, before))
                assert others_changed(before, after, mover) <= 1
                if players < 4:
                    assert sizes(after) == sizes(kits_of(a_class(len(now)), chosen))


@every_size
@every_mix
def test_a_year_of_comings_and_goings_leaves_sound_groups(players, mix):
    random, chosen = Random(players), settings(players)
    pupils = a_class(28, mix)
    kits = kits_of(pupils, chosen)
    for step in range(200):
        now = list(pupils)
        if random.randrange(20, 36) < len(now):
            mover = now.pop(random.randrange(len(now)))
        else:
            mover = pupil(f"new{step}", random.choice(MIXES[mix]))
            now.insert(random.randrange(len(now)), mover)
        after = kits_of(now, chosen, (pupils, kits))
        assert others_changed(kits, after, mover) <= 1
        assert after == kits_of(now, chosen, (now, after))
        assert sizes(after)[0] >= min(players, 2) and mixed(after) <= 4
        if players < 4:
            assert sum(size != players for size in sizes(after)) <= 1
        else:  # leavers from different fours leave threes, which no one step can join up
            assert sizes(after)[1] >= 3
        pupils, kits = now, after


@every_size
def test_a_leaver_or_joiner_disturbs_no_more_among_listed_groups(players):
    for seed in range(40):
        random, chosen = Random(seed), settings(players, seed)
        labels = [label for label in "12345" for _ in range(random.choice([2, 2, 3, 4, 6]))]
        labels += [""] * random.choice([0, 1, 2, 3, 7])
        random.shuffle(labels)
        pupils = [pupil(f"p{n}", None, label) for n, label in enumerate(labels)]
        before = kits_of(pupils, chosen)
        changes = [(each, [other for other in pupils if other != each]) for each in pupils]
        changes += [(new := pupil("new", None, label), [new, *pupils]) for label in ("", *"1239")]
        for mover, now in changes:
            assert others_changed(before, kits_of(now, chosen, (pupils, before)), mover) <= 1


@pytest.mark.parametrize(
    ("players", "left_over"),
    [(2, [[], [3]]), (3, [[], [4], [2]]), (4, [[], [2, 3], [3, 3], [3]])],
)
@every_pairing
def test_only_the_pupils_left_over_make_groups_of_another_size(players, left_over, pairing):
    for size, mix in product(range(players, 26), ("none", "even")):
        found = sizes(kits_of(a_class(size, mix), settings(players, size, pairing)))
        assert [each for each in found if each != players] == left_over[size % players]


@every_size
def test_in_order_follows_the_list(players):
    for size in range(1, 20):
        pupils = a_class(size, "even")
        groups = group(pupils, settings(players, 1, "in-order"), None).groups
        assert [each for members in groups for each in members] == pupils


@pytest.mark.parametrize("players", [2, 3, 4])
@every_mix
def test_groups_are_of_one_level_and_show_neither_it_nor_the_lists_order(players, mix):
    neighbours, by_chance, mixes, trends = 0, 0, [], []
    for seed in range(100):
        pupils = a_class(24 + seed % 8, mix, seed)
        kits = kits_of(pupils, settings(players, seed))
        numbers = {each: kit for kit, members in kits.items() for each in members}
        for one, next_one in pairwise(pupils):
            neighbours += numbers[one] == numbers[next_one]
            if one.level == next_one.level:
                peers = sum(each.level == one.level for each in pupils) - 1
                by_chance += min(1, (len(kits[numbers[one]]) - 1) / peers)
        mixes.append(mixed(kits))
        trends.append(correlation([numbers[each] for each in pupils], range(len(pupils))))
    assert neighbours < 1.4 * by_chance
    # Cutting a list sorted by level into groups mixes about this many.
    assert mean(mixes) < 2 * (players - 1) / players + 0.15
    assert mix in ("even", "skewed") or abs(mean(trends)) < 0.15


def test_a_respelt_name_keeps_its_seat():
    pupils, chosen = a_class(30, "even"), settings(2)
    before = kits_of(pupils, chosen)
    now = [pupil("new", pupils[7].level), *pupils[:7], *pupils[8:]]
    after = kits_of(now, chosen, (pupils, before))
    assert [before[kit] ^ after[kit] for kit in before if before[kit] != after[kit]] == [
        {pupils[7], now[0]}
    ]


def test_a_new_level_changes_at_most_one_other_group():
    pupils, chosen = a_class(31, "even"), settings(2)
    before = kits_of(pupils, chosen)
    for each in pupils:
        moved = replace(each, level=each.level % 3 + 1)
        now = [moved if other == each else other for other in pupils]
        after = kits_of(now, chosen, (pupils, before))
        assert sum(before[kit] != after[kit] for kit in before) <= 2


def test_pupils_follow_their_new_labels():
    pupils = [pupil(f"p{n}", None, label) for n, label in enumerate([*"112233", "", "", "4"])]
    before = kits_of(pupils, chosen := settings(2))
    now = [
        replace(each, group=label)
        for each, label in zip(pupils, [*"121233", "", "4", "4"], strict=True)
    ]
    after = kits_of(now, chosen, (pupils, before))
    for label in "1234":
        assert any({each for each in now if each.group == label} <= kit for kit in after.values())
    assert sizes(after) == [2, 2, 2, 3]


@every_size
def test_a_thousand_pupils_are_grouped_quickly(players):
    pupils, chosen = a_class(1000, "even"), settings(players)
    start = time.process_time()
    kits = kits_of(pupils, chosen)
    kits_of(pupils[400:] + [pupil(f"new{n}", 1) for n in range(400)], chosen, (pupils, kits))
    assert time.process_time() - start < 10
