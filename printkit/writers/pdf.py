"""PDF, by way of reportlab. Each shared drawing and each picture is stored once."""

import io
import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.drawing.color import Color
from printkit.drawing.elements import (
    Drawing,
    Element,
    Group,
    Image,
    Outline,
    Path,
    Picture,
    PixelSource,
    Shared,
    Stroke,
    Tag,
    Text,
)
from printkit.drawing.fonts import Font, bundled_font
from printkit.drawing.geometry import IDENTITY, Box, Transform
from printkit.drawing.scripts import needs_shaping, right_to_left
from printkit.version import __version__
from printkit.writers.pdf_images import add_image
from printkit.writers.pdf_pages import PageStore
from printkit.writers.whole_font import WholeFont

_DUPLEX = {"one": "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
# With `z`, -0.0 is written as 0.0 is, so that a cache cannot change the bytes.
_STEPS = {"M": "{:z.3f} " * 2 + "m", "L": "{:z.3f} " * 2 + "l", "C": "{:z.3f} " * 6 + "c", "Z": "h"}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_MOST_REMEMBERED = 8192
# reportlab's fonts keep a read position and belong to the whole process.
_ONE_AT_A_TIME = threading.RLock()

rl_config.useA85 = 0


def write_pdf(
    pages: Iterable[Drawing],
    title: str = "",
    sides: Literal["one", "long-edge", "short-edge"] = "one",
    language: str = "en",
) -> bytes:
    buffer = io.BytesIO()
    canvas = Canvas(
        buffer,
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
        canvas.save()
    return buffer.getvalue()


@lru_cache(maxsize=64)
def _registered(font: Font) -> str:
    name = f"font-{font.digest}"
    embedded = TTFont(name, io.BytesIO(font.data), shapable=False)
    # reportlab takes two files with one PostScript name for the same font.
    embedded.face.name += f"-{font.digest[:6]}".encode()
    with _ONE_AT_A_TIME:
        pdfmetrics.registerFont(embedded)
    return name


@lru_cache(maxsize=1024)
def _fill(color: Color) -> str:
    """Greys are written as one ink, so that a colour printer does not mix them from three."""
    if color.red == color.green == color.blue:
        return f"{color.red / 255:.4f} g"
    return " ".join(f"{channel / 255:.4f}" for channel in color) + " rg"


@lru_cache(maxsize=1024)
def _stroke(stroke: Stroke) -> str:
    dash = " ".join(f"{length:.3f}" for length in stroke.dash)
    return (
        f"{_fill(stroke.color).upper()} {stroke.width:.3f} w {_CAPS.index(stroke.cap)} J"
        f" {_JOINS.index(stroke.join)} j 4 M [{dash}] 0 d"
    )


@lru_cache(maxsize=512)
def _outline(outline: Outline) -> str:
    return " ".join([_STEPS[step].format(*numbers) for step, numbers in outline])


@lru_cache(maxsize=2048)
def _matrix(transform: Transform) -> str:
    if transform[:4] == IDENTITY[:4]:
        return f"1 0 0 1 {transform.x:z.3f} {transform.y:z.3f} cm"
    return "{:z.6f} {:z.6f} {:z.6f} {:z.6f} {:z.3f} {:z.3f} cm".format(*transform)


@lru_cache(maxsize=1024)
def _marked(tag: Tag) -> str:
    """Opens marked content. Its strings are in hex, so that no text can end them."""
    entries = (("Alt", tag.text), ("Lang", tag.language))
    known = [f"/{key} <feff{text.encode('utf-16-be').hex()}>" for key, text in entries if text]
    return f"/{tag.role.title()} " + (f"<<{' '.join(known)}>> BDC" if known else "BMC")


def _path(outline: Outline, fill: Color | None, stroke: Stroke | None, even_odd: bool) -> str:
    stroke = stroke if stroke and stroke.width > 0 else None
    if not outline or not (fill or stroke):
        return ""
    state = f"{_fill(fill) if fill else ''} {_stroke(stroke) if stroke else ''}"
    paint = "S" if not fill else ("B" if stroke else "f") + "*" * even_odd
    return f"{state} {_outline(outline)} {paint}"


class _Writer:
    """Every element sets all the state that it uses, since a form inherits its caller's."""

    def __init__(self, document: Any) -> None:
        self._document, self._store = document, PageStore(document)
        self._shown = lru_cache(maxsize=4096)(self._encode)
        self._names: dict[Drawing | PixelSource, str] = {}
        self._waiting: list[Drawing] = []
        self._widest: dict[PixelSource, Picture] = {}
        self._whole: dict[Font, WholeFont] = {}
        self._written: dict[int, tuple[str, Sequence[Element]]] = {}
        """By the identity of the elements, which are held so that no others can take it."""

    def page(self, page: Drawing) -> None:
        if len(self._written) > _MOST_REMEMBERED:
            self._written.clear()
        upright = _matrix(Transform(1, 0, 0, -1, page.bleed, page.bleed_box.height - page.bleed))
        self._store.add_page(page, f"{upright}\n{self._elements((page.at(0, 0),))}")

    def forms(self) -> None:
        while self._waiting:
            shared = self._waiting.pop()
            self._store.add_form(self._names[shared], shared, self._elements(shared.elements))
        # Last, since only now is each picture's largest use known.
        for source, picture in self._widest.items():
            add_image(self._document, self._names[source], picture)

    def whole_fonts(self) -> None:
        for font in self._whole.values():
            font.add_to(self._document)

    def _elements(self, elements: Sequence[Element]) -> str:
        """Pages repeat many of their parts, and each part's operators are worked out once."""
        if known := self._written.get(id(elements)):
            return known[0]
        parts = []
        for element in elements:
            if type(element) is Group:
                if element.elements or element.tag:
                    parts.append(self._group(*element))
            elif type(element) is Text:
                parts.append(self._text(element))
            elif type(element) is Path:
                parts.append(_path(*element))
            elif type(element) is Shared:
                if element.drawing not in self._names:
                    self._waiting.append(element.drawing)
                parts.append(self._form(*element))
            elif type(element) is Image:
                parts.append(self._image(*element))
        operators = "\n".join(parts)
        self._written[id(elements)] = operators, elements
        return operators

    def _group(
        self,
        elements: Sequence[Element],
        transform: Transform,
        clip: Outline | None,
        tag: Tag | None,
    ) -> str:
        inside = self._elements(elements)
        if tag:
            inside = f"{_marked(tag)}\n{inside}\nEMC"
        if clip:
            inside = f"{_outline(clip)} W n\n{inside}"
        if transform != IDENTITY:
            return f"q {_matrix(transform)}\n{inside}\nQ"
        return f"q\n{inside}\nQ" if clip else inside

    def _image(self, picture: Picture, box: Box) -> str:
        if picture.width >= self._widest.get(picture.source, picture).width:
            self._widest[picture.source] = picture
        place = Transform(box.width, 0, 0, -box.height, box.x, box.bottom)
        return self._form(picture.source, place)

    def _form(self, shared: Drawing | PixelSource, transform: Transform) -> str:
        name = self._names.setdefault(shared, f"{len(self._names)}")
        return f"q {_matrix(transform)} {self._store.placing(name)} Q"

    def _text(self, run: Text) -> str:
        x, y, text, font, size, color, _, _, tracking = run
        shapes, stretch, mode = "", 1.0, 0
        if needs_shaping(text):
            from printkit.drawing.pens import outlined

            # reportlab maps characters to glyphs one to one. So the shaped glyphs are drawn as
            # shapes, and the characters lie unseen on top, for searching and selecting.
            shapes = f"{_path(outlined(run), color, None, False)}\n"
            stretch = font.measure(text)[0] / (sum(font.measure(char)[0] for char in text) or 1)
            text, mode = text[::-1] if right_to_left(text) else text, 3
        return (
            f"{shapes}{_fill(color)} BT {mode} Tr {tracking:.3f} Tc {stretch:.3f} 0 0 -1"
            f" {x:.3f} {y:.3f} Tm {self._shown(text, font, size)} ET"
        )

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
