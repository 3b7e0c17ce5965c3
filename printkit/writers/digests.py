"""Telling, without rendering a drawing, that it would render as one did before."""

import hashlib
from functools import lru_cache

import pypdfium2
import reportlab

from printkit.cache import code_of
from printkit.drawing.elements import Drawing, Picture
from printkit.drawing.fonts import Font
from printkit.writers.pdf_operators import Operators


def renderer() -> str:
    """All but the drawing that decides its pixels."""
    code = code_of(*(f"writers/{name}.py" for name in ("pdf", "pdf_pages", "raster", "whole_font")))
    return f"{code} {reportlab.Version} {pypdfium2.PYPDFIUM_INFO} {pypdfium2.PDFIUM_INFO}"


@lru_cache(maxsize=256)
def digest_of(drawing: Drawing) -> str:
    """Of what a PDF would hold of it, so its figures are rounded, and alike on any machine."""
    operators = Operators(_shown, _painted).of(drawing.elements)
    edges = " ".join(f"{edge:z.6f}" for edge in drawing.bleed_box)
    return hashlib.sha256(f"{edges} {operators}".encode()).hexdigest()


def _shown(text: str, font: Font, size: float) -> str:
    return f"{font.digest} {size:.3f} {text!a}"


def _painted(stored: Drawing | Picture) -> str:
    if isinstance(stored, Picture):
        raise ValueError("a drawing with a picture has no digest")
    return digest_of(stored)
