"""Blocks that say something themselves: words, pictures, bits and tables."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY
from typing import ClassVar, Literal

from printkit.drawing.elements import Drawing
from printkit.frozen import frozen
from printkit.style.page_style import PageStyle

Direction = Literal["ltr", "rtl"]
Side = Literal["start", "center", "end"]
Voice = Literal["body", "strong", "lead", "note", "code", "fine"]
"""`fine` is the footer's size, for credits and codes. No instruction is set in it."""
Sketch = Callable[[PageStyle, float, float], Drawing]
"""Draws for a style, within a width and a height. A height of 0 asks for it at its smallest."""


@frozen(eq=False)
class Block:
    """A block with no language or direction has those of whatever holds it."""

    role: ClassVar[str] = ""
    """Empty for a block that only arranges others."""
    _: KW_ONLY
    language: str = ""
    direction: Direction | None = None


Item = Block | str
"""Wherever blocks are listed, plain text stands for a paragraph."""


@frozen(eq=False)
class Heading(Block):
    """Level 1 is a page's title, 2 a section's and 3 a panel's. 1 and 2 may have a code."""

    role = "heading"
    text: str
    level: int = 2
    note: str = ""


@frozen(eq=False)
class Paragraph(Block):
    role = "paragraph"
    text: str
    voice: Voice = "body"
    align: Side = "start"


@frozen(eq=False)
class Figure(Block):
    """A picture, with `text` that says what it shows. It is never mirrored.

    With no text it is ornament, or repeats the words beside it, and a screen reader skips it.
    A `picture` shares a page's spare room with others, and `rest` takes all that they leave.
    """

    role = "figure"
    sketch: Sketch
    text: str
    grows: Literal["no", "picture", "rest"] = "no"
    align: Side = "start"
    wording: str = ""
    """The words that it prints, if any, so that a second language can follow beneath it."""


@frozen(eq=False)
class Bits(Block):
    """A row of bits, left to right in any language. Those that differ from `before` are marked."""

    role = "bits"
    digits: str
    before: str = ""


@frozen(eq=False)
class Table(Block):
    """It breaks between rows and repeats its headings. If too wide, its rows are set as lists."""

    role = "table"
    headings: Sequence[str]
    rows: Sequence[Sequence[Item]]
    wide: int | None = None
    """The column that takes the spare width. By default they all share it."""
    shares: Sequence[float] = ()
    """Of the width, for each column, so that several tables line up. Kept to if every cell fits."""
    align: Sequence[Side] = ()
    """For each column, from the first."""
    boxed: bool = False
    """Whether columns are ruled too, as for looking up or filling in single cells."""
