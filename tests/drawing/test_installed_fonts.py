"""Names print from the computer's own fonts, of any kind, and copy as they went in."""

import io

import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image, ImageDraw, ImageFont, features
from scripts_of_names import BUNDLED_NAMES, OTHER_NAMES, fonts_in
from support import cannot, made, pixels, roster, texts, warnings_of

from printkit.drawing import flow, installed_fonts
from printkit.drawing.elements import Drawing, Path
from printkit.drawing.fonts import bundled_font, last_resorts
from printkit.drawing.pens import outlined
from printkit.drawing.text import Style, label, paragraph
from printkit.drawing.words import unprintable
from printkit.writers.pdf import write_pdf

REGULAR = Style((bundled_font("atkinson"), *last_resorts(False)), 100)
BOLD = Style((bundled_font("atkinson-bold"), *last_resorts(True)), 100)


def stem_font(family, letters="김", stem=400, cff=False, weight=400, variable=False, rights=0):
    """Each of its letters is a bar, as tall as the em and `stem` wide."""
    builder, order = FontBuilder(1000, isTTF=not cff), [".notdef", "bar"]
    pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 1000), (stem, 1000), (stem, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "bar"))
    if cff:
        builder.setupCFF("Stem", {}, dict.fromkeys(order, pen.getCharString()), {})
    else:
        builder.setupGlyf(dict.fromkeys(order, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": family, "styleName": "Any", "psName": f"Stem{stem}"})
    builder.setupOS2(fsType=rights, usWeightClass=weight)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        deltas = [(0, 0)] * 2 + [(800, 0)] * 2 + [(0, 0)] * 4
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    builder.save(file := io.BytesIO())
    return TTFont(file)


def collection(path, *fonts):
    (together := TTCollection()).fonts = list(fonts)
    together.save(path)


def page_of(text, style=REGULAR):
    return write_pdf([flow.padded(label(text, style), 50)])


def stem_of(text, style=REGULAR):
    return (255 - pixels(page_of(text, style))).sum() / 255 / 10 / len(text)


@pytest.fixture
def folder(tmp_path):
    with fonts_in(tmp_path):
        yield tmp_path


@pytest.fixture
def computer():
    with fonts_in(""):
        if unprintable("".join(OTHER_NAMES), REGULAR.fonts):
            cannot("the Noto fonts, with CJK, are not installed")
        yield


def test_a_collection_of_cff_fonts_gives_each_weight_its_own(folder):
    weights = (stem_font("Stem", stem=n, cff=True, weight=n) for n in (100, 700, 400, 900))
    (folder / "deep").mkdir()
    collection(folder / "deep" / "stem.TTC", *weights)
    assert (stem_of("김"), stem_of("김", BOLD)) == pytest.approx((400, 700), rel=0.04)


def test_a_variable_font_is_set_at_each_weight(folder):
    stem_font("Stem", stem=100, variable=True).save(folder / "stem.ttf")
    assert (stem_of("김"), stem_of("김", BOLD)) == pytest.approx((400, 700), rel=0.04)


@pytest.mark.parametrize(
    ("name", "stem"),
    [("李喆", 200), ("陳美玲", 400), ("高橋花子", 600), ("林さ", 600), ("김", 800)],
)
def test_ideographs_take_their_regions_forms(folder, name, stem):
    regions = {"SC": 200, "TC": 400, "JP": 600, "KR": 800}
    fonts = (stem_font(f"Noto Sans CJK {each}", name, regions[each]) for each in regions)
    collection(folder / "cjk.ttc", stem_font("A Brush", name, 50), *fonts)
    assert stem_of(name) == pytest.approx(stem, rel=0.04)


def test_fonts_that_would_misprint_or_may_not_be_embedded_are_passed_over(folder):
    stem_font("No rules", "प्रिया").save(folder / "letters.ttf")
    stem_font(".LastResort").save(folder / "boxes.ttf")
    for rights in (0x0002, 0x0100, 0x0200):
        stem_font("Locked", rights=rights).save(folder / f"{rights}.ttf")
    whole = (folder / "letters.ttf").read_bytes()
    for length in (0, 11, 200, len(whole) // 2):
        (folder / f"cut{length}.ttf").write_bytes(whole[:length])
    (folder / "gone.ttf").symlink_to(folder / "nothing")
    assert unprintable("김 प्रिया A", REGULAR.fonts) == "김प्रिया"


def test_the_warning_says_what_to_install_and_ends_once_that_is_done(folder):
    settings = roster(folder, "Ada", "김", "王芳"), "materials=worksheets"
    advice = "list.csv:2: no font has every letter of '김'", "Noto Sans CJK", "fonts-noto-cjk"
    (warning,) = warnings_of(made(*settings)).splitlines()
    assert all(each in warning for each in advice)
    stem_font("Stem").save(folder / "stem.ttf")
    build = made(*settings)
    assert warnings_of(build) == "" and "김" in " ".join(texts(build.contents["worksheets.pdf"]))


@pytest.mark.parametrize(
    ("platform", "among"),
    [("win32", "/win/Fonts"), ("darwin", "/System/Library/Fonts"), ("linux", "/usr/share/fonts")],
)
def test_each_system_has_its_folders(monkeypatch, platform, among):
    monkeypatch.setattr(installed_fonts.sys, "platform", platform)
    monkeypatch.setenv("WINDIR", "/win")
    with fonts_in(""):
        assert among in [each.as_posix() for each in installed_fonts.folders()]


@pytest.mark.parametrize("name", BUNDLED_NAMES + OTHER_NAMES)
def test_a_name_copies_as_it_went_in_and_looks_as_it_was_shaped(computer, name):
    pdf = page_of(name)
    assert texts(pdf) == [name] == [pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text()]
    line = label(name, REGULAR)
    shapes = Drawing.of(line.size, [Path(outlined(run), run.color) for run in line.elements])
    drawn, printed = (pixels(each) < 128 for each in (write_pdf([flow.padded(shapes, 50)]), pdf))
    assert (drawn & printed).sum() > 0.75 * (drawn | printed).sum()


@pytest.mark.parametrize(
    ("word", "file"),
    [
        ("त्रिपाठी", "NotoSansDevanagari-Regular.ttf"),
        ("கௌதம்", "NotoSansTamil-Regular.ttf"),
        ("শ্রেয়া", "NotoSansBengali-Regular.ttf"),
    ],
)
def test_shaping_agrees_with_another_text_engine(computer, word, file):
    (run,) = label(word, REGULAR).elements
    if not features.check("raqm") or run.font.name != file.removesuffix(".ttf"):
        cannot("Pillow cannot shape text here, or another font was found")
    printed = pixels(page_of(word)) < 128
    overlaps = []
    for engine in (ImageFont.Layout.RAQM, ImageFont.Layout.BASIC):
        sheet = Image.new("1", printed.shape[::-1])
        font = ImageFont.truetype(file, 100, layout_engine=engine)
        ImageDraw.Draw(sheet).text((50, 50 + run.y), word, 1, font, anchor="ls")
        overlaps.append((printed & sheet).sum() / (printed | sheet).sum())
    assert overlaps[0] > 0.7 > overlaps[1]


def test_a_line_too_short_for_a_word_keeps_marks_with_their_letters(computer):
    lines = [run.text for run in paragraph("प्रियाลิ้น", REGULAR, 10).elements]
    assert lines == ["प्रि", "या", "ลิ้", "น"]


def test_a_whole_class_gets_its_names_on_every_kind_of_sheet(computer, tmp_path):
    names = BUNDLED_NAMES + OTHER_NAMES
    settings = "materials=worksheets,setups,box", "worksheets.questions=1", "setups.count=1"
    build = made(roster(tmp_path, *names), *settings, source="classroom")
    assert warnings_of(build) == ""
    for file in ("worksheets.pdf", "worksheets-key.pdf", "groups.pdf"):
        pages = pypdf.PdfReader(io.BytesIO(build.contents[file])).pages
        text = " ".join(" ".join(page.extract_text() for page in pages).split())
        assert [name for name in names if name not in text] == [], file
