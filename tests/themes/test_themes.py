import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from support import made, pixels, refusal, run, saved, texts, xobjects

from printkit.resources import TEMPLATES
from printkit.themes.theme import built_in_themes

THEMES = built_in_themes("central-processing")
ONE_CARD = "materials=deck", "deck.only=and"


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["mini", "bridge", "tarot", "jumbo"])
def test_one_layout_serves_every_size(theme, size):
    assert made("materials=proof", f"theme={theme}", f"deck.size={size}").warnings == ()


def test_mono_is_black_on_white_and_light_on_toner():
    build = made("materials=deck", "theme=mono")
    pages = [pixels(build.contents["deck.pdf"], n, 300) for n in range(14)]
    measured = sum((255 - page).sum() for page in pages) / 255 * (2.54 / 300) ** 2
    assert measured <= 450
    assert build.files[0].ink_cm2 == pytest.approx(measured, rel=0.1)
    assert np.ptp(pixels(build.contents["deck.pdf"], 6, grey=False), axis=2).max() == 0


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_that_is_copied_out_prints_the_same(tmp_path, theme):
    run("init", "default", tmp_path, "--theme", theme)
    copy = made("materials=deck,reference", source=tmp_path / "printkit.yaml")
    assert copy.files == made("materials=deck,reference", f"theme={theme}").files


def test_a_single_card_outranks_its_face():
    build = made("materials=[]", "exports.formats=svg", "art.colors={red: teal, red4: '#123456'}")
    red3, red4 = (build.contents[f"exports/svg/red{n}.svg"].decode() for n in (3, 4))
    assert ("#008080" in red3, "#123456" in red3) == (True, False)
    assert ("#008080" in red4, "#123456" in red4) == (False, True)


def test_users_text_is_literal():
    label = "x<y & **z** $name Łódź Даша"
    build = made(
        "materials=deck", "deck.only=and", f"art.labels.back={label}", "exports.formats=svg"
    )
    back = texts(build.contents["reprint.pdf"])[1]
    # The back is upside down, where words in different fonts are read out of order.
    assert all(part in back for part in ("x<y & **z** $name", "Łódź", "Даша"))
    assert b"x&lt;y &amp;" in build.contents["exports/svg/back.svg"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: kit.yaml", "kit.yaml:1: extends: kit.yaml extends kit.yaml, which is a cycle"),
        ("extends: gone.yaml", "kit.yaml:1: 'gone.yaml' was not found"),
        (
            "layouts:\n  and:\n    - {type: text, text: $lable}",
            "kit.yaml:3: $lable is not a placeholder",
        ),
        ("layouts:\n  and:\n    - {type: rectangle}", "Did you mean 'rect'"),
        (
            "layouts:\n  and:\n    - {type: use, layout: and}",
            "kit.yaml:3: the layout 'and' uses itself",
        ),
        ("layouts:\n  and:\n    - {type: rect, fill: $nope}", "kit.yaml:3: $nope is not a colour"),
        (
            "layouts:\n  opertor: []",
            "kit.yaml:2: layouts.opertor: no face or layer uses this layout. Did you mean 'operator'?",
        ),
        ("labels:\n  nad: x", "kit.yaml:2: labels.nad"),
        ("images:\n  and: gone.png", "kit.yaml:2: 'gone.png' was not found"),
        ("fonts:\n  text: ./kit.yaml", "kit.yaml:2: './kit.yaml' is not a font"),
    ],
)
def test_a_mistake_in_a_theme_names_its_line(tmp_path, text, message):
    assert message in refusal(*ONE_CARD, f"theme={saved(tmp_path, text)}")


def square_letters(path):
    """An OpenType font with cubic outlines, whose only letter is a black square."""
    builder, pen = FontBuilder(1000, isTTF=False), T2CharStringPen(900, None)
    pen.moveTo((0, 0))
    for point in ((800, 0), (800, 800), (0, 800)):
        pen.lineTo(point)
    pen.closePath()
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap({ord("漢"): "square"})
    builder.setupCFF("Squares", {}, dict.fromkeys([".notdef", "square"], pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "square"], (900, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)
    return path


def test_otf_and_ttf_fonts_load_and_fall_back(tmp_path):
    otf, ttf = square_letters(tmp_path / "squares.otf"), TEMPLATES / "fonts" / "DejaVuSans.ttf"
    build = made(
        *ONE_CARD, "art.labels.and=漢 and", f"art.fonts.fallback={otf}", f"art.fonts.text={ttf}"
    )
    pdf = build.contents["reprint.pdf"]
    assert "漢 and" in texts(pdf)[0]
    fonts = " ".join(font["/BaseFont"] for font in xobjects(pdf, "/TrueType"))
    assert "Squares" in fonts
    assert "DejaVuSans-" in fonts


def test_the_accent_leaves_cards_their_own_colours():
    plain, accented = (
        made("materials=deck", *more).contents["deck.pdf"]
        for more in ([], ["art.colors.accent=hotpink"])
    )
    assert plain == accented
