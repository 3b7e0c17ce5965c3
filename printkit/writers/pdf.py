"""PDF, by way of reportlab. Each shared drawing and each picture is stored once."""

import io
import threading
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.drawing.elements import (
    Drawing,
    Picture,
    PixelSource,
)
from printkit.drawing.fonts import Font, bundled_font
from printkit.version import __version__
from printkit.writers.pdf_images import add_image
from printkit.writers.pdf_operators import Operators
from printkit.writers.pdf_pages import PageStore
from printkit.writers.whole_font import WholeFont

_DUPLEX = {"one": "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
# reportlab's fonts keep a read position and belong to the whole process.
_ONE_AT_A_TIME = threading.RLock()

rl_config.useA85 = 0


def write_pdf(
    pages: Iterable[Drawing],
    title: str = "",
    sides: Literal["one", "long-edge", "short-edge"] = "one",
    language: str = "en",
) -> bytes:
    canvas = Canvas(
        None,
        invariant=1,
        pdfVersion=(1, 7),
        lang=language,
        # Otherwise Helvetica, which cannot be embedded, creeps in.
        initialFontName=_registered(bundled_font("atkinson")),
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"printkit {__version__}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[sides])
    canvas.setViewerPreference("DisplayDocTitle", "true")
    writer = _Writer(canvas._doc)
    for page in pages:
        writer.page(page)
    writer.forms()
    writer.whole_fonts()
    with _ONE_AT_A_TIME:
        return bytes(canvas.getpdfdata())


@lru_cache(maxsize=64)
def _registered(font: Font) -> str:
    name = f"font-{font.digest}"
    embedded = TTFont(name, io.BytesIO(font.data), shapable=False)
    # reportlab takes two files with one PostScript name for the same font.
    embedded.face.name += f"-{font.digest[:6]}".encode()
    with _ONE_AT_A_TIME:
        pdfmetrics.registerFont(embedded)
    return name


class _Writer:
    def __init__(self, document: Any) -> None:
        self._document, self._store = document, PageStore(document)
        self._operators = Operators(self._encode, self._painted)
        self._names: dict[Drawing | PixelSource, str] = {}
        self._waiting: list[Drawing] = []
        self._widest: dict[PixelSource, Picture] = {}
        self._whole: dict[Font, WholeFont] = {}

    def page(self, page: Drawing) -> None:
        self._store.add_page(page, self._operators.of_page(page))

    def forms(self) -> None:
        while self._waiting:
            shared = self._waiting.pop()
            self._store.add_form(self._names[shared], shared, self._operators.of(shared.elements))
        # Last, since only now is each picture's largest use known.
        for source, picture in self._widest.items():
            add_image(self._document, self._names[source], picture)

    def whole_fonts(self) -> None:
        for font in self._whole.values():
            font.add_to(self._document)

    def _painted(self, stored: Drawing | Picture) -> str:
        if isinstance(stored, Picture):
            if stored.width >= self._widest.get(stored.source, stored).width:
                self._widest[stored.source] = stored
        elif stored not in self._names:
            self._waiting.append(stored)
        key = stored.source if isinstance(stored, Picture) else stored
        return self._store.placing(self._names.setdefault(key, f"{len(self._names)}"))

    def _encode(self, text: str, font: Font, size: float) -> str:
        """A text object of reportlab's for every run would cost more than the rest of a page."""
        if not font.may_subset:
            whole = self._whole.setdefault(font, WholeFont(font))
            return f"/{whole.name} {size:.3f} Tf <{whole.encode(text)}> Tj"
        embedded, document = pdfmetrics.getFont(_registered(font)), self._document
        return " ".join(
            f"{embedded.getSubsetInternalName(subset, document)} {size:.3f} Tf <{codes.hex()}> Tj"
            for subset, codes in embedded.splitString(text, document)
        )
