"""Choosing where pages end, so that few are needed and none is left bare."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from printkit.layout.pieces import FORCED, Piece, height_of

_PAGE_COST, _BARE, _BARE_COST = 0.6, 0.25, 3
# Breaks are weighed over this many pages at a time, so that a long file is never in memory whole.
_PAGES_AHEAD = 8


def pagefuls(
    pieces: Iterable[Piece], height: float, ends_file: bool, page_cost: float = _PAGE_COST
) -> Iterator[list[Piece]]:
    """Each page's pieces, after any headings that it repeats. A file's last may be short."""
    waiting: list[Piece] = []
    depth = 0.0
    for piece in pieces:
        waiting.append(piece)
        depth += piece.above + piece.drawing.height
        if piece.cost == FORCED:
            yield from map(_with_headings, _best(waiting, height, page_cost, short_end=False))
            waiting, depth = [], 0
        elif depth > height * _PAGES_AHEAD:
            pages = _best(waiting, height, page_cost, short_end=True)
            settled = len(pages) // 2
            yield from map(_with_headings, pages[:settled])
            waiting = [piece for page in pages[settled:] for piece in page]
            depth = height_of(waiting)
    yield from map(_with_headings, _best(waiting, height, page_cost, ends_file))


def _with_headings(page: Sequence[Piece]) -> list[Piece]:
    first, *rest = page
    return [*first.carried, replace(first, above=0), *rest]


def _best(
    pieces: Sequence[Piece], height: float, page_cost: float, short_end: bool
) -> list[Sequence[Piece]]:
    """The breaks of least cost, found from the end backwards."""
    count = len(pieces)
    costs, ends = [math.inf] * count + [0.0], [count] * count
    for start in range(count - 1, -1, -1):
        repeated = height_of(pieces[start].carried)
        used = repeated - pieces[start].above
        for end in range(start + 1, count + 1):
            last = pieces[end - 1]
            used += last.above + last.drawing.height
            if used > height + 0.05 and end > start + 1:
                break
            # A repeated heading fills nothing, or it would pay to break a table for its sake.
            empty = 0 if end == count and short_end else max(0, 1 - (used - repeated) / height)
            bareness = empty**2 + _BARE_COST * max(0, empty - _BARE) ** 2
            cost = page_cost + bareness + last.cost * (end < count) + costs[end]
            if cost <= costs[start]:
                costs[start], ends[start] = cost, end
    pages, start = [], 0
    while start < count:
        pages.append(pieces[start : ends[start]])
        start = ends[start]
    return pages
