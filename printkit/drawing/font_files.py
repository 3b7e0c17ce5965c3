"""Users' font files, turned into the plain TrueType that every writer can embed."""

import io
import logging
from functools import lru_cache
from typing import Any

from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable

from printkit.drawing.fonts import Font
from printkit.reading.files import MEGABYTE, NamedFile

MOST_BYTES = 40 * MEGABYTE
_NO_EMBEDDING = 0x0002

# fontTools remarks on harmless oddities, such as a font's dates, that no user can act on.
logging.getLogger("fontTools").setLevel(logging.ERROR)


def load_font(file: NamedFile) -> Font:
    try:
        return _font_from(file.read(MOST_BYTES))
    except ValueError as error:
        raise file.error(str(error)) from None


@lru_cache(maxsize=16)
def _font_from(data: bytes) -> Font:
    try:
        font = TTFont(io.BytesIO(data), fontNumber=0, recalcTimestamp=False)
        forbidden = "OS/2" in font and font["OS/2"].fsType & 0xF == _NO_EMBEDDING
        usable = bool(font.getBestCmap()) and all(font[tag] for tag in ("hmtx", "name", "post"))
        if "glyf" in font:
            usable = usable and len(font["glyf"]) > 0
        else:
            _redraw_as_truetype(font)
        if not data.startswith(b"\0\1\0\0"):
            font.flavor, font.sfntVersion = None, "\0\1\0\0"
            font.save(buffer := io.BytesIO())
            data = buffer.getvalue()
    except Exception:  # a damaged font can make fontTools raise anything
        forbidden = usable = False
    if forbidden:
        raise ValueError("has a licence that forbids embedding it in a PDF. Choose another font.")
    if not usable:
        raise ValueError("is not a font that can be read. Use a whole .ttf or .otf file.")
    return Font(data)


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
