"""Embedding a font whole in a PDF."""

import io
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFontFace

from printkit.drawing.fonts import Font


class WholeFont:
    """A font whose licence forbids subsetting. reportlab can embed only subsets."""

    def __init__(self, font: Font) -> None:
        self.name = f"font-{font.digest}"
        self._font = font
        self._codes: dict[str, int] = {}

    def encode(self, text: str) -> str:
        return "".join(f"{self._codes.setdefault(char, len(self._codes) + 1):04x}" for char in text)

    def add_to(self, document: Any) -> None:
        """As a composite font, which finds glyphs by number and so takes the file as it is."""

        def stream(content: bytes, **entries: int) -> Any:
            dictionary = pdfdoc.PDFDictionary(entries)
            return document.Reference(pdfdoc.PDFStream(dictionary, content, [pdfdoc.PDFZCompress]))

        def stored(**entries: Any) -> Any:
            return document.Reference(pdfdoc.PDFDictionary(entries))

        font, face = self._font, TTFontFace(io.BytesIO(self._font.data))
        name = pdfdoc.PDFName(f"{face.name.decode('latin-1')}-{font.digest[:6]}")
        glyphs = [0, *map(font.glyph, self._codes)]
        widths = [round(font.measure(char)[0] * 1000, 2) for char in self._codes]
        descriptor = stored(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=pdfdoc.PDFArray(face.bbox),
            ItalicAngle=face.italicAngle,
            Ascent=face.ascent,
            Descent=face.descent,
            CapHeight=face.capHeight,
            StemV=face.stemV,
            FontFile2=stream(font.data, Length1=len(font.data)),
        )
        outlines = stored(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=descriptor,
            W=pdfdoc.PDFArray([1, pdfdoc.PDFArray(widths)]),
            CIDToGIDMap=stream(b"".join(glyph.to_bytes(2, "big") for glyph in glyphs)),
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
            f"1 beginbfchar\n<{code:04x}> <{char.encode('utf-16-be').hex()}>\nendbfchar\n"
            for char, code in self._codes.items()
        )
        return (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
            f"1 begincodespacerange\n<0000> <ffff>\nendcodespacerange\n{''.join(pairs)}"
            "endcmap CMapName currentdict /CMap defineresource pop end end"
        )
