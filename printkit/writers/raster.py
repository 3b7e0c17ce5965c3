"""Pixels and text read back from our own PDF, so that neither can disagree with the page."""

import io
import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import pypdfium2
import pypdfium2.raw as pdfium
from PIL.Image import Image

from printkit.drawing.elements import Drawing
from printkit.reading.lengths import INCH
from printkit.writers.pdf import write_pdf

# pdfium is not thread-safe, even between different documents.
_ONE_AT_A_TIME = threading.RLock()


def rasterise(drawings: Sequence[Drawing], dpi: float) -> Iterator[Image]:
    """Each drawing, with its bleed, in RGB."""
    return render_pages(write_pdf(drawings), range(len(drawings)), dpi) if drawings else iter(())


def render_pages(pdf: bytes, numbers: Iterable[int], dpi: float) -> Iterator[Image]:
    """Some pages of a PDF, counted from 0, with one at a time in memory."""
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for number in numbers:
            with _ONE_AT_A_TIME:
                image = _render(document[number], dpi)
            yield image
    finally:
        with _ONE_AT_A_TIME:
            document.close()


def read_pages(pdf: bytes, with_text: bool) -> list[str] | None:
    """Each page's text, or nothing for each without `with_text`. None if it is not a PDF."""
    with _ONE_AT_A_TIME:
        try:
            with pypdfium2.PdfDocument(pdf) as document:
                return [_text(document[n]) if with_text else "" for n in range(len(document))]
        except pypdfium2.PdfiumError:
            return None


def _text(page: pypdfium2.PdfPage) -> str:
    text: str = page.get_textpage().get_text_range()
    page.close()
    return text


def _render(page: pypdfium2.PdfPage, dpi: float) -> Image:
    # PdfPage.render rounds sizes up, so 825.0001 pixels become 826; print services refuse that.
    width, height = (max(1, round(side / INCH * dpi)) for side in page.get_size())
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    image: Image = bitmap.to_pil()  # a copy, since Pillow has no BGR
    bitmap.close()
    page.close()
    return image


@lru_cache(maxsize=2)  # print services want the one back again for every card
def write_png(drawing: Drawing, dpi: float) -> bytes:
    (image,) = rasterise([drawing], dpi)
    image.save(buffer := io.BytesIO(), "PNG", dpi=(dpi, dpi))
    return buffer.getvalue()
