"""Users' font files, turned into the plain TrueType that every writer can embed."""

import io
import logging
from functools import lru_cache
from typing import Any

import uharfbuzz
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable

from printkit.drawing.fonts import Font
from printkit.reading.files import MEGABYTE, NamedFile

MOST_BYTES = 40 * MEGABYTE
_TRUETYPE = b"\0\1\0\0"
_RESTRICTED, _PERMISSIONS, _NO_SUBSETTING, _BITMAPS_ONLY = 0x0002, 0x000E, 0x0100, 0x0200

# fontTools remarks on harmless oddities, such as a font's dates, that no user can act on.
logging.getLogger("fontTools").setLevel(logging.ERROR)


def load_font(file: NamedFile, weight: int) -> Font:
    """A variable font is set as near to the weight as it goes. Any other has just its own."""
    try:
        font, variable = _font_from(data := file.read(MOST_BYTES))
        return _font_from(data, weight)[0] if variable else font
    except ValueError as error:
        raise file.error(str(error)) from None


@lru_cache(maxsize=16)
def _font_from(data: bytes, weight: int = 0) -> tuple[Font, bool]:
    """The font, and whether it has a range of weights."""
    try:
        font = TTFont(io.BytesIO(data), fontNumber=0, recalcTimestamp=False)
        rights = _embedding_rights(font)
        variable = "fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes)
        if weight:
            data = _instance(_saved(font), weight)
            font = TTFont(io.BytesIO(data), recalcTimestamp=False)
        usable = bool(font.getBestCmap()) and all(font[tag] for tag in ("hmtx", "name", "post"))
        if "glyf" in font:
            usable = usable and len(font["glyf"]) > 0
        elif not variable or weight:
            _redraw_as_truetype(font)
        if not data.startswith(_TRUETYPE):
            data = _saved(font)
    except Exception:  # a damaged font can make fontTools raise anything
        rights, usable = 0, False
    # Where a font has more than one kind of permission, the least restrictive holds.
    if rights & _PERMISSIONS == _RESTRICTED or rights & _BITMAPS_ONLY:
        raise ValueError("has a licence that forbids embedding it in a PDF. Choose another font.")
    if not usable:
        raise ValueError("is not a font that can be read. Use a whole .ttf or .otf file.")
    return Font(data, may_subset=not rights & _NO_SUBSETTING), variable


def _embedding_rights(font: Any) -> int:
    """OpenType's fsType. Before version 2 of its table, only the lowest four bits had a meaning."""
    if "OS/2" not in font:
        return 0
    return int(font["OS/2"].fsType & (0xFFFF if font["OS/2"].version >= 2 else 0xF))


def _saved(font: Any) -> bytes:
    font.flavor, font.sfntVersion = None, _TRUETYPE.decode() if "glyf" in font else "OTTO"
    font.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _instance(data: bytes, weight: int) -> bytes:
    """Every glyph at one weight, since a PDF shows only a variable font's default outlines."""
    face, plan = uharfbuzz.Face(data), uharfbuzz.SubsetInput()
    plan.keep_everything()
    plan.pin_all_axes_to_default(face)
    plan.pin_axis_location(face, "wght", weight)
    return bytes(plan.subset(face).blob.data)


def _redraw_as_truetype(font: Any) -> None:
    """Replace an OpenType font's cubic outlines with quadratic ones."""
    source = font.getGlyphSet()
    glyphs = newTable("glyf")
    glyphs.glyphOrder, glyphs.glyphs = font.getGlyphOrder(), {}
    for name in glyphs.glyphOrder:
        pen = TTGlyphPen(source)
        source[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 1000, reverse_direction=True))
        glyph = glyphs.glyphs[name] = pen.glyph()
        glyph.recalcBounds(glyphs)
        font["hmtx"][name] = font["hmtx"][name][0], glyph.xMin
    for tag in {"CFF ", "CFF2", "VORG", "fvar", "HVAR", "MVAR", "avar"} & set(font.keys()):
        del font[tag]
    font["glyf"], font["loca"] = glyphs, newTable("loca")
    font["head"].glyphDataFormat = 0
    limits = font["maxp"]
    limits.tableVersion, limits.maxZones = 0x00010000, 1
    for name in ("TwilightPoints", "Storage", "FunctionDefs", "InstructionDefs", "StackElements"):
        setattr(limits, f"max{name}", 0)
    limits.maxSizeOfInstructions = 0
