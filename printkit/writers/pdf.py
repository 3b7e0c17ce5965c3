"""PDF, by way of reportlab. Each shared drawing and each picture is stored once."""

from collections.abc import Iterable
from typing import Any, Literal

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from printkit.drawing.elements import (
    Drawing,
    Picture,
    PixelSource,
)
from printkit.drawing.fonts import bundled_font
from printkit.version import __version__
from printkit.writers.pdf_fonts import ONE_AT_A_TIME, Fonts, registered
from printkit.writers.pdf_images import add_image
from printkit.writers.pdf_operators import Operators
from printkit.writers.pdf_pages import PageStore

_DUPLEX = {"one": "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}

rl_config.useA85 = 0


def write_pdf(
    pages: Iterable[Drawing],
    title: str = "",
    sides: Literal["one", "long-edge", "short-edge"] = "one",
    language: str = "en",
    tagged: bool = False,
) -> bytes:
    """A `tagged` one has a structure for screen readers, and says that it is PDF/UA."""
    canvas = Canvas(
        None,
        invariant=1,
        pdfVersion=(1, 7),
        lang=language,
        # Otherwise Helvetica, which cannot be embedded, creeps in.
        initialFontName=registered(bundled_font("atkinson")),
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"printkit {__version__}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[sides])
    canvas.setViewerPreference("DisplayDocTitle", "true")
    writer = _Writer(canvas._doc)
    if tagged:
        writer.tagged_pages(pages, title, language)
    else:
        writer.pages(pages)
    writer.forms()
    writer.fonts.finish()
    with ONE_AT_A_TIME:
        return bytes(canvas.getpdfdata())


class _Writer:
    def __init__(self, document: Any) -> None:
        self._document, self._store = document, PageStore(document)
        self.fonts = Fonts(document)
        self._operators = Operators(self.fonts.shown, self._painted)
        self._names: dict[Drawing | PixelSource, str] = {}
        self._waiting: list[Drawing] = []
        self._widest: dict[PixelSource, Picture] = {}

    def pages(self, pages: Iterable[Drawing]) -> None:
        for page in pages:
            self._store.add_page(page, self._operators.of_page(page))

    def tagged_pages(self, pages: Iterable[Drawing], title: str, language: str) -> None:
        from printkit.writers.pdf_tagging import Tagging

        tagging = Tagging(self._document, self._store, self._operators)
        for page in pages:
            tagging.add_page(page)
        tagging.finish(title, language)

    def forms(self) -> None:
        while self._waiting:
            shared = self._waiting.pop()
            self._store.add_form(self._names[shared], shared, self._operators.of(shared.elements))
        # Last, since only now is each picture's largest use known.
        for source, picture in self._widest.items():
            add_image(self._document, self._names[source], picture)

    def _painted(self, stored: Drawing | Picture) -> str:
        if isinstance(stored, Picture):
            if stored.width >= self._widest.get(stored.source, stored).width:
                self._widest[stored.source] = stored
        elif stored not in self._names:
            self._waiting.append(stored)
        key = stored.source if isinstance(stored, Picture) else stored
        return self._store.placing(self._names.setdefault(key, f"{len(self._names)}"))
