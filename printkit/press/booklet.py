"""Imposing pages as a booklet: two to a side, on sheets that are stacked and folded together."""

from collections.abc import Iterator, Sequence

from printkit.drawing import flow
from printkit.drawing.elements import Drawing, Tag

PAGES_ON_A_SHEET = 4


def booklet_sides(pages: Sequence[Drawing], rtl: bool = False) -> Iterator[Drawing]:
    """The outermost sheet first, each front and then its back, for a flip on the short edge.

    One that is read from the right has its spine on the right.
    """
    if len(pages) % PAGES_ON_A_SHEET:
        raise ValueError(f"a booklet's pages come in fours, and these are {len(pages)}")
    for side in range(len(pages) // 2):
        early, late = (pages[n].tagged(Tag("page", rank=n)) for n in (side, len(pages) - 1 - side))
        yield flow.row([early, late] if side % 2 != rtl else [late, early])
