"""Telling, without rendering a drawing, that it would render as one did before."""

import hashlib
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import reportlab

from printkit.cache import code_of
from printkit.drawing.elements import Drawing, Picture
from printkit.drawing.fonts import Font
from printkit.writers.pdf_operators import Operators


def renderer() -> str:
    """All but the drawing that decides its pixels."""
    writers = "pdf", "pdf_pages", "pdf_fonts", "composite_fonts", "raster"
    code = code_of(*(f"writers/{name}.py" for name in writers))
    return f"{code} {reportlab.Version} {_pdfium_version()}"


def _pdfium_version() -> str:
    """From the files that pypdfium2 itself reads it from, if they are found: it loads slowly."""
    for folder in sys.path:
        files = (Path(folder, name, "version.json") for name in ("pypdfium2", "pypdfium2_raw"))
        with suppress(OSError, ValueError):
            return " ".join(file.read_text("utf-8") for file in files)
    import pypdfium2

    return f"{pypdfium2.PYPDFIUM_INFO} {pypdfium2.PDFIUM_INFO}"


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
