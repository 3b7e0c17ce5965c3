"""The order of lines with words that run from the right."""

import pytest

from printkit.drawing.fonts import bundled_font, last_resorts
from printkit.drawing.scripts import right_to_left
from printkit.drawing.text import Phrase, Style, label, paragraph, text_width

ENGLISH = Style(
    (bundled_font("atkinson"), *last_resorts(False)),
    12,
    bold_fonts=(bundled_font("atkinson-bold"), *last_resorts(True)),
)
ARABIC = ENGLISH._replace(rtl=True)


def seen(drawing):
    """Each line from left to right, as the eye finds it."""
    lines = {}
    for run in sorted(drawing.elements, key=lambda run: (run.y, run.x)):
        lines[run.y] = lines.get(run.y, "") + run.text[:: -1 if right_to_left(run.text) else 1]
    return list(lines.values())


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("ا 3 < 5 ب", "ب 3 < 5 ا"),
        ("ا 0000 1111.", ".0000 1111 ا"),
        ("! > ا >", "> ا ! >"),
        ("ا NOT (A AND B) ب", "ب NOT (A AND B) ا"),
        ("AND ا OR", "OR ا AND"),
        ("ا AND (5 ب)", "(ب 5) AND ا"),
        ("ا 1، 2، 3", "3 ،2 ،1 ا"),
        ("ا 1: 0101", "0101 :1 ا"),
        ("ا 2–4 ب!", "!ب 2–4 ا"),
        ("ا -1 ب --pupil NAME", "--pupil NAME ب -1 ا"),
        ("ا → ب 1 → 0", "1 → 0 ب ← ا"),
        ("ا ١٢ ب", "ب ١٢ ا"),
        ("3 < 5.", "3 < 5."),
        ("☐ 3 ا", "ا 3 ☐"),
        ("☐ 4 × AND", "AND × 4 ☐"),
        ("ا 60×90", "60×90 ا"),
        ("4 × 2 = 8 → ا", "ا ← 4 × 2 = 8"),
        ("ا 3 (11111011)", "(11111011) 3 ا"),
        ("ا 3 + (1 + 2)", "3 + (1 + 2) ا"),
    ],
)
def test_a_formula_keeps_its_order_on_an_arabic_page(text, order):
    assert seen(label(text, ARABIC)) == [order]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Name: اب جد, Ben 7B", "Name: دج با, Ben 7B"),
        ("اب and Ben", "با and Ben"),
        ("אב, גד and Ben", "בא, דג and Ben"),
        ("اب جد (2)", "(2) دج با"),
    ],
)
def test_a_name_keeps_its_place_on_an_english_page(text, order):
    assert seen(label(text, ENGLISH)) == [order]


def test_runs_come_in_the_order_of_reading_whatever_is_bold():
    drawing = label(Phrase(("ا ", False), ("3 <", True), (" 5 ب", False)), ARABIC)
    assert seen(drawing) == ["ب 3 < 5 ا"]
    assert "".join(run.text for run in drawing.elements) == "ا 3 < 5 ب"


def test_a_formula_is_not_broken_and_lines_start_at_the_right():
    drawing = paragraph("ابجد 3 < 5.", ARABIC, text_width("ابجد 3 <", ARABIC))
    assert seen(drawing) == ["دجبا", ".3 < 5"]
    first, second, _ = drawing.elements
    assert first.bounds.right == pytest.approx(second.bounds.right)
