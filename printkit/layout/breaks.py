"""Choosing where pages end, so that few are needed and none is left bare."""

import math
from collections.abc import Iterable, Iterator, Sequence

from printkit.layout.pieces import FORCED, Piece, height_of

_PAGE_COST, _BARE, _BARE_COST = 0.6, 0.25, 3
# Breaks are weighed over this many pages at a time, so that a long file is never in memory whole.
_PAGES_AHEAD = 8

_Depths = list[tuple[int, float, float]]
"""For each piece, the place after it, the room that it takes and the cost of a break there."""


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


def exact_pagefuls(pieces: Sequence[Piece], height: float, count: int) -> list[list[Piece]]:
    """So many pages, which must be no fewer than the pieces need and no more than there are."""
    best: list[dict[int, tuple[float, int]]] = [{} for _ in pieces] + [{0: (0.0, 0)}]
    depths = _depths(pieces)
    for start in range(len(pieces) - 1, -1, -1):
        for end, cost in _pages_from(start, pieces, depths, height, short_end=False):
            for pages, (rest, _) in best[end].items():
                best[start][pages + 1] = min(
                    best[start].get(pages + 1, (math.inf, 0)), (cost + rest, end)
                )
    found, start = [], 0
    for left in range(count, 0, -1):
        _, end = best[start][left]
        found.append(_with_headings(pieces[start:end]))
        start = end
    return found


def _with_headings(page: Sequence[Piece]) -> list[Piece]:
    first, *rest = page
    return [*first.carried, first._replace(above=0), *rest]


def _best(
    pieces: Sequence[Piece], height: float, page_cost: float, short_end: bool
) -> list[Sequence[Piece]]:
    """The breaks of least cost, found from the end backwards."""
    count, depths = len(pieces), _depths(pieces)
    costs, ends = [math.inf] * count + [0.0], [count] * count
    for start in range(count - 1, -1, -1):
        for end, own in _pages_from(start, pieces, depths, height, short_end):
            cost = page_cost + own + costs[end]
            if cost <= costs[start]:
                costs[start], ends[start] = cost, end
    pages, start = [], 0
    while start < count:
        pages.append(pieces[start : ends[start]])
        start = ends[start]
    return pages


def _depths(pieces: Sequence[Piece]) -> _Depths:
    return [
        (end, piece.above + piece.drawing.height, piece.cost) for end, piece in enumerate(pieces, 1)
    ]


def _pages_from(
    start: int, pieces: Sequence[Piece], depths: _Depths, height: float, short_end: bool
) -> Iterator[tuple[int, float]]:
    """Where a page that starts here could end, and what its bareness and its break would cost."""
    count, first, most = len(pieces), pieces[start], height + 0.05
    repeated = height_of(first.carried) if first.carried else 0
    used = repeated - first.above
    for end, depth, cost in depths[start:]:
        used += depth
        if used > most and end > start + 1:
            return
        # A repeated heading fills nothing, or it would pay to break a table for its sake.
        empty = 1 - (used - repeated) / height
        if empty <= 0 or (end == count and short_end):
            bareness = 0.0
        elif empty > _BARE:
            bareness = empty**2 + _BARE_COST * (empty - _BARE) ** 2
        else:
            bareness = empty**2
        yield end, bareness + cost if end < count else bareness
        if cost == FORCED:
            return
