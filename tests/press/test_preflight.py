import pytest
from PIL import Image
from support import made, refusal, saved, warnings_of

ONE_CARD = "materials=deck", "deck.only=and"


@pytest.mark.parametrize(
    ("layer", "finding"),
    [
        ("box: [0, 0, 30u, 10u], align: left", "card 'and': 'Hi' is within 3.2mm of the cut"),
        ("size: 4pt, min_size: 4pt", "card 'and': 'Hi' is set at 4.0pt"),
        ("color: '#ddd'", "art.colors.and: card 'and': 'Hi' has a contrast of 1.4"),
    ],
)
def test_findings_in_a_layout(tmp_path, layer, finding):
    theme = saved(tmp_path, f"layouts:\n  and:\n    - {{type: text, text: Hi, {layer}}}\n")
    assert finding in warnings_of(made(*ONE_CARD, f"theme={theme}"))


def test_text_wraps_then_shrinks_then_fails_naming_the_card():
    assert made(*ONE_CARD, "art.labels.and=Only where both of them are on").warnings == ()
    message = refusal(*ONE_CARD, f"art.labels.and={'much too long ' * 30}")
    assert "art.labels.and: card 'and'" in message


def test_a_missing_glyph_stops_the_build():
    assert "no font has '漢' (U+6F22)" in refusal(*ONE_CARD, "art.labels.and=漢")


def test_ink_in_the_margin():
    build = made("materials=deck", "paper=letter", "printer.back_offset=[10mm, 0mm]")
    assert "printer.back_offset: deck.pdf page" in warnings_of(build)


def test_a_blurred_picture(tmp_path):
    Image.new("RGB", (20, 20), "red").save(tmp_path / "small.png")
    build = made(*ONE_CARD, f"art.images.and={tmp_path / 'small.png'}")
    assert "card 'and': 'small.png' would print at" in warnings_of(build)


def test_faces_that_differ_only_in_colour(tmp_path):
    theme = saved(
        tmp_path,
        "colors: {and: '#c00', or: '#060'}\nlayouts:\n  operator: [{type: rect, fill: $color}]",
    )
    build = made("materials=deck", "deck.only=and, or", f"theme={theme}")
    assert "cards 'and' and 'or' look alike in black and white" in warnings_of(build)
