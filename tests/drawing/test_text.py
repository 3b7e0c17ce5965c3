from printkit.drawing.color import BLACK
from printkit.drawing.fonts import bundled_font
from printkit.drawing.text import Style, label

STYLE = Style((bundled_font("atkinson"), bundled_font("dejavu")), 12, BLACK)


def test_arabic_is_joined_and_runs_from_right_to_left():
    runs = [run for run in label("محمد علي (2)", STYLE).elements if run.text.strip()]
    assert [run.text.strip() for run in runs][-2:] == ["علي", "محمد"]
    assert "".join(run.text for run in runs).startswith("(2)")
    font = runs[-1].font
    glyphs = [glyph for glyph, _, _ in font.positioned("محمد")]
    assert glyphs == [next(font.positioned(form))[0] for form in "\ufeaa\ufee4\ufea4\ufee3"]
