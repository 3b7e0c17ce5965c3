"""Composing a book: chapters that each start a page, unless running on saves a sheet."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from printkit.content.blocks import Item
from printkit.drawing.elements import Drawing
from printkit.frozen import frozen
from printkit.layout.breaks import exact_pagefuls, pagefuls
from printkit.layout.frame import Frame
from printkit.layout.furniture import footer
from printkit.layout.pages import PageRun, finished_page, fitting, run_frame
from printkit.layout.pieces import FORCED, WELCOME, Piece, height_of
from printkit.reading.lengths import MM
from printkit.style.page_style import PageStyle

_NARROWEST_PAGE = 135 * MM
_DEAR_PAGE = 30
"""So that a page is saved even by a break after an example, though never after a heading."""


@frozen
class Book:
    chapters: Sequence[Iterable[Item]]
    footer: Callable[[range], str]
    """For a page, from the indices of the chapters on it."""
    pages_before: int
    """Such as a cover."""
    pages_on_a_sheet: int
    answers: bool = False
    spare: str = ""
    may_run_on: bool = True


class Composed(NamedTuple):
    pages: list[Drawing]
    starts: list[int]
    """The number of each chapter's first page."""


def obstacle_to_folding(paper: PageStyle) -> str:
    if not paper.duplex:
        return "a booklet needs a printer that does both sides by itself"
    return "this paper is too small to fold" * (paper.page.height / 2 < _NARROWEST_PAGE)


def _set(style: PageStyle, book: Book) -> tuple[Frame, list[list[Piece]]]:
    longest = book.footer(range(min(2, len(book.chapters))))
    frame = run_frame(style, PageRun((), longest, answers=book.answers))
    chapters = [
        [fitting(piece, frame) for piece in frame.flowed(items, "tight")] for items in book.chapters
    ]
    # A chapter is found by its first drawing, so that must be no other piece's too.
    return frame, [
        [first._replace(drawing=replace(first.drawing)), *rest] for first, *rest in chapters
    ]


def compose_full_book(
    style: PageStyle, book: Book, lists: Sequence[Iterable[Item]], pages_after: int
) -> Composed:
    """On the fewest sheets, with no page left over: the chapters share what would be spare.

    Each of the `lists` that follow them starts a page. It is never padded, or it would seem to end.
    """
    frame, parts = _set(style, replace(book, chapters=[*book.chapters, *lists]))
    chapters, listed = parts[: len(book.chapters)], parts[len(book.chapters) :]
    back = [page for each in listed for page in pagefuls(each, frame.height, False, _DEAR_PAGE)]
    pieces = list(chain(*map(_may_run_on, chapters)))
    count = len(list(pagefuls(pieces, frame.height, False, _DEAR_PAGE)))
    count += -(book.pages_before + count + len(back) + pages_after) % book.pages_on_a_sheet
    pages = [*exact_pagefuls(pieces, frame.height, count), *back]
    return _numbered(pages, parts, frame, book, unpadded=len(back))


def compose_book(style: PageStyle, book: Book) -> Composed:
    frame, chapters = _set(style, book)

    def sheets(pages: Sequence[object]) -> int:
        return -(-(book.pages_before + len(pages)) // book.pages_on_a_sheet)

    pages = [page for each in chapters for page in pagefuls(each, frame.height, ends_file=False)]
    fewest = math.ceil(sum(map(height_of, chapters)) / frame.height)
    if book.may_run_on and len(chapters) > 1 and sheets(range(fewest)) < sheets(pages):
        run_on = list(pagefuls(chain(*map(_may_run_on, chapters)), frame.height, False, _DEAR_PAGE))
        pages = min(pages, run_on, key=sheets)
    return _numbered(pages, chapters, frame, book)


def _numbered(
    pages: Sequence[Sequence[Piece]],
    chapters: Sequence[Sequence[Piece]],
    frame: Frame,
    book: Book,
    unpadded: int = 0,
) -> Composed:
    """The last `unpadded` pages get no working space."""
    openings = {pieces[0].drawing for pieces in chapters}
    composed = Composed([], [])
    for number, pieces in enumerate(pages, book.pages_before + 1):
        first = len(composed.starts) - (pieces[0].drawing not in openings)
        composed.starts.extend(number for piece in pieces if piece.drawing in openings)
        foot = footer(frame.style, book.footer(range(first, len(composed.starts))), str(number))
        spare = book.spare if len(composed.pages) < len(pages) - unpadded else ""
        composed.pages.append(finished_page(pieces, frame, spare, foot))
    return composed


def _may_run_on(pieces: Sequence[Piece]) -> list[Piece]:
    last = pieces[-1]
    return [*pieces[:-1], last if last.cost == FORCED else last._replace(cost=WELCOME)]
