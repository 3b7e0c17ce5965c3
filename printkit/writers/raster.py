"""Pixels and text read back from our own PDF, so that neither can disagree with the page.

pdfium is imported late, since a deck whose faces are in the cache needs no rendering.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.drawing.pixels import Pixels
from printkit.reading.lengths import INCH
from printkit.writers.pdf import write_pdf

# pdfium is not thread-safe, even between different documents.
_ONE_AT_A_TIME = threading.RLock()


def rasterise(drawings: Sequence[Drawing], dpi: float, grey: bool = False) -> Iterator[Pixels]:
    """Each drawing, with its bleed, in RGB or in grey."""
    if not drawings:
        return iter(())
    return render_pages(write_pdf(drawings), range(len(drawings)), dpi, grey)


def rasterise_grey(drawings: Sequence[Drawing], dpi: float) -> Iterator[Pixels]:
    """All that preflight needs, and quicker than colour."""
    return rasterise(drawings, dpi, grey=True)


def render_pages(
    pdf: bytes, numbers: Iterable[int], dpi: float, grey: bool = False
) -> Iterator[Pixels]:
    """Some pages of a PDF, counted from 0, with one at a time in memory."""
    import pypdfium2

    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for number in numbers:
            with _ONE_AT_A_TIME:
                image = _render(document[number], dpi, grey)
            yield image
    finally:
        with _ONE_AT_A_TIME:
            document.close()


def read_pages(pdf: bytes, with_text: bool) -> list[str] | None:
    """Each page's text, or nothing for each without `with_text`. None if it is not a PDF."""
    import pypdfium2

    with _ONE_AT_A_TIME:
        try:
            with pypdfium2.PdfDocument(pdf) as document:
                return [_text(document[n]) if with_text else "" for n in range(len(document))]
        except pypdfium2.PdfiumError:
            return None


def _text(page: Any) -> str:
    text: str = page.get_textpage().get_text_range()
    page.close()
    return text


def _render(page: Any, dpi: float, grey: bool) -> Pixels:
    import ctypes

    import pypdfium2
    import pypdfium2.raw as pdfium

    # PdfPage.render rounds sizes up, so 825.0001 pixels become 826; print services refuse that.
    width, height = (max(1, round(side / INCH * dpi)) for side in page.get_size())
    layout = pdfium.FPDFBitmap_Gray if grey else pdfium.FPDFBitmap_BGR
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, layout)  # its rows are unpadded
    ctypes.memset(bitmap.buffer, 255, len(bitmap.buffer))
    flags = 0 if grey else pdfium.FPDF_REVERSE_BYTE_ORDER
    pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
    pixels = Pixels(width, height, "L" if grey else "RGB", bytes(bitmap.buffer))
    bitmap.close()
    page.close()
    return pixels


@lru_cache(maxsize=2)  # print services want the one back again for every card
def write_png(drawing: Drawing, dpi: float) -> bytes:
    (image,) = rasterise([drawing], dpi)
    return image.png(dpi)
