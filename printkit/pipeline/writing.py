"""The fourth stage: documents go in, and their preflighted bytes come out."""

import gc
from collections.abc import Iterator, Sequence
from functools import partial

from printkit.cache import code_of, remembered
from printkit.drawing.elements import Drawing, Rasteriser
from printkit.errors import InputError, Problem
from printkit.materials.tools import Tools
from printkit.pipeline.manifest import BuiltFile, sha256
from printkit.plan.files.base import PlannedFile
from printkit.press.documents import Attachment, Document
from printkit.press.preflight import Preflight
from printkit.press.rendered_faces import Look, Looks, RenderedFaces, has_pictures, ink_of
from printkit.progress import Progress, unwatched
from printkit.writers.digests import digest_of, renderer
from printkit.writers.pdf import write_pdf
from printkit.writers.raster import rasterise_grey, render_pages, write_png

_INK_SAMPLES, _INK_SAMPLE_DPI = 3, 100
_MANY_PAGES = 200


class FileWriter:
    """Writes one build's files, in memory. Each page is inspected on its way to a writer."""

    def __init__(
        self, tools: Tools, progress: Progress = unwatched, rasterise: Rasteriser | None = None
    ) -> None:
        """A caller's own rasteriser is given every face, with no cache in its way."""
        self.files: list[BuiltFile] = []
        self.contents: dict[str, bytes] = {}
        self._tools, self._progress = tools, progress
        look = RenderedFaces(rasterise).look if rasterise else _cached_look()
        self._preflight = Preflight(look, tools.press.margin, tools.theme.cards.min_text_size)
        self._notices: list[Problem] = []

    def write(
        self, file: PlannedFile, document: Document | Attachment, sample_ink: bool = True
    ) -> None:
        """Without `sample_ink`, only cards have their ink estimated, so no page is rendered."""
        built = partial(BuiltFile, file.path, when=file.when, optional=file.optional)
        if isinstance(document, Attachment):
            content = document.content
            data = self.contents[file.path] = (
                content.encode() if isinstance(content, str) else content
            )
            self.files.append(built(0, 0, sha256(data), advice=str(document.advice)))
            return
        count = 0

        def pages() -> Iterator[Drawing]:
            nonlocal count
            for count, page in enumerate(self._preflight.pages(document), 1):
                self._progress(f"Drawing {document.path}", count, 0)
                yield page

        language = file.language or self._tools.words.language
        data = self.contents[document.path] = _encoded(document, pages(), language)
        if count > _MANY_PAGES:
            gc.collect()  # reportlab's document is one large cycle, and the command seldom collects
        sheets, ink = 0, 0.0
        if document.for_printer:
            sheets = _sheets(document, count)
            by_face = document.faces or not sample_ink
            ink = self._preflight.ink(document.faces) if by_face else _sampled_ink(data, count)
        advice = str(document.advice)
        optional = file.optional or document.optional
        self.files.append(built(count, sheets, sha256(data), round(ink), advice, optional=optional))
        self._notices += document.notices

    def warnings(self) -> list[Problem]:
        """All that was noticed so far. Raises InputError if any of it would spoil a page."""
        findings = self._preflight.findings
        problems = [finding.problem for finding in findings]
        if any(finding.fatal for finding in findings):
            raise InputError(*problems)
        return [*self._notices, *self._tools.paper.images.notices, *problems]


def _cached_look() -> Look:
    rendered = RenderedFaces(rasterise_grey)

    def look(earlier: Sequence[Drawing], new: Sequence[Drawing]) -> Looks:
        faces = [*earlier, *new]
        if any(map(has_pictures, faces)):  # whose pixels depend on the codecs too
            return rendered.look(earlier, new)
        code = code_of("press/rendered_faces.py", "drawing/pixels.py", "drawing/differences.py")
        inputs = [code, renderer(), str(len(earlier))]
        inputs += (f"{digest_of(face)} {face.overlay}" for face in faces)
        return Looks(*remembered("faces", inputs, lambda: rendered.look(earlier, new)))

    return look


def _encoded(document: Document, pages: Iterator[Drawing], language: str) -> bytes:
    if document.path.endswith(".pdf"):
        return write_pdf(pages, document.title, document.sides, language, document.tagged)
    (page,) = pages
    if document.path.endswith(".png"):
        return write_png(page, document.dpi)
    from printkit.writers.svg import write_svg

    return write_svg(page, document.title)


def _sheets(document: Document, pages: int) -> int:
    if document.reuses_sheets:
        return 0
    return pages if document.sides == "one" else (pages + 1) // 2


def _sampled_ink(pdf: bytes, pages: int) -> float:
    samples = min(pages, _INK_SAMPLES)
    # In colour, since pdfium sets small text some 2% lighter in grey.
    numbers = [n * pages // samples for n in range(samples)]
    images = render_pages(pdf, numbers, _INK_SAMPLE_DPI)
    return sum(ink_of(image, _INK_SAMPLE_DPI) for image in images) * pages / samples
