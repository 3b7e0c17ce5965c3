import re

from support import (
    made,
    roster,
    texts,
)


def test_groups_get_different_setups_of_the_same_pars(whole_class):
    setups = whole_class.manifest["setups"]
    assert len({setup["code"] for setup in setups}) == 60
    for kit, page in enumerate(texts(whole_class.contents["setups.pdf"]), 1):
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
