"""Users' fonts: the weight that each role gets, and what their licences allow."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from support import made, pixels, planned, refusal, texts, xobjects

from printkit.drawing.color import BLACK
from printkit.drawing.fonts import bundled_font
from printkit.drawing.pens import OutlinePen
from printkit.drawing.text import label
from printkit.resources import TEMPLATES
from printkit.writers.pdf import write_pdf

ONE_CARD = "materials=deck", "deck.only=and"


def variable_font(path, heaviest=900):
    """Its only letter is an I whose stem is as wide as its weight. The default is the thinnest."""
    builder, pen = FontBuilder(1000), TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 1000), (100, 1000), (100, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder.setupGlyphOrder([".notdef", "I"])
    builder.setupCharacterMap({ord("I"): "I"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "I": pen.glyph()})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "I"], (1000, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Stem", "styleName": "Thin", "psName": "Stem"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.setupFvar([("wght", 100, 100, heaviest, "Weight")], [])
    deltas = [(0, 0)] * 2 + [(heaviest - 100, 0)] * 2 + [(0, 0)] * 4
    builder.setupGvar({"I": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    builder.save(path)
    return path


def printed_weight(theme, role):
    style = theme.style(role, 100, BLACK)
    return (255 - pixels(write_pdf([label("I", style)]))).sum() / 255 / 10


@pytest.mark.parametrize(
    ("roles", "heaviest", "weights"),
    [
        (["text", "bold"], 900, {"text": 400, "bold": 700, "display": 700}),
        (["text", "mono"], 900, {"text": 400, "bold": 700, "mono": 400, "mono-bold": 700}),
        (["text"], 500, {"text": 400, "bold": 500}),
    ],
)
def test_a_variable_font_prints_at_each_roles_weight(tmp_path, roles, heaviest, weights):
    font = variable_font(tmp_path / "stem.ttf", heaviest)
    theme = planned("materials=box", *(f"art.fonts.{role}={font}" for role in roles))[1].theme
    found = {role: printed_weight(theme, role) for role in weights}
    assert found == pytest.approx(weights, rel=0.04)


def test_a_bundled_font_for_text_brings_its_own_bold():
    theme = planned("materials=box", "art.fonts.text=dejavu")[1].theme
    assert theme.fonts("bold")[0] is bundled_font("dejavu-bold")


def licensed(folder, rights, version=4):
    font = TTFont(TEMPLATES / "fonts" / "Lexend-SemiBold.ttf")
    font["OS/2"].fsType, font["OS/2"].version = rights, version
    font.save(path := folder / f"{rights}.ttf")
    return path


def reprint(font):
    settings = f"art.fonts.text={font}", "art.labels.and=Łódź"
    return made(*ONE_CARD, *settings).contents["reprint.pdf"]


def test_a_font_that_may_not_be_subset_is_embedded_whole_and_prints_the_same(tmp_path):
    whole, subset = reprint(font := licensed(tmp_path, 0x0108)), reprint(licensed(tmp_path, 0))
    (embedded,) = xobjects(whole, "/CIDFontType2")
    assert embedded["/FontDescriptor"]["/FontFile2"].get_data() == font.read_bytes()
    assert not [each for each in xobjects(whole, "/TrueType") if "Lexend" in each["/BaseFont"]]
    assert texts(whole) == texts(subset)
    assert abs(pixels(whole, dpi=150) - pixels(subset, dpi=150)).mean() < 0.05


@pytest.mark.parametrize("rights", [0x0002, 0x0003, 0x0200, 0x0208])
def test_a_font_whose_outlines_may_not_be_embedded_is_refused(tmp_path, rights):
    message = refusal(*ONE_CARD, f"art.fonts.text={licensed(tmp_path, rights)}")
    assert "forbids embedding" in message


@pytest.mark.parametrize(("rights", "version"), [(0x0004, 4), (0x0006, 2), (0x0300, 1)])
def test_other_licences_allow_a_subset(tmp_path, rights, version):
    fonts = xobjects(reprint(licensed(tmp_path, rights, version)), "/TrueType")
    assert any("Lexend" in font["/BaseFont"] for font in fonts)


@pytest.mark.parametrize("name", ["atkinson", "atkinson-bold", "lexend"])
def test_a_zero_in_prose_has_no_slash(name):
    font, pen = bundled_font(name), OutlinePen()
    font.draw_glyph(font.glyph("0"), pen)
    assert [step for step, _ in pen.steps].count("M") == 2
