"""What a material hands to the writers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from typing import Literal

from printkit.drawing.color import Color
from printkit.drawing.elements import Drawing
from printkit.errors import Problem
from printkit.frozen import frozen

Sides = Literal["one", "long-edge", "short-edge"]


@frozen
class Document:
    """One file: a PDF, or a PNG or SVG of a single page, as the path's ending says."""

    path: str
    title: str
    pages: Iterable[Drawing]
    """Read once, so that a long document need never be in memory as drawings."""
    advice: str = ""
    """How to print it, or what it is for."""
    sides: Sides = "one"
    for_printer: bool = True
    """Whether its pages go on the configured paper, and so count as sheets."""
    reuses_sheets: bool = False
    """Whether it is printed on the backs of another file's sheets."""
    faces: Mapping[Drawing, int] = field(default_factory=dict)
    """The card faces on its pages, and how often each appears."""
    min_text_size: float = 0
    min_footer_size: float = 0
    composed: bool = False
    """Whether the layout engine filled its pages, so that a bare one is a fault."""
    tagged: bool = False
    """Whether it is to be read, and so has a structure for screen readers."""
    dpi: float = 0
    notices: Sequence[Problem] = ()
    own_colors: Mapping[Color, str] = field(default_factory=dict)
    """The colours that the config chose, each with its setting, for preflight to name."""
    optional: bool = False
    """Whether another file turned out to hold it, which the plan could not know."""


@frozen
class Attachment:
    """A file that is not printed, such as a list of quantities or a spreadsheet."""

    path: str
    content: str | bytes
    advice: str = ""
