import pytest
from support import (
    config,
    made,
    roster,
    saved,
    warnings_of,
)

from printkit.plan.classroom import plan_classroom


def groups(*settings):
    return [
        [p.name or p.identity for p in kit.pupils]
        for kit in plan_classroom(config(*settings), lambda _: "").kits
    ]


def test_pairs_and_one_trio():
    assert sorted(map(len, groups("class.size=31", "class.spare_kits=1"))) == [0] + [2] * 14 + [3]
    assert groups("class.size=8") != groups("class.size=8", "seed=2")
    assert groups("class.size=5", "class.pairing=in order") == [["#0", "#1"], ["#2", "#3", "#4"]]


@pytest.mark.parametrize(
    ("players", "pupils", "sizes"),
    [
        (1, 3, [1, 1, 1]),
        (3, 9, [3, 3, 3]),
        (3, 10, [3, 3, 4]),
        (3, 5, [2, 3]),
        (4, 8, [4, 4]),
        (4, 9, [4, 5]),
        (4, 11, [3, 4, 4]),
        (4, 30, [3] * 2 + [4] * 6),
    ],
)
def test_groups_follow_the_number_of_players(players, pupils, sizes):
    assert sorted(map(len, groups(f"class.size={pupils}", f"play.players={players}"))) == sizes


def test_groups_from_the_list(tmp_path):
    listed = roster(tmp_path, "Name,Group", "Al,2", "Bo,10", "Cy,2", "Di,10", "Ed,")
    assert groups(listed) == [["Al", "Cy", "Ed"], ["Bo", "Di"]]


def test_a_group_too_large_for_a_kit_is_split_with_a_warning(tmp_path):
    roster = saved(tmp_path, "Name,Group\nAda,7B\nBen,7B\nCy,7B\nDi,7B", "list.csv")
    assert "is split" in warnings_of(made("materials=deck", f"class.roster={roster}"))
