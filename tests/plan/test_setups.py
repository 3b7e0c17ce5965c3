import re

import pytest
from support import config, made, planned, roster, texts

import printkit
from printkit.web.tables import table


def test_groups_get_different_setups_of_the_same_pars(whole_class):
    setups = whole_class.manifest["setups"]
    assert len({setup["code"] for setup in setups}) == 60
    for kit, page in enumerate(texts(whole_class.contents["setups.pdf"])[::2], 1):
        own = [setup for setup in setups if setup["kit"] == kit]
        assert [setup["par"] for setup in own] == [2, 2, 3, 4]
        assert all(setup["code"] in page for setup in own)


def test_levels_show_only_as_symbols(tmp_path):
    listed = roster(tmp_path, "Name,Level", "Al,1", "Bo,3", "Cy,1", "Di,3")
    build = made(listed, "materials=setups,worksheets", source="classroom")
    pars = {tuple(s["par"] for s in build.manifest["setups"] if s["kit"] == kit) for kit in (1, 2)}
    assert pars == {(2, 2, 3, 3), (3, 3, 4, 4)}
    assert [sheet["level"] for sheet in build.manifest["worksheets"]] == [1, 3, 1, 3]
    for name in ("setups", "worksheets", "groups"):
        assert not re.search(
            "level|easy|hard", " ".join(texts(build.contents[f"{name}.pdf"])), re.I
        )


def test_a_blank_level_is_the_configured_one(tmp_path):
    listed = roster(tmp_path, "Name,Level", "Al,", "Bo,3")
    plan, _ = planned(listed, "materials=setups", "worksheets.level=1", source="classroom")
    assert [setup.par for setup in plan.setups] == [2, 2, 3, 3]


@pytest.mark.parametrize("source", ["default", "classroom", "big-small-same"])
def test_a_higher_count_keeps_every_setup_with_its_kit(source):
    def runs(count):
        plan, _ = planned("materials=setups", f"setups.count={count}", source=source)
        return {(setup.kit, setup.code) for setup in plan.setups}

    assert runs(1) < runs(4) < runs(6)


@pytest.mark.parametrize(
    "settings", [[], ["setups.goals=2"], ["setups.deal=shuffled"], ["game=big-small-same"]]
)
def test_a_code_has_one_solution_and_one_set_of_hints(settings):
    build = made("materials=setups,mat", *settings)
    key, slips = (" ".join(texts(build.contents[f"{n}.pdf"])) for n in ("setups-key", "hints"))
    for record in build.manifest["setups"]:
        code = record["code"]
        solved, on_screen = printkit.solve(code), table(config(*settings), code, 0, False)
        assert solved.data["solution"] == record["solution"]
        assert solved.data["hints"] == [hint["text"] for hint in on_screen["hints"]]
        for hint in on_screen["hints"]:
            printed = " ".join(f"{hint['title']} {hint['text']}".split())
            assert printed in key.split(code)[-1].split("Setup")[0]
            assert f"{printed} {code}" in slips and hint["text"] in solved.text
