import pytest

from printkit.drawing.color import BLACK
from printkit.drawing.fonts import bundled_font
from printkit.drawing.geometry import Box
from printkit.drawing.text import Style, fitted, label, overflows, paragraph, text_width

STYLE = Style((bundled_font("atkinson"), bundled_font("dejavu")), 12, BLACK)


def test_arabic_is_joined_and_runs_from_right_to_left():
    name, number = label("محمد علي (2)", STYLE).elements
    assert (name.text, number.text) == ("محمد علي ", "(2)") and number.x < name.x
    font = name.font
    glyphs = [glyph for glyph, _, _ in font.positioned("محمد")]
    assert glyphs == [next(font.positioned(form))[0] for form in "\ufeaa\ufee4\ufea4\ufee3"]


@pytest.mark.parametrize(
    ("text", "in_fallback"),
    [
        ("★\u00a0as\u00a0>", "★"),
        ("A●", "●"),
        ("7♥,", "♥"),
        ("“→\u00a0Row”", "→"),
        ("Зоя★!", "Зоя★"),
    ],
)
def test_a_symbol_does_not_take_its_neighbours_to_the_fallback_font(text, in_fallback):
    runs = label(text, STYLE).elements
    assert [run.text for run in runs if run.font is STYLE.fonts[1]] == [in_fallback]


@pytest.mark.parametrize(
    ("text", "room", "lines"),
    [
        ("Jo Fitzgerald-Montgomery", "Fitzgerald-Montgo", ["Jo Fitzgerald-", "Montgomery"]),
        ("FITZGERALD-MONTGOMERY", "FITZGERALD-MONT", ["FITZGERALD-", "MONTGOMERY"]),
        ("Anna Smith-Jones", "Anna Smith-Jo", ["Anna", "Smith-Jones"]),
        ("then add -1", "then add -", ["then add", "-1"]),
        ("par is 2-4", "par is 2-", ["par is", "2-4"]),
        ("code 0YK2-EK87", "code 0YK2-E", ["code", "0YK2-EK87"]),
        ("0YK2-EK87-VND9", "0YK2-EK87-VN", ["0YK2-EK87-", "VND9"]),
    ],
)
def test_only_a_word_wider_than_its_line_breaks_and_then_at_a_hyphen(text, room, lines):
    assert [run.text for run in paragraph(text, STYLE, text_width(room, STYLE)).elements] == lines


def test_in_a_box_words_break_at_a_hyphen_but_a_code_does_not():
    box = Box(0, 0, 75, 60)
    runs = fitted("Fitzgerald-Montgomery", STYLE, box)
    assert ([run.text for run in runs], overflows(runs)) == (["Fitzgerald-", "Montgomery"], False)
    assert len(fitted("AYKB-EKCD-VNDA-3C99", STYLE, box)) == 1


@pytest.mark.parametrize(
    ("text", "ems", "lines"),
    [
        ("把寄存器变成目标", 3, ["把寄存", "器变成", "目标"]),
        ("把寄存器，变成目标。", 4, ["把寄存", "器，变成", "目标。"]),
        ("把寄存（两张）牌子", 4, ["把寄存", "（两张）", "牌子"]),
        ("把寄存器变成目", 3, ["把寄存", "器变", "成目"]),
        ("把寄存器XOR变成", 5, ["把寄存器", "XOR变成"]),
        ("Ada 欧阳小明", 5, ["Ada", "欧阳小明"]),
    ],
)
def test_chinese_breaks_between_characters_and_strands_no_punctuation(text, ems, lines):
    found = {}
    for run in paragraph(text, STYLE, ems * STYLE.size).elements:
        found[run.y] = found.get(run.y, "") + run.text
    assert list(found.values()) == lines
