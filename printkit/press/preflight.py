"""What would go wrong on paper, found on the drawings before any is printed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from printkit.drawing.color import Color
from printkit.drawing.elements import Drawing, Image, Path, Shared, Text
from printkit.drawing.fallback import what_to_install
from printkit.drawing.geometry import IDENTITY, Box, Transform
from printkit.drawing.text import overflows
from printkit.errors import Problem, quoted
from printkit.frozen import frozen
from printkit.press.crowding import bare_share, is_blank, overlapping_text
from printkit.press.documents import Document
from printkit.press.inspection import Grounds, Mark, contrast, marks_in, marks_of
from printkit.press.rendered_faces import Look
from printkit.reading.lengths import INCH, MM, PAPERS
from printkit.themes.faces import safe_margin

LEAST_CONTRAST = 3
LEAST_DPI = 150
MOST_BARE = 0.5


@frozen
class Finding:
    """`fatal` findings would print a box or lose text, so they stop the build."""

    check: str
    problem: Problem
    fatal: bool = False


class Preflight:
    """Collects the findings of one build. A shared drawing is looked at once at each scale."""

    def __init__(self, look: Look, margin: float, min_card_text: float) -> None:
        self._look = look
        self._margin = margin
        self._min_card_text = min_card_text
        self._findings: dict[object, Finding] = {}
        self._seen: set[tuple[Drawing, float, float]] = set()
        self._ink: dict[Drawing, float] = {}
        self._own_colors: Mapping[Color, str] = {}
        self._footer_size = 0.0
        self._least_dpi: dict[tuple[str, str], float] = {}

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings.values())

    def pages(self, document: Document) -> Iterator[Drawing]:
        """The document's pages, each inspected on its way to the writer."""
        self._own_colors, self._footer_size = document.own_colors, document.min_footer_size
        self._inspect_faces([face for face in document.faces if face not in self._ink])
        repeated: set[Drawing] = set()
        bare = 0.0
        for number, page in enumerate(document.pages, 1):
            # Only now is the page before known not to be the last, which may be short.
            if bare > MOST_BARE:
                message = (
                    f"{document.path} page {number - 1} is {bare:.0%} empty, since what follows"
                    " does not fit on it. Choose other paper, or a theme with smaller text."
                )
                self._report("bare", document.path, "paper", message)
            bare = 0
            if (document.for_printer or document.composed) and page not in repeated:
                if page.name:
                    repeated.add(page)
                where = f"{document.path} page {number}"
                marks = list(marks_of(page.elements))
                self._inspect(marks, where, document.min_text_size, "theme")
                if document.for_printer:
                    self._check_margin(marks, page.box, where, document)
                    bare = document.composed and bare_share(marks, page.box.inset(self._margin))
            yield page

    def ink(self, faces: Mapping[Drawing, int]) -> float:
        return sum(self._ink[face] * count for face, count in faces.items())

    def _report(
        self, check: str, subject: object, key: str, message: str, fatal: bool = False
    ) -> None:
        """One finding for each subject, however many pages repeat it."""
        problem = Problem(message, key) if " " not in key else Problem(f"{message} See {key}.")
        self._findings.setdefault((check, subject), Finding(check, problem, fatal))

    def _inspect_faces(self, faces: Sequence[Drawing]) -> None:
        for face in faces:
            self._inspect_face(face)
        earlier = list(self._ink)
        inks, alike = self._look(earlier, faces) if faces else ((), ())
        self._ink |= zip(faces, inks, strict=True)
        every = [*earlier, *faces]
        for first, second in ((every[one], every[other]) for one, other in alike):
            if first.name != second.name:
                message = (
                    f"cards '{first.name}' and '{second.name}' look alike in black and white."
                    " Give one of them its own label or picture."
                )
                self._report("alike", second.name, f"art.labels.{second.name}", message)

    def _inspect_face(self, face: Drawing, scale: float = 1) -> None:
        where, least = f"card '{face.name}'", self._min_card_text
        safe = face.box.inset(safe_margin(face.size))
        marks = self._inspect_once(face, where, least, f"art.colors.{face.name}", scale)
        for element, _, box, _ in marks if scale == 1 else ():
            if isinstance(element, Text) and not safe.contains(box):
                message = (
                    f"{where}: {quoted(element.text)} is within {safe.x / MM:.1f}mm of the cut,"
                    f" where it may be trimmed off. Move it in, or enlarge {face.size_key}."
                )
                self._report("safe-zone", (where, element.setting), element.setting, message)

    def _inspect_once(
        self, shared: Drawing, where: str, least: float, colors: str, scale: float
    ) -> Sequence[Mark]:
        if (shared, scale, least) in self._seen:
            return []
        self._seen.add((shared, scale, least))
        marks = marks_in(shared, Transform(a=scale, d=scale))
        self._inspect(marks, where, least, colors)
        return marks

    def _inspect(self, marks: Sequence[Mark], where: str, least: float, colors: str) -> None:
        grounds = Grounds()
        for mark in marks:
            element = mark.element
            if isinstance(element, Text):
                self._check_text(
                    element, mark, where, self._footer_size if mark.in_footer else least
                )
                ground = grounds.too_like(mark, element.color, LEAST_CONTRAST)
                # Text that has left its box lies on the wrong colour for that reason alone.
                if ground and not overflows((element,)):
                    ratio = contrast(element.color, ground)
                    message = (
                        f"{where}: {quoted(element.text)} has a contrast of {ratio:.1f} to 1 with"
                        f" what lies behind it, and needs {LEAST_CONTRAST}. Change either colour."
                    )
                    own = self._own_colors.get(element.color) or self._own_colors.get(ground)
                    key = own if own and colors == "theme" else colors
                    self._report("contrast", (key, element.color), key, message)
                continue
            if not isinstance(element, Path) or element.fill:
                grounds.add(mark)
            if isinstance(element, Image):
                self._check_resolution(element, mark, where)
            elif isinstance(element, Shared):
                scale = round(mark.transform.scale, 4)
                if element.drawing.size_key:  # a card is judged as one, even on a box
                    self._inspect_face(element.drawing, scale)
                else:
                    self._inspect_once(element.drawing, where, least, colors, scale)
        self._check_overlap(marks, where)

    def _check_overlap(self, marks: Sequence[Mark], where: str) -> None:
        for first, second in overlapping_text(marks):
            # A theme may print a word twice, as its own shadow, and an overflow has its own error.
            shadow = first.text == second.text and first.color != second.color
            if not shadow and not overflows((first, second)):
                message = (
                    f"{where}: {quoted(first.text)} prints over {quoted(second.text)}. Move or"
                    " shorten one of them, or choose a larger size of card or paper."
                )
                key = first.setting or second.setting or "paper"
                self._report("overlap", (key, second.setting), key, message)

    def _check_text(self, text: Text, mark: Mark, where: str, least: float) -> None:
        if not text.font.covers(text.text):
            char = next(char for char in text.text if not text.font.covers(char))
            message = (
                f"{where}: no font has {quoted(char)} (U+{ord(char):04X}). {what_to_install(char)}"
            )
            self._report("glyph", (char, text.setting), text.setting, message, fatal=True)
        if text.limit and overflows((text,)):
            message = (
                f"{where}: {quoted(text.text)} does not fit its box, even at {text.size:.1f}pt."
                " Shorten it, or choose a larger size of card or paper."
            )
            subject = text.setting or text.text
            self._report("overflow", subject, text.setting or "paper", message, fatal=True)
        if (size := text.size * mark.transform.scale) < least - 0.01:
            message = (
                f"{where}: {quoted(text.text)} is set at {size:.1f}pt, below the least of"
                f" {least:g}pt. Raise its size, or choose a larger size of card or paper."
            )
            self._report("text-size", text.setting, text.setting or "theme", message)

    def _check_resolution(self, image: Image, mark: Mark, where: str) -> None:
        inches = image.box.width * mark.transform.scale / INCH
        picture = image.picture
        subject = picture.name, picture.setting
        # Its largest use is the one to report, so that following the advice is enough.
        if (dpi := picture.pixels.width / inches) < self._least_dpi.get(subject, LEAST_DPI):
            self._least_dpi[subject] = dpi
            self._findings.pop(("resolution", subject), None)
            message = (
                f"{where}: {quoted(picture.name)} would print at {dpi:.0f} dpi and look"
                f" blurred. Use a picture at least {inches * LEAST_DPI + 0.5:.0f} pixels wide."
            )
            self._report("resolution", subject, picture.setting, message)

    def _check_margin(
        self, marks: Iterable[Mark], page: Box, where: str, document: Document
    ) -> None:
        printable = page.inset(self._margin)
        for mark in marks:
            if printable.contains(mark.box) or not (astray := _ink_outside(mark, printable)):
                continue
            if document.faces:
                key, fix = (
                    "printer.back_offset",
                    "Reduce it, or printer.margin if your printer allows.",
                )
            else:
                key, fix = "paper", "Choose larger paper or a smaller printer.margin."
                if min(page[2:]) < PAPERS["a4"].width - 1:
                    fix += " Large print needs A4."
            lost = isinstance(astray.element, Text) and not page.contains(astray.box)
            fault = "text that runs off the page" if lost else "ink in the printer's margin"
            message = f"{where} has {fault}, which will not print. {fix}"
            self._report("margin", (document.path, lost), key, message, fatal=lost)


@lru_cache(maxsize=256)
def _inked(shared: Drawing) -> Box:
    """The box around its ink, which its bleed often overstates."""
    boxes = (
        mark.transform.box(_inked(mark.element.drawing))
        if isinstance(mark.element, Shared)
        else mark.box
        for mark in marks_in(shared, IDENTITY)
    )
    return Box.around([(0, 0), *(corner for box in boxes for corner in box.corners)])


def _ink_outside(mark: Mark, printable: Box) -> Mark | None:
    element = mark.element
    if isinstance(element, Shared):
        if printable.contains(mark.transform.box(_inked(element.drawing))):
            return None
        inner = marks_of(element.drawing.elements, mark.transform, mark.box)
        return next(filter(None, (_ink_outside(each, printable) for each in inner)), None)
    return None if is_blank(mark) or printable.contains(mark.box) else mark
