"""Outlines of any kind, redrawn as the quadratic ones of a TrueType font."""

import math
import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate

import uharfbuzz

from printkit.drawing.font_tables import Tables, replaced, write_tables
from printkit.drawing.path_data import Step
from printkit.drawing.pens import OutlinePen

_CUBIC_ONLY = (b"CFF ", b"CFF2", b"VORG", b"fvar", b"HVAR", b"MVAR", b"avar")
_TOLERANCE = 0.0005
"""How far, in ems, a curve may stray before its points are rounded."""
_ON_CURVE, _X_BYTE, _Y_BYTE, _X_PLUS_OR_SAME, _Y_PLUS_OR_SAME = 1, 2, 4, 16, 32

_Contour = list[tuple[int, int, bool]]
"""Points, and whether each is on the curve."""
Glyph = tuple[Sequence[Step], int]
"""An outline and an advance, in the font's units."""


def with_quadratic_outlines(tables: Tables) -> Tables:
    face = uharfbuzz.Face(write_tables(tables))
    font = uharfbuzz.Font(face)

    def drawn(number: int) -> Glyph:
        font.draw_glyph_with_pen(number, pen := OutlinePen())
        return pen.steps, font.get_glyph_h_advance(number)

    kept = {tag: table for tag, table in tables.items() if tag not in _CUBIC_ONLY}
    return _with_glyphs(kept, map(drawn, range(face.glyph_count)), face.upem)


def bare_font(glyphs: Iterable[Glyph], units: int, bounds: Sequence[int]) -> bytes:
    """No more than a PDF needs, which finds glyphs by their numbers."""
    head = struct.pack(">2I4xI2H16x4h2xH6x", 0x10000, 0x10000, 0x5F0F3CF5, 3, units, *bounds, 8)
    hhea = struct.pack(">I2h10xh16x", 0x10000, bounds[3], bounds[1], 1)
    return write_tables(_with_glyphs({b"head": head, b"hhea": hhea}, glyphs, units))


def _with_glyphs(tables: Tables, drawn: Iterable[Glyph], units: int) -> Tables:
    glyphs, metrics = [], []
    most_points = most_contours = 0
    for outline, advance in drawn:
        contours = _contours(outline, units * _TOLERANCE)
        glyphs.append(glyph := _glyph(contours))
        # The left bearing must be the outline's own least x, or renderers shift the glyph.
        metrics.append(advance.to_bytes(2) + (glyph[2:4] or bytes(2)))
        most_points = max(most_points, sum(map(len, contours)))
        most_contours = max(most_contours, len(contours))
    starts = list(accumulate(map(len, glyphs), initial=0))
    return tables | {
        b"glyf": b"".join(glyphs),
        b"loca": struct.pack(f">{len(starts)}I", *starts),
        b"head": replaced(tables[b"head"], 50, struct.pack(">HH", 1, 0)),  # a `loca` of 32 bits
        b"hmtx": b"".join(metrics),
        b"hhea": replaced(tables[b"hhea"], 34, len(glyphs).to_bytes(2)),
        b"maxp": struct.pack(">I3H4xH16x", 0x10000, len(glyphs), most_points, most_contours, 1),
    }


def _contours(outline: Iterable[Step], tolerance: float) -> list[_Contour]:
    contours: list[_Contour] = []
    here = 0j
    for step, numbers in outline:
        if step == "Z":
            contour = contours[-1]
            if len(contour) > 1 and contour[-1] == contour[0]:
                contour.pop()
            contour[1:] = contour[:0:-1]  # TrueType's outer contours run the other way round
            continue
        if step == "M":
            contours.append([])
        end = complex(*numbers[-2:])
        if step == "C":
            handles = complex(*numbers[:2]), complex(*numbers[2:4])
            contours[-1] += _quadratics(here, *handles, end, tolerance)[:-1]
        contours[-1].append((round(end.real), round(end.imag), True))
        here = end
    return contours


def _quadratics(p: complex, q: complex, r: complex, s: complex, tolerance: float) -> _Contour:
    """One quadratic strays by √3/36 of the cubic term, and each of n pieces by 1/n³ of that."""
    linear, square, cubic = 3 * (q - p), 3 * (p - 2 * q + r), s - p + 3 * (q - r)
    pieces = math.ceil((abs(cubic) * math.sqrt(3) / 36 / tolerance) ** (1 / 3)) or 1
    points: _Contour = []
    start, leaving = p, linear
    for piece in range(1, pieces + 1):
        t = piece / pieces
        stop = p + t * (linear + t * (square + t * cubic))
        arriving = linear + t * (2 * square + 3 * t * cubic)
        handle = (start + stop) / 2 + (leaving - arriving) / (4 * pieces)
        points.append((round(handle.real), round(handle.imag), False))
        points.append((round(stop.real), round(stop.imag), True))
        start, leaving = stop, arriving
    return points


def _glyph(contours: list[_Contour]) -> bytes:
    if not contours:
        return b""
    xs, ys, on_curve = zip(*(point for contour in contours for point in contour), strict=True)
    flags = [_ON_CURVE * each for each in on_curve]
    moves = _moves(xs, flags, _X_BYTE, _X_PLUS_OR_SAME) + _moves(
        ys, flags, _Y_BYTE, _Y_PLUS_OR_SAME
    )
    ends = [end - 1 for end in accumulate(map(len, contours))]
    bounds = min(xs), min(ys), max(xs), max(ys)
    # The two empty bytes say that it has no hints.
    glyph = struct.pack(f">5h{len(ends)}H2x", len(ends), *bounds, *ends) + bytes(flags) + moves
    return glyph + bytes(-len(glyph) % 4)


def _moves(places: tuple[int, ...], flags: list[int], one_byte: int, plus_or_same: int) -> bytes:
    """The steps from point to point along one axis. Each point's flag gains how its is stored."""
    data, before = bytearray(), 0
    for index, place in enumerate(places):
        move, before = place - before, place
        if not move:
            flags[index] |= plus_or_same
        elif abs(move) < 256:
            flags[index] |= one_byte | plus_or_same * (move > 0)
            data.append(abs(move))
        else:
            data += move.to_bytes(2, signed=True)
    return bytes(data)
