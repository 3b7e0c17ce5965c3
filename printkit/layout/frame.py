"""A frame: the room that a block is set in, and what it inherits there."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.content.blocks import Block, Direction, Heading, Item, Paragraph, Side
from printkit.content.groups import PageBreak
from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Tag
from printkit.drawing.text import Align, VerticalAlign
from printkit.layout.pieces import FORCED, WELCOME, Piece, joined, under_one_tag
from printkit.style.page_style import PageStyle
from printkit.style.scales import TAILS_EMS, Space

_SIDES: dict[Direction, dict[Side, Align]] = {
    "ltr": {"start": "left", "center": "center", "end": "right"},
    "rtl": {"start": "right", "center": "center", "end": "left"},
}


class Frame(NamedTuple):
    style: PageStyle
    width: float
    height: float
    """Of a whole page."""
    typeset: "Callable[[Block, Frame], list[Piece]]"
    language: str = ""
    """Only where it is not the document's."""
    direction: Direction = "ltr"
    answers: bool = False
    """Whether answers are written in."""
    hug: bool = False
    """Whether blocks are to be only as wide as they need."""

    def within(self, width: float, hug: bool | None = None) -> "Frame":
        # Where an em is more than there is, what comes back is too wide, and the page shrinks it.
        return self._replace(width=max(width, self.style.em), hug=self.hug if hug is None else hug)

    def pieces(self, item: Item) -> list[Piece]:
        return self.typeset(Paragraph(item) if isinstance(item, str) else item, self)

    def piece(self, *items: Item, gap: Space = "tight") -> Piece:
        """Some items as one piece."""
        return joined(list(self.flowed(items, gap)), self.side("start"))

    def flowed(self, items: Iterable[Item], gap: Space) -> Iterator[Piece]:
        """Items one under another. What follows a heading is always close to it."""
        held: Piece | None = None
        after: Item | None = None
        for item in items:
            if isinstance(item, PageBreak):
                held = held and held._replace(cost=FORCED if item.forced else WELCOME)
                continue
            for index, piece in enumerate(self.pieces(item) if item else ()):
                if held:
                    yield held
                if held and not index:
                    close = isinstance(after, Heading) and after.level > 1
                    space = self.style.space(gap) or self.style.em * TAILS_EMS * self.style.rtl
                    space = min(space, self.style.space("tight")) if close else space
                    piece = piece._replace(above=space if close else max(space, piece.above))
                held, after = piece, item
        if held:
            yield held

    def tagged(
        self, pieces: Sequence[Piece], block: Block, text: str = "", words: str = "", rank: int = 0
    ) -> list[Piece]:
        return under_one_tag(pieces, Tag(block.role, text, self.language, words, rank))

    def side(self, side: Side) -> Align:
        return _SIDES[self.direction][side]

    def placed(self, drawing: Drawing, side: Side = "start", width: float = 0) -> Drawing:
        """At one side of a width, which by default is the frame's."""
        return flow.placed(drawing, width or self.width, align=self.side(side))

    def aligned(self, drawing: Drawing, side: Side) -> Drawing:
        """As `placed`, but no wider than it need be: what holds it sets it at the start."""
        return drawing if self.hug or side == "start" else self.placed(drawing, side)

    def row(self, parts: Sequence[Drawing], gap: float, align: VerticalAlign = "top") -> Drawing:
        """In the order of reading."""
        return flow.read_across(parts, gap, align, self.direction == "rtl")
