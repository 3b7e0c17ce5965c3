"""A drawing's elements as the operators of a PDF's page."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from printkit.drawing.color import Color
from printkit.drawing.elements import (
    Drawing,
    Element,
    Group,
    Image,
    Outline,
    Path,
    Picture,
    Shared,
    Stroke,
    Tag,
    Text,
)
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import IDENTITY, Box, Transform
from printkit.drawing.scripts import needs_shaping, right_to_left
from printkit.recent import Recent
from printkit.writers.pdf_roles import PICTURES
from printkit.writers.pdf_strings import spelled, string

# With `z`, -0.0 is written as 0.0 is, so that a cache cannot change the bytes.
_STEPS = {"M": "{:z.3f} " * 2 + "m", "L": "{:z.3f} " * 2 + "l", "C": "{:z.3f} " * 6 + "c", "Z": "h"}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
MOST_REMEMBERED, LONGEST_REMEMBERED = 2048, 4096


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


@lru_cache(maxsize=2048)
def _outline(outline: Outline) -> str:
    return " ".join([_STEPS[step].format(*numbers) for step, numbers in outline])


@lru_cache(maxsize=2048)
def _matrix(transform: Transform) -> str:
    if transform[:4] == IDENTITY[:4]:
        return f"1 0 0 1 {transform.x:z.3f} {transform.y:z.3f} cm"
    return "{:z.6f} {:z.6f} {:z.6f} {:z.6f} {:z.3f} {:z.3f} cm".format(*transform)


@lru_cache(maxsize=1024)
def marked(tag: Tag, *more: str) -> str:
    """Opens marked content. A question's number is no Alt, which would be said in its place."""
    said = ("Alt", spelled(tag.text)) if tag.role in PICTURES else ("Number", tag.text)
    known = [f"/{key} {string(text)}" for key, text in (said, ("Lang", tag.language)) if text]
    known += more
    return f"/{tag.role.title()} " + (f"<<{' '.join(known)}>> BDC" if known else "BMC")


def placed(operators: str, transform: Transform, clip: Outline | None) -> str:
    if clip:
        operators = f"{_outline(clip)} W n\n{operators}"
    if transform != IDENTITY:
        return f"q {_matrix(transform)}\n{operators}\nQ"
    return f"q\n{operators}\nQ" if clip else operators


def upright(page: Drawing) -> str:
    """A drawing is measured down from its top, and a PDF's page up from its foot."""
    return _matrix(Transform(1, 0, 0, -1, page.bleed, page.bleed_box.height - page.bleed))


def _path(outline: Outline, fill: Color | None, stroke: Stroke | None, even_odd: bool) -> str:
    stroke = stroke if stroke and stroke.width > 0 else None
    if not outline or not (fill or stroke):
        return ""
    state = f"{_fill(fill) if fill else ''} {_stroke(stroke) if stroke else ''}"
    paint = "S" if not fill else ("B" if stroke else "f") + "*" * even_odd
    return f"{state} {_outline(outline)} {paint}"


class Operators:
    """Every element sets all the state that it uses, since a form inherits its caller's.

    `shown` gives the operators that show some text, and `painted` the one that paints what is
    stored apart: a shared drawing or a picture.
    """

    def __init__(
        self, shown: Callable[[str, Font, float], str], painted: Callable[[Drawing | Picture], str]
    ) -> None:
        self._shown, self._painted = lru_cache(maxsize=4096)(shown), painted
        self._written: Recent[int, tuple[str, Sequence[Element]]] = Recent(MOST_REMEMBERED)
        """By the identity of the elements, which are held so that no others can take it."""

    def of_page(self, page: Drawing) -> str:
        self.trim()
        return f"{upright(page)}\n{self.of((page.at(0, 0),))}"

    def trim(self) -> None:
        self._written.trim()

    def of(self, elements: Sequence[Element]) -> str:
        """Pages repeat many of their parts, and each part's operators are worked out once."""
        if known := self._written[id(elements)]:
            return known[0]
        parts = []
        for element in elements:
            if type(element) is not Group:
                parts.append(self.leaf(element))
            elif element.elements or element.tag:
                parts.append(self._group(*element))
        operators = "\n".join(parts)
        if len(operators) <= LONGEST_REMEMBERED:  # a longer part is seldom seen twice
            self._written[id(elements)] = operators, elements
        return operators

    def leaf(self, element: Element) -> str:
        if type(element) is Text:
            return self._text(element)
        if type(element) is Path:
            return _path(*element)
        if type(element) is Shared:
            return self._form(*element)
        assert type(element) is Image
        return self._image(*element)

    def _group(
        self,
        elements: Sequence[Element],
        transform: Transform,
        clip: Outline | None,
        tag: Tag | None,
    ) -> str:
        inside = self.of(elements)
        return placed(f"{marked(tag)}\n{inside}\nEMC" if tag else inside, transform, clip)

    def _image(self, picture: Picture, box: Box) -> str:
        return self._form(picture, Transform(box.width, 0, 0, -box.height, box.x, box.bottom))

    def _form(self, stored: Drawing | Picture, transform: Transform) -> str:
        return f"q {_matrix(transform)} {self._painted(stored)} Q"

    def _text(self, run: Text) -> str:
        x, y, text, font, size, color, _, _, tracking = run
        shapes, stretch, mode = "", 1.0, 0
        if not font.may_subset and needs_shaping(text):
            from printkit.drawing.pens import outlined

            # A font that is embedded whole has one glyph a character. So the shaped glyphs are
            # drawn as shapes, and the characters lie unseen on top, for searching and selecting.
            shapes = f"{_path(outlined(run), color, None, False)}\n"
            stretch = font.measure(text)[0] / (sum(font.measure(char)[0] for char in text) or 1)
            text, mode = text[::-1] if right_to_left(text) else text, 3
        return (
            f"{shapes}{_fill(color)} BT {mode} Tr {tracking:.3f} Tc {stretch:.3f} 0 0 -1"
            f" {x:.3f} {y:.3f} Tm {self._shown(text, font, size)} ET"
        )
