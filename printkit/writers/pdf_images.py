"""Storing a picture in a PDF. reportlab's own way needs Pillow."""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

from printkit.drawing.elements import Picture
from printkit.drawing.images.bitmap import as_jpeg
from printkit.drawing.pixels import Pixels


def add_image(document: Any, name: str, picture: Picture) -> None:
    """Like a form of that name, it is placed with `doForm`, and fills the unit square."""
    pixels = picture.pixels
    image = _stream(pixels.without_alpha(), as_jpeg(picture))
    if pixels.mode == "RGBA":
        alpha = Pixels(*pixels.size, "L", pixels.channel("A"))
        image.dictionary["SMask"] = document.Reference(_stream(alpha))
    document.Reference(image, document.getXObjectName(name))


def _stream(pixels: Pixels, jpeg: bytes | None = None) -> Any:
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": pixels.width,
        "Height": pixels.height,
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if pixels.mode == "L" else "/DeviceRGB",
        "Filter": "/DCTDecode" if jpeg else "/FlateDecode",
    }
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), jpeg or zlib.compress(pixels.data))
