"""Fonts that reportlab cannot embed. Each code stands for one character, so text copies true."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from printkit.drawing.fonts import Font
from printkit.drawing.geometry import Transform
from printkit.drawing.pens import outline_of
from printkit.drawing.scripts import right_to_left
from printkit.drawing.shapes import joined
from printkit.drawing.truetype import Glyph, bare_font

_BOUNDS = (-1, -0.5, 3, 1.2)
"""In ems. Readers use them only to guess at the height of a line."""


class _Code(NamedTuple):
    char: str
    advance: float
    glyphs: tuple[tuple[int, float, float], ...]


class CompositeFont(ABC):
    """A font whose glyphs a PDF finds by number."""

    def __init__(self, font: Font) -> None:
        self.name = f"font-{font.digest}"
        self._font = font
        self._codes: dict[_Code, int] = {}

    def encode(self, text: str) -> str:
        codes = self._codes
        return "".join(f"{codes.setdefault(code, len(codes) + 1):04x}" for code in self._of(text))

    @abstractmethod
    def _of(self, text: str) -> Iterator[_Code]:
        """From left to right."""

    @abstractmethod
    def _program(self) -> tuple[str, bytes, list[int]]:
        """What goes before its name, its TrueType file, and the glyph there of each code."""

    def add_to(self, document: Any) -> None:
        def stream(content: bytes, **entries: int) -> Any:
            dictionary = pdfdoc.PDFDictionary(entries)
            return document.Reference(pdfdoc.PDFStream(dictionary, content, [pdfdoc.PDFZCompress]))

        def stored(**entries: Any) -> Any:
            return document.Reference(pdfdoc.PDFDictionary(entries))

        font, (prefix, data, glyphs) = self._font, self._program()
        name = f"/{prefix}{re.sub('[^A-Za-z0-9-]', '', font.name)}-{font.digest[:6]}"
        widths = [round(code.advance * 1000, 2) for code in self._codes]
        descriptor = stored(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=pdfdoc.PDFArray([round(edge * 1000) for edge in _BOUNDS]),
            ItalicAngle=0,
            Ascent=900,
            Descent=-250,
            CapHeight=round(font.cap_height * 1000),
            StemV=140 if font.bold else 80,
            FontFile2=stream(data, Length1=len(data)),
        )
        outlines = stored(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=descriptor,
            W=pdfdoc.PDFArray([1, pdfdoc.PDFArray(widths)]),
            CIDToGIDMap=stream(b"".join(glyph.to_bytes(2, "big") for glyph in (0, *glyphs))),
        )
        document.idToObject["BasicFonts"].dict[self.name] = stored(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([outlines]),
            ToUnicode=stream(self._characters().encode()),
        )

    def _characters(self) -> str:
        """The map that lets a reader search and copy the text."""
        pairs = (
            f"1 beginbfchar\n<{number:04x}> <{code.char.encode('utf-16-be').hex()}>\nendbfchar\n"
            for code, number in self._codes.items()
        )
        return (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
            f"1 begincodespacerange\n<0000> <ffff>\nendcodespacerange\n{''.join(pairs)}"
            "endcmap CMapName currentdict /CMap defineresource pop end end"
        )


class WholeFont(CompositeFont):
    """A font whose licence forbids subsetting, embedded as it is."""

    def _of(self, text: str) -> Iterator[_Code]:
        font = self._font
        return (_Code(char, font.measure(char)[0], ((font.glyph(char), 0, 0),)) for char in text)

    def _program(self) -> tuple[str, bytes, list[int]]:
        return "", self._font.data, [code.glyphs[0][0] for code in self._codes]


class ShapedFont(CompositeFont):
    """The shapes that were used, redrawn from a font of any kind.

    Shaping merges, splits and reorders characters, and readers disagree on how to undo that. So
    a cluster's first code draws all of it, and the rest are blanks that share its width.
    """

    def _of(self, text: str) -> Iterator[_Code]:
        step, units = -1 if right_to_left(text) else 1, self._font.units
        for chars, advance, glyphs in self._font.clusters(text):
            share, rest = divmod(max(0, round(advance * units)), len(chars))
            for index, char in enumerate(chars[::step]):
                yield _Code(char, (share + (index < rest)) / units, () if index else glyphs)

    def _program(self) -> tuple[str, bytes, list[int]]:
        units = self._font.units
        glyphs = [((), 0), *map(self._drawn, self._codes)]
        data = bare_font(glyphs, units, [round(edge * units) for edge in _BOUNDS])
        # Six capitals tell one subset of a font from another.
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        return f"{tag}+", data, list(self._codes.values())

    def _drawn(self, code: _Code) -> Glyph:
        font, units = self._font, self._font.units
        parts = (
            outline_of(font, glyph, Transform.move(x * units, y * units))
            for glyph, x, y in code.glyphs
        )
        return joined(parts), round(code.advance * units)
