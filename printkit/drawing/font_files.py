"""Users' font files, turned into the plain TrueType that every writer can embed."""

import struct
import zlib
from functools import lru_cache
from itertools import pairwise

import uharfbuzz

from printkit.drawing.font_tables import TRUETYPE, Tables, number_at, read_tables, write_tables
from printkit.drawing.fonts import Font
from printkit.drawing.truetype import with_quadratic_outlines
from printkit.reading.files import MEGABYTE, NamedFile

MOST_BYTES = 40 * MEGABYTE
_RESTRICTED, _PERMISSIONS, _NO_SUBSETTING, _BITMAPS_ONLY = 0x0002, 0x000E, 0x0100, 0x0200
_LEAST_BYTES = {
    b"cmap": 4,
    b"head": 54,
    b"hhea": 36,
    b"hmtx": 4,
    b"maxp": 6,
    b"name": 6,
    b"post": 32,
}
# What these 16 bits may hold: versions, formats and a magic number, by table and place.
_EXPECTED = {
    (b"head", 0): (1,), (b"head", 12): (0x5F0F,), (b"head", 14): (0x3CF5,), (b"head", 52): (0,),
    (b"hhea", 0): (1,), (b"hhea", 32): (0,), (b"maxp", 0): (1,), (b"name", 0): (0,),
    (b"post", 0): (1, 2, 3, 4),
}  # fmt: skip
_UNICODE_ENCODINGS = {(3, 1), (3, 10), *((0, encoding) for encoding in (0, 1, 2, 3, 4, 6))}
_DAMAGE = (ValueError, KeyError, OverflowError, RuntimeError, MemoryError, struct.error, zlib.error)


def load_font(file: NamedFile, weight: int) -> Font:
    """A variable font is set as near to the weight as it goes. Any other has just its own."""
    try:
        data = file.read(MOST_BYTES)
        return _font_from(data, weight if _has_weights(data) else 0)
    except ValueError as error:
        raise file.error(str(error)) from None


@lru_cache(maxsize=16)
def _has_weights(data: bytes) -> bool:
    try:
        axes = read_tables(data)[b"fvar"]
        first, count, size = (number_at(axes, at) for at in (4, 8, 10))
    except _DAMAGE:
        return False
    return any(axes.startswith(b"wght", first + index * size) for index in range(count))


@lru_cache(maxsize=16)
def _font_from(data: bytes, weight: int) -> Font:
    try:
        tables = read_tables(data)
        rights = _embedding_rights(tables)
        if weight:
            tables = read_tables(data := _instance(write_tables(tables), weight))
        if b"glyf" not in tables:
            data = write_tables(tables := with_quadratic_outlines(tables))
        elif not data.startswith(TRUETYPE):
            data = write_tables(tables)
        usable = _is_whole(tables) and _has_its_characters(data)
    except _DAMAGE:
        rights, usable = 0, False
    if _forbidden(rights):
        raise ValueError("has a licence that forbids embedding it in a PDF. Choose another font.")
    if not usable:
        raise ValueError("is not a font that can be read. Use a whole .ttf or .otf file.")
    return Font(data, may_subset=not rights & _NO_SUBSETTING)


def may_be_subset(tables: Tables) -> bool:
    rights = _embedding_rights(tables)
    return not (_forbidden(rights) or rights & _NO_SUBSETTING)


def _forbidden(rights: int) -> bool:
    """Where a font has more than one kind of permission, the least restrictive holds."""
    return rights & _PERMISSIONS == _RESTRICTED or bool(rights & _BITMAPS_ONLY)


def _embedding_rights(tables: Tables) -> int:
    """OpenType's fsType. Before version 2 of its table, only the lowest four bits had a meaning."""
    if (table := tables.get(b"OS/2")) is None:
        return 0
    return number_at(table, 8) & (0xFFFF if number_at(table, 0) >= 2 else 0xF)


def _is_whole(tables: Tables) -> bool:
    """HarfBuzz passes over damage in silence, where a PDF would fail or print nothing."""
    if any(len(tables[tag]) < least for tag, least in _LEAST_BYTES.items()):
        return False
    cmap, head = tables[b"cmap"], tables[b"head"]
    encodings = struct.iter_unpack(">HH4x", cmap[4 : 4 + 8 * number_at(cmap, 2)])
    glyphs, widths = number_at(tables[b"maxp"], 4), number_at(tables[b"hhea"], 34)
    kind, unit = ("I", 1) if number_at(head, 50) else ("H", 2)
    starts = struct.unpack_from(f">{glyphs + 1}{kind}", tables[b"loca"])
    return (
        all(number_at(tables[tag], at) in known for (tag, at), known in _EXPECTED.items())
        and not _UNICODE_ENCODINGS.isdisjoint(encodings)
        and widths > 0
        and len(tables[b"hmtx"]) >= 2 * (glyphs + min(widths, glyphs))
        and all(start <= end for start, end in pairwise(starts))
        and 0 < starts[-1] * unit <= len(tables[b"glyf"]) + 3  # the last may lack its padding
    )


def _has_its_characters(data: bytes) -> bool:
    font = uharfbuzz.Font(face := uharfbuzz.Face(data))
    glyphs = [font.get_nominal_glyph(code) or 0 for code in face.unicodes]
    return bool(glyphs) and max(glyphs) < face.glyph_count


def _instance(data: bytes, weight: int) -> bytes:
    """Every glyph at one weight, since a PDF shows only a variable font's default outlines."""
    face, plan = uharfbuzz.Face(data), uharfbuzz.SubsetInput()
    plan.keep_everything()
    plan.pin_all_axes_to_default(face)
    plan.pin_axis_location(face, "wght", weight)
    return bytes(plan.subset(face).blob.data)
