"""Pieces: the parts of a block that no page break may cut, and how they share spare room."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.drawing.elements import Drawing, Tag
from printkit.drawing.text import SHARE, Align

# What a page break after a piece costs, where one more page costs 0.6.
FORCED, WELCOME, INSIDE, UNWELCOME, NEVER = -1000, -0.2, 0.07, 1.2, 100
_PLENTY, _WIDEST_GAP = 2000, 32


class Growth:
    """How a piece uses spare room. One that is `last` has only what the others leave.

    `draw` takes the most height that it may have.
    """

    __slots__ = ("_largest", "draw", "last")

    def __init__(self, draw: Callable[[float], Drawing], last: bool = False) -> None:
        self.draw, self.last = draw, last
        self._largest: Drawing | None = None

    @property
    def largest(self) -> Drawing:
        self._largest = self._largest or self.draw(_PLENTY)
        return self._largest

    def within(self, height: float) -> Drawing:
        return (
            self.largest if not self.last and self.largest.height <= height else self.draw(height)
        )


class Piece(NamedTuple):
    drawing: Drawing
    """At its smallest."""
    above: float = 0
    """The space before it, unless it starts a page."""
    cost: float = INSIDE
    growth: Growth | None = None
    carried: "tuple[Piece, ...]" = ()
    """The headings to repeat if it starts a page."""
    flaps: tuple[float, float, float] = (0, 0, 0)
    """How much of it folds away: at each side, at the top and at the foot."""

    def at_most(self, height: float) -> Drawing:
        if self.growth is None or height <= self.drawing.height + 0.5:
            return self.drawing
        grown = self.growth.within(height)
        return grown if self.drawing.height <= grown.height <= height + 0.01 else self.drawing

    def changed(self, change: Callable[[Drawing], Drawing]) -> "Piece":
        """The same change made to it at any size, which may add a fixed height."""
        drawing = change(self.drawing)
        added = drawing.height - self.drawing.height
        growth = self.growth and Growth(
            lambda height: change(self.at_most(height - added)), self.growth.last
        )
        return Piece(drawing, self.above, self.cost, growth, self.carried, self.flaps)


def under_one_tag(pieces: Sequence[Piece], tag: Tag) -> list[Piece]:
    """A block's pieces, which are read as one whatever pages they end up on."""
    tagged = [piece.changed(lambda drawing: drawing.tagged(tag)) for piece in pieces[:1]]
    if len(pieces) > 1:
        more = tag._replace(continues=True)
        tagged += (piece.changed(lambda drawing: drawing.tagged(more)) for piece in pieces[1:])
    return tagged


def height_of(pieces: Sequence[Piece]) -> float:
    return sum(p.drawing.height for p in pieces) + sum(p.above for p in pieces[1:])


def kept(pieces: Sequence[Piece], cost: float) -> list[Piece]:
    """With a break between any two of them costing at least so much."""
    inner = (p._replace(cost=cost) if FORCED != p.cost < cost else p for p in pieces[:-1])
    return [*inner, *pieces[-1:]]


def stacked(pieces: Sequence[Piece], height: float, align: Align, loosen: float = 0) -> Drawing:
    """One under another, grown towards a height. Gaps may grow by `loosen` times their own size.

    Pictures, answer spaces and gaps each get the same share of what they could use, so that like
    things stay alike.
    """
    if len(pieces) == 1:
        return pieces[0].at_most(height)
    drawings, gaps = [p.drawing for p in pieces], [0, *(p.above for p in pieces[1:])]
    spare = height - height_of(pieces)
    if spare > 0.5:
        wants = [
            p.growth.largest.height - p.drawing.height if p.growth and not p.growth.last else 0
            for p in pieces
        ]
        early = min(loosen, 0.6)
        share = min(1, spare / max(sum(wants) + sum(gaps) * early, 1))
        drawings = [
            p.at_most(p.drawing.height + want * share + 0.001)
            for p, want in zip(pieces, wants, strict=True)
        ]
        spare = height - sum(each.height for each in drawings) - sum(gaps) * (1 + early * share)
        last = [n for n, p in enumerate(pieces) if p.growth and p.growth.last]
        for done, n in enumerate(last):
            drawings[n] = pieces[n].at_most(drawings[n].height + spare / (len(last) - done))
            spare -= drawings[n].height - pieces[n].drawing.height
        stretch = 1 + min(loosen, early * share + spare / max(sum(gaps), 1))
        gaps = [min(gap * stretch, max(gap, _WIDEST_GAP)) for gap in gaps]
    width, elements, y = max((each.width for each in drawings), default=0), [], 0.0
    for drawing, gap in zip(drawings, gaps, strict=True):
        elements.append(drawing.at((width - drawing.width) * SHARE[align], y + gap))
        y += gap + drawing.height
    return Drawing(width, y, tuple(elements))


def joined(pieces: Sequence[Piece], align: Align) -> Piece:
    """Several as one."""
    if len(pieces) < 2:
        return pieces[0] if pieces else Piece(Drawing(0, 0))
    growths = [p.growth for p in pieces if p.growth]
    growth = Growth(lambda height: stacked(pieces, height, align), any(g.last for g in growths))
    first, last = pieces[0], pieces[-1]
    return Piece(stacked(pieces, 0, align), first.above, last.cost, growth if growths else None)


def combined(pieces: Sequence[Piece], arrange: Callable[[list[Drawing]], Drawing]) -> Piece:
    """Pieces side by side as one."""
    growths = [p.growth for p in pieces if p.growth]
    tallest = max(p.drawing.height for p in pieces)
    # If all can grow they do so alike, and stay level. Otherwise they may match the tallest.
    bases = [p.drawing.height if len(growths) == len(pieces) else tallest for p in pieces]

    def draw(extra: float) -> Drawing:
        return arrange([p.at_most(base + extra) for p, base in zip(pieces, bases, strict=True)])

    least = draw(0)
    growth = Growth(lambda height: draw(height - least.height), any(g.last for g in growths))
    return Piece(least, max(p.above for p in pieces), growth=growth if growths else None)


def shrunk(drawing: Drawing, width: float, height: float) -> Drawing:
    """The last resort for what cannot fit. Preflight reports text that this makes too small."""
    if drawing.width <= width + 0.05 and drawing.height <= height + 0.05:
        return drawing
    scale = min(max(width, 1) / max(drawing.width, 1), max(height, 1) / max(drawing.height, 1))
    small = Drawing(drawing.width * scale, drawing.height * scale)
    return small.with_elements(drawing.scaled_into(small.box))
