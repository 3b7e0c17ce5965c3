"""The layers that a layout is written in. They are data: nothing in a theme is ever run."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from printkit.drawing.art import gates
from printkit.drawing.art.figures import FIGURES
from printkit.drawing.art.patterns import MOTIFS
from printkit.drawing.color import WHITE, Color
from printkit.drawing.elements import Outline
from printkit.drawing.path_data import parse_outline
from printkit.drawing.text import Align, VerticalAlign
from printkit.reading.settings import Settings
from printkit.reading.values import LIST, Flag, Parsed, Words, choice, whole
from printkit.themes.colors import Ink, Paint
from printkit.themes.measures import Length, Measure

Fit = Literal["contain", "cover", "bleed"]
FontRole = Literal["text", "bold", "display", "mono", "mono-bold"]

_ZERO, _WHOLE = Measure(), Measure(share=1)
_INK, _COLOR = Paint("ink"), Paint("color")
_YELLOW = Paint(Color(255, 207, 77))


def _four(value: Any) -> Any:
    return value if isinstance(value, list) else [value] * 4


Corners = Annotated[tuple[Length, Length, Length, Length], BeforeValidator(_four)]
ViewSide = Annotated[int, whole(1, 100_000)]


class Layer(Settings):
    """What every layer takes."""

    box: tuple[Length, Length, Length, Length] = Field(
        default=(_ZERO, _ZERO, _WHOLE, _WHOLE),
        description="Left, top, width and height, within the enclosing box.",
    )
    inset: Length = Field(default=_ZERO, description="Shrinks the box on every side.")
    square: Flag = Field(default=False, description="Shrinks the box to a square at its centre.")
    bleed: Flag = Field(
        default=False, description="Edges that lie on the card's edge run into the bleed."
    )
    rotate: Annotated[int, whole(-360, 360)] = Field(
        default=0, description="Degrees clockwise, about the box's centre."
    )
    both_ends: Flag = Field(
        default=False, description="Draws it again for the player across the table."
    )
    when: Words = Field(default="", description="Draws it only if this placeholder has a value.")
    unless: Words = Field(default="", description="Draws it only if this placeholder has none.")


class Shape(Layer):
    fill: Ink | None = Field(default=None, description="The colour inside.")
    stroke: Ink | None = Field(default=None, description="The colour of the line.")
    line: Length = Field(default=Measure(units=1), description="The width of the line.")
    dash: Annotated[tuple[Length, ...], LIST] = Field(default=(), description="Lengths on and off.")


class Rect(Shape):
    """A rectangle. Its line lies inside the box."""

    type: Literal["rect"]
    radius: Corners = Field(
        default=(_ZERO,) * 4, description="One radius, or four from the top left."
    )


class Ellipse(Shape):
    """An ellipse, or with `square` a circle."""

    type: Literal["ellipse"]


class PathLayer(Shape):
    """Any shape, as SVG path data."""

    type: Literal["path"]
    d: Annotated[Outline, Parsed(parse_outline, {"type": "string"}, longest=100_000)] = Field(
        description="The path data."
    )
    view: tuple[ViewSide, ViewSide] = Field(
        default=(100, 100), description="The size it was drawn at."
    )
    stretch: Flag = Field(
        default=False, description="Fills the box, whatever that does to proportions."
    )


class Pattern(Layer):
    """A generated pattern that fills the box."""

    type: Literal["pattern"]
    motif: Annotated[str, choice(MOTIFS)] = Field(description=f"One of {', '.join(MOTIFS)}.")
    color: Ink = Field(default=_COLOR, description="Its colour.")
    spacing: Length = Field(default=Measure(units=6), description="From one repeat to the next.")
    line: Length = Field(default=Measure(units=0.6), description="The width of its lines.")
    radius: Corners = Field(default=(_ZERO,) * 4, description="Rounds the box's corners.")
    seed: Words = Field(default="", description="Any text; it decides the random motifs.")


class TextLayer(Layer):
    """Text that wraps, then shrinks to its floor, then fails the build."""

    type: Literal["text"]
    text: Words = Field(description="The text, with placeholders. `$$` is a dollar sign.")
    font: Annotated[FontRole, choice(FontRole)] = Field(
        default="text", description="One of text, bold, display, mono, mono-bold."
    )
    size: Length = Field(default=Measure(units=8), description="The size to try first.")
    min_size: Length | None = Field(default=None, description="The floor; by default, the theme's.")
    color: Ink = Field(default=_INK, description="Its colour.")
    align: Annotated[Align, choice(Align)] = Field(
        default="center", description="Left, center or right."
    )
    valign: Annotated[VerticalAlign, choice(VerticalAlign)] = Field(
        default="middle", description="Top, middle or bottom."
    )
    lines: Annotated[int, whole(0, 50)] = Field(
        default=0, description="The most lines; 0 is any number."
    )
    leading: Annotated[int, whole(80, 300)] = Field(
        default=120, description="Line spacing, in per cent."
    )
    capitals: Flag = Field(default=False, description="Sets it in capitals.")
    optional: Flag = Field(default=False, description="Leaves it out where it does not fit.")
    plate: Ink | None = Field(
        default=None, description="The colour of a patch behind it, if a picture fills the face."
    )


class ImageLayer(Layer):
    """A picture."""

    type: Literal["image"]
    source: Words = Field(description="A file, `$image` or `$logo`.")
    fit: Annotated[Fit, choice(Fit)] = Field(
        default="contain", description="Contain, cover or bleed, unless the config says."
    )


class Bits(Layer):
    """A row of digits, numbered from the right, with one picked out."""

    type: Literal["bits"]
    bits: Words = Field(default="$bits", description="The digits.")
    pick: Words = Field(default="", description="The position to pick out.")
    color: Ink = Field(default=_COLOR, description="The colour of the picked cell.")
    fill: Ink | None = Field(default=None, description="The colour inside the other cells.")
    stroke: Ink | None = Field(default=None, description="The colour of their lines.")
    ink: Ink = Field(default=_INK, description="The colour of their digits.")
    radius: Length = Field(default=_ZERO, description="Rounds the cells' corners.")
    numbers: Flag = Field(default=True, description="Numbers the positions, where there is room.")
    bars: Flag = Field(
        default=False, description="Stands a bar over each 1, in place of cells and numbers."
    )


class TableLayer(Layer):
    """The card's truth table, with its 1s picked out, or for a shift a row before and after."""

    type: Literal["truth-table"]
    color: Ink = Field(default=_COLOR, description="The colour behind results that are 1.")
    fill: Ink | None = Field(default=None, description="The colour behind the table.")
    stroke: Ink = Field(default=_INK, description="The colour of its lines.")
    ink: Ink = Field(default=_INK, description="The colour of its text.")
    radius: Length = Field(default=_ZERO, description="Rounds its corners.")
    headings: Flag = Field(
        default=True, description="Names the inputs and the result, where there is room."
    )
    across: Flag = Field(default=False, description="Gives each case a column, not a row.")


class Dots(Layer):
    """A ten-frame of dots."""

    type: Literal["dots"]
    count: Words = Field(default="$value", description="How many dots, up to ten.")
    color: Ink = Field(default=_COLOR, description="The colour of the dots.")
    stroke: Ink = Field(default=_INK, description="The colour of the frame.")
    line: Length = Field(default=Measure(units=0.6), description="The width of its lines.")
    paired: Flag = Field(default=False, description="Fills it in pairs, not row by row.")


class Gate(Shape):
    """A logic gate's symbol or, for a shift, a register with an arrow."""

    type: Literal["gate"]
    gate: Words = Field(default="$name", description=f"One of {', '.join(gates.NAMES)}.")


class Illustration(Layer):
    ink: Ink = Field(default=_INK, description="The colour of its lines.")
    line: Length = Field(
        default=Measure(share=0.014, points=0.15), description="The width of its lines."
    )
    color: Ink = Field(default=_COLOR, description="The colour of its solid accents.")
    fill: Ink = Field(default=Paint("color", strength=0.45), description="The colour of its body.")
    screen: Ink = Field(default=_INK, description="The colour behind a robot's eyes.")
    lit: Ink = Field(default=_YELLOW, description="The colour of a lamp that is on.")
    unlit: Ink = Field(default=Paint(WHITE), description="The colour of a lamp that is off.")


class Figure(Illustration):
    """A lamp or a robot, as large as fits the box."""

    type: Literal["figure"]
    figure: Words = Field(default="$name", description=f"One of {', '.join(FIGURES)}.")


class Lamps(Illustration):
    """A row of bits as lamps, numbered from the right, with one picked out."""

    type: Literal["lamps"]
    bits: Words = Field(default="$bits", description="The digits.")
    pick: Words = Field(default="", description="The position to pick out.")
    numbers: Flag = Field(default=True, description="Numbers the positions, where there is room.")


class Keeper(Illustration):
    """A robot that lights or puts out one bit of the `lamps` or `bits` row, as wide, below it."""

    type: Literal["keeper"]
    bits: Words = Field(default="$bits", description="The row's digits.")
    pick: Words = Field(default="$bit", description="The position that it reaches for.")


class Use(Layer):
    """Another layout, drawn in this box."""

    type: Literal["use"]
    layout: Words = Field(description="Its name. Placeholders work here too.")
    otherwise: Words = Field(default="", description="A layout to use if its text does not fit.")


class GroupLayer(Layer):
    """Layers placed within this box."""

    type: Literal["group"]
    layers: "tuple[AnyLayer, ...]" = Field(description="Bottom first.")


AnyLayer = Annotated[
    Rect
    | Ellipse
    | PathLayer
    | Pattern
    | TextLayer
    | ImageLayer
    | Bits
    | TableLayer
    | Dots
    | Gate
    | Figure
    | Lamps
    | Keeper
    | Use
    | GroupLayer,
    Field(discriminator="type"),
]
