"""Each kind of font file. fontTools makes them, and reads back what we make of them."""

import io
from functools import cache

import pytest
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.sfnt import calcChecksum
from support import planned, refusal, saved

from printkit.resources import TEMPLATES

LETTERS = "AOSgs8&é "


def as_bytes(font):
    font.save(buffer := io.BytesIO())
    return buffer.getvalue()


def read(data, **options):
    return TTFont(io.BytesIO(data), **options)


@cache
def quadratic():
    font, cutter = TTFont(TEMPLATES / "fonts" / "Lexend-SemiBold.ttf"), subset.Subsetter()
    cutter.populate(text=LETTERS)
    cutter.subset(font)
    return as_bytes(font)


def described(builder, characters, metrics):
    builder.setupCharacterMap(characters)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return as_bytes(builder)


def new_font(names):
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupNameTable({"familyName": "Test", "styleName": "Regular", "psName": "Test"})
    return builder


@cache
def cubic():
    """The same letters, but for an S that no single quadratic curve comes near."""
    source, strings = read(quadratic()), {}
    for name, glyph in (glyphs := source.getGlyphSet()).items():
        pen = T2CharStringPen(glyph.width, glyphs)
        if name == "S":
            pen.moveTo((20, 0))
            pen.curveTo((1500, 100), (-700, 600), (600, 700))
            pen.curveTo((900, 700), (900, -300), (20, 0))
            pen.closePath()
        else:
            glyph.draw(pen)
        strings[name] = pen.getCharString()
    builder = new_font(source.getGlyphOrder())
    builder.setupCFF("Test", {}, strings, {})
    return described(builder, source.getBestCmap(), source["hmtx"].metrics)


def variable_cubic():
    """An I whose stem is as wide as its weight."""
    builder = new_font([".notdef", "I"])
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    stem = [0, "hmoveto", 100, 800, 1, "blend", 700, -100, -800, 1, "blend", "hlineto"]
    strings = {".notdef": T2CharString(program=[]), "I": T2CharString(program=stem)}
    builder.setupCFF2(strings, regions=[{"wght": (0, 1, 1)}])
    return described(builder, {ord("I"): "I"}, dict.fromkeys(strings, (1000, 0)))


def woff(data):
    font = read(data)
    font.flavor = "woff"
    return as_bytes(font)


def collection(data):
    fonts = TTCollection()
    fonts.fonts = [read(data), read(variable_cubic())]
    return as_bytes(fonts)


def loaded(folder, data, role="text"):
    theme = planned("materials=box", f"art.fonts.text={saved(folder, data, 'my.font')}")[1].theme
    return theme.fonts(role)[0].data


def shape(font, letter):
    glyphs = font.getGlyphSet()
    glyph, area, bounds = (
        glyphs[font.getBestCmap()[ord(letter)]],
        AreaPen(glyphs),
        BoundsPen(glyphs),
    )
    glyph.draw(area)
    glyph.draw(bounds)
    return glyph.width, area.value, bounds.bounds or ()


@pytest.mark.parametrize("packed", [bytes, woff, collection])
@pytest.mark.parametrize(("source", "direction"), [(quadratic, 1), (cubic, -1)])
def test_every_kind_becomes_truetype_with_the_same_letters(tmp_path, source, direction, packed):
    data = loaded(tmp_path, packed(source()))
    font = read(data, checkChecksums=2)
    font.ensureDecompiled()
    assert (font.sfntVersion, "CFF " in font, calcChecksum(data)) == ("\0\1\0\0", False, 0xB1B0AFBA)
    for letter in LETTERS:
        width, area, bounds = shape(read(source()), letter)
        assert shape(font, letter) == (
            width,
            pytest.approx(direction * area, rel=0.005),
            pytest.approx(bounds, abs=1.2),
        )


@pytest.mark.parametrize("packed", [bytes, woff])
@pytest.mark.parametrize(("role", "weight"), [("text", 400), ("bold", 700)])
def test_a_variable_font_with_cubic_outlines_has_each_weight(tmp_path, packed, role, weight):
    font = read(loaded(tmp_path, packed(variable_cubic()), role))
    assert shape(font, "I")[2] == (0, 0, weight, 700)


def spoiled(data, tag, at=0):
    start = read(data).reader.tables[tag].offset + at
    return data[:start] + b"\xff" * 8 + data[start + 8 :]


def without(data, tag):
    return data.replace(tag, b"none", 1)


@pytest.mark.parametrize(
    "damaged",
    [
        lambda: b"",
        lambda: b"wOF2" + bytes(60),
        lambda: quadratic()[:700],
        lambda: woff(quadratic())[:-300],
        lambda: spoiled(woff(cubic()), "CFF ", 20),
        lambda: spoiled(cubic(), "CFF "),
        lambda: spoiled(quadratic(), "loca", 4),
        lambda: spoiled(quadratic(), "cmap"),
        lambda: spoiled(quadratic(), "hhea"),
        lambda: without(quadratic(), b"hmtx"),
        lambda: without(quadratic(), b"glyf"),
        lambda: without(cubic(), b"name"),
    ],
)
def test_a_damaged_font_is_named(tmp_path, damaged):
    message = refusal("materials=box", f"art.fonts.text={saved(tmp_path, damaged(), 'my.ttf')}")
    assert "my.ttf' is not a font that can be read" in message
