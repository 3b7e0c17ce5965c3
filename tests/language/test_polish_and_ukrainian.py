"""Polish and Ukrainian count in three forms, and have rules for where a line may break."""

import re

import pytest

from printkit.drawing.color import BLACK
from printkit.drawing.fonts import bundled_font
from printkit.drawing.text import Style, wrap
from printkit.language.files import bundled_entries, load_catalogue, placeholders
from printkit.pipeline.game_registry import GAMES


@pytest.mark.parametrize(
    ("language", "expected"),
    [("pl", "karta karty kart kart kart karty"), ("uk", "карта карти карт карт карта карти")],
)
def test_a_noun_agrees_with_its_number(language, expected):
    words = load_catalogue("central-processing", language)
    totals = (words("kit.total", count=count) for count in (1, 2, 5, 12, 21, 22))
    assert [total.split()[-1] for total in totals] == expected.split()


def test_twenty_one_slides_are_not_worded_as_a_single_slide():
    words = load_catalogue("central-processing", "uk")
    assert words("unit.slides", count=1, first=3, last=3) == "(Слайд 3)"
    assert words("unit.slides", count=21, first=3, last=23) == "(Слайди 3–23)"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("language", "wrong"), [("pl", r"(^|\s)[aiouwz]$"), ("uk", r"^[—бж](\s|$)|(^|\s)[авзійу]$")]
)
def test_no_line_ends_with_a_one_letter_word_or_starts_with_a_dash(game, language, wrong):
    words, style = load_catalogue(game, language), Style((bundled_font("atkinson"),), 10, BLACK)
    phrases = [
        words(key, **dict.fromkeys({"count", *placeholders(entry)}, 2))
        for key, entry in bundled_entries(game, language).items()
    ]
    lines = [line for phrase in phrases for line in wrap(phrase, style, 140)]
    assert len(lines) > len(phrases) * 1.5
    written = ("".join(run.text for run in line).strip() for line in lines)
    assert [line for line in written if re.search(wrong, line)] == []
