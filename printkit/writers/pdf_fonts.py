"""A PDF's fonts, and the operators that show text in them."""

import io
import re
import threading
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printkit.drawing.fonts import Font
from printkit.drawing.scripts import needs_shaping

if TYPE_CHECKING:
    from printkit.writers.composite_fonts import CompositeFont

# reportlab's fonts keep a read position and belong to the whole process.
ONE_AT_A_TIME = threading.RLock()
_ASTRAL = re.compile("[^\0-\uffff]")


@lru_cache(maxsize=64)
def registered(font: Font) -> str:
    name = f"font-{font.digest}"
    embedded = TTFont(name, io.BytesIO(font.data), shapable=False)
    # reportlab takes two files with one PostScript name for the same font.
    embedded.face.name += f"-{font.digest[:6]}".encode()
    with ONE_AT_A_TIME:
        pdfmetrics.registerFont(embedded)
    return name


class Fonts:
    """reportlab embeds what it can: subsets of TrueType, with one glyph for each character."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._composite: dict[Font, CompositeFont] = {}

    def shown(self, text: str, font: Font, size: float) -> str:
        """A text object of reportlab's for every run would cost more than the rest of a page."""
        if not (font.plain and font.may_subset) or needs_shaping(text) or _ASTRAL.search(text):
            composite = self._composite_of(font)
            return f"/{composite.name} {size:.3f} Tf <{composite.encode(text)}> Tj"
        embedded, document = pdfmetrics.getFont(registered(font)), self._document
        return " ".join(
            f"{embedded.getSubsetInternalName(subset, document)} {size:.3f} Tf <{codes.hex()}> Tj"
            for subset, codes in embedded.splitString(text, document)
        )

    def finish(self) -> None:
        for font in self._composite.values():
            font.add_to(self._document)

    def _composite_of(self, font: Font) -> "CompositeFont":
        from printkit.writers.composite_fonts import ShapedFont, WholeFont

        if font not in self._composite:
            self._composite[font] = (ShapedFont if font.may_subset else WholeFont)(font)
        return self._composite[font]
