"""What a drawing is made of. Every writer, and preflight, reads just these five elements."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final, Literal, NamedTuple, Protocol

from printkit.drawing.color import Color
from printkit.drawing.fonts import Font
from printkit.drawing.geometry import IDENTITY, Box, Transform, made
from printkit.drawing.pixels import Pixels
from printkit.frozen import frozen
from printkit.reading.lengths import Size

Outline = tuple[tuple[str, tuple[float, ...]], ...]
"""Steps M, L, C and Z with their coordinates, as in SVG."""


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "round"


class Path(NamedTuple):
    outline: Outline
    fill: Color | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Text(NamedTuple):
    """A run of text in one font, from its left end along its baseline.

    `limit` is the box that it was meant to fit, and `setting` is what to change if it is at fault.
    """

    x: float
    y: float
    text: str
    font: Font
    size: float
    color: Color
    limit: Box | None = None
    setting: str = ""
    tracking: float = 0
    """Extra space after each character."""

    @property
    def bounds(self) -> Box:
        x, y, text, font, size, _, _, _, tracking = self
        width, above, below = font.measure(text)
        width = width * size + tracking * (len(text) - 1)
        return made(Box, (x, y - above * size, width, (above + below) * size))


class PixelSource(Protocol):
    """A picture file that has been read."""

    photo: bool

    def pixels(self, width: int) -> Pixels:
        """RGB or RGBA, at this many pixels across, or at its own size if that is smaller."""


@frozen(eq=False)
class Picture:
    """A picture, at the `width` in pixels that one use of it needs.

    A PDF stores each source once, at the greatest width that its own pages ask for.
    """

    source: PixelSource
    width: int
    name: str
    setting: str

    @cached_property
    def pixels(self) -> Pixels:
        return self.source.pixels(self.width)


class Image(NamedTuple):
    picture: Picture
    box: Box


class Tag(NamedTuple):
    """What a part of a page is, for whoever cannot tell by looking."""

    role: str
    text: str = ""
    """What a picture shows, in words, or a question's number."""
    language: str = ""
    words: str = ""
    """What it prints, unbroken and in the order of reading."""
    rank: int = 0
    """A heading's level, or how many of a booklet's pages come before this one."""
    continues: bool = False
    """Whether it is more of the part before it, which a page's end may have cut short."""


FOOTER = Tag("footer")
SMALL_PRINT = (FOOTER.role, "fine")
"""The roles whose text may be as small as a footer's."""


class Group(NamedTuple):
    """Elements under a transform. The clip is in the elements' own coordinates."""

    elements: "tuple[Element, ...]"
    transform: Transform = IDENTITY
    clip: Outline | None = None
    tag: Tag | None = None


class Shared(NamedTuple):
    """A shared drawing, cut off at its bleed. A writer stores the drawing once."""

    drawing: "Drawing"
    transform: Transform = IDENTITY


Element = Path | Text | Image | Group | Shared


# Final fields keep it immutable. A frozen class would be several times as slow to create.
@dataclass(eq=False, slots=True)
class Drawing:
    """A page, a card face or a piece of either. One with a name is shared wherever it is placed."""

    width: Final[float]
    height: Final[float]
    elements: Final[tuple[Element, ...]] = ()
    name: Final[str] = ""
    bleed: Final[float] = 0
    overlay: Final[bool] = False
    """Whether it is a mark to lay over faces, and not a face itself."""
    size_key: Final[str] = ""
    """For a card's face or mark, the setting that gave it its size."""
    tag: Final[Tag | None] = None

    @classmethod
    def of(cls, size: tuple[float, float], elements: Iterable[Element]) -> "Drawing":
        return cls(size[0], size[1], tuple(elements))

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def bleed_box(self) -> Box:
        bleed = self.bleed
        return made(Box, (0 - bleed, 0 - bleed, self.width + 2 * bleed, self.height + 2 * bleed))

    def shared(self, name: str) -> "Drawing":
        elements = (self.at(0, 0),) if self.tag else self.elements
        return Drawing(self.width, self.height, elements, name, self.bleed)

    def under(self, transform: Transform) -> Element:
        if self.name:
            return made(Shared, (self, transform))
        return made(Group, (self.elements, transform, None, self.tag))

    def tagged(self, tag: Tag) -> "Drawing":
        elements = (self.at(0, 0),) if self.name or self.tag else self.elements
        return Drawing(self.width, self.height, elements, tag=tag)

    def read_in(self, order: Iterable[int]) -> "Drawing":
        """With its elements, which must not overlap, painted and so read in another order."""
        return Drawing(self.width, self.height, tuple([self.elements[n] for n in order]))

    def at(self, x: float, y: float) -> Element:
        return self.under(made(Transform, (1, 0, 0, 1, x, y)))

    def centered_in(self, box: Box) -> Element:
        return self.at(*box.centered(self.width, self.height)[:2])

    def scaled_into(self, box: Box) -> Element:
        return self.under(Transform.mapping(self.box, box.fitted(self.width, self.height)))

    def turned(self, degrees: int) -> "Drawing":
        """Turned clockwise by a multiple of 90 degrees."""
        if degrees % 360 == 0:
            return self
        width, height, turn = _turned(self.width, self.height, degrees)
        return Drawing(width, height, (self.under(turn),))

    def with_elements(self, *elements: Element) -> "Drawing":
        """This drawing with more on top. A shared drawing stays shared underneath."""
        return Drawing(self.width, self.height, (self.at(0, 0), *elements), bleed=self.bleed)


@lru_cache(maxsize=256)
def _turned(width: float, height: float, degrees: int) -> tuple[float, float, Transform]:
    turn = Transform.turn(degrees)
    x, y, width, height = turn.box(Box(0, 0, width, height))
    return width, height, turn.then(Transform.move(-x, -y))


def leaves(elements: Iterable[Element]) -> Iterator[Path | Text | Image]:
    """What is painted, however deep in groups and shared drawings."""
    for element in elements:
        if isinstance(element, Group):
            yield from leaves(element.elements)
        elif isinstance(element, Shared):
            yield from leaves(element.drawing.elements)
        else:
            yield element


Rasteriser = Callable[[Sequence[Drawing], float], Iterator[Pixels]]
"""Renders drawings at some dpi. Lower layers are handed one, since only writers can make pixels."""
