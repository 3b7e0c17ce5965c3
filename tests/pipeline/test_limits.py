import re
from dataclasses import replace

import pytest
from support import refusal, saved

from printkit.pipeline.material_registry import MATERIALS

LAUGHS = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{last}'] * 9)}]\n"
    for last, name in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * 1_000_001, "limit of 1 MB"),
        ("seed: " + "[" * 40 + "]" * 40, "limit of 30 levels"),
        (LAUGHS, "limit of 50,000 values"),
        ("deck: {copies: 501}", "1 to 500"),
        ("class: {size: 1001}", "1 to 1000"),
        ("setups: {count: 20001}", "1 to 20000"),
        ("class: {size: 1000}\nsetups: {count: 41, layout: slips}", "limit of 20,000 in all"),
        (
            "materials: worksheets\nclass: {size: 1000}\nworksheets: {questions: 30}",
            ":3: worksheets.questions: .* limit of 30,000",
        ),
        (
            "materials: deck\ndeck: {copies: 500, size: 180x270mm}",
            ":2: deck.copies: .* limit of 30,000",
        ),
    ],
    ids=lambda value: value[-24:],
)
def test_past_a_limit(tmp_path, text, message):
    assert re.search(message, refusal(source=saved(tmp_path, text)))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("materials=worksheets,setups class.size=1000 setups.count=41", "20,000 in all"),
        ("materials=worksheets,mat class.size=1000 setups.count=41", "20,000 in all"),
        ("deck.size=600x600mm exports.formats=png exports.dpi=1200", "100,000,000 pixels"),
    ],
)
def test_a_limit_is_checked_before_anything_is_planned(monkeypatch, settings, message):
    def too_soon(planner):
        pytest.fail("a material was planned")

    for name, material in MATERIALS.items():
        monkeypatch.setitem(MATERIALS, name, replace(material, plan=too_soon))
    assert message in refusal(*settings.split(), source="classroom")


def test_a_class_list_past_its_limits(tmp_path):
    for rows, message in ((1_001, "List 1 to 1,000"), (6_000, "5,000")):
        roster = saved(tmp_path, "Name\n" + "Ada\n" * rows, "list.csv")
        assert message in refusal(f"class.roster={roster}")


@pytest.mark.parametrize(
    ("body", "message"),
    [("<g>" * 500 + "</g>" * 500, "60 levels"), ("<g/>" * 20_001, "20,000 elements")],
    ids=["deep", "large"],
)
def test_an_svg_past_its_limits(tmp_path, body, message):
    logo = saved(tmp_path, f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>', "logo.svg")
    assert message in refusal(f"art.logo={logo}")
