"""Chinese is punctuated, and broken into lines, in its own way."""

import re

import pytest
from support import made, texts

from printkit.drawing.color import BLACK
from printkit.drawing.fonts import bundled_font
from printkit.drawing.text import Style, wrap
from printkit.language.catalogue import on_one_line
from printkit.language.files import bundled_entries, load_catalogue
from printkit.pipeline.game_registry import GAMES

HAN = "[一-鿿]"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("ems", [9, 14, 23])
def test_no_line_starts_with_closing_punctuation_or_ends_with_opening(game, ems):
    style = Style((bundled_font("atkinson"),), 10, BLACK)
    entries = bundled_entries(game, "zh").values()
    phrases = [each.replace("**", "") for each in entries if isinstance(each, str)]
    lines = [line for phrase in phrases for line in wrap(phrase, style, ems * style.size)]
    assert len(lines) > len(phrases) * 1.2
    written = ["".join(run.text for run in line) for line in lines]
    assert [line for line in written if re.search("^[，。、：；？！）”》]|[（“《]$", line)] == []


@pytest.mark.parametrize(
    "settings",
    [
        ["classroom", "materials=worksheets,setups", "worksheets.topics=apply,reach-goal"],
        ["big-small-same", "setups.count=3", "materials=setups"],
        ["unit-big-small-same", "materials=guide", "unit.lessons=1"],
    ],
    ids=lambda settings: settings[0],
)
def test_what_the_code_joins_has_chinese_punctuation(settings):
    build = made("language=zh", "class.size=2", *settings[1:], source=settings[0])
    pdfs = (data for path, data in build.contents.items() if path.endswith(".pdf"))
    said = " ".join(page for pdf in pdfs for page in texts(pdf))
    assert "、" in said
    assert re.findall(rf".?(?:[,:] {HAN}|{HAN},|[<>=!], |。 最后一步).?", said) == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [("zh", "第 3 位是 1，其余都是 0。"), ("en", "Bit 3 is 1. The rest are 0.")],
)
def test_a_rule_on_one_line_has_a_space_only_where_the_script_has(language, expected):
    rule = load_catalogue("central-processing", language)(
        "card.rule.immediate", bit=3, odd=1, rest=0
    )
    assert on_one_line(rule) == expected
    assert [text for text, bold in on_one_line(rule).spans if bold] == ["1"]
